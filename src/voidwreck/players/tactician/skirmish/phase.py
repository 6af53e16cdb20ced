"""One phase: which model acts next, and the keeping of its plan while nothing surprises it."""

from collections.abc import Hashable

from voidwreck.engine.actions import END, Action, Decision, Select, select
from voidwreck.players.tactician.skirmish import activation, orders, routes
from voidwreck.players.tactician.skirmish.orders import Order
from voidwreck.rules.skirmish import deeds, targets
from voidwreck.rules.skirmish.actions import OVERWATCH, Move, Turn
from voidwreck.rules.skirmish.state import ENEMY, Piece, State

QUEUE = 5
"""How many steps ahead a model looks for comrades who have yet to move out of its way."""


class Phase:
    def __init__(self) -> None:
        self._when: Hashable = None
        self._plan: dict[Hashable, Action] = {}
        """The next action, by the circumstances in which it was meant to be taken."""
        self._idle: dict[str, tuple[Hashable, tuple[Action, ...]]] = {}
        """Those who found nothing to do but watch, if that: in what circumstances, and which."""

    def choose(self, state: State, decision: Decision) -> Action:
        if self._when != (when := (state.round, state.turn, state.phase)):
            self._when, self._plan, self._idle = when, {}, {}
        names = [each.piece for each in decision.actions if isinstance(each, Select)]
        if decision.piece is not None:
            names.append(decision.piece)
            planned = self._plan.get(_circumstances(state, state.pieces[decision.piece]))
            if planned is not None and planned in decision.actions:
                return planned
        if found := self._next(state, [state.pieces[name] for name in names]):
            piece, actions = found
            self._remember(state, piece, actions)
            return actions[0] if piece.id == decision.piece else select(piece.id)
        if END in decision.actions:
            return END
        # Somebody else selected a model that had best do nothing.
        return next((a for a in decision.actions if isinstance(a, Turn)), decision.actions[0])

    def _next(self, state: State, pieces: list[Piece]) -> tuple[Piece, tuple[Action, ...]] | None:
        """Those who would only watch go last, since the others may yet give them better to do."""
        for piece in [each for each in pieces if each.id == state.active]:
            if actions := activation.plan(state, piece, orders.order_for(state, piece)):
                return piece, actions
        pieces = [each for each in pieces if each.id != state.active]
        given = _orders(state, pieces)
        pieces.sort(key=lambda each: (each.id in self._idle, *_rank(state, each, given[each.id])))
        for piece in pieces:
            now = _circumstances(state, piece)
            if piece.id not in self._idle or self._idle[piece.id][0] != now:
                actions = activation.plan(state, piece, given[piece.id])
                if actions not in ((), (OVERWATCH,)):
                    return piece, actions
                self._idle[piece.id] = now, actions
        return next(((e, self._idle[e.id][1]) for e in pieces if self._idle[e.id][1]), None)

    def _remember(self, state: State, piece: Piece, actions: tuple[Action, ...]) -> None:
        """As far as the first action that is not a plain step."""
        self._plan = {}
        square, ap, rest = _circumstances(state, piece)
        for action in actions:
            self._plan[square, ap, rest] = action
            if not isinstance(action, Move):
                break
            square, ap = action.square, ap - 1


def _circumstances(state: State, piece: Piece) -> tuple[int, int, Hashable]:
    others = state.occupied ^ state.board.bit[piece.square]
    rest = piece.id, piece.wounds, piece.relic, piece.jams, piece.empty, others, state.solid
    return piece.square, deeds.purse(state, piece), rest


def _orders(state: State, pieces: list[Piece]) -> dict[str, Order]:
    if pieces and pieces[0].seat != ENEMY:
        return orders.team_orders(state, pieces[0].seat)
    return {each.id: orders.hunt(state, each) for each in pieces}


def _rank(state: State, piece: Piece, order: Order) -> tuple[float, ...]:
    """Carriers, then guns while their targets are unengaged, and then the rest from the front."""
    if piece.relic:
        return 3 if state.opponents(piece) else 0, order.field[piece.square]
    ahead = routes.path(state, order.field, piece.square, QUEUE)[1:]
    queue = sum(state.at.get(square) in state.waiting for square in ahead)
    firing = piece.ready_guns() and targets.in_sight(state, piece) & state.models
    return 1 if firing else 2, queue, order.field[piece.square]
