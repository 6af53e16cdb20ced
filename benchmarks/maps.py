"""Measure the bundled maps against the size and pressure that they aim for.

    python benchmarks/maps.py [--markdown]

The maps are original. The target figures were measured on the mission data of Sulk Web 0.6.1
(harryf/sulkweb, GPL-3.0), a transcription of Sulk 0.29 by Toby Woodwark, which follows Games
Workshop's 1989 game; they have not been compared with the printed maps. docs/missions.md
defines each figure.
"""

import re
import sys
from collections import Counter
from itertools import combinations

from voidwreck.engine.grid import Grid
from voidwreck.engine.squares import AHEAD, ROW, position
from voidwreck.missions import bundled_missions
from voidwreck.rules.hulk.objectives import Burn, Escape, Hold, Rescue

TOLERANCE = 0.2

# A column for each mission, in the book's order. A range is the least and the greatest.
TABLE = """
Bounding box                 | 22 27 | 31 41 | 30 33 | 24 34 | 30 33 | 29 30
Squares                      | 98    | 204   | 151   | 182   | 158   | 189
Sections                     | 20    | 42    | 34    | 40    | 34    | 40
Rooms                        | 3     | 6     | 3     | 4     | 4     | 5
Doors                        | 7     | 19    | 14    | 18    | 17    | 15
Doors at a room's mouth      | 6     | 11    | 8     | 10    | 10    | 11
Entry areas                  | 6     | 11    | 10    | 8     | 7     | 13
Groups of entries            | 3     | 2     | 5     | 6     | 5     | 9
Junctions, T and cross       | 5 2   | 8 6   | 8 4   | 8 6   | 6 4   | 8 6
Loops                        | 2     | 5     | 3     | 6     | 4     | 5
Loop length                  | 18-18 | 18-30 | 12-28 | 12-24 | 12-28 | 22-30
Longest straight corridor    | 18    | 20    | 14    | 34    | 21    | 14
Longest line, rooms included | 27    | 27    | 18    | 34    | 32    | 23
Longest line, doors shut     | 17    | 15    | 14    | 18    | 19    | 12
Lines of 6, doors shut       | 4     | 10    | 9     | 11    | 9     | 11
Squads                       | 1     | 1     | 2     | 2     | 2     | 2
Blips at start and per turn  | 2 1   | 0 2   | 0 3   | 0 2   | 3 2   | 2 2
Start to objective           | 22-22 |       | 32-34 | 20-21 | 24-26 |
The same, without diagonals  | 25-25 |       | 39-44 | 23-26 | 29-31 |
Between the squads           |       |       | 28    | 5     | 10    |
Between the target rooms     |       |       |       | 9     |       |
Between the entry groups     |       | 48 57 |       |       |       |
Route squares                | 24-24 |       | 38-38 | 22-25 | 28-30 |
Route squares with no detour | 15-15 |       | 23-23 | 2-2   | 11-11 |
Route doors                  | 4-4   |       | 5-5   | 4-5   | 2-3   |
Route junctions              | 2-2   |       | 6-6   | 4-5   | 4-4   |
Straights of 2, 3, 4, 5      | 0 6 1 2 | 3 6 4 4 | 3 6 2 4 | 4 6 4 4 | 4 5 4 4 | 4 5 4 4
Corners, Ts, crosses         | 1 5 2   | 5 8 6   | 4 8 4   | 4 8 6   | 3 6 4   | 4 8 6
Rooms of 1, 2, 3 doorways    | 1 1 1   | 1 3 2   | 0 1 2   | 0 2 2   | 0 2 2   | 1 2 2
Other sections               | 0       | 0       | 0       | 0       | 0       | 0
"""
ENTRY_DISTANCES = {
    "classic/suicide-mission": {
        "Entries to the start": (12, 12, 22, 23, 23, 23),
        "Entries to the objective": (11, 14, 17, 17, 28, 28),
    },
    "classic/exterminate": {"Entries to the start": (13, 16, 16, 17, 17, 17, 18, 18, 18, 19, 19)},
    "classic/rescue": {
        "Entries to the first squad": (13, 13, 15, 15, 16, 22, 23, 32, 32, 33),
        "Entries to the second squad": (8, 8, 9, 21, 22, 27, 27, 30, 33, 33),
        "Entries to the objective": (12, 12, 13, 25, 26, 31, 31, 34, 37, 37),
    },
    "classic/cleanse-and-burn": {
        "Entries to the start": (8, 8, 8, 8, 19, 19, 29, 29),
        "Entries to the objective": (11, 11, 13, 13, 24, 24, 24, 24),
    },
    "classic/decoy": {
        "Entries to the start": (10, 11, 11, 19, 20, 27, 34),
        "Entries to the objective": (12, 20, 29, 30, 32, 33, 33),
    },
    "classic/defend": {
        "Entries to the objective": (18, 18, 19, 19, 19, 19, 20, 20, 20, 20, 28, 29, 29)
    },
}
AROUND = [down + across for down in (-ROW, 0, ROW) for across in (-1, 0, 1) if down or across]


