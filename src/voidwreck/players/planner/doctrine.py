"""What the planner must be told about a rule set."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from math import tanh
from random import Random
from typing import ClassVar, Generic, Protocol, Self, TypeAlias, TypeVar

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.game import Game

Features: TypeAlias = Mapping[str, float]
"""By name: TOPIC or TOPIC.DETAIL."""

TOPICS = ("objective", "ground", "kills", "losses", "danger", "threat", "supplies", "hindrance")
"""What a hint can give as a reason. It never gives a feature of any other topic."""


class Script(Protocol):
    """The tactician's script for one seat. It reads the game and never changes it."""

    def choose(self, game: Game, decision: Decision) -> Action: ...

    def fork(self, rng: Random) -> Self:
        """An independent script with the same memory and the same plan in hand."""
        ...


S = TypeVar("S", bound=Script)


class Doctrine(ABC, Generic[S]):
    effort: ClassVar[int]
    """The simulations that it spends on a choice, unless told otherwise."""
    doubt: ClassVar[float] = 0.5
    """The standard errors by which a course must beat the script's own, which knows the odds."""
    weights: ClassVar[Features]
    """What each feature adds to the log-odds of winning; `benchmarks/judge.py` fits them."""

    @abstractmethod
    def script(self, rng: Random) -> S: ...

    @abstractmethod
    def courses(self, script: S, game: Game, rng: Random) -> Sequence[S]:
        """Forks of the script, each bound to a different course, the script's own first.

        None at all in the midst of a course, or if the decision is not worth the thought.
        """

    def cast(self, course: S, game: Game, rng: Random) -> Mapping[str, Script]:
        """Who plays each seat in a simulation of this course."""
        assert game.decision is not None
        own = game.decision.seat
        return {seat: course.fork(rng) if seat == own else self.script(rng) for seat in game.seats}

    @abstractmethod
    def horizon(self, game: Game) -> Callable[[Game], bool]:
        """Whether a simulation that began in this game has gone far enough to be judged."""

    @abstractmethod
    def standing(self, game: Game) -> Features:
        """How things stand for the first seat."""

    def features(self, game: Game, seat: str) -> Features:
        standing = self.standing(game)
        return standing if seat == game.seats[0] else {name: -standing[name] for name in standing}

    def terms(self, game: Game, seat: str) -> dict[str, float]:
        features = self.features(game, seat)
        return {name: self.weights.get(name, 0.0) * features[name] for name in features}

    def prospects(self, game: Game, seat: str) -> float:
        """The seat's chance of winning, with a draw as half."""
        if (outcome := game.outcome) is not None:
            return 0.5 if outcome.winner is None else float(outcome.winner == seat)
        return 0.5 + 0.5 * tanh(sum(self.terms(game, seat).values()) / 2)
