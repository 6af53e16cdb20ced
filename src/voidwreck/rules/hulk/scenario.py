"""What a mission asks of the rules: its map, forces, objectives and special rules."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from msgspec import Struct

from voidwreck.engine.squares import Facing, Square

Text: TypeAlias = dict[str, str]
"""An author's words by language; "en" is always present."""


class Entry(Struct, frozen=True):
    """An entry area, which lies off the map next to its entry square."""

    id: str
    area: Square
    square: Square
    facing: Facing
    """The way from the area onto the map."""


class Zone(Struct, frozen=True):
    """Marked squares that squads, objectives and special rules refer to by id."""

    squares: tuple[Square, ...]
    name: Text | None = None


class Squad(Struct, frozen=True):
    units: tuple[str, ...]
    zones: tuple[str, ...] = ()
    """Where it deploys; with none, anywhere."""
    shots: int | None = None
    """Each flamer's ammunition, if not the usual load."""
    cat: bool = False
    """One of its Marines starts with the C.A.T."""


class Burn(Struct, frozen=True, tag="burn"):
    """Set each of these zones on fire."""

    zones: tuple[str, ...]


class Kill(Struct, frozen=True, tag="kill"):
    count: int


class Blockade(Struct, frozen=True, tag="blockade"):
    """Have a Marine close to every entry area at once."""


class Rescue(Struct, frozen=True, tag="rescue"):
    """Carry the C.A.T. off the map from a square of these zones."""

    exits: tuple[str, ...]


class Escape(Struct, frozen=True, tag="escape"):
    count: int
    exits: tuple[str, ...]


class Hold(Struct, frozen=True, tag="hold"):
    """Survive this many rounds, keeping intact the duct, if any, on a zone's north wall."""

    rounds: int
    duct: str | None = None


Objective: TypeAlias = Burn | Kill | Blockade | Rescue | Escape | Hold
KeyMarine: TypeAlias = Literal["flamer", "carrier"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Scenario:
    """Compared by identity, so that what is worked out from one can be cached."""

    sections: tuple[tuple[Square, ...], ...]
    closed_doors: tuple[Square, ...] = ()
    open_doors: tuple[Square, ...] = ()
    entries: tuple[Entry, ...] = ()
    zones: dict[str, Zone] = field(default_factory=dict)
    squads: tuple[Squad, ...] = ()
    objectives: tuple[Objective, ...] = ()
    """The Marines win by meeting any one, and lose once none can be met."""
    starting_blips: int = 0
    blips_per_turn: int = 0
    blip_mix: tuple[int, ...] | None = None
    """The value of each blip counter, if not the edition's own mix."""
    lurking: bool = True
    """If false, nothing waits in an area, and a Marine close to one shuts it."""
    scattered: bool = False
    """The players take turns to deploy one Marine, at most one in each zone."""
    no_flames: tuple[str, ...] = ()
    """The Marines lose by flaming into or from a section that touches these zones."""
    novice_seconds: int = 60
    """The extra time that a novice gets on the clock."""
    key_marines: tuple[KeyMarine, ...] = ()
    """Whom the solo tables hunt first."""
