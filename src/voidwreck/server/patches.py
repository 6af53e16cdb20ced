"""An update carries each view as its changes from the one before, which are a small part of it.

They are worked out from what a tab has been sent, so they tell it nothing more than whole views.
"""

from collections.abc import Iterator
from typing import Any, TypeAlias

from voidwreck.engine.events import Json

Path: TypeAlias = tuple[str | int, ...]


def changes(before: Any, after: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """The values to put in, each with the keys that lead to its place."""
    keys: Any
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys():
        keys = after
    elif isinstance(before, list) and isinstance(after, list) and _are_rows(before, after):
        keys = range(len(after))
    else:
        yield path, after
        return
    for key in keys:
        if before[key] != after[key]:
            yield from changes(before[key], after[key], (*path, key))


def condensed(reply: Json, seen: Json | None) -> Json:
    """`seen` is the last view that the tab was sent, if that is known."""
    if reply["type"] != "update":
        return reply
    parts = []
    for part in (*reply["frames"], reply["status"]):
        parts.append(part | {"view": list(changes(seen, part["view"]))})
        seen = part["view"]
    *frames, status = parts
    return reply | {"frames": frames, "status": status}


def _are_rows(before: list[Any], after: list[Any]) -> bool:
    """A list of squares is shorter whole than as a change to each."""
    return len(before) == len(after) > 0 and isinstance(after[0], dict)
