"""The rule sets, by name."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Notice
from voidwreck.rules.classic.edition import Classic
from voidwreck.rules.hulk.edition import Edition, Options
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.hulk.stealer_player import StealerPlayer
from voidwreck.rules.modern.edition import Modern
from voidwreck.rules.solo.tables import SoloTables

RULE_SETS: dict[str, type[Edition[Any]]] = {"classic": Classic, "modern": Modern}
_ALSO_PLAYED_UNDER = {"classic": ("modern",)}


def read_options(options: Mapping[str, Any] | None) -> Options:
    if not options:
        return Options()
    for name in options:
        if name not in Options.__struct_fields__:
            args = {"name": str(name)[:80], "names": list(Options.__struct_fields__)}
            raise Refusal(Notice("refuse-option", args))
    try:
        return msgspec.convert(dict(options), Options)
    except msgspec.ValidationError as error:
        raise Refusal(Notice("refuse-option-value", {"detail": str(error)})) from None


def rule_set(
    name: str, scenario: Scenario, options: Mapping[str, Any] | None = None
) -> Edition[Any]:
    """A rule set bound to a scenario. Its `options` are complete, defaults included."""
    chosen = read_options(options)
    if chosen.rules not in (None, name, *_ALSO_PLAYED_UNDER.get(name, ())):
        raise Refusal(Notice("refuse-rules", {"rules": name, "wanted": chosen.rules}))
    return _bound(name, scenario, chosen)


@lru_cache(maxsize=32)
def _bound(name: str, scenario: Scenario, options: Options) -> Edition[Any]:
    return RULE_SETS[options.rules or name](
        scenario, options, SoloTables() if options.solo else StealerPlayer()
    )
