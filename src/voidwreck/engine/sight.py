"""Lines of sight, traced once against the walls and then tested against what moves."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from voidwreck.engine.grid import Grid, Mask, bits
from voidwreck.engine.rays import RAYS, unwalled
from voidwreck.engine.squares import Facing, Square, span

_REMEMBERED_LINES = 200_000
_REMEMBERED_ANSWERS = 128

Line = tuple[Mask, Mask, tuple[Mask, ...]]
"""The target, the squares that each block the line, and the pairs that block it together."""


class Panorama:
    """The targets that the walls let a square see, and the shadows that could hide them."""

    __slots__ = (
        "_answers",
        "_corners",
        "_grid",
        "_origin",
        "_ranges",
        "_relevant",
        "_shadows",
        "squares",
    )

    def __init__(self, grid: Grid, origin: Square, targets: Iterable[Square]) -> None:
        self._grid, self._origin = grid, origin
        self._answers: dict[Mask, Mask] = {}
        self._ranges: dict[int, Mask] = {}
        self._shadows: dict[Mask, Mask] = {}
        """What an obstacle on each square would hide."""
        self._corners: dict[Mask, Mask] = {}
        """What obstacles on both squares of a pair would hide."""
        self._relevant: Mask = 0
        self.squares: Mask = 0
        for target in targets:
            if target == origin or not (line := trace(grid, origin, target)):
                continue
            bit, between, pairs = line
            self.squares |= bit
            self._relevant |= between
            for obstacle in bits(between):
                self._shadows[obstacle] = self._shadows.get(obstacle, 0) | bit
            for pair in pairs:
                self._relevant |= pair
                self._corners[pair] = self._corners.get(pair, 0) | bit

    def seen(self, obstacles: Mask) -> Mask:
        obstacles &= self._relevant
        seen = self._answers.get(obstacles)
        if seen is None:
            hidden, rest = 0, obstacles
            while rest:
                hidden |= self._shadows.get(lowest := rest & -rest, 0)
                rest ^= lowest
            for pair, shadow in self._corners.items():
                if obstacles & pair == pair:
                    hidden |= shadow
            if len(self._answers) >= _REMEMBERED_ANSWERS:
                self._answers.clear()
            seen = self._answers[obstacles] = self.squares & ~hidden
        return seen

    def within(self, reach: int) -> Mask:
        """Its squares at this range or less."""
        mask = self._ranges.get(reach)
        if mask is None:
            squares = self._grid.unpack(self.squares)
            mask = self._grid.mask(s for s in squares if span(self._origin, s) <= reach)
            self._ranges[reach] = mask
        return mask


class Cone(Panorama):
    """What lies ahead of one square, as far as the walls allow."""

    __slots__ = ("wedge",)

    def __init__(
        self, grid: Grid, origin: Square, facing: Facing, wide: bool, openings: Iterable[Square]
    ) -> None:
        ahead = unwalled(grid.floor, origin, facing, wide) if origin in grid.floor else []
        super().__init__(grid, origin, ahead)
        wedge = (square for square in ahead if RAYS[square - origin].narrow >> facing & 1)
        self.wedge: Mask = grid.mask((*wedge, *openings))
        """The part of the cone in the 90 degrees ahead."""
        self.squares |= self.wedge

    def wedge_within(self, reach: int) -> Mask:
        return self.wedge & self.within(reach)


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
