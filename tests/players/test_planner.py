"""The planner's search, on courses whose worth is known, and its play of small positions."""

from random import Random

import pytest

from tests.players.skirmish import phase
from tests.support.skirmish import Position
from voidwreck.engine.errors import VoidwreckError
from voidwreck.players import built_in
from voidwreck.players.planner.contest import contest
from voidwreck.players.planner.doctrine import Doctrine
from voidwreck.players.player import Situation


class Only:
    """Takes one action, and counts the simulations that it is in."""

    def __init__(self, action):
        self.action, self.trials = action, 0

    def choose(self, game, decision):
        return self.action

    def fork(self, rng):
        self.trials += 1
        return self


class Eastward(Doctrine):
    """Looks one action ahead, and likes red to be in the east."""

    effort, weights = 2, {"ground": 0.2}

    def script(self, rng):
        return None

    def courses(self, script, game, rng):
        return []

    def horizon(self, game):
        return lambda later: later.view("red")["pieces"] != game.view("red")["pieces"]

    def standing(self, game):
        red = next(each for each in game.table.state.pieces.values() if each.seat == "red")
        return {"ground": game.table.state.board.grid.squares.index(red.square) % 3}


def winner(actions, effort):
    game = Position("...\n.R.\n...").game
    courses = list(map(Only, actions))
    best = contest(Eastward(), courses, Situation(game), effort, Random(0))[0].course
    return best.action, [each.trials for each in courses]


def test_the_best_course_wins_and_gets_the_most_of_the_effort():
    actions = ["move 1,0", "move 0,0", "move 0,1", "move 2,1", "move 1,2"]
    best, trials = winner(actions, 60)
    assert best == "move 2,1"
    assert 50 < sum(trials) <= 60
    assert trials[3] == max(trials) > 2 * trials[1]


def test_the_scripts_own_course_stands_unless_it_is_beaten():
    assert winner(["move 2,0", "move 2,1", "move 2,2"], 12)[0] == "move 2,0"


def test_little_effort_goes_to_the_likeliest_courses():
    assert winner(["move 0,0", "move 1,0", "move 2,0"], 2) == ("move 1,0", [1, 1, 0])


def test_far_below_the_default_effort_a_narrow_lead_is_not_trusted(monkeypatch):
    monkeypatch.setattr(Eastward, "effort", 40)
    assert winner(["move 0,0", "move 1,0"], 4)[0] == "move 0,0"
    assert winner(["move 0,0", "move 1,0"], 40)[0] == "move 1,0"


@pytest.mark.parametrize("effort", ["1", "0", "-3", "2.5", "", "10001", "9" * 5000])
def test_an_effort_out_of_bounds_is_named(effort):
    with pytest.raises(VoidwreckError, match="whole number from 2 to 10000"):
        built_in(f"planner:{effort}")


def test_a_team_does_not_dawdle_at_a_door_that_it_must_open():
    position = Position("RRR+ooooo+....*\n###ooboooo#####", blips=[1])
    assert "door 3,0" in phase(position, "planner")
