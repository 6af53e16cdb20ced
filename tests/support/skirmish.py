"""Small ASCII skirmish positions, played through the real engine with scripted dice.

    #  wall       .  floor       +  closed door      /  open door      =  partition
    R  a red model, facing east  B  a blue one, facing east            E  an enemy, facing west
    b  a blip     *  an objective square     1  red's entry zone (A)   2  blue's (B)

Models are numbered in reading order, the blue ones after the red, and the enemies from 1 again:
marine-1, scout-2, chaos-marine-1, blip-1. A team that is not drawn gets one Marine, walled up far
away, since a team with no model loses.
"""

from collections import deque

import pytest
from msgspec.structs import replace

from tests.support.position import Played, cells
from voidwreck.engine import presentation
from voidwreck.engine.dice import ScriptedDice, SeededDice, exact_odds
from voidwreck.engine.errors import IllegalAction
from voidwreck.engine.squares import FACING_NAMES, parse_square, square_at
from voidwreck.rules.skirmish.asking import ORDERS
from voidwreck.rules.skirmish.loadout import kit_of
from voidwreck.rules.skirmish.options import Options
from voidwreck.rules.skirmish.ready import read_models
from voidwreck.rules.skirmish.rules import Skirmish
from voidwreck.rules.skirmish.scenario import Scenario
from voidwreck.rules.skirmish.state import ENEMY, Blip, Piece

_CELLS = {"R": square_at(100, 100), "B": square_at(102, 100)}


class _Dice(ScriptedDice):
    """Blips turn over with the values given, in the order of their reveal."""

    __slots__ = ("values",)

    def __init__(self, seed="", counters=None):
        super().__init__(seed, counters)
        self.values = deque()

    def copy(self):
        twin = super().copy()
        twin.values = self.values.copy()
        return twin

    def draw(self, options, stream):
        if stream == "blips" and self.values:
            self.add([options.index(self.values.popleft()) + 1], stream)
        return super().draw(options, stream)


class Position(Played):
    """A game in round 1, at the start of the turn of `turn`, who has the first turn.

    `red`, `blue` and `enemies` list the models in reading order, as "2 marine; scout [shotgun]";
    any more are Marines, or Chaos Marines. They need not make a legal list. `hunting` gives each
    enemy's revealer (red if left out), `facings` a facing by piece id, and `blips` the values
    that blips turn out to have. With `phase="enemy"` the Imperial phase is ended at once: blue
    runs the enemies that hunt red, so that needs `turn="blue"`. `dice` are for whatever is rolled
    before the first decision, and `streams` scripts others ("lots" picks a stray blast's victim).
    `zones` and `objectives` add squares that a model stands on. `prepare(state)` may alter the
    state before play. `round_limit` is the mission's; other keywords are Options.
    """

    def __init__(
        self,
        plan,
        *,
        red="",
        blue="",
        enemies="",
        hunting=(),
        facings=None,
        blips=(),
        turn="red",
        phase="imperial",
        dice=(),
        streams=None,
        zones=None,
        objectives=(),
        round_limit=30,
        prepare=None,
        **options,
    ):
        marks = cells(plan)
        marks |= {square: mark for mark, square in _CELLS.items() if mark not in marks.values()}

        def marked(mark, more=()):
            return (*(s for s in marks if marks[s] == mark), *map(parse_square, more))

        zones = zones or {}
        scenario = Scenario(
            floor=tuple(marks),
            doors=marked("+") + marked("/"),
            partitions=marked("="),
            zones=(marked("1", zones.get("red", ())), marked("2", zones.get("blue", ()))),
            objectives=marked("*", objectives),
            round_limit=round_limit,
        )
        rules = Skirmish(scenario, Options(**options))
        state = rules.new_state()
        state.pieces.clear()
        state.first, state.zones, state.unplaced = turn, {"red": "A", "blue": "B"}, 0
        state.solid &= ~state.board.grid.mask(marked("/"))
        add_models(state, "red", red, marked("R"), ())
        add_models(state, "blue", blue, marked("B"), ())
        add_models(state, ENEMY, enemies, marked("E"), hunting)
        for number, square in enumerate(marked("b"), start=1):
            state.set_blip(square, Blip(f"blip-{number}"))
        for name, facing in (facings or {}).items():
            state.change(state.pieces[name], facing=FACING_NAMES.index(facing))

        scripted = _Dice()
        scripted.values.extend(blips)
        self.start(rules, state, dice, streams, prepare, scripted)
        self.play(*["end"] * (phase == "enemy" and state.phase == "imperial"))

    def offer(self, piece, action):
        """What a person is shown of the offer that ends with this action."""
        offers = presentation.inspect(self.game, piece).offers
        return next(offer for offer in offers if offer.actions[-1] == action)

    def listed(self, verb, piece=None):
        """What follows the verb in each such action."""
        parted = (action.partition(" ") for action in self.actions(piece))
        return [rest for first, _, rest in parted if first == verb]

    def refused(self, action):
        """The rule cited in refusing an action."""
        with pytest.raises(IllegalAction) as refusal:
            self.play(action)
        return refusal.value.rule

    def until(self, turn, phase="imperial", dice=()):
        """End this phase, and any others before that one."""
        self.dice.add(dice)
        self.game.apply("end")
        while (self.state.turn, self.state.phase) != (turn, phase):
            self.game.apply("end")
        return self.play()

    def told(self, message, argument):
        """An argument of each `skirmish-` event of one kind."""
        return [event["args"][argument] for event in self.events(f"skirmish-{message}")]

    def wounds(self, name):
        return (self.piece(name) or {"wounds": 0})["wounds"]

    def ap(self, name):
        return self.piece(name)["ap"]

    def markers(self, name):
        return self.piece(name)["markers"]

    @property
    def shown(self):
        """The part of the view that only a skirmish has."""
        return self.game.view()["skirmish"]

    @property
    def result(self):
        return self.game.outcome and (self.game.outcome.result, self.game.outcome.winner)


