"""What one Marine can do where he stops: shoot, flame, strike, set overwatch, fetch or leave."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec.structs import astuple

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD
from voidwreck.players.tactician.classic import fire
from voidwreck.players.tactician.classic.duel import Stance, expected_kills, melee, stance_of
from voidwreck.players.tactician.classic.order import Orders
from voidwreck.players.tactician.classic.spots import Spot, Spots
from voidwreck.players.tactician.classic.threats import Losses, Threats
from voidwreck.players.tactician.hulk.script import Deed
from voidwreck.players.tactician.hulk.temper import Temper
from voidwreck.players.tactician.hulk.terrain import FAR, terrain_of
from voidwreck.rules.classic.flamer import Flaming
from voidwreck.rules.hulk import actions, cat, shooting
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.overwatch import SettingOverwatch
from voidwreck.rules.hulk.state import Piece

# All weights are in Marines.
KILL = 0.3
OBJECTIVE = 8.0
WATCH = 0.02
"""Overwatch that stops no attack this turn still keeps the aliens off the squares it covers."""
DOOR_SHOT = 0.03
STALLING = 0.45
"""An empty fire on his own route only puts the fight off, and lets the aliens gather."""
BARRAGE = 2
"""The steps that make such a fire the cover for an advance instead."""
MOST_SHOTS = 5

Ending: TypeAlias = tuple[float, int, Stance, Losses, tuple[Deed, ...], Mask]
"""What he does at a spot: its gain, points, his stance, their losses, the deeds, and any fire."""


class Endings:
    def __init__(
        self,
        table: Hulk,
        marine: Piece,
        orders: Orders,
        threats: Threats,
        spots: Spots,
        temper: Temper,
    ) -> None:
        self._state = state = table.state
        self._table, self._marine, self._threats, self._spots = table, marine, threats, spots
        self._orders, self._order = orders, orders[marine.id]
        self._board, self._terrain = state.board, terrain_of(state.board)
        self._ap, self._cp = state.ap_left(marine), state.command_left
        self._others = state.occupied & ~state.board.bit[marine.square]
        self._aliens = state.occupied & ~state.marine_squares
        self._gun = marine.unit.weapon if marine.unit.has_gun else None
        self._hindrances: dict[Mask, float] = {}
        self.kill, self._fuel = KILL * temper.zeal, temper.fuel

    def at(self, spot: Spot) -> list[Ending]:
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
            gain *= self._fuel if gain < 0 else 1
            gain += self.kill * fire.expected_kills(self._table, area) - self._hindrance(area)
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
        count = self._spots.in_line(square, facing, closed) if targets != doors else 1
        # Action points are never left over, and only a Marine who stands weighs every count.
        fewest = max(1, own - watch.price)
        for shots in range(fewest, min(points, MOST_SHOTS, own + 1 if deeds else FAR) + 1):
            kills = expected_kills(gun, shots, count, misses) * max(0.0, 1 - hurt / count)
            gain, after = 0.0, (pack, hurt + kills)
            if pack is None:
                gain, after = kills * (DOOR_SHOT if targets == doors else self.kill), losses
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
