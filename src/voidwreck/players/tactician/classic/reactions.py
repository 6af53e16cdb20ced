"""Choices made in the middle of an action: reactions, free shots and free turns."""

from collections.abc import Iterator
from random import Random

from voidwreck.engine.actions import PASS, Action, Decision, select
from voidwreck.engine.squares import facing_towards, in_wedge
from voidwreck.players.tactician.classic import fire
from voidwreck.players.tactician.classic.duel import (
    LONGEST_FILE,
    LONGEST_LANE,
    MOST_BLOWS,
    duel_of,
    stance_of,
)
from voidwreck.players.tactician.classic.order import Orders
from voidwreck.players.tactician.classic.packs import alien_figure, strength
from voidwreck.players.tactician.hulk.posts import unburnt
from voidwreck.players.tactician.hulk.terrain import steps_between, terrain_of
from voidwreck.rules.classic import bolter
from voidwreck.rules.classic.flamer import Flaming
from voidwreck.rules.hulk import shooting, vision
from voidwreck.rules.hulk.actions import ClearJam, Flame, Overwatch, Shoot, Turn
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.overwatch import SettingOverwatch
from voidwreck.rules.hulk.reaction import Reaction
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.turning import turn_price
from voidwreck.rules.hulk.units import ALIENS

# How pressing each kind of reaction is. The most pressing one is taken.
FLAMING, SHOOTING, WATCHING, CLEARING, TURNING, SNIPING = 6, 5, 4, 3, 2, 1
FLAME_KILL = 0.2
FLAME_RESCUE = 0.5
"""What it is worth to stop an alien that could strike this turn."""


def react(table: Hulk, decision: Decision, reaction: Reaction) -> Action:
    state = table.state
    must_act = PASS not in decision.actions
    names = [decision.piece] if must_act and decision.piece else reaction.witnesses
    options = [
        (urgency, name, action)
        for name in names
        for urgency, action in _options(table, state.pieces[name], reaction)
    ]
    for _, name, action in sorted(options, key=lambda option: -option[0]):
        if name != decision.piece:
            return select(name)
        if action in decision.actions:
            return action
    if must_act:
        return min(decision.actions, key=lambda each: not isinstance(each, Shoot | Turn))
    return PASS


def _options(table: Hulk, marine: Piece, reaction: Reaction) -> Iterator[tuple[float, Action]]:
    state, cp = table.state, table.state.command_left
    actor = state.pieces.get(reaction.actor)
    if marine.jammed:
        yield CLEARING, ClearJam(1)
        return
    if actor is None:
        return
    gap = state.board.grid.distances(marine.square)[actor.square] - 1
    coming = _still_to_come(table, marine, actor.id)
    points = state.ap_left(actor)
    prey = _steps_to_prey(table, actor)
    strikes = prey < points
    if not in_wedge(marine.square, marine.facing, actor.square):
        facing = facing_towards(marine.square, actor.square)
        price = turn_price(marine.unit, marine.facing, facing, after_free_turn=False)
        if strikes and gap == prey and price <= cp and not _faces_trouble(table, marine, gap):
            yield TURNING, Turn(facing, price)
    elif marine.shots and cp >= Flaming.cost:
        for target, area, gain in fire.choices(
            table, marine, marine.square, marine.facing, state.closed
        ):
            gain += FLAME_KILL * fire.expected_kills(table, area)
            if area & state.board.bit[actor.square]:
                gain += FLAME_RESCUE * strikes + FLAME_KILL * min(coming, 2)
            if gain > 0:
                yield FLAMING + gain, Flame(target, Flaming.cost)
    elif marine.unit.has_gun and actor.square in bolter.targets(state, marine):
        misses = shooting.misses_at(state, marine, actor.square)
        shot = Shoot(actor.square, 1)
        if not strikes and not coming:
            # Command points do not keep, so use them before the alien stops.
            if points < cp and not (marine.overwatch and points > 1):
                yield SNIPING + misses / 10, shot
            return
        lane = min(LONGEST_LANE, prey if strikes else points + 1)
        charge = (
            min(LONGEST_LANE, max(lane + 1, gap)),
            min(MOST_BLOWS, max(1, points - prey)),
            True,
        )
        duel = duel_of(marine.unit, alien_figure(table))
        behind = min(LONGEST_FILE - 1, coming)
        _, response = duel.respond(charge, behind, lane, stance_of(marine), cp, min(misses, 3))
        if response == "shoot" and (strikes or misses or not marine.overwatch):
            yield SHOOTING + misses / 10 - marine.overwatch / 2, shot
        elif response == "overwatch":
            yield WATCHING, Overwatch(SettingOverwatch.cost)


def _steps_to_prey(table: Hulk, alien: Piece) -> int:
    """Before it stands next to a Marine."""
    state = table.state
    steps = state.board.grid.distances(alien.square)
    return min(steps.get(state.pieces[name].square, len(steps)) for name in state.marines) - 1


def _still_to_come(table: Hulk, marine: Piece, actor: str) -> int:
    """How many other aliens could yet reach him this turn."""
    state, count = table.state, 0.0
    for piece in state.pieces.values():
        if piece.unit.seat != ALIENS or piece.id == actor or piece.id in state.lurking:
            continue
        reach = state.ap_left(piece)
        if reach and steps_between(state.board, marine.square, piece) <= reach + piece.unit.is_blip:
            count += strength(table, piece)
    return round(count)


def _faces_trouble(table: Hulk, marine: Piece, gap: int) -> bool:
    """Whether an alien that is as close and has yet to act stands in front of him."""
    state = table.state
    aliens = vision.in_fire_arc(state, marine, gap + 1) & state.occupied & ~state.marine_squares
    return any(state.at[s] not in state.finished for s in state.board.grid.unpack(aliens))


def free_shot(table: Hulk, decision: Decision, orders: Orders) -> Action:
    """The nearest alien; failing that, a door that he would otherwise have to open."""
    state = table.state
    marine = state.pieces[decision.piece or ""]
    steps = state.board.grid.distances(marine.square)
    shots = [action for action in decision.actions if isinstance(action, Shoot)]
    if at_aliens := [shot for shot in shots if shot.square in state.at]:
        return min(at_aliens, key=lambda shot: steps[shot.square])
    order = orders[marine.id]
    wanted = order.chart.leg(marine.square, marine.facing).route | order.lane
    for zone in unburnt(state):
        wanted |= terrain_of(state.board).rooms[zone]
    for shot in shots:
        burning = state.flames & state.board.section[shot.square]
        if state.board.bit[shot.square] & wanted and not burning:
            return shot
    return PASS


def free_turn(table: Hulk, decision: Decision, rng: Random) -> Action:
    """Facing an attacker is the only way to hurt it."""
    return next(action for action in decision.actions if action != PASS)
