"""The size, structure and distances of a flat map, as docs/classic-missions.md defines them."""

from collections import Counter
from collections.abc import Collection, Container, Iterable, Sequence
from functools import cached_property
from itertools import combinations
from typing import TypeAlias

from voidwreck.engine.grid import Grid
from voidwreck.engine.squares import AHEAD, AROUND, ROW, Square, position
from voidwreck.missions.tiles import tile_of
from voidwreck.rules.hulk.objectives import Burn, Escape, Hold, Rescue
from voidwreck.rules.hulk.scenario import Scenario, Squad
from voidwreck.rules.modern import objectives as modern

Figures: TypeAlias = dict[str, tuple[int, ...]]
Place: TypeAlias = tuple[Square, ...]
"""It is reached at any one of its squares."""

GROUP_GAP = 6
LANE = 6
TILE_FIGURES = {
    "Straights of 2, 3, 4, 5": ("straight-2", "straight-3", "straight-4", "straight-5"),
    "Corners, Ts, crosses": ("corner", "tee", "cross"),
    "Rooms of 1, 2, 3 doorways": ("room-1", "room-2", "room-3"),
    "Other sections": ("",),
}


def walk(floor: Container[Square], origins: Iterable[Square]) -> dict[Square, int]:
    """Steps from the nearest origin, without diagonals."""
    distance = dict.fromkeys(origins, 0)
    queue = list(distance)
    for square in queue:
        for step in AHEAD:
            if square + step in floor and square + step not in distance:
                distance[square + step] = distance[square] + 1
                queue.append(square + step)
    return distance


def lines(floor: Collection[Square]) -> list[int]:
    """The length of every unbroken run of a row or a column."""
    lengths = []
    for step in 1, ROW:
        for first in (square for square in floor if square - step not in floor):
            length = 1
            while first + step * length in floor:
                length += 1
            lengths.append(length)
    return lengths


def bounding_box(squares: Collection[Square]) -> tuple[int, int]:
    """The shorter side first."""
    columns = [square % ROW for square in squares]
    width, height = max(columns) - min(columns), max(squares) // ROW - min(squares) // ROW
    return min(width, height) + 1, max(width, height) + 1


def _extremes(values: Sequence[int]) -> tuple[int, ...]:
    return (min(values), max(values)) if values else ()


class Survey:
    def __init__(
        self,
        sections: Sequence[Sequence[Square]],
        entries: Sequence[Square],
        starts: Sequence[Place],
        goals: Sequence[Place],
        walkers: Sequence[Place] = (),
    ) -> None:
        """`walkers` are the starts whose squads must reach the goals, if not all of them."""
        self.sections, self.entries, self.starts, self.goals = sections, entries, starts, goals
        self.trips = [(start, goal) for start in walkers or starts for goal in goals]
        self.floor = floor = {square for section in sections for square in section}
        self.centres = [s for s in floor if all(s + step in floor for step in AROUND)]
        self.rooms = {centre + step for centre in self.centres for step in (0, *AROUND)}
        self.ways = {s: sum(s + step in floor for step in AHEAD) for s in floor - self.rooms}

    def figures(self, doors: set[Square]) -> Figures:
        return self.structure() | self.distances() | self.routes() | self.shut(doors) | self.tiles()

    def structure(self) -> Figures:
        ways, loops = Counter(self.ways.values()), self._loops()
        return {
            "Bounding box": bounding_box(self.floor),
            "Squares": (len(self.floor),),
            "Rooms": (len(self.centres),),
            "Entry areas": (len(self.entries),),
            "Groups of entries": (len(self._entry_groups),),
            "Junctions, T and cross": (ways[3], ways[4]),
            "Loops": (len(loops),),
            "Loop length": _extremes(loops),
            "Longest straight corridor": (max(lines(self.floor - self.rooms)),),
            "Longest line, rooms included": (max(lines(self.floor)),),
        }

    def _loops(self) -> list[int]:
        """The length of the shortest circuit round each island of wall."""
        shore = {square + step for square in self.floor for step in AROUND} - self.floor
        islands = []
        while shore:
            islands.append(min(shore))
            shore -= walk(shore, islands[-1:]).keys()
        return [self._circuit(wall) for wall in islands[1:]]  # the first is the outer hull

    def _circuit(self, wall: Square) -> int:
        """A circuit goes round a wall if it crosses the column north of it just once."""
        cut = {square for square in self.floor if square < wall and square % ROW == wall % ROW}
        rest = self.floor - cut
        crossings = [square for square in cut if {square - 1, square + 1} <= rest]
        return 2 + min(walk(rest, [s - 1]).get(s + 1, len(rest)) for s in crossings)

    @cached_property
    def _entry_groups(self) -> list[set[Square]]:
        groups: list[set[Square]] = []
        for entry in self.entries:
            near = {entry}
            for _ in range(GROUP_GAP):
                near |= {square + step for square in near for step in AHEAD} & self.floor
            joined = [group for group in groups if group & near]
            groups = [group for group in groups if group not in joined] + [{entry}.union(*joined)]
        return groups

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.floor)

    def _between(self, these: Iterable[Square], those: Iterable[Square]) -> int:
        steps = self.grid.distances(*those)
        return min(steps[square] for square in these)

    def _entries_to(self, *places: Place) -> tuple[int, ...]:
        steps = self.grid.distances(*(square for place in places for square in place))
        return tuple(sorted(steps[entry] for entry in self.entries))

    def distances(self) -> Figures:
        starts, goals, between = self.starts, self.goals, self._between
        figures = {"Start to objective": _extremes([between(*trip) for trip in self.trips])}
        for name, places in ("the start", starts), ("the objective", goals):
            if places:
                figures[f"Entries to {name}"] = self._entries_to(*places)
        if len(starts) == 2:
            figures["Between the squads"] = (between(*starts),)
            figures["Entries to the first squad"] = self._entries_to(starts[0])
            figures["Entries to the second squad"] = self._entries_to(starts[1])
        if len(goals) == 2:
            figures["Between the target rooms"] = (between(*goals),)
        if not goals and len(self._entry_groups) > 1:
            figures["Between the entry groups"] = max(
                (between(these, those), min(map(walk(self.floor, those).__getitem__, these)))
                for these, those in combinations(self._entry_groups, 2)
            )
        return figures

    @cached_property
    def _routes(self) -> list[list[Square]]:
        return [self._route(*trip) for trip in self.trips]

    def routes(self) -> Figures:
        inner = [route[1:-1] for route in self._routes]
        chokes = [self._chokes(r, *trip) for r, trip in zip(self._routes, self.trips, strict=True)]
        return {
            "The same, without diagonals": _extremes([len(route) + 1 for route in inner]),
            "Route squares": _extremes([len(route) for route in inner]),
            "Route squares with no detour": _extremes(chokes),
            "Route junctions": _extremes([self._junctions(route) for route in inner]),
        }

    def _junctions(self, route: Iterable[Square]) -> int:
        return sum(self.ways.get(square, 0) > 2 for square in route)

    def _route(self, start: Place, goal: Place) -> list[Square]:
        """Of the shortest routes without diagonals, one with the fewest junctions."""
        distance = walk(self.floor, start)
        best = {square: (0, [square]) for square in start}
        nearest = min((distance[square] for square in goal if square in distance), default=None)
        if nearest is None:
            raise ValueError("the goal is out of reach")
        for square, steps in distance.items():
            if 0 < steps <= nearest:
                before = [square + s for s in AHEAD if distance.get(square + s) == steps - 1]
                count, route = min(best[other] for other in before)
                best[square] = count + self._junctions([square]), [*route, square]
        return min(best[square] for square in goal if square in best)[1]

    def _chokes(self, route: list[Square], start: Place, goal: Place) -> int:
        """How many squares of a route no detour avoids."""
        index = {square: i for i, square in enumerate(route)} | dict.fromkeys(goal, len(route))
        aside, furthest, count = self.floor - index.keys(), 0, 0
        for i, square in enumerate(route[:-1]):
            count += 0 < i == furthest
            reached = walk(aside, [square] if i else start).keys()
            aside -= reached
            furthest = max(furthest, *(index.get(s + step, 0) for s in reached for step in AHEAD))
        return count

    def is_mouth(self, square: Square) -> bool:
        return square in self.ways and any(square + step in self.rooms for step in AHEAD)

    def shut(self, doors: set[Square]) -> Figures:
        """The figures that depend on where the doors are."""
        runs = lines(self.floor - doors)
        return {
            "Doors": (len(doors),),
            "Doors at a room's mouth": (sum(map(self.is_mouth, doors)),),
            "Longest line, doors shut": (max(runs),),
            "Lines of 6, doors shut": (sum(run >= LANE for run in runs),),
            "Route doors": _extremes([len(doors.intersection(r[1:-1])) for r in self._routes]),
        }

    def tiles(self) -> Figures:
        tiles = (tile_of(map(position, section)) for section in self.sections)
        count = Counter(tile.pile if tile else "" for tile in tiles)
        figures = {name: tuple(count[p] for p in piles) for name, piles in TILE_FIGURES.items()}
        return {"Sections": (count.total(),), **figures}


