"""Asking a computer player about a small skirmish position."""

from random import Random

from voidwreck.players import PLAYERS
from voidwreck.players.player import Situation


def answers(position, name="tactician"):
    """Its first action besides a selection, over several seeds."""
    found = set()
    for seed in range(12):
        game, player = position.game.copy(), PLAYERS[name](Random(seed))
        while (action := player.choose(Situation(game))).kind == "select":
            game.apply(action)
        found.add(str(action))
    return found


def phase(position, name="tactician"):
    """Play the phase out, with every die a 2, and give the models' actions."""
    game, player, done = position.game, PLAYERS[name](Random(0)), []
    state = position.state
    position.dice.add([2] * 200)
    start = state.round, state.turn, state.phase
    while game.decision and (state.round, state.turn, state.phase) == start:
        action = player.choose(Situation(game))
        if game.decision.prompt == "act" and action.kind not in ("select", "end"):
            done.append(str(action))
        game.apply(action)
    position.dice.script["dice"].clear()
    return done
