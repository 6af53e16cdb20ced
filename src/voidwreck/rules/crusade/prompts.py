"""The kinds of prompt, put to a person through the rule set's presentation."""

from collections.abc import Mapping, Sequence

from voidwreck.engine import choice, selection
from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Inspection, Payment, Question
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.state import Play


class Choice(choice.Choice, frozen=True):
    def question(self, table: Play, decision: Decision) -> Question:
        return table.rules.question(self, table, decision, super().question(table, decision))

    def ordered(
        self, table: Play, decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        return table.rules.ordered(self, table, decision, orders)


class ModelChoice(Choice, frozen=True):
    """A question about one piece of the battle, for its own side."""

    piece: str

    def model(self, table: Play) -> Model:
        return table.state.field.pieces[self.piece]

    def chooser(self, table: Play) -> str:
        return self.model(table).seat

    def about(self, table: Play) -> str:
        return self.piece


class PiecePrompt(selection.PiecePrompt, frozen=True):
    def question(self, table: Play, decision: Decision) -> Question:
        return table.rules.question(self, table, decision, super().question(table, decision))

    def ordered(
        self, table: Play, decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        return table.rules.ordered(self, table, decision, orders)

    def inspect(self, table: Play, piece: str, payment: Payment) -> Inspection:
        return table.rules.inspect(self, table, piece)

    def unselectable(self, table: Play, piece: str) -> Notice:
        return table.rules.unselectable(self, table, piece) or super().unselectable(table, piece)

    def piece_refusal(self, table: Play, piece: str, text: str) -> Notice | None:
        return table.rules.refusal(self, table, piece, text)
