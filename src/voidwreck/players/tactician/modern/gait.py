"""The moves open to a unit from each pose, worked out once, in the form that searches want."""

from functools import lru_cache
from typing import Any, NamedTuple

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Facing, Square
from voidwreck.players.tactician.script import Deed
from voidwreck.players.tactician.terrain import FAR
from voidwreck.rules.hulk.actions import MoveAndFire, Turn
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.stride import strides
from voidwreck.rules.hulk.units import Unit
from voidwreck.rules.modern.actions import TurnAndFire


class Move(NamedTuple):
    """A step, or a turn on the spot, which has no bit."""

    bit: Mask
    flanks: Mask
    price: int
    square: Square
    facing: Facing
    deed: Deed
    firing: Deed
    """With a free shot added, if the unit can do that."""


def _fields(action: Any) -> tuple[int | str, ...]:
    return tuple(getattr(action, name) for name in action.__struct_fields__[:-1])


def deed_of(action: Any, price: int, posed: Piece) -> Deed:
    """For one of a rule's options."""
    return Deed(type(action), _fields(action), price, posed.square, posed.facing)


@lru_cache(maxsize=1 << 14)
def steps(
    board: Board, unit: Unit, here: Square, facing: Facing, rubble: Mask, any_facing: bool = True
) -> list[Move]:
    """Without `any_facing`, a step takes in a turn only if that makes it cheaper."""
    found, cheapest = [], dict[Square, int]()
    for stride in strides(board, unit, here, facing, rubble):
        link, action = stride.link, stride.move.ways[0]
        if not any_facing and cheapest.get(link.square, FAR) <= stride.price:
            continue
        cheapest[link.square] = stride.price
        end = stride.price, link.square, stride.facing
        deed = Deed(type(action), _fields(action), *end)
        firing = Deed(MoveAndFire, (link.square,), *end) if stride.firing else deed
        found.append(Move(link.bit, link.flanks, *end, deed, firing))
    return found


@lru_cache(maxsize=1 << 12)
def turns(here: Square, facing: Facing) -> list[Move]:
    """Right, left, and then about."""
    found = []
    for towards in ((facing + quarters) % 4 for quarters in (1, 3, 2)):
        deed, firing = (Deed(kind, (towards,), 1, here, towards) for kind in (Turn, TurnAndFire))
        found.append(Move(0, 0, 1, here, towards, deed, firing))
    return found
