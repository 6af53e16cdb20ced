"""The server's SQLite file: its lock, its schema, its version and its transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from voidwreck.records.errors import RecordError, naming

T = TypeVar("T")

FILE_NAME = "games.sqlite3"
SCHEMA_VERSION = 1

_APPLICATION_ID = int.from_bytes(b"VWRK")
_SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    updated REAL NOT NULL,
    length INTEGER NOT NULL,
    summary TEXT NOT NULL,
    settings TEXT NOT NULL
);
CREATE TABLE setups (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    setup TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE TABLE moments (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE chat (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE forces (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    kind TEXT NOT NULL,
    payload TEXT NOT NULL,
    UNIQUE (name, rules, kind)
);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""


class Database:
    """Any thread may use it. Opening raises RecordError, and changes nothing, if it is not ours."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._lock = threading.Lock()
        with ExitStack() as opened:
            with naming(folder):
                opened.enter_context(closing(_claim(folder)))
            with naming(self.path), _explained():
                self.connection = sqlite3.connect(self.path, check_same_thread=False)
                _prepare(opened.enter_context(closing(self.connection)))
            self._opened = opened.pop_all()

    def close(self) -> None:
        with self._lock:
            self._opened.close()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """One that ends has reached the disk; one that raises has changed nothing."""
        with self._lock, _explained(), self.connection:
            yield self.connection


def as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def parsed(text: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=shape)
    except (ValueError, TypeError) as error:
        raise RecordError.of("shape", detail=f"{shape.__name__}: {error}") from None


def _claim(folder: Path) -> sqlite3.Connection:
    """Hold the folder for this process until the connection closes, or the process dies."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except (FileExistsError, NotADirectoryError, ValueError):
        raise RecordError.of("store-not-folder") from None
    except OSError as error:
        raise RecordError.of("store-unwritable", reason=error.strerror or "?") from None
    # SQLite's own file lock works alike on every system. A file apart leaves the games readable.
    lock = None
    try:
        lock = sqlite3.connect(folder / "server.lock", timeout=0, check_same_thread=False)
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if lock is not None:
            lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise RecordError.of("store-in-use") from None
        raise RecordError.of("store-unwritable", reason=str(error)) from None
    return lock


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        # Extended codes keep the primary one in their low byte.
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        damaged = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
        cause = "store-damaged" if damaged else "store-unwritable"
        raise RecordError.of(cause, reason=str(error)) from None


def _prepare(connection: sqlite3.Connection) -> None:
    # Text is decoded by the codec, so that one damaged row does not stop a whole query.
    connection.text_factory = bytes
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if tables and application != _APPLICATION_ID:
        raise RecordError.of("store-foreign")
    if version > SCHEMA_VERSION:
        raise RecordError.of("store-newer", version=version, known=SCHEMA_VERSION)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    if not tables:
        connection.executescript(_SCHEMA)
    for table in ("games", "setups", "moments", "chat", "forces"):
        connection.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchall()
    # A write, so that a read-only file is found now and not at the first move.
    connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
