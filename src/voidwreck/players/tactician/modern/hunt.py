"""The aliens' map of the best way to a victim, or to what the Marines protect."""

from heapq import heapify, heappop, heappush
from typing import NamedTuple

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, FACINGS, NOWHERE, Square
from voidwreck.players.tactician.hulk.terrain import FAR
from voidwreck.players.tactician.modern import routes
from voidwreck.rules.hulk import cat
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.modern.objectives import Glands, Slay
from voidwreck.rules.modern.state import ModernState

KEY_WORTH = 2.5
WOLF_WORTH = 0.5
PRIZE_WORTH = 4.0
"""For the duct, or a thing that the Marines must keep whole."""
# What makes a way longer or shorter, in steps.
PER_WORTH = 3.0
WANTED = 10.0
FRONTAL = 1.5
UNDER_FIRE = 1.5
CROWDED = 0.5
BURNING = 4.0
BREAKING = 3.0


class Trail(NamedTuple):
    cost: float
    steps: int
    lane: int
    """How many of the steps are under overwatch."""
    goal: Square = NOWHERE
    """Where the victim stands."""


NO_TRAIL = Trail(FAR, FAR, 0)


def worth(state: ModernState, victim: Piece) -> float:
    """What killing him does for the aliens, an ordinary Marine being 1."""
    unit, board = victim.unit, state.board
    if not unit.is_marine:
        return WOLF_WORTH
    harvests = "narthecium" in unit.traits and any(
        isinstance(objective, Glands) for objective in board.scenario.objectives
    )
    burns = unit.has_flamer and victim.shots and board.targets
    carries = cat.carries(state, victim) or any(item.carrier == victim.id for item in state.items)
    return KEY_WORTH if harvests or burns or carries else 1.0


def is_quarry(state: ModernState, unit: str) -> bool:
    """Whether the Marines win by killing such an alien."""
    objectives = state.board.scenario.objectives
    return any(isinstance(objective, Slay) and objective.unit == unit for objective in objectives)


def prizes(state: ModernState) -> int:
    return routes.protected(state.board) & state.breakable


def _beside(state: ModernState, marks: Mask) -> Mask:
    board, squares = state.board, state.board.duct
    for square in board.grid.unpack(marks):
        squares |= board.crawling.within(square, 2)
    return squares


class Hunt:
    def __init__(self, state: ModernState, wanted: str | None = None) -> None:
        board, self._wanted = state.board, wanted
        self._friends = state.marine_squares | state.wolf_squares
        self.watched = 0
        """What overwatch covers, were the doors open and the aliens out of each other's way."""
        for marine in map(state.pieces.__getitem__, state.marines):
            if marine.overwatch:
                cone = board.cone(marine.square, marine.facing)
                self.watched |= cone.seen(state.marine_squares | state.blocked)
        self.striking = _beside(state, self._friends | prizes(state) | routes.obstacles(state))
        """Every square from which there might be something to strike or to pounce on."""
        self._trails: dict[Square, Trail] = {}
        self._spread(state, self._starts(state))
        for entry in board.entries.values():
            if entry.square in state.at and board.bit[entry.square] & self._friends:
                self._trails[entry.area] = Trail(-PER_WORTH, 0, 0, entry.square)
            elif trail := self._trails.get(entry.square):
                self._trails[entry.area] = Trail(trail.cost + 1, trail.steps + 1, *trail[2:])

    def trail(self, square: Square) -> Trail:
        return self._trails.get(square, NO_TRAIL)

    def _starts(self, state: ModernState) -> list[tuple[Trail, Square]]:
        board, starts = state.board, []
        for victim in map(state.pieces.__getitem__, state.marines + state.wolves):
            pull = PER_WORTH * worth(state, victim) + WANTED * (victim.id == self._wanted)
            beside = [victim.square + step for step in AHEAD]
            for square in [s for s in beside if s in board.grid.floor] + list(
                board.passages.get(victim.square, ())
            ):
                cost = FRONTAL * (square == victim.ahead) - pull
                starts.append((Trail(cost, 0, 0, victim.square), square))
        squares = [s + AHEAD[side] for s in board.grid.unpack(prizes(state)) for side in FACINGS]
        for square in squares + board.grid.unpack(board.duct):
            if square in board.grid.floor:
                starts.append((Trail(-PER_WORTH * PRIZE_WORTH, 0, 0), square))
        # With every Marine still in a controlled area, they wait where he must come out.
        for airlock in () if starts else board.scenario.airlocks:
            starts.append((Trail(0.0, 0, 0), airlock.square + AHEAD[airlock.facing]))
        walls = self._friends | state.blocked & ~routes.obstacles(state)
        return [each for each in starts if board.bit.get(each[1], walls) & ~walls]

    def _spread(self, state: ModernState, heap: list[tuple[Trail, Square]]) -> None:
        board, trails, edges = state.board, self._trails, routes.neighbours(state.board, True)
        breakable = routes.obstacles(state)
        walls = self._friends | state.blocked & ~breakable
        aliens = state.occupied & ~self._friends
        special = self.watched | aliens | state.closed | state.flames | state.rubble | breakable
        heapify(heap)
        while heap:
            trail, here = heappop(heap)
            if here in trails:
                continue
            trails[here] = trail
            cost, steps, lane = trail.cost + 1, trail.steps + 1, trail.lane
            if (bit := board.bit[here]) & special:
                slow = bool(bit & (state.closed | state.rubble))
                lane, steps = lane + bool(bit & self.watched), steps + slow
                cost += slow + UNDER_FIRE * bool(bit & self.watched) + CROWDED * bool(bit & aliens)
                cost += BURNING * bool(bit & state.flames) + BREAKING * bool(bit & breakable)
            onward = Trail(cost, steps, lane, trail.goal)
            for square, to, flanks in edges[here]:
                if square in trails or to & walls:
                    continue
                if not flanks or not (bit & breakable or not flanks & ~(walls | state.fixed)):
                    heappush(heap, (onward, square))
