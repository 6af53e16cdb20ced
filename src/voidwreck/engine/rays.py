"""Straight lines between square centres. They depend on no map, so all maps share them."""

from collections.abc import Container

from msgspec import Struct

from voidwreck.engine.memo import Memo
from voidwreck.engine.squares import AHEAD, FACINGS, ROW, VECTORS, Facing, Square


class Ray(Struct, frozen=True, gc=False):
    """The line to a square. Every place on it is given as what to add to its origin."""

    span: int
    """The range, a diagonal counting as one."""
    wide: int
    """A bit for each facing that has the target in the 180 degrees ahead."""
    narrow: int
    """A bit for each facing that has it in the 90 degrees ahead, diagonal edges included."""
    through: tuple[int, ...]
    """The squares whose inside it crosses, nearest first, without its two ends."""
    corners: tuple[tuple[int, int], ...]
    """The two squares that flank each corner that it passes exactly through."""


def apart(difference: int) -> tuple[int, int]:
    """The columns and rows from one square to another, given the second minus the first."""
    rows, columns = divmod(difference + ROW // 2, ROW)
    return columns - ROW // 2, rows


def _follow(difference: int) -> Ray:
    dx, dy = apart(difference)
    columns, rows = abs(dx), abs(dy)
    across, down = (1 if dx > 0 else -1), (ROW if dy > 0 else -ROW)
    place = column = row = 0
    through, corners = [], []
    while (column, row) != (columns, rows):
        side = (2 * column + 1) * rows - (2 * row + 1) * columns
        if side == 0:
            corners.append((place + across, place + down))
        if side <= 0:
            place, column = place + across, column + 1
        if side >= 0:
            place, row = place + down, row + 1
        through.append(place)
    wide = narrow = 0
    for facing, (fx, fy) in zip(FACINGS, VECTORS, strict=True):
        ahead, aside = dx * fx + dy * fy, abs(dx * fy - dy * fx)
        wide |= (ahead >= 0) << facing
        narrow |= (ahead >= max(aside, 1)) << facing
    return Ray(max(columns, rows), wide, narrow, tuple(through[:-1]), tuple(corners))


RAYS = Memo(_follow)
"""By the target minus the origin, for two squares of one level under 128 columns apart."""


def unwalled(
    floor: Container[Square], origin: Square, facing: Facing, wide: bool, reach: int = ROW
) -> list[Square]:
    """The floor in the 90 degrees ahead, or the 180, to which no wall cuts the line.

    They come in reading order. The work grows with what is in sight, not with the map.
    """
    ahead, aside = AHEAD[facing], AHEAD[(facing + 1) % 4]
    octants = [(ahead, aside), (ahead, -aside)]
    if wide:
        octants += (aside, ahead), (-aside, ahead)
    lit: set[Square] = set()
    for outward, across in octants:
        lit.update(_lit(floor, origin, outward, across, reach))
    return [square for square in sorted(lit) if not _is_pinched(floor, origin, square)]


def _lit(
    floor: Container[Square], origin: Square, outward: int, across: int, reach: int
) -> list[Square]:
    """Shadow casting in one octant. A beam is a range of slopes that no wall has yet cut."""
    lit, beams = [], [(1, 0.0, 1.0)]
    for depth, low, high in beams:
        if depth > reach:
            break
        row = origin + depth * outward
        first, last = int(low * (depth - 0.5)), min(depth, int(high * (depth + 0.5) + 0.5))
        onward = low
        for step in range(first, last + 1):
            if (square := row + step * across) not in floor:
                edge = (2 * step - 1) / (2 * depth + 1)
                if onward <= min(edge, high):
                    beams.append((depth + 1, onward, min(edge, high)))
                onward = max(onward, (2 * step + 1) / (2 * depth - 1))
            elif low <= step / depth <= high:
                lit.append(square)
        if onward <= high:
            beams.append((depth + 1, onward, high))
    return lit


def _is_pinched(floor: Container[Square], origin: Square, target: Square) -> bool:
    """Whether the line passes between two walls that meet at a corner."""
    for one, other in RAYS[target - origin].corners:
        if origin + one not in floor and origin + other not in floor:
            return True
    return False
