"""The best few plans that a search has come upon."""

from collections.abc import Hashable
from math import inf

from voidwreck.players.tactician.hulk.script import Deed


class Shortlist:
    def __init__(self, margin: float = 0.0) -> None:
        """Plans that fall short of the best by more than `margin` are of no interest."""
        self.bar = -inf
        """What a plan must score to be worth offering."""
        self._margin = margin
        self._plans: dict[Hashable, tuple[float, tuple[Deed, ...]]] = {}

    def offer(self, score: float, sort: Hashable, deeds: tuple[Deed, ...]) -> None:
        """Only the best of each sort is kept."""
        if score > self.bar and score > self._plans.get(sort, (-inf,))[0]:
            self._plans[sort] = score, deeds
            self.bar = max(self.bar, score - self._margin)

    def ranked(self) -> list[list[Deed]]:
        plans = sorted(self._plans.values(), key=lambda plan: -plan[0])
        return [list(deeds) for score, deeds in plans if score >= self.bar]
