"""The cheapest way for a piece to walk to each square, turning as it goes."""

from heapq import heappop, heappush
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.squares import AHEAD, Square
from voidwreck.rules.hulk.action_rule import Option
from voidwreck.rules.hulk.actions import Turn
from voidwreck.rules.hulk.movement import just_turned_free, open_strides, turns
from voidwreck.rules.hulk.state import Piece, State


class Leg(Struct, frozen=True):
    """One move or turn, and the piece after it."""

    option: Option
    piece: Piece


def without(state: State, piece: Piece) -> State:
    """A copy of the state in which to try the piece out on other squares."""
    vacated = state.copy()
    vacated.remove(piece)
    return vacated


def walks(state: State, piece: Piece, points: int) -> dict[Square, tuple[Leg, ...]]:
    """For each other square within the points: the fewest points, actions, then diagonals."""
    vacated, order = without(state, piece), count()
    best: dict[Square, tuple[Leg, ...]] = {}
    visited = set()
    queue: list[tuple[int, int, int, int, Piece, bool, tuple[Leg, ...]]]
    queue = [(0, 0, 0, next(order), piece, just_turned_free(state, piece), ())]
    while queue:
        spent, _, diagonals, _, here, turned_free, legs = heappop(queue)
        if (here.square, here.facing, turned_free) in visited:
            continue
        visited.add((here.square, here.facing, turned_free))
        best.setdefault(here.square, legs)
        for leg in _legs_from(vacated, here, turned_free):
            price = leg.option.price
            if spent + price <= points:
                rank = (spent + price, len(legs), diagonals + _is_diagonal(here, leg.piece))
                heappush(queue, (*rank, next(order), leg.piece, not price, (*legs, leg)))
    del best[piece.square]
    return best


def _is_diagonal(before: Piece, after: Piece) -> bool:
    return before.on_map and after.square - before.square not in (0, *AHEAD)


def _legs_from(state: State, piece: Piece, turned_free: bool) -> list[Leg]:
    legs = [
        Leg(stride.move, replace(piece, square=stride.link.square, entry=None))
        for stride in open_strides(state, piece)
    ]
    for turn in () if piece.entry else turns(piece.unit, piece.facing, turned_free):
        action = turn.ways[0]
        assert isinstance(action, Turn)
        legs.append(Leg(turn, replace(piece, facing=action.facing)))
    return legs
