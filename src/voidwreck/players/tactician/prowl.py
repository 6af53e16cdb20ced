"""One alien's activation: strike if it is worth it, or else get closer and stay alive."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct
from msgspec.structs import astuple

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, NORTH, Facing, Square, in_wedge
from voidwreck.players.tactician.duel import hit_chance, melee
from voidwreck.players.tactician.hunt import Hunt, worth
from voidwreck.players.tactician.script import Deed
from voidwreck.players.tactician.terrain import terrain_of, turns_of
from voidwreck.rules.hulk import actions
from voidwreck.rules.hulk.assault import batter_odds
from voidwreck.rules.hulk.entries import why_held
from voidwreck.rules.hulk.movement import barring_flames
from voidwreck.rules.hulk.secrets import MOST_COMMAND
from voidwreck.rules.hulk.shooting import weapon_of
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.stride import strides
from voidwreck.rules.hulk.turning import just_turned_free

# All weights are in Marines.
LIFE = 0.33
LIFE_IN_A_RUSH = 0.02
DUCT_WORTH = 20.0
STEP = 0.009
EFFORT = 0.0005
JITTER = 0.0002
SHOT_IN_ARC = 0.75
"""The chance of dying in the Marines' turn, for an alien left in front of a gun."""
SHOT_IN_SIGHT = 0.5
REACTION_SHOT = 0.15
"""The chance of dying to command points, for each step in front of a gun not on overwatch."""
CRAMPED = 0.02
"""For each figure that a blip would have no room for."""
DETOUR = 2.5
"""How much further from its victim a hidden alien will consider stepping."""


class Spot(Struct, frozen=True, gc=False):
    square: Square
    facing: Facing
    closed: Mask
    spent: int
    alive: float
    turned: bool
    deeds: tuple[Deed, ...]


class View(Struct, frozen=True, gc=False):
    """What the Marines see with the doors set one way."""

    seen: Mask
    guns: list[tuple[Mask, float]]
    """Each field of fire, and the chance of surviving an action in it."""
    open_arcs: Mask
    """What they could shoot in their turn, once the aliens in front had fallen."""
    open_sight: Mask


