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


class MarineTurn(ActionTurn):
    """Everyone acts once, front to rear; then each may spend what command points are left."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._orders: dict[str, Order] = {}
        self._ordered_for: object = None
        self._mopping_up = False

    def begin(self, table: Hulk) -> None:
        self._ordered_for, self._mopping_up = None, False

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
        facts = (state.marines, state.burnt, state.cat)
        if facts != self._ordered_for:
            self._orders, self._ordered_for = give_orders(state), facts
        return self._orders

    def _precedence(self, state: State, marine: Piece, waiting: list[Piece]) -> tuple[bool, ...]:
        """Whoever is not held up by a comrade goes first, and of those, whoever has a target."""
        grid = state.board.grid
        route = self._orders[marine.id].chart.leg(marine.square, marine.facing).route
        steps = grid.distances(marine.square)
        held_up = any(
            grid.bit[other.square] & route and 0 < steps[other.square] <= CLOSE_BEHIND
            for other in waiting
        )
        aliens = state.occupied & ~state.marine_squares
        return marine.id != state.active, held_up, not aliens & vision.seen_by(state, marine)
