"""The tabs open on one game: which audience each belongs to, and so what each is sent.

Like a match it does no networking, and leaves it to its room to do one thing at a time.
"""

from collections import Counter
from typing import TypeAlias

from voidwreck.engine.events import Json, Notice
from voidwreck.records.changes import change
from voidwreck.records.store import Store
from voidwreck.server import protocol
from voidwreck.server.clock import Now
from voidwreck.server.company import Company
from voidwreck.server.match import Mail, Match
from voidwreck.server.protocol import FULL, NO_SUCH_GAME, encoded, refusal, refused
from voidwreck.server.settings import GALLERY, INVITED, PLAYERS, Audience, Settings
from voidwreck.server.tabs import Tab

MOST_TABS = 16
MOST_SPECTATORS = 50
"""Each audience has its own room, so that spectators cannot shut a player out."""

Post: TypeAlias = list[tuple[Tab, str | int]]
"""Messages and close codes, in the order to send them."""


class Gathering:
    def __init__(self, id: str, store: Store[Settings], now: Now) -> None:
        self._id, self._store, self._now = id, store, now
        self.match: Match | None = None
        """None while the game is out of memory."""
        self.tabs: dict[Tab, Audience] = {}
        self._paused: bool | None = None
        self._described: dict[Tab, Json] = {}
        self._views: dict[Tab, Json] = {}
        """What each tab was last told of the company, and of the game."""

    def join(self, tab: Tab) -> Post:
        match = self._open()
        audience = tab.visitor.audience(match.settings) if match else None
        if match is None or audience is None:
            return [(tab, NO_SUCH_GAME)]
        most = MOST_SPECTATORS if audience == GALLERY else MOST_TABS
        if self._present[audience] >= most:
            return turned_away(tab, Notice("server-full-tabs", {"most": most}))
        post = self._address(match.attend(self._present + Counter([audience])))
        welcome = self._welcome(match, tab, audience)
        self.tabs[tab] = audience
        return post + self._describe(match) + welcome

    def leave(self, tab: Tab) -> Post:
        self._described.pop(tab, None)
        self._views.pop(tab, None)
        if self.tabs.pop(tab, None) is None or not self.tabs or not (match := self._open()):
            return []
        return self._address(match.attend(self._present)) + self._describe(match)

    def handle(self, tab: Tab, request: protocol.Request) -> Post:
        audience = self.tabs.get(tab)
        if audience is None or not (match := self._open()):
            return []
        if isinstance(request, protocol.Social):
            waited = match.settings.in_lobby
            mail = Company(match, self._store).handle(request, audience, tab.visitor)
            return self._address(mail) + self._reseat(match, waited != match.settings.in_lobby)
        if audience not in PLAYERS:
            raise refusal("spectator")
        if match.settings.in_lobby:
            raise refusal("not-started")
        if isinstance(request, protocol.Inspect):
            return [(tab, encoded(match.inspect(request, audience)))]
        return self._address(match.handle(request, audience))

    def tick(self) -> Post:
        return self._address(self.match.tick()) if self.match else []

    def halt(self) -> Post:
        """While no move can be stored, no time should be lost."""
        match = self.match
        return self._address(match.pause(True)) if match and match.clock.running else []

    def work(self) -> Post:
        """Let the computer play, or the clock run out."""
        match = self.match
        return self._address(match.advance()) if match and match.busy else self.tick()

    @property
    def wait(self) -> float | None:
        """In how many seconds there will be work; None if only a request can make any."""
        if self.match is None or not self.tabs:
            return None
        return 0 if self.match.busy else self.match.next_tick

    def rest(self) -> Post:
        """Let the game leave memory. Whatever needs it next brings it back."""
        match, self.match, self._views = self.match, None, {}
        if match:
            self._paused = match.clock.paused if self.tabs else None
            match.save_clock()
        return []

    def delete(self) -> bool:
        return self._store.delete(self._id)

    def dismiss(self) -> Post:
        self.match, tabs, self.tabs = None, self.tabs, {}
        return [(tab, NO_SUCH_GAME) for tab in tabs]

    @property
    def _present(self) -> Counter[Audience]:
        return Counter(self.tabs.values())

    def _open(self) -> Match | None:
        if self.match is None and (loaded := self._store.load(self._id)):
            self.match = Match(self._id, self._store, loaded, self._now)
            if self.tabs and self._paused is not None:
                self.match.clock.pause(self._paused)
                self.match.attend(self._present)
        return self.match

    def _welcome(self, match: Match, tab: Tab, audience: Audience) -> Post:
        settings, company = match.settings, Company(match, self._store)
        waits = settings.in_lobby or audience == INVITED
        replies = [company.chat()] if settings.online and audience != INVITED else []
        replies.append(company.lobby(audience) if waits else match.snapshot(audience))
        return [each for reply in replies for each in self._post([tab], reply)]

    def _reseat(self, match: Match, started: bool) -> Post:
        """Follow a change to the company, which may have given a seat or taken one away."""
        post: Post = []
        moved: dict[Tab, Audience] = {}
        for tab, before in list(self.tabs.items()):
            audience = tab.visitor.audience(match.settings)
            if audience is None:
                del self.tabs[tab]
                post.append((tab, NO_SUCH_GAME))
            elif started or audience != before:
                moved[tab] = audience
        post += self._address(match.attend({*(self.tabs | moved).values()}))
        self.tabs |= moved
        post += self._describe(match)
        return post + [each for item in moved.items() for each in self._welcome(match, *item)]

    def _describe(self, match: Match) -> Post:
        """Tell each tab who is here, unless it knows."""
        if match.settings.online is None:
            return []
        company, present, post = Company(match, self._store), self._present, Post()
        for tab, audience in self.tabs.items():
            described = company.describe(audience, present)
            if self._described.get(tab) != described:
                self._described[tab] = described
                post.append((tab, encoded(described)))
        return post

    def _address(self, mail: Mail) -> Post:
        post: Post = []
        for audience, reply in mail:
            post += self._post([tab for tab, its in self.tabs.items() if its == audience], reply)
        return post

    def _post(self, tabs: list[Tab], reply: Json) -> Post:
        """It is encoded once for all the tabs that last saw the same view."""
        seen = [self._views.get(tab) for tab in tabs]
        distinct = {id(view): view for view in seen}
        texts = {key: encoded(_condensed(reply, view)) for key, view in distinct.items()}
        if "status" in reply:
            self._views |= dict.fromkeys(tabs, reply["status"]["view"])
        return [(tab, texts[id(view)]) for tab, view in zip(tabs, seen, strict=True)]


def _condensed(reply: Json, seen: Json | None) -> Json:
    """An update with each view as its change from the last that the tab was sent, if known.

    That is much shorter, and tells the tab nothing more than whole views would.
    """
    if reply["type"] != "update":
        return reply
    parts = []
    for part in (*reply["frames"], reply["status"]):
        parts.append(part | {"view": change(seen, part["view"])})
        seen = part["view"]
    *frames, status = parts
    return reply | {"frames": frames, "status": status}


def turned_away(tab: Tab, reason: Notice) -> Post:
    return [(tab, encoded(refused(reason))), (tab, FULL)]
