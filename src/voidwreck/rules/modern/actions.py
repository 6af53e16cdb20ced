"""The actions that the later editions add. `cp` is the part paid in command points."""

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import Facing, Square


class _Paid(Action, frozen=True):
    cp: int = 0


class _Aimed(Action, frozen=True):
    square: Square
    cp: int = 0


class _Stepping(Action, frozen=True):
    square: Square
    facing: Facing
    cp: int = 0


class _Handling(Action, frozen=True):
    item: str
    cp: int = 0


class TurnAndFire(Action, frozen=True):
    facing: Facing
    cp: int = 0


class Guard(_Paid, frozen=True): ...


class Reload(_Paid, frozen=True): ...


class Krak(_Aimed, frozen=True): ...


class Frag(_Aimed, frozen=True): ...


class Plasma(_Aimed, frozen=True): ...


class Grenade(_Aimed, frozen=True): ...


class Incinerate(_Aimed, frozen=True):
    """An incinerator's shot with a psi point in it."""


class AssaultThrough(_Aimed, frozen=True):
    """Attack the far end of a ladder, a pit or a duct."""


class Leap(_Stepping, frozen=True): ...


class Pounce(_Paid, frozen=True): ...


class Burrow(_Aimed, frozen=True): ...


class Cross(_Stepping, frozen=True):
    """A wolf goes through the squares of one or two Marines, to this one."""


class JoinPack(_Paid, frozen=True): ...


class PackAssault(_Paid, frozen=True): ...


class Prescience(_Paid, frozen=True): ...


class Barrier(_Aimed, frozen=True): ...


class Storm(_Aimed, frozen=True): ...


class StormSection(_Aimed, frozen=True): ...


class RuneOfCommand(_Paid, frozen=True): ...


class Lightning(_Aimed, frozen=True): ...


class Hurricane(_Aimed, frozen=True): ...


class Divination(_Aimed, frozen=True): ...


class Take(_Handling, frozen=True): ...


class Drop(_Handling, frozen=True): ...


class HandOver(Action, frozen=True):
    item: str
    square: Square
    cp: int = 0


class PickUp(_Handling, frozen=True):
    """A canister."""


class PutDown(_Paid, frozen=True): ...


class Attach(_Paid, frozen=True): ...


class Harvest(_Handling, frozen=True): ...


class Teleport(_Paid, frozen=True): ...


class UseConsole(_Aimed, frozen=True): ...


class RideLift(_Paid, frozen=True): ...


class RunTurboLift(_Paid, frozen=True): ...


class UseBonus(Action, frozen=True):
    """The next command point spent is one of the mission's bonus points."""


class Redraw(Action, frozen=True): ...


class Reroll(Action, frozen=True):
    """Parry, or roll again on guard."""


class Psi(Action, frozen=True):
    points: int


class Heal(Action, frozen=True):
    """Use the narthecium."""
