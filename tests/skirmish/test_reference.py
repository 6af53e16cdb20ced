"""The players' reference, which the game's rule links open."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
REFERENCE = (ROOT / "docs/rules/skirmish.md").read_text(encoding="utf-8")
DEFINED = re.findall(r"^### .+\n\n`(skirmish\.[a-z.-]+)`\n\n\S", REFERENCE, re.MULTILINE)


def cited_in(folder):
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.py"))
    return {
        rule
        for source in sources
        for rule in re.findall(r'"(skirmish\.[a-z-]+\.[a-z.-]+)"', source)
    }


def test_every_rule_has_a_title_and_an_id_of_its_own():
    assert len(set(DEFINED)) == len(DEFINED) == REFERENCE.count("\n### ") >= 98


def test_every_rule_that_the_game_or_the_reference_links_to_exists():
    mentioned = set(re.findall(r"`(skirmish\.[a-z.-]+)`", REFERENCE))
    assert (cited_in("src") | mentioned) - set(DEFINED) == set()


def test_every_rule_is_tested():
    assert cited_in("tests") >= set(DEFINED)
