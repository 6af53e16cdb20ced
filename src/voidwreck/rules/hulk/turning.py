"""Turning on the spot."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, ClassVar

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.squares import (
    FACING_NAMES,
    FACINGS,
    Facing,
)
from voidwreck.rules.hulk.action_rule import ActionRule, Menu, Option, option
from voidwreck.rules.hulk.actions import Turn
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import Unit

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk


def turn_price(unit: Unit, facing: Facing, towards: Facing, after_free_turn: bool) -> int:
    if (towards - facing) % 2 == 0:
        return unit.half_turn or 0
    return unit.quarter_turn or int(after_free_turn)


@cache
def turns(unit: Unit, facing: Facing, after_free_turn: bool) -> Menu:
    """Left, right and about."""
    if unit.quarter_turn is None:
        return Menu()
    left, right, about = ((facing + quarters) % len(FACINGS) for quarters in (-1, 1, 2))
    return Menu(
        option(Turn, turn_price(unit, facing, towards, after_free_turn), towards)
        for towards in (left, right, about)
        if towards != about or unit.half_turn is not None
    )


def just_turned_free(state: State, piece: Piece) -> bool:
    return state.turned_free and state.active == piece.id


def face(table: "Hulk", piece: Piece, facing: Facing, cause: str, rule: str) -> None:
    table.state.face(piece, facing)
    table.tell("turned", rule, piece=piece.id, facing=FACING_NAMES[facing], cause=cause)


class Turning(ActionRule[State]):
    action: ClassVar[type[Action]] = Turn
    walks = True

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.quarter_turn is not None

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        if piece.square in state.board.duct_tiles:
            return ()
        return turns(piece.unit, piece.facing, state.turned_free and state.active == piece.id)

    def price(self, state: State, piece: Piece, action: Turn) -> int:
        return turn_price(piece.unit, piece.facing, action.facing, just_turned_free(state, piece))

    def resolve(self, table: "Hulk", piece: Piece, action: Turn) -> None:
        face(table, piece, action.facing, "turn", "classic.move.turn")

    def why_none(self, state: State, piece: Piece) -> Notice:
        return Notice("refuse-turn-in-duct", {}, "modern.duct.move")

    def refusal(self, state: State, piece: Piece, action: Turn) -> Notice:
        if piece.square in state.board.duct_tiles:
            return self.why_none(state, piece)
        message = "refuse-same-facing" if action.facing == piece.facing else "refuse-half-turn"
        return Notice(message, {"piece": piece.id}, "classic.move.turn")
