"""Engagement, attacks, ripostes and disengaging."""

import pytest

from tests.support.skirmish import Position, altering, hunt, stunning

rule = pytest.mark.rule
KILL, MISS = [4, 4, 1], [1]
"""One die between two Marines."""


def strikers(position):
    return position.told("assault", "piece")


def verbs(position):
    return {action.split()[0] for action in position.actions()}


@rule("skirmish.melee.engage")
def test_an_engaged_model_may_only_attack_disengage_open_a_door_or_stop():
    plan = """
        /*+
        .RE
        B..
    """
    position = Position(plan, prepare=altering("marine-1", jams=(("bolter", 4),)))
    assert position.markers("chaos-marine-1") == ["engaged"]
    assert verbs(position) == {"assault", "disengage", "door", "end"}
    assert (position.listed("door"), position.listed("assault")) == (["2,0"], ["2,1 unarmed"])
    assert position.refused("door 0,0") == "skirmish.melee.engage"
    assert strikers(position.until("red")) == []


@rule("skirmish.melee.engage")
def test_engagement_follows_contact_as_a_door_opens_and_as_a_model_falls():
    position = Position("R+\n.E").play("door 1,0")
    assert position.markers("marine-1") == ["engaged"]
    assert position.play("assault 1,1 unarmed", dice=KILL).markers("marine-1") == []
    assert position.listed("move") == ["1,0", "0,1", "1,1"]


@rule("skirmish.melee.engage", "skirmish.melee.attack")
def test_a_charge_adds_no_die_and_the_active_model_strikes_first():
    position = Position("R.E", enemies="genestealer").play("move 1,0", "face east")
    assert strikers(position.play("assault 2,0 unarmed", dice=KILL)) == ["marine-1"]


@rule("skirmish.melee.attack", "skirmish.ap.costs")
@pytest.mark.parametrize(
    ("model", "weapon", "cost", "dice"),
    [
        ("chaos-marine", "unarmed", 4, 1),
        ("chaos-terminator", "power-fist", 4, 2),
        ("daemon", "unarmed", 4, 2),
        ("ork-boy", "choppa", 3, 3),
        ("incubus", "punisher", 4, 1),
        ("incubus", "splinter-pistol", 3, 1),
        ("chaos-champion [terminator-armour]", "unarmed", 4, 4),
        ("patriarch [scything-talons]", "rending-claws", 4, 3),
    ],
)
def test_an_attack_costs_its_strength_up_to_4_and_rolls_every_die(model, weapon, cost, dice):
    position, name = hunt("RE.", enemies=model), f"{model.split()[0]}-1"
    before = position.ap(name)
    position.play(f"assault 0,0 {weapon}", dice=[1] * (dice + 1))
    assert position.events("skirmish-assault")[0]["dice"] == [[1] * dice]
    assert before - position.ap(name) == cost


@rule("skirmish.melee.attack")
@pytest.mark.parametrize(("weapon", "need", "saves"), [("sword", 4, 2), ("power-fist", 2, 0)])
def test_the_weapon_picked_serves_for_all_the_dice(weapon, need, saves):
    position = Position(
        "RE",
        red="lieutenant [sword, power-fist]",
        enemies="chaos-champion",
        prepare=stunning("chaos-champion-1"),
    )
    position.play(f"assault 1,0 {weapon}", dice=[4, 4, 1, 4, 4, *[3] * saves])
    assert position.told("wound", "need") == [need]
    assert position.wounds("chaos-champion-1") == 4 + saves


@rule("skirmish.melee.riposte")
def test_a_survivor_strikes_back_at_every_attack_free_and_whatever_it_faces():
    facings = {"genestealer-1": "east"}
    position = Position(".RE", red="scout [bolter]", enemies="genestealer", facings=facings)
    position.play("assault 2,0 unarmed", "assault 2,0 unarmed", dice=[1, 1, 2] * 2)
    assert strikers(position) == ["scout-1", "genestealer-1"] * 2
    assert position.until("blue", "enemy").ap("genestealer-1") == 10


@rule("skirmish.melee.riposte")
def test_a_riposte_may_kill_and_a_wounded_defender_still_makes_one():
    position = Position("RE", enemies="chaos-sorcerer [extra-wound]")
    position.play("assault 1,0 unarmed", dice=[*KILL, 3, 1, 4, 2])
    assert (position.wounds("chaos-sorcerer-1"), position.piece("marine-1")) == (1, None)


@rule("skirmish.melee.power-fist")
@pytest.mark.parametrize("weapon", ["power-fist", "chainfist", "thunder-hammer"])
@pytest.mark.parametrize(("riposte", "alive"), [(MISS, 1), (KILL, 0)])
def test_a_defender_slain_by_a_slow_weapon_still_strikes_back(weapon, riposte, alive):
    position = Position("RE", red=f"lieutenant [{weapon}]")
    position.play(f"assault 1,0 {weapon}", dice=[4, 1, 2, *riposte])
    assert (position.piece("chaos-marine-1"), position.wounds("lieutenant-1")) == (None, alive)


