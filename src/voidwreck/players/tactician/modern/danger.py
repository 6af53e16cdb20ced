"""What the aliens near one Marine could do to him next turn, wherever he ends his own."""

from typing import Literal, TypeAlias

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD
from voidwreck.players.tactician.modern import odds, routes
from voidwreck.players.tactician.terrain import FAR
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import ALIENS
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
    return sorted(found, key=lambda each: each[0])


class Danger:
    def __init__(self, state: ModernState, marine: Piece) -> None:
        self._state, self._marine, board = state, marine, state.board
        comrades = state.marine_squares & ~board.bit.get(marine.square, 0)
        solid = comrades | state.blocked | state.stuck | state.flames
        self._screens = comrades | state.blocked | state.flames
        self.foes = [
            (foe, routes.flood(board, [foe.square], solid, LOOKAHEAD, True))
            for _, foe in foes_near(state, marine, NOTICED)[:MOST_FOES]
        ]
        self._cover = 0
        for name in state.marines if self.foes else ():
            if name != marine.id and state.pieces[name].overwatch:
                self._cover |= vision.seen_by(state, state.pieces[name])

    def risks(self, posed: Piece, closed: Mask, stance: Stance) -> dict[str, tuple[float, Mask]]:
        """For each alien, the chance that it kills him and the way by which it would come."""
        board, found = self._state.board, dict[str, tuple[float, Mask]]()
        if not self.foes or posed.entry:
            return found
        here, weapon = posed.square, posed.unit.weapon
        bit, lane = board.bit[here], 0
        if stance == "overwatch":
            lane = board.cone(here, posed.facing).seen(self._screens | closed)
        sides = [here + step for step in AHEAD] + list(board.passages.get(here, ()))
        for foe, ways in self.foes:
            unit, worst = odds.figure_of(foe), (0.0, 0)
            for side in sides:
                if side not in ways or ways[side][1] & bit:
                    continue
                steps, path = ways[side]
                blows = unit.ap - steps - (path & closed).bit_count()
                risk = odds.falls(
                    posed, unit, side == posed.ahead, stance == "guard", min(blows, 2)
                )
                risk *= COVERED ** (path & self._cover).bit_count() * (1 if blows > 0 else LATER)
                if weapon and lane & path:
                    risk *= (1 - UNJAMMED * odds.hit(weapon, unit, 1)) ** (lane & path).bit_count()
                worst = max(worst, (risk, path))
            if worst[0]:
                found[foe.id] = 1 - (1 - worst[0]) ** odds.size_of(foe), worst[1]
        return found
