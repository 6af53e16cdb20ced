"""Squares and facings, as small integers with a text form."""

import re
from functools import cache
from typing import TypeAlias

Square: TypeAlias = int
"""Level, row and column packed together, so that sorting gives reading order."""

Facing: TypeAlias = int

NOWHERE: Square = -1
NORTH, EAST, SOUTH, WEST = FACINGS = range(4)
FACING_NAMES = ("north", "east", "south", "west")
VECTORS = ((0, -1), (1, 0), (0, 1), (-1, 0))
ROW = 256
AHEAD = tuple(dx + dy * ROW for dx, dy in VECTORS)
"""What to add to a square to step towards each facing."""
AROUND = (-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1)
"""What to add to a square to reach each of the eight around it, in reading order."""
FLANKS = {down + across: (down, across) for down in (-ROW, ROW) for across in (-1, 1)}
"""For each diagonal, the two squares beside it."""

_LEVEL = ROW * ROW
_NAME = re.compile(r"([0-9]{1,3}),([0-9]{1,3})(?:,([0-9]))?")


def square_at(x: int, y: int, level: int = 0) -> Square:
    return (level * ROW + y) * ROW + x


def position(square: Square) -> tuple[int, int]:
    """The column and the row."""
    return square % ROW, square // ROW % ROW


def level_of(square: Square) -> int:
    return square // _LEVEL


@cache
def square_name(square: Square) -> str:
    x, y = position(square)
    level = level_of(square)
    return f"{x},{y},{level}" if level else f"{x},{y}"


def parse_square(name: str) -> Square:
    match = _NAME.fullmatch(name)
    if match is None or max(int(match[1]), int(match[2])) >= ROW:
        raise ValueError(f"{name!r} is not a square such as 3,4")
    return square_at(int(match[1]), int(match[2]), int(match[3] or 0))


def opposite(facing: Facing) -> Facing:
    return (facing + 2) % 4


def offset(origin: Square, facing: Facing, target: Square) -> tuple[int, int]:
    """How far the target lies ahead (negative for behind) and to either side."""
    (x, y), (to_x, to_y) = position(origin), position(target)
    dx, dy = to_x - x, to_y - y
    fx, fy = VECTORS[facing]
    return dx * fx + dy * fy, abs(dx * fy - dy * fx)


def in_wedge(origin: Square, facing: Facing, target: Square) -> bool:
    """Whether the target is in the 90 degrees ahead, diagonal edges included."""
    ahead, side = offset(origin, facing, target)
    return ahead >= 1 and side <= ahead


def span(origin: Square, target: Square) -> int:
    """The range between two squares, a diagonal counting as one, and so a change of level."""
    if origin // _LEVEL != target // _LEVEL:
        return 1
    columns, rows = abs(origin % ROW - target % ROW), abs(origin // ROW - target // ROW)
    return columns if columns > rows else rows


def facing_towards(origin: Square, target: Square) -> Facing:
    """The facing that puts the target furthest ahead."""
    return max(FACINGS, key=lambda facing: offset(origin, facing, target)[0])
