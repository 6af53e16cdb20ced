"""Moving counters or blips towards the boxes chosen for them."""

from collections import Counter
from collections.abc import Mapping

from voidwreck.engine.actions import END, Action
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.rules.crusade.actions import Shift
from voidwreck.rules.crusade.boxes import limit


def _gaps(links: Mapping[str, tuple[str, ...]], goal: str) -> dict[str, int]:
    gaps, queue = {goal: 0}, [goal]
    for box in queue:
        for other in links[box]:
            if other not in gaps:
                gaps[other] = gaps[box] + 1
                queue.append(other)
    return gaps


def next_shift(
    asked: Question,
    links: Mapping[str, tuple[str, ...]],
    places: Mapping[str, str],
    goals: Mapping[str, str],
) -> Action | None:
    """A full box is entered only if someone in it wants to leave."""
    gaps = {box: _gaps(links, box) for box in set(goals.values())}
    counts, shifts = Counter(places.values()), asked.of(Shift)

    def gain(shift: Shift) -> int:
        gap = gaps[goals[shift.token]]
        return gap[places[shift.token]] - gap[shift.box]

    wanted = sorted((each for each in shifts if gain(each) > 0), key=gain, reverse=True)
    leaving = {places[each.token] for each in wanted}
    roomy = [each for each in wanted if counts[each.box] < limit(each.box)]
    swaps = [each for each in wanted if each.box in leaving]
    if roomy or swaps:
        return (roomy or swaps)[0]
    return None if END in asked.actions else max(shifts, key=gain)
