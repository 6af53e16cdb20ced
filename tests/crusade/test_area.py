"""Area attacks, grenades and melta bombs."""

import pytest

from tests.support.fight import (
    BEYOND,
    DOOR,
    HEAVY,
    SPITTER,
    STAYS,
    SWORDS,
    UNITS,
    WEAPONS,
    Fight,
    at_the_door,
)
from voidwreck.engine.squares import square_name

LAUNCHER = "marine-missile-launcher"
ROOM = "....... >...... ......."


def _smoke(p):
    return set(p.crusade()["battle"]["smoke"])


def _landing(p):
    return p.events("crusade-scattered")[-1]["args"]["square"]


@pytest.mark.rule("crusade.area.burst")
def test_a_burst_rolls_separately_for_each_friend_foe_and_object_in_nine_squares():
    p = Fight("...>.cT >....T. ....+.T", marines=["scout", HEAVY]).do("@2; ready")
    p.do("fire hellfire 5,2", 1, 12, 4, 12)
    assert (p.alive, p.objects) == ({2, 3, 4, 5}, set())


@pytest.mark.rule("crusade.area.burst")
def test_what_covers_several_squares_is_attacked_once_at_the_strongest_value():
    p = Fight(">..T. .....", aliens=["squat"], cover={2: "4,2"}).do("ready")
    assert p.least("throw frag-grenade 4,2; pass", 2, before=[STAYS]) == 8 - 3
    p = Fight(">..XX ...XX", marines=[HEAVY]).do("ready")
    assert p.least("fire hellfire 4,1", "4,1") == 12 - 6


@pytest.mark.rule("crusade.area.burst")
def test_a_burst_does_not_squeeze_between_two_walls():
    assert Fight(">..#. ..#T.", marines=[HEAVY]).do("ready; fire hellfire 3,1").alive == {1, 2}


@pytest.mark.rule("crusade.area.cover")
@pytest.mark.parametrize(
    ("plan", "fields", "armour"),
    [
        (">.... ####T", {"cover": {2: "5,1"}}, 8),
        (">...T", {"cover": {2: "4,1"}}, 8),
        (">...T", {"prone": [2]}, 9),
    ],
)
def test_cover_is_no_help_against_a_burst_but_lying_prone_is(plan, fields, armour):
    p = Fight(plan, marines=[HEAVY], aliens=["squat"], **fields).do("ready")
    square = "3,1" if "4,1" in fields.get("cover", {}).values() else "4,1"
    assert p.least(f"fire hellfire {square}", 2) == armour - 6


@pytest.mark.rule("crusade.area.blips")
def test_an_unseen_blip_in_the_area_converts_first_and_only_models_inside_are_attacked():
    p = Fight(">.... ###b. ###..", marines=[HEAVY], blips=[["ork"] * 2])
    assert p.do("ready; fire hellfire 4,1; face west").asking == ("marines", "place")
    assert p.after("place @3 4,3; face west", 12).alive == {1, 3}
    assert p.after("place @3 5,2; face west", 12, 12).alive == {1}


@pytest.mark.rule("crusade.area.doors")
def test_a_closed_door_shields_what_is_behind_it():
    p = Fight(">..+T", marines=[HEAVY]).do("ready; fire hellfire 3,1", 12)
    assert (p.alive, p.objects) == ({1, 2}, set())


@pytest.mark.rule("crusade.area.doors")
@pytest.mark.parametrize(
    ("plan", "door"),
    [("..T#T >..+.", "4,2"), ("T#T.. .+..<", "2,2"), ("v. .. .T +# .T", "1,4")],
    ids=["from-the-west", "from-the-east", "from-the-north"],
)
def test_a_door_is_rolled_for_first_and_lets_the_blast_by_only_if_it_falls(plan, door):
    p = Fight(plan, marines=[HEAVY]).do("ready")
    far = 2 if "<" in plan else 3
    assert p.after(f"fire hellfire {door}", 7, 12).alive == {1, far}
    assert p.after(f"fire hellfire {door}", 8, 12, 12).alive == {1}


