"""The rolls of a crusade, each against its exact odds, as they fell before any fate was spent."""

from collections.abc import Iterator

from msgspec.structs import replace

from voidwreck.engine.dice import chance_of, exact_odds
from voidwreck.engine.events import Pool
from voidwreck.engine.luck import Trial
from voidwreck.rules.crusade import bouts, hits, odds, turns
from voidwreck.rules.crusade.rolls import GOOD, ReactionRoll, Roll
from voidwreck.rules.crusade.state import Bout, Play
from voidwreck.rules.crusade.units import D12, ENEMY


def trials(roll: Roll, table: Play, faces: Pool) -> Iterator[Trial]:
    match roll:
        case hits.Hit():
            yield from _hit(roll, table, faces)
        case bouts.Reroll():
            yield from _parry(roll, table, faces)
        case bouts.Blows():
            yield from _blows(table, roll.rolled(table, faces))
        case ReactionRoll():
            model = roll.model(table)
            chance = chance_of(lambda dice: roll.worth(table, model, *dice.roll(1, D12)) == GOOD)
            yield Trial.of(model.seat, "reaction", chance, roll.worth(table, model, *faces) == GOOD)
        case turns.ExtraActions():
            seat = table.state.field.turn
            bonus = turns.extra_bonus(table.state, seat)
            spread = exact_odds(lambda dice: turns.extra_actions(dice.roll(1, D12)[0] + bonus))
            yield Trial.drawn(seat, "extra", spread, turns.extra_actions(faces[0] + bonus))


def _hit(roll: hits.Hit, table: Play, faces: Pool) -> Iterator[Trial]:
    need, target = roll.need(table), table.state.model(roll.target)
    assert need is not None
    chance, hit = odds.hit_chance(len(faces), need), hits.hits(faces, need)
    if target is not None:
        kind = "shot" if roll.blow.weapon.target == "single" else "blast"
        yield Trial.of(ENEMY[target.seat], kind, chance, hit)
    elif attacker := table.state.model(roll.blow.attacker):
        yield Trial.of(attacker.seat, "door", chance, hit)


def _blows(table: Play, bout: Bout) -> Iterator[Trial]:
    """Of this one round, before any parry."""
    fighters = tuple(replace(each, parries=False) for each in bout.fighters)
    bare = replace(bout, fighters=fighters)
    wins, _, loses = odds.bout_odds(replace(bare, tie="both-live") if bout.tie == "again" else bare)
    kind = "assault" if len(fighters) > 1 else "door"
    for side, seat in enumerate(_seats(table, bout)):
        yield Trial.of(seat, kind, (wins, loses)[side], bouts.loser(bout) == 1 - side)


def _parry(roll: bouts.Reroll, table: Play, faces: Pool) -> Iterator[Trial]:
    before, parrier = table.state.bout, 1 - roll.side
    assert before is not None
    worth = {parrier: -1, None: 0, roll.side: 1}

    def helps(pool: Pool) -> bool:
        return worth[bouts.loser(roll.rolled(table, pool))] > worth[bouts.loser(before)]

    chance = chance_of(lambda dice: helps(dice.roll(1, D12)))
    yield Trial.of(_seats(table, before)[parrier], "reroll", chance, helps(faces))


def _seats(table: Play, bout: Bout) -> list[str]:
    """A trap's creature is no model, and fights for the other side."""
    models = [table.state.model(each.piece) for each in bout.fighters]
    known = next(filter(None, models)).seat
    return [model.seat if model else ENEMY[known] for model in models]
