"""Games to save, and ways to compare and alter their records."""

import json
from functools import cache

import msgspec
import pytest

import voidwreck
from tests.support.games import battle, known, positions
from tests.support.restorer import applied
from voidwreck.records.codec import checksum
from voidwreck.records.record import is_selection

MISSION = "classic/suicide-mission"


def fought():
    for game in positions("classic/defend", {}, 1, recklessness=0.1):
        if game.view()["round"] == 3 and game.view()["command"]["spent"]:
            return game
    raise AssertionError("The game ended too soon")


def everything(game):
    return known(game), [game.log(seat) for seat in (None, *game.seats)]


def forge(path, change):
    """Alter a record and give it a true checksum, as if other rules had written it."""
    document = json.loads(path.read_text("utf-8"))
    del document["checksum"]
    change(document)
    path.write_text(json.dumps(document | {"checksum": checksum(document)}))


def failure(path):
    """What loading says. Checking must say the same, and both must name the file."""
    messages = set()
    for read in (voidwreck.load, voidwreck.records.verify):
        with pytest.raises(voidwreck.RecordError) as caught:
            read(path)
        messages.add(str(caught.value))
    (message,) = messages
    assert message.startswith(f"{path}: ")
    return message


MODES = {
    "classic": ("classic/suicide-mission", {}),
    "solo": ("classic/defend", {"solo": True}),
    "modern": ("modern/toehold", {}),
    "crusade": ("crusade/first-blood", {}),
    "skirmish": ("skirmish/reliquary", {}),
}
every_mode = pytest.mark.parametrize("mode", MODES)


@cache
def course(mode):
    """A short, lively game at each of its decisions, and at its end."""
    return list(battle(*MODES[mode]))


def finished(mode):
    return course(mode)[-1]


def under_way(mode):
    """Late in the game, and not between a selection and its action."""
    games = course(mode)[: len(course(mode)) * 3 // 4]
    return next(game for game in reversed(games) if not is_selection(game.history[0])).copy()


def watched(chapters):
    """Each frame's events, and the view after it if there is one."""
    for chapter in json.loads(msgspec.json.encode(list(chapters))):
        view = chapter["view"]
        for frame in chapter["frames"]:
            known = frame["change"] is not None
            view = applied(view, frame["change"]) if known else view
            yield frame["events"], view if known else None


def pictured(game, seat):
    """A game's view as a replay shows it."""
    view = json.loads(json.dumps(game.view(seat))) | {"decision": None, "outcome": None}
    return {k: v for k, v in view.items() if k != "board" or not game.table.rules.fixed_board}
