"""The blip pool, and how blips move."""

from collections import Counter

import pytest

from tests.classic.support import (
    NewGame,
    ap,
    kinds,
    pieces,
    refusal,
    square,
    squares_of,
    targets,
)
from tests.support.position import Position, scenario_of
from voidwreck.missions import bundled_missions
from voidwreck.rules.hulk.scenario import Squad


def values(p):
    return [blip["value"] for blip in pieces(p, "blip", "aliens")]


@pytest.mark.rule("classic.blip.pool")
def test_the_pool_is_eight_ones_four_twos_and_nine_threes_drawn_at_random():
    p = NewGame(scenario_of(".@", squads=(Squad(("marine",)),), starting_blips=22))
    assert Counter(values(p)) == {1: 8, 2: 4, 3: 9}
    assert values(p) not in (sorted(values(p)), sorted(values(p), reverse=True))
    classic = [mission for mission in bundled_missions() if mission.rules == "classic"]
    assert all(mission.scenario.blip_mix is None for mission in classic)


@pytest.mark.rule("classic.blip.pool")
def test_a_draw_from_an_empty_pool_is_skipped_until_a_blip_converts():
    p = Position("^#..@", turn="aliens", blips_per_turn=1, blip_mix=(2,)).play("assign entry-1")
    assert values(p.play("end", "end")) == [2]
    assert values(p.play("convert", "end", "end")) == [2]
    assert pieces(p, "blip")[0]["id"] == "blip-2"


@pytest.mark.rule("classic.blip.pool")
def test_a_burnt_blip_goes_back_to_the_pool():
    p = Position(
        ">.Gb.@", sections="abbbc", marines=["flamer"], blips=[3], blip_mix=(3,), blips_per_turn=1
    )
    assert values(p.play("flame 1,0", "end", dice=[2, 2])) == [3]


@pytest.mark.rule("classic.blip.no-sight")
def test_a_blip_only_moves_works_doors_or_converts():
    assert kinds(Position(".b+#^", turn="aliens")) == {"move", "door", "convert", "end"}


@pytest.mark.rule("classic.blip.no-sight")
@pytest.mark.parametrize("arrow", ">^")
def test_a_move_into_sight_is_refused_and_costs_nothing(arrow):
    p = Position(f"{arrow}....\n####b\n####.", turn="aliens")
    assert refusal(p, "move 4,0") == refusal(p, "move 3,0") == "classic.blip.no-sight"
    assert ap(p.play("move 4,2"), "blip-1") == 5


@pytest.mark.rule("classic.blip.no-sight")
def test_a_blip_may_cross_a_marines_line_behind_any_obstacle():
    for screen in "G+*":
        assert "4,0" in targets(Position(f">.{screen}..\n####b", turn="aliens"), "move", "blip-1")


@pytest.mark.rule("classic.blip.no-sight")
def test_a_blip_cannot_hide_behind_the_square_it_is_leaving():
    assert refusal(Position(">..#\n##b.", turn="aliens"), "move 3,1") == "classic.blip.no-sight"


@pytest.mark.rule("classic.blip.no-sight")
def test_a_blip_that_opens_a_door_on_itself_converts_involuntarily():
    p = Position(">.+b", turn="aliens").play("door 2,0")
    assert p.events("removed")[0]["rule"] == "classic.convert.involuntary"
    assert squares_of(p, "genestealer") == {"3,0"}


@pytest.mark.rule("classic.blip.no-adjacent")
def test_a_blip_cannot_come_next_to_a_marine_even_behind_him():
    p = Position("<...\n..b.\n....", turn="aliens")
    assert refusal(p, "move 1,0") == refusal(p, "move 1,1") == "classic.blip.no-adjacent"
    assert {"2,0", "1,2"} <= targets(p, "move")


@pytest.mark.rule("classic.blip.no-adjacent")
def test_a_blip_may_stay_or_leave_when_a_marine_backs_up_to_it():
    p = Position("<.b.\n##.#").play("move 1,0", "end", "end", "end")
    assert (square(p, "blip-1"), targets(p, "move")) == ("2,0", {"3,0"})
