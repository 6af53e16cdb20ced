"""The contents of the 1989 box."""

from pathlib import Path

from voidwreck.rules.hulk.units import read_units

UNITS = read_units(Path(__file__).with_name("units.toml"))
BLIP_MIX = (1,) * 8 + (2,) * 4 + (3,) * 9
FIGURE_LIMIT = 20
