"""What a rule set supplies to the editor, which itself knows no rule."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from typing import Any, ClassVar

from msgspec import NODEFAULT, inspect

from voidwreck.engine.events import Json
from voidwreck.missions.problems import Problem
from voidwreck.missions.writer import Document


class Design(ABC):
    ids: ClassVar[frozenset[str]]
    """The keys whose values are ids, which the editor wants in lower case."""
    places: ClassVar[frozenset[str]] = frozenset()
    """Those whose values are squares or zone letters, which it wants in upper case."""

    @abstractmethod
    def blank(self) -> Document:
        """The keys after the heading, for a new mission."""

    @abstractmethod
    def vocabulary(self) -> Json:
        """What the forms may offer."""

    @abstractmethod
    def drawing(self, key: str, text: str) -> str:
        """A drawing with its letters in their usual case."""

    @abstractmethod
    def figures(self, document: Document, scenario: Any) -> Json:
        """What the book has a designer work out. `scenario` is None until the file makes sense."""

    def squares(self, document: Document, problem: Problem) -> list[str]:
        """Those at which to show a problem."""
        return [problem.square] if problem.square else []

    def forces(self, options: Json) -> Json:
        """The `review` and `catalogue` that the rule set's own builder needs, on no map."""
        return {}


def fields_of(
    table: inspect.Type, withheld: Collection[str] = (), zones: Collection[str] = ()
) -> list[Json]:
    """The keys of a table that a plain control can set. `zones` are those that name zones."""
    assert isinstance(table, inspect.StructType)
    fields = []
    for field in table.fields:
        control = _control(field.type, field.name in zones, withheld)
        if control and field.name not in withheld:
            default = None if field.default is NODEFAULT else field.default
            fields.append({"key": field.name, "required": field.required, "default": default})
            fields[-1] |= control
    return fields


def _control(shape: inspect.Type, is_zone: bool, withheld: Collection[str]) -> Json | None:
    match shape:
        case inspect.UnionType(types=(first, *_)):
            return _control(first, is_zone, withheld)
        case inspect.BoolType():
            return {"control": "flag"}
        case inspect.IntType():
            return {"control": "number", "least": shape.ge, "most": shape.le}
        case inspect.StrType() | inspect.ListType() if is_zone:
            return {"control": "zones" if isinstance(shape, inspect.ListType) else "zone"}
        case inspect.LiteralType():
            return {"control": "word", "words": _allowed(shape.values, withheld)}
        case inspect.ListType(item_type=inspect.LiteralType(values=words)):
            return {"control": "words", "words": _allowed(words, withheld)}
    return None


def _allowed(words: Iterable[object], withheld: Collection[str]) -> list[object]:
    return [word for word in words if word not in withheld]
