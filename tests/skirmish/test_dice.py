"""Hits, wounds, saves and casualties."""

from dataclasses import replace as changed

import pytest
from msgspec.structs import replace

from tests.support.skirmish import Position, hunt, stunning
from voidwreck.rules.skirmish.profiles import UNITS

rule = pytest.mark.rule


@rule("skirmish.dice.hit-shooting")
@pytest.mark.parametrize(
    ("enemy", "gun", "need"),
    [
        ("ork-boy", "slugga", 5),
        ("chaos-marine", "bolter", 3),
        ("chaos-champion [bolter]", "bolter", 2),
        ("archon [splinter-rifle]", "splinter-rifle", 2),
    ],
)
def test_a_shot_hits_on_7_less_the_skill_and_never_on_1(enemy, gun, need):
    hunt("R..E", enemies=enemy).play(f"shoot 0,0 {gun}", dice=[need - 1])
    position = hunt("R..E", enemies=enemy).play(f"shoot 0,0 {gun}", dice=[need, 1])
    assert position.told("shot", "count") == [1]


@rule("skirmish.dice.hit-shooting")
def test_a_model_with_no_skill_cannot_shoot_even_with_a_gun(monkeypatch):
    unskilled = replace(UNITS["chaos-marine"], profile=UNITS["daemon"].profile)
    monkeypatch.setitem(UNITS, "unskilled", unskilled)
    position = hunt("R..E", enemies="unskilled")
    assert position.piece("unskilled-1")["weapons"] == ["bolter"]
    assert position.listed("shoot") == position.listed("overwatch") == []


@rule("skirmish.dice.hit-melee")
@pytest.mark.parametrize(("enemy", "need"), [("chaos-marine", 3), ("incubus", 4), ("archon", 4)])
def test_a_blow_hits_on_3_only_against_a_lower_skill(enemy, need):
    position = Position("RE", red="captain", enemies=enemy, prepare=stunning(f"{enemy}-1"))
    position.play("assault 1,0 unarmed", dice=[need - 1, need, 1, 1])
    assert position.told("assault", "count") == [1]


@rule("skirmish.dice.wound")
@pytest.mark.parametrize(
    ("gun", "enemy", "need"),
    [
        ("bolter", "wych", 3),
        ("bolter", "ork-boy", 4),
        ("bolter", "brood-leader", 5),
        ("plasma-pistol", "ork-boy", 2),
    ],
)
def test_a_hit_wounds_by_strength_against_toughness(gun, enemy, need):
    def lost(face):
        position = Position("R..E", red=f"captain [{gun}]", enemies=enemy)
        before = position.wounds(f"{enemy}-1")
        return before - position.play(f"shoot 3,0 {gun}", dice=[6, face]).wounds(f"{enemy}-1")

    assert (lost(need - 1), lost(need)) == (0, 1)


@rule("skirmish.dice.save")
@pytest.mark.parametrize(
    ("action", "enemy", "save", "need"),
    [
        ("shoot 2,0 bolter", "chaos-marine", "armour", 3),
        ("shoot 2,0 bolter", "ard-boy", "armour", 4),
        ("shoot 2,0 bolter", "dark-eldar-warrior", "none", None),
        ("shoot 2,0 bolter", "wych", "none", None),
        ("shoot 2,0 bolter", "daemon", "invulnerable", 5),
        ("shoot 2,0 bolter", "chaos-terminator", "armour", 2),
        ("shoot 2,0 plasma-pistol", "chaos-terminator", "invulnerable", 5),
        ("shoot 2,0 plasma-pistol", "mega-nob", "none", None),
        ("shoot 2,0 plasma-pistol", "nob [cybork-body]", "invulnerable", 5),
        ("assault 1,0 bolt-pistol", "ork-boy", "armour", 6),
        ("assault 1,0 bolt-pistol", "wych", "invulnerable", 4),
        ("assault 1,0 power-sword", "chaos-marine", "none", None),
        ("assault 1,0 power-sword", "chaos-terminator", "invulnerable", 5),
    ],
)
def test_a_wound_meets_the_best_save_that_it_allows(action, enemy, save, need):
    verb, _, weapon = action.split()
    name, shot = f"{enemy.split()[0]}-1", verb == "shoot"
    for face in (need - 1, need) if need else (None,):
        position = Position(
            "R.E" if shot else "RE",
            red=f"captain [{weapon}]",
            enemies=enemy,
            prepare=stunning(name),
        )
        before = position.wounds(name)
        position.play(action, dice=[6, *[1, 1] * (not shot), 6, *[face] * bool(need)])
        assert position.told("save", "save") == [save]
        assert before - position.wounds(name) == (not need or face < need)


