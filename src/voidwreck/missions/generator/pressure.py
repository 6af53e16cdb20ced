"""The levels of difficulty of a classic or modern mission.

Each level brings a tenth more aliens a turn than the last. Whole blips are too coarse for that, so
the rest is done by leaving some of the box's counters out of the stack. Past either end, where the
reinforcements can go no further, Marines join or leave the squads.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from voidwreck.missions.writer import Document

HARDEST = 22
_LEAST_FLOW = 1.2
_STEP = 1.1
_LEVELS_A_STARTING_BLIP = 5
_MOST_PER_TURN = 4
_FEWEST_COUNTERS = 9
_COST_OF_LEAVING_OUT = 0.008
_WAVES = 7
_LARGEST_FINITE_STACK = 19


def levels(document: Document) -> range:
    squads = len(document["squad"])
    return range(-squads, HARDEST + squads + 1)


def pressed(document: Document, level: int, box: Sequence[int], trooper: str) -> Document:
    """`box` is the value of each blip counter."""
    squads = [{**squad, "marines": list(squad["marines"])} for squad in document["squad"]]
    for squad in squads[: max(0, -level)]:
        squad["marines"].append(trooper)
    for squad in squads[::-1][: max(0, level - HARDEST)]:
        squad["marines"].remove(trooper)
    finite = document["blips"].get("finite", False)
    blips = _blips(min(max(level, 0), HARDEST), box, finite)
    return document | {"squad": squads, "blips": blips | document["blips"]}


def _blips(level: int, box: Sequence[int], finite: bool) -> Document:
    flow = _LEAST_FLOW * _STEP**level
    start, per_turn = level // _LEVELS_A_STARTING_BLIP, min(max(1, round(flow / 2)), _MOST_PER_TURN)
    sizes = range(_FEWEST_COUNTERS, len(box) + 1)
    if finite:
        size = min(start + per_turn * _WAVES, _LARGEST_FINITE_STACK)
        sizes = range(size, size + 1)
    mix = _mix(box, flow / per_turn, sizes)
    return {"start": start, "per_turn": per_turn} | ({"mix": mix} if len(mix) < len(box) else {})


def _mix(box: Sequence[int], mean: float, sizes: range) -> list[int]:
    """The counters whose mean is nearest, leaving out no more than that is worth."""
    held = Counter(sorted(box))
    mixes = (
        list(Counter(dict(zip(held, counts, strict=True))).elements())
        for counts in product(*(range(count + 1) for count in held.values()))
        if sum(counts) in sizes
    )
    return min(mixes, key=lambda m: abs(sum(m) / len(m) - mean) - _COST_OF_LEAVING_OUT * len(m))
