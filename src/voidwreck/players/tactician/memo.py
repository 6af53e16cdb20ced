"""Simulations meet the same positions again and again, so the script remembers its answers."""

from collections.abc import Hashable
from typing import TypeVar

V = TypeVar("V")


class Memo(dict[Hashable, V]):
    """A key must hold all that its answer depends on, or one game would change the next."""

    def __init__(self, most: int) -> None:
        self._most = most

    def keep(self, key: Hashable, answer: V) -> V:
        if len(self) >= self._most:
            self.clear()
        self[key] = answer
        return answer
