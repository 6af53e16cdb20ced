"""The dice of Warhammer 40,000. They touch no state, so play and the odds share them."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.dice import Dice
from voidwreck.engine.events import Pool
from voidwreck.rules.skirmish.loadout import SNIPER_HITS_ON, Blow, Gun
from voidwreck.rules.skirmish.profiles import NEVER

COVER_SAVE, FIELD_SAVE, CHOPPED_SAVE = 4, 2, 4
SERVO_HITS_ON = 4
RENDS_ON = BIONICS_ON = 6


class Guard(Struct, frozen=True, gc=False):
    """All that matters about a target once it is hit."""

    toughness: int
    wounds: int
    armour: int = NEVER
    invulnerable: int = NEVER
    dodge: int = NEVER
    cover: bool = False
    field: bool = False
    medics: int = 0
    bionics: bool = False
    is_model: bool = True


DOOR, PARTITION = Guard(6, 1, is_model=False), Guard(7, 1, is_model=False)


class Saving(Struct, frozen=True, gc=False):
    kind: str
    need: int
    pool: Pool
    result: Literal["saved", "tended", "failed"]
    after: Guard


def shooting_need(bs: int, gun: Gun) -> int:
    return SNIPER_HITS_ON if gun.sniper else max(2, 7 - bs)


def melee_need(attacker_ws: int, defender_ws: int) -> int:
    return 3 if attacker_ws > defender_ws else 5 if defender_ws > 2 * attacker_ws else 4


def wound_need(blow: Blow, guard: Guard) -> int:
    if blow.wounds_on and guard.is_model:
        return blow.wounds_on
    margin = blow.s - guard.toughness
    return NEVER if margin <= -4 else min(6, max(2, 4 - margin))


def gets_up(face: int) -> bool:
    return face >= BIONICS_ON


def is_double(faces: Pool) -> bool:
    return len(set(faces)) < len(faces)


def roll_wounds(dice: Dice, hits: int, blow: Blow, guard: Guard) -> tuple[int, tuple[Pool, ...]]:
    """How many hits wound, and the pools rolled."""
    need = wound_need(blow, guard)
    if need == NEVER:
        return 0, ()
    pools = [dice.roll(hits)]
    if blow.shred and (failed := sum(face < need for face in pools[0])):
        pools.append(dice.roll(failed))
    return sum(face >= need for pool in pools for face in pool), tuple(pools)


def rent(blow: Blow) -> Blow:
    """A rending wound, which allows no armour save."""
    return replace(blow, power=True)


def best_save(blow: Blow, guard: Guard) -> tuple[int, str]:
    armour = guard.armour
    if blow.power or blow.pierce <= armour:
        armour = NEVER
    elif blow.chop:
        armour = max(armour, CHOPPED_SAVE)
    best = armour, "armour"
    for other in (
        (guard.dodge if blow.melee else guard.invulnerable, "invulnerable"),
        (COVER_SAVE if guard.cover else NEVER, "cover"),
        (FIELD_SAVE if guard.field else NEVER, "field"),
    ):
        if other[0] < best[0]:
            best = other
    return best


def roll_save(dice: Dice, blow: Blow, guard: Guard) -> Saving:
    need, kind = best_save(blow, guard)
    if need == NEVER:
        return Saving("none", need, (), "failed", replace(guard, wounds=guard.wounds - 1))
    pool = dice.roll(1)
    if pool[0] >= need:
        return Saving(kind, need, pool, "saved", guard)
    if guard.medics:
        return Saving(kind, need, pool, "tended", replace(guard, medics=guard.medics - 1))
    after = replace(guard, wounds=guard.wounds - 1, field=guard.field and kind != "field")
    return Saving(kind, need, pool, "failed", after)


def overheating(guard: Guard) -> Guard:
    """Only armour saves against one's own plasma."""
    return replace(guard, invulnerable=NEVER, cover=False, field=False)


OVERHEAT = Blow(0)
