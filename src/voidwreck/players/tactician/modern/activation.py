"""One Marine's activation: every place he can reach and what he can do there, weighed."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Any, TypeAlias

from msgspec.structs import astuple, replace

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Facing, Square
from voidwreck.players.tactician.hulk import gait
from voidwreck.players.tactician.hulk.script import Deed
from voidwreck.players.tactician.hulk.temper import Temper
from voidwreck.players.tactician.hulk.terrain import FAR
from voidwreck.players.tactician.modern import hunt, odds, routes
from voidwreck.players.tactician.modern.danger import Danger, Risks, Stance, stance_of
from voidwreck.players.tactician.modern.errands import pending
from voidwreck.players.tactician.modern.orders import Order, reserved
from voidwreck.players.tactician.modern.shortlist import Shortlist
from voidwreck.players.tactician.modern.strikes import OBJECTIVE, Strike, strikes
from voidwreck.rules.hulk import actions, movement
from voidwreck.rules.hulk.objectives import Escape
from voidwreck.rules.hulk.reach import within_reach
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.modern.actions import Guard, Reload, Teleport
from voidwreck.rules.modern.objectives import Retrieve
from voidwreck.rules.modern.state import Modern

# All weights are in Marines.
EFFORT = 0.002
WATCH = 0.012
"""Overwatch that stops no attack this turn still keeps the aliens off the squares it covers."""
RELOADED = 0.5
CP_PRICE = 0.1
"""What a command point might be worth to a Marine who has yet to act."""
REACTION_PRICE = 0.05
"""What it is worth once all have acted, with an alien near."""
IN_THE_WAY = 10
"""The points of progress that an escort gives up to keep off his ward's route."""
CRUSHED = 20.0
DETOUR = 4
"""The most points that he will waste to get round a comrade."""
STANCE_PRICE = 2
LONGEST_BURST = 4


Spot: TypeAlias = tuple[Square, Facing, Mask, int, tuple[Deed, ...]]
"""Where he could stand and face, the doors then closed, the points spent, and the deeds."""


def wanted_broken(table: Modern, marine: Piece, order: Order) -> dict[Mask, float]:
    """Each thing that is his target or bars his way, with the worth of breaking it."""
    state, grid = table.state, table.state.board.grid
    barring = order.route(marine) & routes.obstacles(state) & ~routes.protected(state.board)
    things = {grid.bit[s]: order.pace * 2 * routes.BREAKING for s in grid.unpack(barring)}
    marks = grid.unpack(order.errand.marks & state.breakable)
    return things | {grid.bit[square]: OBJECTIVE / 4 for square in marks}


def _peril(risks: Risks, attack: Strike | None = None, times: int = 1) -> float:
    """The chance that he dies next turn, having made this attack so many times."""
    alive = 1.0
    for name, (risk, path) in risks.items():
        if not attack:
            alive *= 1 - risk
        elif not attack.fire & path:
            alive *= 1 - risk * (1 - attack.kills.get(name, 0.0)) ** times
    return 1 - alive


