"""The computer players of one game."""

import logging
from random import Random

from voidwreck.engine.actions import Action
from voidwreck.engine.game import Game
from voidwreck.players import PLAYERS
from voidwreck.players.player import Player, Situation

CHORES = "tactician"
STAND_IN = "idle"

_log = logging.getLogger(__name__)


class Computers:
    """They are kept while the game is in memory, since they plan several actions ahead."""

    def __init__(self) -> None:
        self._rngs: dict[str, Random] = {}
        self._players: dict[tuple[str, str, str], Player] = {}
        self.failed = False
        """A player broke down, and the idle one took its place."""

    def begin(self, game: Game, number: int) -> None:
        """Reseed from the game and its decision's number, so a restart draws nothing anew."""
        for seat in game.seats:
            self._rngs.setdefault(seat, Random()).seed(f"{game.table.dice.seed}:{number}:{seat}")
        if self.failed:
            self._players.clear()
            self.failed = False

    def choose(self, name: str, game: Game) -> Action:
        situation = Situation(game)
        if not self.failed:
            try:
                action = self._player(name, situation).choose(situation)
                if action not in situation.decision.actions:
                    raise ValueError(f"{action} is not on offer")
            except Exception:
                # It might fail alike on every retry, and then the game could never go on.
                _log.exception("The computer player %r failed", name)
                self.failed = True
            else:
                return action
        return self._player(STAND_IN, situation).choose(situation)

    def _player(self, name: str, situation: Situation) -> Player:
        decision = situation.decision
        key = name, decision.seat, decision.role
        if key not in self._players:
            self._players[key] = PLAYERS[name](self._rngs[decision.seat])
        return self._players[key]
