"""A skirmish map: two halves that are each other's image, so that the race is fair.

Ten rooms must lie close together, so it is carved out of a lattice rather than grown by strokes.
Each team starts in a bay at one end, which is laid with a room's tile but has no doors.
"""

from collections.abc import Iterable
from itertools import combinations, pairwise
from random import Random

from voidwreck.engine.patches import patches
from voidwreck.engine.squares import AHEAD, Square
from voidwreck.missions.generator.drafting import BadDraft, first_to_work
from voidwreck.missions.generator.sketch import (
    EAST,
    ORIGIN,
    SOUTH,
    Sketch,
    Stroke,
    Symmetry,
    apart,
    half_turned,
    mirrored,
    room_at,
)
from voidwreck.missions.hulk.survey import walk
from voidwreck.missions.skirmish.fairness import FEWEST_ROOMS, ROOMS_BETWEEN_ZONES
from voidwreck.missions.skirmish.plan import CORRIDOR, DOOR, OBJECTIVE, PARTITION, ROOM
from voidwreck.rules.skirmish.scenario import ZONE_IDS

_TOUCHING = 5
"""Two rooms this far apart meet doorway to doorway, but a room and a junction cannot be joined."""
_GAPS = (_TOUCHING, 7, 7, 8)
_MOST_DOORWAYS = 3
_THINNING = 0.08
_FEWEST_LOOPS = 3
_MOST_CLOSETS = 2
_TO_A_NEAR_OBJECTIVE = range(9, 20)
_TO_THE_FAR_OBJECTIVE = 30
_MOST_ROOMS_ON_THE_WAY = 3
"""To the rival's bay. Each may hold three blips, and take several rounds to clear."""
_BETWEEN_OBJECTIVES = 10
_LONGEST_BLIND_ALLEY = 5
_LONGEST_BARE_CORRIDOR = 13


def draw_arena(rng: Random) -> dict[Square, str]:
    """The plan's mark for each square."""
    symmetry = rng.choice((half_turned, half_turned, mirrored))
    return first_to_work(lambda: _Arena(rng, symmetry, *_Lattice(rng, symmetry).carve()).marks())


class _Lattice:
    def __init__(self, rng: Random, symmetry: Symmetry) -> None:
        self._rng, self._symmetry = rng, symmetry
        north, west, east = (self._offsets() for _ in range(3))
        east = west if symmetry is half_turned else east[: rng.randint(1, 2)]
        rows, columns = (
            sorted([0, *b, *(-n for n in a)]) for a, b in ((north, north), (west, east))
        )
        grid = [[ORIGIN + x * EAST + y * SOUTH for x in columns] for y in rows]
        self._bay = rng.choice(grid[0][1:-1])
        self._corner = grid[0][rng.choice((0, -1))]
        self._links: dict[Square, set[Square]] = {node: set() for row in grid for node in row}
        for line in *grid, *zip(*grid, strict=True):
            for one, other in pairwise(line):
                self._links[one].add(other)
                self._links[other].add(one)

    def _offsets(self) -> list[int]:
        near = self._rng.choice(_GAPS)
        return [near, near + self._rng.choice(_GAPS)]

    def carve(self) -> tuple[Sketch, Square]:
        """The map, and the centre of the first bay."""
        rng, links = self._rng, self._links
        rooms = {ORIGIN, self._bay, self._symmetry(self._bay)}
        wanted = FEWEST_ROOMS + len(ZONE_IDS) + rng.randint(0, 1)
        for node in rng.sample(list(links), len(links)):
            if len(rooms) < wanted:
                rooms |= {node, self._symmetry(node)}
        for one, other in self._pairs():
            is_unfit = apart(one, other) == _TOUCHING and (one in rooms) != (other in rooms)
            if is_unfit or (self._bay not in (one, other) and rng.random() < _THINNING):
                self._cut(one, other)
        if self._corner not in rooms and links[self._corner]:  # or every hull would be a box
            self._cut(self._corner, min(links[self._corner]))
        for room in sorted(rooms):
            if len(links[room]) > _MOST_DOORWAYS:
                self._cut(room, rng.choice(sorted(links[room])))
        while ends := [node for node in links if len(links[node]) == 1 and node not in rooms]:
            self._cut(ends[0], min(links[ends[0]]))
        ways = [len(links[room]) for room in rooms]
        if 0 in ways or ways.count(1) > _MOST_CLOSETS:
            raise BadDraft("rooms that lead nowhere")
        if not (sketch := Sketch().draw(Stroke(tuple(self._pairs()), tuple(sorted(rooms))))):
            raise BadDraft("no tiles fit")
        return sketch, self._bay

    def _pairs(self) -> list[tuple[Square, Square]]:
        return sorted((a, b) for a, others in self._links.items() for b in others if a < b)

    def _cut(self, one: Square, other: Square) -> None:
        for a, b in (one, other), (self._symmetry(one), self._symmetry(other)):
            self._links[a].discard(b)
            self._links[b].discard(a)


