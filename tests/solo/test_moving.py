"""Targets, routes, the sight bar and attacks."""

import pytest

from tests.classic.support import given, square, waiting
from tests.solo.support import DIE, KILL, TIE, AlienTurn, deeds, first_target, order, stops, told

G = "genestealer-1"
NO_MASS = [1]
KEY = {"marines": ["marine", "flamer"], "key_marines": ("flamer",)}


def points(name, ap):
    return lambda state: state.ap.update({name: ap})


@pytest.mark.rule("solo.move.route")
def test_an_alien_takes_the_shortest_way_and_opens_the_doors_on_it():
    plan = """
        <.......+.G
        #.########.
        #..........
    """
    assert deeds(AlienTurn(plan), G) == ["9,0", "open 8,0", "8,0", "7,0", "6,0", "5,0"]


@pytest.mark.rule("solo.move.route")
def test_doors_count_in_the_price_of_a_route():
    plan = """
        <.....++++G
        #####.####.
        #####......
    """
    assert deeds(AlienTurn(plan), G)[:3] == ["south", "10,1", "9,2"]


@pytest.mark.rule("solo.move.route")
def test_of_two_routes_as_cheap_the_less_blocked_wins_and_then_reading_order():
    plan = """
        #######....#
        <.......##.G
        #######....#
    """
    assert deeds(AlienTurn(plan), G)[:2] == ["10,0", "9,0"]
    assert deeds(AlienTurn(plan.replace("#....#", "#.*..#", 1)), G)[:2] == ["10,1", "9,2"]


@pytest.mark.rule("solo.move.route")
def test_a_route_ends_facing_the_target_and_never_on_a_diagonal():
    p = AlienTurn("<.\n.G", dice=KILL)
    assert deeds(p, G) == ["north", "1,0", "west", "marine-1"]


@pytest.mark.rule("solo.move.strike")
@pytest.mark.parametrize(("gap", "row"), [(5, "reach"), (6, "range")])
def test_a_figure_reaches_a_marine_only_with_a_point_left_to_attack(gap, row):
    assert first_target(AlienTurn(f"<{'.' * gap}G", spare=True))[1] == row


@pytest.mark.rule("solo.move.strike", "solo.blip.reveal")
@pytest.mark.parametrize(("gap", "revealed"), [(6, True), (7, False)])
def test_a_blip_need_only_arrive(gap, revealed):
    p = AlienTurn(f"<{'.' * gap}b")
    assert told(p, "removed", "cause") == ["voluntary"] * revealed
    assert square(p, G if revealed else "blip-1") == ("1,0" if revealed else "2,0")


@pytest.mark.rule("solo.move.strike")
@pytest.mark.parametrize("plan", ["<.*.b", "<G..b", ">.+.b"], ids=["flames", "alien", "sight"])
def test_a_strike_route_is_neither_blocked_nor_barred(plan):
    def spent(state):
        state.finished = frozenset([G])

    assert not AlienTurn(plan, spent, spare=True).events("solo-reveal")


@pytest.mark.rule("solo.move.strike", "solo.move.follow")
def test_a_strike_route_is_preferred_to_a_cheaper_route_that_is_blocked():
    plan = """
        <..*G
        ##.#.
        ##...
    """
    assert deeds(AlienTurn(plan, spare=True), G) == [
        "south",
        "4,1",
        "3,2",
        "west",
        "2,1",
        "1,0",
        "marine-1",
    ]


@pytest.mark.rule("solo.move.target")
def test_a_marine_within_reach_comes_before_the_key_marine():
    p = AlienTurn("<....G......>", spare=True, **KEY)
    assert first_target(p) == ("marine-1", "reach", "only")


@pytest.mark.rule("solo.move.target")
@pytest.mark.parametrize(
    ("far", "target"), [(11, ("flamer-2", "range", "key")), (12, ("marine-1", "range", "only"))]
)
def test_the_priority_marine_is_hunted_within_twelve_squares(far, target):
    assert first_target(AlienTurn(f"<.......G{'.' * far}>", **KEY)) == target


@pytest.mark.rule("solo.move.target")
def test_doors_and_turns_do_not_count_towards_the_twelve_squares():
    assert first_target(AlienTurn("<.......G.......+.+.>", **KEY))[0] == "flamer-2"


