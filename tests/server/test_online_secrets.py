"""Online games that differ only in secrets send a seat the same bytes at the same moments.

A game is played from the start of a turn, then played again as a twin. The twin has other secrets
and other secret draws to come, and in it the opponent also does things that the rules keep hidden.
"""

import time
from contextlib import closing
from itertools import cycle
from random import Random

import pytest

from tests.server.arena import arena, charge
from tests.server.friends import GUEST_KEY, HOST_KEY, Meeting
from tests.server.harness import RULE_SETS, plain, wanted
from tests.support.games import battle
from voidwreck.engine import presentation
from voidwreck.engine.dice import SeededDice
from voidwreck.engine.errors import IllegalAction
from voidwreck.engine.history import TurnStart, moments
from voidwreck.engine.table import Table
from voidwreck.records import Game
from voidwreck.records.store import Store
from voidwreck.rules import EDITIONS
from voidwreck.server.settings import Settings

HIDDEN_DRAWS = {"marines": ("blips", "hive", "deck", "map"), "aliens": ("command", "deck")}
STEPS, REQUESTS = 20, 100
"""How many are compared from one turn's start, and in all for each seat."""


def begun(game, turn, hidden_from=None, salt=0):
    """The same seed, so that the same hash is shown: secret draws differ by their counters."""
    rules, state, counters = game.table.rules, turn.position.copy(), dict(turn.counters)
    if hidden_from:
        rules.resample(state, hidden_from, Random(salt))
        counters |= dict.fromkeys(HIDDEN_DRAWS.get(hidden_from, ("blips",)), 1000 * (salt + 1))
    twin = Game(Table(rules, state, SeededDice(game.table.dice.seed, counters)))
    twin.mission, twin.notices = game.mission, ()
    return twin


def after(game, actions):
    """None if they are not legal."""
    game = game.copy()
    try:
        for action in actions:
            presentation.play(game, action)
    except IllegalAction:
        return None
    return game


def friend_at(meeting, seat):
    return meeting.host if meeting.game.seats[0] == seat else meeting.guest


def has_revealed(game, since):
    """Laying a tile shows the Tyranids the next, though no event says so."""
    added = moments(game.history, since)
    return any(event.reveals for moment in added for event in moment.events) or any(
        str(getattr(moment, "action", "")).startswith("lay ") for moment in added
    )


class Twins:
    def __init__(self, stores, games, seat, monkeypatch):
        self.seat, self.rng, self.instant, self.hidden_moves = seat, Random(1), 0, 0
        monkeypatch.setattr(time, "time", lambda: float(self.instant))
        self.pair = [Meeting.at(store, game) for store, game in zip(stores, games, strict=True)]

    def sent(self):
        """For each game, what the seat and a spectator were sent since the last look."""
        sent = []
        for meeting in self.pair:
            tabs = friend_at(meeting, self.seat), meeting.watcher
            sent.append([tab.sent for tab in tabs])
            for tab in tabs:
                tab.sent = []
        return sent

    def compare(self):
        """How many requests were answered alike, up to a reveal that tells the games apart."""
        for count in range(STEPS):
            self._scheme()
            if count % 8 == 2:
                self._reload()
            ours, theirs = self.sent()
            assert ours == theirs
            before = [meeting.game.history for meeting in self.pair]
            if not self._step(browsing=count % 6 == 1):
                return count
            ours, theirs = self.sent()
            if ours != theirs and any(map(has_revealed, [m.game for m in self.pair], before)):
                return count
            assert ours == theirs
        return STEPS

    def _scheme(self):
        """In the twin alone, the opponent is refused, and moves in secret."""
        twin, seat = self.pair[1], self.seat
        opponent = next(each for each in (twin.host, twin.guest) if each.view["seat"] != seat)
        self.instant += 1
        opponent.act("no such action")
        if opponent.prompt and opponent.prompt["secret"]:
            actions, before = opponent.choice(self.rng), twin.game
            later = after(before, actions)
            if (later.view(seat), later.log(seat)) == (before.view(seat), before.log(seat)):
                opponent.act(*actions)
                self.hidden_moves += 1
                if opponent.status["undo"] and self.hidden_moves % 2:
                    opponent.send("undo")

    def _reload(self):
        for meeting in self.pair:
            friend = friend_at(meeting, self.seat)
            again = meeting.open(*friend.keys)
            again.leave()
            friend.sent += again.sent

    def _step(self, browsing):
        """Make one request in both games. False if there is none that suits both."""
        deciders, rng = [meeting.deciding for meeting in self.pair], self.rng
        if deciders[0].prompt is None:
            return False
        self.instant += 1
        for meeting in self.pair:
            meeting.wait(1)
        if deciders[0].view["seat"] != self.seat:
            choices = (deciders[0].choice(rng) for _ in range(10))
            actions = next((it for it in choices if after(self.pair[1].game, it)), None)
        elif deciders[0].status["undo"] and rng.random() < 0.1:
            for friend in deciders:
                friend.send("undo")
            return True
        elif browsing:
            seed = rng.random()
            actions, _ = (friend.random_offer(Random(seed)) for friend in deciders)
        else:
            actions = deciders[0].choice(rng)
        for friend in deciders if actions else ():
            friend.act(*actions)
        return bool(actions)


