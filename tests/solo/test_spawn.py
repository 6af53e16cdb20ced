"""The placement table, full entries and ambushes."""

import pytest

from tests.classic.support import NewGame, given, pieces, waiting
from tests.solo.support import AlienTurn, deeds, order, told
from tests.support.position import scenario_of
from voidwreck.rules.hulk.scenario import Squad
from voidwreck.rules.solo.distance import nearness

# The flamer is the key Marine and nearest to entry 2; Marine 3 is alone, nearest to entry 3.
HALL = """
    #@####@###########@
    #.####.###########.
    #.####.###########.
    #.####.###########.
    #.####.###########.
    #.####.###########.
    #.####.###########.
    #.####.###########.
    #.####.###########.
    #..................
    #####vv###########v
"""
KEY = {"marines": ["marine", "flamer"], "key_marines": ("flamer",)}


def spawn(plan, *dice, prepares=(), **fields):
    return AlienTurn(plan, *prepares, dice=dice, blips_per_turn=len(dice), spare=True, **fields)


def arrivals(position):
    events = position.events("appeared")
    return [
        event["args"].get("entry") or event["args"]["square"]
        for event in events
        if event["args"]["cause"] in ("reinforce", "ambush")
    ]


@pytest.mark.rule("solo.spawn.table")
@pytest.mark.parametrize("die", [2, 3, 4])
def test_two_to_four_is_the_entry_nearest_the_priority_marine(die):
    p = spawn(HALL, die, **KEY)
    assert arrivals(p) == ["entry-2"]
    [roll] = p.events("solo-spawn-priority")
    assert (roll["dice"], roll["args"]["target"]) == ([[die]], "flamer-2")


@pytest.mark.rule("solo.spawn.table", "solo.term.isolated")
def test_five_is_the_entry_nearest_the_most_isolated_marine():
    p = spawn(HALL, 5, **KEY)
    assert arrivals(p) == ["entry-3"]
    assert told(p, "solo-spawn-isolated", "target") == ["marine-3"]


@pytest.mark.rule("solo.term.isolated")
@pytest.mark.parametrize(
    ("plan", "lots", "marine"),
    [
        ("@.^^..^..^..........^^", [], "marine-3"),
        ("@.^^..^..^..........^^", [4], "marine-4"),
        ("@.^", [], "marine-1"),
        ("@.^.^#^\n##.##..\n##....#", [], "marine-3"),
        ("@.^....^#^", [], "marine-3"),
    ],
    ids=["closest comrade", "lots", "alone", "round walls", "no path"],
)
def test_the_most_isolated_marine_is_furthest_from_his_closest_comrade(plan, lots, marine):
    assert told(spawn(plan, 5, lots=lots), "solo-spawn-isolated", "target") == [marine]


@pytest.mark.rule("solo.spawn.table", "solo.player.choices")
def test_six_is_the_players_choice_and_comes_before_the_next_roll():
    p = spawn(HALL, 6, 2, **KEY)
    assert (p.asking, p.game.decision.piece) == (("marines", "entry"), "blip-1")
    assert p.actions() == ["assign entry-1", "assign entry-2", "assign entry-3"]
    assert p.game.asking.question(p.game.table, p.game.decision).chore
    assert not p.events("solo-spawn-priority")
    assert arrivals(p.play("assign entry-2")) == ["entry-2", "entry-1"]


@pytest.mark.rule("solo.term.ties")
def test_entries_as_near_as_each_other_go_in_the_missions_order():
    assert arrivals(spawn("@.^.@", 2, 2, 2)) == ["entry-1", "entry-2", "entry-1"]


@pytest.mark.rule("solo.term.ties")
def test_areas_as_near_as_each_other_activate_in_the_missions_order():
    assert order(spawn("@.........^.........@", 6, 2).play("assign entry-2")) == "b2 b1"


@pytest.mark.rule("solo.term.distance")
def test_an_area_is_one_step_beyond_its_entry_square():
    state = spawn("@...>", 2).state
    assert nearness(state, state.pieces["blip-1"]) == 4


@pytest.mark.rule("solo.priority.table")
def test_a_marine_on_overwatch_does_not_count_as_without_firepower():
    prepares = [given("marine-1", "marine-2", jammed=True), given("marine-1", overwatch=True)]
    p = spawn("@.>>", 2, prepares=prepares)
    assert told(p, "solo-spawn-priority", "target", "why") == [("marine-2", "unarmed")]


