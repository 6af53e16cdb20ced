"""Moving tokens between boxes whose limits are checked only when the phase ends."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from voidwreck.engine.actions import Action
from voidwreck.rules.crusade.actions import Shift

UNLIMITED = 1000
_LIMITS = {"recon": 1, "assault": 6, "ambush": 3, "first": 10, "second": 10}


@lru_cache(maxsize=1 << 12)
def _shifts(token: str, boxes: tuple[str, ...]) -> tuple[Action, ...]:
    return tuple(Shift(token, box) for box in boxes)


@cache
def limit(box: str) -> int:
    return _LIMITS.get(box.rpartition("-")[2], UNLIMITED)


@cache
def adjacent(
    hub: str, ranks: tuple[str, ...], lines: tuple[str, ...]
) -> dict[str, tuple[str, ...]]:
    """Each box and those next to it, where every line runs out from one hub."""
    links: dict[str, list[str]] = {hub: []}
    for line in lines:
        last = hub
        for box in (f"{line}-{rank}" for rank in ranks):
            links[last].append(box)
            links[box], last = [last], box
    return {box: tuple(others) for box, others in links.items()}


def shifts(
    places: Mapping[str, str], reach: Mapping[str, Sequence[str]]
) -> tuple[list[Action], bool]:
    """The moves after which the limits can still be met, and whether they are met now.

    `reach` gives the boxes open to each token that has not moved. A token may enter a full box
    if another can then leave it; until one has, only such moves are listed.
    """
    counts = Counter(places.values())
    full = {box: count for box, count in counts.items() if count >= limit(box)}
    over = next((box for box in full if full[box] > limit(box)), None) if full else None

    def settles(box: str, mover: str, passed: tuple[str, ...]) -> bool:
        if box not in full or (box == places[mover] and over is None):
            return True
        residents = (token for token in reach if places[token] == box and token != mover)
        onward = {to for token in residents for to in reach[token]}.difference(passed)
        return any(settles(to, mover, (*passed, to)) for to in onward)

    moves: list[Action] = []
    for token, boxes in reach.items():
        if over is None or over == places[token]:
            if full and not full.keys().isdisjoint(boxes):
                boxes = [box for box in boxes if settles(box, token, (box,))]
            moves += _shifts(token, tuple(boxes))
    return moves, over is None
