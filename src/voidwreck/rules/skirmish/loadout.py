"""What a model's purchases make of it: its figures, its guns and its close-combat weapons."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.rules.skirmish.options import Model
from voidwreck.rules.skirmish.profiles import (
    EXTRA_WOUND,
    ITEMS,
    NEVER,
    UNITS,
    Fire,
    Melee,
    Profile,
    purchases,
)

BASE_AP = 4
MOST_AP_PER_ATTACK = 4
MOST_STRENGTH = 10
RELOADING_STRENGTH = 8
SNIPER_HITS_ON, SNIPER_WOUNDS_ON = 2, 4
UNARMED = "unarmed"
MASTER_CRAFTED, SERVO_ARM = "master-crafted", "servo-arm"


class Blow(Struct, frozen=True, gc=False, cache_hash=True):
    """All that matters about a hit once it has landed."""

    s: int
    pierce: int = NEVER
    wounds_on: int | None = None
    melee: bool = False
    power: bool = False
    chop: bool = False
    shred: bool = False
    stun: bool = False


class Gun(Struct, frozen=True, kw_only=True):
    """One way to fire a weapon."""

    id: str
    weapon: str
    mode: str
    barrel: str
    """What jams or empties. A launcher's two kinds of ammunition share one."""
    fire: Fire
    blow: Blow
    cost: int
    rapid: int | None
    """The cost of both dice."""
    once: bool
    flame: bool
    blast: bool
    sniper: bool

    @property
    def reloads(self) -> bool:
        return self.blow.s >= RELOADING_STRENGTH

    @property
    def named(self) -> dict[str, str]:
        """The arguments that name it in a message."""
        return {"weapon": self.weapon, "mode": self.mode}


class Arm(Struct, frozen=True):
    """One way to strike in close combat."""

    id: str
    blow: Blow
    rending: bool = False

    @property
    def cost(self) -> int:
        return min(self.blow.s, MOST_AP_PER_ATTACK)


@dataclass(frozen=True, eq=False, kw_only=True, slots=True)
class Kit:
    model: Model
    profile: Profile
    """After purchases, the second weapon's die included."""
    ap: int
    points: int
    weapons: tuple[str, ...]
    gear: tuple[str, ...]
    crafted: str | None
    guns: dict[str, Gun]
    arms: dict[str, Arm]
    """Those that differ in effect."""
    servo: Blow | None
    parries: bool
    slow: bool
    """It carries a power fist or the like, so those whom it slays still riposte."""

    @property
    def dice(self) -> int:
        """In close combat."""
        return self.profile.a + (self.servo is not None)


def price(model: Model) -> int:
    """Whatever is unknown counts for nothing, so that an illegal draft has a total too."""
    unit = UNITS.get(model.unit)
    if unit is None:
        return 0
    prices = purchases(unit)
    return unit.cost + sum(prices.get(item, 0) for item in model.items)


def carried(model: Model) -> list[str]:
    """Its weapons and wargear, leaving out whatever it may not buy."""
    unit = UNITS[model.unit]
    held, prices = list(unit.weapons), purchases(unit)
    for name in model.items:
        if name in unit.options:
            held = [weapon for weapon in held if weapon not in unit.replaced_by(name)]
            held += unit.options[name].gives or (name,)
        elif name in prices and name != EXTRA_WOUND:
            held.append(name)
    return held


@lru_cache(maxsize=4096)
def kit_of(model: Model) -> Kit:
    base, held = UNITS[model.unit].profile, carried(model)
    items = [ITEMS[name] for name in held]
    weapons = tuple(name for name in held if ITEMS[name].is_weapon)
    invulnerable = min([base.invulnerable, *(item.invulnerable for item in items)])
    profile = replace(
        base,
        w=base.w + (EXTRA_WOUND in model.items),
        a=base.a + sum(item.attacks for item in items) + _has_second_weapon(weapons),
        armour=min([base.armour, *(item.armour for item in items)]),
        invulnerable=invulnerable,
        dodge=min([base.dodge, invulnerable, *(item.dodge for item in items)]),
    )
    crafted = (
        (model.crafted or next(iter(craftable(weapons)), None)) if MASTER_CRAFTED in held else None
    )
    heavy = any(fire.kind == "heavy" for item in items for fire in item.fire)
    guns = (gun for at, name in enumerate(weapons) for gun in guns_of(name, name in weapons[:at]))
    return Kit(
        model=model,
        profile=profile,
        ap=BASE_AP + (invulnerable if profile.armour == NEVER else profile.armour) - heavy,
        points=price(model),
        weapons=weapons,
        gear=tuple(name for name in held if name not in weapons),
        crafted=crafted,
        guns={gun.id: gun for gun in guns} if profile.bs else {},
        arms=_arms(weapons, base.s, crafted),
        servo=_arm("power-fist", base.s).blow if SERVO_ARM in held else None,
        parries=any(item.melee and "parry" in item.melee.traits for item in items),
        slow=any(item.melee and "slow" in item.melee.traits for item in items),
    )


def craftable(weapons: tuple[str, ...]) -> list[str]:
    return [n for n in weapons if ITEMS[n].melee or ITEMS[n].fire or ITEMS[n].barrels]


def guns_of(weapon: str, second: bool = False) -> Iterator[Gun]:
    """The second of two like pistols jams on its own."""
    item = ITEMS[weapon]
    for index, part in enumerate(item.barrels or (weapon,)):
        barrel = f"{weapon}/{part}" if item.barrels else f"{weapon}/second" if second else weapon
        for fire in ITEMS[part].fire:
            mode = fire.mode or (part if item.barrels else "second" if second else None)
            sniper = "sniper" in fire.traits
            cost = min(fire.s or MOST_AP_PER_ATTACK, MOST_AP_PER_ATTACK)
            yield Gun(
                id=f"{weapon}/{mode}" if mode else weapon,
                weapon=weapon,
                mode=mode or "only",
                barrel=barrel,
                fire=fire,
                blow=Blow(fire.s or 0, fire.pierce, SNIPER_WOUNDS_ON if sniper else None),
                cost=cost,
                rapid=cost + (fire.s or 0) // 2 if fire.kind in ("pistol", "rapid-fire") else None,
                once=index > 0,
                flame="flame" in fire.traits,
                blast="blast" in fire.traits,
                sniper=sniper,
            )


def _has_second_weapon(weapons: tuple[str, ...]) -> bool:
    if "lightning-claws" in weapons or weapons.count("lightning-claw") > 1:
        return True
    items = [ITEMS[name] for name in weapons if name != "lightning-claw"]
    return sum(i.kind == "one-handed" and (i.is_pistol or i.melee is not None) for i in items) > 1


def _arms(weapons: tuple[str, ...], strength: int, crafted: str | None) -> dict[str, Arm]:
    names = [name for name in weapons if ITEMS[name].melee]
    names += [name for name in weapons if ITEMS[name].is_pistol]
    distinct: dict[tuple[Arm, bool], Arm] = {}
    for name in names or [UNARMED]:
        arm = _arm(name, strength)
        distinct.setdefault((replace(arm, id=""), name == crafted), arm)
    return {arm.id: arm for arm in distinct.values()}


def _arm(name: str, strength: int) -> Arm:
    melee = (ITEMS[name].melee if name in ITEMS else None) or Melee()
    has = melee.traits.__contains__
    s = min(strength * melee.times + melee.plus, MOST_STRENGTH)
    blow = Blow(
        s, NEVER, melee.wounds_on, True, has("power"), has("chop"), has("shred"), has("stun")
    )
    return Arm(name, blow, has("rending"))
