"""Shadow casting finds exactly the squares that following each line would."""

from random import Random

import pytest

from voidwreck.engine.rays import RAYS, unwalled
from voidwreck.engine.squares import FACINGS, ROW


def is_open(floor, origin, ray):
    walled = any(origin + place not in floor for place in ray.through)
    pinched = any(origin + a not in floor and origin + b not in floor for a, b in ray.corners)
    return not walled and not pinched


@pytest.mark.parametrize("walls", [0.02, 0.1, 0.3])
def test_what_is_unwalled_is_what_each_line_reaches(walls):
    rng = Random(walls)
    floor = {y * ROW + x for y in range(1, 32) for x in range(1, 32) if rng.random() > walls}
    for origin in rng.sample(sorted(floor), 25):
        rays = {square: RAYS[square - origin] for square in sorted(floor - {origin})}
        reached = {square: ray for square, ray in rays.items() if is_open(floor, origin, ray)}
        for facing in FACINGS:
            wide = [square for square, ray in reached.items() if ray.wide >> facing & 1]
            assert unwalled(floor, origin, facing, wide=True) == wide
            near = [s for s in wide if reached[s].narrow >> facing & 1 and reached[s].span <= 8]
            assert unwalled(floor, origin, facing, wide=False, reach=8) == near
