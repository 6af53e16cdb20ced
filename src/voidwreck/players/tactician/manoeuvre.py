"""One Marine's activation: every place he can reach and what he can do there, weighed."""

from collections.abc import Iterator
from operator import itemgetter
from random import Random

from msgspec import Struct
from msgspec.structs import astuple, replace

from voidwreck.engine.grid import Link, Mask
from voidwreck.engine.squares import AHEAD, Facing, Square, in_wedge
from voidwreck.players.tactician import fire
from voidwreck.players.tactician.duel import Stance, expected_kills, hit_chance, melee, stance_of
from voidwreck.players.tactician.order import Order
from voidwreck.players.tactician.script import Deed
from voidwreck.players.tactician.terrain import terrain_of, turns_of
from voidwreck.players.tactician.threats import Losses, Outlook, Threats
from voidwreck.rules.classic.flamer import Flaming
from voidwreck.rules.hulk import actions, cat, shooting
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.movement import barring_flames
from voidwreck.rules.hulk.overwatch import ClearingJam, SettingOverwatch
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.stride import strides

# All weights are in Marines.
KILL = 0.25
OBJECTIVE = 8.0
WATCH = 0.02
"""Overwatch that stops no attack this turn still keeps the aliens off the squares it covers."""
DOOR_SHOT = 0.03
EFFORT = 0.002
"""For each point spent, so that he does nothing for nothing."""
AHEAD_OF_ORDERS = 0.08
"""The share of its worth that progress keeps once he has gone as far as he should."""
JITTER = 0.0005
NEGLIGIBLE = JITTER / 1000
"""A score cut short at its limit may seem to beat the best by a rounding error."""
CP_PRICE = 0.15
"""What a command point might be worth to a Marine who has yet to act."""
SPARE_CP_PRICE = 0.01
"""What it costs once all have acted, beyond the reactions that it would have paid for."""
STALLING = 0.25
"""An empty fire on his own route only puts the fight off, and lets the aliens gather."""
BARRAGE = 2
"""The steps that make such a fire the cover for an advance instead."""
STAKE = 0.6
"""The share of the ground that he gains which the others lose if he dies on it."""
SHUTTING = 0.01
"""A shut door also shuts off the Marines' own fire."""
WALKING_CP = 4
"""The most command points that anyone but a key Marine walks with."""
DETOUR = 3
"""The most points that he will waste to get round a comrade, with no alien near."""
MOST_SHOTS = 5


class Spot(Struct, frozen=True, gc=False):
    """Somewhere that he can get to."""

    square: Square
    facing: Facing
    closed: Mask
    spent: int
    losses: Losses
    deeds: tuple[Deed, ...]


class Ending(Struct, frozen=True, gc=False):
    gain: float
    spent: int
    stance: Stance
    losses: Losses
    deeds: tuple[Deed, ...] = ()
    fire: Mask = 0


