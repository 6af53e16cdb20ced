"""The Marines' action phase: who acts next, and with how many command points."""

from random import Random

from voidwreck.players.tactician.manoeuvre import Manoeuvre
from voidwreck.players.tactician.order import Order
from voidwreck.players.tactician.orders import give_orders
from voidwreck.players.tactician.script import Deed
from voidwreck.players.tactician.threats import Threats
from voidwreck.players.tactician.turn import ActionTurn
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece, State

CLOSE_BEHIND = 4
JAM = 2
"""The rounds for which a key Marine waits on his comrades before they must make way."""
UNJAMMING = 3
"""The rounds for which they do."""


class MarineTurn(ActionTurn):
    """Everyone acts once, front to rear; then each may spend what command points are left."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._orders: dict[str, Order] = {}
        self._ordered_for: object = None
        self._mopping_up = False
        self._stuck_since: dict[tuple[str, int], int] = {}
        """The round from which each key Marine has stood on a square behind a comrade."""
        self._unjamming = range(0)

    def begin(self, table: Hulk) -> None:
        self._ordered_for, self._mopping_up = None, False
        self._look_for_jams(table)

    def _look_for_jams(self, table: Hulk) -> None:
        state, before = table.state, self._stuck_since
        self._stuck_since = {}
        for name, order in self._current_orders(table).items():
            marine = state.pieces[name]
            route = order.chart.leg(marine.square, marine.facing).route
            if order.is_key and route & state.marine_squares and not _under_attack(state):
                place = name, marine.square
                since = self._stuck_since[place] = min(state.round, before.get(place, state.round))
                if state.round - since >= JAM:
                    self._unjamming = range(state.round, state.round + UNJAMMING)
                    self._ordered_for = None

    def next_piece(self, table: Hulk) -> Piece | None:
        state, orders = table.state, self._current_orders(table)
        waiting = [state.pieces[name] for name in orders if name not in self.done]
        if self._mopping_up:
            return waiting[0] if waiting and state.command_left else None
        waiting = [marine for marine in waiting if state.ap_left(marine)]
        if not waiting:
            self._mopping_up, self.done = True, set()
            return self.next_piece(table)
        return min(waiting, key=lambda marine: self._precedence(state, marine, waiting))

    def plan(self, table: Hulk, piece: Piece) -> list[Deed]:
        orders = self._current_orders(table)
        worths = {name: order.worth for name, order in orders.items()}
        threats = Threats(table, piece, worths, set(orders) if self._mopping_up else self.done)
        return Manoeuvre(table, piece, orders, threats, self._mopping_up).best(self.rng)

    def _current_orders(self, table: Hulk) -> dict[str, Order]:
        state = table.state
        # A key Marine may leave his route, so his escorts are told afresh once he has moved.
        keys = [name for name, order in self._orders.items() if order.is_key and name in self.done]
        facts = (state.marines, state.burnt, state.cat, not keys)
        if facts != self._ordered_for:
            self._orders = give_orders(state, jammed=state.round in self._unjamming)
            self._ordered_for = facts
        return self._orders

    def _precedence(self, state: State, marine: Piece, waiting: list[Piece]) -> tuple[bool, ...]:
        """Whoever is not held up by a comrade goes first, and of those, whoever has a target."""
        grid = state.board.grid
        order = self._orders[marine.id]
        route = order.chart.leg(marine.square, marine.facing).route
        steps = grid.distances(marine.square)
        held_up = any(
            (grid.bit[other.square] & route and 0 < steps[other.square] <= CLOSE_BEHIND)
            or (other.id == order.escorts and order.lead < 0)
            for other in waiting
        )
        aliens = state.occupied & ~state.marine_squares
        has_target = marine.unit.has_gun and aliens & vision.seen_by(state, marine)
        return marine.id != state.active, held_up, not has_target


def _under_attack(state: State) -> bool:
    return bool(vision.seen(state) & state.occupied & ~state.marine_squares)
