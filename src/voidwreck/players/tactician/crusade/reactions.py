"""Answers in the middle of an attack: reactions, parries, psi, fate, bounces and dives."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec.structs import replace

from voidwreck.engine.actions import PASS, Action, Select, select
from voidwreck.engine.rays import RAYS
from voidwreck.engine.squares import NOWHERE, Square
from voidwreck.players.tactician.crusade import blasts
from voidwreck.players.tactician.crusade.chances import blow_from, duel, kills, worth
from voidwreck.players.tactician.crusade.chart import chart_of
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.players.tactician.crusade.survey import SELF_REGARD
from voidwreck.rules.crusade import actions as act
from voidwreck.rules.crusade import (
    bouts,
    close_combat,
    odds,
    reactions,
    responses,
    rolls,
    shooting,
    sight,
)
from voidwreck.rules.crusade.blasts import Burst
from voidwreck.rules.crusade.deathspitter import DelayedShot
from voidwreck.rules.crusade.grenades import Bounce
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.portals import Flight
from voidwreck.rules.crusade.state import Bout

PSI = 3.5
"""What a psi point is worth if it is kept."""
PRONE = 0.15
"""The share of its worth that a model gives up by diving."""
ONE_SHOT = 0.6
"""An aimed shot ends overwatch, so it must be much better than a snap shot."""


Judge: TypeAlias = Callable[[Question, Model, Model], Callable[[Action], float]]
"""Given a piece and the enemy who provoked it, what each reaction is worth."""


def instinct(asked: Question, piece: Model, enemy: Model) -> Callable[[Action], float]:
    return lambda action: attack(asked, piece, enemy, action) + shift(asked, piece, enemy, action)


def react(asked: Question, judge: Judge = instinct) -> Action:
    """A model rolls only if it has a reaction worth making."""
    step, battle = asked.step, asked.battle
    assert isinstance(step, reactions.Reactions)
    names = [asked.piece.id, *(each.piece for each in asked.of(Select))]
    for piece in map(battle.pieces.__getitem__, names):
        if piece.is_blip:
            keen = step.grenade == NOWHERE and reactions.is_automatic(battle, piece, step.enemy)
        else:
            options = responses.open_to(asked.table, piece, step.enemy, step.grenade != NOWHERE)
            keen = _best(asked, piece, step.enemy, step.grenade, options, judge) != PASS
        if keen:
            return reactions.REACT if piece.id == names[0] else select(piece.id)
    return PASS


def respond(asked: Question, judge: Judge = instinct) -> Action:
    step = asked.step
    assert isinstance(step, responses.Respond)
    return _best(asked, asked.piece, step.enemy, step.grenade, list(asked.actions), judge)


def _best(
    asked: Question, piece: Model, name: str, grenade: Square, options: list[Action], judge: Judge
) -> Action:
    enemy, cells = asked.battle.pieces.get(name), asked.battle.ground.cells
    best: Action = PASS
    most = 0.0
    weigh = judge(asked, piece, enemy) if grenade == NOWHERE and enemy and enemy.on_board else None
    for action in options:
        if isinstance(action, act.Dive | act.Leap | act.Duck) and action.square in cells:
            continue
        if grenade != NOWHERE:
            value = _dodge(asked, piece, action, grenade)
        else:
            value = weigh(action) if weigh else 0
        if value > most:
            best, most = action, value
    return best


def _dodge(asked: Question, piece: Model, action: Action, grenade: Square) -> float:
    blow = next(step.blow for step in reversed(asked.table.stack) if isinstance(step, Burst))
    weapon = blow.weapon
    if not isinstance(action, act.Dive) or weapon.target == "smoke":
        return 0
    blows = blow, blow if weapon.around is None else blow.with_bonus(weapon.around, None)

    def risk(model: Model) -> float:
        gap = sight.nearest(model.squares, (grenade,))
        return kills(blows[gap], model) if gap < len(blows) else 0

    down = replace(piece, square=action.square, cover=NOWHERE, prone=True)
    return risk(piece) - risk(down) - PRONE


def attack(asked: Question, piece: Model, enemy: Model, action: Action) -> float:
    lists, battle = asked.lists, asked.battle
    if isinstance(action, act.Attack):
        side = close_combat.flank(piece, enemy)
        wins, loses = duel(piece.unit, enemy.unit, side, enemy.prone)
        return wins * worth(lists, enemy) - loses * worth(lists, piece) * SELF_REGARD[piece.seat]
    if isinstance(action, act.Throw):
        blow = blow_from(piece, lists.weapons[action.weapon], True)
        return blasts.grenade(asked.orders, blow, action.square)
    if not isinstance(action, act.Snap | act.Aim):
        return 0
    gun, aimed = shooting.main_weapon(lists, action.weapon), isinstance(action, act.Aim)
    line = shooting.line_of_fire(battle, piece, gun, aimed, enemy.square, enemy)
    if line is None or gun.target == "missile":
        return 0
    blow = blow_from(piece, gun, aimed, line.origin)
    if gun.target == "single":
        gain = kills(blow, enemy, line.sheltered) * worth(lists, enemy)
    else:
        gain = blasts.shot(asked.orders, blow, piece.facing, line.square)
    return gain * Flight.CHANCE ** len(line.portals) * (ONE_SHOT if aimed else 1)


def shift(asked: Question, piece: Model, enemy: Model, action: Action) -> float:
    """Turning to meet the enemy, leaping at one that it can beat, or ducking from his gun."""
    battle, gap = asked.battle, sight.nearest(piece.squares, enemy.squares)
    if isinstance(action, act.Turn):
        if sight.covers(piece, enemy.squares):
            return 0
        if not sight.covers(replace(piece, facing=action.facing), enemy.squares):
            return 0.5 * (gap == 1 and piece.unit.unmanoeuvrable)
        in_view = sight.is_clear(
            battle, piece, piece.square, enemy.square, RAYS[enemy.square - piece.square]
        )
        return 1.0 * (in_view or (gap <= 3 and not piece.watch))
    if not isinstance(action, act.Leap | act.Duck) or enemy.is_blip:
        return 0
    if shooting.loaded(asked.lists, piece, aimed=False) or not sight.sees(
        battle, enemy, piece.square
    ):
        return 0
    wins, loses = duel(piece.unit, enemy.unit)
    steps = chart_of(battle.ground).distances(enemy.squares)
    nearer = steps[piece.square] - steps[action.square] if wins > loses and gap > 1 else 0
    hides = gap > 2 and not sight.sees(battle, enemy, action.square, piece.id)
    return 0.3 * nearer + 0.5 * (hides and bool(enemy.unit.guns))


def _bout(asked: Question) -> tuple[Bout, int]:
    assert isinstance(asked.step, bouts.BoutChoice) and asked.state.bout is not None
    return asked.state.bout, asked.step.side


def _outlook(asked: Question, bout: Bout, side: int) -> float:
    """What a bout is worth to one of its fighters. A trap's creature is worth nothing dead."""
    wins, _, loses = map(float, odds.bout_odds(bout))
    if len(bout.fighters) == 1:
        return wins * asked.orders.prize(bout.square)
    if side == bouts.DEFENDER:
        wins, loses = loses, wins
    other = asked.state.model(bout.fighters[1 - side].piece)
    prize = worth(asked.lists, other) if other else 0
    return wins * prize - loses * worth(asked.lists, asked.piece)


