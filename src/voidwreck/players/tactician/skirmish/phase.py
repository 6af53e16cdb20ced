"""One phase: which model acts next, and the keeping of its plan while nothing surprises it."""

from collections.abc import Hashable

from voidwreck.engine.actions import END, Action, Decision, Select, select
from voidwreck.players.tactician.skirmish import activation, orders
from voidwreck.rules.skirmish import deeds, targets
from voidwreck.rules.skirmish.actions import Move, Turn
from voidwreck.rules.skirmish.state import ENEMY, Piece, State


class Phase:
    def __init__(self) -> None:
        self._when: Hashable = None
        self._plan: dict[Hashable, Action] = {}
        """The next action, by the circumstances in which it was meant to be taken."""
        self._rested: dict[str, Hashable] = {}
        """Those who found nothing to do, and in what circumstances."""

    def choose(self, state: State, decision: Decision) -> Action:
        if self._when != (when := (state.round, state.turn, state.phase)):
            self._when, self._plan, self._rested = when, {}, {}
        names = [each.piece for each in decision.actions if isinstance(each, Select)]
        if decision.piece is not None:
            names.append(decision.piece)
            planned = self._plan.get(_circumstances(state, state.pieces[decision.piece]))
            if planned in decision.actions:
                return planned
        active = [name for name in names if name == state.active]
        if active and (action := self._start(state, state.pieces[active[0]], None)):
            return action if active[0] == decision.piece else select(active[0])
        pieces = [state.pieces[name] for name in names if name != state.active]
        given = _orders(state, pieces)
        pieces.sort(key=lambda each: (each.id in self._rested, *_rank(state, each, given[each.id])))
        for piece in pieces:
            if action := self._start(state, piece, given[piece.id]):
                return action if piece.id == decision.piece else select(piece.id)
        if END in decision.actions:
            return END
        # Somebody else selected a model that had best do nothing.
        return next((a for a in decision.actions if isinstance(a, Turn)), decision.actions[0])

    def _start(self, state: State, piece: Piece, order: orders.Order | None) -> Action | None:
        now = _circumstances(state, piece)
        if self._rested.get(piece.id) == now or not deeds.purse(state, piece):
            return None
        actions = activation.plan(state, piece, order or orders.order_for(state, piece))
        if not actions:
            self._rested[piece.id] = now
            return None
        self._plan = {}
        square, ap, *rest = now
        for action in actions:
            self._plan[square, ap, *rest] = action
            if not isinstance(action, Move):
                break
            square, ap = action.square, ap - 1
        return actions[0]


def _circumstances(state: State, piece: Piece) -> tuple[int, int, Hashable]:
    others = state.occupied ^ state.board.bit[piece.square]
    rest = piece.id, piece.wounds, piece.relic, piece.jams, piece.empty, others, state.solid
    return piece.square, deeds.purse(state, piece), rest


def _orders(state: State, pieces: list[Piece]) -> dict[str, orders.Order]:
    if pieces and pieces[0].seat != ENEMY:
        return orders.team_orders(state, pieces[0].seat)
    return {each.id: orders.hunt(state, each) for each in pieces}


def _rank(state: State, piece: Piece, order: orders.Order) -> tuple[int, float]:
    """Carriers, then guns while their targets are unengaged, and then the rest from the front."""
    if piece.relic:
        return 3 if state.opponents(piece) else 0, -order.field[piece.square]
    firing = piece.ready_guns() and targets.in_sight(state, piece) & state.models
    return 1 if firing else 2, order.field[piece.square]
