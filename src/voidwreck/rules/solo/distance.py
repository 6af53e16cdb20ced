"""How the tables measure: in steps over the floor, whatever stands in the way."""

from collections.abc import Iterable
from functools import lru_cache

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Piece, State

NO_PATH = 1 << 30


def foothold(piece: Piece) -> Square:
    """Its square, or its area's entry square."""
    return piece.entry.square if piece.entry else piece.square


def tile_of(state: State, piece: Piece) -> Mask:
    return state.board.section[foothold(piece)]


def distance(state: State, piece: Piece, marine: Piece) -> int:
    return _steps(state.board.grid.distances(marine.square), piece)


def to_marines(state: State) -> dict[Square, int]:
    """From each square that is joined to a Marine's, the distance to the closest."""
    return state.board.grid.distances(*(state.pieces[name].square for name in state.marines))


def isolation(state: State, marine: Piece) -> int:
    """The distance to his closest comrade."""
    comrades = (state.pieces[name] for name in state.marines if name != marine.id)
    return min((distance(state, comrade, marine) for comrade in comrades), default=NO_PATH)


def nearest_first(state: State, aliens: Iterable[Piece]) -> list[Piece]:
    """Those on the map, then those in each area, figures first. Give them by arrival."""
    steps, areas = to_marines(state), list(state.board.entries)

    def rank(alien: Piece) -> tuple[bool, int, int, bool]:
        if alien.entry is None:
            return False, _steps(steps, alien), alien.square, False
        return True, _steps(steps, alien), areas.index(alien.entry.id), alien.unit.is_blip

    return sorted(aliens, key=rank)


def nearness(state: State, alien: Piece) -> int:
    return _steps(to_marines(state), alien)


@lru_cache(maxsize=1 << 12)
def within(board: Board, origin: Square, steps: int) -> Mask:
    """The squares at this distance or less."""
    if not steps:
        return board.bit[origin]
    reached = within(board, origin, steps - 1)
    for square in board.grid.unpack(reached):
        reached |= board.grid.around[square]
    return reached


def _steps(steps: dict[Square, int], piece: Piece) -> int:
    return steps.get(foothold(piece), NO_PATH) + (piece.entry is not None)
