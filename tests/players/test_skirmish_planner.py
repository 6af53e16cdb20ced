"""What the planner knows under the skirmish rules that the tactician does not."""

from random import Random

import voidwreck
from tests.players.skirmish import phase
from tests.support.skirmish import Position
from voidwreck.players import Planner, Tactician
from voidwreck.players.planner.player import DOCTRINES
from voidwreck.players.planner.skirmish.script import Veteran
from voidwreck.players.player import Situation
from voidwreck.players.tactician.skirmish.chores import likely_paths

DOCTRINE = DOCTRINES["skirmish"]


def first_action(position):
    game, script = position.game, Veteran(Random(0))
    while (action := script.choose(game, game.decision)).kind == "select":
        game.apply(action)
    return action.kind


def in_sight_of_the_way(state, seat):
    seen = 0
    for path in likely_paths(state, seat):
        for square in path:
            seen |= state.board.panorama(square).seen(state.solid)
    return (seen & state.blip_squares).bit_count()


def blips_to_meet(seed, player):
    """By red, once this player and the tactician have set up."""
    game = voidwreck.new_game("skirmish/reliquary", seed=seed)
    players = {"red": player(Random(0)), "blue": Tactician(Random(0))}
    while game.decision.prompt != "act":
        game.apply(players[game.decision.seat].choose(Situation(game)))
    return in_sight_of_the_way(game.table.state, "red")


def test_it_leaves_itself_fewer_blips_to_meet_than_the_tactician_would():
    for seed in "12":
        assert blips_to_meet(seed, Planner) < blips_to_meet(seed, Tactician)


def test_an_enemy_bars_the_way_rather_than_draw_a_deadly_riposte():
    def doorway():
        return Position("RE....*", red="captain", enemies="daemon", turn="blue", phase="enemy")

    assert "assault" in phase(doorway())[0]
    assert first_action(doorway()) != "assault"


def test_it_thinks_once_in_a_phase_and_only_with_enemies_near():
    def courses(game, script):
        return DOCTRINE.courses(script, game, Random(0))

    near, far = (Position(f"R{'.' * gap}E.*").game for gap in (4, 20))
    assert not courses(far, Veteran(Random(0)))
    usual, *others = courses(near, Veteran(Random(0)))
    assert others
    assert not courses(near, usual)


def test_a_temper_lasts_for_one_phase():
    game = Position("R....E.*").game
    script = DOCTRINE.courses(Veteran(Random(0)), game, Random(0))[-1]
    game.apply("end")
    script.phase.planned(game.table.state, game.decision)
    assert script.phase.temper is None
