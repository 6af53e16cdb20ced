"""A drawing in a mission file: a character for each square."""

from collections.abc import Callable, Container

from voidwreck.engine.squares import AHEAD, Square, position, square_at, square_name
from voidwreck.missions.problems import KeyPath, Place, Report, quote

LONGEST_SIDE = 128
MOST_SQUARES = 5_000

_WALLS = "# \u00a0"


class Drawing:
    """Whatever is not wall, by square in reading order, with letters in upper case.

    `objection` gives the problem with a mark, if any, which gets it as `character` and `word`.
    """

    def __init__(
        self,
        text: str,
        where: KeyPath,
        objection: Callable[[str], str | None],
        report: Report,
        level: int = 0,
    ) -> None:
        self.where, self._report = where, report
        self._start = report.places.get((*where, "text"))
        rows = text.rstrip().split("\n")
        # Blank lines above a drawing must not shift it against another one.
        self._skipped = next((y for y, row in enumerate(rows) if row), 0)
        rows = rows[self._skipped :]
        width = max(map(len, rows))
        if max(width, len(rows)) > LONGEST_SIDE:
            report.add(where, "plan-size", width=width, height=len(rows), most=LONGEST_SIDE)
            raise report.error()
        self.marks: dict[Square, str] = {}
        self.legible = True
        for y, row in enumerate(rows):
            for x, mark in enumerate(row):
                if mark in _WALLS:
                    continue
                square = square_at(x, y, level)
                if cause := objection(mark):
                    self.legible = False
                    self.flag(square, cause, character=quote(mark), word=quote(mark))
                else:
                    self.marks[square] = mark.upper()

    def flag(self, square: Square, cause: str, /, **args: str | int) -> None:
        """Note a problem at the line and column of a square."""
        x, y = position(square)
        if self._start is None or self._start.line is None:
            self._report.add(self.where, cause, **args)
            return
        row = y + self._skipped
        first_column = 1 if row else self._start.column or 1
        place = Place(self._start.line + row, first_column + x, self.where, square_name(square))
        self._report.add_at(place, cause, **args)


def is_doorway(square: Square, floor: Container[Square]) -> bool:
    """Whether it has floor on two opposite sides, and on neither of the others."""
    north, east, south, west = (square + step in floor for step in AHEAD)
    return north == south != east == west
