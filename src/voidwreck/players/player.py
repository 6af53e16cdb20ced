"""What a computer player is given, and what it gives back."""

from random import Random
from typing import Protocol

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.events import Json
from voidwreck.engine.game import Game


class Situation:
    """A pending decision, and what the choosing seat knows. The real game stays out of reach."""

    __slots__ = ("_game", "decision")

    def __init__(self, game: Game) -> None:
        assert game.decision is not None
        self._game = game
        self.decision: Decision = game.decision

    def view(self) -> Json:
        return self._game.view(self.decision.seat)

    def sample(self, rng: Random) -> Game:
        """A whole game consistent with what the seat knows, to read or play on freely."""
        return self._game.sample(self.decision.seat, rng)


class Player(Protocol):
    """One instance plays one seat of one game, but may be created at any point of it."""

    def choose(self, situation: Situation) -> Action:
        """One of the decision's actions."""
        ...
