"""The twelve modern missions: each is sound, and together they use everything the rules offer."""

import re
import tomllib
from pathlib import Path
from random import Random
from typing import get_args

import pytest

import voidwreck
from voidwreck.engine.squares import AHEAD, level_of
from voidwreck.missions import bundled_missions
from voidwreck.rules.hulk.terrain import ItemKind, SceneryKind
from voidwreck.rules.hulk.units import ALIENS
from voidwreck.rules.modern import objectives
from voidwreck.rules.modern.units import UNITS, WEAPONS

MISSIONS = [mission for mission in bundled_missions() if mission.rules == "modern"]
SCENARIOS = [mission.scenario for mission in MISSIONS]
FIELDED = {UNITS[unit] for each in SCENARIOS for squad in each.squads for unit in squad.units}
MANUAL = Path(__file__).parents[2] / "docs" / "modern-missions.md"

every_mission = pytest.mark.parametrize("mission", MISSIONS, ids=lambda mission: mission.id)


def table_of(mission):
    return tomllib.loads(mission.path.read_text(encoding="utf-8"))


def floor_of(scenario):
    return {square for section in scenario.sections for square in section}


def goals(scenario, kind):
    return [objective for objective in scenario.objectives if objective.kind == kind]


def on_foot(scenario, start):
    """Where a Marine can go by floor and ladders alone, breaking nothing on his way."""
    terrain = scenario.terrain
    free = floor_of(scenario) - {*terrain.scenery, *terrain.stuck_doors}
    free -= {square for lift in terrain.lifts for stop in lift.stops for square in stop.cabin}
    free -= {shaft.top for shaft in terrain.shafts if shaft.kind == "pit"}
    ladders = {shaft.top: shaft.bottom for shaft in terrain.shafts if shaft.kind == "ladder"}
    ladders |= {bottom: top for top, bottom in ladders.items()}
    reached = [start]
    for square in reached:
        onward = free & {ladders.get(square), *(square + step for step in AHEAD)}
        free -= onward
        reached += onward
    return set(reached)


def test_the_missions_are_numbered_in_order():
    assert [mission.number for mission in MISSIONS] == list(range(1, 13))


def test_the_manual_lists_them_in_order():
    listed = re.findall(r"`(modern/[a-z-]+)`", MANUAL.read_text(encoding="utf-8"))
    assert list(dict.fromkeys(listed)) == [mission.id for mission in MISSIONS]


def test_the_first_needs_only_the_base_game():
    scenario = SCENARIOS[0]
    (squad,) = scenario.squads
    assert len(squad.units) == 5
    assert not any(UNITS[unit].psi or UNITS[unit].chapter for unit in squad.units)
    assert scenario.terrain == type(scenario.terrain)()
    assert scenario.swarm == type(scenario.swarm)()


@every_mission
def test_every_text_is_in_both_languages(mission):
    table = table_of(mission)
    names = [zone.name for zone in mission.scenario.zones.values()]
    for text in (table["title"], table["briefing"], *names):
        assert text.keys() == {"en", "fr"}


@every_mission
def test_the_map_is_of_a_playable_size_with_room_round_its_areas(mission):
    scenario = mission.scenario
    floor = floor_of(scenario)
    assert 70 <= len(floor) <= 170
    for area in (*scenario.entries, *scenario.airlocks):
        assert not floor & {area.area - AHEAD[area.facing] * far for far in (1, 2)}


@every_mission
def test_every_goal_can_be_reached_on_foot(mission):
    scenario, terrain = mission.scenario, mission.scenario.terrain
    reached = on_foot(scenario, scenario.entries[0].square)
    zones = [zone for squad in scenario.squads for zone in squad.zones]
    zones += [zone for goal in scenario.objectives for each in goal.marks.values() for zone in each]
    places = {square for zone in zones for square in scenario.zones[zone].squares}
    places |= {area.square for area in (*scenario.entries, *scenario.airlocks)}
    places |= {cargo.square for cargo in terrain.cargo if cargo.square is not None}
    places |= {square for _, square in scenario.swarm.placed}
    assert places - terrain.scenery.keys() <= reached
    fixtures = places & terrain.scenery.keys()
    fixtures |= {square for square, kind in terrain.scenery.items() if kind == "pump"}
    fixtures |= {console.square for console in terrain.consoles}
    fixtures |= {dock.squares[0] for dock in terrain.docks}
    assert all(reached & {square + step for step in AHEAD} for square in fixtures)


