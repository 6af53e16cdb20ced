"""The ways about a map that has levels, lifts and scenery."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from voidwreck.engine.grid import Mask
from voidwreck.engine.search import Frontier
from voidwreck.engine.squares import AHEAD, Square, span
from voidwreck.players.tactician.hulk.terrain import Chart, Leg, Pose, any_facing
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.stride import strides
from voidwreck.rules.hulk.terrain import Stop
from voidwreck.rules.hulk.turning import turns
from voidwreck.rules.modern.objectives import Protect
from voidwreck.rules.modern.state import ModernState
from voidwreck.rules.modern.units import UNITS

BREAKING = 4
"""The points that a crate or a stuck door is expected to take."""
FALLING = 12
"""What a drop down a pit counts for: it ends his turn, and there is no way back."""
NEAR_THE_GATE = 3
"""What each square left empty at the back of a lift counts for, so that riders make room."""
_WALKER = UNITS["terminator"]

Ways: TypeAlias = dict[Square, tuple[int, Mask]]
"""For each square, the steps to it and the squares that they enter."""


@lru_cache(maxsize=32)
def neighbours(board: Board, crawling: bool) -> dict[Square, list[tuple[Square, Mask, Mask]]]:
    """From each square and area: the next square, its bit and the flanks of a diagonal."""
    found = {}
    for square, links in board.grid.links.items():
        near = [(ln.square, ln.bit, ln.flanks) for ln in sorted(links, key=lambda ln: ln.flanks)]
        for far, way in board.passages.get(square, {}).items():
            if crawling or way == "ladder":
                near.append((far, board.bit[far], 0))
        found[square] = near
    for area, entry in board.areas.items():
        found[area] = [(entry.square, board.bit[entry.square], 0)]
    return found


def flood(board: Board, origins: list[Square], solid: Mask, limit: int, crawling: bool) -> Ways:
    """Nearest first, whatever the doors."""
    ways: Ways = dict.fromkeys(origins, (0, 0))
    queue, edges = list(ways), neighbours(board, crawling)
    for here in queue:
        steps, path = ways[here]
        if steps == limit:
            break
        for square, bit, flanks in edges[here]:
            if not (square in ways or bit & solid or (flanks and flanks & solid == flanks)):
                ways[square] = steps + 1, path | bit
                queue.append(square)
    return ways


@lru_cache(maxsize=32)
def protected(board: Board) -> Mask:
    """Where the things stand that the Marines must keep whole."""
    objectives = board.scenario.objectives
    return board.squares_of(z for o in objectives if isinstance(o, Protect) for z in o.zones)


@lru_cache(maxsize=32)
def gates(board: Board) -> Mask:
    """Lift doors, which kill what stands in them when the turn ends."""
    lifts = board.scenario.terrain.lifts
    return board.grid.mask(stop.gate for lift in lifts if not lift.turbo for stop in lift.stops)


@lru_cache(maxsize=32)
def pits(board: Board) -> Mask:
    return board.grid.mask(board.pits)


@lru_cache(maxsize=32)
def _crates(board: Board) -> Mask:
    scenery = board.scenario.terrain.scenery
    return board.grid.mask(square for square, kind in scenery.items() if kind == "crate")


def obstacles(state: ModernState) -> Mask:
    """What can be got past only by breaking it."""
    return state.stuck | state.breakable & _crates(state.board)


def chart(state: ModernState, goals: tuple[Pose, ...]) -> Chart:
    """A Marine's way to the nearest goal. Every Marine walks alike."""
    board = state.board
    breakable = obstacles(state) & ~(protected(board) & state.breakable)
    walls = state.blocked & ~state.barriers & ~breakable
    lifts = tuple(
        (number, stop)
        for number, stop in enumerate(state.lift_stops)
        if number not in state.wrecked_lifts
    )
    return _chart(board, goals, walls, breakable, state.rubble, lifts)


