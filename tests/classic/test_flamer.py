"""The flamer and its fire."""

import pytest

from tests.classic.support import (
    ap,
    door,
    end_turn,
    flames,
    given,
    kinds,
    next_round,
    refusal,
    square,
    squares_of,
    targets,
    unopposed,
)
from tests.support.position import Position


def flamer(plan, sections, **fields):
    """The first Marine has the flamer."""
    return Position(plan, sections=sections, marines=["flamer"], **fields)


def row(first, last):
    return {f"{x},0" for x in range(first, last + 1)}


def ammunition(p):
    return p.piece("flamer-1")["shots"]


@pytest.mark.rule("classic.flamer.target")
def test_he_aims_outside_his_own_section_and_within_twelve_squares():
    p = flamer(">" + "." * 14, "aaa" + "b" * 12)
    assert targets(p, "flame") == row(3, 12)
    assert refusal(p, "flame 2,0") == refusal(p, "flame 13,0") == "classic.flamer.target"


@pytest.mark.rule("classic.flamer.target")
@pytest.mark.parametrize(("mark", "dice"), [(".", []), ("/", []), ("G", [1]), ("^", [1])])
def test_the_target_may_be_empty_or_hold_any_figure_and_is_never_missed(mark, dice):
    assert flames(flamer(f">{mark}", "ab").play("flame 1,0", dice=dice)) == {"1,0"}


@pytest.mark.rule("classic.flamer.target")
def test_he_cannot_aim_at_a_closed_door_or_outside_his_sight_and_arc():
    p = flamer(">+.\n.##", "abb\nc##")
    assert refusal(p, "flame 1,0") == "classic.flamer.target"
    assert refusal(p, "flame 2,0") == "classic.sight.obstacles"
    assert refusal(p, "flame 0,1") == "classic.sight.arcs"


@pytest.mark.rule("classic.flamer.target")
def test_a_flamer_has_no_overwatch_and_no_shot_on_the_move():
    assert not kinds(flamer(">..G", "aabb")) & {"overwatch", "move-and-fire", "shoot"}


@pytest.mark.rule("classic.flamer.area")
def test_the_section_burns_out_of_sight_and_out_of_range():
    p = flamer(">" + "." * 15 + "\n#.", "a" + "b" * 14 + "c\n#b").play("flame 12,0")
    assert flames(p) == row(1, 14) | {"1,1"}


@pytest.mark.rule("classic.flamer.area")
def test_a_closed_door_shields_itself_and_what_lies_beyond():
    p = flamer(">./.+G.", "abbbbbb").play("flame 1,0")
    assert (flames(p), door(p, "2,0"), door(p, "4,0")) == (row(1, 3), "open", "closed")
    assert targets(p.play("end"), "move") == {"6,0"}


@pytest.mark.rule("classic.flamer.area")
def test_fire_does_not_spread_diagonally_past_a_closed_door():
    assert flames(flamer(">.+\n##.", "abb\n##b").play("flame 1,0")) == {"1,0"}


@pytest.mark.rule("classic.flamer.kill")
@pytest.mark.parametrize("mark", "G^b")
@pytest.mark.parametrize("die", range(1, 7))
def test_one_die_kills_any_piece_on_two_or_more(mark, die):
    p = flamer(f">..\n##{mark}", "abb\n##b", blips=[3]).play("flame 1,0", dice=[die])
    assert len(p.game.view()["pieces"]) == (2 if die == 1 else 1)


@pytest.mark.rule("classic.flamer.kill")
def test_pieces_are_rolled_for_in_reading_order():
    p = flamer(">..G\n#G^G", "abbb\n#bbb").play("flame 1,0", dice=[1, 2, 1, 2])
    assert (squares_of(p, "genestealer"), square(p, "marine-2")) == ({"3,0"}, "2,1")


@pytest.mark.rule("classic.flamer.barrier")
def test_nobody_enters_flames_until_the_end_phase():
    p = flamer(">..G\n##b#", "abbc\n##d#").play("flame 1,0")
    assert refusal(p, "move 1,0") == "classic.flamer.barrier"
    p.play("end")
    for name in ("genestealer-1", "blip-1"):
        assert refusal(p, "move 2,0", name) == "classic.flamer.barrier"
    assert square(end_turn(p).play("move 1,0"), "flamer-1") == "1,0"


@pytest.mark.rule("classic.flamer.barrier")
def test_a_survivor_moves_about_and_leaves_but_cannot_come_back():
    p = flamer(">.G..", "abbbc", facings=["east"]).play("flame 1,0", "end", dice=[1])
    unopposed(p, "move 3,0", "move 4,0")
    assert refusal(p, "move 3,0") == "classic.flamer.barrier"


