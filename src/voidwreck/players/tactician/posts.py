"""Places worth standing in: beside a route, by the entries, or around what must be held."""

from functools import lru_cache
from typing import NamedTuple

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, FACINGS, Square
from voidwreck.players.tactician.fire import unburnt
from voidwreck.players.tactician.terrain import FAR, Pose, Terrain, any_facing, terrain_of
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Piece, State

SIDING_DEPTH = 3
# What makes a siding a poorer post, in steps out of a Marine's way.
DEEPER = 3
DEAD_END = 7
IN_A_ROOM = 4
BACKWARDS = 1
CORRIDOR_LINKS = 5

USEFUL_LANE = 7
"""Aliens cannot cross a longer one and strike in one turn."""
FROM_THE_CORE = 0.25
"""What each step from what is being held takes from a post, in squares of lane."""
SEALS = 4.0
"""What a post that cuts off every entry gains, in squares of lane."""


class Siding(NamedTuple):
    pose: Pose
    along: int
    """How many steps of the route come before it."""
    drawback: int


def sidings(state: State, route: list[Square], reserved: Mask) -> list[Siding]:
    """Squares just off a route, facing away from it. The best plug a passage that aliens use."""
    board, terrain = state.board, terrain_of(state.board)
    for zone in unburnt(state):
        for square in board.scenario.zones[zone].squares:
            reserved |= board.section[square]
    outside = terrain.flood(tuple(entry.area for entry in board.entries.values()), reserved)
    found, seen = [], reserved
    frontier = [(square, along) for along, square in enumerate(route)][:0:-1]
    for depth in range(SIDING_DEPTH):
        reached = []
        for here, along in frontier:
            for square, bit, _, gate in terrain.edges[here]:
                if not bit & seen and not gate & board.bit[route[0]]:
                    seen |= bit
                    reached.append((square, along))
        for square, along in reached:
            facing = max(FACINGS, key=lambda f: (terrain.arc(square, f) & ~reserved).bit_count())
            drawback = DEEPER * depth + DEAD_END * (square not in outside)
            drawback += IN_A_ROOM * _in_a_room(terrain, square)
            found.append(Siding((square, facing), along, drawback))
        frontier = reached
    return found


def _in_a_room(terrain: Terrain, square: Square) -> bool:
    return any(flanks.bit_count() == 2 for _, _, flanks, _ in terrain.edges[square])


def choose_sidings(
    state: State, among: list[Siding], marines: list[Piece], point: Piece | None, taken: set[Square]
) -> list[Pose]:
    """The last one for the point man, and a near one for each of the others."""
    chosen = []
    for marine in sorted(marines, key=lambda each: each is not point):
        steps = state.board.grid.distances(marine.square)
        costs = [
            (-BACKWARDS * along if marine is point else steps.get(pose[0], FAR)) + drawback
            for pose, along, drawback in among
        ]
        free = [pair for pair in zip(costs, among, strict=True) if pair[1].pose[0] not in taken]
        if free:
            pose = min(free, key=lambda pair: pair[0])[1].pose
            taken.add(pose[0])
            chosen.append(pose)
    return chosen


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


@lru_cache(maxsize=8)
def defence(board: Board) -> list[Pose]:
    """Posts for a whole force, the most needed first: a ring that seals the core, then reserves."""
    terrain, grid = terrain_of(board), board.grid
    areas = tuple(entry.area for entry in board.entries.values())
    outside = terrain.flood(areas, 0)
    if not outside:
        return []
    remotest = max((s for s in outside if s in board.bit), key=lambda s: outside[s][0])
    core = tuple(grid.unpack(board.duct)) or (remotest,)
    wanted = sum(len(squad.units) for squad in board.scenario.squads)
    ring: list[Pose] = []
    held = lanes = 0
    while len(ring) < wanted and (post := _next_post(terrain, core, held, lanes)):
        ring.append(post)
        held |= board.bit[post[0]]
        lanes |= terrain.arc(*post, held)
    return ring + _reserves(terrain, core, ring, wanted - len(ring))


def _open_entries(terrain: Terrain, core: tuple[Square, ...], held: Mask) -> list[tuple[int, Mask]]:
    ways = terrain.flood(tuple(s for s in core if not terrain.board.bit[s] & held), held)
    found = [ways.get(entry.square) for entry in terrain.board.entries.values()]
    return [(way[0], way[2]) for way in found if way]


def _next_post(terrain: Terrain, core: tuple[Square, ...], held: Mask, lanes: Mask) -> Pose | None:
    """The best place from which to stop the shortest way in that is still open."""
    board, open_ = terrain.board, _open_entries(terrain, core, held)
    if not open_:
        return None
    way, inward = min(open_)[1], board.grid.distances(*core)
    best, best_score = None, float("-inf")
    for square in board.grid.unpack(way & ~lanes):
        left = _open_entries(terrain, core, held | board.bit[square])
        for facing in FACINGS:
            lane = board.grid.unpack(terrain.arc(square, facing, held) & way)
            score: float = min(USEFUL_LANE, sum(inward[s] > inward[square] for s in lane))
            score += SEALS * (1 - len(left) / len(open_)) - FROM_THE_CORE * inward[square]
            if score > best_score:
                best, best_score = (square, facing), score
    return best


def _reserves(
    terrain: Terrain, core: tuple[Square, ...], ring: list[Pose], count: int
) -> list[Pose]:
    """Inside the ring, covering the way from it to the core without masking anyone's fire."""
    board, grid = terrain.board, terrain.board.grid
    held = grid.mask(square for square, _ in ring)
    inside = terrain.flood(core, held)
    outward = grid.distances(*(square for square, _ in ring)) if ring else {}
    lanes = 0
    for pose in ring:
        lanes |= terrain.arc(*pose, held)
    reserves: list[Pose] = []

    def merit(pose: Pose) -> float:
        seen = grid.unpack(terrain.arc(*pose, held))
        nearer = sum(outward.get(s, 0) < outward.get(pose[0], 0) for s in seen)
        masks = bool(board.bit[pose[0]] & lanes)
        return min(USEFUL_LANE, nearer) - FROM_THE_CORE * outward.get(pose[0], 0) - 3 * masks

    for _ in range(count):
        free = any_facing(square for square in inside if not board.bit[square] & held)
        if not free:
            break
        reserves.append(pose := max(free, key=merit))
        held |= board.bit[pose[0]]
        lanes |= terrain.arc(*pose, held)
    return reserves
