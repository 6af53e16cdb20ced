"""Every tile laid out once, apart and unturned, for maps that sum up many battles."""

from voidwreck.engine.events import Json
from voidwreck.engine.squares import parse_square, position, square_at, square_name
from voidwreck.rules.crusade.ground import Ground
from voidwreck.rules.crusade.tiles import KITS, Kit

_GAP = 1
_WIDTH = 60


def _name(kit: Kit, number: int, x: int, y: int) -> str:
    rows = kit.drawings[number]
    width, height = len(rows[0]) + _GAP, len(rows) + _GAP
    row, column = divmod(number - 1, _WIDTH // width)
    return square_name(square_at(column * width + x, row * height + y))


def board(ground: Ground) -> Json:
    kit = KITS[ground.kit]
    tiles = [
        {_name(kit, n, x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        for n, rows in kit.drawings.items()
    ]
    return {
        "sections": [[name for name, mark in tile.items() if mark != "#"] for tile in tiles],
        "doors": [name for tile in tiles for name, mark in tile.items() if mark == "+"],
    }


def locate(ground: Ground, name: str) -> str | None:
    square = parse_square(name)
    for number, tile in ground.plan.tiles.items():
        if tile.covers(square):
            (x, y), width, height = position(square - tile.corner), tile.width, tile.height
            for _ in range(tile.placement.turns):
                x, y, width, height = y, width - 1 - x, height, width
            return _name(KITS[ground.kit], number, x, y)
    return None
