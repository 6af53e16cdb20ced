"""The six bundled maps: what the rules ask of each, and the figures that they aim for."""

from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from benchmarks.maps import TOLERANCE, compare, markdown
from voidwreck import new_game
from voidwreck.engine.grid import Grid
from voidwreck.engine.sight import Sight
from voidwreck.engine.squares import AHEAD, FACINGS, NORTH, SOUTH, position
from voidwreck.missions import bundled_missions, load_mission
from voidwreck.missions.hulk.survey import survey_of, walk
from voidwreck.rules.hulk.objectives import Blockade, Escape, Hold, Kill

CLASSIC = bundled_missions()[:6]
every_mission = pytest.mark.parametrize("mission", CLASSIC, ids=lambda m: m.id)


def scenario(name):
    return load_mission(f"classic/{name}").scenario


def survey(name):
    deck = survey_of(scenario(name))
    assert len(deck.entries) >= 3
    return deck


def zone_of(name, *letters):
    return tuple(square for letter in letters for square in scenario(name).zones[letter].squares)


def sections_of(deck, squares):
    return [set(part) for part in deck.sections if set(part) & set(squares)]


def assert_corridors(deck, count):
    assert len(deck.starts) == len(set(deck.starts)) == count
    for zone in deck.starts:
        assert len(zone) >= 5
        assert walk(set(zone), zone[:1]).keys() == set(zone)
        assert all(deck.ways[square] <= 2 for square in zone)


def assert_must_advance_to_burn(deck, room):
    (section,) = sections_of(deck, room)
    assert set(room) <= deck.rooms
    grid = Grid(deck.floor)
    sight, target = Sight(grid), grid.mask(section)
    cones = [(s, sight.cone(s, way)) for s in deck.floor - section for way in FACINGS]
    posts = {square for square, cone in cones if cone.seen(0) & cone.wedge_within(12) & target}
    assert posts
    assert all(posts.isdisjoint(zone) for zone in deck.starts)


@pytest.mark.rule("classic.mission.suicide.map")
def test_suicide_mission_has_a_control_room_that_the_squad_must_walk_to():
    deck = survey("suicide-mission")
    assert_corridors(deck, 1)
    (room,) = deck.goals
    assert_must_advance_to_burn(deck, room)


@pytest.mark.rule("classic.mission.exterminate.map")
def test_exterminate_can_be_blockaded_but_not_from_its_rooms():
    deck = survey("exterminate")
    rooms = [set(zone_of("exterminate", z)) for z in scenario("exterminate").squads[0].zones]
    assert len(rooms) >= 5
    assert all(len(room) == 9 and room <= deck.rooms for room in rooms)
    assert scenario("exterminate").objectives == (Kill(30), Blockade())
    steps = Grid(deck.floor).distances
    shut = {s: frozenset(e for e in deck.entries if steps(e)[s] <= 6) for s in deck.floor}
    assert not any(shut[square] for room in rooms for square in room)
    # One well-placed Marine shuts each front.
    assert any(a | b == set(deck.entries) for a, b in combinations(set(shut.values()), 2))


@pytest.mark.rule("classic.mission.rescue.map")
def test_rescue_has_the_relief_squad_between_the_cat_and_two_exits():
    deck = survey("rescue")
    assert_corridors(deck, 2)
    assert [squad.cat for squad in scenario("rescue").squads] == [True, False]
    carriers, relief = deck.starts
    exits = {square for (square,) in deck.goals}
    assert len(exits) >= 2
    assert exits.isdisjoint(walk(deck.floor - set(relief), carriers))


@pytest.mark.rule("classic.mission.cleanse.map")
def test_cleanse_and_burn_has_two_separate_gene_banks():
    deck = survey("cleanse-and-burn")
    assert_corridors(deck, 2)
    first, second = deck.goals
    assert sections_of(deck, first) != sections_of(deck, second)
    assert_must_advance_to_burn(deck, first)
    assert_must_advance_to_burn(deck, second)


@pytest.mark.rule("classic.mission.decoy.map")
def test_decoy_has_one_exit_to_the_north():
    deck = survey("decoy")
    assert_corridors(deck, 2)
    assert scenario("decoy").objectives == (Escape(5, ("X",)),)
    ((way_out,),) = deck.goals
    assert position(way_out)[1] == position(min(deck.floor))[1]
    assert [way for way in FACINGS if way_out + AHEAD[way] in deck.floor] == [SOUTH]


@pytest.mark.rule("classic.mission.defend.map")
def test_defend_has_a_duct_facing_the_door_and_a_no_flame_zone_of_whole_sections():
    deck = survey("defend")
    assert scenario("defend").objectives == (Hold(16, "C"),)
    room = zone_of("defend", "C")
    (door,) = {square + step for square in room for step in AHEAD} & deck.floor - set(room)
    assert door in scenario("defend").closed_doors
    assert door == room[-2] + AHEAD[SOUTH]
    assert all(square + AHEAD[NORTH] not in deck.floor for square in room[:3])
    zone = {door, *zone_of("defend", *scenario("defend").no_flames)}
    assert zone > {*room, door, door + AHEAD[SOUTH]}
    assert zone == set().union(*sections_of(deck, zone))


@every_mission
def test_every_figure_is_close_to_its_target(mission):
    assert [row for row in compare(mission) if abs(row[-1]) > TOLERANCE] == []


@every_mission
def test_entries_and_exits_end_a_corridor_and_have_room_beyond(mission):
    deck = survey_of(mission.scenario)
    exits = [goal[0] for goal in deck.goals if len(goal) == 1]
    beyond = []
    for end in [*deck.entries, *exits]:
        (inwards,) = [step for step in AHEAD if end + step in deck.floor]
        beyond += [end - count * inwards for count in (1, 2, 3)]
    assert len(set(beyond) - deck.floor) == len(beyond)
    assert {entry.area for entry in mission.scenario.entries} <= set(beyond)


def test_the_manual_has_the_current_figures():
    assert markdown() in (Path(__file__).parents[2] / "docs/classic-missions.md").read_text("utf-8")


def test_the_missions_come_in_the_books_order_with_their_novice_clocks():
    assert [(m.id.partition("/")[2], m.scenario.novice_seconds) for m in CLASSIC] == [
        ("suicide-mission", 30),
        ("exterminate", 60),
        ("rescue", 60),
        ("cleanse-and-burn", 60),
        ("decoy", 60),
        ("defend", 60),
    ]


@every_mission
def test_a_bundled_mission_plays_to_an_end(mission):
    game, rng = new_game(mission.id, seed=1, options={"max_rounds": 5}), Random(1)
    while game.decision is not None:
        game.apply(rng.choice(game.decision.actions))
    assert game.outcome is not None
