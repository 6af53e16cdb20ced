"""Growing a sketch by the best of a few strokes at a time."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from random import Random
from typing import TypeAlias, TypeVar

from voidwreck.engine.squares import Square
from voidwreck.missions.generator import strokes
from voidwreck.missions.generator.sketch import Sketch, Stroke, Symmetry, along, sides
from voidwreck.missions.hulk.survey import walk

T = TypeVar("T")
Proposal: TypeAlias = Callable[[], Stroke | None]
Test: TypeAlias = Callable[[Stroke, Sketch], bool]

_PROPOSALS = 120
_SHORTEST_LOOP = 14
_CLOSEST = 3
_CROWDING = 0.4
_MOST_DRAFTS = 20_000


class BadDraft(Exception):
    """This draft cannot be finished, and another must be begun."""


def first_to_work(attempt: Callable[[], T]) -> T:
    for _ in range(_MOST_DRAFTS - 1):
        try:
            return attempt()
        except BadDraft:
            continue
    return attempt()


class Drafter(ABC):
    def __init__(self, rng: Random, first: Stroke, symmetry: Symmetry | None) -> None:
        self.rng, self.symmetry = rng, symmetry
        if (sketch := Sketch().draw(first, symmetry)) is None:
            raise BadDraft("first stroke")
        self.sketch = sketch
        self.strain = cache(self.measure)

    @abstractmethod
    def measure(self, sketch: Sketch) -> float:
        """How far it is from being finished."""

    @abstractmethod
    def is_spoilt(self, sketch: Sketch) -> bool:
        """Whether no further stroke could mend it."""

    def try_to_add(
        self, propose: Proposal, suits: Test, choices: int, symmetry: Symmetry | None = None
    ) -> Stroke | None:
        """Draw the best of so many strokes that fit."""
        found: list[tuple[float, Stroke, Sketch]] = []
        for _ in range(_PROPOSALS):
            stroke = propose()
            drawn = stroke and self.sketch.draw(stroke, symmetry)
            if stroke and drawn and not self.is_spoilt(drawn) and suits(stroke, drawn):
                found.append((self.strain(drawn) + self.drawback(stroke, drawn), stroke, drawn))
                if len(found) == choices:
                    break
        if not found:
            return None
        _, stroke, self.sketch = min(found, key=lambda each: each[0])
        return stroke

    def add(
        self, propose: Proposal, suits: Test, choices: int, symmetry: Symmetry | None = None
    ) -> Stroke:
        if (stroke := self.try_to_add(propose, suits, choices, symmetry)) is None:
            raise BadDraft("no stroke fits")
        return stroke

    def drawback(self, stroke: Stroke, drawn: Sketch) -> float:
        """A corridor that runs close beside another seems to be there for no reason."""
        beside = (
            square + _CLOSEST * side
            for path in stroke.paths
            for before, square in pairwise(along(path)[:-1])
            for side in sides(square - before)
        )
        return len(self.sketch.lines.intersection(beside)) * _CROWDING

    def steps_from(self, *squares: Square) -> dict[Square, int]:
        return walk(self.sketch.lines, squares)

    def bypassed(self, detour: Stroke) -> int:
        """The steps between its ends before it is drawn."""
        (path,) = detour.paths
        return self.steps_from(path[0])[path[-1]]

    def closes_a_fair_loop(self, detour: Stroke) -> bool:
        length = self.bypassed(detour) + len(along(*detour.paths)) - 1
        return _SHORTEST_LOOP <= length <= strokes.LONGEST_LOOP
