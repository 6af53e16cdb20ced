"""What a board needs in order to present a decision without knowing any rule."""

from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec import Struct

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.squares import FACING_NAMES, square_name

Payment: TypeAlias = Literal["ap", "cp", "split"]
"""Which points go first: action points, command points, or one of each."""


class Odds(Struct, frozen=True):
    label: str
    chance: str

    @classmethod
    def of(cls, **chances: Fraction) -> list["Odds"]:
        return [cls(label, str(chance)) for label, chance in chances.items()]


class Offer(Struct, omit_defaults=True):
    """One thing that a click can do, and what would come of it."""

    kind: str
    actions: list[str]
    ap: int
    cp: int
    square: str | None = None
    entry: str | None = None
    piece: str | None = None
    facing: str | None = None
    path: list[str] | None = None
    sees: list[str] | None = None
    area: list[str] | None = None
    odds: list[Odds] = []
    notes: list[Notice] = []
    warnings: list[Notice] = []
    """The player should confirm these first."""
    label: Notice | None = None
    """Its name, where its kind alone would not tell it from another."""
    facings: list["Offer"] = []
    """The same walk at the same cost, ending with each other facing that it could."""
    edge: list[str] | None = None
    """The two squares of a line, where that is the place to click."""
    emblem: str | None = None
    """What to draw on its area, if not the sign of its kind."""
    apart: bool = False
    """It is set apart from the usual, as command points are."""
    quiet: bool = False
    """It shows on the board only once its button is pressed."""

    @classmethod
    def of(cls, action: Action) -> "Offer":
        """The free offer of one action, placed on whatever the action names."""
        square, facing = getattr(action, "square", None), getattr(action, "facing", None)
        return cls(
            action.kind,
            [str(action)],
            ap=0,
            cp=0,
            square=None if square is None else square_name(square),
            entry=getattr(action, "entry", None),
            piece=getattr(action, "piece", None),
            facing=None if facing is None else FACING_NAMES[facing],
        )


class Unavailable(Struct, frozen=True, omit_defaults=True):
    """Why a kind of action, or a click on one square, is not on offer."""

    kind: str
    reason: Notice
    square: str | None = None


class Inspection(Struct, frozen=True):
    """Everything that one piece could do now."""

    offers: list[Offer]
    unavailable: list[Unavailable] = []
    payments: list[Payment] = []
    beyond: Notice | None = None
    """Why any other square is out of reach."""


class Question(Struct, frozen=True):
    """A decision, as it is put to a person."""

    seat: str
    kind: str
    notice: Notice
    pieces: list[str]
    """Those that can be inspected."""
    piece: str | None
    offers: list[Offer]
    """What needs no selection."""
    threat: str | None = None
    chore: bool = False
    """A computer player may be asked to do it."""
    secret: bool = False
    """It cannot be answered from the public board."""


class Order(Struct, frozen=True, omit_defaults=True):
    """A standing order, which answers one kind of question for a person."""

    id: str
    prompt: str
    choices: tuple[str, ...]
    choice: str
    telling: tuple[str, ...] = ()
    """The choices that test a secret, which are not offered against a person."""