def hunt(plan, **keywords):
    """Blue's enemy phase, in which he runs the enemies that hunt red."""
    return Position(plan, turn="blue", phase="enemy", **keywords)


def altering(*names, **fields):
    """A `prepare` that sets these models' fields."""

    def prepare(state):
        for name in names:
            state.change(state.pieces[name], **fields)

    return prepare


def watching(*names):
    """A `prepare` that puts these models on overwatch."""

    def prepare(state):
        state.watchers = names

    return prepare


def stunning(*names):
    """A `prepare` that spares a test these models' ripostes in the first phase."""

    def prepare(state):
        state.stunned = frozenset(names)

    return prepare


class _Borrowed(SeededDice):
    def __init__(self, dice):
        super().__init__("")
        self.dice = dice

    def _faces(self, count, sides, stream):
        return self.dice.roll(count, sides, stream)


def every_outcome(position, action, reading):
    """The chance of each `reading(state)` after an action, with the usual standing orders."""
    usual = {order.id: order.choice for order in ORDERS}

    def resolve(dice):
        game = position.game.copy()
        game.table.dice = _Borrowed(dice)
        game.apply(action)
        while answer := presentation.ordered(game, usual):
            game.apply(*answer)
        return reading(game.table.state)

    return exact_odds(resolve)


def add_models(state, seat, listed, squares, hunting):
    models = read_models(listed) if listed else ()
    models += read_models("chaos-marine" if seat == ENEMY else "marine") * len(squares)
    revealers = (*hunting, *["red"] * len(squares))
    for square, model, revealer in zip(squares, models, revealers, strict=False):
        kit = kit_of(model)
        state.enemies_placed += seat == ENEMY
        number = state.enemies_placed if seat == ENEMY else len(state.pieces) + 1
        piece = Piece(f"{model.unit}-{number}", kit, seat, kit.profile.w, square, facing=1)
        if seat == ENEMY:
            piece = replace(piece, facing=3, quarry=revealer, revealer=revealer)
        state.put(piece)
