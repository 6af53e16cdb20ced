"""The squares within arm's length, for doors and the C.A.T."""

from functools import lru_cache

from voidwreck.engine.grid import Link, Mask
from voidwreck.engine.squares import Facing, Square, offset
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Piece, State


@lru_cache(maxsize=1 << 14)
def _forward(board: Board, origin: Square, facing: Facing) -> tuple[Link, ...]:
    links = board.grid.links[origin]
    return tuple(link for link in links if offset(origin, facing, link.square)[0] > 0)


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
    return [link.square for link in links if link.bit & among and not link.squeezed(state.closed)]
