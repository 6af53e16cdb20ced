"""How many blips the Marines should expect on their way to the objective."""

from collections.abc import Iterator
from math import ceil

from voidwreck.engine.events import Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, Square
from voidwreck.rules.hulk.board import Board, board_of
from voidwreck.rules.hulk.objectives import Blockade, Hold, Objective
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.modern.objectives import Operate, Poison, Protect, Retrieve, Slay

SQUARES_A_TURN = 3


def told(scenario: Scenario, blips_per_turn: int) -> Iterator[Notice]:
    squares = len(route(scenario)) - 1
    if squares > 0 and blips_per_turn:
        args = {"squares": squares, "count": turns(squares) * blips_per_turn}
        yield Notice("answer-opposition", args, "modern.mission.distance")


def turns(squares: int) -> int:
    return ceil(squares / SQUARES_A_TURN)


def route(scenario: Scenario) -> list[Square]:
    """To the furthest place that must be reached. Empty if there is none, or no way on foot."""
    board = board_of(scenario, False)
    steps, before = _walks(board)
    walks = []
    for objective in scenario.objectives:
        places = _places(board, objective)
        reached = [[(steps[s], s) for s in place if s in steps] for place in places]
        if reached and all(reached):
            walks.append(max(map(min, reached)))
    if not walks:
        return []
    _, end = (max if scenario.needs_all else min)(walks)
    way = [end]
    while way[-1] in before:
        way.append(before[way[-1]])
    return way[::-1]


def _walks(board: Board) -> tuple[dict[Square, int], dict[Square, Square]]:
    """How far each square is for a Marine, and the square that he reaches it from.

    Scenery can be a goal, but only a crate, once broken, can be crossed.
    """
    scenery = board.scenario.terrain.scenery
    solid = board.grid.mask(square for square, kind in scenery.items() if kind != "crate")
    steps, before = dict.fromkeys(_starts(board), 0), dict[Square, Square]()
    queue = list(steps)
    for square in queue:
        for onward in _onward(board, square, solid):
            if onward not in steps:
                steps[onward], before[onward] = steps[square] + 1, square
                queue.append(onward)
    return steps, before


def _onward(board: Board, square: Square, solid: Mask) -> Iterator[Square]:
    if board.bit[square] & solid:
        return
    if square not in board.pits:
        # Straight steps first, so that the way drawn does not zigzag.
        links = sorted(board.grid.links[square], key=lambda link: link.square - square not in AHEAD)
        yield from (link.square for link in links if not link.squeezed(solid))
    passages = board.passages.get(square, {})
    yield from (end for end, way in passages.items() if way in ("ladder", "down"))


def _starts(board: Board) -> Iterator[Square]:
    scenario = board.scenario
    # Only the squad with the C.A.T. has a way to go: its relief starts by the exit.
    for squad in [squad for squad in scenario.squads if squad.cat] or scenario.squads:
        if squad.torpedo:
            yield from (dock.squares[1] for dock in scenario.terrain.docks)
        elif squad.airlock:
            yield from (lock.square for lock in scenario.airlocks if lock.id == squad.airlock)
        else:
            yield from board.grid.unpack(board.squares_of(squad.zones) or board.floor)


def _places(board: Board, objective: Objective) -> list[list[Square]]:
    """Each is reached at any one of its squares."""
    scenario, unpack = board.scenario, board.grid.unpack
    terrain, marks = scenario.terrain, objective.marks
    exits = [unpack(board.squares_of(marks["exit"]))] if marks.get("exit") else []
    match objective:
        case Hold() | Protect():
            return []
        case Blockade():
            return list(map(unpack, board.close_to.values()))
        case Operate():
            return [[console.square + AHEAD[console.facing]] for console in terrain.consoles]
        case Poison():
            return [[square for square, kind in terrain.scenery.items() if kind == "pump"]]
        case Slay(unit=quarry):
            return [[square] for unit, square in scenario.swarm.placed if unit == quarry]
        case Retrieve(object=kind):
            lying = (cargo.square for cargo in terrain.cargo if cargo.kind == kind)
            return exits + [[square] for square in lying if square is not None]
    return exits or [unpack(board.zones[zone]) for zones in marks.values() for zone in zones]
