"""A map in the making: the centre lines of its corridors, and the centres of its rooms.

Wherever the lines bend or meet there is a corner, a T, a cross or a room. A sketch is kept only if
straight tiles can fill what lies between those, so every sketch can be laid on a table.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple, Self, TypeAlias

from voidwreck.engine.squares import AHEAD, AROUND, ROW, Square, span, square_at

Step: TypeAlias = int
"""One of `AHEAD`."""
Symmetry: TypeAlias = Callable[[Square], Square]

ORIGIN = square_at(ROW // 2, ROW // 2)
EAST, SOUTH = 1, ROW

_ROOMS_APART = 5
_CLEAR_BEYOND = (3, 6)
"""Steps beyond a dead end that keep clear of the map, for waiting blips or a torpedo."""
_HALOS = {r: [x + y * ROW for x in range(-r, r + 1) for y in range(-r, r + 1)] for r in (2, 3)}
_JUNCTIONS = {2: "corner", 3: "tee", 4: "cross"}


def mirrored(square: Square) -> Square:
    """About the origin's row."""
    return square - 2 * ROW * (square // ROW - ORIGIN // ROW)


def half_turned(square: Square) -> Square:
    return 2 * ORIGIN - square


def sides(step: Step) -> tuple[Step, Step]:
    return (SOUTH, -SOUTH) if abs(step) == EAST else (EAST, -EAST)


def apart(first: Square, second: Square) -> int:
    """In steps without diagonals, through walls."""
    return abs(first % ROW - second % ROW) + abs(first // ROW - second // ROW)


def along(path: Sequence[Square]) -> list[Square]:
    """Every square of a path that is given by its ends and bends."""
    squares = list(path[:1])
    for first, last in pairwise(path):
        step = (last - first) // apart(first, last)
        squares += range(first + step, last + step, step)
    return squares


def can_fill(length: int) -> bool:
    """There is no tile of one square."""
    return length == 0 or length >= 2


class Stroke(NamedTuple):
    paths: tuple[tuple[Square, ...], ...] = ()
    rooms: tuple[Square, ...] = ()
    private: tuple[Square, ...] = ()
    """Squares that stay plain corridor, such as those on which a squad deploys."""

    def image(self, symmetry: Symmetry) -> "Stroke":
        paths = tuple(tuple(map(symmetry, path)) for path in self.paths)
        return Stroke(paths, tuple(map(symmetry, self.rooms)), tuple(map(symmetry, self.private)))


class Run(NamedTuple):
    """The squares between two nodes that are left to straight tiles."""

    first: Square
    step: Step
    length: int

    @property
    def squares(self) -> range:
        return range(self.first, self.first + self.step * self.length, self.step)


class Port(NamedTuple):
    """Where a new corridor could leave, and which way."""

    square: Square
    step: Step


class Sketch:
    """It is never changed: `draw` gives another."""

    def __init__(self) -> None:
        self.lines: frozenset[Square] = frozenset()
        self.rooms: frozenset[Square] = frozenset()
        self.private: frozenset[Square] = frozenset()
        self.nodes: dict[Square, list[Step]] = {}
        """The rooms, junctions and dead ends in reading order, and the ways out of each."""
        self.ends: dict[Square, Step] = {}
        """The dead ends of corridors, and the way that each points."""
        self.runs: list[Run] = []
        self._margin: frozenset[Square] = frozenset()

    def draw(self, stroke: Stroke, symmetry: Symmetry | None = None) -> Self | None:
        """With the stroke and its image, or None if that is too crowded or cannot be tiled."""
        drawn = type(self)()
        drawn.lines, drawn.rooms, drawn.private = self.lines, self.rooms, self.private
        drawn._margin = self._margin
        knots = set(self.nodes)
        for each in dict.fromkeys([stroke, stroke.image(symmetry) if symmetry else stroke]):
            if not drawn._add(each):
                return None
            knots.update(*each.paths, each.rooms)
        return drawn if drawn._link(knots) and drawn._has_elbow_room() else None

    def _add(self, stroke: Stroke) -> bool:
        squares = {square for path in stroke.paths for square in along(path)} - self.lines
        rooms = set(stroke.rooms) - self.rooms
        joints = [square for path in stroke.paths for square in path if square in self.lines]
        for square in squares & self._margin:
            if all(apart(square, joint) > 2 + (joint in self.rooms) for joint in joints):
                return False
        if any(span(room, other) < _ROOMS_APART for room in rooms for other in self.rooms):
            return False
        if not self.private.isdisjoint([*joints, *(r + step for r in rooms for step in AHEAD)]):
            return False
        self.lines, self.rooms = self.lines | squares, self.rooms | rooms
        self.private = self.private.union(stroke.private)
        self._margin = self._margin.union(
            [square + offset for square in squares for offset in _HALOS[2]],
            [room + offset for room in rooms for offset in _HALOS[3]],
        )
        return rooms <= self.lines

    def _link(self, knots: Iterable[Square]) -> bool:
        lines, nodes = self.lines, self.nodes
        radius: dict[Square, int] = {}  # how far its tile reaches
        for knot in sorted(knots):
            ways = [step for step in AHEAD if knot + step in lines]
            if knot in self.rooms:
                nodes[knot], radius[knot] = ways, 2
            elif len(ways) == 1:  # a dead end has no tile: its square is left to a straight
                nodes[knot], radius[knot], self.ends[knot] = ways, -1, -ways[0]
            elif len(ways) > 2 or ways[0] != -ways[1]:
                nodes[knot], radius[knot] = ways, 1
        last_in_row: Square = 0
        last_in_column: dict[int, Square] = {}
        for node, ways in nodes.items():
            for step, other in (EAST, last_in_row), (SOUTH, last_in_column.get(node % ROW, 0)):
                if -step in ways:
                    if step not in nodes.get(other, ()):
                        return False
                    skipped = radius[other] + 1
                    length = (node - other) // step - skipped - radius[node]
                    if not can_fill(length):
                        return False
                    self.runs.append(Run(other + step * skipped, step, length))
            last_in_row = last_in_column[node % ROW] = node
        return all(len(nodes[room]) < len(AHEAD) for room in self.rooms)

    def _has_elbow_room(self) -> bool:
        beyond = (end + step * count for end, step in self.ends.items() for count in _CLEAR_BEYOND)
        berths = [end + 2 * step for end, step in self.ends.items()]
        return self._margin.isdisjoint(beyond) and all(
            span(*pair) > 2 for pair in combinations(berths, 2)
        )

    @property
    def loops(self) -> int:
        return len(self.runs) - len(self.nodes) + 1

    @cached_property
    def entries(self) -> list[Square]:
        """The dead ends that are left to the aliens."""
        return [end for end in self.ends if end not in self.private]

    @cached_property
    def piles(self) -> Counter[str]:
        """The tiles that it takes, but for the straights."""
        return Counter(
            f"room-{len(ways)}" if node in self.rooms else _JUNCTIONS[len(ways)]
            for node, ways in self.nodes.items()
            if node not in self.ends
        )

    def sites(self, radius: int) -> list[Square]:
        """Where a tile that reaches so far could go: on a node, or in the course of a run."""
        found = [node for node in self.nodes if node not in self.rooms]
        for run in self.runs:
            found += [
                square
                for before, square in enumerate(run.squares, -radius)
                if can_fill(before) and can_fill(run.length - before - 2 * radius - 1)
            ]
        return [square for square in found if square not in self.private]

    @cached_property
    def room_sites(self) -> list[Square]:
        return [
            square
            for square in self.sites(2)
            if square not in self.ends and all(span(square, r) >= _ROOMS_APART for r in self.rooms)
        ]

    @cached_property
    def ports(self) -> list[Port]:
        """Those of nodes come several times, since they spend no further tile."""
        return [
            Port(square, step)
            for square in [*self.sites(1), *sorted(self.rooms - self.private)]
            for step in AHEAD
            if square + step not in self.lines
            for _ in range(2 if square in self.nodes else 1)
        ]

    def longest_corridor(self) -> int:
        """In a straight line, between rooms."""
        longest = 0
        for node, ways in self.nodes.items():
            for step in ways:
                if step > 0 and (node in self.rooms or -step not in ways):
                    last = node + step
                    while last + step in self.lines and last not in self.rooms:
                        last += step
                    inside = 2 * ((node in self.rooms) + (last in self.rooms))
                    longest = max(longest, (last - node) // step + 1 - inside)
        return longest

    def outline(self) -> list[Square]:
        """Squares that span the same box as the floor."""
        return [*self.nodes, *(room + way for room in self.rooms for way in (ROW + 1, -ROW - 1))]

    def tiles(self) -> Iterator[tuple[Square, ...]]:
        """The squares of each room and junction."""
        for node, ways in self.nodes.items():
            if node in self.rooms:
                yield *room_at(node), *(node + 2 * step for step in ways)
            elif node not in self.ends:
                yield node, *(node + step for step in ways)


def room_at(centre: Square) -> tuple[Square, ...]:
    return tuple(sorted(centre + step for step in (0, *AROUND)))
