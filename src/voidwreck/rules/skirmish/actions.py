"""The actions. A `weapon` is a weapon's id, or WEAPON/MODE where it fires in several ways."""

from functools import lru_cache
from typing import Any

from voidwreck.engine.actions import Action
from voidwreck.engine.grid import Grid, Mask
from voidwreck.engine.squares import FACINGS, Facing, Square


class Move(Action, frozen=True):
    square: Square


class Cross(Action, frozen=True):
    """Go past rival models to this square."""

    square: Square


class Turn(Action, frozen=True):
    facing: Facing


class Door(Action, frozen=True):
    square: Square


class Shoot(Action, frozen=True):
    square: Square
    weapon: str


class RapidFire(Action, frozen=True):
    square: Square
    weapon: str


class Flame(Action, frozen=True):
    """Cover this target; others may be added before the dice."""

    square: Square
    weapon: str


class Overwatch(Action, frozen=True):
    pass


class ClearJam(Action, frozen=True):
    weapon: str
    points: int


class Reload(Action, frozen=True):
    weapon: str


class Assault(Action, frozen=True):
    """Attack with every die on one target."""

    square: Square
    weapon: str


class Split(Action, frozen=True):
    """Attack, sharing the dice among several opponents."""

    weapon: str


class Disengage(Action, frozen=True):
    square: Square


class TakeRelic(Action, frozen=True):
    square: Square


class PassRelic(Action, frozen=True):
    square: Square


class UseConsole(Action, frozen=True):
    square: Square


class Leave(Action, frozen=True):
    pass


class Zone(Action, frozen=True):
    zone: str


class Field(Action, frozen=True):
    """Field this one of a blip's alternative groups, counted from 1."""

    group: int


class Cover(Action, frozen=True):
    """Add what stands on this square to a flame or a blast."""

    square: Square


class Fire(Action, frozen=True):
    """On overwatch."""

    piece: str
    weapon: str


class Strike(Action, frozen=True):
    """A riposte or a parting attack."""

    piece: str
    weapon: str


class Reroll(Action, frozen=True):
    source: str
    die: int
    """Counted from 1, in the order rolled."""


class Parry(Action, frozen=True):
    die: int


OVERWATCH, LEAVE = Overwatch(), Leave()
TURNS = tuple(tuple(Turn(other) for other in FACINGS if other != facing) for facing in FACINGS)
"""By the present facing."""


@lru_cache(maxsize=1 << 14)
def on_each(grid: Grid, squares: Mask, kind: Any, *fields: str) -> tuple[Action, ...]:
    """An action of this kind for each square."""
    return tuple(kind(square, *fields) for square in grid.unpack(squares))
