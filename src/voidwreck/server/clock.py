"""The sand timer. It sits outside the rules, which only hear that time is up."""

from collections.abc import Callable
from typing import TypeAlias

from voidwreck.server.settings import TimeLeft, Turn

Now: TypeAlias = Callable[[], float]
"""A time source, in seconds, that never goes back."""


class Clock:
    def __init__(self, now: Now, saved: TimeLeft | None) -> None:
        self._now = now
        self._saved = saved
        self._since: float | None = None
        self._ticking = False
        self.paused = saved is not None
        """A loaded game waits, for nobody may be at the screen yet."""

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def left(self) -> float:
        if self._saved is None:
            return 0.0
        elapsed = 0.0 if self._since is None else self._now() - self._since
        return max(0.0, self._saved.seconds - elapsed)

    def reading(self, turn: Turn, limit: int | None) -> TimeLeft | None:
        """The time that this turn has left. Only a turn not yet timed gets the whole limit."""
        if limit is not None and (self._saved is None or self._saved.turn != turn):
            return TimeLeft(turn, limit)
        return TimeLeft(self._saved.turn, self.left) if self._saved else None

    def follow(self, turn: Turn, limit: int | None, ticking: bool) -> None:
        """Catch up with the game. `ticking` says whether the timed seat is the one being asked."""
        self._saved, self._ticking = self.reading(turn, limit), ticking and limit is not None
        self._since = self._now() if self._ticking and not self.paused else None

    def pause(self, paused: bool) -> None:
        self.paused = paused
        if self._saved is not None:
            self.follow(self._saved.turn, 0, self._ticking)
