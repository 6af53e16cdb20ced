"""Straight lines between square centres. They depend on no map, so all maps share them."""

from msgspec import Struct

from voidwreck.engine.squares import FACINGS, ROW, VECTORS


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


class _Rays(dict[int, Ray]):
    def __missing__(self, difference: int) -> Ray:
        ray = self[difference] = _follow(*apart(difference))
        return ray


RAYS = _Rays()
"""By the target minus the origin, for two squares of one level under 128 columns apart."""


def apart(difference: int) -> tuple[int, int]:
    """The columns and rows from one square to another, given the second minus the first."""
    rows, columns = divmod(difference + ROW // 2, ROW)
    return columns - ROW // 2, rows


def _follow(dx: int, dy: int) -> Ray:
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
