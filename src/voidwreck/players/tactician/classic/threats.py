"""What the aliens could do to the squad next turn, for each place that one Marine might take."""

from collections.abc import Container
from typing import TypeAlias

from msgspec import Struct

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, Facing, Square
from voidwreck.players.tactician.classic.duel import Duel, Stance, duel_of, stance_of
from voidwreck.players.tactician.classic.fire import spare_shots
from voidwreck.players.tactician.classic.order import Orders
from voidwreck.players.tactician.classic.packs import BURN_SURVIVAL, Pack, Packs
from voidwreck.players.tactician.hulk.terrain import Way, terrain_of
from voidwreck.rules.classic.flamer import Flaming
from voidwreck.rules.hulk.state import Piece, State

LATER = 0.18
"""How much an attack counts that is two turns off, since there is time to answer it."""
FADES_OVER = 9.0
"""The steps beyond its reach at which an alien stops counting."""
STOPPED = 0.23
"""The share of a pack that falls with each step under overwatch, jams allowed for."""
YET_TO_ACT = 0.2
"""The share of his present danger that is left to a Marine once he has had his turn."""
OVERRUN = 0.04
"""The harm done by each alien that is left over when a Marine falls."""
SECOND_VICTIM = 0.45
"""How much of a lesser attack a large pack can make as well as its best one."""
FLAME_REACTION = 0.5
"""The share of his danger that is left to a flamer who can burn the way as they come."""
DUCT_WORTH = 6.0
LATER_CP = 2
HEEDED = 9
"""How many steps off a pack must be for a Marine to heed what it could do to his comrades."""

Losses: TypeAlias = tuple[Pack | None, float]
"""The pack that he has shot at, and how many of it he should have killed."""
UNHURT: Losses = (None, 0.0)
_NO_WAY: Way = (0, 0, 0)


class Guard(Struct, frozen=True, gc=False):
    """A Marine as the aliens will find him."""

    square: Square
    facing: Facing
    stance: Stance
    worth: float
    duel: Duel
    fuelled: bool
    """He has a flamer shot to spare."""


class Front:
    """A pack, and its ways to the Marines who are not moving."""

    __slots__ = ("attacks", "gates", "known", "pack", "ways")

    def __init__(
        self, pack: Pack, ways: dict[Square, Way], guards: list[Guard], duct: list[Square]
    ) -> None:
        self.pack, self.ways = pack, ways
        self.attacks: list[tuple[int | None, Way, bool]] = []
        """On which Marine or on the duct, by what way, and whether he faces it."""
        gates = 0
        for index, guard in enumerate(guards):
            square = guard.square
            for ahead in AHEAD:
                if square + ahead in ways and (way := ways[square + ahead])[0] <= HEEDED:
                    self.attacks.append((index, way, ahead == AHEAD[guard.facing]))
                    gates |= way[2]
        for square in duct:
            if square in ways:
                self.attacks.append((None, ways[square], False))
                gates |= ways[square][2]
        self.gates: Mask = gates
        self.known: dict[tuple[float, ...], float] = {}


