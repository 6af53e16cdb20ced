"""Leaving the map."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import NOWHERE, Square
from voidwreck.rules.hulk import blips, cat
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.actions import Leave
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Cat, Piece, State
from voidwreck.rules.hulk.units import Unit

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

RULE = "classic.mission.decoy.exit"


def leave(table: "Hulk", piece: Piece, cause: str, rule: str) -> None:
    """A Marine goes off the map for good, with what he carries."""
    state = table.state
    if state.cat is not None and cat.carries(state, piece):
        state.cat = Cat(damage=state.cat.damage, rescued=True)
    state.escaped += piece.unit.is_marine
    blips.discard(table, piece, cause, rule)
    table.rules.departed(table, piece, killed=False)


class Leaving(ActionRule[State]):
    action = Leave

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.is_marine and board.exits != 0

    def suits_square(self, square: Square, board: Board) -> bool:
        return bool(board.exits & board.bit[square])

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        at_exit = state.board.exits & state.board.bit[piece.square]
        return (option(Leave, self.cost),) if at_exit else ()

    def resolve(self, table: "Hulk", piece: Piece, action: Leave) -> None:
        leave(table, piece, "exit", RULE)

    def why_none(self, state: State, piece: Piece) -> Notice:
        return Notice("refuse-not-at-exit", {"piece": piece.id}, RULE)

    def preview(self, table: "Hulk", piece: Piece, action: Leave, offer: Offer) -> None:
        if cat.square_of(table.state) != NOWHERE and not cat.carries(table.state, piece):
            rule = "classic.mission.rescue.victory"
            offer.warnings.append(Notice("warn-leave-without-cat", {"piece": piece.id}, rule))
