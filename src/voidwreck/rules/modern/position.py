"""The later editions' part of a stored position."""

from typing import Literal

import msgspec
from msgspec import Struct

from voidwreck.engine.events import Json
from voidwreck.engine.squares import parse_square
from voidwreck.engine.views import name_or_none, square_or_nowhere
from voidwreck.rules.hulk.terrain import ItemKind
from voidwreck.rules.modern.state import Item, ModernState

_SQUARES = (
    "blocked",
    "absent",
    "rubble",
    "stuck",
    "charged",
    "breakable",
    "breaches",
    "tested_doors",
    "barriers",
)


class _Item(Struct, omit_defaults=True):
    id: str
    kind: ItemKind
    square: str | None = None
    carrier: str | None = None
    fate: Literal["out", "used", "destroyed"] | None = None
    fragile: bool = False
    found: bool = False


class _Tallies(Struct, omit_defaults=True):
    """Fields of the state that are stored as they stand."""

    aside: tuple[int, ...] = ()
    aside_unseen: tuple[int, ...] = ()
    sealed: frozenset[str] = frozenset()
    command_bonus: int = 0
    command_extra: int = 0
    bonus_cp: int = 0
    breaches_opened: int = 0
    consoles_used: tuple[int, ...] = ()
    lift_stops: tuple[int, ...] = ()
    wrecked_lifts: tuple[int, ...] = ()
    lifts_run: tuple[int, ...] = ()
    species: tuple[str, ...] = ()
    slain: tuple[str, ...] = ()
    quarry_found: bool = False
    protected: bool = False
    stunned: frozenset[str] = frozenset()
    fallen: frozenset[str] = frozenset()
    powers_used: frozenset[str] = frozenset()
    dropped: frozenset[str] = frozenset()
    plasma_shots: tuple[str, ...] = ()


class _Part(_Tallies):
    squares: dict[str, list[str]] = {}
    items: list[_Item] = []


def write(state: ModernState) -> Json:
    masks = {field: getattr(state, field) for field in _SQUARES}
    fields: list[Json] = [
        msgspec.structs.asdict(item) | {"square": name_or_none(item.square)} for item in state.items
    ]
    part = _Part(
        **{field: getattr(state, field) for field in _Tallies.__struct_fields__},
        squares={field: state.board.grid.names(mask) for field, mask in masks.items() if mask},
        items=[_Item(**each) for each in fields],
    )
    plain: Json = msgspec.json.decode(msgspec.json.encode(part, order="deterministic"))
    return plain


def read_into(state: ModernState, plain: object) -> ModernState:
    part = msgspec.convert(plain, _Part)
    for field in _Tallies.__struct_fields__:
        setattr(state, field, getattr(part, field))
    try:
        for field in _SQUARES:
            squares = map(parse_square, part.squares.get(field, ()))
            setattr(state, field, state.board.grid.mask(squares))
    except KeyError as error:
        raise ValueError(f"{error} is not part of the mission") from error
    fields: list[Json] = [
        msgspec.structs.asdict(item) | {"square": square_or_nowhere(item.square)}
        for item in part.items
    ]
    state.items = tuple(Item(**each) for each in fields)
    lifts, stops = state.board.scenario.terrain.lifts, state.lift_stops
    if len(stops) != len(lifts) or any(
        stop not in range(len(lift.stops)) for stop, lift in zip(stops, lifts, strict=True)
    ):
        raise ValueError("the lifts are not at the mission's stops")
    return state
