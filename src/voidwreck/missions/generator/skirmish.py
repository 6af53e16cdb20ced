"""A skirmish: two halves that are each other's image, so that the race is fair."""

from random import Random
from typing import get_args

from voidwreck.engine.squares import Square
from voidwreck.missions.generator import straights, strokes, words
from voidwreck.missions.generator.drafting import DeadEnd, Drafter, first_to_work
from voidwreck.missions.generator.generated import Ladder
from voidwreck.missions.generator.sheet import Sheet
from voidwreck.missions.generator.sketch import (
    EAST,
    ORIGIN,
    SOUTH,
    Sketch,
    Stroke,
    Symmetry,
    along,
    apart,
    half_turned,
    mirrored,
    room_at,
)
from voidwreck.missions.hulk.survey import bounding_box, walk
from voidwreck.missions.skirmish import fairness
from voidwreck.missions.skirmish.plan import CORRIDOR, DOOR, OBJECTIVE, PARTITION, ROOM
from voidwreck.rules.skirmish.lists import LEAST_BUDGET, MOST_BUDGET
from voidwreck.rules.skirmish.options import Faction, Objective
from voidwreck.rules.skirmish.scenario import ZONE_IDS

OBJECTIVES: tuple[str, ...] = tuple(each for each in get_args(Objective) if each != "random")
POINTS = LEAST_BUDGET, MOST_BUDGET

_FACTIONS = tuple(each for each in get_args(Faction) if each != "random")
_USUAL_BUDGET = 500
_ZONE_SQUARES = 12
_LARGEST_BOX = 31, 41
_MOST_LOOPS = 9
_TO_THE_NEAR_OBJECTIVE = range(11, 23)
_BETWEEN_OBJECTIVES = 8
_LONGEST_BLIND_ALLEY = 3


def skirmish(rng: Random, objective: str, points: int | None) -> Ladder:
    symmetry = rng.choice((half_turned, half_turned, mirrored))
    marks = first_to_work(lambda: _Shipwright(rng, symmetry).marks())
    faction = rng.choice(_FACTIONS)
    document = {
        "rules": "skirmish",
        **words.heading(rng, f"skirmish-{objective}", {}, [faction]),
        "budget": points or _USUAL_BUDGET,
        "faction": faction,
        "objective": objective,
        "plan": Sheet(rng, marks, margin=1).draw(marks),
    }
    return Ladder(lambda _: document)


