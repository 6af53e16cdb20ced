"""The contents of the 1989 box."""

import tomllib
from pathlib import Path

from voidwreck.rules.hulk.units import read_unit, read_weapons

_DATA = tomllib.loads(Path(__file__).with_name("units.toml").read_text(encoding="utf-8"))
_WEAPONS = read_weapons(_DATA["weapon"])

UNITS = {name: read_unit(name, row, _WEAPONS) for name, row in _DATA["unit"].items()}
BLIP_MIX = (1,) * 8 + (2,) * 4 + (3,) * 9
FIGURE_LIMIT = 20
