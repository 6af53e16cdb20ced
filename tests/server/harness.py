"""A match on fake time, a person who clicks at random, and a real server in a thread."""

import json
import threading
import time
from contextlib import closing, contextmanager
from itertools import count

import httpx
import msgspec
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.restorer import Restorer
from voidwreck.engine.errors import Refusal
from voidwreck.records.store import Store
from voidwreck.server import listening, protocol
from voidwreck.server.access import SUBPROTOCOL
from voidwreck.server.app import create_app
from voidwreck.server.match import Match
from voidwreck.server.settings import Settings
from voidwreck.server.starting import create

MISSION = "classic/suicide-mission"
RULE_SETS = {
    "classic": MISSION,
    "modern": "modern/toehold",
    "crusade": "crusade/first-blood",
    "skirmish": "skirmish/reliquary",
}
"""A mission of each."""
PATIENCE = 60
"""Seconds after which a test that waits is taken to hang."""
MODES = [("human", "human"), ("human", "random"), ("random", "human"), ("human", "solo")]


class FakeTime:
    def __init__(self):
        self.seconds = 1000.0

    def __call__(self):
        return self.seconds


def plain(value):
    return json.loads(msgspec.json.encode(value))


def wanted(marines="human", aliens="idle", mission=MISSION, **options):
    return {"mission": mission, "seats": {"marines": marines, "aliens": aliens}, "options": options}


def request_text(person, type, fields):
    """A request about a decision has the pending one's number, unless it is given another."""
    if type in ("act", "inspect", "auto", "undo", "pass-turn"):
        fields = {"number": person.status["number"] if person.status else 1, **fields}
    return json.dumps({"type": type, **fields})


class Person:
    """Clicks on what the page would offer. Subclasses supply `status`, `send` and `inspect`."""

    status = None

    @property
    def prompt(self):
        return self.status["prompt"]

    @property
    def view(self):
        return self.status["view"]

    def act(self, *actions):
        return self.send("act", actions=list(actions))

    def random_offer(self, rng):
        prompt = self.prompt
        offers = prompt["offers"]
        if prompt["pieces"] and (not offers or rng.random() < 0.85):
            found = self.inspect(rng.choice(prompt["pieces"]))["offers"]
            calm = [offer for offer in found if offer["kind"] != "self-destruct"]
            offers = calm or offers
        return rng.choice(offers)["actions"]


class Seat(Person):
    """Drives a Match as a room does, without a network."""

    def __init__(self, store, id):
        self.store, self.id, self.time = store, id, FakeTime()
        self.heard = []
        self.reload()

    @classmethod
    def new(cls, store, *seats, seed="1", **options):
        return cls.of(store, wanted(*seats, **options), seed)

    @classmethod
    def of(cls, store, request, seed="1"):
        request = msgspec.convert(request, protocol.NewGame)
        return cls(store, create(store, request, seed).id)

    @classmethod
    def at(cls, store, game, marines="human", aliens="human"):
        id = f"game-{len(store.listings())}"
        store.create(id, game, Settings({"marines": marines, "aliens": aliens}))
        return cls(store, id)

    @property
    def game(self):
        return self.match.game

    def reload(self):
        self.match = Match(self.id, self.store, self.store.load(self.id), self.time)
        return self._hear([("host", self.match.snapshot())])

    def snapshot(self):
        snapshot = plain(self.match.snapshot())
        del snapshot["game"]["updated"], snapshot["game"]["id"]
        return snapshot

    def send(self, type, **fields):
        return self._hear(self.match.handle(self._request(type, fields)))

    def inspect(self, piece, payment="ap"):
        request = self._request("inspect", {"piece": piece, "payment": payment})
        self.heard.append(plain(self.match.inspect(request)))
        return self.heard[-1]

    def refused(self, type, **fields):
        """The message that a request is refused with, having checked that it changed nothing."""
        before = self.snapshot(), self.store.load(self.id).game.log()
        with pytest.raises(Refusal) as caught:
            self.send(type, **fields)
        assert (self.snapshot(), self.store.load(self.id).game.log()) == before
        return caught.value.notice.message

    def wait(self, seconds):
        self.time.seconds += seconds
        return self._hear(self.match.tick())

    def play_until(self, reached, rng):
        for _ in range(2000):
            if self.prompt is None or reached():
                return
            self.click(rng)
        raise AssertionError("The game went on and on")

    def click(self, rng):
        try:
            self.act(*self.random_offer(rng))
        except Refusal:
            # A shared screen offers command points that the Marines may not have.
            assert self.match.settings.shares_screen

    def _request(self, type, fields):
        return protocol.read(request_text(self, type, fields).encode(), protocol.REQUEST)

    def _hear(self, mail):
        while self.match.busy:
            mail += self.match.advance()
        replies = plain([reply for _, reply in mail])
        self.heard += replies
        for reply in replies:
            self.status = reply.get("status") or self.status
        return replies


class Tab(Person):
    """One socket to a real server."""

    def __init__(self, address, id, *keys, **options):
        url = f"{address.replace('http', 'ws')}api/games/{id}/socket"
        if keys:
            options["subprotocols"] = [SUBPROTOCOL, ".".join(keys)]
        self._restore = Restorer()
        self.socket = connect(url, proxy=None, max_size=None, **options).__enter__()

    def __enter__(self):
        self.first = self.receive()
        return self

    def __exit__(self, *error):
        self.socket.close()

    def receive(self):
        reply = self._restore(self.socket.recv(PATIENCE))
        if "status" in reply:
            self.status = reply["status"]
        return reply

    def post(self, type, **fields):
        self.socket.send(request_text(self, type, fields))

    def send(self, type, **fields):
        self.post(type, **fields)
        return self.receive()

    def inspect(self, piece):
        return self.send("inspect", piece=piece, payment="ap")

    def until(self, type):
        """The next reply of this type."""
        while (reply := self.receive())["type"] != type:
            pass
        return reply

    def await_prompt(self):
        while self.prompt is None and self.view["outcome"] is None:
            self.receive()


class Site:
    def __init__(self, address, app):
        self.address, self.app = address, app
        self.http = httpx.Client(base_url=address, trust_env=False, timeout=PATIENCE)

    def new(self, *seats, **options):
        return self.http.post("/api/games", json=wanted(*seats, **options)).json()["id"]

    def tab(self, id, *keys, **options):
        return Tab(self.address, id, *keys, **options)


def reason(reply):
    assert reply["type"] == "refused"
    return reply["reason"]["message"]


def close_code(tab):
    with pytest.raises(ConnectionClosed) as closed:
        tab.receive()
    return closed.value.rcvd.code


def hurried():
    """A time source that leaps at every look, so that no test meets the limit on messages."""
    return count().__next__


@contextmanager
def running(folder, **options):
    ready = threading.Event()
    with listening.listen("127.0.0.1", 0) as listener, closing(Store(folder, Settings)) as store:
        site = Site(listening.address_of(listener), create_app(store, **options))
        server = listening.Server(site.app, ready.set)
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            assert ready.wait(PATIENCE)
            with site.http:
                yield site
        finally:
            server.should_exit = True
            thread.join()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)
