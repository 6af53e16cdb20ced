"""How far a sketch is from a deck that is like those of 1989, and suits its mission."""

from collections.abc import Collection, Iterable

from voidwreck.engine.squares import Square
from voidwreck.missions.generator import straights
from voidwreck.missions.generator.ranges import RANGES, beyond
from voidwreck.missions.generator.sketch import Sketch, apart
from voidwreck.missions.hulk.survey import TILE_FIGURES, Survey, bounding_box
from voidwreck.rules.hulk.board import CLOSE_TO_ENTRY

_BOUNDS = {
    pile: bounds
    for figure, piles in TILE_FIGURES.items()
    for pile, bounds in zip(piles, RANGES[figure], strict=True)
}
_SHORT_SIDE, _LONG_SIDE = RANGES["Bounding box"]
_NODE_PILES = ("corner", "tee", "cross", "room-1", "room-2", "room-3")


def is_overdrawn(sketch: Sketch) -> bool:
    """Whether it has too much of something that no further stroke takes away."""
    piles, (short, long) = sketch.piles, bounding_box(sketch.outline())
    return (
        any(piles[pile] > _BOUNDS[pile][1] for pile in ("cross", "room-3"))
        or piles["tee"] + piles["cross"] > _BOUNDS["tee"][1] + _BOUNDS["cross"][1]
        or sum(run.length == 2 for run in sketch.runs) > _BOUNDS["straight-2"][1]
        or short > _SHORT_SIDE[1]
        or long > _LONG_SIDE[1]
    )


def off_the_ranges(sketch: Sketch) -> float:
    piles, (short, long) = sketch.piles, bounding_box(sketch.outline())
    return (
        sum(beyond(piles[pile], *_BOUNDS[pile]) for pile in _NODE_PILES)
        + beyond(len(sketch.entries), *RANGES["Entry areas"][0])
        + beyond(len(sketch.rooms), *RANGES["Rooms"][0])
        + (beyond(short, *_SHORT_SIDE) + beyond(long, *_LONG_SIDE)) / 3
        + beyond(sketch.longest_corridor(), *RANGES["Longest straight corridor"][0]) / 2
        + straights.misfit(sketch) * 1.5
    )


def is_idle(sketch: Sketch, detour: Iterable[Square], goals: Collection[Square]) -> bool:
    """Whether nothing lies on it, or branches off it."""
    return not any(len(sketch.nodes.get(s, ())) > 2 or s in goals for s in detour)


def likely_fronts(sketch: Sketch) -> int:
    """A quick guess at `fronts`."""
    leaders: list[Square] = []
    for entry in sketch.entries:
        if all(apart(entry, leader) > CLOSE_TO_ENTRY + 2 for leader in leaders):
            leaders.append(entry)
    return len(leaders)


def fronts(survey: Survey) -> int:
    """How many Marines block every entry, if each in turn takes the post that blocks most."""
    posts = [
        {
            square
            for square, steps in survey.grid.distances(entry).items()
            if steps <= CLOSE_TO_ENTRY
        }
        for entry in survey.entries
    ]
    count = 0
    while posts:
        best = max(survey.grid.squares, key=lambda square: sum(square in near for near in posts))
        posts, count = [near for near in posts if best not in near], count + 1
    return count
