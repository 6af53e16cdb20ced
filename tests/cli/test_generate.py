import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from voidwreck.cli import app
from voidwreck.cli import generate as command
from voidwreck.lab.simulation import Match, Tally
from voidwreck.missions.generator import generate


def run(*args):
    return CliRunner().invoke(app, [str(arg) for arg in args], catch_exceptions=False)


def make(out, *more, rules="classic", objective="defend"):
    return run("generate", "--rules", rules, "--objective", objective, "--out", out, *more)


def test_it_writes_a_mission_that_passes_the_check_and_tells_its_seed(tmp_path):
    told = json.loads(make(out := tmp_path / "new.toml", "--json", rules="Modern").stdout)
    assert (told["id"], told["path"], told["balance"]) == ("modern/new", str(out), None)
    assert out.read_text("utf-8") == generate("modern", "defend", told["seed"])
    assert run("check", out).exit_code == 0


@pytest.mark.parametrize(
    ("name", "more", "status", "cause"),
    [
        ("old.toml", ["--points", 30], 2, "have no points"),
        ("old.toml", ["--objective", "defnd"], 2, "cannot be 'defnd'"),
        ("missing/new.toml", [], 1, "there is no folder"),
        ("game.json", [], 1, "something other than a mission"),
    ],
)
def test_a_bad_call_changes_nothing(tmp_path, name, more, status, cause):
    for old in "old.toml", "game.json":
        (tmp_path / old).write_text("mine")
    result = make(tmp_path / name, "--seed", 1, *more)
    assert (result.exit_code, result.stdout) == (status, "")
    assert cause in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine", "mine"]


def test_the_games_that_confirm_a_balance_can_be_played_again(tmp_path, monkeypatch):
    monkeypatch.setattr(command.balancing, "ATTEMPTS", 1)
    monkeypatch.setattr(command.balancing, "_PROBES", 1)
    flags = "--games", 10, "--jobs", 1, "--json"
    result = make(
        out := tmp_path / "new.toml", "--seed", 1, "--balance", *flags, objective="escape"
    )
    found = json.loads(result.stdout)["balance"]
    again = json.loads(run("simulate", out, "--seed", found["seed"], *flags).stdout)
    assert found["wins"] == again["wins"]["marines"]
    assert found["balanced"] == (4 <= found["wins"] <= 6)
    assert "Confirming level" in result.stderr


def test_it_says_when_it_could_not_balance(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "_play", lambda jobs, match, n: Tally(n, Counter(aliens=n)))
    result = make(out := tmp_path / "new.toml", "--seed", 1, "--balance")
    assert "Could not balance it to between 40% and 60%" in result.stdout
    assert "lean = { wins = 0, games = 100 }" in out.read_text("utf-8")


def test_ctrl_c_writes_nothing(tmp_path, monkeypatch):
    def interrupted(match, number):
        raise KeyboardInterrupt

    monkeypatch.setattr(Match, "play", interrupted)
    assert make(tmp_path / "new.toml", "--seed", 1, "--balance", "--jobs", 1).exit_code == 130
    assert list(tmp_path.iterdir()) == []