@lru_cache(maxsize=256)
def _chart(
    board: Board,
    goals: tuple[Pose, ...],
    walls: Mask,
    breakable: Mask,
    rubble: Mask,
    lifts: tuple[tuple[int, int], ...],
) -> Chart:
    arrivals, legs = _arrivals(board, walls, breakable, rubble, lifts), dict[Pose, Leg]()
    frontier = Frontier[int, Pose, tuple[Mask, Pose | None]]()
    slack = {
        square: cost
        for lift in board.scenario.terrain.lifts
        if len(lift.stops) == 1
        for square, cost in _slack(lift.stops[0]).items()
    }
    for pose in sorted(goals):
        # A door straight ahead of the goal is in the way of whatever he has come to do.
        door = board.bit.get(pose[0] + AHEAD[pose[1]], 0) & board.doors & ~gates(board)
        frontier.add(slack.get(pose[0], 0), pose, (door, None))
    for points, pose, (route, then) in frontier:
        legs[pose] = Leg(points, route, then)
        for before, price, bit in arrivals.get(pose, ()):
            if before not in legs:
                frontier.add(points + price, before, (route | bit, pose))
    return Chart(goals, legs)


def _slack(stop: Stop) -> dict[Square, int]:
    depth = max(span(stop.gate, square) for square in stop.cabin)
    return {square: NEAR_THE_GATE * (depth - span(stop.gate, square)) for square in stop.cabin}


@lru_cache(maxsize=64)
def _arrivals(
    board: Board, walls: Mask, breakable: Mask, rubble: Mask, lifts: tuple[tuple[int, int], ...]
) -> dict[Pose, list[tuple[Pose, int, Mask]]]:
    """For each pose, the poses one action before it, with the price and the squares used."""
    arrivals: dict[Pose, list[tuple[Pose, int, Mask]]] = {}
    away = 0
    for number, at in lifts:
        lift = board.scenario.terrain.lifts[number]
        if len(lift.stops) == 1:
            continue
        # A turbo-lift can be called to a landing, but a lift only sent from inside.
        cabin = board.grid.mask(lift.stops[1 - at].cabin)
        walls, away = walls & ~cabin, away | (0 if lift.turbo else cabin)
        for start in (0, 1) if lift.turbo else (at,):
            here, there = lift.stops[start], lift.stops[1 - start]
            near, far = _slack(here), _slack(there)
            for old, new in zip(here.cabin, there.cabin, strict=True):
                price = 1 + near[old] + (far[new] and 1)
                for pose in any_facing([old]):
                    arrivals.setdefault((new, pose[1]), []).append((pose, price, board.bit[new]))
    poses = any_facing(s for s, bit in board.grid.floor.items() if not bit & (walls | pits(board)))
    for pose in (*poses, *((each.area, each.facing) for each in board.scenario.airlocks)):
        barred = walls if board.bit.get(pose[0], 0) & away else walls | away
        for after, price, used in _moves(board, pose, barred, breakable, rubble):
            arrivals.setdefault(after, []).append((pose, price, used))
    return arrivals


def _moves(
    board: Board, pose: Pose, walls: Mask, breakable: Mask, rubble: Mask
) -> Iterator[tuple[Pose, int, Mask]]:
    here, facing = pose
    for stride in strides(board, _WALKER, here, facing, rubble):
        link, price = stride.link, stride.price
        square: Square | None = link.square
        if link.bit & walls or link.squeezed(walls | breakable):
            continue
        if link.bit & breakable:
            if link.square != here + AHEAD[facing]:
                continue
            price += BREAKING
        while square is not None and square in board.pits:
            square, price = board.pits[square], price + FALLING
        if square is not None:
            # With a wall on one flank of a diagonal, anything on the other bars it.
            flanks = link.flanks & ~walls
            used = link.bit | board.bit[square] | (flanks if flanks.bit_count() == 1 else 0)
            yield (square, facing), price, used
    for turn in turns(_WALKER, facing, False) if here in board.bit else ():
        yield (here, getattr(turn.ways[0], "facing")), turn.price, 0  # noqa: B009
