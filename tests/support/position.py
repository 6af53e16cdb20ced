"""Small ASCII positions, played through the real engine with scripted dice.

    #  wall      .  floor     +  closed door    /  open door    *  burning floor
    ^ > v <  a Marine and his facing            G  a Genestealer, facing west
    b  a blip of value 1      @  an entry area  A to F, X  floor in the zone of that letter

A line of = starts the next level. Pieces are numbered by kind in reading order:
marine-1, flamer-2, genestealer-1, blip-1.
"""

import re
from dataclasses import replace as changed
from textwrap import dedent

from msgspec.structs import replace

from voidwreck.engine import presentation
from voidwreck.engine.dice import ScriptedDice
from voidwreck.engine.game import Game
from voidwreck.engine.squares import AHEAD, FACING_NAMES, FACINGS, parse_square, square_at
from voidwreck.engine.table import Table
from voidwreck.rules import rule_set
from voidwreck.rules.hulk.scenario import Entry, Scenario, Squad, Zone
from voidwreck.rules.hulk.state import Cat, Piece

ARROWS = "^>v<"


def cells(drawing):
    levels = re.split(r"\n=+\n", dedent(drawing).strip("\n"))
    return {
        square_at(x, y, level): mark
        for level, rows in enumerate(levels)
        for y, row in enumerate(rows.split("\n"))
        for x, mark in enumerate(row)
        if mark not in "# "
    }


def scenario_of(plan, sections=None, **fields):
    """Without a `sections` drawing (a character per section), all the floor is one section."""
    marks = cells(plan)
    floor = [square for square, mark in marks.items() if mark != "@"]
    letters = cells(sections) if sections else dict.fromkeys(floor, "a")
    areas = [square for square, mark in marks.items() if mark == "@"]
    ways = [next(f for f in FACINGS if area + AHEAD[f] in floor) for area in areas]

    def marked(mark, among=marks):
        return tuple(square for square in floor if among[square] == mark)

    zones = {mark: Zone(marked(mark)) for mark in "ABCDEFX" if marked(mark)}
    for name, squares in fields.pop("zones", {}).items():
        zones[name] = Zone(tuple(map(parse_square, squares)))
    return Scenario(
        sections=tuple(marked(c, letters) for c in dict.fromkeys(letters[s] for s in floor)),
        closed_doors=marked("+"),
        open_doors=marked("/"),
        entries=tuple(
            Entry(f"entry-{number}", area, area + AHEAD[way], way)
            for number, (area, way) in enumerate(zip(areas, ways, strict=True), start=1)
        ),
        zones=zones,
        **fields,
    )


class Played:
    """A game with scripted dice, of any rule set, and the means to drive and read it."""

    def start(self, rules, state, dice=(), streams=None, prepare=None, scripted=None):
        self.dice = scripted or ScriptedDice()
        self.dice.add(dice)
        for stream, faces in (streams or {}).items():
            self.dice.add(faces, stream)
        if prepare:
            prepare(state)
        self.game = Game(Table(rules, state, self.dice))

    def play(self, *actions, dice=()):
        """Apply actions given as text. A piece's id selects it. Every die must be used."""
        self.dice.add(dice)
        for action in actions:
            presentation.play(self.game, f"select {action}" if self.is_piece(action) else action)
        self._check_dice_used()
        return self

    def actions(self, piece=None):
        """The texts of the decision's actions, or of those that a piece would have."""
        game = self.game.copy()
        if piece is not None:
            presentation.play(game, f"select {piece}")
        return [str(action) for action in game.decision.actions]

    @property
    def state(self):
        return self.game.table.state

    @property
    def asking(self):
        """The seat that must choose and the kind of question."""
        return self.game.decision and (self.game.decision.seat, self.game.decision.prompt)

    def piece(self, name, seat=None):
        """A piece as a seat's view shows it; None if it is not in play."""
        return next((p for p in self.game.view(seat)["pieces"] if p["id"] == name), None)

    def events(self, message, seat=None):
        return [event for event in self.game.log(seat) if event["message"] == message]

    def is_piece(self, text):
        return text in self.state.pieces

    def _check_dice_used(self):
        assert not self.dice.script["dice"], f"dice left unrolled: {self.dice.script['dice']}"


class Position(Played):
    """A game in round 1, at the start of the Marine turn or, by `turn`, of the aliens'.

    `marines` and `aliens` give the figures' units, `facings` the aliens' facings and `blips` the
    blips' values, in reading order. `cp` is the counter drawn. `cat` is its carrier or its
    square. `dice` are for whatever is rolled before the first decision, and `streams` scripts
    other streams. `prepare(state)` may alter the state before play starts. Other keywords are
    fields of the Scenario.
    """

    edition = "classic"
    trooper = "marine"
    blip_mix = (1,) * 12 + (2,) * 8 + (3,) * 12

    def __init__(
        self,
        plan,
        *,
        turn="marines",
        cp=1,
        marines=(),
        aliens=(),
        facings=(),
        blips=(),
        cat=None,
        dice=(),
        streams=None,
        options=None,
        prepare=None,
        **fields,
    ):
        marks = cells(plan)
        figures = [square for square, mark in marks.items() if mark in ARROWS]
        units = (*marines, *[self.trooper] * (len(figures) - len(marines)))
        fields.setdefault("squads", (Squad(units, cat=cat is not None),))
        scenario = scenario_of(plan, **fields)
        if scenario.blip_mix is None:
            scenario = changed(scenario, blip_mix=self.blip_mix)
        rules = rule_set(self.edition, scenario, options)
        state = rules.new_state()
        state.set_up = True
        aboard = [
            piece
            for piece in state.pieces.values()
            if not piece.entry and not scenario.squads[piece.squad - 1].torpedo
        ]
        for marine, square in zip(aboard, figures, strict=True):
            state.add(replace(marine, square=square, facing=ARROWS.index(marks[square])))
        _add_aliens(state, rules, marks, iter(aliens), iter(facings), iter(blips))
        state.flames = state.board.grid.mask(s for s, mark in marks.items() if mark == "*")
        if cat is not None:
            state.cat = Cat(carrier=cat) if cat in state.pieces else Cat(parse_square(cat))

        streams = dict(streams or {})
        if turn == "marines":
            streams["command"] = [cp, *streams.get("command", ())]
        else:
            state.round, state.turn, state.command_drawn = 1, "marines", cp
        self.start(rules, state, dice, streams, prepare)
        self._check_dice_used()


def _add_aliens(state, rules, marks, species, facings, values):
    pool, units = list(state.pool), rules.units
    for square, mark in marks.items():
        if mark == "G":
            state.figures_placed += 1
            unit, facing = next(species, "genestealer"), FACING_NAMES.index(next(facings, "west"))
            figure = Piece(f"{unit}-{state.figures_placed}", units[unit], square, facing)
            state.add(figure)
            rules.hatched(state, Piece("", units["blip"]), figure)
        elif mark == "b":
            state.blips_drawn += 1
            value = next(values, 1)
            pool.remove(value)
            state.add(Piece(f"blip-{state.blips_drawn}", units["blip"], square, value=value))
    state.pool = tuple(pool)
