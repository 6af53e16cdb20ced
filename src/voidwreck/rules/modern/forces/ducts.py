"""Ventilation ducts that the alien player adds, and the command points that they cost him."""

from collections.abc import Iterable, Iterator
from dataclasses import replace as changed
from math import ceil

from msgspec.structs import replace

from voidwreck.engine.events import Notice
from voidwreck.engine.squares import (
    AHEAD,
    EAST,
    SOUTH,
    Square,
    level_of,
    parse_square,
    position,
    square_name,
)
from voidwreck.rules.hulk.builder import DuctOffer
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.hulk.terrain import Duct

ADDING = "modern.duct.add-to-mission"
FEWEST_TILES, MOST_TILES = 3, 12


def bonus_for(tiles: int) -> int:
    return 2 * ceil(tiles / 3)


def told(tiles: int) -> Notice:
    args = {"tiles": tiles, "most": MOST_TILES, "count": bonus_for(min(tiles, MOST_TILES))}
    return Notice("force-duct-bonus", args, "modern.duct.bonus")


def tiles_added(mission: Scenario, played: Scenario) -> int:
    return sum(len(duct.tiles) for duct in played.terrain.ducts[len(mission.terrain.ducts) :])


class _Hull:
    """Where a duct may open, and what it cannot run through."""

    def __init__(self, scenario: Scenario) -> None:
        terrain = scenario.terrain
        self.floor = {square for section in scenario.sections for square in section}
        self.access = self.floor.difference(
            scenario.closed_doors,
            scenario.open_doors,
            terrain.scenery,
            (shaft.top for shaft in terrain.shafts if shaft.kind == "pit"),
            *(stop.cabin for lift in terrain.lifts for stop in lift.stops),
        )
        self.filled = self.floor.union(
            (entry.area for entry in scenario.entries + scenario.airlocks),
            (console.square for console in terrain.consoles),
            *(dock.squares for dock in terrain.docks),
            *(duct.tiles for duct in terrain.ducts),
        )

    def span(self, first: Square, last: Square) -> Duct | str:
        """The duct between two squares, the first in reading order, or why there can be none."""
        (x, y), (to_x, to_y) = position(first), position(last)
        if level_of(first) != level_of(last) or (x != to_x and y != to_y):
            return "bent"
        if not {first, last} <= self.access:
            return "access"
        duct = Duct(tuple(range(first, last + 1, AHEAD[EAST if y == to_y else SOUTH])))
        if not self.filled.isdisjoint(duct.tiles):
            return "blocked"
        return duct if len(duct.tiles) >= FEWEST_TILES else "short"


def added(scenario: Scenario, wanted: Iterable[tuple[str, str]]) -> tuple[Scenario, list[Notice]]:
    """The scenario with those of the ducts that can be laid, and why the others cannot."""
    hull, laid, problems = _Hull(scenario), list[Duct](), []
    for start, end in wanted:
        try:
            duct = hull.span(*sorted(map(parse_square, (start, end))))
        except ValueError:
            duct = "access"
        if isinstance(duct, Duct):
            laid.append(duct)
            hull.filled.update(duct.tiles)
        else:
            args = {"start": start, "end": end, "cause": duct}
            problems.append(Notice("force-duct", args, ADDING))
    tiles = sum(len(duct.tiles) for duct in laid)
    if tiles > MOST_TILES:
        problems.append(Notice("force-duct-tiles", {"count": tiles, "most": MOST_TILES}, ADDING))
    terrain = replace(scenario.terrain, ducts=(*scenario.terrain.ducts, *laid))
    bonus = scenario.bonus_cp + bonus_for(tiles)
    return changed(scenario, terrain=terrain, bonus_cp=bonus), problems


def offers(scenario: Scenario, tiles_used: int) -> list[DuctOffer]:
    return [
        DuctOffer((square_name(duct.squares[0]), square_name(duct.squares[-1])), len(duct.tiles))
        for duct in _gaps(_Hull(scenario), MOST_TILES - tiles_used)
    ]


def _gaps(hull: _Hull, most: int) -> Iterator[Duct]:
    for first in sorted(hull.access):
        for step in (AHEAD[EAST], AHEAD[SOUTH]):
            line = range(first + step, first + step * (most + 2), step)
            last = next((square for square in line if square in hull.filled), None)
            if last is not None and isinstance(duct := hull.span(first, last), Duct):
                yield duct
