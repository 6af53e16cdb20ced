"""The archive, the damping control and the teleport beacon."""

import pytest

from tests.classic.support import (
    ending,
    kinds,
    refusal,
)
from tests.modern.asking import (
    carried,
    marines_turn,
    terrain,
)
from voidwreck.engine.squares import parse_square
from voidwreck.rules.hulk.objectives import Escape
from voidwreck.rules.hulk.terrain import Cargo
from voidwreck.rules.modern.objectives import Destroy


def with_beacon(plan, *marines, **fields):
    return marines_turn(
        plan, *marines, terrain=terrain(cargo=(Cargo("beacon", squad=1),)), **fields
    )


@pytest.mark.rule("modern.archive.pick-up")
def test_the_archive_is_taken_even_with_no_points_left():
    position = marines_turn(
        "^....", terrain=terrain(cargo=(Cargo("archive", parse_square("4,0")),))
    )
    position.play("turn east +1cp", *(f"move {x},0" for x in range(1, 5)))
    assert carried(position.play("take archive-1"), "terminator-1") == ["archive-1"]


@pytest.mark.rule("modern.damping-control.destroy")
def test_the_damping_control_is_shot_like_a_genestealer_with_sustained_fire():
    position = marines_turn(">..X", terrain=terrain(control=["3,0"]), objectives=(Destroy(("X",)),))
    assert ending(position.play("shoot 3,0", dice=[5, 5])) is None
    assert ending(position.play("shoot 3,0", dice=[5, 1])) == (
        "marines",
        "modern.objective.destroy",
    )


@pytest.mark.rule("modern.damping-control.destroy")
@pytest.mark.parametrize(("die", "left"), [(1, ["3,0"]), (2, [])])
def test_flames_reach_the_control_as_they_would_a_genestealer(die, left):
    position = marines_turn(
        ">...", "terminator-flamer", sections="aabb", terrain=terrain(control=["3,0"])
    )
    assert position.play("flame 2,0", dice=[die]).game.view()["terrain"]["standing"] == left


@pytest.mark.rule("modern.beacon.teleport")
def test_the_beacon_takes_its_bearer_and_the_marines_beside_him_who_count_as_having_left():
    position = with_beacon(">>>\nG>.", objectives=(Escape(4),)).play("terminator-1", "teleport")
    assert list(position.state.pieces) == ["terminator-3", "genestealer-1"]
    assert (position.game.view()["goals"][0]["done"], position.events("killed")) == (3, [])


@pytest.mark.rule("modern.beacon.teleport")
def test_only_the_bearer_teleports_and_for_four_points():
    position = with_beacon(">>")
    assert "teleport" not in kinds(position, "terminator-2")
    ways = [text for text in position.play("turn north").actions() if "teleport" in text]
    assert ways == ["teleport +1cp"]


@pytest.mark.rule("modern.beacon.teleport")
def test_a_mission_may_confine_the_beacon_to_some_squares():
    position = with_beacon(">X", beacon_zones=("X",))
    assert refusal(position, "teleport") == "modern.beacon.teleport"
    assert "teleport +1cp" in position.play("move 1,0").actions()


@pytest.mark.rule("modern.damping-control.destroy")
def test_a_wrecked_control_still_fills_its_square():
    position = marines_turn(">..", terrain=terrain(control=["1,0"])).play("shoot 1,0", dice=[6, 1])
    assert refusal(position, "move 1,0") == "classic.move.blocked"


@pytest.mark.rule("modern.beacon.teleport")
def test_the_beacon_leaves_behind_a_wolf_whose_master_stays():
    position = with_beacon(">>.>", "terminator", "fenrisian-wolf", "lone-wolf").play("teleport")
    assert list(position.state.pieces) == ["fenrisian-wolf-2", "lone-wolf-3"]
