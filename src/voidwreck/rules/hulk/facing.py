"""Choosing the facing of a figure that has just been put on the map."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from voidwreck.engine.actions import Decision
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import FACINGS
from voidwreck.engine.table import Prompt
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.actions import Face
from voidwreck.rules.hulk.turning import face
from voidwreck.rules.hulk.units import MARINES

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

_CHOICES = tuple(map(Face, FACINGS))


class ChooseFacing(Prompt, frozen=True):
    rule = "classic.board.squares"
    chore = True

    seat: str
    piece: str
    because: str
    """The rule that gives this seat the choice."""

    def run(self, table: "Hulk") -> Decision:
        return Decision(self.seat, self.seat, "face", _CHOICES, self.piece)

    def answer(self, table: "Hulk", decision: Decision, action: Face) -> None:
        face(table, table.state.pieces[self.piece], action.facing, "face", self.because)

    def offer(self, table: "Hulk", action: Face) -> Offer:
        state, offer = table.state, Offer.of(action)
        piece = replace(state.pieces[self.piece], facing=action.facing)
        if piece.unit.seat == MARINES:
            offer.sees = state.board.grid.names(vision.seen_by(state, piece))
        return offer
