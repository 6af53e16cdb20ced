"""Wargear."""

import pytest

from tests.support.skirmish import Position, altering, hunt, stunning
from voidwreck.engine.squares import parse_square
from voidwreck.rules.skirmish.loadout import kit_of
from voidwreck.rules.skirmish.options import Model

rule = pytest.mark.rule
MEDIC = "lieutenant [narthecium]"
FAILED = [6, 6, 1]
"""A bolter's hit and wound, and the save."""


@rule("skirmish.gear.rerolls")
def test_a_master_crafted_weapon_re_rolls_one_miss_in_a_phase():
    position = Position("R..E", red="scout", prepare=_crafted("bolt-pistol", "bolt-pistol"))
    position.play("shoot 3,0 bolt-pistol", "pass", dice=[1]).until("red")
    position.play("rapid-fire 3,0 bolt-pistol", dice=[1, 2])
    assert position.actions() == ["reroll master-crafted 1", "reroll master-crafted 2", "pass"]
    position.play("reroll master-crafted 1", dice=[3, 1])
    assert position.asking == ("red", "act")


@rule("skirmish.gear.rerolls")
@pytest.mark.parametrize("named", ["bolter", "sword"])
@pytest.mark.parametrize(
    ("plan", "action", "dice"), [("R.E", "shoot 2,0 bolter", 1), ("RE", "assault 1,0 sword", 2)]
)
def test_only_the_weapon_named_is_master_crafted(named, plan, action, dice):
    def prepare(state):
        _crafted(named, "bolter", "sword")(state)
        stunning("chaos-marine-1")(state)

    position = Position(plan, red="scout", prepare=prepare).play(action, dice=[1] * dice)
    assert (position.asking == ("red", "reroll")) == action.endswith(named)


def _crafted(named, *weapons):
    model = Model("lieutenant", ("master-crafted", *weapons), crafted=named)
    return altering("scout-1", kit=kit_of(model))


@rule("skirmish.gear.rerolls")
def test_spiky_bits_re_roll_one_blow_in_a_phase_and_no_shot():
    enemy = "chaos-sorcerer [spiky-bits, bolter]"
    position = Position("RER", enemies=enemy)
    position.play("assault 1,0 unarmed", "reroll spiky-bits 1", dice=[1, 1, 1, 1])
    position.play("marine-2", "assault 1,0 unarmed", dice=[1, 1, 1])
    assert position.asking == ("blue", "act")
    position.until("blue", "enemy").play("assault 0,0 unarmed", dice=[1, 1])
    assert position.asking == ("blue", "reroll")
    assert hunt("R.E", enemies=enemy).play("shoot 0,0 bolter", dice=[1]).asking == ("blue", "act")


@rule("skirmish.gear.rerolls")
def test_a_signum_re_rolls_one_shot_in_a_phase_for_its_own_team_anywhere():
    position = Position("R#RR.E.B", red="lieutenant [signum]")
    position.play("marine-2", "shoot 5,0 bolter", "reroll signum 1", dice=[1, 1])
    assert position.play("marine-3", "shoot 5,0 bolter", dice=[1]).asking == ("red", "act")
    assert position.until("blue").play("shoot 5,0 bolter", dice=[1]).asking == ("blue", "act")
    position.until("red").play("marine-3", "shoot 5,0 bolter", dice=[1])
    assert position.asking == ("red", "reroll")


@rule("skirmish.gear.rerolls")
def test_a_signum_helps_no_blow_and_leaves_with_its_bearer():
    position = Position("RE#R.E", red="lieutenant [signum]")
    position.play("assault 1,0 unarmed", dice=[1, 1, 4, 4, 1])
    assert position.play("shoot 5,0 bolter", dice=[1]).asking == ("red", "act")


@rule("skirmish.gear.rerolls")
def test_a_twin_linked_gun_re_rolls_every_miss_of_every_shot_but_no_die_twice():
    position = hunt("R..E", enemies="chaos-sorcerer [combi-bolter, master-crafted]")
    position.play("rapid-fire 0,0 combi-bolter", "reroll twin-linked 1", dice=[1, 1, 1])
    assert position.listed("reroll") == ["twin-linked 2", "master-crafted 2"]
    assert position.play("reroll twin-linked 2", dice=[2, 1]).asking == ("blue", "act")


@rule("skirmish.gear.rerolls")
def test_a_hit_is_not_re_rolled():
    position = Position("R..E", red="lieutenant [bolter, signum]")
    assert position.play("shoot 3,0 bolter", dice=[3, 1]).asking == ("red", "act")


