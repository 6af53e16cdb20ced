"""The lists and tables of a game: the book's, and whatever a mission adds to them."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement
from pathlib import Path
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from voidwreck.rules.crusade.units import D12, Unit, Weapon

Column: TypeAlias = Literal["skirmish", "raid", "all-out"]
CardKind: TypeAlias = Literal[
    "primary", "secondary", "duct", "passage", "blocked", "ambush", "trap", "stranger", "artefact"
]

HYBRID = "hybrid"
"""In a slave squad, a model that is rolled on the hybrid table."""
LAUNCHER = "launcher"
"""The multi-weapon's."""
MISSILES = {
    "frag-missile": "frag-grenade",
    "blind-missile": "blind-grenade",
    "melta-missile": "melta-bomb",
}


class _Row(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Size(_Row, frozen=True):
    marines: int
    tyranids: int
    column: Column
    vp: int


class Swap(_Row, frozen=True):
    """Up to `most` of a squad's `unit` may each become one of `into`."""

    unit: str
    most: int
    into: tuple[str, ...]


class Squad(_Row, frozen=True):
    id: str
    cost: int
    models: tuple[str, ...]
    swap: Swap | None = None
    hero: bool = False
    scouts: bool = False
    teleports: bool = False
    chaos: bool = False
    """Only a Chaos assault may buy it."""

    @property
    def loadouts(self) -> list[tuple[str, ...]]:
        """Every legal list of its models, the plain one first."""
        if self.swap is None:
            return [self.models]
        kept = list(self.models)[::-1]
        for _ in range(self.swap.most):
            kept.remove(self.swap.unit)
        choices = combinations_with_replacement((self.swap.unit, *self.swap.into), self.swap.most)
        return [(*kept[::-1], *chosen) for chosen in choices]


class SlaveSquad(_Row, frozen=True):
    id: str
    cost: int
    models: tuple[str, ...]
    kind: Literal["slave", "hybrid", "purestrain"] = "slave"
    """The last two are blips of the variants, and take no mind-slave blip."""
    most: int = 8


class Card(_Row, frozen=True):
    id: str
    kind: CardKind
    count: int
    table: str = ""
    """For a trap, a stranger or an artefact."""
    armour: int = 0
    """Of an objective's marker."""

    @property
    def is_objective(self) -> bool:
        return self.kind in ("primary", "secondary")


class Result(_Row, frozen=True):
    first: int
    last: int
    result: str
    """A trap, an artefact or a unit."""
    vp: int = 0
    sides: int = D12
    bonus: int = 0
    """With `sides`, a stranger's second roll."""


class DieTable(_Row, frozen=True):
    """Its rows cover every face of its die once."""

    id: str
    rows: tuple[Result, ...]

    @property
    def sides(self) -> int:
        return max(row.last for row in self.rows)

    def read(self, face: int) -> Result:
        return next(row for row in self.rows if row.first <= face <= row.last)


class _Named(Protocol):
    @property
    def id(self) -> str: ...


Row = TypeVar("Row", bound=_Named)


@dataclass(frozen=True, eq=False, kw_only=True)
class Catalogue:
    units: dict[str, Unit]
    weapons: dict[str, Weapon]
    squads: dict[str, Squad]
    blips: dict[str, int]
    """The models to a Tyranid blip, by unit."""
    slaves: dict[str, SlaveSquad]
    hulk_blips: tuple[int, ...]
    cards: dict[str, Card]
    tables: dict[str, DieTable]

    def unit(self, key: str) -> Unit:
        """By `Unit.key`."""
        name, *conditions = key.split("+")
        return self.units[name].suffering(*conditions)

    @cached_property
    def barrels(self) -> dict[str, tuple[Weapon, ...]]:
        """By unit, what it can fire: its guns, with a missile launcher as its three missiles."""
        weapons = self.weapons
        missiles = tuple(self.fired[name] for name in MISSILES)
        return {
            unit.id: tuple(
                barrel
                for gun in map(weapons.__getitem__, unit.guns)
                for barrel in (missiles if gun.target == "missile" else (gun,))
            )
            for unit in self.units.values()
        }

    @cached_property
    def fired(self) -> dict[str, Weapon]:
        """The weapons, with the missiles and the multi-weapon's launcher."""
        launcher = self.weapons["missile-launcher"]
        fired = self.weapons | {LAUNCHER: replace(launcher, id=LAUNCHER, snap=launcher.aimed)}
        for name, grenade in MISSILES.items():
            warhead = self.weapons[grenade]
            volley = replace(warhead.main_volley, range=launcher.main_volley.range)
            fired[name] = replace(
                warhead, id=name, ammo=launcher.ammo, aimed=volley, launcher=launcher.id
            )
        return fired


def by_id(rows: Iterable[Row]) -> dict[str, Row]:
    return {row.id: row for row in rows}


def read_data(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text("utf-8"))


_FORCES, _ENCOUNTERS = read_data("forces"), read_data("encounters")

SIZES = msgspec.convert(_FORCES["size"], tuple[Size, ...])
REINFORCEMENTS: dict[str, list[int]] = _FORCES["reinforcements"]
BLIP_COST: int = _FORCES["blip_cost"]
BIG_BATTLE_HERO_COST: int = _FORCES["big_battle_hero_cost"]
OBJECT_ARMOUR: dict[str, int] = _ENCOUNTERS["armour"]

BOOK = Catalogue(
    units=by_id(msgspec.convert(read_data("models")["model"], list[Unit])),
    weapons=by_id(msgspec.convert(read_data("weapons")["weapon"], list[Weapon])),
    squads=by_id(msgspec.convert(_FORCES["squad"], list[Squad])),
    blips=_FORCES["blips"],
    slaves=by_id(msgspec.convert(_FORCES["slave"], list[SlaveSquad])),
    hulk_blips=tuple(_FORCES["hulk_blips"]),
    cards=by_id(msgspec.convert(_ENCOUNTERS["card"], list[Card])),
    tables=by_id(msgspec.convert(_ENCOUNTERS["table"], list[DieTable])),
)
TRAPS = tuple(row.result for row in BOOK.tables["traps"].rows)
ARTEFACTS = tuple(row.result for row in BOOK.tables["artefacts"].rows)
