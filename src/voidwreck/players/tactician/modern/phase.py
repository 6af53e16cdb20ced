"""An action phase in which a piece is planned for again whenever its script has run out."""

from collections.abc import Callable
from random import Random
from typing import ClassVar, NamedTuple, cast

from voidwreck.engine.actions import Decision
from voidwreck.players.tactician.hulk.script import Deed
from voidwreck.players.tactician.hulk.turn import ActionTurn
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.modern.state import Modern, ModernState


class Plan(NamedTuple):
    piece: str
    deeds: list[Deed]


def _standing(state: ModernState, name: str) -> tuple[object, ...]:
    """Something in this changes with every action, so a refused plan is never tried twice."""
    points = state.ap.get(name), state.command_left, state.pack, state.pack_points
    return state.pieces.get(name), points, state.items, state.lifts_run


class Phase(ActionTurn):
    margin: ClassVar[float] = 0.3
    """How far short of the best a plan may fall, in Marines, and still be a runner-up."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._last: tuple[str, object] | None = None
        self.bound: Plan | None = None
        """What that piece will do when its go comes, whatever the script thinks best."""
        self.doubts = 0
        """How often in this phase the planner has weighed the runners-up."""
        self._noted: list[Plan] | None = None

    def runners_up(self, table: Modern, decision: Decision) -> list[Plan]:
        """The next best plans of the pieces that it would plan for in answering this."""
        probe = self.fork(self.rng)
        probe._noted = []
        probe.choose(cast(Hulk, table), decision)
        return probe._noted

    def best(self, piece: Piece, search: Callable[[float], list[list[Deed]]]) -> list[Deed]:
        if self.bound and self.bound.piece == piece.id:
            deeds, self.bound = self.bound.deeds, None
            return deeds
        if self._noted is None:
            return search(0.0)[0]
        deeds, *others = search(self.margin)
        self._noted += [Plan(piece.id, other) for other in others]
        return deeds

    def open(self, table: Modern) -> None:
        """Forget the last phase."""

    def pick(self, table: Modern) -> Piece | None:
        raise NotImplementedError

    def script(self, table: Modern, piece: Piece) -> list[Deed]:
        raise NotImplementedError

    def ends_activation(self, state: ModernState, deed: Deed) -> bool:
        """Whether a plan that ends so leaves nothing to think over."""
        return False

    def begin(self, table: Hulk) -> None:
        self._last, self.bound, self.doubts = None, None, 0
        self.open(cast(Modern, table))

    def next_piece(self, table: Hulk) -> Piece | None:
        modern, last, self._last = cast(Modern, table), self._last, None
        if last and last[0] in table.state.pieces and last[1] != _standing(modern.state, last[0]):
            self.done.discard(last[0])
            return table.state.pieces[last[0]]
        return self.pick(modern)

    def plan(self, table: Hulk, piece: Piece) -> list[Deed]:
        modern = cast(Modern, table)
        deeds = self.script(modern, piece)
        is_whole = deeds and self.ends_activation(modern.state, deeds[-1])
        self._last = None if is_whole else (piece.id, _standing(modern.state, piece.id))
        return deeds
