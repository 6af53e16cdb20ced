"""The least and the greatest of each figure over the six missions of 1989."""

from voidwreck.missions.hulk.survey import Figures

RANGES: dict[str, tuple[tuple[int, int], ...]] = {
    "Bounding box": ((22, 31), (27, 41)),
    "Squares": ((98, 204),),
    "Sections": ((20, 42),),
    "Rooms": ((3, 6),),
    "Doors": ((7, 19),),
    "Doors at a room's mouth": ((6, 11),),
    "Entry areas": ((6, 13),),
    "Groups of entries": ((2, 9),),
    "Junctions, T and cross": ((5, 8), (2, 6)),
    "Loops": ((2, 6),),
    "Loop length": ((12, 30),),
    "Longest straight corridor": ((14, 34),),
    "Longest line, rooms included": ((18, 34),),
    "Longest line, doors shut": ((12, 19),),
    "Lines of 6, doors shut": ((4, 11),),
    "Start to objective": ((20, 34),),
    "The same, without diagonals": ((23, 44),),
    "Between the squads": ((5, 28),),
    "Entries to the start": ((8, 34),),
    "Entries to the objective": ((11, 37),),
    "Route squares": ((22, 38),),
    "Route squares with no detour": ((2, 23),),
    "Route doors": ((2, 5),),
    "Route junctions": ((2, 6),),
    "Straights of 2, 3, 4, 5": ((0, 4), (5, 6), (1, 4), (2, 4)),
    "Corners, Ts, crosses": ((1, 5), (5, 8), (2, 6)),
    "Rooms of 1, 2, 3 doorways": ((0, 1), (1, 3), (1, 2)),
    "Other sections": ((0, 0),),
}
"""A range for each of a figure's numbers, or one for them all."""


def beyond(value: int, least: int, most: int) -> int:
    return max(least - value, value - most, 0)


def excess(figures: Figures) -> int:
    """By how much they miss their ranges, all told."""
    return sum(
        beyond(value, *ranges[index % len(ranges)])
        for name, values in figures.items()
        if (ranges := RANGES.get(name))
        for index, value in enumerate(values)
    )
