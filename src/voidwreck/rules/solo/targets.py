"""Whom, or what, an alien goes for."""

from collections.abc import Iterator

from msgspec import Struct

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import AHEAD, FACINGS, NORTH
from voidwreck.rules.hulk.actions import Assault, Turn
from voidwreck.rules.hulk.objectives import Hold
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.turning import just_turned_free, turn_price
from voidwreck.rules.modern.actions import AssaultThrough
from voidwreck.rules.modern.objectives import Protect
from voidwreck.rules.modern.state import ModernState
from voidwreck.rules.solo import priority
from voidwreck.rules.solo.distance import NO_PATH, distance, longest_move, squares_covered
from voidwreck.rules.solo.priority import Lots
from voidwreck.rules.solo.routes import (
    ATTACK_AP,
    Goal,
    Route,
    attack_positions,
    best_route,
    strike_route,
)

HUNTING_RANGE = 12


class Target(Struct, frozen=True):
    marine: str
    row: str
    """Of the movement table: "reach", "range" or "nearest"; or else how it attacks at once."""
    why: str
    """The row of the priority table that chose him."""


def route_to_objective(state: State, alien: Piece, barred: bool) -> Route | None:
    """The strike route to the first thing in reach that the mission has the aliens attack."""
    board = state.board
    for goal in _objectives(state):
        in_range = board.crawling.within(alien.foothold, squares_covered(state, alien))
        near = any(board.bit[square] & in_range for square, _ in goal)
        if near and (route := strike_route(state, alien, goal, barred)):
            return route
    return None


def _objectives(state: State) -> Iterator[Goal]:
    """The positions from which each is attacked: a duct, or something that the Marines protect."""
    board = state.board
    for objective in board.scenario.objectives:
        if isinstance(objective, Hold) and objective.duct:
            wall = board.grid.unpack(board.duct & board.zones[objective.duct])
            yield frozenset((square, NORTH) for square in wall)
        elif (
            isinstance(objective, Protect)
            and isinstance(state, ModernState)
            and not state.protected
        ):
            things = board.grid.unpack(board.squares_of(objective.zones) & state.breakable)
            beside = ((thing - AHEAD[facing], facing) for thing in things for facing in FACINGS)
            yield frozenset(place for place in beside if place[0] in board.grid.floor)


def route_to_strike(state: State, alien: Piece, marine: Piece, barred: bool) -> Route | None:
    if distance(state, alien, marine) > squares_covered(state, alien) + 1:
        return None
    return strike_route(state, alien, attack_positions(state, marine), barred)


def adjacent_target(state: State, figure: Piece, lots: Lots) -> tuple[Target, Action] | None:
    """A Marine that it can assault without moving, and the turn or the assault that comes next."""
    ends = state.board.passages.get(figure.square, ())
    attacks: dict[str, Action] = {state.at[s]: AssaultThrough(s) for s in ends if s in state.at}
    facings = () if figure.square in state.board.duct_tiles else FACINGS
    for facing in (figure.facing,) if figure.entry else facings:
        name = state.at.get(figure.square + AHEAD[facing])
        if name is None or name not in state.marines + state.wolves:
            continue
        price = turn_price(figure.unit, figure.facing, facing, just_turned_free(state, figure))
        if facing == figure.facing:
            attacks[name] = Assault()
        elif price + ATTACK_AP <= state.ap_left(figure):
            attacks[name] = Turn(facing)
    if not attacks:
        return None
    ranked = (m for m in priority.by_priority(state, lots, figure) if m.id in attacks)
    target = first_target(state, figure, ranked, "adjacent")
    return (target, attacks[target.marine]) if target else None


def reachable_target(state: State, alien: Piece, lots: Lots, barred: bool) -> Target | None:
    ranked = priority.by_priority(state, lots, alien)
    reachable = (marine for marine in ranked if route_to_strike(state, alien, marine, barred))
    return first_target(state, alien, reachable, "reach")


def choose_target(
    state: State, alien: Piece, lots: Lots, barred: bool
) -> tuple[Target | None, tuple[Action, ...]]:
    """By the movement table. The best route to him comes too, if it had to be worked out."""
    if target := reachable_target(state, alien, lots, barred):
        return target, ()

    ranked = priority.by_priority(state, lots, alien)
    routes: dict[str, Route | None] = {}

    def is_within(marine: Piece, squares: int) -> bool:
        # No route is shorter than the distance, which spares most of the searches.
        if distance(state, alien, marine) > squares * longest_move(alien):
            return False
        if marine.id not in routes:
            routes[marine.id] = best_route(state, alien, attack_positions(state, marine))
        route = routes[marine.id]
        return route is not None and route.length <= squares

    target = first_target(state, alien, (m for m in ranked if is_within(m, HUNTING_RANGE)), "range")
    if target is None:
        shortest = NO_PATH - 1
        for marine in sorted(ranked, key=lambda marine: distance(state, alien, marine)):
            if is_within(marine, shortest) and (route := routes[marine.id]):
                shortest = route.length
        target = first_target(
            state, alien, (m for m in ranked if is_within(m, shortest)), "nearest"
        )
    route = routes[target.marine] if target else None
    return target, route.actions if route else ()


def first_target(state: State, alien: Piece, ranked: Iterator[Piece], row: str) -> Target | None:
    chosen = priority.first_of(state, ranked, alien)
    return chosen and Target(chosen[0].id, row, chosen[1])
