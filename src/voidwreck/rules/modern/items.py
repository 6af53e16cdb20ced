"""Objects on the map, and what befalls them when nobody is handling them."""

from typing import Any

from msgspec.structs import replace

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import NOWHERE, Square, square_name
from voidwreck.rules.hulk import cat
from voidwreck.rules.hulk.reach import PUSHES, rolls_to
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import ALIENS
from voidwreck.rules.modern.objectives import wants_glands
from voidwreck.rules.modern.state import Item, Modern, ModernState

DROP = "modern.object.drop"


def lay_out(state: ModernState) -> None:
    items = []
    for number, cargo in enumerate(state.board.scenario.terrain.cargo, start=1):
        item = Item(f"{cargo.kind}-{number}", cargo.kind, fragile=cargo.fragile)
        if cargo.square is not None:
            items.append(replace(item, square=cargo.square))
            continue
        carrier = next(
            m for m in state.living_marines() if m.squad == cargo.squad and not m.burdened
        )
        state.change(carrier, burdened=cargo.kind == "canister")
        items.append(replace(item, carrier=carrier.id, found=True))
    state.items = tuple(items)


def named(state: ModernState, name: str) -> Item:
    return next(item for item in state.items if item.id == name)


def carried_by(state: ModernState, piece: Piece) -> list[Item]:
    return [item for item in state.items if item.carrier == piece.id]


def lying_on(state: ModernState, square: Square) -> list[Item]:
    return [item for item in state.items if item.square == square]


def square_of(state: ModernState, item: Item) -> Square:
    """Carried or loose; NOWHERE if it is not on the map."""
    carrier = state.pieces.get(item.carrier or "")
    return carrier.square if carrier and carrier.on_map else item.square


def alter(table: Modern, item: Item, cause: str, rule: str, **fields: Any) -> None:
    """An object is on a square, with a carrier or out of play: only one of the three."""
    state = table.state
    changed = replace(item, **{"square": NOWHERE, "carrier": None, **fields})
    state.items = tuple(changed if each.id == item.id else each for each in state.items)
    args = {"object": item.id, "other": item.id, "cause": cause}
    if changed.carrier:
        args["piece"] = changed.carrier
    if (square := square_of(state, changed)) != NOWHERE:
        args["square"] = square_name(square)
    table.tell("item", rule, **args)


def left_by(table: Modern, piece: Piece, killed: bool) -> None:
    """A Marine has died, or has left with what he carried."""
    state = table.state
    ground: Square | None = piece.square
    while ground in state.board.pits:
        ground = state.board.pits[ground]
    if ground != piece.square:
        cat.fall(table, piece.square, ground, DROP)
    for item in carried_by(state, piece):
        if not killed:
            alter(table, item, "out", "modern.exit.leave", fate="out")
        elif ground is None:
            alter(table, item, "destroyed", DROP, fate="destroyed")
        else:
            alter(table, item, "dropped", DROP, square=ground)
    if (
        killed
        and piece.unit.is_marine
        and ground is not None
        and wants_glands(state.board.scenario)
    ):
        body = Item(f"body-{len(state.items) + 1}", "body")
        state.items += (body,)
        alter(table, body, "fell", "modern.narthecium.glands", square=ground)


def smash(table: Modern, squares: Mask) -> None:
    state = table.state
    for item in state.items:
        if item.fragile and state.board.bit.get(square_of(state, item), 0) & squares:
            if item.kind == "canister" and item.carrier:
                state.change(state.pieces[item.carrier], burdened=False)
            alter(table, item, "destroyed", DROP, fate="destroyed")


def met_by(table: Modern, piece: Piece) -> None:
    """An alien kills a survivor who has left his hiding place and lost his escort."""
    if piece.unit.seat != ALIENS or piece.unit.is_blip:
        return
    for item in lying_on(table.state, piece.square):
        if item.kind == "survivor" and item.found:
            alter(table, item, "killed", "modern.objective.rescue", fate="destroyed")


def push_from(table: Modern, door: Square) -> None:
    for item in lying_on(table.state, door):
        if squares := rolls_to(table.state, door):
            alter(table, item, "pushed", DROP, square=table.dice.draw(squares, PUSHES))
