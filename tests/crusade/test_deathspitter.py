"""The deathspitter's splashes, and the delay before its snap shots."""

import pytest

from tests.support.fight import STAYS, Fight

AIM, SNAP = "ready; fire deathspitter", "advance; fire deathspitter"
UP, RIGHT, DOWN, LEFT = 2, 4, 6, 8
LOST = UP, UP
"""Splashes that hit the wall of a passage."""
REACT = "react; snap deathspitter"


def spitting(plan, **fields):
    return Fight(plan, turn="aliens", **fields)


def _shots(p):
    return [event["args"]["square"] for event in p.events("crusade-fired")]


@pytest.mark.rule("crusade.weapon.deathspitter-splash")
def test_the_shot_strikes_one_square_and_each_splash_the_square_where_it_lands():
    p = spitting("..>.... .>>>..T ..>....")
    assert p.least(f"{AIM} 4,2", 4, then=(RIGHT, RIGHT)) == 7 - 5
    assert p.least(f"{AIM} 4,2", 3, before=(1, LEFT, RIGHT)) == 7
    assert p.do(f"{AIM} 4,2", 1, 1, 7, 7, 7).alive == {2, 3, 4, 6}


@pytest.mark.rule("crusade.weapon.deathspitter-splash")
def test_one_model_may_be_attacked_three_times():
    p = spitting(">..T")
    assert p.least(f"{AIM} 1,1", 1, before=(1, STAYS, STAYS, 1)) == 7


@pytest.mark.rule("crusade.weapon.deathspitter-splash")
def test_a_splash_is_lost_on_a_wall_and_can_hit_a_door_or_marker():
    assert len(spitting(">..T").do(f"{AIM} 1,1", 1, *LOST).events("crusade-struck")) == 1
    p = spitting("<#X..T ###+##").do(f"{AIM} 4,1", LEFT, DOWN, 12, 12)
    assert [event["args"]["thing"] for event in p.events("crusade-struck")] == ["marker", "door"]


@pytest.mark.rule("crusade.weapon.deathspitter-splash")
def test_it_follows_the_area_rules_for_cover_doors_and_portals():
    assert spitting(">..T .###", cover={1: "1,2"}).least(f"{AIM} 1,1", 1, then=LOST) == 7 - 5
    assert spitting(">+..T").do(f"{AIM} 2,1", 1, LEFT, LEFT).alive == {1, 2}
    assert spitting(">P..T").least(f"{AIM} 1,1", 1, before=(4, LEFT, UP)) == 7


@pytest.mark.rule("crusade.weapon.deathspitter-snap")
def test_a_snap_shot_costs_two_points():
    p = spitting(">..T").do(f"{SNAP} 1,1", 1, *LOST)
    assert p.points == 4
    assert "fire" in p.do("turn north; turn west").kinds()
    assert "fire" not in p.do("move 3,1 west").kinds()


@pytest.mark.rule("crusade.weapon.deathspitter-snap")
def test_models_that_see_or_touch_the_warrior_react_before_it_fires_and_again_after():
    p = spitting(">..T> <####", reacting=True).do(f"{SNAP} 1,1")
    assert (p.reactors, _shots(p)) == ({1, 2}, [])
    assert p.do("@1; react; turn north; pass", 1, 1, *LOST).reactors == {1, 2, 3}


@pytest.mark.rule("crusade.weapon.deathspitter-snap")
def test_an_aimed_shot_has_no_delay():
    assert spitting(">..T", reacting=True).do(f"{AIM} 1,1", 2, *LOST).alive == {2}


@pytest.mark.rule("crusade.weapon.deathspitter-snap")
def test_a_model_that_ducked_out_of_sight_before_the_shot_does_not_see_it():
    p = spitting(">.......T .########", cover={1: "1,2"}, reacting=True)
    assert p.do(f"{SNAP} 7,1; react; duck 1,2", 1, *LOST).asking == ("aliens", "act")


