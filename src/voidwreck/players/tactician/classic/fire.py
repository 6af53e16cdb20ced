"""Where a flamer may fire, and what the shot is worth apart from the aliens that it stops."""

from collections.abc import Iterator

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Facing, Square
from voidwreck.players.tactician.classic.packs import BURN_SURVIVAL, strength
from voidwreck.players.tactician.hulk.posts import unburnt
from voidwreck.rules.hulk import cat
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.objectives import Burn
from voidwreck.rules.hulk.shooting import weapon_of
from voidwreck.rules.hulk.state import Piece, State

TARGET_BURNT = 8.0
SHOT_PRICE = 0.08
LAST_SHOTS_PRICE = 0.25
"""Added to the price of the last spare shot, and shared among them when there are more."""


def spare_shots(state: State, marine: Piece) -> int:
    """Beyond one for each target, in case no other flamer gets through."""
    return marine.shots - len(unburnt(state))


def choices(
    table: Hulk, marine: Piece, square: Square, facing: Facing, closed: Mask
) -> Iterator[tuple[Square, Mask, float]]:
    """A target in each section that he should consider, with the area it burns and its worth."""
    state = table.state
    board, grid = state.board, state.board.grid
    if board.bit[square] & board.no_flames:
        return
    vacated = ~board.bit[marine.square]
    cone = board.cone(square, facing)
    targets = cone.seen(state.occupied & vacated | closed | state.flames)
    targets &= cone.wedge_within(weapon_of(marine).reach or len(grid.squares))
    targets &= ~(closed | board.section[square] | board.no_flames)
    zones = unburnt(state)
    spare = spare_shots(state, marine)
    while targets:
        target = grid.squares[targets.bit_length() - 1]
        area = board.section[target]
        if area & closed:
            area = grid.flood(target, area & ~closed)
        targets &= ~area & ~board.bit[target]
        burnt = [zone for zone in zones if board.zones[zone] & area]
        if area & state.marine_squares & vacated or cat.is_on(state, area):
            if burnt and _wins(state, burnt):
                # No better way may ever come, but any shot that spares them is preferred.
                yield target, area, TARGET_BURNT / 2
        elif burnt:
            yield target, area, TARGET_BURNT
        elif spare > 0:
            yield target, area, -SHOT_PRICE - LAST_SHOTS_PRICE / spare


def expected_kills(table: Hulk, area: Mask) -> float:
    aliens = area & table.state.occupied & ~table.state.marine_squares
    if not aliens:
        return 0.0
    caught = table.state.pieces_on(aliens)
    return sum(strength(table, alien) for alien in caught) * (1 - BURN_SURVIVAL)


def _wins(state: State, burning: list[str]) -> bool:
    burnt = state.burnt.union(burning)
    objectives = state.board.scenario.objectives
    return any(isinstance(each, Burn) and burnt.issuperset(each.zones) for each in objectives)
