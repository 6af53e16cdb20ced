"""Everything that changes during one battle."""

from copy import copy
from typing import Literal, Self

from msgspec import Struct

from voidwreck.engine.squares import NOWHERE, Square
from voidwreck.rules.crusade.ground import Ground
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.scenario import Gate, Placement
from voidwreck.rules.crusade.units import BLIP

CELLS = 2


class Doing(Struct, frozen=True, gc=False):
    """The action under way."""

    piece: str
    kind: str
    points: int
    trail: tuple[Square, ...] = ()
    """The squares that it has had to itself, for going back to."""
    halted: bool = False
    """It has taken cover, and so may not move again."""
    over: bool = False
    phased: bool = False
    """It began with the phase shifter on."""
    compelled: bool = False
    """It must go on for as long as it can."""
    quarry: str = ""


class Group(Struct, frozen=True, omit_defaults=True):
    """A blip on the table, or the models that it became."""

    blip: str
    """Its letter, which is secret."""
    shown: tuple[str, ...] = ()
    """The units that it converted to."""
    left: tuple[str, ...] = ()
    """Those of them that have teleported away."""


class HiddenMap(Struct, frozen=True, omit_defaults=True):
    """All that only the Tyranid player knows of a battle."""

    stage: Literal["muster", "map", "entry", "defend", "done"] = "muster"
    laid: tuple[Placement, ...] = ()
    stack: tuple[int, ...] = ()
    """The tiles still to lay."""
    anchor: int = 0
    """The tile that the next one must join."""
    gate: Gate | None = None
    blips: tuple[tuple[str, int], ...] = ()
    """Each with its tile, or 0 until it has one."""
    cells: tuple[int, ...] = ()


class Battle(Struct, kw_only=True, omit_defaults=True):
    kind: Literal["objective", "ambush", "big-battle"]
    ground: Ground
    line: str = ""
    card: str = ""
    hidden: HiddenMap | None = None
    pieces: dict[str, Model] = {}
    at: dict[Square, tuple[str, ...]] = {}
    """Who is on each square. It follows from `pieces`."""
    groups: tuple[Group, ...] = ()
    counters: tuple[str, ...] = ()
    """The Marine counters that take part."""
    first: str = ""
    turn: str = ""
    round: int = 0
    extra: int = 0
    doing: Doing | None = None
    attacked: tuple[Model, ...] = ()
    """Whom the present event has attacked, as they then stood."""
    waiting: tuple[str, ...] = ()
    """Warriors whose deathspitter is about to fire in reaction."""
    consulted: bool = False
    """The Tyranid player has looked at teleporting a blip in since the last action."""
    retiring: int = 0
    """The group whose blip has just left by a cell, and has no box yet."""
    unsprung: tuple[int, ...] = ()
    """Tiles that a guide has shown, whose blips are still hidden."""
    cells_hidden: int = 0
    entered: tuple[str, ...] = ()
    casualties: int = 0

    def copy(self) -> Self:
        twin = copy(self)
        twin.pieces, twin.at = self.pieces.copy(), self.at.copy()
        return twin

    def put(self, piece: Model) -> None:
        old = self.pieces.get(piece.id)
        self.pieces[piece.id] = piece
        if old is not None:
            if old.square == piece.square and old.cover == piece.cover:
                return
            self._lift(old)
        at = self.at
        for square in piece.squares:
            at[square] = tuple(sorted((*at[square], piece.id))) if square in at else (piece.id,)

    def remove(self, name: str) -> None:
        self._lift(self.pieces.pop(name))

    def _lift(self, piece: Model) -> None:
        at = self.at
        for square in piece.squares:
            names = at.pop(square)
            if len(names) > 1:
                at[square] = tuple(name for name in names if name != piece.id)

    def side(self, seat: str) -> list[Model]:
        return [piece for piece in self.pieces.values() if piece.seat == seat]

    def on_board(self, seat: str) -> list[Model]:
        return [p for p in self.pieces.values() if p.seat == seat and p.square >= 0]

    def blips(self) -> list[Model]:
        """Those on the board."""
        return [p for p in self.pieces.values() if p.unit is BLIP and p.square >= 0]

    def occupants(self, square: Square) -> list[Model]:
        return [self.pieces[name] for name in self.at.get(square, ())]

    def company(self, piece: Model, square: Square = NOWHERE) -> list[Model]:
        """Who else takes up room on a square, by default the piece's own."""
        others = []
        for name in self.at.get(piece.square if square == NOWHERE else square, ()):
            if name != piece.id and "phased" not in (other := self.pieces[name]).marks:
                others.append(other)
        return others

    def is_empty(self, square: Square) -> bool:
        return square in self.ground.passable and square not in self.at

    def regroup(self, number: int, group: Group) -> None:
        self.groups = (*self.groups[: number - 1], group, *self.groups[number:])
