"""Each clause of the map rule is enforced where it is broken, and the bundled maps keep it."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.missions.example import assert_worded, causes, edited, problems, refusal
from tests.missions.skirmish_example import MANUAL, TOP, place, redrawn
from voidwreck.engine.squares import position, square_name
from voidwreck.missions import MissionError, load_mission, parse_mission, skirmish
from voidwreck.missions.skirmish.fairness import emptiest_route, objective_distances

pytestmark = pytest.mark.rule("skirmish.board.map")

PLAN = TOP - 1
BUNDLED = sorted(Path(skirmish.__file__).parent.glob("*.toml"))
NO_ZONE_B = " ".join(f"26,{y}=.." for y in range(2, 7))
UNFAIR = "14,1=o 10,1=*"


def found(text):
    told = problems(text)
    names = [cause.removeprefix("skirmish-") for cause in causes(told)]
    return list(zip(names, map(place, told), strict=True))


def distances(scenario):
    return [[steps for steps, _ in objective_distances(scenario, zone)] for zone in scenario.zones]


def under(*rows):
    """The example with more rows, and both zones joined to them."""
    text = redrawn("1,7=. 27,7=. 1,8=. 27,8=.")
    return edited("#\n'''", "#\n" + "\n".join(rows) + "\n'''", text=text)


@pytest.mark.parametrize(
    ("strokes", "expected"),
    [
        ("5,1=x", [("character", "5,1")]),
        ("8,2=.", [("open-room", "8,2")]),
        ("4,2=.", [("open-room", "4,2")]),
        ("4,6=.", [("open-room", "4,6")]),
        ("3,5=AA", [("zone-in-room", "4,5")]),
        ("8,1=+", [("door-in-the-open", "8,1"), ("door-in-the-open", "8,2")]),
        ("8,2=o", [("rooms", PLAN)]),
        ("5,7=#", [("rooms", PLAN), ("small-room", "5,5")]),
        ("1,6=#", [("small-zone", "1,2")]),
        (NO_ZONE_B, [("no-zone", PLAN)]),
        ("14,1=o", [("objectives", PLAN)]),
        ("22,7=*", [("objectives", "22,7")]),
        ("14,1=o 9,7=*", [("objectives-together", "9,7")]),
        ("14,1=o 0,4=*", [("objective-outside", "0,4")]),
        ("8,6=% 6,4=#", [("room-cut-off", "5,5")]),
        ("4,2=%", [("zone-cut-off", "1,2")]),
        ("0,8=A", [("zone-cut-off", "0,8")]),
        ("0,8=..", [("disconnected", "0,8")]),
        (UNFAIR, [("unfair", "10,6")]),
    ],
)
def test_a_mistake_is_named_at_its_square(strokes, expected):
    assert found(redrawn(strokes)) == expected


@pytest.mark.parametrize(
    ("rows", "cause", "square", "rooms"),
    [
        (["#...........................#"], "short-route", "14,9", 0),
        (["#...........+ooo+...........#"], "short-route", "14,9", 1),
        (["#.......%...................#"], "short-cut", "8,9", 0),
    ],
)
def test_every_route_between_the_zones_crosses_two_rooms(rows, cause, square, rooms):
    assert found(under(*rows)) == [(cause, square)]
    assert problems(under(*rows))[0].args["count"] == rooms


def test_two_rooms_between_the_zones_are_enough_and_may_be_small():
    scenario = parse_mission(under("#.........+ooo+ooo+.........#"), "mine").scenario
    assert (len(scenario.rooms), emptiest_route(scenario)[0]) == (12, 2)


def test_walks_may_differ_by_two_steps_but_not_by_three():
    scenario = parse_mission(redrawn("13,1=*o 3,2=A"), "mine").scenario
    assert distances(scenario) == [[9, 11, 17], [10, 13, 18]]
    [problem] = problems(redrawn("13,1=*o 3,2=A 26,2=. 27,1=B"))
    assert (problem.args["a"], problem.args["b"]) == ("9, 11, 17", "11, 14, 19")


def test_a_walk_goes_round_a_partition():
    wall, partition, door = (
        distances(parse_mission(redrawn(f"8,6=# 20,6=# 10,4={it} 18,4={it}"), "mine").scenario)
        for it in "#%+"
    )
    assert wall == partition != door


def test_a_corridor_may_hide_behind_a_partition():
    scenario = parse_mission(redrawn("1,7=% 1,8=."), "mine").scenario
    assert "1,8" in map(square_name, scenario.floor)


def test_the_manual_shows_a_real_message():
    assert str(refusal(parse_mission, redrawn(UNFAIR), "cell-block.toml")) in MANUAL


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 28), st.integers(0, 8), st.sampled_from("#.o*+%AB"))))
def test_any_drawing_is_fair_or_is_refused_in_words(strokes):
    text = redrawn(" ".join(f"{x},{y}={mark}" for x, y, mark in strokes))
    try:
        scenario = parse_mission(text, "mine").scenario
    except MissionError as error:
        for problem in error.problems:
            assert_worded(problem)
    else:
        assert all(abs(a - b) <= 2 for a, b in zip(*distances(scenario), strict=True))


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.stem)
def test_a_bundled_map_is_symmetric_and_has_the_figures_that_the_manual_gives(path):
    mission = load_mission(path)
    scenario = mission.scenario
    floor = set(map(position, scenario.floor))
    right, bottom = (max(each) + min(each) for each in zip(*floor, strict=True))
    assert floor in (
        {(right - x, y) for x, y in floor},
        {(right - x, bottom - y) for x, y in floor},
    )
    walks, others = distances(scenario)
    assert walks == others
    figures = len(scenario.rooms), ", ".join(map(str, walks)), emptiest_route(scenario)[0]
    [row] = [line for line in MANUAL.splitlines() if line.startswith(f"| `{mission.id}`")]
    assert row.endswith("| {} | {} | {} |".format(*figures))


def test_the_bundled_missions_differ_in_map_enemy_and_objective():
    scenarios = [load_mission(path).scenario for path in BUNDLED]
    for key in ("floor", "faction", "objective"):
        assert len({getattr(scenario, key) for scenario in scenarios}) == 3
