"""The box's tiles, and telling which one a section is."""

import pytest

from voidwreck.engine.squares import VECTORS
from voidwreck.missions.tiles import BOX, TILES, missing_from_box, tile_of

BY_ID = {tile.id: tile for tile in TILES}


@pytest.mark.parametrize("tile", TILES, ids=BY_ID)
def test_a_tile_is_known_wherever_and_however_it_lies(tile):
    squares = tile.squares
    for _ in range(4):
        squares = [(7 - y, x + 3) for x, y in squares]
        assert tile_of(squares) is tile
        assert tile_of((-x, y) for x, y in squares) is tile


@pytest.mark.parametrize("tile", TILES, ids=BY_ID)
def test_a_doorway_is_the_end_of_an_arm(tile):
    assert tile.doorways
    for (x, y), facing in tile.doorways:
        across, down = VECTORS[facing]
        beside = [(x + dx, y + dy) for dx, dy in VECTORS if (x + dx, y + dy) in tile.squares]
        assert beside == [(x - across, y - down)]


def test_other_shapes_are_no_tile():
    room = [(x, y) for x in range(3) for y in range(3)]
    long_corner = [(0, 0), (1, 0), (2, 0), (2, 1)]
    for squares in [], [(0, 0)], [(x, 0) for x in range(6)], room, [*room, (3, 0)], long_corner:
        assert tile_of(squares) is None


def test_the_rooms_with_two_doorways_share_a_pile():
    assert sum(BOX.values()) == 43
    rooms = [BY_ID["room-2-opposite"], BY_ID["room-2-corner"]] * 2
    assert missing_from_box(rooms[:3]) == {}
    assert missing_from_box(rooms) == {"room-2": 1}
