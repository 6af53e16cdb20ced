"""Whole games of the later editions: every answer is legal, and the objective is met."""

from random import Random

import pytest

from tests.players.support import MISSIONS, moves, start
from voidwreck.missions import bundled_missions
from voidwreck.players.player import Situation
from voidwreck.players.tactician import Tactician
from voidwreck.records.game import new_game

MODERN = [mission.id for mission in bundled_missions() if mission.rules == "modern"]


@pytest.mark.parametrize("mission", MODERN + MISSIONS)
def test_the_marines_meet_the_objective_unopposed(mission):
    game = new_game(mission, seed="1", options={"rules": "modern"})
    for decision, action in moves(game, aliens="idle"):
        assert action in decision.actions
    assert game.outcome.winner == "marines"


@pytest.mark.parametrize("mission", MODERN)
def test_a_new_tactician_can_take_over_from_anyone(mission):
    game, rng = start(mission, max_rounds=6), Random(mission)
    while (decision := game.decision) is not None:
        action = Tactician(rng).choose(Situation(game))
        assert action in decision.actions
        game.apply(rng.choice(decision.actions) if rng.random() < 0.3 else action)