def targets(mission_id):
    column = list(ENTRY_DISTANCES).index(mission_id) + 1
    rows = [[cell.strip() for cell in row.split("|")] for row in TABLE.strip().splitlines()]
    figures = {row[0]: tuple(map(int, re.findall(r"\d+", row[column]))) for row in rows}
    return {name: value for name, value in figures.items() if value} | ENTRY_DISTANCES[mission_id]


def deviation(measured, target):
    """The worst among a figure's numbers, as a signed share of its target."""
    pairs = zip(measured, target, strict=True)
    return max(((got - want) / want if want else got for got, want in pairs), key=abs)


def walk(floor, origins, steps=AHEAD):
    """Steps from the nearest origin, by default without diagonals."""
    distance = dict.fromkeys(origins, 0)
    queue = list(distance)
    for square in queue:
        for step in steps:
            if square + step in floor and square + step not in distance:
                distance[square + step] = distance[square] + 1
                queue.append(square + step)
    return distance


def lines(floor):
    """The length of every unbroken run of a row or a column."""
    starts = [(s, step) for step in (1, ROW) for s in floor if s - step not in floor]
    return [len(walk(floor, [s], [step])) if s + step in floor else 1 for s, step in starts]


def extremes(values):
    return (min(values), max(values)) if values else ()


class Survey:
    def __init__(self, scenario):
        self.scenario = scenario
        self.floor = floor = {square for section in scenario.sections for square in section}
        self.doors = {*scenario.closed_doors, *scenario.open_doors}
        self.centres = [s for s in floor if all(s + step in floor for step in AROUND)]
        self.rooms = {centre + step for centre in self.centres for step in (0, *AROUND)}
        self.ways = {s: sum(s + step in floor for step in AHEAD) for s in floor - self.rooms}
        self.entries = [entry.square for entry in scenario.entries]
        self.starts = [self.zone(*squad.zones) for squad in scenario.squads if squad.zones]
        match scenario.objectives[0]:
            case Burn(zones=zones):
                self.goals = [self.zone(zone) for zone in zones]
            case Rescue(exits=zones) | Escape(exits=zones):
                self.goals = [(square,) for square in self.zone(*zones)]
            case Hold(duct=zone):
                self.goals = [self.zone(zone)]
            case _:
                self.goals = []
        # In a rescue only the carrier's squad has the walk to make.
        carriers = [self.zone(*squad.zones) for squad in scenario.squads if squad.cat]
        self.trips = [(start, goal) for start in carriers or self.starts for goal in self.goals]

    def zone(self, *letters):
        return tuple(s for letter in letters for s in self.scenario.zones[letter].squares)

    def figures(self):
        return self.structure() | self.distances() | self.routes() | self.shut() | self.tiles()

    def structure(self):
        scenario, ways = self.scenario, Counter(self.ways.values())
        spans = [max(axis) - min(axis) + 1 for axis in zip(*map(position, self.floor), strict=True)]
        loops = self.loops()
        return {
            "Bounding box": tuple(sorted(spans)),
            "Squares": (len(self.floor),),
            "Rooms": (len(self.centres),),
            "Entry areas": (len(self.entries),),
            "Groups of entries": (len(self.entry_groups()),),
            "Junctions, T and cross": (ways[3], ways[4]),
            "Loops": (len(loops),),
            "Loop length": extremes(loops),
            "Longest straight corridor": (max(lines(self.floor - self.rooms)),),
            "Longest line, rooms included": (max(lines(self.floor)),),
            "Squads": (len(scenario.squads),),
            "Blips at start and per turn": (scenario.starting_blips, scenario.blips_per_turn),
        }

    def loops(self):
        """The length of the shortest circuit round each island of wall."""
        shore = {square + step for square in self.floor for step in AROUND} - self.floor
        islands = []
        while shore:
            islands.append(min(shore))
            shore -= walk(shore, islands[-1:]).keys()
        return [self.circuit(wall) for wall in islands[1:]]  # the first is the outer hull

    def circuit(self, wall):
        """A circuit goes round a wall if it crosses the column north of it just once."""
        cut = {square for square in self.floor if square < wall and square % ROW == wall % ROW}
        rest = self.floor - cut
        crossings = [square for square in cut if {square - 1, square + 1} <= rest]
        return 2 + min(walk(rest, [s - 1]).get(s + 1, len(rest)) for s in crossings)

    def entry_groups(self):
        groups = []
        for entry in self.entries:
            near = {entry}
            for _ in range(6):
                near |= {square + step for square in near for step in AHEAD} & self.floor
            joined = [group for group in groups if group & near]
            groups = [group for group in groups if group not in joined] + [{entry}.union(*joined)]
        return groups

    def distances(self):
        steps = Grid(self.floor).distances

        def between(these, those):
            return min(steps(*those)[square] for square in these)

        def entries_to(places):
            return tuple(sorted(min(between([e], to) for to in places) for e in self.entries))

        figures = {"Start to objective": extremes([between(*trip) for trip in self.trips])}
        for name, places in ("the start", self.starts), ("the objective", self.goals):
            if places:
                figures[f"Entries to {name}"] = entries_to(places)
        if len(self.starts) == 2:
            figures["Between the squads"] = (between(*self.starts),)
            figures["Entries to the first squad"] = entries_to(self.starts[:1])
            figures["Entries to the second squad"] = entries_to(self.starts[1:])
        if len(self.goals) == 2:
            figures["Between the target rooms"] = (between(*self.goals),)
        if not self.goals:
            figures["Between the entry groups"] = max(
                (between(these, those), min(map(walk(self.floor, those).get, these)))
                for these, those in combinations(self.entry_groups(), 2)
            )
        return figures

    def routes(self):
        trips = [(self.route(start, goal), start, goal) for start, goal in self.trips]
        inner = [route[1:-1] for route, _, _ in trips]
        return {
            "The same, without diagonals": extremes([len(route) + 1 for route in inner]),
            "Route squares": extremes([len(route) for route in inner]),
            "Route squares with no detour": extremes([self.chokes(*trip) for trip in trips]),
            "Route doors": extremes([len(self.doors.intersection(route)) for route in inner]),
            "Route junctions": extremes([self.junctions(route) for route in inner]),
        }

    def junctions(self, route):
        return sum(self.ways.get(square, 0) > 2 for square in route)

    def route(self, start, goal):
        """Of the shortest routes without diagonals, one with the fewest junctions."""
        distance = walk(self.floor, start)
        best = {square: (0, [square]) for square in start}
        for square, steps in distance.items():
            if steps:
                before = [square + s for s in AHEAD if distance.get(square + s) == steps - 1]
                count, route = min(best[other] for other in before)
                best[square] = count + self.junctions([square]), [*route, square]
            if square in goal:
                return best[square][1]
        raise ValueError("the goal is out of reach")

    def chokes(self, route, start, goal):
        """How many squares of a route no detour avoids."""
        index = {square: i for i, square in enumerate(route)} | dict.fromkeys(goal, len(route))
        aside, furthest, count = self.floor - index.keys(), 0, 0
        for i, square in enumerate(route[:-1]):
            count += 0 < i == furthest
            reached = walk(aside, [square] if i else start).keys()
            aside -= reached
            furthest = max(furthest, *(index.get(s + step, 0) for s in reached for step in AHEAD))
        return count

    def shut(self):
        runs = lines(self.floor - self.doors)
        mouths = [door for door in self.doors if any(door + s in self.rooms for s in AHEAD)]
        return {
            "Doors": (len(self.doors),),
            "Doors at a room's mouth": (len(mouths),),
            "Longest line, doors shut": (max(runs),),
            "Lines of 6, doors shut": (sum(run >= 6 for run in runs),),
        }

    def tiles(self):
        count = Counter(self.tile(set(section)) for section in self.scenario.sections)
        return {
            "Sections": (count.total(),),
            "Straights of 2, 3, 4, 5": tuple(count["straight", size] for size in (2, 3, 4, 5)),
            "Corners, Ts, crosses": tuple(count["junction", size] for size in (3, 4, 5)),
            "Rooms of 1, 2, 3 doorways": tuple(count["room", size] for size in (10, 11, 12)),
            "Other sections": (count[None],),
        }

    def tile(self, section):
        size = len(section)
        if size in lines(section):
            return ("straight", size) if 2 <= size <= 5 else None
        core = section & self.rooms
        kind = "room" if core else "junction"
        for middle in [core] if core else [{square} for square in section]:
            with_arms = {square + step for square in middle for step in (0, *AHEAD)} & self.floor
            if section == with_arms and size in ((10, 11, 12) if core else (3, 4, 5)):
                return kind, size
        return None


