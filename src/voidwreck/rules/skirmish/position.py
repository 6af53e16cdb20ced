"""The state between two turns, as the plain data that records store."""

from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from voidwreck.engine.events import Json
from voidwreck.engine.squares import FACING_NAMES, NOWHERE, Square, parse_square, square_name
from voidwreck.rules.skirmish import lists
from voidwreck.rules.skirmish.board import Board
from voidwreck.rules.skirmish.loadout import kit_of
from voidwreck.rules.skirmish.options import OBJECTIVES, Model
from voidwreck.rules.skirmish.scenario import ZONE_IDS
from voidwreck.rules.skirmish.state import ENEMY, Blip, Phase, Piece, Score, State
from voidwreck.rules.skirmish.terms import SEATS, Terms
from voidwreck.rules.skirmish.view import doors_of

_Seat: TypeAlias = Literal["red", "blue"]
_Side: TypeAlias = Literal["red", "blue", "enemy"]
_Count: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]


class _Piece(Struct, omit_defaults=True):
    id: str
    model: Model
    seat: _Side
    wounds: Annotated[int, Meta(ge=1, le=99)]
    square: str | None = None
    facing: str = "north"
    quarry: _Side = "enemy"
    revealer: _Seat | None = None
    relic: bool = False
    jams: dict[str, Annotated[int, Meta(ge=1, le=10)]] = {}
    empty: list[str] = []
    spent: list[str] = []


class _Score(Struct):
    done: _Count
    consoles: list[str]
    slain: _Count


class _Position(Struct):
    faction: str | None
    objective: str | None
    first: _Seat | None
    round: _Count
    turn: _Seat | None
    phase: Phase
    zones: dict[_Seat, str]
    pieces: list[_Piece]
    blips: dict[str, str]
    unrevealed: list[Annotated[int, Meta(ge=0, le=99)]]
    unplaced: _Count
    enemies_placed: _Count
    doors: dict[str, Literal["open", "closed", "destroyed"]]
    partitions: list[str]
    relics: list[str]
    scores: dict[_Seat, _Score]
    watchers: list[str]
    acted: list[str]
    tended: list[str]


_AS_THEY_STAND = (
    *("faction", "objective", "first", "round", "turn", "phase"),
    *("unplaced", "enemies_placed"),
)


def to_position(state: State) -> Json:
    names = state.board.grid.names
    return {field: getattr(state, field) for field in _AS_THEY_STAND} | {
        "zones": dict(state.zones),
        "pieces": list(map(_plain, state.pieces.values())),
        "blips": {square_name(square): blip.id for square, blip in state.blips.items()},
        "unrevealed": list(state.unrevealed),
        "doors": doors_of(state),
        "partitions": names(state.partitions),
        "relics": list(map(square_name, state.relics)),
        "scores": {
            seat: {"done": score.done, "consoles": names(score.consoles), "slain": score.slain}
            for seat, score in state.scores.items()
        },
        "watchers": list(state.watchers),
        "acted": sorted(state.acted),
        "tended": sorted(state.tended),
    }


def _plain(piece: Piece) -> Json:
    model = piece.kit.model
    usual = {
        "square": piece.square != NOWHERE and square_name(piece.square),
        "facing": FACING_NAMES[piece.facing],
        "quarry": piece.seat == ENEMY and piece.quarry,
        "revealer": piece.revealer,
        "relic": piece.relic,
        "jams": dict(piece.jams),
        "empty": list(piece.empty),
        "spent": list(piece.spent),
    }
    line = {"unit": model.unit, "items": list(model.items), "crafted": model.crafted}
    always = {"id": piece.id, "model": line, "seat": piece.seat, "wounds": piece.wounds}
    return always | {key: value for key, value in usual.items() if value}


def from_position(board: Board, terms: Terms, plain: Json) -> State:
    try:
        stored = msgspec.convert(plain, _Position)
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from None

    def square(name: str) -> Square:
        _require(parse_square(name) in board.bit, f"{name} is not on the map")
        return parse_square(name)

    def mask(names: list[str]) -> int:
        return board.grid.mask(map(square, names))

    def doors(*states: str) -> int:
        return mask([name for name, now in stored.doors.items() if now in states]) & board.doors

    state = State(
        **{field: getattr(stored, field) for field in _AS_THEY_STAND},
        board=board,
        held=dict.fromkeys((*SEATS, ENEMY), 0),
        zones={str(seat): zone for seat, zone in stored.zones.items()},
        unrevealed=tuple(stored.unrevealed),
        doors=doors("open", "closed"),
        solid=doors("closed") | mask(stored.partitions) & board.partitions,
        relics=tuple(map(square, stored.relics)),
        scores={
            seat: Score(s.done, mask(s.consoles), s.slain) for seat, s in stored.scores.items()
        },
        watchers=tuple(stored.watchers),
        acted=frozenset(stored.acted),
        tended=frozenset(stored.tended),
    )
    for name, blip in stored.blips.items():
        state.set_blip(square(name), Blip(blip))
    for each in stored.pieces:
        piece = _piece(each, NOWHERE if each.square is None else square(each.square))
        _require((piece.square == NOWHERE) == (state.first is None), f"{piece.id} is misplaced")
        taken = board.bit.get(piece.square, 0) & (state.occupied | state.solid)
        _require(not taken and piece.id not in state.pieces, f"{piece.id} cannot be there")
        state.put(piece)
    _check(state, terms)
    return state


def _piece(stored: _Piece, square: Square) -> Piece:
    _require(not lists.model_problems(stored.model), f"{stored.id} is not a legal model")
    kit = kit_of(stored.model)
    barrels = {gun.barrel for gun in kit.guns.values()}
    _require(barrels >= {*stored.jams, *stored.empty}, f"{stored.id} lacks that weapon")
    _require(
        (stored.seat == ENEMY) != (stored.quarry == ENEMY), f"{stored.id} has the wrong quarry"
    )
    _require(stored.seat != ENEMY or not stored.relic, "an enemy carries a relic")
    _require(stored.facing in FACING_NAMES, f"{stored.id} has no facing")
    return Piece(
        stored.id,
        kit,
        stored.seat,
        stored.wounds,
        square,
        FACING_NAMES.index(stored.facing),
        stored.quarry,
        stored.revealer,
        stored.relic,
        tuple(stored.jams.items()),
        tuple(stored.empty),
        tuple(stored.spent),
    )


def _check(state: State, terms: Terms) -> None:
    undrawn = [None] * (state.first is None)
    _require(state.faction in [*terms.rosters, *undrawn], "the faction is not the one agreed")
    _require(state.objective in [*OBJECTIVES, *undrawn], "the objective is unknown")
    zones = sorted(state.zones.values())
    _require(zones == ([] if undrawn else list(ZONE_IDS)), "the entry zones are not shared out")
    _require(len(state.scores) == len(SEATS), "a team has no score")
    _require(set(state.watchers) <= set(state.pieces), "an absent model is on overwatch")
    enough = sum(state.unrevealed) >= len(state.blips) + state.unplaced
    _require(enough and len(state.unrevealed) == len(lists.BLIPS), "the blips do not add up")


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)