@pytest.mark.rule("solo.term.distance")
def test_the_nearest_entry_is_measured_round_walls_and_through_doors():
    plan = """
        @.#^+++.@
        #.#.#####
        #.#.#####
        #.#.#####
        #...#####
    """
    assert arrivals(spawn(plan, 2)) == ["entry-2"]


@pytest.mark.rule("solo.spawn.table")
def test_a_blip_placed_close_to_a_marine_lurks():
    p = spawn("@......>", 2)
    assert told(p, "marked", "marker") == ["lurking"]
    assert p.piece("blip-1")["entry"] == "entry-1"


@pytest.mark.rule("solo.spawn.table")
def test_an_area_that_the_mission_shuts_is_not_considered():
    assert arrivals(spawn("@..<..........@", 2, lurking=False)) == ["entry-2"]


@pytest.mark.rule("solo.spawn.table")
def test_starting_blips_follow_the_deployment_and_neither_ambush_nor_lurk():
    squad = Squad(("marine", "marine"), ("A", "B"), cat=True)
    scenario = scenario_of(
        "@.A..........B.@", squads=(squad,), starting_blips=1, key_marines=("carrier",)
    )
    p = NewGame(scenario, solo=True)
    p.play("place 2,0", "face west", "place 13,0", "face east")
    assert not pieces(p, "blip")
    p.play("choose marine-2", dice=[1])
    assert [(blip["entry"], blip["markers"]) for blip in pieces(p, "blip")] == [("entry-2", [])]


@pytest.mark.rule("solo.spawn.occupied")
def test_blips_stack_only_when_no_area_is_empty_and_are_lost_when_all_are_full():
    p = spawn("@.^...@", *[2] * 7)
    assert arrivals(p) == ["entry-1", "entry-2", "entry-1", "entry-1", "entry-2", "entry-2"]
    assert told(p, "removed", "piece", "cause") == [("blip-7", "lost")]


@pytest.mark.rule("solo.spawn.occupied")
def test_a_figure_occupies_an_area_and_the_players_choice_is_bound_too():
    p = spawn(HALL, 6, prepares=[waiting("G")])
    assert p.actions() == ["assign entry-2", "assign entry-3"]


@pytest.mark.rule("solo.spawn.occupied")
def test_the_player_is_not_asked_when_one_area_is_left():
    assert arrivals(spawn("@.^...@", 2, 6)) == ["entry-1", "entry-2"]


@pytest.mark.rule("solo.spawn.ambush")
def test_an_ambush_is_exactly_six_squares_away_out_of_sight_and_acts_at_once():
    p = spawn("........>........", 1)
    assert arrivals(p) == ["2,0"]
    assert deeds(p, "genestealer-1")[:5] == ["3,0", "4,0", "5,0", "6,0", "7,0"]


@pytest.mark.rule("solo.spawn.ambush")
@pytest.mark.parametrize(("pick", "square"), [(1, "0,0"), (2, "0,1")])
def test_the_square_is_a_random_pick(pick, square):
    assert arrivals(spawn("......>\n.......", 1, lots=[pick])) == [square]


@pytest.mark.rule("solo.spawn.ambush")
def test_other_marines_may_be_closer_but_not_adjacent():
    assert arrivals(spawn("..>...>", 1, lots=[2])) == ["0,0"]
    assert arrivals(spawn(".>....>", 1, lots=[2])) == []


@pytest.mark.rule("solo.spawn.ambush")
def test_the_next_marine_by_priority_is_tried_at_exactly_six_too():
    p = spawn("...>#........>", 1, prepares=[given("marine-1", jammed=True)])
    assert told(p, "solo-spawn-ambush", "target") == ["marine-2"]
    assert arrivals(p) == ["7,0"]


@pytest.mark.rule("solo.spawn.ambush")
@pytest.mark.parametrize("plan", [".....>", "......<", "+.....>", "*.....>", "G.....>"])
def test_without_a_square_that_a_blip_could_enter_it_is_lost(plan):
    p = spawn(plan, 1)
    assert p.events("solo-spawn-no-ambush")
    assert told(p, "removed", "cause") == ["lost"]


@pytest.mark.rule("solo.spawn.lost")
def test_a_lost_blip_goes_back_unseen_scores_nothing_and_is_not_drawn_again():
    p = spawn(">..", 1, 1, blip_mix=(3,))
    [lost] = p.events("removed")
    assert (lost["args"], lost["rule"]) == ({"piece": "blip-1", "cause": "lost"}, "solo.spawn.lost")
    assert (p.state.pool, p.state.kills, p.state.blips_drawn) == ((3,), 0, 1)
