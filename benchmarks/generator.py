"""Generate many missions, and hold each to what docs/generator.md promises.

    python benchmarks/generator.py [--seeds 100] [--first 1] [RULES[/OBJECTIVE] ...]

It prints a row for each objective, and a line for each fault. The exit status is 1 if there is one.
"""

import argparse
import sys
import time
from statistics import median

from voidwreck.engine.patches import patches
from voidwreck.engine.squares import AHEAD, position
from voidwreck.lab.simulation import arrange
from voidwreck.missions import MissionError, named_mission
from voidwreck.missions.generator import OBJECTIVES, generate
from voidwreck.missions.generator.ranges import excess
from voidwreck.missions.hulk.survey import Survey, figures_of
from voidwreck.missions.tiles import missing_from_box, tile_of

TRIES = 5
BY_DEFAULT = "skirmish-outcome-ahead", "skirmish-outcome-last"
"""A skirmish won on progress, or by outliving the rival, does not show that its goal can be met."""


def map_faults(mission):
    scenario = mission.scenario
    sections = skirmish_sections(scenario) if mission.rules == "skirmish" else scenario.sections
    tiles = [tile_of(map(position, section)) for section in sections]
    if None in tiles:
        return ["a section is no tile"]
    if mission.rules == "skirmish":
        return ["tiles overlap"] if sum(map(len, sections)) != len(scenario.floor) else []
    faults = [f"{name}: {v}" for name, v in figures_of(scenario).items() if excess({name: v})]
    return faults + [f"the box lacks a {pile}" for pile in missing_from_box(tiles)]


def skirmish_sections(scenario):
    """A skirmish file does not say where its tiles meet, so this works it out from the floor."""
    floor, rooms = set(scenario.floor), Survey([scenario.floor], (), (), ()).rooms

    def with_stubs(squares):
        return {*squares, *(square + step for square in squares for step in AHEAD)} & floor

    sections = [with_stubs(room) for room in patches(rooms)]
    for square in sorted(floor - rooms):
        ways = [step for step in AHEAD if square + step in floor]
        if len(ways) > 2 or (len(ways) == 2 and sum(ways)):
            sections.append(with_stubs([square]))
    for run in map(sorted, patches(floor.difference(*sections))):
        while len(run) > 5:
            sections.append(run[:3])
            run = run[3:]
        sections.append(run)
    return sections


def games_to_win(mission, seed):
    """How many games the tactician needs to meet the objective against the idle player, or 0."""
    first, second = mission.seats
    match = arrange(mission, {first: "tactician", second: "idle"}, str(seed))
    for number in range(1, TRIES + 1):
        game = match.start(number)
        for _ in match.moves(game, number):
            pass
        if game.outcome.winner == first and game.outcome.reason.message not in BY_DEFAULT:
            return number
    return 0


def row(rules, objective, seeds):
    times, checked, sound, tries = [], 0, 0, []
    for seed in seeds:
        began = time.process_time()
        text = generate(rules, objective, seed)
        times.append(time.process_time() - began)
        try:
            mission = named_mission(text, "generated")
        except MissionError as error:
            print(f"{rules}/{objective} {seed}: {error}", file=sys.stderr)
            continue
        faults = [warning.describe("") for warning in mission.warnings]
        checked += not faults
        faults += (of_map := map_faults(mission))
        sound += not of_map
        tries.append(games_to_win(mission, seed))
        for fault in faults + ([] if tries[-1] else ["not won"]):
            print(f"{rules}/{objective} {seed}: {fault}", file=sys.stderr)
    won = sum(map(bool, tries))
    cells = rules, objective, checked, sound, tries.count(1), won, f"{median(times):.2f}"
    print("|", " | ".join(map(str, cells)), f"| {max(times):.1f} |", flush=True)
    return checked == sound == won == len(seeds)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("only", nargs="*", metavar="RULES[/OBJECTIVE]")
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--first", type=int, default=1)
    args = parser.parse_args()
    print(
        "| Rules | Objective | Pass `check` | Maps as promised | Won at once "
        f"| Won in {TRIES} games | Median s | Slowest s |\n" + "| --- " * 8 + "|"
    )
    passed = [
        row(rules, objective, range(args.first, args.first + args.seeds))
        for rules, objectives in OBJECTIVES.items()
        for objective in objectives
        if not args.only or {rules, f"{rules}/{objective}"}.intersection(args.only)
    ]
    sys.exit(not (passed and all(passed)))


if __name__ == "__main__":
    main()
