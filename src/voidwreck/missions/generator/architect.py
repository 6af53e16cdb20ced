"""Drawing a deck for the classic or modern rules, from one box of tiles.

It is drawn in the order in which a designer thinks: the Marines' route, the loops that flank it,
the places that the mission needs, and last the aliens' ways in.
"""

from random import Random

from voidwreck.engine.squares import ROW, Square
from voidwreck.missions.generator import faults, straights, strokes
from voidwreck.missions.generator.deck import ROOM, Deck, Needs
from voidwreck.missions.generator.doors import hang_doors
from voidwreck.missions.generator.drafting import BadDraft, Drafter, first_to_work
from voidwreck.missions.generator.ranges import beyond, excess
from voidwreck.missions.generator.sketch import (
    ORIGIN,
    Port,
    Sketch,
    Stroke,
    Symmetry,
    along,
    apart,
    mirrored,
    room_at,
)
from voidwreck.missions.hulk.survey import Place, Survey, walk

_SHORTEST_BERTH = 3
_SHORT_DETOUR = 6
_THRIFT = 0.3
_SYMMETRIC_SHARE = 0.25
_MASSED_ENTRIES = (strokes.fork, strokes.fork, strokes.trident, strokes.spur, strokes.hook)
_ENTRIES = (strokes.fork, strokes.trident, *[strokes.spur] * 4, strokes.hook)

# In steps along the centre lines, which overstate a walk by about one for each bend.
_ENTRY_TO_START = range(11, 35)
_ENTRY_TO_GOAL = range(14, 39)
_START_TO_GOAL = range(24, 38)
_GOAL_TO_EXIT = range(12, 22)
_BETWEEN_STARTS = range(7, 29)
_BETWEEN_GOALS = range(8, 22)


def draw_deck(rng: Random, needs: Needs) -> Deck:
    # Settled first, or the kind that is easier to finish would crowd out the other.
    symmetric = rng.random() < _SYMMETRIC_SHARE
    return first_to_work(lambda: _Architect(rng, needs, symmetric).deck())


