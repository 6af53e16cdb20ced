"""One open socket: whose it is, what waits to be sent to it, and how fast it may speak."""

import asyncio
from collections import deque

from voidwreck.server.access import Visitor
from voidwreck.server.clock import Now
from voidwreck.server.protocol import FULL, MESSAGES_A_SECOND

_BACKLOG = 500


class Tab:
    def __init__(self, now: Now, visitor: Visitor) -> None:
        self._now, self.visitor = now, visitor
        self._heard: deque[float] = deque(maxlen=MESSAGES_A_SECOND)
        self.closing = False
        self.outbox: asyncio.Queue[str | int] = asyncio.Queue()
        """Messages, and at last perhaps a close code."""

    def send(self, message: str | int) -> None:
        """Never waits, so that a tab that has stopped reading holds up no other."""
        if not self.closing:
            message = FULL if self.outbox.qsize() >= _BACKLOG else message
            self.closing = isinstance(message, int)
            self.outbox.put_nowait(message)

    def may_speak(self) -> bool:
        now, heard = self._now(), self._heard
        if len(heard) == MESSAGES_A_SECOND and now - heard[0] < 1:
            return False
        heard.append(now)
        return True
