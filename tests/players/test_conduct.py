"""What must hold of the tactician in any game."""

import os
import subprocess
import sys
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from tests.players.support import MISSIONS, aliens, answer, moves, start
from voidwreck.players.player import Situation
from voidwreck.players.tactician import Tactician

LONGEST_WAIT = 8


@pytest.mark.parametrize("mission", MISSIONS)
def test_other_secrets_leave_the_choice_the_same(mission):
    game, rng = start(mission), Random(1)
    for decision, _ in islice(moves(game), 0, 400, 13):
        assert answer(game.sample(decision.seat, rng)) == answer(game)


@pytest.mark.parametrize("mission", MISSIONS)
def test_it_can_take_any_decision_of_a_game_that_others_are_playing(mission):
    """After their selections and their moves, and after an undo."""
    game, rng, player = start(mission), Random(2), Tactician(Random(2))
    earlier = game.copy()
    for _ in range(300):
        if game.decision is None or rng.random() < 0.03:
            game = earlier.copy()
        elif rng.random() < 0.1:
            earlier = game.copy()
        action = player.choose(Situation(game))
        assert action in game.decision.actions
        game.apply(action if rng.random() < 0.7 else rng.choice(game.decision.actions))


def test_an_undone_turn_is_played_again():
    game, player = start(MISSIONS[0]), Tactician(Random(0))
    next(decision for decision, _ in moves(game) if decision.prompt == "act")

    def turn():
        twin, count = game.copy(), 0
        while (action := player.choose(Situation(twin))).kind != "end":
            twin.apply(action)
            count += 1
        return count

    assert min(turn(), turn()) > len(game.table.state.marines)


def test_it_answers_the_solo_tables():
    prompts = Counter()
    for seed in "123":
        prompts.update(d.prompt for d, _ in moves(start(MISSIONS[0], seed, solo=True)))
    assert prompts["entry"]


@pytest.mark.parametrize("mission", MISSIONS)
def test_no_alien_with_a_way_to_the_marines_idles(mission):
    game = start(mission, "idling")
    state, still, places = game.table.state, Counter(), {}
    for decision, action in moves(game, marines="idle"):
        if action.kind != "end" or decision.seat != "aliens":
            continue
        # Those next to another alien may be in a queue, whose head is the one to watch.
        for alien in aliens(state):
            crowd = state.board.grid.around.get(alien.square, -1) & state.occupied
            stayed = places.get(alien.id) == alien.square and not crowd
            still[alien.id] = still[alien.id] + 1 if stayed else 0
            places[alien.id] = alien.square
        assert max(still.values(), default=0) <= LONGEST_WAIT


def test_a_seed_gives_one_game_in_any_process():
    code = (
        "from tests.players.support import *;"
        "print([str(action) for _, action in moves(start(MISSIONS[0]))])"
    )
    root, env = Path(__file__).parents[2], os.environ | {"PYTHONHASHSEED": "7"}
    here = [str(action) for _, action in moves(start(MISSIONS[0]))]
    there = subprocess.check_output([sys.executable, "-c", code], cwd=root, env=env, text=True)
    assert there.strip() == str(here)
