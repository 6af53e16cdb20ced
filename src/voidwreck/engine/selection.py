"""Decisions in which a seat picks a piece and then one of that piece's actions."""

from typing import Any, ClassVar, Self

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Decision, Select, select
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Inspection, Payment, Question
from voidwreck.engine.table import Prompt


class PiecePrompt(Prompt, frozen=True, kw_only=True):
    """Lists the selected piece's actions, a selection for each other piece, and `others`."""

    prompt: ClassVar[str]

    selected: str | None = None
    committed: bool = False
    """The piece was just selected, so it must act."""

    def chooser(self) -> str:
        raise NotImplementedError

    def others(self, table: Any) -> tuple[Action, ...]:
        """The actions that belong to no piece. One that ends the matter comes last."""
        return ()

    def is_other(self, table: Any, action: Action) -> bool:
        """Whether a listed action is one of `others`."""
        return action in self.others(table)

    def pieces(self, table: Any) -> list[str]:
        """Those with at least one action."""
        raise NotImplementedError

    def actions(self, table: Any, piece: str) -> list[Action]:
        raise NotImplementedError

    def perform(self, table: Any, piece: str, action: Any) -> None:
        raise NotImplementedError

    def otherwise(self, table: Any, action: Action) -> None:
        """The seat chose one of `others`."""

    def run(self, table: Any) -> Decision | None:
        seat, piece = self.chooser(), self.selected
        if self.committed and piece is not None:
            return Decision(seat, seat, self.prompt, tuple(self.actions(table, piece)), piece)
        pieces, others = self.pieces(table), self.others(table)
        if not pieces:
            return Decision(seat, seat, self.prompt, others) if others else None
        if piece is None or piece not in pieces:
            piece = pieces[0]
        pieces.remove(piece)
        actions = (*self.actions(table, piece), *map(select, pieces), *others)
        return Decision(seat, seat, self.prompt, actions, piece)

    def answer(self, table: Any, decision: Decision, action: Action) -> None:
        piece = decision.piece
        if type(action) is Select:
            table.stack.append(replace(self, selected=action.piece, committed=True))
        elif piece is None or self.is_other(table, action):
            self.otherwise(table, action)
        else:
            self.perform(table, piece, action)

    def concealed(self) -> Self:
        return replace(self, selected=None, committed=False)

    def refusal(self, table: Any, decision: Decision, text: str) -> Notice:
        if self.committed and (Select.parse(text) or text in map(str, self.others(table))):
            return Notice("refuse-committed", {"piece": decision.piece})
        if (selection := Select.parse(text)) and selection.piece != decision.piece:
            return self.unselectable(table, selection.piece[:80])
        reason = decision.piece and self.piece_refusal(table, decision.piece, text)
        return reason or super().refusal(table, decision, text)

    def unselectable(self, table: Any, piece: str) -> Notice:
        return Notice("refuse-piece", {"piece": piece}, self.rule)

    def piece_refusal(self, table: Any, piece: str, text: str) -> Notice | None:
        return None

    def question(self, table: Any, decision: Decision) -> Question:
        question = super().question(table, replace(decision, actions=self.others(table)))
        return replace(question, pieces=self.pieces(table))

    def inspect(self, table: Any, piece: str, payment: Payment) -> Inspection:
        """What a piece could do. Each offer's actions assume that it has been selected."""
        offers = [self.offer(table, action) for action in self.actions(table, piece)]
        return Inspection(offers, beyond=self.beyond(table, piece))

    def beyond(self, table: Any, piece: str) -> Notice | None:
        """Why a square that no offer names is not on offer."""
        return None
