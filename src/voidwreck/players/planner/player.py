"""Follows the tactician's script, and stops to think wherever it could go several ways."""

from random import Random
from typing import Any

from voidwreck.engine.actions import Action
from voidwreck.players.planner.classic.doctrine import ClassicDoctrine
from voidwreck.players.planner.contest import contest
from voidwreck.players.planner.crusade.doctrine import CrusadeDoctrine
from voidwreck.players.planner.doctrine import Doctrine
from voidwreck.players.planner.modern.doctrine import ModernDoctrine
from voidwreck.players.planner.skirmish.doctrine import SkirmishDoctrine
from voidwreck.players.player import Situation

DOCTRINES: dict[str, Doctrine[Any]] = {
    "classic": ClassicDoctrine(),
    "crusade": CrusadeDoctrine(),
    "modern": ModernDoctrine(),
    "skirmish": SkirmishDoctrine(),
}
"""By rule set."""
LEAST_EFFORT, MOST_EFFORT = 2, 10_000


class Planner:
    def __init__(self, rng: Random, effort: int | None = None) -> None:
        """`effort` is the simulations to spend on each choice. Each rule set has its default."""
        self._rng, self._effort = rng, effort
        self._script: Any = None

    def choose(self, situation: Situation) -> Action:
        decision, rng = situation.decision, self._rng
        if len(decision.actions) == 1:
            return decision.actions[0]
        game = situation.sample(rng)
        doctrine = DOCTRINES[game.table.rules.name]
        self._script = self._script or doctrine.script(rng)
        courses = doctrine.courses(self._script, game, rng)
        if len(courses) > 1:
            effort = self._effort or doctrine.effort
            self._script = contest(doctrine, courses, situation, effort, rng)[0].course
        elif courses:
            self._script = courses[0]
        action: Action = self._script.choose(game, decision)
        return action
