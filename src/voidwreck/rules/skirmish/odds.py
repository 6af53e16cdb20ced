"""Exact odds, composed from the charts' own rolls a die at a time.

They suppose what standing orders do: every re-roll is taken, and the best hit is parried.
"""

from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from voidwreck.engine.dice import NO_CHANCE, SURE, Dice, Spread, chance_that, exact_odds, then
from voidwreck.engine.squares import Square
from voidwreck.rules.skirmish import charts, strikes
from voidwreck.rules.skirmish.charts import Guard
from voidwreck.rules.skirmish.damage import guard_at
from voidwreck.rules.skirmish.loadout import Arm, Blow, Gun
from voidwreck.rules.skirmish.state import Piece, State

PARRY = "parry"


class Rolled(NamedTuple):
    """A shot's dice, after any re-rolls."""

    hits: int
    double: bool
    ones: int


class Hits(NamedTuple):
    rending: int
    plain: int
    servo: int
    parried: bool = False


def kill(after: Spread[Guard]) -> Fraction:
    return chance_that(then(after, _risen), lambda guard: guard.wounds <= 0)


@lru_cache(maxsize=4096)
def wounded(blow: Blow, guard: Guard) -> Spread[Guard]:
    if guard.wounds <= 0:
        return {guard: SURE}
    return exact_odds(lambda dice: charts.roll_save(dice, blow, guard).after)


@lru_cache(maxsize=4096)
def hit(blow: Blow, guard: Guard, times: int = 1) -> Spread[Guard]:
    if not times:
        return {guard: SURE}
    if times > 1:
        return then(hit(blow, guard, times - 1), lambda each: hit(blow, each))
    wounds = exact_odds(lambda dice: charts.roll_wounds(dice, 1, blow, guard)[0])
    return then(wounds, lambda count: wounded(blow, guard) if count else {guard: SURE})


@lru_cache(maxsize=256)
def volley(count: int, need: int, rerolls: int) -> Spread[Rolled]:
    def roll(dice: Dice) -> Rolled:
        faces = sorted(dice.roll(count))
        again = min(rerolls, sum(face < need for face in faces))
        final = (*(dice.roll(again) if again else ()), *faces[again:])
        return Rolled(sum(face >= need for face in final), charts.is_double(final), final.count(1))

    return exact_odds(roll)


def volley_of(state: State, piece: Piece, gun: Gun, count: int) -> Spread[Rolled]:
    at_hand = [name for _, name in strikes.sources(state, piece, gun)]
    rerolls = count if strikes.TWIN_LINKED in at_hand else len(at_hand)
    return volley(count, charts.shooting_need(piece.kit.profile.bs, gun), rerolls)


def after_shot(state: State, piece: Piece, gun: Gun, square: Square, count: int) -> Spread[Guard]:
    guard = guard_at(state, square, None if gun.flame else piece.square)
    if gun.flame:
        return hit(gun.blow, guard)
    hits = then(volley_of(state, piece, gun, count), lambda rolled: {rolled.hits: SURE})
    if gun.blast and guard.is_model:
        back = Fraction(1, (state.seen_by(piece) & state.models).bit_count() + 1)
        hits = then(hits, lambda count: {1: SURE} if count else {1: back, 0: 1 - back})
    return then(hits, lambda count: hit(gun.blow, guard, count))


@lru_cache(maxsize=4096)
def melee_hits(
    count: int, need: int, rending: bool, rerolls: int, servo: bool, parry: bool
) -> Spread[Hits]:
    def die(dice: Dice) -> tuple[int, int]:
        face = dice.die()
        rends = rending and face >= charts.RENDS_ON
        return int(rends), int(face >= need and not rends)

    def plus(start: tuple[int, int], dice: int) -> Spread[tuple[int, int]]:
        spread: Spread[tuple[int, int]] = {start: SURE}
        for _ in range(dice):
            spread = then(spread, lambda n: {(n[0] + r, n[1] + h): p for (r, h), p in one.items()})
        return spread

    def settled(first: tuple[int, int], arm_hits: int) -> Spread[Hits]:
        (rends, hits), again = first, min(rerolls, count - sum(first))
        arms: Spread[int] = {arm_hits: SURE}
        if parry and rends:
            rends, again = rends - 1, again + 1
        elif parry and arm_hits:
            arms = arm
        elif parry and hits:
            hits, again = hits - 1, again + 1
        parried = parry and bool(sum(first) + arm_hits)
        final = plus((rends, hits), again)
        return then(final, lambda n: {Hits(*n, a, parried): p for a, p in arms.items()})

    one = exact_odds(die)
    arm = exact_odds(lambda dice: int(servo and dice.die() >= charts.SERVO_HITS_ON))
    return then(plus((0, 0), count), lambda first: then(arm, lambda hits: settled(first, hits)))


