"""What close-combat weapons add to a blow."""

import pytest

from tests.support.skirmish import Position, hunt, stunning

rule = pytest.mark.rule
MISS = [1]


@rule("skirmish.melee.second-weapon")
@pytest.mark.parametrize(
    ("model", "extra"),
    [
        ("captain [sword, power-fist]", 1),
        ("captain [close-combat-weapon, plasma-pistol]", 1),
        ("captain [bolt-pistol, bolt-pistol]", 1),
        ("captain [lightning-claws]", 1),
        ("captain [lightning-claw, lightning-claw]", 1),
        ("captain [lightning-claw, bolt-pistol]", 0),
        ("captain [lightning-claw, sword]", 0),
        ("captain [sword]", 0),
        ("captain [sword, storm-shield]", 0),
        ("captain [sword, bolter]", 0),
        ("archon [punisher, splinter-pistol]", 0),
        ("archon [punisher, agoniser]", 0),
        ("armoured-genestealer", 0),
    ],
)
def test_a_second_one_handed_weapon_adds_a_die(model, extra):
    position = Position("RE", red=model)
    position.play(f"assault {position.listed('assault')[0]}", dice=[1] * (3 + extra) + MISS)
    assert position.events("skirmish-assault")[0]["dice"] == [[1] * (3 + extra)]


@rule("skirmish.melee.traits")
def test_shred_re_rolls_each_failed_wound_once():
    position = Position(
        "RE", red="captain [lightning-claw]", enemies="warboss", prepare=stunning("warboss-1")
    )
    position.play("assault 1,0 lightning-claw", dice=[4, 4, 4, 4, 3, 1, 4, 3])
    assert position.wounds("warboss-1") == 4


@rule("skirmish.melee.traits")
@pytest.mark.parametrize(
    ("item", "dice", "wounds"),
    [("artificer-armour", [6, 1], 5), ("iron-halo", [6, 1, 4], 6), ("bolter", [5, 1, 4, 3], 6)],
)
def test_a_rending_6_wounds_by_itself_and_leaves_only_an_invulnerable_save(item, dice, wounds):
    position = hunt("RE", red=f"captain [{item}]", enemies="genestealer")
    position.play("assault 0,0 rending-claws", dice=[*dice, 1, 1, 1])
    assert position.wounds("captain-1") == wounds


@rule("skirmish.melee.traits", "skirmish.melee.parry")
@pytest.mark.parametrize(("dice", "wounds"), [([6, 1, 5, 1], 6), ([5, 1, 6], 5)])
def test_it_is_the_final_die_that_rends(dice, wounds):
    position = hunt("RE", red="captain [sword]", enemies="genestealer")
    position.play("assault 0,0 rending-claws", "parry 1", dice=[*dice, 1, 1, 1])
    assert position.wounds("captain-1") == wounds


@rule("skirmish.melee.traits")
@pytest.mark.parametrize(
    ("model", "need"), [("terminator", 4), ("marine", 4), ("scout", 4), ("dracon", 5)]
)
def test_a_choppa_holds_good_armour_to_4(model, need):
    position = hunt("RE", red=model, enemies="ork-boy")
    ripostes = position.piece(f"{model}-1")["stats"]["a"]
    position.play("assault 0,0 choppa", dice=[6, 1, 1, 6, need, *[1] * ripostes])
    assert position.told("save", "need") == [need]


@rule("skirmish.melee.traits")
@pytest.mark.parametrize(
    ("weapon", "need", "save"), [("agoniser", 4, "none"), ("poisoned-blades", 2, "armour")]
)
def test_some_weapons_wound_on_a_fixed_roll(weapon, need, save):
    position = hunt("RE", red="captain", enemies=f"dracon [{weapon}]")
    position.play(f"assault 0,0 {weapon}", dice=[6, 6, need - 1, need, *[1] * (3 + (need == 2))])
    assert (position.wounds("captain-1"), position.told("save", "save")) == (5, [save])


@rule("skirmish.melee.traits")
def test_a_stunned_model_answers_that_blow_and_no_other_in_the_phase():
    position = Position(".RER", red="lieutenant [thunder-hammer]", enemies="chaos-champion")
    position.play("assault 2,0 thunder-hammer", dice=[4, 1, 2, 1, 1, 1])
    position.play("disengage 0,0", "marine-2", "assault 2,0 unarmed", dice=MISS)
    assert position.told("assault", "piece") == ["lieutenant-1", "chaos-champion-1", "marine-2"]
    assert position.until("blue", "enemy").listed("assault") == ["3,0 unarmed"]


@rule("skirmish.melee.traits")
def test_a_model_stunned_by_a_riposte_may_neither_strike_nor_shoot():
    position = hunt(
        "RE..+", red="terminator [hammer-and-shield]", enemies="nob [extra-wound, slugga]"
    )
    position.play("assault 0,0 slugga", dice=[1, 1, 1, 4, 1, 2])
    assert position.refused("assault 0,0 slugga") == "skirmish.melee.traits"
    position.play("disengage 2,0", "move 3,0", dice=[1, 1])
    assert position.listed("shoot") == position.listed("assault") == []


@rule("skirmish.melee.traits", "skirmish.gear.bionics")
def test_a_model_that_gets_up_from_a_hammer_blow_is_stunned():
    position = Position(
        ".RE", red="lieutenant [thunder-hammer]", enemies="chaos-sorcerer [bionics]"
    )
    position.play("assault 2,0 thunder-hammer", dice=[4, 1, 2, 1, 1, 6])
    assert "stunned" in position.markers("chaos-sorcerer-1")


@rule("skirmish.melee.traits")
def test_a_saved_wound_stuns_nobody():
    position = Position(".RE", red="lieutenant [thunder-hammer]", enemies="nob [cybork-body]")
    position.play("assault 2,0 thunder-hammer", dice=[4, 1, 2, 5, 1, 1, 1])
    assert position.markers("nob-1") == ["engaged"]
