"""Close combat: the roll, parries, flanks and objects."""

import pytest

from tests.support.fight import SPITTER, SWORDS, Fight

BLOW = "charge; attack @2"
SERGEANT = ["scout-sergeant"]


def _scores(p):
    args = p.events("crusade-assault")[-1]["args"]
    return args["score"], args["against"]


@pytest.mark.rule("crusade.close.attack")
def test_an_attack_needs_an_enemy_in_front_and_a_point_but_no_weapon():
    p = Fight("T>. .>T .T.", marines=["scout", "guardsman"]).do("@2; advance")
    assert p.offers("attack") == {"@4"}
    assert "end" in p.actions()
    assert p.do("attack @4", 7, 1, 1).points == 3


@pytest.mark.rule("crusade.close.attack")
def test_defending_costs_nothing():
    p = Fight(">T").do(BLOW, 5, 5, 1, 1).next_turn()
    assert p.do("advance").points == 6


@pytest.mark.rule("crusade.close.attack")
def test_a_model_in_cover_attacks_from_either_square_and_defends_from_the_better():
    assert Fight(">.T", cover={1: "2,1"}).do("charge").offers("attack") == {"@2"}
    plan = {"aliens": ["genestealer"], "facings": ["north"]}
    assert Fight(">T ..", **plan).do(BLOW, 1, 1, 1, 1).alive == {2}
    p = Fight(">T ..", cover={2: "2,2"}, **plan).do(BLOW, 1, 1, 1, 1, 1)
    assert p.events("crusade-assault")[0]["rule"] == "crusade.close.roll"


@pytest.mark.rule("crusade.close.attack")
def test_an_attacker_in_cover_strikes_from_its_better_square():
    p = Fight(".. >T", facings=["north"], cover={1: "1,1"}).do(BLOW, 12, 12, 1, 1)
    assert p.events("crusade-assault")[0]["rule"] == "crusade.close.side"


@pytest.mark.rule("crusade.close.roll")
@pytest.mark.parametrize(
    ("dice", "alive"), [((1, 10, 5, 2), {1}), ((9, 8, 5, 5), {1, 2}), ((8, 8, 1, 5), {2})]
)
def test_the_higher_best_die_kills_whoever_attacked(dice, alive):
    assert Fight(">T").do(BLOW, *dice).alive == alive


@pytest.mark.rule("crusade.close.roll")
def test_armour_plays_no_part():
    p = Fight(">T", turn="aliens", marines=["inquisitor"], aliens=["guardsman"])
    assert p.do("charge; attack @1; pass; pass", 8, 1).alive == {2}


@pytest.mark.rule("crusade.close.parry")
def test_a_parry_rerolls_the_die_of_the_parriers_choice_and_the_new_result_stands():
    p = Fight(">T", marines=SERGEANT).do(BLOW, 7, 7, 2, 12)
    assert (p.asking, p.offers("parry")) == (("marines", "parry"), {"1", "2"})
    assert _scores(p.after("pass")) == (10, 18)
    assert _scores(p.after("parry 2", 1)) == (10, 8)
    assert _scores(p.after("parry 1", 1)) == (10, 18)
    assert _scores(Fight(">T", marines=SERGEANT).do(f"{BLOW}; parry 2", 7, 7, 1, 2, 12)) == (10, 18)


@pytest.mark.rule("crusade.close.parry")
@pytest.mark.parametrize(
    ("facing", "prone", "dice", "parries"),
    [
        ("west", [], 3, True),
        ("north", [], 2, False),
        ("east", [], 1, False),
        ("west", [2], 3, False),
    ],
)
def test_a_defender_parries_only_an_opponent_in_front_and_not_when_prone(
    facing, prone, dice, parries
):
    p = Fight(">T", aliens=[SWORDS], facings=[facing], prone=prone).do(BLOW, 12, 12, *[1] * dice)
    assert (p.asking == ("aliens", "parry")) == parries


@pytest.mark.rule("crusade.close.parry-order")
def test_the_defender_parries_first_and_the_attacker_sees_the_outcome():
    p = Fight(">T", marines=SERGEANT, aliens=[SWORDS]).do(BLOW, 12, 1, 1, 1, 5)
    assert p.asking == ("aliens", "parry")
    assert p.do("parry 1", 6).asking == ("marines", "parry")
    assert p.crusade("marines")["bout"]["attacker"]["dice"] == [6, 1]
    assert p.do("parry 3", 1).alive == {1}


@pytest.mark.rule("crusade.close.side")
@pytest.mark.parametrize(
    ("unit", "dice", "best"), [(SWORDS, 2, 7), (SPITTER, 2, 7), ("squat", 1, 4)]
)
def test_a_model_attacked_from_the_side_rolls_at_most_two_dice(unit, dice, best):
    p = Fight(">T", aliens=[unit], facings=["north"]).do(BLOW, 3, 1, *[1] * dice)
    assert _scores(p) == (5, best)


@pytest.mark.rule("crusade.close.rear")
def test_from_the_rear_the_attacker_adds_two_and_the_defender_rolls_one_die():
    assert _scores(Fight(">T", aliens=[SWORDS], facings=["east"]).do(BLOW, 3, 1, 2)) == (7, 8)


@pytest.mark.rule("crusade.close.prone")
@pytest.mark.parametrize("facing", ["west", "south", "east"])
def test_against_a_prone_model_a_bonus_of_four_is_the_only_advantage_from_any_side(facing):
    p = Fight(">T", aliens=["genestealer"], facings=[facing], prone=[2])
    assert _scores(p.do(BLOW, 3, 1, 1, 1, 2)) == (9, 7)


@pytest.mark.rule("crusade.close.objects")
@pytest.mark.parametrize(("mark", "need"), [("+", 12), ("X", 10)])
def test_an_object_falls_to_any_die_that_reaches_its_armour_and_never_strikes_back(mark, need):
    p = Fight(f">{mark}").do("charge")
    assert p.least("smash 2,1", "2,1", before=[1]) == need
    assert (p.do("smash 2,1", 1, 1).alive, p.points) == ({1}, 6)
    assert Fight(f"^{mark}").do("charge").offers("smash") == set()
