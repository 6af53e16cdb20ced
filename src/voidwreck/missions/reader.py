"""From a mission's text to the scenario that the rules play."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
from msgspec.inspect import type_info

from voidwreck.missions import schema
from voidwreck.missions.builder import build_scenario
from voidwreck.missions.conform import conform
from voidwreck.missions.names import read_text
from voidwreck.missions.plan import read_deck
from voidwreck.missions.problems import Place, Problem, Report
from voidwreck.missions.source import clean
from voidwreck.missions.syntax import read_toml
from voidwreck.rules.hulk.scenario import Scenario, Text
from voidwreck.rules.hulk.units import MARINES, SEATS
from voidwreck.rules.modern.units import UNITS

_SHAPE = type_info(schema.MissionFile)
_MODERN_ONLY = schema.MODERN_WORDS | {u.id for u in UNITS.values() if u.seat == MARINES}


@dataclass(frozen=True, eq=False, kw_only=True)
class Mission:
    id: str
    rules: str
    seats: tuple[str, ...]
    title: Text
    briefing: Text = field(repr=False)
    scenario: Scenario = field(repr=False)
    source: str = field(repr=False)
    """The file's text, cleaned; a record keeps it whole."""
    path: Path | None = None
    number: int | None = None
    """Its place in a series of missions."""
    warnings: tuple[Problem, ...] = ()
    """What the rules allow, but advise against."""


def read_mission(text: str, name: str, report: Report) -> Mission:
    """The mission RULES/name, or else a MissionError with every problem found."""
    source = clean(text, report)
    file = _fit(read_toml(source, report), report)
    title = read_text(file.title, schema.LONGEST_NAME, ("title",), report)
    briefing = read_text(file.briefing, schema.LONGEST_BRIEFING, ("briefing",), report)
    if not title["en"]:
        report.add(("title",), "empty", key="title")
    deck = read_deck(file.level, file.rules == "modern", report)
    scenario = None if deck is None else build_scenario(file, deck, report)
    if scenario is None or report.problems:
        raise report.error()
    return Mission(
        id=f"{file.rules}/{name}",
        rules=file.rules,
        seats=SEATS,
        title=title,
        briefing=briefing,
        scenario=scenario,
        source=source,
        number=file.number,
        warnings=tuple(report.warnings),
    )


def _fit(document: dict[str, Any], report: Report) -> schema.MissionFile:
    for key, value in document.items():
        # The keys of a later format would only be so many false alarms.
        if key.lower() == "format" and type(value) is int and value > schema.FORMAT:
            raise report.fatal(report.places.get(("format",), Place(1)), "newer-format")
        if key.lower() == "rules" and str(value).strip().lower() == "classic":
            report.withheld = _MODERN_ONLY
    fitted = conform(document, _SHAPE, (), report)
    try:
        return msgspec.convert(fitted, schema.MissionFile)
    except msgspec.ValidationError:
        levels = fitted.get("level") or [None]
        if all(level and level.get("plan") and level.get("sections") for level in levels):
            tables = [schema.LevelTable(**level) for level in levels]
            read_deck(tables, fitted.get("rules") != "classic", report)
        raise report.error() from None
