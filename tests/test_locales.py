"""The two languages say the same things, and the code asks for nothing that they lack."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from tests.support.french import ALIKE, ENGLISH
from voidwreck import locales, new_game
from voidwreck.missions import bundled_missions, mission_card

FOLDER = Path(locales.__file__).parent
PAGE = Path(__file__).parents[1] / "web/src"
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


def texts(language):
    """By message, its words without the placeholders."""

    def words(node):
        if isinstance(node, dict) and node.get("type") == "TextElement":
            return [node["value"]]
        inner = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
        return [text for each in inner for text in words(each)]

    files = (parse((FOLDER / language / file).read_text("utf-8")).body for file in FILES)
    entries = (entry for body in files for entry in body if isinstance(entry, ast.Message))
    return {entry.id.name: words(entry.to_json()) for entry in entries}


def test_no_french_message_was_left_in_english():
    english, french = texts("en"), texts("fr")
    pieces = [(name, text) for name, each in french.items() for text in each]
    assert [(name, text) for name, text in pieces if ENGLISH.search(text)] == []
    copied = (text.lower() for name, text in pieces if text in english[name])
    assert {word for text in copied for word in re.findall(r"[^\W\d]{3,}", text)} <= ALIKE


def test_french_punctuation_never_starts_a_line():
    pieces = (text for each in texts("fr").values() for text in each)
    assert [text for text in pieces if re.search(r" [:;?!»]|« |\w'\w", text)] == []


def test_every_bundled_mission_is_told_in_french():
    for mission in bundled_missions():
        zones = mission_card(mission)["board"]["zones"]
        for text in (mission.title, mission.briefing, *(it["name"] for it in zones if it["name"])):
            assert not ENGLISH.search(text["fr"])


def test_the_page_has_no_words_of_its_own_and_names_only_messages_that_exist():
    files = (path for path in PAGE.rglob("*.ts*") if ".test." not in path.name)
    source = "".join(path.read_text("utf-8") for path in files)
    named = set(re.findall(r'(?:\.say\(\s*"|message: "|"(?=ui-))([a-z][\w-]+)"', source))
    assert len(named) > 300
    assert named - texts("en").keys() == set()
    between_tags = r"(?<!<code)>[^<>{}=;\n]*[A-Za-z]{3}[^<>{}=;\n]*</"
    assert re.findall(rf'{between_tags}|\b(?:title|aria-label|placeholder)="\w.*', source) == []


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_resigned_crusade_is_won_by_the_tyranids(language):
    game = new_game("crusade/first-game", seed=1)
    game.interject("marines", "resign")
    assert "Tyranids" in locales.render(game.outcome.reason, language, "crusade")
