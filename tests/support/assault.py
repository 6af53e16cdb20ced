"""Driving crusade positions through strategic turns, the set-up of a battle and its turns."""

from tests.support.crusade import Assault, Position, change
from voidwreck.engine.game import Game
from voidwreck.engine.squares import FACING_NAMES
from voidwreck.rules import rule_set
from voidwreck.rules.crusade.catalogue import BOOK, SIZES
from voidwreck.rules.crusade.model import Artefact, Stranger
from voidwreck.rules.crusade.scenario import Scenario

UNITS = BOOK.units
SCOUTS = "scout-squad", "centre-recon"
WARRIOR = "warrior-boneswords"
LONG = SIZES[-1]
"""A size at which no single objective wins."""


def lone(*units, box="centre-recon"):
    """A counter of these models."""
    return list(units), box


class Driving:
    passes = ("react", "parry", "fate", "psi", "unveil", "convert", "nudge")

    def do(self, *actions, dice=(), asks=()):
        """Like `play`, but interrupts are declined, except for the kinds in `asks`."""
        self.dice.add(dice)
        for action in actions:
            self._apply(action)
            while self.asking and self.asking[1] in self.passes and self.asking[1] not in asks:
                self.game.apply("pass")
        self._check_dice_used()
        return self

    def _apply(self, action):
        if not self.is_piece(action):
            self.game.apply(action)
        elif action != self.game.decision.piece:
            self.game.apply(f"select {action}")

    def next_round(self, *dice, extra=1):
        """From the Marines' battle turn to their next, by way of an idle Tyranid turn."""
        self.dice.add([1, *dice, extra])
        battle, turn = self.state.field, self.state.field.round
        while battle.round == turn:
            self.game.apply("pass" if self.asking[1] in self.passes else "end")
        return self.do()

    def next_turn(self, *dice):
        """Decline all that is left of this strategic turn."""
        self.dice.add(dice)
        turn = self.state.round
        while self.state.round == turn:
            self.game.apply("end")
        self._check_dice_used()
        return self

    def settle(self, *dice):
        """Take the first answer to each question about placing things."""
        self.dice.add(dice)
        while self.asking[1] in ("marker", "cell", "place", "face", *self.passes):
            self.game.apply(self.game.decision.actions[-(self.asking[1] in self.passes)])
        self._check_dice_used()
        return self

    def put(self, name, square, facing="north"):
        """Spare a model a long walk."""
        change(self.state, name, square=square, facing=FACING_NAMES.index(facing))
        self.state.field.entered += (name,)
        self.game.table.stack.append(self.game.asking)
        self.game = Game(self.game.table, self.game.history)
        return self

    def offered(self, kind, piece=None):
        """What follows this word in each of the listed actions."""
        words = (text.partition(" ") for text in self.actions(piece))
        return [rest for first, _, rest in words if first == kind]

    def told(self, message, key, seat=None):
        return [event["args"][key] for event in self.events(message, seat)]

    def line(self, name="centre"):
        return next(line for line in self.crusade()["lines"] if line["id"] == name)

    def counter(self, name="A"):
        return next(each for each in self.crusade()["counters"] if each["id"] == name)

    def members(self, counter="A"):
        return [member["id"] for member in self.counter(counter)["members"]]

    def trooper(self, name):
        members = (member for each in self.crusade()["counters"] for member in each["members"])
        return next(member for member in members if member["id"] == name)

    @property
    def hive(self):
        return self.crusade("aliens")["hive"]

    @property
    def boxes(self):
        return {blip["id"]: blip["box"] for blip in self.hive["blips"]}

    @property
    def battle(self):
        return self.crusade()["battle"]

    @property
    def vp(self):
        return self.crusade()["vp"]

    @property
    def tiles(self):
        return [tile["number"] for tile in self.game.view()["board"]["hive"]["tiles"]]

    @property
    def result(self):
        """How the last battle ended."""
        return (self.told("crusade-battle-over", "result") or [None])[-1]

    @property
    def verdict(self):
        outcome = self.game.outcome
        return outcome and (outcome.winner, outcome.reason.args.get("cause"))


class Fight(Driving, Position):
    def __init__(self, plan, *, size=LONG, **keywords):
        super().__init__(plan, size=size, **keywords)


class Campaign(Driving, Assault):
    def __init__(self, *counters, cards=None, size=LONG, **keywords):
        """`cards` lie on top of the centre line's perimeter pile."""
        if cards:
            keywords["perimeter"] = {"centre": [*cards, "passage", "passage"]}
        super().__init__(counters or (SCOUTS,), size=size, **keywords)

    def explore(self, *dice, victim=None, asks=()):
        """End the deployment and turn the centre line's card. A victim is counted from 1."""
        self.dice.add([victim] if victim else [], "victim")
        return self.do("end", "explore centre", dice=dice, asks=asks)

    def lay_out(self, posts=None):
        """Commit these blips, and build a column of sections 1 to 6 that runs north."""
        self.dice.add([1, 1, 1, 1, 1, 2, 3, 4, 5], "map")
        self.do(*(f"commit {blip}" for blip in posts or ()), "end")
        return self.do(*(f"lay 0 {-row} 0" for row in range(6)))

    def storm(self, posts=None, cells=(6, 6), dice=(1,), line="centre"):
        """Attack an objective by the south side of section 1, whose corner is then
        96,60; section 2's is 96,50. `posts` gives each defender's section."""
        self.do(f"storm {line}").lay_out(posts)
        posted = (f"post {blip} {tile}" for blip, tile in (posts or {}).items())
        rest = (*posted, *(f"cell {tile}" for tile in cells))
        return self.do("gate 1 south", *rest, dice=dice)


class Opening(Campaign):
    """A game from its very start. Keywords other than these are fields of the Scenario."""

    def __init__(self, options=None, dice=(), streams=None, **fields):
        self.rules = rule_set("crusade", Scenario(**fields), options)
        self.start(self.rules, self.rules.new_state(), dice, streams, None)

    def breed(self, unit=WARRIOR):
        return self.do(*[f"breed {unit}"] * 16)


def afflicted(name, *conditions):
    return lambda state: change(state, name, *conditions)


def carrying(nature, name="scout-1"):
    """For `prepare`. An artefact with no nature is not yet identified."""
    return lambda state: change(state, name, artefacts=(Artefact("artefacts", nature),))


def stranger(name, *conditions, vp=1, sides=12, bonus=0):
    """For `prepare`. With conditions, its second roll has been made."""
    freed = Stranger(vp, 0 if conditions else sides, bonus)
    return lambda state: change(state, name, *conditions, stranger=freed)


def having(**fields):
    """For `prepare`: set fields of the state."""

    def prepare(state):
        for field, value in fields.items():
            setattr(state, field, value)

    return prepare


def both(*changes):
    return lambda state: [each(state) for each in changes]
