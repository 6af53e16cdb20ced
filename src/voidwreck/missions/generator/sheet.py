"""Copying a map onto the page: turned, flipped and lettered."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from random import Random
from string import ascii_lowercase
from typing import TypeVar

from voidwreck.engine.squares import AROUND, Square, position, square_at, square_name

T = TypeVar("T")


class Sheet:
    """It is at least as wide as it is high, like a screen."""

    def __init__(self, rng: Random, floor: Collection[Square], margin: int) -> None:
        columns, rows = zip(*map(position, floor), strict=True)
        spans = [range(min(line) - margin, max(line) + margin + 1) for line in (columns, rows)]
        self._turned = len(spans[1]) > len(spans[0])
        self._across, self._down = (span[:: rng.choice((1, -1))] for span in self._axes(*spans))

    def _axes(self, column: T, row: T) -> tuple[T, T]:
        return (row, column) if self._turned else (column, row)

    def _square(self, across: int, down: int) -> Square:
        return square_at(*self._axes(across, down))

    @property
    def north(self) -> int:
        """The step that points up the page."""
        return self._square(0, self._down[0]) - self._square(0, self._down[1])

    def flip(self) -> None:
        """Top to bottom."""
        self._down = self._down[::-1]

    def name(self, square: Square) -> str:
        across, down = self._axes(*position(square))
        return square_name(square_at(self._across.index(across), self._down.index(down)))

    def draw(self, marks: Mapping[Square, str]) -> str:
        return "".join(
            "".join(marks.get(self._square(across, down), "#") for across in self._across) + "\n"
            for down in self._down
        )


def lettered(sections: Sequence[Sequence[Square]]) -> dict[Square, str]:
    """A letter for each section, used as seldom as may be and never by its neighbour."""
    marks: dict[Square, str] = {}
    used: Counter[str] = Counter()
    for section in sorted(sections, key=min):
        near = {marks.get(square + step) for square in section for step in AROUND}
        letter = min((c for c in ascii_lowercase if c not in near), key=used.__getitem__)
        used[letter] += 1
        marks |= dict.fromkeys(section, letter)
    return marks
