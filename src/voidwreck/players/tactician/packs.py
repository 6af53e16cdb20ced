"""The aliens as the Marines reckon with them: in packs that would all come the same way."""

from dataclasses import dataclass, field

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square
from voidwreck.players.tactician.terrain import HORIZON, Way, terrain_of
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import ALIENS, Unit

NOTICED = HORIZON + 2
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
    leader: Piece
    nearness: int
    ways: dict[Square, Way]
    """From the leader."""
    members: list[tuple[int, float, Mask]] = field(default_factory=list)
    """For each: its steps behind the leader, its strength and its square."""
    squares: Mask = 0
    trail: Mask = 0
    """What the others cross to reach the leader."""
    size: float = 0.0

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
        return count, round(lag / count) if lag > 0 else 0

    def caught_by(self, fire: Mask) -> float:
        return sum(size for _, size, square in self.members if square & fire)


def find_packs(table: Hulk, solid: Mask) -> list[Pack]:
    """Nearest first, with only these squares barred by Marines."""
    state = table.state
    board, terrain = state.board, terrain_of(state.board)
    maps = [board.grid.distances(state.pieces[name].square) for name in state.marines]
    aliens = []
    for piece in state.pieces.values():
        if piece.unit.seat == ALIENS:
            square = piece.entry.square if piece.entry else piece.square
            nearness = min([steps.get(square, NOTICED + 1) for steps in maps])
            if nearness <= NOTICED:
                aliens.append((nearness + (piece.entry is not None), square, piece))
    aliens.sort(key=lambda each: each[0])
    packs: list[Pack] = []
    for nearness, square, piece in aliens:
        bit = board.bit.get(piece.square, 0)
        for pack in packs:
            behind = trail = 0
            if piece.square == pack.leader.square:
                break
            way = pack.ways.get(square)
            if way is not None and not way[1] & state.flames:
                behind, trail = way[0] + (piece.entry is not None), way[1]
                if behind <= min(PACK_LENGTH, nearness - pack.nearness + 1):
                    break
        else:
            ways = terrain.ways(piece.square, solid, 0 if bit & state.flames else state.flames)
            pack, behind, trail = Pack(piece, nearness, ways), 0, 0
            packs.append(pack)
        # A blip gains a step by putting a figure down ahead of itself.
        behind -= piece.unit.is_blip and piece.entry is None
        size = strength(table, piece)
        pack.members.append((behind, size, bit))
        pack.squares, pack.trail = pack.squares | bit, pack.trail | trail
        pack.size += size
    for pack in packs:
        pack.members.sort()
    return packs
