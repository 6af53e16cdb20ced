"""One alien's activation: strike if it is worth it, or else get closer and stay alive."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import NORTH
from voidwreck.players.tactician.modern import odds, routes
from voidwreck.players.tactician.modern.activation import deed_of
from voidwreck.players.tactician.modern.hunt import PRIZE_WORTH, Hunt, is_quarry, prizes, worth
from voidwreck.players.tactician.script import Deed
from voidwreck.players.tactician.terrain import FAR
from voidwreck.rules.hulk.actions import Assault, Door, Shoot, Turn
from voidwreck.rules.hulk.entries import why_held
from voidwreck.rules.hulk.reach import within_reach
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.stride import strides
from voidwreck.rules.modern import guns, species
from voidwreck.rules.modern.actions import AssaultThrough, Leap, Pounce
from voidwreck.rules.modern.assault import breaking_odds
from voidwreck.rules.modern.state import ModernState

# All weights are in Marines.
LIFE = 0.3
LIFE_IN_A_RUSH = 0.01
QUARRY_LIFE = 8.0
"""For an alien whose death wins the Marines the game."""
STEP = 0.01
EFFORT = 0.0005
BREAKING = 0.06
SHOT_IN_SIGHT = 0.6
"""The chance of dying in the Marines' turn, for an alien left in front of one."""
CRUSHED = 1.0
DETOUR = 1.6
"""How much further from its victim an alien will step, to get round another."""
OUT_OF_REACH = 12
POUNCE = 1.25
"""What a pounce's bonus makes of a Hormagaunt's chance."""


class Spot(NamedTuple):
    posed: Piece
    closed: Mask
    spent: int
    alive: float
    deeds: tuple[Deed, ...]


