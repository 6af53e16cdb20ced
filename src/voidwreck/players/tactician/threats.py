"""What the aliens could do to the squad next turn, for each place that one Marine might take."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, FACINGS, NOWHERE, Facing, Square
from voidwreck.players.tactician.duel import Duel, Stance, duel_of, stance_of
from voidwreck.players.tactician.terrain import HORIZON, Way, steps_between, terrain_of
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import ALIENS, Unit

LATER = 0.3
"""How much an attack counts that is two turns off, since there is time to answer it."""
SLIPS_PAST = 0.77
"""The share of a pack that survives a step under a comrade's overwatch, jams allowed for."""
YET_TO_ACT = 0.5
"""The share of his present danger that is left to a Marine once he has had his turn."""
OVERRUN = 0.04
"""The harm done by each alien that is left over when a Marine falls."""
DUCT_WORTH = 6.0
BURN_SURVIVAL = 1 / 6
LATER_CP = 2
PACK_LENGTH = 7


def alien_figure(table: Hulk) -> Unit:
    """What a blip is taken to hide."""
    return next(u for u in table.rules.units.values() if u.seat == ALIENS and not u.is_blip)


def strength(table: Hulk, alien: Piece) -> float:
    """How many figures the Marines should take a piece for."""
    mix = table.rules.blip_mix
    return sum(mix) / len(mix) if alien.unit.is_blip else 1.0


@dataclass(slots=True, eq=False)
class Pack:
    """Aliens that would come the same way, behind the nearest of them."""

    leader: Piece
    nearness: int
    ways: dict[Square, Way]
    members: list[tuple[int, float, Mask]] = field(default_factory=list)
    """For each: its steps behind the leader, its strength and its square."""
    squares: Mask = 0
    trail: Mask = 0
    size: float = 0.0
    attacks: list[tuple[int, Way, bool]] = field(default_factory=list)
    """On the other Marines: which one, by what way, and whether he faces it."""

    def within(self, slack: int, losses: float) -> tuple[float, int]:
        """How many survivors are no further behind than this, and how far on average."""
        count = lag = 0.0
        for behind, size, _ in self.members:
            if behind > slack:
                break
            if losses < size:
                count += size - losses
                lag += (size - losses) * behind
                losses = 0.0
            else:
                losses -= size
        return count, max(0, round(lag / count)) if count else 0


class Guard(NamedTuple):
    square: Square
    facing: Facing
    stance: Stance
    worth: float
    duel: Duel


Losses: TypeAlias = tuple[Pack | None, float]
"""The pack that he has shot at, and how many of it he should have killed."""


