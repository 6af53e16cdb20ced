"""Weapons that a mission may describe, though the book has none like them."""

from fractions import Fraction

import pytest

from tests.missions.crusade_example import PLAIN, read
from tests.players.support import play_phase
from tests.support.fight import Fight
from voidwreck.engine import presentation

pytestmark = pytest.mark.rule("crusade.variant.custom-forces")


def armed(plan, keys, **fields):
    """The first model carries a `rod`, which has a snap shot alone."""
    text = f"""{PLAIN}
        [[weapon]]
        id = "rod"
        ammo = 0
        snap = {{ range = 12, bonus = 4 }}
        {keys}
        [[model]]
        id = "bearer"
        like = "scout"
        guns = ["rod"]
        grenades = []
    """
    return Fight(plan, marines=["bearer"], catalogue=read(text).scenario.catalogue, **fields)


def test_a_slow_weapon_with_a_single_target_strikes_that_target():
    p = armed(">..T", 'traits = ["slow"]').do("advance")
    assert p.least("shoot rod @2", 2) == 11 - 4


def test_such_a_weapon_shows_its_odds_when_it_must_pick_another_target():
    p = armed(">..TT ##.##", 'traits = ["slow"]', reacting=True)
    p.do("advance; shoot rod @2; @2; react; leap 3,2", 1)
    odds = {each.square: each.odds for each in presentation.question(p.game).offers}
    assert [Fraction(each.chance) for each in odds["5,1"]] == [Fraction(1, 2)]


@pytest.mark.parametrize(("unit", "bonus"), [("warrior-deathspitter", 4), ("chaos-marine", 1)])
def test_sealed_armour_tells_against_a_weapon_that_cannot_be_aimed(unit, bonus):
    p = armed(">..T", "sealed = 1", aliens=[unit]).do("advance")
    assert p.least("shoot rod @2", 2) == p.model(2).unit.exposed - bonus


def test_the_tactician_fires_a_line_weapon_that_cannot_be_aimed():
    done = play_phase(armed(">......T", 'target = "line"', aliens=["warrior-boneswords"]))
    assert any(action.startswith("fire rod") for action in done)
