"""What a rule set tells a force builder, which itself knows no rule."""

from abc import ABC, abstractmethod

from msgspec import Struct

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Notice
from voidwreck.locales import render
from voidwreck.rules.hulk.options import Variant
from voidwreck.rules.hulk.scenario import Scenario


class IllegalForce(Refusal):
    """Its text gives every reason, and its notice the first."""

    def __init__(self, *problems: Notice) -> None:
        super().__init__(problems[0])
        self.args = self.problems = problems

    def __str__(self) -> str:
        return " ".join(map(render, self.problems))


class Profile(Struct, frozen=True):
    unit: str
    chapter: str
    points: int | None
    """None for a unit that only a mission can field."""
    arms: tuple[str, ...]
    assault_dice: int
    assault_bonus: int
    abilities: list[Notice]


class SquadReview(Struct, frozen=True):
    units: tuple[str, ...]
    points: int
    most: int
    """The models that it has room for."""
    swapped: bool


class DuctOffer(Struct, frozen=True):
    ends: tuple[str, str]
    tiles: int


class Review(Struct, frozen=True, kw_only=True):
    """A draft as it would be played. It is legal if it has no problems."""

    squads: list[SquadReview]
    points: int
    problems: list[Notice]
    warnings: list[Notice]
    aliens: str
    """The value of the `aliens` option that is in force."""
    answer: list[Notice]
    """The aliens' force, a line for each part."""
    ducts: list[DuctOffer]
    """Those that could still be added."""
    bonus: Notice
    """What the added ducts earn the Marines."""


class Builder(ABC):
    @abstractmethod
    def roster(self) -> list[Profile]: ...

    @abstractmethod
    def review(self, scenario: Scenario, draft: Variant) -> Review: ...
