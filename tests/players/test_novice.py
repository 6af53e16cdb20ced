"""The novice's two lapses, and that it otherwise plays as the tactician does."""

from collections import Counter
from random import Random

import voidwreck
from tests.players.support import answer
from tests.support.position import Position
from voidwreck.players import novice
from voidwreck.players.player import Situation

TRIES = 300


def answers(game):
    return Counter(str(novice.Novice(Random(n)).choose(Situation(game))) for n in range(TRIES))


def test_it_often_lets_a_reaction_go_by():
    game = Position("#>.G#", turn="aliens", cp=1).play("genestealer-1", "move 2,0").game
    given = answers(game)
    assert set(given) == {"pass", answer(game)} != {"pass"}
    assert abs(given["pass"] / TRIES - novice.MISSES_CHANCES) < 0.1


def test_it_sometimes_ends_the_phase_instead_of_turning_to_another_piece():
    game = Position("#<<......G#", facings=["west"]).play("marine-1", "overwatch").game
    game.table.state.ap["marine-1"] = 0
    given = answers(game)
    assert set(given) == {"end", "select marine-2"}
    assert abs(given["end"] / TRIES - novice.FORGETS_PIECES) < 0.07


def test_it_never_forgets_the_piece_in_hand():
    game = Position("#>G...#").game
    assert set(answers(game)) == {"shoot 2,0"}


def test_it_never_forfeits_a_battle_by_forgetting_to_enter_it():
    game, tactician = voidwreck.new_game("crusade/the-red-hour", 1), novice.Tactician(Random(1))
    while (game.decision.seat, game.decision.prompt) != ("marines", "act"):
        game.apply(tactician.choose(Situation(game)))
    given = {novice.Novice(Random(n)).choose(Situation(game)).kind for n in range(20)}
    assert given == {"select"}
