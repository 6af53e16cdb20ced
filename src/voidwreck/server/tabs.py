"""One open socket: what waits to be sent to it, and how fast it may speak."""

import asyncio
from collections import deque

from voidwreck.server.clock import Now
from voidwreck.server.protocol import MESSAGES_A_SECOND

_BACKLOG = 500
_TRY_AGAIN_LATER = 1013


class Tab:
    def __init__(self, now: Now) -> None:
        self._now = now
        self._heard: deque[float] = deque(maxlen=MESSAGES_A_SECOND)
        self._closing = False
        self.outbox: asyncio.Queue[str | int] = asyncio.Queue()
        """Messages, and at last perhaps a close code."""

    def send(self, message: str) -> None:
        """Never waits, so that a tab that has stopped reading holds up no other."""
        if self.outbox.qsize() >= _BACKLOG:
            self.close(_TRY_AGAIN_LATER)
        if not self._closing:
            self.outbox.put_nowait(message)

    def close(self, code: int) -> None:
        if not self._closing:
            self._closing = True
            self.outbox.put_nowait(code)

    def may_speak(self) -> bool:
        now, heard = self._now(), self._heard
        if len(heard) == MESSAGES_A_SECOND and now - heard[0] < 1:
            return False
        heard.append(now)
        return True
