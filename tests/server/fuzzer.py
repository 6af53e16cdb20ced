"""Sends an online game the messages that a page would, bent at random.

For a long run: python -m tests.server.fuzzer MESSAGES [SEED]
"""

import json
import sys
import tempfile
from collections import Counter
from contextlib import closing, contextmanager
from itertools import cycle
from pathlib import Path
from random import Random

from tests.missions.example import assert_worded
from tests.server.friends import GUEST_KEY, HOST_KEY, OTHER_KEY, Meeting
from tests.server.harness import RULE_SETS, plain, wanted
from tests.support.games import SETTINGS, battle
from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Notice
from voidwreck.missions import MissionError
from voidwreck.records.store import Store
from voidwreck.server import app, protocol, starting
from voidwreck.server.access import Access
from voidwreck.server.settings import Settings

ODD_VALUES = (
    *(None, True, 0, -1, 2**31, 2**64, 10**400, 0.5, float("nan"), [], {}, [[]], [None], {"": {}}),
    *("", " ", "\0", "\ud800", "\u202e", "é" * 81, "{ $x }", "%s", "x" * 70_000),
)
ODD_WORDS = (
    *("", "0,0", "-1,-1", "999,999", "1,1,1", "1,1,9", ",", "1,", "²,²", "٣,٣", "1_0,1", "1e9"),
    *("9" * 60, "-1", "0", "99", "+0cp", "+9cp", "+-1cp", "+²cp", "+cp", "²", "entry-0", "\0"),
)
TYPES = ("auto", "undo", "pass-turn")
LOBBIES = (
    wanted(aliens="guest"),
    wanted(aliens="guest", mission=RULE_SETS["crusade"], bids=[300, None]),
    {"mission": RULE_SETS["skirmish"], "seats": {"red": "human", "blue": "guest"}},
)


