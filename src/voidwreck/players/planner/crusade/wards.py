"""Guarding a marker whose loss would lose the game."""

from functools import lru_cache

from voidwreck.engine.squares import Square
from voidwreck.players.tactician.crusade.chart import Chart, Distances
from voidwreck.players.tactician.crusade.orders import CONTACT, Orders, is_decisive
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.units import ALIENS

SETTING_UP = 2
"""The steps that a heavy weapon loses in turning to aim."""


@lru_cache(maxsize=8)
def _to_a_line(chart: Chart, marker: tuple[Square, ...]) -> Distances:
    vista = chart.vista(marker)
    return chart.distances(each for each in chart.distances(marker, CONTACT) if vista[each])


def threat(orders: Orders, enemy: Model) -> float:
    """From 0 to 1, how near he is to wrecking it. A heavy weapon needs only a line of fire."""
    marker = orders.battle.ground.marker
    if orders.seat != ALIENS or not marker or marker.wrecked or not is_decisive(orders.table):
        return 0
    steps = orders.chart.distances(marker.squares)[enemy.square]
    if enemy.unit.unmanoeuvrable:
        steps = min(steps, _to_a_line(orders.chart, marker.squares)[enemy.square] + SETTING_UP)
    return max(0, 1 - steps / CONTACT)