class Activation:
    def __init__(
        self, table: Modern, marine: Piece, orders: dict[str, Order], spare: int, temper: Temper
    ) -> None:
        """`spare` is how many command points he may walk with: none until all have acted."""
        self._table, self._marine, self._order = table, marine, orders[marine.id]
        self._state = state = table.state
        self._ap = state.ap_left(marine)
        self._cp = 0 if marine.id in state.fallen else state.command_left
        self._reach = self._ap + min(spare, self._cp)
        self._danger = Danger(state, marine)
        self._others = state.occupied & ~state.board.bit.get(marine.square, 0)
        self._things = wanted_broken(table, marine, self._order)
        foes, weapon = self._danger.foes, marine.unit.weapon
        cp_price = CP_PRICE if not spare else REACTION_PRICE * temper.thrift * bool(foes)
        self._pace = self._order.pace * temper.haste
        self._costs = [
            EFFORT * spent + cp_price * max(0, spent - self._ap)
            for spent in range(self._ap + self._cp + 1)
        ]
        self._fires = marine.unit.fires_on_the_move and marine.has_free_shot
        self._fires = self._fires and bool(foes or self._things)
        burns = marine.unit.has_flamer and state.board.targets
        self._marks = -1 if burns else odds.enemies(state) | sum(self._things)
        self._goals = self._order.errand.chart.goals if self._order.errand.deed else ()
        self._stances: list[tuple[Stance, Any]] = [("none", None)]
        if weapon and weapon.overwatch and marine.can_fire:
            self._stances.append(("overwatch", actions.Overwatch))
        if foes and not marine.burdened:
            self._stances.append(("guard", Guard))
        ward = state.pieces.get(self._order.ward or "")
        self._no_nearer = self._order.errand.cost(state, ward) + 1 if ward else 0
        self._keep_off = 0 if self._order.errand.is_key else reserved(state, orders)
        self._worth = hunt.worth(state, marine)

    def plans(self, margin: float = 0.0) -> list[list[Deed]]:
        """The best first, and then those of other sorts that fall short of it by up to `margin`."""
        state, order, bits = self._state, self._order, self._state.board.bit
        to_go = order.errand.cost(state, self._marine)
        nearest, gates = min(to_go, self._no_nearer), routes.gates(state.board)
        keep_off, weighed = self._keep_off if order.ward else 0, []
        for spot, left in self._spots(to_go):
            gain = self._pace * (to_go - max(left, nearest)) if to_go < FAR else 0.0
            if (bit := bits.get(spot[0], 0)) & (gates | keep_off):
                gain -= CRUSHED * bool(bit & gates) + IN_THE_WAY * self._pace * bool(bit & keep_off)
            weighed.append((gain, spot, left))
        # The likeliest first, so that most of the rest can be dismissed unweighed.
        weighed.sort(key=itemgetter(0), reverse=True)
        shortlist = Shortlist(margin)
        for gain, spot, left in weighed:
            self._finish(shortlist, gain, spot, left)
        return shortlist.ranked()

    def _spots(self, to_go: int) -> Iterator[tuple[Spot, int]]:
        """Each reached the cheapest way, with the points then left to his goal."""
        state, marine = self._state, self._marine
        on_gate = state.board.bit.get(marine.square, 0) & routes.gates(state.board)
        reach = self._ap + self._cp if on_gate else self._reach
        by_cost: list[list[Spot]] = [[] for _ in range(reach + 1)]
        by_cost[0].append((marine.square, marine.facing, state.closed, 0, ()))
        seen, cost = set(), self._order.errand.chart.cost
        furthest = to_go + DETOUR if to_go < FAR else 0
        for spent, spots in enumerate(by_cost):
            for spot in spots:
                if (place := spot[:3]) in seen:
                    continue
                seen.add(place)
                left = cost(*place)
                if left + spent <= furthest or place[0] == marine.square:
                    yield spot, left
                    for after in self._steps(spot, reach - spent) if spent < reach else ():
                        by_cost[after[3]].append(after)

    def _steps(self, spot: Spot, points: int) -> Iterator[Spot]:
        here, facing, closed, spent, deeds = spot
        state, board, marine = self._state, self._state.board, self._marine
        solid, fires = self._others | closed | state.blocked, self._fires
        barred = solid | state.flames
        if marine.burdened:
            trudged = marine.trudged + sum(deed.kind is actions.Move for deed in deeds)
            barred |= -(trudged >= movement.BURDENED_SQUARES)
        for step in gait.steps(board, marine.unit, here, facing, state.rubble):
            bit, flanks, price, square = step.bit, step.flanks, step.price, step.square
            if bit & barred or price > points or (flanks and flanks & solid == flanks):
                continue
            done = (*deeds, step.firing if fires else step.deed)
            if square not in board.pits:
                yield square, facing, closed, spent + price, done
                continue
            # Down a pit only when his route leads there, and never onto anybody.
            _, route, then = astuple(self._order.errand.chart.leg(here, facing))
            if then and route & bit and then[0] == board.pits[square]:  # noqa: SIM102
                if not board.bit[then[0]] & solid and spent + price <= self._reach:
                    yield then[0], facing, closed, self._reach, done
        if here not in board.bit:
            return
        if doors := board.grid.around[here] & closed & ~state.stuck:
            for door in within_reach(state, self._posed(spot), doors):
                if not state.flames & board.section[door]:
                    deed = Deed(actions.Door, (door,), 1, here, facing)
                    yield here, facing, closed ^ board.bit[door], spent + 1, (*deeds, deed)
        for turn in gait.turns(board, here, facing)[:2]:
            deed = turn.firing if fires else turn.deed
            yield here, turn.facing, closed, spent + 1, (*deeds, deed)

    def _posed(self, spot: Spot) -> Piece:
        return replace(self._marine, square=spot[0], facing=spot[1], entry=None)

    def _finish(self, shortlist: Shortlist, gain: float, spot: Spot, left: int) -> None:
        """Offer each way to finish there. Of an attack, only the first shot or blow is planned."""
        here, facing, closed, spent, deeds = spot
        state, marine, costs = self._state, self._marine, self._costs
        points = self._ap + self._cp - spent
        if here not in state.board.bit:
            shortlist.offer(gain, None, deeds)
            return
        if (here, facing) in self._goals or not (deeds or marine.shots):
            for worth, deed in self._chores(spot, left, points):
                shortlist.offer(gain + worth - costs[spent + deed.price], deed.kind, (*deeds, deed))
        cone, attacks = state.board.cone(here, facing), list[Strike]()
        if points and cone.squares & self._marks:
            attacks = strikes(state, self._posed(spot), closed, self._things)
        if not attacks and gain + WATCH - costs[spent] <= shortlist.bar:
            return
        # The ground that a key Marine gains is lost with him.
        stake = self._worth + max(0.0, gain) * self._order.errand.is_key
        stake *= self._order.heeds_danger
        now: Stance = "none" if deeds else stance_of(marine)
        for stance, kind in self._stances if points >= STANCE_PRICE else self._stances[:1]:
            price = STANCE_PRICE * bool(kind)
            held, risks = stance if kind else now, None
            watch = WATCH * min(cone.squares.bit_count(), 6) / 6
            score = gain + watch * (held == "overwatch") - costs[spent + price]
            if score > shortlist.bar and not (kind and stance == now):
                score -= stake * _peril(self._danger.risks(here, facing, closed, held))
                setting = (Deed(kind, (), price, here, facing),) if kind else ()
                shortlist.offer(score, (here, held), deeds + setting)
            for attack in attacks:
                score, worth = gain + watch * (stance == "overwatch"), attack.gain
                missed = 1 - max(attack.kills.values(), default=0.0)
                most = min((points - price) // attack.price, LONGEST_BURST if attack.repeats else 1)
                for times in range(1, most + 1):
                    score, worth = score + worth, worth * missed
                    net = score - costs[spent + price + times * attack.price]
                    if net > shortlist.bar:
                        if risks is None:
                            risks = self._danger.risks(here, facing, closed, stance)
                        deed = Deed(attack.kind, attack.fields, attack.price, here, facing)
                        net -= stake * _peril(risks, attack, times)
                        shortlist.offer(net, (here, attack.kind), (*deeds, deed))

    def _chores(self, spot: Spot, left: int, points: int) -> Iterator[tuple[float, Deed]]:
        errand, posed = self._order.errand, self._posed(spot)
        if errand.deed and errand.chart.leg(posed.square, posed.facing).then is None:
            yield from self._chore(errand.deed, posed, points, OBJECTIVE) if left < FAR else ()
        if not posed.shots and not spot[4]:
            yield from self._chore(Reload, posed, points, RELOADED)

    def _chore(
        self, kind: Any, posed: Piece, points: int, worth: float
    ) -> Iterator[tuple[float, Deed]]:
        rule = self._table.rules.rule_for.get(kind)
        if rule is None or rule not in self._table.rules.rules_of[posed.unit.id]:
            return
        if kind is Teleport and not self._are_gathered(posed):
            return
        if kind is actions.Leave and not self._order.errand.is_key and self._is_needed():
            return
        for option in rule.options(self._state, posed):
            if option.price <= points:
                yield worth, gait.deed_of(option.ways[0], option.price, posed)

    def _is_needed(self) -> bool:
        """Whether an escort should stay on the map rather than lead the way off it."""
        return not self._keep_off & self._state.board.bit.get(self._marine.square, 0)

    def _are_gathered(self, bearer: Piece) -> bool:
        """Whether the beacon would take along all that the mission needs."""
        state, grid = self._state, self._state.board.grid
        near = grid.unpack(grid.around[bearer.square] & self._others & state.marine_squares)
        leaving = {bearer.id, *(state.at[square] for square in near)}
        met = []
        for objective in pending(state):
            done, needed = objective.progress(state)
            if isinstance(objective, Escape):
                done += len(leaving)
            elif isinstance(objective, Retrieve):
                done += sum(
                    i.kind == objective.object and i.carrier in leaving for i in state.items
                )
            elif state.cat is not None:
                done += state.cat.carrier in leaving
            met.append(done >= needed)
        return all(met) if state.board.scenario.needs_all else any(met)
