"""A mission's forces and special rules, a line each, for its briefing."""

from collections.abc import Iterator

from voidwreck.engine.events import Notice
from voidwreck.missions.reader import Mission
from voidwreck.rules.hulk.objectives import Hold
from voidwreck.rules.hulk.scenario import Scenario


def mission_facts(mission: Mission) -> list[Notice]:
    scenario = mission.scenario
    return [*_forces(scenario), *_blips(scenario), *_special_rules(scenario)]


def _forces(scenario: Scenario) -> Iterator[Notice]:
    for number, squad in enumerate(scenario.squads, 1):
        counts = {f"{unit}s": squad.units.count(unit) for unit in ("sergeant", "flamer")}
        yield Notice("fact-squad", {"squad": number, "count": len(squad.units), **counts})
        if not squad.zones:
            yield Notice("fact-anywhere", {"squad": number})
        if squad.shots is not None:
            yield Notice("fact-shots", {"squad": number, "count": squad.shots})
        if squad.cat:
            yield Notice("fact-cat", {"squad": number}, "classic.mission.rescue.cat")


def _blips(scenario: Scenario) -> Iterator[Notice]:
    counts = {"start": scenario.starting_blips, "turn": scenario.blips_per_turn}
    yield Notice("fact-blips", {**counts}, "classic.entry.reinforce")
    if mix := scenario.blip_mix:
        values = {"ones": mix.count(1), "twos": mix.count(2), "threes": mix.count(3)}
        yield Notice("fact-mix", {**values}, "classic.blip.pool")


def _special_rules(scenario: Scenario) -> Iterator[Notice]:
    if scenario.scattered:
        yield Notice("fact-scattered", {}, "classic.mission.exterminate.setup")
    if not scenario.lurking:
        yield Notice("fact-no-lurking", {}, "classic.mission.exterminate.entry")
    if scenario.no_flames:
        yield Notice("fact-no-flames", {}, "classic.mission.defend.no-flames")
    if any(isinstance(objective, Hold) and objective.duct for objective in scenario.objectives):
        yield Notice("fact-duct", {}, "classic.mission.defend.duct")
