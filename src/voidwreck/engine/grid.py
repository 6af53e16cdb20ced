"""The floor of a map: which squares touch, how far apart they are, and sets of them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from voidwreck.engine.squares import ROW, Square, square_name

Mask: TypeAlias = int
"""A set of one grid's floor squares, a bit each."""

_REMEMBERED_DISTANCES = 250_000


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
    """Fixed geometry, shared by every game on the same map. Anything but floor is wall."""

    def __init__(self, floor: Iterable[Square]) -> None:
        self.squares = tuple(sorted(floor))
        self.bit = {square: 1 << index for index, square in enumerate(self.squares)}
        self.links = {square: self._links_from(square) for square in self.squares}
        self.around = {
            square: sum(link.bit for link in links) for square, links in self.links.items()
        }
        remembered = _REMEMBERED_DISTANCES // max(1, len(self.squares))
        self.distances = lru_cache(remembered)(self._distances)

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

    def _distances(self, *origins: Square) -> dict[Square, int]:
        """Steps from the nearest origin to each square it is joined to. Do not change it."""
        steps = dict.fromkeys(origins, 0)
        queue = list(steps)
        for square in queue:
            for link in self.links[square]:
                if link.square not in steps:
                    steps[link.square] = steps[square] + 1
                    queue.append(link.square)
        return steps

    def _links_from(self, origin: Square) -> tuple[Link, ...]:
        links = []
        for down in (-ROW, 0, ROW):
            for across in (-1, 0, 1):
                square = origin + down + across
                if square == origin or square not in self.bit:
                    continue
                flanks = 0
                if down and across:
                    flanks = self.bit.get(origin + down, 0) | self.bit.get(origin + across, 0)
                    if not flanks:
                        continue
                links.append(Link(square, self.bit[square], flanks))
        return tuple(links)
