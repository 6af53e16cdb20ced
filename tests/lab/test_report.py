"""The balance report's figures. Its page is driven in tests/browser/test_report.py."""

import re
import signal
import subprocess
from collections import Counter

import pytest

from tests.lab.support import command, run, simulated
from voidwreck.engine.squares import parse_square, square_name
from voidwreck.lab.report.charts import Plan
from voidwreck.lab.report.film import film
from voidwreck.lab.report.survey import trace
from voidwreck.lab.simulation import arrange, evenly
from voidwreck.locales import render
from voidwreck.rules.crusade import atlas
from voidwreck.rules.crusade.ground import Ground
from voidwreck.rules.crusade.scenario import Placement
from voidwreck.rules.crusade.tiles import KITS

MISSIONS = {"classic/exterminate": 5, "skirmish/reliquary": 2, "crusade/the-red-hour": 2}


def played(mission, rounds):
    options = {"max_rounds": rounds}
    match = arrange(mission, evenly(mission, "tactician", options), "1", options)
    game = match.start(1)
    list(match.moves(game, 1))
    return match, game


@pytest.mark.parametrize(("mission", "rounds"), MISSIONS.items())
def test_the_heat_maps_count_every_step_and_death_and_a_film_ends_on_the_last_view(mission, rounds):
    match, game = played(mission, rounds)
    found, log = trace(match, 1), game.log()
    for heat, kind in ((found.deaths, "killed"), (found.traffic, "moved")):
        told = Counter(e["args"].get("square") for e in log if e["message"].endswith(kind))
        assert Counter(square for _, square in heat.elements()) == told - Counter({None: 999})
    plan = Plan(game.table.rules.atlas())
    spots = [
        spot
        for side in {side for side, _ in found.traffic}
        for spot in plan.spots(found.traffic, side, 1)
    ]
    assert sum(each for *_, each in spots) == found.traffic.total() > 0

    frames, pieces = film(match, 1, render), {}
    for frame in frames:
        pieces |= frame.get("pieces", {})
    standing = {p["id"]: p["square"] for p in game.view()["pieces"] if p["square"]}
    assert {name: piece[0] for name, piece in pieces.items() if piece} == standing
    assert sum(len(frame["lines"]) for frame in frames) == len(log)


@pytest.mark.parametrize("kit", KITS.values(), ids=KITS)
def test_a_turned_tile_falls_on_its_own_drawing_in_the_atlas(kit):
    board = atlas.board(Ground(kit.name))
    for turns in kit.turns:
        ground = Ground(kit.name, (Placement(3, -1, 2, turns),))
        squares = {atlas.locate(ground, square_name(s)) for s in ground.plan.tiles[3].marks}
        assert squares < set(board["sections"][2])
    assert atlas.locate(ground, square_name(parse_square("0,0"))) is None


def test_the_report_agrees_with_simulate_however_it_is_run(tmp_path):
    job = ("classic/exterminate", "--games", 4, "--seed", 3, "--option", "max_rounds=9")
    pages = []
    for jobs in (1, 2):
        done = run("report", *job, "--player", "random", "--jobs", jobs, cwd=tmp_path)
        assert (done.returncode, done.stdout) == (0, "exterminate-report.html\n")
        pages.append((tmp_path / "exterminate-report.html").read_text("utf-8"))
    assert pages[0] == pages[1]
    tally = simulated(*job, "--seat", "marines=random", "--seat", "aliens=random")
    counts = re.findall(r'<td class="dim">(\d+) \(', pages[0])
    assert [*map(int, counts)] == [*tally["wins"].values(), *filter(None, [tally["unfinished"]])]


def test_by_default_the_planner_plays_fewer_games_and_the_maps_are_the_tacticians(tmp_path):
    flags = ("--games", 6, "--jobs", 1, "--option", "max_rounds=1")
    assert run("report", "classic/suicide-mission", *flags, cwd=tmp_path).returncode == 0
    html = (tmp_path / "suicide-mission-report.html").read_text("utf-8")
    counts = re.findall(r"<caption><b>(\w+) / \1</b> (\d) games", html)
    assert counts == [("tactician", "6"), ("planner", "2")]
    assert set(re.findall(r"<small>(\w+)", html)) == {"tactician"}


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        (["--out", "nowhere/page.html"], 1, "there is no folder nowhere"),
        (["--out", "mine.toml"], 1, "something other than a page"),
        (["--player", "genius"], 2, "There is no player 'genius'"),
        (["--option", "colour=red"], 2, "colour"),
    ],
)
def test_a_bad_call_is_refused_before_any_game(flags, status, cause, tmp_path):
    (tmp_path / "mine.toml").write_text("precious")
    done = run("report", "classic/decoy", "--games", 10**6, *flags, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (status, "")
    assert cause in done.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"mine.toml": "precious"}


STOPPER = """
import os, signal
from voidwreck.players import PLAYERS

class Stopper(PLAYERS["idle"]):
    made = 0

    def __init__(self, rng):
        Stopper.made += 1
        if Stopper.made == 7:
            os.kill(os.getpid(), signal.SIGINT)
"""


def test_ctrl_c_still_writes_the_games_done(tmp_path):
    (tmp_path / "stopper.py").write_text(STOPPER)
    flags = ("--player", "stopper:Stopper", "--jobs", 1, "--option", "max_rounds=2")
    done = subprocess.run(
        command("report", "classic/decoy", *flags),
        cwd=tmp_path,
        capture_output=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert done.returncode == 130
    assert "3 games" in (tmp_path / "decoy-report.html").read_text("utf-8")
