"""Reactions weighed against what the acting enemy, and those after him, could still do."""

from collections.abc import Callable
from functools import cache

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import Square
from voidwreck.players.planner.crusade.menace import menace
from voidwreck.players.planner.crusade.outlook import Outlook
from voidwreck.players.tactician.crusade import reactions
from voidwreck.players.tactician.crusade.chances import duel, reacts, worth
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.rules.crusade import actions as act
from voidwreck.rules.crusade import sight
from voidwreck.rules.crusade.deathspitter import DelayedShot
from voidwreck.rules.crusade.model import Model

DODGE = 0.6
"""The share of a danger that a step away escapes, since the enemy may follow."""
LATER = 0.5
"""The weight of the enemies who have yet to act."""
LUNGE, CLOSING = 0.5, 0.3
"""For having the enemy at sword's point as he acts again, and for each step towards that."""
RESTLESS = 0.2
PRONE, UNWATCHFUL = 0.25, 0.1
"""The shares of its worth that a model gives up by diving, and by leaving overwatch."""
ALERTED = 0.3
"""The share of a danger that turning to meet it escapes."""
DELAYED_SHOT = 2
"""The points already paid for one."""


def judge(asked: Question, piece: Model, enemy: Model) -> Callable[[Action], float]:
    if enemy.is_blip:
        return reactions.instinct(asked, piece, enemy)
    return _Reflex(asked, piece, enemy).value


def _left_to(asked: Question, enemy: Model) -> tuple[str, int]:
    """The kind of his action, and its points."""
    doing = asked.battle.doing
    if not doing or doing.piece != enemy.id or doing.over:
        return "", 0
    firing = any(isinstance(s, DelayedShot) and s.piece == enemy.id for s in asked.table.stack)
    return doing.kind, doing.points + DELAYED_SHOT * firing


class _Reflex:
    def __init__(self, asked: Question, piece: Model, enemy: Model) -> None:
        self._asked, self._piece, self._enemy = asked, piece, enemy
        self._life, self._prize = worth(asked.lists, piece), worth(asked.lists, enemy)
        self._kind, self._points = _left_to(asked, enemy)
        self._menace = menace(asked.table, enemy, piece.unit)
        self._outlook = cache(lambda: Outlook(asked.orders, piece))
        self._footing = cache(self._weigh)

    def value(self, action: Action) -> float:
        asked, piece, enemy = self._asked, self._piece, self._enemy
        if isinstance(action, act.Leap | act.Duck | act.Dive):
            share = PRONE * isinstance(action, act.Dive)
            share += UNWATCHFUL * bool(piece.watch and piece.unit.guns)
            gain = self._footing(action.square) - self._footing(piece.square)
            return gain - RESTLESS - share * self._life
        at_stake = self._life * self._imminent(piece.square)
        if isinstance(action, act.Turn):
            return reactions.shift(asked, piece, enemy, action) * (1 + ALERTED * at_stake)
        return reactions.attack(asked, piece, enemy, action) * (1 + at_stake / self._prize)

    def _imminent(self, square: Square) -> float:
        return self._menace.imminent(square, self._kind, self._points)

    def _weigh(self, square: Square) -> float:
        piece, enemy, now = self._piece, self._enemy, self._imminent(square)
        later = self._outlook().danger(square, slain=enemy.id)
        value = -DODGE * self._life * (now + LATER * (1 - now) * later)
        wins, loses = duel(piece.unit, enemy.unit)
        if self._points and any(square + way in enemy.squares for way in sight.FRONT[piece.facing]):
            value += LUNGE * reacts(piece.unit) * max(0, wins * self._prize - loses * self._life)
        if wins > loses and not piece.unit.guns:
            value -= CLOSING * self._asked.orders.front[square]
        return value
