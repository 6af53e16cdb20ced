"""The board sections in the box of 1989, and which of them a section of a map is."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, TypeAlias

from voidwreck.engine.squares import VECTORS, Facing

Point: TypeAlias = tuple[int, int]
"""A column and a row."""


class Doorway(NamedTuple):
    """An open end: a square of the tile, and the side on which the next tile joins it."""

    square: Point
    facing: Facing


@dataclass(frozen=True)
class Tile:
    id: str
    squares: tuple[Point, ...]
    """In one orientation, from 0,0 at the top left, in reading order."""
    doorways: tuple[Doorway, ...]
    pile: str
    """The id, except that rooms with as many doorways share a pile, such as `room-2`."""
    count: int
    """How many its pile holds: the most that any mission of the book uses at once."""


def _tile(id: str, count: int, *rows: str, pile: str = "") -> Tile:
    """An arrow is a square that opens that way."""
    marks = {(x, y): m for y, row in enumerate(rows) for x, m in enumerate(row) if m != " "}
    doorways = (Doorway(at, "^>v<".index(mark)) for at, mark in marks.items() if mark != ".")
    return Tile(id, tuple(marks), tuple(doorways), pile or id, count)


TILES = (
    _tile("straight-2", 4, "<>"),
    _tile("straight-3", 6, "<.>"),
    _tile("straight-4", 4, "<..>"),
    _tile("straight-5", 4, "<...>"),
    _tile("corner", 5, "<.", " v"),
    _tile("tee", 8, "<.>", " v"),
    _tile("cross", 6, " ^", "<.>", " v"),
    _tile("room-1", 1, " ...", "<...", " ..."),
    _tile("room-2-opposite", 3, " ...", "<...>", " ...", pile="room-2"),
    _tile("room-2-corner", 3, " ...", "<...", " ...", "  v", pile="room-2"),
    _tile("room-3", 2, " ...", "<...>", " ...", "  v"),
    _tile("room-3-offset", 2, " ...", " ...", "<...>", "   v", pile="room-3"),
)
BOX = {tile.pile: tile.count for tile in TILES}
"""How many tiles each pile holds."""


def _shape(squares: Iterable[Point]) -> frozenset[Point]:
    squares = list(squares)
    left, top = min(x for x, _ in squares), min(y for _, y in squares)
    return frozenset((x - left, y - top) for x, y in squares)


def _turns(squares: tuple[Point, ...]) -> Iterator[frozenset[Point]]:
    for (cos, sin), flip in product(VECTORS, (1, -1)):
        yield _shape((flip * (x * cos - y * sin), x * sin + y * cos) for x, y in squares)


_BY_SHAPE = {shape: tile for tile in TILES for shape in _turns(tile.squares)}


def tile_of(squares: Iterable[Point]) -> Tile | None:
    """The tile that has this shape, wherever it lies and however it is turned or flipped."""
    squares = list(squares)
    return _BY_SHAPE.get(_shape(squares)) if squares else None


def missing_from_box(tiles: Iterable[Tile]) -> Counter[str]:
    """By pile, how many more these tiles take than one box holds."""
    return Counter(tile.pile for tile in tiles) - Counter(BOX)