class Prowl:
    def __init__(self, state: State, alien: Piece, hunt: Hunt, rushing: bool) -> None:
        self._state, self._alien, self._hunt = state, alien, hunt
        self._board, self._terrain = state.board, terrain_of(state.board)
        self._life = LIFE_IN_A_RUSH if rushing else LIFE
        self._ap = state.ap_left(alien)
        self._others = state.occupied & ~state.board.bit.get(alien.square, 0)
        self._marines = [state.pieces[name] for name in state.marines]
        self._turns = turns_of(alien.unit)
        self._views: dict[Mask, View] = {}
        self._beside_marines = 0
        if alien.value:
            for marine in self._marines:
                self._beside_marines |= state.board.grid.around[marine.square]

    def best(self, rng: Random) -> list[Deed]:
        state, alien = self._state, self._alien
        if alien.entry is not None and why_held(state, alien):
            return []
        turned = just_turned_free(state, alien)
        start = Spot(alien.square, alien.facing, state.closed, 0, 1.0, turned, ())
        best, deeds = float("-inf"), start.deeds
        for spot in self._spots(start):
            score, blows = self._weigh(spot)
            score -= EFFORT * len(spot.deeds) + JITTER * rng.random()
            if score > best:
                best, deeds = score, spot.deeds
                if blows:
                    deeds += (Deed(actions.Assault, (), 1, spot.square, spot.facing),) * blows
        return list(deeds)

    def _spots(self, start: Spot) -> Iterator[Spot]:
        """Cheapest first; a dearer way to the same place counts only if it is safer."""
        by_cost: list[list[Spot]] = [[] for _ in range(self._ap + 1)]
        by_cost[0].append(start)
        safest: dict[tuple[Square, Facing, Mask], float] = {}
        for spots in by_cost:
            for spot in spots:
                if spot.alive > safest.get(place := (spot.square, spot.facing, spot.closed), 0.0):
                    safest[place] = spot.alive
                    yield spot
                    for after in self._steps(spot):
                        by_cost[after.spent].append(after)

    def _steps(self, spot: Spot) -> Iterator[Spot]:
        here, facing, closed, spent, alive, turned, deeds = astuple(spot)
        state, unit, trail = self._state, self._alien.unit, self._hunt.trail
        points, view, bit = self._ap - spent, self._view(closed), self._board.bit.get(here, 0)
        if not turned and bit and points:
            at_the_front = self._board.grid.around[here] & view.seen or bit & self._board.duct
            for towards, price in self._turns[facing]:
                # Facing a wall is of use only to cut a corner under fire, or at the duct.
                if price < points and (at_the_front or here + AHEAD[towards] in self._board.bit):
                    deed = Deed(actions.Turn, (towards,), price, here, towards)
                    left = alive * _survival(view, bit)
                    yield Spot(here, towards, closed, spent + price, left, True, (*deeds, deed))
        if not points:
            return
        solid = self._others | closed
        barred = solid | barring_flames(state, here) if state.flames else solid
        if unit.is_blip:
            barred |= view.seen | self._beside_marines
        furthest = trail(self._alien.square).cost + DETOUR
        fleeing = self._board.bit.get(self._alien.square, 0) & view.open_sight
        for stride in strides(self._board, unit, here, facing):
            link, price = stride.link, stride.price
            square = link.square
            if price > points or (trail(square).cost > furthest and not fleeing):
                continue
            if not link.bit & barred:
                if not link.squeezed(solid):
                    deed = Deed(actions.Move, (square,), price, square, facing)
                    left = alive * _survival(view, link.bit)
                    yield Spot(square, facing, closed, spent + price, left, False, (*deeds, deed))
            elif link.bit & closed and bit and not link.squeezed(closed):
                opened = closed ^ link.bit
                if self._may_open(spot, square, opened):
                    deed = Deed(actions.Door, (square,), 1, here, facing)
                    left = alive * _survival(self._view(opened), bit)
                    yield Spot(here, facing, opened, spent + 1, left, False, (*deeds, deed))

    def _may_open(self, spot: Spot, door: Square, opened: Mask) -> bool:
        if self._state.flames & self._board.section[door]:
            return False
        if self._alien.value:
            return not self._view(opened).seen & self._board.bit[spot.square]
        return in_wedge(spot.square, spot.facing, door)

    def _weigh(self, spot: Spot) -> tuple[float, int]:
        """The worth of stopping here, and how many blows to strike first."""
        square, facing, closed, spent, alive, _, _ = astuple(spot)
        state, alien, board = self._state, self._alien, self._board
        view, bit, blows = self._view(closed), board.bit.get(square, 0), self._ap - spent
        shot = SHOT_IN_ARC if bit & view.open_arcs else SHOT_IN_SIGHT * bool(bit & view.open_sight)
        score = self._life * alive * (1 - shot) - STEP * self._hunt.trail(square).cost
        if alien.value:
            room = (board.grid.around.get(square, -1) & ~self._others & ~view.seen).bit_count()
            return score - CRAMPED * max(0, alien.value - 1 - room) * bool(bit), 0
        if not blows:
            return score, 0
        if facing == NORTH and bit & board.duct:
            return score + alive * DUCT_WORTH * (1 - (1 - batter_odds(alien.unit)) ** blows), blows
        if board.bit.get(square + AHEAD[facing], 0) & state.marine_squares:
            victim = state.pieces[state.at[square + AHEAD[facing]]]
            won, _ = melee(alien.unit, victim.unit, victim.ahead == square, blows)
            return score + alive * won * worth(state, victim), blows
        return score, 0

    def _view(self, closed: Mask) -> View:
        view = self._views.get(closed)
        if view is None:
            state = self._state
            fixed = state.marine_squares | closed
            obstacles = fixed | self._others | state.flames
            seen = open_arcs = open_sight = 0
            guns = []
            for marine in self._marines:
                cone = self._board.cone(marine.square, marine.facing)
                sight, unscreened = cone.seen(obstacles), cone.seen(fixed)
                seen, open_sight = seen | sight, open_sight | unscreened
                open_arcs |= unscreened & cone.wedge
                if marine.overwatch:
                    guns.append((sight & cone.wedge, 1 - hit_chance(weapon_of(marine))))
                elif marine.unit.has_gun and not marine.jammed:
                    risk = REACTION_SHOT * (1 - state.command_spent / MOST_COMMAND)
                    guns.append((sight & cone.wedge, 1 - risk))
            view = self._views[closed] = View(seen, guns, open_arcs, open_sight)
        return view


def _survival(view: View, bit: Mask) -> float:
    chance = 1.0
    if bit & view.seen:
        for arc, survives in view.guns:
            if arc & bit:
                chance *= survives
    return chance
