"""The two languages say the same things, and the code asks for nothing that they lack."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from voidwreck import locales

FOLDER = Path(locales.__file__).parent
FILES = sorted({path.name for path in FOLDER.glob("*/*.ftl")})


def messages(language, file):
    text = (FOLDER / language / file).read_text("utf-8")
    entries = parse(text).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    return [
        (entry.id.name, set(re.findall(r"\$(\w+)", text[entry.span.start : entry.span.end])))
        for entry in entries
        if isinstance(entry, ast.Message)
    ]


@pytest.mark.parametrize("file", FILES)
def test_french_has_every_message_with_the_same_arguments(file):
    assert dict(messages("fr", file)) == dict(messages("en", file))


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_no_message_is_defined_twice(language):
    names = [name for file in FILES for name, _ in messages(language, file)]
    assert {name for name in names if names.count(name) > 1} == set()


def test_every_message_that_the_code_names_exists():
    source = "".join(path.read_text("utf-8") for path in FOLDER.parent.rglob("*.py"))
    named = set(re.findall(r'(?:Notice|Event|\.tell)\(\s*"([a-z-]+)"', source))
    assert len(named) > 50
    assert {name for name in named if not locales.bundle("en").has_message(name)} == set()


def test_pieces_are_named_in_the_language():
    args = {"piece": "sergeant-1", "marker": "overwatch"}
    assert locales.translate("marked", args, "en") == "Sergeant 1 goes on overwatch."
    assert locales.translate("marked", args, "fr") == "Sergent 1 se met en état d’alerte."


def test_a_unit_with_no_message_of_its_own_still_has_a_name():
    args = {"piece": "mk2-servitor-12", "marker": "overwatch"}
    assert locales.translate("marked", args) == "Mk2 servitor 12 goes on overwatch."
