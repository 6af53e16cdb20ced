"""The deck plan and its sections: two drawings, a character for each square."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from string import ascii_letters, digits

from voidwreck.engine.squares import AHEAD, FACINGS, Square, position, square_at
from voidwreck.missions.problems import KeyPath, Place, Report, quote
from voidwreck.missions.schema import LONGEST_SIDE, MOST_ENTRIES, MOST_SQUARES, LevelTable
from voidwreck.rules.hulk.scenario import Entry

_WALLS = "# \u00a0"
_FLOOR, _CLOSED_DOOR, _OPEN_DOOR, _ENTRY = _SYMBOLS = tuple(".+/@")


class Drawing:
    """Whatever is not wall, by square in reading order, with letters in upper case."""

    def __init__(self, text: str, labels: str, where: KeyPath, report: Report) -> None:
        self.where, self._report = where, report
        self._start = report.places.get((*where, "text"))
        rows = text.rstrip().split("\n")
        # Blank lines above a drawing must not shift it against the other one.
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
                if mark in labels or mark in _SYMBOLS:
                    self.marks[square_at(x, y)] = mark.upper()
                elif mark not in _WALLS:
                    self.legible = False
                    self.flag(square_at(x, y), f"{where[-1]}-character", character=quote(mark))

    def marked(self, *marks: str) -> tuple[Square, ...]:
        return tuple(square for square, mark in self.marks.items() if mark in marks)

    def flag(self, square: Square, cause: str, /, **args: str | int) -> None:
        x, y = position(square)
        if self._start is None or self._start.line is None:
            self._report.add(self.where, cause, **args)
            return
        row = y + self._skipped
        first_column = 1 if row else self._start.column or 1
        self._report.add_at(Place(self._start.line + row, first_column + x), cause, **args)


@dataclass(frozen=True)
class Deck:
    plan: Drawing
    floor: frozenset[Square]
    sections: tuple[tuple[Square, ...], ...]
    closed_doors: tuple[Square, ...]
    open_doors: tuple[Square, ...]
    entries: tuple[Entry, ...]
    zones: dict[str, tuple[Square, ...]]


def read_deck(level: LevelTable, where: KeyPath, report: Report) -> Deck | None:
    """None if the plan is too unclear for anything else to be checked against it."""
    plan = Drawing(level.plan, ascii_letters, (*where, "plan"), report)
    labels = Drawing(level.sections, ascii_letters + digits, (*where, "sections"), report)
    floor = {square: "" for square, mark in plan.marks.items() if mark != _ENTRY}
    if not plan.legible:
        return None
    if not 0 < len(floor) <= MOST_SQUARES:
        report.add(plan.where, "floor-count", count=len(floor), most=MOST_SQUARES)
        return None
    parts = sorted(_patches(floor), key=len, reverse=True)
    for part in parts[1:]:
        plan.flag(part[0], "disconnected", count=len(part))
    for door in plan.marked(_CLOSED_DOOR, _OPEN_DOOR):
        north, east, south, west = (door + step in floor for step in AHEAD)
        if not (north == south != east == west):
            plan.flag(door, "door-in-the-open")
    letters = sorted({mark for mark in plan.marks.values() if mark.isalpha()})
    return Deck(
        plan=plan,
        floor=frozenset(floor),
        sections=_sections(labels, floor),
        closed_doors=plan.marked(_CLOSED_DOOR),
        open_doors=plan.marked(_OPEN_DOOR),
        entries=tuple(_entries(plan)),
        zones={letter: plan.marked(letter) for letter in letters},
    )


def _sections(labels: Drawing, floor: Iterable[Square]) -> tuple[tuple[Square, ...], ...]:
    labelled = {square: mark for square, mark in labels.marks.items() if mark.isalnum()}
    if labels.legible:
        for patch in _patches(dict.fromkeys(sorted(set(floor) - set(labelled)), "")):
            labels.flag(patch[0], "no-section", count=len(patch))
        for patch in _patches(dict.fromkeys(sorted(set(labelled) - set(floor)), "")):
            labels.flag(patch[0], "section-on-wall", count=len(patch))
    return tuple(_patches({square: labelled.get(square, "") for square in floor}))


def _entries(plan: Drawing) -> Iterator[Entry]:
    areas = plan.marked(_ENTRY)
    if len(areas) > MOST_ENTRIES:
        plan.flag(areas[MOST_ENTRIES], "too-many-entries", most=MOST_ENTRIES)
    for number, area in enumerate(areas[:MOST_ENTRIES], 1):
        ways = [way for way in FACINGS if plan.marks.get(area + AHEAD[way], _ENTRY) != _ENTRY]
        if len(ways) != 1:
            plan.flag(area, "entry-neighbours", count=len(ways))
            continue
        square = area + AHEAD[ways[0]]
        if plan.marks[square] in (_CLOSED_DOOR, _OPEN_DOOR):
            plan.flag(area, "entry-at-door")
        yield Entry(f"entry-{number}", area, square, ways[0])


def _patches(marks: dict[Square, str]) -> Iterator[tuple[Square, ...]]:
    """The groups of squares that lie side by side and bear the same mark."""
    left = dict(marks)
    for start, mark in marks.items():
        if left.pop(start, None) is None:
            continue
        patch = [start]
        for square in patch:
            for step in AHEAD:
                if left.get(square + step) == mark:
                    del left[square + step]
                    patch.append(square + step)
        yield tuple(sorted(patch))
