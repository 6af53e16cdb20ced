"""What the planner does alike under every edition: it tries whole phases in several tempers."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from random import Random

from voidwreck.engine.actions import END
from voidwreck.engine.game import Game
from voidwreck.players.planner.doctrine import Doctrine
from voidwreck.players.planner.rollout import Rollout
from voidwreck.players.tactician.editions import HulkScript
from voidwreck.players.tactician.hulk.temper import EVEN, Temper


class HulkDoctrine(Doctrine[HulkScript]):
    @abstractmethod
    def tempers(self, game: Game, seat: str, rng: Random) -> Iterable[Temper]:
        """Those worth trying besides the even one, the likeliest first."""

    def script(self, rng: Random) -> HulkScript:
        return HulkScript(rng)

    def courses(self, script: HulkScript, game: Game, rng: Random) -> list[HulkScript]:
        """One for each temper that leads somewhere new."""
        state, decision = game.table.state, game.decision
        assert decision is not None
        if decision.prompt != "act" or END not in decision.actions:
            return []
        turn = script.turn(state, decision.seat)
        if not turn.reconsiders(game.table):
            return []
        found: dict[object, HulkScript] = {}
        for temper in dict.fromkeys((turn.temper, EVEN, *self.tempers(game, decision.seat, rng))):
            course = script.fork(rng)
            course.turn(state, decision.seat).settle(temper)
            found.setdefault(self._rehearsed(course, game), course)
        return list(found.values())

    def _rehearsed(self, course: HulkScript, game: Game) -> object:
        """Where one trial of a course leaves things as the phase ends."""
        rollout, began = Rollout(self, game, course), game.table.state.turn
        state, left = rollout.game.table.state, None
        while (decision := rollout.game.decision) and state.turn == began:
            if decision.prompt != "act":
                rollout.step()
                continue
            left = tuple(state.pieces.values()), state.closed, state.flames, state.command_spent
            if rollout.step() == END:
                break
        return left, rollout.game.outcome and rollout.game.outcome.winner

    def horizon(self, game: Game) -> Callable[[Game], bool]:
        """The start of the next round."""
        began: int = game.table.state.round
        return lambda game: game.table.state.round > began
