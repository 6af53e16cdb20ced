"""The odds between two units of the book, face to face in the open."""

from fractions import Fraction

from msgspec.structs import replace

from voidwreck.engine.errors import Refusal, check_name
from voidwreck.engine.events import Notice
from voidwreck.engine.squares import AHEAD, NORTH, NOWHERE, SOUTH, square_at
from voidwreck.rules.crusade import close_combat, grenades, hits
from voidwreck.rules.crusade.blow import blow_of
from voidwreck.rules.crusade.catalogue import BOOK, OBJECT_ARMOUR
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.odds import Chances, bout_odds, hit_chance
from voidwreck.rules.crusade.state import Bout
from voidwreck.rules.crusade.units import ALIENS, D12, MARINES

_HERE = square_at(1, 1)
_STAYS = Fraction(grenades.SCATTER.count(0), D12)


def _model(name: str, seat: str) -> Model:
    """The two stand face to face."""
    check_name("unit", name, BOOK.units)
    square, facing = (_HERE, SOUTH) if seat == MARINES else (_HERE + AHEAD[SOUTH], NORTH)
    return Model(name, BOOK.units[name], seat, square, facing)


def _armour(name: str) -> int:
    """0 for anything but an object."""
    card = BOOK.cards.get(name)
    return OBJECT_ARMOUR.get(name, card.armour if card else 0)


def assault_odds(attacker: str, defender: str) -> Chances:
    first = _model(attacker, MARINES)
    if armour := _armour(defender):
        return bout_odds(Bout(fighters=(close_combat.fighter(first),), rule="", armour=armour))
    pounces = "pounces" in first.unit.traits
    second = _model(defender, ALIENS)
    return bout_odds(close_combat.bout_between(first, second, close_combat.AHEAD, pounces))


def shot_odds(shooter: str, target: str, weapon: str | None, aimed: bool) -> Fraction:
    """With no weapon named, the first that it has. One that can only be aimed is aimed."""
    model = _model(shooter, MARINES)
    arms = {each.id: each for each in BOOK.barrels[shooter]}
    arms |= {name: BOOK.weapons[name] for name in model.unit.grenades}
    name = weapon or next(iter(model.unit.guns), "")
    name = "frag-missile" if name == "missile-launcher" else name
    if name not in arms:
        args = {"unit": shooter, "weapon": name[:80], "weapons": list(arms), "count": len(arms)}
        raise Refusal(Notice("crusade-refuse-weapon", args, "crusade.data.weapons"))
    gun = arms[name]
    volley = gun.volley(aimed) or gun.main_volley
    blow = blow_of(model, gun, volley, _HERE)
    if name in model.unit.grenades:
        blow = replace(blow, origin=NOWHERE)
    if armour := _armour(target):
        thing = target if target in OBJECT_ARMOUR else "marker"
        need = hits.need_against_object(thing, armour, blow)
    else:
        victim = _model(target, ALIENS)
        if "melta" in gun.traits and not victim.unit.unmanoeuvrable:
            return Fraction(0)
        need = hits.need_against(victim, blow)
    if gun.target == "smoke":
        return Fraction(0)
    spared = 1 - hit_chance(blow.dice, need)
    if gun.around is not None and name in model.unit.grenades:
        # A grenade scatters, and never lies on a door or a marker.
        stays = _STAYS if not armour or target == "cell" else 0
        beside = hit_chance(blow.dice, need + blow.bonus - gun.around)
        return stays * (1 - spared) + (1 - stays) * beside
    if gun.target == "splash":
        splash = hit_chance(blow.dice, need + blow.bonus) * _STAYS
        spared *= (1 - splash) ** 2
    return 1 - spared
