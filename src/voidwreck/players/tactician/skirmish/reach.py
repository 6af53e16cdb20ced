"""Every square that a model can get to in its activation, and what the way there costs."""

from typing import NamedTuple

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.grid import Mask
from voidwreck.engine.search import Frontier
from voidwreck.engine.squares import AHEAD, Square
from voidwreck.players.tactician.skirmish import routes, worth
from voidwreck.players.tactician.skirmish.orders import Order
from voidwreck.rules.skirmish import movement
from voidwreck.rules.skirmish.actions import Cross, Disengage, Door, Move
from voidwreck.rules.skirmish.state import ENEMY, RIVAL, Piece, State

IN_HAND = 4
"""The AP that a model wants left when it wakes a blip."""
RASHNESS = 9.0
"""The cost of each blip woken with less, and with nobody left to follow."""
NEEDLESS = 1.0
"""The cost of each blip woken at all."""
FOLLOWERS, FOLLOWING_RANGE = 3, 6
DRAWN_FIRE = 0.5
"""Somebody will draw an overwatch shot in any case."""
SWERVE = 0.01


class Stop(NamedTuple):
    square: Square
    ap: int
    """What is left."""
    solid: Mask
    """Without the doors opened on the way."""
    actions: tuple[Action, ...] = ()
    toll: float = 0.0
    """Parting attacks, overwatch fire and blips woken."""
    stirred: Mask = 0
    """The watchers and blips already paid for."""


def stops(state: State, piece: Piece, order: Order, ap: int, caution: float) -> list[Stop]:
    """The first is where it stands."""
    return _Search(state, piece, order, caution).run(ap)


class _Search:
    def __init__(self, state: State, piece: Piece, order: Order, caution: float) -> None:
        self.state, self.piece, self.slips = state, piece, order.slips
        board, mark = state.board, worth.mark_of(piece)
        self.foes = state.foes(piece)
        self.blips = 0 if piece.seat == ENEMY else state.blip_squares
        self.rivals = 0 if piece.seat == ENEMY else state.held[RIVAL[piece.seat]]
        self.watches: list[tuple[Mask, Mask, float]] = []
        for watcher in (state.pieces[name] for name in state.watchers):
            if watcher.quarry == piece.seat:
                kit, guns = watcher.kit, watcher.ready_guns()
                shots = [worth.shot(kit, gun.id, gun.fire.dice, mark, False) for gun in guns]
                harm = DRAWN_FIRE * caution * max(shots, default=0)
                self.watches.append((board.bit[watcher.square], state.seen_by(watcher), harm))
        steps = routes.walking(state, piece.square)
        behind = sum(steps[state.pieces[n].square] <= FOLLOWING_RANGE for n in state.waiting) - 1
        self.rashness = RASHNESS * max(0, 1 - behind / FOLLOWERS)

    def run(self, ap: int) -> list[Stop]:
        state, piece, found = self.state, self.piece, dict[Square, Stop]()
        here = state.board.bit[piece.square]
        # Whoever sees it where it stands will fire whatever it does.
        fired = sum(bit for bit, seen, _ in self.watches if seen & here)
        frontier = Frontier[tuple[int, float], Square, Stop]()
        frontier.add((-ap, 0.0), piece.square, Stop(piece.square, ap, state.solid, stirred=fired))
        closed = state.occupied | state.partitions
        for _, _, stop in frontier:
            found[stop.square] = stop = self._arrive(stop)
            closed |= state.board.bit[stop.square]
            for onward in self._legs(stop, closed) if stop.ap else ():
                frontier.add((-onward.ap, onward.toll), onward.square, onward)
        return list(found.values())

    def _legs(self, stop: Stop, closed: Mask) -> list[Stop]:
        state, board = self.state, self.state.board
        square, ap, solid, actions, toll, stirred = stop
        near = board.adjacent(square, solid)
        if opponents := near & self.foes:
            return [] if actions and not self.slips else self._ways_out(stop, opponents)
        legs = []
        for step in board.unpack(near & ~(closed | solid)):
            bent = toll if step - square in AHEAD else toll + SWERVE
            legs.append(Stop(step, ap - 1, solid, (*actions, Move(step)), bent, stirred))
        for door in board.unpack(near & solid & ~closed) if ap > 1 else ():
            opened = self._arrive(
                Stop(square, ap - 1, solid ^ board.bit[door], (*actions, Door(door)), toll, stirred)
            )
            legs.append(
                opened._replace(square=door, ap=ap - 2, actions=(*opened.actions, Move(door)))
            )
        if near & self.rivals:
            for end, path in movement.crossings(state, replace(self.piece, square=square)).items():
                if len(path) <= ap:
                    legs.append(
                        Stop(end, ap - len(path), solid, (*actions, Cross(end)), toll, stirred)
                    )
        return legs

    def _ways_out(self, stop: Stop, opponents: Mask) -> list[Stop]:
        state, mark = self.state, worth.mark_of(self.piece)
        parting = sum(worth.best_blows(foe.kit, mark).value for foe in state.models_on(opponents))
        there = replace(self.piece, square=stop.square)
        _, ap, solid, actions, toll, stirred = stop
        return [
            Stop(step, ap - 1, solid, (*actions, Disengage(step)), toll + parting, stirred)
            for step in state.board.unpack(movement.ways_out(state, there, opponents))
        ]

    def _arrive(self, stop: Stop) -> Stop:
        if not (self.watches or self.blips) or not stop.actions:
            return stop
        board, toll, stirred = self.state.board, stop.toll, stop.stirred
        for bit, seen, harm in self.watches:
            if seen & board.bit[stop.square] and not bit & stirred:
                toll, stirred = toll + harm, stirred | bit
        panorama = board.panorama(stop.square)
        if asleep := panorama.squares & self.blips & ~stirred:
            woken = asleep & panorama.seen(stop.solid | self.foes)
            ready = stop.ap >= min(IN_HAND, self.piece.kit.ap - 2)
            toll += woken.bit_count() * (NEEDLESS + (0 if ready else self.rashness))
            stirred |= woken
        return stop if stirred == stop.stirred else stop._replace(toll=toll, stirred=stirred)
