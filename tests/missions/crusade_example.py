"""The crusade files that the manual shows."""

import re
from pathlib import Path

from voidwreck.missions import parse_mission

_PAGE = Path("docs/crusade-missions.md").read_text("utf-8")
CUSTOM, BATTLE = re.findall(r"^```toml\n(.*?)^```", _PAGE, re.DOTALL | re.MULTILINE)
PLAIN = 'format = 1\nrules = "crusade"\ntitle = "Plain"\npoints = 300\n'


def read(text):
    return parse_mission(text, "crusade/mine")


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)
