"""The rolls of the modern rules, each against its exact odds."""

from collections.abc import Iterator

from msgspec.structs import replace

from voidwreck.engine.dice import Dice, chance_of
from voidwreck.engine.luck import Trial
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import ALIENS, MARINES
from voidwreck.rules.modern import hits, melee
from voidwreck.rules.modern.state import Fight


def volley(kind: str, victim: Piece | None, shot: hits.Shot, kills: bool) -> Iterator[Trial]:
    """It is the luck of the side that would be glad of the kill."""
    seat = ALIENS if victim and victim.unit.seat == MARINES else MARINES
    yield Trial.of(seat, kind if victim else "door", hits.chance(shot), kills)


def save(roll: hits.Shot, saved: bool) -> Iterator[Trial]:
    yield Trial.of(MARINES, "save", hits.chance(roll), saved)


def first_roll(fight: Fight) -> Iterator[Trial]:
    """As the dice lie, before any is rolled again."""
    odds = melee.chances(replace(fight.melee, parried_dice=0, guard=False))
    result = fight.result
    yield Trial.of(MARINES, "assault", odds.kills, result.kills > 0)
    yield Trial.of(ALIENS, "assault", odds.dies, result.dies > 0)


def parry(before: Fight, after: Fight) -> Iterator[Trial]:
    def helps(dice: Dice) -> bool:
        pool = melee.parry(dice, before.melee, before.alien_pool)[1]
        return _is_better(replace(before, alien_pool=pool), before)

    yield Trial.of(MARINES, "reroll", chance_of(helps), _is_better(after, before))


def guard(before: Fight, after: Fight) -> Iterator[Trial]:
    def helps(dice: Dice) -> bool:
        return _is_better(replace(before, marine_pool=dice.roll(before.melee.marine_dice)), before)

    yield Trial.of(MARINES, "reroll", chance_of(helps), _is_better(after, before))


def _is_better(fight: Fight, other: Fight) -> bool:
    return fight.result.worth > other.result.worth
