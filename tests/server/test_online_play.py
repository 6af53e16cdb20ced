"""Interrupts, the sand timer and coming back, with each player at their own screen."""

from random import Random

import pytest

from tests.server.arena import arena, charge, square_of
from tests.server.friends import GUEST_KEY, HOST_KEY, Meeting
from tests.server.harness import RULE_SETS
from tests.support.games import battle

LIMIT = 150


def clock(friend):
    reading = friend.status["clock"]
    return reading["left"], reading["running"], reading["paused"]


def test_a_walk_waits_for_each_reaction_even_across_a_restart(store):
    meeting = Meeting.at(store, arena("aliens", stealer="7,1"))
    meeting.guest.act(*charge(6, 5, 4))
    assert (meeting.host.prompt["kind"], meeting.guest.prompt) == ("react", None)
    meeting = meeting.restarted()
    meeting.host.act("pass")
    assert meeting.host.prompt["kind"] == "react"
    assert square_of(meeting.watcher, "genestealer-1") == "5,1"
    meeting.host.act("select sergeant-1", "turn north +1cp")
    assert meeting.guest.prompt["kind"] == "act"
    assert square_of(meeting.guest, "genestealer-1") == "5,1"


def test_an_answer_from_two_tabs_counts_once(store):
    meeting = Meeting.at(store, arena("aliens", stealer="7,1"))
    meeting.guest.act(*charge(6, 5, 4))
    second, number = meeting.open(HOST_KEY), meeting.host.status["number"]
    meeting.host.act("pass")
    assert second.status == meeting.host.status
    assert second.refused("act", number=number, actions=["pass"]) == "server-stale"


def test_an_undo_is_shown_to_the_opponent_and_stops_at_their_decision(store):
    meeting = Meeting.at(store, arena("aliens", stealer="7,1"))
    meeting.guest.act(*charge(6))
    meeting.host.act("pass")
    assert meeting.guest.refused("undo") == "server-no-undo"
    meeting.guest.act("end")
    meeting.host.act("select sergeant-1", "move 4,1")
    assert square_of(meeting.guest, "sergeant-1") == "4,1"
    meeting.host.send("undo")
    assert square_of(meeting.guest, "sergeant-1") == "3,1"


@pytest.mark.parametrize("mission", RULE_SETS.values())
def test_every_kind_of_question_is_asked_again_after_a_restart_or_a_rest(store, mission):
    rng, kinds = Random(1), set()
    for game in battle(mission, {}, every=10_000):
        if game.decision is None or getattr(game.asking, "committed", False):
            continue
        meeting = Meeting.at(store, game)
        kinds.add(game.decision.prompt)
        if meeting.deciding.prompt:
            meeting.deciding.act(*meeting.deciding.choice(rng))
        again = meeting.restarted()
        meeting.gathering.rest()
        assert meeting.open(GUEST_KEY).status == meeting.guest.status == again.guest.status
        assert (again.host.status, again.watcher.status) == (
            meeting.host.status,
            meeting.watcher.status,
        )
    assert "act" in kinds and len(kinds) >= 5


@pytest.mark.rule("classic.clock.expiry")
class TestTheSandTimer:
    @pytest.fixture
    def meeting(self, store):
        return Meeting.at(store, arena(timer=True))

    def test_it_ends_the_turn_on_every_screen(self, meeting):
        assert clock(meeting.guest) == clock(meeting.watcher) == (LIMIT, True, False)
        meeting.wait(LIMIT)
        for friend in meeting.friends.values():
            assert friend.latest["update"]["frames"][0]["events"][0]["message"] == "time-up"
        assert (meeting.host.prompt, meeting.guest.prompt["kind"]) == (None, "reinforce")

    def test_it_waits_for_an_absent_player_and_their_opponent_cannot_start_it(self, meeting):
        meeting.wait(10)
        meeting.host.leave()
        meeting.guest.send("pause", paused=False)
        meeting.wait(1000)
        host = meeting.open(HOST_KEY)
        assert clock(host) == clock(meeting.guest) == (LIMIT - 10, False, True)
        host.act("move 4,1")
        assert clock(meeting.guest) == (LIMIT - 10, True, False)

    def test_it_runs_on_without_the_opponent(self, meeting):
        meeting.guest.leave()
        meeting.wait(LIMIT)
        assert meeting.host.view["turn"] == "aliens"

    def test_a_turn_that_begins_while_the_marines_are_away_keeps_all_its_time(self, store):
        meeting = Meeting.at(store, arena("aliens", stealer="7,1", timer=True))
        meeting.host.leave()
        meeting.guest.act("end")
        meeting.wait(86_400)
        assert clock(meeting.open(HOST_KEY)) == (LIMIT, False, True)
