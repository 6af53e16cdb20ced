"""Cutting a sketch's runs into straight tiles."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, combinations_with_replacement, pairwise, product
from typing import TypeAlias

from voidwreck.engine.squares import Square
from voidwreck.missions.generator.ranges import RANGES, beyond
from voidwreck.missions.generator.sketch import Sketch

Cut: TypeAlias = tuple[int, ...]
"""The lengths of the tiles that make one run."""
Bills: TypeAlias = int
"""A set of bills, a bit each. A bill counts the straights of each length, a digit for each."""

_LENGTHS = (2, 3, 4, 5)
_BOUNDS = RANGES["Straights of 2, 3, 4, 5"]
_BASE = 10
_DIGIT = {length: _BASE**place for place, length in enumerate(_LENGTHS)}
_NO_TILES: Bills = 1
_HOPELESS = _BASE * len(_LENGTHS)


@cache
def cuts(length: int) -> list[Cut]:
    """Those of the fewest tiles first."""
    fewest = -(-length // _LENGTHS[-1])
    counts = range(fewest, fewest + 3)
    options = (cut for n in counts for cut in combinations_with_replacement(_LENGTHS, n))
    return [cut for cut in options if sum(cut) == length]


@cache
def _tables() -> tuple[dict[int, Bills], list[Bills]]:
    """The bills that can count one more tile of each length; and those off by 0, 1, 2... tiles."""
    spare, off_by = dict.fromkeys(_LENGTHS, 0), [0] * _HOPELESS
    for bill, digits in enumerate(product(range(_BASE), repeat=len(_LENGTHS))):
        off = 0
        for length, count, bounds in zip(_LENGTHS, reversed(digits), _BOUNDS, strict=True):
            spare[length] |= (count < _BASE - 1) << bill
            off += beyond(count, *bounds)
        off_by[off] |= 1 << bill
    return spare, off_by


def _plus(bills: Bills, cut: Cut) -> Bills:
    spare, _ = _tables()
    for length in cut:
        bills = (bills & spare[length]) << _DIGIT[length]
    return bills


def _running_bills(lengths: Iterable[int]) -> list[Bills]:
    """What the first run could come to, the first two, and so on."""
    totals = [_NO_TILES]
    for length in lengths:
        totals.append(0)
        for cut in cuts(length):
            totals[-1] |= _plus(totals[-2], cut)
    return totals


def misfit(sketch: Sketch) -> int:
    """By how many tiles its best cutting misses the ranges."""
    bills = _running_bills(run.length for run in sketch.runs if run.length)[-1]
    return next((off for off, those in enumerate(_tables()[1]) if bills & those), _HOPELESS)


def within_ranges(sketch: Sketch) -> list[Cut]:
    """A cut for each run of a sketch that has no misfit."""
    *totals, bills = _running_bills(run.length for run in sketch.runs)
    bill, chosen = (bills & _tables()[1][0]).bit_length() - 1, []
    for run, before in zip(reversed(sketch.runs), reversed(totals), strict=True):
        chosen.append(next(cut for cut in cuts(run.length) if _plus(before, cut) >> bill & 1))
        bill -= sum(_DIGIT[length] for length in chosen[-1])
    return chosen[::-1]


def sections(sketch: Sketch, chosen: Sequence[Cut]) -> Iterator[tuple[Square, ...]]:
    """The squares of every tile, given a cut for each run."""
    yield from sketch.tiles()
    for run, cut in zip(sketch.runs, chosen, strict=True):
        yield from (tuple(run.squares[a:b]) for a, b in pairwise(accumulate(cut, initial=0)))
