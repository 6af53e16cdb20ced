"""One alien's activation: strike if it is worth it, or else get closer and stay alive."""

from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from voidwreck.engine.grid import Mask
from voidwreck.engine.memo import Memo, Recall
from voidwreck.engine.squares import AHEAD, NORTH, Facing, Square
from voidwreck.players.tactician.classic.duel import hit_chance, melee
from voidwreck.players.tactician.classic.hunt import NO_TRAIL, Hunt
from voidwreck.players.tactician.hulk.gait import gait_of
from voidwreck.players.tactician.hulk.script import Deed
from voidwreck.rules.hulk import actions
from voidwreck.rules.hulk.assault import batter_odds
from voidwreck.rules.hulk.movement import barring_flames
from voidwreck.rules.hulk.secrets import MOST_COMMAND
from voidwreck.rules.hulk.shooting import weapon_of
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.turning import just_turned_free

# All weights are in Marines.
LIFE = 0.33
LIFE_IN_A_RUSH = 0.02
DUCT_WORTH = 20.0
STEP = 0.009
EFFORT = 0.0005
SHOT_IN_ARC = 0.75
"""The chance of dying in the Marines' turn, for an alien left in front of a gun."""
SHOT_IN_SIGHT = 0.5
REACTION_SHOT = 0.15
"""The chance of dying to command points, for each step in front of a gun not on overwatch."""
CRAMPED = 0.02
"""For each figure that a blip would have no room for."""
DETOUR = 2.5
"""How much further from its victim a hidden alien will consider stepping."""


@dataclass(slots=True, eq=False)
class View:
    """What the Marines see with the doors set one way."""

    closed: Mask
    seen: Mask
    survival: Memo[Mask, float]
    """The chance of surviving an action on each square."""
    open_arcs: Mask
    """What they could shoot in their turn, once the aliens in front had fallen."""
    open_sight: Mask


def _survival(guns: list[tuple[Mask, float]], bit: Mask) -> float:
    """Each gun is a field of fire, and the chance of surviving an action in it."""
    chance = 1.0
    for arc, survives in guns:
        if arc & bit:
            chance *= survives
    return chance


Spot: TypeAlias = tuple[Square, Mask, Facing, View, float, bool, tuple[Deed, ...]]
"""A square, its bit, a facing, the view, the chance of getting there, and if it has just turned."""

_views = Recall[View](1 << 11)
_plans = Recall[tuple[Deed, ...]](1 << 12)


