"""The floor of a map: which squares touch, how far apart they are, and sets of them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from voidwreck.engine.squares import AROUND, FLANKS, Square, square_name

Mask: TypeAlias = int
"""A set of one grid's floor squares, a bit each."""

_REMEMBERED_DISTANCES = 250_000


def bits(mask: Mask) -> Iterator[Mask]:
    """Each square of a mask, as a mask of its own."""
    while mask:
        yield (lowest := mask & -mask)
        mask ^= lowest


class Link(Struct, frozen=True, gc=False):
    """The way from a square to an adjacent one."""

    square: Square
    bit: Mask
    flanks: Mask
    """For a diagonal, the floor among the two other squares at that corner; otherwise empty."""

    def squeezed(self, solid: Mask) -> bool:
        """Whether this is a diagonal with a wall or something solid on both flanks."""
        return self.flanks != 0 and solid & self.flanks == self.flanks


class Grid:
    """Fixed geometry, shared by every game on the same map. Anything but floor is wall.

    An outlying square can hold a piece but touches nothing, and is wall to its neighbours.
    """

    def __init__(self, floor: Iterable[Square], outlying: Iterable[Square] = ()) -> None:
        floor = set(floor)
        self.squares = tuple(sorted(floor.union(outlying)))
        self.bit = {square: 1 << index for index, square in enumerate(self.squares)}
        self.floor = {square: bit for square, bit in self.bit.items() if square in floor}
        self.links = {
            square: self._links_from(square) if square in floor else () for square in self.squares
        }
        self.around = {
            square: sum(link.bit for link in links) for square, links in self.links.items()
        }
        self.distances = Distances(self).steps

    def mask(self, squares: Iterable[Square]) -> Mask:
        mask = 0
        for square in squares:
            mask |= self.bit[square]
        return mask

    def unpack(self, mask: Mask) -> list[Square]:
        """The squares of a mask, in reading order."""
        squares = []
        while mask:
            lowest = mask & -mask
            squares.append(self.squares[lowest.bit_length() - 1])
            mask ^= lowest
        return squares

    def names(self, mask: Mask) -> list[str]:
        return [square_name(square) for square in self.unpack(mask)]

    def flood(self, start: Square, within: Mask) -> Mask:
        """The squares joined side by side to the start, without leaving `within`."""
        reached, frontier = self.bit[start], [start]
        while frontier:
            for link in self.links[frontier.pop()]:
                if not link.flanks and link.bit & within & ~reached:
                    reached |= link.bit
                    frontier.append(link.square)
        return reached

    def _links_from(self, origin: Square) -> tuple[Link, ...]:
        links = []
        for way in AROUND:
            square = origin + way
            flanks = sum(self.floor.get(origin + side, 0) for side in FLANKS.get(way, ()))
            if square in self.floor and (flanks or way not in FLANKS):
                links.append(Link(square, self.bit[square], flanks))
        return tuple(links)


class Distances:
    """Steps between adjacent squares, and along any further one-step passages."""

    def __init__(self, grid: Grid, passages: Iterable[tuple[Square, Square]] = ()) -> None:
        self._grid = grid
        self._next = {s: [link.square for link in links] for s, links in grid.links.items()}
        for first, second in passages:
            self._next[first].append(second)
            self._next[second].append(first)
        self.steps = lru_cache(_REMEMBERED_DISTANCES // max(1, len(grid.squares)))(self._steps)
        self.within = lru_cache(1 << 12)(self._within)

    def _steps(self, *origins: Square) -> dict[Square, int]:
        """From the nearest origin to each square that it is joined to. Do not change it."""
        steps = dict.fromkeys(origins, 0)
        queue = list(steps)
        for square in queue:
            for neighbour in self._next[square]:
                if neighbour not in steps:
                    steps[neighbour] = steps[square] + 1
                    queue.append(neighbour)
        return steps

    def _within(self, origin: Square, steps: int) -> Mask:
        """The squares at this distance or less."""
        reached = frontier = {origin}
        for _ in range(steps):
            frontier = {step for square in frontier for step in self._next[square]} - reached
            reached = reached | frontier
        return self._grid.mask(reached)
