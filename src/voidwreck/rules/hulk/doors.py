"""Opening, closing and destroying doors."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import Square, square_name
from voidwreck.rules.hulk import cat, flames
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.actions import Door
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.reach import within_reach
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import Unit

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

RULE = "classic.door.operate"


def destroy(table: "Hulk", piece: Piece | None, door: Square, rule: str) -> None:
    table.state.doors &= ~table.state.board.bit[door]
    clear(table, piece, door, "destroyed", rule)


def clear(table: "Hulk", piece: Piece | None, door: Square, how: str, rule: str) -> None:
    """The door is no longer closed: it is open, or destroyed."""
    state = table.state
    state.closed &= ~state.board.bit[door]
    state.stuck &= state.closed
    by = {"piece": piece.id} if piece else {}
    table.tell("door", rule, square=square_name(door), state=how, **by)
    if squares := flames.spread_through(state, door):
        flames.ignite(table, squares, "spread", "classic.flamer.door-spread")
        table.rules.scorch(table, squares)


def close(table: "Hulk", door: Square, rule: str, **args: str) -> None:
    table.state.closed |= table.state.board.bit[door]
    table.tell("door", rule, square=square_name(door), state="closed", **args)
    cat.push_from(table, door)
    table.rules.shut(table, door)


class WorkingDoors(ActionRule[State]):
    action = Door

    def suits(self, unit: Unit, board: Board) -> bool:
        return "wolf" not in unit.traits

    def suits_square(self, square: Square, board: Board) -> bool:
        return bool(board.doors & board.grid.around[square])

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        doors = within_reach(state, piece, state.doors & ~state.occupied & ~state.stuck)
        return [option(Door, self.cost, door) for door in doors if not cat.wedges(state, door)]

    def resolve(self, table: "Hulk", piece: Piece, action: Door) -> None:
        state, door = table.state, action.square
        if not state.closed & state.board.bit[door]:
            close(table, door, RULE, piece=piece.id, cause="hand")
        elif not table.rules.sticks(table, piece, door):
            clear(table, piece, door, "open", RULE)

    def why_none(self, state: State, piece: Piece) -> Notice:
        doors = within_reach(state, piece, state.doors)
        if doors:
            return self.refusal(state, piece, Door(doors[0]))
        return Notice("refuse-door-reach", {"unit": piece.unit.id}, RULE)

    def refusal(self, state: State, piece: Piece, action: Door) -> Notice:
        door = action.square
        if not state.doors & state.board.bit.get(door, 0):
            return Notice("refuse-no-door", {}, RULE)
        if door not in within_reach(state, piece, state.doors):
            return Notice("refuse-door-reach", {"unit": piece.unit.id}, RULE)
        if state.stuck & state.board.bit[door]:
            return Notice("refuse-door-stuck", {}, RULE)
        if door in state.at:
            return Notice("refuse-door-occupied", {"other": state.at[door]}, RULE)
        return Notice("refuse-door-cat", {}, "classic.mission.rescue.cat-door")

    def tempting(self, state: State, piece: Piece) -> Iterable[Door]:
        return map(Door, state.board.grid.unpack(state.closed))

    def preview(self, table: "Hulk", piece: Piece, action: Door, offer: Offer) -> None:
        state, bit = table.state.copy(), table.state.board.bit[action.square]
        opens = bool(state.closed & bit)
        offer.notes.append(Notice("note-door", {"state": "open" if opens else "closed"}, RULE))
        state.closed ^= bit
        if opens and (squares := flames.spread_through(state, action.square)):
            offer.area = state.board.grid.names(squares)
            warning = Notice("warn-spread", {}, "classic.flamer.door-spread")
            (offer.warnings if squares & state.occupied else offer.notes).append(warning)
