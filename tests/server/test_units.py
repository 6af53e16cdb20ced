"""The units' cards and their odds."""

from fractions import Fraction

import pytest

from voidwreck import locales
from voidwreck.rules import RULE_SETS


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_card_has_its_names_and_its_odds_against_a_foe(site, rules):
    cards = {card["unit"]: card for card in site.http.get("/api/units").json()[rules]}
    for index, (unit, card) in enumerate(cards.items()):
        for message in (f"unit-{unit}", f"profile-group-{card['group']}"):
            assert locales.bundle("fr").has_message(message)
        assert all(unit in cards[foe]["foes"] for foe in card["foes"])
        if unit == "blip":
            continue
        foe = card["foes"][index % len(card["foes"])]
        both = site.http.get(f"/api/units/{rules}/{unit}/{foe}").json()
        for attacker, odds in zip((unit, foe), both, strict=True):
            assert sum(map(Fraction, odds["assault"])) == 1
            assert len(odds["shots"]) == len(cards[attacker]["shots"])


def test_the_odds_are_the_rule_books(site):
    marine, stealer = site.http.get("/api/units/classic/marine/genestealer").json()
    assert marine["shots"] == ["11/36", "5/9", "3/4", "8/9"]
    assert stealer == {"assault": ["95/144", "1/6", "25/144"], "shots": []}


@pytest.mark.parametrize("path", ["chess/pawn/pawn", "classic/ork/marine", "classic/marine/flamer"])
def test_units_that_never_meet_have_no_odds(site, path):
    assert site.http.get(f"/api/units/{path}").status_code == 404
