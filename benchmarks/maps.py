"""Measure the bundled maps against the size and pressure that they aim for.

    python benchmarks/maps.py [--markdown]

The maps are original. The target figures were measured on the mission data of Sulk Web 0.6.1
(harryf/sulkweb, GPL-3.0), a transcription of Sulk 0.29 by Toby Woodwark, which follows Games
Workshop's 1989 game; they have not been compared with the printed maps. docs/classic-missions.md
defines each figure.
"""

import re
import sys

from voidwreck.missions import bundled_missions
from voidwreck.missions.hulk.survey import figures_of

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


def targets(mission_id):
    column = list(ENTRY_DISTANCES).index(mission_id) + 1
    rows = [[cell.strip() for cell in row.split("|")] for row in TABLE.strip().splitlines()]
    figures = {row[0]: tuple(map(int, re.findall(r"\d+", row[column]))) for row in rows}
    return {name: value for name, value in figures.items() if value} | ENTRY_DISTANCES[mission_id]


def deviation(measured, target):
    """The worst among a figure's numbers, as a signed share of its target."""
    pairs = zip(measured, target, strict=True)
    return max(((got - want) / want if want else got for got, want in pairs), key=abs)


def compare(mission):
    """Each figure's name, measure, target and deviation."""
    figures = figures_of(mission.scenario)
    for name, target in targets(mission.id).items():
        yield name, figures[name], target, deviation(figures[name], target)


def spaced(numbers):
    return " ".join(map(str, numbers))


def classic_missions():
    return [mission for mission in bundled_missions() if mission.rules == "classic"]


def markdown():
    """The table of docs/classic-missions.md."""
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
