"""Overwatch, jams and guard."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    end_turn,
    kinds,
    markers,
    shots,
    spent,
    unopposed,
)
from tests.modern.asking import (
    OVERWATCH,
    aliens_turn,
    alive,
    cost,
    marines_turn,
    on_overwatch,
    outcome,
    scores,
)

MISS = [1, 2]


@pytest.mark.rule("modern.overwatch.trigger")
@pytest.mark.parametrize(
    ("unit", "pool"), [("terminator", MISS), ("terminator-assault-cannon", [1, 2, 3])]
)
def test_overwatch_has_a_free_shot_after_each_action_in_sight(unit, pool):
    position = end_turn(marines_turn(">...G.", unit).play("overwatch"))
    for action in ["move 3,0", "turn north", "turn west"]:
        unopposed(position, action).play("shoot 3,0", dice=pool)
    assert (len(shots(position)), spent(position), position.asking) == (3, 0, ALIENS_ACT)


@pytest.mark.rule("modern.overwatch.trigger")
@pytest.mark.rule("modern.shooting.table")
@pytest.mark.parametrize(
    "unit", ["terminator", "terminator-assault-cannon", "wolf-guard-assault-cannon"]
)
def test_overwatch_reaches_twelve_squares(unit):
    position = on_overwatch(">" + "." * 13 + "G", unit)
    assert unopposed(position, "move 13,0").asking == ALIENS_ACT
    assert unopposed(position, "move 12,0").asking == OVERWATCH


@pytest.mark.rule("modern.overwatch.trigger")
def test_a_marine_not_on_overwatch_has_no_shot():
    assert unopposed(aliens_turn(">...G"), "move 3,0").asking == ALIENS_ACT


@pytest.mark.rule("modern.overwatch.trigger")
def test_an_alien_that_kills_the_marine_who_hid_it_is_fired_at():
    position = unopposed(on_overwatch(">.>G"), "assault", dice=[6, 6, 6, 1])
    assert position.actions() == ["shoot 3,0", "pass"]


@pytest.mark.rule("modern.overwatch.lost")
@pytest.mark.rule("modern.guard.set")
@pytest.mark.parametrize("marker", ["overwatch", "guard"])
@pytest.mark.parametrize(
    ("action", "dice"),
    [("move 1,0", []), ("turn north", []), ("shoot 3,0", MISS), ("door 1,1", [])],
)
def test_any_other_action_ends_overwatch_or_guard(marker, action, dice):
    position = marines_turn(">..G\n#+##").play(marker)
    assert markers(position, "terminator-1") == [marker]
    assert markers(position.play(action, dice=dice), "terminator-1") == []


@pytest.mark.rule("modern.overwatch.lost")
def test_being_attacked_ends_overwatch_even_in_a_tie():
    position = unopposed(on_overwatch(">G"), "assault", dice=[3, 3, 3, 3])
    assert (markers(position, "terminator-1"), position.asking) == ([], ALIENS_ACT)


@pytest.mark.rule("modern.overwatch.jam")
@pytest.mark.rule("modern.overwatch.lost")
def test_a_double_jams_the_bolter_until_it_is_cleared_and_overwatch_is_kept():
    position = unopposed(on_overwatch(">.....G"), "move 5,0").play("shoot 5,0", dice=[3, 3])
    assert markers(position, "terminator-1") == ["overwatch", "jammed"]
    assert "shoot" not in kinds(position.play("move 4,0"))
    assert position.play("pass").asking == ALIENS_ACT
    position.play("move 3,0", "clear-jam +1cp")
    assert markers(position, "terminator-1") == ["overwatch"]


@pytest.mark.rule("modern.overwatch.jam")
def test_a_double_six_kills_and_jams():
    position = unopposed(on_overwatch(">..G"), "move 2,0").play("shoot 2,0", dice=[6, 6])
    assert not alive(position, "genestealer-1")
    assert "jammed" in markers(position, "terminator-1")


@pytest.mark.rule("modern.overwatch.jam")
def test_neither_an_assault_cannon_nor_an_ordinary_shot_jams():
    position = unopposed(on_overwatch(">..G", "terminator-assault-cannon"), "move 2,0")
    position.play("shoot 2,0", dice=[2, 2, 2])
    assert markers(position, "terminator-assault-cannon-1") == ["overwatch"]
    assert markers(marines_turn(">..G").play("shoot 3,0", dice=[2, 2]), "terminator-1") == []


@pytest.mark.rule("modern.guard.set")
@pytest.mark.parametrize("unit", ["terminator", "terminator-claws", "terminator-flamer"])
def test_any_marine_goes_on_guard_for_two_points(unit):
    assert cost(marines_turn(">.", unit), f"{unit}-1", "guard") == 2


@pytest.mark.rule("modern.guard.set")
@pytest.mark.parametrize("order", [("guard", "overwatch"), ("overwatch", "guard")])
def test_guard_and_overwatch_replace_each_other(order):
    assert markers(marines_turn(">.").play(*order), "terminator-1") == [order[1]]


@pytest.mark.rule("modern.guard.set")
@pytest.mark.rule("modern.guard.reroll")
def test_guard_survives_an_attack_and_gives_a_reroll_in_each():
    position = aliens_turn(">G", first={"guard": True})
    for _ in range(2):
        position.play("assault", dice=[4, 2, 1, 1])
        assert position.game.view("marines")["assault"]["alien"]["dice"] == [4, 2, 1]
        unopposed(position, "reroll", dice=[4])
        assert (outcome(position), markers(position, "terminator-1")) == ("tie", ["guard"])


@pytest.mark.rule("modern.guard.reroll")
def test_the_new_roll_stands_even_if_it_is_worse():
    position = aliens_turn(">G", first={"guard": True}).play("assault", dice=[4, 2, 1, 4])
    assert not alive(position.play("reroll", dice=[3]), "terminator-1")


@pytest.mark.rule("modern.guard.reroll")
@pytest.mark.parametrize("plan", ["^G", "<G"])
def test_guard_works_from_the_side_and_the_rear(plan):
    position = aliens_turn(plan, first={"guard": True}).play("assault", dice=[4, 2, 1, 1])
    assert scores(position.play("reroll", dice=[5])) == (4, 5)


@pytest.mark.rule("modern.guard.reroll")
def test_two_dice_are_both_rolled_again_or_neither():
    position = aliens_turn(">G", "terminator-claws", first={"guard": True})
    assert position.play("assault", dice=[6, 2, 1, 4, 1]).actions() == ["reroll", "pass"]
    assert scores(position.play("reroll", dice=[2, 1])) == (6, 3)
