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
from voidwreck.rules.solo.tables import SoloTables

RULE_SETS: dict[str, type[Edition]] = {"classic": Classic}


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


def rule_set(name: str, scenario: Scenario, options: Mapping[str, Any] | None = None) -> Edition:
    """A rule set bound to a scenario. Its `options` are complete, defaults included."""
    return _bound(name, scenario, read_options(options))


@lru_cache(maxsize=32)
def _bound(name: str, scenario: Scenario, options: Options) -> Edition:
    return RULE_SETS[name](scenario, options, SoloTables() if options.solo else StealerPlayer())
