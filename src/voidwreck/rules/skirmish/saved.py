"""What a builder may save: a team, or a blip roster."""

from typing import Any

import msgspec

from voidwreck.rules.skirmish.options import Models, Roster
from voidwreck.rules.skirmish.profiles import IMPERIAL, UNITS, purchases


def may_keep(kind: str, payload: Any) -> bool:
    """Its points and limits are left to the game that it is brought to."""
    try:
        if kind == "team":
            models = list(msgspec.convert(payload, Models))
        elif kind == "roster":
            models = [m for group in msgspec.convert(payload, Roster) for m in group.models]
        else:
            return False
    except msgspec.ValidationError:
        return False
    return bool(models) and all(
        model.unit in UNITS
        and (UNITS[model.unit].faction == IMPERIAL) == (kind == "team")
        and purchases(UNITS[model.unit]).keys() >= set(model.items)
        for model in models
    )
