"""Lifts and the turbo-lift. A cabin's squares are there only at the stop where it stands."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from voidwreck.engine.events import Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import Square, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.hulk import blips, cat, cautions, doors, exits
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.terrain import Lift, Stop
from voidwreck.rules.hulk.units import MARINES, Unit
from voidwreck.rules.hulk.victory import VICTORY
from voidwreck.rules.modern import items
from voidwreck.rules.modern.actions import RideLift, RunTurboLift
from voidwreck.rules.modern.state import Modern, ModernState

TRAVEL = "modern.lift.travel"
DOOR = "modern.lift.door"


def working(state: ModernState) -> Iterator[tuple[int, Lift, Stop]]:
    """Each lift that is not wrecked: its number, itself, and the stop that it is at."""
    for number, lift in enumerate(state.board.scenario.terrain.lifts):
        if number not in state.wrecked_lifts:
            yield number, lift, lift.stops[state.lift_stops[number]]


def working_around(state: ModernState, square: Square) -> int | None:
    """The number of the lift, if any, that this square is in and that could be wrecked."""
    return next(
        (n for n, lift, at in working(state) if not lift.turbo and square in at.cabin), None
    )


def exposed(state: ModernState) -> Mask:
    """The empty squares of the lifts whose doors are not closed."""
    board, squares = state.board, 0
    for _, lift, stop in working(state):
        if not lift.turbo and not board.bit[stop.gate] & state.closed:
            squares |= board.grid.mask(stop.cabin)
    return squares & ~state.solid


def wreck(table: Modern, square: Square) -> None:
    if (number := working_around(table.state, square)) is not None:
        table.state.wrecked_lifts += (number,)
        table.tell("wrecked", "modern.lift.destroy", square=square_name(square), thing="lift")


def _carry(table: Modern, number: int, lift: Lift, rule: str) -> None:
    state, board = table.state, table.state.board
    here = state.lift_stops[number]
    old, new = lift.stops[here].cabin, lift.stops[1 - here].cabin
    pairs = dict(zip(old, new, strict=True))

    def shifted(mask: Mask) -> Mask:
        inside = board.grid.mask(pairs[square] for square in old if board.bit[square] & mask)
        return mask & ~board.grid.mask(old) | inside

    state.blocked &= ~state.barriers & ~state.absent
    state.absent ^= board.grid.mask(old + new)
    state.flames, state.charged = shifted(state.flames), shifted(state.charged)
    state.barriers, state.breaches = shifted(state.barriers), shifted(state.breaches)
    state.blocked |= state.barriers | state.absent
    state.lift_stops = tuple(1 - at if n == number else at for n, at in enumerate(state.lift_stops))
    table.tell("lift-moved", rule, lift=number, stop=1 - here)
    for rider in state.pieces_on(board.grid.mask(old)):
        state.move(rider, pairs[rider.square])
        table.tell(
            "moved", rule, piece=rider.id, square=square_name(pairs[rider.square]), cause="lift"
        )
    for item in [item for item in state.items if item.square in pairs]:
        items.alter(table, item, "lift", rule, square=pairs[item.square])
    if state.cat is not None and state.cat.square in pairs:
        state.cat = replace(state.cat, square=pairs[state.cat.square])


def _carry_off(table: Modern, stop: Stop) -> None:
    state = table.state
    for square in stop.cabin:
        if (rider := state.piece_at(square)) is None:
            pass
        elif rider.unit.seat == MARINES:
            exits.leave(table, rider, "lift", TRAVEL)
        else:
            blips.discard(table, rider, "lift", TRAVEL)
        for item in items.lying_on(state, square):
            items.alter(table, item, "out", TRAVEL, fate="out")
        cat.carry_off(table, square, TRAVEL)


class _Travelling(ActionRule[ModernState]):
    turbo: ClassVar[bool]
    rule: ClassVar[str]

    def suits(self, unit: Unit, board: Board) -> bool:
        lifts = board.scenario.terrain.lifts
        return unit.is_marine and any(lift.turbo == self.turbo for lift in lifts)

    def suits_square(self, square: Square, board: Board) -> bool:
        lifts = (lift for lift in board.scenario.terrain.lifts if lift.turbo == self.turbo)
        return any(square in (*stop.cabin, stop.gate) for lift in lifts for stop in lift.stops)

    def commanded(self, state: ModernState, piece: Piece) -> int | None:
        """The number of the lift that he could send on its way."""
        raise NotImplementedError

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        return () if self.commanded(state, piece) is None else (option(self.action, self.cost),)

    def resolve(self, table: Modern, piece: Piece, action: Any) -> None:
        state, number = table.state, self.commanded(table.state, piece)
        assert number is not None
        lift = state.board.scenario.terrain.lifts[number]
        state.lifts_run += (number,)
        if len(lift.stops) > 1:
            _carry(table, number, lift, self.rule)
        else:
            _carry_off(table, lift.stops[0])

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        return Notice(f"refuse-{self.action.kind}", {}, self.rule)

    def preview(self, table: Modern, piece: Piece, action: Any, offer: Offer) -> None:
        cautions.warn_of_outcome(table, lambda trial: self.resolve(trial, piece, action), offer)


class RidingLift(_Travelling):
    action = RideLift
    turbo, rule = False, TRAVEL

    def commanded(self, state: ModernState, piece: Piece) -> int | None:
        standing_open = state.doors & ~state.closed
        for number, lift, stop in working(state):
            if not lift.turbo and piece.square in stop.cabin:
                return None if state.board.bit[stop.gate] & standing_open else number
        return None


class RunningTurboLift(_Travelling):
    action = RunTurboLift
    cost, is_action = 0, False
    turbo, rule = True, "modern.turbo-lift.operate"

    def commanded(self, state: ModernState, piece: Piece) -> int | None:
        for number, lift, stop in working(state) if state.turn == MARINES else ():
            if not lift.turbo or number in state.lifts_run:
                continue
            if piece.square in (*stop.cabin, lift.stops[0].gate, lift.stops[1].gate):
                return number
        return None


class LiftDoorsClose(Step, frozen=True):
    """At the end of each side's turn."""

    def run(self, table: Modern) -> None:
        state, lifts = table.state, table.rules.scenario.terrain.lifts
        for gate in (stop.gate for lift in lifts if not lift.turbo for stop in lift.stops):
            if state.board.bit[gate] & state.doors & ~state.closed:
                if (caught := state.piece_at(gate)) is not None:
                    kill(table, caught, "door", DOOR)
                doors.close(table, gate, DOOR, cause="lift")
        if lifts:
            table.push(EXPOSURE, VICTORY)
