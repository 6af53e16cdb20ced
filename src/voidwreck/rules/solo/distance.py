"""How the tables measure: in steps over floor and passages, whatever is in the way."""

from collections.abc import Iterable

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square
from voidwreck.rules.hulk.state import Piece, State

NO_PATH = 1 << 30


def tile_of(state: State, piece: Piece) -> Mask:
    return state.board.section[piece.foothold]


def distance(state: State, piece: Piece, marine: Piece) -> int:
    return _steps(state.board.crawling.steps(marine.square), piece)


def to_marines(state: State) -> dict[Square, int]:
    """From each square that is joined to a Marine's, the distance to the closest."""
    return state.board.crawling.steps(*(state.pieces[name].square for name in state.marines))


def squares_covered(state: State, alien: Piece) -> int:
    """The most that it could move with the points that it has left."""
    return state.ap_left(alien) * longest_move(alien)


def longest_move(alien: Piece) -> int:
    return 2 if "leap" in alien.unit.traits else 1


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


def _steps(steps: dict[Square, int], piece: Piece) -> int:
    return steps.get(piece.foothold, NO_PATH) + (piece.entry is not None)
