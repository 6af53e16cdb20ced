"""The rule sets, by name."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Notice
from voidwreck.rules.classic.edition import Classic
from voidwreck.rules.hulk.edition import Edition
from voidwreck.rules.hulk.options import Options, Variant
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.hulk.stealer_player import StealerPlayer
from voidwreck.rules.modern.edition import Modern
from voidwreck.rules.solo.tables import SoloTables

RULE_SETS: dict[str, type[Edition[Any]]] = {each.name: each for each in (Classic, Modern)}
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


def playable_under(name: str) -> tuple[str, ...]:
    """The rule sets that can play a mission written for this one, itself first."""
    return name, *_ALSO_PLAYED_UNDER.get(name, ())


def edition_for(name: str, chosen: Variant) -> type[Edition[Any]]:
    if chosen.rules not in (None, *playable_under(name)):
        raise Refusal(Notice("refuse-rules", {"rules": name, "wanted": chosen.rules}))
    edition = RULE_SETS[chosen.rules or name]
    if edition.builder is None and chosen.customised:
        raise Refusal(Notice("force-no-builder", {"names": chosen.customised}))
    return edition


def rule_set(
    name: str, scenario: Scenario, options: Mapping[str, Any] | None = None
) -> Edition[Any]:
    """A rule set bound to a scenario. Its `options` are complete, defaults included."""
    chosen = read_options(options)
    return _bound(edition_for(name, chosen), scenario, chosen)


@lru_cache(maxsize=32)
def _bound(edition: type[Edition[Any]], scenario: Scenario, options: Options) -> Edition[Any]:
    return edition(scenario, options, SoloTables() if options.solo else StealerPlayer())
