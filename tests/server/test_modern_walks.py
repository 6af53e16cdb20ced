"""A walk through the interruptions that the later editions add."""

from pathlib import Path

import pytest

import voidwreck
from tests.server.harness import Seat

RANGE = """
format = 1
rules = "modern"
title = "Range"
briefing = "Hold."

[[level]]
plan = "A.........@"
sections = "aaaaaaaaaa"

[[piece]]
kind = "genestealer"
at = "9,0"

[[squad]]
marines = ["terminator"]
deploy = ["A"]

[blips]
start = 0
per_turn = 0

[[objective]]
kind = "kill"
count = 1
"""
CHARGE = ["select genestealer-1", "move 8,0", "move 7,0", "move 6,0"]


@pytest.fixture
def watched(store, tmp_path: Path) -> Seat:
    """Two people on one screen. The alien is to act, in front of a Marine on overwatch."""
    path = tmp_path / "range.toml"
    path.write_text(RANGE)
    game = voidwreck.new_game(path, seed=1)
    while game.decision.prompt != "act":
        names = list(map(str, game.decision.actions))
        way = "face east" if game.decision.seat == "marines" else "face west"
        game.apply(way if way in names else names[0])
    game.apply("overwatch")
    game.apply("end")
    seat = Seat.at(store, game)
    seat.send("order", seat="marines", id="react", choice="pass")
    return seat


def steps(*updates) -> list[str]:
    events = [
        event for update in updates for frame in update["frames"] for event in frame["events"]
    ]
    return [event["args"]["square"] for event in events if event["message"] == "moved"]


def test_it_goes_on_through_an_order_to_pass_and_through_fire_held(watched):
    watched.send("order", seat="marines", id="overwatch", choice="ask")
    updates = [*watched.act(*CHARGE), *watched.act("pass"), *watched.act("pass")]
    assert steps(*updates) == ["8,0", "7,0", "6,0"]


def test_it_stops_at_an_ordered_shot(watched):
    assert steps(*watched.act(*CHARGE)) == ["8,0"]
