"""From a mission's text to the scenario that the rules play."""

from functools import cache
from typing import Any

import msgspec
from msgspec.inspect import Type, type_info

from voidwreck.missions.conform import conform
from voidwreck.missions.crusade.reader import CrusadeReader
from voidwreck.missions.header import FORMAT, LONGEST_BRIEFING, LONGEST_NAME, Header, read_text
from voidwreck.missions.hulk.reader import HulkReader
from voidwreck.missions.mission import Mission, Reader
from voidwreck.missions.problems import Place, Report, nearest
from voidwreck.missions.skirmish.reader import SkirmishReader
from voidwreck.missions.source import clean
from voidwreck.missions.syntax import read_toml

READERS: dict[str, Reader[Any]] = {
    "classic": HulkReader(modern=False),
    "modern": HulkReader(modern=True),
    "crusade": CrusadeReader(),
    "skirmish": SkirmishReader(),
}
"""By the file's `rules` key, which also names the folder of bundled missions."""


def read_mission(text: str, name: str, report: Report) -> Mission:
    """The mission RULES/name, or else a MissionError with every problem found."""
    mission = read_draft(text, name, report)
    if report.problems:
        raise report.error()
    return mission


def read_draft(text: str, name: str, report: Report) -> Mission:
    """It cannot be played if the report has a problem. A MissionError means nothing to show."""
    source = clean(text, report)
    reader, document = fitted(source, report)
    file = _convert(document, reader, report)
    title = read_text(file.title, LONGEST_NAME, ("title",), report)
    briefing = read_text(file.briefing, LONGEST_BRIEFING, ("briefing",), report)
    if not title["en"]:
        report.add(("title",), "empty", key="title")
    if file.lean and file.lean.wins > file.lean.games:
        report.add(("lean", "wins"), "lean", games=file.lean.games)
    scenario = reader.scenario(file, report)
    return Mission(
        id=f"{file.rules}/{name}",
        rules=file.rules,
        seats=reader.seats,
        title=title,
        briefing=briefing,
        scenario=scenario,
        source=source,
        number=file.number,
        lean=file.lean,
        warnings=tuple(report.warnings),
    )


def fitted(source: str, report: Report) -> tuple[Reader[Any], dict[str, Any]]:
    """A clean text's reader, and its keys and values fitted to that reader's schema."""
    document = read_toml(source, report)
    _check_format(document, report)
    reader = _reader_for(document)
    report.withheld = reader.withheld
    return reader, conform(document, shape_of(reader), (), report)


def _check_format(document: dict[str, Any], report: Report) -> None:
    for key, value in document.items():
        # The keys of a later format would only be so many false alarms.
        if key.lower() == "format" and type(value) is int and value > FORMAT:
            raise report.fatal(report.places.get(("format",), Place(1)), "newer-format")


def _reader_for(document: dict[str, Any]) -> Reader[Any]:
    """If `rules` is past mending, the one that knows most of the keys tells what else is wrong."""
    lowered = {key.strip().lower(): value for key, value in reversed(document.items())}
    written = lowered.get(nearest("rules", lowered) or "")
    if isinstance(written, str) and (name := nearest(written.strip(), READERS)):
        return READERS[name]

    def fit(reader: Reader[Any]) -> tuple[int, bool]:
        return len(lowered.keys() & reader.file_type.__struct_fields__), not reader.withheld

    return max(READERS.values(), key=fit)


@cache
def shape_of(reader: Reader[Any]) -> Type:
    return type_info(reader.file_type)


def _convert(document: dict[str, Any], reader: Reader[Any], report: Report) -> Header:
    try:
        file: Header = msgspec.convert(document, reader.file_type)
    except msgspec.ValidationError:
        reader.salvage(document, report)
        raise report.error() from None
    return file
