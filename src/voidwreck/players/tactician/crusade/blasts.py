"""What an attack on an area is worth, with the comrades and objects that it would catch."""

from collections import Counter
from collections.abc import Iterable

from voidwreck.engine.squares import Facing, Square
from voidwreck.players.tactician.crusade.chances import assumed, hit, kills, worth
from voidwreck.players.tactician.crusade.orders import Orders
from voidwreck.rules.crusade import blasts, grenades, hits, plasma
from voidwreck.rules.crusade.blow import Blow
from voidwreck.rules.crusade.units import D12

COMRADE = 2
"""Killing a comrade is this much worse than killing an enemy is good."""
UNDODGED = 0.75
"""The share of a grenade's effect that is left once its targets have dived."""


def wrecks(orders: Orders, blow: Blow, square: Square) -> float:
    return hit(blow.dice, hits.need_to_destroy(orders.battle.ground, square, blow))


def harm(orders: Orders, blow: Blow, squares: Iterable[Square], mover: str = "") -> float:
    """`mover` is a piece that will no longer be where it is."""
    battle, lists = orders.battle, orders.table.rules.lists
    caught: dict[str, float] = {}
    for square in squares:
        for name in battle.at.get(square, ()):
            if name != mover:
                model = battle.pieces[name]
                weight = -COMRADE if model.seat == orders.seat else 1
                caught[name] = weight * worth(lists, model) * kills(blow, assumed(model))
        if thing := battle.ground.objects.get(square):
            caught[thing] = orders.prize(square) * wrecks(orders, blow, square)
    return sum(caught.values())


def burst(orders: Orders, blow: Blow, centre: Square, mover: str = "") -> float:
    weapon = blow.weapon
    around = blasts.burst_area(orders.battle.ground, centre)[1:]
    value = harm(orders, blow, (centre,), mover)
    if weapon.target == "splash":
        splash = blow.with_bonus(0, None)
        return value + 2 / D12 * harm(orders, splash, around, mover)
    weaker = blow if weapon.around is None else blow.with_bonus(weapon.around, None)
    return value + harm(orders, weaker, around, mover)


def grenade(orders: Orders, blow: Blow, square: Square, mover: str = "") -> float:
    ground = orders.battle.ground
    landings = Counter(grenades.scattered(ground, square, face) for face in range(1, D12 + 1))
    total = sum(count * burst(orders, blow, each, mover) for each, count in landings.items())
    return UNDODGED * total / D12


def shot(orders: Orders, blow: Blow, facing: Facing, target: Square) -> float:
    """Any shot but a single one, from the blow's origin."""
    weapon, origin = blow.weapon, blow.origin
    if weapon.target == "line":
        strip = plasma.strip(origin, facing, target, weapon.main_volley.range)
        return harm(orders, blow, plasma.reach(orders.battle.ground, origin, strip), blow.attacker)
    too_close = weapon.target == "area" and origin in blasts.burst_area(
        orders.battle.ground, target
    )
    return (
        0 if too_close or weapon.target == "smoke" else burst(orders, blow, target, blow.attacker)
    )