def survey_of(scenario: Scenario) -> Survey:
    """The goals are those of its first objective."""
    starts = [(squad, _start(scenario, squad)) for squad in scenario.squads]
    return Survey(
        scenario.sections,
        [entry.square for entry in scenario.entries],
        list(dict.fromkeys(start for _, start in starts if start)),
        _goals(scenario),
        [start for squad, start in starts if squad.cat],
    )


def figures_of(scenario: Scenario) -> Figures:
    return survey_of(scenario).figures({*scenario.closed_doors, *scenario.open_doors}) | {
        "Squads": (len(scenario.squads),),
        "Blips at start and per turn": (scenario.starting_blips, scenario.blips_per_turn),
    }


def _zones(scenario: Scenario, *letters: str) -> Place:
    return tuple(square for letter in letters for square in scenario.zones[letter].squares)


def _start(scenario: Scenario, squad: Squad) -> Place:
    if squad.torpedo:
        return tuple(dock.squares[0] + AHEAD[dock.facing] for dock in scenario.terrain.docks)
    locks = (lock.square for lock in scenario.airlocks if lock.id == squad.airlock)
    return _zones(scenario, *squad.zones) or tuple(locks)


def _goals(scenario: Scenario) -> list[Place]:
    terrain = scenario.terrain
    match scenario.objectives[0]:
        case Burn(zones) | modern.Destroy(zones) | modern.Seek(zones) | modern.Protect(zones):
            return [_zones(scenario, zone) for zone in zones]
        case Rescue(exits=zones) | Escape(exits=zones):
            return [(square,) for square in _zones(scenario, *zones)]
        case Hold(duct=str(zone)):
            return [_zones(scenario, zone)]
        case modern.Retrieve(kind):
            things = [c.square for c in terrain.cargo if c.kind == kind and c.square is not None]
        case modern.Poison():
            things = [square for square, kind in terrain.scenery.items() if kind == "pump"]
        case modern.Operate():
            things = [console.square + AHEAD[console.facing] for console in terrain.consoles]
        case modern.Slay(quarry):
            things = [square for unit, square in scenario.swarm.placed if unit == quarry]
        case _:
            things = []
    rooms = Survey(scenario.sections, (), (), ()).rooms
    return list(dict.fromkeys(tuple(sorted(walk(rooms, [thing]))) for thing in things))
