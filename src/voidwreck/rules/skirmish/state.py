"""Everything that changes during a game.

It holds no secret: a blip's value is drawn from those left only when the blip is revealed.
"""

from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import NORTH, NOWHERE, Facing, Square
from voidwreck.engine.table import Table
from voidwreck.rules.skirmish.board import Board
from voidwreck.rules.skirmish.loadout import Gun, Kit
from voidwreck.rules.skirmish.terms import BLUE, RED

if TYPE_CHECKING:
    from voidwreck.rules.skirmish.rules import Skirmish

Play: TypeAlias = "Table[State, Skirmish]"
Phase: TypeAlias = Literal["setup", "event", "imperial", "enemy"]

ENEMY = "enemy"
ENEMIES = "enemies"
"""The role of running the enemies that hunt the other team."""
RIVAL = {RED: BLUE, BLUE: RED}


class Piece(Struct, frozen=True, gc=False):
    """A model. Its `seat` is a team's, or ENEMY."""

    id: str
    kit: Kit
    seat: str
    wounds: int
    square: Square = NOWHERE
    facing: Facing = NORTH
    quarry: str = ENEMY
    """Whom it may attack: for an enemy, the team that it hunts."""
    revealer: str | None = None
    relic: bool = False
    jams: tuple[tuple[str, int], ...] = ()
    """Each jammed barrel, with the AP still to pay."""
    empty: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    """Barrels and wargear that are gone for good."""

    @property
    def player(self) -> str:
        """The seat that runs it."""
        return RIVAL[self.quarry] if self.seat == ENEMY else self.seat

    @property
    def role(self) -> str:
        return ENEMIES if self.seat == ENEMY else self.seat

    def player_against(self, other: "Piece") -> str:
        """Nobody plays both sides of a fight."""
        return RIVAL[other.seat] if self.seat == ENEMY else self.seat

    def ready_guns(self) -> list[Gun]:
        guns = self.kit.guns.values()
        if not (self.jams or self.empty or self.spent):
            return list(guns)
        silent = (*dict(self.jams), *self.empty, *self.spent)
        return [gun for gun in guns if gun.barrel not in silent]


class Blip(Struct, frozen=True, gc=False):
    id: str
    value: int | None = None
    """Known between its reveal and the placing of its models."""


class Score(Struct, frozen=True, gc=False):
    done: int = 0
    """Relics scored, or models that have left."""
    consoles: Mask = 0
    slain: int = 0
    """In points."""


class State(Struct, kw_only=True):
    board: Board
    faction: str | None
    objective: str | None
    pieces: dict[str, Piece] = {}
    at: dict[Square, str] = {}
    held: dict[str, Mask]
    """The squares of each side's models."""
    blips: dict[Square, Blip] = {}
    """Replaced, never changed, so that copies share it; likewise `zones` and `scores`."""
    blip_squares: Mask = 0
    unrevealed: tuple[int, ...]
    unplaced: int
    enemies_placed: int = 0
    doors: Mask
    """Those not destroyed."""
    solid: Mask
    """Closed doors and standing partitions."""
    relics: tuple[Square, ...] = ()
    zones: dict[str, str] = {}
    scores: dict[str, Score]

    first: str | None = None
    round: int = 0
    turn: str | None = None
    phase: Phase = "setup"
    waiting: tuple[str, ...] = ()
    """The models that may yet be activated in this phase."""
    acted: frozenset[str] = frozenset()
    """Those activated in this round."""
    active: str | None = None
    ap: int = 0
    """What the active model has left."""
    just_turned: bool = False
    extra_ap: int = 0
    watchers: tuple[str, ...] = ()
    stunned: frozenset[str] = frozenset()
    used: frozenset[tuple[str, str]] = frozenset()
    """Each model and what it has used of the things that work once per phase."""
    tended: frozenset[str] = frozenset()
    """The models whose narthecium has been used in this round."""
    area: Mask = 0
    """The flame or blast being aimed."""

    def copy(self) -> Self:
        return replace(self, pieces=self.pieces.copy(), at=self.at.copy(), held=self.held.copy())

    @property
    def models(self) -> Mask:
        held = self.held
        return held[RED] | held[BLUE] | held[ENEMY]

    @property
    def occupied(self) -> Mask:
        held = self.held
        return held[RED] | held[BLUE] | held[ENEMY] | self.blip_squares

    @property
    def partitions(self) -> Mask:
        return self.solid & self.board.partitions

    def foes(self, piece: Piece) -> Mask:
        """The squares of the models hostile to it."""
        held = self.held
        return held[RED] | held[BLUE] if piece.seat == ENEMY else held[ENEMY]

    def adjacent(self, square: Square) -> Mask:
        return self.board.adjacent(square, self.solid)

    def opponents(self, piece: Piece) -> Mask:
        """The squares of the models that it is engaged with."""
        near = self.board.ring[piece.square] & self.foes(piece)
        return near and near & self.board.adjacent(piece.square, self.solid)

    def seen_by(self, piece: Piece) -> Mask:
        return self.board.panorama(piece.square).seen(self.solid | self.foes(piece))

    def models_on(self, squares: Mask) -> list[Piece]:
        return [self.pieces[self.at[square]] for square in self.board.grid.unpack(squares)]

    def model_at(self, square: Square) -> Piece | None:
        return self.pieces[self.at[square]] if square in self.at else None

    def zone(self, seat: str) -> Mask:
        return self.board.zones[self.zones[seat]]

    def ap_left(self, piece: Piece) -> int:
        """Its own, without the event's pool."""
        return self.ap if piece.id == self.active else piece.kit.ap * (piece.id in self.waiting)

    def put(self, piece: Piece) -> Piece:
        """Add a model, or replace it with its moved self."""
        if (before := self.pieces.get(piece.id)) is not None:
            self._lift(before)
        self.pieces[piece.id] = piece
        if piece.square != NOWHERE:
            self.at[piece.square] = piece.id
            self.held[piece.seat] |= self.board.bit[piece.square]
        return piece

    def change(self, piece: Piece, **fields: Any) -> Piece:
        """Anything but its square."""
        changed = self.pieces[piece.id] = replace(self.pieces[piece.id], **fields)
        return changed

    def remove(self, piece: Piece) -> None:
        self._lift(self.pieces.pop(piece.id))
        self.waiting = without(self.waiting, piece.id)
        self.watchers = without(self.watchers, piece.id)
        if self.active == piece.id:
            self.active, self.ap = None, 0

    def set_blip(self, square: Square, blip: Blip | None) -> None:
        if blip is None:
            self.blips = {each: kept for each, kept in self.blips.items() if each != square}
            self.blip_squares &= ~self.board.bit[square]
        else:
            self.blips = self.blips | {square: blip}
            self.blip_squares |= self.board.bit[square]

    def score(self, seat: str, **fields: int) -> None:
        self.scores = self.scores | {seat: replace(self.scores[seat], **fields)}

    def _lift(self, piece: Piece) -> None:
        if piece.square != NOWHERE:
            del self.at[piece.square]
            self.held[piece.seat] ^= self.board.bit[piece.square]


def without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    if name not in names:
        return names
    at = names.index(name)
    return names[:at] + names[at + 1 :]
