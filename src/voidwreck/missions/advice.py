"""Warnings: what a modern mission may do, but its author should know."""

from voidwreck.engine.squares import ROW
from voidwreck.missions.forces import Forces
from voidwreck.missions.problems import Report
from voidwreck.rules.hulk.scenario import Scenario, Squad


def advise(forces: Forces, report: Report) -> None:
    scenario = forces.scenario
    deathwing = any(unit.chapter == "deathwing" for unit in forces.models)
    for index, squad in enumerate(scenario.squads):
        if any(unit.chapter == "space-wolves" for unit in forces.of(squad)):
            if deathwing:
                report.warn(("squad", index, "marines"), "wolves-rivals")
            if _teleports(scenario, squad):
                report.warn(("squad", index, "deploy"), "wolves-teleport")
    if scenario.grenades and not forces.has("captain"):
        report.warn(("special", "grenades"), "no-captain")


def _teleports(scenario: Scenario, squad: Squad) -> bool:
    """Whether it may deploy in a room: on a block of floor two squares by two."""
    if squad.airlock or squad.torpedo:
        return False
    floor = {square for section in scenario.sections for square in section}
    squares = [square for zone in squad.zones for square in scenario.zones[zone].squares]
    return any(
        {square + across, square + down, square + across + down} <= floor
        for square in squares or floor
        for across in (-1, 1)
        for down in (-ROW, ROW)
    )
