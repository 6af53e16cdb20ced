"""Exact odds between two units, face to face in the open, and the cards that show them."""

from fractions import Fraction

from voidwreck.engine.cards import UnitCard
from voidwreck.engine.errors import VoidwreckError, check_name
from voidwreck.rules.classic import assault, bolter
from voidwreck.rules.classic.units import UNITS
from voidwreck.rules.hulk import flames
from voidwreck.rules.hulk.assault import batter_odds
from voidwreck.rules.hulk.cards import card
from voidwreck.rules.hulk.units import ALIENS, DOOR


def of_assault(attacker: str, defender: str) -> tuple[Fraction, ...]:
    """The chances that the attacker wins, of a tie, and that the defender wins."""
    fighters = [name for name, unit in UNITS.items() if unit.assault_dice]
    check_name("attacker", attacker, fighters)
    enemies = [name for name in fighters if UNITS[name].seat != UNITS[attacker].seat]
    check_name("defender", defender, [*enemies, DOOR])
    if defender == DOOR:
        broken = batter_odds(UNITS[attacker])
        return broken, 1 - broken, Fraction(0)
    return assault.fight_odds(UNITS[attacker], UNITS[defender], frontal=True)


def of_shot(shooter: str, target: str, weapon: str | None, shot: int, aimed: bool) -> Fraction:
    """The chance that the given shot of a run destroys the target."""
    weapons = {name: unit.weapon for name, unit in UNITS.items() if unit.weapon}
    check_name("shooter", shooter, weapons)
    carried = weapons[shooter]
    check_name("weapon", weapon or carried.id, [carried.id])
    if aimed:
        raise VoidwreckError("The classic rules have no aimed shots.")
    if carried.shots and shot > carried.shots:
        raise VoidwreckError(f"A {carried.id} has only {carried.shots} shots.")
    if carried.fire == "flames":
        check_name("target", target, UNITS)
        return flames.chance_to_burn()
    figures = [name for name, unit in UNITS.items() if unit.seat == ALIENS and not unit.is_blip]
    check_name("target", target, [*figures, DOOR])
    return bolter.chance_to_hit(carried, misses=shot - 1)


def unit_cards() -> list[UnitCard]:
    units = UNITS.values()
    return [card(unit, units, [unit.weapon] if unit.weapon else [], []) for unit in units]
