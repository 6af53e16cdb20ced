"""`voidwreck replay` checks every roll against the seed."""

import json
from hashlib import blake2b, sha256

import pytest
from typer.testing import CliRunner

import voidwreck
from tests.records.saved import every_mode, finished, forge, under_way
from voidwreck.cli import app
from voidwreck.records import codec, verify
from voidwreck.records.transcript import transcript_of

HASH_OF_1 = sha256(b"1").hexdigest()


def replay(*words):
    return CliRunner().invoke(app, ["replay", *map(str, words)])


@pytest.fixture
def record(tmp_path):
    finished("classic").save(tmp_path / "game.json")
    return tmp_path / "game.json"


def entries(record, stream="dice"):
    return [entry for entry in record["history"] if entry.get("dice", [[""]])[0][0] == stream]


@every_mode
def test_every_roll_follows_from_the_seed_as_the_docs_say(mode, tmp_path):
    finished(mode).save(path := tmp_path / "game.json")
    stored, counters = json.loads(path.read_bytes()), {}
    rolls = [roll for entry in stored["history"] for roll in entry.get("dice", [])]
    for stream, faces, *sides in rolls:
        counters[stream] = counters.get(stream, -1) + 1
        text = f"{stream}:{counters[stream]}:{stored['seed']}"
        number, base = int.from_bytes(blake2b(text.encode()).digest()), (*sides, 6)[0]
        assert faces == [number // base**place % base + 1 for place in range(len(faces))]
    checked = verify(path)
    assert (checked.rolls, checked.notices) == (len(rolls), [])
    assert checked.rolls > 20


def test_the_command_prints_the_seed_and_its_hash_and_can_insist_on_one(record):
    printed = replay(record, "--hash", HASH_OF_1.upper()).stdout
    assert f"as shown at the start: {HASH_OF_1}\nSeed: 1\n" in printed
    assert json.loads(replay(record, "--json").stdout)["seed_hash"] == HASH_OF_1
    other = replay(record, "--hash", "0" * 64)
    assert (other.exit_code, other.stdout) == (1, "")
    assert "not the game that showed that hash" in other.stderr


def load_a_die(record):
    entry = entries(record)[0]
    faces = entry["dice"][0][1]
    shown = next(event for event in entry["events"] if len(event) > 3 and event[3])
    faces[0] = shown[3][0][0] = faces[0] % 6 + 1


def load_a_secret_draw(record):
    roll = entries(record, "command")[1]["dice"][0]
    roll[1][0] = roll[1][0] % 6 + 1


def load_only_the_log(record):
    shown = next(event for event in entries(record)[0]["events"] if len(event) > 3 and event[3])
    shown[3][0] = [6, 6, 6, 6]


def skip_a_roll(record):
    turn = [entry for entry in record["history"] if "position" in entry][2]
    turn["counters"]["dice"] = turn["counters"].get("dice", 0) + 1


def load_a_die_after_a_changed_rule(record):
    record["history"][1]["action"] = "assign entry-99"
    load_a_die(record)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (load_a_die, "where the seed gives"),
        (load_a_secret_draw, "where the seed gives"),
        (load_a_die_after_a_changed_rule, "where the seed gives"),
        (load_only_the_log, "shows 6 6 6 6, which was not rolled"),
        (skip_a_roll, "added or left out"),
        (lambda record: record.update(seed="2"), "where the seed gives"),
    ],
)
def test_a_forged_die_fails_the_command_and_is_named(record, change, cause):
    forge(record, change)
    result = replay(record)
    assert (result.exit_code, result.stdout) == (1, "")
    assert all(words in result.stderr for words in ("forged", "history[", cause))


def test_a_true_die_with_a_false_result_is_reported(record):
    def turn_a_miss_into_a_hit(stored):
        events = (event for entry in stored["history"] for event in entry.get("events", []))
        next(event for event in events if event[1].get("result") == "miss")[1]["result"] = "hit"

    forge(record, turn_a_miss_into_a_hit)
    assert "no longer has the same result" in replay(record).stderr


def test_one_seats_history_is_printed_but_not_resumed(tmp_path):
    game, path = under_way("classic"), tmp_path / "mine.json"
    path.write_bytes(codec.encode(transcript_of(game, "marines")))
    assert not {"seed", "counters", "origins"} & set(json.loads(path.read_bytes()))
    assert [event.told_to(None) for event in verify(path).events] == game.log("marines")
    result = replay(path)
    assert (result.exit_code, HASH_OF_1 in result.stdout, "Seed:" in result.stdout) == (
        0,
        True,
        False,
    )
    assert "cannot be checked yet" in result.stderr
    with pytest.raises(voidwreck.RecordError, match="watched or printed, but not resumed"):
        voidwreck.load(path)
