"""One Marine's activation: every place he can reach and what he can do there, weighed."""

from collections.abc import Iterator
from operator import itemgetter
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import astuple, replace

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, Facing, Square
from voidwreck.players.tactician import fire
from voidwreck.players.tactician.duel import Stance, expected_kills, hit_chance, melee, stance_of
from voidwreck.players.tactician.gait import gait_of
from voidwreck.players.tactician.order import Orders
from voidwreck.players.tactician.script import Deed
from voidwreck.players.tactician.temper import Temper
from voidwreck.players.tactician.terrain import FAR, terrain_of
from voidwreck.players.tactician.threats import UNHURT, Losses, Threats
from voidwreck.rules.classic.flamer import Flaming
from voidwreck.rules.hulk import actions, cat, shooting
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.movement import barring_flames
from voidwreck.rules.hulk.overwatch import ClearingJam, SettingOverwatch
from voidwreck.rules.hulk.state import Piece

# All weights are in Marines.
KILL = 0.3
OBJECTIVE = 8.0
WATCH = 0.02
"""Overwatch that stops no attack this turn still keeps the aliens off the squares it covers."""
DOOR_SHOT = 0.03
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
STALLING = 0.45
"""An empty fire on his own route only puts the fight off, and lets the aliens gather."""
BARRAGE = 2
"""The steps that make such a fire the cover for an advance instead."""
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
MOST_SHOTS = 5
ALARM = 0.4
"""The danger that makes him think of leaving his course."""


class Spot(Struct, frozen=True, gc=False):
    """Somewhere that he can get to."""

    square: Square
    facing: Facing
    closed: Mask
    spent: int
    losses: Losses
    deeds: tuple[Deed, ...]
    wary: bool = False
    """His last deed is for safety's sake, not for progress."""


Place: TypeAlias = tuple[Square, Facing, Mask]

