"""The roster, put together from bodies, ranks and arms."""

import tomllib
from pathlib import Path
from typing import Any

from voidwreck.rules.hulk.units import Unit, read_unit, read_weapons

_DATA = tomllib.loads(Path(__file__).with_name("units.toml").read_text(encoding="utf-8"))
_ADDED_UP = ("assault_dice", "assault_bonus", "psi", "traits")

WEAPONS = read_weapons(_DATA["weapon"])
BLIP_MIX = (1,) * 9 + (2,) * 4 + (3,) * 9
LARGE_BLIPS = (4, 4, 5, 5, 6, 6)
FIGURE_LIMIT = 22

FROM_CLASSIC = {"marine": "terminator", "sergeant": "sergeant-sword", "flamer": "terminator-flamer"}
"""Who stands in for each Marine of the 1989 game."""


def _assemble(name: str, own: dict[str, Any]) -> Unit:
    own = dict(own)
    row = dict(_DATA["body"][own.pop("body", "terminator")])
    rank = _DATA["rank"][own.pop("rank", "trooper")]
    for part in (rank, *(_DATA["arm"][arm] for arm in own.get("arms", ())), own):
        for key, value in part.items():
            row[key] = row[key] + value if key in _ADDED_UP and key in row else value
    return read_unit(name, row, WEAPONS)


UNITS = {name: _assemble(name, row) for name, row in _DATA["unit"].items()}
