"""What a model is worth, in points, and the rules' exact odds as quick floats."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import sqrt

from msgspec.structs import replace

from voidwreck.engine.squares import NOWHERE, Square
from voidwreck.rules.crusade import close_combat, hits, odds
from voidwreck.rules.crusade.blow import Blow, blow_of
from voidwreck.rules.crusade.catalogue import BLIP_COST, BOOK, Catalogue
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.state import Blip
from voidwreck.rules.crusade.units import D12, Unit, Weapon

UNLISTED, TYPICAL = 20, 25
SPECIALIST = 1.3
"""A leader, or a model whose gun its squad's rank and file lack."""
STALKER, SENTRY = BOOK.units["warrior-boneswords"], BOOK.units["warrior-deathspitter"]
"""What the Marines take a blip to be, and one on overwatch."""


@lru_cache(maxsize=8)
def _prices(lists: Catalogue) -> dict[str, float]:
    prices = {unit: BLIP_COST / count for unit, count in lists.blips.items()}
    for slaves in lists.slaves.values():
        prices = dict.fromkeys(slaves.models, slaves.cost / len(slaves.models)) | prices
    for squad in lists.squads.values():
        usual = lists.units[max(squad.models, key=squad.models.count)]
        for name in {name for loadout in squad.loadouts for name in loadout}:
            unit = lists.units[name]
            special = unit.bonus or unit.guns != usual.guns
            weight = SPECIALIST if special and not squad.hero else 1
            prices.setdefault(name, weight * squad.cost / len(squad.models))
    return prices


def price(lists: Catalogue, unit: str) -> float:
    """By `Unit.key`."""
    return _prices(lists).get(unit.partition("+")[0], UNLISTED)


def _cost(lists: Catalogue, model: Model) -> float:
    return BLIP_COST if model.is_blip else _prices(lists).get(model.unit.id, UNLISTED)


def worth(lists: Catalogue, model: Model) -> float:
    """In a fight. Prices are drawn together, or the dear would only ever run from the cheap."""
    return sqrt(TYPICAL * _cost(lists, model))


def strength(lists: Catalogue, models: Iterable[Model]) -> float:
    return sum(_cost(lists, model) for model in models)


def blip_worth(lists: Catalogue, blip: Blip) -> float:
    return sum(price(lists, unit) for unit in blip.models)


def assumed(model: Model) -> Model:
    return replace(model, unit=SENTRY if model.watch else STALKER) if model.is_blip else model


@cache
def hit(dice: int, need: int) -> float:
    return float(odds.hit_chance(dice, need))


def blow_from(piece: Model, weapon: Weapon, aimed: bool, origin: Square = NOWHERE) -> Blow:
    volley = weapon.volley(aimed)
    assert volley is not None
    return blow_of(piece, weapon, volley, origin)


def kills(blow: Blow, target: Model, sheltered: bool = False) -> float:
    sheltered = sheltered and blow.weapon.target == "single"
    return hit(blow.dice, hits.need_against(target, blow, sheltered))


def runs_dry(blow: Blow) -> float:
    return 1 - (1 - blow.weapon.ammo / D12) ** blow.dice


def reacts(unit: Unit) -> float:
    return min(1, max(0, unit.reaction / D12))


@lru_cache(maxsize=1 << 12)
def duel(
    attacker: Unit, defender: Unit, side: int = 0, prone: bool = False, pounce: bool = False
) -> tuple[float, float]:
    """That the attacker wins, and that he dies."""
    first, second = Model("", attacker, ""), Model("", defender, "", prone=prone)
    wins, _, loses = odds.bout_odds(close_combat.bout_between(first, second, side, pounce))
    return float(wins), float(loses)
