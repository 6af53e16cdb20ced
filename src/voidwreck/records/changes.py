"""One JSON value as its difference from another. `web/src/net/changes.ts` applies it.

`[value]` replaces, `[]` deletes, and an object holds the changes of some keys or indexes.
"""

from typing import Any, TypeAlias

Change: TypeAlias = list[Any] | dict[str, Any]


def change(before: Any, after: Any) -> Change:
    if isinstance(before, dict) and isinstance(after, dict):
        gone: dict[str, Change] = {key: [] for key in before if key not in after}
        return gone | {
            key: change(before[key], value) if key in before else [value]
            for key, value in after.items()
            if key not in before or before[key] != value
        }
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        pairs = enumerate(zip(before, after, strict=True))
        changed = {str(index): change(old, new) for index, (old, new) in pairs if old != new}
        # Most of a list of squares shifts at once, and is then shorter whole.
        if len(changed) < 3 or not isinstance(after[0], str):
            return changed
    return [after]
