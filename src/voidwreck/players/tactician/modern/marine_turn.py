"""The Marines' action phase: who acts next, when the lifts run, and the last command points."""

from random import Random

from voidwreck.engine.squares import NOWHERE, Square
from voidwreck.players.tactician.hulk.gait import deed_of
from voidwreck.players.tactician.hulk.script import Deed
from voidwreck.players.tactician.modern import powers, wolves
from voidwreck.players.tactician.modern.activation import Activation
from voidwreck.players.tactician.modern.orders import Order, give_orders, reserved
from voidwreck.players.tactician.modern.phase import Phase
from voidwreck.rules.hulk.actions import Leave, Move, MoveAndFire, Overwatch, Turn
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import MARINES
from voidwreck.rules.modern import actions, lifts
from voidwreck.rules.modern.state import Modern, ModernState

SPARE = (0, 2, 2, 6)
"""The command points that each may walk with, in each pass through the force."""
CLOSE_BEHIND = 4
BOARDING = 8
"""The steps from a lift within which a comrade is waited for."""
LIFT_PATIENCE = 2
_LAST_DEEDS = (Move, MoveAndFire, Turn, actions.TurnAndFire, Overwatch, actions.Guard)


class MarineTurn(Phase):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._orders: dict[str, Order] = {}
        self._ordered_for: object = None
        self._standing: set[tuple[str, Square]] = set()
        """Where each key Marine with a comrade in his way began the round."""
        self._jammed = False
        self._pass = 0
        self._funds = 0
        """The command points left when this Marine's go in this pass began."""
        self._waiting_since: dict[int, int] = {}
        """For each lift, the round since which a rider has been ready."""

    def open(self, table: Modern) -> None:
        state, before = table.state, self._standing
        self._ordered_for, self._pass = None, 0
        self._standing = {
            (name, marine.square)
            for name, order in self._orders.items()
            if order.errand.is_key and (marine := state.pieces.get(name))
            if order.route(marine) & state.marine_squares
        }
        self._jammed = bool(before & self._standing)

    def orders(self, table: Modern) -> dict[str, Order]:
        state = table.state
        facts = (
            (state.round, state.escaped, len(state.living_marines()), state.burnt, state.cat),
            (state.items, state.consoles_used, state.breakable, state.stuck, state.lift_stops),
        )
        if facts != self._ordered_for:
            self._orders, self._ordered_for = give_orders(table, self._jammed), facts
        return self._orders

    def pick(self, table: Modern) -> Piece | None:
        state, orders = table.state, self.orders(table)
        self._funds = state.command_left
        if mate := self._pack_mate(table):
            return mate
        waiting = [state.pieces[name] for name in orders if name not in self.done]
        if self._pass:
            waiting = [m for m in waiting if state.command_left or state.ap_left(m) or m.psi]
        pack = [
            piece
            for piece in state.pieces.values()
            if piece.unit.seat == MARINES and not piece.unit.is_marine and piece.square != NOWHERE
            if piece.id not in self.done and state.ap_left(piece)
        ]
        ways = self._ways(state)
        for wolf in pack:
            if not waiting or state.board.bit.get(wolf.square, 0) & ways:
                return wolf
        if waiting:
            return min(waiting, key=lambda marine: self._precedence(table, marine, waiting))
        if self._pass + 1 == len(SPARE):
            return None
        self._pass, self.done = self._pass + 1, set()
        return self.pick(table)

    def script(self, table: Modern, piece: Piece) -> list[Deed]:
        state, orders = table.state, self.orders(table)
        if not piece.unit.is_marine:
            return wolves.plan(table, piece, self._ways(state))
        if deed := self._lift(table, piece):
            return [deed]
        if self._pass and (power := powers.best_power(table, piece, reserved(state, orders))):
            return [deed_of(power, 0, piece)]
        order = orders[piece.id]
        if self._pass > 1 and (order.ward or not order.pace) and not state.ap_left(piece):
            return []
        spare = SPARE[self._pass] and max(0, SPARE[self._pass] - self._funds + state.command_left)
        if self._pass and not spare and not state.ap_left(piece) and not state.command_left:
            return []
        return self.best(piece, Activation(table, piece, orders, spare, self.temper).plans)

    def ends_activation(self, state: ModernState, deed: Deed) -> bool:
        return deed.kind in _LAST_DEEDS and not state.lift_stops and not state.wolves

    def _pack_mate(self, table: Modern) -> Piece | None:
        """A wolf that the active one waits for."""
        mate = wolves.helper(table)
        return mate if mate and mate.id not in self.done else None

    def _ways(self, state: ModernState) -> int:
        """Where any Marine is about to walk."""
        squares = 0
        for name, order in self._orders.items():
            if marine := state.pieces.get(name):
                near = state.board.walking.within(marine.foothold, BOARDING)
                squares |= order.route(marine) & near
        return squares

    def _precedence(self, table: Modern, marine: Piece, waiting: list[Piece]) -> tuple[bool, ...]:
        """A lift leaves before its door is opened; then go those whom no comrade holds up."""
        board, order = table.state.board, self._orders[marine.id]
        ahead = order.route(marine) & board.walking.within(marine.foothold, CLOSE_BEHIND)
        held_up = any(
            (board.bit.get(other.square, 0) & ahead and other is not marine)
            or other.id == order.ward
            for other in waiting
        )
        return self._lift(table, marine) is None, marine.id != table.state.active, held_up

    def _lift(self, table: Modern, marine: Piece) -> Deed | None:
        """To call a turbo-lift, or to set off in any lift."""
        state, grid, order = table.state, table.state.board.grid, self._orders[marine.id]
        for number, lift, stop in lifts.working(state) if marine.on_map else ():
            kind = actions.RunTurboLift if lift.turbo else actions.RideLift
            rule = table.rules.rule_for[kind]
            if (
                not rule.options(state, marine)
                or rule.cost > state.ap_left(marine) + state.command_left
            ):
                continue
            deed = Deed(kind, (), rule.cost, marine.square, marine.facing)
            cabin = grid.mask(stop.cabin)
            if len(lift.stops) == 1:
                riders = (
                    self._orders[state.at[s]] for s in grid.unpack(cabin & state.marine_squares)
                )
                if marine.square in stop.cabin and any(
                    rider.errand.deed is Leave and rider.errand.is_key for rider in riders
                ):
                    return deed
                continue
            other = lift.stops[1 - state.lift_stops[number]]
            beyond = grid.mask(other.cabin)
            if not order.route(marine) & beyond:
                continue
            if marine.square == other.gate and not cabin & state.marine_squares:
                return deed
            if marine.square in stop.cabin and self._all_aboard(state, number, cabin, beyond):
                return deed
        return None

    def _all_aboard(self, state: ModernState, number: int, cabin: int, beyond: int) -> bool:
        board = state.board
        since = self._waiting_since.get(number, state.round)
        if not state.round - LIFT_PATIENCE - 1 <= since <= state.round:
            since = state.round
        self._waiting_since[number] = since
        near = board.walking.within(board.grid.unpack(cabin)[0], BOARDING) & ~cabin
        coming = any(
            board.bit.get(state.pieces[name].square, 0) & near
            and order.route(state.pieces[name]) & beyond
            for name, order in self._orders.items()
        )
        return not coming or not cabin & ~state.occupied or state.round - since >= LIFT_PATIENCE
