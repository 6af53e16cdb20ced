"""One Marine's activation: the places he can reach and what he can do there, weighed."""

from operator import itemgetter

from msgspec.structs import replace

from voidwreck.engine.squares import Facing, Square
from voidwreck.players.tactician.classic.duel import Stance
from voidwreck.players.tactician.classic.endings import Endings
from voidwreck.players.tactician.classic.order import Orders
from voidwreck.players.tactician.classic.spots import Spot, Spots
from voidwreck.players.tactician.classic.threats import UNHURT, Threats
from voidwreck.players.tactician.hulk.script import Deed
from voidwreck.players.tactician.hulk.temper import Temper
from voidwreck.players.tactician.hulk.terrain import FAR, terrain_of
from voidwreck.rules.hulk import actions
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.overwatch import ClearingJam
from voidwreck.rules.hulk.state import Piece

# All weights are in Marines.
EFFORT = 0.002
"""For each point spent, so that he does nothing for nothing."""
ON_ROUTE = 0.003
"""For keeping to his route where another square is as far on."""
AHEAD_OF_ORDERS = 0.08
"""The share of its worth that progress keeps once he has gone as far as he should."""
OVERTAKING = -0.5
"""Likewise, for a key Marine who would pass his point man."""
NEGLIGIBLE = 1e-6
"""A score cut short at its limit may seem to beat the best by a rounding error."""
CP_PRICE = 0.15
"""What a command point might be worth to a Marine who has yet to act."""
SPARE_CP_PRICE = 0.01
"""What it costs once all have acted, beyond the reactions that it would have paid for."""
KEPT_CP = 0.1
"""What each degree of thrift adds to either."""
STAKE = 0.6
"""The share of the ground that he gains which the others lose if he dies on it."""
SHUTTING = 0.01
"""A shut door also shuts off the Marines' own fire."""
WALKING_CP = 4
"""The most command points that anyone but a key Marine walks with."""
SWERVE, DETOUR = 1, 2
"""The points that he will waste for a better square, and the more to get round a comrade."""
VIGIL_PACE = 0.1
"""The least pace for which he would leave overwatch with aliens near."""
LIKENESS = 0.6
"""The least share of the danger at a spot that other deeds there are taken to leave."""
ALARM = 0.4
"""The danger that makes him think of leaving his course."""


