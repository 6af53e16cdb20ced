"""Titles, briefings and the names of places, put together from words.toml."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from voidwreck.locales import LANGUAGES
from voidwreck.missions.header import Text


@cache
def _words() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def _text(pair: Sequence[str], blanks: Mapping[str, Text | int] | None = None) -> Text:
    return {
        language: words.format_map(
            {key: v if isinstance(v, int) else v[language] for key, v in (blanks or {}).items()}
        )
        for language, words in zip(LANGUAGES, pair, strict=True)
    }


def zone(name: str) -> Text:
    return _text(_words()["zones"][name])


def rooms(rng: Random, kind: str, count: int) -> list[Text]:
    return [_text(pair) for pair in rng.sample(_words()["rooms"][kind], count)]


def listed(rooms: Sequence[Text]) -> Text:
    """One room or two, with their articles."""
    return _text(_words()["listed"][len(rooms) - 1], {"first": rooms[0], "last": rooms[-1]})


def heading(
    rng: Random, plot: str, blanks: Mapping[str, Text | int], warnings: Iterable[str]
) -> dict[str, Text]:
    """The title and the briefing. `warnings` are about the enemy; those with no words are left."""
    words, own = _words(), _words()["plots"][plot]
    names = {"hulk": rng.choice(words["hulks"]), "title": rng.choice(own["titles"])}
    blanks = {**blanks, **{key: _text(pair) for key, pair in names.items()}}
    said = [words["warnings"][key] for key in warnings if key in words["warnings"]]
    paragraphs = [rng.choice(words["openings"]), *said], [rng.choice(own["reasons"]), own["orders"]]
    briefing = {
        language: "\n\n".join(
            " ".join(_text(pair, blanks)[language] for pair in each) for each in paragraphs
        )
        for language in LANGUAGES
    }
    return {"title": _text(words["title"], blanks), "briefing": briefing}
