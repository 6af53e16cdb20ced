"""The deck plan and its sections: two drawings, a character for each square."""

from collections.abc import Collection, Iterator, Sequence
from string import ascii_letters, digits

from voidwreck.engine.patches import patches, patches_of
from voidwreck.engine.squares import AHEAD, FACINGS, Facing, Square, level_of
from voidwreck.missions.drawing import MOST_SQUARES, Drawing, is_doorway
from voidwreck.missions.hulk.schema import MOST_ENTRIES, LevelTable
from voidwreck.missions.problems import Report
from voidwreck.rules.hulk.scenario import Entry
from voidwreck.rules.hulk.terrain import Duct

_CLOSED_DOOR, _OPEN_DOOR, _ENTRY = "+", "/", "@"
_SYMBOLS = (".", _CLOSED_DOOR, _OPEN_DOOR, _ENTRY)
_RUBBLE, _CRATE, _STUCK_DOOR, _DUCT, _AIRLOCK = _MODERN_SYMBOLS = tuple("%=!~^")
_SHORTEST_DUCT = 3


def _drawing(text: str, level: int, key: str, modern: bool, report: Report) -> Drawing:
    def objection(mark: str) -> str | None:
        if mark in ascii_letters or mark in _SYMBOLS or (modern and mark in _MODERN_SYMBOLS):
            return None
        if key == "sections":
            return None if mark in digits else "sections-character"
        if mark in _MODERN_SYMBOLS:
            return "needs-modern"
        return "modern-character" if modern else "plan-character"

    return Drawing(text, ("level", level, key), objection, report, level)


class Deck:
    """All the levels together."""

    def __init__(self, plans: list[Drawing]) -> None:
        self._plans, self.levels = plans, len(plans)
        self.marks = {square: mark for plan in plans for square, mark in plan.marks.items()}
        self.floor = frozenset(self.marks).difference(self._marked(_ENTRY, _AIRLOCK, _DUCT))
        self.closed_doors = self._marked(_CLOSED_DOOR, _STUCK_DOOR)
        self.open_doors = self._marked(_OPEN_DOOR)
        self.stuck_doors = self._marked(_STUCK_DOOR)
        self.doors = frozenset(self.closed_doors + self.open_doors)
        self.rubble, self.crates = self._marked(_RUBBLE), self._marked(_CRATE)
        letters = sorted({mark for mark in self.marks.values() if mark.isalpha()})
        self.zones = {letter: self._marked(letter) for letter in letters}
        self.sections: tuple[tuple[Square, ...], ...] = ()
        self.entries: tuple[Entry, ...] = ()
        self.airlocks: tuple[Entry, ...] = ()
        self.ducts: tuple[Duct, ...] = ()

    def survey(self, labels: list[Drawing]) -> None:
        """Work out, and check, what takes more than one square's mark."""
        for door in sorted(self.doors):
            if not is_doorway(door, self.floor):
                self.flag(door, "door-in-the-open")
        self.sections = tuple(
            section
            for level, drawing in enumerate(labels)
            for section in _sections(drawing, sorted(s for s in self.floor if level_of(s) == level))
        )
        self.entries = tuple(self._areas(_ENTRY, "entry"))
        self.airlocks = tuple(self._areas(_AIRLOCK, "airlock"))
        self.ducts = tuple(filter(None, map(self._duct, patches(self._marked(_DUCT)))))

    def flag(self, square: Square, cause: str, /, **args: str | int) -> None:
        self._plans[level_of(square)].flag(square, cause, **args)

    def ways_to_floor(self, square: Square) -> list[Facing]:
        return [way for way in FACINGS if square + AHEAD[way] in self.floor]

    def _marked(self, *marks: str) -> tuple[Square, ...]:
        return tuple(square for square, mark in self.marks.items() if mark in marks)

    def _areas(self, mark: str, name: str) -> Iterator[Entry]:
        areas = self._marked(mark)
        if len(areas) > MOST_ENTRIES:
            self.flag(areas[MOST_ENTRIES], "too-many-entries", most=MOST_ENTRIES, kind=name)
        for number, area in enumerate(areas[:MOST_ENTRIES], 1):
            ways = self.ways_to_floor(area)
            if len(ways) != 1:
                self.flag(area, "entry-neighbours", count=len(ways), kind=name)
                continue
            square = area + AHEAD[ways[0]]
            if square in self.doors:
                self.flag(area, "entry-at-door", kind=name)
            yield Entry(f"{name}-{number}", area, square, ways[0])

    def _duct(self, tiles: tuple[Square, ...]) -> Duct | None:
        within = set(tiles)
        beside = {tile: [tile + step for step in AHEAD if tile + step in within] for tile in tiles}
        ends = [tile for tile in tiles if len(beside[tile]) == 1]
        if len(tiles) < _SHORTEST_DUCT or len(ends) != 2 or max(map(len, beside.values())) > 2:
            self.flag(tiles[0], "duct-shape")
            return None
        line = [ends[0], beside[ends[0]][0]]
        while line[-1] != ends[1]:
            line += [tile for tile in beside[line[-1]] if tile != line[-2]]
        access = []
        for end in ends:
            if len(ways := self.ways_to_floor(end)) == 1:
                access.append(end + AHEAD[ways[0]])
            else:
                self.flag(end, "duct-end", count=len(ways))
        return Duct((access[0], *line, access[1])) if len(access) == 2 else None


def read_deck(levels: Sequence[LevelTable], modern: bool, report: Report) -> Deck | None:
    """None if the plan is too unclear for anything else to be checked against it."""
    if len(levels) > 1 and not modern:
        report.add(("level", 1), "classic-levels")
        levels = levels[:1]
    plans, labels = [], []
    for number, level in enumerate(levels):
        plans.append(_drawing(level.plan, number, "plan", modern, report))
        labels.append(_drawing(level.sections, number, "sections", modern, report))
    if not all(plan.legible for plan in plans):
        return None
    deck, count = Deck(plans), 0
    for plan in plans:
        here = len(deck.floor.intersection(plan.marks))
        count += here
        if not here or count > MOST_SQUARES:
            report.add(plan.where, "floor-count", count=here and count, most=MOST_SQUARES)
            return None
    if not modern:  # where ladders and lifts may join the parts, this waits for the pieces
        for part in sorted(patches(deck.floor), key=len, reverse=True)[1:]:
            deck.flag(part[0], "disconnected", count=len(part))
    deck.survey(labels)
    return deck


def _sections(labels: Drawing, floor: Collection[Square]) -> tuple[tuple[Square, ...], ...]:
    labelled = {square: mark for square, mark in labels.marks.items() if mark.isalnum()}
    if labels.legible:
        for patch in patches(set(floor) - set(labelled)):
            labels.flag(patch[0], "no-section", count=len(patch))
        for patch in patches(set(labelled) - set(floor)):
            labels.flag(patch[0], "section-on-wall", count=len(patch))
    return tuple(patches_of({square: labelled.get(square, "") for square in floor}))
