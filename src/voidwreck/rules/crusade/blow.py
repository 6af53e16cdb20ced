"""An attack on its way, before it is known whom it lands on."""

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.squares import NOWHERE, Square
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.units import SINGLE_SHOT, Volley, Weapon


class Blow(Struct, frozen=True, gc=False):
    attacker: str
    weapon: Weapon
    dice: int
    bonus: int
    origin: Square = NOWHERE
    """Where a shot was fired from. Grenades, bombs and blasts have none."""
    ammo: int = 0
    """The weapon's ammunition number, until some dice have tested it."""

    @property
    def tested(self) -> "Blow":
        return replace(self, ammo=0) if self.ammo else self

    def with_bonus(self, usual: int, attacker: Model | None) -> "Blow":
        """Where the weapon has another modifier than its main one."""
        return replace(self, bonus=attacker.unit.skill(usual) if attacker else usual)


def blow_of(piece: Model, weapon: Weapon, volley: Volley, origin: Square = NOWHERE) -> Blow:
    ammo = 0 if weapon.ammo == SINGLE_SHOT else weapon.ammo
    return Blow(piece.id, weapon, volley.dice, piece.unit.skill(volley.bonus), origin, ammo)


def explosion(source: str, name: str, bonus: int) -> Blow:
    """An area attack of one die that is no weapon's."""
    return Blow(source, Weapon(name, 0, "area"), 1, bonus)
