"""Many games in one SQLite file, a row for each moment, in the record's own shapes."""

import logging
import sqlite3
import time
import zlib
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from voidwreck.engine.history import History, moments
from voidwreck.records.database import Database, as_text, parsed
from voidwreck.records.errors import RecordError
from voidwreck.records.forces import SavedForces
from voidwreck.records.game import Game, resume, setup_of
from voidwreck.records.record import Entry, Record, Setup, StoredOutcome, to_entry

T = TypeVar("T")
Settings = TypeVar("Settings")

_log = logging.getLogger(__name__)


class Summary(Struct, frozen=True):
    """What a list of games shows, kept up to date so that listing replays nothing."""

    mission: str
    title: dict[str, str]
    rules: str
    round: int
    outcome: StoredOutcome | None
    deciding: str | None = None

    @classmethod
    def of(cls, game: Game, round: int | None = None) -> "Summary":
        """A caller that knows the round spares it a whole view."""
        mission, outcome = game.mission, StoredOutcome.of(game.outcome)
        rules, seat = game.table.rules.name, game.decision.seat if game.decision else None
        round = game.view()["round"] if round is None else round
        return cls(mission.id, mission.title, rules, round, outcome, seat)


class Listing(Struct, Generic[Settings], frozen=True):
    id: str
    updated: float
    summary: Summary
    settings: Settings


class Loaded(Struct, Generic[Settings], frozen=True):
    game: Game
    settings: Settings
    updated: float
    stored: History
    """What the store holds. A game that had to be rewound has moments after it."""


