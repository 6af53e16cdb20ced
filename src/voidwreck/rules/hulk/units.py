"""Profiles of pieces and weapons, which each edition keeps in a TOML file."""

import tomllib
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

MARINES, ALIENS = SEATS = ("marines", "aliens")


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    fire: Literal["bolts", "flames"]
    dice: int
    kills_on: tuple[int, ...]
    """What a die needs, by the number of misses in a row so far."""
    reach: int | None = None
    """The range of its flames, or of its overwatch."""
    shots: int = 0


class Unit(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    id: str
    seat: str
    ap: int
    forward: int
    backward: int
    sideways: int | None = None
    quarter_turn: int | None = None
    """A piece that cannot turn has no facing."""
    half_turn: int | None = None
    assault_dice: int = 0
    assault_bonus: int = 0
    weapon: Weapon | None = None
    traits: frozenset[Literal["blip", "sergeant"]] = frozenset()

    @property
    def is_blip(self) -> bool:
        return "blip" in self.traits


def read_units(path: Path) -> dict[str, Unit]:
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    weapons = {name: {"id": name, **row} for name, row in data["weapon"].items()}

    def unit(name: str, row: dict[str, Any]) -> Unit:
        weapon = weapons[row["weapon"]] if "weapon" in row else None
        return msgspec.convert({**row, "id": name, "weapon": weapon}, Unit)

    return {name: unit(name, row) for name, row in data["unit"].items()}