class _Shipwright(Drafter):
    """It draws the northern half, with the first zone at its far end and a room at the origin."""

    symmetry: Symmetry

    def __init__(self, rng: Random, symmetry: Symmetry) -> None:
        self.rooms = rng.randint(fairness.FEWEST_ROOMS + 1, fairness.FEWEST_ROOMS + 4)
        depth, shift = rng.randint(14, 18), rng.choice((0, 0, 5, 6, 7))
        self.hub = ORIGIN - depth * SOUTH + shift * EAST
        bend = ORIGIN - rng.randint(6, depth - 7) * SOUTH
        route = (self.hub, bend + shift * EAST, bend, ORIGIN) if shift else (self.hub, ORIGIN)
        # The zone is a gallery across the route, so that a team has three ways out of it.
        gallery = self.hub - rng.randint(5, 8) * EAST, self.hub + rng.randint(5, 8) * EAST
        self.gallery = gallery
        guard = rng.choice(route[1:3]) if shift else bend
        super().__init__(rng, Stroke((route, gallery), (ORIGIN, guard)), symmetry)

    def marks(self) -> dict[Square, str]:
        for end in self.gallery:
            self._add_loop(end)
        while len(self.sketch.rooms) < self.rooms:
            if self.sketch.loops + 2 > _MOST_LOOPS or not self._add_loop():
                self._add_room()
        sketch = self.sketch
        cuts = [straights.cuts(run.length)[0] for run in sketch.runs]
        marks = {square: CORRIDOR for tile in straights.sections(sketch, cuts) for square in tile}
        for centre in sorted(sketch.rooms):
            marks |= dict.fromkeys(room_at(centre), ROOM.lower())
            marks |= {centre + 2 * step: DOOR for step in sketch.nodes[centre]}
        zone = self._zone(marks)
        for letter, squares in zip(ZONE_IDS, (zone, map(self.symmetry, zone)), strict=True):
            marks |= dict.fromkeys(squares, letter)
        partitions = self._partitions(marks)
        marks |= dict.fromkeys(partitions, PARTITION)
        return marks | dict.fromkeys(self._objectives(zone, partitions), OBJECTIVE)

    def _add_loop(self, end: Square | None = None) -> bool:
        """From an end of the gallery, which must lead somewhere; or else from anywhere."""
        rng, before = self.rng, self.sketch
        ports = [port for port in before.ports if port.square == end and port.step == SOUTH]
        if end is not None and end not in before.ends:
            return False

        def propose() -> Stroke | None:
            return strokes.detour(rng, before, rng.choice((1, 1, 2)), ports)

        def suits(stroke: Stroke, drawn: Sketch) -> bool:
            return drawn.loops > before.loops and self.closes_a_fair_loop(stroke)

        add = self.try_to_add if end is None else self.add
        return add(propose, suits, 3, self.symmetry) is not None

    def _add_room(self) -> None:
        def propose() -> Stroke | None:
            if self.rng.random() < 0.5:
                return strokes.room(self.rng, self.sketch)
            return strokes.closet(self.rng, self.rng.choice(self.sketch.ports))

        loops = self.sketch.loops
        self.add(propose, lambda _, drawn: drawn.loops == loops, 3, self.symmetry)

    def is_spoilt(self, sketch: Sketch) -> bool:
        box = bounding_box(sketch.outline())
        return (
            any(side > most for side, most in zip(box, _LARGEST_BOX, strict=True))
            or not sketch.rooms.isdisjoint(along(self.gallery))
            or any(self._shares_a_door(sketch, room) for room in sketch.rooms)
            or self._rooms_between_zones(sketch) < fairness.ROOMS_BETWEEN_ZONES
        )

    def _shares_a_door(self, sketch: Sketch, room: Square) -> bool:
        return any(room + 5 * step in sketch.rooms for step in sketch.nodes[room])

    def _rooms_between_zones(self, sketch: Sketch) -> int:
        """The fewest, counted no further than the rule needs."""
        passable, goal = sketch.lines - sketch.rooms, self.symmetry(self.hub)
        reached = walk(passable, [self.hub])
        if goal in reached:
            return 0
        next_door = (r for r in sketch.rooms if any(r + s in reached for s in sketch.nodes[r]))
        return 1 if goal in walk(passable, next_door) else 2

    def measure(self, sketch: Sketch) -> float:
        """A compact deck keeps the two teams in each other's way."""
        short, long = bounding_box(sketch.outline())
        return short * long / len(sketch.rooms) / 20

    def _zone(self, marks: dict[Square, str]) -> list[Square]:
        corridor = {square for square, mark in marks.items() if mark == CORRIDOR}
        zone = list(walk(corridor, [self.hub]))[:_ZONE_SQUARES]
        if len(zone) < _ZONE_SQUARES or self.sketch.ends:
            raise DeadEnd("no room for a team")
        return zone

    def _partitions(self, marks: dict[Square, str]) -> list[Square]:
        """A doorway walled up in each half, close to a junction: a short cut for the strong."""
        sketch = self.sketch
        junctions = [n for n, ways in sketch.nodes.items() if ways[2:] and n not in sketch.rooms]
        doors = [
            door
            for door, mark in sorted(marks.items())
            if mark == DOOR and any(apart(door, at) <= _LONGEST_BLIND_ALLEY for at in junctions)
        ]
        for door in self.rng.sample(doors, len(doors)):
            pair = [door, self.symmetry(door)]
            rest = sketch.lines.difference(pair)
            if len(walk(rest, [self.hub])) == len(rest):
                return pair
        return []

    def _objectives(self, zone: list[Square], partitions: list[Square]) -> list[Square]:
        """The middle room and a pair: the most out of the way of those in a team's reach."""
        lines = self.sketch.lines.difference(partitions)
        from_zone, from_middle = walk(lines, zone), walk(lines, [ORIGIN])
        rooms = [
            room
            for room in sorted(self.sketch.rooms)
            if from_zone[room] in _TO_THE_NEAR_OBJECTIVE
            and min(apart(room, ORIGIN), apart(room, self.symmetry(room))) >= _BETWEEN_OBJECTIVES
        ]
        if not rooms:
            raise DeadEnd("no room for the objectives")
        room = max(rooms, key=lambda room: from_zone[room] + from_middle[room])
        return [ORIGIN, room, self.symmetry(room)]
