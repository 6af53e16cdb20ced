"""What the skirmish's questions share: their wording, their role and their standing orders."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from voidwreck.engine.actions import PASS, Action, Decision
from voidwreck.engine.choice import Choice
from voidwreck.engine.events import Args, Notice
from voidwreck.engine.offers import Offer, Order, Question
from voidwreck.engine.selection import PiecePrompt
from voidwreck.engine.table import Prompt

AUTO, ASK = "auto", "ask"
_DEFAULTS = {
    "reroll": AUTO,
    "parry": AUTO,
    "riposte": AUTO,
    "overwatch": AUTO,
    "area": AUTO,
    "face": AUTO,
    "expose": AUTO,
    "place": ASK,
    "blip": ASK,
}
ORDERS = tuple(
    Order(f"skirmish-{prompt}", prompt, (AUTO, ASK), choice) for prompt, choice in _DEFAULTS.items()
)


class Advised(Prompt, frozen=True):
    """A question that a standing order may answer with its `advice`."""

    prompt: ClassVar[str]

    def advice(self, table: Any, decision: Decision) -> Action:
        """A sound answer, from public facts."""
        return decision.actions[0]

    def wording(self, table: Any) -> Args:
        return {}

    def ordered(
        self, table: Any, decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        if orders.get(f"skirmish-{self.prompt}") != AUTO:
            return ()
        return (self.advice(table, decision),)

    def question(self, table: Any, decision: Decision) -> Question:
        asked = super().question(table, decision)
        args = asked.notice.args | self.wording(table)
        return replace(asked, notice=Notice(f"skirmish-ask-{self.prompt}", args, self.rule))


class Asking(Advised, Choice, frozen=True):
    declining: ClassVar[str | None] = None
    """The label of a pass."""

    def offer(self, table: Any, action: Any) -> Offer:
        offer = Offer.of(action)
        if action != PASS:
            self.describe(table, action, offer)
        elif self.declining:
            offer.label = Notice(self.declining)
        return offer

    def describe(self, table: Any, action: Any, offer: Offer) -> None:
        """Add a label, and what would come of the action."""


class Placing(Advised, PiecePrompt, frozen=True):
    """Putting models on the map. It is not asked if it has one answer."""

    chore = True

    def role(self) -> str:
        return self.chooser()

    def run(self, table: Any) -> Decision | None:
        decision = super().run(table)
        if decision is None:
            return None
        if len(decision.actions) == 1 and not self.committed:
            self.answer(table, decision, decision.actions[0])
            return None
        return replace(decision, role=self.role())
