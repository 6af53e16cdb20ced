"""Opening the store's SQLite file: its lock, its schema and its version."""

import sqlite3
from pathlib import Path

from voidwreck.records.errors import RecordError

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


def claim(folder: Path) -> sqlite3.Connection:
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


def connect(path: Path) -> sqlite3.Connection:
    """Raises sqlite3.Error or RecordError, having changed nothing, if the file is not ours."""
    connection = sqlite3.connect(path, check_same_thread=False)
    try:
        _prepare(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def explained(error: sqlite3.Error) -> RecordError:
    # Extended codes keep the primary one in their low byte.
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    damaged = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return RecordError.of("store-damaged" if damaged else "store-unwritable", reason=str(error))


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
    probe = "SELECT length, setup, entry, payload FROM games, setups, moments, forces LIMIT 1"
    connection.execute(probe).fetchall()
    # A write, so that a read-only file is found now and not at the first move.
    connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