@rule("skirmish.melee.power-fist", "skirmish.weapon.pistol")
def test_a_slow_weapon_lets_the_slain_strike_back_even_when_another_is_used():
    position = Position("RE", red="lieutenant [power-fist, bolt-pistol]")
    position.play("assault 1,0 bolt-pistol", dice=[4, 1, 1, 4, 1, *MISS])
    assert strikers(position) == ["lieutenant-1", "chaos-marine-1"]
    assert position.piece("chaos-marine-1") is None


@rule("skirmish.melee.power-fist")
def test_a_slow_weapon_changes_nothing_for_a_defender():
    position = Position("RE", enemies="chaos-terminator").play("assault 1,0 unarmed", dice=KILL)
    assert strikers(position) == ["marine-1"]
    position = Position("RE", enemies="chaos-terminator")
    position.play("assault 1,0 unarmed", dice=[*MISS, 4, 1, 2])
    assert strikers(position) == ["marine-1", "chaos-terminator-1"]


THREE = """
    .E.
    .RE
    .E.
"""


@rule("skirmish.melee.several")
def test_one_die_at_least_goes_to_the_opponent_in_front_and_only_those_struck_answer():
    position = Position(THREE, red="captain")
    assert position.listed("assault") == ["2,1 unarmed"]
    assert position.refused("assault 1,0 unarmed") == "skirmish.melee.several"
    position.play("split unarmed")
    assert len(position.listed("choose")) == 3
    position.play("choose chaos-marine-3", "choose chaos-marine-3", dice=[1] * 5)
    assert position.told("assault", "target")[:2] == ["chaos-marine-2", "chaos-marine-3"]
    assert [len(each["dice"][0]) for each in position.events("skirmish-assault")] == [1, 2, 1, 1]
    assert strikers(position)[2:] == ["chaos-marine-2", "chaos-marine-3"]


@rule("skirmish.melee.several")
def test_with_nobody_in_front_the_dice_go_anywhere():
    position = Position(THREE, red="lieutenant", facings={"lieutenant-1": "west"})
    assert len(position.listed("assault")) == len(position.play("split unarmed").actions()) == 3


@rule("skirmish.melee.several", "skirmish.control.enemies")
def test_a_model_in_front_that_may_not_be_attacked_claims_no_die():
    position = hunt("BER", enemies="daemon")
    assert (position.listed("assault"), position.listed("split")) == (["2,0 unarmed"], [])
    position = hunt("BER\n#R#", enemies="daemon").play("split unarmed")
    assert position.listed("choose") == ["marine-1", "marine-2"]


@rule("skirmish.melee.several")
def test_their_player_orders_the_ripostes_which_stop_when_the_attacker_falls():
    position = Position("ERE", red="lieutenant", enemies="daemon; chaos-marine")
    position.play("split unarmed", "choose daemon-1", dice=[1, 1])
    assert (position.asking, len(position.actions())) == (("blue", "riposte"), 2)
    position.play("strike chaos-marine-2 unarmed", dice=KILL)
    assert strikers(position)[2:] == ["chaos-marine-2"]


@rule("skirmish.melee.disengage")
def test_a_model_disengages_for_1_under_a_parting_attack_and_then_acts_freely():
    position = Position("..RE", enemies="daemon").play("disengage 1,0", dice=[1, 1])
    assert (strikers(position), position.ap("marine-1")) == (["daemon-1"], 6)
    position.play("move 0,0", "shoot 3,0 bolter", dice=[1])


@rule("skirmish.melee.disengage")
def test_a_model_may_engage_attack_and_disengage_in_one_activation():
    position = Position("R.E").play("move 1,0", "face east", "assault 2,0 unarmed", dice=[1, 1])
    piece = position.play("disengage 0,0", dice=MISS).piece("marine-1")
    assert (piece["square"], piece["ap"]) == ("0,0", 1)


@rule("skirmish.melee.disengage")
@pytest.mark.parametrize(
    ("plan", "ways"),
    [
        ("...\n.RE\n...", ["0,0", "0,1", "0,2"]),
        ("..E\n.R.\n...", ["0,0", "0,1", "0,2", "1,2", "2,2"]),
        ("...\nERE\n...", []),
        ("+RE", []),
        ("BRE", []),
    ],
)
def test_the_way_out_is_an_empty_square_away_from_every_opponent(plan, ways):
    assert Position(plan).listed("disengage") == ways


@rule("skirmish.melee.disengage")
@pytest.mark.parametrize(("dice", "square"), [([1, 1, 1], "0,0"), (KILL, None)])
def test_every_opponent_strikes_in_turn_before_the_step(dice, square):
    position = Position(".RE\n#E#", enemies="daemon; chaos-marine").play("disengage 0,0")
    position.play("strike chaos-marine-2 unarmed", dice=dice)
    assert strikers(position) == ["chaos-marine-2", *["daemon-1"] * bool(square)]
    assert (position.piece("marine-1") or {}).get("square") == square


@rule("skirmish.melee.disengage")
def test_a_model_may_disengage_into_another_fight():
    position = Position("E.RE").play("disengage 1,0", "face west", dice=MISS)
    assert position.listed("assault") == ["0,0 unarmed"]


@rule("skirmish.melee.disengage", "skirmish.control.enemies")
def test_both_teams_strike_at_an_enemy_that_leaves_them_the_hunted_one_first():
    position = hunt("BE.\n#R#").play("disengage 2,0", dice=[1, 1])
    assert strikers(position) == ["marine-1", "marine-2"]