def parry(asked: Question) -> Action:
    die = odds.worth_parrying(*_bout(asked))
    return PASS if die is None else act.Parry(die)


def psi(asked: Question) -> Action:
    bout, side = _bout(asked)

    def value(action: Action) -> float:
        points = action.points if isinstance(action, act.Psi) else 0
        boosted = bout.changed(side, bonus=bout.fighters[side].bonus + points)
        return _outlook(asked, boosted, side) - PSI * points

    return max((PASS, *asked.of(act.Psi)[:10]), key=value)


def detonate(asked: Question) -> Action:
    piece = asked.piece
    harm = blasts.harm(asked.orders, *bouts.detonation(asked.table, piece), piece.id)
    is_better = harm - worth(asked.lists, piece) > max(0, _outlook(asked, *_bout(asked)))
    return act.Detonate() if is_better else PASS


def fate(asked: Question) -> Action:
    """Fate points are kept for saving the hero's life."""
    step = asked.step
    assert isinstance(step, rolls.SpendFate)
    for hero in step.roll.heroes(asked.table):
        if step.roll.stakes(asked.table, step.faces, hero) != rolls.DEADLY:
            continue
        own = [each for each in asked.of(act.Fate) if each.piece == hero.id]
        stakes = {each: step.roll.stakes(asked.table, step.changed(each), hero) for each in own}
        best = max(own, key=stakes.__getitem__)
        if stakes[best] > rolls.DEADLY:
            return best
    return PASS


def bounce(asked: Question) -> Action:
    assert isinstance(asked.step, Bounce)
    grenade, orders = asked.step.grenade, asked.orders

    def value(action: Action) -> float:
        square = action.square if isinstance(action, act.Point) else grenade.square
        return blasts.grenade(orders, grenade.blow, square)

    return max((PASS, *asked.of(act.Point)), key=value)


def retarget(asked: Question) -> Action:
    assert isinstance(asked.step, DelayedShot)
    piece, orders = asked.piece, asked.orders
    blow = blow_from(piece, shooting.main_weapon(asked.lists, asked.step.weapon), False)
    return max(asked.of(act.Point), key=lambda point: blasts.burst(orders, blow, point.square))
