"""A game's pending decision as a person meets it: the question, previews and standing orders."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import Action, select
from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Notice
from voidwreck.engine.game import Game
from voidwreck.engine.offers import Inspection, Offer, Payment, Question
from voidwreck.engine.selection import PiecePrompt


def question(game: Game) -> Question | None:
    if game.decision is None:
        return None
    asked = game.asking.question(game.table, game.decision)
    _cite(game, asked.offers)
    return replace(asked, notice=game.table.rules.citing(asked.notice))


def inspect(game: Game, piece: str, payment: Payment = "ap") -> Inspection:
    """What a piece could do. Each offer starts by selecting it: see `play`."""
    step, decision = game.asking if game.decision else None, game.decision
    if not isinstance(step, PiecePrompt) or decision is None:
        raise Refusal(Notice("refuse-piece", {"piece": piece[:80]}))
    citing = game.table.rules.citing
    if piece not in step.pieces(game.table):
        return Inspection([], beyond=citing(step.unselectable(game.table, piece[:80])))
    inspection = step.inspect(game.table, piece, payment)
    offers = [each for offer in inspection.offers for each in (offer, *offer.facings)]
    _cite(game, offers)
    for offer in offers:
        offer.actions.insert(0, str(select(piece)))
    return replace(
        inspection,
        unavailable=[replace(each, reason=citing(each.reason)) for each in inspection.unavailable],
        beyond=inspection.beyond and citing(inspection.beyond),
    )


def _cite(game: Game, offers: list[Offer]) -> None:
    for offer in offers:
        offer.notes = list(map(game.table.rules.citing, offer.notes))
        offer.warnings = list(map(game.table.rules.citing, offer.warnings))


def play(game: Game, action: Action | str) -> None:
    """Apply an action, except that selecting the piece already selected does nothing."""
    piece = game.decision and game.decision.piece
    if not piece or str(action) != str(select(piece)):
        game.apply(action)


def ordered(game: Game, orders: Mapping[str, str]) -> Sequence[Action]:
    """What these standing orders answer, to be given to `play`; empty if they are silent."""
    return game.asking.ordered(game.table, game.decision, orders) if game.decision else ()
