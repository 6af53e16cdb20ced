"""The card of each model in the book's lists."""

from voidwreck.engine.cards import Shot, UnitCard
from voidwreck.rules.crusade.catalogue import BOOK
from voidwreck.rules.crusade.lists import plain_unit, plain_weapon
from voidwreck.rules.crusade.units import ALIENS, MARINES, Unit

_SEATS = {MARINES: MARINES, "strangers": MARINES, ALIENS: ALIENS, "slaves": ALIENS}


def unit_cards() -> list[UnitCard]:
    return [_card(unit) for unit in BOOK.units.values()]


def _card(unit: Unit) -> UnitCard:
    seat = _SEATS[_group(unit)]
    weapons = [*BOOK.barrels[unit.id], *(BOOK.weapons[name] for name in unit.grenades)]
    harmful = [weapon for weapon in weapons if weapon.target != "smoke"]
    return UnitCard(
        unit=unit.id,
        seat=seat,
        group=_group(unit),
        profile=plain_unit(unit) | {"weapons": {each.id: plain_weapon(each) for each in weapons}},
        shots=[
            Shot(w.id, aimed=aimed) for w in harmful for aimed in (False, True) if w.volley(aimed)
        ],
        foes=[each.id for each in BOOK.units.values() if _SEATS[_group(each)] != seat],
    )


def _group(unit: Unit) -> str:
    if "teleports" in unit.traits:
        return ALIENS
    if any(unit.id in squad.models for squad in BOOK.slaves.values()):
        return "slaves"
    return MARINES if "marine" in unit.traits else "strangers"
