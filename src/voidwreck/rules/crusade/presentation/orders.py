"""Standing orders. They test only public facts, so that an answer given at once betrays nothing."""

from collections.abc import Mapping, Sequence

from voidwreck.engine.actions import PASS, Action, Decision, Face, select
from voidwreck.engine.events import Event
from voidwreck.engine.offers import Order
from voidwreck.engine.squares import FACINGS, span
from voidwreck.engine.table import Prompt
from voidwreck.rules.crusade import (
    activation,
    blasts,
    blips,
    bouts,
    odds,
    plasma,
    reactions,
    responses,
    revealing,
    rolls,
    sight,
)
from voidwreck.rules.crusade.actions import Parry, Place, Psi
from voidwreck.rules.crusade.presentation import fate, fighting, reacting
from voidwreck.rules.crusade.presentation.walks import nearest_threat, towards
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import ALIENS, ENEMY, MARINES

Answer = Sequence[Action]
ASK: Answer = ()
DECLINE: Answer = (PASS,)

CONVERT_RANGE = 10
"""Nearer than this, a blip's models might reach a Marine in one action."""


def _order(prompt: str, *choices: str) -> Order:
    return Order(f"crusade-{prompt}", prompt, choices, choices[0])


_SHARED = (
    _order("react", "fight", "armed", "ask", "never"),
    _order("parry", "helps", "ask"),
    _order("slip", "points", "ask", "never"),
    _order("place", "auto", "ask"),
    _order("face", "auto", "ask"),
)
ORDERS = {
    MARINES: (
        *_SHARED,
        _order("fate", "matters", "life", "ask", "never"),
        _order("psi", "helps", "ask", "never"),
        _order("detonate", "crowd", "ask", "never"),
        _order("relieve", "ask", "never"),
    ),
    ALIENS: (
        *_SHARED,
        _order("convert", "near", "ask", "never"),
        _order("unveil", "idle", "ask", "never"),
    ),
}
_GOVERNED_BY = {"respond": "react", "first-target": "place", "muzzle": "place"}


def answer(step: Prompt, table: Play, decision: Decision, orders: Mapping[str, str]) -> Answer:
    choice = orders.get(f"crusade-{_GOVERNED_BY.get(decision.prompt, decision.prompt)}", "ask")
    if choice == "ask":
        return ASK
    if choice == "never":
        return DECLINE
    match step:
        case reactions.Reactions():
            return _react(step, table, choice)
        case responses.Respond():
            piece = table.state.field.pieces[step.piece]
            if choice == "armed" and reacting.is_armed(table, piece, step.enemy, step.grenade):
                return ASK
            return (reacting.best(table, piece, step.enemy, step.grenade) or PASS,)
        case bouts.BoutChoice():
            return _fight(step, table, decision)
        case rolls.SpendFate():
            return ASK if _is_fateful(step, table, decision, choice) else DECLINE
        case activation.Slip():
            doing = table.state.field.doing
            return ASK if step.declared or (doing and doing.points and not doing.over) else DECLINE
        case blips.PlaceGroup():
            return (_place(step, table, decision),)
        case blips.Orient():
            return (_face(step, table),)
        case blasts.Engulf() | plasma.Muzzle():
            return decision.actions[:1]
        case blips.Conversions():
            battle = table.state.field
            marines = tuple(each.square for each in battle.on_board(MARINES))
            near = any(sight.within(each, marines, CONVERT_RANGE) for each in battle.blips())
            return ASK if near and (battle.turn == ALIENS or not step.among) else DECLINE
        case revealing.Unveiling():
            return DECLINE if table.state.field.side(ALIENS) else ASK
    return ASK


def _react(step: reactions.Reactions, table: Play, choice: str) -> Answer:
    pieces = [piece for piece, _ in step.eligible(table.state.field)]
    models = [piece for piece in pieces if not piece.is_blip]
    armed = [each for each in models if reacting.is_armed(table, each, step.enemy, step.grenade)]
    if choice == "armed" and armed:
        return ASK
    for piece in (*armed, *models):
        if reacting.best(table, piece, step.enemy, step.grenade):
            return select(piece.id), reactions.REACT
    # Whether a blip can react depends on its secret facing.
    return ASK if len(models) < len(pieces) else DECLINE


def _fight(step: bouts.BoutChoice, table: Play, decision: Decision) -> Answer:
    bout, model = table.state.bout, step.model(table)
    assert bout is not None and model is not None
    if isinstance(step, bouts.Parrying):
        die = odds.worth_parrying(bout, step.side)
        return (Parry(die),) if die else DECLINE
    if isinstance(step, bouts.ThunderHammer):
        seats = [each.seat for each in fighting.hammer_victims(table, model)]
        return ASK if len(seats) > 1 and model.seat not in seats else DECLINE
    if len(bout.fighters) == 1:
        return ASK
    points = fighting.enough_psi(bout, step.side, model)
    return (Psi(points),) if points else DECLINE


def _is_fateful(step: rolls.SpendFate, table: Play, decision: Decision, choice: str) -> bool:
    now = fate.stakes(step, table, PASS)
    if now == rolls.DEADLY:
        return True
    turns_a_miss = (fate.stakes(step, table, each) == rolls.GOOD for each in decision.actions)
    return choice == "matters" and now == rolls.NEUTRAL and any(turns_a_miss)


def _place(step: blips.PlaceGroup, table: Play, decision: Decision) -> Action:
    """The Tyranids put their models as near the Marines as they can, and the Marines as far."""
    marines = tuple(each.square for each in table.state.field.on_board(MARINES)) or (step.centre,)
    places = [each for each in decision.actions if isinstance(each, Place)]
    pick = min if step.placer == ALIENS else max
    return pick(places, key=lambda each: sight.nearest((each.square,), marines))


def _face(step: blips.Orient, table: Play) -> Action:
    """Towards the nearest enemy, or the way in if there is none yet."""
    battle = table.state.field
    piece = battle.pieces[step.piece]
    squares = [each.square for each in battle.on_board(ENEMY[piece.seat])]
    squares = squares or [s for each in battle.ground.plan.landings.values() for s in each.exits]
    nearest = min(squares, key=lambda s: span(piece.square, s), default=piece.square)
    threat = nearest_threat(battle, piece, piece.square) or nearest
    return Face(towards(piece.square, threat, FACINGS, piece.facing))


def is_uneventful(event: Event) -> bool:
    """Whether a walk may go on after it. An enemy that does react will stop the walk itself."""
    if event.message == "crusade-cortex":
        return bool(event.args["result"] == "pass")
    if event.message == "crusade-rolled":
        return event.rule == reactions.Attempt.rule
    return event.message in ("crusade-declared", "crusade-reaction", "crusade-alert")