class Threats:
    """The aliens' prospects with one Marine, the mover, lifted off the board."""

    def __init__(
        self, state: State, packs: Packs, mover: Piece, orders: Orders, done: Container[str]
    ) -> None:
        self._state, self._board, self._alien = state, state.board, packs.alien
        self._comrades = state.marine_squares & ~state.board.bit[mover.square]
        self._mover = self._guard(mover, orders[mover.id].worth)
        self.near: list[Front] = []
        """Those that could get at him."""
        self._remote: list[Front] = []
        self._guards: list[Guard] = []
        self._in_view: Mask = state.in_view
        """Where the mover might mask a comrade's fire."""
        self._arcs: dict[tuple[Mask, Mask], tuple[list[Mask], list[Mask]]] = {}
        self._elsewhere: dict[int, float] = {}
        if not packs.each:
            return
        for name in state.marines:
            if name != mover.id:
                marine = state.pieces[name]
                waits = name not in done and state.ap_left(marine) > 0
                self._guards.append(self._guard(marine, orders[name].worth, waits))
        terrain, duct = terrain_of(self._board), self._board.grid.unpack(self._board.duct)
        for pack in packs.each:
            ways = terrain.ways(pack.square, self._comrades, pack.barred)
            front = Front(pack, ways, self._guards, duct)
            if mover.square in ways:
                self.near.append(front)
            elif any(way[0] <= self._alien.ap for _, way, _ in front.attacks):
                self._remote.append(front)

    def _guard(self, marine: Piece, worth: float, yet_to_act: bool = False) -> Guard:
        stance = stance_of(marine)
        if yet_to_act:
            stance, worth = stance if stance == "unarmed" else "watching", worth * YET_TO_ACT
        fuelled = marine.shots > 0 and spare_shots(self._state, marine) > 0
        duel = duel_of(marine.unit, self._alien)
        return Guard(marine.square, marine.facing, stance, worth, duel, fuelled)

    def pack_on(self, squares: Mask) -> Pack | None:
        for front in self.near:
            if front.pack.squares & squares:
                return front.pack
        return None

    def come_from(self, square: Square, facing: Facing) -> bool:
        """Whether a Marine posed like this faces a way in."""
        for front in self.near:
            here, ahead = front.ways.get(square), front.ways.get(square + AHEAD[facing])
            if ahead and (here is None or ahead[0] < here[0]):
                return True
        return False

    def ways_in(self, square: Square) -> Mask:
        """What the packs would cross to get at him here, or at his comrades."""
        squares = 0
        for front in self.near:
            squares |= front.gates | front.ways.get(square, _NO_WAY)[1]
        return squares

    def elsewhere(self, cp: int) -> float:
        """The danger that the mover affects only by the command points he leaves."""
        if not self._remote:
            return 0.0
        if (total := self._elsewhere.get(cp)) is None:
            total, bit = 0.0, self._board.bit[self._mover.square]
            for front in self._remote:
                total += self._to_others(front, bit, 0, self._state.closed, 0, cp, 0.0)
            self._elsewhere[cp] = total
        return total

    def danger(
        self,
        mover: Guard,
        arc: Mask,
        closed: Mask,
        fire: Mask,
        cp: int,
        losses: Losses,
        stake: float,
        limit: float,
    ) -> float:
        """The worth of the Marines that nearby packs should kill. Counting stops at the limit.

        The stake is the ground that the mover has gained, which is lost if he dies on it.
        """
        square, faced = mover.square, AHEAD[mover.facing]
        bit, watched = self._board.bit[square], arc if mover.stance == "watching" else 0
        cover = self._arcs_with(bit, closed)[1]
        total = own = 0.0
        for front in self.near:
            pack, ways = front.pack, front.ways
            lost = losses[1] if pack is losses[0] else 0.0
            if fire & pack.squares:
                lost += pack.caught_by(fire) * (1 - BURN_SURVIVAL)
            if lost >= pack.size:
                continue
            worst = 0.0
            for ahead in AHEAD:
                if square + ahead in ways and not (way := ways[square + ahead])[2] & bit:
                    loss = self._loss(
                        pack, lost, way, mover, ahead == faced, arc, cover, closed, fire, cp
                    )
                    if loss > worst:
                        worst = loss
            own += worst
            if front.attacks and total + worst < limit:
                others = self._to_others(front, bit, watched, closed, fire, cp, lost)
                if worst < others:
                    worst, others = others, worst
                if pack.size - lost > 1:
                    worst += others * SECOND_VICTIM * (1 - 1 / (pack.size - lost))
            total += worst
            if total >= limit:
                return total
        return total + stake * (own / mover.worth if own < mover.worth else 1.0)

    def posed(self, square: Square, facing: Facing, stance: Stance) -> Guard:
        mover = self._mover
        return Guard(square, facing, stance, mover.worth, mover.duel, mover.fuelled)

    def _to_others(
        self, front: Front, bit: Mask, watched: Mask, closed: Mask, fire: Mask, cp: int, lost: float
    ) -> float:
        """The best that a pack could do against anyone but the mover."""
        gates = front.gates
        key = bit & gates, watched & gates, closed & gates, fire, cp, lost
        worst = front.known.get(key)
        if worst is None:
            worst = 0.0
            arcs, cover = self._arcs_with(bit & gates, closed)
            cover = [*cover, watched] if watched & gates else cover
            for index, way, frontal in front.attacks:
                if not way[2] & bit:
                    guard, arc = (None, 0) if index is None else (self._guards[index], arcs[index])
                    loss = self._loss(
                        front.pack, lost, way, guard, frontal, arc, cover, closed, fire, cp
                    )
                    if loss > worst:
                        worst = loss
            front.known[key] = worst
        return worst

    def _loss(
        self,
        pack: Pack,
        lost: float,
        way: Way,
        guard: Guard | None,
        frontal: bool,
        arc: Mask,
        cover: list[Mask],
        closed: Mask,
        fire: Mask,
        cp: int,
    ) -> float:
        """What one pack can expect from attacking one Marine, or the duct, by one way."""
        steps, path, gates = way
        spare = self._alien.ap - steps - (gates & closed).bit_count()
        fade = LATER if spare >= 0 else LATER * (1 + spare / FADES_OVER)
        if fade <= 0:
            return 0.0
        through = 1.0
        for other in cover:
            if other & path and other is not arc:
                through *= (1 - STOPPED) ** (other & path).bit_count()
        left = (pack.size - lost) * through
        count, lag = pack.within(spare - 1, lost) if spare >= 0 else (0.0, 0)
        if fire and fire & (path | pack.squares):
            count = min(count, pack.caught_by(fire) * BURN_SURVIVAL)
        count *= through
        if guard is None:
            return DUCT_WORTH * max(min(1.0, count), fade * min(1.0, left))
        worth, duel = guard.worth, guard.duel
        lane = (path & arc).bit_count()
        later = duel.risk(left, lane, 2, frontal, "watching", LATER_CP) * fade * worth
        if not count:
            return later
        if lag:
            lane += min(lag, (pack.trail & arc).bit_count())
        now = duel.risk(count, lane, spare - lag if spare > lag else 1, frontal, guard.stance, cp)
        if guard.stance == "watching":
            count *= (1 - STOPPED) ** lane
        elif guard.fuelled and cp >= Flaming.cost:
            now *= FLAME_REACTION if path & arc & ~self._board.section[guard.square] else 1
        return now * (worth + OVERRUN * count) + (1 - now) * later

    def _arcs_with(self, mover: Mask, closed: Mask) -> tuple[list[Mask], list[Mask]]:
        """Each other Marine's field of fire, and those of the ones on overwatch."""
        key = mover & self._in_view, closed
        found = self._arcs.get(key)
        if found is None:
            obstacles = self._comrades | mover | closed | self._state.flames
            found = self._arcs[key] = [], []
            for guard in self._guards:
                cone = self._board.cone(guard.square, guard.facing)
                found[0].append(arc := cone.wedge and cone.wedge & cone.seen(obstacles))
                if guard.stance == "watching":
                    found[1].append(arc)
        return found
