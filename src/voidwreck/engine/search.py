"""The queue of a cheapest-first search. What a step is, and what it costs, is up to its user."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

Place = TypeVar("Place", bound=Hashable)
Way = TypeVar("Way")
Rank = TypeVar("Rank")


class Frontier(Generic[Rank, Place, Way]):
    """Gives each place once, with its way of lowest rank. Of equals, the first added wins.

    Add the ways onward from each place as it is given.
    """

    __slots__ = ("_order", "_queue", "reached")

    def __init__(self) -> None:
        self.reached: set[Place] = set()
        self._queue: list[tuple[Rank, int, Place, Way]] = []
        self._order = count()

    def add(self, rank: Rank, place: Place, way: Way) -> None:
        if place not in self.reached:
            heappush(self._queue, (rank, next(self._order), place, way))

    def __iter__(self) -> Iterator[tuple[Rank, Place, Way]]:
        queue, reached = self._queue, self.reached
        while queue:
            rank, _, place, way = heappop(queue)
            if place not in reached:
                reached.add(place)
                yield rank, place, way
