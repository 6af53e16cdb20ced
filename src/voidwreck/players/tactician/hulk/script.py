"""One piece's planned actions, which hold only as long as the game goes as foreseen."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from voidwreck.engine.actions import Action, Decision, select
from voidwreck.engine.squares import Facing, Square
from voidwreck.rules.hulk.state import Piece, State


class Deed(Struct, frozen=True, gc=False):
    """An action before it is settled which points pay for it, and where it leaves the piece."""

    kind: Any
    fields: tuple[int | str, ...]
    price: int
    square: Square
    facing: Facing


def _surroundings(state: State, piece: Piece) -> tuple[object, ...]:
    others = ~state.board.bit.get(piece.square, 0)
    return state.round, state.occupied & others, state.blip_squares & others, state.flames


class Script:
    def __init__(self, state: State, piece: Piece, deeds: Sequence[Deed]) -> None:
        self.piece = piece.id
        self._deeds = tuple(deeds)
        self._around = _surroundings(state, piece)
        self._expected = (piece.square, piece.facing, state.ap_left(piece))

    @property
    def ended(self) -> bool:
        return not self._deeds

    def holds(self, state: State) -> bool:
        """False after a kill, a conversion or an undo."""
        piece = state.pieces.get(self.piece)
        return (
            piece is not None
            and self._expected == (piece.square, piece.facing, state.ap_left(piece))
            and self._around == _surroundings(state, piece)
        )

    def next_action(self, decision: Decision) -> Action | None:
        """None if the decision does not allow it."""
        if not self._deeds:
            return None
        if decision.piece != self.piece:
            selection = select(self.piece)
            return selection if selection in decision.actions else None
        deed, ap = self._deeds[0], self._expected[2]
        action: Action = deed.kind(*deed.fields, max(0, deed.price - ap))
        if action not in decision.actions:
            return None
        self._deeds = self._deeds[1:]
        self._expected = (deed.square, deed.facing, max(0, ap - deed.price))
        return action
