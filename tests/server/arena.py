"""Storable games that start in the thick of things, in one corridor with a side passage."""

from msgspec.structs import replace

from voidwreck.engine.dice import SeededDice
from voidwreck.engine.squares import EAST, WEST, parse_square
from voidwreck.engine.table import Table
from voidwreck.missions import parse_mission
from voidwreck.records import Game
from voidwreck.rules import rule_set
from voidwreck.rules.hulk.state import Piece

SOURCE = """
format = 1
rules = "classic"
title = "Arena"

[[level]]
plan = '''
################
#AA...........@#
######.#########
######.#########
################
'''
sections = '''
################
#aaaaaaabbbbbb##
######a#########
######a#########
################
'''

[[squad]]
marines = ["sergeant", "marine"]
deploy = ["A"]

[blips]
start = 0
per_turn = 1

[[objective]]
kind = "hold"
rounds = 9
"""


def arena(turn="marines", *, lead="3,1", stealer=None, blip=None, cp=3, watching=False, **options):
    """Sergeant 1 leads, facing east, with Marine 2 at the back. `cp` is for the aliens' turn."""
    mission = parse_mission(SOURCE, "classic/arena")
    rules = rule_set("classic", mission.scenario, {"max_rounds": None, **options})
    state = rules.new_state()
    sergeant, marine = state.pieces.values()
    state.add(replace(sergeant, square=parse_square(lead), facing=EAST, overwatch=watching))
    state.add(replace(marine, square=parse_square("1,1"), facing=EAST))
    if stealer:
        state.figures_placed = 1
        state.add(Piece("genestealer-1", rules.units["genestealer"], parse_square(stealer), WEST))
    if blip:
        state.blips_drawn, state.pool = 1, state.pool[1:]
        state.add(Piece("blip-1", rules.units["blip"], parse_square(blip), value=1))
    if turn == "aliens":
        state.round, state.turn, state.command_drawn = 1, "marines", cp
    game = Game(Table(rules, state, SeededDice("arena")))
    game.mission, game.notices = mission, ()
    while game.decision.prompt == "reinforce":
        game.apply(game.decision.actions[0])
    return game


def square_of(seat, name):
    return next(piece["square"] for piece in seat.view["pieces"] if piece["id"] == name)


def charge(*columns):
    return ["select genestealer-1", *(f"move {x},1" for x in columns)]
