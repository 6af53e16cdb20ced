"""The best way for an alien to get into attack position.

An A* search over the real strides, turns and doors. Its estimate ignores facing, which costs
a Genestealer next to nothing, so the search seldom strays from the routes that tie for best.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.grid import Link, Mask
from voidwreck.engine.squares import AHEAD, FACINGS, Facing, Square
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.actions import Door, Move, MoveAndTurn, Turn
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.doors import WorkingDoors
from voidwreck.rules.hulk.movement import flames_barring
from voidwreck.rules.hulk.reach import within_reach
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.stride import strides
from voidwreck.rules.hulk.turning import just_turned_free, turns
from voidwreck.rules.hulk.walks import without
from voidwreck.rules.modern.actions import Leap, Pounce
from voidwreck.rules.modern.species import leaps
from voidwreck.rules.solo.distance import longest_move

ATTACK_AP = 1
MOVES = (Move, MoveAndTurn, Leap)

Goal: TypeAlias = frozenset[tuple[Square, Facing]]
"""Attack positions: where to stand and which way to face."""

_Node: TypeAlias = tuple[Square, Facing, bool, Mask, bool]
"""Square, facing, whether it has just turned free, doors opened, whether the sight bar holds."""

_Trail: TypeAlias = "tuple[Action, _Trail] | None"
_RANKS = [bytes([rank]) for rank in range(256)]


class Route(Struct, frozen=True):
    ap: int
    blocked: int
    """How many of its moves an alien or flames would now block."""
    actions: tuple[Action, ...]

    @property
    def length(self) -> int:
        """In squares, counting the target's."""
        return 1 + sum(isinstance(action, MOVES) for action in self.actions)


def facing_any(*marines: Piece) -> Goal:
    return frozenset((m.square - AHEAD[facing], facing) for m in marines for facing in FACINGS)


def attack_positions(state: State, *marines: Piece) -> Goal:
    """Beside each, or at the far end of a ladder, pit or duct that he stands at."""
    board = state.board
    beside = (place for place in facing_any(*marines) if place[0] not in board.duct_tiles)
    ends = (square for marine in marines for square in board.passages.get(marine.square, ()))
    return frozenset((*beside, *((square, facing) for square in ends for facing in FACINGS)))


def best_route(state: State, alien: Piece, goal: Goal) -> Route | None:
    """Of any length, disregarding other aliens, flames and the sight bar."""
    return _Search(state, alien, goal, budget=None).run(barred=False)


def strike_route(state: State, alien: Piece, goal: Goal, barred: bool) -> Route | None:
    """One that the alien could follow to the end right now, with a point left to attack."""
    budget = state.ap_left(alien) - (0 if alien.unit.is_blip else ATTACK_AP)
    return _Search(state, alien, goal, budget).run(barred) if budget >= 0 else None


def is_blocked(state: State, alien: Piece, origin: Square, link: Link) -> bool:
    """Whether a piece or flames stand in the way of a move."""
    in_the_way = state.occupied
    if state.flames:
        in_the_way |= flames_barring(state, replace(alien, square=origin))
    return bool(link.bit & in_the_way) or link.squeezed(state.solid)


