"""A model or a blip, with all that it carries from one battle to the next."""

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.squares import NORTH, NOWHERE, Facing, Square
from voidwreck.rules.crusade.units import BLIP, Unit

ZONE: Square = NOWHERE
"""In battle, the piece is in its entry zone."""
UNPLACED: Square = -2

FOR_THE_TURN = ("arrived", "dazzled", "held", "reeling", "stepped", "stunned")
"""The marks that go when the turn ends."""


class Artefact(Struct, frozen=True, omit_defaults=True):
    table: str
    nature: str = ""
    """Empty until it is rolled."""


class Stranger(Struct, frozen=True):
    vp: int
    sides: int
    """Of the die for its second roll; 0 once that is made."""
    bonus: int


class Model(Struct, frozen=True, gc=False, omit_defaults=True):
    id: str
    unit: Unit
    seat: str
    square: Square = NOWHERE
    facing: Facing = NORTH
    """A blip's matters only on overwatch, and is secret."""
    cover: Square = NOWHERE
    """In cover, its second square."""
    prone: bool = False
    watch: str = ""
    """On overwatch: "set", "fired" once it has shot, or the grenade that it holds."""
    empty: tuple[str, ...] = ()
    acted: int = 0
    marks: tuple[str, ...] = ()
    """Passing states: those of FOR_THE_TURN, and sickened (reeling next turn too), faint (it has
    failed the cortex's roll), fainted (it fell rather than dived), phased, field, frenzied and
    dying."""
    group: int = 0
    """For a Tyranid piece, the blip that it came on as, counted from 1 in this battle."""
    counter: str = ""
    fate: int = 0
    psi: int = 0
    artefacts: tuple[Artefact, ...] = ()
    stranger: Stranger | None = None
    master: str = ""
    quarry: str = ""
    """An assassinator's bearer and target."""

    @property
    def is_blip(self) -> bool:
        return self.unit is BLIP

    @property
    def on_board(self) -> bool:
        return self.square >= 0

    @property
    def squares(self) -> tuple[Square, ...]:
        if self.cover >= 0:
            return self.square, self.cover
        return (self.square,) if self.square >= 0 else ()

    @property
    def can_see(self) -> bool:
        return self.square >= 0 and self.unit is not BLIP and "blinded" not in self.unit.conditions

    @property
    def is_target(self) -> bool:
        """Whether it can be attacked."""
        return self.square >= 0 and self.unit is not BLIP and "phased" not in self.marks

    def has(self, condition: str) -> bool:
        return condition in self.unit.conditions

    def suffering(self, *conditions: str) -> "Model":
        return replace(self, unit=self.unit.suffering(*conditions))

    def cured(self, *conditions: str) -> "Model":
        return replace(self, unit=self.unit.cured(*conditions))

    def marked(self, *marks: str) -> "Model":
        return replace(self, marks=tuple(sorted({*self.marks, *marks})))

    def unmarked(self, *marks: str) -> "Model":
        if not self.marks:
            return self
        return replace(self, marks=tuple(each for each in self.marks if each not in marks))

    def carries(self, nature: str) -> bool:
        return any(each.nature == nature for each in self.artefacts)

    def without(self, nature: str) -> "Model":
        """With one such artefact gone."""
        kept = list(self.artefacts)
        if self.carries(nature):
            kept.pop([each.nature for each in kept].index(nature))
        return replace(self, artefacts=tuple(kept))

    def at_ease(self) -> "Model":
        """As it is between battles."""
        return Model(
            self.id,
            self.unit,
            self.seat,
            empty=self.empty if self.has("starved") else (),
            counter=self.counter,
            fate=self.fate,
            psi=self.psi,
            artefacts=self.artefacts,
            stranger=self.stranger,
        )
