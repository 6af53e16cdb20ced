"""The storm bolter: aimed shots, sustained fire and firing on the move."""

from itertools import product

import pytest

from tests.classic.support import (
    MARINES_ACT,
    ap,
    end_turn,
    markers,
    next_round,
    pieces,
    refusal,
    shots,
    square,
    targets,
    unopposed,
)
from tests.support.position import Position

MISS = [1, 2]
ROLLS = list(product(range(1, 7), repeat=2))


@pytest.mark.rule("classic.bolter.shot")
@pytest.mark.parametrize("gap", [0, 30])
def test_a_six_on_either_die_kills_at_any_range(gap):
    plan, shot = ">" + "." * gap + "G", f"shoot {gap + 1},0"
    kills = [r for r in ROLLS if not pieces(Position(plan).play(shot, dice=r), "genestealer")]
    assert kills == [roll for roll in ROLLS if 6 in roll]


@pytest.mark.rule("classic.bolter.shot")
def test_only_genestealers_and_closed_doors_are_targets():
    p = Position("G+^.\n....\n....\n.^..")
    assert targets(p, "shoot", "marine-2") == {"0,0", "1,0"}
    for at in ("2,0", "3,0"):
        assert refusal(p, f"shoot {at}", "marine-2") == "classic.bolter.shot"


@pytest.mark.rule("classic.bolter.shot")
def test_a_double_does_not_jam_an_aimed_shot():
    p = Position(">...G").play("shoot 4,0", "move-and-fire 1,0", "shoot 4,0", dice=[1, 1, 2, 2])
    p.play("end", "move 3,0", "shoot 3,0 +1cp", dice=[3, 3])
    assert markers(p, "marine-1") == []


@pytest.mark.rule("classic.bolter.sustained")
@pytest.mark.parametrize(("misses", "chances"), [(0, 11), (1, 20), (2, 27), (3, 32), (5, 32)])
def test_each_miss_eases_the_next_shot(misses, chances):
    def kills(roll):
        p = Position(">.G", cp=6).play(*["shoot 2,0 +1cp"] * misses, dice=MISS * misses)
        return not pieces(p.play("shoot 2,0", dice=roll), "genestealer")

    assert sum(map(kills, ROLLS)) == chances


@pytest.mark.rule("classic.bolter.sustained")
def test_every_shot_of_a_burst_is_paid_for():
    p = Position(">.G").play(*["shoot 2,0"] * 4, dice=MISS * 4)
    assert (shots(p), refusal(p, "shoot 2,0")) == ([6, 5, 4, 3], "classic.action.points")


@pytest.mark.rule("classic.bolter.sustained")
def test_the_bonus_belongs_to_one_marine_and_one_target():
    p = Position(">..GG\n>....").play("shoot 3,0", "marine-2", "shoot 3,0 +1cp", dice=MISS * 2)
    p.play("marine-1", "shoot 3,0", "shoot 4,0", dice=[5, 1, *MISS])
    assert shots(p) == [6, 6, 5, 6]


@pytest.mark.rule("classic.bolter.sustained-reset")
@pytest.mark.parametrize(
    ("between", "dice"),
    [
        (["move 1,0"], []),
        (["turn north", "turn east"], []),
        (["door 1,1"], []),
        (["overwatch +2cp"], []),
        (["shoot 3,1"], MISS),
    ],
)
def test_any_other_action_or_target_loses_the_bonus(between, dice):
    p = Position(">..G\n./.G", cp=6).play("shoot 3,0", dice=MISS).play(*between, dice=dice)
    if between == ["door 1,1"]:
        p.play("door 1,1")
    assert shots(p.play("shoot 3,0", dice=MISS))[-1] == 6


@pytest.mark.rule("classic.bolter.sustained-reset")
def test_killing_another_target_loses_the_bonus():
    p = Position(">..G\n...G").play(
        "shoot 3,0", "shoot 3,1", "shoot 3,0", dice=[*MISS, 6, 1, *MISS]
    )
    assert shots(p) == [6, 6, 6]


