"""Short ways into either side's action phase under the modern rules."""

import pytest

from tests.support.modern import ModernPosition
from voidwreck import IllegalAction
from voidwreck.rules.hulk.secrets import MOST_COMMAND


def marine_turn(plan, *marines, **fields):
    """After any redraw has been declined."""
    position = ModernPosition(plan, marines=marines, **fields)
    return position.play("pass") if position.asking == ("marines", "redraw") else position


def alien_turn(plan, *marines, given=None, reactions=False, **fields):
    """`given` sets fields of pieces, by id. Without `reactions`, every command point is spent."""

    def prepare(state):
        state.command_spent = 0 if reactions else MOST_COMMAND
        for name, changes in (given or {}).items():
            if "ap" in changes:
                state.ap[name] = changes["ap"]
            state.change(state.pieces[name], **{k: v for k, v in changes.items() if k != "ap"})

    fields.setdefault("cp", MOST_COMMAND)
    return ModernPosition(plan, marines=marines, turn="aliens", prepare=prepare, **fields)


def refused(position, *actions):
    """The rule that forbids the last of these actions. The position is left as it was."""
    game, position.game = position.game, position.game.copy()
    try:
        position.play(*actions[:-1])
        with pytest.raises(IllegalAction) as refusal:
            position.play(actions[-1])
    finally:
        position.game = game
    return refusal.value.rule


def alive(position):
    return set(position.state.pieces)


def scores(position):
    """The attacker's and the defender's, and the result, of the last close assault."""
    args = position.events("assault")[-1]["args"]
    return args["attack"], args["defence"], args["result"]


def command_left(position):
    command = position.game.view("marines")["command"]
    return command["drawn"] + command["bonus"] + command["extra"] - command["spent"]
