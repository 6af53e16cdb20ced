"""Where a hulk's doors go: at the mouths of rooms, and beside junctions."""

from collections.abc import Collection
from random import Random

from voidwreck.engine.squares import AHEAD, Square
from voidwreck.missions.generator.ranges import excess
from voidwreck.missions.generator.sketch import Symmetry, apart
from voidwreck.missions.hulk.survey import Survey, walk

_DOORS_APART = 3
_CHANGES = 40
_SQUARES_A_DOOR = 11
_FEWEST_FROM_A_DEAD_END = 3


def hang_doors(
    rng: Random, survey: Survey, taken: Collection[Square], symmetry: Symmetry | None
) -> set[Square] | None:
    """Such that they and the lines of fire are within the ranges, if it can."""
    ways = survey.ways
    ends = [square for square, count in ways.items() if count == 1]
    free = [
        square
        for square in sorted(ways.keys() - taken)
        if ways[square] == 2 and all(apart(square, end) >= _FEWEST_FROM_A_DEAD_END for end in ends)
    ]
    mouths = [square for square in free if survey.is_mouth(square)]
    arms = [square for square in free if any(ways.get(square + step, 0) > 2 for step in AHEAD)]
    arms = [square for square in arms if square not in mouths]
    hatches = [square for square in arms if any(square + step in taken for step in AHEAD)]

    def toggled(doors: set[Square], square: Square) -> set[Square]:
        pair = [square, symmetry(square)] if symmetry else [square]
        if square in doors:
            return doors.difference(pair)
        doors = set(doors)
        for each in pair:
            if each in mouths + arms and all(apart(each, door) >= _DOORS_APART for door in doors):
                doors.add(each)
        return doors

    doors: set[Square] = set()
    wanted = len(survey.floor) // _SQUARES_A_DOOR
    for square in rng.sample(mouths, len(mouths)) + hatches + rng.sample(arms, len(arms)):
        if square not in doors and (square in mouths + hatches or len(doors) < wanted):
            doors = toggled(doors, square)
    off = _excess(survey, doors)
    for _ in range(_CHANGES):
        if not off:
            return doors
        # A room keeps its doors unless nothing else will do.
        changed = toggled(doors, rng.choice(mouths if rng.random() < 0.2 else arms or mouths))
        if (now := _excess(survey, changed)) < off:
            doors, off = changed, now
    return None


def _excess(survey: Survey, doors: set[Square]) -> int:
    """Every shortest route must be in range: which one is measured changes as the map turns."""
    counts: list[int] = []
    for start, goal in survey.trips:
        steps = walk(survey.floor, start)
        passed = {square: {0} for square in start}
        for square in list(steps)[len(start) :]:
            before = (square + s for s in AHEAD if steps.get(square + s) == steps[square] - 1)
            passed[square] = {n + (square in doors) for other in before for n in passed[other]}
        nearest = min(steps[square] for square in goal)
        counts += [n for square in goal if steps[square] == nearest for n in passed[square]]
    return excess(survey.shut(doors) | {"Route doors": tuple(counts)})
