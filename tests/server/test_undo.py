"""Undo goes back to the last roll, reveal or opposing decision, and no further."""

from random import Random

import pytest

from tests.server.arena import arena, charge
from tests.server.harness import MODES, Seat
from voidwreck.engine.history import moments


def rolls(game):
    return [roll for moment in moments(game.history) for roll in moment.rolled]


def test_undo_goes_back_one_request_at_a_time_even_after_a_restart(store):
    seat = Seat.at(store, arena(), aliens="idle")
    views = [seat.view]
    seat.act("select sergeant-1", "move 4,1", "move 5,1")
    views.append(seat.view)
    seat.act("select marine-2", "move 2,1")
    for view in reversed(views):
        seat.reload()
        assert seat.status["undo"]
        (reply,) = seat.send("undo")
        assert (reply["type"], seat.view) == ("snapshot", view)
        assert store.load(seat.id).game.log("marines") == reply["log"]
    assert not seat.status["undo"]
    assert seat.refused("undo") == "server-no-undo"


def test_numbers_never_repeat_after_an_undo(store):
    seat = Seat.at(store, arena(), aliens="idle")
    seat.act("move 4,1")
    seat.send("undo")
    seat.reload()
    for number in range(seat.status["number"]):
        assert seat.refused("act", number=number, actions=["end"]) == "server-stale"


@pytest.mark.parametrize(
    ("position", "action"),
    [
        ({"stealer": "12,1"}, "shoot 12,1"),
        ({"lead": "5,1", "blip": "6,3"}, "move 6,1"),
        ({}, "end"),
    ],
    ids=["roll", "reveal", "end of turn"],
)
def test_news_cannot_be_undone_nor_anything_before_it(store, position, action):
    seat = Seat.at(store, arena(**position))
    seat.act("turn north")
    seat.act("turn east")
    seat.act(action)
    assert seat.refused("undo") == "server-no-undo"


def test_the_opponents_move_cannot_be_undone(store):
    seat = Seat.at(store, arena("aliens", stealer="7,1"))
    seat.act(*charge(6))
    seat.act("pass")
    seat.send("undo")
    assert seat.prompt["kind"] == "react"
    assert seat.refused("undo") == "server-no-undo"


def test_the_computers_pass_is_an_opposing_decision(store):
    seat = Seat.at(store, arena("aliens", stealer="12,1"), marines="idle")
    seat.act(*charge(11))
    assert seat.refused("undo") == "server-no-undo"


def test_the_tables_moves_cannot_be_undone(store):
    seat = Seat.at(store, arena(stealer="12,1", solo=True), aliens="solo")
    seat.send("order", seat="marines", id="react", choice="ask")
    seat.act("end")
    assert seat.prompt["kind"] == "react"
    seat.act("pass")
    assert seat.refused("undo") == "server-no-undo"


def test_undo_takes_an_orders_answer_back_with_the_move(store):
    seat = Seat.at(store, arena(stealer="12,1"), aliens="idle")
    before = seat.view
    seat.act("move-and-fire 4,1")
    assert seat.send("order", seat="marines", id="free-shot", choice="pass")[0]["frames"]
    seat.send("undo")
    assert seat.view == before


@pytest.mark.parametrize("seats", MODES, ids="-".join)
def test_neither_undo_nor_a_reload_changes_a_die(store, seats):
    seat, rng = Seat.new(store, *seats), Random(2)
    undone = 0
    for _ in range(60):
        if seat.prompt is None:
            break
        before, dice = seat.snapshot(), seat.game.table.dice.counters.copy()
        rolled = rolls(seat.game)
        seat.click(rng)
        if seat.status["number"] == before["status"]["number"]:
            continue
        if seat.status["undo"] and rng.random() < 0.3:
            undone += 1
            seat.send("undo")
            seat.reload()
            assert (rolls(seat.game), seat.game.table.dice.counters) == (rolled, dice)
            after = seat.snapshot()
            after["status"]["number"] = before["status"]["number"]
            assert after == before
    assert undone
