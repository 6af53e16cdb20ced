"""Everything that changes during a game, and the bookkeeping that keeps it consistent."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.events import Args, Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.sight import Cone
from voidwreck.engine.squares import AHEAD, NORTH, NOWHERE, Facing, Square, square_name
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.scenario import Entry
from voidwreck.rules.hulk.units import MARINES, Unit

Phase = Literal["setup", "reinforcement", "action", "end"]


class Piece(Struct, frozen=True, gc=False):
    id: str
    unit: Unit
    square: Square = NOWHERE
    """In an entry area, the area's own place off the map."""
    facing: Facing = NORTH
    entry: Entry | None = None
    squad: int = 0
    shots: int = 0
    overwatch: bool = False
    jammed: bool = False
    value: int = 0
    """How many Genestealers a blip stands for."""
    guard: bool = False
    psi: int = 0
    reloaded: bool = False
    master: str | None = None
    """Whom a wolf must stay near."""
    burdened: bool = False
    """It carries something so heavy that it cannot fight, and can barely walk."""
    trudged: int = 0
    """The squares that it has moved while burdened, this round."""

    @property
    def can_fire(self) -> bool:
        """With its main weapon, whatever its points."""
        weapon = self.unit.weapon
        if weapon is None or self.jammed or self.burdened:
            return False
        return self.shots > 0 or not weapon.shots

    @property
    def has_free_shot(self) -> bool:
        """For a unit that can fire on the move, whether it has anything to fire."""
        if self.can_fire:
            return True
        launcher = self.unit.launcher
        return (
            launcher is not None and launcher.on_the_move and self.shots > 0 and not self.burdened
        )

    @property
    def foothold(self) -> Square:
        """Its square, or the one by which it will come onto the map."""
        return self.entry.square if self.entry else self.square

    @property
    def ahead(self) -> Square:
        return self.square + AHEAD[self.facing]

    @property
    def on_map(self) -> bool:
        return self.entry is None and self.square != NOWHERE

    @property
    def place(self) -> Args:
        """Where it is, for an event."""
        return {"entry": self.entry.id} if self.entry else {"square": square_name(self.square)}


class Cat(Struct, frozen=True, gc=False):
    square: Square = NOWHERE
    """Where it lies when it is loose."""
    carrier: str | None = None
    damage: int = 0
    rescued: bool = False

    @property
    def destroyed(self) -> bool:
        return self.damage >= 2


class Run(Struct, frozen=True, gc=False):
    """Sustained fire: misses in a row at a piece, or at the door on a named square."""

    target: str
    misses: int


