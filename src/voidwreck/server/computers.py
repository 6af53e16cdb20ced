"""The computer players of one game: scripts in the game's thread, the planner in a worker."""

import logging
import secrets
from functools import partial

from voidwreck.engine.actions import Action
from voidwreck.records import Game
from voidwreck.server import thoughts
from voidwreck.server.settings import Settings
from voidwreck.server.thinkers import THINKERS, Worker
from voidwreck.server.thoughts import Bench, Excerpt

CHORES = "tactician"
STAND_IN = "idle"
THINKER = "planner"
"""The others answer in less time than it takes to ask a worker."""

_log = logging.getLogger(__name__)


def thinks(settings: Settings) -> bool:
    """Whether this game may have to wait for a worker."""
    return THINKER in settings.seats.values()


class Computers:
    def __init__(self) -> None:
        self._seed, self._thoughts = "", 0
        self._bench = Bench()
        self._worker: Worker | None = None
        self._thinking = ""
        """The name of the planner's last thought."""
        self.failed = False
        """A player broke down, and the idle one took its place."""

    def begin(self, game: Game, number: int) -> None:
        """Reseed from the game and its decision's number, so a restart draws nothing anew."""
        if self.failed:
            self._bench, self._thinking, self.failed = Bench(), "", False
        self._seed, self._thoughts = f"{game.table.dice.seed}:{number}", 0
        self._bench.reseed(game, self._seed)

    def choose(self, name: str, game: Game) -> Action:
        if not self.failed:
            try:
                if name == THINKER:
                    return self._thought(game)
                return self._bench.choose(name, game)
            except Exception:
                # It might fail alike on every retry, and then the game could never go on.
                _log.exception("The computer player %r failed", name)
                self.failed = True
        return self._bench.choose(STAND_IN, game)

    def _thought(self, game: Game) -> Action:
        assert game.decision is not None
        actions = game.decision.actions
        if len(actions) == 1:
            return actions[0]
        self._thoughts += 1
        seed = f"{self._seed}:{self._thoughts}"
        last, self._thinking = self._thinking, secrets.token_hex(8)
        job = partial(thoughts.choice, Excerpt.of(game), THINKER, seed, last, self._thinking)
        text, self._worker = THINKERS.run(job, self._worker)
        return next(action for action in actions if str(action) == text)
