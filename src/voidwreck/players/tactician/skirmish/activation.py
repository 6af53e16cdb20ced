"""The best thing for one model to do next: where to go, and what to do there."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square
from voidwreck.players.tactician.skirmish import reach
from voidwreck.players.tactician.skirmish.attacks import Attacks, Deed
from voidwreck.players.tactician.skirmish.orders import Order, prudence
from voidwreck.players.tactician.skirmish.reach import Stop
from voidwreck.players.tactician.skirmish.threats import Threats
from voidwreck.rules.skirmish import deeds, melee, objectives, overwatch, targets
from voidwreck.rules.skirmish.actions import (
    LEAVE,
    OVERWATCH,
    Assault,
    ClearJam,
    Door,
    Flame,
    PassRelic,
    Reload,
    TakeRelic,
    UseConsole,
)
from voidwreck.rules.skirmish.state import ENEMY, RIVAL, Piece, State

CAUTION, ENEMY_CAUTION = 0.6, 0.15
ERRAND, VICTORY = 60.0, 1000.0
AGAIN = 0.7
"""A second attack is worth less, since the first may have done the job."""
LATER = 0.5
"""Likewise the steps that AP left after a deed might buy."""
UNJAMMING = 1.6
"""For each AP."""
PIN, PIN_CARRIER, BLOCK = 2.0, 15.0, 4.0
"""For an enemy: to end in contact, in contact with a carrier, and on his way home."""
HANDOVER = 3.0
EFFORT = 0.02
"""For each step, so that nobody wanders."""
_SHOT_AP = 4


class Option(NamedTuple):
    value: float
    stop: Stop
    deed: Action | None = None


def plan(state: State, piece: Piece, order: Order) -> tuple[Action, ...]:
    """Steps and then perhaps one deed, after which it should think again. Empty if it is done."""
    ap = deeds.purse(state, piece)
    if not ap:
        return ()
    if not (piece.relic or state.opponents(piece)):
        if piece.empty:
            return (Reload(piece.empty[0]),)
        for barrel, owed in piece.jams:
            if owed <= ap - _SHOT_AP:
                return (ClearJam(barrel, owed),)
    options = sorted(_Activation(state, piece, order, ap).options(), key=lambda each: -each.value)
    best = next(each for each in options if _sound(state, piece, each))
    return best.stop.actions if best.deed is None else (*best.stop.actions, best.deed)


def _sound(state: State, piece: Piece, option: Option) -> bool:
    """Whether the rules bear out what was only guessed."""
    stop, deed = option.stop, option.deed
    if isinstance(deed, Flame):
        trial = replace(state.copy(), solid=stop.solid)
        area = targets.flame_area(
            trial, trial.put(replace(piece, square=stop.square)), (deed.square,)
        )
        return bool(area) and not area & trial.held[piece.seat]
    if isinstance(deed, Assault) and not stop.actions:
        front = melee.in_front(state, piece, state.opponents(piece) & state.held[piece.quarry])
        return front in (0, state.board.bit[deed.square])
    return True


class _Activation:
    def __init__(self, state: State, piece: Piece, order: Order, ap: int) -> None:
        self.state, self.piece, self.order, self.ap = state, piece, order, ap
        caution = ENEMY_CAUTION if piece.seat == ENEMY else CAUTION * prudence(state)
        self.caution = order.wariness * caution
        self.threats = Threats(state, piece)
        self.attacks = Attacks(state, piece, order, self.threats)
        self.foes = state.foes(piece)
        self.carriers = sum(state.board.bit[e.square] for e in state.pieces.values() if e.relic)
        self.prize = ERRAND
        if piece.seat != ENEMY and objectives.one_short(state, piece.seat):
            self.prize = VICTORY

    def options(self) -> Iterator[Option]:
        board, pace = self.state.board, self.order.pace
        stops = reach.stops(self.state, self.piece, self.order, self.ap, self.caution)
        contacts = [board.adjacent(stop.square, stop.solid) & self.foes for stop in stops]
        values = list(map(self._standing, stops, contacts))
        for stop, opponents, value in zip(stops, contacts, values, strict=True):
            yield Option(value, stop)
            if not stop.ap:
                continue
            if not opponents:
                yield from self._chores(stop, value)
            for deed in (
                self.attacks.blows(stop, opponents) if opponents else self.attacks.shots(stop)
            ):
                if deed.value <= 0:
                    continue
                left = stop.ap - deed.cost
                after = value + max(AGAIN * deed.value * (left >= deed.cost), LATER * pace * left)
                if not (stop.actions or opponents):
                    # It can fire first and go anywhere that the rest of its AP will take it.
                    onward = zip(stops, values, strict=True)
                    after = max(after, *(v for each, v in onward if each.ap >= deed.cost))
                yield Option(deed.value + after, stop, deed.action)

    def _standing(self, stop: Stop, opponents: Mask) -> float:
        order, bit = self.order, self.state.board.bit[stop.square]
        value = -order.pace * max(order.near_enough, order.field[stop.square])
        value -= stop.toll + EFFORT * len(stop.actions)
        if self.piece.relic and bit & self.state.zone(self.piece.seat):
            return value + self.prize
        if self.piece.seat == ENEMY:
            value += BLOCK * bool(bit & order.block)
            if opponents & self.state.held[self.piece.quarry]:
                value += PIN_CARRIER if opponents & self.carriers else PIN
        return value - self.caution * self.threats.danger(stop.square, bool(opponents))

    def _chores(self, stop: Stop, value: float) -> Iterator[Option]:
        piece = self.piece
        if stop.ap >= overwatch.COST and (watch := self.attacks.watch(stop)) is not None:
            yield Option(value + watch + EFFORT, stop, OVERWATCH)
        for barrel, owed in piece.jams:
            paid = min(owed, stop.ap)
            yield Option(value + UNJAMMING * paid, stop, ClearJam(barrel, paid))
        if stop.ap == 1 and not self.threats.all:
            yield from self._doors(stop, value)
        if piece.seat != ENEMY:
            for deed in self._errands(stop):
                if deed.cost <= stop.ap:
                    later = LATER * self.order.pace * (stop.ap - deed.cost)
                    yield Option(value + deed.value + later, stop, deed.action)

    def _doors(self, stop: Stop, value: float) -> Iterator[Option]:
        """With its last AP, the next door on its way, if that can wake nothing."""
        state, board, field = self.state, self.state.board, self.order.field
        for door in board.unpack(board.ring[stop.square] & stop.solid & state.doors):
            wakes = board.panorama(door).squares & state.blip_squares
            if field[door] < field[stop.square] and not wakes:
                yield Option(value + LATER * self.order.pace, stop, Door(door))

    def _errands(self, stop: Stop) -> Iterator[Deed]:
        state, seat, board = self.state, self.piece.seat, self.state.board
        here = board.bit[stop.square]
        near = here | board.adjacent(stop.square, stop.solid)
        if state.objective == "breakthrough":
            # The last man out loses the game unless he wins it.
            safe = self.prize == VICTORY or state.held[seat].bit_count() > 1
            if safe and here & state.zone(RIVAL[seat]):
                yield Deed(self.prize, objectives.LEAVE_COST, LEAVE)
        elif state.objective == "sabotage":
            for square in board.unpack(near & board.objectives & ~state.scores[seat].consoles):
                yield Deed(self.prize, objectives.CONSOLE_COST, UseConsole(square))
        elif not self.piece.relic:
            for square in state.relics:
                if board.bit[square] & near:
                    yield Deed(ERRAND, objectives.RELIC_COST, TakeRelic(square))
        elif not here & state.zone(seat):
            for mate in state.models_on(near & state.held[seat] & ~self.carriers):
                if not state.opponents(mate):
                    yield Deed(
                        self._handover(stop, mate), objectives.RELIC_COST, PassRelic(mate.square)
                    )

    def _relayed(self, stop: Stop, mate: Piece) -> Square:
        """How far a relic would get in this phase, from hand to hand where the way is barred."""
        state, board, field = self.state, self.state.board, self.order.field
        others = state.occupied ^ board.bit[self.piece.square]
        barred = (others | board.bit[stop.square]) & ~state.held[RIVAL[mate.seat]]
        hands = others & state.held[mate.seat] & ~self.carriers
        square, ap = mate.square, state.ap_left(mate)
        while ap and not (near := board.adjacent(square, state.partitions)) & self.foes:
            onward = board.grid.mask(s for s in board.unpack(near) if field[s] < field[square])
            if onward & ~barred:
                square, ap = min(board.unpack(onward & ~barred), key=field.__getitem__), ap - 1
            elif onward & hands and ap >= objectives.RELIC_COST:
                taker = max(state.models_on(onward & hands), key=state.ap_left)
                square, ap = taker.square, state.ap_left(taker)
            else:
                break
        return square

    def _handover(self, stop: Stop, mate: Piece) -> float:
        """A mate who has yet to act carries it further; a tough one keeps it safer."""
        state, field, pace = self.state, self.order.field, self.order.pace
        left = field[self._relayed(stop, mate)]
        unspent = LATER * pace * (stop.ap - objectives.RELIC_COST)
        gain = pace * (field[stop.square] - left) - unspent - HANDOVER
        if not left:
            return gain + self.prize - HANDOVER
        for holder, square, sign in ((self.piece, stop.square, 1), (mate, mate.square, -1)):
            laden, bare = (Threats(state, replace(holder, relic=r)) for r in (True, False))
            gain += sign * self.caution * (laden.danger(square) - bare.danger(square))
        return gain
