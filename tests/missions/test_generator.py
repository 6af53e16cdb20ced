"""A sample of what `benchmarks/generator.py` checks on many seeds."""

import os
import re
import subprocess
import sys
import tomllib
from functools import cache
from random import Random

import pytest

from benchmarks.generator import games_to_win, map_faults
from voidwreck import VoidwreckError
from voidwreck.missions import bundled_mission, named_mission
from voidwreck.missions.generator import OBJECTIVES, POINTS, compose, generate, plots, words
from voidwreck.missions.generator.squads import muster
from voidwreck.records import start
from voidwreck.rules.modern.forces.roster import NAMED, ROSTER

KINDS = [(rules, objective) for rules, kinds in OBJECTIVES.items() for objective in kinds]
composed = cache(compose)


def mission(rules, objective):
    return named_mission(composed(rules, objective, 1).text(), "generated")


def test_the_modern_rules_have_the_books_eight_types():
    assert " ".join(OBJECTIVES["modern"]) == (
        "beachhead cleanse destroy rescue retrieve seek-and-destroy defend escape"
    )


@pytest.mark.parametrize(("rules", "objective"), KINDS)
def test_a_mission_passes_the_check_and_its_map_is_as_promised(rules, objective):
    made = mission(rules, objective)
    assert (made.rules, made.warnings, map_faults(made)) == (rules, (), [])
    assert made.briefing["en"] != made.briefing["fr"]


def test_the_measure_of_a_map_can_fail():
    assert map_faults(bundled_mission("modern/the-sleeper"))
    assert map_faults(bundled_mission("skirmish/reliquary"))


@pytest.mark.parametrize(
    ("rules", "objective"),
    [("classic", "beachhead"), ("modern", "cleanse"), ("modern", "rescue"), ("skirmish", "relic")],
)
def test_the_tactician_wins_it_against_the_idle_player(rules, objective):
    assert games_to_win(mission(rules, objective), 1)


def test_a_seed_gives_the_same_mission_in_a_fresh_process():
    kinds = [("classic", "defend"), ("modern", "escape"), ("skirmish", "relic")]
    code = (
        "from voidwreck.missions.generator import generate\n"
        f"print(ascii([generate(*kind, '1') for kind in {kinds}]))"
    )
    env = os.environ | {"PYTHONHASHSEED": "12345"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert printed.strip() == ascii([composed(*kind, 1).text() for kind in kinds])


def test_another_seed_gives_another_map_even_if_it_is_no_plain_word():
    other = named_mission(generate("modern", "escape", "é\n'\udc80"), "other")
    assert other.scenario.sections != mission("modern", "escape").scenario.sections


@pytest.mark.parametrize("inside", [False, True])
def test_a_force_costs_just_the_points_asked_for(inside):
    least, most = POINTS["modern"]
    for points in range(least, most + 1):
        squads = muster(Random(points), points, inside)
        units = [ROSTER[name] for squad in squads for name in squad]
        assert sum(unit.points for unit in units) == points
        assert {len(squad) for squad in squads} <= {5, 6}
        assert all(sum(unit.id == name for unit in units) <= 1 for name in NAMED)
        assert not (inside and any(unit.chapter == "space-wolves" for unit in units))


def test_both_seats_of_a_skirmish_get_the_same_team():
    game = start(named_mission(generate("skirmish", "relic", 1, 450), "twins"), "1", None)
    teams = game.table.rules.terms.teams
    assert teams["red"] == teams["blue"]


def test_the_points_reach_the_file():
    assert tomllib.loads(generate("skirmish", "relic", 1, 450))["budget"] == 450
    squads = tomllib.loads(generate("modern", "defend", 1, 80))["squad"]
    assert sum(ROSTER[name].points for squad in squads for name in squad["marines"]) == 80


@pytest.mark.parametrize(("rules", "objective"), [("classic", "rescue"), ("modern", "cleanse")])
def test_every_level_is_a_sound_mission_and_no_easier_than_the_last(rules, objective):
    made, steps = composed(rules, objective, 1), []
    for level in made.scale.levels:
        scenario = named_mission(made.text(level), "level").scenario
        mix = made.scale.document(level)["blips"].get("mix", [2])
        flow = scenario.blips_per_turn * sum(mix) / len(mix)
        steps.append((-sum(len(squad.units) for squad in scenario.squads), flow))
    assert steps == sorted(steps)
    assert len(set(steps)) > 0.8 * len(steps)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("crusade", "relic", 1), "choose from classic, modern, skirmish"),
        (("classic", "seek-and-destroy", 1), "choose from beachhead, cleanse"),
        (("classic", "escape", 1, 20), "The classic rules have no points"),
        (("modern", "escape", 1, 0), "15 to 80 points, not 0"),
        (("skirmish", "relic", 1, 601), "400 to 600 points, not 601"),
        (("modern", "escape", "x" * 81), "at most 80 characters"),
    ],
)
def test_a_wrong_request_names_its_cause(args, cause):
    with pytest.raises(VoidwreckError, match=cause):
        generate(*args)


def test_every_plot_has_its_words_in_both_languages():
    ids = {plot.id for table in (plots.CLASSIC, plots.MODERN) for v in table.values() for plot in v}
    blanks = {"count": 3, "room": {"en": "r", "fr": "r"}, "rooms": {"en": "r", "fr": "r"}}
    for plot in sorted(ids):
        for seed in range(12):
            told = words.heading(Random(seed), plot, blanks, ["broodlords"])
            for text in told.values():
                assert text["en"] != text["fr"]
                assert not re.search(r"[^\u00a0][:;?!]", text["fr"])
