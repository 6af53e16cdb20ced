"""A skirmish file means what the manual says, and a wrong choice or list is told on its line."""

import pytest

from tests.missions.example import assert_worded, contents, edited, line_of, problems
from tests.missions.skirmish_example import EXAMPLE, EXTRAS, redrawn
from voidwreck.engine.squares import square_name
from voidwreck.missions import parse_mission, received_mission
from voidwreck.missions.skirmish.facts import facts_of
from voidwreck.rules.skirmish.options import Group, Model, Options
from voidwreck.rules.skirmish.terms import agree

WHOLE = EXAMPLE + EXTRAS[0]
FACTION = 'faction = "dark-eldar"'


def scenario_of(*changes):
    return parse_mission(edited(*changes, text=WHOLE), "mine").scenario


def test_the_manuals_plan_means_what_it_says():
    mission = parse_mission(EXAMPLE, "mine")
    scenario = mission.scenario
    assert (mission.rules, mission.seats) == ("skirmish", ("red", "blue"))
    assert [len(room) for room in scenario.rooms] == [9] * 10
    assert [square_name(zone[0]) for zone in scenario.zones] == ["1,2", "26,2"]
    assert list(map(square_name, scenario.objectives)) == ["14,1", "10,6", "18,6"]
    assert list(map(square_name, scenario.partitions)) == ["10,4", "18,4"]
    assert len(scenario.doors) == 13
    assert (scenario.faction, scenario.objective) == ("dark-eldar", "sabotage")
    assert (scenario.budget, scenario.events, scenario.joker) == (500, False, 0)
    assert (scenario.round_limit, scenario.red, scenario.roster) == (30, None, None)


def test_the_manuals_lists_are_played_until_other_choices_rule_them_out():
    scenario = scenario_of()
    terms = agree(scenario, Options())
    assert terms.problems == []
    assert terms.ready_teams == {"red": "pathfinders", "blue": None}
    assert terms.teams["blue"][0].crafted == "bolt-pistol"
    assert terms.teams["blue"][5:] == (Model("scout", ("shotgun",)),) * 4
    assert terms.rosters["dark-eldar"][1] == Group(2, (Model("wych"),) * 4)
    other = agree(scenario, Options(budget=400, faction="orks"))
    assert other.problems == []
    assert other.ready_teams["blue"]


def test_optional_keys_reach_the_briefing_and_the_players_choices_overrule_them():
    keys = f"{FACTION}\nbudget = 600\nevents = true\njoker = 5\nround_limit = 12"
    scenario = scenario_of(FACTION, keys)

    def told(**choices):
        facts = facts_of(scenario, Options(**choices))
        for fact in facts:
            assert_worded(fact)
        return {fact.message.removeprefix("fact-skirmish-"): fact.args for fact in facts}

    assert told() == {
        "teams": {"points": 600},
        "enemy": {"faction": "dark-eldar"},
        "hunt": {},
        "blips": {"count": 10},
        "joker": {"value": 5},
        "partitions": {},
        "events": {},
        "limit": {"round": 12},
    }
    chosen = told(budget=400, faction="random", events=False, joker=0)
    assert (chosen["teams"], chosen["enemy"]) == ({"points": 400}, {"faction": "random"})
    assert not {"events", "joker"} & chosen.keys()


@pytest.mark.parametrize(
    ("message", "words", "old", "new"),
    [
        ("problem-unknown-word", "faction", "dark-eldar", "eldar"),
        ("problem-unknown-key", "objectif", "objective =", "objectif ="),
        ("problem-expected-number", "budget", FACTION, f"{FACTION}\nbudget = 399"),
        ("problem-expected-number", "joker", FACTION, f"{FACTION}\njoker = 3"),
        ("problem-unknown-word", "pathfindres", "pathfinders", "pathfindres"),
        ("problem-unknown-word", "termniator", "terminator", "termniator"),
        ("problem-unknown-word", "zzz", "terminator", "zzz"),
        ("problem-unknown-word", "flamr", "flamer", "flamr"),
        ("problem-skirmish-team-keys", "[red]", 'team = "pathfinders"', ""),
        ("problem-skirmish-team-keys", "[blue]", "[blue]", '[blue]\nteam = "spearhead"'),
        ("problem-skirmish-not-crafted", "chaplain", ', "master-crafted"', ""),
        ("problem-skirmish-random-roster", "faction", "dark-eldar", "random"),
        ("problem-skirmish-roster-gap", "[[roster]]", "value = 2", "value = 3"),
        ("skirmish-list-not-sold", "lascannon", "flamer", "lascannon"),
        ("skirmish-list-size", "[blue]", "count = 4", "count = 6"),
        ("skirmish-list-allowance", "[[roster]]", "count = 2", "count = 3"),
    ],
)
def test_one_mistake_gives_one_problem_on_its_line(message, words, old, new):
    text = edited(old, new, text=WHOLE)
    assert [(it.message, it.line) for it in problems(text)] == [(message, line_of(words, text))]


def test_the_plan_is_checked_even_when_a_value_is_past_mending():
    text = edited(FACTION, "budget = 5", text=redrawn("1,6=#"))
    found = [problem.message for problem in problems(text)]
    assert found == ["problem-expected-number", "problem-skirmish-small-zone"]


@pytest.mark.parametrize(
    ("plan", "cause"),
    [("", "floor-count"), ("o" * 129, "plan-size"), (("o" * 100 + "\n") * 51, "floor-count")],
    ids=["empty", "wide", "vast"],
)
def test_plans_past_the_limits(plan, cause):
    [problem] = problems(f"{EXAMPLE[: EXAMPLE.index('plan =')]}plan = '''\n{plan}'''")
    assert problem.message == f"problem-{cause}"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_another_editor_and_another_letter_case_read_like_the_clean_file(encoding):
    text = WHOLE.replace("ooo", "OOO").replace("AA", "aa").replace("wych", "Wych")
    text = text.replace("flamer", "FLAMER").replace("\n", "  \r\n")
    mission = received_mission(text.encode(encoding), "mine")
    assert contents(mission) == contents(parse_mission(WHOLE, "mine"))
