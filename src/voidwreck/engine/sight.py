"""Lines of sight, traced once against the walls and then tested against what moves."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from voidwreck.engine.grid import Grid, Mask
from voidwreck.engine.rays import RAYS
from voidwreck.engine.squares import Facing, Square, level_of, offset, span

_REMEMBERED_LINES = 200_000
_REMEMBERED_ANSWERS = 128

Line = tuple[Mask, Mask, tuple[Mask, ...]]
"""The target, the squares that each block the line, and the pairs that block it together."""


class Cone:
    """What lies ahead of one square, as far as the walls allow."""

    __slots__ = (
        "_answers",
        "_grid",
        "_lines",
        "_origin",
        "_ranges",
        "_relevant",
        "squares",
        "wedge",
    )

    def __init__(
        self, grid: Grid, origin: Square, facing: Facing, wide: bool, openings: Iterable[Square]
    ) -> None:
        self._grid, self._origin = grid, origin
        self._lines: list[Line] = []
        self._answers: dict[Mask, Mask] = {}
        self._ranges: dict[int, Mask] = {}
        self._relevant: Mask = 0
        self.squares: Mask = 0
        self.wedge: Mask = 0
        """The part of the cone in the 90 degrees ahead."""
        for target in openings:
            self._lines.append((grid.bit[target], 0, ()))
            self.wedge = self.squares = self.squares | grid.bit[target]
        for target in grid.floor if origin in grid.floor else ():
            if target == origin or level_of(target) != level_of(origin):
                continue
            ahead, side = offset(origin, facing, target)
            if ahead >= (0 if wide else side) and (line := trace(grid, origin, target)):
                self._lines.append(line)
                self.squares |= line[0]
                self._relevant |= line[1]
                for pair in line[2]:
                    self._relevant |= pair
                if side <= ahead:
                    self.wedge |= line[0]

    def seen(self, obstacles: Mask) -> Mask:
        obstacles &= self._relevant
        seen = self._answers.get(obstacles)
        if seen is None:
            seen = 0
            for target, between, pairs in self._lines:
                if obstacles & between:
                    continue
                if not pairs or not any(obstacles & pair == pair for pair in pairs):
                    seen |= target
            if len(self._answers) >= _REMEMBERED_ANSWERS:
                self._answers.clear()
            self._answers[obstacles] = seen
        return seen

    def wedge_within(self, reach: int) -> Mask:
        mask = self._ranges.get(reach)
        if mask is None:
            squares = self._grid.unpack(self.wedge)
            mask = self._grid.mask(s for s in squares if span(self._origin, s) <= reach)
            self._ranges[reach] = mask
        return mask


class Sight:
    """The cones of one grid, worked out as they are first needed.

    A wide cone takes in 180 degrees and a narrow one 90. From a square with openings, each of
    them is seen whatever the facing.
    """

    def __init__(
        self, grid: Grid, wide: bool = True, openings: Mapping[Square, list[Square]] | None = None
    ) -> None:
        self._grid, self._wide, self._openings = grid, wide, openings or {}
        self.cone = lru_cache(_REMEMBERED_LINES // max(1, len(grid.squares)))(self._cone)

    def _cone(self, origin: Square, facing: Facing) -> Cone:
        return Cone(self._grid, origin, facing, self._wide, self._openings.get(origin, ()))


def trace(grid: Grid, origin: Square, target: Square) -> Line | None:
    """What could block the line from centre to centre. None if the walls alone do."""
    ray, floor = RAYS[target - origin], grid.floor
    between, pairs = 0, []
    for place in ray.through:
        if origin + place not in floor:
            return None
        between |= floor[origin + place]
    for one, other in ray.corners:
        first, second = floor.get(origin + one, 0), floor.get(origin + other, 0)
        if first and second:
            pairs.append(first | second)
        elif first or second:
            between |= first | second
        else:
            return None
    return grid.bit[target], between, tuple(pairs)
