"""The aliens' map of the best way to a victim from every square."""

from heapq import heapify, heappop, heappush

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.grid import Mask
from voidwreck.engine.memo import Recall
from voidwreck.engine.squares import AHEAD, FACINGS, NOWHERE, Square
from voidwreck.players.tactician.hulk.terrain import FAR, terrain_of
from voidwreck.rules.hulk import cat
from voidwreck.rules.hulk.state import Piece, State

DUCT = "duct"
KEY_WORTH = 3.0
FLAMER_WORTH = 1.4
WANTED = 3.0
"""What is added to the worth of the victim whom a temper names."""
# What makes a way longer or shorter, in steps.
PER_WORTH = 3.2
DUCT_PULL = 12.0
FRONTAL = 1.5
UNDER_FIRE = 1.8
CROWDED = 0.6
BURNING = 4.0


class Trail(Struct, frozen=True, gc=False, order=True):
    cost: float
    victim: str
    steps: int
    lane: int
    """How many of the steps are under a gun."""
    cover: int
    """How many steps come before the first of those."""
    then: Square


NO_TRAIL = Trail(FAR, "", FAR, 0, FAR, NOWHERE)


def worth(state: State, marine: Piece) -> float:
    """What killing him does for the aliens, an ordinary Marine being 1."""
    if cat.carries(state, marine):
        return KEY_WORTH
    if not marine.shots:
        return 1.0
    if not state.board.targets:
        return FLAMER_WORTH
    flamers = sum(state.pieces[name].shots > 0 for name in state.marines)
    return 1 + (KEY_WORTH - 1) / flamers


def hunt_of(state: State, victim: str | None = None) -> "Hunt":
    marines = map(state.pieces.__getitem__, state.marines)
    key = (
        (state.board, victim, state.occupied, state.closed, state.flames, state.cat),
        *[(m.id, m.square, m.facing, m.jammed, m.shots > 0) for m in marines],
    )
    return _known.get(key) or _known.keep(key, Hunt(state, victim))


class Hunt:
    def __init__(self, state: State, victim: str | None) -> None:
        board, terrain = state.board, terrain_of(state.board)
        marines = [state.pieces[name] for name in state.marines]
        self.worths = {m.id: worth(state, m) + WANTED * (m.id == victim) for m in marines}
        self.beside_marines: Mask = 0
        for marine in marines:
            self.beside_marines |= board.grid.around[marine.square]
        self.watched: list[Mask] = [
            terrain.arc(marine.square, marine.facing, state.marine_squares)
            for marine in marines
            if marine.unit.has_gun and not marine.jammed
        ]
        """Each gun's field of fire, were the doors open and the aliens out of each other's way."""
        self.trails: dict[Square, Trail] = {}
        self._spread(state, self._victims(state, marines))
        for entry in board.entries.values():
            if entry.area not in self.trails and (trail := self.trails.get(entry.square)):
                self.trails[entry.area] = replace(
                    trail,
                    cost=trail.cost + 1,
                    steps=trail.steps + 1,
                    cover=trail.cover + 1,
                    then=entry.square,
                )

    def trail(self, square: Square) -> Trail:
        return self.trails.get(square, NO_TRAIL)

    def _victims(self, state: State, marines: list[Piece]) -> list[tuple[Trail, Square]]:
        board, edges = state.board, terrain_of(state.board).edges
        starts = []
        for marine in marines:
            for side in FACINGS:
                square = marine.square + AHEAD[side]
                if square in edges and not board.bit.get(square, 0) & state.marine_squares:
                    cost = FRONTAL * (side == marine.facing) - PER_WORTH * self.worths[marine.id]
                    starts.append((Trail(cost, marine.id, 0, 0, 0, marine.square), square))
        for square in board.grid.unpack(board.duct & ~state.marine_squares):
            starts.append((Trail(-DUCT_PULL, DUCT, 0, 0, 0, square + AHEAD[0]), square))
        return starts

    def _spread(self, state: State, starts: list[tuple[Trail, Square]]) -> None:
        edges, bits = terrain_of(state.board).edges, state.board.bit
        trails, marines = self.trails, state.marine_squares
        aliens, closed, flames = state.occupied & ~marines, state.closed, state.flames
        anywhere = 0
        for arc in self.watched:
            anywhere |= arc
        special = anywhere | aliens | closed | flames
        heap = [(trail.cost, trail, square) for trail, square in starts]
        heapify(heap)
        while heap:
            _, trail, here = heappop(heap)
            if here in trails:
                continue
            trails[here] = trail
            cost, steps, lane, cover = trail.cost + 1, trail.steps + 1, trail.lane, trail.cover + 1
            if (bit := bits.get(here, 0)) & special:
                if bit & anywhere:
                    guns = len([arc for arc in self.watched if arc & bit])
                    cost, lane, cover = cost + UNDER_FIRE * guns, lane + guns, 0
                if bit & closed:
                    cost, steps = cost + 1, steps + 1
                cost += CROWDED * bool(bit & aliens) + BURNING * bool(bit & flames)
            onward = Trail(cost, trail.victim, steps, lane, cover, here)
            for square, to, flanks, _ in edges[here]:
                if square in trails or to & marines:
                    continue
                if not flanks or flanks & (marines | closed) != flanks:
                    heappush(heap, (cost, onward, square))


_known = Recall[Hunt](1 << 9)
