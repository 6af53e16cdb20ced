"""What the engine does for several rule sets."""

from random import Random

import pytest

from voidwreck.engine.dice import chance_of, chance_that, exact_odds, then
from voidwreck.engine.errors import VoidwreckError
from voidwreck.engine.grid import Grid
from voidwreck.engine.search import Frontier
from voidwreck.engine.sight import Panorama, trace
from voidwreck.engine.squares import span, square_at
from voidwreck.rules.crusade.rules import Crusade


def test_a_frontier_gives_each_place_once_by_its_cheapest_way_and_the_first_of_equals():
    frontier, given = Frontier(), []
    frontier.add(0, "start", "")
    for rank, place, way in frontier:
        given.append((rank, place, way))
        frontier.add(rank + 3, "far", f"{way}long")
        frontier.add(rank + 1, "near", "first")
        frontier.add(rank + 1, "near", "second")
        frontier.add(2, "far" if place == "near" else "start", "by near")
    assert given == [(0, "start", ""), (1, "near", "first"), (2, "far", "by near")]


@pytest.mark.parametrize("seed", range(10))
def test_shadows_hide_what_each_line_traced_alone_would(seed):
    rng, origin = Random(seed), square_at(4, 4)
    squares = [square_at(x, y) for x in range(9) for y in range(9)]
    grid = Grid([origin, *rng.sample(squares, 70)])
    obstacles = grid.mask(rng.sample(grid.squares, 12))
    lines = filter(None, (trace(grid, origin, each) for each in grid.squares if each != origin))
    clear = sum(
        target
        for target, between, pairs in lines
        if not between & obstacles and all(pair & ~obstacles for pair in pairs)
    )
    panorama = Panorama(grid, origin, grid.squares)
    assert panorama.seen(obstacles) == clear != panorama.squares


def test_range_counts_a_diagonal_or_a_change_of_level_as_one():
    targets = square_at(5, 5), square_at(2, 7), square_at(6, 0), square_at(40, 5, 1)
    assert [span(square_at(5, 5), target) for target in targets] == [0, 3, 5, 1]


def test_rolls_composed_one_after_another_have_the_odds_of_the_whole():
    def second(first):
        return exact_odds(lambda dice: first + sum(dice.roll(first // 3)))

    def whole(dice):
        first = dice.die()
        return first + sum(dice.roll(first // 3)) > 8

    composed = then(exact_odds(lambda dice: dice.die()), second)
    assert 0 < chance_that(composed, lambda total: total > 8) == chance_of(whole) < 1


def test_an_unknown_unit_is_refused_with_the_nearest_names():
    with pytest.raises(VoidwreckError, match=r"'scuot'; choose from scout, .* and others"):
        Crusade.assault_odds("scuot", "genestealer")
