"""From a document to TOML that a person can read and go on editing."""

import textwrap
from collections.abc import Mapping
from typing import Any, TypeAlias

import tomlkit
from tomlkit.exceptions import InvalidStringError
from tomlkit.items import Item, Table

Document: TypeAlias = dict[str, Any]
"""A mission file as plain dicts and lists, right or wrong."""

_WIDTH = 92
DRAWINGS = ("plan", "sections")
_ORDER = {
    key: rank
    for rank, key in enumerate(
        ["format", "rules", "number", "lean", "title", "briefing", "kind", "", *DRAWINGS]
    )
}
"""The empty key stands for all the others."""
_TABLES = ("level", "zones", "piece", "squad", "blips", "aliens", "objective", "special", "solo")


def write(document: Mapping[str, Any]) -> str:
    """An empty table is left out, as is a value of None."""
    root = tomlkit.document()
    tables: dict[str, Any] = {}
    for key, value in _ordered(document):
        if key == "briefing" and isinstance(value, dict):
            for language, words in _ordered(value):
                root.append(tomlkit.key([key, language]), _prose(words))
        elif key == "briefing":
            root.append(key, _prose(value))
        elif isinstance(value, dict) and key not in ("title", "lean"):
            if value:
                tables[key] = _table(value)
        elif isinstance(value, list) and all(isinstance(item, dict) for item in value):
            if value:
                tables[key] = tomlkit.aot()
                tables[key].extend(map(_table, value))
        else:
            if key in DRAWINGS:
                root.add(tomlkit.nl())
            root.append(key, _value(key, value))
    keys = dict.fromkeys(key for key in (*_TABLES, *tables) if key in tables)
    return "\n".join([root.as_string(), *(tomlkit.dumps({key: tables[key]}) for key in keys)])


def _ordered(table: Mapping[str, Any]) -> list[tuple[str, Any]]:
    pairs = [(key, value) for key, value in table.items() if value is not None]
    return sorted(pairs, key=lambda pair: _ORDER.get(pair[0], _ORDER[""]))


def _table(values: Mapping[str, Any]) -> Table:
    table = tomlkit.table()
    for key, value in _ordered(values):
        table.append(key, _value(key, value))
    return table


def _value(key: str, value: Any) -> Item:
    if key in DRAWINGS and isinstance(value, str):
        return _block(value.rstrip("\n"), literal=True)
    if isinstance(value, dict):
        pairs = (
            f"{tomlkit.key(name).as_string()} = {_value('', item).as_string()}"
            for name, item in _ordered(value)
        )
        return tomlkit.value(f"{{ {', '.join(pairs)} }}" if value else "{}")
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(_value("", item) for item in value if item is not None)
        return array.multiline(bool(key) and len(key + array.as_string()) > _WIDTH)
    item: Item = tomlkit.item(value)
    return item


def _prose(words: Any) -> Item:
    if not isinstance(words, str) or (len(words) < _WIDTH - 16 and "\n" not in words):
        return _value("", words)
    lines = (
        textwrap.fill(line, _WIDTH, break_long_words=False, break_on_hyphens=False)
        for line in words.strip().split("\n")
    )
    return _block("\n".join(lines), literal=False)


def _block(text: str, literal: bool) -> Item:
    try:
        written = tomlkit.string(f"{text}\n", literal=literal, multiline=True).as_string()
    except InvalidStringError:
        return _block(text, literal=False)
    # The text starts below its quotes, so that a drawing's rows line up.
    return tomlkit.value(written[:3] + "\n" + written[3:].lstrip("\n"))
