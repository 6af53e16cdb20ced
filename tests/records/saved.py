"""Games to save, and ways to compare and alter their records."""

import json

import pytest

import voidwreck
from tests.support.games import known, positions
from voidwreck.records.codec import checksum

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
