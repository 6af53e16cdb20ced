"""The planner under the classic rules."""

from random import Random

from tests.players.support import MISSIONS, moves, start, unscripted
from tests.support.position import Position
from voidwreck.engine.memo import Recall
from voidwreck.players import Planner
from voidwreck.players.planner.player import DOCTRINES
from voidwreck.players.player import Situation
from voidwreck.players.tactician.classic import hunt, marine_turn, orders, packs, prowl
from voidwreck.rules.hulk.objectives import Burn

DOCTRINE = DOCTRINES["classic"]


def prospects(plan, **fields):
    burning = {"marines": ["flamer", "marine"], "objectives": (Burn(("X",)),)}
    position = Position(plan, sections="#" + "a" * (len(plan) - 3) + "b#", **burning | fields)
    return DOCTRINE.prospects(position.game, "marines")


def test_it_judges_ground_fuel_and_aliens_as_a_player_would():
    plain = prospects("#>>" + "." * 20 + "X#")
    assert prospects("#" + "." * 8 + ">>" + "." * 12 + "X#") > plain
    assert prospects("#>>" + "." * 10 + "GGG" + "." * 7 + "X#") < plain

    def drain(state):
        state.change(state.pieces["flamer-1"], shots=1)

    assert prospects("#>>" + "." * 20 + "X#", prepare=drain) < plain


def test_it_thinks_again_after_a_kill_and_before_the_last_command_points():
    game = unscripted(Position("#G.......+..<.>..G#", cp=3, marines=["marine"] * 2))
    script, rng, junctures = DOCTRINE.script(Random(0)), Random(0), []
    state = game.table.state
    while state.turn == "marines":
        if DOCTRINE.courses(script, game.sample("marines", rng), rng):
            junctures.append((state.kills > 0, bool(state.ap_left(state.pieces["marine-1"]))))
        game.apply(script.choose(game, game.decision))
    assert len(junctures) == 3
    assert junctures[:2] == [(False, True), (True, True)]


def test_it_plays_a_whole_game_against_the_solo_tables():
    game, player = start(MISSIONS[0], solo=True), Planner(Random(0), effort=2)
    while game.decision:
        game.apply(player.choose(Situation(game)))
    assert game.outcome.result == "win"
    assert game.table.state.round > 1


def test_what_the_script_remembers_never_changes_a_game(monkeypatch):
    def played():
        games = (start(MISSIONS[0], seed) for seed in "123456")
        return [str(action) for game in games for _, action in moves(game)]

    played()
    remembering = played()
    for module in (hunt, marine_turn, orders, packs, prowl):
        for name, value in vars(module).items():
            if isinstance(value, Recall):
                monkeypatch.setattr(module, name, Recall(0))
    assert played() == remembering
