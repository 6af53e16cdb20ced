"""The best whole action for one piece: its kind, the way to go, and what to do there."""

from operator import itemgetter
from typing import ClassVar, NamedTuple, TypeAlias

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import NOWHERE, Facing
from voidwreck.players.tactician.crusade.deeds import Deeds
from voidwreck.players.tactician.crusade.orders import CONTACT, Orders
from voidwreck.players.tactician.crusade.reach import MEMBERS, Reach, Spot, steps_to
from voidwreck.players.tactician.crusade.survey import ANY, Survey
from voidwreck.rules.crusade import conduct, teleport
from voidwreck.rules.crusade.actions import Reload
from voidwreck.rules.crusade.declaring import near_cortex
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


class Mode(NamedTuple):
    """A kind of action that the piece could declare, or go on with."""

    kind: str
    points: int
    opening: list[Action]
    bonus: float


Option: TypeAlias = tuple[float, float, int, Action | None, Spot, Mode]


class Activation:
    surveyor: ClassVar[type[Survey]] = Survey
    doer: ClassVar[type[Deeds]] = Deeds

    def __init__(self, orders: Orders, piece: Model) -> None:
        self._orders, self._piece, self._battle = orders, piece, orders.battle
        self._survey = self.surveyor(orders, piece)
        self._deeds = self.doer(self._survey)
        self._native = piece.seat == ALIENS and teleport.is_native(orders.table, piece)
        self._crowd = len(orders.hidden_in(piece)) - 1 if piece.is_blip else 0

    def fresh(self) -> Plan:
        """It starts with its declaration."""
        piece = self._piece
        kinds = [k for k in conduct.kinds(self._orders.table, piece) if k != conduct.DEPART]
        # On a tie an advance is better than a charge, since it can shoot at a surprise.
        kinds.sort(key=lambda kind: kind != conduct.ADVANCE)
        modes = [
            Mode(kind.kind, conduct.allowance(piece, kind.kind), [kind], self._loading(kind))
            for kind in kinds
        ]
        plan = self._best(modes)
        return Plan(plan.value - self._faint(), plan.steps)

    def rest_of(self, doing: Doing) -> Plan:
        return self._best([Mode(doing.kind, doing.points, [], 0)], doing.halted)

    def _loading(self, kind: Action) -> float:
        if not isinstance(kind, Reload):
            return 0
        return LOADED * (1 if kind.weapon == self._piece.unit.guns[0] else 0.6)

    def _idle(self, spot: Spot) -> float:
        piece = self._piece
        value = self._footing(spot) + self._guard(spot, bool(piece.watch))[piece.facing]
        return value + WATCHFUL * bool(piece.watch)

    def _faint(self) -> float:
        """What it costs to risk an action near the cortex."""
        if not near_cortex(self._battle, self._piece):
            return 0
        return self._survey.life * (0.2 if "faint" in self._piece.marks else 0.04)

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
        if spot.square == ZONE or (self._piece.is_blip and not (watching and self._survey.lurks)):
            return [0] * 4
        if self._piece.is_blip:
            return [max(self._survey.guard(spot.square)[1])] * 4
        return self._survey.guard(spot.square)[watching]

    def _options(self, spots: list[Spot], modes: list[Mode]) -> list[Option]:
        """Each with the most that it could be worth, which is cheap to reckon."""
        survey, deeds, distance = self._survey, self._deeds, self._orders.distance
        life, prone, options = survey.life, self._piece.prone, []
        hope = life + survey.best_guard - survey.progress(distance(self._piece.square))
        for spot in spots:
            if not self._may_stop(spot):
                continue
            most = hope + survey.progress(distance(spot.square)) - EFFORT * spot.cost
            able, walked = spot.before or not prone, False
            lively = able and deeds.is_lively(spot)
            for mode in modes:
                if spot.cost > mode.points:
                    continue
                found: list[tuple[float, int, Action | None]] = []
                if mode.bonus or not walked:
                    walked = True
                    found.append((0, ANY, None))
                if lively or (able and mode.kind == "ready"):
                    found += deeds.at(spot, mode.kind, mode.points - spot.cost)
                    if mode.kind == "ready" and self._should_watch(spot):
                        found.append((WATCHFUL, ANY, OVERWATCH))
                for gain, facings, action in found:
                    if facings := facings & spot.facings:
                        bound = spot.alive * (most + gain) - life + mode.bonus
                        options.append((bound, gain, facings, action, spot, mode))
        return sorted(options, key=itemgetter(0), reverse=True)

    def _best(self, modes: list[Mode], halted: bool = False) -> Plan:
        piece, survey, life = self._piece, self._survey, self._survey.life
        spots = Reach(survey, max((mode.points for mode in modes), default=0), halted).spots()
        start = survey.progress(self._orders.distance(piece.square))
        best, chosen = float("-inf"), None
        for bound, gain, facings, action, spot, mode in self._options(spots, modes):
            if bound <= best:
                break
            worth = self._ending(spot, action, mode) - start - EFFORT * spot.cost + gain + life
            if spot.alive * (worth + survey.best_guard) - life + mode.bonus <= best:
                continue
            guard = self._guard(spot, action is OVERWATCH)
            facing = max(MEMBERS[facings], key=guard.__getitem__)
            value = spot.alive * (worth + guard[facing]) - life + mode.bonus
            if value > best:
                best, chosen = value, (spot, facing, action, mode)
        if chosen is None:
            return Plan(best, [*modes[0].opening] if modes else [])
        return Plan(best + start - self._idle(spots[0]), self._steps(*chosen))

    def _ending(self, spot: Spot, action: Action | None, mode: Mode) -> float:
        """What it is worth to be on the spot, once the deed is done."""
        return self._footing(spot)

    def _steps(self, spot: Spot, facing: Facing, action: Action | None, mode: Mode) -> list[Action]:
        steps = [*mode.opening, *steps_to(spot, facing, self._piece.unit.unmanoeuvrable)]
        return [*steps, action] if action else steps

    def _should_watch(self, spot: Spot) -> bool:
        orders, square = self._orders, spot.square
        if square == ZONE or not (self._piece.can_see or self._survey.lurks):
            return False
        return orders.front[square] <= CONTACT or (
            orders.errand == "search" and orders.goal[square] <= 6
        )
