"""One phase: which model acts next, and the keeping of its plan while nothing surprises it."""

from collections.abc import Hashable, Iterator
from copy import copy
from typing import NamedTuple, Self

from voidwreck.engine.actions import END, Action, Decision, Select, select
from voidwreck.players.tactician.skirmish import activation, orders, routes
from voidwreck.players.tactician.skirmish.orders import Order
from voidwreck.rules.skirmish import deeds, targets
from voidwreck.rules.skirmish.actions import OVERWATCH, Move, Turn
from voidwreck.rules.skirmish.state import ENEMY, Piece, State

QUEUE = 5
"""How many steps ahead a model looks for comrades who have yet to move out of its way."""


class Intent(NamedTuple):
    piece: Piece
    actions: tuple[Action, ...]


class Phase:
    def __init__(self) -> None:
        self._when: Hashable = None
        self._piece = ""
        self._plan: dict[Hashable, Action] = {}
        """The next action, by the circumstances in which it was meant to be taken."""
        self._idle: dict[str, tuple[Hashable, tuple[Action, ...]]] = {}
        """Those who found nothing to do but watch, if that: in what circumstances, and which."""

    def fork(self) -> Self:
        twin = copy(self)
        twin._idle = self._idle.copy()
        return twin

    def begin(self) -> None:
        self._piece, self._plan, self._idle = "", {}, {}

    def choose(self, state: State, decision: Decision) -> Action:
        if action := self.planned(state, decision):
            return action
        if intent := next(self.intents(state, decision), None):
            self.adopt(state, intent)
            return intent.actions[0] if self._piece == decision.piece else select(self._piece)
        if END in decision.actions:
            return END
        # Somebody else selected a model that had best do nothing.
        return next((a for a in decision.actions if isinstance(a, Turn)), decision.actions[0])

    def orders(self, state: State, pieces: list[Piece]) -> dict[str, Order]:
        """For these models at least, which are all of one side."""
        if pieces[0].seat != ENEMY:
            return orders.team_orders(state, pieces[0].seat)
        return {each.id: orders.hunt(state, each) for each in pieces}

    def planned(self, state: State, decision: Decision) -> Action | None:
        if self._when != (when := (state.round, state.turn, state.phase)):
            self._when = when
            self.begin()
        piece = state.pieces.get(self._piece)
        action = self._plan.get(_circumstances(state, piece)) if piece else None
        if action and self._piece != decision.piece:
            action = select(self._piece)
        return action if action and action in decision.actions else None

    def intents(self, state: State, decision: Decision) -> Iterator[Intent]:
        """What each model would do if it went next, in the order in which they should go.

        Those who would only watch go last, since the others may yet give them better to do.
        """
        names = [each.piece for each in decision.actions if isinstance(each, Select)]
        able = [state.pieces[name] for name in (*names, decision.piece) if name]
        given = self.orders(state, able) if able else {}
        for piece in [each for each in able if each.id == state.active]:
            if actions := activation.plan(state, piece, given[piece.id]):
                yield Intent(piece, actions)
        pieces = [each for each in able if each.id != state.active]
        pieces.sort(key=lambda e: (e.id in self._idle, *_rank(state, e, given[e.id])))
        for piece in pieces:
            now = _circumstances(state, piece)
            if piece.id not in self._idle or self._idle[piece.id][0] != now:
                actions = activation.plan(state, piece, given[piece.id])
                if actions in ((), (OVERWATCH,)):
                    self._idle[piece.id] = now, actions
                else:
                    self._idle.pop(piece.id, None)
                    yield Intent(piece, actions)
        for piece in pieces:
            if piece.id in self._idle and (watch := self._idle[piece.id][1]):
                yield Intent(piece, watch)

    def adopt(self, state: State, intent: Intent) -> None:
        """Keep to it as far as the first action that is not a plain step."""
        self._piece, self._plan = intent.piece.id, {}
        square, ap, rest = _circumstances(state, intent.piece)
        for action in intent.actions:
            self._plan[square, ap, rest] = action
            if not isinstance(action, Move):
                break
            square, ap = action.square, ap - 1


def _circumstances(state: State, piece: Piece) -> tuple[int, int, Hashable]:
    others = state.occupied ^ state.board.bit[piece.square]
    rest = piece.id, piece.wounds, piece.relic, piece.jams, piece.empty, others, state.solid
    return piece.square, deeds.purse(state, piece), rest


def _rank(state: State, piece: Piece, order: Order) -> tuple[float, ...]:
    """Carriers, then guns while their targets are unengaged, and then the rest from the front."""
    if piece.relic:
        return 3 if state.opponents(piece) else 0, order.field[piece.square]
    ahead = routes.path(state, order.field, piece.square, QUEUE)[1:]
    queue = sum(state.at.get(square) in state.waiting for square in ahead)
    firing = piece.ready_guns() and targets.in_sight(state, piece) & state.models
    return 1 if firing else 2, queue, order.field[piece.square]
