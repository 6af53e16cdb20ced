"""The players' references, which the game's rule links open."""

import re
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FEWEST_RULES = {"classic": 1, "modern": 1, "crusade": 264, "skirmish": 98}

every_book = pytest.mark.parametrize("rules", FEWEST_RULES)


def reference(rules):
    return (ROOT / f"docs/rules/{rules}.md").read_text(encoding="utf-8")


def defined(rules):
    return re.findall(rf"^### .+\n\n`({rules}\.[a-z.-]+)`\n\n\S", reference(rules), re.MULTILINE)


@cache
def source_of(folder):
    return "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.py"))


def cited_in(folder, rules):
    return set(re.findall(rf'"({rules}\.[\w-]+\.[a-z.-]+)"', source_of(folder)))


@every_book
def test_every_rule_has_a_title_and_an_id_of_its_own(rules):
    ids = defined(rules)
    assert len(set(ids)) == len(ids) == reference(rules).count("\n### ") >= FEWEST_RULES[rules]


@every_book
def test_every_rule_that_the_game_or_the_reference_links_to_exists(rules):
    mentioned = set(re.findall(rf"`({rules}\.[a-z.-]+)`", reference(rules)))
    assert (cited_in("src", rules) | mentioned) - set(defined(rules)) == set()


@every_book
def test_every_rule_is_tested(rules):
    assert cited_in("tests", rules) >= set(defined(rules))


@pytest.mark.parametrize("rules", ["classic", "solo"])
def test_the_french_reference_has_the_same_rules_drawings_and_links(rules):
    def skeleton(text):
        drawings = re.findall(r"^[#@][^ a-z\n]{3,}", text, re.MULTILINE)
        return re.findall(r"`((?:classic|modern|solo)\.[a-z.-]+)`", text), drawings

    assert skeleton(reference(f"fr/{rules}")) == skeleton(reference(rules))
