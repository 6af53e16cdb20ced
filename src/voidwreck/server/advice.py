"""The planner's hint as the board shows it: a few offers, one after another."""

from collections.abc import Iterator
from random import Random

import msgspec
from msgspec.structs import replace

from voidwreck.engine import presentation
from voidwreck.engine.actions import Select, select
from voidwreck.engine.events import Json
from voidwreck.engine.game import Game
from voidwreck.engine.offers import Offer
from voidwreck.players.planner import hint
from voidwreck.players.player import Situation


def advise(situation: Situation, rng: Random) -> Json:
    """Like the hint itself, it reads only games that are sampled from the seat's knowledge."""
    found, piece = hint(situation, rng), situation.decision.piece
    actions = found.actions
    if selection := Select.parse(actions[0]):
        piece, actions = selection.piece, actions[1:]
    steps: list[Offer] = []
    for offer in _offers(situation.sample(rng), piece, actions):
        if steps and steps[-1].kind == "walk" and offer.kind in ("walk", "turn"):
            offer = _joined(steps.pop(), offer)
        steps.append(replace(offer, facings=[]))
    plain: Json = msgspec.to_builtins({"piece": piece, "steps": steps, "reasons": found.reasons})
    return plain


def _offers(game: Game, piece: str | None, actions: list[str]) -> Iterator[Offer]:
    """The fewest clicks that would take these actions, for as long as nothing comes between."""
    asked = game.decision
    assert asked is not None
    while actions and (now := game.decision):
        if (now.seat, now.prompt) != (asked.seat, asked.prompt):
            return
        fitting = (it for it in _on_offer(game, piece) if _starts(actions, _deeds(it)))
        offer = max(fitting, key=lambda it: len(_deeds(it)), default=None)
        offer = offer or _bare(game, piece, actions[0])
        if offer is None:
            return
        yield offer
        for action in offer.actions:
            presentation.play(game, action)
        actions = actions[len(_deeds(offer)) :]


def _on_offer(game: Game, piece: str | None) -> Iterator[Offer]:
    question = presentation.question(game)
    assert question is not None
    yield from question.offers
    if piece is not None and piece in question.pieces:
        usual = presentation.inspect(game, piece)
        others = (presentation.inspect(game, piece, it) for it in usual.payments if it != "ap")
        for inspection in (usual, *others):
            for offer in inspection.offers:
                yield from (offer, *offer.facings)


def _bare(game: Game, piece: str | None, text: str) -> Offer | None:
    """For a legal action that no click takes by itself, such as a step off the cheapest way."""
    trial, selection = game.copy(), []
    assert trial.decision is not None
    if piece is not None and select(piece) in trial.decision.actions:
        trial.apply(select(piece))
        selection = [str(select(piece))]
    listed = trial.decision.actions if trial.decision else ()
    action = next((each for each in listed if str(each) == text), None)
    if action is None:
        return None
    offer = replace(Offer.of(action), actions=[*selection, text], cp=getattr(action, "cp", 0))
    if offer.kind != "move" or offer.square is None:
        return offer
    trial.apply(action)
    ap = max(0, _points(game, piece) - _points(trial, piece))
    return replace(offer, kind="walk", path=[offer.square], ap=ap)


def _points(game: Game, piece: str | None) -> int:
    return next((it["ap"] for it in game.view()["pieces"] if it["id"] == piece), 0)


def _deeds(offer: Offer) -> list[str]:
    return [action for action in offer.actions if not Select.parse(action)]


def _starts(actions: list[str], first: list[str]) -> bool:
    return bool(first) and actions[: len(first)] == first


def _joined(walk: Offer, more: Offer) -> Offer:
    return replace(
        walk,
        actions=[*walk.actions, *_deeds(more)],
        ap=walk.ap + more.ap,
        cp=walk.cp + more.cp,
        square=more.square or walk.square,
        facing=more.facing or walk.facing,
        path=[*(walk.path or ()), *(more.path or ())],
        sees=more.sees,
        notes=[*walk.notes, *more.notes],
        warnings=[*walk.warnings, *more.warnings],
    )
