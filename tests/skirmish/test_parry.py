"""Parrying with a sword."""

import pytest

from tests.support.skirmish import Position, hunt

pytestmark = pytest.mark.rule("skirmish.melee.parry")
NO_RIPOSTE = [1, 1, 1]


@pytest.mark.parametrize("weapon", ["sword", "power-sword", "force-weapon"])
@pytest.mark.parametrize(("again", "wounds"), [([3], 6), ([4, 4, 1], 5)])
def test_a_sword_has_one_hit_rolled_again(weapon, again, wounds):
    position = hunt("RE", red=f"captain [{weapon}]").play("assault 0,0 unarmed", dice=[6])
    assert position.asking == ("red", "parry")
    assert position.play("parry 1", dice=again + NO_RIPOSTE).wounds("captain-1") == wounds


def test_a_model_parries_one_die_in_a_phase_however_many_attack_it():
    position = hunt("ERE.", red="captain [sword]", enemies="2 daemon")
    position.play("assault 1,0 unarmed", "parry 1", dice=[6, 6, 1, 1, *NO_RIPOSTE])
    position.play("daemon-2", "assault 1,0 unarmed", dice=[6, 1, 1, *NO_RIPOSTE])
    position.until("red").play("assault 2,0 sword", dice=[1, 1, 1, 6, 1])
    assert position.asking == ("red", "parry")


def test_a_parry_may_be_kept_for_later():
    position = hunt("RE", red="captain [sword]", enemies="genestealer")
    position.play("assault 0,0 rending-claws", "pass", dice=[5, 1, 1, *NO_RIPOSTE])
    position.play("assault 0,0 rending-claws", dice=[5, 6])
    assert position.actions() == ["parry 2", "parry 1", "pass"]


def test_a_parting_attack_can_be_parried():
    position = Position(".RE", red="marine [pistol-and-sword]")
    assert position.play("disengage 0,0", "parry 1", dice=[6, 1]).wounds("marine-1") == 1


def test_two_swords_cancel_even_if_neither_is_used():
    position = Position("RE", red="lieutenant [power-fist, sword]", enemies="daemon [sword]")
    position.play("assault 1,0 power-fist", dice=[6, 1, 1, 1, 6, 1, 1])
    assert position.events("skirmish-parry") == []
    assert position.told("assault", "count") == [1, 1]


def test_a_model_parries_only_a_die_aimed_at_it():
    position = Position("ERE", red="lieutenant", enemies="daemon [sword]; daemon")
    position.play("split unarmed", "choose daemon-1", dice=[6, 5])
    assert position.actions() == ["parry 2", "pass"]


@pytest.mark.rule("skirmish.gear.rerolls")
def test_the_parry_follows_the_strikers_re_roll_and_may_not_touch_that_die():
    position = hunt("RE", red="captain [sword]", enemies="chaos-sorcerer [spiky-bits]")
    position.play("assault 0,0 unarmed", dice=[1, 5])
    assert position.asking == ("blue", "reroll")
    assert position.play("reroll spiky-bits 1", dice=[6]).actions() == ["parry 2", "pass"]
