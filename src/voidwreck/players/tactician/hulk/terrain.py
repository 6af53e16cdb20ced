"""Distance maps over a board, worked out as they are first needed and shared between games."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_
from typing import TypeAlias

from msgspec import Struct

from voidwreck.engine.grid import Mask
from voidwreck.engine.search import Frontier
from voidwreck.engine.squares import AHEAD, FACINGS, Facing, Square
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.stride import strides
from voidwreck.rules.hulk.turning import turn_price
from voidwreck.rules.hulk.units import Unit

FAR = 9999
"""The distance to somewhere that cannot be reached."""
HORIZON = 14
"""How many steps off an alien starts to matter: two of its turns, and a Marine may near it."""
SWERVE = 0.01
"""What a diagonal step adds to a route: the middle of a room has the field of fire."""
_REMEMBERED_SQUARES = 50_000
_REMEMBERED_FLOODS = 2048

Pose: TypeAlias = tuple[Square, Facing]

Way: TypeAlias = tuple[int, Mask, Mask]
"""Its steps, the squares it enters, and the squares on which something solid would bar it."""

Edge: TypeAlias = tuple[Square, Mask, Mask, Mask]
"""A step: the square, its bit, the flanks of a diagonal, and the squares that each bar it."""


class Leg(Struct, frozen=True, gc=False):
    """What is left of a journey."""

    points: int
    route: Mask
    then: Pose | None


class Chart:
    """A unit's cheapest way to a goal from every pose, with no piece in the way."""

    def __init__(self, goals: tuple[Pose, ...], legs: dict[Pose, Leg]) -> None:
        self.goals, self._legs = goals, legs
        self._distances: dict[Square, int] = {}

    def leg(self, square: Square, facing: Facing) -> Leg:
        return self._legs.get((square, facing), _NO_WAY)

    def cost(self, square: Square, facing: Facing, closed: Mask) -> int:
        """In action points, with one for each door still to open."""
        leg = self._legs.get((square, facing), _NO_WAY)
        return leg.points + (leg.route & closed).bit_count()

    def distance(self, square: Square) -> int:
        """In action points, for a piece that faces the right way."""
        if square not in self._distances:
            self._distances[square] = min(self.leg(square, facing).points for facing in FACINGS)
        return self._distances[square]

    def squares(self, piece: Piece) -> list[Square]:
        """From the piece's own square to the goal."""
        squares, pose = [piece.square], self.leg(piece.square, piece.facing).then
        while pose is not None:
            if pose[0] != squares[-1]:
                squares.append(pose[0])
            pose = self._legs[pose].then
        return squares


_NO_WAY = Leg(FAR, 0, None)


class Terrain:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.edges: dict[Square, tuple[Edge, ...]] = {}
        """From each floor square and each entry area."""
        for square, links in board.grid.links.items():
            self.edges[square] = tuple(
                (link.square, link.bit, link.flanks, link.bit | _sole(link.flanks))
                for link in sorted(links, key=lambda link: link.flanks != 0)
            )
        for entry in board.entries.values():
            bit = board.bit[entry.square]
            self.edges[entry.area] = ((entry.square, bit, 0, bit),)
        self.rooms = {
            zone: sum({board.section[square] for square in board.scenario.zones[zone].squares})
            for zone in board.targets
        }
        """For each target, the sections in which a fire may reach it."""
        self.target_rooms: Mask = reduce(or_, self.rooms.values(), 0)
        remembered = max(16, _REMEMBERED_SQUARES // len(self.edges))
        self.chart = lru_cache(remembered)(self._chart)
        self._arrivals = lru_cache(8)(self._find_arrivals)
        self._flood = lru_cache(_REMEMBERED_FLOODS)(self.flood)
        self._vicinity = lru_cache(None)(self._find_vicinity)

    def ways(self, origin: Square, solid: Mask, flames: Mask) -> dict[Square, Way]:
        """The shortest way to each square within the horizon. Do not change it."""
        near = self._vicinity(origin)
        return self._flood((origin,), solid & near, flames & near, HORIZON)

    def flood(
        self, origins: tuple[Square, ...], solid: Mask, flames: Mask = 0, limit: int = FAR
    ) -> dict[Square, Way]:
        """The shortest way from any origin to each square, whatever the doors."""
        ways: dict[Square, Way] = dict.fromkeys(origins, (0, 0, 0))
        queue, barred, edges = list(origins), solid | flames, self.edges
        for here in queue:
            steps, path, gates = ways[here]
            if steps == limit:
                break
            for edge in edges[here]:
                if edge[0] in ways:
                    continue
                square, bit, flanks, gate = edge
                if bit & barred or (flanks and flanks & solid == flanks):
                    continue
                ways[square] = (steps + 1, path | bit, gates | gate)
                queue.append(square)
        return ways

    def arc(self, square: Square, facing: Facing, obstacles: Mask = 0) -> Mask:
        """What a Marine posed like this would see in his fire arc."""
        cone = self.board.cone(square, facing)
        return cone.wedge & cone.seen(obstacles)

    def _find_vicinity(self, origin: Square) -> Mask:
        ways = self.flood((origin,), 0, 0, HORIZON)
        return self.board.grid.mask(square for square in ways if square in self.board.bit)

    def _chart(self, unit: Unit, goals: tuple[Pose, ...]) -> Chart:
        board, arrivals = self.board, self._arrivals(unit)
        legs: dict[Pose, Leg] = {}
        frontier = Frontier[float, Pose, Leg]()
        for pose in sorted(goals):
            # A door straight ahead is part of the journey: it is in the way of his fire.
            door = board.bit.get(pose[0] + AHEAD[pose[1]], 0) & board.doors
            frontier.add(0, pose, Leg(0, door, None))
        for effort, pose, leg in frontier:
            legs[pose] = leg
            for before, price, gate in arrivals[pose]:
                if before not in legs:
                    longer = Leg(leg.points + price, leg.route | gate, pose)
                    doors = (gate & board.doors & ~leg.route).bit_count()
                    swerves = gate and before[0] + AHEAD[before[1]] != pose[0]
                    toll = SWERVE * bool(swerves)
                    frontier.add(effort + price + doors + toll, before, longer)
        return Chart(goals, legs)

    def _find_arrivals(self, unit: Unit) -> dict[Pose, list[tuple[Pose, int, Mask]]]:
        """For each pose, the poses one action before it, with the price and the squares used."""
        poses = any_facing(self.board.grid.squares)
        arrivals: dict[Pose, list[tuple[Pose, int, Mask]]] = {pose: [] for pose in poses}
        for pose in poses:
            square, facing = pose
            for stride in strides(self.board, unit, square, facing):
                gate = stride.link.bit | _sole(stride.link.flanks)
                arrivals[stride.link.square, facing].append((pose, stride.price, gate))
            for towards in FACINGS:
                if towards != facing:
                    price = turn_price(unit, facing, towards, after_free_turn=True)
                    arrivals[square, towards].append((pose, price, 0))
        return arrivals


def _sole(flanks: Mask) -> Mask:
    """A diagonal's flank, if the other is a wall."""
    return flanks if flanks.bit_count() == 1 else 0


def any_facing(squares: Iterable[Square]) -> tuple[Pose, ...]:
    return tuple((square, facing) for square in squares for facing in FACINGS)


def steps_between(board: Board, origin: Square, piece: Piece) -> int:
    """From a floor square to a piece, which may be in an entry area."""
    if piece.entry is not None:
        return board.grid.distances(origin).get(piece.entry.square, FAR) + 1
    return board.grid.distances(origin).get(piece.square, FAR)


terrain_of = lru_cache(maxsize=8)(Terrain)
