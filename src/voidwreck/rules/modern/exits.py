"""Leaving by a step onto the imaginary square beyond an exit."""

from collections.abc import Sequence

from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import AHEAD
from voidwreck.rules.hulk import cautions, exits
from voidwreck.rules.hulk.action_rule import Option, option
from voidwreck.rules.hulk.actions import Leave
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.movement import why_weary
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.stride import step_price


class SteppingOff(exits.Leaving):
    def price(self, state: State, piece: Piece, action: Leave | None) -> int:
        """0 if he faces no way that lets him step off. The way out leads away from the floor."""
        floor, here = state.board.grid.floor, piece.square
        ways = [here + step for step in AHEAD if here + step not in floor and here - step in floor]
        prices = (step_price(piece.unit, here, piece.facing, beyond) for beyond in ways)
        return min(filter(None, prices), default=0)

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        if not super().options(state, piece) or why_weary(piece):
            return ()
        price = self.price(state, piece, None)
        return (option(Leave, price),) if price else ()

    def why_none(self, state: State, piece: Piece) -> Notice:
        if super().options(state, piece):
            return why_weary(piece) or Notice("refuse-sideways", {}, exits.RULE)
        return super().why_none(state, piece)

    def preview(self, table: Hulk, piece: Piece, action: Leave, offer: Offer) -> None:
        super().preview(table, piece, action, offer)
        cautions.warn_of_outcome(table, lambda trial: self.resolve(trial, piece, action), offer)
