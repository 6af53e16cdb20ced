"""Tables that fill as they are read."""

from collections.abc import Callable, Hashable
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """Works a value out the first time that it is asked for, and keeps it as long as it lives."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._work_out(key)
        return value


class Recall(dict[Hashable, Value]):
    """Answers kept by whoever works them out, and all forgotten when there are too many.

    A key must hold all that its answer depends on, or one game would change the next.
    """

    def __init__(self, most: int) -> None:
        self._most = most

    def keep(self, key: Hashable, answer: Value) -> Value:
        if len(self) >= self._most:
            self.clear()
        self[key] = answer
        return answer
