"""Hands each kind of question to the part of the script that answers it."""

from random import Random

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.game import Game
from voidwreck.players.player import Situation
from voidwreck.players.skirmish import Baseline
from voidwreck.rules.skirmish.asking import Advised


class SkirmishScript:
    def __init__(self, rng: Random) -> None:
        self._baseline = Baseline(rng)

    def choose(self, game: Game, decision: Decision) -> Action:
        if isinstance(game.asking, Advised):
            return game.asking.advice(game.table, decision)
        return self._baseline.choose(Situation(game))