Ending: TypeAlias = tuple[float, int, Stance, Losses, tuple[Deed, ...], Mask]
"""What he does at a spot: its gain, points, his stance, their losses, the deeds, and any fire."""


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
        self._table, self._marine, self._threats = table, marine, threats
        self._orders, self._temper = orders, temper
        self._order = order = orders[marine.id]
        dashes = order.is_key and temper.dash > 1
        self._spends_freely = mopping_up or dashes
        self._board, self._terrain = state.board, terrain_of(state.board)
        self._ap, self._cp = state.ap_left(marine), state.command_left
        self._others = state.occupied & ~state.board.bit[marine.square]
        self._aliens = state.occupied & ~state.marine_squares
        self._hindrances: dict[Mask, float] = {}
        self._gun = marine.unit.weapon if marine.unit.has_gun else None
        self._kill = KILL * temper.zeal
        self._pace = order.pace * temper.haste * (temper.dash if order.is_key else 1)
        self._to_go = order.chart.cost(marine.square, marine.facing, state.closed)
        self._far_enough = FAR if dashes else order.allowance(state, marine)
        self._progress = 0.0
        """The most that he has found he can make."""
        self._score, self._danger, self._deeds = float("-inf"), 0.0, tuple[Deed, ...]()

    def best(self) -> tuple[Deed, ...]:
        marine, ap, cp = self._marine, self._ap, self._cp
        start = Spot(marine.square, marine.facing, self._state.closed, 0, UNHURT, ())
        if marine.jammed and ap + cp >= ClearingJam.cost:
            clearing = Deed(actions.ClearJam, (), ClearingJam.cost, marine.square, marine.facing)
            start = replace(start, spent=clearing.price, deeds=(clearing,))
        budget = max(start.spent, ap + (cp if self._order.is_key else min(cp, WALKING_CP)))
        by_cost: list[list[Spot]] = [[] for _ in range(budget + 1)]
        by_cost[start.spent].append(start)
        seen: set[Place] = set()
        own, on_course = max(ap, start.spent), self._to_go + start.spent + SWERVE
        self._weigh(self._explore(by_cost, own, seen, on_course))
        if self._danger > ALARM:
            hard_pressed = self._spends_freely or self._danger > ALARM + CP_PRICE
            spots = self._explore(by_cost, budget if hard_pressed else own, seen, FAR)
            self._weigh([spot for spot in spots if self._is_refuge(spot)])
        elif self._presses_on():
            may_finish = self._order.is_key and self._to_go < ap + cp
            most = budget if self._spends_freely or may_finish else own
            self._weigh(self._explore(by_cost, most, seen, on_course + DETOUR))
        return self._deeds

    def _is_refuge(self, spot: Spot) -> bool:
        """He faces a way in from it, or faces as he did: no other facing is worth its price."""
        if self._threats.come_from(spot.square, spot.facing):
            return True
        return spot.deeds[-1].kind is not actions.Turn and not self._gun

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
            for ending in self._endings(spot):
                spent = ending[1]
                hope = gain + ending[0] + self._kill * ending[3][1] - EFFORT * spent
                if spent > ap:
                    hope -= cp_price * (spent - ap)
                options.append((hope, spot, ending, progress))
        options.sort(key=itemgetter(0), reverse=True)
        obstacles = self._others & self._state.marine_squares | self._state.flames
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

    def _explore(
        self, by_cost: list[list[Spot]], points: int, seen: set[Place], longest: int
    ) -> list[Spot]:
        """New spots within so many points, by which his whole journey is no longer than this.

        Wherever he gets to, he may also turn to a way in or shut a door.
        """
        found, cost = [], self._order.chart.cost
        for spent, spots in enumerate(by_cost[: points + 1]):
            if self._threats.near and len(spots) > 1:
                spots.sort(key=lambda spot: -spot.losses[1])
            for spot in spots:
                if (place := (spot.square, spot.facing, spot.closed)) in seen:
                    continue
                left = cost(*place)
                if left + spent <= longest or not spot.deeds or spot.wary:
                    seen.add(place)
                    found.append(spot)
                    if spent < len(by_cost) - 1:
                        self._step_from(spot, left, by_cost)
        return found

    def _step_from(self, spot: Spot, to_go: int, by_cost: list[list[Spot]]) -> None:
        here, facing, closed, spent, losses, deeds, strayed = astuple(spot)
        state, points = self._state, len(by_cost) - 1 - spent
        solid = self._others | closed
        barred = solid | barring_flames(state, here) if state.flames else solid
        steps, swivels = gait_of(self._board, self._marine.unit)[here, facing]
        hemmed_in = True
        for price, square, bit, flanks, move, firing, door in steps:
            if price <= points and not bit & barred and not (flanks and flanks & solid == flanks):
                hemmed_in &= square != here + AHEAD[facing]
                deed, after = move, losses
                if self._gun and self._board.cone(square, facing).wedge & (self._aliens | closed):
                    arc = self._terrain.arc(square, facing, solid | state.flames)
                    if arc & (self._aliens | closed):
                        deed = firing
                    if arc & self._aliens and (pack := self._threats.pack_on(arc & self._aliens)):
                        hurt = losses[1] if pack is losses[0] else 0.0
                        left = max(0.0, min(1.0, self._in_line(square, facing, closed) - hurt))
                        after = pack, hurt + left * hit_chance(self._gun)
                by_cost[spent + price].append(
                    Spot(square, facing, closed, spent + price, after, (*deeds, deed))
                )
            if door and bit & state.doors & ~self._others and self._may_work(spot, square, flanks):
                by_cost[spent + 1].append(
                    Spot(here, facing, closed ^ bit, spent + 1, losses, (*deeds, door), not strayed)
                )
        if deeds and deeds[-1].kind is actions.Turn:
            return
        for price, to, deed, is_open in swivels:
            if price > points:
                continue
            wary = is_open and self._threats.come_from(here, to)
            if (
                wary
                or (is_open and (hemmed_in or not deeds))
                or self._order.chart.cost(here, to, closed) < to_go
            ):
                by_cost[spent + price].append(
                    Spot(here, to, closed, spent + price, losses, (*deeds, deed), wary)
                )

    def _may_work(self, spot: Spot, door: Square, flanks: Mask) -> bool:
        state, bit = self._state, self._board.bit[door]
        if bit & (spot.closed ^ state.closed) or (flanks and flanks & spot.closed == flanks):
            return False
        if state.flames & self._board.section[door] or cat.is_on(state, bit):
            return False
        return bool(bit & spot.closed) or self._threats.come_from(spot.square, spot.facing)

    def _in_line(self, square: Square, facing: Facing, closed: Mask) -> int:
        """How many aliens he could shoot from here, one after another."""
        state = self._state
        comrades = self._others & state.marine_squares
        arc = self._terrain.arc(square, facing, comrades | closed | state.flames)
        return (arc & self._aliens).bit_count() + (arc & state.blip_squares).bit_count()

    def _endings(self, spot: Spot) -> list[Ending]:
        marine, order, state = self._marine, self._order, self._state
        square, facing, _, spent, losses, deeds, _ = astuple(spot)
        points = self._ap + self._cp - spent
        stance: Stance = "ready" if deeds and self._gun else stance_of(marine)
        endings: list[Ending] = [(WATCH * (stance == "watching"), spent, stance, losses, (), 0)]
        if not points:
            return endings
        if order.leaves and self._board.bit[square] & self._board.exits:
            leaving = Deed(actions.Leave, (), 1, square, facing)
            endings.append((OBJECTIVE, spent + 1, stance, losses, (leaving,), 0))
        if order.fetches and cat.square_of(state) in (square, square + AHEAD[facing]):
            taking = Deed(actions.TakeCat, (), 1, square, facing)
            endings.append((OBJECTIVE, spent + 1, stance, losses, (taking,), 0))
        if self._gun:
            self._add_shots(endings, spot, points, stance)
            return endings
        if marine.shots and points >= Flaming.cost and (self._threats.near or order.is_key):
            endings += self._flames(spot, stance)
        bit = self._board.bit.get(square + AHEAD[facing], 0)
        if bit & self._aliens & ~state.blip_squares:
            foe = state.pieces[state.at[square + AHEAD[facing]]]
            if foe.ahead != square:
                stab = Deed(actions.Assault, (), 1, square, facing)
                losses = self._threats.pack_on(bit), melee(marine.unit, foe.unit, False, 1)[0]
                endings.append((0.0, spent + 1, stance, losses, (stab,), 0))
        return endings

    def _flames(self, spot: Spot, stance: Stance) -> Iterator[Ending]:
        square, facing, closed, spent, losses, _, _ = astuple(spot)
        marine, ways_in = self._marine, self._threats.ways_in(square)
        wanted = ways_in | self._aliens | self._terrain.target_rooms
        if not wanted & self._board.cone(square, facing).wedge:
            return
        for target, area, gain in fire.choices(self._table, marine, square, facing, closed):
            if gain < 0 and not area & (ways_in | self._aliens):
                continue
            if not area & self._aliens and area & self._order.chart.leg(square, facing).route:
                walked = self._board.grid.distances(marine.square)[square]
                gain -= STALLING * max(0, 1 - walked / BARRAGE)
            gain *= self._temper.fuel if gain < 0 else 1
            gain += self._kill * fire.expected_kills(self._table, area) - self._hindrance(area)
            flame = Deed(actions.Flame, (target,), Flaming.cost, square, facing)
            yield gain, spent + flame.price, stance, losses, (flame,), area

    def _add_shots(self, endings: list[Ending], spot: Spot, points: int, stance: Stance) -> None:
        """So many shots at the nearest target, with or without overwatch after them."""
        state, gun = self._state, self._gun
        square, facing, closed, spent, losses, deeds, _ = astuple(spot)
        assert gun is not None
        arc = self._terrain.arc(square, facing, self._others | closed | state.flames)
        if not arc:
            return
        watch = Deed(actions.Overwatch, (), SettingOverwatch.cost, square, facing)
        own = max(0, self._ap - spent)
        if stance == "ready" and points >= watch.price:
            if own >= watch.price:
                del endings[0]
            endings.append((WATCH, spent + watch.price, "watching", losses, (watch,), 0))
        doors = arc & closed & self._order.lane
        if not (targets := arc & self._aliens or doors):
            return
        grid = self._board.grid
        target = grid.squares[targets.bit_length() - 1]
        if targets & targets - 1:
            target = min(grid.unpack(targets), key=grid.distances(square).__getitem__)
        shot = Deed(actions.Shoot, (target,), 1, square, facing)
        misses = 0 if deeds else shooting.misses_at(state, self._marine, target)
        pack = self._threats.pack_on(self._board.bit[target])
        hurt = losses[1] if pack is losses[0] else 0.0
        count = self._in_line(square, facing, closed) if targets != doors else 1
        # Action points are never left over, and only a Marine who stands weighs every count.
        fewest = max(1, own - watch.price)
        for shots in range(fewest, min(points, MOST_SHOTS, own + 1 if deeds else FAR) + 1):
            kills = expected_kills(gun, shots, count, misses) * max(0.0, 1 - hurt / count)
            gain, after = 0.0, (pack, hurt + kills)
            if pack is None:
                gain, after = kills * (DOOR_SHOT if targets == doors else self._kill), losses
            volley = (shot,) * shots
            if shots >= own:
                endings.append((gain, spent + shots, "ready", after, volley, 0))
            if points >= shots + watch.price:
                total = spent + shots + watch.price
                endings.append((gain + WATCH, total, "watching", after, (*volley, watch), 0))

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
