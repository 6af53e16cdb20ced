"""The board sections and the geomorphs, and where each lies once it is placed."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Literal, TypeAlias

from voidwreck.engine.squares import AHEAD, FACINGS, VECTORS, Facing, Square, square_at
from voidwreck.rules.crusade.catalogue import read_data
from voidwreck.rules.crusade.scenario import Placement

KitName: TypeAlias = Literal["sections", "geomorphs"]
Cell: TypeAlias = tuple[int, int]
"""A tile's column and row on a map."""

Drawing: TypeAlias = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Tile:
    """A placed tile. Its outer ring is shared with its neighbours."""

    placement: Placement
    corner: Square
    width: int
    height: int
    marks: dict[Square, str]
    """Every square inside the ring that is not wall, in reading order."""
    exits: tuple[tuple[Square, ...], ...]
    """By side, the squares of the ring that are not wall."""

    @cached_property
    def plain_floor(self) -> tuple[Square, ...]:
        return tuple(square for square, mark in self.marks.items() if mark in ".o")

    @cached_property
    def standing_room(self) -> tuple[Square, ...]:
        """All but its doors."""
        return tuple(square for square, mark in self.marks.items() if mark != "+")

    @cached_property
    def chamber(self) -> tuple[Square, ...]:
        return tuple(square for square, mark in self.marks.items() if mark == "o")

    def covers(self, square: Square) -> bool:
        rows, columns = divmod(square - self.corner, AHEAD[2])
        return 0 <= rows < self.height and columns < self.width

    def wide_exits(self, side: Facing) -> set[Square]:
        exits, along = self.exits[side], AHEAD[(side + 1) % 4]
        return {each for each in exits if each + along in exits or each - along in exits}


@dataclass(frozen=True, eq=False)
class Kit:
    """One family of tiles, all of a size."""

    name: KitName
    drawings: dict[int, Drawing]
    turns: tuple[int, ...]
    objective: int
    """The tile that holds it."""
    origin: int
    """Cell 0,0 lies this many tiles from the corner, so that no map leaves the grid."""

    @property
    def has_doors(self) -> bool:
        """Whether every exit is a door."""
        return self.name == "sections"

    def tile(self, placement: Placement) -> Tile:
        return _placed(self, placement)


def beside(placement: Placement, side: Facing) -> Cell:
    across, down = VECTORS[side]
    return placement.column + across, placement.row + down


def cell_of(placement: Placement) -> Cell:
    return placement.column, placement.row


@cache
def _turned(drawing: Drawing, turns: int) -> Drawing:
    if not turns:
        return drawing
    return _turned(tuple(map("".join, zip(*drawing[::-1], strict=True))), turns - 1)


@lru_cache(maxsize=1 << 11)
def _placed(kit: Kit, placement: Placement) -> Tile:
    rows = _turned(kit.drawings[placement.tile], placement.turns)
    right, bottom = len(rows[0]) - 1, len(rows) - 1
    corner = square_at(
        (placement.column + kit.origin) * right, (placement.row + kit.origin) * bottom
    )
    marks: dict[Square, str] = {}
    exits: list[list[Square]] = [[] for _ in FACINGS]
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark == "#":
                continue
            square, sides = corner + square_at(x, y), (y == 0, x == right, y == bottom, x == 0)
            if any(sides):
                exits[sides.index(True)].append(square)
            else:
                marks[square] = mark
    return Tile(placement, corner, right + 1, bottom + 1, marks, tuple(map(tuple, exits)))


def _drawings(table: dict[str, str]) -> dict[int, Drawing]:
    return {int(number): tuple(text.split()) for number, text in table.items()}


_DRAWN = read_data("tiles")
SECTIONS = Kit("sections", _drawings(_DRAWN["sections"]), (0, 2), objective=2, origin=6)
GEOMORPHS = Kit("geomorphs", _drawings(_DRAWN["geomorphs"]), (0, 1, 2, 3), objective=10, origin=12)
KITS: dict[str, Kit] = {kit.name: kit for kit in (SECTIONS, GEOMORPHS)}
NARROW_GEOMORPHS = 10
