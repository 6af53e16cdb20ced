"""The players' reference, which the game's rule links open."""

import re
from pathlib import Path

from tests.crusade.test_tiles import GEOMORPHS, SECTIONS

ROOT = Path(__file__).parents[2]
REFERENCE = (ROOT / "docs/rules/crusade.md").read_text(encoding="utf-8")
DEFINED = re.findall(r"^### .+\n\n`(crusade\.[a-z.-]+)`\n\n\S", REFERENCE, re.MULTILINE)


def cited_in(folder):
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.py"))
    return {
        rule for source in sources for rule in re.findall(r'"(crusade\.[a-z-]+\.[a-z.-]+)"', source)
    }


def test_every_rule_has_a_title_and_an_id_of_its_own():
    assert len(set(DEFINED)) == len(DEFINED) == REFERENCE.count("\n### ") >= 264


def test_every_rule_that_the_game_or_the_reference_links_to_exists():
    mentioned = set(re.findall(r"`(crusade\.[a-z.-]+)`", REFERENCE))
    assert (cited_in("src") | mentioned) - set(DEFINED) == set()


def test_every_rule_is_tested():
    assert cited_in("tests") >= set(DEFINED)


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
