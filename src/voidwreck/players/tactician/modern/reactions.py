"""The Marines' choices in the middle of an action: reactions and free shots."""

from collections.abc import Iterator
from typing import Any

from voidwreck.engine.actions import PASS, Action, Decision, select
from voidwreck.engine.squares import AHEAD, facing_towards, span
from voidwreck.players.tactician.hulk.terrain import FAR
from voidwreck.players.tactician.modern import odds, powers
from voidwreck.players.tactician.modern.activation import wanted_broken
from voidwreck.players.tactician.modern.danger import foes_near
from voidwreck.players.tactician.modern.orders import Order
from voidwreck.players.tactician.modern.strikes import strikes
from voidwreck.rules.hulk import points
from voidwreck.rules.hulk.actions import ClearJam, Turn
from voidwreck.rules.hulk.reaction import Reaction
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.modern import command
from voidwreck.rules.modern.actions import Guard, UseBonus
from voidwreck.rules.modern.state import Modern

# All worths are in Marines.
THREAT = 0.6
"""What it is worth to stop an alien that could strike this turn."""
CLEARING = 0.3
POWER = 0.5
KEPT_POINT = 0.05
"""What a command point is worth while other aliens have yet to come."""
KEPT_OVERWATCH = 0.4


def react(table: Modern, decision: Decision, reaction: Reaction) -> Action:
    state = table.state
    must_act = PASS not in decision.actions
    actor = state.pieces.get(reaction.actor)
    best: tuple[float, str, Action] = (0.0, "", PASS)
    for name in [decision.piece or ""] if must_act else state.marines:
        marine = state.pieces[name]
        if (name in reaction.witnesses or marine.psi or must_act) and actor and actor.on_map:
            for worth, action in _options(table, marine, actor):
                purse = points.Purse(0, command.available(state, marine))
                if worth > best[0] and action in points.affordable(table, marine, purse):
                    best = worth, name, action
    _, name, action = best
    if name:
        return action if name == decision.piece else select(name)
    if must_act:
        return min(decision.actions, key=lambda a: (a.kind != "shoot", a.kind != "turn"))
    short = not state.command_left and UseBonus() in decision.actions
    return UseBonus() if short and actor and _can_strike(table, actor) else PASS


def _can_strike(table: Modern, alien: Piece) -> bool:
    state = table.state
    steps = state.board.crawling.steps(alien.square) if alien.on_map else {}
    gap = min((steps.get(state.pieces[name].square, FAR) for name in state.marines), default=FAR)
    return gap <= state.ap_left(alien)


def _options(table: Modern, marine: Piece, actor: Piece) -> Iterator[tuple[float, Action]]:
    state, strikes_soon = table.state, _can_strike(table, actor)
    if strikes_soon and (power := powers.best_power(table, marine)):
        yield POWER, power
    if not state.command_left:
        return
    if marine.jammed:
        yield CLEARING, ClearJam(1)
    others = any(foe is not actor and state.ap_left(foe) for _, foe in foes_near(state, marine, 6))
    for strike in strikes(state, marine, state.closed, {}):
        stopped = 1.0 if strike.fire and actor.id in strike.kills else strike.kills.get(actor.id, 0)
        worth = strike.gain + THREAT * strikes_soon * stopped - KEPT_POINT * others * strike.price
        worth -= KEPT_OVERWATCH * marine.overwatch
        if stopped and not (marine.guard and not strike.fields):
            yield worth, strike.kind(*strike.fields, strike.price)
    if strikes_soon and actor.square - marine.square in AHEAD and actor.ahead == marine.square:
        now = odds.falls(marine, actor.unit, marine.ahead == actor.square, marine.guard, 1)
        yield now - odds.falls(marine, actor.unit, marine.ahead == actor.square, True, 1), Guard(2)
        facing = facing_towards(marine.square, actor.square)
        yield now - odds.falls(marine, actor.unit, True, False, 1), Turn(facing, 1)


def free_shot(table: Modern, decision: Decision, order: Order) -> Action:
    """The best shot at an alien, or at something that he wants broken."""
    state = table.state
    marine = state.pieces[decision.piece or ""]
    shots: list[tuple[float, Any]] = [(0.0, PASS)]
    for strike in strikes(state, marine, state.closed, wanted_broken(table, marine, order)):
        if strike.fields and (action := strike.kind(*strike.fields)) in decision.actions:
            nearness = 1 + bool(strike.kills) * THREAT * 10 / span(marine.square, strike.fields[0])
            shots.append((strike.gain * nearness, action))
    best: Action = max(shots, key=lambda shot: shot[0])[1]
    return best
