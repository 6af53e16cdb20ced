"""The card of a unit of either edition."""

from collections.abc import Collection, Iterable

from msgspec.structs import asdict

from voidwreck.engine.cards import Shot, UnitCard
from voidwreck.engine.events import Notice
from voidwreck.rules.hulk.units import Unit, Weapon

_FIGURES = (
    *("ap", "forward", "backward", "sideways", "quarter_turn", "half_turn"),
    *("assault_dice", "assault_bonus", "arms", "points"),
)


def card(
    unit: Unit, others: Iterable[Unit], guns: Collection[Weapon], abilities: list[Notice]
) -> UnitCard:
    enemies = (each for each in others if each.seat != unit.seat and not each.is_blip)
    return UnitCard(
        unit=unit.id,
        seat=unit.seat,
        group=unit.chapter or unit.seat,
        profile={name: getattr(unit, name) for name in _FIGURES}
        | {"guns": [asdict(gun) for gun in guns], "abilities": abilities},
        shots=[Shot(gun.id, n + 1) for gun in guns for n in range(len(gun.kills_on))],
        foes=[] if unit.is_blip else [each.id for each in enemies],
    )
