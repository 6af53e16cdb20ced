"""A remembered list of actions is always the one that the rules would work out afresh."""

from random import Random

import pytest

from tests.players.support import MISSIONS, moves, start
from voidwreck.rules.hulk import points
from voidwreck.rules.hulk.action_phase import Spending


def check(game):
    table, piece = game.table, game.decision.piece
    if isinstance(game.asking, Spending) and piece:
        actor = table.state.pieces[piece]
        fresh = points.affordable(table, actor, game.asking.purse(table.state, actor))
        assert game.asking.actions(table, piece) == fresh


@pytest.mark.parametrize("mission", MISSIONS)
def test_in_a_fight_and_in_the_random_play_that_branches_from_it(mission):
    game, rng = start(mission), Random(1)
    for count, _ in zip(range(500), moves(game), strict=False):
        check(game)
        twin = game.copy()
        for _ in range(0 if count % 8 else 20):
            if twin.decision:
                check(twin)
                twin.apply(rng.choice(twin.decision.actions))
