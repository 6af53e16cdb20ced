"""The games with a tab open, each with a task for its clock and computer players."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Notice
from voidwreck.records import RecordError
from voidwreck.records.store import Store
from voidwreck.server.clock import Now
from voidwreck.server.computers import thinks
from voidwreck.server.gathering import Gathering, Post
from voidwreck.server.hosting import Hosting
from voidwreck.server.protocol import NO_SUCH_GAME, Request, encoded, refused
from voidwreck.server.settings import Settings
from voidwreck.server.tabs import Tab
from voidwreck.server.thinkers import THINKERS

IDLE_SECONDS = 300.0
"""A game with nothing to do for this long leaves memory, though its tabs stay open."""
_RETRY_SECONDS = 10.0

_log = logging.getLogger(__name__)


class Room:
    """Does one thing at a time to its gathering, off the event loop, and posts in order."""

    def __init__(self, id: str, store: Store[Settings], now: Now) -> None:
        self._id = id
        self.gathering = Gathering(id, store, now)
        self._lock = asyncio.Lock()
        self._changed = asyncio.Event()
        self._leaving: list[Tab] = []
        self.visitors = 0
        """The open tabs, and the callers on their way in."""

    async def join(self, tab: Tab) -> None:
        async with self._lock:
            if not await self._run(partial(self.gathering.join, tab), tab):
                tab.send(NO_SUCH_GAME)
        self._changed.set()

    def leave(self, tab: Tab | None) -> None:
        """It waits for nothing, since the caller may have been cancelled."""
        self.visitors -= 1
        self._leaving += [tab] if tab else []
        self._changed.set()

    async def handle(self, tab: Tab, request: Request) -> None:
        gathering = self.gathering
        async with self._lock:
            timed = gathering.match and gathering.match.clock.running
            if not timed or await self._run(gathering.tick):
                await self._run(partial(gathering.handle, tab, request), tab)
        self._changed.set()

    async def delete(self) -> bool:
        async with self._lock:
            found = await asyncio.to_thread(self.gathering.delete)
            deliver(self.gathering.dismiss())
        return found

    async def keep(self) -> None:
        """Run the clock and the computer players. Returns once nobody is left."""
        while self.visitors:
            self._changed.clear()
            async with self._lock:
                wait = await self._work()
            idle = not await self._changes_within(IDLE_SECONDS if wait is None else wait)
            if not self.visitors or (idle and wait is None):
                async with self._lock:
                    await self._see_off()
                    if not self.visitors or self._wait is None:
                        await self._run(self.gathering.rest)

    async def _changes_within(self, seconds: float) -> bool:
        try:
            async with asyncio.timeout(seconds):
                return await self._changed.wait()
        except TimeoutError:
            return False

    async def _see_off(self) -> None:
        while self._leaving:
            await self._run(partial(self.gathering.leave, self._leaving.pop(0)))

    async def _work(self) -> float | None:
        """Do what is due, and say in how many seconds to look again."""
        await self._see_off()
        if self._wait is None:
            return None
        return self._wait if await self._run(self.gathering.work) else _RETRY_SECONDS

    @property
    def _wait(self) -> float | None:
        """It must not raise: a room that closed under its tabs would leave the game with two."""
        try:
            return self.gathering.wait
        except Exception:
            _log.exception("Game %s failed", self._id)
            return _RETRY_SECONDS

    async def _run(self, job: Callable[[], Post], asker: Tab | None = None) -> bool:
        """Post what a job gives; or else why it failed, to the asker if there is one."""
        match = self.gathering.match
        threads = THINKERS.waiting_room if match and thinks(match.settings) else None
        try:
            deliver(await asyncio.get_running_loop().run_in_executor(threads, job))
        except RecordError as error:
            reason = error.notice
            deliver(self.gathering.halt())
        except Refusal as error:
            reason = error.notice
        except Exception:
            _log.exception("Game %s failed", self._id)
            reason = Notice("server-failed")
        else:
            return True
        told = [asker] if asker else self.gathering.tabs
        deliver([(tab, encoded(refused(reason))) for tab in told])
        return False


def deliver(post: Post) -> None:
    for tab, message in post:
        tab.send(message)


class Rooms:
    def __init__(self, store: Store[Settings], now: Now, hosting: Hosting) -> None:
        self._store, self._now, self._hosting = store, now, hosting
        self.open: dict[str, Room] = {}
        self._keepers: set[asyncio.Task[None]] = set()
        self._visitors = 0

    def why_full(self, id: str) -> Notice | None:
        """Why one more tab cannot be opened on this game."""
        hosting = self._hosting
        if self._visitors >= hosting.most_connections:
            return Notice("server-full-connections", {"most": hosting.most_connections})
        if id not in self.open and len(self.open) >= hosting.most_games:
            return Notice("server-full-games", {"most": hosting.most_games})
        return None

    @asynccontextmanager
    async def visit(self, id: str, tab: Tab | None = None) -> AsyncIterator[Room]:
        """The game's one room, which stays until its last visitor has gone."""
        room = self.open.get(id)
        if room is None:
            room = self.open[id] = Room(id, self._store, self._now)
            keeper = asyncio.create_task(self._keep(id, room))
            self._keepers.add(keeper)
            keeper.add_done_callback(self._keepers.discard)
        room.visitors += 1
        self._visitors += 1
        try:
            if tab is not None:
                await room.join(tab)
            yield room
        finally:
            self._visitors -= 1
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
