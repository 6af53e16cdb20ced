"""The fixed geometry of a map. What depends on doors and partitions takes them as `solid`."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from voidwreck.engine.events import Json
from voidwreck.engine.grid import Grid, Mask
from voidwreck.engine.patches import patches
from voidwreck.engine.rays import apart
from voidwreck.engine.sight import Panorama
from voidwreck.engine.squares import AROUND, ROW, Square, span
from voidwreck.rules.skirmish.scenario import ZONE_IDS, Scenario

SIGHT_RANGE = 24
_REMEMBERED = 4096


class Board:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.grid = grid = Grid((*scenario.floor, *scenario.doors, *scenario.partitions))
        self.bit = grid.bit
        self.doors = grid.mask(scenario.doors)
        self.partitions = grid.mask(scenario.partitions)
        self.rooms = [grid.mask(room) for room in scenario.rooms]
        self.zones = dict(zip(ZONE_IDS, map(grid.mask, scenario.zones), strict=True))
        self.objectives = grid.mask(scenario.objectives)
        self.ring = {
            square: sum(grid.bit.get(square + step, 0) for step in AROUND)
            for square in grid.squares
        }
        """The eight surrounding squares, adjacent or not."""
        self.panorama = lru_cache(_REMEMBERED)(self._panorama)
        self.unpack = lru_cache(_REMEMBERED)(self._unpack)
        self._adjacent: dict[Square, dict[Mask, Mask]] = {square: {} for square in grid.squares}
        self._ripples = lru_cache(_REMEMBERED)(self._first_ripple)

    def adjacent(self, square: Square, solid: Mask) -> Mask:
        """Those that share an edge with it, or a corner whose two flanks are open."""
        solid &= self.ring[square]
        found = self._adjacent[square].get(solid)
        if found is None:
            found = 0
            for link in self.grid.links[square]:
                if not link.flanks or (link.flanks.bit_count() == 2 and not link.flanks & solid):
                    found |= link.bit
            self._adjacent[square][solid] = found
        return found

    def spread(self, squares: Mask, solid: Mask) -> Mask:
        """The squares adjacent to any of these."""
        found = 0
        for square in self.grid.unpack(squares):
            found |= self.adjacent(square, solid)
        return found

    def ripples(self, origin: Square, solid: Mask) -> Iterator[Mask]:
        """The squares at each walking distance in turn, from 0."""
        known, distance = self._ripples(origin, solid), 0
        while ripple := known[distance]:
            yield ripple
            distance += 1
            if distance not in known:
                behind = ripple | known.get(distance - 2, 0)
                known[distance] = self.spread(ripple, solid) & ~(solid | behind)

    def distance(self, origin: Square, goals: Mask, solid: Mask) -> int | None:
        """The walking distance to the nearest goal."""
        return next((n for n, each in enumerate(self.ripples(origin, solid)) if each & goals), None)

    def in_cover(self, shooter: Square, target: Square, solid: Mask) -> bool:
        columns, rows = apart(shooter - target)
        if not columns or not rows:
            return False
        sides = target + (1 if columns > 0 else -1), target + (ROW if rows > 0 else -ROW)
        return any(side not in self.bit or self.bit[side] & solid for side in sides)

    @cached_property
    def _sections(self) -> list[list[str]]:
        """By name: the rooms, and then the halls."""
        rooms = self.scenario.rooms
        halls = patches(set(self.grid.squares).difference(*rooms))
        return [self.grid.names(self.grid.mask(section)) for section in (*rooms, *halls)]

    def plain(self) -> Json:
        names = self.grid.names
        return {
            "sections": list(map(list, self._sections)),
            "doors": names(self.doors),
            "entries": [],
            "zones": [
                {"id": name, "roles": ["deploy"], "squares": names(zone), "name": None}
                for name, zone in self.zones.items()
            ],
            "skirmish": {
                "rooms": list(map(list, self._sections[: len(self.rooms)])),
                "partitions": names(self.partitions),
                "objectives": names(self.objectives),
            },
        }

    def _panorama(self, origin: Square) -> Panorama:
        near = (square for square in self.grid.squares if span(origin, square) <= SIGHT_RANGE)
        return Panorama(self.grid, origin, near)

    def _unpack(self, mask: Mask) -> tuple[Square, ...]:
        return tuple(self.grid.unpack(mask))

    def _first_ripple(self, origin: Square, solid: Mask) -> dict[int, Mask]:
        return {0: self.bit[origin]}


@lru_cache(maxsize=16)
def board_of(scenario: Scenario) -> Board:
    return Board(scenario)
