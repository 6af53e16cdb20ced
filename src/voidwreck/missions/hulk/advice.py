"""Warnings: what a modern mission may do, but its author should know."""

from voidwreck.missions.hulk.forces import Forces
from voidwreck.missions.problems import Report
from voidwreck.rules.hulk import muster


def advise(forces: Forces, report: Report) -> None:
    scenario = forces.scenario
    deathwing = any(unit.chapter == "deathwing" for unit in forces.models)
    for index, squad in enumerate(scenario.squads):
        if any(unit.chapter == "space-wolves" for unit in forces.of(squad)):
            if deathwing:
                report.warn(("squad", index, "marines"), "wolves-rivals")
            if muster.teleports(scenario, squad):
                report.warn(("squad", index, "deploy"), "wolves-teleport")
    if scenario.grenades and not forces.has("captain"):
        report.warn(("special", "grenades"), "no-captain")
