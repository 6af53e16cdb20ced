"""Plays by the script of whichever rule set it finds itself in."""

from collections.abc import Callable
from random import Random
from typing import Protocol, runtime_checkable

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.game import Game
from voidwreck.players.player import Situation
from voidwreck.players.tactician.crusade.player import CrusadeScript
from voidwreck.players.tactician.editions import HulkScript
from voidwreck.players.tactician.skirmish.player import SkirmishScript


class Script(Protocol):
    def choose(self, game: Game, decision: Decision) -> Action: ...


@runtime_checkable
class Planning(Protocol):
    def planned(self, decision: Decision) -> Action | None:
        """An answer that needs no fresh look at the game, and so saves a sample."""
        ...


_SCRIPTS: dict[str, Callable[[Random], Script]] = {
    "crusade": CrusadeScript,
    "skirmish": SkirmishScript,
}
"""By rule set. The hulk editions share one."""


class Tactician:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._script: Script | None = None
        self._planning: Planning | None = None

    def choose(self, situation: Situation) -> Action:
        decision = situation.decision
        if len(decision.actions) == 1:
            return decision.actions[0]
        if self._planning and (action := self._planning.planned(decision)):
            return action
        game = situation.sample(self._rng)
        if self._script is None:
            self._script = _SCRIPTS.get(game.table.rules.name, HulkScript)(self._rng)
            self._planning = self._script if isinstance(self._script, Planning) else None
        return self._script.choose(game, decision)
