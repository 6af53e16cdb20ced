"""The squares within arm's length, for doors and objects."""

from functools import lru_cache

from voidwreck.engine.grid import Link, Mask
from voidwreck.engine.squares import Facing, Square, offset
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Piece, State

PUSHES = "pushes"
"""The stream of the draw for where a closing door pushes something."""


@lru_cache(maxsize=1 << 14)
def _forward(board: Board, origin: Square, facing: Facing) -> tuple[Link, ...]:
    links = board.grid.links[origin]
    return tuple(link for link in links if offset(origin, facing, link.square)[0] > 0)


def rolls_to(state: State, square: Square) -> list[Square]:
    """Where something loose on the floor could go from a square. Pieces are no hindrance."""
    barred, links = state.fixed | state.flames, state.board.grid.links[square]
    found = (ln.square for ln in links if not ln.bit & barred and not ln.squeezed(state.fixed))
    return [square for square in found if square not in state.board.pits]


def within_reach(state: State, piece: Piece, among: Mask) -> list[Square]:
    """Of these squares, those in front of a figure, or all around a blip.

    Pieces on the flanks are no hindrance, but nothing reaches round a closed door.
    """
    board = state.board
    if piece.entry is not None or not board.grid.around[piece.square] & among:
        return []
    if piece.unit.is_blip:
        links = board.grid.links[piece.square]
    else:
        links = _forward(board, piece.square, piece.facing)
    return [link.square for link in links if link.bit & among and not link.squeezed(state.fixed)]