@rule("skirmish.gear.bionics")
@pytest.mark.parametrize(("face", "wounds"), [(5, 0), (6, 1)])
def test_bionics_roll_once_after_all_the_wounds_and_give_back_one(face, wounds):
    enemy = "chaos-sorcerer [extra-wound, bionics]"
    position = Position("R..E", red="scout [heavy-bolter]", enemies=enemy)
    position.play("shoot 3,0 heavy-bolter", dice=[4, 5, 6, 6, 6, 6, 1, 1, face])
    assert position.wounds("chaos-sorcerer-1") == wounds
    assert bool(position.shown["scores"]["red"]["slain"]) != wounds


@rule("skirmish.gear.bionics", "skirmish.melee.riposte")
def test_bionics_work_every_time_and_a_model_that_gets_up_ripostes():
    position = hunt("RE", red="lieutenant [bionics]", enemies="genestealer")
    for _ in range(2):
        position.play("assault 0,0 rending-claws", dice=[6, 1, 6, 1, 1])
    assert position.wounds("lieutenant-1") == 1


@rule("skirmish.gear.narthecium")
@pytest.mark.parametrize(
    ("plan", "red", "tended"),
    [
        ("..R.E", MEDIC, True),
        (".RR.E", MEDIC, True),
        ("..R.E\n.R...", f"marine; {MEDIC}", True),
        ("R.R.E", MEDIC, False),
        (".#R.E\n.R...", f"marine; {MEDIC}", False),
        ("ERR.E", MEDIC, False),
        (".BR.E", "marine", False),
    ],
)
def test_a_narthecium_saves_its_unengaged_bearer_or_an_adjacent_team_mate(plan, red, tended):
    position = hunt(plan, red=red, blue=MEDIC)
    position.play(position.state.at[parse_square("4,0")], "shoot 2,0 bolter", dice=FAILED)
    assert position.told("killed", "square") == ["2,0"] * (not tended)


@rule("skirmish.gear.narthecium")
def test_a_narthecium_works_once_in_a_round():
    position = hunt("R..EE", red="captain [narthecium]").play("shoot 0,0 bolter", dice=FAILED)
    assert position.wounds("captain-1") == 6
    position.play("chaos-marine-2", "shoot 0,0 bolter", dice=FAILED)
    assert position.wounds("captain-1") == 5
    position.until("blue", "enemy").play("shoot 0,0 bolter", dice=FAILED)
    assert position.wounds("captain-1") == 5


@rule("skirmish.gear.narthecium")
def test_a_narthecium_is_not_renewed_by_the_next_phase():
    position = Position("R..E", red="captain [narthecium, plasma-pistol]")
    position.play("shoot 3,0 plasma-pistol", dice=[1, 1]).until("blue", "enemy")
    assert position.wounds("captain-1") == 6
    assert position.play("shoot 0,0 bolter", dice=FAILED).wounds("captain-1") == 5


@rule("skirmish.gear.narthecium")
def test_a_narthecium_is_no_help_where_no_save_was_allowed():
    position = hunt("R..E", red="captain [narthecium]", enemies="chaos-marine [meltagun]")
    assert position.play("shoot 0,0 meltagun", dice=[6, 6]).wounds("captain-1") == 5


@rule("skirmish.gear.servo-arm")
@pytest.mark.parametrize(("dice", "alive"), [([3, 1], 1), ([4, 2], 0)])
def test_a_servo_arm_adds_a_power_fist_blow_on_4_that_is_not_slow(dice, alive):
    position = Position(".RE", red="techmarine [servo-arm]")
    position.play("assault 2,0 unarmed", dice=[1, 1, 1, *dice])
    assert (position.wounds("chaos-marine-1"), position.ap("techmarine-1")) == (alive, 3)


@rule("skirmish.gear.servo-arm")
def test_a_servo_arm_joins_a_riposte_and_takes_no_re_roll():
    position = hunt("RE", red="lieutenant [sword, master-crafted, servo-arm]")
    position.play("assault 0,0 unarmed", dice=[1, 4, 4, 1, 1, 1])
    assert position.told("assault", "weapon") == ["unarmed", "sword", "servo-arm"]


@rule("skirmish.gear.servo-arm", "skirmish.melee.several")
def test_a_servo_arms_die_is_the_last_of_a_split():
    position = Position("ERE", red="lieutenant [servo-arm]")
    position.play("split unarmed", "choose chaos-marine-2")
    position.play("choose chaos-marine-1", dice=[1, 1, 4, 2, 1])
    assert position.told("killed", "piece") == ["chaos-marine-1"]


@rule("skirmish.gear.rerolls")
@pytest.mark.parametrize(
    ("gun", "prompt"), [("bolt-pistol", "reroll"), ("bolt-pistol/second", "act")]
)
def test_of_two_like_pistols_only_one_is_master_crafted(gun, prompt):
    position = Position("R..E", red="lieutenant [master-crafted, bolt-pistol, bolt-pistol]")
    assert position.play(f"shoot 3,0 {gun}", dice=[1]).asking == ("red", prompt)
