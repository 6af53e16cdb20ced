"""The manual's example, and ways of spoiling it."""

import json
import re
from dataclasses import asdict
from pathlib import Path

import pytest

from voidwreck.locales import LANGUAGES, bundle, variables
from voidwreck.missions import MissionError, parse_mission

MANUAL = (Path(__file__).parents[2] / "docs/missions.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
EVERY_PIECE = Path(__file__).with_name("every-piece.toml").read_text(encoding="utf-8")
BURN = 'kind = "burn"\nzones = ["C"]'
MARINES = '["sergeant", "marine", "marine", "marine", "flamer"]'


def edited(*changes, text=EXAMPLE):
    """Each change is an old text, whose first occurrence is replaced, and a new one."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def line_of(words, text=EXAMPLE):
    return text[: text.index(words)].count("\n") + 1


def contents(mission):
    return mission.title, mission.briefing, asdict(mission.scenario)


def assert_worded(notice):
    for language in LANGUAGES:
        messages = bundle(language)
        pattern = messages.get_message(notice.message).value
        assert messages.format_pattern(pattern, variables(notice.args, language))[1] == []


def refusal(read, *args):
    with pytest.raises(MissionError) as caught:
        read(*args)
    assert caught.value.problems
    for problem in caught.value.problems:
        assert_worded(problem)
    return caught.value


def problems(text):
    return refusal(parse_mission, text, "mine").problems


def causes(found):
    return [problem.message.removeprefix("problem-") for problem in found]


def modern(*plans, rest):
    """A modern mission whose levels are a section each, but for any cabin L or K."""
    text = 'format = 1\nrules = "modern"\ntitle = "T"\n'
    for plan in plans:
        sections = re.sub(r"[^#@^~LK\n]", "a", plan)
        text += f"[[level]]\nplan = '''\n{plan}'''\nsections = '''\n{sections}'''\n"
    return text + rest


def table(name, **keys):
    heading = f"[[{name}]]" if name in ("piece", "squad", "objective") else f"[{name}]"
    lines = (f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
    return f"{heading}\n{''.join(lines)}"


def piece(kind, at, **keys):
    return table("piece", kind=kind, at=at, **keys)


def goal(kind, **keys):
    return table("objective", kind=kind, **keys)
