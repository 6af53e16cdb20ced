"""The lines of fire on the revealed board, and how far one must walk to have one."""

from functools import lru_cache

from voidwreck.engine.rays import RAYS, unwalled
from voidwreck.engine.squares import NORTH, SOUTH, Square
from voidwreck.players.tactician.crusade.chart import Chart, Distances, chart_of
from voidwreck.rules.crusade.ground import Ground

FURTHEST = 16
"""Nobody is followed for more steps than this."""


class Lanes:
    """Models are left out, since they will have moved."""

    def __init__(self, chart: Chart, clear: frozenset[Square]) -> None:
        self.chart, self._clear = chart, clear
        self._view = lru_cache(maxsize=None)(self._look)
        self._targets = lru_cache(maxsize=None)(self._in_range)
        self.approach = lru_cache(maxsize=256)(self._approach)

    def _look(self, origin: Square) -> frozenset[Square]:
        halves = (unwalled(self._clear, origin, facing, True) for facing in (NORTH, SOUTH))
        return frozenset(self.chart.links.get(origin, ())).union(*halves)

    def _in_range(self, origin: Square, reach: int, bursts: bool) -> frozenset[Square]:
        seen = frozenset(each for each in self._view(origin) if RAYS[each - origin].span <= reach)
        return seen.union(*(self.chart.links.get(each, ()) for each in seen)) if bursts else seen

    def _approach(self, start: Square, reach: int, bursts: bool, steps: int) -> Distances:
        """By target, the steps after which a weapon could hit it. A burst goes round corners."""
        found = Distances()
        for origin, walked in reversed(self.chart.distances((start,), steps).items()):
            found.update(dict.fromkeys(self._targets(origin, reach, bursts), walked))
        return found


_lanes = lru_cache(maxsize=4)(Lanes)


def lanes_of(ground: Ground) -> Lanes:
    return _lanes(chart_of(ground), ground.clear)
