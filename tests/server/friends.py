"""Two friends and their spectators at an online game, driven as a room does but with no network."""

from contextlib import suppress

import msgspec

from tests.server.harness import FakeTime, Person, request_text, wanted
from tests.support import brawler
from tests.support.restorer import Restorer
from voidwreck.engine.errors import Refusal
from voidwreck.server import protocol
from voidwreck.server.access import Visitor, digest
from voidwreck.server.gathering import Gathering
from voidwreck.server.settings import Online, Party, Settings
from voidwreck.server.starting import create
from voidwreck.server.tabs import Tab

HOST_KEY, GUEST_KEY, OTHER_KEY, INVITATION, WATCHING = (digit * 32 for digit in "abcde")


class Friend(Person):
    """One tab. It keeps every byte that it is sent, and the latest reply of each type."""

    def __init__(self, meeting, *keys, **standing):
        self.meeting, self.keys = meeting, keys
        self.tab = Tab(meeting.time, Visitor(keys, **standing))
        self.sent, self.replies, self.latest = [], [], {}
        self._restore = Restorer()

    def hear(self, message):
        self.sent.append(message)
        if isinstance(message, str):
            reply = self._restore(message)
            self.replies.append(reply)
            self.latest[reply["type"]] = reply
            self.status = reply.get("status", self.status)

    @property
    def company(self):
        return self.latest["company"]

    def send(self, type, **fields):
        return self.post(request_text(self, type, fields).encode())

    def post(self, data):
        """The replies that this tab gets."""
        self.replies, gathering = [], self.meeting.gathering
        try:
            request = protocol.read(data, protocol.REQUEST)
            self.meeting.deliver(gathering.handle(self.tab, request))
        except Refusal as error:
            self.hear(protocol.encoded(protocol.refused(error.notice)))
        return self.replies.copy()

    def inspect(self, piece, payment="ap"):
        return self.send("inspect", piece=piece, payment=payment)[0]

    def choice(self, rng):
        """One action that seeks a fight. It costs far less than an inspection."""
        return brawler.request(self.meeting.game, rng)

    def refused(self, type, **fields):
        """Why, having checked that nothing changed and that nobody else heard of it."""
        before = self.meeting.trace(besides=self)
        (reply,) = self.send(type, **fields)
        assert self.meeting.trace(besides=self) == before
        return reply["reason"]["message"]

    def leave(self):
        del self.meeting.friends[self.tab]
        self.meeting.deliver(self.meeting.gathering.leave(self.tab))


class Meeting:
    def __init__(self, store, id, time=None):
        self.store, self.id, self.time = store, id, time or FakeTime()
        self.gathering, self.friends = Gathering(id, store, self.time), {}

    @classmethod
    def invited(cls, store, request=None, seed="1"):
        """A lobby, with its host's tab open."""
        request = msgspec.convert(request or wanted(aliens="guest"), protocol.NewGame)
        meeting = cls(store, create(store, request, seed, key=digest(HOST_KEY)).id)
        meeting.host = meeting.open(HOST_KEY)
        return meeting

    @classmethod
    def at(cls, store, game):
        """A game under way: the host has the first seat, the guest the other, and one watches."""
        keys = map(digest, (HOST_KEY, GUEST_KEY))
        parties = [Party(seat, "", key, True) for seat, key in zip(game.seats, keys, strict=True)]
        online = Online(*parties, INVITATION, WATCHING, 0.0)
        store.delete("game")
        store.create("game", game, Settings(dict.fromkeys(game.seats, "human"), online=online))
        return cls(store, "game").attended()

    def attended(self):
        self.host, self.guest = self.open(HOST_KEY), self.open(GUEST_KEY)
        self.watcher = self.open(OTHER_KEY, self.online.watching)
        return self

    def restarted(self):
        """The same people, back after the server was killed."""
        return Meeting(self.store, self.id, self.time).attended()

    @property
    def online(self):
        return self.store.listing(self.id).settings.online

    @property
    def game(self):
        return self.gathering.match.game

    @property
    def deciding(self):
        return self.host if self.host.prompt else self.guest

    def open(self, *keys, **standing):
        friend = Friend(self, *keys, **standing)
        self.friends[friend.tab] = friend
        self.deliver(self.gathering.join(friend.tab))
        return friend

    def accept(self, name="Guest", choice=None):
        self.guest = self.open(GUEST_KEY, self.online.invitation)
        self.guest.send("ready", name=name, choice=choice)
        return self.guest

    def deliver(self, post):
        while True:
            for tab, message in post:
                with suppress(KeyError):
                    self.friends[tab].hear(message)
            if self.gathering.wait != 0:
                return
            post = self.gathering.work()

    def wait(self, seconds):
        self.time.seconds += seconds
        self.deliver(self.gathering.tick())

    def trace(self, besides):
        """All that a request might have changed."""
        heard = [len(friend.sent) for friend in self.friends.values() if friend is not besides]
        stored = self.store.listing(self.id), self.store.lines(self.id, object)
        return heard, stored, id(self.game.history)
