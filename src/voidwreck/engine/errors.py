"""The errors that bad input can cause."""

from voidwreck.engine.events import Notice
from voidwreck.locales import render


class VoidwreckError(ValueError):
    """Bad input. The message names the cause, and nothing has changed."""


class Refusal(VoidwreckError):
    """Bad input whose cause can be told in the player's language."""

    def __init__(self, notice: Notice) -> None:
        super().__init__(notice)
        self.notice = notice

    def __str__(self) -> str:
        return render(self.notice)


class IllegalAction(Refusal):
    """The rules do not allow this action now."""

    def __init__(self, notice: Notice, action: str = "") -> None:
        super().__init__(notice)
        self.action = action

    @property
    def rule(self) -> str | None:
        return self.notice.rule

    def __str__(self) -> str:
        rule = f" (rule {self.rule})" if self.rule else ""
        return f"Cannot play {self.action[:80]!r}: {render(self.notice)}{rule}"
