"""Every choice that the crusade rules list."""

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import Facing, Square


class _OnSquare(Action, frozen=True):
    square: Square


class _ToSquare(_OnSquare, frozen=True):
    facing: Facing


class _OnPiece(Action, frozen=True):
    piece: str


class _WithWeapon(Action, frozen=True):
    weapon: str


class _OnCounter(Action, frozen=True):
    counter: str


class _OnLine(Action, frozen=True):
    line: str


class _WithBlip(Action, frozen=True):
    blip: str


# Forces


class Buy(Action, frozen=True):
    squad: str
    loadout: int


class Breed(Action, frozen=True):
    """Give the next Tyranid blip its line."""

    unit: str


class Draw(Action, frozen=True):
    """Buy a blip from the pool."""


class Enlist(Action, frozen=True):
    squad: str


# Strategic turns


class Shift(Action, frozen=True):
    """Move a counter or a blip to a box."""

    token: str
    box: str


class Assist(_OnCounter, frozen=True):
    """Commit a counter to staying in the reserve, to help free the prisoners."""


class Free(_OnCounter, frozen=True):
    pass


class Restore(_OnCounter, frozen=True):
    pass


class Purge(_OnPiece, frozen=True):
    """Remove a mind-slaver's victim from the assault."""


class Identify(_OnPiece, frozen=True):
    artefact: int


class Explore(_OnLine, frozen=True):
    pass


class Duct(_OnLine, frozen=True):
    pass


class Meet(_OnLine, frozen=True):
    pass


class Storm(_OnLine, frozen=True):
    """Attack the line's objective."""


class Bypass(_OnLine, frozen=True):
    pass


# Setting up a battle


class Commit(_WithBlip, frozen=True):
    pass


class Lay(Action, frozen=True):
    column: int
    row: int
    turns: int


class Gate(Action, frozen=True):
    tile: int
    facing: Facing


class Post(_WithBlip, frozen=True):
    tile: int


class Cell(Action, frozen=True):
    tile: int


class Unveil(Action, frozen=True):
    tile: int


class Concede(Action, frozen=True):
    pass


class Join(_OnCounter, frozen=True):
    pass


class Convert(_OnPiece, frozen=True):
    pass


class Place(_OnPiece, frozen=True):
    square: Square


class Point(_OnSquare, frozen=True):
    """Pick a square for whatever the question is about."""


# The kinds of action


class Charge(Action, frozen=True):
    pass


class Advance(Action, frozen=True):
    pass


class Ready(Action, frozen=True):
    pass


class Reload(_WithWeapon, frozen=True):
    pass


class Pounce(Action, frozen=True):
    """The grabber-slasher's leap."""


class Depart(Action, frozen=True):
    """Leave by a teleport cell."""


class Call(Action, frozen=True):
    """Look at bringing a blip in by teleport."""


class Summon(_WithBlip, frozen=True):
    square: Square


class Send(_WithBlip, frozen=True):
    """Teleport a blip to a hidden cell."""

    tile: int


# Within an action


class Move(_ToSquare, frozen=True):
    pass


class Creep(_OnSquare, frozen=True):
    """A blip's step."""


class Turn(Action, frozen=True):
    facing: Facing


class Withdraw(Action, frozen=True):
    """Step into the entry zone."""


class Cover(_ToSquare, frozen=True):
    """Take cover on the line between the piece's square and this one."""


class LeaveCover(_ToSquare, frozen=True):
    pass


class Dive(_OnSquare, frozen=True):
    pass


class Stand(Action, frozen=True):
    facing: Facing


class Door(_OnSquare, frozen=True):
    pass


class Attack(_OnPiece, frozen=True):
    pass


class Smash(_OnSquare, frozen=True):
    """A close attack on an object."""


class Shoot(_WithWeapon, frozen=True):
    piece: str


class Fire(_WithWeapon, frozen=True):
    """A shot at a square, or at the object on it."""

    square: Square


class Throw(_WithWeapon, frozen=True):
    square: Square


class Plant(_OnSquare, frozen=True):
    """Place a melta bomb."""


class Overwatch(Action, frozen=True):
    pass


class Hold(_WithWeapon, frozen=True):
    """Go on overwatch with a grenade in hand."""


class Activate(Action, frozen=True):
    artefact: int


class SwitchOff(Action, frozen=True):
    artefact: str


# Interrupts


class React(Action, frozen=True):
    pass


class Snap(_WithWeapon, frozen=True):
    pass


class Aim(_WithWeapon, frozen=True):
    pass


class Leap(_OnSquare, frozen=True):
    pass


class Duck(_OnSquare, frozen=True):
    pass


class Parry(Action, frozen=True):
    die: int
    """Counted from 1."""


class Psi(Action, frozen=True):
    points: int


class Detonate(Action, frozen=True):
    pass


class Fate(_OnPiece, frozen=True):
    die: int
    face: int
