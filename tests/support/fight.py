"""A crusade battle in few words, for the tests of what happens on the board."""

import re
from copy import copy

from msgspec.structs import replace

from tests.support.crusade import Position, change
from voidwreck.engine import presentation
from voidwreck.engine.squares import EAST, FACING_NAMES, SOUTH, parse_square, square_name
from voidwreck.rules.crusade import sight
from voidwreck.rules.crusade.catalogue import BOOK
from voidwreck.rules.crusade.field import HiddenMap
from voidwreck.rules.crusade.ground import Ground
from voidwreck.rules.crusade.scenario import Gate, Placement
from voidwreck.rules.crusade.state import IN_BATTLE
from voidwreck.rules.crusade.tiles import SECTIONS

UNITS, WEAPONS = BOOK.units, BOOK.weapons
SPITTER, SWORDS, HEAVY = "warrior-deathspitter", "warrior-boneswords", "scout-heavy-bolter"
STAYS = 10
"""A scatter die that moves nothing."""


def _name(state, who):
    if isinstance(who, str):
        return who
    models = (name for name in state.field.pieces if not name.startswith("blip-"))
    return next((name for name in models if name.endswith(f"-{who}")), None)


class Fight(Position):
    """A `Position` whose ring of wall is added unless it is `walled`: the drawing starts at 1,1.

    Tyranid models are deathspitter warriors by default. A model goes by its number, as @2 in a
    script. `cover` gives models their second squares; `prone` and `watching` list models, and
    `lurking` gives overwatching blips their facings. Unless `reacting`, nobody tries to react.
    """

    def __init__(
        self,
        plan,
        *,
        walled=False,
        reacting=False,
        cover=None,
        prone=(),
        watching=(),
        lurking=None,
        aliens=(),
        prepare=None,
        **fields,
    ):
        rows = plan.split()
        if not walled:
            wall = "#" * (len(rows[0]) + 2)
            rows = [wall, *(f"#{row}#" for row in rows), wall]

        def arrange(state):
            for who, square in (cover or {}).items():
                change(state, _name(state, who), cover=square)
            for who in prone:
                change(state, _name(state, who), prone=True)
            for who in watching:
                change(state, _name(state, who), watch="set")
            for who, facing in (lurking or {}).items():
                change(state, who, watch="set", facing=FACING_NAMES.index(facing))
            if prepare:
                prepare(state)

        self.reacting = reacting
        aliens = (*aliens, *[SPITTER] * plan.count("T"))
        super().__init__("\n".join(rows), aliens=aliens, prepare=arrange, **fields)

    def do(self, script, *dice):
        """Play actions separated by semicolons. Every die must be used."""
        self.dice.add(dice)
        for text in script.split("; "):
            action = re.sub(r"@(\d+)", lambda match: _name(self.state, int(match[1])), text)
            presentation.play(self.game, f"select {action}" if self.is_piece(action) else action)
            while not self.reacting and self.prompt == "react":
                self.game.apply("pass")
        self._check_dice_used()
        return self

    def after(self, script, *dice):
        """The same on a copy."""
        twin = copy(self)
        twin.game = self.game.copy()
        twin.dice = twin.game.table.dice
        return twin.do(script, *dice)

    def next_turn(self, extra=1):
        """End the turn, and pass the questions that open the next."""
        self.dice.add([extra])
        self.game.apply("end")
        while self.prompt in ("unveil", "convert"):
            self.game.apply("pass")
        self._check_dice_used()
        return self

    def least(self, script, victim, before=(), dice=1, then=()):
        """The lowest face, shown by all `dice`, that kills a model or destroys an object."""
        for face in range(1, 13):
            twin = self.after(script, *before, *[face] * dice, *then)
            if victim not in (twin.alive if isinstance(victim, int) else twin.objects):
                return face
        return None

    def offers(self, kind, who=None):
        """What follows the kind in each such action, without repeats; models as @2."""
        texts = self.actions(who and _name(self.state, who))
        rests = (t[len(kind) + 1 :] for t in texts if f"{t} ".startswith(f"{kind} "))
        return {re.sub(r"\b(?!blip)[a-z-]+-(\d+)", r"@\1", rest) for rest in rests}

    def squares(self, kind="move"):
        return {rest.split()[0] for rest in self.offers(kind)}

    def kinds(self, who=None):
        texts = self.actions(who and _name(self.state, who))
        return {text.split()[0] for text in texts} - {"select", "end", "pass"}

    def model(self, who):
        return self.state.field.pieces[_name(self.state, who)]

    def at(self, who):
        """Its square and facing, such as "2,1 east"."""
        model = self.model(who)
        return f"{square_name(model.square)} {FACING_NAMES[model.facing]}"

    def sees(self, who, square):
        model = self.model(who)
        return sight.sees_any(self.state.field, model, [parse_square(square)])

    @property
    def prompt(self):
        return self.asking and self.asking[1]

    @property
    def points(self):
        """Those left of the action under way; None if there is none."""
        doing = self.crusade()["battle"]["doing"]
        return doing and doing["points"]

    @property
    def extra(self):
        return self.crusade()["battle"]["extra"]

    @property
    def alive(self):
        """The models that have neither died nor teleported away, even once the battle is over."""
        gone = (
            e["args"]["piece"] for m in ("killed", "removed") for e in self.events(f"crusade-{m}")
        )
        numbers = {int(name.rpartition("-")[2]) for name in gone if not name.startswith("blip")}
        return set(range(1, self.state.numbered + 1)) - numbers

    @property
    def blips(self):
        return {piece.id for piece in self.state.field.pieces.values() if piece.is_blip}

    @property
    def objects(self):
        return set(map(square_name, self.state.field.ground.objects))

    @property
    def ready(self):
        """The pieces that may now be picked to act or react."""
        decision = self.game.decision
        names = [a.piece for a in decision.actions if a.kind == "select"] + [decision.piece]
        return {n if n.startswith("blip") else int(n.rpartition("-")[2]) for n in names if n}

    @property
    def reactors(self):
        return self.ready if self.prompt == "react" else set()


BEYOND = SECTIONS.tile(Placement(3, 1, 0))
DOOR = SECTIONS.tile(Placement(1, 0, 0)).exits[EAST][0]


def at_the_door(*blips, cells=0, marines=("scout",), network=(), **fields):
    """On the real sections, a model faces DOOR, behind which these blips hide in BEYOND."""

    def lay(state):
        battle, gate = state.field, Gate(1, SOUTH, "marines")
        laid, names = (Placement(1, 0, 0), BEYOND.placement), list(state.blips)[: len(blips)]
        battle.ground = Ground(SECTIONS.name, laid[:1], (gate,))
        lurking = tuple((name, 3) for name in names)
        battle.hidden = HiddenMap("done", laid, gate=gate, blips=lurking, cells=(3,) * cells)
        battle.cells_hidden = cells
        battle.put(replace(battle.pieces[_name(state, 1)], square=DOOR - 1))
        for name in names:
            state.set_blip(name, box=IN_BATTLE)

    network = [*((models, "hive") for models in blips), *network]
    return Fight(">", marines=marines, network=network, prepare=lay, **fields)
