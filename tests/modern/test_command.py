"""Command points: the redraw, the Marine turn and reactions."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    MARINES_ACT,
    REACT,
    ap,
    end_turn,
    markers,
    spent,
    unopposed,
)
from tests.modern.asking import (
    OVERWATCH,
    aliens_turn,
    alive,
    marines_turn,
    on_overwatch,
)
from tests.support.modern import ModernPosition

REDRAW = ("marines", "redraw")


def redrawn(first, second, *marines):
    position = ModernPosition(">" * len(marines), marines=marines, cp=first)
    position.dice.add([second], "command")
    return position.play("redraw")


@pytest.mark.rule("modern.command.redraw")
@pytest.mark.parametrize(("first", "second"), [(2, 6), (5, 1), (3, 3)])
def test_the_second_draw_stands_and_may_be_the_same_counter(first, second):
    position = redrawn(first, second, "sergeant-sword")
    assert position.game.view("marines")["command"]["drawn"] == second


@pytest.mark.rule("modern.command.redraw")
def test_the_marine_player_looks_at_the_counter_and_may_keep_it():
    position = ModernPosition(">", marines=["sergeant-sword"], cp=4)
    assert (position.asking, position.game.view("marines")["command"]["drawn"]) == (REDRAW, 4)
    assert position.play("pass").game.view("marines")["command"]["drawn"] == 4


@pytest.mark.rule("modern.command.redraw")
def test_two_sergeants_give_one_redraw():
    assert redrawn(1, 2, "sergeant-sword", "sergeant-claws").asking == MARINES_ACT


@pytest.mark.rule("modern.command.redraw")
def test_the_aliens_learn_of_a_redraw_and_of_neither_value():
    one, other = redrawn(1, 6, "sergeant-sword"), redrawn(4, 2, "sergeant-sword")
    assert len(one.events("command-redrawn", "aliens")) == 1
    assert one.game.log("aliens") == other.game.log("aliens")
    assert one.game.view("aliens") == other.game.view("aliens")


@pytest.mark.rule("modern.command.redraw")
def test_a_dead_sergeant_gives_no_redraw():
    position = aliens_turn("<G\n<.", "sergeant-sword").play("assault", dice=[6, 6, 6, 1])
    assert end_turn(position).asking == MARINES_ACT


@pytest.mark.rule("modern.command.own-turn")
def test_command_points_interrupt_an_activation_which_then_resumes():
    position = marines_turn(">...\n>...", cp=2).play("terminator-1", "move 1,0")
    position.play("terminator-2", "move 1,1 +1cp", "terminator-1", "move 2,0")
    assert (ap(position, "terminator-1"), ap(position, "terminator-2")) == (2, 4)
    assert spent(position) == 1


@pytest.mark.rule("modern.command.own-turn")
def test_a_marine_whose_activation_is_over_acts_only_with_the_command_points_left():
    position = marines_turn(">...\n>...").play("move 1,0", "terminator-2", "move 1,1")
    assert "move 2,0" not in position.actions("terminator-1")
    position.play("terminator-1", "move 2,0 +1cp")
    assert not [text for text in position.actions("terminator-2") if text.endswith("cp")]


@pytest.mark.rule("modern.command.reaction")
def test_any_one_marine_may_answer_what_another_saw_with_one_action():
    position = aliens_turn(">...G\n#####\n<....", cp=6).play("move 3,0")
    assert position.asking == REACT
    assert all(a.endswith("cp") or a.startswith(("pass", "select")) for a in position.actions())
    position.play("terminator-2", "guard +2cp")
    assert (markers(position, "terminator-2"), spent(position)) == (["guard"], 2)
    assert position.asking == ALIENS_ACT


@pytest.mark.rule("modern.command.reaction")
def test_an_action_that_nobody_sees_allows_no_reaction():
    assert aliens_turn("<...G", cp=6).play("move 3,0").asking == ALIENS_ACT


@pytest.mark.rule("modern.command.reaction")
@pytest.mark.parametrize(("answer", "asked"), [("face east", REACT), ("pass", ALIENS_ACT)])
def test_turning_round_after_a_flank_attack_counts_as_seeing_it(answer, asked):
    position = aliens_turn("^G").play("assault", dice=[2, 2, 2, 5])
    assert position.play(answer).asking == asked


@pytest.mark.rule("modern.command.reaction-or-overwatch")
def test_a_marine_who_clears_a_jam_does_not_fire_at_that_action_but_does_at_the_next():
    position = on_overwatch(">....G", first={"jammed": True}).play("move 4,0", "clear-jam +1cp")
    assert position.asking == ALIENS_ACT
    assert unopposed(position, "move 3,0").asking == OVERWATCH


@pytest.mark.rule("modern.command.reaction-or-overwatch")
def test_one_marines_reaction_leaves_another_his_overwatch_shot():
    position = on_overwatch(">....G\n>.....").play("move 4,0", "terminator-2")
    position.play("shoot 4,0 +1cp", dice=[1, 2])
    assert (position.asking, position.game.decision.piece) == (OVERWATCH, "terminator-1")


@pytest.mark.rule("modern.command.reaction-order")
def test_the_reaction_comes_after_wolves_and_before_overwatch():
    position = on_overwatch(">>.....G", "wolf-lord", "fenrisian-wolf").play("move 6,0")
    assert position.asking == ("marines", "intercept")
    assert position.play("move 2,0", "pass").asking == REACT
    assert position.play("pass").asking == OVERWATCH


@pytest.mark.rule("modern.command.reaction-order")
def test_a_blip_uncovered_by_the_action_converts_before_anything_else():
    position = on_overwatch(">..Gb\n.....")
    position.play("genestealer-1", "move 2,1")
    assert (alive(position, "blip-1"), position.asking[0]) == (False, "aliens")


@pytest.mark.rule("modern.command.reaction-order")
def test_a_reaction_that_kills_leaves_overwatch_nothing_to_fire_at():
    position = on_overwatch(">....G\n>.....").play("move 4,0", "terminator-2")
    assert position.play("shoot 4,0 +1cp", dice=[6, 2]).asking == ALIENS_ACT


@pytest.mark.rule("modern.command.reaction-order")
def test_the_reaction_is_offered_with_no_points_left():
    position = aliens_turn(">....G", cp=1).play("move 4,0").play("shoot 4,0 +1cp", dice=[1, 2])
    position.play("move 3,0")
    assert (position.asking, position.actions()) == (REACT, ["pass"])
