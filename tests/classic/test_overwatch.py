"""Overwatch and jams."""

from itertools import product

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    REACT,
    ap,
    door,
    end_turn,
    given,
    kinds,
    markers,
    next_round,
    pieces,
    refusal,
    shots,
    spent,
    square,
    unopposed,
    watched,
)
from tests.support.position import Position

MISS = [1, 2]
TIE = [1, 1, 1, 1]
JAMMED = given("marine-1", jammed=True)


def may_drop(p):
    return "drop-overwatch marine-1" in map(str, p.game.inputs("marines"))


@pytest.mark.rule("classic.overwatch.set")
@pytest.mark.parametrize("unit", ["marine", "sergeant"])
def test_overwatch_costs_two_points_and_cannot_be_set_twice(unit):
    p = Position("^", marines=[unit]).play("overwatch")
    assert (markers(p, f"{unit}-1"), ap(p, f"{unit}-1")) == (["overwatch"], 2)
    assert refusal(p, "overwatch") == "classic.overwatch.set"


@pytest.mark.rule("classic.overwatch.set")
def test_overwatch_needs_a_working_bolter():
    assert refusal(Position("^", prepare=JAMMED), "overwatch") == "classic.overwatch.jam"
    assert "overwatch" not in kinds(Position("^", marines=["flamer"]))


@pytest.mark.rule("classic.overwatch.set")
def test_overwatch_set_as_a_reaction_fires_from_the_next_action():
    p = Position(">...G", turn="aliens", cp=2).play("move 3,0", "overwatch +2cp")
    assert shots(p) == []
    assert shots(p.play("move 2,0", dice=MISS)) == [6]


@pytest.mark.rule("classic.overwatch.trigger")
def test_every_step_draws_one_free_shot_that_cannot_be_held():
    p = unopposed(watched(">....G"), "move 4,0", "move 3,0", "move 4,0", dice=MISS * 3)
    assert (len(shots(p)), spent(p), markers(p, "marine-1")) == (3, 0, ["overwatch"])


@pytest.mark.rule("classic.overwatch.trigger", "classic.board.range")
def test_range_twelve_is_measured_to_the_square_entered():
    p = unopposed(watched(">" + "." * 13 + "G"), "move 13,0")
    unopposed(p, "move 12,0", dice=MISS)
    assert len(shots(unopposed(p, "move 13,0"))) == 1


@pytest.mark.rule("classic.overwatch.trigger")
@pytest.mark.parametrize(
    ("plan", "action"),
    [("^..G", "move 2,0"), ("<..G", "move 2,0"), (">G.G", "move 2,0"), (">..G\n###.", "move 3,1")],
    ids=["beside", "behind", "screened", "leaving sight"],
)
def test_nothing_outside_the_fire_arc_or_out_of_sight_draws_fire(plan, action):
    p = watched(plan)
    assert shots(p.play(pieces(p, "genestealer")[-1]["id"], action)) == []


@pytest.mark.rule("classic.overwatch.trigger")
@pytest.mark.parametrize(
    ("plan", "action", "dice"),
    [
        (">.G", "turn east", []),
        (">.+G", "door 2,0", []),
        (">.+G", "assault", [6, 1, 1]),
    ],
)
def test_turns_doors_and_assaults_draw_a_shot_at_the_genestealer(plan, action, dice):
    p = watched(plan).play(action, dice=[*dice, 6, 1])
    assert not pieces(p, "genestealer")


@pytest.mark.rule("classic.overwatch.trigger")
def test_an_assault_on_a_comrade_draws_a_shot_if_the_attacker_lives():
    plan = ">..G\n###^"
    p = watched(plan, facings=["south"]).play("assault", dice=TIE + MISS)
    assert len(shots(p)) == 1
    assert shots(watched(plan, facings=["south"]).play("assault", dice=[1, 1, 1, 6])) == []


@pytest.mark.rule("classic.overwatch.trigger")
def test_a_closing_door_is_not_shot():
    p = watched(">./G").play("door 2,0")
    assert (door(p, "2,0"), shots(p)) == ("closed", [])


@pytest.mark.rule("classic.overwatch.trigger")
def test_placing_and_facing_converted_figures_draws_no_shot():
    p = watched(">.+b.", blips=[2]).play("door 2,0", "place 2,0", "face west", "face east")
    assert (shots(p), p.asking) == ([], REACT)


@pytest.mark.rule("classic.overwatch.trigger")
def test_nobody_fires_on_overwatch_in_the_marine_turn():
    p = Position(">..G\n###^").play("overwatch", "marine-2", "assault", "face south", dice=TIE)
    assert (shots(p), markers(p, "marine-1")) == ([], ["overwatch"])


@pytest.mark.rule("classic.overwatch.shot")
def test_overwatch_always_needs_a_six_and_builds_no_bonus():
    p = unopposed(watched(">.....G"), "move 5,0", "move 4,0", dice=[5, 4] * 2)
    p.play("move 3,0", "shoot 3,0 +1cp", dice=[5, 4] * 2)
    assert (shots(p), square(p, "genestealer-1")) == ([6] * 4, "3,0")


@pytest.mark.rule("classic.overwatch.shot", "classic.overwatch.jam")
@pytest.mark.parametrize("roll", list(product(range(1, 7), repeat=2)))
def test_a_six_kills_and_a_double_jams(roll):
    p = watched(">..G").play("move 2,0", dice=roll)
    assert (p.piece("genestealer-1") is None) == (6 in roll)
    assert markers(p, "marine-1") == ["jammed" if roll[0] == roll[1] else "overwatch"]


