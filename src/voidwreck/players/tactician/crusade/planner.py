"""The best whole action for one piece: its kind, the way to go, and what to do there."""

from typing import NamedTuple

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import NOWHERE, Facing
from voidwreck.players.tactician.crusade.deeds import Deeds
from voidwreck.players.tactician.crusade.orders import CONTACT, Orders
from voidwreck.players.tactician.crusade.reach import Reach, Spot, steps_to
from voidwreck.players.tactician.crusade.survey import Survey
from voidwreck.rules.crusade import conduct, sight, teleport
from voidwreck.rules.crusade.actions import Reload
from voidwreck.rules.crusade.deck import CORTEX
from voidwreck.rules.crusade.declaring import CORTEX_RANGE
from voidwreck.rules.crusade.field import Doing
from voidwreck.rules.crusade.model import ZONE, Model
from voidwreck.rules.crusade.points import OVERWATCH
from voidwreck.rules.crusade.units import ALIENS

EFFORT = 0.02
"""What each point costs, so that nobody fidgets."""
WATCHFUL = 0.25
"""What overwatch is worth besides its shots."""
LOADED = 9
STANDING = 4
ELBOW_ROOM = 4
"""What a blip loses for each of its models that would find no square."""


class Plan(NamedTuple):
    value: float
    """Over doing nothing."""
    steps: list[Action]


class Planner:
    def __init__(self, orders: Orders, piece: Model) -> None:
        self._orders, self._piece, self._battle = orders, piece, orders.battle
        self._survey = Survey(orders, piece)
        self._deeds = Deeds(self._survey)
        self._native = piece.seat == ALIENS and teleport.is_native(orders.table, piece)
        self._crowd = 0
        if piece.is_blip:
            name = self._battle.groups[piece.group - 1].blip
            self._crowd = len(orders.table.state.blips[name].models) - 1

    def fresh(self) -> Plan:
        """It starts with its declaration."""
        piece = self._piece
        kinds = [k for k in conduct.kinds(self._orders.table, piece) if k != conduct.DEPART]
        # On a tie an advance is better than a charge, since it can shoot at a surprise.
        kinds.sort(key=lambda kind: kind != conduct.ADVANCE)
        points = [conduct.allowance(piece, kind.kind) for kind in kinds]
        spots = Reach(self._survey, max(points, default=0)).spots()
        best = Plan(float("-inf"), [])
        for kind, allowed in zip(kinds, points, strict=True):
            value, steps = self._best(spots, kind.kind, allowed)
            if isinstance(kind, Reload):
                value += LOADED * (1 if kind.weapon == piece.unit.guns[0] else 0.6)
            if value > best.value:
                best = Plan(value, [kind, *steps])
        return Plan(best.value - self._idle(spots[0]) - self._faint(), best.steps)

    def rest_of(self, doing: Doing) -> Plan:
        spots = Reach(self._survey, doing.points, doing.halted).spots()
        value, steps = self._best(spots, doing.kind, doing.points)
        return Plan(value - self._idle(spots[0]), steps)

    def _idle(self, spot: Spot) -> float:
        piece = self._piece
        value = self._footing(spot) + self._guard(spot, bool(piece.watch))[piece.facing]
        return value + WATCHFUL * bool(piece.watch)

    def _faint(self) -> float:
        """What it costs to risk an action near the cortex."""
        piece, marker = self._piece, self._battle.ground.marker
        if not marker or marker.card != CORTEX or marker.wrecked or piece.is_blip:
            return 0
        if "immune" in piece.unit.traits or not sight.within(piece, marker.squares, CORTEX_RANGE):
            return 0
        return self._survey.life * (0.2 if "faint" in piece.marks else 0.04)

    def _may_stop(self, spot: Spot) -> bool:
        battle, square = self._battle, spot.square
        if square in battle.ground.cells and not self._native:
            return False
        alone = square not in battle.at or not battle.company(self._piece, square)
        return alone or spot.cover != NOWHERE

    def _footing(self, spot: Spot) -> float:
        battle, square = self._battle, spot.square
        value = self._survey.footing(square, spot.cover != NOWHERE)
        if self._crowd and square != ZONE and self._orders.front[square] <= CONTACT:
            room = sum(each not in battle.at for each in battle.ground.neighbours(square))
            value -= ELBOW_ROOM * self._survey.nerve * max(0, self._crowd - room)
        return value - STANDING * (self._piece.prone and spot.before is None)

    def _guard(self, spot: Spot, watching: bool) -> list[float]:
        if spot.square == ZONE or self._piece.is_blip:
            return [0] * 4
        return self._survey.guard(spot.square)[watching]

    def _best(self, spots: list[Spot], kind: str, points: int) -> tuple[float, list[Action]]:
        piece, life, orders = self._piece, self._survey.life, self._orders
        start = self._survey.progress(orders.distance(piece.square))
        best = float("-inf")
        chosen: tuple[Spot, Facing, Action | None] = spots[0], piece.facing, None
        for spot in spots:
            if spot.cost > points:
                break
            if not self._may_stop(spot):
                continue
            options: list[tuple[float, int, Action | None]] = [(0, -1, None)]
            if spot.before or not piece.prone:
                options += self._deeds.at(spot, kind, points - spot.cost)
                if kind == "ready" and self._should_watch(spot):
                    options.append((WATCHFUL, -1, OVERWATCH))
            footing = self._footing(spot) - start - EFFORT * spot.cost
            for gain, facings, action in options:
                if spot.alive * (footing + gain + self._survey.best_guard + life) - life <= best:
                    continue
                guard = self._guard(spot, action is OVERWATCH)
                for facing in spot.facings:
                    if facings >> facing & 1:
                        value = spot.alive * (footing + gain + guard[facing] + life) - life
                        if value > best:
                            best, chosen = value, (spot, facing, action)
        spot, facing, action = chosen
        return best + start, [*steps_to(spot, facing), *([action] if action else [])]

    def _should_watch(self, spot: Spot) -> bool:
        orders, square = self._orders, spot.square
        if square == ZONE or self._piece.is_blip or not self._piece.can_see:
            return False
        return orders.front[square] <= CONTACT or (
            orders.errand == "search" and orders.goal[square] <= 6
        )
