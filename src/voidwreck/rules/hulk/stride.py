"""The single moves that a unit's legs allow from a square, and their prices."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from voidwreck.engine.grid import Link, Mask
from voidwreck.engine.memo import Memo
from voidwreck.engine.squares import (
    Facing,
    Square,
    offset,
)
from voidwreck.rules.hulk.action_rule import Option, option
from voidwreck.rules.hulk.actions import Move, MoveAndFire, MoveAndTurn
from voidwreck.rules.hulk.board import Board, Way
from voidwreck.rules.hulk.units import ALIENS, Unit

ENTERING = 1
INTO_DUCT, ALONG_DUCT = 2, 1
RUBBLE = 1


class Stride(Struct, frozen=True, gc=False):
    """A move that a unit's legs allow, whatever stands in the way."""

    link: Link
    price: int
    move: Option
    facing: Facing
    """The one that it ends with."""
    way: Way
    firing: Option | None
    """The same move with a shot added, if the unit can do that."""


_first_with_legs: dict[tuple[object, ...], Unit] = {}


def _walks_like(unit: Unit) -> Unit:
    """The legs are all that `strides` reads of a unit."""
    legs = (
        (unit.forward, unit.backward, unit.sideways, unit.turns_with_step, unit.fires_on_the_move),
        (unit.ladder, unit.pit_down, unit.pit_up, unit.enters_ducts, unit.seat, unit.is_blip),
    )
    return _first_with_legs.setdefault(legs, unit)


walks_like = Memo(_walks_like).__getitem__
"""One unit stands for all that have the same strides, so that they share what is worked out."""


def step_price(unit: Unit, origin: Square, facing: Facing, target: Square) -> int | None:
    ahead = offset(origin, facing, target)[0]
    return unit.forward if ahead > 0 else unit.backward if ahead < 0 else unit.sideways


def facings_after(unit: Unit, facing: Facing) -> tuple[Facing, ...]:
    """Unchanged; then left and right, for a unit that may turn as it steps."""
    return (facing, (facing - 1) % 4, (facing + 1) % 4) if unit.turns_with_step else (facing,)


@lru_cache(maxsize=1 << 15)
def strides(
    board: Board, unit: Unit, origin: Square, facing: Facing, rubble: Mask = 0
) -> tuple[Stride, ...]:
    """From a square or an area off the map: steps in reading order, then passages."""
    found = []
    for link, way, after, price in _ways_from(board, unit, origin, facing):
        price += RUBBLE * bool(link.bit & rubble)
        if after == facing:
            move = option(Move, price, link.square)
        else:
            move = option(MoveAndTurn, price, link.square, after)
        fires = unit.fires_on_the_move and way != "ladder"
        firing = option(MoveAndFire, price, link.square) if fires else None
        found.append(Stride(link, price, move, after, way, firing))
    return tuple(found)


def _ways_from(
    board: Board, unit: Unit, origin: Square, facing: Facing
) -> Iterator[tuple[Link, Way, Facing, int]]:
    if origin not in board.bit:
        square = board.areas[origin].square
        for after in facings_after(unit, facing):
            yield Link(square, board.bit[square], 0), "enter", after, ENTERING
        return
    for link in board.grid.links[origin]:
        for after in facings_after(unit, facing):
            # The turn comes before the step or after it, whichever is cheaper.
            prices = [step_price(unit, origin, each, link.square) for each in (facing, after)]
            if price := min(filter(None, prices), default=None):
                yield link, "step", after, price
    for square, way in board.passages.get(origin, {}).items():
        if price := passage_price(unit, way):
            any_facing = unit.seat == ALIENS and not unit.is_blip and square in board.grid.floor
            for after in ((facing + n) % 4 for n in (0, 3, 1, 2)[: 4 if any_facing else 1]):
                yield Link(square, board.bit[square], 0), way, after, price


def passage_price(unit: Unit, way: Way) -> int | None:
    if way in ("into-duct", "duct"):
        return (INTO_DUCT if way == "into-duct" else ALONG_DUCT) if unit.enters_ducts else None
    return {"ladder": unit.ladder, "down": unit.pit_down, "up": unit.pit_up}[way]