def compare(mission):
    """Each figure's name, measure, target and deviation."""
    figures = Survey(mission.scenario).figures()
    for name, target in targets(mission.id).items():
        yield name, figures[name], target, deviation(figures[name], target)


def spaced(numbers):
    return " ".join(map(str, numbers))


def classic_missions():
    return [mission for mission in bundled_missions() if mission.rules == "classic"]


def markdown():
    """The table of docs/missions.md."""
    missions, rows = classic_missions(), {}
    for column, mission in enumerate(missions):
        for name, measured, target, off in compare(mission):
            cell = f"{spaced(measured)} ({spaced(target)})" if off else spaced(measured)
            rows.setdefault(name, [""] * len(missions))[column] = cell
    table = [["Figure", *(mission.title["en"] for mission in missions)], ["---"] * 7]
    table += [[name, *cells] for name, cells in rows.items()]
    return "\n".join(f"| {' | '.join(row)} |" for row in table)


def main():
    if sys.argv[1:] == ["--markdown"]:
        print(markdown())
        return 0
    outside = 0
    for mission in classic_missions():
        print(f"\n{mission.id}")
        for name, measured, target, off in compare(mission):
            print(f"  {name:30}{off:+5.0%}  {spaced(measured)}  (target {spaced(target)})")
            outside += abs(off) > TOLERANCE
    print(f"\nFigures outside {TOLERANCE:.0%}: {outside}")
    return 1 if outside else 0


if __name__ == "__main__":
    sys.exit(main())
