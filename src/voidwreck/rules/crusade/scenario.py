"""What a mission asks of the crusade rules."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from msgspec import Struct

from voidwreck.engine.squares import Facing
from voidwreck.rules.crusade.catalogue import BOOK, SIZES, Catalogue, Size
from voidwreck.rules.crusade.options import FloorPlans

Kind: TypeAlias = Literal["first-game", "assault", "big-battle"]


class Placement(Struct, frozen=True, array_like=True):
    """A section or geomorph on a map. Columns and rows count whole tiles."""

    tile: int
    column: int
    row: int
    turns: int = 0
    """Quarter turns, clockwise. A section has 0 or 2."""


class Gate(Struct, frozen=True, array_like=True):
    """The side of a tile that an entry zone is joined to."""

    tile: int
    side: Facing
    seat: str


class Variants(Struct, frozen=True, kw_only=True):
    hulk_blips: bool = False
    hybrid_blips: bool = False
    purestrain_blips: bool = False
    floor_plans: FloorPlans = "none"
    stealers_only: bool = False
    """The Tyranids have only the blips of the three variants above. It needs floor plans."""
    air_vents: bool = False
    """It needs floor plans."""
    chaos: bool = False
    heroes: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Scenario:
    """Compared by identity. Without ready-made forces, the players buy their own."""

    game: Kind = "assault"
    size: Size = SIZES[0]
    """In a big battle, both sides have its Marine points."""
    variants: Variants = Variants()  # noqa: RUF009 (it is frozen)
    catalogue: Catalogue = BOOK

    squads: tuple[tuple[str, int], ...] = ()
    """The Marines' purchases: a squad, and its loadout counted from 1."""
    pool: tuple[str, ...] = ()
    """The line of each of the 16 Tyranid blips. In a big battle, of each blip bought."""
    draws: int = 0
    """The blips bought from the pool."""
    slaves: tuple[str, ...] = ()

    layout: tuple[Placement, ...] = ()
    """A big battle's map: columns and rows from -5 to 5."""
    gates: tuple[Gate, ...] = ()
    """One for each side."""
