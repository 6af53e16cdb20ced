"""The rules' exact odds, as plain numbers."""

from functools import cache

from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import Unit, Weapon
from voidwreck.rules.modern import hits, melee
from voidwreck.rules.modern.units import UNITS

GENESTEALER = UNITS["genestealer"]
BLIP_SIZE = 2.0
"""How many Genestealers the Marines take a blip for."""


@cache
def hit(weapon: Weapon, victim: Unit | None, misses: int = 0) -> float:
    return float(hits.chance(hits.aim(weapon, victim, misses)))


@cache
def fight(
    marine: Unit,
    alien: Unit,
    marine_attacks: bool,
    frontal: bool,
    guard: bool = False,
    burdened: bool = False,
    pack: int = 1,
) -> tuple[float, float]:
    """The chances that one close assault kills the alien, and that it kills the Marine."""
    dice = melee.arrange(
        marine,
        alien,
        marine_attacks=marine_attacks,
        frontal=frontal,
        guard=guard,
        burdened=burdened,
        pack=pack,
    )
    kills, dies = melee.chances(dice)
    return float(kills), float(dies)


def falls(marine: Piece, alien: Unit, frontal: bool, guard: bool, blows: int) -> float:
    """The chance that he dies of so many attacks, turning to face the first if he lives."""
    kills, dies = fight(marine.unit, alien, False, frontal, guard, marine.burdened)
    if blows <= 1:
        return dies
    return dies + (1 - kills - dies) * falls(marine, alien, True, guard, blows - 1)


def figure_of(alien: Piece) -> Unit:
    return GENESTEALER if alien.unit.is_blip else alien.unit


def size_of(alien: Piece) -> float:
    return BLIP_SIZE if alien.unit.is_blip else 1.0


def enemies(state: State) -> int:
    """The squares of the aliens' figures and blips."""
    return state.figure_squares | state.blip_squares
