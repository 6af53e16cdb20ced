"""The turn, the timer and what each player knows."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    MARINES_ACT,
    end_turn,
    ending,
    flames,
    markers,
    squares_of,
)
from tests.modern.asking import (
    aliens_turn,
    alive,
    marines_turn,
    on_overwatch,
)
from tests.support.modern import ModernPosition
from voidwreck.rules.hulk.objectives import Hold
from voidwreck.rules.hulk.scenario import Swarm


@pytest.mark.rule("modern.turn.sequence")
def test_a_turn_runs_command_marines_reinforcements_aliens_and_end_phase():
    position = ModernPosition("<........@", marines=["sergeant-sword"], blips_per_turn=1)
    asked = [position.asking]
    for action in ["pass", "end", "assign entry-1"]:
        asked.append(position.play(action).asking)
    assert asked == [("marines", "redraw"), MARINES_ACT, ("aliens", "reinforce"), ALIENS_ACT]
    assert not position.events("command-shown")
    end_turn(position)
    assert len(position.events("command-shown")) == 1
    assert (position.game.view()["round"], position.asking) == (2, ("marines", "redraw"))


@pytest.mark.rule("modern.turn.end-phase")
@pytest.mark.parametrize("marker", ["overwatch", "guard", "jammed"])
def test_the_end_phase_removes_a_marker(marker):
    position = end_turn(marines_turn(">.", first={marker: True}))
    assert markers(position, "terminator-1") == [marker]
    assert markers(end_turn(position), "terminator-1") == []


@pytest.mark.rule("modern.turn.end-phase")
def test_the_end_phase_shows_the_counter_then_puts_flames_out_then_converts_what_they_hid():
    position = end_turn(aliens_turn(">.*b", cp=5))
    told = [event["message"] for event in position.game.log("aliens")]
    assert told.index("command-shown") < told.index("flames-out") < told.index("removed")
    assert position.events("command-shown", "aliens")[0]["args"]["value"] == 5
    assert (flames(position), squares_of(position, "genestealer")) == (set(), {"3,0"})


@pytest.mark.rule("modern.turn.end-phase")
def test_victory_is_judged_before_the_markers_are_removed():
    position = on_overwatch(">.*b", objectives=(Hold(1),)).play("end")
    assert ending(position)[0] == "marines"
    assert (flames(position), markers(position, "terminator-1")) == ({"2,0"}, ["overwatch"])
    assert alive(position, "blip-1")


@pytest.mark.rule("modern.turn.timer")
def test_the_timer_starts_once_the_counter_is_settled_and_both_players_see_it():
    position = ModernPosition(">.", marines=["sergeant-sword"], options={"timer": True})
    assert position.game.view("marines")["time_limit"] is None
    position.play("pass")
    assert [position.game.view(seat)["time_limit"] for seat in ("marines", "aliens")] == [180, 180]
    assert position.play("end").game.view()["time_limit"] is None


@pytest.mark.rule("modern.turn.timer")
def test_the_timer_is_as_long_without_a_sergeant_and_is_off_unless_chosen():
    assert marines_turn(">.", options={"timer": True}).game.view()["time_limit"] == 180
    assert marines_turn(">.").game.view()["time_limit"] is None


@pytest.mark.rule("modern.turn.timer")
def test_when_time_is_up_a_free_shot_is_still_fired_and_then_the_turn_ends():
    position = marines_turn(">...G", options={"timer": True}).play("move-and-fire 1,0")
    position.game.interject("marines", "time-up")
    position.play("shoot 4,0", dice=[6, 1])
    assert (alive(position, "genestealer-1"), position.asking) == (False, ALIENS_ACT)


@pytest.mark.rule("modern.information.hidden")
def test_only_the_counter_and_the_values_of_blips_are_secret():
    position = marines_turn(
        "<.b\n<..", "librarian", "terminator-flamer", cp=4, blips=[3], swarm=Swarm(broodlords=1)
    ).play("guard +1cp")
    marines, aliens = position.game.view("marines"), position.game.view("aliens")
    assert (marines["command"].pop("drawn"), aliens["command"].pop("drawn")) == (4, None)
    assert (marines["pieces"][-1].pop("value"), aliens["pieces"][-1].pop("value")) == (None, 3)
    assert marines | {"seat": "aliens"} == aliens
    librarian, flamer, _ = aliens["pieces"]
    assert (librarian["psi"], librarian["markers"], flamer["shots"]) == (20, ["guard"], 6)
    assert aliens["command"]["spent"] == 1
    assert aliens["species"] == [{"unit": "broodlord", "left": 1, "total": 1}]
