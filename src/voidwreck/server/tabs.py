"""One open socket: whose it is, what waits to be sent to it, and how fast it may speak."""

import asyncio
from collections import deque

from voidwreck.server.access import Visitor
from voidwreck.server.clock import Now
from voidwreck.server.protocol import FULL, MESSAGES_A_SECOND

LARGEST_BACKLOG = 2**20
"""In characters. A tab further behind is closed, and catches up when it comes back."""


class Tab:
    def __init__(self, now: Now, visitor: Visitor) -> None:
        self._now, self.visitor = now, visitor
        self._heard: deque[float] = deque(maxlen=MESSAGES_A_SECOND)
        self.closing = False
        self._outbox: asyncio.Queue[str | int] = asyncio.Queue()
        self._backlog = 0

    def send(self, message: str | int) -> None:
        """Never waits, so that a tab that has stopped reading holds up no other."""
        if not self.closing:
            message = FULL if self._backlog > LARGEST_BACKLOG else message
            self.closing = isinstance(message, int)
            self._backlog += len(str(message))
            self._outbox.put_nowait(message)

    async def next_message(self) -> str | int:
        """The last may be a close code."""
        message = await self._outbox.get()
        self._backlog -= len(str(message))
        return message

    def may_speak(self) -> bool:
        now, heard = self._now(), self._heard
        if len(heard) == MESSAGES_A_SECOND and now - heard[0] < 1:
            return False
        heard.append(now)
        return True
