"""The card of each unit."""

from voidwreck.engine.cards import Shot, UnitCard
from voidwreck.rules.skirmish import builder
from voidwreck.rules.skirmish.loadout import guns_of
from voidwreck.rules.skirmish.profiles import IMPERIAL, ITEMS, UNITS, Unit
from voidwreck.rules.skirmish.state import ENEMY
from voidwreck.rules.skirmish.terms import RED


def unit_cards() -> list[UnitCard]:
    return [_card(name, unit) for name, unit in UNITS.items()]


def _card(name: str, unit: Unit) -> UnitCard:
    imperial = unit.faction == IMPERIAL
    optional = (item for option, it in unit.options.items() for item in it.gives or (option,))
    carried = [item for item in dict.fromkeys((*unit.weapons, *optional)) if item in ITEMS]
    items = {item: builder.plain_item(item, ITEMS[item]) for item in carried}
    return UnitCard(
        unit=name,
        seat=RED if imperial else ENEMY,
        group=unit.faction,
        profile=builder.plain_unit(name, unit) | {"items": items},
        shots=[Shot(gun.id) for item in carried for gun in guns_of(item)],
        foes=[other for other, it in UNITS.items() if imperial != (it.faction == IMPERIAL)],
    )
