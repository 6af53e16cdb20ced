"""The Marines' action phase: who acts next, and with how many command points."""

from random import Random

from voidwreck.engine.memo import Recall
from voidwreck.players.tactician.classic.manoeuvre import Manoeuvre
from voidwreck.players.tactician.classic.order import Orders
from voidwreck.players.tactician.classic.orders import give_orders
from voidwreck.players.tactician.classic.packs import Packs, packs_of
from voidwreck.players.tactician.classic.threats import Threats
from voidwreck.players.tactician.hulk.script import Deed
from voidwreck.players.tactician.hulk.terrain import FAR
from voidwreck.players.tactician.hulk.turn import ActionTurn
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece, State

CLOSE_BEHIND = 4
JAM = 2
"""The rounds for which a key Marine waits on his comrades before they must make way."""
UNJAMMING = 3
"""The rounds for which they do."""

_plans = Recall[tuple[Deed, ...]](1 << 13)


class MarineTurn(ActionTurn):
    """Everyone acts once, front to rear; then each may spend what command points are left."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._orders, self._keys = Orders(), frozenset[str]()
        self._packs: tuple[object, Packs] | None = None
        self._ordered_for: object = None
        self._mopping_up = False
        self._kills = 0
        """As the phase began."""
        self._stuck_since: dict[tuple[str, int], int] = {}
        """The round from which each key Marine has stood on a square behind a comrade."""
        self._unjamming = range(0)

    def begin(self, table: Hulk) -> None:
        self._ordered_for, self._packs, self._mopping_up = None, None, False
        self._kills = table.state.kills
        self._look_for_jams(table)

    def _look_for_jams(self, table: Hulk) -> None:
        state, before = table.state, self._stuck_since
        self._stuck_since = {}
        for name, order in self.orders(table).items():
            marine = state.pieces[name]
            route = order.chart.leg(marine.square, marine.facing).route
            if order.is_key and route & state.marine_squares and not _under_attack(state):
                place = name, marine.square
                since = self._stuck_since[place] = min(state.round, before.get(place, state.round))
                if state.round - since >= JAM:
                    self._unjamming = range(state.round, state.round + UNJAMMING)
                    self._ordered_for = None

    def juncture(self, state: State, finished: str | None) -> object:
        """Once aliens have fallen, and again when only command points are left to spend."""
        waiting = (name for name in state.marines if name not in self.done and name != finished)
        if self._mopping_up or not any(state.ap_left(state.pieces[name]) for name in waiting):
            return "mopping up"
        return "after a kill" if state.kills > self._kills else "start"

    def next_piece(self, table: Hulk) -> Piece | None:
        state, orders = table.state, self.orders(table)
        waiting = [state.pieces[name] for name in orders if name not in self.done]
        if self._mopping_up:
            return waiting[0] if waiting and state.command_left else None
        waiting = [marine for marine in waiting if state.ap_left(marine)]
        if not waiting:
            self._mopping_up, self.done = True, set()
            return self.next_piece(table)
        if len(waiting) == 1:
            return waiting[0]
        return min(waiting, key=lambda marine: self._precedence(state, marine, waiting))

    def plan(self, table: Hulk, piece: Piece) -> tuple[Deed, ...]:
        state, orders, packs = table.state, self.orders(table), self._current_packs(table)
        mopping_up, temper = self._mopping_up, self.temper
        done = orders if mopping_up else self.done
        marines = [state.pieces[name] for name in state.marines]
        steps = state.board.grid.distances(piece.square)
        key = (
            (orders, packs, piece.id, mopping_up, temper, state.sustained.get(piece.id)),
            (state.occupied, state.blip_squares, state.closed, state.doors, state.command_left),
            *[(marine, state.ap_left(marine), marine.id in done) for marine in marines],
            # Only a Marine with no gun strikes, at an alien's back.
            piece.unit.has_gun
            or tuple(
                (square, state.pieces[name].facing)
                for square, name in state.at.items()
                if steps.get(square, FAR) <= piece.unit.ap + state.command_left
            ),
        )
        if (deeds := _plans.get(key)) is None:
            threats = Threats(state, packs, piece, orders, done)
            manoeuvre = Manoeuvre(table, piece, orders, threats, mopping_up, temper)
            deeds = _plans.keep(key, manoeuvre.best())
        return deeds

    def orders(self, table: Hulk) -> Orders:
        state = table.state
        # A key Marine may leave his route, so his escorts are told afresh once he has moved.
        moved = not self._keys.isdisjoint(self.done)
        facts = (state.round, state.marines, state.burnt, state.cat, moved or self._mopping_up)
        if facts != self._ordered_for:
            self._orders = give_orders(state, jammed=state.round in self._unjamming)
            self._keys = frozenset(name for name, order in self._orders.items() if order.is_key)
            self._ordered_for = facts
        return self._orders

    def _current_packs(self, table: Hulk) -> Packs:
        state = table.state
        facts = (
            state.round,
            state.occupied ^ state.marine_squares,
            state.blip_squares,
            state.flames,
        )
        if self._packs is None or self._packs[0] != facts:
            self._packs = facts, packs_of(table)
        return self._packs[1]

    def _precedence(self, state: State, marine: Piece, waiting: list[Piece]) -> tuple[bool, ...]:
        """Whoever is not held up by a comrade goes first, and of those, whoever has a target."""
        board, order = state.board, self._orders[marine.id]
        route = order.chart.leg(marine.square, marine.facing).route & ~board.bit[marine.square]
        route &= board.walking.within(marine.square, CLOSE_BEHIND)
        followed, held_up = order.escorts if order.lead < 0 else None, False
        for other in waiting:
            if board.bit[other.square] & route or other.id == followed:
                held_up = True
        aliens = state.in_view & state.occupied & ~state.marine_squares
        has_target = aliens and marine.unit.has_gun and aliens & vision.seen_by(state, marine)
        return marine.id != state.active, held_up, not has_target


def _under_attack(state: State) -> bool:
    return bool(vision.seen(state) & state.occupied & ~state.marine_squares)
