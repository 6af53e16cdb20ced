"""What a classic or modern mission asks of its deck, and the deck that it gets."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from voidwreck.engine.squares import Square
from voidwreck.missions.generator.sketch import Sketch
from voidwreck.missions.hulk.survey import Survey

Exit: TypeAlias = Literal["", "goal", "relief", "after"]
"""None; the route's end; the same, with the last squad there; or a way on from the first room."""

ROOM = 0
"""In place of the length of a squad's corridor: it starts in a room."""


@dataclass(frozen=True)
class Needs:
    """What a mission asks of its deck."""

    size: float
    """From 0, for one small squad, to 1."""
    starts: tuple[int, ...]
    """How many squares each squad starts on, at the end of a corridor of its own."""
    rooms: int = 0
    """How many rooms are objectives: up to two."""
    exit: Exit = ""
    fronts: int | None = None
    """The most Marines that it may take to block every entry."""

    @property
    def is_siege(self) -> bool:
        return not self.starts


@dataclass(frozen=True)
class Deck:
    sketch: Sketch
    survey: Survey
    """Its sections and entries. A start that is a corridor is listed from the dead end inwards."""
    doors: set[Square]
    goals: list[Square]
    """The centres of the objective rooms."""
    exit: Square | None