@pytest.mark.rule("solo.move.target")
def test_beyond_twelve_squares_the_nearest_is_hunted_and_priority_breaks_a_tie():
    west = "<" + "." * 13 + "G"
    assert first_target(AlienTurn(west + "." * 14 + ">", **KEY)) == ("marine-1", "nearest", "only")
    assert first_target(AlienTurn(west + "." * 13 + ">", **KEY)) == ("flamer-2", "nearest", "key")


@pytest.mark.rule("solo.move.target")
def test_a_marine_boxed_in_by_comrades_is_skipped():
    p = AlienTurn("<<<........G", **KEY)
    assert first_target(p) == ("marine-3", "range", "only")


@pytest.mark.rule("solo.move.target")
def test_with_no_route_an_alien_stays_put():
    p = AlienTurn("<.#..G")
    assert (deeds(p, G), stops(p)) == ([], {G: "no-route"})


@pytest.mark.rule("solo.move.target")
def test_the_target_is_kept_when_a_better_one_comes_within_range():
    plan = """
        #####<.........G
        ##########.#####
        <..........#####
    """
    assert told(AlienTurn(plan, **KEY), "solo-target", "target") == ["marine-1"]


@pytest.mark.rule("solo.move.target")
def test_the_target_is_chosen_again_when_a_marine_turns():
    p = AlienTurn("^.........G.........<", reactions=True, dice=[])
    p.play("marine-1", "turn east +1cp")
    assert told(p, "solo-target", "target", "why") == [("marine-1", "not-facing")]
    p.play("marine-2", "turn north +1cp")
    assert told(p, "solo-target", "target", "why")[1:] == [("marine-2", "not-facing")]


@pytest.mark.rule("solo.move.sight-bar")
@pytest.mark.parametrize(("mark", "name"), [("G", G), ("b", "blip-1")])
def test_an_alien_stops_at_the_edge_of_sight(mark, name):
    plan = f"""
        >.......
        #######.
        #######.
        #######{mark}
    """
    p = AlienTurn(plan, facings=["north"], dice=NO_MASS)
    assert (deeds(p, name), stops(p)) == (["7,2", "7,1"], {name: "sight"})


@pytest.mark.rule("solo.move.sight-bar")
def test_an_alien_does_not_hide_behind_itself_but_may_behind_another():
    plan = """
        >.........G.
        ###########G
    """
    p = AlienTurn(plan, facings=["west", "north"])
    assert (square(p, G), square(p, "genestealer-2")) == ("4,0", "5,0")


@pytest.mark.rule("solo.move.sight-bar")
def test_a_figure_that_opens_a_door_and_is_seen_goes_on():
    p = AlienTurn(">........+G")
    assert deeds(p, G) == ["open 9,0", "9,0", "8,0", "7,0", "6,0", "5,0"]


@pytest.mark.rule("solo.move.sight-bar")
def test_a_figure_once_seen_stays_free_after_passing_out_of_sight():
    plan = """
        v##v
        .##.
        .##.
        .##.
        .##.
        .##.
        .##.
        ...G
    """
    p = AlienTurn(plan, given("marine-1", jammed=True))
    assert deeds(p, G)[:3] == ["2,7", "1,7", "0,6"]


@pytest.mark.rule("solo.move.sight-bar")
def test_a_figure_seen_only_until_a_reaction_is_free_too():
    plan = ">.......+G\n" + "######.\n" * 8 + "######^"
    p = AlienTurn(plan, marines=["flamer"], key_marines=("flamer",), reactions=True)
    assert deeds(p.play("turn west +2cp"), G) == ["open 8,0", "8,0", "7,0", "6,0"]


@pytest.mark.rule("solo.move.sight-bar")
def test_a_blip_stops_before_a_square_next_to_a_marine():
    plan = """
        ^##
        *..
        ##b
    """
    p = AlienTurn(plan, dice=NO_MASS)
    assert stops(p) == {"blip-1": "adjacent"}


@pytest.mark.rule("solo.move.follow")
def test_a_blocked_alien_takes_no_detour_and_does_not_try_again():
    plan = """
        <........bG
        #######.##.
        #######....
    """
    p = AlienTurn(plan)
    assert (order(p), deeds(p, G)) == ("G1 b1", [])
    assert told(p, "solo-stop-blocked", "piece", "other") == [(G, "blip-1")]


