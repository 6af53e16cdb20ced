"""The games in memory, each with its open tabs and a task for its clock and computer players."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress

import msgspec

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Json, Notice
from voidwreck.records.store import Store
from voidwreck.server.clock import Now
from voidwreck.server.match import Match
from voidwreck.server.protocol import NO_SUCH_GAME, Inspect, Request, refused
from voidwreck.server.settings import Settings
from voidwreck.server.tabs import Tab

_RETRY_SECONDS = 10.0

_log = logging.getLogger(__name__)


def encoded(reply: Json) -> str:
    return msgspec.json.encode(reply).decode()


class Room:
    """Does one thing at a time to its match, off the event loop, and tells the tabs in order."""

    def __init__(self, id: str, store: Store[Settings], now: Now) -> None:
        self._id, self._store, self._now = id, store, now
        self._match: Match | None = None
        self._tabs: list[Tab] = []
        self._lock = asyncio.Lock()
        self._changed = asyncio.Event()
        self.visitors = 0
        """The open tabs, and the callers on their way in."""

    async def join(self, tab: Tab) -> None:
        async with self._lock:
            if await self._run(self._open, [tab]) and self._match:
                self._tabs.append(tab)
            else:
                tab.close(NO_SUCH_GAME)
        self._changed.set()

    def leave(self, tab: Tab | None) -> None:
        self.visitors -= 1
        if tab in self._tabs:
            self._tabs.remove(tab)
        self._changed.set()

    async def handle(self, tab: Tab, request: Request) -> None:
        async with self._lock:
            match = self._match
            if match is None or tab not in self._tabs:
                return
            if match.clock.running and not await self._run(match.tick, self._tabs):
                return
            if isinstance(request, Inspect):
                await self._run(lambda: [match.inspect(request)], [tab])
                return
            await self._run(lambda: match.handle(request), self._tabs, asker=tab)
        self._changed.set()

    async def delete(self) -> bool:
        async with self._lock:
            found = await asyncio.to_thread(self._store.delete, self._id)
            self._match = None
            for tab in self._tabs:
                tab.close(NO_SUCH_GAME)
        return found

    async def keep(self) -> None:
        """Run the clock and the computer players. Returns once nobody is left."""
        while self.visitors:
            self._changed.clear()
            async with self._lock:
                wait = await self._work() if self._tabs else None
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), wait)
            if not self.visitors:
                async with self._lock:
                    await self._run(self._shut, [])

    async def _work(self) -> float | None:
        """Do what is due, and say in how many seconds to look again."""
        match = self._match
        if match is None:
            return None
        if not await self._run(lambda: match.advance() if match.busy else match.tick(), self._tabs):
            return _RETRY_SECONDS
        return 0 if match.busy else match.next_tick

    def _open(self) -> list[Json]:
        if self._match is None and (loaded := self._store.load(self._id)):
            self._match = Match(self._id, self._store, loaded, self._now)
        return [self._match.snapshot()] if self._match else []

    def _shut(self) -> list[Json]:
        match, self._match = self._match, None
        if match:
            match.save_clock()
        return []

    async def _run(
        self, job: Callable[[], list[Json]], audience: list[Tab], asker: Tab | None = None
    ) -> bool:
        """Send a job's replies to the audience; or else why it failed, to the asker if any."""
        try:
            _send(await asyncio.to_thread(lambda: list(map(encoded, job()))), audience)
        except Refusal as error:
            reason = error.notice
        except Exception:
            _log.exception("Game %s failed", self._id)
            reason = Notice("server-failed")
        else:
            return True
        _send([encoded(refused(reason))], [asker] if asker else audience)
        return False


def _send(messages: Iterable[str], tabs: list[Tab]) -> None:
    for message in messages:
        for tab in tabs:
            tab.send(message)


class Rooms:
    def __init__(self, store: Store[Settings], now: Now) -> None:
        self._store, self._now = store, now
        self.open: dict[str, Room] = {}
        self._keepers: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def visit(self, id: str, tab: Tab | None = None) -> AsyncIterator[Room]:
        """The game's one room, which stays in memory until its last visitor has gone."""
        room = self.open.get(id)
        if room is None:
            room = self.open[id] = Room(id, self._store, self._now)
            keeper = asyncio.create_task(self._keep(id, room))
            self._keepers.add(keeper)
            keeper.add_done_callback(self._keepers.discard)
        room.visitors += 1
        try:
            if tab is not None:
                await room.join(tab)
            yield room
        finally:
            room.leave(tab)

    async def emptied(self) -> None:
        """Wait for the rooms that are closing to store their clocks."""
        if self._keepers:
            await asyncio.wait(self._keepers, timeout=_RETRY_SECONDS)

    async def _keep(self, id: str, room: Room) -> None:
        try:
            await room.keep()
        finally:
            del self.open[id]
