"""The priority table, which says whom the aliens prefer, and the lots that settle its ties."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeAlias

from voidwreck.engine.squares import in_wedge, level_of
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.solo.distance import foothold

LOTS = "lots"
"""The stream of the lot order and of every random pick."""

Lots: TypeAlias = tuple[str, ...]
"""The Marines, in the order in which this turn's ties go to them."""

_ROWS = ("key", "unarmed", "not-facing", "bolter")


def draw_lots(table: Hulk) -> Lots:
    left, lots = list(table.state.marines), []
    while left:
        lots.append(table.dice.draw(left, LOTS))
        left.remove(lots[-1])
    if len(lots) > 1:
        numbers = [name.rpartition("-")[2] for name in lots]
        table.tell("solo-lots", "solo.term.ties", order=numbers)
    return tuple(lots)


def in_lot_order(state: State, lots: Lots) -> list[Piece]:
    return [state.pieces[name] for name in lots if name in state.marines]


def by_priority(state: State, lots: Lots, alien: Piece | None = None) -> list[Piece]:
    """The Marines, first choice first. There is no alien yet when a blip is being placed."""
    marines = in_lot_order(state, lots)
    return sorted(marines, key=lambda marine: _matches(state, marine, alien), reverse=True)


def first_of(
    state: State, ranked: Iterable[Piece], alien: Piece | None = None
) -> tuple[Piece, str] | None:
    """The first of some Marines given by priority, and the row that puts him above the rest."""
    leaders = list(islice(ranked, 2))
    if len(leaders) < 2:
        return (leaders[0], "only") if leaders else None
    first, second = (_matches(state, marine, alien) for marine in leaders)
    deciding = (row for row, his, other in zip(_ROWS, first, second, strict=True) if his != other)
    return leaders[0], next(deciding, "lot")


def _matches(state: State, marine: Piece, alien: Piece | None) -> tuple[bool, ...]:
    weapon = marine.unit.weapon
    return (
        _is_key(state, marine),
        not _has_firepower(marine) and not marine.overwatch,
        alien is not None and _looks_away(marine, alien),
        weapon is not None and weapon.fire == "bolts",
    )


def _is_key(state: State, marine: Piece) -> bool:
    needed, weapon = state.board.scenario.key_marines, marine.unit.weapon
    if "carrier" in needed and state.cat is not None and state.cat.carrier == marine.id:
        return True
    return (
        "flamer" in needed and marine.shots > 0 and weapon is not None and weapon.fire == "flames"
    )


def _has_firepower(marine: Piece) -> bool:
    weapon = marine.unit.weapon
    return weapon is not None and not marine.jammed and (marine.shots > 0 or not weapon.shots)


def _looks_away(marine: Piece, alien: Piece) -> bool:
    square = foothold(alien)
    same_level = level_of(square) == level_of(marine.square)
    return same_level and not in_wedge(marine.square, marine.facing, square)
