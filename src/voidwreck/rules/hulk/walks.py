"""The cheapest way for a piece to walk to each square, turning as it goes."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.search import Frontier
from voidwreck.engine.squares import AHEAD, Facing, Square, offset
from voidwreck.rules.hulk.action_rule import Option
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.turning import just_turned_free
from voidwreck.rules.hulk.units import MARINES

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

S = TypeVar("S", bound=State)


class Leg(Struct, frozen=True):
    """One move or turn, with the piece before and after it."""

    option: Option
    start: Piece
    piece: Piece


Walk: TypeAlias = tuple[Leg, ...]


def without(state: S, piece: Piece) -> S:
    """A copy of the state in which to try the piece out on other squares."""
    vacated = state.copy()
    vacated.remove(piece)
    return vacated


def walks(table: "Hulk", piece: Piece, points: int) -> dict[Square, list[Walk]]:
    """For each other square within the points, the walks of fewest points and actions.

    There is one for each facing that they can end with. The straightest comes first.
    """
    state, best = without(table.state, piece), dict[Square, list[Walk]]()
    state.active = piece.id
    frontier = Frontier[tuple[int, int, int], tuple[Square, Facing, bool], Walk]()
    frontier.add((0, 0, 0), (piece.square, piece.facing, just_turned_free(table.state, piece)), ())
    for (spent, _, swerves), (_, _, state.turned_free), legs in frontier:
        here = legs[-1].piece if legs else piece
        found = best.setdefault(here.square, [])
        if not found or (spent, len(legs)) == (price_of(found[0]), len(found[0])):
            found.append(legs)
        if legs and piece.unit.seat == MARINES and here.square in state.board.pits:
            continue
        for leg in _legs_from(table, state, here):
            price = leg.option.price
            if spent + price <= points:
                rank = (spent + price, len(legs), swerves + _swerve(leg))
                frontier.add(rank, (leg.piece.square, leg.piece.facing, not price), (*legs, leg))
    del best[piece.square]
    return best


def price_of(walk: Walk) -> int:
    return sum(leg.option.price for leg in walk)


def _swerve(leg: Leg) -> int:
    """One for a diagonal, and one for not ending up facing the way that it went."""
    before, after = leg.start.square, leg.piece.square
    if before == after:
        return 0
    return (after - before not in AHEAD) + (offset(before, leg.piece.facing, after)[0] <= 0)


def _legs_from(table: "Hulk", state: State, piece: Piece) -> Iterable[Leg]:
    for rule in table.rules.open_to(piece):
        for each in rule.options(state, piece) if rule.walks and not rule.improves else ():
            action = each.ways[0]
            after = replace(piece, facing=getattr(action, "facing", piece.facing))
            if (square := getattr(action, "square", None)) is not None:
                after = replace(after, square=square, entry=None, trudged=piece.trudged + 1)
            yield Leg(each, piece, after)
