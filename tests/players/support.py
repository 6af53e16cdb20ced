"""Lets the tactician loose on a position or a mission."""

from random import Random

from voidwreck.engine.dice import SeededDice
from voidwreck.engine.game import Game
from voidwreck.engine.squares import FACING_NAMES, square_name
from voidwreck.missions import load_mission
from voidwreck.players import PLAYERS
from voidwreck.players.player import Situation
from voidwreck.players.tactician import Tactician
from voidwreck.rules import rule_set

MISSIONS = [
    f"classic/{name}"
    for name in ("suicide-mission", "exterminate", "rescue", "cleanse-and-burn", "decoy", "defend")
]


def start(mission, seed="1", **options):
    loaded = load_mission(mission)
    return Game.start(rule_set(loaded.rules, loaded.scenario, options), seed)


def start_scenario(scenario, seed="1"):
    return Game.start(rule_set("classic", scenario), seed)


def moves(game, marines="tactician", aliens="tactician", seed=0):
    """Each decision with its answer, just before that is applied."""
    players = {"marines": PLAYERS[marines](Random(seed)), "aliens": PLAYERS[aliens](Random(seed))}
    while (decision := game.decision) is not None:
        action = players[decision.seat].choose(Situation(game))
        yield decision, action
        game.apply(action)


def unscripted(position, seed=0):
    position.game.table.dice = SeededDice(str(seed))
    return position.game


def play_out(position, rounds=12, seed=0, **players):
    """The winner, if there is one within so many rounds."""
    game = unscripted(position, seed)
    for _ in moves(game, seed=seed, **players):
        if position.state.round > rounds:
            return None
    return game.outcome.winner


def play_phase(position, seed=0):
    """What the side to move does against an idle opponent, up to the end of its phase."""
    seat, done = position.game.decision.seat, []
    other = "aliens" if seat == "marines" else "marines"
    for decision, action in moves(unscripted(position, seed), seed=seed, **{other: "idle"}):
        if action.kind == "end":
            break
        if decision.seat == seat and action.kind != "select":
            done.append(str(action))
    return done


def answer(game, seed=0):
    """A new tactician's answer to the pending decision, after any selection."""
    game, player = game.copy(), Tactician(Random(seed))
    action = player.choose(Situation(game))
    if action.kind == "select":
        game.apply(action)
        action = player.choose(Situation(game))
    return str(action)


def pose(state, name):
    piece = state.pieces[name]
    return square_name(piece.square), FACING_NAMES[piece.facing]


def aliens(state):
    return [piece for piece in state.pieces.values() if piece.unit.seat == "aliens"]