class _Arena:
    def __init__(self, rng: Random, symmetry: Symmetry, sketch: Sketch, bay: Square) -> None:
        self._rng, self._symmetry, self._sketch = rng, symmetry, sketch
        self._bays = bay, symmetry(bay)
        self._rooms = sorted(sketch.rooms.difference(self._bays))
        self._forks = sketch.rooms.union(node for node, ways in sketch.nodes.items() if ways[2:])

    def marks(self) -> dict[Square, str]:
        sketch = self._sketch
        if len(walk(sketch.lines, self._bays[:1])) < len(sketch.lines):
            raise BadDraft("in pieces")
        if sketch.loops < _FEWEST_LOOPS or self._has_bare_corridor():
            raise BadDraft("too bare")
        if self._tolls(())[self._bays[1]] < ROOMS_BETWEEN_ZONES:
            raise BadDraft("an unguarded route")
        self._objectives([])  # partitions would only make it harder, and the rest is slow
        if not self._is_open(()) or self._has_idle_corridor():
            raise BadDraft("too few ways, or too many")
        marks = dict.fromkeys(sketch.lines, CORRIDOR)
        doorways = {at for room in self._rooms for at in self._doorways(room)}
        for room in self._rooms:
            marks |= dict.fromkeys([*room_at(room), *self._doorways(room)], ROOM.lower())
        doors = sorted(at for at in doorways if not doorways.intersection(_inwards(at)))
        for letter, bay in zip(ZONE_IDS, self._bays, strict=True):
            marks |= dict.fromkeys([*room_at(bay), *self._doorways(bay)], letter)
        partitions = self._partitions(doors)
        marks |= dict.fromkeys(doors, DOOR) | dict.fromkeys(partitions, PARTITION)
        return marks | dict.fromkeys(self._objectives(partitions), OBJECTIVE)

    def _doorways(self, room: Square) -> list[Square]:
        return [room + 2 * step for step in self._sketch.nodes[room]]

    def _is_open(self, walled: Iterable[Square]) -> bool:
        """Whether it is in one piece, and no one place can bar the way between the bays."""
        lines, (first, second) = self._sketch.lines.difference(walled), self._bays
        places = (node for node in self._sketch.nodes if node not in self._bays)
        return len(walk(lines, [first])) == len(lines) and all(
            second in walk(lines - {place}, [first]) for place in places
        )

    def _tolls(self, walled: Iterable[Square]) -> dict[Square, int]:
        """The fewest rooms on the way from the first bay to each square, its own included."""
        corridors = self._sketch.lines.difference(self._rooms, walled)
        tolls: dict[Square, int] = {}
        front, count = [self._bays[0]], 0
        while front:
            tolls = dict.fromkeys(walk(corridors, front), count) | tolls
            rooms = (room for room in self._rooms if room not in tolls)
            front, count = [r for r in rooms if any(r + s in tolls for s in AHEAD)], count + 1
        return tolls

    def _has_bare_corridor(self) -> bool:
        """One that goes far without a room or a fork."""
        return max(map(len, patches(self._sketch.lines - self._forks))) > _LONGEST_BARE_CORRIDOR

    def _has_idle_corridor(self) -> bool:
        """One that is on no shortest way between two rooms."""
        steps = {room: walk(self._sketch.lines, [room]) for room in self._sketch.rooms}
        trips = [(steps[a], steps[b], steps[a][b]) for a, b in combinations(steps, 2)]
        return not all(
            any(out[run.first] + back[run.first] == length for out, back, length in trips)
            for run in self._sketch.runs
        )

    def _partitions(self, doors: list[Square]) -> list[Square]:
        """A doorway walled up in each half: a short cut for whoever can break it."""
        for door in self._rng.sample(doors, len(doors)):
            near = walk(self._sketch.lines, [door])
            pair = [door, self._symmetry(door)]
            if min(near[bay] for bay in self._bays) <= _LONGEST_BLIND_ALLEY:
                continue
            forks = sum(near[fork] <= _LONGEST_BLIND_ALLEY for fork in self._forks)
            # Its own room is one of them.
            if forks > 1 and self._is_open(pair):
                return pair
        return []

    def _objectives(self, partitions: list[Square]) -> list[Square]:
        """The middle room and a pair: the most out of the way of those in a team's reach."""
        lines = self._sketch.lines.difference(partitions)
        from_bay, from_middle = walk(lines, self._doorways(self._bays[0])), walk(lines, [ORIGIN])
        tolls = self._tolls(partitions)
        if max(tolls[ORIGIN] + 1, tolls[self._bays[1]]) > _MOST_ROOMS_ON_THE_WAY:
            raise BadDraft("too much of a slog")
        rooms = [
            room
            for room in self._rooms
            if from_bay[room] in _TO_A_NEAR_OBJECTIVE
            and from_bay[twin := self._symmetry(room)] <= _TO_THE_FAR_OBJECTIVE
            and tolls[room] + tolls[twin] <= _MOST_ROOMS_ON_THE_WAY + 1
            and min(apart(room, ORIGIN), apart(room, twin)) >= _BETWEEN_OBJECTIVES
        ]
        if not rooms or from_bay[ORIGIN] not in _TO_A_NEAR_OBJECTIVE:
            raise BadDraft("no rooms for the objectives")
        room = max(rooms, key=lambda room: from_bay[room] + from_middle[room])
        return [ORIGIN, room, self._symmetry(room)]


def _inwards(square: Square) -> list[Square]:
    """Two doorways that meet need one door, and both halves keep the one nearer the middle."""
    return [square + s for s in AHEAD if apart(square + s, ORIGIN) < apart(square, ORIGIN)]