class Prowl:
    def __init__(self, state: State, alien: Piece, hunt: Hunt, life: float) -> None:
        self._state, self._alien, self._hunt, self._life = state, alien, hunt, life
        self._board = state.board
        self._bit = state.board.bit.get(alien.square, 0)
        self._others = state.occupied & ~self._bit

    def best(self) -> tuple[Deed, ...]:
        state, alien = self._state, self._alien
        view, ap, turned = (
            self._view(state.closed),
            state.ap_left(alien),
            just_turned_free(state, alien),
        )
        nearby = self._others & self._board.walking.within(alien.foothold, ap + 1)
        key = (
            view,
            alien.square,
            alien.facing,
            alien.value,
            ap,
            turned,
            nearby,
            state.flames,
            self._life,
        )
        if (plan := _plans.get(key)) is None:
            plan = _plans.keep(key, self._search(view, ap, turned))
        return plan

    def _search(self, view: View, ap: int, turned: bool) -> tuple[Deed, ...]:
        """Cheapest first; a dearer way to the same place counts only if it is safer."""
        state, alien, board, life = self._state, self._alien, self._board, self._life
        gait, trails, around = gait_of(board, alien.unit), self._hunt.trails, board.grid.around
        others, value = self._others, alien.value
        beside_marines = self._hunt.beside_marines
        prey = 0 if value else beside_marines | board.duct
        furthest = trails.get(alien.square, NO_TRAIL).cost + DETOUR
        if self._bit & view.open_sight:
            furthest = NO_TRAIL.cost
        by_cost: list[list[Spot]] = [[] for _ in range(ap + 1)]
        by_cost[0].append((alien.square, self._bit, alien.facing, view, 1.0, turned, ()))
        safest: dict[tuple[Square, Facing, Mask], float] = {}
        best, plan = float("-inf"), tuple[Deed, ...]()
        for spent, spots in enumerate(by_cost):
            points = ap - spent
            for here, bit, facing, view, alive, turned, deeds in spots:
                closed, seen = view.closed, view.seen
                if alive <= safest.get(place := (here, facing, closed), 0.0):
                    continue
                safest[place] = alive

                score, blows = life * alive, 0.0
                if bit & view.open_sight:
                    score *= 1 - (SHOT_IN_ARC if bit & view.open_arcs else SHOT_IN_SIGHT)
                score -= STEP * trails.get(here, NO_TRAIL).cost + EFFORT * len(deeds)
                if value > 1 and bit:
                    score -= CRAMPED * max(
                        0, value - 1 - (around[here] & ~others & ~seen).bit_count()
                    )
                elif points and (bit & prey or not (bit or value)):
                    score += alive * (blows := self._blows(here, bit, facing, points))
                if score > best:
                    best, plan = score, deeds
                    if blows:
                        plan += (Deed(actions.Assault, (), 1, here, facing),) * points
                if not points:
                    continue

                steps, turns = gait[here, facing]
                if turns and not turned:
                    # Facing a wall is of use only to cut a corner under fire, or at the duct.
                    at_the_front = around[here] & seen or bit & board.duct
                    left = alive * view.survival[bit] if bit & seen else alive
                    for turn in turns:
                        to = turn.facing
                        if turn.price >= points or not (turn.bit or at_the_front):
                            continue
                        if at_the_front or trails.get(here + AHEAD[to], NO_TRAIL).cost <= furthest:
                            by_cost[spent + turn.price].append(
                                (here, bit, to, view, left, True, (*deeds, turn.deed))
                            )
                solid = barred = others | closed
                if state.flames:
                    barred |= barring_flames(state, here)
                if value:
                    barred |= seen | beside_marines
                for step in steps:
                    if step.price > points:
                        continue
                    to, square, flanks = step.bit, step.square, step.flanks
                    if not to & barred:
                        left = alive * view.survival[to] if to & seen else alive
                        if (
                            left > safest.get((square, facing, closed), 0.0)
                            and not (flanks and flanks & solid == flanks)
                            and trails.get(square, NO_TRAIL).cost <= furthest
                        ):
                            by_cost[spent + step.price].append(
                                (square, to, facing, view, left, False, (*deeds, step.deed))
                            )
                    elif step.door and to & closed and not (flanks and flanks & closed == flanks):
                        if (
                            state.flames & board.section[square]
                            or trails.get(square, NO_TRAIL).cost > furthest
                        ):
                            continue
                        opened = self._view(closed ^ to)
                        if not (value and opened.seen & bit):
                            left = alive * opened.survival[bit]
                            by_cost[spent + 1].append(
                                (here, bit, facing, opened, left, False, (*deeds, step.door))
                            )
        return plan

    def _blows(self, square: Square, bit: Mask, facing: Facing, blows: int) -> float:
        """The worth of striking at whatever is ahead."""
        state, unit = self._state, self._alien.unit
        if facing == NORTH and bit & self._board.duct:
            return DUCT_WORTH * (1 - (1 - float(batter_odds(unit))) ** blows)
        name = state.at.get(square + AHEAD[facing], "")
        if worth := self._hunt.worths.get(name):
            victim = state.pieces[name]
            return worth * melee(unit, victim.unit, victim.ahead == square, blows)[0]
        return 0.0

    def _view(self, closed: Mask) -> View:
        state = self._state
        marines = [state.pieces[name] for name in state.marines]
        screens = (self._others | state.flames) & state.in_view
        key = self._hunt, closed, screens, state.command_spent, *[m.overwatch for m in marines]
        if (view := _views.get(key)) is not None:
            return view
        fixed = state.marine_squares | closed
        seen = open_arcs = open_sight = 0
        guns = []
        for marine, cone in zip(marines, state.cones, strict=False):
            sight, unscreened = cone.seen(fixed | screens), cone.seen(fixed)
            seen, open_sight = seen | sight, open_sight | unscreened
            open_arcs |= unscreened & cone.wedge
            if marine.overwatch:
                guns.append((sight & cone.wedge, 1 - hit_chance(weapon_of(marine))))
            elif marine.unit.has_gun and not marine.jammed:
                risk = REACTION_SHOT * (1 - state.command_spent / MOST_COMMAND)
                guns.append((sight & cone.wedge, 1 - risk))
        survival = Memo(partial(_survival, guns))
        return _views.keep(key, View(closed, seen, survival, open_arcs, open_sight))
