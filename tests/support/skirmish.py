"""Small ASCII skirmish positions, played through the real engine with scripted dice.

    #  wall       .  floor       +  closed door      /  open door      =  partition
    R  a red model, facing east  B  a blue one, facing east            E  an enemy, facing west
    b  a blip     *  an objective square     1  red's entry zone (A)   2  blue's (B)

Models are numbered in reading order, the blue ones after the red, and the enemies from 1 again:
marine-1, scout-2, chaos-marine-1, blip-1. A team that is not drawn gets one Marine, walled up far
away, since a team with no model loses.
"""

from collections import deque
from textwrap import dedent

from msgspec.structs import replace

from voidwreck.engine import presentation
from voidwreck.engine.dice import ScriptedDice
from voidwreck.engine.game import Game
from voidwreck.engine.squares import FACING_NAMES, parse_square, square_at
from voidwreck.engine.table import Table
from voidwreck.rules.skirmish.loadout import kit_of
from voidwreck.rules.skirmish.options import Options
from voidwreck.rules.skirmish.ready import read_models
from voidwreck.rules.skirmish.rules import Skirmish
from voidwreck.rules.skirmish.scenario import Scenario
from voidwreck.rules.skirmish.state import ENEMY, Blip, Piece

_CELLS = {"R": square_at(100, 100), "B": square_at(102, 100)}


def cells(drawing):
    rows = dedent(drawing).strip("\n").split("\n")
    marks = ((square_at(x, y), mark) for y, row in enumerate(rows) for x, mark in enumerate(row))
    return {square: mark for square, mark in marks if mark not in "# "}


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


class Position:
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
        _add_models(state, "red", red, marked("R"), ())
        _add_models(state, "blue", blue, marked("B"), ())
        _add_models(state, ENEMY, enemies, marked("E"), hunting)
        for number, square in enumerate(marked("b"), start=1):
            state.set_blip(square, Blip(f"blip-{number}"))
        for name, facing in (facings or {}).items():
            state.change(state.pieces[name], facing=FACING_NAMES.index(facing))

        self.dice = _Dice()
        self.dice.add(dice)
        self.dice.values.extend(blips)
        for stream, faces in (streams or {}).items():
            self.dice.add(faces, stream)
        if prepare:
            prepare(state)
        self.game = Game(Table(rules, state, self.dice))
        self.play(*["end"] * (phase == "enemy" and state.phase == "imperial"))

    def play(self, *actions, dice=()):
        """Apply actions given as text. A piece's id selects it. Every die must be used."""
        self.dice.add(dice)
        for action in actions:
            is_piece = action in self.state.pieces
            presentation.play(self.game, f"select {action}" if is_piece else action)
        assert not self.dice.script["dice"], f"dice left unrolled: {self.dice.script['dice']}"
        return self

    def actions(self, piece=None):
        """The texts of the decision's actions, or of those that a piece would have."""
        game = self.game.copy()
        if piece is not None:
            presentation.play(game, f"select {piece}")
        return [str(action) for action in game.decision.actions]

    def offer(self, piece, action):
        """What a person is shown of the offer that ends with this action."""
        offers = presentation.inspect(self.game, piece).offers
        return next(offer for offer in offers if offer.actions[-1] == action)

    @property
    def state(self):
        return self.game.table.state

    @property
    def asking(self):
        """The seat that must choose and the kind of question."""
        return self.game.decision and (self.game.decision.seat, self.game.decision.prompt)

    def piece(self, name):
        """A piece as the view shows it; None if it is not in play."""
        return next((p for p in self.game.view()["pieces"] if p["id"] == name), None)

    def events(self, message):
        return [event for event in self.game.log() if event["message"] == message]


def _add_models(state, seat, listed, squares, hunting):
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