@pytest.mark.rule("crusade.weapon.deathspitter-reaction")
def test_the_acting_model_does_one_more_thing_before_the_warrior_fires():
    p = Fight(">....T", reacting=True).do(f"advance; move 2,1 east; {REACT}", 1)
    assert (p.asking[0], _shots(p)) == ("marines", [])
    p.do("move 3,1 east", 1, *LOST)
    assert (_shots(p), p.asking, p.points) == (["3,1"], ("marines", "act"), 3)


@pytest.mark.rule("crusade.weapon.deathspitter-reaction")
def test_with_no_point_left_it_needs_an_extra_action():
    script = f"ready; shoot bolt-pistol @2; {REACT}"
    assert _shots(Fight(">....T", reacting=True).do(script, 2, 1, 1, *LOST)) == ["1,1"]
    p = Fight(">....T", reacting=True, extra=5).do(script, 2, 1)
    assert _shots(p.after("pass", 1, *LOST)) == ["1,1"]
    p.do("charge; move 2,1 east", 1, *LOST)
    assert (_shots(p), p.extra, p.points) == (["2,1"], 0, 6)


@pytest.mark.rule("crusade.weapon.deathspitter-reaction")
def test_only_the_first_shot_from_overwatch_has_no_delay():
    p = Fight(">....T", reacting=True, watching=[2])
    assert _shots(p.do(f"advance; move 2,1 east; {REACT}", 1, *LOST)) == ["2,1"]
    assert _shots(p.do(f"move 3,1 east; {REACT}")) == ["2,1"]


@pytest.mark.rule("crusade.weapon.deathspitter-reaction")
def test_others_react_to_that_move_but_the_waiting_warrior_does_not():
    p = Fight(">....T .....T", reacting=True).do(f"advance; move 2,1 east; @2; {REACT}", 1)
    assert p.do("move 3,1 east").reactors == {3}


@pytest.mark.rule("crusade.weapon.deathspitter-reaction")
def test_having_fired_the_warrior_may_react_again():
    p = Fight(">....T", reacting=True).do(f"advance; move 2,1 east; {REACT}; pass", 1, 1, *LOST)
    assert p.do("move 3,1 east").reactors == {2}


@pytest.mark.rule("crusade.weapon.deathspitter-reaction")
def test_an_aimed_shot_still_to_come_is_no_point_and_waits_until_the_warrior_has_fired():
    p = Fight(">....T", reacting=True).do(f"ready; move 2,1 east; {REACT}", 1, 1, *LOST)
    assert (_shots(p), p.offers("shoot")) == (["2,1"], {"bolt-pistol @2"})


@pytest.mark.rule("crusade.weapon.deathspitter-retarget")
def test_if_the_target_leaves_sight_it_fires_at_another_enemy_or_the_nearest_visible_square():
    p = Fight("<.>....T ##.#####", reacting=True)
    p.do(f"@2; advance; turn south; {REACT}; move 3,2 south", 1)
    assert (p.asking, p.offers("point")) == (("aliens", "retarget"), {"1,1", "2,1", "3,1", "4,1"})
    assert _shots(p.do("point 1,1", 1, *LOST)) == ["1,1"]


@pytest.mark.rule("crusade.weapon.deathspitter-retarget")
def test_the_same_applies_if_it_leaves_the_range():
    p = Fight(".>.......T", reacting=True)
    assert _shots(p.do(f"advance; turn west; {REACT}; move 1,1 west", 1, *LOST)) == ["2,1"]


@pytest.mark.rule("crusade.weapon.deathspitter-retarget")
def test_a_warrior_killed_during_either_delay_does_not_fire_or_draw_more_reactions():
    p = Fight(">....T", reacting=True).do(f"advance; move 2,1 east; {REACT}", 1)
    assert _shots(p.do("shoot bolt-pistol @2", 12)) == []
    p = spitting(">....T#T", reacting=True).do(f"@2; {SNAP} 1,1; react; snap bolt-pistol", 1, 12)
    assert (_shots(p), p.asking) == ([], ("aliens", "act"))
