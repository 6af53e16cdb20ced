"""Hands each kind of question to the part of the script that answers it."""

from collections.abc import Callable
from random import Random
from typing import Self

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.game import Game
from voidwreck.players.tactician.skirmish import chores
from voidwreck.players.tactician.skirmish.phase import Phase
from voidwreck.rules.skirmish.asking import Advised

_ANSWERS: dict[str, Callable[[Game, Decision, Random], Action | None]] = {
    "zone": chores.zone,
    "deploy": chores.deploy,
    "blip": chores.blip,
    "group": chores.group,
    "face": chores.face,
    "door": chores.door,
    "swap": chores.swap,
}
"""For the rest, the rules' own advice is as good as any."""


class SkirmishScript:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.phase = Phase()

    def fork(self, rng: Random) -> Self:
        twin = type(self)(rng)
        twin.phase = self.phase.fork()
        return twin

    def choose(self, game: Game, decision: Decision) -> Action:
        if not isinstance(game.asking, Advised):
            return self.phase.choose(game.table.state, decision)
        answer = _ANSWERS.get(decision.prompt)
        action = answer(game, decision, self._rng) if answer else None
        return action or game.asking.advice(game.table, decision)
