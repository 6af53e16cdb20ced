"""The single steps and turns that a unit can make from each pose, as ready-made deeds."""

from functools import lru_cache, partial
from typing import Any, TypeAlias

from msgspec import Struct

from voidwreck.engine.grid import Mask
from voidwreck.engine.memo import Memo
from voidwreck.engine.squares import AHEAD, FACINGS, Facing, Square, in_wedge
from voidwreck.players.tactician.hulk.script import Deed
from voidwreck.players.tactician.hulk.terrain import FAR
from voidwreck.rules.hulk.actions import Door, MoveAndFire, Turn
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.stride import strides
from voidwreck.rules.hulk.turning import turn_price
from voidwreck.rules.hulk.units import Unit
from voidwreck.rules.modern.actions import TurnAndFire


class Move(Struct, frozen=True, gc=False):
    """A step, or a turn on the spot."""

    bit: Mask
    """The square entered, or the floor faced after a turn."""
    flanks: Mask
    price: int
    square: Square
    facing: Facing
    deed: Deed
    firing: Deed
    """With a free shot added, if the unit can do that."""
    door: Deed | None = None
    """Working the door on the square instead, if it is in reach."""


Gait: TypeAlias = tuple[tuple[Move, ...], tuple[Move, ...]]
"""The steps and the turns from one pose."""


def _fields(action: Any) -> tuple[int | str, ...]:
    return tuple(getattr(action, name) for name in action.__struct_fields__[:-1])


def deed_of(action: Any, price: int, posed: Piece) -> Deed:
    """For one of a rule's options."""
    return Deed(type(action), _fields(action), price, posed.square, posed.facing)


@lru_cache(maxsize=1 << 14)
def steps(
    board: Board, unit: Unit, here: Square, facing: Facing, rubble: Mask, any_facing: bool = True
) -> tuple[Move, ...]:
    """Without `any_facing`, a step takes in a turn only if that makes it cheaper."""
    found, cheapest = [], dict[Square, int]()
    for stride in strides(board, unit, here, facing, rubble):
        link, action, door = stride.link, stride.move.ways[0], None
        if not any_facing and cheapest.get(link.square, FAR) <= stride.price:
            continue
        cheapest[link.square] = stride.price
        end = stride.price, link.square, stride.facing
        deed = Deed(type(action), _fields(action), *end)
        firing = Deed(MoveAndFire, (link.square,), *end) if stride.firing else deed
        is_door = link.bit & board.doors and here in board.bit
        if is_door and (unit.is_blip or in_wedge(here, facing, link.square)):
            door = Deed(Door, (link.square,), 1, here, facing)
        found.append(Move(link.bit, link.flanks, *end, deed, firing, door))
    return tuple(found)


def _turn(board: Board, here: Square, towards: Facing, price: int) -> Move:
    deed, firing = (Deed(kind, (towards,), price, here, towards) for kind in (Turn, TurnAndFire))
    return Move(board.bit.get(here + AHEAD[towards], 0), 0, price, here, towards, deed, firing)


@lru_cache(maxsize=1 << 12)
def turns(board: Board, here: Square, facing: Facing) -> tuple[Move, ...]:
    """Right, left, and then about, at a point each."""
    return tuple(_turn(board, here, (facing + quarters) % 4, 1) for quarters in (1, 3, 2))


@lru_cache(maxsize=32)
def gait_of(board: Board, unit: Unit) -> Memo[tuple[Square, Facing], Gait]:
    """On a board with no rubble, and with each turn at the unit's own price."""
    return Memo(partial(_gait, board, unit))


def _gait(board: Board, unit: Unit, pose: tuple[Square, Facing]) -> Gait:
    here, facing = pose
    can_turn = unit.quarter_turn is not None and here in board.bit
    return steps(board, unit, here, facing, 0), tuple(
        _turn(board, here, to, turn_price(unit, facing, to, after_free_turn=False))
        for to in FACINGS
        if can_turn and to != facing
    )
