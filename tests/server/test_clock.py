"""The sand timer, on fake time."""

from contextlib import closing

import pytest

from tests.server.arena import arena
from tests.server.harness import FakeTime, Seat, running, until
from voidwreck.records.store import Store
from voidwreck.server.settings import Settings

pytestmark = pytest.mark.rule("classic.clock.expiry")

LIMIT = 150


def clock(seat):
    reading = seat.snapshot()["status"]["clock"]
    return reading and (reading["left"], reading["running"], reading["paused"])


@pytest.fixture
def seat(store):
    return Seat.at(store, arena(timer=True), aliens="idle")


def test_there_is_no_clock_without_the_timer_nor_in_set_up_nor_for_the_computer(store):
    for seat in (
        Seat.at(store, arena()),
        Seat.new(store, timer=True),
        Seat.at(store, arena(timer=True), marines="idle"),
    ):
        assert seat.wait(1000) == []
        assert clock(seat) is None


def test_the_turn_ends_when_time_is_up_and_the_next_has_its_full_time(seat):
    number = seat.status["number"]
    assert seat.wait(LIMIT - 1) == []
    assert clock(seat) == (1, True, False)
    update = seat.wait(1)[0]
    assert update["frames"][0]["events"][0]["message"] == "time-up"
    assert seat.view["round"] == 2
    assert clock(seat) == (LIMIT, True, False)
    assert seat.refused("act", number=number, actions=["move 4,1"]) == "server-stale"
    assert seat.refused("undo") == "server-no-undo"


def test_the_page_is_not_offered_time_up_and_may_not_send_it(seat):
    assert [each["kind"] for each in seat.status["inputs"]] == ["resign"]
    assert seat.refused("input", seat="marines", text="time-up") == "server-clock-input"


def test_the_clock_waits_while_the_other_seat_is_asked(store):
    seat = Seat.at(store, arena(lead="5,1", blip="6,3", timer=True))
    seat.wait(10)
    seat.act("move 6,1")
    assert seat.prompt["seat"] == "aliens"
    assert seat.wait(1000) == []
    assert clock(seat) == (LIMIT - 10, False, False)
    seat.act("face north")
    assert clock(seat) == (LIMIT - 10, True, False)


def test_a_paused_clock_waits_until_it_is_resumed_or_the_player_acts(seat):
    for resume in (lambda: seat.send("pause", paused=False), lambda: seat.act("move 4,1")):
        seat.wait(10)
        left = clock(seat)[0]
        seat.send("pause", paused=True)
        seat.wait(1000)
        seat.inspect("sergeant-1")
        assert clock(seat) == (left, False, True)
        resume()
        assert clock(seat) == (left, True, False)


def test_undo_gives_no_time_back(seat):
    seat.wait(10)
    seat.act("move 4,1")
    seat.wait(3)
    seat.send("undo")
    assert clock(seat) == (LIMIT - 13, True, False)


def test_a_loaded_game_waits_with_the_time_that_was_left(seat):
    seat.wait(40)
    seat.time.seconds += 1000
    seat.reload()
    seat.wait(1000)
    assert clock(seat) == (LIMIT - 40, False, True)


@pytest.fixture
def timed_site(tmp_path):
    with closing(Store(tmp_path, Settings)) as store:
        id = Seat.at(store, arena(timer=True), aliens="idle").id
    time = FakeTime()
    with running(tmp_path, now=time) as site:
        yield site, id, time


def test_the_clock_stops_when_the_last_tab_closes(timed_site):
    site, id, time = timed_site
    with site.tab(id):
        time.seconds += 3
    until(lambda: not site.app.state.rooms.open)
    time.seconds += 1000
    with site.tab(id) as tab:
        assert tab.status["clock"] == {"left": LIMIT - 3, "running": False, "paused": True}


def test_the_server_ends_the_turn_unprompted(timed_site):
    site, id, time = timed_site
    with site.tab(id) as tab:
        time.seconds += LIMIT - 0.05
        tab.send("pause", paused=False)
        time.seconds += 1
        assert tab.receive()["frames"][0]["events"][0]["message"] == "time-up"


def test_an_action_that_comes_too_late_is_stale(timed_site):
    site, id, time = timed_site
    with site.tab(id) as tab:
        time.seconds += LIMIT
        replies = [tab.act("move 4,1")]
        while replies[-1]["type"] != "refused":
            replies.append(tab.receive())
        assert replies[0]["frames"][0]["events"][0]["message"] == "time-up"
        assert replies[-1]["reason"]["message"] == "server-stale"
