"""Objectives, and the choices that missions give to the aliens' side."""

import pytest

from tests.classic.support import NewGame, ending
from tests.solo.support import SOLO, AlienTurn, deeds, told
from tests.support.position import Position, scenario_of
from voidwreck.rules.hulk.objectives import Hold
from voidwreck.rules.hulk.scenario import Squad

G = "genestealer-1"
DUCT = {"objectives": (Hold(16, duct="A"),)}


@pytest.mark.rule("solo.mission.objective")
def test_a_figure_that_can_reach_the_duct_leaves_an_adjacent_marine_for_it():
    p = AlienTurn("#A\n#A\n>G", dice=[1, 1, 1, 1, 1, 6], **DUCT)
    assert deeds(p, G) == ["north", "1,1", "1,0", "duct", "duct"]
    assert ending(p) == ("aliens", "classic.mission.defend.duct")


@pytest.mark.rule("solo.mission.objective")
def test_a_duct_out_of_reach_or_in_sight_draws_nobody():
    far = AlienTurn("#A\n" + "#.\n" * 5 + ">G", spare=True, **DUCT)
    assert deeds(far, G) == ["marine-1"] * 6
    watched = AlienTurn(">.A\n##.\n##G\n##.\n##v", spare=True, **DUCT)
    assert deeds(watched, G)[-1] == "marine-2"


@pytest.mark.rule("solo.mission.objective")
def test_a_blip_that_can_reach_the_duct_is_revealed():
    p = AlienTurn("##########A\n<.........b", dice=[6, 1, 1], **DUCT)
    assert told(p, "solo-reveal-objective", "piece") == ["blip-1"]
    assert ending(p)[0] == "aliens"


@pytest.mark.rule("solo.mission.objective", "solo.move.sight-bar")
def test_a_blip_is_not_revealed_for_a_duct_that_is_in_sight():
    p = AlienTurn(">.A\n##.\n##b", dice=[1], **DUCT)
    assert (p.events("removed"), deeds(p, "blip-1")) == ([], ["2,1"])


@pytest.mark.rule("solo.mission.choices")
def test_scattered_marines_are_random_picks_of_marine_room_square_and_facing():
    squad = Squad(("marine",) * 3, ("A", "B", "C"))
    p = NewGame(scenario_of("A.BBBB.CCC", squads=(squad,), scattered=True), solo=True)
    p.dice.add([2, 2, 3, 4], "lots")
    p.play("place 0,0", "face east")
    assert (p.piece("marine-3")["square"], p.piece("marine-3")["facing"]) == ("9,0", "west")
    assert (p.asking, p.game.decision.piece) == (("marines", "deploy"), "marine-2")
    assert not p.dice.script["lots"]


@pytest.mark.rule("solo.mission.choices")
def test_the_cat_is_moved_as_far_as_it_can_go_from_the_closest_marine():
    p = AlienTurn(">.......<\n.........", cat="2,1", dice=[3])
    assert told(p, "object", "square") == ["4,0"]


@pytest.mark.rule("solo.player.choices")
def test_the_player_still_moves_the_cat_on_a_high_roll_and_has_the_same_clock():
    assert AlienTurn(">....", cat="2,0", dice=[4]).asking == ("marines", "cat")
    p = Position(">.", marines=["sergeant"], options=SOLO | {"timer": True})
    assert p.game.view()["time_limit"] == 150
    assert p.game.inputs("aliens") == []
