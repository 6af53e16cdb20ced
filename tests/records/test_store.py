"""The SQLite store."""

import sqlite3
from contextlib import closing

import pytest

from tests.records.saved import everything
from tests.support.games import play_on
from voidwreck.records import RecordError
from voidwreck.records.database import FILE_NAME
from voidwreck.records.store import Store


@pytest.fixture
def folder(game, tmp_path):
    with closing(Store(tmp_path, dict)) as store:
        for id in ("one", "two"):
            store.create(id, game, {"name": id})
    return tmp_path


def run(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        return database.execute(statement).fetchall()


def test_a_stored_game_is_the_same_record_as_a_saved_one(game, folder):
    longer = play_on(game.copy(), 1, 40)
    with closing(Store(folder, dict)) as store:
        store.append("one", longer, game.history, {"name": "later"})
    with closing(Store(folder, dict)) as store:
        assert [listing.id for listing in store.listings()] == ["one", "two"]
        loaded = store.load("one")
        assert everything(store.load("two").game) == everything(game)
    assert loaded.settings == {"name": "later"}
    loaded.game.save(folder / "stored.json")
    longer.save(folder / "saved.json")
    assert (folder / "stored.json").read_bytes() == (folder / "saved.json").read_bytes()


def test_commits_are_durable(tmp_path):
    with closing(Store(tmp_path, dict)) as store:
        pragma = store._database.connection.execute
        assert pragma("PRAGMA journal_mode").fetchone() == (b"wal",)
        assert pragma("PRAGMA synchronous").fetchone() == (2,)


def test_listing_reads_no_history(folder):
    run(folder, "DELETE FROM moments")
    with closing(Store(folder, dict)) as store:
        assert [listing.summary.round for listing in store.listings()] == [3, 3]


def test_deleting_leaves_nothing_behind(folder):
    with closing(Store(folder, dict)) as store:
        assert (store.delete("one"), store.delete("one"), store.load("one")) == (True, False, None)
    for table in ("moments", "setups"):
        assert run(folder, f"SELECT DISTINCT game FROM {table}") == [("two",)]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("UPDATE moments SET entry = 'x' WHERE number = 4 AND game = 'one'", "entry 5 does not"),
        ("DELETE FROM moments WHERE number > 9 AND game = 'one'", "it has 10 of its"),
        ("DELETE FROM setups WHERE game = 'one'", "its mission"),
        ("UPDATE games SET summary = CAST(x'ff' AS TEXT) WHERE id = 'one'", "damaged"),
        ("UPDATE games SET settings = '[' WHERE id = 'one'", "damaged"),
    ],
)
def test_one_damaged_game_hides_no_other(game, folder, damage, cause):
    run(folder, damage)
    with closing(Store(folder, dict)) as store:
        with pytest.raises(RecordError, match=cause):
            store.load("one")
        assert "two" in [listing.id for listing in store.listings()]
        assert everything(store.load("two").game) == everything(game)


def cut(folder):
    path = folder / FILE_NAME
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda folder: run(folder, "PRAGMA user_version = 2"), "newer version"),
        (lambda folder: run(folder, "PRAGMA application_id = 7"), "not a Voidwreck database"),
        (lambda folder: run(folder, "DROP TABLE games"), "damaged"),
        (lambda folder: run(folder, "DROP TABLE moments"), "damaged"),
        (lambda folder: run(folder, "DROP TABLE chat"), "damaged"),
        (lambda folder: (folder / FILE_NAME).write_text("notes " * 99), "damaged"),
        (cut, "damaged"),
    ],
)
def test_a_database_that_cannot_be_used_is_explained_and_left_alone(folder, change, cause):
    change(folder)
    before = (folder / FILE_NAME).read_bytes()
    # Twice, for the first failure must let go of the folder.
    for _ in range(2):
        with pytest.raises(RecordError, match=f"{FILE_NAME}: .*{cause}"):
            Store(folder, dict)
    assert (folder / FILE_NAME).read_bytes() == before


def test_a_folder_that_cannot_be_written_is_explained(tmp_path):
    # Permissions would not stop a test run by the administrator.
    (tmp_path / FILE_NAME).mkdir()
    with pytest.raises(RecordError, match="cannot be saved in the data folder"):
        Store(tmp_path, dict)
