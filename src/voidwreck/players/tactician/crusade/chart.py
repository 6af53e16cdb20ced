"""Walking distances over the revealed board. A closed door counts as floor."""

from collections.abc import Iterable
from functools import lru_cache, partial

from voidwreck.engine.rays import RAYS
from voidwreck.engine.squares import AROUND, FLANKS, Square
from voidwreck.rules.crusade.ground import Ground

FAR = 999


class Distances(dict[Square, int]):
    def __missing__(self, square: Square) -> int:
        return FAR


class Vista(dict[Square, bool]):
    """Whether the walls leave a square a line to any of the origins."""

    def __init__(self, walkable: frozenset[Square], origins: tuple[Square, ...]) -> None:
        self._walkable, self._origins = walkable, origins

    def __missing__(self, square: Square) -> bool:
        for origin in self._origins:
            for place in RAYS[origin - square].through:
                if square + place not in self._walkable:
                    break
            else:
                self[square] = True
                return True
        self[square] = False
        return False


class Chart:
    def __init__(self, walkable: frozenset[Square]) -> None:
        self._walkable = walkable
        self.links = {square: self._beside(square) for square in walkable}
        self._flooded = lru_cache(maxsize=128)(self._flood)
        self.vista = lru_cache(maxsize=128)(partial(Vista, walkable))

    def _beside(self, square: Square) -> tuple[Square, ...]:
        """Straight steps come first, so that a route bends only where it must."""
        walkable = self._walkable
        return tuple(
            square + way
            for way in sorted(AROUND, key=FLANKS.__contains__)
            if square + way in walkable
            if way not in FLANKS or any(square + flank in walkable for flank in FLANKS[way])
        )

    def distances(self, sources: Iterable[Square], limit: int = FAR) -> Distances:
        """A source need not be floor. The result is shared, so it must not be changed."""
        return self._flooded(tuple(sorted(sources)), limit)

    def _flood(self, sources: tuple[Square, ...], limit: int) -> Distances:
        found, links = Distances(dict.fromkeys(sources, 0)), self.links
        queue = list(found)
        for square in queue:
            further = found[square] + 1
            if further > limit:
                break
            for other in links.get(square) or self._beside(square):
                if other not in found:
                    found[other] = further
                    queue.append(other)
        return found

    def route(self, square: Square, distances: Distances, steps: int) -> list[Square]:
        """The first squares of a shortest way to the sources."""
        route: list[Square] = []
        left = distances[square]
        while 0 < left < FAR and len(route) < steps:
            left -= 1
            ahead = self.links.get(square, ()) if left else (square + way for way in AROUND)
            for square in ahead:
                if distances.get(square) == left:
                    break
            route.append(square)
        return route


@lru_cache(maxsize=16)
def _chart(floor: frozenset[Square], marker: tuple[Square, ...]) -> Chart:
    return Chart(floor.difference(marker))


def chart_of(ground: Ground) -> Chart:
    return _chart(ground.floor, ground.marker.squares if ground.marker else ())