class Manoeuvre:
    def __init__(
        self,
        table: Hulk,
        marine: Piece,
        orders: dict[str, Order],
        threats: Threats,
        mopping_up: bool,
    ) -> None:
        self._state = state = table.state
        self._table, self._marine, self._threats = table, marine, threats
        self._orders, self._order, self._mopping_up = orders, orders[marine.id], mopping_up
        self._board, self._terrain = state.board, terrain_of(state.board)
        self._ap, self._cp = state.ap_left(marine), state.command_left
        self._others = state.occupied & ~state.board.bit[marine.square]
        self._aliens = state.occupied & ~state.marine_squares
        self._turns = turns_of(marine.unit)
        self._hindrances: dict[Mask, float] = {}
        self._gun = marine.unit.weapon if marine.unit.has_gun else None

    def best(self, rng: Random) -> list[Deed]:
        marine, order, threats = self._marine, self._order, self._threats
        start = Spot(marine.square, marine.facing, self._state.closed, 0, (None, 0.0), ())
        if marine.jammed and self._ap + self._cp >= ClearingJam.cost:
            clearing = Deed(actions.ClearJam, (), ClearingJam.cost, marine.square, marine.facing)
            start = replace(start, spent=clearing.price, deeds=(clearing,))
        to_go = order.chart.cost(start.square, start.facing, start.closed)
        far_enough = order.allowance(self._state, marine)
        # Command points buy ground only when nobody is left who might need them more.
        furthest = self._ap + self._cp * self._mopping_up
        cp_price = SPARE_CP_PRICE if self._mopping_up else CP_PRICE
        costs = [
            EFFORT * spent + cp_price * cp + threats.elsewhere(self._cp - cp)
            for spent in range(self._ap + self._cp + 1)
            for cp in [max(0, spent - self._ap)]
        ]
        options = []
        for spot in self._spots(start):
            left = order.chart.cost(spot.square, spot.facing, spot.closed)
            progress: float = min(to_go - left, furthest)
            if progress > far_enough:
                progress = far_enough + (progress - far_enough) * AHEAD_OF_ORDERS
            gain = order.pace * progress - JITTER * rng.random()
            gain -= SHUTTING * bool(spot.closed & ~start.closed)
            for ending in self._endings(spot):
                hope = gain + ending.gain + KILL * ending.losses[1] - costs[ending.spent]
                options.append((hope, spot, ending, STAKE * order.pace * progress))
        options.sort(key=itemgetter(0), reverse=True)
        best, deeds = float("-inf"), start.deeds
        for hope, spot, ending, stake in options:
            # Danger is dear to work out, and can only lower the score.
            if hope <= best:
                break
            cp = min(self._cp, self._ap + self._cp - ending.spent)
            outlook = Outlook(
                spot.square, spot.facing, ending.stance, spot.closed, ending.fire, cp, ending.losses
            )
            score = hope - threats.danger(outlook, max(0.0, stake), hope - best)
            if score > best + NEGLIGIBLE:
                best, deeds = score, spot.deeds + ending.deeds
        return list(deeds)

    def _spots(self, start: Spot) -> Iterator[Spot]:
        """Cheapest first, so that each is reached the cheapest way."""
        budget = self._ap + (self._cp if self._order.is_key else min(self._cp, WALKING_CP))
        by_cost: list[list[Spot]] = [[] for _ in range(max(budget, start.spent) + 1)]
        by_cost[start.spent].append(start)
        seen = set()
        cost = self._order.chart.cost
        in_the_end = cost(start.square, start.facing, start.closed) + start.spent + DETOUR
        for spots in by_cost:
            if self._threats.any_near:
                spots.sort(key=lambda spot: -spot.losses[1])
            for spot in spots:
                if (place := (spot.square, spot.facing, spot.closed)) not in seen:
                    seen.add(place)
                    if not self._threats.any_near and cost(*place) + spot.spent > in_the_end:
                        continue
                    yield spot
                    if spot.spent < budget:
                        for after in self._steps(spot, budget - spot.spent):
                            by_cost[after.spent].append(after)

    def _steps(self, spot: Spot, points: int) -> Iterator[Spot]:
        here, facing, closed, spent, losses, deeds = astuple(spot)
        state, unit = self._state, self._marine.unit
        solid = self._others | closed
        barred = solid | barring_flames(state, here) if state.flames else solid
        for stride in strides(self._board, unit, here, facing):
            link, price = stride.link, stride.price
            if price <= points and not link.bit & barred and not link.squeezed(solid):
                kind: type[actions.Move | actions.MoveAndFire] = actions.Move
                after = losses
                if self._gun:
                    arc = self._terrain.arc(link.square, facing, solid | state.flames)
                    if arc & (self._aliens | closed):
                        kind = actions.MoveAndFire
                    if pack := self._threats.pack_on(arc & self._aliens):
                        hurt = losses[1] if pack is losses[0] else 0.0
                        left = max(0.0, min(1.0, self._in_line(link.square, facing, closed) - hurt))
                        after = pack, hurt + left * hit_chance(self._gun)
                deed = Deed(kind, (link.square,), price, link.square, facing)
                yield Spot(link.square, facing, closed, spent + price, after, (*deeds, deed))
            if link.bit & state.doors & ~self._others and self._may_work(spot, link):
                deed = Deed(actions.Door, (link.square,), 1, here, facing)
                yield Spot(here, facing, closed ^ link.bit, spent + 1, losses, (*deeds, deed))
        for towards, price in self._turns[facing]:
            if price <= points:
                deed = Deed(actions.Turn, (towards,), price, here, towards)
                yield Spot(here, towards, closed, spent + price, losses, (*deeds, deed))

    def _may_work(self, spot: Spot, link: Link) -> bool:
        state, door, bit = self._state, link.square, link.bit
        if not in_wedge(spot.square, spot.facing, door) or bit & (spot.closed ^ state.closed):
            return False
        if state.flames & self._board.section[door] or cat.is_on(state, bit):
            return False
        if link.squeezed(spot.closed):
            return False
        return bool(bit & spot.closed or self._threats.any_near)

    def _in_line(self, square: Square, facing: Facing, closed: Mask) -> int:
        """How many aliens he could shoot from here, one after another."""
        state = self._state
        comrades = self._others & state.marine_squares
        arc = self._terrain.arc(square, facing, comrades | closed | state.flames)
        return (arc & self._aliens).bit_count() + (arc & state.blip_squares).bit_count()

    def _endings(self, spot: Spot) -> Iterator[Ending]:
        marine, order, state = self._marine, self._order, self._state
        square, facing, closed, spent, losses, deeds = astuple(spot)
        points = self._ap + self._cp - spent
        stance: Stance = "ready" if deeds and self._gun else stance_of(marine)
        yield Ending(WATCH * (stance == "watching"), spent, stance, losses)
        if not points:
            return
        if order.leaves and self._board.bit[square] & self._board.exits:
            leaving = Deed(actions.Leave, (), 1, square, facing)
            yield Ending(OBJECTIVE, spent + 1, stance, losses, (leaving,))
        if order.fetches and cat.square_of(state) in (square, square + AHEAD[facing]):
            taking = Deed(actions.TakeCat, (), 1, square, facing)
            yield Ending(OBJECTIVE, spent + 1, stance, losses, (taking,))
        if self._gun:
            yield from self._shots(spot, points, stance)
            return
        if marine.shots and points >= Flaming.cost:
            for target, area, gain in fire.choices(self._table, marine, square, facing, closed):
                if gain > 0 or self._threats.any_near:
                    gain += KILL * fire.expected_kills(self._table, area)
                    gain -= self._hindrance(area)
                    if not area & self._aliens and area & order.chart.leg(square, facing).route:
                        walked = self._board.grid.distances(marine.square)[square]
                        gain -= STALLING * max(0, 1 - walked / BARRAGE)
                    flame = Deed(actions.Flame, (target,), Flaming.cost, square, facing)
                    yield Ending(gain, spent + flame.price, stance, losses, (flame,), area)
        foe = state.piece_at(square + AHEAD[facing])
        bit = self._board.bit.get(square + AHEAD[facing], 0)
        if foe and bit & self._aliens & ~state.blip_squares and foe.ahead != square:
            stab = Deed(actions.Assault, (), 1, square, facing)
            losses = self._threats.pack_on(bit), melee(marine.unit, foe.unit, False, 1)[0]
            yield Ending(0.0, spent + 1, stance, losses, (stab,))

    def _shots(self, spot: Spot, points: int, stance: Stance) -> Iterator[Ending]:
        """So many shots at the nearest target, with or without overwatch after them."""
        state, gun = self._state, self._gun
        square, facing, closed, spent, losses, deeds = astuple(spot)
        assert gun is not None
        arc = self._terrain.arc(square, facing, self._others | closed | state.flames)
        watch = Deed(actions.Overwatch, (), SettingOverwatch.cost, square, facing)
        vigil = WATCH if arc else 0.0
        if stance == "ready" and points >= watch.price:
            yield Ending(vigil, spent + watch.price, "watching", losses, (watch,))
        doors = arc & closed & self._order.lane
        if not (targets := arc & self._aliens or doors):
            return
        steps = self._board.grid.distances(square)
        target = min(self._board.grid.unpack(targets), key=steps.__getitem__)
        shot = Deed(actions.Shoot, (target,), 1, square, facing)
        misses = 0 if deeds else shooting.misses_at(state, self._marine, target)
        pack = self._threats.pack_on(self._board.bit[target])
        hurt = losses[1] if pack is losses[0] else 0.0
        count = self._in_line(square, facing, closed) if targets != doors else 1
        for shots in range(1, min(points, MOST_SHOTS) + 1):
            kills = expected_kills(gun, shots, count, misses) * max(0.0, 1 - hurt / count)
            gain, after = 0.0, (pack, hurt + kills)
            if pack is None:
                gain, after = kills * (DOOR_SHOT if targets == doors else KILL), losses
            volley = (shot,) * shots
            yield Ending(gain, spent + shots, "ready", after, volley)
            if points >= shots + watch.price:
                total = spent + shots + watch.price
                yield Ending(gain + vigil, total, "watching", after, (*volley, watch))

    def _hindrance(self, area: Mask) -> float:
        """The progress that a fire would cost those who have yet to move."""
        if area not in self._hindrances:
            state, loss = self._state, 0.0
            for name, order in self._orders.items():
                other = state.pieces[name]
                if name != self._marine.id and (points := state.ap_left(other)):
                    ahead = order.chart.squares(other)[1 : points + 1]
                    burning = [i for i, at in enumerate(ahead) if self._board.bit[at] & area]
                    loss += order.pace * (points - burning[0]) if burning else 0.0
            self._hindrances[area] = loss
        return self._hindrances[area]
