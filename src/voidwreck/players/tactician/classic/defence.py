"""Where a force that stands its ground should stand."""

from functools import lru_cache

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import FACINGS, Square
from voidwreck.players.tactician.hulk.terrain import Pose, Terrain, any_facing, terrain_of
from voidwreck.rules.hulk.board import Board

USEFUL_LANE = 7
"""Aliens cannot cross a longer one and strike in one turn."""
FROM_THE_CORE = 0.25
"""What each step from what is being held takes from a post, in squares of lane."""
SEALS = 4.0
"""What a post that cuts off every entry gains, in squares of lane."""
MASKS = 3.0
"""What a post loses by standing in a comrade's field of fire."""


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
    posts = ring + _reserves(terrain, core, ring, wanted - len(ring))
    # Those for whom there is no room inside delay the aliens further out.
    lanes |= grid.mask(terrain.flood(core, held)) | held | board.no_flames
    held = 0
    while len(posts) < wanted and (post := _next_post(terrain, core, held, lanes)):
        posts.append(post)
        held |= board.bit[post[0]]
        lanes |= board.bit[post[0]] | terrain.arc(*post)
    return posts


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
        return min(USEFUL_LANE, nearer) - FROM_THE_CORE * outward.get(pose[0], 0) - MASKS * masks

    for _ in range(count):
        free = any_facing(square for square in inside if not board.bit[square] & held)
        if not free:
            break
        reserves.append(pose := max(free, key=merit))
        held |= board.bit[pose[0]]
        lanes |= terrain.arc(*pose, held)
    return reserves