@every_mission
def test_the_aliens_cannot_deny_victory_by_staying_away(mission):
    scenario = mission.scenario
    for goal in goals(scenario, "slay"):
        assert [unit for unit, _ in scenario.swarm.placed].count(goal.unit) >= goal.count
    needy = [goal.kind in ("cleanse", "glands", "kill") for goal in scenario.objectives]
    assert not (any if scenario.needs_all else all)(needy)


@every_mission
def test_random_play_reaches_an_end(mission):
    game, rng = voidwreck.new_game(mission.id, seed=1, options={"max_rounds": 5}), Random(1)
    while game.decision is not None:
        game.apply(rng.choice(game.decision.actions))
    assert game.outcome is not None


def test_all_eight_types_of_objective_are_used():
    used = [goal for scenario in SCENARIOS for goal in scenario.objectives]
    # These two types are served by objectives of the 1989 game.
    borrowed = {"blockade": "beachhead", "escape": "escape"}
    assert {borrowed.get(goal.kind, goal.rule.rpartition(".")[2]) for goal in used} == {
        *("beachhead", "cleanse", "destroy", "rescue"),
        *("retrieve", "seek-and-destroy", "defend", "escape"),
    }
    kinds = {kind for kind in vars(objectives).values() if hasattr(kind, "family")}
    assert kinds <= set(map(type, used))


def test_every_plan_symbol_is_used():
    plans = "".join(level["plan"] for each in MISSIONS for level in table_of(each)["level"])
    assert set(".+/@%=!~^") <= set(plans)


def test_every_piece_is_used():
    terrains = [scenario.terrain for scenario in SCENARIOS]
    assert {kind for t in terrains for kind in t.scenery.values()} == set(get_args(SceneryKind))
    assert {c.kind for t in terrains for c in t.cargo} == set(get_args(ItemKind)) - {"body"}
    assert {shaft.kind for t in terrains for shaft in t.shafts} == {"ladder", "pit"}
    lifts = {(lift.turbo, len(lift.stops)) for t in terrains for lift in t.lifts}
    assert lifts == {(False, 1), (False, 2), (True, 2)}
    for field in terrains[0].__struct_fields__:
        assert any(getattr(terrain, field) for terrain in terrains), field


def test_several_missions_have_several_levels():
    assert sum(len(set(map(level_of, floor_of(each)))) > 1 for each in SCENARIOS) >= 2


def test_every_species_both_starts_on_a_map_and_hides_in_blips():
    swarms = [scenario.swarm for scenario in SCENARIOS]
    placed = {unit for swarm in swarms for unit, _ in swarm.placed}
    assert placed == {name for name, unit in UNITS.items() if unit.seat == ALIENS}
    for field in ("termagants", "hormagaunts", "broodlords", "raveners", "large_blips"):
        assert any(getattr(swarm, field) for swarm in swarms), field


def test_every_chapter_and_specialist_is_fielded():
    assert {unit.chapter for unit in FIELDED} == {unit.chapter for unit in UNITS.values()}
    named = {name for name in UNITS if name.startswith("captain-")}
    specialists = {"librarian", "techmarine", "apothecary", "chaplain", "standard-bearer"}
    wolves = {"fenrisian-wolf", "rune-priest", "arjac"}
    assert named | specialists | wolves <= {unit.id for unit in FIELDED}


def test_every_marine_weapon_is_fielded():
    carried = {gun.id for unit in FIELDED for gun in (unit.weapon, unit.launcher) if gun}
    on_no_profile = {"cyclone-frag", "grenade-launcher", "explosion", "instinct"}
    assert carried == WEAPONS.keys() - on_no_profile - {"fleshborer"}
    assert any(
        "captain" in UNITS[unit].traits
        for scenario in SCENARIOS
        if scenario.grenades
        for squad in scenario.squads
        for unit in squad.units
    )
