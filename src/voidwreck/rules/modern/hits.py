"""The dice of one weapon against one thing."""

from fractions import Fraction
from functools import cache

from msgspec import Struct

from voidwreck.engine.dice import Dice, chance_of
from voidwreck.engine.events import Pool
from voidwreck.rules.hulk.units import Unit, Weapon

DEFLECTS_ON = 5


class Shot(Struct, frozen=True, cache_hash=True):
    dice: int
    needs: tuple[int, ...]
    """What the best die must show, then the next best. With none, it kills without a roll."""
    shield: bool = False
    rubble: int = 0
    """How many dice the target's owner rolls to deflect it."""

    @property
    def is_harmless(self) -> bool:
        return len(self.needs) > self.dice

    def is_met_by(self, pool: Pool) -> bool:
        best_first = sorted(pool, reverse=True)
        return not self.is_harmless and all(map(int.__ge__, best_first, self.needs))


class Volley(Struct, frozen=True):
    pool: Pool
    rerolled: Pool
    """The die that a shield had rolled again."""
    deflection: Pool
    kills: bool


def aim(weapon: Weapon, victim: Unit | None, misses: int = 0) -> Shot:
    """At a piece, or at a door or the like."""
    needs: tuple[int, ...] = (weapon.needs(misses),)
    if "needs-pair" in weapon.traits:
        needs += (needs[0] - 1,)
    traits = victim.traits if victim else frozenset()
    if "kindling" in traits and "incinerates" in weapon.traits:
        return Shot(0, ())
    if "hard-to-kill" in traits:
        needs *= 2
    if "wolf" in traits:
        needs = tuple(need - 1 for need in needs)
    return Shot(weapon.dice, needs)


def resolve(dice: Dice, shot: Shot) -> Volley:
    pool = dice.roll(shot.dice) if shot.dice else ()
    rerolled = deflection = Pool()
    kills = shot.is_met_by(pool)
    if kills and shot.shield:
        rerolled = dice.roll(1)
        kills = shot.is_met_by((*sorted(pool)[:-1], *rerolled))
    if kills and shot.rubble:
        deflection = dice.roll(shot.rubble)
        kills = max(deflection) < DEFLECTS_ON
    return Volley(pool, rerolled, deflection, kills)


@cache
def chance(shot: Shot) -> Fraction:
    if shot.rubble > 1:
        # Each square deflects on its own, and a long line would take too many pools to count.
        clear, one = (chance(Shot(shot.dice, shot.needs, shot.shield, n)) for n in (0, 1))
        return clear and clear * (one / clear) ** shot.rubble
    return chance_of(lambda dice: resolve(dice, shot).kills)
