"""Places worth standing in: beside a route, by the entries, at a target or an exit."""

from functools import lru_cache
from typing import NamedTuple

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, FACINGS, Square
from voidwreck.players.tactician.hulk.terrain import Pose, Terrain, any_facing, terrain_of
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import State

SIDING_DEPTH = 4
# What makes a siding a poorer post, in steps out of a Marine's way.
DEEPER = 3
DEAD_END = 10
IN_A_ROOM = 4


class Siding(NamedTuple):
    pose: Pose
    along: int
    """How many steps of the route come before it."""
    mouth: Square
    """The square by which it is entered from the route."""
    depth: int
    plugs: bool
    """It is in a passage by which aliens could reach the route."""
    drawback: int


def unburnt(state: State) -> list[str]:
    return [zone for zone in state.board.targets if zone not in state.burnt]


def sidings(state: State, route: list[Square], reserved: Mask) -> list[Siding]:
    """Squares just off a route, facing away from it. The best plug a passage that aliens use."""
    for zone in unburnt(state):
        reserved |= terrain_of(state.board).rooms[zone]
    return _sidings(state.board, tuple(route), reserved)


@lru_cache(maxsize=1 << 10)
def _sidings(board: Board, route: tuple[Square, ...], reserved: Mask) -> list[Siding]:
    terrain = terrain_of(board)
    outside = terrain.flood(tuple(entry.area for entry in board.entries.values()), reserved)
    found, seen = [], reserved
    frontier = [(square, along, square) for along, square in enumerate(route)][:0:-1]
    for depth in range(SIDING_DEPTH):
        reached = []
        for here, along, mouth in frontier:
            for square, bit, _, gate in terrain.edges[here]:
                if not bit & seen and not gate & board.bit[route[0]]:
                    seen |= bit
                    reached.append((square, along, mouth if depth else square))
        for square, along, mouth in reached:
            facing = max(FACINGS, key=lambda f: (terrain.arc(square, f) & ~reserved).bit_count())
            in_a_room, dead_end = _in_a_room(terrain, square), square not in outside
            drawback = DEEPER * depth + DEAD_END * dead_end + IN_A_ROOM * in_a_room
            plugs = not (in_a_room or dead_end)
            found.append(Siding((square, facing), along, mouth, depth, plugs, drawback))
        frontier = reached
    return found


def _in_a_room(terrain: Terrain, square: Square) -> bool:
    return any(flanks.bit_count() == 2 for _, _, flanks, _ in terrain.edges[square])


def beyond(state: State, goals: tuple[Pose, ...]) -> tuple[Pose, ...]:
    """The far side of the sections that these poses face."""
    board, squares = state.board, []
    for square, facing in goals:
        section = board.section.get(square + AHEAD[facing], 0)
        section |= board.section.get(square + 2 * AHEAD[facing], 0)
        steps = board.grid.distances(square)
        squares += sorted(board.grid.unpack(section), key=steps.__getitem__)[-3:]
    return any_facing(squares)


@lru_cache(maxsize=8)
def blockade(board: Board) -> list[tuple[Pose, ...]]:
    """A few regions such that a Marine anywhere in each shuts every entry."""
    regions, open_ = [], list(board.close_to.values())
    while open_:
        best = max(board.bit.values(), key=lambda bit: sum(bool(bit & near) for near in open_))
        region = -1
        for near in open_:
            if near & best:
                region &= near
        open_ = [near for near in open_ if not near & best]
        regions.append(any_facing(board.grid.unpack(region)))
    return regions


def firing(state: State, zone: str) -> tuple[Pose, ...]:
    """Just outside the zone's fire and facing it, or facing a door that shuts it in."""
    return _firing(state.board, zone, state.closed)


@lru_cache(maxsize=1 << 10)
def _firing(board: Board, zone: str, closed: Mask) -> tuple[Pose, ...]:
    grid, area = board.grid, 0
    for square in grid.unpack(board.zones[zone] & ~closed):
        if not area & board.bit[square]:
            area |= grid.flood(square, board.section[square] & ~closed)
    poses = []
    for square in grid.unpack(area):
        for facing in FACINGS:
            before = square - AHEAD[facing]
            bit = board.bit.get(before, 0)
            if bit & closed:
                before -= AHEAD[facing]
                bit = board.bit.get(before, 0) & ~area
            else:
                bit &= ~board.section[square]
            if bit:
                poses.append((before, facing))
    return tuple(poses)


def exits(state: State) -> tuple[Pose, ...]:
    return any_facing(state.board.grid.unpack(state.board.exits))
