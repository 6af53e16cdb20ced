"""The shots, blows and overwatch open to a model from a square, and what each is worth."""

from collections.abc import Iterator
from typing import NamedTuple

from voidwreck.engine.actions import Action
from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square
from voidwreck.players.tactician.skirmish import worth
from voidwreck.players.tactician.skirmish.orders import Order, prudence
from voidwreck.players.tactician.skirmish.reach import Stop
from voidwreck.players.tactician.skirmish.threats import FLAME_RANGE, Threats
from voidwreck.players.tactician.skirmish.worth import Volley
from voidwreck.rules.skirmish import targets
from voidwreck.rules.skirmish.actions import Assault, Flame, RapidFire, Shoot
from voidwreck.rules.skirmish.board import SIGHT_RANGE
from voidwreck.rules.skirmish.state import ENEMY, Piece, State

RIVALS_TROUBLE = 0.25
"""What is left of the worth of killing an enemy that hunts the rival and bars nobody's way."""
IN_THE_WAY, RIVALS_IN_THE_WAY = 1.2, 0.7
RISKING, ENEMY_RISKING = 0.5, 0.15
"""How much a riposte puts a model off attacking. Holding back seldom spares it for long."""
FRIENDLY_FIRE = 1.5
WATCH, ENEMY_WATCH = 0.7, 0.3
"""The chance that a foe which could come into sight will. A team has other places to be."""
FLAME_VICTIMS = 3


class Deed(NamedTuple):
    value: float
    cost: int
    action: Action


class Attacks:
    def __init__(self, state: State, piece: Piece, order: Order, threats: Threats) -> None:
        self._state, self._piece, self._threats = state, piece, threats
        self._mark, self._volleys = worth.mark_of(piece), worth.volleys(piece)
        self._foes, prey = state.foes(piece), state.held[piece.quarry]
        self._mates = state.held[piece.seat] & ~state.board.bit[piece.square]
        self._prey = 0 if piece.id in state.stunned else prey
        self._order, self._weights = order, dict[Square, float]()
        self._marks = {each.square: worth.mark_of(each) for each in state.pieces.values()}
        # Its own opponents are in the open again once it has stepped away.
        others = self._mates if piece.seat == ENEMY else state.models & ~prey
        others &= ~state.board.bit[piece.square]
        self._open = self._prey
        if self._volleys and prey:
            self._open &= ~state.board.spread(others, state.solid)

    def blows(self, stop: Stop, opponents: Mask) -> Iterator[Deed]:
        kit = self._piece.kit
        risking = ENEMY_RISKING if self._piece.seat == ENEMY else RISKING * prudence(self._state)
        risking *= self._order.thrift
        for square in self._state.board.unpack(opponents & self._prey):
            mark = self._marks[square]
            riposte = worth.best_blows(mark.kit, self._mark).value
            for arm in kit.arms.values():
                if arm.cost <= stop.ap:
                    harm = worth.blows(kit, arm.id, mark)
                    answered = 1 if kit.slow else 1 - harm.kill
                    value = self._weight(square) * harm.value - risking * answered * riposte
                    yield Deed(value, arm.cost, Assault(square, arm.id))

    def shots(self, stop: Stop) -> Iterator[Deed]:
        board, kit = self._state.board, self._piece.kit
        panorama = board.panorama(stop.square)
        if not (self._volleys and panorama.squares & self._open):
            return
        seen = panorama.seen(stop.solid | self._foes)
        for volley in self._volleys:
            if volley.cost > stop.ap:
                continue
            gun, recoil = kit.guns[volley.gun], worth.recoil(volley.gun, volley.dice, self._mark)
            reach = min(SIGHT_RANGE, gun.fire.range or FLAME_RANGE)
            marks = seen & self._open & panorama.within(reach)
            kind = Flame if gun.flame else RapidFire if volley.rapid else Shoot
            for square in board.unpack(marks):
                if gun.flame:
                    value = self._flame(volley, square, marks)
                elif gun.blast:
                    value = self._blast(volley, stop, square, seen)
                else:
                    cover = board.in_cover(stop.square, square, stop.solid)
                    value = worth.shot(kit, gun.id, volley.dice, self._marks[square], cover)
                    value *= self._weight(square)
                yield Deed(value - recoil, volley.cost, kind(square, gun.id))

    def watch(self, stop: Stop) -> float | None:
        """None if it has no gun that it could safely be made to fire."""
        board, kit, best = self._state.board, self._piece.kit, None
        chance = ENEMY_WATCH if self._piece.seat == ENEMY else WATCH
        panorama = board.panorama(stop.square)
        seen = panorama.seen(stop.solid | self._foes)
        for volley in self._volleys:
            gun = kit.guns[volley.gun]
            lane = seen & panorama.within(min(SIGHT_RANGE, gun.fire.range or targets.FLAME_SQUARES))
            if volley.rapid or gun.blast or (gun.flame and lane & self._mates):
                continue
            best = best or 0.0
            for threat in self._threats.all:
                if threat.strikes & lane and not self._state.opponents(threat.foe):
                    shot = worth.shot(
                        kit, gun.id, volley.dice, self._marks[threat.foe.square], False
                    )
                    best = max(
                        best, chance * (shot - worth.recoil(gun.id, volley.dice, self._mark))
                    )
                    break
        return best

    def _flame(self, volley: Volley, square: Square, marks: Mask) -> float:
        """A guess at what else it would catch. The plan's own flame is checked by the rules."""
        board = self._state.board
        others = board.unpack(board.ring[square] & marks)[: FLAME_VICTIMS - 1]
        return sum(self._hit(volley, each, False) for each in (square, *others))

    def _blast(self, volley: Volley, stop: Stop, square: Square, seen: Mask) -> float:
        board, kit = self._state.board, self._piece.kit

        def hit(each: Square) -> float:
            return self._hit(volley, each, board.in_cover(stop.square, each, stop.solid))

        near = board.unpack(board.adjacent(square, stop.solid) & self._open)
        landed = hit(square) + sum(sorted(map(hit, near))[-targets.BLAST_SQUARES :])
        own = [self._mark, *(self._marks[each] for each in board.unpack(seen & self._mates))]
        stray = sum(map(hit, board.unpack(seen & self._prey)))
        stray -= FRIENDLY_FIRE * sum(worth.hit(kit, volley.gun, mark, False) for mark in own)
        miss, exposed = worth.misses(kit, volley.gun), (seen & self._state.models).bit_count() + 1
        return (1 - miss) * landed + miss * stray / exposed

    def _hit(self, volley: Volley, square: Square, cover: bool) -> float:
        harm = worth.hit(self._piece.kit, volley.gun, self._marks[square], cover)
        return self._weight(square) * harm

    def _weight(self, square: Square) -> float:
        if self._piece.seat == ENEMY:
            return self._order.zeal
        if square not in self._weights:
            field, foe = self._order.field, self._state.pieces[self._state.at[square]]
            if field[square] <= field[self._piece.square]:
                ours, theirs = IN_THE_WAY, RIVALS_IN_THE_WAY
            else:
                ours, theirs = 1, RIVALS_TROUBLE
            self._weights[square] = ours if self._threats.hunts_us(foe) else theirs
        return self._order.zeal * self._weights[square]
