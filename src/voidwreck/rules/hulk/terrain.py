"""What a map may hold besides floor, doors and entry areas. The 1989 game has none of it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from voidwreck.engine.squares import Facing, Square

SceneryKind: TypeAlias = Literal["crate", "tank", "control", "pump", "field"]
"""A crate, a cryogenic tank, the damping control, the air pump or a power field."""

BREAKABLE: tuple[SceneryKind, ...] = ("crate", "tank", "control")

ItemKind: TypeAlias = Literal["archive", "loot", "survivor", "canister", "beacon", "body"]


class Shaft(Struct, frozen=True):
    """A ladder or a pit, between floor squares of two levels."""

    kind: Literal["ladder", "pit"]
    top: Square
    bottom: Square | None
    """None for a pit with no level below."""


class Duct(Struct, frozen=True):
    """A ventilation duct. Its tiles are not floor, and its two access squares are."""

    squares: tuple[Square, ...]
    """An access square, the tiles in order, and the other access square."""

    @property
    def tiles(self) -> tuple[Square, ...]:
        return self.squares[1:-1]


class Console(Struct, frozen=True):
    square: Square
    """Its place in the wall."""
    facing: Facing
    opens: tuple[Square, ...] = ()
    """Doors, stuck or not."""
    seals: tuple[str, ...] = ()
    """Entry areas."""


class Stop(Struct, frozen=True):
    cabin: tuple[Square, ...]
    """Floor that is there only while the lift is; in reading order, and alike at both stops."""
    gate: Square
    """A lift's door, or a turbo-lift's landing."""


class Lift(Struct, frozen=True):
    """It starts at its first stop. With no second one, it takes its riders off the map."""

    stops: tuple[Stop, ...]
    turbo: bool = False


class Dock(Struct, frozen=True):
    """A place where a boarding torpedo may arrive. Its squares are not floor until one does."""

    number: int
    squares: tuple[Square, ...]
    """The ramp, then the five squares behind it."""
    facing: Facing
    """From the torpedo into the hulk."""


class Cargo(Struct, frozen=True):
    """An object, as the mission starts it."""

    kind: ItemKind
    square: Square | None = None
    squad: int | None = None
    """Instead of a square: the squad, counted from 1, whose first Marine carries it."""
    fragile: bool = False
    """Any weapon that strikes its whole section destroys it."""


class Terrain(Struct, frozen=True, kw_only=True):
    shafts: tuple[Shaft, ...] = ()
    ducts: tuple[Duct, ...] = ()
    scenery: dict[Square, SceneryKind] = {}
    """On floor squares, which it fills."""
    rubble: tuple[Square, ...] = ()
    stuck_doors: tuple[Square, ...] = ()
    consoles: tuple[Console, ...] = ()
    lifts: tuple[Lift, ...] = ()
    docks: tuple[Dock, ...] = ()
    breaches: tuple[Square, ...] = ()
    vacuum: tuple[Square, ...] = ()
    """The damaged control room, from which the vacuum spreads."""
    cargo: tuple[Cargo, ...] = ()
