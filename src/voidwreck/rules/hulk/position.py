"""The state between two turns, as the plain data that records store."""

from typing import TypeVar

import msgspec
from msgspec import Struct

from voidwreck.engine.events import Json
from voidwreck.engine.squares import FACING_NAMES, parse_square
from voidwreck.engine.views import name_or_none, square_or_nowhere
from voidwreck.rules.hulk import soundness
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Cat, Phase, Piece, State
from voidwreck.rules.hulk.units import Unit
from voidwreck.rules.hulk.view import doors_of

S = TypeVar("S", bound=State)


class _Piece(Struct, omit_defaults=True):
    id: str
    unit: str
    square: str | None = None
    entry: str | None = None
    facing: str = "north"
    squad: int = 0
    shots: int = 0
    overwatch: bool = False
    jammed: bool = False
    value: int = 0
    guard: bool = False
    psi: int = 0
    reloaded: bool = False
    master: str | None = None
    burdened: bool = False
    trudged: int = 0


class _Cat(Struct, omit_defaults=True):
    square: str | None
    carrier: str | None
    damage: int
    rescued: bool = False


class _Tallies(Struct):
    """Fields of the state that are stored as they stand."""

    set_up: bool
    round: int
    rounds_ended: int
    turn: str | None
    phase: Phase
    command_drawn: int
    command_spent: int
    pool: tuple[int, ...]
    blips_drawn: int
    figures_placed: int
    kills: int
    escaped: int
    sergeants: int


class _Position(_Tallies):
    pieces: list[_Piece]
    doors: dict[str, str]
    flames: list[str]
    burnt: list[str]
    cat: _Cat | None


def write(state: State) -> Json:
    position = _Position(
        **_tallies(state),
        pieces=[_write_piece(piece) for piece in state.pieces.values()],
        doors=doors_of(state),
        flames=state.board.grid.names(state.flames),
        burnt=sorted(state.burnt),
        cat=_write_cat(state.cat) if state.cat else None,
    )
    plain: Json = msgspec.json.decode(msgspec.json.encode(position))
    return plain


def read(plain: Json, kind: type[S], board: Board, units: dict[str, Unit]) -> S:
    try:
        position = msgspec.convert(plain, _Position)
        doors = {parse_square(name): how for name, how in position.doors.items()}
        state = kind(
            board=board,
            **_tallies(position),
            doors=board.grid.mask(door for door, how in doors.items() if how != "destroyed"),
            closed=board.grid.mask(door for door, how in doors.items() if how == "closed"),
            flames=board.grid.mask(map(parse_square, position.flames)),
            burnt=frozenset(position.burnt),
            cat=_read_cat(position.cat) if position.cat else None,
        )
        pieces = [_read_piece(piece, board, units) for piece in position.pieces]
        soundness.check(state, pieces)
        for piece in pieces:
            state.add(piece)
    except KeyError as error:
        raise ValueError(f"{error} is not part of the mission") from error
    return state


def _tallies(source: State | _Position) -> Json:
    return {field: getattr(source, field) for field in _Tallies.__struct_fields__}


def _write_cat(cat: Cat) -> _Cat:
    return _Cat(name_or_none(cat.square), cat.carrier, cat.damage, cat.rescued)


def _read_cat(cat: _Cat) -> Cat:
    return Cat(square_or_nowhere(cat.square), cat.carrier, cat.damage, cat.rescued)


def _write_piece(piece: Piece) -> _Piece:
    fields: Json = msgspec.structs.asdict(piece) | {
        "unit": piece.unit.id,
        "square": name_or_none(piece.square),
        "entry": piece.entry and piece.entry.id,
        "facing": FACING_NAMES[piece.facing],
    }
    return _Piece(**fields)


def _read_piece(piece: _Piece, board: Board, units: dict[str, Unit]) -> Piece:
    fields: Json = msgspec.structs.asdict(piece) | {
        "unit": units[piece.unit],
        "square": square_or_nowhere(piece.square),
        "entry": board.areas[square_or_nowhere(piece.square)] if piece.entry else None,
        "facing": FACING_NAMES.index(piece.facing),
    }
    return Piece(**fields)
