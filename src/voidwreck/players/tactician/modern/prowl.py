"""One alien's activation: strike if it is worth it, or else get closer and stay alive."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from msgspec.structs import replace

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import NORTH, Facing, Square
from voidwreck.players.tactician.hulk import gait
from voidwreck.players.tactician.hulk.script import Deed
from voidwreck.players.tactician.hulk.terrain import FAR
from voidwreck.players.tactician.modern import odds, routes
from voidwreck.players.tactician.modern.hunt import PRIZE_WORTH, Hunt, is_quarry, prizes, worth
from voidwreck.players.tactician.modern.shortlist import Shortlist
from voidwreck.rules.hulk.actions import Assault, Door, Shoot
from voidwreck.rules.hulk.entries import why_held
from voidwreck.rules.hulk.reach import within_reach
from voidwreck.rules.hulk.state import Piece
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


Spot: TypeAlias = tuple[Square, Facing, Mask, int, float, tuple[Deed, ...]]
"""A pose, the doors then closed, the points spent, the chance of living so long, and the deeds."""
View: TypeAlias = tuple[Mask, Mask, list[tuple[Mask, float]]]
"""What the Marines see, what overwatch covers, and each lane with the chance of surviving in it."""


class Prowl:
    def __init__(
        self, state: ModernState, alien: Piece, hunt: Hunt, rushing: bool, stealth: float
    ) -> None:
        self._state, self._alien, self._hunt, self._trail = state, alien, hunt, hunt.trail
        self._hides = is_quarry(state, alien.unit.id)
        self._life = QUARRY_LIFE if self._hides else LIFE_IN_A_RUSH if rushing else LIFE
        # A lane too long to cross in one turn can only be crossed in two.
        crossable = hunt.trail(alien.square).lane < alien.unit.ap - 1
        self._idle_life = max(self._life, stealth * crossable)
        self._ap = state.ap_left(alien)
        self._own = state.board.bit.get(alien.square, 0)
        self._others = state.occupied & ~self._own
        self._victims = state.marine_squares | state.wolf_squares
        self._faces_anywhere = bool(
            alien.unit.weapon or "leap" in alien.unit.traits or routes.obstacles(state)
        )
        self._views: dict[Mask, View] = {}
        self._shunned = state.charged if "fireproof" in alien.unit.traits else state.flames
        for name in state.marines if alien.value else ():
            self._shunned |= state.board.grid.around[state.pieces[name].square]

    def plans(self, margin: float = 0.0) -> list[list[Deed]]:
        """The best first, and then those of other sorts that fall short of it by up to `margin`."""
        state, alien, shortlist = self._state, self._alien, Shortlist(margin)
        if why_held(state, alien):
            return [[]]
        bits, gates = state.board.bit, routes.gates(state.board)
        striking = 0 if alien.value else -1 if alien.unit.weapon else self._hunt.striking
        for spot in self._spots():
            square, _, closed, spent, alive, deeds = spot
            bit, trail = bits.get(square, 0), self._trail(square)
            lives = alive * (1 - SHOT_IN_SIGHT) if bit & self._view(closed)[0] else alive
            score = STEP * (min(trail.steps, OUT_OF_REACH) if self._hides else -trail.cost)
            score -= EFFORT * len(deeds) + (CRUSHED if bit & gates else 0.0)
            if (idle := score - self._idle_life * (1 - lives)) > shortlist.bar:
                shortlist.offer(idle, square, deeds)
            if spent < self._ap and (bit or -1) & striking:
                score -= self._life * (1 - lives)
                for gain, attack in self._attacks(spot):
                    shortlist.offer(score + alive * gain, (square, attack.kind), (*deeds, attack))
        return shortlist.ranked()

    def _spots(self) -> Iterator[Spot]:
        """Cheapest first; a dearer way to the same place counts only if it is safer."""
        alien, closed = self._alien, self._state.closed
        by_cost: list[list[Spot]] = [[] for _ in range(self._ap + 1)]
        by_cost[0].append((alien.square, alien.facing, closed, 0, 1.0, ()))
        safest: dict[tuple[Square, Facing, Mask], float] = {}
        for spent, spots in enumerate(by_cost):
            for spot in spots:
                if spot[4] > safest.get(place := spot[:3], 0.0):
                    safest[place] = spot[4]
                    yield spot
                    for after in self._steps(spot, self._ap - spent) if spent < self._ap else ():
                        by_cost[after[3]].append(after)

    def _steps(self, spot: Spot, points: int) -> Iterator[Spot]:
        here, facing, closed, spent, alive, deeds = spot
        state, board, trail, alien = self._state, self._state.board, self._trail, self._alien
        seen, watched, _ = self._view(closed)
        solid = self._others | closed | state.blocked
        barred = solid | self._shunned | (seen if alien.value else 0)
        now = trail(here)
        furthest = now.cost + (DETOUR if not deeds or now.steps <= 2 else -0.01)
        if self._hides:
            furthest = FAR
        facing_matters = now.steps <= 3 or self._faces_anywhere
        for step in gait.steps(board, alien.unit, here, facing, state.rubble, facing_matters):
            bit, flanks, price, square = step.bit, step.flanks, step.price, step.square
            if bit & barred or price > points or (flanks and flanks & solid == flanks):
                continue
            if trail(square).cost <= furthest:
                left = alive * self._survival(closed, bit) if bit & watched else alive
                yield square, step.facing, closed, spent + price, left, (*deeds, step.deed)
        if here not in board.grid.floor:
            return
        bit = board.bit[here]
        if "leap" in alien.unit.traits and now.steps <= 2 * points + 2:
            for (square, towards), price in species.leaps(state, self._posed(spot)).items():
                if price <= points and trail(square).cost < now.cost:
                    deed = Deed(Leap, (square, towards), price, square, towards)
                    left = alive * self._survival(closed, board.bit[square])
                    yield square, towards, closed, spent + price, left, (*deeds, deed)
        doors = board.grid.around[here] & closed & ~state.stuck
        for door in within_reach(state, self._posed(spot), doors) if doors else ():
            opened = closed ^ board.bit[door]
            shows = alien.value and self._view(opened)[0] & bit
            if trail(door).cost < now.cost and not shows and not state.flames & board.section[door]:
                deed, left = Deed(Door, (door,), 1, here, facing), self._survival(opened, bit)
                yield here, facing, opened, spent + 1, alive * left, (*deeds, deed)
        for turn in () if alien.value or deeds else gait.turns(board, here, facing):
            left = alive * self._survival(closed, bit)
            yield here, turn.facing, closed, spent + 1, left, (turn.deed,)

    def _posed(self, spot: Spot) -> Piece:
        if not spot[5]:
            return self._alien
        return replace(self._alien, square=spot[0], facing=spot[1], entry=None)

    def _attacks(self, spot: Spot) -> Iterator[tuple[float, Deed]]:
        state, board, posed = self._state, self._state.board, self._posed(spot)
        blows, unit, here, closed = self._ap - spot[3], posed.unit, posed.square, spot[2]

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
        clear = ahead & ~(self._others | closed | state.blocked | state.flames | state.rubble)
        if "leap" in unit.traits and blows == 1 and clear:  # noqa: SIM102
            if board.grid.floor.get(beyond, 0) & state.marine_squares:
                yield POUNCE * blow(beyond, 1), deed(Pounce)
        if unit.weapon:
            for square in board.grid.unpack(guns.targets(state, posed, unit.weapon)):
                victim = state.pieces[state.at[square]]
                missed = (1 - odds.hit(unit.weapon, victim.unit)) ** blows
                yield (1 - missed) * worth(state, victim), deed(Shoot, square)

    def _view(self, closed: Mask) -> View:
        if closed not in self._views:
            state, seen, watched, lanes = self._state, 0, 0, []
            obstacles = self._others & ~state.wolf_squares | closed | state.flames | state.blocked
            for name, cone in zip(state.marines + state.wolves, state.cones, strict=True):
                marine, sight = state.pieces[name], cone.seen(obstacles)
                seen |= sight
                if marine.overwatch and marine.unit.weapon and marine.can_fire:
                    dies = odds.hit(marine.unit.weapon, odds.figure_of(self._alien), 1)
                    lanes.append((sight, 1 - dies))
                    watched |= sight
            self._views[closed] = seen, watched, lanes
        return self._views[closed]

    def _survival(self, closed: Mask, bit: Mask) -> float:
        chance = 1.0
        for lane, survives in self._view(closed)[2]:
            if lane & bit:
                chance *= survives
        return chance
