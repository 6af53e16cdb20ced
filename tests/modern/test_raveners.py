"""Raveners."""

import pytest

from tests.support.modern import squares
from tests.support.modern_turns import alien_turn, alive, marine_turn, scores
from voidwreck.rules.hulk.scenario import Swarm
from voidwreck.rules.hulk.terrain import Terrain

SWARM = Swarm(raveners=1)
WATCHING = {"terminator-1": {"overwatch": True}}


def tunnel(plan=">..+.b", value=3, *marines, **fields):
    return alien_turn(plan, *marines, blips=[value], swarm=SWARM, **fields)


def burrows(p):
    return {action.split()[1] for action in p.actions() if action.startswith("burrow")}


def ravener(plan, *marines, **fields):
    return alien_turn(plan, *marines, aliens=["ravener"], **fields)


@pytest.mark.rule("modern.ravener.reveal")
def test_converted_the_ordinary_way_it_stands_on_the_blips_square_and_never_burrows():
    p = tunnel().play("convert", "species ravener", "face west")
    assert alive(p) == {"terminator-1", "ravener-1"}
    assert (p.piece("ravener-1")["square"], burrows(p)) == ("5,0", set())


@pytest.mark.rule("modern.ravener.burrow")
def test_only_a_fresh_three_within_six_squares_burrows_as_far_as_its_points_go():
    assert burrows(tunnel(">..+..b......")) == {f"{x},0" for x in (1, 2, 4, 5, 6, 7, 8, 9, 10, 11)}
    assert burrows(tunnel(">..+...b")) == burrows(tunnel(value=2)) == set()
    assert burrows(tunnel().play("move 4,0")) == set()


@pytest.mark.rule(
    "modern.ravener.burrow", "modern.ravener.surprise", "modern.example.ravener-burrow"
)
def test_it_surfaces_before_a_marine_who_loses_overwatch_and_attacks_with_its_last_point():
    p = tunnel(given=WATCHING).play("burrow 1,0", "face west")
    assert (p.piece("terminator-1")["markers"], p.events("shot")) == ([], [])
    assert (p.piece("ravener-1")["ap"], p.events("moved")) == (1, [])
    assert p.game.view()["terrain"]["breaches"] == ["1,0"]
    assert scores(p.play("assault", dice=[2, 4, 6, 3, 5])) == (6, 5, "won")


@pytest.mark.rule("modern.ravener.surprise")
def test_further_off_he_fires_and_guard_and_reactions_are_never_lost():
    p = tunnel(given=WATCHING).play("burrow 2,0", "face west")
    assert p.asking == ("marines", "overwatch")
    p = tunnel(given={"terminator-1": {"guard": True}}, reactions=True).play(
        "burrow 1,0", "face west"
    )
    assert (p.piece("terminator-1")["markers"], p.asking) == (["guard"], ("marines", "react"))


@pytest.mark.rule("modern.ravener.breach")
def test_its_breach_brings_blips_from_the_next_turn():
    p = tunnel("<..+.b").play("burrow 2,0", "face west", "move 1,0")
    assert len(alive(p)) == 2
    p.play("end", "end")
    assert p.piece("blip-2")["square"] == "2,0"


@pytest.mark.rule("modern.ravener.hard-to-kill", "modern.example.ravener-shots")
@pytest.mark.parametrize(
    ("unit", "dice"), [("terminator", [6, 5]), ("terminator-assault-cannon", [5, 4, 1])]
)
def test_a_shot_needs_two_dice_at_the_number(unit, dice):
    p = marine_turn(">.G", unit, aliens=["ravener"]).play("shoot 2,0", dice=dice)
    assert "ravener-1" in alive(p)
    assert "ravener-1" not in alive(p.play("shoot 2,0", dice=dice))


@pytest.mark.rule("modern.ravener.hard-to-kill")
@pytest.mark.parametrize("weapon", ["flame", "plasma"])
def test_a_one_die_weapon_does_nothing(weapon):
    unit = {"flame": "terminator-flamer", "plasma": "terminator-plasma"}[weapon]
    p = marine_turn(">.G", unit, aliens=["ravener"], sections="aab").play(f"{weapon} 2,0")
    assert ("ravener-1" in alive(p), len(p.events("unharmed"))) == (True, 1)


@pytest.mark.rule("modern.ravener.score", "modern.example.ravener-score")
def test_it_adds_the_lower_die_of_each_pair_from_any_direction():
    assert scores(ravener(">G").play("assault", dice=[2, 4, 6, 3, 6])) == (6, 6, "tie")
    # The book's roll scores the same as its best die, and this one does not.
    assert scores(ravener(">G").play("assault", dice=[6, 3, 5, 4, 6])) == (8, 6, "won")
    p = marine_turn(">G", aliens=["ravener"], facings=["east"])
    assert scores(p.play("assault", dice=[6, 6, 3, 5, 4])) == (6, 8, "repelled")


@pytest.mark.rule("modern.ravener.parry")
def test_a_parry_rolls_the_high_pair_again_and_all_four_are_sorted_afresh():
    p = ravener(">G", "sergeant-sword").play("assault", "reroll", dice=[3, 4, 6, 6, 4, 1, 1])
    assert scores(p) == (4, 5, "lost")


@pytest.mark.rule("modern.ravener.block", "modern.example.ravener-block")
@pytest.mark.parametrize(
    ("unit", "vacuum"),
    [
        ("terminator-hammer", ()),
        ("terminator", squares("1,0")),
        ("terminator-hammer", squares("1,0")),
    ],
)
def test_against_a_shield_or_in_vacuum_it_adds_the_low_pair(unit, vacuum):
    p = ravener(">G", unit, terrain=Terrain(vacuum=vacuum)).play("assault", dice=[2, 4, 6, 3, 6])
    assert scores(p)[0] == 5


@pytest.mark.rule("modern.ravener.psychic")
@pytest.mark.parametrize(("power", "need"), [("storm", 3), ("storm-section", 5)])
def test_psychic_storm_needs_one_more_against_it(power, need):
    for die in (need - 1, need):
        p = marine_turn(">.G", "librarian", aliens=["ravener"]).play(f"{power} 2,0", dice=[die])
        assert ("ravener-1" not in alive(p)) == (die == need)


@pytest.mark.rule("modern.ravener.flames")
@pytest.mark.parametrize(("shot", "passes"), [("flame", True), ("incinerate", False)])
def test_it_crosses_and_surfaces_in_any_flames_but_those_charged_with_psi(shot, passes):
    p = marine_turn(
        ">...Gb",
        "grey-knight-incinerator",
        aliens=["ravener"],
        blips=[3],
        sections="aabbcc",
        swarm=Swarm(raveners=2),
    )
    p.play(f"{shot} 2,0", "end")
    assert ("move 3,0" in p.actions()) == ("burrow 3,0" in p.actions("blip-1")) == passes
    if passes:
        assert p.play("move 3,0", "move 2,0").piece("ravener-1")["square"] == "2,0"


@pytest.mark.rule("modern.ravener.surprise")
def test_a_marine_who_does_not_see_it_surface_beside_him_keeps_his_overwatch():
    p = tunnel("<..+.b", given=WATCHING).play("burrow 1,0", "face west")
    assert p.piece("terminator-1")["markers"] == ["overwatch"]
