"""The ids that an author coins, and those that an author refers to."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Protocol, TypeVar

from voidwreck.missions.problems import KeyPath, Report, quote

LONGEST_ID = 40

_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")


class _Named(Protocol):
    id: str


Table = TypeVar("Table", bound=_Named)


def tidy(word: str) -> str:
    return word.strip().lower()


def coined(
    tables: Sequence[Table], key: str, reserved: Collection[str], report: Report
) -> Iterator[tuple[str, Table, KeyPath]]:
    """Each table with its id and its place. A misshapen id is kept, so that its uses pass."""
    seen: set[str] = set()
    for index, table in enumerate(tables):
        id, where = tidy(table.id), (key, index)
        if id in seen or id in reserved:
            report.add((*where, "id"), "repeated" if id in seen else "reserved-id", word=quote(id))
            continue
        if len(id) > LONGEST_ID or not _ID.fullmatch(id):
            report.add((*where, "id"), "id-shape", word=quote(table.id), most=LONGEST_ID)
        seen.add(id)
        yield id, table, where


def all_known(
    words: Sequence[str], valid: Collection[str], where: KeyPath, report: Report
) -> tuple[str, ...]:
    found = (report.known((*where, index), word, valid) for index, word in enumerate(words))
    return tuple(filter(None, found))
