"""The two players that others are measured against."""

from random import Random

from voidwreck.engine.actions import END, PASS, Action
from voidwreck.players.player import Situation


class Idle:
    """Ends every phase and declines every option; takes the first of any compulsory choice."""

    def __init__(self, rng: Random) -> None:
        pass

    def choose(self, situation: Situation) -> Action:
        actions = situation.decision.actions
        return actions[-1] if actions[-1] in (END, PASS) else actions[0]


class RandomPlayer:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, situation: Situation) -> Action:
        return self._rng.choice(situation.decision.actions)
