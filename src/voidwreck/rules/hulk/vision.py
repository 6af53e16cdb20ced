"""What the Marines see. Only they have a line of sight."""

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square
from voidwreck.rules.hulk.state import Piece, State


def seen_by(state: State, marine: Piece) -> Mask:
    return state.board.cone(marine.square, marine.facing).seen(state.obstacles)


def in_fire_arc(state: State, marine: Piece, reach: int | None = None) -> Mask:
    """What a Marine sees in his fire arc, within a range if one is given."""
    cone = state.board.cone(marine.square, marine.facing)
    wedge = cone.wedge if reach is None else cone.wedge_within(reach)
    return wedge & cone.seen(state.obstacles)


def seen(state: State, vacated: Mask = 0) -> Mask:
    """What any Marine sees, or would see if the pieces on some squares had left them."""
    obstacles = state.occupied & ~vacated | state.closed | state.flames
    cone, pieces = state.board.cone, state.pieces
    squares = 0
    for name in state.marines:
        marine = pieces[name]
        squares |= cone(marine.square, marine.facing).seen(obstacles)
    return squares


def witnesses(state: State, square: Square) -> list[Piece]:
    """The Marines who see a square, in roster order."""
    bit = state.board.bit.get(square)
    if bit is None:
        return []
    obstacles, cone = state.obstacles, state.board.cone
    marines = map(state.pieces.__getitem__, state.marines)
    return [m for m in marines if cone(m.square, m.facing).seen(obstacles) & bit]
