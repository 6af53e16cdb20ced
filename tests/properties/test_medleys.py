"""What holds of the bundled missions holds of any mixture. `benchmarks/medleys.py` plays more."""

import pytest

from tests.support.medley import CLASSIC_GOALS, MODERN_GOALS, medley
from tests.support.medley_options import crusade, skirmish
from tests.support.ordeal import ordeal

SEEDS = range(40)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_mission_that_passes_the_check_plays_soundly_to_its_end(seed):
    assert ordeal(*medley(seed), seed).outcome


def test_those_missions_have_every_objective():
    kinds = {goal.kind for seed in SEEDS for goal in medley(seed)[0].scenario.objectives}
    assert kinds == {*CLASSIC_GOALS, *MODERN_GOALS}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("make", [skirmish, crusade])
def test_random_legal_options_play_soundly(make, seed):
    assert ordeal(*make(seed), seed, most=250).log()