class State(Struct, kw_only=True):
    board: Board
    set_up: bool = False
    round: int = 0
    rounds_ended: int = 0
    turn: str | None = None
    phase: Phase = "setup"

    pieces: dict[str, Piece] = {}
    """Marines first, in roster order; then aliens, by arrival."""
    # The rest of this group follows from `pieces`, and the methods below keep it in step.
    at: dict[Square, str] = {}
    marines: tuple[str, ...] = ()
    """Those on the map."""
    wolves: tuple[str, ...] = ()
    cones: tuple[Cone, ...] = ()
    """The field of view of each of those Marines, and then of each wolf."""
    in_view: Mask = 0
    """What they would see if only walls were in the way."""
    occupied: Mask = 0
    marine_squares: Mask = 0
    wolf_squares: Mask = 0
    blip_squares: Mask = 0

    doors: Mask = 0
    """Those not destroyed."""
    closed: Mask = 0
    stuck: Mask = 0
    """Closed doors that no piece can open."""
    flames: Mask = 0
    charged: Mask = 0
    """Flames that bar even those who can walk through fire."""
    blocked: Mask = 0
    """Floor that something other than a piece or a door fills, like a wall."""
    absent: Mask = 0
    """The part of that which is not there at all: a lift that has left, an empty dock."""
    rubble: Mask = 0
    sealed: frozenset[str] = frozenset()
    """Entry areas shut for good."""

    active: str | None = None
    pack: tuple[str, ...] = ()
    """Others that share its activation."""
    ap: dict[str, int] = {}
    """Action points left this turn, for the pieces that do not have them all."""
    finished: frozenset[str] = frozenset()
    turned_free: bool = False
    """The active piece's last action was a free turn."""
    revealed: tuple[tuple[str, str], ...] = ()
    """The figures placed in this action phase, in order, each with the blip it came from."""
    sustained: dict[str, Run] = {}
    lurking: frozenset[str] = frozenset()
    """The pieces forced to stay in their entry area this turn."""
    command_drawn: int = 0
    command_bonus: int = 0
    """What everyone knows is added to the counter."""
    command_spent: int = 0
    command_extra: int = 0
    """Points from outside the turn's count, which are spent first."""
    time_limit: int | None = None
    time_up: bool = False

    pool: tuple[int, ...] = ()
    """The values of the blips not in play, sorted."""
    aside: tuple[int, ...] = ()
    """Those shown and set aside until the pool runs out."""
    aside_unseen: tuple[int, ...] = ()
    blips_drawn: int = 0
    figures_placed: int = 0

    kills: int = 0
    burnt: frozenset[str] = frozenset()
    escaped: int = 0
    sergeants: int = 0
    """Those alive, on the map or not."""
    cat: Cat | None = None
    disaster: Notice | None = None
    """What has just lost the mission outright."""

    def copy(self) -> Self:
        twin = replace(self)
        twin.pieces = self.pieces.copy()
        twin.at = self.at.copy()
        twin.ap = self.ap.copy()
        twin.sustained = self.sustained.copy()
        return twin

    @property
    def solid(self) -> Mask:
        return self.occupied | self.closed | self.blocked

    @property
    def fixed(self) -> Mask:
        """What is solid, pieces apart."""
        return self.closed | self.blocked

    @property
    def alien_squares(self) -> Mask:
        return self.occupied ^ self.marine_squares ^ self.wolf_squares

    @property
    def figure_squares(self) -> Mask:
        """Those of the aliens that are not blips."""
        return self.occupied ^ self.marine_squares ^ self.wolf_squares ^ self.blip_squares

    @property
    def obstacles(self) -> Mask:
        """What blocks sight, besides walls."""
        return self.occupied ^ self.wolf_squares | self.closed | self.flames | self.blocked

    @property
    def command_left(self) -> int:
        return self.command_drawn + self.command_bonus + self.command_extra - self.command_spent

    def ap_left(self, piece: Piece) -> int:
        return 0 if piece.id in self.finished else self.ap.get(piece.id, piece.unit.ap)

    def piece_at(self, square: Square) -> Piece | None:
        return self.pieces[self.at[square]] if square in self.at else None

    def pieces_on(self, squares: Mask) -> list[Piece]:
        """In reading order."""
        taken = self.board.grid.unpack(squares & self.occupied)
        return [self.pieces[self.at[square]] for square in taken]

    def living_marines(self) -> list[Piece]:
        """On the map, or yet to come onto it."""
        return [piece for piece in self.pieces.values() if piece.unit.is_marine]

    def waiting_in(self, entry: Entry) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.entry is entry]

    def add(self, piece: Piece) -> None:
        """Bring a piece into play, or put down one that was waiting to be placed."""
        self.pieces[piece.id] = piece
        if piece.on_map:
            self.at[piece.square] = piece.id
            self._toggle(piece, self.board.bit[piece.square])
            if piece.unit.seat == MARINES:
                self._muster()

    def remove(self, piece: Piece) -> None:
        del self.pieces[piece.id]
        self.sustained.pop(piece.id, None)
        if piece.on_map:
            del self.at[piece.square]
            self._toggle(piece, self.board.bit[piece.square])
            if piece.unit.seat == MARINES:
                self._muster()

    def move(self, piece: Piece, square: Square) -> None:
        """From a square or an entry area, to a square."""
        changed = self.board.bit[square]
        if piece.entry is None:
            del self.at[piece.square]
            changed |= self.board.bit[piece.square]
        self.at[square] = piece.id
        self._toggle(piece, changed)
        moved = self.pieces[piece.id] = replace(piece, square=square, entry=None)
        if piece.unit.seat == MARINES:
            if piece.entry:
                self._muster()
            else:
                self._look(moved)

    def face(self, piece: Piece, facing: Facing) -> None:
        turned = self.pieces[piece.id] = replace(self.pieces[piece.id], facing=facing)
        if turned.squad and turned.square in self.at:
            self._look(turned)

    def change(self, piece: Piece, **fields: int | bool | str) -> Piece:
        """Alter anything about a piece but its place and facing."""
        changed = self.pieces[piece.id] = replace(self.pieces[piece.id], **fields)
        return changed

    def _muster(self) -> None:
        marines: list[str] = []
        wolves: list[str] = []
        cones = []
        for name, piece in self.pieces.items():
            if piece.squad and piece.square in self.at:
                (marines if piece.unit.is_marine else wolves).append(name)
        for name in marines + wolves:
            piece = self.pieces[name]
            cones.append(self.board.cone(piece.square, piece.facing))
        self.marines, self.wolves = tuple(marines), tuple(wolves)
        self._set_cones(cones)

    def _look(self, piece: Piece) -> None:
        cones, index = list(self.cones), (self.marines + self.wolves).index(piece.id)
        cones[index] = self.board.cone(piece.square, piece.facing)
        self._set_cones(cones)

    def _set_cones(self, cones: list[Cone]) -> None:
        in_view = 0
        for cone in cones:
            in_view |= cone.squares
        self.cones, self.in_view = tuple(cones), in_view

    def _toggle(self, piece: Piece, squares: Mask) -> None:
        self.occupied ^= squares
        if piece.unit.is_marine:
            self.marine_squares ^= squares
        elif piece.unit.seat == MARINES:
            self.wolf_squares ^= squares
        elif piece.value:
            self.blip_squares ^= squares
