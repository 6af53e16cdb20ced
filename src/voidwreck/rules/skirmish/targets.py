"""What a gun may be aimed at, and which squares a flame or a blast may cover."""

from collections.abc import Iterator
from functools import lru_cache

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square, span
from voidwreck.rules.skirmish.board import SIGHT_RANGE, Board
from voidwreck.rules.skirmish.loadout import Gun
from voidwreck.rules.skirmish.state import Piece, State

FLAME_SQUARES = 6
BLAST_SQUARES = 3
"""Besides the target's."""


def engaged(state: State, squares: Mask) -> Mask:
    """Those of these models that are engaged."""
    found = 0
    for square in state.board.unpack(squares):
        if state.opponents(state.pieces[state.at[square]]):
            found |= state.board.bit[square]
    return found


def in_sight(state: State, piece: Piece) -> Mask:
    """The unengaged models that it may attack, and the doors and partitions, that it sees."""
    seen = state.seen_by(piece)
    models = seen & state.held[piece.quarry]
    return seen & state.solid | (models and models ^ engaged(state, models))


def in_reach(state: State, piece: Piece, gun: Gun, targets: Mask) -> Mask:
    """Those of the targets in sight that this gun can be aimed at."""
    board = state.board
    if gun.sniper:
        targets &= ~state.solid
    reach = gun.fire.range or FLAME_SQUARES
    if reach < SIGHT_RANGE:
        targets &= board.panorama(piece.square).within(reach)
    if gun.flame and targets:
        return targets & _flame_reach(board, *_flame_ground(state, piece))
    return targets


def spared(state: State, piece: Piece, squares: Mask) -> Mask:
    """Those of the squares that its flame or blast may not cover."""
    models = squares & state.models
    allowed = models & (state.held[piece.seat] | state.held[piece.quarry])
    return models ^ allowed | engaged(state, allowed) | squares & state.board.bit[piece.square]


def victims(state: State, area: Mask) -> Mask:
    return area & (state.models | state.solid)


def flame_area(state: State, piece: Piece, chosen: tuple[Square, ...]) -> Mask:
    """The flame that covers these squares with the least harm to its own side; 0 if none does."""
    own, prey = state.held[piece.seat], state.held[piece.quarry]

    def demerit(area: Mask) -> tuple[int, ...]:
        hit = (area & own).bit_count(), -(area & prey).bit_count(), (area & state.solid).bit_count()
        return *hit, area.bit_count(), area

    return min(_flames(state.board, *_flame_ground(state, piece), chosen), key=demerit, default=0)


def flame_additions(state: State, piece: Piece, chosen: tuple[Square, ...]) -> list[Square]:
    """What else the flame could be made to cover."""
    ground = _flame_ground(state, piece)
    others = victims(state, ground[1]) & ~flame_area(state, piece, chosen)
    squares = state.board.grid.unpack(others)
    return [each for each in squares if _flames(state.board, *ground, (*chosen, each))]


def blast_additions(state: State, piece: Piece, chosen: tuple[Square, ...]) -> list[Square]:
    if len(chosen) > BLAST_SQUARES:
        return []
    near = victims(state, state.adjacent(chosen[0])) & ~state.board.grid.mask(chosen)
    return state.board.grid.unpack(near & ~spared(state, piece, near))


def _flame_ground(state: State, piece: Piece) -> tuple[Mask, Mask, Mask]:
    """Where a flame may start, where it may go, and what is solid there."""
    near = state.board.panorama(piece.square).within(FLAME_SQUARES)
    allowed = state.seen_by(piece) & near
    allowed &= ~spared(state, piece, allowed)
    return allowed & state.adjacent(piece.square), allowed, state.solid


@lru_cache(maxsize=1024)
def _flame_reach(board: Board, muzzle: Mask, allowed: Mask, solid: Mask) -> Mask:
    reached = edge = muzzle
    for _ in range(FLAME_SQUARES - 1):
        edge = board.spread(edge, solid) & allowed & ~reached
        reached |= edge
    return reached


@lru_cache(maxsize=256)
def _flames(
    board: Board, muzzle: Mask, allowed: Mask, solid: Mask, chosen: tuple[Square, ...]
) -> frozenset[Mask]:
    """The flames that cover the squares, each joined on by a path with no square to spare."""
    *earlier, goal = chosen
    goal_bit = board.bit[goal]

    def paths(area: Mask, steps: Mask, passed: Mask) -> Iterator[Mask]:
        room = FLAME_SQUARES - area.bit_count()
        if steps & goal_bit and room:
            yield area | goal_bit
            return
        for square in board.grid.unpack(steps):
            if span(square, goal) < room:
                onward = board.adjacent(square, solid) & allowed & ~(passed | steps)
                yield from paths(area | board.bit[square], onward, passed | steps)

    if not earlier:
        return frozenset(paths(0, muzzle, 0))
    found: set[Mask] = set()
    for area in _flames(board, muzzle, allowed, solid, tuple(earlier)):
        if area & goal_bit:
            found.add(area)
        elif area.bit_count() < FLAME_SQUARES:
            found.update(paths(area, board.spread(area, solid) & allowed & ~area, area))
    return frozenset(found)
