"""Maps of the way to a goal."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush
from typing import TypeAlias

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square
from voidwreck.rules.skirmish.board import Board
from voidwreck.rules.skirmish.state import State

Field: TypeAlias = Mapping[Square, float]

FAR = 500.0
BLIP_TOLL = 5
"""The steps that a team would go out of its way to leave one blip asleep."""


def walking(state: State, square: Square) -> Field:
    """The rules' walking distance."""
    return _field(state.board, state.board.bit[square], state.partitions, 0, 0, 0)


def route(state: State, goals: Mask) -> Field:
    """In AP, with a toll on the closed doors of rooms that hold blips."""
    doors = state.solid & state.doors
    return _field(state.board, goals, state.partitions, doors, state.blip_squares, BLIP_TOLL)


def path(state: State, field: Field, start: Square, most: float = FAR) -> list[Square]:
    """Downhill, from the start to the goal or for so many steps."""
    board, squares = state.board, [start]
    while near := board.unpack(board.adjacent(squares[-1], state.partitions)):
        step = min(near, key=field.__getitem__)
        if field[step] >= field[squares[-1]] or len(squares) > most:
            break
        squares.append(step)
    return squares


def behind(board: Board, door: Square) -> Mask:
    """The rooms that a door opens on."""
    return sum(room for room in board.rooms if room & board.ring[door])


@lru_cache(maxsize=1024)
def _field(board: Board, goals: Mask, walls: Mask, doors: Mask, blips: Mask, toll: int) -> Field:
    tolls = {
        door: 1 + toll / 2 * (behind(board, door) & blips).bit_count()
        for door in board.unpack(doors)
    }
    field = dict.fromkeys(board.grid.squares, FAR)
    queue = [(0.0, square) for square in board.unpack(goals)]
    field.update((square, 0.0) for _, square in queue)
    links = _links(board, walls)
    while queue:
        cost, square = heappop(queue)
        cost += 1 + tolls.get(square, 0)
        for other in links[square]:
            if cost < field[other]:
                field[other] = cost
                heappush(queue, (cost, other))
    return field


@lru_cache(maxsize=32)
def _links(board: Board, walls: Mask) -> dict[Square, list[Square]]:
    grid = board.grid
    return {square: grid.unpack(board.adjacent(square, walls) & ~walls) for square in grid.squares}
