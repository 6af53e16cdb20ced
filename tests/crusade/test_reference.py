"""The tables and drawings of the players' reference."""

import re
from pathlib import Path

from tests.crusade.test_tiles import GEOMORPHS, SECTIONS

REFERENCE = (Path(__file__).parents[2] / "docs/rules/crusade.md").read_text(encoding="utf-8")


def test_a_table_with_starred_values_is_introduced_as_such():
    tables = re.findall(r"^(.+)\n\n((?:\|.+\n)+)", REFERENCE, re.MULTILINE)
    starred = [above for above, table in tables if "*" in table]
    assert len(starred) >= 12
    assert all(above.startswith(("**Reconstructed:**", "**Restored:**")) for above in starred)


def test_the_drawings_are_those_that_are_played():
    printed = []
    for block in re.findall(r"^\d[\d ]*\n((?:[#.oP+ ]+\n)+)", REFERENCE, re.MULTILINE):
        printed += map(list, zip(*map(str.split, block.splitlines()), strict=True))
    assert printed == [*SECTIONS.values(), *GEOMORPHS.values()]
