"""Fighting frontally, parry, block, and attacks on doors."""

import pytest

from tests.classic.support import (
    MARINES_ACT,
    door,
    kinds,
)
from tests.modern.asking import (
    aliens_turn,
    alive,
    cost,
    declining,
    marines_turn,
    outcome,
    scores,
    terrain,
)


@pytest.mark.rule("modern.assault.frontal")
def test_a_model_attacks_only_an_enemy_model_straight_ahead():
    assert "assault" in kinds(marines_turn(">G"))
    for plan in ["^G", ">.\n.G", ">.G", ">>"]:
        assert "assault" not in kinds(marines_turn(plan), "terminator-1")


@pytest.mark.rule("modern.assault.frontal")
@pytest.mark.parametrize("plan", ["^G", "<G"])
@pytest.mark.parametrize(
    "unit",
    ["sergeant-sword", "sergeant-claws", "sergeant-hammer", "librarian", "arjac", "justicar"],
)
def test_a_marine_who_is_not_frontal_rolls_a_plain_die_and_has_no_choice(plan, unit):
    position = aliens_turn(plan, unit).play("assault", dice=[1, 1, 4, 3])
    assert (scores(position), alive(position, f"{unit}-1")) == ((4, 3), False)


@pytest.mark.rule("modern.assault.frontal")
def test_a_defender_facing_his_attacker_has_his_dice_and_bonuses():
    position = aliens_turn(">G", "sergeant-claws").play("assault", dice=[1, 1, 4, 1, 3])
    assert (scores(position), alive(position, "genestealer-1")) == ((4, 5), False)


@pytest.mark.rule("modern.assault.parry")
@pytest.mark.parametrize(
    ("pool", "fresh", "score"), [([2, 6, 1], 1, 2), ([6, 4, 1], 1, 4), ([5, 2, 1], 6, 6)]
)
def test_a_parry_has_one_highest_die_rolled_again_once(pool, fresh, score):
    position = aliens_turn(">G", "sergeant-sword").play("assault", dice=[*pool, 3])
    assert position.asking == ("marines", "parry")
    assert scores(position.play("reroll", dice=[fresh])) == (score, 4)


@pytest.mark.rule("modern.assault.parry")
def test_a_parry_may_be_declined_and_serves_an_attacker_too():
    position = marines_turn(">G", "sergeant-sword").play("assault", dice=[3, 4, 1, 1])
    assert (declining(position), outcome(position)) == (["parry"], "tie")


@pytest.mark.rule("modern.assault.parry")
@pytest.mark.rule("modern.turn.sequence")
def test_a_marine_who_is_winning_is_not_asked_to_parry():
    assert outcome(marines_turn(">G", "sergeant-sword").play("assault", dice=[4, 4, 1, 1])) == "won"


@pytest.mark.rule("modern.assault.block")
@pytest.mark.rule("modern.assault.hammer-and-claws")
def test_a_shield_takes_a_die_from_the_alien_whoever_attacks_and_a_hammer_adds_one():
    assert scores(aliens_turn(">G", "terminator-hammer").play("assault", dice=[1, 4, 3])) == (4, 4)
    assert scores(marines_turn(">G", "terminator-hammer").play("assault", dice=[2, 1, 3])) == (3, 3)


@pytest.mark.rule("modern.assault.hammer-and-claws")
def test_claws_take_the_better_of_two_dice_and_add_one():
    position = marines_turn(">G", "terminator-claws").play("assault", dice=[2, 4, 1, 1, 1])
    assert scores(position) == (5, 1)


@pytest.mark.rule("modern.assault.hammer-and-claws")
@pytest.mark.parametrize("unit", ["terminator-claws", "terminator-hammer"])
def test_claws_or_hammer_and_shield_leave_no_hand_for_a_gun(unit):
    assert not {"shoot", "overwatch"} & kinds(marines_turn(">..G", unit))


@pytest.mark.rule("modern.assault.door")
@pytest.mark.parametrize(
    ("unit", "enough", "too_little"),
    [
        ("terminator", [6], [5]),
        ("sergeant-sword", [5], [4]),
        ("terminator-claws", [1, 5], [4, 4]),
        ("arjac", [3, 1], [2, 2]),
        ("librarian", [5], [4]),
    ],
)
def test_a_frontal_score_of_six_breaks_a_door_and_psi_cannot_help(unit, enough, too_little):
    position = marines_turn(">+", unit).play("assault", dice=too_little)
    assert (door(position, "1,0"), position.asking) == ("closed", MARINES_ACT)
    assert door(position.play("assault", dice=enough), "1,0") == "destroyed"


@pytest.mark.rule("modern.assault.door")
@pytest.mark.parametrize(
    ("unit", "enough", "too_little"),
    [
        ("genestealer", [1, 1, 6], [5, 5, 5]),
        ("termagant", [6], [5]),
        ("broodlord", [2, 3, 4], [1, 4, 4]),
        ("ravener", [2, 2, 4, 4], [1, 1, 4, 6]),
    ],
)
def test_an_alien_uses_its_whole_score_on_a_door_even_in_vacuum(unit, enough, too_little):
    position = aliens_turn("<+G", aliens=[unit], terrain=terrain(vacuum=["2,0"]))
    assert door(position.play("assault", dice=too_little), "1,0") == "closed"
    assert door(position.play("assault", dice=enough), "1,0") == "destroyed"


@pytest.mark.rule("modern.assault.chainfist")
@pytest.mark.parametrize("unit", ["terminator-chainfist", "terminator-assault-cannon-chainfist"])
def test_a_chainfist_cuts_a_door_without_a_roll_and_is_a_plain_die_against_a_model(unit):
    position = marines_turn(">+", unit)
    assert (cost(position, f"{unit}-1", "assault"), door(position, "1,0")) == (1, "destroyed")
    assert scores(marines_turn(">G", unit).play("assault", dice=[3, 3, 1, 1])) == (3, 3)
