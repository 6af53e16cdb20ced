"""What models and attacks are worth, in points, from the rules' exact odds."""

from functools import lru_cache
from typing import NamedTuple

from voidwreck.engine.dice import SURE, Spread, chance_that, then
from voidwreck.rules.skirmish import charts, odds
from voidwreck.rules.skirmish.charts import Guard
from voidwreck.rules.skirmish.damage import SHADOW_FIELD, bare_guard
from voidwreck.rules.skirmish.loadout import Kit
from voidwreck.rules.skirmish.shooting import RAPID_DICE
from voidwreck.rules.skirmish.state import Piece

BODY = 18.0
"""What any model is worth besides its price: it can stand in a door or work a console."""
PER_POINT = 0.7
CARRIER = 50.0
LAST_WOUND = 0.3
"""The share of a model's worth that only its death takes."""
JAM_AP = 0.6
"""The cost of each AP that a jam will take to clear."""


class Mark(NamedTuple):
    """All that matters about a model as a target."""

    kit: Kit
    wounds: int
    field: bool = True
    relic: bool = False


class Harm(NamedTuple):
    value: float
    kill: float


class Volley(NamedTuple):
    """One way to fire."""

    gun: str
    dice: int
    cost: int
    rapid: bool


def mark_of(piece: Piece) -> Mark:
    return Mark(piece.kit, piece.wounds, SHADOW_FIELD not in piece.spent, piece.relic)


def volleys(piece: Piece) -> list[Volley]:
    found = []
    for gun in piece.ready_guns():
        found.append(Volley(gun.id, gun.fire.dice, gun.cost, False))
        if gun.rapid:
            found.append(Volley(gun.id, RAPID_DICE, gun.rapid, True))
    return found


@lru_cache(maxsize=1 << 14)
def hit(kit: Kit, gun: str, mark: Mark, cover: bool) -> float:
    """A single hit, as from a flame or a blast."""
    return _harm(mark, odds.hit(kit.guns[gun].blow, _guard(mark, cover))).value


@lru_cache(maxsize=1 << 14)
def shot(kit: Kit, gun: str, dice: int, mark: Mark, cover: bool) -> float:
    if kit.guns[gun].flame:
        return hit(kit, gun, mark, False)
    blow, guard = kit.guns[gun].blow, _guard(mark, cover)
    return _harm(mark, then(_hits(kit, gun, dice), lambda n: odds.hit(blow, guard, n))).value


@lru_cache(maxsize=1024)
def misses(kit: Kit, gun: str) -> float:
    return float(_hits(kit, gun, 1)[0])


@lru_cache(maxsize=4096)
def recoil(gun: str, dice: int, firer: Mark) -> float:
    """What a shot costs its firer in jams, reloading and overheating."""
    weapon = firer.kit.guns[gun]
    if weapon.flame:
        return 0.0
    rolled = _rolled(firer.kit, gun, dice)
    cost = JAM_AP * (weapon.blow.s * chance_that(rolled, lambda n: n.double) + weapon.reloads)
    if "overheat" in weapon.fire.traits:
        burn = odds.wounded(charts.OVERHEAT, charts.overheating(_guard(firer, False)))
        cost += sum(n.ones * chance for n, chance in rolled.items()) * _harm(firer, burn).value
    return cost


@lru_cache(maxsize=1 << 14)
def blows(kit: Kit, arm: str, mark: Mark) -> Harm:
    weapon, profile = kit.arms[arm], kit.profile
    need = charts.melee_need(profile.ws, mark.kit.profile.ws)
    parry = mark.kit.parries and not kit.parries
    hits = odds.melee_hits(profile.a, need, weapon.rending, 0, kit.servo is not None, parry)
    guard = _guard(mark, False)
    return _harm(mark, then(hits, lambda n: odds.landed(n, weapon.blow, kit.servo, guard)))


@lru_cache(maxsize=1 << 14)
def best_blows(kit: Kit, mark: Mark) -> Harm:
    return max(blows(kit, arm, mark) for arm in kit.arms)


def _guard(mark: Mark, cover: bool) -> Guard:
    return bare_guard(mark.kit, mark.wounds, cover, mark.field)


def _harm(mark: Mark, after: Spread[Guard]) -> Harm:
    whole, kill = BODY + PER_POINT * mark.kit.points, float(odds.kill(after))
    lost = sum((mark.wounds - max(0, guard.wounds)) * float(p) for guard, p in after.items())
    share = (1 - LAST_WOUND) * lost / mark.kit.profile.w + LAST_WOUND * kill
    return Harm(whole * share + CARRIER * mark.relic * (kill + lost / mark.wounds) / 2, kill)


def _rolled(kit: Kit, gun: str, dice: int) -> Spread[odds.Rolled]:
    weapon = kit.guns[gun]
    rerolls = dice * ("twin-linked" in weapon.fire.traits)
    return odds.volley(dice, charts.shooting_need(kit.profile.bs, weapon), rerolls)


def _hits(kit: Kit, gun: str, dice: int) -> Spread[int]:
    return then(_rolled(kit, gun, dice), lambda rolled: {rolled.hits: SURE})
