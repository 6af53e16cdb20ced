"""The figures behind the report's charts, in the units in which they are drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from voidwreck.engine.events import Json
from voidwreck.engine.squares import level_of, parse_square, position
from voidwreck.lab.report.survey import Heat, Survey
from voidwreck.lab.simulation import wilson_interval

MOST_BARS = 30
_LEVEL_GAP = 2


@dataclass(frozen=True)
class Rate:
    key: str
    count: int
    share: float
    low: float
    high: float


def rates(survey: Survey) -> list[Rate]:
    tally = survey.tally
    counts = {seat: tally.wins[seat] for seat in survey.match.seats}
    counts |= {k: n for k, n in (("draw", tally.draws), ("unfinished", tally.unfinished)) if n}
    return [
        Rate(k, n, n / tally.games, *wilson_interval(n, tally.games)) for k, n in counts.items()
    ]


@dataclass(frozen=True)
class Bar:
    label: str
    total: int
    parts: list[tuple[str, float]]
    """Each winner's part, as a share of the tallest bar."""


def length_bars(survey: Survey) -> list[Bar]:
    rounds = [length for length, _ in survey.lengths]
    step = ceil((max(rounds) - min(rounds) + 1) / MOST_BARS)
    spans = [range(first, first + step) for first in range(min(rounds), max(rounds) + 1, step)]
    winners = [*survey.match.seats, None]
    counts = [{w: sum(survey.lengths[n, w] for n in span) for w in winners} for span in spans]
    tallest = max(sum(each.values()) for each in counts)
    return [
        Bar(
            f"{span[0]}–{span[-1]}" if step > 1 else str(span[0]),
            sum(each.values()),
            [(winner or "draw", count / tallest) for winner, count in each.items() if count],
        )
        for span, each in zip(spans, counts, strict=True)
    ]


def median_length(survey: Survey) -> int:
    rounds = sorted(length for length, _ in survey.lengths.elements())
    return rounds[len(rounds) // 2]


class Plan:
    """A deck plan, with its levels side by side."""

    def __init__(self, board: Json) -> None:
        names = [name for section in board["sections"] for name in section]
        squares = [*map(parse_square, names)]
        columns, rows = zip(*map(position, squares), strict=True)
        self._left, self._top = min(columns), min(rows)
        self._span = max(columns) + 1 - self._left + _LEVEL_GAP
        self.width = self._span * (1 + max(map(level_of, squares))) - _LEVEL_GAP
        self.height = max(rows) + 1 - self._top
        self._known = set(names)
        self.floor, self.doors = self._outline(names), self._outline(board["doors"])

    def place(self, name: str) -> tuple[int, int]:
        x, y = position(square := parse_square(name))
        return x - self._left + level_of(square) * self._span, y - self._top

    def _outline(self, names: Sequence[str]) -> str:
        return "".join("M{} {}h1v1h-1z".format(*self.place(name)) for name in names)

    def spots(self, heat: Heat, side: str, games: int) -> list[tuple[int, int, float, float]]:
        """Each square's place, brightness and count to a game.

        Brightness is a square root, so that rare squares still show beside the worst.
        """
        counts = sorted(
            (s, n) for (each, s), n in heat.items() if each == side and s in self._known
        )
        most = max((count for _, count in counts), default=1)
        return [(*self.place(name), sqrt(count / most), count / games) for name, count in counts]
