"""What the aliens near one Marine could do to him next turn, wherever he ends his own."""

from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, Literal, TypeAlias

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, Facing, Square
from voidwreck.players.tactician.hulk.terrain import FAR
from voidwreck.players.tactician.modern import odds, routes
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import ALIENS, Unit
from voidwreck.rules.modern.state import ModernState

NOTICED = 12
MOST_FOES = 5
LOOKAHEAD = 9
LATER = 0.12
"""How much an attack counts that is two turns off, since there is time to answer it."""
UNJAMMED = 0.85
"""The share of its odds that overwatch keeps, jams allowed for."""
COVERED = 0.75
"""The chance of surviving a step under a comrade's overwatch."""

Stance: TypeAlias = Literal["none", "overwatch", "guard"]
Risks: TypeAlias = dict[str, tuple[float, Mask]]
"""For each alien, the chance that it kills him and the way by which it would come."""
_Approach: TypeAlias = tuple[Square, int, float, Mask]
"""A side of him, the blows left on reaching it, the chance of getting there, and the way."""
_Threat: TypeAlias = tuple[str, float, Any, float, list[_Approach]]
"""An alien, its size, its `_perils`, its chance of surviving a shot of his, and its approaches."""


def stance_of(marine: Piece) -> Stance:
    return "overwatch" if marine.overwatch else "guard" if marine.guard else "none"


def foes_near(state: ModernState, marine: Piece, reach: int) -> list[tuple[int, Piece]]:
    """Nearest first, each with its distance."""
    steps = state.board.crawling.steps(marine.foothold)
    found = [
        (distance + (piece.entry is not None), piece)
        for piece in state.pieces.values()
        if piece.unit.seat == ALIENS and (distance := steps.get(piece.foothold, FAR)) <= reach
    ]
    found.sort(key=itemgetter(0))
    return found


@lru_cache(maxsize=512)
def _ways(board: Board, origin: Square, solid: Mask) -> routes.Ways:
    return routes.flood(board, [origin], solid, LOOKAHEAD, True)


@cache
def _perils(marine: Unit, burdened: bool, alien: Unit) -> tuple[tuple[tuple[float, ...], ...], ...]:
    """The chance that he falls: on guard or not; frontally or not; to no, one or two blows."""
    posed = Piece("", marine, burdened=burdened)

    def falls(guard: bool, frontal: bool) -> tuple[float, ...]:
        once, twice = (odds.falls(posed, alien, frontal, guard, blows) for blows in (1, 2))
        return LATER * once, once, twice

    return tuple((falls(guard, False), falls(guard, True)) for guard in (False, True))


class Danger:
    def __init__(self, state: ModernState, marine: Piece) -> None:
        self._state, self._marine, board = state, marine, state.board
        comrades = state.marine_squares & ~board.bit.get(marine.square, 0)
        solid = comrades | state.blocked | state.stuck | state.flames
        self._screens = comrades | state.blocked | state.flames
        self.foes = []
        for _, foe in foes_near(state, marine, NOTICED)[:MOST_FOES]:
            # Leaving out what is too far off to matter lets the ways be remembered.
            near = board.crawling.within(foe.foothold, LOOKAHEAD + 1)
            self.foes.append((foe, _ways(board, foe.square, solid & near)))
        self._cover = 0
        for name in state.marines if self.foes else ():
            if name != marine.id and state.pieces[name].overwatch:
                self._cover |= vision.seen_by(state, state.pieces[name])
        self._known: dict[tuple[Square, Mask], list[_Threat]] = {}

    def risks(self, here: Square, facing: Facing, closed: Mask, stance: Stance) -> Risks:
        threats, found = self._known.get((here, closed)), Risks()
        if threats is None:
            threats = self._known[here, closed] = self._threats(here, closed)
        if not threats:
            return found
        ahead, lane, on_guard = here + AHEAD[facing], 0, stance == "guard"
        if stance == "overwatch":
            lane = self._state.board.cone(here, facing).seen(self._screens | closed)
        for name, size, perils, dodges, approaches in threats:
            worst, way, falls = 0.0, 0, perils[on_guard]
            for side, blows, arrives, path in approaches:
                risk = falls[side == ahead][blows] * arrives
                if lane & path:
                    risk *= dodges ** (lane & path).bit_count()
                if risk > worst:
                    worst, way = risk, path
            if worst:
                found[name] = 1 - (1 - worst) ** size, way
        return found

    def _threats(self, here: Square, closed: Mask) -> list[_Threat]:
        board, marine, found = self._state.board, self._marine, list[_Threat]()
        if not self.foes or here not in board.bit:
            return found
        bit, weapon = board.bit[here], marine.unit.weapon
        sides = [here + step for step in AHEAD] + list(board.passages.get(here, ()))
        for foe, ways in self.foes:
            unit, approaches = odds.figure_of(foe), []
            # Converting puts a figure one square nearer.
            points = unit.ap + (foe.unit.is_blip and foe.on_map)
            for side in sides:
                if side in ways and not ways[side][1] & bit:
                    steps, path = ways[side]
                    blows = points - steps - (path & closed).bit_count()
                    arrives = COVERED ** (path & self._cover).bit_count()
                    approaches.append((side, 2 if blows > 1 else int(blows > 0), arrives, path))
            if approaches:
                dodges = 1 - UNJAMMED * odds.hit(weapon, unit, 1) if weapon else 1.0
                perils = _perils(marine.unit, marine.burdened, unit)
                found.append((foe.id, odds.size_of(foe), perils, dodges, approaches))
        return found
