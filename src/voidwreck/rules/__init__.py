"""The rule sets, by name."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import msgspec

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Notice
from voidwreck.engine.table import Rules
from voidwreck.rules.classic.edition import Classic
from voidwreck.rules.crusade.rules import Crusade
from voidwreck.rules.hulk.edition import Edition
from voidwreck.rules.hulk.stealer_player import StealerPlayer
from voidwreck.rules.modern.edition import Modern
from voidwreck.rules.skirmish.rules import Skirmish
from voidwreck.rules.solo.tables import SoloTables

EDITIONS: dict[str, type[Edition[Any]]] = {each.name: each for each in (Classic, Modern)}
RULE_SETS: dict[str, type[Rules[Any]]] = {**EDITIONS, "crusade": Crusade, "skirmish": Skirmish}
_ALSO_PLAYED_UNDER = {"classic": ("modern",)}


def playable_under(name: str) -> tuple[str, ...]:
    """The rule sets that can play a mission written for this one, itself first."""
    return name, *_ALSO_PLAYED_UNDER.get(name, ())


def choose(name: str, options: Mapping[str, Any] | None) -> tuple[type[Rules[Any]], Any]:
    """The rule set that is to play a mission written for `name`, and its own options."""
    given = dict(options or {})
    wanted = given.get("rules")
    if wanted not in (None, *playable_under(name)):
        raise Refusal(Notice("refuse-rules", {"rules": name, "wanted": str(wanted)[:80]}))
    kind = RULE_SETS[wanted or name]
    if "rules" not in kind.options_type.__struct_fields__:
        given.pop("rules", None)
    chosen = _read(given, kind.options_type)
    if issubclass(kind, Edition) and kind.builder is None and chosen.customised:
        raise Refusal(Notice("force-no-builder", {"names": chosen.customised}))
    return kind, chosen


def rule_set(name: str, scenario: Any, options: Mapping[str, Any] | None = None) -> Rules[Any]:
    """A rule set bound to a scenario. Its `options` are complete, defaults included."""
    kind, chosen = choose(name, options)
    return _bound(kind, scenario, chosen)


def _read(options: dict[str, Any], shape: type[msgspec.Struct]) -> Any:
    for name in options:
        if name not in shape.__struct_fields__:
            args = {"name": str(name)[:80], "names": list(shape.__struct_fields__)}
            raise Refusal(Notice("refuse-option", args))
    try:
        return msgspec.convert(options, shape)
    except msgspec.ValidationError as error:
        raise Refusal(Notice("refuse-option-value", {"detail": str(error)[:200]})) from None


@lru_cache(maxsize=32)
def _bound(kind: Callable[..., Rules[Any]], scenario: Any, options: Any) -> Rules[Any]:
    if kind in EDITIONS.values():
        return kind(scenario, options, SoloTables() if options.solo else StealerPlayer())
    return kind(scenario, options)
