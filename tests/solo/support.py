"""Positions played by the solo tables, and short ways to ask what the aliens did."""

from tests.support.position import Position
from voidwreck.rules.hulk.secrets import MOST_COMMAND

SOLO = {"solo": True}
KILL = [6, 6, 6, 1]
TIE = [3, 3, 3, 3]
DIE = [1, 1, 1, 6]
"""A Genestealer's three dice and the Marine's one."""


class AlienTurn(Position):
    """Plays the aliens' turn of round 1, as far as the first question to the player.

    Every random pick takes its first option, unless `lots` scripts the picks: so the lot order
    is the roster's. Nobody is asked to react without `reactions`. With `spare`, all the dice
    after `dice` show 3: assaults are tied, and one or two aliens start no mass attack.
    """

    def __init__(self, plan, *prepares, dice=(), lots=(), spare=False, reactions=False, **fields):
        def prepare(state):
            state.command_spent = 0 if reactions else MOST_COMMAND
            for each in prepares:
                each(state)

        self.spare = spare
        super().__init__(
            plan,
            turn="aliens",
            cp=MOST_COMMAND,
            options=SOLO,
            dice=[*dice, *[3] * 400 * spare],
            streams={"lots": [*lots, *[1] * 60]} | fields.pop("streams", {}),
            prepare=prepare,
            **fields,
        )

    def _check_dice_used(self):
        if not self.spare:
            super()._check_dice_used()


def told(position, message, *keys):
    """These arguments of each such event; a single one bare."""
    rows = [tuple(map(event["args"].get, keys)) for event in position.events(message)]
    return rows if len(keys) > 1 else [row[0] for row in rows]


def deeds(position, piece):
    """A piece's actions so far: the squares it moved to, its turns, doors and assaults."""
    found = []
    for event in position.game.log():
        message, args = event["message"], event["args"]
        if args.get("piece") != piece:
            continue
        if message == "moved":
            found.append(args["square"])
        elif message == "turned" and args["cause"] == "turn":
            found.append(args["facing"])
        elif message == "door":
            found.append(f"{args['state']} {args['square']}")
        elif message == "assault":
            found.append(args.get("target", args["cause"]))
    return found


def order(position):
    """The aliens as they activated. One that was interrupted and went on would show twice."""
    names = []
    for event in position.game.log():
        if event["message"].startswith(("solo-target", "solo-stop", "solo-reveal", "solo-no-")):
            name = event["args"]["piece"].replace("genestealer-", "G").replace("blip-", "b")
            if names[-1:] != [name]:
                names.append(name)
    return " ".join(names)


def stops(position):
    """Why each alien stopped with points to spare."""
    return {
        event["args"]["piece"]: event["message"].removeprefix("solo-").removeprefix("stop-")
        for event in position.game.log()
        if event["message"].startswith(("solo-stop", "solo-no-route"))
    }


def first_target(position):
    """The first Marine named as a target, the row of the movement table, and his priority."""
    return told(position, "solo-target", "target", "row", "why")[0]
