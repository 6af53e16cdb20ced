"""A scenario's map, with everything about it that never changes during a game."""

from functools import lru_cache

from voidwreck.engine.events import Json
from voidwreck.engine.grid import Grid, Mask
from voidwreck.engine.sight import Sight
from voidwreck.engine.squares import AHEAD, FACING_NAMES, NORTH, Square, position, square_name
from voidwreck.rules.hulk.scenario import Burn, Entry, Escape, Hold, Kill, Rescue, Scenario

CLOSE_TO_ENTRY = 6


class Board:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.grid = grid = Grid(square for section in scenario.sections for square in section)
        self.bit = grid.bit
        self.cone = Sight(grid).cone
        self.section: dict[Square, Mask] = {}
        for squares in scenario.sections:
            self.section |= dict.fromkeys(squares, grid.mask(squares))
        self.zones = {name: grid.mask(zone.squares) for name, zone in scenario.zones.items()}
        self.doors = grid.mask(scenario.closed_doors + scenario.open_doors)
        self.entries = {entry.id: entry for entry in scenario.entries}
        self.close_to = {entry.id: self._close_to(entry) for entry in scenario.entries}
        """The squares from which a Marine hinders each entry area."""

        self.targets: tuple[str, ...] = ()
        self.exits: Mask = 0
        self.duct: Mask = 0
        """The squares whose north wall carries the duct."""
        self.counts_kills = False
        self._roles: dict[str, list[str]] = {name: [] for name in self.zones}
        self._read_objectives()
        for squad in scenario.squads:
            self._mark(squad.zones, "deploy")
        self.no_flames: Mask = 0
        for square in grid.unpack(self._mark(scenario.no_flames, "no-flames")):
            self.no_flames |= self.section[square]

    def plain(self) -> Json:
        scenario, names = self.scenario, self.grid.names
        return {
            "sections": [list(map(square_name, section)) for section in scenario.sections],
            "doors": names(self.doors),
            "entries": [
                {
                    "id": entry.id,
                    "area": square_name(entry.area),
                    "square": square_name(entry.square),
                    "facing": FACING_NAMES[entry.facing],
                }
                for entry in scenario.entries
            ],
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

    def _read_objectives(self) -> None:
        for objective in self.scenario.objectives:
            match objective:
                case Burn(zones):
                    self._mark(zones, "target")
                    self.targets += zones
                case Rescue(exits=exits) | Escape(exits=exits):
                    self.exits |= self._mark(exits, "exit")
                case Hold(duct=str(zone)):
                    room = self.grid.unpack(self._mark((zone,), "protect"))
                    self.duct |= self._north_wall(room)
                case Kill():
                    self.counts_kills = True

    def _mark(self, zones: tuple[str, ...], role: str) -> Mask:
        mask = 0
        for zone in zones:
            mask |= self.zones[zone]
            if role not in self._roles[zone]:
                self._roles[zone].append(role)
        return mask

    def _north_wall(self, room: list[Square]) -> Mask:
        walled = [square for square in room if square + AHEAD[NORTH] not in self.bit]
        row = min((position(square)[1] for square in walled), default=0)
        return self.grid.mask(square for square in walled if position(square)[1] == row)

    def _close_to(self, entry: Entry) -> Mask:
        reached = frontier = self.bit[entry.square]
        for _ in range(CLOSE_TO_ENTRY):
            before = reached
            for square in self.grid.unpack(frontier):
                reached |= self.grid.around[square]
            frontier = reached & ~before
        return reached


board_of = lru_cache(maxsize=16)(Board)