@pytest.mark.rule("classic.bolter.sustained-reset")
def test_attacking_or_defending_loses_the_bonus():
    tie = [1, 1, 1, 1]
    p = Position(">G").play("shoot 1,0", "assault", "shoot 1,0", dice=MISS + tie + MISS)
    assert shots(p) == [6, 6]
    p = Position(">G", turn="aliens", cp=2)
    p.play(*["assault", "shoot 1,0 +1cp"] * 2, dice=(tie + MISS) * 2)
    assert shots(p) == [6, 6]


@pytest.mark.rule("classic.bolter.sustained-reset")
@pytest.mark.parametrize(("other", "need"), [("turn north", 6), ("turn north +1cp", 5)])
def test_another_marine_breaks_the_bonus_only_by_activating(other, need):
    p = Position(">.G#>", cp=2).play("shoot 2,0", "marine-2", other, dice=MISS)
    assert shots(p.play("marine-1", "shoot 2,0 +1cp", dice=MISS)) == [6, need]


@pytest.mark.rule("classic.bolter.sustained-reset")
def test_the_bonus_ends_with_the_action_phase():
    p = next_round(Position(">..G").play("shoot 3,0", dice=MISS))
    p.play("shoot 3,0", dice=MISS).play("end", "move 2,0", "shoot 2,0 +1cp", dice=MISS)
    assert shots(end_turn(p).play("shoot 2,0", dice=MISS)) == [6, 6, 6, 6]


@pytest.mark.rule("classic.bolter.sustained-reaction")
def test_reactions_build_their_own_bonus_through_moves_and_passes():
    p = Position(">.....G", cp=6).play("shoot 6,0", "shoot 6,0", "end", dice=MISS * 2)
    p.play("move 5,0", "shoot 5,0 +1cp", "move 4,0", "shoot 4,0 +1cp", dice=MISS * 2)
    unopposed(p, "move 3,0").play("move 2,0", "shoot 2,0 +1cp", dice=[4, 1])
    assert (shots(p), pieces(p, "genestealer")) == ([6, 5, 6, 5, 4], [])


@pytest.mark.rule("classic.bolter.sustained-reaction")
def test_another_aliens_activation_does_not_break_the_bonus():
    p = Position(">..G#.G", turn="aliens", cp=6).play("move 2,0", "shoot 2,0 +1cp", dice=MISS)
    assert p.play("genestealer-2", "move 5,0").piece("marine-1")["sustained"]["misses"] == 1


@pytest.mark.rule("classic.bolter.move-and-fire")
def test_the_shot_is_taken_from_the_new_square_for_the_price_of_the_move():
    p = Position("#...G\n>.###")
    assert not targets(p, "shoot")
    p.play("move-and-fire 1,0", "shoot 4,0", dice=[1, 6])
    assert (square(p, "marine-1"), ap(p, "marine-1"), pieces(p, "genestealer")) == ("1,0", 3, [])


@pytest.mark.rule("classic.bolter.move-and-fire")
def test_a_target_that_the_move_puts_out_of_the_arc_cannot_be_shot():
    p = Position(">.G\n#G#").play("move-and-fire 1,0")
    assert refusal(p, "shoot 1,1") == "classic.sight.arcs"
    assert Position(">.\n#G").play("move-and-fire 1,0").asking == MARINES_ACT


@pytest.mark.rule("classic.bolter.move-and-fire")
def test_the_moving_shot_neither_gets_a_bonus_nor_starts_one():
    p = Position(">..G").play("shoot 3,0", "move-and-fire 1,0", "shoot 3,0", dice=[*MISS, 5, 5])
    assert shots(p.play("shoot 3,0", dice=[5, 5])) == [6, 6, 6]
    assert pieces(p, "genestealer")


@pytest.mark.rule("classic.bolter.move-and-fire")
def test_blips_convert_before_he_picks_a_target_or_declines():
    p = Position("#..b\n>.##").play("move-and-fire 1,0", "face west")
    assert (p.asking, p.actions()) == (("marines", "free-shot"), ["shoot 3,0", "pass"])
    assert (p.play("pass").asking, shots(p)) == (MARINES_ACT, [])


@pytest.mark.rule("classic.bolter.move-and-fire")
def test_neither_a_turn_nor_a_plain_move_brings_a_shot():
    p = Position("^..G").play("turn east")
    assert p.asking == p.play("move 1,0").asking == MARINES_ACT
