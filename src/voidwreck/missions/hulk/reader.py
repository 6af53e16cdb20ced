"""What the classic and modern rules supply to read and present their missions."""

from typing import Any

from voidwreck.engine.events import Json, Notice
from voidwreck.missions.hulk import schema
from voidwreck.missions.hulk.builder import build_scenario
from voidwreck.missions.hulk.design import HulkDesign
from voidwreck.missions.hulk.facts import facts_of
from voidwreck.missions.hulk.plan import read_deck
from voidwreck.missions.mission import Mission, Reader
from voidwreck.missions.problems import Report
from voidwreck.rules.hulk.edition import Edition
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.hulk.units import MARINES, SEATS
from voidwreck.rules.modern.units import UNITS

_MODERN_ONLY = schema.MODERN_WORDS | {u.id for u in UNITS.values() if u.seat == MARINES}


class HulkReader(Reader[schema.MissionFile]):
    seats = SEATS
    file_type = schema.MissionFile

    def __init__(self, modern: bool) -> None:
        self._modern = modern
        self.withheld = frozenset() if modern else _MODERN_ONLY
        self.design = HulkDesign(modern, self.withheld)

    def scenario(self, file: schema.MissionFile, report: Report) -> Scenario | None:
        deck = read_deck(file.level, self._modern, report)
        return None if deck is None else build_scenario(file, deck, report)

    def salvage(self, fitted: dict[str, Any], report: Report) -> None:
        levels = fitted.get("level") or [None]
        if all(
            level and None not in (level.get("plan"), level.get("sections")) for level in levels
        ):
            read_deck([schema.LevelTable(**level) for level in levels], self._modern, report)

    def facts(self, mission: Mission, rules: Edition[Any]) -> list[Notice]:
        return facts_of(rules.scenario, mission.scenario)

    def card(self, rules: Edition[Any], goals: list[Json]) -> Json:
        aims = zip(goals, rules.scenario.objectives, strict=True)
        return {
            "builder": rules.builder is not None,
            "goals": [goal | {"subject": objective.subject or ""} for goal, objective in aims],
            "needs_all": rules.scenario.needs_all,
        }