@pytest.mark.rule("solo.move.follow")
def test_flames_stop_an_alien():
    p = AlienTurn("<......*..G")
    assert (deeds(p, G), stops(p)) == (["9,0", "8,0"], {G: "flames"})


@pytest.mark.rule("solo.move.follow")
def test_an_alien_stops_at_an_action_that_it_cannot_pay_for():
    plan = """
        .G
        v#
    """
    p = AlienTurn(plan, points(G, 1), facings=["east"])
    assert (deeds(p, G), stops(p)) == ([], {G: "points"})


@pytest.mark.rule("solo.move.follow")
def test_with_no_points_left_a_figure_takes_no_free_turn():
    plan = """
        .....G
        .#####
        .#####
        .#####
        .#####
        v#####
    """
    assert deeds(AlienTurn(plan, points(G, 5)), G) == ["4,0", "3,0", "2,0", "1,0", "0,1"]


@pytest.mark.rule("solo.move.follow", "solo.player.choices")
def test_overwatch_and_reactions_follow_each_action_and_the_route_adapts():
    p = AlienTurn(">/.......G", given("marine-1", overwatch=True), reactions=True, dice=[1, 2])
    assert (p.asking, deeds(p, G)) == (("marines", "react"), ["8,0"])
    p.play("pass", dice=[1, 6])
    assert p.piece(G) is None


@pytest.mark.rule("solo.move.follow")
def test_the_route_is_worked_out_again_after_a_reaction():
    p = AlienTurn(">/.....G", reactions=True).play("door 1,0 +1cp")
    assert deeds(p, G) == ["6,0", "5,0", "4,0", "3,0", "2,0", "open 1,0"]


@pytest.mark.rule("solo.figure.attack")
def test_a_figure_attacks_for_as_long_as_it_has_points():
    assert deeds(AlienTurn(">G", dice=TIE * 6), G) == ["marine-1"] * 6
    assert deeds(AlienTurn(">G", dice=TIE + DIE), G) == ["marine-1"] * 2


@pytest.mark.rule("solo.figure.attack")
def test_a_figure_moves_on_after_a_kill():
    p = AlienTurn(">.>G", dice=KILL + KILL)
    assert deeds(p, G) == ["marine-2", "2,0", "1,0", "marine-1"]


@pytest.mark.rule("solo.figure.attack")
def test_it_picks_among_adjacent_marines_by_priority_and_turns_as_cheaply_as_it_can():
    assert deeds(AlienTurn(">G<", spare=True, **KEY), G) == ["east", *["flamer-2"] * 5]
    assert deeds(AlienTurn(">G\n#^", spare=True, **KEY), G) == ["south", *["flamer-2"] * 6]


@pytest.mark.rule("solo.figure.attack")
def test_a_marine_is_not_adjacent_if_turning_to_him_leaves_no_point_or_on_a_diagonal():
    assert deeds(AlienTurn(">G<", points(G, 1), dice=TIE, **KEY), G) == ["marine-1"]
    assert deeds(AlienTurn(">G.\n#.<", spare=True, **KEY), G) == ["marine-1"] * 6


@pytest.mark.rule("solo.figure.attack")
def test_a_figure_attacks_from_an_entry_area():
    assert deeds(AlienTurn("@<.", waiting("G"), dice=TIE * 6), G) == ["marine-1"] * 6


@pytest.mark.rule("solo.move.sight-bar")
def test_a_figure_does_not_step_onto_a_square_that_only_it_was_hiding():
    plan = """
        >##
        ..G
        ##.
        ##.
        ##v
    """
    p = AlienTurn(plan, facings=["south"], dice=NO_MASS)
    assert (deeds(p, G), stops(p)) == ([], {G: "sight"})


@pytest.mark.rule("solo.move.target")
@pytest.mark.parametrize(("side", "target"), [(12, "flamer-1"), (13, "marine-2")])
def test_the_twelve_squares_are_counted_along_the_route_to_attack_position(side, target):
    """He is on the diagonal, so the route is a square longer than the distance."""
    rows = ["^" + "." * (side - 2) + "^", *["." * side] * (side - 2), "." * (side - 1) + "G"]
    key = KEY | {"marines": ["flamer", "marine"]}
    assert first_target(AlienTurn("\n".join(rows), **key))[:2] == (target, "range")
