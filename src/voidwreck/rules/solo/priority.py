"""The priority table, which says whom the aliens prefer, and the lots that settle its ties."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeAlias

from voidwreck.engine.squares import in_wedge, level_of
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.modern.state import ModernState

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


def prey(state: State) -> list[Piece]:
    """The Marines on the map, and their wolves."""
    return [state.pieces[name] for name in state.marines + state.wolves]


def by_priority(state: State, lots: Lots, alien: Piece | None = None) -> list[Piece]:
    """First choice first, and wolves last. A blip being placed is no alien, and ignores them."""
    marines = in_lot_order(state, lots)
    marines.sort(key=lambda marine: _matches(state, marine, alien), reverse=True)
    return marines + [state.pieces[name] for name in state.wolves] if alien else marines


def first_of(
    state: State, ranked: Iterable[Piece], alien: Piece | None = None
) -> tuple[Piece, str] | None:
    """The first of some Marines given by priority, and the row that puts him above the rest."""
    leaders = list(islice(ranked, 2))
    if len(leaders) < 2 or not leaders[1].unit.is_marine:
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
        weapon is not None and "storm-bolter" in weapon.traits,
    )


def _is_key(state: State, marine: Piece) -> bool:
    needed = state.board.scenario.key_marines
    loads = (state.cat, *(state.items if isinstance(state, ModernState) else ()))
    if "carrier" in needed and any(load and load.carrier == marine.id for load in loads):
        return True
    if "apothecary" in needed and "narthecium" in marine.unit.traits:
        return True
    return "flamer" in needed and marine.shots > 0 and marine.unit.has_flamer


def _has_firepower(marine: Piece) -> bool:
    launcher = marine.unit.launcher is not None and marine.shots > 0 and not marine.burdened
    return marine.can_fire or launcher


def _looks_away(marine: Piece, alien: Piece) -> bool:
    square = alien.foothold
    same_level = level_of(square) == level_of(marine.square)
    return same_level and not in_wedge(marine.square, marine.facing, square)
