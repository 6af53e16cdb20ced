"""A mission, and what each rule set supplies to read and present its own."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from voidwreck.engine.events import Json, Notice
from voidwreck.missions.design import Design
from voidwreck.missions.header import Header, Lean, Text
from voidwreck.missions.problems import Problem, Report

File = TypeVar("File", bound=Header)


@dataclass(frozen=True, eq=False, kw_only=True)
class Mission:
    id: str
    rules: str
    seats: tuple[str, ...]
    title: Text
    briefing: Text = field(repr=False)
    scenario: Any = field(repr=False)
    """All that the rules see of it. Each rule set has its own kind."""
    source: str = field(repr=False)
    """The file's text, cleaned; a record keeps it whole."""
    path: Path | None = None
    number: int | None = None
    """Its place in a series of missions."""
    lean: Lean | None = None
    warnings: tuple[Problem, ...] = ()
    """What the rules allow, but advise against."""


class Reader(ABC, Generic[File]):
    """One rule set's part of the mission file. `reader.READERS` lists them."""

    seats: ClassVar[tuple[str, ...]]
    file_type: type[File]
    withheld: frozenset[str] = frozenset()
    """The words of `file_type` that only the modern rules may use."""
    design: Design | None = None
    """What it supplies to the editor, if that knows these rules."""

    @abstractmethod
    def scenario(self, file: File, report: Report) -> Any:
        """Note every problem. The result is thrown away if there is one."""

    def salvage(self, fitted: dict[str, Any], report: Report) -> None:
        """Note what more can be found in a file whose keys are past mending."""

    @abstractmethod
    def facts(self, mission: Mission, rules: Any) -> list[Notice]:
        """The forces and special rules as these bound rules play them, a line each."""

    def card(self, rules: Any, goals: list[Json]) -> Json:
        """What it adds to the mission's card or changes there, such as `builder`."""
        return {}
