"""Profiles of pieces and weapons, which each edition keeps in a TOML file."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

MARINES, ALIENS = SEATS = ("marines", "aliens")
DOOR = "door"
"""It stands for a unit in a question about odds."""


class Weapon(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    id: str
    fire: Literal["bolts", "flames", "blast"]
    """At a single target; at a section, which then burns; or at a section, which does not."""
    dice: int
    kills_on: tuple[int, ...]
    """What a die needs, by the number of misses in a row so far."""
    cost: int = 1
    nearest: int = 1
    reach: int | None = None
    overwatch: int | None = None
    """Its range on overwatch, if it can be set."""
    shots: int = 0
    """None are counted if this is 0."""
    traits: frozenset[str] = frozenset()

    def needs(self, misses: int = 0) -> int:
        return self.kills_on[min(misses, len(self.kills_on) - 1)]

    @property
    def on_the_move(self) -> bool:
        return self.cost == 1 and "stationary" not in self.traits


class Unit(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """Movement is priced in action points, and None is a move that the unit cannot make."""

    id: str
    seat: str
    ap: int
    forward: int
    backward: int
    sideways: int | None = None
    quarter_turn: int | None = None
    half_turn: int | None = None
    turns_with_step: bool = False
    ladder: int | None = None
    pit_down: int | None = None
    pit_up: int | None = None
    enters_ducts: bool = False

    assault_dice: int = 0
    assault_bonus: int = 0
    weapon: Weapon | None = None
    launcher: Weapon | None = None
    """A second ranged weapon."""
    arms: tuple[str, ...] = ()
    """All that it carries, for close assault as well."""
    traits: frozenset[str] = frozenset()
    psi: int = 0
    wolves: int = 0
    """How many it may lead."""
    points: int | None = None
    chapter: str | None = None

    is_blip: bool = False
    is_marine: bool = False
    """False for a wolf, though it is on the Marines' side."""

    @property
    def load(self) -> int:
        """The shots of the one weapon, if any, whose ammunition is counted."""
        return sum(weapon.shots for weapon in (self.weapon, self.launcher) if weapon)

    @property
    def has_gun(self) -> bool:
        return self.weapon is not None and self.weapon.fire == "bolts"

    @property
    def fires_on_the_move(self) -> bool:
        return self.is_marine and any(w and w.on_the_move for w in (self.weapon, self.launcher))

    @property
    def has_flamer(self) -> bool:
        return self.weapon is not None and self.weapon.fire == "flames"


def read_weapons(rows: dict[str, dict[str, Any]]) -> dict[str, Weapon]:
    return {name: msgspec.convert({"id": name, **row}, Weapon) for name, row in rows.items()}


def read_unit(name: str, row: dict[str, Any], weapons: dict[str, Weapon]) -> Unit:
    traits = row.get("traits", ())
    carried = {key: weapons[row[key]] for key in ("weapon", "launcher") if key in row}
    is_marine = row["seat"] == MARINES and "wolf" not in traits
    derived = {"id": name, "is_blip": "blip" in traits, "is_marine": is_marine}
    return msgspec.convert(row | carried | derived, Unit)
