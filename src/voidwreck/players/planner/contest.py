"""Shares simulations out among courses, dropping the worse half at each stage."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil, log2, sqrt
from random import Random
from typing import Any

from voidwreck.engine.game import Game
from voidwreck.players.planner.doctrine import Doctrine, Script
from voidwreck.players.planner.rollout import Rollout
from voidwreck.players.player import Situation

FEWEST_SAMPLES = 2
HEAD_START = 0.7
"""The script's own course leads by this much chance of winning, over the simulations spent.

A few samples cannot show their own noise. A doctrine's `doubt` suffices at its default effort.
"""


@dataclass
class Trial:
    """A course, and how it fared in each sample so far."""

    course: Script
    doubt: float
    ends: list[Game] = field(default_factory=list)
    prospects: list[float] = field(default_factory=list)

    def lead_over(self, other: "Trial") -> float:
        """In the samples that both have met, less the doubt."""
        gaps = [
            ours - theirs for ours, theirs in zip(self.prospects, other.prospects, strict=False)
        ]
        mean = sum(gaps) / len(gaps)
        return mean - self.doubt * sqrt(sum(gap * gap for gap in gaps)) / len(gaps)


def contest(
    doctrine: Doctrine[Any],
    courses: Sequence[Script],
    situation: Situation,
    effort: int,
    rng: Random,
) -> list[Trial]:
    """The last two courses standing, the better first. The script's own is always one of them."""
    seat = situation.decision.seat
    entrants = courses[: max(2, effort // FEWEST_SAMPLES)]
    own, *rivals = (Trial(course, doctrine.doubt) for course in entrants)
    left = effort
    for stages in range(ceil(log2(len(rivals))) + 1, 0, -1):
        field_size = len(rivals) + 1
        fewest = 0 if own.ends else min(FEWEST_SAMPLES, max(1, effort // field_size))
        for _ in range(max(fewest, left // stages // field_size)):
            sample = situation.sample(rng)
            horizon = doctrine.horizon(sample)
            for trial in (own, *rivals):
                trial.ends.append(end := Rollout(doctrine, sample, trial.course).until(horizon))
                trial.prospects.append(doctrine.prospects(end, seat))
            left -= field_size
        rivals.sort(key=lambda trial: -trial.lead_over(own))
        del rivals[ceil(len(rivals) / 2) :]
    best, margin = rivals[0], HEAD_START * max(0, 1 / effort - 1 / doctrine.effort)
    return [best, own] if best.lead_over(own) > margin else [own, best]
