"""The tables of units, weapons and wargear."""

import tomllib
from pathlib import Path
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct, field

Role: TypeAlias = Literal["hq", "sub-hq", "troop", "elite"]

IMPERIAL = "imperial"
NEVER = 7
"""A roll that no die reaches: no save, no wound, no Pierce."""
EXTRA_WOUND, EXTRA_WOUND_COST = "extra-wound", 20
ARMOURY_LIMITS: dict[Role, int] = {"hq": 100, "sub-hq": 75}


class Profile(Struct, frozen=True):
    ws: int
    bs: int
    s: int
    t: int
    w: int
    a: int
    armour: int = NEVER
    invulnerable: int = NEVER
    dodge: int = NEVER


class Option(Struct, frozen=True):
    cost: int
    gives: tuple[str, ...] = ()
    replaces: str | None = None
    extra: bool = False


class Unit(Struct, frozen=True):
    faction: str
    role: Role
    cost: int
    profile: Profile
    weapons: tuple[str, ...] = ()
    options: dict[str, Option] = {}

    @property
    def is_character(self) -> bool:
        return self.role in ARMOURY_LIMITS

    def replaced_by(self, option: str) -> tuple[str, ...]:
        replaces = self.options[option].replaces
        return self.weapons if replaces == "all" else (replaces,) if replaces else ()


class Fire(Struct, frozen=True, kw_only=True):
    mode: str | None = None
    range: int | None = None
    s: int | None = None
    pierce: int = NEVER
    kind: Literal["pistol", "rapid-fire", "assault", "heavy"] = field(name="class")
    dice: int = 1
    traits: tuple[str, ...] = ()


class Melee(Struct, frozen=True):
    times: int = 1
    plus: int = 0
    wounds_on: int | None = None
    traits: tuple[str, ...] = ()


class Item(Struct, frozen=True):
    kind: Literal["one-handed", "two-handed", "pair", "armour", "wargear"]
    factions: tuple[str, ...] = ()
    cost: int = 0
    fire: tuple[Fire, ...] = ()
    barrels: tuple[str, ...] = ()
    melee: Melee | None = None
    armour: int = NEVER
    invulnerable: int = NEVER
    dodge: int = NEVER
    attacks: int = 0
    rule: str | None = None

    @property
    def is_weapon(self) -> bool:
        return self.kind not in ("armour", "wargear")

    @property
    def is_pistol(self) -> bool:
        return any(fire.kind == "pistol" for fire in self.fire)


def table(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


UNITS = msgspec.convert(table("units"), dict[str, Unit])
ITEMS = msgspec.convert(table("items"), dict[str, Item])


def purchases(unit: Unit) -> dict[str, int]:
    """What a unit may buy, and at what price."""
    if not unit.is_character:
        return {name: option.cost for name, option in unit.options.items()}
    wound = {EXTRA_WOUND: EXTRA_WOUND_COST} if unit.role == "sub-hq" else {}
    return wound | {
        name: item.cost for name, item in ITEMS.items() if unit.faction in item.factions
    }
