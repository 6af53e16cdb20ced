"""Weapons and model profiles, and what afflictions make of a profile."""

from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

MARINES, ALIENS = SEATS = "marines", "aliens"
ENEMY = {MARINES: ALIENS, ALIENS: MARINES}

D12 = 12
SINGLE_SHOT = D12

Trait: TypeAlias = Literal[
    "marine",
    "sealed",
    "hero",
    "teleports",
    "immune",
    "warrior",
    "upright",
    "tethered",
    "pounces",
    "relentless",
    "no-extra",
    "equipment",
]
"""The book's M, S, H, T and C; then: leads tethered models; never goes prone; takes extra actions
only near a warrior; attacks only by leaping; finishes a charge though dead; acts once a turn;
is no Marine model."""

Target: TypeAlias = Literal["single", "area", "line", "splash", "smoke", "missile"]
WeaponTrait: TypeAlias = Literal["flame", "beam", "slow", "melta"]

CURED_BY_REST = ("corroded", "fouled", "starved", "stripped", "blinded", "cocooned")
SHOCKS = ("shaken", "cowed", "rooted")


class Volley(Struct, frozen=True, forbid_unknown_fields=True):
    range: int
    dice: int
    bonus: int


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    ammo: int
    """The highest to-hit die that empties it: 0 for unlimited, or SINGLE_SHOT."""
    target: Target
    snap: Volley | None = None
    aimed: Volley | None = None
    around: int | None = None
    """The bonus on the squares round the centre, if it is lower."""
    sealed: int | None = None
    """The bonus against sealed armour, if it is lower."""
    traits: tuple[WeaponTrait, ...] = ()
    launcher: str = ""
    """For a missile, the weapon that it empties."""

    @property
    def magazine(self) -> str:
        return self.launcher or self.id

    def volley(self, aimed: bool) -> Volley | None:
        return self.aimed if aimed else self.snap

    @property
    def main_volley(self) -> Volley:
        """The aimed one, if it has that."""
        volley = self.aimed or self.snap
        assert volley is not None
        return volley


class Unit(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True, kw_only=True):
    id: str
    speed: int
    unmanoeuvrable: bool = False
    reaction: int
    exposed: int
    covered: int
    guns: tuple[str, ...] = ()
    blades: tuple[str, ...] = ()
    dice: int
    modifier: int
    parry: bool = False
    grenades: tuple[str, ...] = ()
    bonus: int = 0
    traits: tuple[Trait, ...] = ()
    fate: int = 0
    psi: int = 0
    conditions: tuple[str, ...] = ()
    """The afflictions, and a stranger's nature, that the figures above already allow for."""
    base: "Unit | None" = None

    @property
    def key(self) -> str:
        """Its id and conditions, as records keep them."""
        return "+".join((self.id, *self.conditions))

    @property
    def can_go_prone(self) -> bool:
        return not self.unmanoeuvrable and "upright" not in self.traits and self is not BLIP

    def skill(self, bonus: int) -> int:
        """What it adds to each attack die whose usual modifier is this."""
        if not self.conditions:
            return bonus
        return (0 if "host" in self.conditions else bonus) - self.conditions.count("weakened")

    def suffering(self, *conditions: str) -> "Unit":
        """Only "weakened" can be had more than once."""
        new = (each for each in conditions if each == "weakened" or each not in self.conditions)
        return _afflicted(self.base or self, tuple(sorted((*self.conditions, *new))))

    def cured(self, *conditions: str) -> "Unit":
        left = tuple(each for each in self.conditions if each not in conditions)
        return _afflicted(self.base or self, left)


BLIP = Unit(id="blip", speed=6, reaction=0, exposed=0, covered=0, dice=0, modifier=0)


@lru_cache(maxsize=1 << 10)
def _afflicted(base: Unit, conditions: tuple[str, ...]) -> Unit:
    if not conditions:
        return base
    has = conditions.__contains__
    armour = has("cocooned") - 2 * has("corroded")
    traits = tuple(each for each in base.traits if each != "hero" or not has("enslaved"))
    return replace(
        base,
        speed=max(1, base.speed - 2 * has("spiked") - has("host")),
        unmanoeuvrable=base.unmanoeuvrable or has("host"),
        reaction=base.reaction + 2 * has("psyker") - 3 * has("cocooned") - 4 * has("shaken"),
        exposed=base.exposed + armour,
        covered=base.covered + armour,
        modifier=base.modifier + has("fierce"),
        grenades=() if has("stripped") else base.grenades,
        bonus=0 if has("enslaved") else base.bonus,
        traits=(*traits, "no-extra") if has("cocooned") or has("shaken") else traits,
        conditions=conditions,
        base=base,
    )