class Fuzzer:
    def __init__(self, store, seed):
        self.store, self.rng, self.answers = store, Random(seed), Counter()
        self.words = dict.fromkeys(ODD_WORDS)
        """And those of every action and piece met so far, to be used out of place."""

    def play(self, game, messages):
        meeting = Meeting.at(self.store, game)
        for _ in range(messages):
            others = [meeting.host, meeting.guest, meeting.watcher]
            friend = self.rng.choice([meeting.deciding] * 12 + others)
            self._send(meeting, friend, self._request(meeting, friend))
        assert self.store.load(meeting.id).game.log() == meeting.game.log()

    def enter(self, request, messages):
        meeting = Meeting.invited(self.store, request)
        guest = meeting.open(GUEST_KEY, meeting.online.invitation)
        teams = plain(meeting.game.table.rules.catalogue()).get("teams", [])
        choices = [team["models"] for team in teams] or [250]
        self.words |= dict.fromkeys(_strings(choices))
        for _ in range(messages):
            if guest.status is None:
                self._read_bodies(request, meeting, choice := self.rng.choice(choices))
                ready = {"type": "ready", "name": "Guest", "choice": choice}
                self._send(meeting, guest, self._bent(ready))
        assert meeting.open(HOST_KEY).company["you"] == "host"
        assert meeting.open(OTHER_KEY, meeting.online.watching).company["you"] == "gallery"
        self.store.delete(meeting.id)

    def _read_bodies(self, request, meeting, choice):
        """What the routes do with a guest's draft, and with the owner's new game."""
        listing = meeting.store.listing(meeting.id)
        given = plain(starting.options_with(meeting.game, {}))
        name = self.rng.choice([name for name in given if name not in protocol.OWN_OPTIONS])
        options = {name: self._bent(self.rng.choice([given[name], choice]), depth=1)}
        access = Access(listing, "invited", owner=False)
        for body, decoder, use in (
            (
                self._bent({"choice": choice}),
                protocol.CHOICE,
                lambda read: app._previewed(self.store, access, read.choice),
            ),
            (
                request | {"options": options} if self.rng.random() < 0.7 else self._bent(request),
                protocol.NEW_GAME,
                lambda read: self.store.delete(starting.create(self.store, read).id),
            ),
        ):
            with self._judging(data := json.dumps(body).encode()):
                use(protocol.read(data, decoder))

    @contextmanager
    def _judging(self, data):
        try:
            yield
        except Refusal as error:
            assert_worded(error.notice)
            self.answers[error.notice.message] += 1
        except MissionError:
            self.answers["no such mission"] += 1
        except Exception as error:
            error.add_note(f"After {bytes(data[:2000])!r}")
            raise
        else:
            self.answers["accepted"] += 1

    def _send(self, meeting, friend, request):
        """Anything but a refusal is raised. A refusal is in words, and changes nothing."""
        data = bytearray(json.dumps(request).encode())
        if self.rng.random() < 0.1:
            at = self.rng.randrange(len(data))
            data[at : at + self.rng.choice([0, 1, 9999])] = self.rng.randbytes(
                self.rng.randrange(3)
            )
        before = meeting.trace(besides=friend)
        with self._judging(data):
            replies = friend.post(bytes(data))
            if replies and (reason := replies[0].get("reason")):
                assert meeting.trace(besides=friend) == before
                raise Refusal(Notice(reason["message"], reason["args"]))

    def _request(self, meeting, friend):
        rng, game, number = self.rng, meeting.game, friend.status["number"]
        seat = rng.choice(game.seats)
        actions = list(map(str, game.decision.actions)) if game.decision else ["end"]
        pieces = [piece["id"] for piece in friend.view["pieces"]] or [""]
        self.words |= dict.fromkeys(" ".join(actions + pieces).split())
        order = rng.choice(game.table.rules.orders(seat))
        act = {
            "type": "act",
            "number": number,
            "actions": rng.choices(actions, k=rng.randint(1, 2)),
        }
        text = rng.choice([*map(str, game.inputs(seat)[:-1]), "time-up", "resign "])
        others = [
            {"type": "inspect", "number": number, "piece": rng.choice(pieces), "payment": "split"},
            {"type": rng.choice(TYPES), "number": number},
            {"type": "input", "seat": seat, "text": text},
            {"type": "order", "seat": seat, "id": order.id, "choice": rng.choice(order.choices)},
            {"type": "pause", "paused": rng.random() < 0.5},
            {"type": "say", "text": "Hello"},
            {"type": "rename", "name": "Guest"},
            {"type": "rematch"},
        ]
        request = rng.choice([act] * 16 + others)
        return self._bent(request) if rng.random() < 0.85 else request

    def _bent(self, value, depth=0):
        rng = self.rng
        if rng.random() < 0.1 * min(depth, 2):
            return rng.choice(ODD_VALUES)
        if isinstance(value, dict) and value:
            key = rng.choice([*value, *list(value)[-1:] * 6, "extra"])
            return value | {key: self._bent(value.get(key), depth + 1)}
        if isinstance(value, list) and value:
            at = rng.randrange(len(value))
            middle = [self._bent(value[at], depth + 1)] * rng.choice([0, 1, 1, 1, 1, 1, 2, 9])
            return [*value[:at], *middle, *value[at + 1 :]]
        if isinstance(value, str):
            words, known = value.split(), rng.choice([ODD_WORDS, list(self.words)])
            at = rng.randrange(len(words) + 1)
            words[at : at + rng.randrange(2)] = rng.choices(known, k=rng.randrange(3))
            return " ".join(words)
        return (
            value + rng.choice([-1, 1, 10**6]) if isinstance(value, int) else rng.choice(ODD_VALUES)
        )


def _strings(value):
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return [each for part in parts for each in _strings(part)]
    return [value] if isinstance(value, str) else []


def questions(mission, options):
    """A game at each kind of question that a short one meets."""
    games = battle(mission, options, every=10_000)
    return [game for game in games if not (game.decision and getattr(game.asking, "committed", 0))]


def main(messages, seed="long"):
    settings = [each for each in SETTINGS.values() if not each[1].get("solo")]
    Random(seed).shuffle(settings)
    with tempfile.TemporaryDirectory() as name, closing(Store(Path(name), Settings)) as store:
        fuzzer = Fuzzer(store, seed)
        for mission, options in cycle(settings):
            if fuzzer.answers.total() >= int(messages):
                break
            for game in questions(mission, options):
                fuzzer.play(game, 200)
            for request in LOBBIES * 5:
                fuzzer.enter(request, 40)
    print(f"{fuzzer.answers.total()} messages; {fuzzer.answers['accepted']} accepted; ", end="")
    print(f"{len(fuzzer.answers) - 1} kinds of refusal")


if __name__ == "__main__":
    main(*sys.argv[1:])
