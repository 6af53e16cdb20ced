"""A scenario's map, with everything about it that never changes during a game."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, pairwise
from typing import Literal, TypeAlias

from voidwreck.engine.events import Json
from voidwreck.engine.grid import Distances, Grid, Mask
from voidwreck.engine.sight import Sight
from voidwreck.engine.squares import AHEAD, FACING_NAMES, NORTH, Square, position, square_name
from voidwreck.rules.hulk.objectives import Burn, Hold, Kill
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.hulk.terrain import BREAKABLE

CLOSE_TO_ENTRY = 6

Way: TypeAlias = Literal["step", "enter", "ladder", "down", "up", "into-duct", "duct"]


class Board:
    def __init__(self, scenario: Scenario, wide_sight: bool = True) -> None:
        self.scenario = scenario
        terrain = scenario.terrain
        floor = scenario.sections + tuple(dock.squares for dock in terrain.docks)
        ducts = tuple(duct.tiles for duct in terrain.ducts)
        self.grid = grid = Grid(chain(*floor), outlying=chain(*ducts))
        self.bit = grid.bit
        self.breakable = grid.mask(s for s, kind in terrain.scenery.items() if kind in BREAKABLE)
        self.duct_tiles = frozenset(chain(*ducts))
        self.floor = grid.mask(grid.floor)
        self.section: dict[Square, Mask] = {}
        for squares in floor + ducts:
            self.section |= dict.fromkeys(squares, grid.mask(squares))
        self.zones = {name: grid.mask(zone.squares) for name, zone in scenario.zones.items()}
        self.doors = grid.mask(scenario.closed_doors + scenario.open_doors)
        stops = (stop for lift in terrain.lifts for stop in lift.stops)
        self.cabins = grid.mask(square for stop in stops for square in stop.cabin)

        self.passages: dict[Square, dict[Square, Way]] = {}
        """The ways from a square to others that are not beside it on the floor."""
        self.pits = {shaft.top: shaft.bottom for shaft in terrain.shafts if shaft.kind == "pit"}
        self.openings: dict[Square, list[Square]] = {}
        """The far ends of the ladders and pits at a square."""
        shafts = self._join_levels()
        self.walking = Distances(grid, shafts)
        self.crawling = Distances(grid, shafts + self._lay_ducts())
        """Distances for those who use the ducts too."""
        self.cone = Sight(grid, wide_sight, self.openings).cone

        self.entries = {entry.id: entry for entry in scenario.entries}
        self.areas = {entry.area: entry for entry in scenario.entries + scenario.airlocks}
        self.close_to = {
            entry.id: self.walking.within(entry.square, CLOSE_TO_ENTRY)
            for entry in scenario.entries
        }
        """The squares from which a Marine hinders each entry area."""

        self.targets: tuple[str, ...] = ()
        self.exits: Mask = 0
        self.duct: Mask = 0
        """The squares whose north wall carries the duct that the aliens must pierce."""
        self.counts_kills = False
        self._roles: dict[str, list[str]] = {name: [] for name in self.zones}
        self._read_objectives()
        for squad in scenario.squads:
            self._mark(squad.zones, "deploy")
        self._mark(scenario.beacon_zones, "beacon")
        self.no_flames: Mask = 0
        for square in grid.unpack(self._mark(scenario.no_flames, "no-flames")):
            self.no_flames |= self.section[square]

    def squares_of(self, zones: Iterable[str]) -> Mask:
        squares = 0
        for zone in zones:
            squares |= self.zones[zone]
        return squares

    def plain(self) -> Json:
        scenario, names = self.scenario, self.grid.names
        return {
            "sections": [list(map(square_name, section)) for section in scenario.sections],
            "doors": names(self.doors),
            "entries": [entry.plain() for entry in scenario.entries],
            "zones": [
                {
                    "id": name,
                    "roles": list(self._roles[name]),
                    "squares": list(map(square_name, zone.squares)),
                    "name": zone.name and dict(zone.name),
                }
                for name, zone in scenario.zones.items()
            ],
            "ducts": [{"square": name, "facing": FACING_NAMES[NORTH]} for name in names(self.duct)],
        }

    def _join_levels(self) -> list[tuple[Square, Square]]:
        joined = []
        for shaft in self.scenario.terrain.shafts:
            if shaft.bottom is not None:
                ways: tuple[Way, Way] = ("down", "up") if shaft.kind == "pit" else ("ladder",) * 2
                joined.append(self._join(shaft.top, shaft.bottom, *ways))
                self.openings.setdefault(shaft.top, []).append(shaft.bottom)
                self.openings.setdefault(shaft.bottom, []).append(shaft.top)
        return joined

    def _lay_ducts(self) -> list[tuple[Square, Square]]:
        def way(origin: Square) -> Way:
            return "into-duct" if origin in self.grid.floor else "duct"

        pairs = (pair for duct in self.scenario.terrain.ducts for pair in pairwise(duct.squares))
        return [self._join(first, second, way(first), way(second)) for first, second in pairs]

    def _join(self, first: Square, second: Square, there: Way, back: Way) -> tuple[Square, Square]:
        self.passages.setdefault(first, {})[second] = there
        self.passages.setdefault(second, {})[first] = back
        return first, second

    def _read_objectives(self) -> None:
        for objective in self.scenario.objectives:
            for role, zones in objective.marks.items():
                squares = self._mark(zones, role)
                if role == "exit":
                    self.exits |= squares
            match objective:
                case Burn(zones):
                    self.targets += zones
                case Hold(duct=str(zone)):
                    self.duct |= self._north_wall(self.grid.unpack(self.zones[zone]))
                case Kill():
                    self.counts_kills = True

    def _mark(self, zones: tuple[str, ...], role: str) -> Mask:
        for zone in zones:
            if role not in self._roles[zone]:
                self._roles[zone].append(role)
        return self.squares_of(zones)

    def _north_wall(self, room: list[Square]) -> Mask:
        walled = [square for square in room if square + AHEAD[NORTH] not in self.bit]
        row = min((position(square)[1] for square in walled), default=0)
        return self.grid.mask(square for square in walled if position(square)[1] == row)


board_of = lru_cache(maxsize=32)(Board)
