"""The English and French messages, in Fluent files that the browser reads too."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("en", "fr")

_PIECE_ARGS = ("piece", "target", "other", "entry")
_COUNTED_ARGS = {"roster": "unit", "squads": "squad"}
_NAMED_ARGS = ("unit", "weapon", "card", "box", "line", "squad", "trap", "artefact", "condition")
_CUSTOM_KINDS = ("unit", "weapon", "squad", "card")
_PIECE_ID = re.compile(r"([a-z][a-z0-9-]*)-([0-9]+)")


class Message(Protocol):
    @property
    def message(self) -> str: ...

    @property
    def args(self) -> Mapping[str, Any]: ...


def render(notice: Message, language: str = "en", rules: str = "") -> str:
    return translate(notice.message, notice.args, language, rules)


def translate(
    message: str, args: Mapping[str, Any] | None = None, language: str = "en", rules: str = ""
) -> str:
    """A message in words. One that this version lacks shows as its id, or as a plain name.

    A rule set rewords the message ID by defining ID--RULES.
    """
    messages = bundle(language)
    if rules and messages.has_message(f"{message}--{rules}"):
        message = f"{message}--{rules}"
    if not messages.has_message(message) or not (pattern := messages.get_message(message).value):
        return _stand_in(message, args or {}, language, rules)
    return str(messages.format_pattern(pattern, variables(args or {}, language, rules))[0])


def variables(args: Mapping[str, Any], language: str, rules: str = "") -> dict[str, Any]:
    """What a message can quote: each argument, and for the id `weapon` also `weapon_name`."""
    shown = {key: _shown(key, value, language, rules) for key, value in args.items()}
    named = (key for key in _NAMED_ARGS if isinstance(args.get(key), str))
    return shown | {
        f"{key}_name": translate(f"{key}-{args[key]}", {}, language, rules) for key in named
    }


@cache
def bundle(language: str) -> "FluentBundle":
    # Imported here because it is slow to load and most games never need words.
    from fluent.runtime import FluentBundle, FluentResource

    messages = FluentBundle([language], use_isolating=False)
    for path in sorted((Path(__file__).parent / language).glob("*.ftl")):
        messages.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return messages


def _stand_in(message: str, args: Mapping[str, Any], language: str, rules: str) -> str:
    """Most units need no `name-` message, and a mission's own things have no message at all."""
    kind, _, id = message.partition("-")
    if kind == "name" and "number" in args:
        return f"{translate(f'unit-{id}', {}, language, rules)} {args['number']}"
    return id.replace("-", " ").capitalize() if kind in _CUSTOM_KINDS else message


def _shown(key: str, value: Any, language: str, rules: str) -> Any:
    if key in _PIECE_ARGS and isinstance(value, str) and (match := _PIECE_ID.fullmatch(value)):
        number = int(match[2])  # 0 is a creature that is no piece, such as a trap's
        return translate(
            f"{'name' if number else 'unit'}-{match[1]}", {"number": number}, language, rules
        )
    if (kind := _COUNTED_ARGS.get(key)) and isinstance(value, list | tuple):
        named = (
            (translate(f"{kind}-{id}", {}, language, rules), n) for id, n in Counter(value).items()
        )
        value = [name if n == 1 else f"{n}\u00a0×\u00a0{name}" for name, n in named]
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else value
