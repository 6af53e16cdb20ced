"""The chance that one enemy kills a piece on a square, with one action or with two."""

from functools import lru_cache
from typing import NamedTuple

from voidwreck.engine.squares import NORTH, ROW, Square
from voidwreck.players.planner.crusade.lanes import FURTHEST, Lanes, lanes_of
from voidwreck.players.tactician.crusade.chances import assumed, blow_from, duel, kills, reacts
from voidwreck.players.tactician.crusade.chart import Distances
from voidwreck.rules.crusade import close_combat, grenades, shooting
from voidwreck.rules.crusade.catalogue import Catalogue
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import Unit, Weapon

SCATTERED = 0.7
"""What is left of a grenade's chance once it has strayed."""
DETERRENCE = 0.5
"""How much the piece's own reaction fire puts off an attacker who must show himself."""
ARRIVING = 0.93
"""What is left of a threat for each step that must first be taken."""


class Chances(NamedTuple):
    once: float
    twice: float


class Means(NamedTuple):
    """One way of killing."""

    kinds: tuple[str, ...]
    """The actions that allow it."""
    steps: Distances
    points: int
    price: int
    """In points; nothing for the deed of a ready-weapon action, which comes once."""
    chance: float
    exposed: bool
    """Whether the attacker must show himself."""

    def within(self, steps: int, points: int) -> float:
        if steps > points - self.price:
            return 0
        tries = (points - steps) // self.price if self.price else 1
        return 1 - (1 - self.chance) ** tries


def facing_fire(
    shooter: Model, weapon: Weapon, aimed: bool, victim: Unit, sheltered: bool
) -> float:
    """That one shot kills a model which is facing it."""
    target = Model("", victim, "", 2 * ROW, NORTH)
    return kills(blow_from(shooter, weapon, aimed, ROW), target, sheltered)


class Menace(dict[Square, Chances]):
    def __init__(
        self, lists: Catalogue, lanes: Lanes, enemy: Model, victim: Unit, sheltered: bool
    ) -> None:
        unit, start = enemy.unit, enemy.square
        self._charge = charge = unit.speed + 2
        self._means: list[Means] = []
        wins, loses = duel(unit, victim)
        if wins > loses and "pounces" in unit.traits:
            steps = lanes.approach(start, close_combat.POUNCE_RANGE, False, charge + 1)
            self._means.append(Means(("pounce",), steps, 1, 0, wins, True))
        elif wins > loses:
            steps = lanes.approach(start, 1, False, min(FURTHEST, 2 * charge))
            self._means.append(Means(("charge", "advance"), steps, charge, 1, wins, True))
        for gun in shooting.loaded(lists, enemy, aimed=False):
            steps = lanes.approach(start, shooting.reach_of(gun, False), False, charge + unit.speed)
            chance, price = (
                facing_fire(enemy, gun, False, victim, sheltered),
                shooting.snap_price(gun),
            )
            self._means.append(Means(("advance",), steps, unit.speed, price, chance, True))
        bombs = grenades.thrown(lists, enemy)
        for weapon in (*shooting.loaded(lists, enemy, aimed=True), *bombs):
            if weapon.target not in ("smoke", "missile") and "melta" not in weapon.traits:
                bursts = weapon.target == "area"
                steps = lanes.approach(start, shooting.reach_of(weapon, True), bursts, charge + 1)
                chance = facing_fire(enemy, weapon, True, victim, sheltered)
                chance *= SCATTERED if weapon in bombs else 1
                self._means.append(Means(("ready",), steps, 1, 0, chance, not bursts))
        model = Model("", victim, "", start)
        guns = shooting.loaded(lists, model, aimed=False)
        reply = max((facing_fire(model, gun, False, unit, False) for gun in guns), default=0)
        self._undeterred = 1 - DETERRENCE * reacts(victim) * reply

    def __missing__(self, square: Square) -> Chances:
        once = twice = 0.0
        for means in self._means:
            steps = means.steps[square]
            if steps <= self._charge + means.points:
                lives = ARRIVING**steps * (self._undeterred if means.exposed else 1)
                once = max(once, lives * means.within(steps, means.points))
                twice = max(twice, lives * means.within(max(0, steps - self._charge), means.points))
        found = self[square] = Chances(once, max(twice, once * (2 - once)))
        return found

    def imminent(self, square: Square, kind: str, points: int) -> float:
        """With what is left of an action that is under way."""
        usable = (each for each in self._means if kind in each.kinds)
        return max((each.within(each.steps[square], points) for each in usable), default=0)


@lru_cache(maxsize=256)
def _menace(
    lists: Catalogue,
    lanes: Lanes,
    unit: Unit,
    square: Square,
    empty: tuple[str, ...],
    victim: Unit,
    sheltered: bool,
) -> Menace:
    return Menace(lists, lanes, Model("", unit, "", square, empty=empty), victim, sheltered)


def menace(table: Play, enemy: Model, victim: Unit, sheltered: bool = False) -> Menace:
    lanes, unit = lanes_of(table.state.field.ground), assumed(enemy).unit
    return _menace(table.rules.lists, lanes, unit, enemy.square, enemy.empty, victim, sheltered)
