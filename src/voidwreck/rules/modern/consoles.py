"""Computer consoles, which open doors, seal entries or count towards an objective."""

from collections.abc import Sequence

from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import Square, level_of, offset, span, square_name
from voidwreck.rules.hulk import blips, doors
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.terrain import Console
from voidwreck.rules.hulk.units import Unit
from voidwreck.rules.modern.actions import UseConsole
from voidwreck.rules.modern.state import Modern, ModernState

RULE = "modern.console.use"


def is_at(console: Console, square: Square, facing: int) -> bool:
    """Whether each is in the other's three front squares."""
    if level_of(square) != level_of(console.square) or span(square, console.square) != 1:
        return False
    before = offset(console.square, console.facing, square)[0] == 1
    return before and offset(square, facing, console.square)[0] == 1


def _number(state: ModernState, square: Square) -> int:
    return [console.square for console in state.board.scenario.terrain.consoles].index(square)


class UsingConsole(ActionRule[ModernState]):
    action = UseConsole
    cost = 4

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.is_marine and bool(board.scenario.terrain.consoles)

    def suits_square(self, square: Square, board: Board) -> bool:
        return any(span(square, each.square) == 1 for each in board.scenario.terrain.consoles)

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        return [
            option(UseConsole, self.cost, console.square)
            for number, console in enumerate(state.board.scenario.terrain.consoles)
            if number not in state.consoles_used and is_at(console, piece.square, piece.facing)
        ]

    def resolve(self, table: Modern, piece: Piece, action: UseConsole) -> None:
        state, number = table.state, _number(table.state, action.square)
        console = state.board.scenario.terrain.consoles[number]
        state.consoles_used += (number,)
        table.tell("console-used", RULE, piece=piece.id, square=square_name(console.square))
        for door in console.opens:
            if state.closed & state.board.bit[door]:
                doors.clear(table, piece, door, "open", RULE)
        for name in console.seals:
            state.sealed |= {name}
            table.tell("entry-sealed", RULE, entry=name)
            for trapped in state.waiting_in(state.board.entries[name]):
                blips.discard(table, trapped, "sealed", RULE)

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        return Notice("refuse-console", {}, RULE)

    def preview(self, table: Modern, piece: Piece, action: UseConsole, offer: Offer) -> None:
        console = table.state.board.scenario.terrain.consoles[_number(table.state, action.square)]
        if console.opens:
            offer.area = list(map(square_name, console.opens))
            offer.notes.append(Notice("note-console-opens", {"count": len(console.opens)}, RULE))
        offer.notes += [Notice("note-console-seals", {"entry": e}, RULE) for e in console.seals]
