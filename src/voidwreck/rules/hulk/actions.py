"""The actions of the hulk rules. `cp` is how much of the price is paid in command points."""

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import Facing, Square


class Move(Action, frozen=True):
    square: Square
    cp: int = 0


class MoveAndFire(Action, frozen=True):
    square: Square
    cp: int = 0


class MoveAndTurn(Action, frozen=True):
    """A move that ends with another facing."""

    square: Square
    facing: Facing
    cp: int = 0


class Turn(Action, frozen=True):
    facing: Facing
    cp: int = 0


class Door(Action, frozen=True):
    """Open it if it is closed, close it if it is open."""

    square: Square
    cp: int = 0


class Shoot(Action, frozen=True):
    square: Square
    cp: int = 0


class Overwatch(Action, frozen=True):
    cp: int = 0


class ClearJam(Action, frozen=True):
    cp: int = 0


class Flame(Action, frozen=True):
    square: Square
    cp: int = 0


class SelfDestruct(Action, frozen=True):
    cp: int = 0


class Assault(Action, frozen=True):
    """Attack whatever is directly ahead."""

    cp: int = 0


class Convert(Action, frozen=True):
    cp: int = 0


class Leave(Action, frozen=True):
    cp: int = 0


class TakeCat(Action, frozen=True):
    cp: int = 0


class PassCat(Action, frozen=True):
    square: Square
    cp: int = 0


class Assign(Action, frozen=True):
    """Put a new blip in an entry area."""

    entry: str


class Species(Action, frozen=True):
    """What a blip turns out to be."""

    unit: str


class DropOverwatch(Action, frozen=True):
    """An input, which waits for no decision."""

    piece: str
