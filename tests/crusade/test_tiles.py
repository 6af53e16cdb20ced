"""The drawings of the sections and geomorphs leave every rule room to work."""

import re
import tomllib
from collections.abc import Iterator
from importlib.resources import files

import pytest

Cell = tuple[int, int]
Tile = list[str]

TILES = tomllib.loads((files("voidwreck.rules") / "crusade/tiles.toml").read_text("utf-8"))
SECTIONS = {int(number): text.split() for number, text in TILES["sections"].items()}
GEOMORPHS = {int(number): text.split() for number, text in TILES["geomorphs"].items()}
EXITS = {(0, 5), (16, 5), (4, 0), (12, 0), (4, 10), (12, 10)}

each_section = pytest.mark.parametrize("tile", SECTIONS.values(), ids=map(str, SECTIONS))
each_geomorph = pytest.mark.parametrize("tile", GEOMORPHS.values(), ids=map(str, GEOMORPHS))
contents = pytest.mark.rule("crusade.board.contents")


def cells(tile: Tile, signs: str = ".oP+") -> set[Cell]:
    return {(x, y) for y, row in enumerate(tile) for x, sign in enumerate(row) if sign in signs}


def beside(x: int, y: int) -> set[Cell]:
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def is_one_area(area: set[Cell]) -> bool:
    found = edge = {min(area)}
    while edge := {near for cell in edge for near in beside(*cell)} & area - found:
        found = found | edge
    return found == area


def blocks(area: set[Cell], width: int, height: int) -> Iterator[set[Cell]]:
    for x, y in area:
        block = {(x + dx, y + dy) for dx in range(width) for dy in range(height)}
        if block <= area:
            yield block


def is_a_gap_in_a_wall(tile: Tile, x: int, y: int) -> bool:
    walls = beside(x, y) & cells(tile, "#")
    return walls in ({(x - 1, y), (x + 1, y)}, {(x, y - 1), (x, y + 1)})


def turned(tile: Tile) -> Tile:
    return ["".join(column) for column in zip(*reversed(tile), strict=True)]


def rotations(tile: Tile) -> list[Tile]:
    return [tile, turned(tile), turned(turned(tile)), turned(turned(turned(tile)))]


def mouths(tile: Tile) -> list[set[int]]:
    return [{at for at, sign in enumerate(way[0]) if sign != "#"} for way in rotations(tile)]


@pytest.mark.rule("crusade.board.section")
@each_section
def test_a_section_is_17_by_11_and_walled_but_for_its_six_exits(tile: Tile) -> None:
    assert [len(row) for row in tile] == [17] * 11
    assert set("".join(tile)) <= set("#.oP+")
    assert {(x, y) for x, y in cells(tile) if x in (0, 16) or y in (0, 10)} == EXITS
    assert cells(tile, "+") == EXITS


@contents
@pytest.mark.parametrize(("tiles", "count"), [(SECTIONS, 6), (GEOMORPHS, 13)])
def test_the_drawings_differ_however_they_are_laid(tiles: dict[int, Tile], count: int) -> None:
    assert list(tiles) == list(range(1, count + 1))
    assert len({tuple(min(rotations(tile))) for tile in tiles.values()}) == count


@contents
@pytest.mark.parametrize("tile", [*SECTIONS.values(), *GEOMORPHS.values()])
def test_a_tile_is_one_area_and_no_walls_touch_only_at_a_corner(tile: Tile) -> None:
    assert is_one_area(cells(tile))
    walls = cells(tile, "#")
    for x, y in walls:
        for dx in (-1, 1):
            if (x + dx, y + 1) in walls:
                assert {(x + dx, y), (x, y + 1)} & walls, (x, y)


@contents
@each_section
def test_a_section_has_room_and_plain_floor_inside_each_door(tile: Tile) -> None:
    assert 50 <= len(cells(tile, ".oP")) <= 95
    assert all(beside(*door) & cells(tile, ".") for door in EXITS)


@contents
@each_section
def test_portals_fill_gaps_in_walls_away_from_the_doors(tile: Tile) -> None:
    portals = cells(tile, "P")
    assert 2 <= len(portals) <= 8
    for x, y in portals:
        assert is_a_gap_in_a_wall(tile, x, y), (x, y)
        assert all(max(abs(x - dx), abs(y - dy)) > 1 for dx, dy in EXITS)


@contents
@each_section
def test_a_section_has_a_chamber_and_narrow_passages_with_corners(tile: Tile) -> None:
    floor = cells(tile, ".o")
    chambers = set().union(*blocks(floor, 3, 3))
    assert chambers
    # Floor that no 3 by 3 block covers is at most two squares wide.
    passages = floor - chambers
    assert any(
        {(x + dx, y), (x, y + dy)} <= passages and tile[y + dy][x + dx] == "#"
        for x, y in passages
        for dx in (-1, 1)
        for dy in (-1, 1)
    )


@contents
def test_section_2_has_the_objective_chamber() -> None:
    assert [number for number, tile in SECTIONS.items() if cells(tile, "o")] == [2]
    tile = SECTIONS[2]
    chamber = cells(tile, "o")
    assert any((8, 5) in block for block in blocks(chamber, 7, 5))
    ways_in = {cell for cell in cells(tile, ".P") if beside(*cell) & chamber}
    assert len({(x, y) for x, y in ways_in if not {(x - 1, y), (x, y - 1)} & ways_in}) >= 3
    assert sum(is_one_area(cells(tile) - marker) for marker in blocks(chamber, 2, 2)) >= 20


@contents
def test_some_sections_have_long_runs_and_a_line_through_two_portals() -> None:
    lines = ["#".join(tile + turned(tile)) for tile in SECTIONS.values()]
    assert sum(bool(re.search(r"[.oP]{10}", line)) for line in lines) >= 2
    assert any(re.search(r"[.o]P[.o]*P[.o]", line) for line in lines)


@each_geomorph
def test_a_geomorph_is_11_by_11_with_room_inside_and_doors_in_walls(tile: Tile) -> None:
    assert [len(row) for row in tile] == [11] * 11
    assert set("".join(tile)) <= set("#.o+")
    assert sum(0 < x < 10 and 0 < y < 10 for x, y in cells(tile, ".o")) >= 28
    assert cells(tile, "+")
    for x, y in cells(tile, "+"):
        assert {x, y} <= set(range(2, 9))
        assert is_a_gap_in_a_wall(tile, x, y), (x, y)


@pytest.mark.parametrize("number", GEOMORPHS)
def test_every_side_of_a_geomorph_has_a_mouth_where_its_neighbours_do(number: int) -> None:
    sides = mouths(GEOMORPHS[number])
    wide = [side for side in sides if side & {4, 6}]
    for side in sides:
        assert side
        assert side & {3, 4} in (set(), {3}, {3, 4})
        assert side - {3, 4} in (set(), {7}, {6, 7})
    assert any({3, 7} <= side for side in sides)
    if number <= 10:
        assert not wide
    else:
        assert len(wide) >= 2
        assert {4, 6} <= set().union(*wide)


def test_only_geomorph_10_has_the_objective_room() -> None:
    assert [number for number, tile in GEOMORPHS.items() if cells(tile, "o")] == [10]
    assert any(blocks(cells(GEOMORPHS[10], "o"), 3, 3))
