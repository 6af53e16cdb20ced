"""What the skirmish rules supply to read and present their missions."""

from dataclasses import replace
from typing import Any, cast

from voidwreck.engine.events import Json, Notice
from voidwreck.missions.mission import Mission, Reader
from voidwreck.missions.problems import Report
from voidwreck.missions.skirmish.design import SkirmishDesign
from voidwreck.missions.skirmish.facts import facts_of
from voidwreck.missions.skirmish.fairness import check_map
from voidwreck.missions.skirmish.forces import with_forces
from voidwreck.missions.skirmish.plan import read_plan
from voidwreck.missions.skirmish.schema import SkirmishFile
from voidwreck.rules.skirmish.options import Joker
from voidwreck.rules.skirmish.scenario import Scenario
from voidwreck.rules.skirmish.terms import SEATS


class SkirmishReader(Reader[SkirmishFile]):
    seats = SEATS
    file_type = SkirmishFile
    design = SkirmishDesign()

    def scenario(self, file: SkirmishFile, report: Report) -> Scenario:
        scenario = replace(
            _read_map(file.plan, report) or Scenario(floor=()),
            budget=file.budget,
            faction=file.faction,
            objective=file.objective,
            events=file.events,
            joker=cast(Joker, file.joker or 0),
            round_limit=file.round_limit,
        )
        return with_forces(scenario, file, report)

    def salvage(self, fitted: dict[str, Any], report: Report) -> None:
        if fitted.get("plan") is not None:
            _read_map(fitted["plan"], report)

    def facts(self, mission: Mission, rules: Any) -> list[Notice]:
        return facts_of(mission.scenario, rules.options)

    def card(self, rules: Any, goals: list[Json]) -> Json:
        return {"builder": True}


def _read_map(text: str, report: Report) -> Scenario | None:
    if (read := read_plan(text, report)) is None:
        return None
    plan, scenario = read
    check_map(scenario, plan, report)
    return scenario
