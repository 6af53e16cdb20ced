"""A side's battle turn: who acts next, and seeing each plan through."""

from copy import copy
from math import inf
from typing import ClassVar, Self

from voidwreck.engine.actions import END, PASS, Action, Decision, Select, select
from voidwreck.players.tactician.crusade import hive
from voidwreck.players.tactician.crusade.activation import Activation, Plan
from voidwreck.players.tactician.crusade.orders import CONTACT, EVEN, Orders, Patience, is_fit
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.rules.crusade import conduct
from voidwreck.rules.crusade.activation import CALL, DECLARATIONS
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.model import Model

WORTHWHILE = 0.1
CANDIDATES = 5
"""Those nearest the goal that are weighed for each extra action, besides the two hindmost."""
_MOVES = ("move", "creep", "turn", "cover")
_FORCED = ("attack", "shoot", "fire", "overwatch", "stand", "door", "move", "creep", "leave-cover")


def _scene(battle: Battle, seat: str) -> object:
    """What a plan takes for granted."""
    return battle.ground, [each for each in battle.pieces.values() if each.seat != seat]


def _name_of(asked: Question) -> object:
    battle = asked.battle
    return asked.state.round, battle.line, battle.round, battle.turn


class Turn:
    activation: ClassVar[type[Activation]] = Activation

    def __init__(self) -> None:
        self._patience = Patience()
        self._piece = ""
        self._steps: list[Action] = []
        self._scene: object = None
        self._calm = self._only_moves = False
        self._urge = 0.0
        self._turn: object = None
        self._content: set[tuple[str, int]] = set()
        """The pieces that found nothing to do, each with the actions that it had then taken."""
        self._retried = False
        self._gains: dict[str, float] = {}
        """What an extra action was last worth to each piece in this turn."""
        self.temper = EVEN
        """It lasts until the turn ends."""

    def fork(self) -> Self:
        twin = copy(self)
        twin._patience, twin._steps = copy(self._patience), self._steps.copy()
        twin._content, twin._gains = self._content.copy(), self._gains.copy()
        return twin

    def catch_up(self, asked: Question) -> bool:
        """Whether this is a new turn."""
        if self._turn == (turn := _name_of(asked)):
            return False
        self._turn, self._content, self._gains, self._retried = turn, set(), {}, False
        self._urge, self.temper = self._patience.urge(asked.orders), EVEN
        return True

    def unhindered(self, decision: Decision) -> Action | None:
        """The plan's next step, if nothing can have happened that would change it."""
        is_declaration = self._steps and isinstance(self._steps[0], DECLARATIONS)
        return self._next(decision) if self._calm or is_declaration else None

    def _next(self, decision: Decision) -> Action | None:
        if self._steps and decision.piece == self._piece and self._steps[0] in decision.actions:
            return self._steps.pop(0)
        self._steps = []
        return None

    def choose(self, asked: Question) -> Action:
        battle, decision = asked.battle, asked.decision
        unchanged = self._scene == _scene(battle, asked.seat) and decision.piece == self._piece
        arrived = unchanged and self._only_moves and not self._steps and END in asked.actions
        if unchanged and (step := self._next(decision)):
            return step
        self.catch_up(asked)
        asked.orders.urge, asked.orders.temper = self._urge, self.temper
        return (
            (None if arrived else self._go_on(asked)) or self._begin(asked) or self._finish(asked)
        )

    def _adopt(self, asked: Question, piece: Model, steps: list[Action]) -> Action | None:
        battle = asked.battle
        self._piece, self._steps, self._scene = piece.id, steps, _scene(battle, asked.seat)
        self._calm = asked.orders.front[piece.square] > 2 * CONTACT and not battle.ground.mouths
        self._only_moves = bool(steps) and steps[-1].kind in _MOVES
        if piece.id != asked.decision.piece:
            return select(piece.id)
        return self._next(asked.decision)

    def _go_on(self, asked: Question) -> Action | None:
        doing = asked.battle.doing
        if doing is None or doing.piece != asked.decision.piece or doing.over:
            return None
        piece = asked.piece
        plan = self.activation(asked.orders, piece).rest_of(doing)
        must = bool(asked.battle.company(piece)) or piece.square in asked.battle.ground.cells
        return self._adopt(asked, piece, plan.steps) if plan.value > 0 or must else None

    def _begin(self, asked: Question) -> Action | None:
        if asked.decision.prompt == "slip":
            return None
        if CALL in asked.actions and hive.wants_help(asked):
            self._steps = []
            return CALL
        orders, battle = asked.orders, asked.battle
        names = [each.piece for each in asked.of(Select)]
        if any(isinstance(action, DECLARATIONS) for action in asked.actions):
            names.append(asked.piece.id)
        able = [battle.pieces[name] for name in names]
        able = [each for each in able if conduct.may_act(battle, each)]
        able.sort(key=lambda each: (orders.distance(each.square), each.id))
        for piece in able:
            if conduct.owes_action(asked.table, piece):
                return self._adopt(asked, piece, self.activation(orders, piece).fresh().steps)
        able = [each for each in able if each.on_board or _should_enter(orders, each)]
        found = self._first_action(orders, able) or self._extra_action(orders, able)
        return self._adopt(asked, found[0], found[1].steps) if found else None

    def _weigh(self, orders: Orders, piece: Model) -> Plan | None:
        if (piece.id, piece.acted) not in self._content:
            plan = self.activation(orders, piece).fresh()
            if plan.value > WORTHWHILE:
                return plan
            self._content.add((piece.id, piece.acted))
        return None

    def _first_action(self, orders: Orders, able: list[Model]) -> tuple[Model, Plan] | None:
        """The foremost go first, to leave room. Those held up get a second chance at the end."""
        free = [each for each in able if not conduct.needs_extra(each)]
        for piece in sorted(free, key=lambda each: each.acted):
            if plan := self._weigh(orders, piece):
                return piece, plan
        if self._retried or not self._content:
            return None
        self._retried, self._content = True, set()
        return self._first_action(orders, able)

    def _extra_action(self, orders: Orders, able: list[Model]) -> tuple[Model, Plan] | None:
        second = [each for each in able if conduct.needs_extra(each)]
        pieces = second[:CANDIDATES] + second[CANDIDATES:][-2:]
        # What a piece would gain seldom grows as others act, so only the best is weighed again.
        best = None
        for piece in sorted(pieces, key=lambda each: -self._gains.get(each.id, inf)):
            if best and best[1].value >= self._gains.get(piece.id, inf):
                break
            if plan := self._weigh(orders, piece):
                self._gains[piece.id] = plan.value
                best = (piece, plan) if not best or plan.value > best[1].value else best
        return best

    def _finish(self, asked: Question) -> Action:
        """Stop if that is allowed. If not, the rules have left only what they compel."""
        self._steps = []
        for action in (END, PASS):
            if action in asked.actions:
                return action
        forced = (action for kind in _FORCED for action in asked.actions if action.kind == kind)
        return next(forced, asked.actions[0])


def _should_enter(orders: Orders, piece: Model) -> bool:
    return orders.errand != "leave" and (is_fit(piece) or not orders.fit)
