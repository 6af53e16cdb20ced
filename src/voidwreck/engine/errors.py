"""The errors that bad input can cause."""

from collections.abc import Collection
from difflib import get_close_matches

from voidwreck.engine.events import Notice
from voidwreck.locales import render

_MOST_LISTED = 8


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


def check_name(job: str, name: str, valid: Collection[str]) -> None:
    """Refuse an unknown name, listing the valid ones, or the nearest if there are many."""
    if name not in valid:
        name = name[:80]
        listed = valid if len(valid) <= _MOST_LISTED else get_close_matches(name, valid, 5, 0)
        more = "" if listed is valid else " and others"
        raise VoidwreckError(
            f"The {job} cannot be {name!r}; choose from {', '.join(listed)}{more}."
        )
