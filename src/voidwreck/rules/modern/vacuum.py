"""The vacuum that spreads from a damaged control room."""

from functools import lru_cache

from voidwreck.engine.grid import Mask
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import State


def extent(state: State) -> Mask:
    return (
        _extent(state.board, state.closed | state.absent)
        if state.board.scenario.terrain.vacuum
        else 0
    )


@lru_cache(maxsize=256)
def _extent(board: Board, airtight: Mask) -> Mask:
    queue = list(board.scenario.terrain.vacuum)
    reached = board.grid.mask(queue)
    for square in queue:
        beside = [link.square for link in board.grid.links[square] if not link.squeezed(airtight)]
        for other in beside + board.openings.get(square, []):
            if not board.bit[other] & (reached | airtight):
                reached |= board.bit[other]
                queue.append(other)
    return reached
