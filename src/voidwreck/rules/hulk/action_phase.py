"""The decisions in which pieces spend points."""

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from voidwreck.engine.actions import END, Action, Decision, End
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Inspection, Offer, Payment, Question
from voidwreck.engine.selection import PiecePrompt
from voidwreck.rules.hulk import inspection, points
from voidwreck.rules.hulk.movement import open_strides
from voidwreck.rules.hulk.points import Purse
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.turning import just_turned_free
from voidwreck.rules.hulk.units import ALIENS, MARINES

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import AnyHulk, Hulk

_END = (END,)


class Spending(PiecePrompt, frozen=True):
    def purse(self, state: Any, piece: Piece) -> Purse:
        raise NotImplementedError

    def actions(self, table: "Hulk", piece: str) -> list[Action]:
        state = table.state
        actor = state.pieces[piece]
        return table.rules.affordable(table, actor, self.purse(state, actor))

    def perform(self, table: "AnyHulk", piece: str, action: Action) -> None:
        table.rules.act(table, table.state.pieces[piece], action)

    def piece_refusal(self, table: "Hulk", piece: str, text: str) -> Notice | None:
        actor = table.state.pieces[piece]
        for rule in table.rules.action_rules:
            if (action := rule.action.parse(text)) is not None:
                purse = self.purse(table.state, actor)
                return inspection.refusal(table, actor, purse, action)
        return None

    def inspect(self, table: "Hulk", piece: str, payment: Payment) -> Inspection:
        actor = table.state.pieces[piece]
        return inspection.inspect(table, actor, self.purse(table.state, actor), payment)


class ActionPhase(Spending, frozen=True):
    prompt = "act"
    rule = "classic.action.activation"

    def others(self, table: "AnyHulk") -> tuple[Action, ...]:
        return _END

    def is_other(self, table: "AnyHulk", action: Action) -> bool:
        return type(action) is End

    def perform(self, table: "AnyHulk", piece: str, action: Action) -> None:
        same = piece == self.selected and not self.committed
        table.stack.append(self if same else replace(self, selected=piece, committed=False))
        table.rules.act(table, table.state.pieces[piece], action)

    def unselectable(self, table: "AnyHulk", piece: str) -> Notice:
        chosen = table.state.pieces.get(piece)
        if chosen is None or chosen.unit.seat != self.chooser():
            return super().unselectable(table, piece)
        if piece in table.state.finished:
            return Notice("refuse-finished", {"piece": piece}, self.rule)
        if not table.state.ap_left(chosen):
            return Notice("refuse-spent", {"piece": piece}, "classic.action.points")
        return table.rules.rules_of[chosen.unit.id][0].why_none(table.state, chosen)

    def question(self, table: "Hulk", decision: Decision) -> Question:
        """Before any piece has acted, suggest one that is not boxed in by its own side."""
        question, state = super().question(table, decision), table.state
        if self.selected is not None:
            return question
        pieces = map(state.pieces.__getitem__, question.pieces)
        free = (piece.id for piece in pieces if _has_way_ahead(state, piece))
        return replace(question, piece=next(free, question.piece))

    def offer(self, table: "Hulk", action: Action) -> Offer:
        state, offer = table.state, Offer.of(action)
        if action != END:
            return offer
        if count := sum(state.ap_left(state.pieces[name]) > 0 for name in self.pieces(table)):
            offer.warnings.append(Notice("warn-unspent", {"count": count}, "classic.action.points"))
        return offer


def _has_way_ahead(state: State, piece: Piece) -> bool:
    if piece.unit.is_blip or not piece.on_map:
        return bool(open_strides(state, piece))
    return piece.ahead in state.board.grid.floor and piece.ahead not in state.at


class MarineActions(ActionPhase, frozen=True):
    def chooser(self) -> str:
        return MARINES

    def run(self, table: "Hulk") -> Decision | None:
        return None if table.state.time_up else PiecePrompt.run(self, table)

    def pieces(self, table: "AnyHulk") -> list[str]:
        state = table.state
        if state.command_drawn > state.command_spent:
            return list(state.marines)
        finished, ap = state.finished, state.ap
        return [name for name in state.marines if name not in finished and ap.get(name, 1)]

    def purse(self, state: Any, piece: Piece) -> Purse:
        return Purse(state.ap_left(piece), state.command_drawn - state.command_spent)


class AlienActions(ActionPhase, frozen=True):
    def chooser(self) -> str:
        return ALIENS

    def pieces(self, table: "AnyHulk") -> list[str]:
        state, found = table.state, []
        finished, active, ducts = state.finished, state.active, state.board.duct_tiles
        pieces, at, ap = state.pieces, state.at, state.ap
        # Listing actions is dear, so the usual cases are settled without it.
        for name, piece in pieces.items():
            if name in finished or piece.squad:
                continue
            if piece.value:
                if name != active:
                    found.append(name)  # a fresh blip can convert
                    continue
            elif piece.entry is not None:
                way_in = piece.entry.square
                if (way_in in at and not pieces[at[way_in]].squad) or name in state.lurking:
                    continue
            elif (name not in ap or ap[name]) and piece.square not in ducts:
                found.append(name)  # it can turn
                continue
            if self._can_go_on(table, piece):
                found.append(name)
        return found

    def _can_go_on(self, table: "Hulk", piece: Piece) -> bool:
        left = table.state.ap_left(piece)
        if not left:
            return (
                piece.unit.quarter_turn == 0
                and piece.on_map
                and not just_turned_free(table.state, piece)
            )
        return points.can_afford_any(table, piece, left)

    def purse(self, state: Any, piece: Piece) -> Purse:
        return Purse(state.ap_left(piece))
