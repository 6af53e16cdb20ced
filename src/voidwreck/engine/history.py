"""What has happened so far. It lives outside the state, and copies of a game share it.

It is made of tuples, which the garbage collector soon stops visiting.
"""

from typing import Any, TypeAlias

from msgspec import Struct

from voidwreck.engine.actions import Action
from voidwreck.engine.dice import Roll
from voidwreck.engine.events import Event


class TurnStart(Struct, frozen=True, gc=False):
    """The moment when no work is pending, and what followed before anyone chose."""

    position: Any
    """The state; or, in a history read from a record, its plain form (a dict)."""
    counters: dict[str, int]
    rolled: tuple[Roll, ...]
    events: tuple[Event, ...]


class Played(Struct, frozen=True, gc=False):
    """An action or an input, and what followed until the next choice or turn."""

    seat: str
    action: Action | str
    """Only its text, in a history read from a record."""
    rolled: tuple[Roll, ...]
    events: tuple[Event, ...]
    is_input: bool = False


Moment: TypeAlias = TurnStart | Played
History: TypeAlias = "tuple[Moment, History] | None"
"""The latest moment and all before it: a chain, so that a copy costs nothing."""


def moments(history: History, since: History = None) -> list[Moment]:
    """Oldest first, leaving out `since` and everything before it."""
    found = []
    while history is not None and history is not since:
        moment, history = history
        found.append(moment)
    return found[::-1]
