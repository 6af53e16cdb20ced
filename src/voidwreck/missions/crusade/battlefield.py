"""A big battle's map: its tiles, and the two entry zones."""

from dataclasses import replace

from voidwreck.engine.squares import FACING_NAMES, FACINGS, VECTORS, Facing
from voidwreck.missions.crusade import schema
from voidwreck.missions.problems import Report
from voidwreck.rules.crusade.catalogue import read_data
from voidwreck.rules.crusade.scenario import Gate, Placement, Scenario
from voidwreck.rules.crusade.units import ALIENS, MARINES

_TILES = {"none": 6, "narrow": 10, "wide": 13}
_DRAWINGS = read_data("tiles")
_QUARTER = 90


def with_battlefield(scenario: Scenario, table: schema.MapTable | None, report: Report) -> Scenario:
    if table is None:
        report.missing((), "map")
        return scenario
    plans, before = scenario.variants.floor_plans, len(report.problems)
    laid = _laid(table.tiles, _TILES[plans], plans == "none", report)
    if len(report.problems) > before:
        return scenario
    field = _Field(laid, plans == "none")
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


def _laid(
    tables: list[schema.TileTable], most: int, sections: bool, report: Report
) -> list[Placement]:
    laid: dict[tuple[int, int], Placement] = {}
    degrees = range(0, 4 * _QUARTER, 2 * _QUARTER if sections else _QUARTER)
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
    def __init__(self, laid: list[Placement], sections: bool) -> None:
        self._at = {(each.column, each.row): each for each in laid}
        self._sections = sections

    def reached(self, first: Placement) -> list[Placement]:
        found = [first]
        for tile in found:
            for side in FACINGS:
                other = self._beside(tile, side)
                if (
                    other
                    and other not in found
                    and self._exits(tile, side) & self._exits(other, (side + 2) % 4)
                ):
                    found.append(other)
        return found

    def entrances(self, tile: Placement) -> list[Facing]:
        """The free sides that an entry zone may join: a section's must be long."""
        sides = FACINGS[::2] if self._sections else FACINGS
        return [side for side in sides if not self._beside(tile, side) and self._exits(tile, side)]

    def _beside(self, tile: Placement, side: Facing) -> Placement | None:
        across, down = VECTORS[side]
        return self._at.get((tile.column + across, tile.row + down))

    def _exits(self, tile: Placement, side: Facing) -> set[int]:
        rows = _DRAWINGS["sections" if self._sections else "geomorphs"][str(tile.tile)].split()
        for _ in range(tile.turns):
            rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        edges = rows[0], [row[-1] for row in rows], rows[-1], [row[0] for row in rows]
        return {index for index, mark in enumerate(edges[side]) if mark != "#"}
