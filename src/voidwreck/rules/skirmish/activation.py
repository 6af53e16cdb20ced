"""The decision in which a player activates his models, or the enemies that he runs."""

from msgspec.structs import replace

from voidwreck.engine.actions import END, Action, Decision, select
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Inspection, Offer, Payment, Question
from voidwreck.engine.selection import PiecePrompt
from voidwreck.engine.table import Step
from voidwreck.rules.skirmish import deeds, inspection, overwatch, refusals
from voidwreck.rules.skirmish.aftermath import Aftermath
from voidwreck.rules.skirmish.state import ENEMIES, Play, State, without

ACTIVATION = "skirmish.turn.activation"
_END = (END,)


class Acting(PiecePrompt, frozen=True):
    prompt = "act"
    rule = ACTIVATION

    seat: str
    role: str

    def chooser(self) -> str:
        return self.seat

    def others(self, table: Play) -> tuple[Action, ...]:
        return _END

    def pieces(self, table: Play) -> list[str]:
        return _able(table.state, None)

    def actions(self, table: Play, piece: str) -> list[Action]:
        model = table.state.pieces[piece]
        return deeds.open_to(table.state, model, deeds.purse(table.state, model))

    def run(self, table: Play) -> Decision | None:
        state, piece = table.state, self.selected
        actions = self.actions(table, piece) if piece and piece in state.waiting else []
        if not self.committed:
            others = _able(state, piece)
            if not actions:
                if not others:
                    return None
                piece = others.pop(0)
                actions = self.actions(table, piece)
            actions += map(select, others)
            actions.append(END)
        return Decision(self.seat, self.role, self.prompt, tuple(actions), piece)

    def perform(self, table: Play, piece: str, action: Action) -> None:
        state, model = table.state, table.state.pieces[piece]
        same = piece == self.selected and not self.committed
        table.stack.append(self if same else Acting(self.seat, self.role, selected=piece))
        if piece != state.active:
            state.waiting = without(state.waiting, state.active or "")
            state.active, state.ap, state.just_turned = piece, model.kit.ap, False
            state.acted |= {piece}
            if piece in state.watchers:
                overwatch.lapse(table, piece, "activated")
            if state.watchers and overwatch.shots_at(state, model):
                table.push(Aftermath(piece, looks=False), Attempt(piece, action))
                return
        deeds.perform(table, model, action)

    def question(self, table: Play, decision: Decision) -> Question:
        message = "skirmish-ask-hunt" if self.role == ENEMIES else "skirmish-ask-act"
        rule = "skirmish.control.enemies" if self.role == ENEMIES else self.rule
        return replace(super().question(table, decision), notice=Notice(message, {}, rule))

    def offer(self, table: Play, action: Action) -> Offer:
        state, offer = table.state, Offer.of(action)
        offer.label = Notice("skirmish-label-end", {"phase": state.phase}, "skirmish.turn.sequence")
        if count := sum(state.ap_left(state.pieces[name]) > 0 for name in self.pieces(table)):
            offer.warnings.append(Notice("warn-unspent", {"count": count}, ACTIVATION))
        return offer

    def inspect(self, table: Play, piece: str, payment: Payment) -> Inspection:
        return inspection.inspect(table.state, table.state.pieces[piece])

    def unselectable(self, table: Play, piece: str) -> Notice:
        return refusals.unselectable(table.state, piece)

    def piece_refusal(self, table: Play, piece: str, text: str) -> Notice | None:
        return refusals.of_text(table.state, table.state.pieces[piece], text)


def _able(state: State, besides: str | None) -> list[str]:
    """Those with an action. An unengaged model that has yet to act can always turn."""
    found: list[str] = []
    if not state.waiting:
        return found
    pieces, ring, active = state.pieces, state.board.ring, state.active
    foes = state.foes(pieces[state.waiting[0]])
    for name in state.waiting:
        if name == besides:
            continue
        piece = pieces[name]
        doubtful = name == active or ring[piece.square] & foes
        if not doubtful or deeds.open_to(state, piece, deeds.purse(state, piece)):
            found.append(name)
    return found


class Attempt(Step, frozen=True):
    """A model's first action, if the overwatch fire that its activation drew has left it open."""

    piece: str
    action: Action

    def run(self, table: Play) -> None:
        state, piece = table.state, table.state.pieces.get(self.piece)
        if piece and self.action in deeds.open_to(state, piece, deeds.purse(state, piece)):
            deeds.perform(table, piece, self.action)
