"""A state between turns, as the plain data that records keep."""

import json
from collections.abc import Container, Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from voidwreck.engine.events import Json
from voidwreck.rules.crusade.catalogue import Catalogue
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.state import RESERVE, State
from voidwreck.rules.crusade.tiles import KITS
from voidwreck.rules.crusade.units import ALIENS, BLIP, SEATS

_BY_ID = ("counters", "troops", "lines", "blips")
"""Kept as lists, since their order matters and that of a JSON object's keys may not last."""


def write(state: State) -> Json:
    """A square is its column plus 256 times its row."""
    battle = state.battle
    bare = replace(
        state, troops={}, captives=(), battle=battle and replace(battle, pieces={}, at={})
    )
    plain: Json = json.loads(msgspec.json.encode(bare))
    plain |= {key: list(plain.get(key, {}).values()) for key in _BY_ID}
    plain["troops"] = [*map(_plain, state.troops.values())]
    plain["captives"] = [*map(_plain, state.captives)]
    if battle is not None:
        plain["battle"]["pieces"] = [*map(_plain, battle.pieces.values())]
    return plain


def _plain(model: Model) -> Json:
    keyed: Any = model.unit.key
    plain: Json = json.loads(msgspec.json.encode(replace(model, unit=keyed)))
    return plain


def read(plain: Json, lists: Catalogue) -> State:
    def models(rows: list[Json]) -> list[Model]:
        units = (BLIP if row["unit"] == BLIP.id else lists.unit(row["unit"]) for row in rows)
        pairs = zip(rows, units, strict=True)
        return [
            replace(msgspec.convert(row | {"unit": BLIP}, Model), unit=unit) for row, unit in pairs
        ]

    try:
        fields = plain | {key: {row["id"]: row for row in plain[key]} for key in _BY_ID}
        fields |= {"troops": {}, "captives": [], "battle": None}
        if fighting := plain.get("battle"):
            fields["battle"] = fighting | {"pieces": {}, "at": {}}
        state = msgspec.convert(fields, State)
        state.troops = {model.id: model for model in models(plain["troops"])}
        state.captives = tuple(models(plain["captives"]))
        for piece in models(fighting["pieces"]) if fighting else ():
            state.field.put(piece)
        _check(state, lists)
    except (TypeError, AttributeError, LookupError) as error:
        raise ValueError(f"{type(error).__name__}: {error}") from None
    return state


def _check(state: State, lists: Catalogue) -> None:
    """Everything that it names must exist."""
    battle, lines = state.battle, state.lines.values()
    cards = (card for line in lines for card in (*line.perimeter, *line.core, line.face_up))
    units = (key for blip in state.blips.values() for key in (*blip.models, *blip.full))
    _known("card", filter(None, (*cards, battle and battle.card)), lists.cards)
    _known("squad", (counter.squad for counter in state.counters.values()), lists.squads)
    _known("unit", (key.partition("+")[0] for key in units), lists.units)
    _known("counter", (model.counter for model in state.troops.values()), state.counters)
    _known("seat", (model.seat for model in (*state.troops.values(), *state.captives)), SEATS)
    boxes = {f"{line}-{rank}" for line in state.lines for rank in ("assault", "recon")}
    _known("box", filter(None, (each.box for each in state.counters.values())), {RESERVE, *boxes})
    if battle is None:
        return
    _known("blip", (blip for blip, _ in battle.hidden.blips) if battle.hidden else (), state.blips)
    laid = (*battle.ground.laid, *(battle.hidden.laid if battle.hidden else ()))
    _known("tile", (each.tile for each in laid), KITS[battle.ground.kit].drawings)
    _known("seat", (battle.first, *(piece.seat for piece in battle.pieces.values())), SEATS)
    _known("blip", (battle.groups[p.group - 1].blip for p in battle.side(ALIENS)), state.blips)
    solid = (piece for piece in battle.pieces.values() if "phased" not in piece.marks)
    _known("square", (s for piece in solid for s in piece.squares), battle.ground.passable)


def _known(what: str, named: Iterable[object], valid: Container[object]) -> None:
    for each in named:
        if each not in valid:
            raise ValueError(f"there is no {what} {str(each)[:80]}")
