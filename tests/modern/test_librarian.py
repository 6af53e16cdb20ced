"""Psi points, the force axe and the Librarian's three powers."""

import pytest

from tests.classic.support import (
    ap,
    door,
    end_turn,
    flames,
    kinds,
    markers,
    next_round,
    refusal,
    spent,
    targets,
)
from tests.modern.asking import (
    OVERWATCH,
    alive,
    cost,
    marines_turn,
    on_overwatch,
    outcome,
    scores,
)

LIBRARIAN = "librarian-1"
POWERS = {"prescience", "barrier", "storm", "storm-section"}


def psi(position):
    return position.piece(LIBRARIAN)["psi"]


@pytest.mark.rule("modern.psi.pool")
def test_a_librarian_starts_with_twenty_points_which_never_return():
    position = marines_turn(">..", "librarian")
    assert psi(position) == 20
    assert psi(next_round(position.play("barrier 2,0"))) == 18


@pytest.mark.rule("modern.psi.pool")
@pytest.mark.parametrize(
    ("left", "powers"),
    [(0, set()), (1, {"prescience"}), (2, {"prescience", "barrier"}), (3, POWERS)],
)
def test_he_has_only_the_powers_that_he_can_pay_for(left, powers):
    position = marines_turn(">..G", "librarian", first={"psi": left}).play("move 1,0 +1cp")
    assert kinds(position) & POWERS == powers


@pytest.mark.rule("modern.psi.pool")
@pytest.mark.rule("modern.psi.force-axe")
def test_he_cannot_put_more_into_a_blow_than_he_has():
    position = marines_turn(">G", "librarian", first={"psi": 2}).play("assault", dice=[3, 6, 1, 1])
    assert position.actions() == ["psi 1", "psi 2", "pass"]


@pytest.mark.rule("modern.psi.force-axe")
@pytest.mark.parametrize(("points", "result"), [(1, "lost"), (2, "tie"), (3, "won")])
def test_each_point_spent_after_the_dice_adds_one(points, result):
    position = marines_turn(">G", "librarian").play("assault", f"psi {points}", dice=[3, 6, 1, 1])
    assert (scores(position), outcome(position)) == ((4 + points, 6), result)


@pytest.mark.rule("modern.psi.force-axe")
def test_the_axe_and_the_turns_power_do_not_use_each_other_up():
    position = marines_turn(">G.", "librarian").play("assault", "psi 2", dice=[3, 6, 1, 1])
    position.play("barrier 2,0").play("assault", "psi 3", dice=[3, 6, 1, 1])
    assert (psi(position), outcome(position)) == (13, "won")


@pytest.mark.rule("modern.psi.one-power")
def test_one_power_lasts_him_both_players_turns():
    position = marines_turn(".>...G", "librarian").play("barrier 0,0")
    assert refusal(position, "storm 5,0") == "modern.psi.one-power"
    assert not kinds(end_turn(position).play("move 4,0")) & POWERS
    assert "storm" in kinds(end_turn(position.play("pass")))


@pytest.mark.rule("modern.psi.one-power")
def test_each_psyker_has_a_power_of_his_own():
    position = marines_turn(">>..", "librarian", "librarian").play("barrier 3,0")
    assert "barrier 2,0" in position.actions("librarian-2")


@pytest.mark.rule("modern.psi.one-power")
@pytest.mark.parametrize("marker", ["overwatch", "guard"])
def test_a_power_is_free_and_keeps_overwatch_or_guard(marker):
    position = marines_turn(">..", "librarian").play(marker)
    assert (cost(position, LIBRARIAN, "barrier 2,0"), markers(position, LIBRARIAN)) == (0, [marker])


@pytest.mark.rule("modern.psi.one-power")
def test_a_power_does_not_end_another_marines_activation():
    position = marines_turn(">>...", "librarian").play("terminator-2", "move 2,0")
    position.play(LIBRARIAN, "barrier 4,0", "terminator-2", "move 3,0")
    assert (ap(position, "terminator-2"), ap(position, LIBRARIAN)) == (2, 4)


@pytest.mark.rule("modern.psi.one-power")
@pytest.mark.rule("modern.command.reaction-order")
def test_a_power_takes_the_place_of_the_reaction_and_leaves_him_his_overwatch_shot():
    position = on_overwatch(">...G", "librarian", cp=6).play("move 3,0").play("storm 3,0", dice=[1])
    assert (position.asking, spent(position)) == (OVERWATCH, 0)


@pytest.mark.rule("modern.psi.prescience")
def test_prescience_gives_back_a_command_point_that_was_spent():
    position = marines_turn(">...", "librarian", cp=1)
    assert refusal(position, "prescience") == "modern.psi.prescience"
    position.play("move 1,0 +1cp", "prescience")
    assert (spent(position), psi(position)) == (0, 19)
    assert "move 2,0 +1cp" in position.actions()


@pytest.mark.rule("modern.psi.force-barrier")
def test_a_barrier_goes_on_an_empty_square_within_twelve_seen_or_not():
    position = marines_turn("<.G+b#########\n############..", "librarian")
    assert targets(position, "barrier") == {"1,0", "12,1"}


@pytest.mark.rule("modern.psi.force-barrier")
@pytest.mark.rule("modern.update.trace")
@pytest.mark.rule("modern.turn.end-phase")
def test_a_barrier_stops_movement_and_sight_until_the_end_phase_and_cannot_be_attacked():
    position = marines_turn(">.G", "librarian").play("barrier 1,0")
    assert psi(position) == 18
    assert not {"move", "shoot", "assault"} & kinds(position)
    assert not {"move", "assault"} & kinds(end_turn(position))
    assert {"move 1,0", "shoot 2,0"} <= set(end_turn(position).actions())


@pytest.mark.rule("modern.psi.storm-single")
@pytest.mark.parametrize(("mark", "name"), [("G", "genestealer-1"), ("b", "blip-1")])
@pytest.mark.parametrize(("die", "survives"), [(1, True), (2, False)])
def test_a_storm_kills_one_unseen_alien_or_blip_within_six_on_two(mark, name, die, survives):
    position = marines_turn(f"<<....{mark}G", "librarian")
    assert targets(position, "storm") == {"6,0"}
    position.play("storm 6,0", dice=[die])
    assert (alive(position, name), psi(position)) == (survives, 17)


@pytest.mark.rule("modern.psi.storm-section")
def test_a_storm_on_a_section_rolls_four_for_aliens_and_blips_alone_and_leaves_nothing():
    position = marines_turn("<.....<GG+bG", "librarian", sections="aaaaaabbbbbc")
    position.play("storm-section 6,0", dice=[3, 4, 4])
    assert list(position.state.pieces) == [
        LIBRARIAN,
        "terminator-2",
        "genestealer-1",
        "genestealer-3",
    ]
    assert (door(position, "9,0"), flames(position), psi(position)) == ("closed", set(), 17)


@pytest.mark.rule("modern.psi.storm-section")
def test_a_section_with_no_square_within_six_is_out_of_reach():
    assert not targets(marines_turn("<......G", "librarian", sections="aaaaaaab"), "storm-section")


@pytest.mark.rule("modern.psi.one-power")
@pytest.mark.rule("modern.command.reaction-order")
def test_a_power_is_still_offered_when_everyone_knows_that_no_command_point_is_left():
    position = marines_turn(">...G", "librarian", cp=6)
    position.play(*["turn north +1cp", "turn east +1cp"] * 3)
    assert "storm 3,0" in end_turn(position).play("move 3,0").actions()
