"""One click walks a whole path, which stops at anything new."""

import pytest

from tests.server.arena import arena, charge, square_of
from tests.server.harness import Seat

ADVANCE = ["select sergeant-1", "move 4,1", "move 5,1", "move 6,1"]


def order(seat, id, choice):
    return seat.send("order", seat="marines", id=id, choice=choice)


def test_a_walk_is_one_update_with_a_frame_for_each_step(store):
    seat = Seat.at(store, arena(), aliens="idle")
    (update,) = seat.act(*ADVANCE)
    steps = [frame["events"][0]["args"]["square"] for frame in update["frames"]]
    assert steps == ["4,1", "5,1", "6,1"]
    assert update["frames"][-1]["view"] == seat.view
    assert "board" not in seat.view


@pytest.mark.parametrize(
    "actions",
    [
        [*ADVANCE, "move 9,1"],
        ["select marine-2"],
        [*ADVANCE, "select marine-2"],
        ["select marine-2", "end"],
        ["select blip-9", "move 4,1"],
        ["resign"],
        ["time-up"],
        [""],
    ],
)
def test_a_refused_walk_applies_nothing(store, actions):
    Seat.at(store, arena(timer=True), aliens="idle").refused("act", actions=actions)


def test_a_walk_stops_at_a_reveal(store):
    seat = Seat.at(store, arena(lead="5,1", blip="6,3"), aliens="idle")
    seat.act("select sergeant-1", "move 6,1", "move 7,1")
    assert square_of(seat, "sergeant-1") == "6,1"
    assert square_of(seat, "genestealer-1") == "6,3"


def test_a_walk_stops_at_a_die(store):
    seat = Seat.at(store, arena("aliens", stealer="12,1", watching=True), marines="idle")
    seat.act(*charge(11, 10, 9))
    moves = [event for event in seat.game.log() if event["message"] == "moved"]
    assert len(moves) == 1


def test_a_free_shot_stops_a_walk_unless_an_order_declines_it(store):
    seat = Seat.at(store, arena(stealer="12,1"), aliens="idle")
    seat.act("move-and-fire 4,1", "move-and-fire 5,1")
    assert (seat.prompt["kind"], square_of(seat, "sergeant-1")) == ("free-shot", "4,1")
    seat.act("pass")
    assert (seat.prompt["kind"], square_of(seat, "sergeant-1")) == ("act", "4,1")
    order(seat, "free-shot", "pass")
    seat.act("move-and-fire 5,1", "move-and-fire 6,1")
    assert square_of(seat, "sergeant-1") == "6,1"


def test_a_walk_goes_on_through_the_computers_passes(store):
    seat = Seat.at(store, arena("aliens", stealer="12,1"), marines="idle")
    seat.act(*charge(11, 10, 9))
    assert square_of(seat, "genestealer-1") == "9,1"


def test_a_walk_goes_on_through_a_persons_passes_even_after_a_restart(store):
    seat = Seat.at(store, arena("aliens", stealer="12,1"))
    order(seat, "react", "ask")
    seat.act(*charge(11, 10, 9))
    for square in ("11,1", "10,1", "9,1"):
        assert (seat.prompt["kind"], square_of(seat, "genestealer-1")) == ("react", square)
        seat.reload()
        seat.act("pass")
    assert (seat.prompt["seat"], square_of(seat, "genestealer-1")) == ("aliens", "9,1")


def test_a_reaction_stops_the_walk(store):
    seat = Seat.at(store, arena("aliens", stealer="12,1"))
    order(seat, "react", "ask")
    seat.act(*charge(11, 10, 9))
    seat.act("select sergeant-1", "turn north +1cp")
    assert (seat.prompt["seat"], square_of(seat, "genestealer-1")) == ("aliens", "11,1")


def test_a_bad_walk_is_refused_before_the_other_person_is_asked(store):
    seat = Seat.at(store, arena("aliens", stealer="12,1"))
    order(seat, "react", "ask")
    seat.refused("act", actions=charge(11, 10, 5))


def test_no_other_piece_finishes_a_walk(store):
    seat = Seat.at(store, arena("aliens", stealer="6,3", blip="6,2"), marines="idle")
    seat.refused("act", actions=["select genestealer-1", "turn north", "convert"])


def test_one_request_never_ends_two_phases(store):
    seat = Seat.at(store, arena(), aliens="idle")
    seat.act("end", "end")
    assert (seat.view["round"], seat.view["turn"]) == (2, "marines")


def test_an_order_takes_effect_at_once_and_is_kept_for_its_own_game(store):
    seat = Seat.at(store, arena("aliens", stealer="7,1"))
    seat.act(*charge(6, 5))
    assert seat.prompt["kind"] == "react"
    order(seat, "react", "pass")
    assert (seat.prompt["seat"], square_of(seat, "genestealer-1")) == ("aliens", "5,1")
    seat.reload()
    assert seat.status["orders"]["marines"][0]["choice"] == "pass"
    assert Seat.at(store, arena()).status["orders"]["marines"][0]["choice"] == "near"


def test_unknown_orders_and_the_computers_are_refused(store):
    seat = Seat.at(store, arena(), aliens="idle")
    assert seat.refused("order", seat="marines", id="react", choice="dance") == "server-order"
    assert seat.refused("order", seat="marines", id="dance", choice="ask") == "server-order"
    assert seat.refused("order", seat="aliens", id="free-turn", choice="ask")


def test_passing_the_turn_lasts_for_that_turn_only(store):
    seat = Seat.at(store, arena("aliens", stealer="12,1"))
    order(seat, "react", "ask")
    seat.act(*charge(11))
    seat.send("pass-turn")
    seat.reload()
    seat.act(*charge(10, 9))
    assert seat.prompt["seat"] == "aliens"
    seat.act("end")
    assert seat.refused("pass-turn")
    seat.act("end")
    seat.send("auto")
    seat.act(*charge(8))
    assert seat.prompt["kind"] == "react"


@pytest.mark.parametrize(("aliens", "asked"), [("human", True), ("idle", False)])
def test_a_lone_pass_is_asked_only_on_one_screen(store, aliens, asked):
    game = arena("aliens", stealer="7,1", cp=1)
    for action in ("move 6,1", "move 4,1 +1cp", "move 5,1"):
        game.apply(action)
    assert list(map(str, game.decision.actions)) == ["pass"]
    seat = Seat.at(store, game, aliens=aliens)
    assert (seat.status["number"] == 1) == asked


def test_auto_does_the_whole_chore_and_nothing_else(store):
    seat = Seat.new(store)
    assert seat.prompt["chore"]
    seat.send("auto")
    assert seat.prompt["kind"] == "act"
    marines = [piece for piece in seat.view["pieces"] if piece["seat"] == "marines"]
    assert {piece["ap"] for piece in marines} == {4}
    assert seat.refused("auto") == "server-no-chore"


def test_inputs_wait_for_no_decision(store):
    seat = Seat.at(store, arena("aliens", stealer="12,1", watching=True))
    drop = next(each for each in seat.status["inputs"] if each["kind"] == "drop-overwatch")
    seat.send("input", seat="marines", text=drop["text"])
    assert seat.refused("input", seat="marines", text=drop["text"]) == "refuse-input"
    seat.send("input", seat="marines", text="resign")
    seat.reload()
    assert (seat.view["outcome"]["winner"], seat.prompt) == ("aliens", None)
    assert seat.refused("act", actions=["end"]) == "server-over"
