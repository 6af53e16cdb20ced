from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from voidwreck.engine.dice import ScriptedDice, SeededDice, exact_odds


def test_a_stream_is_not_disturbed_by_the_others():
    alone, mixed = SeededDice("seed"), SeededDice("seed")
    expected = [alone.roll(2) for _ in range(20)]
    assert [(mixed.roll(1, 21, "blips"), mixed.roll(2))[1] for _ in range(20)] == expected
    assert [SeededDice("seed").roll(8, 6, stream) for stream in "ab"] != [expected[0]] * 2


def test_streams_and_seeds_give_different_dice():
    pools = {SeededDice(seed).roll(20, 6, stream) for seed in "12" for stream in ("dice", "blips")}
    assert len(pools) == 4


def test_an_unseeded_game_has_128_bits_of_its_own():
    first, second = SeededDice().seed, SeededDice().seed
    assert first != second
    assert len(bytes.fromhex(first)) == 16


@pytest.mark.parametrize("sides", [6, 12])
def test_pairs_of_dice_are_fair(sides):
    dice, expected = SeededDice("fair"), 200
    counts = Counter(dice.roll(2, sides) for _ in range(expected * sides**2))
    assert set(counts) == set(product(range(1, sides + 1), repeat=2))
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    freedom = sides**2 - 1
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5


def test_a_single_option_uses_no_die():
    dice = SeededDice("seed")
    assert dice.draw(["only"], "lots") == "only"
    assert dice.counters == {}


def test_a_script_that_runs_out_is_an_error():
    dice = ScriptedDice()
    dice.add([4])
    with pytest.raises(LookupError):
        dice.roll(2)


def test_exact_odds_match_a_count_of_every_face():
    def resolve(dice):
        best = max(dice.roll(3))
        return best + (dice.roll(1, 12)[0] if best == 6 else 0)

    faces = product(range(1, 7), range(1, 7), range(1, 7), range(1, 13))
    counts = Counter(max(three) + (extra if 6 in three else 0) for *three, extra in faces)
    assert exact_odds(resolve) == {total: Fraction(n, 216 * 12) for total, n in counts.items()}