class _Architect(Drafter):
    def __init__(self, rng: Random, needs: Needs, symmetric: bool) -> None:
        self.needs = needs
        size = needs.size + rng.uniform(-0.15, 0.15)
        self.loops_wanted = min(5, max(2, round(2 + 2.7 * size)))
        self.rooms_wanted = min(6, max(3, round(3.2 + 2.6 * size)))
        self.entries_wanted = (
            6 if needs.fronts else max(6, round(5.6 + 3 * size + 2 * needs.is_siege))
        )
        self.starts: list[Place] = []
        self.goals: list[Square] = []
        self.exit: Square | None = None
        self.hub: Square | None = None
        """Where the first loop must begin."""
        self.backwaters: list[list[Square]] = []
        """Detours that nobody would take, unless something comes to lie beyond them."""
        route = self._route(rng, 0 if symmetric else rng.choice((0, 1, 1, 2, 2, 2)))
        self.route = set(along(*route.paths))
        super().__init__(rng, route, mirrored if symmetric else None)

    def _route(self, rng: Random, bends: int) -> Stroke:
        needs = self.needs
        held = needs.starts[0] if needs.starts else 1
        length = rng.randint(24, 26 if needs.exit == "after" else round(27 + 5 * needs.size))
        if not needs.rooms and not needs.exit:
            length -= 4
        length += max(held - 1, 1)
        path = strokes.staircase(rng, ORIGIN, length if bends else min(length, 32), bends, held + 5)
        squares, rooms, private = along(path), list[Square](), list[Square]()
        if needs.starts and held == ROOM:
            rooms.append(ORIGIN)
            self.hub = ORIGIN  # the box has only one room with a single doorway
            self.starts.append(room_at(ORIGIN))
        elif needs.starts:
            private += squares[: _berth(held)]
            self.starts.append(tuple(squares[:held]))
        if needs.exit in ("goal", "relief"):
            self.exit = path[-1]
            relief = needs.starts[-1] + 1 if needs.exit == "relief" else 0
            private += squares[-_berth(relief) :]
            if relief:
                self.starts.append(tuple(squares[-2 : -relief - 1 : -1]))
        elif needs.rooms:
            rooms.append(path[-1])
            self.goals.append(path[-1])
            if needs.is_siege:
                private += squares[-3:]
                self.hub = squares[-rng.choice((5, 7))]  # so that it is attacked from several sides
        return Stroke((path,), tuple(rooms), tuple(private))

    def deck(self) -> Deck:
        rng, needs = self.rng, self.needs
        self._add_room()
        while self.sketch.loops < self.loops_wanted:
            self._add_loop()
        if needs.rooms > 1:
            self._add_goal()
        for held in needs.starts[len(self.starts) :]:
            self._add_start(held)
        if needs.exit == "after":
            self._add_exit()
        self._finish()
        survey = self._survey()
        if any(excess(part()) for part in (survey.routes, survey.distances, survey.structure)):
            raise BadDraft("out of range")
        if needs.fronts and faults.fronts(survey) > needs.fronts:
            raise BadDraft("fronts")
        taken = [square for start in self.starts for square in start]
        if (doors := hang_doors(rng, survey, taken, self.symmetry)) is None:
            raise BadDraft("doors")
        return Deck(self.sketch, survey, doors, self.goals, self.exit)

    def _destinations(self) -> list[Square]:
        return self.goals or ([] if self.exit is None else [self.exit])

    def _port(self) -> Port:
        return self.rng.choice(self.sketch.ports)

    def _add_room(self) -> None:
        self.add(lambda: strokes.room(self.rng, self.sketch), lambda *_: True, 2, self.symmetry)

    def _add_loop(self) -> None:
        rng, before = self.rng, self.sketch
        lacking = (self.rooms_wanted - len(before.rooms)) / (self.loops_wanted - before.loops)
        ports = [port for port in before.ports if port.square == self.hub and not before.loops]

        def suits(stroke: Stroke, drawn: Sketch) -> bool:
            return (
                before.loops < drawn.loops <= self.loops_wanted + bool(self.symmetry)
                and len(drawn.rooms) <= self.rooms_wanted + bool(self.symmetry)
                and self.closes_a_fair_loop(stroke)
            )

        def propose() -> Stroke | None:
            return strokes.detour(rng, before, rng.random() < lacking, ports)

        stroke = self.add(propose, suits, 5, self.symmetry)
        first, *inner, last = along(*stroke.paths)
        flanks = stroke.rooms and {first, last} <= self.route
        if not flanks and len(inner) >= walk(before.lines, [first])[last] + _SHORT_DETOUR:
            self.backwaters.append(inner)

    def _add_goal(self) -> None:
        from_start, from_goal = self.steps_from(*self.starts[0]), self.steps_from(*self.goals)

        def propose() -> Stroke | None:
            if self.rng.random() < 0.3:
                return Stroke(rooms=(self.rng.choice(sorted(self.sketch.rooms)),))
            if self.sketch.piles["room-1"] or self.rng.random() < 0.5:
                return strokes.room(self.rng, self.sketch)
            return strokes.closet(self.rng, self._port())

        def well_placed() -> Stroke | None:
            if stroke := propose():
                (centre,) = stroke.rooms
                joint = stroke.paths[0][0] if stroke.paths else centre
                start, goal = (s[joint] + apart(joint, centre) for s in (from_start, from_goal))
                return stroke if start in _START_TO_GOAL and goal in _BETWEEN_GOALS else None
            return None

        self.goals += self.add(well_placed, self._keeps_its_loops, 4).rooms

    def _add_start(self, held: int) -> None:
        limits = [(self.steps_from(*self.starts[0]), _BETWEEN_STARTS)]
        limits += [(self.steps_from(goal), _START_TO_GOAL) for goal in self._destinations()]
        self.starts.append(self._add_berth(held, limits))

    def _add_exit(self) -> None:
        (self.exit,) = self._add_berth(1, [(self.steps_from(self.goals[0]), _GOAL_TO_EXIT)])

    def _add_berth(self, held: int, limits: list[tuple[dict[Square, int], range]]) -> Place:
        """A dead end whose last squares are at the right distances from other places."""

        def propose() -> Stroke | None:
            stroke = strokes.berth(self.rng, port := self._port(), _berth(held))
            length = apart(port.square, stroke.private[held - 1])
            fits = all(steps[port.square] + length in limit for steps, limit in limits)
            return stroke if fits else None

        return self.add(propose, self._keeps_its_loops, 4).private[:held]

    def _keeps_its_loops(self, _: Stroke, drawn: Sketch) -> bool:
        return drawn.loops == self.sketch.loops

    def _finish(self) -> None:
        """Add entries and rooms until the tiles come out right, and if possible a few more."""
        while self.strain(self.sketch):
            if self._improve(self.symmetry):
                continue
            if not self._faults(self.sketch):
                return
            if not (self.symmetry and self._improve(None)):
                raise BadDraft("unfinished")

    def _improve(self, symmetry: Symmetry | None) -> bool:
        rng, sketch, before = self.rng, self.sketch, self.strain(self.sketch)
        places = [square for start in self.starts for square in start]
        places += [self.exit] if self.exit is not None and self.goals else []
        goals = self._destinations()
        limits = [(self.steps_from(*places), _ENTRY_TO_START)] if places else []
        limits += [(self.steps_from(*goals), _ENTRY_TO_GOAL)] if goals else []
        shapes = _MASSED_ENTRIES if self.needs.fronts else _ENTRIES

        def propose() -> Stroke | None:
            if len(sketch.rooms) < self.rooms_wanted and rng.random() < 0.15:
                return strokes.room(rng, sketch)
            if sketch.entries and rng.random() < 0.15:
                port = Port(end := rng.choice(sketch.entries), sketch.ends[end])
                stroke = strokes.stretch(rng, port)
            else:
                stroke = rng.choice(shapes)(rng, port := self._port())
            length = apart(port.square, stroke.paths[-1][-1])
            joints = [port.square, symmetry(port.square)] if symmetry else [port.square]
            walks = (s.get(j, ROW) + length in limit for s, limit in limits for j in joints)
            return stroke if all(walks) else None

        def suits(stroke: Stroke, drawn: Sketch) -> bool:
            return self._keeps_its_loops(stroke, drawn) and self.strain(drawn) < before

        return self.try_to_add(propose, suits, 3, symmetry) is not None

    def is_spoilt(self, sketch: Sketch) -> bool:
        return faults.is_overdrawn(sketch)

    def _faults(self, sketch: Sketch) -> float:
        fronts = self.needs.fronts
        return (
            faults.off_the_ranges(sketch)
            + sum(faults.is_idle(sketch, detour, self.goals) for detour in self.backwaters)
            + (3 * max(0, faults.likely_fronts(sketch) - fronts) if fronts else 0)
        )

    def measure(self, sketch: Sketch) -> float:
        entries = beyond(len(sketch.entries), self.entries_wanted, self.entries_wanted + 2)
        return self._faults(sketch) + (entries + max(0, self.rooms_wanted - len(sketch.rooms))) / 3

    def drawback(self, stroke: Stroke, drawn: Sketch) -> float:
        """Straights are what a large map runs out of, and the shortest first."""
        lengths = [run.length for run in drawn.runs]
        spent = lengths.count(2) + sum(-(-length // 5) for length in lengths)
        return super().drawback(stroke, drawn) + spent * _THRIFT * (self.loops_wanted - 1)

    def _survey(self) -> Survey:
        sections = list(straights.sections(self.sketch, straights.within_ranges(self.sketch)))
        goals = [room_at(centre) for centre in self.goals]
        if self.exit is not None and not goals:
            goals = [(self.exit,)]
        walkers = self.starts[:1] if self.needs.exit == "relief" else ()
        return Survey(sections, self.sketch.entries, self.starts, goals, walkers)


def _berth(held: int) -> int:
    """The plain corridor that a squad needs, with a square for its door."""
    return max(_SHORTEST_BERTH, held + 1)