class Manoeuvre:
    def __init__(
        self,
        table: Hulk,
        marine: Piece,
        orders: Orders,
        threats: Threats,
        mopping_up: bool,
        temper: Temper,
    ) -> None:
        self._state = state = table.state
        self._marine, self._threats, self._temper = marine, threats, temper
        self._order = order = orders[marine.id]
        dashes = order.is_key and temper.dash > 1
        self._spends_freely = mopping_up or dashes
        self._board, self._terrain = state.board, terrain_of(state.board)
        self._ap, self._cp = state.ap_left(marine), state.command_left
        self._pace = order.pace * temper.haste * (temper.dash if order.is_key else 1)
        self._to_go = order.chart.cost(marine.square, marine.facing, state.closed)
        self._far_enough = FAR if dashes else order.allowance(state, marine)
        self._progress = 0.0
        """The most that he has found he can make."""
        self._score, self._danger, self._deeds = float("-inf"), 0.0, tuple[Deed, ...]()

        ap, cp = self._ap, self._cp
        start = Spot(marine.square, marine.facing, state.closed, 0, UNHURT, ())
        if marine.jammed and ap + cp >= ClearingJam.cost:
            clearing = Deed(actions.ClearJam, (), ClearingJam.cost, marine.square, marine.facing)
            start = replace(start, spent=clearing.price, deeds=(clearing,))
        self._spent = start.spent
        self._budget = max(start.spent, ap + (cp if order.is_key else min(cp, WALKING_CP)))
        self._spots = Spots(state, marine, order.chart, threats, start, self._budget)
        self._endings = Endings(table, marine, orders, threats, self._spots, temper)

    def best(self) -> tuple[Deed, ...]:
        """He looks beyond his course and his own points only if he has reason to."""
        ap, cp, budget, explore = self._ap, self._cp, self._budget, self._spots.explore
        own, on_course = max(ap, self._spent), self._to_go + self._spent + SWERVE
        self._weigh(explore(own, on_course))
        if self._danger > ALARM:
            hard_pressed = self._spends_freely or self._danger > ALARM + CP_PRICE
            spots = explore(budget if hard_pressed else own, FAR)
            self._weigh([spot for spot in spots if self._is_refuge(spot)])
        elif self._presses_on():
            may_finish = self._order.is_key and self._to_go < ap + cp
            most = budget if self._spends_freely or may_finish else own
            self._weigh(explore(most, on_course + DETOUR))
        return self._deeds

    def _is_refuge(self, spot: Spot) -> bool:
        """He faces a way in from it, or faces as he did: no other facing is worth its price."""
        if self._threats.come_from(spot.square, spot.facing):
            return True
        return spot.deeds[-1].kind is not actions.Turn and not self._marine.unit.has_gun

    def _presses_on(self) -> bool:
        """Whether a way round a comrade, or command points, might gain him ground that he wants."""
        if not (self._to_go and self._far_enough and self._pace):
            return False
        if self._marine.overwatch and self._threats.near:
            return self._pace > VIGIL_PACE
        if self._spends_freely or (self._order.is_key and self._to_go < self._ap + self._cp):
            return True
        return self._progress < min(self._ap - DETOUR, self._far_enough, self._to_go)

    def _weigh(self, spots: list[Spot]) -> None:
        threats, cost, pace = self._threats, self._order.chart.cost, self._pace
        ap, funds, far_enough = self._ap, self._ap + self._cp, self._far_enough
        # Command points buy ground only when nobody is left who might need them more.
        furthest = funds if self._spends_freely else ap
        cp_price = SPARE_CP_PRICE if self._spends_freely else CP_PRICE
        cp_price = max(0.0, cp_price + KEPT_CP * (self._temper.thrift - 1))
        beyond = OVERTAKING if self._order.is_key and self._order.lead < 0 else AHEAD_OF_ORDERS
        marine, bits = self._marine, self._board.bit
        route = self._order.chart.leg(marine.square, marine.facing).route | bits[marine.square]
        open_doors, options = ~self._state.closed, []
        for spot in spots:
            progress: float = self._to_go - cost(spot.square, spot.facing, spot.closed)
            if progress > self._progress:
                self._progress = progress
            if progress > furthest:
                progress = furthest
            if progress > far_enough:
                progress = far_enough + (progress - far_enough) * beyond
            gain = pace * progress - (SHUTTING if spot.closed & open_doors else 0.0)
            gain += ON_ROUTE if bits[spot.square] & route else 0.0
            for ending in self._endings.at(spot):
                spent = ending[1]
                hope = gain + ending[0] + self._endings.kill * ending[3][1] - EFFORT * spent
                if spent > ap:
                    hope -= cp_price * (spent - ap)
                options.append((hope, spot, ending, progress))
        options.sort(key=itemgetter(0), reverse=True)
        obstacles = self._state.marine_squares & ~bits[marine.square] | self._state.flames
        least: dict[tuple[Square, Facing, Stance], float] = {}
        for hope, spot, (_, spent, stance, losses, deeds, area), progress in options:
            # Danger is dear to work out, and can only lower the score.
            if hope <= self._score:
                break
            cp, danger = self._cp if spent <= ap else funds - spent, 0.0
            if cp < self._cp:
                hope -= max(0.0, threats.elsewhere(cp) - threats.elsewhere(self._cp))
            # A shot or a point more or less changes it only so much.
            pose = spot.square, spot.facing, stance
            if not area and hope - LIKENESS * least.get(pose, 0.0) <= self._score:
                continue
            if threats.near:
                arc = self._terrain.arc(spot.square, spot.facing, obstacles | spot.closed)
                mover = threats.posed(spot.square, spot.facing, stance)
                stake = STAKE * pace * progress if progress > 0 else 0.0
                danger = threats.danger(
                    mover,
                    arc,
                    spot.closed,
                    area,
                    cp,
                    losses,
                    stake,
                    (hope - self._score) / LIKENESS,
                )
                if not area:
                    least[pose] = danger
            if hope - danger > self._score + NEGLIGIBLE:
                self._score, self._danger, self._deeds = hope - danger, danger, spot.deeds + deeds