@pytest.fixture
def stores(store, tmp_path):
    with closing(Store(tmp_path / "twin", Settings)) as other:
        yield store, other


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_seat_and_a_spectator_are_sent_the_same_until_a_reveal(stores, monkeypatch, rules, side):
    options = {"timer": True} if rules in EDITIONS else {}
    *_, played = battle(RULE_SETS[rules], options, every=10_000)
    turns = [moment for moment in moments(played.history) if isinstance(moment, TurnStart)]
    seat, compared, hidden_moves = played.seats[side], 0, 0
    for salt, turn in zip(range(60), cycle(turns)):
        games = begun(played, turn), begun(played, turn, seat, salt)
        # A skirmish has no secret but its draws to come.
        alike = games[0].table.state == games[1].table.state and rules != "skirmish"
        if compared < REQUESTS and not alike and not any(has_revealed(it, None) for it in games):
            twins = Twins(stores, games, seat, monkeypatch)
            compared += twins.compare()
            hidden_moves += twins.hidden_moves
    assert compared >= REQUESTS
    assert hidden_moves or (rules, seat) != ("crusade", "marines")


def test_the_marines_are_asked_to_react_even_with_no_points_left(stores, monkeypatch):
    games = [arena("aliens", stealer="7,1", cp=cp) for cp in (1, 4)]
    twins = Twins(stores, games, "aliens", monkeypatch)
    for meeting in twins.pair:
        meeting.guest.act(*charge(6))
        meeting.host.act("select sergeant-1", "turn north +1cp")
        meeting.guest.act(*charge(5, 4))
    assert [bool(meeting.host.prompt["pieces"]) for meeting in twins.pair] == [False, True]
    ours, theirs = twins.sent()
    assert ours == theirs


@pytest.mark.parametrize("option", ["bids", "red"])
def test_a_lobby_betrays_neither_the_hosts_bid_nor_their_team(store, monkeypatch, option):
    monkeypatch.setattr(time, "time", lambda: 0.0)
    monkeypatch.setattr("secrets.token_hex", lambda size: "0" * 2 * size)
    if option == "bids":
        request = wanted(aliens="guest", mission=RULE_SETS["crusade"])
        choices = [[250, None], [400, None]]
    else:
        request = {"mission": RULE_SETS["skirmish"], "seats": {"red": "human", "blue": "guest"}}
        (game, *_) = battle(request["mission"], {}, every=10_000)
        choices = [team["models"] for team in game.table.rules.catalogue()["teams"][:2]]
    sent = {HOST_KEY: [], GUEST_KEY: []}
    for choice in plain(choices):
        meeting = Meeting.invited(store, request | {"options": {option: choice}})
        sent[HOST_KEY].append(meeting.host.sent[:])
        sent[GUEST_KEY].append(meeting.open(GUEST_KEY, meeting.online.invitation).sent)
        store.delete(meeting.id)
    assert sent[HOST_KEY][0] != sent[HOST_KEY][1]
    assert sent[GUEST_KEY][0] == sent[GUEST_KEY][1]