@pytest.mark.rule("crusade.area.doors")
def test_a_section_is_set_up_before_the_blast_reaches_into_it():
    inside = square_name(DOOR + 1)
    p = at_the_door(SPITTER, marines=[LAUNCHER])
    p.do(f"ready; fire frag-missile {square_name(DOOR)}", 11)
    assert BEYOND.placement in p.state.field.ground.laid
    p.do(f"pass; place blip-1 {inside}; pass", 12, 1)
    p.do("face west", 1, 12)
    assert [event["args"]["piece"] for event in p.events("crusade-killed")] == [f"{SPITTER}-2"]


@pytest.mark.rule("crusade.grenade.throw")
def test_a_grenade_goes_to_a_square_in_sight_arc_and_range():
    reach = WEAPONS["frag-grenade"].aimed.range
    p = Fight(f".>{'.' * 14} ..{'#' * 13}.").do("ready")
    squares = {f"{2 + step},1" for step in range(1, reach + 1)}
    assert p.offers("throw frag-grenade") == p.offers("throw blind-grenade") == squares
    assert p.offers("throw melta-bomb") == set()


@pytest.mark.rule("crusade.grenade.throw")
def test_it_may_bounce_one_square_even_out_of_sight_and_then_scatters():
    p = Fight(">.... ###.# ###.#").do("ready; throw blind-grenade 4,1")
    assert p.offers("point") == {"3,1", "5,1", "4,2"}
    assert _landing(p.after("pass", STAYS)) == "4,1"
    assert _landing(p.after("point 4,2", 6)) == "4,3"


@pytest.mark.rule("crusade.grenade.throw")
def test_grenades_never_run_out():
    p = Fight(">....#T", extra=5)
    for _ in range(3):
        p.do("; ".join(["ready; throw frag-grenade 5,1; pass"] * 2), STAYS, STAYS)
        p.next_turn().next_turn(5)
    assert len(p.events("crusade-thrown")) == 6


@pytest.mark.rule("crusade.grenade.scatter")
@pytest.mark.parametrize("plan", [ROOM, "....... ......< ......."])
def test_the_template_runs_clockwise_whichever_way_the_thrower_faces(plan):
    p = Fight(plan).do("ready; throw blind-grenade 4,2")
    landings = [_landing(p.after("pass", die)) for die in range(1, 13)]
    assert landings == ["3,1", "4,1", "5,1", "5,2", "5,3", "4,3", "3,3", "3,2", *["4,2"] * 4]


@pytest.mark.rule("crusade.grenade.blocked")
@pytest.mark.parametrize("mark", "#+X/cP")
def test_a_grenade_enters_no_wall_closed_door_or_marker(mark):
    p, enters = Fight(f">..{mark}").do("ready"), mark in "/cP"
    assert ("4,1" in p.offers("throw blind-grenade")) == enters
    assert ("4,1" in p.do("throw blind-grenade 3,1").offers("point")) == enters
    assert _landing(p.do("pass", 4)) == ("4,1" if enters else "3,1")


@pytest.mark.rule("crusade.grenade.blocked")
def test_the_entry_zone_is_wall_to_a_grenade():
    p = Fight("### #v# #.# #/#", walled=True, waiting=["scout"])
    assert _landing(p.do("@1; ready; throw blind-grenade 1,3; pass", 6)) == "1,3"


@pytest.mark.rule("crusade.grenade.frag")
def test_a_frag_grenade_is_stronger_on_its_own_square():
    p = Fight(">...T").do("ready")
    assert p.least("throw frag-grenade 5,1; pass", 2, before=[STAYS]) == 11 - 3
    assert p.least("throw frag-grenade 4,1; pass", 2, before=[STAYS]) == 11 - 1
    assert p.do("throw frag-grenade 3,1; pass", STAYS).alive == {1, 2}


