"""The dice of a close assault, and the exact worth of each choice in it."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from voidwreck.engine.dice import Dice, exact_odds
from voidwreck.engine.events import Pool
from voidwreck.rules.hulk.units import Unit

CRUSHES_ON = 3
"""What any alien die needs against a Marine who cannot fight back."""

Scoring: TypeAlias = Literal["best", "ends", "pairs", "low-pair"]


class Melee(Struct, frozen=True, cache_hash=True, kw_only=True):
    """All that is settled before the dice are rolled."""

    marine_attacks: bool
    marine_frontal: bool
    alien_frontal: bool
    marine_dice: int
    """None are rolled for a canister's carrier."""
    marine_bonus: int
    alien_dice: int
    alien_bonus: int
    scoring: Scoring
    parried_dice: int
    guard: bool
    rosarius: bool
    tie: int
    """1 if a tie goes to the Marines' side, -1 if to the alien."""


class Chances(NamedTuple):
    kills: Fraction
    dies: Fraction

    @property
    def worth(self) -> Fraction:
        """To the Marines' side."""
        return self.kills - self.dies


def arrange(
    marine: Unit,
    alien: Unit,
    *,
    marine_attacks: bool,
    frontal: bool = True,
    guard: bool = False,
    burdened: bool = False,
    vacuum: bool = False,
    inspired: bool = False,
    from_duct: bool = False,
    pounce: bool = False,
    pack: int = 1,
) -> Melee:
    """`frontal` is the defender's; an attacker always is."""
    marine_frontal, alien_frontal = marine_attacks or frontal, not marine_attacks or frontal
    armed = marine_frontal and not burdened
    dice, bonus = (marine.assault_dice, marine.assault_bonus) if armed else (int(not burdened), 0)
    if not marine.is_marine:
        dice, bonus = marine.assault_dice * pack, pack - 1
    penalty = (armed and "block" in marine.traits) + vacuum
    paired = "paired-dice" in alien.traits
    favoured = inspired or "wins-ties" in marine.traits
    return Melee(
        marine_attacks=marine_attacks,
        marine_frontal=marine_frontal,
        alien_frontal=alien_frontal,
        marine_dice=dice,
        marine_bonus=bonus,
        alien_dice=alien.assault_dice if paired else max(1, alien.assault_dice - penalty),
        alien_bonus=int(pounce),
        scoring=_scoring(alien, alien_frontal, hampered=penalty > 0),
        parried_dice=(1 + paired) * (armed and "parry" in marine.traits),
        guard=guard,
        rosarius="rosarius" in marine.traits,
        tie=favoured - (from_duct or "loses-ties" in marine.traits),
    )


def _scoring(unit: Unit, frontal: bool, hampered: bool) -> Scoring:
    if "paired-dice" in unit.traits:
        return "low-pair" if hampered else "pairs"
    return "ends" if frontal and "mighty-blow" in unit.traits else "best"


def _total(scoring: Scoring, dice: list[int]) -> int:
    """Of dice sorted from the lowest."""
    match scoring:
        case "ends" if len(dice) > 1:
            return dice[0] + dice[-1]
        case "pairs":
            return dice[0] + dice[2]
        case "low-pair":
            return dice[0] + dice[1]
    return dice[-1]


def batter(dice: Dice, attacker: Unit) -> tuple[Pool, int]:
    """The roll against something that does not fight back, and its whole frontal score."""
    pool = dice.roll(attacker.assault_dice)
    scoring = _scoring(attacker, frontal=True, hampered=False)
    return pool, _total(scoring, sorted(pool)) + attacker.assault_bonus


def marine_score(melee: Melee, pool: Pool) -> int:
    return max(pool, default=0) + melee.marine_bonus


def alien_score(melee: Melee, pool: Pool) -> int:
    dice = sorted(face - melee.rosarius for face in pool)
    return _total(melee.scoring, dice) + melee.alien_bonus if melee.marine_dice else dice[-1]


def winner(melee: Melee, marine: int, alien: int) -> int:
    """From the two scores: 1 for the Marines' side, -1 for the alien, 0 for a tie."""
    if not melee.marine_dice:
        return -(alien >= CRUSHES_ON)
    return (marine > alien) - (marine < alien) or melee.tie


def parry(dice: Dice, melee: Melee, pool: Pool) -> tuple[Pool, Pool]:
    """The alien's dice that are rolled again, and its whole pool after that."""
    fresh = dice.roll(melee.parried_dice)
    return fresh, (*sorted(pool)[: -melee.parried_dice], *fresh)


def lowest_after_parry(melee: Melee, pool: Pool) -> int:
    return alien_score(melee, (*sorted(pool)[: -melee.parried_dice], *(1,) * melee.parried_dice))


def settled(melee: Melee, marine: int, alien: int) -> Chances:
    """Who dies of these scores. A defender who is not frontal cannot kill."""
    result = winner(melee, marine, alien)
    kills, dies = result > 0 and melee.marine_frontal, result < 0 and melee.alien_frontal
    return Chances(Fraction(kills), Fraction(dies))


@lru_cache(maxsize=1 << 12)
def after_guard(melee: Melee, alien: int) -> Chances:
    """If the Marine's dice are rolled again."""
    return _mean([(settled(melee, score, alien), p) for score, p in marine_scores(melee).items()])


def before_guard(melee: Melee, marine: int, alien: int) -> Chances:
    """With guard, if he has it, used only when that helps."""
    kept = settled(melee, marine, alien)
    return _better(kept, after_guard(melee, alien)) if melee.guard else kept


@lru_cache(maxsize=1 << 14)
def after_parry(melee: Melee, marine: int, pool: Pool) -> Chances:
    scores = exact_odds(lambda dice: alien_score(melee, parry(dice, melee, pool)[1]))
    return _mean([(before_guard(melee, marine, score), p) for score, p in scores.items()])


def before_parry(melee: Melee, marine: int, pool: Pool) -> Chances:
    kept = before_guard(melee, marine, alien_score(melee, pool))
    if not melee.parried_dice:
        return kept
    # Only the dice that stay matter, so pools that share them share one answer.
    staying = (*sorted(pool)[: -melee.parried_dice], *(6,) * melee.parried_dice)
    return _better(kept, after_parry(melee, marine, staying))


@cache
def chances(melee: Melee) -> Chances:
    """Of the whole fight, with every re-roll used when it helps, and no psi spent."""
    pools = exact_odds(lambda dice: dice.roll(melee.alien_dice))
    return _mean(
        [
            (before_parry(melee, marine, pool), p * q)
            for marine, p in marine_scores(melee).items()
            for pool, q in pools.items()
        ]
    )


@cache
def marine_scores(melee: Melee) -> dict[int, Fraction]:
    return exact_odds(lambda dice: marine_score(melee, dice.roll(melee.marine_dice)))


def _better(kept: Chances, rerolled: Chances) -> Chances:
    return rerolled if rerolled.worth > kept.worth else kept


def _mean(weighted: list[tuple[Chances, Fraction]]) -> Chances:
    kills = sum((each.kills * p for each, p in weighted), Fraction(0))
    return Chances(kills, sum((each.dies * p for each, p in weighted), Fraction(0)))