def may_parry(state: State, defender: Piece, attacker: Piece) -> bool:
    cancelled = attacker.kit.parries or (defender.id, PARRY) in state.used
    return defender.kit.parries and not cancelled


def after_blows(
    state: State, piece: Piece, arm: Arm, square: Square, share: tuple[int, bool] | None = None
) -> Spread[Guard]:
    """With all its dice, or a share: so many of its weapon's, and perhaps the servo-arm's."""
    kit, guard, defender = piece.kit, guard_at(state, square), state.model_at(square)
    count, servo = share or (kit.profile.a, kit.servo is not None)
    hits: Spread[Hits] = {Hits(0, count, int(servo)): SURE}
    if defender is not None:
        need = charts.melee_need(kit.profile.ws, defender.kit.profile.ws)
        rerolls = len(strikes.sources(state, piece, arm))
        parry = may_parry(state, defender, piece)
        hits = melee_hits(count, need, arm.rending, rerolls, servo, parry)
    return then(hits, lambda each: landed(each, arm.blow, kit.servo, guard))


@lru_cache(maxsize=4096)
def landed(hits: Hits, blow: Blow, servo: Blow | None, guard: Guard) -> Spread[Guard]:
    after: Spread[Guard] = {guard: SURE}
    for _ in range(hits.rending):
        after = then(after, lambda each: wounded(charts.rent(blow), each))
    after = then(after, lambda each: hit(blow, each, hits.plain))
    return then(after, lambda each: hit(servo, each, hits.servo)) if servo else after


def worth(after: Spread[Guard]) -> tuple[Fraction, Fraction]:
    """For comparing attacks on one target: the kill, and then the wounds."""
    return kill(after), -sum((guard.wounds * p for guard, p in after.items()), NO_CHANCE)


def best_arm(state: State, piece: Piece, square: Square) -> Arm:
    def merit(arm: Arm) -> tuple[Fraction, Fraction, bool]:
        return *worth(after_blows(state, piece, arm, square)), arm.blow.stun

    return max(piece.kit.arms.values(), key=merit)


def exchange(state: State, piece: Piece, arm: Arm, defender: Piece) -> tuple[Fraction, Fraction]:
    """That an attack kills, and that a riposte, if there is one, kills the attacker."""
    kills = kill(after_blows(state, piece, arm, defender.square))
    if defender.id in state.stunned:
        return kills, NO_CHANCE
    answer = after_blows(state, defender, best_arm(state, defender, piece.square), piece.square)
    return kills, kill(answer)


def parting(state: State, piece: Piece) -> Fraction:
    """That the parting attacks kill it, taken in reading order and each with its best weapon."""
    start = guard_at(state, piece.square)
    # The second of each pair is whether it can still parry.
    spread: Spread[tuple[Guard, bool]] = {(start, (piece.id, PARRY) not in state.used): SURE}
    for striker in state.models_on(state.opponents(piece)):
        if striker.id not in state.stunned:
            spread = then(spread, partial(_parting_blow, state, striker, piece))
    return chance_that(spread, lambda each: each[0].wounds <= 0)


def _parting_blow(
    state: State, striker: Piece, piece: Piece, before: tuple[Guard, bool]
) -> Spread[tuple[Guard, bool]]:
    (guard, fresh), kit = before, striker.kit
    if guard.wounds <= 0:
        return {before: SURE}
    arm, parry = best_arm(state, striker, piece.square), fresh and may_parry(state, piece, striker)
    need = charts.melee_need(kit.profile.ws, piece.kit.profile.ws)
    rerolls = len(strikes.sources(state, striker, arm))
    hits = melee_hits(kit.profile.a, need, arm.rending, rerolls, kit.servo is not None, parry)

    def resolved(hits: Hits) -> Spread[tuple[Guard, bool]]:
        after = then(landed(hits, arm.blow, kit.servo, guard), _risen)
        return {(each, fresh and not hits.parried): chance for each, chance in after.items()}

    return then(hits, resolved)


def _risen(guard: Guard) -> Spread[Guard]:
    if guard.wounds > 0 or not guard.bionics:
        return {guard: SURE}
    return exact_odds(lambda dice: replace(guard, wounds=int(charts.gets_up(dice.die()))))
