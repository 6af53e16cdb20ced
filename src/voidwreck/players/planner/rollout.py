"""One simulation: a sampled game played on by scripts."""

from collections.abc import Callable
from random import Random
from typing import Any

from voidwreck.engine.actions import END, Action
from voidwreck.engine.dice import SeededDice
from voidwreck.engine.game import Game
from voidwreck.players.planner.doctrine import Doctrine, Script


class Rollout:
    """Every course that is tried on one sample meets the same luck, as far as can be arranged."""

    def __init__(self, doctrine: Doctrine[Any], sample: Game, course: Script) -> None:
        self.game, self._seed = sample.copy(), sample.table.dice.seed
        self._scripts = doctrine.cast(course, sample, Random(self._seed))
        self._dice: dict[tuple[str, str | None], SeededDice] = {}

    def step(self) -> Action:
        game, decision = self.game, self.game.decision
        assert decision is not None
        actions = decision.actions
        script = self._scripts[decision.seat]
        action = script.choose(game, decision) if len(actions) > 1 else actions[0]
        # With dice of its own, a piece fares alike however many the others have rolled.
        key = decision.prompt, decision.seat if action == END else decision.piece
        if key not in self._dice:
            self._dice[key] = SeededDice(f"{self._seed}/{key}")
        game.table.dice = self._dice[key]
        game.apply(action)
        return action

    def until(self, far_enough: Callable[[Game], bool]) -> Game:
        while self.game.decision is not None and not far_enough(self.game):
            self.step()
        return self.game
