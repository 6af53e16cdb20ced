"""The odds of one Marine against a file of aliens that charge him one after another."""

from functools import cache, lru_cache
from typing import Literal, TypeAlias

from voidwreck.engine.dice import Dice, exact_odds
from voidwreck.rules.classic import bolter
from voidwreck.rules.classic.assault import fight_odds
from voidwreck.rules.hulk.overwatch import ClearingJam, SettingOverwatch
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import Unit, Weapon

Stance: TypeAlias = Literal["watching", "ready", "jammed", "unarmed"]
Response: TypeAlias = Literal["pass", "shoot", "overwatch", "clear"]

LONGEST_FILE = 6
LONGEST_LANE = 6
MOST_BLOWS = 3
_THRIFT = 0.004
"""The risk that a command point must remove to be worth spending."""

Charge: TypeAlias = tuple[int, int, bool]
"""For each alien: the squares it enters under his gun, its blows, and whether he faces them."""


def stance_of(marine: Piece) -> Stance:
    if not marine.unit.has_gun:
        return "unarmed"
    return "jammed" if marine.jammed else "watching" if marine.overwatch else "ready"


@cache
def hit_chance(weapon: Weapon, misses: int = 0) -> float:
    return float(bolter.chance_to_hit(weapon, misses))


@cache
def expected_kills(weapon: Weapon, shots: int, targets: int, misses: int = 0) -> float:
    """Of sustained fire at targets that stand one behind another."""
    if not shots or not targets:
        return 0.0
    hit = hit_chance(weapon, misses)
    after_hit = 1 + expected_kills(weapon, shots - 1, targets - 1)
    return hit * after_hit + (1 - hit) * expected_kills(weapon, shots - 1, targets, misses + 1)


@cache
def melee(attacker: Unit, defender: Unit, frontal: bool, blows: int) -> tuple[float, float]:
    """The chances that the defender dies and that the attacker does, within so many blows."""
    if not blows:
        return 0.0, 0.0
    won, tie, lost = map(float, fight_odds(attacker, defender, frontal))
    later_won, later_lost = melee(attacker, defender, True, blows - 1)
    return won + tie * later_won, lost + tie * later_lost


def _overwatch_odds(weapon: Weapon) -> list[tuple[bool, bool, float]]:
    def shot(dice: Dice) -> tuple[bool, bool]:
        pool, hit = bolter.roll_to_hit(dice, weapon)
        return hit, len(set(pool)) == 1

    return [(hit, jam, float(chance)) for (hit, jam), chance in exact_odds(shot).items()]


class Duel:
    """Every figure is the chance that he dies, if he spends his command points as best he can."""

    def __init__(self, marine: Unit, alien: Unit) -> None:
        self._marine, self._alien = marine, alien
        self._weapon = marine.weapon if marine.has_gun else None
        self._overwatch = _overwatch_odds(self._weapon) if self._weapon else []
        self._file = cache(self._find_file)
        self._by_length = cache(self._find_by_length)
        self.respond = cache(self._respond)

    def risk(
        self, aliens: float, lane: int, blows: int, frontal: bool, stance: Stance, cp: int
    ) -> float:
        """A fraction of an alien is the chance that there is one more."""
        if self._weapon is None:
            stance, lane, cp = "unarmed", 0, 0
        risks = self._by_length(lane, blows, frontal, stance, cp)
        if aliens >= LONGEST_FILE:
            return risks[LONGEST_FILE]
        low = risks[whole := int(aliens)]
        return low + (aliens - whole) * (risks[whole + 1] - low)

    def _find_by_length(
        self, lane: int, blows: int, frontal: bool, stance: Stance, cp: int
    ) -> list[float]:
        charge = min(lane, LONGEST_LANE), min(blows, MOST_BLOWS), frontal
        return [self._file(charge, aliens, stance, cp) for aliens in range(LONGEST_FILE + 1)]

    def _find_file(self, charge: Charge, aliens: int, stance: Stance, cp: int) -> float:
        return self._advance(charge, aliens - 1, charge[0], stance, cp, 0) if aliens else 0.0

    def _advance(
        self, charge: Charge, behind: int, lane: int, stance: Stance, cp: int, misses: int
    ) -> float:
        """The leading alien takes its next step, or strikes if it has none left to take."""
        if not lane:
            won, _ = melee(self._alien, self._marine, charge[2], charge[1])
            stance = "ready" if stance == "watching" else stance
            return won + (1 - won) * self._file(charge, behind, stance, cp)
        if stance != "watching":
            return self.respond(charge, behind, lane - 1, stance, cp, misses)[0]
        risk = 0.0
        for hit, jam, chance in self._overwatch:
            after: Stance = "jammed" if jam else stance
            if hit:
                risk += chance * self._file(charge, behind, after, cp)
            else:
                risk += chance * self.respond(charge, behind, lane - 1, after, cp, 0)[0]
        return risk

    def _respond(
        self, charge: Charge, behind: int, lane: int, stance: Stance, cp: int, misses: int
    ) -> tuple[float, Response]:
        """His best reaction when the leading alien has `lane` more steps to take."""
        options: list[tuple[float, Response]] = [
            (self._advance(charge, behind, lane, stance, cp, misses), "pass")
        ]
        if self._weapon is None or not cp:
            return options[0]
        if stance == "jammed":
            left = cp - ClearingJam.cost
            return self._advance(charge, behind, lane, "ready", left, 0), "clear"
        hit = hit_chance(self._weapon, misses)
        missed = self._advance(charge, behind, lane, "ready", cp - 1, misses + 1)
        killed = self._file(charge, behind, "ready", cp - 1)
        options.append((hit * killed + (1 - hit) * missed + _THRIFT, "shoot"))
        if stance == "ready" and (left := cp - SettingOverwatch.cost) >= 0:
            watching = self._advance(charge, behind, lane, "watching", left, 0)
            options.append((watching + _THRIFT * SettingOverwatch.cost, "overwatch"))
        return min(options)


duel_of = lru_cache(maxsize=64)(Duel)