@rule("skirmish.data.armoury", "skirmish.dice.save")
def test_a_shadow_field_saves_on_2_until_it_first_fails():
    position = Position("R..E", red="scout [shotgun]", enemies="archon [shadow-field]")
    position.play("shoot 3,0 shotgun", dice=[5, 6, 6, 6, 2, 2])
    position.play("shoot 3,0 shotgun", dice=[5, 6, 6, 6, 1, 4]).until("red")
    position.play("shoot 3,0 shotgun", dice=[1, 6, 6, 5])
    assert position.told("save", "need") == [2, 2, 2, 5, 5]
    assert position.wounds("archon-1") == 4


@rule("skirmish.dice.save")
def test_armour_as_good_as_a_shadow_field_is_used_first():
    position = Position("R..E", enemies="archon [shadow-field]", prepare=_in_armour_of_2)
    position.play("shoot 3,0 bolter", dice=[6, 6, 1])
    assert (position.told("save", "save"), position.piece("archon-1")["spent"]) == (["armour"], [])


def _in_armour_of_2(state):
    """No list can buy both."""
    archon = state.pieces["archon-1"]
    state.change(archon, kit=changed(archon.kit, profile=replace(archon.kit.profile, armour=2)))


@rule("skirmish.data.armoury")
def test_a_storm_shield_saves_against_every_opponent_but_no_shot():
    keywords = {"red": "captain [storm-shield]", "enemies": "2 incubus"}
    position = hunt("ERE", **keywords)
    for name in ("incubus-1", "incubus-2"):
        position.play(name, "assault 1,0 punisher", dice=[6, 6, 4, 1, 1, 1])
    assert position.wounds("captain-1") == 6
    position = hunt("R..E", red=keywords["red"], enemies="chaos-marine [meltagun]")
    assert position.play("shoot 0,0 meltagun", dice=[6, 6]).wounds("captain-1") == 5


@rule("skirmish.dice.damage")
def test_there_is_no_instant_death():
    position = Position("R..E", red="heavy-marine [lascannon]", enemies="dracon")
    assert position.play("shoot 3,0 lascannon", dice=[6, 6]).wounds("dracon-1") == 1


@rule("skirmish.dice.damage")
def test_hits_come_before_wounds_and_saves_stop_at_the_last_wound():
    position = Position("R..EE", red="scout [heavy-bolter]", enemies="2 chaos-marine")
    position.play("shoot 3,0 heavy-bolter", dice=[4, 5, 6, 3, 3, 3, 3, 2])
    rolled = [event["dice"] for event in position.game.log() if event["dice"]]
    assert rolled == [[[4, 5, 6]], [[3, 3, 3]], [[3]], [[2]]]
    assert (position.piece("chaos-marine-1"), position.wounds("chaos-marine-2")) == (None, 1)


@rule("skirmish.team.sub-hq", "skirmish.team.hq")
def test_an_hq_has_6_wounds_and_a_sub_hq_may_buy_a_second():
    position = Position("RRR", red="chaplain; lieutenant; lieutenant [extra-wound]")
    pieces = [(each["wounds"], each["points"]) for each in position.game.view()["pieces"]]
    assert pieces[:3] == [(6, 100), (1, 30), (2, 50)]