@pytest.mark.rule("crusade.grenade.blind")
def test_smoke_harms_nobody_and_blocks_sight_through_it_but_not_into_or_out_of_it():
    p = Fight("....... >.T.... .......").do("ready; throw blind-grenade 3,2; point 4,2", STAYS)
    assert _smoke(p) == {f"{x},{y}" for x in (3, 4, 5) for y in (1, 2, 3)}
    assert (p.sees(1, "3,1"), p.sees(1, "4,1"), p.sees(1, "7,1")) == (True, False, False)
    assert (p.sees(2, "1,2"), p.sees(2, "3,1"), p.sees(2, "4,2")) == (True, True, False)


@pytest.mark.rule("crusade.grenade.blind")
def test_inside_smoke_a_model_sees_its_diagonal_neighbours():
    p = Fight("..... ..>.. .....").do("ready; throw blind-grenade 4,2; point 3,2", STAYS)
    assert (p.sees(1, "4,1"), p.sees(1, "5,2")) == (True, False)


@pytest.mark.rule("crusade.grenade.blind")
def test_smoke_clears_at_the_start_of_its_throwers_next_turn_and_shows_what_it_hid():
    p = Fight(">...... ######. ######b").do("ready; throw blind-grenade 4,1; pass", STAYS)
    assert _smoke(p.next_turn())
    p.do("advance; creep 7,2; creep 7,1; end")
    assert (_smoke(p), p.blips) == (set(), set())


@pytest.mark.rule("crusade.grenade.melta")
def test_a_melta_bomb_goes_on_an_object_or_an_unmanoeuvrable_enemy_in_front():
    p = Fight("++. .>T .+T", aliens=[SPITTER, "ork"]).do("ready")
    assert p.offers("plant") == {"3,2"}
    assert Fight(".+ >c .X").do("ready").offers("plant") == {"2,1", "2,2", "2,3"}


@pytest.mark.rule("crusade.grenade.melta")
def test_it_attacks_its_target_alone_on_exposed_armour_with_no_scatter_or_dive():
    unit = "hybrid-autocannon"
    p = Fight(">T .T ..", aliens=[unit, "ork"], reacting=True).do("ready")
    assert p.least("plant 2,1; pass", 2) == UNITS[unit].exposed - 4
    assert p.do("plant 2,1; pass", 12).alive == {1, 3}
    p = Fight(">T #.", aliens=[unit], cover={2: "2,2"}).do("ready")
    assert p.least("plant 2,1; pass", 2) == UNITS[unit].exposed - 4
    assert Fight(">+").do("ready").least("plant 2,1; pass", "2,1") == 10


@pytest.mark.rule("crusade.grenade.melta")
def test_no_bomb_is_placed_on_a_friend():
    assert Fight(">>", marines=["scout", HEAVY]).do("@1; ready").offers("plant") == set()


@pytest.mark.rule("crusade.grenade.melta-dive")
def test_after_placing_a_bomb_a_model_may_dive_for_free():
    p = Fight(">.+ ..#").do("ready; move 2,1 east; plant 3,1")
    assert p.offers("dive") == {"1,1", "2,1", "1,2", "2,2"}
    p.do("dive 1,2", 10)
    assert (p.at(1), p.model(1).prone, p.objects) == ("1,2 east", True, set())


@pytest.mark.rule("crusade.grenade.melta-dive")
@pytest.mark.parametrize("attack", ["plant 3,1", "fire melta-missile 3,1"])
def test_no_dive_is_offered_to_a_model_that_cannot_go_prone_or_after_a_missile(attack):
    p = Fight(".>+", marines=[LAUNCHER]).do(f"ready; {attack}", 10)
    assert (p.prompt, p.objects) == ("act", set())


@pytest.mark.rule("crusade.terminator.grenades")
def test_a_terminator_uses_grenades_by_the_normal_rules():
    p = Fight(">...T", marines=["terminator"], aliens=[SWORDS])
    assert "throw" not in p.after("advance").kinds()
    assert p.do("ready").least("throw frag-grenade 4,1; pass", 2, before=[4]) == 11 - 3
