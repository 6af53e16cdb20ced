"""The [[piece]] tables, and whether each piece has the shape and the footing that it needs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast, get_args

from voidwreck.engine.patches import patches
from voidwreck.engine.squares import (
    AHEAD,
    ROW,
    VECTORS,
    Facing,
    Square,
    level_of,
    position,
    square_at,
    square_name,
)
from voidwreck.missions.hulk import schema
from voidwreck.missions.hulk.names import Names
from voidwreck.missions.problems import KeyPath
from voidwreck.rules.hulk.terrain import (
    Cargo,
    Console,
    Dock,
    ItemKind,
    Lift,
    SceneryKind,
    Shaft,
    Stop,
    Terrain,
)

TORPEDO_SEATS = 5
_TURBO_SEATS = 6
_PUMP = [0, 1, ROW, ROW + 1]


class Claim(NamedTuple):
    """A square that a [[piece]] takes."""

    square: Square
    kind: str
    where: KeyPath


class Pieces:
    def __init__(self, tables: Sequence[schema.PieceTable], names: Names) -> None:
        self._names, self._deck = names, names.deck
        self.claims: list[Claim] = []
        self.aliens: list[tuple[str, Square]] = []
        self.carried: list[tuple[Cargo, KeyPath]] = []
        self._shafts: list[Shaft] = []
        self._consoles: list[Console] = []
        self._lifts: list[Lift] = []
        self._docks: list[Dock] = []
        self._cargo: list[Cargo] = []
        for index, table in enumerate(tables):
            self._read(table, ("piece", index))
            if len(self.claims) > schema.MOST_PIECE_SQUARES:
                names.refuse(("piece", index), "piece-squares", most=schema.MOST_PIECE_SQUARES)
                break

    def terrain(self) -> Terrain:
        deck = self._deck
        scenery: dict[Square, SceneryKind] = dict.fromkeys(deck.crates, "crate")
        for kind in get_args(SceneryKind):
            scenery |= dict.fromkeys(self._claimed(kind), kind)
        return Terrain(
            shafts=tuple(self._shafts),
            ducts=deck.ducts,
            scenery=scenery,
            rubble=deck.rubble + self._claimed("rubble"),
            stuck_doors=deck.stuck_doors,
            consoles=tuple(self._consoles),
            lifts=tuple(self._lifts),
            docks=tuple(self._docks),
            breaches=self._claimed("breach"),
            vacuum=self._claimed("vacuum"),
            cargo=tuple(self._cargo),
        )

    def _claimed(self, kind: str) -> tuple[Square, ...]:
        return tuple(claim.square for claim in self.claims if claim.kind == kind)

    def _read(self, table: schema.PieceTable, where: KeyPath) -> None:
        at = (*where, "at")
        match table:
            case schema.SceneryTable():
                squares = self._floor(table.at, table.kind, at)
                if table.kind == "pump" and any(_shape(p) != _PUMP for p in patches(squares)):
                    self._names.refuse(at, "pump-shape")
            case schema.AlienTable():
                self.aliens += [(table.kind, s) for s in self._floor(table.at, table.kind, at)]
            case schema.ObjectTable():
                self._object(table, where)
            case schema.ShaftTable():
                self._shaft(table, where)
            case schema.ConsoleTable():
                self._console(table, where)
            case schema.LiftTable():
                self._lift(table, (*where, "stops"))
            case schema.DockTable():
                for ramp, facing in self._walls(table.at, at):
                    self._dock(table.number, ramp, facing, at)

    def _refuse(self, where: KeyPath, cause: str, square: Square, **args: str | int) -> None:
        self._names.refuse(where, cause, square=square_name(square), **args)

    def _floor(self, written: Sequence[str], kind: str, where: KeyPath) -> list[Square]:
        squares = self._names.squares(written, where)
        if walls := [square for square in squares if square not in self._deck.floor]:
            self._refuse(where, "not-floor", walls[0])
            return []
        self.claims += [Claim(square, kind, where) for square in squares]
        return squares

    def _walls(self, written: Sequence[str], where: KeyPath) -> Iterator[tuple[Square, Facing]]:
        """Each place in a wall, and the way from it to the floor."""
        for square in self._names.squares(written, where):
            ways = self._deck.ways_to_floor(square)
            if square in self._deck.marks or len(ways) != 1:
                self._refuse(where, "not-in-wall", square)
                return
            yield square, ways[0]

    def _object(self, table: schema.ObjectTable, where: KeyPath) -> None:
        kind = cast(ItemKind, table.kind)
        if (table.at is None) == (table.squad is None):
            self._names.refuse(where, "object-place")
        elif table.at is None:
            self._cargo.append(Cargo(kind, None, table.squad, table.fragile))
            self.carried.append((self._cargo[-1], (*where, "squad")))
        else:
            squares = self._floor(table.at, kind, (*where, "at"))
            self._cargo += [Cargo(kind, square, None, table.fragile) for square in squares]

    def _shaft(self, table: schema.ShaftTable, where: KeyPath) -> None:
        is_pit, to = table.kind == "pit", (*where, "to")
        tops = self._floor(table.at, table.kind, (*where, "at"))
        if table.to is None:
            bottoms = [square_at(*position(top), level_of(top) + 1) for top in tops]
        else:
            bottoms = self._names.squares(table.to, to)
        if len(tops) != len(bottoms):
            if tops and bottoms:
                self._names.refuse(to, "shaft-count", count=len(tops))
            return
        for top, bottom in zip(tops, bottoms, strict=True):
            if bottom in self._deck.floor and level_of(bottom) > level_of(top):
                self._shafts.append(Shaft("pit" if is_pit else "ladder", top, bottom))
                self.claims.append(Claim(bottom, "pit-bottom" if is_pit else "ladder", to))
            elif is_pit and table.to is None:
                self._shafts.append(Shaft("pit", top, None))
            else:
                self._refuse(to, "shaft-bottom", bottom, top=square_name(top))
                return

    def _console(self, table: schema.ConsoleTable, where: KeyPath) -> None:
        names, at = self._names, (*where, "at")
        opens = tuple(names.squares(table.opens, (*where, "opens")))
        if others := [square for square in opens if square not in self._deck.doors]:
            self._refuse((*where, "opens"), "not-a-door", others[0])
        seals = dict.fromkeys(
            names.area(name, self._deck.entries, "@", (*where, "seals", index))
            for index, name in enumerate(table.seals)
        )
        for square, facing in self._walls(table.at, at):
            self._consoles.append(Console(square, facing, opens, tuple(seals)))
            self.claims.append(Claim(square, "console", at))

    def _dock(self, number: int, ramp: Square, facing: Facing, where: KeyPath) -> None:
        (x, y), (across, down) = position(ramp), VECTORS[facing]
        if min(x - across * TORPEDO_SEATS, y - down * TORPEDO_SEATS) < 0:
            self._refuse(where, "dock-margin", ramp)
            return
        squares = tuple(ramp - AHEAD[facing] * back for back in range(TORPEDO_SEATS + 1))
        touched = {square + step for square in squares for step in AHEAD} - {ramp + AHEAD[facing]}
        others = (dock.squares for dock in self._docks)
        taken = self._deck.floor.union(*others, *(duct.tiles for duct in self._deck.ducts))
        if in_the_way := touched & taken | self._deck.marks.keys() & squares:
            self._refuse(where, "dock-room", min(in_the_way))
            return
        self._docks.append(Dock(number, squares, facing))
        self.claims += [Claim(square, "dock", where) for square in squares]

    def _lift(self, table: schema.LiftTable, where: KeyPath) -> None:
        turbo = table.kind == "turbo-lift"
        read = [self._stop(stop, turbo, i, (*where, i)) for i, stop in enumerate(table.stops)]
        stops = tuple(filter(None, read))
        if len(stops) < len(read):
            return
        levels = {level_of(stop.gate) for stop in stops}
        if _shape(stops[0].cabin) != _shape(stops[-1].cabin):
            self._names.refuse(where, "cabin-shape")
        elif turbo and (len(levels) != 2 or len(stops[0].cabin) != _TURBO_SEATS):
            self._names.refuse(where, "turbo-lift")
        else:
            self._lifts.append(Lift(stops, turbo))

    def _stop(
        self, table: schema.StopTable, turbo: bool, index: int, where: KeyPath
    ) -> Stop | None:
        deck, at_cabin, at_gate = self._deck, (*where, "cabin"), (*where, "gate")
        cabin = tuple(
            sorted(self._floor(table.cabin, "absent-cabin" if index else "cabin", at_cabin))
        )
        gates = self._floor([table.gate], "gate", at_gate)
        if not cabin or not gates:
            return None
        around = {square + step for square in cabin for step in AHEAD} & deck.floor - set(cabin)
        if cabin not in deck.sections:
            self._names.refuse(at_cabin, "cabin-section")
        elif len(gates) != 1 or around != set(gates):
            self._names.refuse(at_gate, "cabin-gate")
        elif not turbo and gates[0] not in deck.closed_doors:
            self._refuse(at_gate, "lift-door", gates[0])
        else:
            return Stop(cabin, gates[0])
        return None


def _shape(squares: Sequence[Square]) -> list[int]:
    return [square - squares[0] for square in squares]
