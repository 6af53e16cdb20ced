"""A programmer's player is loaded from the command line, and from nowhere else."""

import pytest

from tests.lab.support import run, simulated

MISSION = "classic/exterminate"


def test_the_example_repeats_itself_and_outlasts_an_idle_squad():
    job = (MISSION, "--seat", "aliens=solo", "--games", 4, "--seed", 1, "--option", "max_rounds=12")
    gunner = simulated(*job, "--seat", "marines=gunner:Gunner", "--jobs", 2, cwd="examples")
    assert gunner == simulated(*job, "--seat", "marines=gunner:Gunner", "--jobs", 1, cwd="examples")
    idle = simulated(*job, "--seat", "marines=idle")
    assert gunner["wins"]["aliens"] < idle["wins"]["aliens"]


PLAYER = """
class Mine:
    def __init__(self, rng):
        pass

    def choose(self, situation):
        return {}
"""


@pytest.mark.parametrize(
    ("code", "name", "cause"),
    [
        (None, "mine:Mine", "there is no module 'mine'"),
        ("", "mine:Mine", "mine has no Mine"),
        ("Mine = 3", "mine:Mine", "not a class with a method `choose`"),
        ("def (", "mine:Mine", "SyntaxError"),
        ("", "./mine.py:Mine", "is not MODULE:CLASS"),
        (PLAYER.format("1 / 0"), "mine:Mine", "ZeroDivisionError: division by zero"),
        (PLAYER.format("1 / 0"), "mine:Mine", "mine.py, line 7"),
        (PLAYER.format("'dance'"), "mine:Mine", "mine:Mine failed in game 1: Cannot play 'dance'"),
    ],
)
def test_a_faulty_player_is_explained(code, name, cause, tmp_path):
    if code is not None:
        (tmp_path / "mine.py").write_text(code)
    done = run("simulate", MISSION, "--seat", f"marines={name}", "--games", 1, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
