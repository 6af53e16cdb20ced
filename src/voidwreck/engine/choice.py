"""Simple questions: one seat picks one of a list."""

from collections.abc import Sequence
from typing import Any, ClassVar

from voidwreck.engine.actions import PASS, Action, Decision
from voidwreck.engine.table import Prompt


class Choice(Prompt, frozen=True):
    """It is not asked if it has one answer or none, unless it is `secret` or `insistent`."""

    prompt: ClassVar[str]
    asks: ClassVar[str]
    """The seat that chooses, if it is always the same. Otherwise override `chooser`."""
    optional: ClassVar[bool] = False
    """The seat may pass."""
    insistent: ClassVar[bool] = False

    def chooser(self, table: Any) -> str:
        return self.asks

    def role(self, table: Any) -> str:
        return self.chooser(table)

    def about(self, table: Any) -> str | None:
        """The piece that the question concerns."""
        return None

    def options(self, table: Any) -> Sequence[Action]:
        raise NotImplementedError

    def take(self, table: Any, action: Any) -> None:
        raise NotImplementedError

    def otherwise(self, table: Any) -> None:
        """The seat passed, or had nothing to choose from."""

    def run(self, table: Any) -> Decision | None:
        options = self.options(table)
        actions = (*options, PASS) if self.optional else tuple(options)
        if len(actions) > 1 or (actions and (self.secret or self.insistent)):
            seat = self.chooser(table)
            return Decision(seat, self.role(table), self.prompt, actions, self.about(table))
        if options:
            self.take(table, options[0])
        else:
            self.otherwise(table)
        return None

    def answer(self, table: Any, decision: Decision, action: Action) -> None:
        if action == PASS:
            self.otherwise(table)
        else:
            self.take(table, action)
