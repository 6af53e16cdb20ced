"""The keys that every mission file starts with, and an author's words."""

import re
import unicodedata
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from voidwreck.missions.problems import KeyPath, Report, quote
from voidwreck.missions.source import control_character

FORMAT = 1
LONGEST_NAME = 80
LONGEST_BRIEFING = 4_000

Text: TypeAlias = dict[str, str]
"""By language; there is always an "en"."""
RulesName: TypeAlias = Literal["classic", "modern", "crusade", "skirmish"]


class Translations(Struct):
    en: str | None = None
    fr: str | None = None


Words: TypeAlias = str | Translations


class Lean(Struct, frozen=True):
    """Simulated games between tacticians that somebody won, and how many the first seat did."""

    wins: Annotated[int, Meta(ge=0, le=1_000_000)]
    games: Annotated[int, Meta(ge=1, le=1_000_000)]


class Header(Struct, kw_only=True):
    """A rule set's file adds its own keys. Every number in one must have both bounds."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)]
    rules: RulesName
    title: Words
    number: Annotated[int, Meta(ge=1, le=999)] | None = None
    briefing: Words | None = None
    lean: Lean | None = None


def read_text(words: Words | None, longest: int, where: KeyPath, report: Report) -> Text:
    if not isinstance(words, Translations):
        words = Translations(en=words)
    text: Text = {}
    for language, written in msgspec.structs.asdict(words).items():
        read = joined(written or "", paragraphs=where == ("briefing",))
        if len(read) > longest:
            report.add((*where, language), "too-long", count=len(read), most=longest)
        elif found := control_character(read):
            report.add((*where, language), "control-character", character=quote(found))
        if read:
            text[language] = read
    return {"en": next(iter(text.values()), ""), **text}


def joined(written: str, paragraphs: bool) -> str:
    """Lines are joined, so that an author may wrap them; a blank line parts paragraphs."""
    parts = re.split(r"\n{2,}", unicodedata.normalize("NFC", written).strip())
    parting = "\n\n" if paragraphs else " "
    return parting.join(re.sub(r"[ \t\n]+", " ", part).strip() for part in parts)