class Store(Generic[Settings]):
    """Each game has settings, which only the caller understands and which are stored with it."""

    def __init__(self, folder: Path, settings: type[Settings]) -> None:
        self._settings = settings
        self._database = Database(folder)
        self.path = self._database.path
        self.forces = SavedForces(self._database)

    def close(self) -> None:
        self._database.close()

    def create(self, id: str, game: Game, settings: Settings) -> Listing[Settings]:
        listing = Listing(id, time.time(), Summary.of(game), settings)
        with self._database.transaction() as sql:
            row = (id, listing.updated, as_text(listing.summary), as_text(settings))
            sql.execute("INSERT INTO games VALUES (?, ?, 0, ?, ?)", row)
            sql.execute("INSERT INTO setups VALUES (?, ?, ?)", (id, *_sealed(setup_of(game), -1)))
            _write(sql, id, game, settings, since=None)
        return listing

    def replace(self, id: str, game: Game, settings: Settings) -> None:
        """Put another game under an id, keeping its chat."""
        with self._database.transaction() as sql:
            sql.execute("UPDATE games SET length = 0 WHERE id = ?", (id,))
            _write(sql, id, game, settings, since=None)
            row = (*_sealed(setup_of(game), -1), id)
            sql.execute("UPDATE setups SET setup = ?, checksum = ? WHERE game = ?", row)

    def append(
        self, id: str, game: Game, since: History, settings: Settings, round: int | None = None
    ) -> None:
        """Add the moments after `since`, which is the history last stored."""
        with self._database.transaction() as sql:
            _write(sql, id, game, settings, since, round=round)

    def take_back(self, id: str, game: Game, count: int, settings: Settings) -> None:
        """Drop the last moments, leaving those of this game."""
        with self._database.transaction() as sql:
            _write(sql, id, game, settings, game.history, dropped=count)

    def configure(self, id: str, settings: Settings) -> None:
        with self._database.transaction() as sql:
            sql.execute("UPDATE games SET settings = ? WHERE id = ?", (as_text(settings), id))

    def delete(self, id: str) -> bool:
        with self._database.transaction() as sql:
            return sql.execute("DELETE FROM games WHERE id = ?", (id,)).rowcount > 0

    def listings(self) -> list[Listing[Settings]]:
        """Latest first. A game too damaged to describe is logged and left out."""
        with self._database.transaction() as sql:
            query = "SELECT id, updated, summary, settings FROM games ORDER BY updated DESC"
            rows = sql.execute(query).fetchall()
        found = []
        for id, *row in rows:
            try:
                found.append(self._listed(id.decode(), *row))
            except (ValueError, TypeError) as error:
                _log.warning("Game %r is left out of the list: %s", id, error)
        return found

    def listing(self, id: str) -> Listing[Settings] | None:
        with self._database.transaction() as sql:
            query = "SELECT updated, summary, settings FROM games WHERE id = ?"
            row = sql.execute(query, (id,)).fetchone()
        return self._listed(id, *row) if row else None

    def load(self, id: str) -> Loaded[Settings] | None:
        with self._database.transaction() as sql:
            query = """SELECT updated, length, summary, settings, setup, checksum
                FROM games LEFT JOIN setups ON game = id WHERE id = ?"""
            head = sql.execute(query, (id,)).fetchone()
            query = "SELECT entry, checksum FROM moments WHERE game = ? ORDER BY number"
            rows = sql.execute(query, (id,)).fetchall()
        if head is None:
            return None
        updated, length, summary, settings, setup, checksum = head
        if len(rows) != length:
            raise RecordError.of("store-moments", found=len(rows), length=str(length))
        record = Record(
            **msgspec.structs.asdict(_unsealed(setup, checksum, -1, Setup)),
            counters={},
            outcome=parsed(summary, Summary).outcome,
            history=[_unsealed(text, seal, i, Entry) for i, (text, seal) in enumerate(rows)],
        )
        game = resume(record)
        stored = game.history
        for _ in moments(stored)[length:]:
            stored = stored[1] if stored else None
        return Loaded(game, parsed(settings, self._settings), updated, stored)

    def add_line(self, id: str, line: object, kept: int) -> None:
        """Add to a game's chat, of which only so many of the latest lines are kept."""
        with self._database.transaction() as sql:
            query = "SELECT coalesce(max(number), 0) + 1 FROM chat WHERE game = ?"
            (number,) = sql.execute(query, (id,)).fetchone()
            sql.execute("INSERT INTO chat VALUES (?, ?, ?)", (id, number, as_text(line)))
            sql.execute("DELETE FROM chat WHERE game = ? AND number <= ?", (id, number - kept))

    def lines(self, id: str, shape: type[T]) -> list[T]:
        """Oldest first. A damaged one is logged and left out."""
        with self._database.transaction() as sql:
            query = "SELECT line FROM chat WHERE game = ? ORDER BY number"
            rows = sql.execute(query, (id,)).fetchall()
        found = []
        for (line,) in rows:
            try:
                found.append(parsed(line, shape))
            except RecordError as error:
                _log.warning("A line is left out of the chat of game %r: %s", id, error)
        return found

    def _listed(
        self, id: str, updated: float, summary: bytes, settings: bytes
    ) -> Listing[Settings]:
        described = parsed(summary, Summary), parsed(settings, self._settings)
        return Listing(id, float(updated), *described)


def _write(
    sql: sqlite3.Connection,
    id: str,
    game: Game,
    settings: object,
    since: History,
    dropped: int = 0,
    round: int | None = None,
) -> None:
    row = sql.execute("SELECT length FROM games WHERE id = ?", (id,)).fetchone()
    if row is None:
        raise RecordError.of("store-no-game")
    kept = row[0] - dropped
    rows = [
        (id, number, *_sealed(to_entry(moment, game.table.rules), number))
        for number, moment in enumerate(moments(game.history, since), kept)
    ]
    sql.execute("DELETE FROM moments WHERE game = ? AND number >= ?", (id, kept))
    sql.executemany("INSERT INTO moments VALUES (?, ?, ?, ?)", rows)
    sql.execute(
        "UPDATE games SET updated = ?, length = ?, summary = ?, settings = ? WHERE id = ?",
        (time.time(), kept + len(rows), as_text(Summary.of(game, round)), as_text(settings), id),
    )


def _sealed(value: object, number: int) -> tuple[str, int]:
    text = as_text(value)
    return text, _checksum(text.encode(), number)


def _unsealed(text: object, checksum: int, number: int, shape: type[T]) -> T:
    if not isinstance(text, bytes) or checksum != _checksum(text, number):
        raise RecordError.of("store-checksum", number=number + 1)
    return parsed(text, shape)


def _checksum(text: bytes, number: int) -> int:
    return zlib.crc32(b"%d:%s" % (number, text))
