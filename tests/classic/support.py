"""Short ways to ask a position what the rules have made of it."""

from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from tests.support.position import Position
from voidwreck.engine import presentation
from voidwreck.engine.errors import IllegalAction
from voidwreck.engine.game import Game
from voidwreck.rules import rule_set
from voidwreck.rules.classic.units import UNITS
from voidwreck.rules.hulk.state import Piece

MARINES_ACT = ("marines", "act")
ALIENS_ACT = ("aliens", "act")
REACT = ("marines", "react")


class NewGame(Position):
    """A scenario from its very first decision."""

    def __init__(self, scenario, **options):
        rules = rule_set("classic", scenario, options)
        self.start(rules, rules.new_state())


def refusal(position, action, piece=None):
    """The rule that refuses an action."""
    game = position.game.copy()
    if piece is not None:
        presentation.play(game, f"select {piece}")
    before = game.view("marines")
    with pytest.raises(IllegalAction) as raised:
        game.apply(action)
    assert game.view("marines") == before
    return raised.value.rule


def unopposed(position, *actions, dice=()):
    """Play actions, declining every reaction."""
    position.dice.add(dice)
    for action in actions:
        is_piece = action in position.state.pieces
        presentation.play(position.game, f"select {action}" if is_piece else action)
        if position.asking == REACT:
            position.game.apply("pass")
    return position.play()


def end_turn(position, cp=1, dice=()):
    """End the action phase. `cp` is the next counter, if a Marine turn follows."""
    if position.asking == ALIENS_ACT:
        position.dice.add([cp], "command")
    return position.play("end", dice=dice)


def next_round(position, cp=1):
    return end_turn(end_turn(position), cp)


def targets(position, kind, piece=None):
    """The squares that the actions of one kind name."""
    words = (text.split() for text in position.actions(piece))
    return {rest[0] for first, *rest in words if first == kind}


def kinds(position, piece=None):
    return {text.split()[0] for text in position.actions(piece)}


def square(position, name):
    return position.piece(name)["square"]


def ap(position, name):
    return position.piece(name)["ap"]


def markers(position, name):
    return position.piece(name)["markers"]


def pieces(position, unit, seat=None):
    return [piece for piece in position.game.view(seat)["pieces"] if piece["unit"] == unit]


def squares_of(position, unit):
    return {piece["square"] for piece in pieces(position, unit)}


def seen(position):
    return set(position.game.view()["seen"])


def flames(position):
    return set(position.game.view()["flames"])


def door(position, name):
    return position.game.view()["doors"][name]


def spent(position):
    return position.game.view()["command"]["spent"]


def shots(position):
    """What each bolter shot so far needed."""
    return [event["args"]["need"] for event in position.events("shot")]


def ending(position):
    """The winner, or else the result, and the rule behind it; None while the game goes on."""
    outcome = position.game.outcome
    return outcome and (outcome.winner or outcome.result, outcome.reason.rule)


def given(*names, **fields):
    """A `prepare` that alters some pieces: given("marine-1", jammed=True)."""

    def prepare(state):
        for name in names:
            state.change(state.pieces[name], **fields)

    return prepare


def watched(plan, *names, **fields):
    """The aliens' turn, with these Marines (or the first) on overwatch."""
    prepare = given(*names or ["marine-1"], overwatch=True)
    return Position(plan, turn="aliens", prepare=prepare, **fields)


@contextmanager
def rearranged(position):
    """Alter the state in the middle of a game, and have the decision listed afresh."""
    game = position.game
    yield game.table.state
    game.table.stack.append(game.asking)
    position.game = Game(game.table, game.history)


def arrived(plan, value=1, count=1, **fields):
    """The aliens' action phase, with new blips of one value in the first entry area."""
    mix = (value,) * 20 + (1,) * plan.count("b")
    streams = {"blips": [len(mix) - drawn for drawn in range(count)]}
    position = Position(
        plan, turn="aliens", blips_per_turn=count, blip_mix=mix, streams=streams, **fields
    )
    return position.play(*["assign entry-1"] * count)


def waiting(*facts):
    """A `prepare` that has pieces waiting in the first entry area: "G", or a blip's value."""

    def prepare(state):
        entry = state.board.scenario.entries[0]
        for fact in facts:
            if fact == "G":
                state.figures_placed += 1
                piece = Piece(f"genestealer-{state.figures_placed}", UNITS["genestealer"])
            else:
                state.blips_drawn += 1
                piece = Piece(f"blip-{state.blips_drawn}", UNITS["blip"], value=fact)
                index = state.pool.index(fact)
                state.pool = state.pool[:index] + state.pool[index + 1 :]
            state.add(replace(piece, square=entry.area, facing=entry.facing, entry=entry))

    return prepare
