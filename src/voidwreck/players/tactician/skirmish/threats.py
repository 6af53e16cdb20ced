"""What the other side could do to one model, on each square, in its next phase."""

from functools import lru_cache
from typing import NamedTuple

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square
from voidwreck.players.tactician.skirmish import routes, worth
from voidwreck.players.tactician.skirmish.routes import FAR, Field
from voidwreck.players.tactician.skirmish.worth import Mark
from voidwreck.rules.skirmish.board import SIGHT_RANGE, Board
from voidwreck.rules.skirmish.state import ENEMY, RIVAL, Piece, State

MOST_FOES = 8
RIPOSTE = 0.4
"""How much of the harm that a riposte would do makes up for being attacked."""
SECOND_ATTACK = 1.5
SHARED = 0.45
"""What is left of a threat that hangs over a comrade already."""
CROWDING = 0.8
"""Each further foe counts this much less, since they get in each other's way."""
FLAME_RANGE = 4


class Threat(NamedTuple):
    foe: Piece
    steps: Field
    lost_beyond: float
    """If the model stands further off than this, the foe will turn on the rival."""
    strikes: Mask
    strikes_twice: Mask
    blows: float
    fires: Mask
    shot: float
    shot_in_cover: float


class Threats:
    def __init__(self, state: State, piece: Piece) -> None:
        self._state, self._mark = state, worth.mark_of(piece)
        self._mates = state.held[piece.seat] & ~state.board.bit[piece.square]
        self._piece, steps = piece, routes.walking(state, piece.square)
        foes = sorted(state.models_on(state.held[piece.quarry]), key=lambda e: steps[e.square])
        near = [foe for foe in foes if steps[foe.square] <= SIGHT_RANGE][:MOST_FOES]
        self._front = state.board.spread(self._mates, state.solid) if near else 0
        self.all = list(map(self._threat, near))

    def danger(self, square: Square, engaged: bool = False) -> float:
        """An engaged model cannot be shot at."""
        board, harms = self._state.board, []
        bit = board.bit[square]
        for each in self.all:
            if not bit & (each.strikes | each.fires) or each.steps[square] > each.lost_beyond:
                continue
            harm = 0.0
            if bit & each.strikes:
                harm = each.blows * (SECOND_ATTACK if bit & each.strikes_twice else 1)
            if bit & each.fires and not engaged and each.shot > harm:
                cover = board.in_cover(each.foe.square, square, self._state.solid)
                harm = max(harm, each.shot_in_cover if cover else each.shot)
            harms.append(harm)
        total = 0.0
        for harm in sorted(harms):
            total = harm + CROWDING * total
        return total

    def hunts_us(self, foe: Piece) -> bool:
        """Or will, as things stand."""
        if foe.seat != ENEMY:
            return True
        steps, held = routes.walking(self._state, foe.square), self._state.held
        ours, rivals = held[self._piece.seat], held[RIVAL[self._piece.seat]]
        return self._nearest(steps, ours) <= self._nearest(steps, rivals)

    def _nearest(self, steps: Field, models: Mask) -> float:
        return min(map(steps.__getitem__, self._state.board.unpack(models)), default=FAR)

    def _threat(self, foe: Piece) -> Threat:
        state, mark, kit = self._state, self._mark, foe.kit
        board, steps, lost_beyond = state.board, routes.walking(state, foe.square), FAR
        if foe.seat == ENEMY:
            rival = self._nearest(steps, state.held[RIVAL[self._piece.seat]])
            lost_beyond = FAR if self._nearest(steps, self._mates) <= rival else rival
        cost = min(arm.cost for arm in kit.arms.values())
        stride = max(0, kit.ap - cost)
        within = _within(board, foe.square, stride + 1, state.partitions, self._mates, self._front)
        riposte = worth.best_blows(mark.kit, worth.mark_of(foe)).value
        blows = max(0.0, worth.best_blows(kit, mark).value - RIPOSTE * riposte)
        if self._front & within[stride]:
            blows *= SHARED
        twice = within[stride - cost + 1] if stride >= cost else 0
        fire = (0, 0.0, 0.0) if board.bit[foe.square] & self._front else self._fire(foe, within)
        return Threat(foe, steps, lost_beyond, within[-1], twice, blows, *fire)

    def _fire(self, foe: Piece, within: tuple[Mask, ...]) -> tuple[Mask, float, float]:
        kit, mark, state = foe.kit, self._mark, self._state
        if not (guns := foe.ready_guns()):
            return 0, 0.0, 0.0
        gun = max(guns, key=lambda each: worth.shot(kit, each.id, each.fire.dice, mark, False))
        stands = within[min(len(within) - 1, max(0, kit.ap - gun.cost))]
        reach = min(SIGHT_RANGE, gun.fire.range or FLAME_RANGE)
        fires = _swept(state.board, stands, state.solid & ~stands, reach)
        share = SHARED if fires & self._mates else 1
        bare, covered = (worth.shot(kit, gun.id, gun.fire.dice, mark, c) for c in (False, True))
        # It may step aside to get round the corner.
        return fires, share * bare, share * (bare + 3 * covered) / 4


def menace(foe: Piece, mark: Mark) -> float:
    """The most harm that one attack of a foe's could do."""
    shots = [worth.shot(foe.kit, g.id, g.fire.dice, mark, False) for g in foe.kit.guns.values()]
    return max([worth.best_blows(foe.kit, mark).value, *shots])


@lru_cache(maxsize=1024)
def _within(
    board: Board, start: Square, steps: int, walls: Mask, models: Mask, stops: Mask
) -> tuple[Mask, ...]:
    """The squares at each number of steps or less. It may reach one beyond a stop, to strike."""
    edge = reached = board.bit[start]
    found, halted = [reached], 0
    for _ in range(steps):
        halted |= board.spread(edge & stops, walls) & ~(walls | models)
        edge = board.spread(edge & ~stops, walls) & ~(walls | models | reached)
        reached |= edge
        found.append(reached | halted)
    return tuple(found)


@lru_cache(maxsize=1024)
def _swept(board: Board, stands: Mask, solid: Mask, reach: int) -> Mask:
    seen = 0
    for square in board.unpack(stands):
        panorama = board.panorama(square)
        seen |= panorama.seen(solid) & panorama.within(reach)
    return seen
