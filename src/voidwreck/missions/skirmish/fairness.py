"""`skirmish.board.map`: the blips must fit, and the race must be fair."""

from collections.abc import Iterable
from heapq import heappop, heappush

from voidwreck.engine.patches import patches
from voidwreck.engine.squares import AHEAD, NOWHERE, Square, square_name
from voidwreck.missions.drawing import Drawing
from voidwreck.missions.problems import Report
from voidwreck.missions.skirmish.plan import CORRIDOR
from voidwreck.rules.skirmish.board import board_of
from voidwreck.rules.skirmish.scenario import ZONE_IDS, Scenario

FEWEST_ROOMS = 10
SMALLEST_ROOM = 9
SMALLEST_ZONE = 10
OBJECTIVES = 3
ROOMS_BETWEEN_ZONES = 2
LONGEST_HEAD_START = 2


def check_map(scenario: Scenario, plan: Drawing, report: Report) -> None:
    earlier = len(report.problems)
    _check_rooms(scenario, plan, report)
    _check_zones(scenario, plan, report)
    _check_objectives(scenario, plan, report)
    if all(scenario.zones):
        _check_reach(scenario, plan)
    # After any of those problems, these would only repeat it in other words.
    if len(report.problems) == earlier:
        _check_crossing(scenario, plan)
        _check_distances(scenario, plan)


def objective_distances(scenario: Scenario, zone: Iterable[Square]) -> list[tuple[int, Square]]:
    """The walk from a zone's nearest square to each objective, shortest first."""
    board = board_of(scenario)
    goals = board.grid.mask(zone)
    walks = ((board.distance(at, goals, board.partitions), at) for at in scenario.objectives)
    return sorted((steps, at) for steps, at in walks if steps is not None)


def emptiest_route(scenario: Scenario) -> tuple[int, list[Square]]:
    """The fewest rooms between the zones, even through broken partitions, and such a route."""
    board, partitions, goal = board_of(scenario), set(scenario.partitions), set(scenario.zones[1])
    room_at = {square: room[0] for room in scenario.rooms for square in room}
    came_from: dict[Square, Square] = {}
    queue = [(0, 0, 0, square, NOWHERE) for square in sorted(scenario.zones[0])]
    while True:
        rooms, broken, steps, square, last = heappop(queue)
        if square in came_from:
            continue
        came_from[square] = last
        if square in goal:
            break
        for near in board.unpack(board.adjacent(square, 0)):
            enters = near in room_at and room_at[near] != room_at.get(square)
            heappush(
                queue, (rooms + enters, broken + (near in partitions), steps + 1, near, square)
            )
    route = [square]
    while came_from[route[-1]] != NOWHERE:
        route.append(came_from[route[-1]])
    return rooms, route[::-1]


def _check_rooms(scenario: Scenario, plan: Drawing, report: Report) -> None:
    small = [room for room in _rooms(scenario) if len(room) < SMALLEST_ROOM]
    count = len(_rooms(scenario)) - len(small)
    if count < FEWEST_ROOMS:
        report.add(
            plan.where, "skirmish-rooms", count=count, least=FEWEST_ROOMS, size=SMALLEST_ROOM
        )
        for room in small[:FEWEST_ROOMS]:
            plan.flag(room[0], "skirmish-small-room", count=len(room), least=SMALLEST_ROOM)
    around = {square + step for room in _rooms(scenario) for square in room for step in AHEAD}
    for gap in patches(square for square in around if plan.marks.get(square) == CORRIDOR):
        plan.flag(gap[0], "skirmish-open-room")
    for zone, squares in zip(ZONE_IDS, scenario.zones, strict=True):
        for gap in patches(around.intersection(squares)):
            plan.flag(gap[0], "skirmish-zone-in-room", zone=zone)


def _rooms(scenario: Scenario) -> list[tuple[Square, ...]]:
    """An objective drawn outside the rooms is not a room of its own."""
    objectives = set(scenario.objectives)
    return [room for room in scenario.rooms if not objectives.issuperset(room)]


def _check_zones(scenario: Scenario, plan: Drawing, report: Report) -> None:
    for zone, squares in zip(ZONE_IDS, scenario.zones, strict=True):
        if not squares:
            report.add(plan.where, "skirmish-no-zone", zone=zone, least=SMALLEST_ZONE)
        elif (count := len(squares)) < SMALLEST_ZONE:
            plan.flag(
                squares[0], "skirmish-small-zone", zone=zone, count=count, least=SMALLEST_ZONE
            )


def _check_objectives(scenario: Scenario, plan: Drawing, report: Report) -> None:
    count = len(scenario.objectives)
    if count < OBJECTIVES:
        report.add(plan.where, "skirmish-objectives", count=count, needed=OBJECTIVES)
    elif count > OBJECTIVES:
        extra = scenario.objectives[OBJECTIVES]
        plan.flag(extra, "skirmish-objectives", count=count, needed=OBJECTIVES)
        return
    room_at = {square: room[0] for room in _rooms(scenario) for square in room}
    taken: dict[Square, Square] = {}
    for square in scenario.objectives:
        if square not in room_at:
            plan.flag(square, "skirmish-objective-outside")
        elif (first := taken.setdefault(room_at[square], square)) != square:
            plan.flag(square, "skirmish-objectives-together", square=square_name(first))


def _check_reach(scenario: Scenario, plan: Drawing) -> None:
    """A diagonal step needs both its flanks open, so it joins nothing that straight ones do not."""
    in_rooms = {square for room in scenario.rooms for square in room}
    parts = patches(set(scenario.floor).difference(scenario.partitions))
    main = set(max(parts, key=lambda part: len(in_rooms.intersection(part)), default=()))
    for room in _rooms(scenario):
        if room[0] not in main:
            plan.flag(room[0], "skirmish-room-cut-off")
    for zone, squares in zip(ZONE_IDS, scenario.zones, strict=True):
        if stranded := set(squares) - main:
            plan.flag(min(stranded), "skirmish-zone-cut-off", zone=zone)
    # Corridors behind a partition are welcome, but not those that nothing could ever reach.
    told = in_rooms.union(*scenario.zones)
    for part in patches(scenario.floor):
        if told.isdisjoint(part):
            plan.flag(part[0], "disconnected", count=len(part))


def _check_crossing(scenario: Scenario, plan: Drawing) -> None:
    rooms, route = emptiest_route(scenario)
    if rooms >= ROOMS_BETWEEN_ZONES:
        return
    partitions = set(scenario.partitions)
    breach = next((square for square in route if square in partitions), None)
    cause = "skirmish-short-route" if breach is None else "skirmish-short-cut"
    at = route[len(route) // 2] if breach is None else breach
    plan.flag(at, cause, count=rooms, least=ROOMS_BETWEEN_ZONES)


def _check_distances(scenario: Scenario, plan: Drawing) -> None:
    walks = [objective_distances(scenario, zone) for zone in scenario.zones]
    first, second = (", ".join(str(steps) for steps, _ in each) for each in walks)
    for one, other in zip(*walks, strict=True):
        if abs(one[0] - other[0]) > LONGEST_HEAD_START:
            (near, square), (far, _) = sorted((one, other))
            zones = {"a": first, "b": second, "zone": ZONE_IDS[other < one]}
            plan.flag(
                square, "skirmish-unfair", near=near, far=far, most=LONGEST_HEAD_START, **zones
            )
            return