class _Search:
    def __init__(self, state: State, alien: Piece, goal: Goal, budget: int | None) -> None:
        self.alien, self.goal, self.budget = alien, goal, budget
        self.turned_free = just_turned_free(state, alien)
        self.closed = state.closed
        self.state = without(state, alien)
        """Its doors are those of the node being expanded."""
        self.walls = state.marine_squares | state.wolf_squares | state.blocked | state.stuck
        self.estimates = _estimates(state.board, state.closed, self.walls, goal)

    def run(self, barred: bool) -> Route | None:
        alien, goal, budget, estimates = self.alien, self.goal, self.budget, self.estimates
        is_blip, unpack = alien.unit.is_blip, self.state.board.grid.unpack
        stretch = longest_move(alien)
        facing = alien.entry.facing if alien.entry else alien.facing
        start: _Node = (alien.square, facing, self.turned_free, 0, barred)
        # A route's `order` has a byte per action, its rank among those possible at that point,
        # so that comparing two of them finds the earlier action at the first difference.
        best = {start: (0, 0, 0, b"")}
        queue: list[tuple[int, int, int, bytes, _Node, _Trail]] = [(0, 0, 0, b"", start, None)]
        while queue:
            _, _, _, order, node, trail = heappop(queue)
            ap, blocked, count, best_order = best[node]
            if order is not best_order:
                continue
            if node[:2] in goal or (is_blip and estimates.get(node[0]) == 0):
                return Route(ap, blocked, _unwind(trail))
            if stretch > 1 and ap == budget and self._can_pounce(*node[:2]):
                return Route(ap, blocked, (*_unwind(trail), Pounce()))
            for rank, (action, price, hindered, after) in enumerate(self._options(node)):
                left = estimates.get(after[0])
                if left is None:
                    continue
                if after[3]:
                    # An opened door is no longer worth the point that the estimate allows for it.
                    left = min(left, *(1 + estimates.get(door, left) for door in unpack(after[3])))
                spent, left = ap + price, left // stretch
                if budget is not None and (hindered or spent + left > budget):
                    continue
                label = (spent, blocked + hindered, count + 1, order + _RANKS[rank])
                if after not in best or label < best[after]:
                    best[after] = label
                    hope = spent + left, label[1], count + 1 + left
                    heappush(queue, (*hope, label[3], after, (action, trail)))
        return None

    def _can_pounce(self, square: Square, facing: Facing) -> bool:
        state, landing = self.state, square + AHEAD[facing]
        floor, in_the_way = state.board.grid.floor, state.solid | state.flames | state.rubble
        victim = floor.get(landing + AHEAD[facing], 0) & state.marine_squares
        clear = floor.get(landing, 0) & ~in_the_way
        return bool(square in floor and clear and victim) and (landing, facing) in self.goal

    def _options(self, node: _Node) -> Iterator[tuple[Action, int, bool, _Node]]:
        """Doors, moves and turns, in that order: each with its price and whether it is blocked."""
        square, facing, turned_free, opened, barred = node
        state, unit, board = self.state, self.alien.unit, self.state.board
        around = board.grid.around
        state.closed = closed = self.closed & ~opened
        seen = vision.seen(state) if barred else 0
        if not unit.is_blip and seen & board.bit.get(square, 0):
            barred, seen = False, 0

        if closed & around.get(square, 0):
            here = replace(self.alien, square=square, facing=facing, entry=None)
            for door in within_reach(state, here, closed & ~state.stuck):
                after = square, facing, False, opened | board.bit[door], barred
                yield Door(door), WorkingDoors.cost, False, after

        fixed = closed | self.walls
        for stride in strides(board, unit, square, facing, state.rubble):
            link = stride.link
            if link.bit & (fixed | seen) or (link.flanks and link.squeezed(fixed)):
                continue
            # Only a strike route counts on doors left behind: there are too many sets of them.
            kept = opened
            if opened and self.budget is None:
                kept &= around[link.square] | link.bit
            after = link.square, stride.facing, False, kept, barred
            yield (
                stride.move.ways[0],
                stride.price,
                is_blocked(state, self.alien, square, link),
                after,
            )

        if longest_move(self.alien) > 1 and square in board.grid.floor:
            here = replace(self.alien, square=square, facing=facing, entry=None)
            for (landing, turned), price in sorted(leaps(state, here).items()):
                if not board.bit[landing] & seen:
                    after = landing, turned, False, opened if self.budget else 0, barred
                    yield Leap(landing, turned), price, False, after

        for turn in turns(unit, facing, turned_free) if square in board.grid.floor else ():
            action = turn.ways[0]
            assert isinstance(action, Turn)
            yield action, turn.price, False, (square, action.facing, not turn.price, opened, barred)


@lru_cache(maxsize=64)
def _estimates(board: Board, closed: Mask, walls: Mask, goal: Goal) -> dict[Square, int]:
    """The fewest moves and door openings from each square: never more than its AP or actions."""
    bit, links = board.bit, board.grid.links
    estimates: dict[Square, int] = {}
    layer = [square for square, _ in goal if square in bit and not bit[square] & walls]
    next_layer: list[Square] = []
    cost = 0
    while layer or next_layer:
        behind_doors: list[Square] = []
        for square in layer:
            if square in estimates:
                continue
            estimates[square] = cost
            later = behind_doors if bit[square] & closed else next_layer
            for link in links[square]:
                if not (link.square in estimates or link.bit & walls or link.squeezed(walls)):
                    later.append(link.square)
            later += (end for end in board.passages.get(square, ()) if not bit[end] & walls)
        layer, next_layer, cost = next_layer, behind_doors, cost + 1
    return estimates


def _unwind(trail: _Trail) -> tuple[Action, ...]:
    actions = []
    while trail is not None:
        action, trail = trail
        actions.append(action)
    return tuple(reversed(actions))
