"""What the crusade rules supply to read and present their missions."""

from dataclasses import replace
from typing import Any

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Notice
from voidwreck.engine.table import Rules
from voidwreck.missions.crusade import schema
from voidwreck.missions.crusade.battlefield import with_battlefield
from voidwreck.missions.crusade.deck import read_deck
from voidwreck.missions.crusade.facts import facts_of
from voidwreck.missions.crusade.forces import with_first_forces, with_forces
from voidwreck.missions.crusade.lists import read_lists
from voidwreck.missions.mission import Mission, Reader
from voidwreck.missions.problems import Report
from voidwreck.rules.crusade.catalogue import SIZES, Size
from voidwreck.rules.crusade.options import Options
from voidwreck.rules.crusade.scenario import Scenario, Variants
from voidwreck.rules.crusade.terms import agree
from voidwreck.rules.crusade.units import SEATS

_NOT_IN = {
    "first-game": ("points", "variants", "marines", "tyranids", "map", "squad", "slave", "lists"),
    "assault": ("map",),
    "big-battle": ("deck", "card"),
}
_VARIANTS_NOT_IN = {"assault": ("heroes",), "big-battle": ("air_vents",)}


class CrusadeReader(Reader[schema.MissionFile]):
    seats = SEATS
    file_type = schema.MissionFile

    def scenario(self, file: schema.MissionFile, report: Report) -> Scenario:
        variants = file.variants or Variants()
        _check_keys(file, variants, report)
        lists = read_deck(file, read_lists(file, report), report)
        if file.game == "first-game":
            return with_first_forces(Scenario(game=file.game, catalogue=lists))
        scenario = Scenario(game=file.game, variants=variants, catalogue=lists)
        if file.game == "big-battle":
            scenario = with_battlefield(scenario, file.map, report)
        if (size := _size(file, report)) is None:
            return scenario
        scenario = replace(scenario, size=size)
        try:
            terms = agree(scenario, Options())
        except Refusal:
            key = "stealers_only" if variants.stealers_only else "air_vents"
            report.add(("variants", key), "needs-key", key=key, needed="floor_plans")
            return scenario
        return with_forces(scenario, terms, file, report)

    def facts(self, mission: Mission, rules: Rules[Any]) -> list[Notice]:
        return facts_of(mission.scenario, agree(mission.scenario, rules.options))


def _check_keys(file: schema.MissionFile, variants: Variants, report: Report) -> None:
    """A key that would do nothing is a mistake about what it means."""
    for key in _NOT_IN[file.game]:
        if getattr(file, key) not in (None, [], {}, schema.ListsTable()):
            report.add((key,), "not-in-game", key=key, game=file.game)
    for key in _VARIANTS_NOT_IN.get(file.game, ()):
        if getattr(variants, key):
            report.add(("variants", key), "not-in-game", key=key, game=file.game)


def _size(file: schema.MissionFile, report: Report) -> Size | None:
    points = file.points
    if points is None:
        report.missing((), "points")
        return None
    if file.game == "big-battle":
        return Size(points, points, "skirmish", 0)
    size = next((row for row in SIZES if row.marines == points), None)
    if size is None:
        report.add(("points",), "size-row", valid=", ".join(str(row.marines) for row in SIZES))
    return size
