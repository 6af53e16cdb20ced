"""A big battle's map: its tiles, and the two entry zones."""

from dataclasses import replace

from voidwreck.engine.squares import FACING_NAMES, FACINGS, NORTH, SOUTH, Facing, Square, opposite
from voidwreck.missions.crusade import schema
from voidwreck.missions.problems import Report
from voidwreck.rules.crusade.scenario import Gate, Placement, Scenario
from voidwreck.rules.crusade.tiles import (
    GEOMORPHS,
    NARROW_GEOMORPHS,
    SECTIONS,
    Kit,
    beside,
    cell_of,
)
from voidwreck.rules.crusade.units import ALIENS, MARINES

_QUARTER = 90


def with_battlefield(scenario: Scenario, table: schema.MapTable | None, report: Report) -> Scenario:
    if table is None:
        report.missing((), "map")
        return scenario
    plans, before = scenario.variants.floor_plans, len(report.problems)
    kit = SECTIONS if plans == "none" else GEOMORPHS
    most = NARROW_GEOMORPHS if plans == "narrow" else len(kit.drawings)
    laid = _laid(table.tiles, kit, most, report)
    if len(report.problems) > before:
        return scenario
    field = _Field(kit, laid)
    reached = field.reached(laid[0])
    for index, placement in enumerate(laid):
        if placement not in reached:
            report.add(
                ("map", "tiles", index), "tile-apart", first=laid[0].tile, tile=placement.tile
            )
    gates: list[Gate] = []
    for key, seat, wanted in (
        ("marines", MARINES, table.marines),
        ("tyranids", ALIENS, table.tyranids),
    ):
        tile = next((each for each in laid if each.tile == wanted.tile), None)
        if tile is None:
            report.add(("map", key), "gate-tile", tile=wanted.tile)
            continue
        taken = [gate.side for gate in gates if gate.tile == tile.tile]
        free = [FACING_NAMES[side] for side in field.entrances(tile) if side not in taken]
        if wanted.side not in free:
            args = {"tile": tile.tile, "count": len(free)}
            report.add(("map", key), "gate-side", valid=", ".join(free), **args)
        gates.append(Gate(tile.tile, FACING_NAMES.index(wanted.side), seat))
    return replace(scenario, layout=tuple(laid), gates=tuple(gates))


def _laid(tables: list[schema.TileTable], kit: Kit, most: int, report: Report) -> list[Placement]:
    laid: dict[tuple[int, int], Placement] = {}
    degrees = [turns * _QUARTER for turns in kit.turns]
    for index, table in enumerate(tables):
        where, cell = ("map", "tiles", index), (table.column, table.row)
        if table.tile > most:
            report.add(where, "tile-number", tile=table.tile, most=most)
        elif any(table.tile == earlier.tile for earlier in tables[:index]):
            report.add(where, "repeated", word=str(table.tile))
        if table.degrees not in degrees:
            report.add(where, "tile-degrees", valid=", ".join(map(str, degrees)))
        if cell in laid:
            report.add(where, "tile-overlap", tile=laid[cell].tile)
        laid.setdefault(cell, Placement(table.tile, *cell, table.degrees // _QUARTER))
    return list(laid.values())


class _Field:
    def __init__(self, kit: Kit, laid: list[Placement]) -> None:
        self._kit, self._at = kit, {cell_of(each): each for each in laid}

    def reached(self, first: Placement) -> list[Placement]:
        found = [first]
        for tile in found:
            for side in FACINGS:
                other = self._at.get(beside(tile, side))
                joined = other and self._exits(tile, side) & self._exits(other, opposite(side))
                if other and joined and other not in found:
                    found.append(other)
        return found

    def entrances(self, tile: Placement) -> list[Facing]:
        """The free sides that an entry zone may join: a section's must be long."""
        sides = (NORTH, SOUTH) if self._kit is SECTIONS else FACINGS
        return [s for s in sides if beside(tile, s) not in self._at and self._exits(tile, s)]

    def _exits(self, tile: Placement, side: Facing) -> set[Square]:
        return set(self._kit.tile(tile).exits[side])
