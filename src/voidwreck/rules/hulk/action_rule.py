"""The shape of a rule that lets a piece spend points on something."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import Square
from voidwreck.engine.table import Table
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import Unit

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Edition

S = TypeVar("S", bound=State)


class Option(Struct, frozen=True, gc=False):
    """Something legal, whether or not the piece can pay for it."""

    price: int
    ways: tuple[Action, ...]
    """The action, by the number of command points that go into its price."""


def payable(options: Iterable[Option], ap: int, cp: int) -> list[Action]:
    """Each option, in every way that these points can pay for it."""
    actions: list[Action] = []
    for each in options:
        short = each.price - ap
        if cp:
            actions += each.ways[short if short > 0 else 0 : cp + 1]
        elif short <= 0:
            actions.append(each.ways[0])
    return actions


class Menu(list[Option]):
    """Options that are kept and listed again and again, with what each purse buys of them."""

    __slots__ = ("by_purse",)

    def __init__(self, options: Iterable[Option] = ()) -> None:
        self.extend(options)
        self.by_purse: dict[tuple[int, int], tuple[Action, ...]] = {}


@lru_cache(maxsize=1 << 15)
def option(kind: Any, price: int, *fields: int | str) -> Option:
    return Option(price, tuple(kind(*fields, cp) for cp in range(price + 1)))


class ActionRule(Generic[S]):
    """`options` alone decides what is legal. The refusals only explain it."""

    action: ClassVar[type[Action]]
    cost: ClassVar[int] = 1
    is_action: ClassVar[bool] = True
    """If false, it activates nobody, costs no overwatch and draws no fire."""
    walks: ClassVar[bool] = False
    """It moves or turns the piece to the action's square and facing, and can be part of a walk."""
    improves: ClassVar[type[Action] | None] = None
    """The action that it repeats with something free added, and so replaces in an offer."""
    aboard_only: ClassVar[bool] = True
    """If false, a piece waiting off the map may do it too."""

    def suits(self, unit: Unit, board: Board) -> bool:
        """Whether such a unit can ever do this on this board."""
        return True

    def suits_square(self, square: Square, board: Board) -> bool:
        """False if it can never be done from this square, so that it need not be asked."""
        return True

    def options(self, state: S, piece: Piece) -> Sequence[Option]:
        raise NotImplementedError

    def lister(self) -> Callable[[S, Piece], Sequence[Option]] | None:
        """What lists its options for a decision; None if another rule's does, to save time."""
        return self.options

    def price(self, state: S, piece: Piece, action: Any) -> int:
        return self.cost

    def resolve(self, table: "Table[S, Edition[Any]]", piece: Piece, action: Any) -> None:
        """Carry out an action that has been paid for."""
        raise NotImplementedError

    def why_none(self, state: S, piece: Piece) -> Notice:
        """Why there is no option at all."""
        raise NotImplementedError

    def refusal(self, state: S, piece: Piece, action: Any) -> Notice:
        """Why this action is not among the options."""
        return self.why_none(state, piece)

    def tempting(self, state: S, piece: Piece) -> Iterable[Action]:
        """What a player might click on, legal or not, and so deserves an explanation."""
        return ()

    def preview(
        self, table: "Table[S, Edition[Any]]", piece: Piece, action: Any, offer: Offer
    ) -> None:
        """Add to the offer what would come of the action, from public facts alone."""
