"""One Marine's activation: every place he can reach and what he can do there, weighed."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from voidwreck.engine.grid import Mask
from voidwreck.players.tactician.modern import hunt, routes
from voidwreck.players.tactician.modern.danger import Danger, Stance, stance_of
from voidwreck.players.tactician.modern.errands import pending
from voidwreck.players.tactician.modern.orders import Order, reserved
from voidwreck.players.tactician.modern.strikes import OBJECTIVE, Strike, strikes
from voidwreck.players.tactician.script import Deed
from voidwreck.players.tactician.terrain import FAR
from voidwreck.rules.hulk import actions, movement
from voidwreck.rules.hulk.objectives import Escape
from voidwreck.rules.hulk.reach import within_reach
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.stride import strides
from voidwreck.rules.modern.actions import Guard, Reload, Teleport, TurnAndFire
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
IN_THE_WAY = 1.0
CRUSHED = 20.0
DETOUR = 4
"""The most points that he will waste to get round a comrade."""
STANCE_PRICE = 2


class Spot(NamedTuple):
    posed: Piece
    closed: Mask
    spent: int
    deeds: tuple[Deed, ...]


def deed_of(action: Any, price: int, posed: Piece) -> Deed:
    """For one of a rule's options."""
    fields = tuple(getattr(action, name) for name in action.__struct_fields__[:-1])
    return Deed(type(action), fields, price, posed.square, posed.facing)


def wanted_broken(table: Modern, marine: Piece, order: Order) -> dict[Mask, float]:
    """Each thing that is his target or bars his way, with the worth of breaking it."""
    state, grid = table.state, table.state.board.grid
    barring = order.route(marine) & routes.obstacles(state) & ~routes.protected(state.board)
    things = {grid.bit[s]: order.pace * 2 * routes.BREAKING for s in grid.unpack(barring)}
    marks = grid.unpack(order.errand.marks & state.breakable)
    return things | {grid.bit[square]: OBJECTIVE / 4 for square in marks}


