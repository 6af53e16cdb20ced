"""The rolls of a skirmish, each against its exact odds."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from voidwreck.engine.dice import chance_of
from voidwreck.engine.luck import Trial
from voidwreck.rules.skirmish import charts
from voidwreck.rules.skirmish.loadout import Blow

if TYPE_CHECKING:
    from voidwreck.rules.skirmish.strikes import Die


def hits(seat: str, kind: str, dice: Sequence["Die"], wanted: bool = True) -> Iterator[Trial]:
    """Of dice with one need. Whoever parries wants a miss."""
    chance = chance_of(lambda roll: replace(dice[0], face=roll.die()).hits == wanted)
    yield Trial.of(seat, kind, chance, sum(die.hits == wanted for die in dice), len(dice))


def wounds(seat: str, count: int, blow: Blow, guard: charts.Guard, wounded: int) -> Iterator[Trial]:
    chance = chance_of(lambda dice: charts.roll_wounds(dice, 1, blow, guard)[0] > 0)
    yield Trial.of(seat, "wound" if guard.is_model else "door", chance, wounded, count)


def save(seat: str, blow: Blow, guard: charts.Guard, saving: charts.Saving) -> Iterator[Trial]:
    chance = chance_of(lambda dice: charts.roll_save(dice, blow, guard).result == "saved")
    yield Trial.of(seat, "save", chance, saving.result == "saved")
