"""Short ways to set a modern position up, and to ask what the rules have made of it."""

from tests.classic.support import ap, unopposed
from tests.support.modern import ModernPosition
from voidwreck.engine.squares import parse_square
from voidwreck.rules.hulk.terrain import Terrain

OVERWATCH = ("marines", "overwatch")


def marines_turn(plan, *marines, first=None, prepare=None, **fields):
    """The action phase, any redraw declined. `first` alters the first Marine."""

    def alter(state):
        if first:
            state.change(next(iter(state.pieces.values())), **first)
        if prepare:
            prepare(state)

    position = ModernPosition(plan, marines=marines, prepare=alter, **fields)
    return position.play("pass") if position.asking == ("marines", "redraw") else position


def aliens_turn(plan, *marines, **fields):
    return marines_turn(plan, *marines, turn="aliens", **fields)


def on_overwatch(plan, *marines, first=None, **fields):
    """The aliens' turn, with the first Marine on overwatch."""
    return aliens_turn(plan, *marines, first={"overwatch": True, **(first or {})}, **fields)


def terrain(**fields):
    """A Terrain with its rubble named, and its scenery by kind: terrain(crate=["2,0"])."""
    scenery = {
        parse_square(name): kind
        for kind in ("crate", "tank", "control", "pump", "field")
        for name in fields.pop(kind, ())
    }
    for key in ("rubble", "vacuum"):
        fields[key] = tuple(map(parse_square, fields.get(key, ())))
    return Terrain(scenery=scenery, **fields)


def alive(position, name):
    return position.piece(name) is not None


def cost(position, piece, action, dice=()):
    """Play an action, and say how many action points it took."""
    before = ap(position, piece)
    return before - ap(unopposed(position, piece, action, dice=dice), piece)


def declining(position):
    """Decline every choice left in a close assault, and list those that were offered."""
    asked = []
    while position.game.view()["assault"]:
        asked.append(position.asking[1])
        position.game.apply("pass")
    position.play()
    return asked


def scores(position):
    """The attacker's and the defender's, in the last close assault."""
    args = position.events("assault")[-1]["args"]
    return args["attack"], args["defence"]


def outcome(position):
    """Of the last close assault, for the attacker: won, lost, tie, repelled or saved."""
    return position.events("assault")[-1]["args"]["result"]


def item(position, name):
    return next(each for each in position.game.view()["objects"] if each["id"] == name)


def carried(position, marine):
    return [each["id"] for each in position.game.view()["objects"] if each["carrier"] == marine]
