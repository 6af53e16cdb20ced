"""The revealed board as it now stands: its floor, doors, cells, marker and smoke."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from msgspec import Struct

from voidwreck.engine.memo import Memo
from voidwreck.engine.rays import RAYS
from voidwreck.engine.squares import AROUND, FACINGS, FLANKS, Facing, Square, opposite
from voidwreck.rules.crusade.scenario import Gate, Placement
from voidwreck.rules.crusade.tiles import KITS, Cell, KitName, Tile, beside, cell_of

_WAYS = tuple((way, *FLANKS.get(way, (way, way))) for way in AROUND)


class Landing(Struct, frozen=True):
    """An entry zone."""

    seat: str
    exits: tuple[Square, ...]
    inward: Facing


class Marker(Struct, frozen=True):
    card: str
    squares: tuple[Square, ...]
    armour: int
    wrecked: bool = False


@dataclass(frozen=True, eq=False)
class Plan:
    """What follows from the tiles laid, before any door is touched."""

    tiles: dict[int, Tile]
    floor: frozenset[Square]
    """With the doors towards the unknown, but not a geomorph's open mouths."""
    doors: frozenset[Square]
    portals: frozenset[Square]
    frontier: dict[Square, Cell]
    """The exits with no revealed tile behind them, and the cell that each leads to."""
    landings: dict[str, Landing]

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        return tuple(sorted(self.floor))


@lru_cache(maxsize=256)
def _plan(name: KitName, laid: tuple[Placement, ...], gates: tuple[Gate, ...], whole: bool) -> Plan:
    kit = KITS[name]
    tiles = {placement.tile: kit.tile(placement) for placement in laid}
    by_cell = {cell_of(tile.placement): tile for tile in tiles.values()}
    landings = {
        gate.seat: Landing(gate.seat, tiles[gate.tile].exits[gate.side], opposite(gate.side))
        for gate in gates
    }
    ways = {square for landing in landings.values() for square in landing.exits}
    marks: dict[Square, str] = {}
    frontier: dict[Square, Cell] = {}
    for tile in tiles.values():
        marks |= tile.marks
        for side in FACINGS:
            cell = beside(tile.placement, side)
            if neighbour := by_cell.get(cell):
                ways.update(set(tile.exits[side]) & set(neighbour.exits[opposite(side)]))
            elif not whole:
                frontier |= {square: cell for square in tile.exits[side] if square not in ways}
    marks |= dict.fromkeys((*ways, *frontier), "+") if kit.has_doors else dict.fromkeys(ways, ".")
    doors, portals = (frozenset(s for s, mark in marks.items() if mark == each) for each in "+P")
    return Plan(tiles, frozenset(marks), doors, portals, frontier, landings)


class Ground(Struct, frozen=True, dict=True, omit_defaults=True):
    """Replaced whenever any of it changes, so that what follows from it can be kept."""

    kit: KitName
    laid: tuple[Placement, ...] = ()
    gates: tuple[Gate, ...] = ()
    whole: bool = False
    """Nothing is hidden, so an exit that leads nowhere is wall."""
    opened: tuple[Square, ...] = ()
    destroyed: tuple[Square, ...] = ()
    dead_ends: tuple[Square, ...] = ()
    cells: tuple[Square, ...] = ()
    marker: Marker | None = None
    clouds: tuple[tuple[str, Square], ...] = ()
    """Who made each, and its centre."""

    @cached_property
    def plan(self) -> Plan:
        return _plan(self.kit, self.laid, self.gates, self.whole)

    @cached_property
    def floor(self) -> frozenset[Square]:
        """Every revealed square that is not wall."""
        return self.plan.floor.difference(self.dead_ends) if self.dead_ends else self.plan.floor

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        """The floor in reading order."""
        return tuple(sorted(self.floor))

    @cached_property
    def doors(self) -> frozenset[Square]:
        return self.plan.doors.difference(self.destroyed, self.dead_ends)

    @cached_property
    def closed(self) -> frozenset[Square]:
        return self.doors.difference(self.opened)

    @cached_property
    def passable(self) -> frozenset[Square]:
        return self.floor.difference(self.closed, self.marker.squares if self.marker else ())

    @cached_property
    def smoke(self) -> frozenset[Square]:
        smoke = {centre + way for _, centre in self.clouds for way in (0, *AROUND)}
        if self.marker and self.marker.card == "respiratory-vent" and not self.marker.wrecked:
            smoke.update(self.plan.tiles[KITS[self.kit].objective].marks)
        return self.floor & smoke

    @cached_property
    def clear(self) -> frozenset[Square]:
        """What sight passes through, but for models."""
        return self.passable - self.smoke if self.smoke else self.passable

    @cached_property
    def obstacles(self) -> frozenset[Square]:
        """The plan's floor that blocks sight."""
        return self.plan.floor - self.clear

    @cached_property
    def mouths(self) -> tuple[Square, ...]:
        """A geomorph's exits beyond which nobody has looked. They cannot be entered yet."""
        unknown = () if KITS[self.kit].has_doors else self.plan.frontier
        return tuple(square for square in unknown if square not in self.dead_ends)

    @cached_property
    def objects(self) -> dict[Square, str]:
        """What can be attacked on each square: "door", "cell" or "marker"."""
        marked = self.marker.squares if self.marker and not self.marker.wrecked else ()
        doors = dict.fromkeys(sorted(self.closed), "door")
        return doors | dict.fromkeys(self.cells, "cell") | dict.fromkeys(marked, "marker")

    def squeezed(self, origin: Square, way: int) -> bool:
        """Whether this is a diagonal between two impassable squares."""
        flanks, passable = FLANKS.get(way), self.passable
        if flanks is None:
            return False
        return origin + flanks[0] not in passable and origin + flanks[1] not in passable

    @cached_property
    def neighbours(self) -> Callable[[Square], tuple[Square, ...]]:
        """The passable squares one step from a square, in reading order."""
        return Memo(partial(_neighbours, self.passable)).__getitem__

    @cached_property
    def lines(self) -> Memo[Square, Memo[Square, int]]:
        """By target and then origin, a bit for each facing that sees it, models apart."""
        clear, passable = self.clear, self.passable
        return Memo(lambda target: Memo(partial(_facings_seeing, clear, passable, target)))


def _neighbours(passable: frozenset[Square], origin: Square) -> tuple[Square, ...]:
    ways = [
        origin + way
        for way, one, other in _WAYS
        if origin + way in passable and (origin + one in passable or origin + other in passable)
    ]
    return tuple(ways)


def _facings_seeing(
    clear: frozenset[Square], passable: frozenset[Square], target: Square, origin: Square
) -> int:
    ray = RAYS[target - origin]
    for place in ray.through:
        if origin + place not in clear:
            return 0
    if ray.span == 1:
        clear = passable  # smoke never hides an adjacent square
    for one, other in ray.corners:
        if origin + one not in clear and origin + other not in clear:
            return 0
    return ray.wide
