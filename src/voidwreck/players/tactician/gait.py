"""The single steps and turns that a unit can make from each pose, as ready-made deeds."""

from functools import lru_cache
from typing import TypeAlias

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, FACINGS, Facing, Square, in_wedge
from voidwreck.players.tactician.script import Deed
from voidwreck.rules.hulk import actions
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.stride import strides
from voidwreck.rules.hulk.turning import turn_price
from voidwreck.rules.hulk.units import Unit

Step: TypeAlias = tuple[int, Square, Mask, Mask, Deed, Deed, Deed | None]
"""Its price, square, bit and flanks; the move, the move with a shot, and working a door there."""

Swivel: TypeAlias = tuple[int, Facing, Deed, bool]
"""Its price, the new facing, the turn, and whether there is floor straight ahead after it."""


class Gait(dict[tuple[Square, Facing], tuple[tuple[Step, ...], tuple[Swivel, ...]]]):
    """Filled in as poses are first asked for."""

    def __init__(self, board: Board, unit: Unit) -> None:
        self._board, self._unit = board, unit

    def __missing__(
        self, pose: tuple[Square, Facing]
    ) -> tuple[tuple[Step, ...], tuple[Swivel, ...]]:
        found = self[pose] = self._steps(*pose), self._swivels(*pose)
        return found

    def _steps(self, here: Square, facing: Facing) -> tuple[Step, ...]:
        board, unit, steps = self._board, self._unit, []
        for stride in strides(board, unit, here, facing):
            link, price, door = stride.link, stride.price, None
            square = link.square
            in_reach = here in board.bit and (unit.is_blip or in_wedge(here, facing, square))
            if in_reach and link.bit & board.doors:
                door = Deed(actions.Door, (square,), 1, here, facing)
            move = Deed(actions.Move, (square,), price, square, facing)
            firing = Deed(actions.MoveAndFire, (square,), price, square, facing)
            steps.append((price, square, link.bit, link.flanks, move, firing, door))
        return tuple(steps)

    def _swivels(self, here: Square, facing: Facing) -> tuple[Swivel, ...]:
        floor, unit = self._board.bit, self._unit
        if unit.quarter_turn is None or here not in floor:
            return ()
        return tuple(
            (price, to, Deed(actions.Turn, (to,), price, here, to), here + AHEAD[to] in floor)
            for to in FACINGS
            if to != facing
            for price in [turn_price(unit, facing, to, after_free_turn=False)]
        )


gait_of = lru_cache(maxsize=32)(Gait)
