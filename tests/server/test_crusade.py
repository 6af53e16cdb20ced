"""What the crusade rules ask of the server: a growing board, secret moves and bidding."""

from itertools import pairwise
from random import Random

import pytest

from tests.server.harness import Seat
from tests.support import brawler
from tests.support.games import brawl
from voidwreck.engine.errors import Refusal
from voidwreck.engine.history import TurnStart, moments
from voidwreck.lab.simulation import arrange
from voidwreck.server.computers import Computers
from voidwreck.server.draft import Draft
from voidwreck.server.settings import Passing, Settings, turn_of

MISSION = "crusade/first-blood"


def play(seat, requests):
    rng = Random(1)
    for _ in range(requests):
        if seat.game.decision:
            seat.act(*brawler.request(seat.game, rng))


def test_every_view_carries_the_board_as_it_then_stood(store):
    seat = Seat.new(store, "human", "random", mission=MISSION)
    assert "scout" in seat.heard[0]["catalogue"]["units"]
    play(seat, 80)
    views = [frame["view"] for reply in seat.heard[1:] for frame in reply["frames"]]
    assert len({len(view["board"]["sections"]) for view in views}) > 1


def test_a_computers_secret_moves_send_no_frames(store):
    seat = Seat.new(store, "human", "random", mission=MISSION, buy=True)
    seat.act("buy scout-squad 1")
    before = len(seat.heard)
    seat.act("end")
    frames = [frame for reply in seat.heard[before:] for frame in reply["frames"]]
    assert len(seat.game.view("aliens")["crusade"]["hive"]["blips"]) >= 16
    assert len(frames) < 8
    for earlier, later in pairwise(frames):
        hidden = {"decision": None}
        assert later["events"] or earlier["view"] | hidden != later["view"] | hidden


@pytest.mark.parametrize(("bids", "seat"), [([250, 300], "marines"), ([300, 250], "aliens")])
def test_the_lower_bidder_plays_the_marines(store, bids, seat):
    person = Seat.new(store, "human", "idle", mission=MISSION, bids=bids)
    assert person.match.settings.humans == [seat]
    assert (person.prompt["seat"], person.view["seat"]) == (seat, seat)
    assert person.view["crusade"]["budget"]["marines"] == 250


def test_a_simulated_win_counts_for_the_player_and_not_for_the_side():
    match = arrange(
        "crusade/first-blood", {"marines": "random", "aliens": "random"}, "1", {"bids": [300, 100]}
    )
    results = (match.play(number) for number in range(40))
    result = next(each for each in results if each.winner)
    assert {result.winner, result.outcome.winner} == {"marines", "aliens"}


def test_the_tables_cannot_play_a_crusade(store):
    with pytest.raises(Refusal) as caught:
        Seat.new(store, "human", "solo", mission=MISSION)
    assert caught.value.notice.message == "server-solo-seat"


def test_passing_for_a_turn_does_not_come_back_with_the_same_round_number():
    game = next(game for game in brawl(MISSION, {}, seed=1) if game.decision.prompt == "act")
    passing, rng = {"marines": Passing("react", turn_of(game))}, Random(1)
    draft = Draft(game, Settings(dict.fromkeys(game.seats, "human"), passing=passing), Computers())
    while not any(type(m) is TurnStart for m in moments(draft.game.history, game.history)):
        assert draft.settings.passing == passing
        draft.answer([brawler.choose(draft.game, rng)])
    assert draft.settings.passing == {}
