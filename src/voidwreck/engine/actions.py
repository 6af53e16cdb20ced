"""Actions, their text form, and the decisions that list them."""

import re
from typing import Any, ClassVar, Self

from msgspec import Struct

from voidwreck.engine.memo import Memo
from voidwreck.engine.squares import (
    FACING_NAMES,
    FACINGS,
    Facing,
    Square,
    parse_square,
    square_name,
)

_COMMAND_POINTS = re.compile(r"\+([1-9])cp")


def tag_of(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


class Action(Struct, frozen=True, gc=False, cache_hash=True, tag=tag_of, tag_field="kind"):
    """One choice. Its text is its kind and then its fields: "move 3,4 +1cp", "turn east"."""

    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.kind = tag_of(cls.__name__)

    def __str__(self) -> str:
        words = [self.kind]
        for field in self.__struct_fields__:
            value = getattr(self, field)
            if field == "square":
                words.append(square_name(value))
            elif field == "facing":
                words.append(FACING_NAMES[value])
            elif field != "cp":
                words.append(str(value))
            elif value:
                words.append(f"+{value}cp")
        return " ".join(words)

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """The action of this kind that has this text, legal or not."""
        kind, *words = text.split(" ")
        if kind != cls.kind or len(words) > len(cls.__struct_fields__):
            return None
        try:
            return cls(*map(_field_value, cls.__struct_fields__, words))
        except (TypeError, ValueError):
            return None


def _field_value(field: str, word: str) -> Any:
    if field == "square":
        return parse_square(word)
    if field == "facing":
        return FACING_NAMES.index(word)
    if field == "cp":
        if match := _COMMAND_POINTS.fullmatch(word):
            return int(match[1])
        raise ValueError(word)
    return int(word) if field == "points" else word


class Select(Action, frozen=True):
    """List another piece's actions instead. One of them must follow."""

    piece: str


class Choose(Action, frozen=True):
    """Pick a piece for whatever the question is about."""

    piece: str


class Place(Action, frozen=True):
    """Put whatever the question is about on a square."""

    square: Square


class Face(Action, frozen=True):
    """Pick a facing, free of charge."""

    facing: Facing


class End(Action, frozen=True):
    """End the phase."""


class Pass(Action, frozen=True):
    """Decline something optional."""


class Resign(Action, frozen=True):
    """An input, which waits for no decision."""


class TimeUp(Action, frozen=True):
    """An input from whoever keeps the clock. A seat's clock runs while it has this input."""


END, PASS = End(), Pass()
FACES = tuple(map(Face, FACINGS))
select = Memo(Select).__getitem__


class Decision(Struct, frozen=True, gc=False):
    """A seat must choose one of these actions."""

    seat: str
    role: str
    """Which of the seat's jobs this is."""
    prompt: str
    """What kind of question it is: "act", "react", "deploy"..."""
    actions: tuple[Action, ...]
    piece: str | None = None
    """The selected piece, or the one that the question is about."""
