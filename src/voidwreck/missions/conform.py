"""Fitting parsed TOML to the schema.

msgspec alone stops at the first mistake and minds letter case. This walks its description of
the schema instead, notes every mistake, and mends those whose meaning is plain so that the
later checks can run too.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import inspect

from voidwreck.missions.problems import KeyPath, Report, nearest, quote

_SCALARS = {inspect.StrType: (str, "text"), inspect.BoolType: (bool, "boolean")}


def conform(value: Any, shape: inspect.Type, where: KeyPath, report: Report) -> Any:
    """The value as msgspec wants it. None, which TOML lacks, stands for what is past mending."""
    match shape:
        case inspect.UnionType():
            return _either(value, shape, where, report)
        case inspect.StructType() if isinstance(value, dict):
            return _table(_lowered(value, where, report), shape, where, report)
        case inspect.DictType() if isinstance(value, dict):
            return {
                key: conform(item, shape.value_type, (*where, key), report)
                for key, item in _lowered(value, where, report).items()
            }
        case inspect.StructType() | inspect.DictType():
            return _expected("table", where, report)
        case inspect.ListType():
            return _list(value, shape, where, report)
        case inspect.IntType():
            return _number(value, shape, where, report)
        case inspect.LiteralType():
            return _word(value, map(str, shape.values), where, report)
    python_type, name = _SCALARS[type(shape)]
    return value if isinstance(value, python_type) else _expected(name, where, report)


def _name(where: KeyPath) -> str:
    return quote(next(part for part in reversed(where) if isinstance(part, str)))


def _expected(kind: str, where: KeyPath, report: Report) -> Any:
    report.add(where, f"expected-{kind}", key=_name(where))


def _lowered(table: dict[str, Any], where: KeyPath, report: Report) -> dict[str, Any]:
    lowered: dict[str, Any] = {}
    for written, value in table.items():
        key = written.strip().lower()
        if key not in lowered:
            lowered[key] = value
        else:
            report.add((*where, key), "repeated", word=quote(written))
    return lowered


def _table(
    table: dict[str, Any], shape: inspect.StructType, where: KeyPath, report: Report
) -> dict[str, Any]:
    fields = {field.name: field for field in shape.fields if field.name not in report.withheld}
    fitted: dict[str, Any] = {}
    for key, value in table.items():
        name: str | None = key
        if key not in fields:
            valid = [shape.tag_field, *fields] if shape.tag_field else fields
            name = report.misspelt((*where, key), "unknown-key", key, valid)
            if name not in fields or name in table:
                continue
            report.rename((*where, key), (*where, str(name)))
        fitted[str(name)] = conform(value, fields[str(name)].type, (*where, str(name)), report)
    for name, field in fields.items():
        if field.required and name not in fitted:
            is_tables = not where and isinstance(field.type, inspect.ListType)
            report.add(where, "missing-table" if is_tables else "missing-key", key=name)
    return fitted


def _either(value: Any, shape: inspect.UnionType, where: KeyPath, report: Report) -> Any:
    options = [option for option in shape.types if not isinstance(option, inspect.NoneType)]
    tables = [option for option in options if isinstance(option, inspect.StructType)]
    if not tables or not isinstance(value, dict):
        return conform(value, options[0], where, report)
    tag_field = tables[0].tag_field
    if tag_field is None:
        return conform(value, tables[0], where, report)
    table = _lowered(value, where, report)
    written = tag_field if tag_field in table else nearest(tag_field, table)
    if written is None:
        report.add(where, "missing-key", key=tag_field)
        return None
    if written != tag_field:
        report.misspelt((*where, written), "unknown-key", written, [tag_field])
    by_tag = {str(option.tag): option for option in tables}
    tag = _word(table.pop(written), by_tag, (*where, written), report)
    return tag and {tag_field: tag, **_table(table, by_tag[tag], where, report)}


def _list(value: Any, shape: inspect.ListType, where: KeyPath, report: Report) -> Any:
    if not isinstance(value, list):
        # One item needs no brackets: deploy = "A", or [level] for [[level]].
        report.rename(where, (*where, 0))
        value = [value]
    if len(value) < (shape.min_length or 0):
        report.add(where, "empty", key=_name(where))
        return None
    if shape.max_length is not None and len(value) > shape.max_length:
        extra = (*where, shape.max_length)
        report.add(extra, "too-many", key=_name(where), most=shape.max_length)
        return None
    return [conform(item, shape.item_type, (*where, i), report) for i, item in enumerate(value)]


def _number(value: Any, shape: inspect.IntType, where: KeyPath, report: Report) -> Any:
    assert shape.ge is not None and shape.le is not None, "every number has bounds"
    if type(value) is int and shape.ge <= value <= shape.le:
        return value
    report.add(where, "expected-number", key=_name(where), least=shape.ge, most=shape.le)
    return None


def _word(value: Any, valid: Iterable[str], where: KeyPath, report: Report) -> Any:
    if not isinstance(value, str):
        return _expected("text", where, report)
    return report.known(where, value, [each for each in valid if each not in report.withheld])
