"""Missions in the making: documents that the editor opens, reviews and saves."""

import re
from typing import Any

from msgspec import Struct, inspect

from voidwreck.engine.events import Json
from voidwreck.missions.design import Design
from voidwreck.missions.header import FORMAT, LONGEST_BRIEFING, LONGEST_NAME, joined
from voidwreck.missions.problems import MissionError, Place, Problem, Report
from voidwreck.missions.reader import READERS, fitted, read_draft, shape_of
from voidwreck.missions.source import clean
from voidwreck.missions.syntax import DEEPEST, MOST_TOKENS
from voidwreck.missions.writer import DRAWINGS, Document, write

DESIGNS: dict[str, Design] = {
    rules: reader.design for rules, reader in READERS.items() if reader.design
}
"""By rule set, for those that the editor knows."""

_UNFINISHED = ("problem-missing-table", "problem-missing-key", "problem-empty")
_TEXTS = ("title", "briefing", "zones")


class Review(Struct):
    text: str
    """The file."""
    findings: list[Json]
    """It can be played if all of these are mild."""
    figures: Json


def blank(rules: str) -> Document:
    return {"format": FORMAT, "rules": rules, "title": {}, **DESIGNS[rules].blank()}


def vocabulary(rules: str) -> Json:
    longest = {"name": LONGEST_NAME, "briefing": LONGEST_BRIEFING}
    return {"blank": blank(rules), "longest": longest, **DESIGNS[rules].vocabulary()}


def document_of(text: str) -> Document:
    """A file in the one spelling that the editor knows, whether or not it can be played yet.

    What a document could not hold, such as an unknown key, raises a MissionError.
    """
    report = Report("")
    reader, document = fitted(clean(text, report), report)
    report.problems = [
        problem
        for problem in report.problems
        if problem.message not in _UNFINISHED or problem.args["key"] in ("rules", "kind")
    ]
    if report.problems:
        raise report.error()
    if reader.design is None:
        raise report.fatal(report.places.get(("rules",), Place()), "not-editable")
    tidied: Document = _tidy(document, shape_of(reader), "", reader.design)
    for key in _TEXTS:
        if key == "zones" and key in tidied:
            tidied[key] = {letter.upper(): _text(name) for letter, name in tidied[key].items()}
        elif key in tidied:
            tidied[key] = _text(tidied[key], paragraphs=key == "briefing")
    return tidied | {"format": FORMAT}


def _tidy(value: Any, shape: inspect.Type, key: str, design: Design) -> Any:
    """`conform` has left None for an empty list, and nothing for a missing key."""
    if isinstance(shape, inspect.UnionType):
        tables = [each for each in shape.types if isinstance(each, inspect.StructType)]
        if isinstance(value, dict):
            shape = next(t for t in tables if t.tag_field is None or t.tag == value[t.tag_field])
        else:
            shape = shape.types[0]
    match shape:
        case inspect.StructType():
            needed = (field for field in shape.fields if field.required)
            gaps = (f for f in needed if isinstance(f.type, inspect.ListType | inspect.StrType))
            table = dict.fromkeys(field.name for field in gaps) | value
            shapes = {field.name: field.type for field in shape.fields}
            return {
                name: _tidy(item, shapes[name], name, design) if name in shapes else item
                for name, item in table.items()
            }
        case inspect.ListType():
            return [_tidy(item, shape.item_type, key, design) for item in value or ()]
        case inspect.StrType():
            return _spelt(value or "", key, design)
    return value


def _spelt(text: str, key: str, design: Design) -> str:
    if key in DRAWINGS:
        rows = text.rstrip().lstrip("\n").replace("\u00a0", " ")
        return design.drawing(key, f"{rows}\n" if rows else "")
    if key in design.places:
        return re.sub(r"\s", "", text).upper()
    return text.strip().lower() if key in design.ids else text


def _text(words: str | dict[str, str], paragraphs: bool = False) -> dict[str, str]:
    by_language = words if isinstance(words, dict) else {"en": words}
    return {language: joined(text, paragraphs) for language, text in by_language.items()}


def text_of(document: Document) -> str:
    layer: list[Any] = [document]
    for _ in range(DEEPEST):
        tables = (each.values() if isinstance(each, dict) else each for each in layer)
        layer = [value for table in tables for value in table]
        if len(layer) > MOST_TOKENS:
            break
        if not (layer := [value for value in layer if isinstance(value, dict | list)]):
            return write(document)
    raise Report("").fatal(Place(), "too-complex")


def review(document: Document) -> Review:
    """A draft is checked by reading the very file that it would be saved as."""
    text, report = text_of(document), Report("")
    try:
        scenario = read_draft(text, "", report).scenario
        problems = report.error().problems
    except MissionError as error:
        scenario, problems = None, error.problems
    try:
        tidied = document_of(text)
    except MissionError:
        return Review(text, [_finding(problem, [], mild=False) for problem in problems], {})
    design = DESIGNS[tidied["rules"]]
    findings = [
        _finding(problem, design.squares(tidied, problem), mild)
        for mild, found in ((False, problems), (True, report.warnings))
        for problem in found
    ]
    return Review(text, findings, design.figures(tidied, scenario))


def _finding(problem: Problem, squares: list[str], mild: bool) -> Json:
    return problem.plain() | {"path": problem.path, "squares": squares, "mild": mild}
