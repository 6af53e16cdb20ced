"""An action phase, played as one script after another."""

from collections.abc import Sequence
from copy import copy
from random import Random
from typing import Self

from voidwreck.engine.actions import END, Action, Decision
from voidwreck.players.tactician.hulk.script import Deed, Script
from voidwreck.players.tactician.hulk.temper import EVEN, Temper
from voidwreck.rules.hulk.actions import Flame, SelfDestruct, Turn
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece, State

MOST_JUNCTURES = 3


class ActionTurn:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.done: set[str] = set()
        """The pieces that have nothing more to do for now."""
        self.temper = EVEN
        self._junctures: tuple[object, ...] = ()
        """Those of this phase at which the temper has been thought over."""
        self._script: Script | None = None
        self._progress = (-1, 0, 0, 0)

    def begin(self, table: Hulk) -> None:
        """Forget the last phase."""

    def next_piece(self, table: Hulk) -> Piece | None:
        raise NotImplementedError

    def plan(self, table: Hulk, piece: Piece) -> Sequence[Deed]:
        raise NotImplementedError

    def fork(self, rng: Random) -> Self:
        """With the same memory and the same plan in hand. Sets and dictionaries are copied."""
        twin = copy(self)
        for name, value in vars(self).items():
            if type(value) in (set, dict, Script):
                setattr(twin, name, copy(value))
        twin.rng = rng
        return twin

    def catch_up(self, table: Hulk) -> None:
        """Begin afresh if this is another phase."""
        if self._is_new_phase(table.state):
            self.done, self._script = set(), None
            self.temper, self._junctures = EVEN, ()
            self.begin(table)

    def juncture(self, state: State, finished: str | None) -> object:
        """Something that changes when the temper is worth a second thought in mid-phase."""
        return None

    def reconsiders(self, table: Hulk) -> bool:
        """Whether this is the time to choose a temper. It says so only once for each."""
        self.catch_up(table)
        script, finished = self._script, None
        if len(self._junctures) >= MOST_JUNCTURES:
            return False
        if self._junctures and script is not None and script.holds(table.state):
            if not script.ended:
                return False
            finished = script.piece
        if (juncture := self.juncture(table.state, finished)) in self._junctures:
            return False
        self._junctures += (juncture,)
        return True

    def settle(self, temper: Temper) -> None:
        """Play the rest of this phase in this temper."""
        self.temper = temper

    def choose(self, table: Hulk, decision: Decision) -> Action:
        state = table.state
        self.catch_up(table)
        piece = None
        if (script := self._script) is not None:
            if not script.holds(state):
                piece = state.pieces.get(script.piece)
            elif action := script.next_action(decision):
                return action
            elif script.ended:
                self.done.add(script.piece)
            else:
                piece = state.pieces[script.piece]
        must_act = END not in decision.actions
        if must_act and decision.piece:
            piece = state.pieces[decision.piece]
        while piece := piece or self.next_piece(table):
            self._script = Script(state, piece, self.plan(table, piece))
            if action := self._script.next_action(decision):
                return action
            if must_act:
                return min(decision.actions, key=_harm)
            self.done.add(piece.id)
            piece = None
        self._script = None
        return END

    def _is_new_phase(self, state: State) -> bool:
        """Or an earlier point of the same one, after an undo."""
        before = self._progress
        acted = len(state.finished) + (state.active is not None)
        spent = -state.ap.get(state.active or "", 0)
        self._progress = now = (state.round, state.command_spent, acted, spent)
        return now[0] != before[0] or now < before


def _harm(action: Action) -> tuple[bool, int, bool]:
    """For when somebody else selected a piece that is best left alone."""
    burns = isinstance(action, Flame | SelfDestruct)
    return burns, getattr(action, "cp", 0), not isinstance(action, Turn)