@pytest.mark.rule("classic.flamer.barrier")
def test_a_door_closed_in_a_fire_keeps_burning():
    p = flamer(">/.", "abb").play("flame 1,0", "door 1,0")
    assert (door(p, "1,0"), flames(p)) == ("closed", row(1, 2))


@pytest.mark.rule("classic.flamer.barrier")
def test_a_survivor_cannot_cross_into_another_fire():
    p = flamer(">..\n#G.", "abb\n#cc").play("flame 1,1", "flame 1,0", "end", dice=[1])
    assert targets(p, "move") == {"2,1"}
    assert refusal(p, "move 1,0") == "classic.flamer.barrier"


@pytest.mark.rule("classic.flamer.door-spread")
@pytest.mark.parametrize(
    ("action", "dice"), [("door 2,0", []), ("assault", [6, 1, 1])], ids=["opened", "broken"]
)
def test_fire_spreads_through_the_door_and_rolls_for_those_newly_caught(action, dice):
    p = flamer(">G+GG.", "abbbbc").play("flame 1,0", "end", dice=[1])
    p.play("genestealer-2", action, dice=[*dice, 2, 1])
    assert (flames(p), squares_of(p, "genestealer")) == (row(1, 4), {"1,0", "4,0"})


@pytest.mark.rule("classic.flamer.door-spread")
def test_fire_spreads_through_a_door_that_is_shot_away():
    p = flamer(">.+..<", "abbbcc").play("flame 1,0", "marine-2", "shoot 2,0", dice=[6, 1])
    assert flames(p) == row(1, 3)


@pytest.mark.rule("classic.flamer.door-spread")
def test_a_survivor_who_opens_the_door_from_inside_is_not_rolled_for_again():
    p = flamer(">G+.+.", "abbbbb", facings=["east"]).play("flame 1,0", "end", dice=[1])
    assert flames(p.play("door 2,0")) == row(1, 3)


@pytest.mark.rule("classic.flamer.door-spread")
def test_a_piece_in_another_section_opens_the_door_safely_but_cannot_enter():
    p = flamer(">.+G", "abbc").play("flame 1,0", "end", "door 2,0")
    assert (flames(p), refusal(p, "move 2,0")) == (row(1, 2), "classic.flamer.barrier")


@pytest.mark.rule("classic.flamer.door-spread")
@pytest.mark.parametrize(("plan", "sections"), [(">..+G", "abbcc"), (">.+.+G", "abbbbb")])
def test_a_door_that_the_fire_does_not_touch_in_its_own_section_spreads_nothing(plan, sections):
    p = flamer(plan, sections).play("flame 1,0", "end")
    before = flames(p)
    assert flames(p.play(f"door {len(plan) - 2},0")) == before


@pytest.mark.rule("classic.flamer.repeat")
def test_a_burning_section_may_be_shot_again_with_fresh_dice():
    p = flamer(">.GG", "abbb").play("flame 1,0", "flame 1,0", dice=[1, 1, 1, 2])
    assert (squares_of(p, "genestealer"), ap(p, "flamer-1"), ammunition(p)) == ({"2,0"}, 0, 4)


@pytest.mark.rule("classic.flamer.ammo")
def test_six_shots_last_the_whole_mission():
    p = flamer(">.", "ab")
    for left in (4, 2, 0):
        assert ammunition(next_round(p.play("flame 1,0", "flame 1,0"))) == left
    assert refusal(p, "flame 1,0") == refusal(p, "self-destruct") == "classic.flamer.ammo"


@pytest.mark.rule("classic.flamer.ammo")
def test_an_empty_flamer_can_only_fight_hand_to_hand():
    p = flamer(">G", "ab", prepare=given("flamer-1", shots=0))
    assert kinds(p) == {"turn", "assault", "end"}


@pytest.mark.rule("classic.flamer.self-destruct")
def test_self_destruction_takes_every_piece_and_door_of_the_section_without_dice():
    p = flamer(">^G/+b+G#^", "aaaaaabb#c", prepare=given("flamer-1", shots=1))
    p.play("self-destruct")
    assert [piece["square"] for piece in p.game.view()["pieces"]] == ["9,0", "7,0"]
    assert p.game.view()["doors"] == {"3,0": "destroyed", "4,0": "destroyed", "6,0": "closed"}
    assert flames(p) == row(0, 5)
