"""A game's pending decision as a person meets it: the question, previews and standing orders."""

from collections.abc import Mapping, Sequence

from voidwreck.engine.actions import Action, select
from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Notice
from voidwreck.engine.game import Game
from voidwreck.engine.offers import Inspection, Payment, Question
from voidwreck.engine.selection import PiecePrompt


def question(game: Game) -> Question | None:
    return game.asking.question(game.table, game.decision) if game.decision else None


def inspect(game: Game, piece: str, payment: Payment = "ap") -> Inspection:
    """What a piece could do. Each offer starts by selecting it: see `play`."""
    step, decision = game.asking if game.decision else None, game.decision
    if not isinstance(step, PiecePrompt) or decision is None:
        raise Refusal(Notice("refuse-piece", {"piece": piece[:80]}))
    if piece not in step.pieces(game.table):
        return Inspection([], beyond=step.unselectable(game.table, piece[:80]))
    inspection = step.inspect(game.table, piece, payment)
    for offer in inspection.offers:
        offer.actions.insert(0, str(select(piece)))
    return inspection


def play(game: Game, action: Action | str) -> None:
    """Apply an action, except that selecting the piece already selected does nothing."""
    piece = game.decision and game.decision.piece
    if not piece or str(action) != str(select(piece)):
        game.apply(action)


def ordered(game: Game, orders: Mapping[str, str]) -> Sequence[Action]:
    """What these standing orders answer, to be given to `play`; empty if they are silent."""
    return game.asking.ordered(game.table, game.decision, orders) if game.decision else ()