class Threats:
    """The aliens' prospects with one Marine, the mover, lifted off the board."""

    def __init__(self, table: Hulk, mover: Piece, worths: dict[str, float], done: set[str]) -> None:
        state = table.state
        self._board, self._terrain = state.board, terrain_of(state.board)
        self._alien = alien = alien_figure(table)
        self._flames, self._closed = state.flames, state.closed
        self._comrades = state.marine_squares & ~state.board.bit[mover.square]
        self._worth, self._duel = worths[mover.id], duel_of(mover.unit, alien)
        self._guards: list[Guard] = []
        for name in state.marines:
            if name != mover.id:
                marine = state.pieces[name]
                stance, worth = stance_of(marine), worths[name]
                if name not in done and state.ap_left(marine):
                    stance = stance if stance == "unarmed" else "watching"
                    worth *= YET_TO_ACT
                duel = duel_of(marine.unit, alien)
                self._guards.append(Guard(marine.square, marine.facing, stance, worth, duel))
        self.packs: list[Pack] = []
        """Those near enough to the mover for his choice to matter."""
        self._remote: list[Pack] = []
        for pack in self._find_packs(table):
            self._aim(pack)
            if steps_between(self._board, mover.square, pack.leader) <= HORIZON + 2:
                self.packs.append(pack)
            elif pack.attacks:
                self._remote.append(pack)
        self._arcs: dict[tuple[Mask, Mask], tuple[list[Mask], list[Mask]]] = {}
        self._elsewhere: dict[int, float] = {}

    def pack_on(self, squares: Mask) -> Pack | None:
        return next((pack for pack in self.packs if pack.squares & squares), None)

    def elsewhere(self, cp: int) -> float:
        """The danger that the mover affects only by the command points he leaves."""
        if cp not in self._elsewhere:
            nobody = Guard(NOWHERE, 0, "unarmed", 0.0, self._duel)
            self._elsewhere[cp] = self._sum(self._remote, nobody, self._closed, 0, cp, (None, 0.0))
        return self._elsewhere[cp]

    def danger(
        self,
        square: Square,
        facing: Facing,
        stance: Stance,
        closed: Mask,
        fire: Mask,
        cp: int,
        losses: Losses,
    ) -> float:
        """The worth of the Marines that the nearby packs can expect to kill."""
        mover = Guard(square, facing, stance, self._worth, self._duel)
        return self._sum(self.packs, mover, closed, fire, cp, losses)

    def _sum(
        self, packs: list[Pack], mover: Guard, closed: Mask, fire: Mask, cp: int, losses: Losses
    ) -> float:
        if not packs:
            return 0.0
        square, facing = mover.square, mover.facing
        bit = self._board.bit.get(square, 0)
        arcs, cover = self._arcs_with(bit, closed)
        own = (
            self._terrain.arc(square, facing, self._comrades | closed | self._flames) if bit else 0
        )
        help_ = [*cover, own] if mover.stance == "watching" else cover
        total = 0.0
        for pack in packs:
            lost = losses[1] if pack is losses[0] else 0.0
            if fire & pack.squares:
                lost += sum(s for _, s, at in pack.members if at & fire) * (1 - BURN_SURVIVAL)
            worst = 0.0
            for index, way, frontal in pack.attacks:
                if way[2] & bit:
                    continue
                guard, arc = (self._guards[index], arcs[index]) if index >= 0 else (None, 0)
                loss = self._loss(pack, lost, way, guard, frontal, arc, help_, closed, fire, cp)
                if loss > worst:
                    worst = loss
            for side in FACINGS:
                direct = pack.ways.get(square + AHEAD[side])
                if direct is not None and not direct[2] & bit:
                    frontal = side == facing
                    loss = self._loss(
                        pack, lost, direct, mover, frontal, own, cover, closed, fire, cp
                    )
                    if loss > worst:
                        worst = loss
            total += worst
        return total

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
        left = pack.size - lost
        if left <= 0:
            return 0.0
        steps, path, gates = way
        if gates & closed:
            steps += (gates & closed).bit_count()
        through = 1.0
        for other in cover:
            if other & path and other is not arc:
                through *= SLIPS_PAST ** (other & path).bit_count()
        spare = self._alien.ap - steps
        count, lag = pack.within(spare - 1, lost) if spare >= 0 else (0.0, 0)
        if fire and fire & (path | pack.squares):
            burning = sum(size for _, size, at in pack.members if at & fire)
            count = min(count, burning * BURN_SURVIVAL)
        fade = LATER if spare >= 0 else LATER * max(0.0, 1 + spare / (HORIZON - 3))
        if guard is None:
            return DUCT_WORTH * max(min(1.0, count * through), fade * min(1.0, left * through))
        lane = (path & arc).bit_count()
        now = 0.0
        if count:
            longer = lane + min(lag, (pack.trail & arc).bit_count()) if lag else lane
            count *= through
            now = guard.duel.risk(count, longer, max(1, spare - lag), frontal, guard.stance, cp)
        stance: Stance = "unarmed" if guard.stance == "unarmed" else "watching"
        later = guard.duel.risk(left * through, lane, 2, frontal, stance, LATER_CP)
        risk = now + fade * later * (1 - now)
        return risk * (guard.worth + OVERRUN * left)

    def _arcs_with(self, mover: Mask, closed: Mask) -> tuple[list[Mask], list[Mask]]:
        """Each other Marine's field of fire, and those of the ones on overwatch."""
        found = self._arcs.get((mover, closed))
        if found is None:
            obstacles, arc = self._comrades | mover | closed | self._flames, self._terrain.arc
            arcs = [arc(guard.square, guard.facing, obstacles) for guard in self._guards]
            cover = [a for a, g in zip(arcs, self._guards, strict=True) if g.stance == "watching"]
            found = self._arcs[mover, closed] = arcs, cover
        return found

    def _find_packs(self, table: Hulk) -> list[Pack]:
        state, board = table.state, self._board
        maps = [board.grid.distances(state.pieces[name].square) for name in state.marines]
        aliens = []
        for piece in state.pieces.values():
            if piece.unit.seat == ALIENS:
                square = piece.entry.square if piece.entry else piece.square
                nearness = min([steps.get(square, 2 * HORIZON) for steps in maps])
                if nearness <= HORIZON + 2:
                    aliens.append((nearness + (piece.entry is not None), piece))
        aliens.sort(key=lambda each: each[0])
        packs: list[Pack] = []
        for nearness, piece in aliens:
            bit = board.bit.get(piece.square, 0)
            for pack in packs:
                if piece.square == pack.leader.square:
                    behind, trail = 0, 0
                    break
                way = pack.ways.get(piece.entry.square if piece.entry else piece.square)
                if way is not None and not way[1] & self._flames:
                    behind, trail = way[0] + (piece.entry is not None), way[1]
                    if behind <= min(PACK_LENGTH, nearness - pack.nearness + 1):
                        break
            else:
                flames = 0 if bit & self._flames else self._flames
                ways = self._terrain.ways(piece.square, self._comrades, flames)
                pack, behind, trail = Pack(piece, nearness, ways), 0, 0
                packs.append(pack)
            # A blip gains a step by putting a figure down ahead of itself.
            behind -= piece.unit.is_blip and piece.entry is None
            size = strength(table, piece)
            pack.members.append((behind, size, bit))
            pack.squares, pack.trail = pack.squares | bit, pack.trail | trail
            pack.size += size
        return packs

    def _aim(self, pack: Pack) -> None:
        pack.members.sort()
        for index, guard in enumerate(self._guards):
            for side in FACINGS:
                if way := pack.ways.get(guard.square + AHEAD[side]):
                    pack.attacks.append((index, way, side == guard.facing))
        for square in self._board.grid.unpack(self._board.duct):
            if way := pack.ways.get(square):
                pack.attacks.append((-1, way, False))
