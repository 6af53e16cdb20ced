"""The aliens as the Marines reckon with them: in packs that would all come the same way."""

from dataclasses import dataclass, field

from voidwreck.engine.grid import Mask
from voidwreck.engine.memo import Recall
from voidwreck.engine.squares import Square
from voidwreck.players.tactician.hulk.terrain import FAR, HORIZON, Way, terrain_of
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import ALIENS, Unit

NOTICED = HORIZON
"""How far from a Marine an alien is worth a thought, given that he may walk towards it."""
PACK_LENGTH = 7
BURN_SURVIVAL = 1 / 6


def alien_figure(table: Hulk) -> Unit:
    """What a blip is taken to hide."""
    return next(u for u in table.rules.units.values() if u.seat == ALIENS and not u.is_blip)


def strength(table: Hulk, alien: Piece) -> float:
    """How many figures the Marines should take a piece for."""
    mix = table.rules.blip_mix
    return sum(mix) / len(mix) if alien.unit.is_blip else 1.0


@dataclass(slots=True, eq=False)
class Pack:
    square: Square
    """Its leader's."""
    barred: Mask
    """The flames that it cannot enter."""
    members: list[tuple[int, float, Mask]] = field(default_factory=list)
    """For each: its steps behind the leader, its strength and its square."""
    squares: Mask = 0
    trail: Mask = 0
    """What the others cross to reach the leader."""
    size: float = 0.0
    _within: dict[tuple[int, float], tuple[float, int]] = field(default_factory=dict)

    def within(self, slack: int, losses: float) -> tuple[float, int]:
        """How many survivors are no further behind than this, and how far on average."""
        if known := self._within.get(key := (slack, losses)):
            return known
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
        self._within[key] = known = count, round(lag / count) if lag > 0 else 0
        return known

    def caught_by(self, fire: Mask) -> float:
        return sum(size for _, size, square in self.members if square & fire)


@dataclass(frozen=True, slots=True, eq=False)
class Packs:
    alien: Unit
    each: list[Pack]
    """Nearest first."""


_known = Recall[Packs](1 << 11)


def packs_of(table: Hulk) -> Packs:
    state = table.state
    waiting = [(p.square, p.unit.is_blip) for p in state.pieces.values() if p.entry]
    masks = state.marine_squares, state.occupied, state.blip_squares, state.flames
    key = state.board, *masks, *waiting
    return _known.get(key) or _known.keep(key, Packs(alien_figure(table), _find(table)))


def _find(table: Hulk) -> list[Pack]:
    state = table.state
    board, terrain = state.board, terrain_of(state.board)
    maps = [board.grid.distances(state.pieces[name].square) for name in state.marines]
    aliens = []
    for piece in state.pieces.values():
        if piece.unit.seat == ALIENS:
            square = piece.foothold
            nearness = min([steps.get(square, FAR) for steps in maps])
            if nearness <= NOTICED:
                aliens.append((nearness + (piece.entry is not None), piece.square, piece))
    aliens.sort(key=lambda each: each[:2])
    packs: dict[Pack, tuple[int, dict[Square, Way]]] = {}
    for nearness, _, piece in aliens:
        bit, square = board.bit.get(piece.square, 0), piece.foothold
        for pack, (lead, ways) in packs.items():
            behind = trail = 0
            if piece.square == pack.square:
                break
            way = ways.get(square)
            if way is not None and not way[1] & state.flames:
                behind, trail = way[0] + (piece.entry is not None), way[1]
                if behind <= PACK_LENGTH and behind <= nearness - lead + 1:
                    break
        else:
            pack = Pack(piece.square, 0 if bit & state.flames else state.flames)
            packs[pack] = nearness, terrain.ways(pack.square, 0, pack.barred)
            behind = trail = 0
        # A blip gains a step by putting a figure down ahead of itself.
        behind -= piece.unit.is_blip and piece.entry is None
        size = strength(table, piece)
        pack.members.append((behind, size, bit))
        pack.squares, pack.trail = pack.squares | bit, pack.trail | trail
        pack.size += size
    for pack in packs:
        pack.members.sort()
    return list(packs)
