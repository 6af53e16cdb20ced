"""Choosing the facing of a figure that has just been put on the map."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from voidwreck.engine.actions import FACES, Action, Face
from voidwreck.engine.choice import Choice
from voidwreck.engine.offers import Offer
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.turning import face
from voidwreck.rules.hulk.units import MARINES

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk


class ChooseFacing(Choice, frozen=True):
    prompt = "face"
    rule = "classic.board.squares"
    chore = True

    seat: str
    piece: str
    because: str
    """The rule that gives this seat the choice."""

    def chooser(self, table: "Hulk") -> str:
        return self.seat

    def about(self, table: "Hulk") -> str:
        return self.piece

    def options(self, table: "Hulk") -> Sequence[Action]:
        return FACES

    def take(self, table: "Hulk", action: Face) -> None:
        face(table, table.state.pieces[self.piece], action.facing, "face", self.because)

    def offer(self, table: "Hulk", action: Face) -> Offer:
        state, offer = table.state, Offer.of(action)
        piece = replace(state.pieces[self.piece], facing=action.facing)
        if piece.unit.seat == MARINES:
            offer.sees = state.board.grid.names(vision.seen_by(state, piece))
        return offer
