"""What a decision costs on a map ten times the usual size, beside its cost on the usual one.

The big map is ten copies of a mission's deck, entry areas included, joined by corridors.
The crusade rules are left out: their boards are laid from a fixed set of tiles.
"""

import argparse
import re
import tomllib
from itertools import count, product
from time import process_time

import tomlkit

from voidwreck.engine.actions import Select
from voidwreck.lab.simulation import Match
from voidwreck.missions import load_mission

MISSIONS = ("classic/suicide-mission", "modern/cold-storage", "skirmish/reliquary")
COPIES, ABREAST = 10, 3
WALL = "#"


def squares_of(drawing):
    rows = drawing.strip("\n").splitlines()
    return {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}


def drawn(squares):
    columns, rows = (range(max(axis) + 1) for axis in zip(*squares, strict=True))
    return "".join("".join(squares.get((x, y), WALL) for x in columns) + "\n" for y in rows)


def shortest_corridor(plan, starts, ends, dx, dy):
    """A straight run through the wall from one copy to the next, which touches nothing else."""

    def is_solid(x, y):
        return all(plan.get((x + n * dy, y + n * dx), WALL) == WALL for n in (-1, 0, 1))

    runs = []
    for x, y in starts:
        run = []
        while (ahead := (x := x + dx, y := y + dy)) in plan and is_solid(*ahead):
            run.append(ahead)
        if ahead in ends and len(run) > 2:
            runs.append(run)
    return min(runs, key=len)


def enlarged(source):
    """A mission's text with the big map. Zones, airlocks and objectives stay in the first copy."""
    mission = tomllib.loads(source)
    level = mission["level"][0] if "level" in mission else mission
    own, lettered = squares_of(level["plan"]), squares_of(level.get("sections", ""))
    bare = squares_of(re.sub("[A-Z]", ".", level["plan"]).replace("*", "o").replace("^", WALL))
    width, height = (max(axis) + 1 for axis in zip(*own, strict=True))
    plan, sections, floors = {}, {}, []
    for number in range(COPIES):
        left, top = number % ABREAST * width, number // ABREAST * height
        copy = {(left + x, top + y): mark for (x, y), mark in (bare if number else own).items()}
        plan |= copy
        sections |= {(left + x, top + y): mark for (x, y), mark in lettered.items()}
        floors.append([square for square, mark in copy.items() if mark == "." or mark.isalpha()])
    for number in range(1, COPIES):
        before, way = (number - 1, (1, 0)) if number % ABREAST else (number - ABREAST, (0, 1))
        run = shortest_corridor(plan, floors[before], set(floors[number]), *way)
        plan |= dict.fromkeys(run, ".") | dict.fromkeys((run[0], run[-1]), "+")
        sections |= dict.fromkeys(run, "0")
    level["plan"] = drawn(plan)
    if lettered:
        level["sections"] = drawn(sections)
    return tomlkit.dumps(mission)


def decisions(name, source, player):
    """One at each step, in game after game. Selections are not counted."""
    seats = Match(name, source, {}, {}, "1").start(0).seats
    match = Match(name, source, dict.fromkeys(seats, player), {}, "1")
    for number in count(1):
        yield from (a for a in match.moves(match.start(number), number) if type(a) is not Select)


def microseconds(plays, seconds, slices=10):
    """For each, the mean cost of a decision, with the first use of every sight line in it."""
    spent, taken = [0.0] * len(plays), [0] * len(plays)
    for _, (index, play) in product(range(slices), enumerate(plays)):
        start = process_time()
        while process_time() - start < seconds / slices:
            next(play)
            taken[index] += 1
        spent[index] += process_time() - start
    return [1e6 * time / number for time, number in zip(spent, taken, strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("missions", nargs="*", default=MISSIONS)
    parser.add_argument("--players", nargs="+", default=["random", "tactician"])
    parser.add_argument("--seconds", type=float, default=4, help="for each map and player")
    args = parser.parse_args()

    print("| Mission | Squares | Player | Usual map, µs | Big map, µs | Ratio |")
    print("|---|---|---|---|---|---|")
    for name in args.missions:
        usual = load_mission(name).source
        sources = usual, enlarged(usual)
        boards = (Match(name, each, {}, {}, "1").start(0).view()["board"] for each in sources)
        sizes = " and ".join(f"{sum(map(len, board['sections'])):,}" for board in boards)
        for player in args.players:
            plays = [decisions(name, source, player) for source in sources]
            small, big = microseconds(plays, args.seconds)
            costs = f"{small:,.0f} | {big:,.0f} | {big / small:.1f}"
            print(f"| `{name}` | {sizes} | `{player}` | {costs} |", flush=True)


if __name__ == "__main__":
    main()
