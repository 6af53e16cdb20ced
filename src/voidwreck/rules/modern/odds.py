"""Exact odds between two units, face to face in the open, and the cards that show them."""

from fractions import Fraction

from msgspec.structs import replace

from voidwreck.engine.cards import UnitCard
from voidwreck.engine.errors import VoidwreckError, check_name
from voidwreck.rules.hulk.cards import card
from voidwreck.rules.hulk.units import ALIENS, DOOR, MARINES, Unit, Weapon
from voidwreck.rules.modern import fight, hits, melee
from voidwreck.rules.modern.assault import breaking_odds
from voidwreck.rules.modern.forces.roster import abilities
from voidwreck.rules.modern.units import UNITS, WEAPONS

_FIGURES = {name: unit for name, unit in UNITS.items() if not unit.is_blip}


def of_assault(attacker: str, defender: str) -> tuple[Fraction, ...]:
    """With a parry used when it helps and any instinctive shot taken, but no guard and no psi."""
    check_name("attacker", attacker, _FIGURES)
    first = UNITS[attacker]
    check_name(
        "defender", defender, [*(n for n, u in _FIGURES.items() if u.seat != first.seat), DOOR]
    )
    if defender == DOOR:
        return breaking_odds(first), 1 - breaking_odds(first), Fraction(0)
    marine_attacks = first.seat == MARINES
    order = 1 if marine_attacks else -1
    marine, alien = (first, UNITS[defender])[::order]
    inspired = fight.inspires(marine)
    chances = melee.chances(
        melee.arrange(marine, alien, marine_attacks=marine_attacks, inspired=inspired)
    )
    if "instinctive-shot" in marine.traits and not marine_attacks:
        chances = fight.with_instinct(chances, hits.aim(WEAPONS["instinct"], alien))
    wins, loses = chances[::order]
    return wins, 1 - wins - loses, loses


def _weapons(unit: Unit) -> dict[str, Weapon]:
    carried = [unit.weapon, unit.launcher]
    carried += [WEAPONS["cyclone-frag"]] * (unit.launcher is not None)
    carried += [WEAPONS["grenade-launcher"]] * ("captain" in unit.traits)
    return {weapon.id: weapon for weapon in carried if weapon}


def of_shot(shooter: str, target: str, weapon: str | None, shot: int, aimed: bool) -> Fraction:
    check_name("shooter", shooter, [name for name, unit in UNITS.items() if _weapons(unit)])
    unit, weapons = UNITS[shooter], _weapons(UNITS[shooter])
    check_name("weapon", weapon or next(iter(weapons)), weapons)
    fired = weapons[weapon or next(iter(weapons))]
    if aimed:
        raise VoidwreckError("The modern rules have no aimed shots.")
    most = fired.shots * (1 + ("reloads" in fired.traits))
    if most and shot > most:
        raise VoidwreckError(f"A {fired.id} has only {most} shots.")
    if fired.fire == "bolts":
        marks = [name for name, other in _FIGURES.items() if other.seat != unit.seat]
        check_name("target", target, marks + [DOOR] * (unit.seat != ALIENS))
    else:
        check_name("target", target, [*UNITS, DOOR])
    victim, spares = UNITS.get(target), "spares-armour" in fired.traits
    if (victim.is_marine and spares) if victim else (spares or fired.fire == "flames"):
        return Fraction(0)
    shield = fired.fire == "bolts" and victim is not None and "block" in victim.traits
    return hits.chance(replace(hits.aim(fired, victim, shot - 1), shield=shield))


def unit_cards() -> list[UnitCard]:
    units = UNITS.values()
    return [card(unit, units, _weapons(unit).values(), abilities(unit)) for unit in units]