class Prowl:
    def __init__(self, state: ModernState, alien: Piece, hunt: Hunt, rushing: bool) -> None:
        self._state, self._alien, self._trail = state, alien, hunt.trail
        self._hides = is_quarry(state, alien.unit.id)
        self._life = QUARRY_LIFE if self._hides else LIFE_IN_A_RUSH if rushing else LIFE
        self._ap = state.ap_left(alien)
        self._own = state.board.bit.get(alien.square, 0)
        self._others = state.occupied & ~self._own
        self._victims = state.marine_squares | state.wolf_squares
        self._views: dict[Mask, tuple[Mask, list[tuple[Mask, float]]]] = {}
        self._shunned = 0
        for name in state.marines if alien.value else ():
            self._shunned |= state.board.grid.around[state.pieces[name].square]

    def best(self) -> list[Deed]:
        state, alien = self._state, self._alien
        if why_held(state, alien):
            return []
        best, deeds = float("-inf"), tuple[Deed, ...]()
        for spot in self._spots(Spot(alien, state.closed, 0, 1.0, ())):
            square = spot.posed.square
            bit = state.board.bit.get(square, 0)
            exposed = SHOT_IN_SIGHT * bool(bit & self._view(spot.closed)[0])
            score = self._life * spot.alive * (1 - exposed)
            trail = self._trail(square)
            score += STEP * (min(trail.steps, OUT_OF_REACH) if self._hides else -trail.cost)
            score -= EFFORT * len(spot.deeds) + CRUSHED * bool(bit & routes.gates(state.board))
            if score > best:
                best, deeds = score, spot.deeds
            for gain, attack in self._attacks(spot) if spot.spent < self._ap else ():
                if score + spot.alive * gain > best:
                    best, deeds = score + spot.alive * gain, (*spot.deeds, attack)
        return list(deeds)

    def _spots(self, start: Spot) -> Iterator[Spot]:
        """Cheapest first; a dearer way to the same place counts only if it is safer."""
        by_cost: list[list[Spot]] = [[start]] + [[] for _ in range(self._ap)]
        safest: dict[tuple[int, int, Mask], float] = {}
        for spots in by_cost:
            for spot in spots:
                place = spot.posed.square, spot.posed.facing, spot.closed
                if spot.alive > safest.get(place, 0.0):
                    safest[place] = spot.alive
                    yield spot
                    for after in self._steps(spot, self._ap - spot.spent):
                        by_cost[after.spent].append(after)

    def _steps(self, spot: Spot, points: int) -> Iterator[Spot]:
        posed, closed, spent, alive, deeds = spot
        state, board, trail = self._state, self._state.board, self._trail
        here, facing, unit = posed.square, posed.facing, posed.unit
        if not points:
            return
        solid = self._others | closed | state.blocked
        barred = solid | (state.charged if "fireproof" in unit.traits else state.flames)
        if posed.value:
            barred |= self._view(closed)[0] | self._shunned
        now = trail(here)
        furthest = now.cost + (DETOUR if not deeds or now.steps <= 2 else -0.01)
        if self._hides:
            furthest = FAR
        for stride in strides(board, unit, here, facing, state.rubble):
            link, price = stride.link, stride.price
            if link.bit & barred or price > points or trail(link.square).cost > furthest:
                continue
            if not link.squeezed(solid):
                after = replace(posed, square=link.square, facing=stride.facing, entry=None)
                deed = deed_of(stride.move.ways[0], price, after)
                left = alive * self._survival(closed, link.bit)
                yield Spot(after, closed, spent + price, left, (*deeds, deed))
        if here not in board.grid.floor:
            return
        bit = board.bit[here]
        if "leap" in unit.traits and now.steps <= 2 * points + 2:
            for (square, towards), price in species.leaps(state, posed).items():
                if price <= points and trail(square).cost < now.cost:
                    deed = Deed(Leap, (square, towards), price, square, towards)
                    left = alive * self._survival(closed, board.bit[square])
                    after = replace(posed, square=square, facing=towards)
                    yield Spot(after, closed, spent + price, left, (*deeds, deed))
        for door in within_reach(state, posed, closed & ~state.stuck):
            opened = closed ^ board.bit[door]
            shows = posed.value and self._view(opened)[0] & bit
            if trail(door).cost < now.cost and not shows and not state.flames & board.section[door]:
                deed, left = Deed(Door, (door,), 1, here, facing), self._survival(opened, bit)
                yield Spot(posed, opened, spent + 1, alive * left, (*deeds, deed))
        if not posed.value and not deeds:
            for towards in ((facing + quarters) % 4 for quarters in (1, 2, 3)):
                deed, left = Deed(Turn, (towards,), 1, here, towards), self._survival(closed, bit)
                yield Spot(replace(posed, facing=towards), closed, spent + 1, alive * left, (deed,))

    def _attacks(self, spot: Spot) -> Iterator[tuple[float, Deed]]:
        state, board, posed = self._state, self._state.board, spot.posed
        blows, unit, here = self._ap - spot.spent, posed.unit, posed.square
        if posed.value:
            return

        def deed(kind: Any, *fields: int) -> Deed:
            return Deed(kind, fields, 1, here, posed.facing)

        def blow(square: int, count: int) -> float:
            victim = state.pieces[state.at[square]]
            dies = odds.falls(victim, unit, victim.ahead == here, victim.guard, min(count, 3))
            frontal = victim.ahead == here
            kills, _ = odds.fight(victim.unit, unit, False, frontal, victim.guard, victim.burdened)
            return dies * worth(state, victim) - kills * self._life

        for square in board.passages.get(here, ()):
            if board.grid.floor.get(square, 0) & self._victims:
                yield blow(square, blows), deed(AssaultThrough, square)
        if here in board.duct_tiles:
            return
        ahead = board.grid.floor.get(posed.ahead, 0)
        if ahead & self._victims:
            yield blow(posed.ahead, blows), deed(Assault)
        if posed.entry:
            return
        if ahead & prizes(state) or (posed.facing == NORTH and board.bit[here] & board.duct):
            yield PRIZE_WORTH * (1 - (1 - float(breaking_odds(unit))) ** blows), deed(Assault)
        elif ahead & routes.obstacles(state) and self._trail(posed.ahead) < self._trail(here):
            yield BREAKING * (1 - (1 - float(breaking_odds(unit))) ** blows), deed(Assault)
        beyond = 2 * posed.ahead - here
        clear = ahead & ~(self._others | spot.closed | state.blocked | state.flames | state.rubble)
        if "leap" in unit.traits and blows == 1 and clear:  # noqa: SIM102
            if board.grid.floor.get(beyond, 0) & state.marine_squares:
                yield POUNCE * blow(beyond, 1), deed(Pounce)
        if unit.weapon:
            for square in board.grid.unpack(guns.targets(state, posed, unit.weapon)):
                victim = state.pieces[state.at[square]]
                missed = (1 - odds.hit(unit.weapon, victim.unit)) ** blows
                yield (1 - missed) * worth(state, victim), deed(Shoot, square)

    def _view(self, closed: Mask) -> tuple[Mask, list[tuple[Mask, float]]]:
        """What the Marines see, and each overwatch lane with the chance of surviving in it."""
        if closed not in self._views:
            state, seen, lanes = self._state, 0, []
            obstacles = self._others & ~state.wolf_squares | closed | state.flames | state.blocked
            for name, cone in zip(state.marines + state.wolves, state.cones, strict=True):
                marine, sight = state.pieces[name], cone.seen(obstacles)
                seen |= sight
                if marine.overwatch and marine.unit.weapon and marine.can_fire:
                    dies = odds.hit(marine.unit.weapon, odds.figure_of(self._alien), 1)
                    lanes.append((sight, 1 - dies))
            self._views[closed] = seen, lanes
        return self._views[closed]

    def _survival(self, closed: Mask, bit: Mask) -> float:
        chance = 1.0
        for lane, survives in self._view(closed)[1]:
            if lane & bit:
                chance *= survives
        return chance
