import json
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from typer.testing import CliRunner

import voidwreck
from tests.support import brawler
from voidwreck.cli import app
from voidwreck.players import PLAYERS

SUICIDE = "classic/suicide-mission"
RANDOM = ("--seat", "marines=random", "--seat", "aliens=random")


def run(*args):
    return CliRunner().invoke(app, [str(arg) for arg in args], catch_exceptions=False)


def answer(*args):
    result = run(*args, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_missions_lists_files_that_pass_the_check():
    missions = answer("missions")
    names = ["suicide-mission", "exterminate", "rescue", "cleanse-and-burn", "decoy", "defend"]
    assert [mission["id"] for mission in missions[:6]] == [f"classic/{name}" for name in names]
    for mission in missions:
        assert mission["id"].startswith(mission["rules"])
        seats = ["red", "blue"] if mission["rules"] == "skirmish" else ["marines", "aliens"]
        assert mission["seats"] == seats
        report = answer("check", mission["path"])
        assert (report["ok"], report["problems"]) == (True, [])
    assert "Suicide Mission" in run("missions").stdout


def test_check_names_the_cause_and_the_line(tmp_path):
    lines = Path(answer("missions")[0]["path"]).read_text("utf-8").splitlines()
    line = next(n for n, text in enumerate(lines, start=1) if text.startswith("per_turn"))
    lines[line - 1] = "per_trun = 1"
    file = tmp_path / "typo.toml"
    file.write_text("\n".join(lines), "utf-8")

    result = run("check", file, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"], report["problems"][0]["line"]) == (1, False, line)
    assert "per_turn" in report["problems"][0]["message"]
    assert f"typo.toml:{line}" in run("check", file).stdout
    assert run("simulate", file).exit_code == 1


@pytest.mark.parametrize(
    ("call", "odds"),
    [
        ("assault genestealer marine", ("95/144", "1/6", "25/144")),
        ("assault Sergeant GENESTEALER", ("49/144", "215/1296", "40/81")),
        ("assault genestealer door", ("91/216", "125/216", "0")),
        ("shot marine genestealer", ("11/36",)),
        ("shot marine door --shot 2", ("5/9",)),
        ("shot sergeant genestealer --shot 9 --weapon storm-bolter", ("8/9",)),
        ("shot flamer genestealer --shot 3", ("5/6",)),
    ],
)
def test_odds_are_exact(call, odds):
    keys = ("attacker_wins", "tie", "defender_wins") if len(odds) == 3 else ("kill",)
    assert answer("odds", "classic", *call.split()) == dict(zip(keys, odds, strict=True))
    assert odds[0] in run("odds", "classic", *call.split()).stdout


@pytest.mark.parametrize(
    ("call", "kill"),
    [
        ("crusade shot scout warrior-deathspitter", "1/4"),  # 1D+1 against armour 11
        ("crusade shot scout warrior-deathspitter --aimed", "1/3"),
        ("crusade shot marine-lascannon door", "2/3"),  # it has only an aimed shot
        ("skirmish shot marine genestealer", "1/3"),  # hits on 3, wounds on 4, allows no save
    ],
)
def test_the_other_rule_sets_have_odds_too(call, kill):
    assert answer("odds", *call.split()) == {"kill": kill}


def test_simulate_counts_every_game_and_repeats_with_any_number_of_jobs():
    call = ("simulate", SUICIDE, *RANDOM, "--games", 12, "--option", "max_rounds=4")
    tally = answer(*call, "--seed", 5)
    assert sum(tally["wins"].values()) + tally["draws"] + tally["unfinished"] == 12
    assert (tally["games"], list(tally["wins"])) == (12, ["marines", "aliens"])
    assert tally["unfinished"] > 0
    assert answer(*call, "--seed", 5, "--jobs", 2) == tally
    assert answer(*call, "--seed", 6)["decisions"] != tally["decisions"]
    assert "95% interval" in run(*call).stdout


def test_simulate_hands_a_role_to_another_player(monkeypatch):
    jobs = {"first": set(), "second": set()}

    class Witness:
        def __init__(self, name, rng):
            self.jobs, self.rng = jobs[name], rng

        def choose(self, situation):
            self.jobs.add(f"{situation.decision.seat}/{situation.decision.role}")
            return brawler.choose(situation.sample(self.rng), self.rng)

    for name in jobs:
        monkeypatch.setitem(PLAYERS, name, partial(Witness, name))
    seats = ("--seat", "red=first", "--seat", "blue=first")
    seats += ("--seat", "red/enemies=second", "--seat", "blue/enemies=second")
    call = ("--games", 1, "--seed", 1, "--option", "max_rounds=8")
    assert list(answer("simulate", "skirmish/reliquary", *seats, *call)["wins"]) == ["red", "blue"]
    assert jobs["first"] == {"red/red", "blue/blue"}
    assert set() < jobs["second"] <= {"red/enemies", "blue/enemies"}


def test_saved_games_replay_with_the_same_winners_and_decisions(tmp_path):
    seats = ("--seat", "marines=random", "--seat", "aliens=solo")
    tally = answer("simulate", SUICIDE, *seats, "--games", 3, "--seed", 1, "--save", tmp_path / "a")
    files = sorted((tmp_path / "a").iterdir())
    replays = [answer("replay", file) for file in files]
    assert [replay["mission"] for replay in replays] == [SUICIDE] * 3
    assert sum(replay["actions"] for replay in replays) == tally["decisions"]
    assert [r["winner"] for r in replays] == [voidwreck.load(f).outcome.winner for f in files]
    assert "Round 1: the Marines’ turn" in run("replay", files[0]).stdout


@pytest.mark.parametrize(
    ("call", "status", "cause"),
    [
        ("simulate classic/suicide", 2, SUICIDE),
        ("simulate nowhere.toml", 1, "nowhere.toml"),
        (f"simulate {SUICIDE} --seat orks=random", 2, "orks"),
        (f"simulate {SUICIDE} --seat aliens=genius", 2, "genius"),
        (f"simulate {SUICIDE} --seat aliens", 2, "NAME=VALUE"),
        (f"simulate {SUICIDE} --seat aliens=idle --seat aliens=random", 2, "twice"),
        (f"simulate {SUICIDE} --seat marines=solo", 2, "marines"),
        (f"simulate {SUICIDE} --seat aliens=random --option solo=true", 2, "solo"),
        (f"simulate {SUICIDE} --option speed=2", 2, "speed"),
        (f"simulate {SUICIDE} --option max_rounds=many", 2, "max_rounds"),
        (f"simulate {SUICIDE} --option max_rounds=none", 2, "max_rounds"),
        (f"simulate {SUICIDE} --games 0", 2, "--games"),
        (f"simulate {SUICIDE} --save pyproject.toml", 1, "pyproject.toml"),
        ("simulate skirmish/reliquary --seat blue=solo", 2, "no solo tables"),
        ("simulate skirmish/reliquary --seat red/enemy=idle", 2, "red/enemies"),
        ("simulate skirmish/reliquary --option timer=true", 2, "timer"),
        (f"simulate {SUICIDE} --seat aliens/enemies=idle", 2, "aliens/enemies"),
        ("odds skirmish shot marine ork", 2, "ork-boy"),
        ("replay nowhere.json", 1, "nowhere.json"),
        ("replay pyproject.toml", 1, "pyproject.toml"),
        ("odds chess shot marine genestealer", 2, "chess"),
        ("odds classic assault blip marine", 2, "blip"),
        ("odds classic assault marine genestealer --shot 2", 2, "--shot"),
        ("odds classic shot genestealer marine", 2, "shooter"),
        ("odds classic shot marine genestealer --weapon heavy-flamer", 2, "heavy-flamer"),
        ("odds classic shot marine genestealer --aimed", 2, "aimed"),
        ("odds classic shot flamer genestealer --shot 7", 2, "6 shots"),
    ],
)
def test_bad_input_names_its_cause_on_standard_error(call, status, cause):
    result = run(*call.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert cause in result.stderr


def test_the_bare_command_takes_the_servers_flags():
    call = [sys.executable, "-m", "voidwreck", "--port", "many"]
    result = subprocess.run(call, capture_output=True, text=True, check=False)
    assert result.returncode == 2
    assert "voidwreck serve" in result.stderr
