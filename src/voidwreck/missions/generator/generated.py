"""A generated mission, at each of the levels of difficulty that it can be given."""

from collections.abc import Callable
from dataclasses import dataclass

from voidwreck.missions.header import FORMAT
from voidwreck.missions.writer import Document, write


@dataclass(frozen=True)
class Scale:
    """The levels of difficulty."""

    document: Callable[[int], Document]
    """At a level. A higher one is harder for the first seat."""
    levels: range = range(1)
    level: int = 0
    """The one that is expected to be fair."""
    plot: str = ""
    """Which way of playing the objective was drawn."""


@dataclass(frozen=True)
class Generated:
    scale: Scale
    command: str
    """What makes it again."""

    def text(self, level: int | None = None, lean: tuple[int, int] | None = None) -> str:
        """A level is for balancing it, which finds its `lean`: the first seat's wins, and games."""
        document = self.scale.document(self.scale.level if level is None else level)
        told = {"lean": {"wins": lean[0], "games": lean[1]}} if lean else {}
        flag = "" if level is None else " --balance"
        return f"# {self.command}{flag}\n" + write({"format": FORMAT, **document, **told})
