"""Groups of squares that lie side by side, on no particular map."""

from collections.abc import Iterable, Iterator

from voidwreck.engine.squares import AHEAD, Square


def patches(squares: Iterable[Square]) -> Iterator[tuple[Square, ...]]:
    """The groups of squares that lie side by side."""
    return patches_of(dict.fromkeys(sorted(squares), ""))


def patches_of(marks: dict[Square, str]) -> Iterator[tuple[Square, ...]]:
    """The groups of squares that lie side by side and bear the same mark."""
    left = dict(marks)
    for start, mark in marks.items():
        if left.pop(start, None) is None:
            continue
        patch = [start]
        for square in patch:
            for step in AHEAD:
                if left.get(square + step) == mark:
                    del left[square + step]
                    patch.append(square + step)
        yield tuple(sorted(patch))
