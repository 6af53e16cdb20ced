"""Teleport cells: being swallowed, arriving and leaving."""

import pytest

from tests.support.fight import SPITTER, SWORDS, Fight, at_the_door

TWO = 9
"""The die for two extra actions."""
STEALERS = ["genestealer"] * 2


def _calling(plan, network=((SWORDS, "hive"),), extra=TWO, **fields):
    return Fight(plan, turn="aliens", network=network, extra=extra, **fields)


@pytest.mark.rule("crusade.cell.swallow")
def test_a_model_crosses_a_cell_but_dies_if_its_action_ends_there():
    p = Fight(">c.>").do("@1; advance; move 2,1 east")
    assert p.alive == {1, 2}
    assert p.after("move 3,1 east; @2; advance").alive == {1, 2}
    assert p.after("@2; advance").alive == {2}
    assert Fight(">c.>").do("@1; ready; move 2,1 east; overwatch").alive == {2}


@pytest.mark.rule("crusade.cell.swallow")
def test_a_reaction_that_ends_on_a_cell_kills():
    p = Fight(">c.T", turn="aliens", reacting=True)
    assert p.do("advance; turn north; react; leap 2,1", 1).alive == {2}


@pytest.mark.rule("crusade.cell.swallow")
@pytest.mark.parametrize(("unit", "lives"), [("genestealer", True), ("ork", False)])
def test_only_a_native_model_or_blip_rests_on_a_cell(unit, lives):
    p = Fight("<#cT#T", turn="aliens", aliens=[unit]).do("advance; move 3,1 west").next_turn()
    assert (2 in p.alive) == lives
    p = Fight("<#cb#T", turn="aliens", blips=[[unit] * 3])
    p.do("blip-1; advance; creep 3,1").next_turn()
    assert (bool(p.blips), len(p.state.blips["A"].models)) == (lives, 3 * lives)


@pytest.mark.rule("crusade.cell.arrive")
def test_two_extra_actions_bring_a_native_blip_from_any_box_but_an_ambush_box():
    boxes = ["hive", "left-first", "right-second", "centre-ambush", "pool"]
    network = [*((SWORDS, box) for box in boxes), (["ork"], "hive")]
    assert "call" not in _calling("<#cb", network, extra=8).kinds()
    p = _calling("<#c.", network).do("call")
    assert p.offers("summon") == {"A 3,1", "B 3,1", "C 3,1"}
    p.do("summon B 3,1; pass")
    assert (p.extra, p.piece("blip-1")["square"]) == (0, "3,1")


@pytest.mark.rule("crusade.cell.arrive")
@pytest.mark.parametrize("script", ["pass", "convert blip-3; face east"])
def test_an_arrival_takes_one_action_and_no_extra_one(script):
    p = _calling("<#c.#TT", extra=12)
    assert p.extra == 3
    p.do(f"call; summon C 3,1; {script}")
    who = "blip-3" if p.blips else "@4"
    assert "charge" not in p.do(f"{who}; advance").kinds()
    assert "charge" in p.next_turn().next_turn(12).do(f"{who}; advance").kinds()


@pytest.mark.rule("crusade.cell.arrive")
def test_an_occupied_cell_takes_no_arrival():
    p = _calling("<#cTc", aliens=["genestealer"]).do("advance; move 3,1 west; call")
    assert p.offers("summon") == {"B 5,1"}


@pytest.mark.rule("crusade.cell.arrive")
def test_a_blip_sent_to_a_hidden_cell_joins_that_section_in_secret():
    p = at_the_door(cells=1, network=[(SWORDS, "hive")], turn="aliens", extra=TWO)
    p.do("call; send A 3", 1)
    assert p.crusade("aliens")["hive"]["map"]["blips"] == [{"id": "A", "tile": 3}]
    assert p.events("crusade-sent", "marines")[0]["args"] == {}
    assert p.blips == set()


@pytest.mark.rule("crusade.cell.arrive-seen")
@pytest.mark.parametrize("plan", [">..c. ....#", "<c... ....#"], ids=["seen", "adjacent"])
def test_an_arrival_seen_or_beside_an_enemy_is_placed_by_the_marines_who_may_react(plan):
    p = _calling(plan, [(STEALERS, "hive")], reacting=True).do("call")
    assert p.do(f"{p.actions()[0]}; face west").asking == ("marines", "place")
    assert p.do(f"{p.actions()[-1]}; face west").reactors == {1}


@pytest.mark.rule("crusade.cell.arrive-seen")
def test_an_unseen_arrival_may_be_converted_and_placed_by_its_owner():
    p = _calling("<#.c.", [(STEALERS, "hive")], reacting=True).do("call; summon A 4,1")
    assert p.after("pass").blips == {"blip-1"}
    assert p.do("convert blip-1; face west").asking == ("aliens", "place")


@pytest.mark.rule("crusade.cell.leave")
def test_a_native_that_starts_an_action_on_a_cell_leaves_for_a_box_with_room():
    full = [(SWORDS, "left-first")] * 10
    p = _calling("<#cT.T", full, extra=5).do("@2")
    assert "depart" not in p.kinds()
    p.do("advance; move 3,1 west; depart")
    assert (p.alive, p.extra) == ({1, 3}, 0)
    waves = {
        f"{line}-{wave}" for line in ("left", "centre", "right") for wave in ("first", "second")
    }
    assert p.offers("shift A") == {"hive", *waves} - {"left-first"}
    other = p.after("shift A hive")
    p.do("shift A right-second")
    assert (p.state.blips["A"].box, p.state.blips["A"].models) == ("right-second", (SPITTER,))
    assert p.game.view("marines") == other.game.view("marines")
    assert p.game.log("marines") == other.game.log("marines")


@pytest.mark.rule("crusade.cell.leave")
def test_leaving_needs_an_action_and_trait_t():
    assert "depart" not in _calling("<#cT", (), extra=1).do("advance; move 3,1 west").kinds()
    assert "depart" not in _calling("<#cT", aliens=["ork"]).do("advance; move 3,1 west").kinds()
    p = _calling("<#cb.b", ()).do("blip-1; advance; creep 3,1; depart; shift A hive")
    assert (p.blips, p.state.blips["A"].models) == ({"blip-2"}, (SWORDS,))


@pytest.mark.rule("crusade.cell.leave")
def test_models_leave_separately_and_their_blip_returns_only_when_all_have_gone():
    p = _calling("<#cb#T", (), blips=[STEALERS], opening=True, extra=1)
    for action in ("convert blip-1", "face west", "face west"):
        p.game.apply(action)
    p.next_turn().next_turn(12).do("@4; depart; shift A left-second")
    assert p.after("call").offers("summon") == set()
    p.do("@3; advance; move 3,1 west").next_turn().next_turn(12).do("@3; depart")
    assert (p.state.blips["A"].box, p.state.blips["A"].models) == ("left-second", (*STEALERS,))
    assert p.do("call").offers("summon") == {"A 3,1"}