class Activation:
    def __init__(self, table: Modern, marine: Piece, orders: dict[str, Order], spare: int) -> None:
        """`spare` is how many command points he may walk with: none until all have acted."""
        self._table, self._marine, self._order = table, marine, orders[marine.id]
        self._state = state = table.state
        self._ap = state.ap_left(marine)
        self._cp = 0 if marine.id in state.fallen else state.command_left
        self._reach = self._ap + min(spare, self._cp)
        self._danger = Danger(state, marine)
        self._others = state.occupied & ~state.board.bit.get(marine.square, 0)
        self._things = wanted_broken(table, marine, self._order)
        self._cp_price = CP_PRICE if not spare else REACTION_PRICE * bool(self._danger.foes)
        ward = state.pieces.get(self._order.ward or "")
        self._no_nearer = self._order.errand.cost(state, ward) + 1 if ward else 0
        self._keep_off = 0 if self._order.errand.is_key else reserved(state, orders)
        self._worth = hunt.worth(state, marine)

    def best(self) -> list[Deed]:
        state, order, chart = self._state, self._order, self._order.errand.chart
        start = Spot(self._marine, state.closed, 0, ())
        to_go = order.errand.cost(state, self._marine)
        best, deeds = float("-inf"), start.deeds
        for spot in self._spots(start, to_go):
            posed = spot.posed
            left = chart.cost(posed.square, posed.facing, spot.closed)
            progress = to_go - max(left, min(to_go, self._no_nearer)) if to_go < FAR else 0
            bit = state.board.bit.get(posed.square, 0)
            gain = order.pace * progress - CRUSHED * bool(bit & routes.gates(state.board))
            if bit & self._keep_off and order.ward:
                gain -= IN_THE_WAY * order.pace * 10
            for worth, price, ending in self._endings(spot, left):
                spent = spot.spent + price
                score = gain + worth - EFFORT * spent - self._cp_price * max(0, spent - self._ap)
                if score > best:
                    best, deeds = score, spot.deeds + ending
        return list(deeds)

    def _spots(self, start: Spot, to_go: int) -> Iterator[Spot]:
        """Cheapest first, so that each is reached the cheapest way."""
        on_gate = self._state.board.bit.get(start.posed.square, 0) & routes.gates(self._state.board)
        reach = self._ap + self._cp if on_gate else self._reach
        by_cost: list[list[Spot]] = [[start]] + [[] for _ in range(reach)]
        seen, cost = set(), self._order.errand.chart.cost
        for spots in by_cost:
            for spot in spots:
                place = spot.posed.square, spot.posed.facing, spot.closed
                if place in seen:
                    continue
                seen.add(place)
                turning = place[0] == start.posed.square
                if turning or (to_go < FAR and cost(*place) + spot.spent <= to_go + DETOUR):
                    yield spot
                    for after in self._steps(spot) if spot.spent < reach else ():
                        if after.spent <= reach:
                            by_cost[after.spent].append(after)

    def _steps(self, spot: Spot) -> Iterator[Spot]:
        posed, closed, spent, deeds = spot
        state, board, here, facing = self._state, self._state.board, posed.square, posed.facing
        solid = self._others | closed | state.blocked
        barred = solid | state.flames
        route = self._order.route(posed)
        fires = posed.unit.fires_on_the_move and posed.has_free_shot
        fires = fires and bool(self._danger.foes or self._things)
        weary = posed.burdened and posed.trudged >= movement.BURDENED_SQUARES
        for stride in () if weary else strides(board, posed.unit, here, facing, state.rubble):
            link, price = stride.link, stride.price
            if link.bit & barred or link.squeezed(solid):
                continue
            kind = actions.MoveAndFire if fires and stride.firing else actions.Move
            deed = Deed(kind, (link.square,), price, link.square, facing)
            after = replace(posed, square=link.square, entry=None, trudged=posed.trudged + 1)
            if link.square in board.pits:
                # Only when his route leads down it, and never onto anybody.
                then = self._order.errand.chart.leg(here, facing).then
                if then and route & link.bit and then[0] == board.pits[link.square]:  # noqa: SIM102
                    if not board.bit[then[0]] & solid and spent + price <= self._reach:
                        yield Spot(
                            replace(after, square=then[0]), closed, self._reach, (*deeds, deed)
                        )
                continue
            yield Spot(after, closed, spent + price, (*deeds, deed))
        if posed.entry:
            return
        for door in within_reach(state, posed, closed & ~state.stuck):
            if not state.flames & board.section[door]:
                deed = Deed(actions.Door, (door,), 1, here, facing)
                yield Spot(posed, closed ^ board.bit[door], spent + 1, (*deeds, deed))
        for towards in ((facing + 1) % 4, (facing - 1) % 4):
            deed = Deed(TurnAndFire if fires else actions.Turn, (towards,), 1, here, towards)
            yield Spot(replace(posed, facing=towards), closed, spent + 1, (*deeds, deed))

    def _endings(self, spot: Spot, left: int) -> Iterator[tuple[float, int, tuple[Deed, ...]]]:
        """The worth, the price and the first deeds of each way to finish there."""
        posed, closed, spent, deeds = spot
        points, place = self._ap + self._cp - spent, (posed.square, posed.facing)
        if posed.entry:
            yield 0.0, 0, ()
            return
        if not left or (self._order.errand.chart.leg(*place).then is None and left < FAR):
            yield from self._chore(self._order.errand.deed, posed, points, OBJECTIVE)
        if not posed.shots and Reload in self._table.rules.rule_for and not deeds:
            yield from self._chore(Reload, posed, points, RELOADED)
        now: Stance = "none" if deeds else stance_of(posed)
        stances: list[tuple[Stance, Any]] = [("none", None)]
        if not posed.burdened and points >= STANCE_PRICE:
            weapon = posed.unit.weapon
            if weapon and weapon.overwatch and posed.can_fire:
                stances.append(("overwatch", actions.Overwatch))
            if self._danger.foes:
                stances.append(("guard", Guard))
        attacks = strikes(self._state, posed, closed, self._things) if points else []
        for stance, kind in stances:
            price = STANCE_PRICE * bool(kind)
            risks = self._danger.risks(posed, closed, stance)
            if stance != "none" and stance != now:
                setting = Deed(kind, (), price, *place)
                yield self._safety(posed, stance, risks), price, (setting,)
            elif stance == "none":
                kept = risks if now == "none" else self._danger.risks(posed, closed, now)
                yield self._safety(posed, now, kept), 0, ()
            for attack in attacks:
                deed = Deed(attack.kind, attack.fields, attack.price, *place)
                most = (points - price) // attack.price
                for times in range(1, min(most, 4 if attack.repeats else 1) + 1):
                    worth = self._safety(posed, stance, risks, attack, times)
                    yield worth, price + times * attack.price, (deed,)

    def _safety(
        self,
        posed: Piece,
        stance: Stance,
        risks: dict[str, tuple[float, Mask]],
        attack: Strike | None = None,
        times: int = 1,
    ) -> float:
        alive, worth = 1.0, 0.0
        for name, (risk, path) in risks.items():
            if attack:
                risk *= (1 - attack.kills.get(name, 0.0)) ** times
                risk *= not attack.fire & path
            alive *= 1 - risk
        if attack:
            missed = 1 - max(attack.kills.values(), default=0.0)
            worth = attack.gain * sum(missed**n for n in range(times))
        if stance == "overwatch":
            lane = self._state.board.cone(posed.square, posed.facing).squares.bit_count()
            worth += WATCH * min(lane, 6) / 6
        return worth - self._worth * (1 - alive)

    def _chore(
        self, kind: Any, posed: Piece, points: int, worth: float
    ) -> Iterator[tuple[float, int, tuple[Deed, ...]]]:
        rule = self._table.rules.rule_for.get(kind)
        if rule is None or rule not in self._table.rules.rules_of[posed.unit.id]:
            return
        if kind is Teleport and not self._are_gathered(posed):
            return
        if kind is actions.Leave and not self._order.errand.is_key and self._is_needed():
            return
        for option in rule.options(self._state, posed):
            if option.price <= points:
                yield worth, option.price, (deed_of(option.ways[0], option.price, posed),)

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