@pytest.mark.rule("classic.overwatch.lost")
@pytest.mark.parametrize("action", ["move 1,0", "turn north", "turn north +1cp", "door 1,0"])
def test_any_action_ends_overwatch(action):
    assert markers(Position(">/").play("overwatch", action), "marine-1") == []


@pytest.mark.rule("classic.overwatch.lost")
def test_a_reaction_ends_overwatch_and_passing_does_not():
    p = unopposed(watched(">...G"), "move 3,0", dice=MISS)
    assert markers(p.play("move 2,0", "shoot 2,0 +1cp", dice=MISS * 2), "marine-1") == []


@pytest.mark.rule("classic.overwatch.lost")
def test_an_attacked_marine_loses_overwatch_before_he_can_fire():
    p = watched(">G").play("assault", dice=TIE)
    assert (markers(p, "marine-1"), shots(p)) == ([], [])


@pytest.mark.rule("classic.overwatch.lost")
def test_overwatch_ends_in_the_end_phase():
    assert markers(end_turn(watched("^")), "marine-1") == []


@pytest.mark.rule("classic.overwatch.lost")
def test_overwatch_may_be_dropped_for_free_in_the_stealer_turn():
    p = watched(">..G")
    assert [str(each) for each in p.game.inputs("aliens")] == ["resign"]
    p.game.interject("marines", "drop-overwatch marine-1")
    assert (p.asking, spent(p), may_drop(p)) == (ALIENS_ACT, 0, False)
    assert shots(p.play("move 2,0")) == []


@pytest.mark.rule("classic.overwatch.lost")
def test_overwatch_cannot_be_dropped_between_an_action_and_its_shot():
    p = watched(">..Gb\n....#").play("move 2,1")
    assert not may_drop(p)
    assert may_drop(p.play("face west", dice=MISS))
    p = watched(">..G\n###v", facings=["south"]).play("assault", dice=TIE)
    assert (p.asking, may_drop(p)) == (("marines", "free-turn"), False)


@pytest.mark.rule("classic.overwatch.lost")
def test_overwatch_may_be_dropped_during_a_voluntary_conversion():
    assert may_drop(watched("^#b").play("convert"))


@pytest.mark.rule("classic.overwatch.multiple")
def test_all_fire_in_roster_order_and_may_jam_after_the_kill():
    p = watched(">..G.<", "marine-1", "marine-2").play("move 2,0", dice=[6, 1, 3, 3])
    assert [shot["args"]["piece"] for shot in p.events("shot")] == ["marine-1", "marine-2"]
    assert (markers(p, "marine-1"), markers(p, "marine-2")) == (["overwatch"], ["jammed"])
    assert p.piece("genestealer-1") is None


@pytest.mark.rule("classic.overwatch.multiple")
def test_two_hits_make_one_kill_and_both_may_jam():
    p = watched(">..G.<", "marine-1", "marine-2").play("move 2,0", dice=[6, 6, 6, 6])
    assert (len(p.events("killed")), p.state.kills) == (1, 1)
    assert markers(p, "marine-1") == markers(p, "marine-2") == ["jammed"]


@pytest.mark.rule("classic.overwatch.jam")
def test_a_jammed_marine_cannot_fire():
    p = unopposed(watched(">....G"), "move 4,0", "move 3,0", dice=[2, 2])
    end_turn(p)
    for action in ("shoot 3,0", "move-and-fire 1,0"):
        assert refusal(p, action) == "classic.overwatch.jam"


@pytest.mark.rule("classic.overwatch.jam")
def test_a_jammed_marine_does_everything_else():
    p = Position(">+G", prepare=JAMMED).play("door 1,0", "move 1,0", "assault", dice=[2, 1, 1, 1])
    assert (pieces(p, "genestealer"), markers(p, "marine-1")) == ([], ["jammed"])


@pytest.mark.rule("classic.overwatch.clear-jam")
def test_a_jam_lasts_until_it_is_cleared():
    p = next_round(Position(">.G", prepare=JAMMED))
    assert markers(p, "marine-1") == ["jammed"]
    assert shots(p.play("clear-jam", "shoot 2,0", dice=MISS)) == [6]
    assert (ap(p, "marine-1"), refusal(p, "clear-jam")) == (2, "classic.overwatch.clear-jam")


@pytest.mark.rule("classic.overwatch.clear-jam")
def test_clearing_a_jam_as_a_reaction_does_not_restore_overwatch():
    p = watched(">...G").play("move 3,0", "clear-jam +1cp", "move 2,0", dice=[2, 2])
    assert (markers(p, "marine-1"), spent(p), len(shots(p))) == ([], 1, 1)


@pytest.mark.rule("classic.overwatch.example.screen")
def test_the_example_of_the_screened_blip():
    plan = """
        #########
        #######b#
        #>....G.#
        #######.#
        """
    p = unopposed(watched(plan), "genestealer-1", "move 5,2", "move 4,2", dice=[3, 5, 1, 4])
    p.play("blip-1", "move 7,2")
    assert (square(p, "blip-1"), len(shots(p)), p.asking) == ("7,2", 2, ALIENS_ACT)
