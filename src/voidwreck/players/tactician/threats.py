"""What the aliens could do to the squad next turn, for each place that one Marine might take."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, FACINGS, Facing, Square
from voidwreck.players.tactician.duel import Duel, Stance, duel_of, stance_of
from voidwreck.players.tactician.fire import spare_shots
from voidwreck.players.tactician.packs import BURN_SURVIVAL, NOTICED, Pack, alien_figure, find_packs
from voidwreck.players.tactician.terrain import Way, steps_between, terrain_of
from voidwreck.rules.classic.flamer import Flaming
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece

LATER = 0.15
"""How much an attack counts that is two turns off, since there is time to answer it."""
FADES_OVER = 9.0
"""The steps beyond its reach at which an alien stops counting."""
STOPPED = 0.23
"""The share of a pack that falls with each step under overwatch, jams allowed for."""
YET_TO_ACT = 0.35
"""The share of his present danger that is left to a Marine once he has had his turn."""
OVERRUN = 0.06
"""The harm done by each alien that is left over when a Marine falls."""
SECOND_VICTIM = 0.45
"""How much of a lesser attack a large pack can make as well as its best one."""
FLAME_REACTION = 0.4
"""The share of his danger that is left to a flamer who can burn the way as they come."""
DUCT_WORTH = 6.0
LATER_CP = 2

Losses: TypeAlias = tuple[Pack | None, float]
"""The pack that he has shot at, and how many of it he should have killed."""


class Guard(Struct, frozen=True, gc=False):
    square: Square
    facing: Facing
    stance: Stance
    worth: float
    duel: Duel
    fuelled: bool
    """He has a flamer shot to spare."""


class Outlook(Struct, frozen=True, gc=False):
    """How a Marine leaves things at the end of his activation."""

    square: Square
    facing: Facing
    stance: Stance
    closed: Mask
    fire: Mask
    cp: int
    losses: Losses


class Front:
    """A pack, and its ways to the Marines who are not moving."""

    def __init__(self, pack: Pack, guards: list[Guard], duct: list[Square]) -> None:
        self.pack = pack
        self.attacks: list[tuple[int | None, Way, bool]] = [
            (index, way, side == guard.facing)
            for index, guard in enumerate(guards)
            for side in FACINGS
            if (way := pack.ways.get(guard.square + AHEAD[side]))
        ]
        """On which Marine or on the duct, by what way, and whether he faces it."""
        self.attacks += [(None, pack.ways[s], False) for s in duct if s in pack.ways]
        self.gates: Mask = 0
        for _, way, _ in self.attacks:
            self.gates |= way[2]
        self.known: dict[tuple[float, ...], float] = {}


class Threats:
    """The aliens' prospects with one Marine, the mover, lifted off the board."""

    def __init__(self, table: Hulk, mover: Piece, worths: dict[str, float], done: set[str]) -> None:
        state = table.state
        self._board, self._terrain = state.board, terrain_of(state.board)
        self._alien = alien = alien_figure(table)
        self._flames, self._closed = state.flames, state.closed
        self._comrades = state.marine_squares & ~state.board.bit[mover.square]
        self._mover, self._worth, self._duel = mover, worths[mover.id], duel_of(mover.unit, alien)
        self._fuelled = spare_shots(state, mover) > 0
        self._guards: list[Guard] = []
        self._in_view: Mask = 0
        """Where the mover might mask a comrade's fire."""
        for name in state.marines:
            if name != mover.id:
                marine = state.pieces[name]
                stance, worth = stance_of(marine), worths[name]
                if name not in done and state.ap_left(marine):
                    stance = stance if stance == "unarmed" else "watching"
                    worth *= YET_TO_ACT
                arms = duel_of(marine.unit, alien), spare_shots(state, marine) > 0
                self._guards.append(Guard(marine.square, marine.facing, stance, worth, *arms))
                self._in_view |= self._terrain.arc(marine.square, marine.facing, self._comrades)
        self._near: list[Front] = []
        self._remote: list[Front] = []
        duct = self._board.grid.unpack(self._board.duct)
        for pack in find_packs(table, self._comrades):
            is_near = steps_between(self._board, mover.square, pack.leader) <= NOTICED
            (self._near if is_near else self._remote).append(Front(pack, self._guards, duct))
        self.any_near = bool(self._near)
        self._arcs: dict[tuple[Mask, Mask], tuple[list[Mask], list[Mask]]] = {}
        self._elsewhere: dict[int, float] = {}

    def pack_on(self, squares: Mask) -> Pack | None:
        if squares:
            for front in self._near:
                if front.pack.squares & squares:
                    return front.pack
        return None

    def elsewhere(self, cp: int) -> float:
        """The danger that the mover affects only by the command points he leaves."""
        if cp not in self._elsewhere:
            square, facing = self._mover.square, self._mover.facing
            outlook = Outlook(square, facing, "ready", self._closed, 0, cp, (None, 0.0))
            self._elsewhere[cp] = sum(self._to_others(f, outlook, 0, 0.0) for f in self._remote)
        return self._elsewhere[cp]

    def danger(self, outlook: Outlook, stake: float, limit: float) -> float:
        """The worth of the Marines that nearby packs should kill. Counting stops at the limit.

        The stake is the ground that the mover has gained, which is lost if he dies on it.
        """
        square, facing, stance, closed, fire, _, losses = astuple(outlook)
        bit = self._board.bit[square]
        arc = self._terrain.arc(square, facing, self._comrades | closed | self._flames)
        mover = Guard(square, facing, stance, self._worth, self._duel, self._fuelled)
        cover = self._arcs_with(bit, closed)[1]
        total = own = 0.0
        for front in self._near:
            pack = front.pack
            lost = losses[1] if pack is losses[0] else 0.0
            if fire & pack.squares:
                lost += pack.caught_by(fire) * (1 - BURN_SURVIVAL)
            if lost >= pack.size:
                continue
            others = self._to_others(front, outlook, arc if stance == "watching" else 0, lost)
            worst = 0.0
            for side, ahead in enumerate(AHEAD):
                way = pack.ways.get(square + ahead)
                if way is not None and not way[2] & bit:
                    loss = self._loss(pack, lost, way, mover, side == facing, arc, cover, outlook)
                    if loss > worst:
                        worst = loss
            own += worst
            if worst < others:
                worst, others = others, worst
            total += worst + others * SECOND_VICTIM * (1 - 1 / max(1.0, pack.size - lost))
            if total >= limit:
                break
        return total + stake * min(1.0, own / self._worth)

    def _to_others(self, front: Front, outlook: Outlook, watched: Mask, lost: float) -> float:
        """The best that a pack could do against anyone but the mover."""
        gates = front.gates
        if not front.attacks:
            return 0.0
        bit = self._board.bit[outlook.square]
        key = (
            bit & (gates | self._in_view),
            watched & gates,
            outlook.closed & gates,
            outlook.fire,
            outlook.cp,
            lost,
        )
        worst = front.known.get(key)
        if worst is None:
            worst = 0.0
            arcs, cover = self._arcs_with(bit, outlook.closed)
            cover = [*cover, watched]
            for index, way, frontal in front.attacks:
                if not way[2] & bit:
                    guard, arc = (None, 0) if index is None else (self._guards[index], arcs[index])
                    loss = self._loss(front.pack, lost, way, guard, frontal, arc, cover, outlook)
                    worst = max(worst, loss)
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
        outlook: Outlook,
    ) -> float:
        """What one pack can expect from attacking one Marine, or the duct, by one way."""
        steps, path, gates = way
        spare = self._alien.ap - steps - (gates & outlook.closed).bit_count()
        fade = LATER if spare >= 0 else LATER * (1 + spare / FADES_OVER)
        if fade <= 0:
            return 0.0
        shots = 0
        for other in cover:
            if other & path and other is not arc:
                shots += (other & path).bit_count()
        through = (1 - STOPPED) ** shots
        left = (pack.size - lost) * through
        count, lag = pack.within(spare - 1, lost) if spare >= 0 else (0.0, 0)
        if outlook.fire & (path | pack.squares):
            count = min(count, pack.caught_by(outlook.fire) * BURN_SURVIVAL)
        count *= through
        if guard is None:
            return DUCT_WORTH * max(min(1.0, count), fade * min(1.0, left))
        stance, worth, duel = guard.stance, guard.worth, guard.duel
        lane = (path & arc).bit_count()
        later = duel.risk(left, lane, 2, frontal, "watching", LATER_CP) * fade * worth
        if not count:
            return later
        if lag:
            lane += min(lag, (pack.trail & arc).bit_count())
        now = duel.risk(count, lane, max(1, spare - lag), frontal, stance, outlook.cp)
        if stance == "watching":
            count *= (1 - STOPPED) ** lane
        elif guard.fuelled and outlook.cp >= Flaming.cost:
            now *= FLAME_REACTION if path & arc & ~self._board.section[guard.square] else 1
        return now * (worth + OVERRUN * count) + (1 - now) * later

    def _arcs_with(self, mover: Mask, closed: Mask) -> tuple[list[Mask], list[Mask]]:
        """Each other Marine's field of fire, and those of the ones on overwatch."""
        key = mover & self._in_view, closed
        found = self._arcs.get(key)
        if found is None:
            obstacles, arc = self._comrades | mover | closed | self._flames, self._terrain.arc
            arcs = [arc(guard.square, guard.facing, obstacles) for guard in self._guards]
            cover = [a for a, g in zip(arcs, self._guards, strict=True) if g.stance == "watching"]
            found = self._arcs[key] = arcs, cover
        return found
