"""What one Marine is for: where he is going, and how much that matters."""

from dataclasses import dataclass

from voidwreck.engine.grid import Mask
from voidwreck.players.tactician.hulk.terrain import FAR, Chart, Pose, terrain_of
from voidwreck.rules.hulk.state import Piece, State

CLEARED_LANE = 5
"""A door further off than this hinders the aliens more than the guns."""


@dataclass(slots=True)
class Order:
    chart: Chart
    pace: float
    """What an action point of progress is worth, in Marines."""
    worth: float = 1.0
    is_key: bool = False
    leaves: bool = False
    fetches: bool = False
    """He is to pick up the C.A.T."""
    lane: Mask = 0
    """What he would see from his post with the doors out of the way."""
    escorts: str | None = None
    """The Marine with whom he keeps pace."""
    lead: int = 0
    """The most points by which he should be ahead of him; less than none, to stay behind."""
    ward_chart: Chart | None = None

    def allowance(self, state: State, marine: Piece) -> int:
        """How many points of progress are of use this turn."""
        ward = state.pieces.get(self.escorts or "")
        if ward is None or self.ward_chart is None:
            return FAR
        gap = self.ward_chart.distance(ward.square) - self.ward_chart.distance(marine.square)
        return max(0, self.lead + state.ap_left(ward) - gap)


class Orders(dict[str, Order]):
    """By Marine, those who should move first coming first. Once given, they never change."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


def chart_for(state: State, marine: Piece, goals: tuple[Pose, ...]) -> Chart:
    return terrain_of(state.board).chart(marine.unit, goals)


def man_posts(
    state: State, marines: list[Piece], poses: list[Pose], pace: float
) -> dict[str, Order]:
    """Each in turn gets the nearest Marine, so that with the furthest first nobody need pass."""
    grid, terrain = state.board.grid, terrain_of(state.board)
    free, orders = list(marines), {}
    for pose in poses[: len(marines)]:
        steps = grid.distances(pose[0])
        marine = min(free, key=lambda each: steps.get(each.square, FAR))
        free.remove(marine)
        lane = terrain.arc(*pose) & state.board.cone(*pose).wedge_within(CLEARED_LANE)
        orders[marine.id] = Order(chart_for(state, marine, (pose,)), pace, lane=lane)
    return orders
