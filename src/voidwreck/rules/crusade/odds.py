"""Exact chances, worked out with the functions that resolve the rolls."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from voidwreck.engine.dice import chance_of
from voidwreck.engine.events import Pool
from voidwreck.rules.crusade import bouts, hits
from voidwreck.rules.crusade.state import Bout
from voidwreck.rules.crusade.units import D12

_FACES = range(1, D12 + 1)

Weights: TypeAlias = tuple[int, int, int]
"""Out of their sum: the attacker wins, a tie, the defender wins."""


class Chances(NamedTuple):
    wins: Fraction
    tie: Fraction
    loses: Fraction
    """For the attacker."""


@cache
def hit_chance(dice: int, need: int) -> Fraction:
    one = chance_of(lambda rolls: hits.hits(rolls.roll(1, D12), need))
    return 1 - (1 - one) ** dice


@cache
def _best_two(count: int) -> dict[Pool, int]:
    """A parry takes away the best die, so the second best matters too; 0 stands for no die."""
    ways: Counter[Pool] = Counter({(0, 0): 1})
    for _ in range(count):
        before, ways = ways, Counter()
        for pool, weight in before.items():
            for face in _FACES:
                ways[tuple(sorted((*pool, face))[1:])] += weight
    return dict(ways)


def _rerolled(pool: Pool) -> list[Pool]:
    return [(0, max(pool[0], face)) for face in _FACES]


def _total(results: list[Weights]) -> Weights:
    wins, ties, losses = map(sum, zip(*results, strict=True))
    return wins, ties, losses


def _edge(weights: Weights) -> int:
    return weights[0] - weights[2]


@lru_cache(maxsize=1 << 16)
def _attackers_turn(best: int, defender: Pool, lead: int, parries: bool) -> tuple[Weights, bool]:
    """Out of 12, with `lead` the attacker's bonus over the defender's; and whether he parries."""

    def result(pool: Pool) -> Weights:
        margin = bouts.score((best,), lead) - bouts.score(pool, 0)
        return int(margin > 0), int(margin == 0), int(margin < 0)

    kept = _total([result(defender)] * D12)
    parried = _total([*map(result, _rerolled(defender))]) if parries else kept
    return (parried, True) if _edge(parried) > _edge(kept) else (kept, False)


def _defenders_turn(
    attacker: Pool, defender: Pool, lead: int, parries: tuple[bool, bool]
) -> tuple[Weights, bool]:
    """Out of 144."""

    def result(pool: Pool) -> Weights:
        return _attackers_turn(pool[1], defender, lead, parries[0])[0]

    wins, ties, losses = result(attacker)
    kept = wins * D12, ties * D12, losses * D12
    parried = _total([*map(result, _rerolled(attacker))]) if parries[1] else kept
    return (parried, True) if _edge(parried) < _edge(kept) else (kept, False)


@cache
def _round(counts: tuple[int, int], lead: int, parries: tuple[bool, bool]) -> Chances:
    def pools(side: int) -> dict[Pool, int]:
        ways: Counter[Pool] = Counter()
        for pool, weight in _best_two(counts[side]).items():
            ways[pool if parries[1 - side] else (0, pool[1])] += weight
        return ways

    totals, defenders = [0, 0, 0], pools(1)
    for attacker, first in pools(0).items():
        for defender, second in defenders.items():
            for index, weight in enumerate(_defenders_turn(attacker, defender, lead, parries)[0]):
                totals[index] += weight * first * second
    return Chances(*(Fraction(each, sum(totals)) for each in totals))


def bout_odds(bout: Bout) -> Chances:
    """Before the dice. Each side parries the best die when that improves wins less losses."""
    if len(bout.fighters) == 1:
        wins = hit_chance(bout.fighters[0].count, bout.armour - bout.fighters[0].bonus)
        return Chances(wins, 1 - wins, Fraction(0))
    first, second = bout.fighters
    lead = first.bonus - second.bonus
    wins, tie, loses = _round((first.count, second.count), lead, (first.parries, second.parries))
    if bout.tie == "again":
        return Chances(wins / (1 - tie), Fraction(0), loses / (1 - tie))
    if bout.tie == "defender-dies":
        return Chances(wins + tie, Fraction(0), loses)
    return Chances(wins, tie, loses)


def worth_parrying(bout: Bout, side: int) -> int | None:
    """Once the dice are rolled: the die to parry, counted from 1, or None if it is best not to."""
    first, second = bout.fighters
    attacker, defender = (tuple(sorted((0, *each.faces))[-2:]) for each in bout.fighters)
    lead = first.bonus - second.bonus
    if side == bouts.ATTACKER:
        helps = _attackers_turn(attacker[1], defender, lead, True)[1]
    else:
        helps = _defenders_turn(attacker, defender, lead, (first.parries, True))[1]
    faces = bout.fighters[1 - side].faces
    return faces.index(max(faces)) + 1 if helps else None
