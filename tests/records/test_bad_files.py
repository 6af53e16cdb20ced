"""Files that are damaged, foreign, newer, oversized, or only saved again by an editor."""

import json
import os
import unicodedata
from contextlib import suppress
from random import Random

import pytest

import voidwreck
from tests.records.saved import everything, failure, forge
from voidwreck.records import files, verify


def indented(text):
    return json.dumps(json.loads(text), indent=4, sort_keys=True)


RESAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Windows line ends": lambda text: text.replace("\n", " \r\n").encode(),
    "indented and sorted": lambda text: indented(text).encode(),
    "UTF-16": lambda text: indented(text).replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "accents apart": lambda text: unicodedata.normalize("NFD", text).encode(),
    "Windows-1252": lambda text: text.encode("cp1252"),
}


@pytest.mark.parametrize("editor", RESAVED)
def test_a_record_that_an_editor_saved_again_loads_whatever_its_size(
    game, path, editor, monkeypatch
):
    monkeypatch.setattr(files, "LARGEST_FILE", 10_000)
    path.write_bytes(RESAVED[editor](path.read_text("utf-8")))
    assert path.stat().st_size > files.LARGEST_FILE
    assert everything(voidwreck.load(path)) == everything(game)
    assert verify(path).notices == []


def test_an_oversized_file_is_refused_unread(path, monkeypatch):
    monkeypatch.delattr("voidwreck.records.codec.decode")
    os.truncate(path, files.LARGEST_FILE + 1)
    assert "too large" in failure(path)


def test_a_truncated_record_says_where_it_stops(path):
    whole = path.read_bytes()
    accent = whole.index("é".encode()) + 1
    for length in (1, 12, 40, accent, *range(100, len(whole) - 2, len(whole) // 60)):
        path.write_bytes(whole[:length])
        line = whole[:length].rstrip().count(b"\n") + 1
        assert failure(path).endswith(f"truncated: it stops short at line {line}.")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"[1, 2]", "not a Voidwreck record"),
        (b'{"format": "other"}', "not a Voidwreck record"),
        (b'format = 1\nrules = "classic"', "not a Voidwreck record"),
        (b"\x89PNG\r\n\x1a\n\x81\0\0", "not a Voidwreck record"),
        (b"[" * 100_000, "not a Voidwreck record"),
        (b'{"format": "voidwreck-record", "version": 2}', "newer version"),
        (b'{"format": "voidwreck-record", "version": "1"}', "`$.version`"),
        (b'{"format": "voidwreck-record", "version": 1}', "missing required field `mission`"),
        (b'{"format": "voidwreck-record",\n"version"; 1}', "line 2, column 10"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named_for_what_they_are(path, content, cause):
    path.write_bytes(content)
    assert cause in failure(path)


def test_paths_that_hold_no_file_are_explained(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "no such file" in failure(tmp_path / "nothing.json")
    assert "a folder" in failure(tmp_path)
    assert "not an ordinary file" in failure(tmp_path / "pipe")


@pytest.mark.parametrize(("old", "new"), [('"seed":"1"', '"seed":"2"'), ('"end"', '"pass"')])
def test_an_edited_record_fails_its_checksum(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    assert "checksum" in failure(path)


def test_no_changed_byte_goes_unnoticed(game, path):
    whole, rng = path.read_bytes(), Random(1)
    for _ in range(100):
        damaged = bytearray(whole)
        damaged[rng.randrange(len(whole))] = rng.randrange(256)
        path.write_bytes(damaged)
        with suppress(voidwreck.RecordError):
            assert everything(voidwreck.load(path)) == everything(game)


def lose_the_pieces(record):
    for entry in record["history"]:
        entry.get("position", {}).pop("pieces", None)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda record: record["history"][3].update(dice=4), "`$.history[3].dice`"),
        (lambda record: record["history"].insert(2, {}), "`$.history[2]`"),
        (lambda record: record.update(history=[]), "no position"),
        (lambda record: record["options"].update(cheat=True), "cheat"),
        (lambda record: record["mission"].update(source="format = 1"), "mission or options"),
    ],
)
def test_a_record_of_the_wrong_shape_names_the_place(path, change, cause):
    forge(path, change)
    assert cause in failure(path)


def test_a_position_that_does_not_fit_is_named(path):
    forge(path, lose_the_pieces)
    with pytest.raises(voidwreck.RecordError, match=r"position \d+ does not fit"):
        voidwreck.load(path)
