"""Lines of sight, range and cover."""

from fractions import Fraction
from itertools import pairwise, product
from random import Random

import pytest

from tests.support.skirmish import Position, hunt

rule = pytest.mark.rule


def targets(position):
    return [shot.split()[0] for shot in position.listed("shoot")]


def line_is_clear(start, end, blocks):
    """The rule's own words, by geometry. Squares are centred on whole numbers."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    edges = {Fraction(2 * n + 1, 2 * abs(d)) for d in (dx, dy) for n in range(abs(d))}
    cuts = [0, *sorted(edges), 1]
    middles = [Fraction(a + b, 2) for a, b in pairwise(cuts)]
    crossed = [(round(x + dx * t), round(y + dy * t)) for t in middles]
    corners = [(a, b) for a, b in pairwise(crossed) if a[0] != b[0] and a[1] != b[1]]
    squeezed = any({(a[0], b[1]), (b[0], a[1])} <= blocks for a, b in corners)
    return not squeezed and blocks.isdisjoint(crossed[1:-1])


@rule("skirmish.sight.line", "skirmish.sight.models")
@pytest.mark.parametrize("seed", range(25))
def test_what_can_be_shot_in_a_cluttered_hall_is_what_the_straight_line_reaches(seed):
    rng, size, centre = Random(seed), 11, (5, 5)
    marks = {cell: rng.choice("." * 24 + "##+=/EEE") for cell in product(range(size), repeat=2)}
    marks |= {cell: rng.choice("......#+") for cell in product((4, 5, 6), repeat=2)}
    marks[centre] = "R"
    plan = "\n".join("".join(marks[x, y] for x in range(size)) for y in range(size))
    blocks = {cell for cell, mark in marks.items() if mark in "#+=E"}
    seen = {(x, y) for x, y in blocks if line_is_clear(centre, (x, y), blocks)}
    assert set(targets(Position(plan))) == {f"{x},{y}" for x, y in seen if marks[x, y] != "#"}


@rule("skirmish.sight.line")
@pytest.mark.parametrize(
    ("flanks", "seen"), [("..", True), ("#.", True), (".#", True), ("##", False), ("+=", False)]
)
def test_a_corner_blocks_only_if_both_its_flanks_do(flanks, seen):
    assert ("2,2" in targets(Position("R{}.\n{}..\n..E".format(*flanks)))) == seen


@rule("skirmish.sight.models")
@pytest.mark.parametrize(("between", "seen"), [("R", True), ("B", True), ("E", False)])
def test_only_a_hostile_model_blocks_a_marines_sight(between, seen):
    assert ("4,0" in targets(Position(f"R.{between}.E"))) == seen


@rule("skirmish.sight.models")
def test_an_enemy_sees_through_enemies_but_through_neither_team():
    assert targets(hunt("E.E.R.R")) == ["4,0"]
    position = hunt("R.E.....\n#.##.###\n#...B...")
    position.play("move 3,0", "move 4,0")
    assert targets(position) == ["0,0"]
    assert targets(hunt("+..B.....E.R")) == ["11,0"]


@rule("skirmish.sight.models", "skirmish.blip.reveal")
def test_a_blip_blocks_nobodys_sight():
    assert targets(hunt("R#E.b.+")) == ["6,0"]
    position = Position("R+.b.b", blips=[0, 0]).play("door 1,0")
    assert position.told("revealed", "square") == ["3,0", "5,0"]


@rule("skirmish.sight.range")
@pytest.mark.parametrize(
    ("model", "gun", "reach"),
    [
        ("scout", "bolt-pistol", 12),
        ("marine", "bolter", 24),
        ("heavy-marine [lascannon]", "lascannon", 24),
    ],
)
def test_a_gun_reaches_its_range_or_24_squares(model, gun, reach):
    assert targets(Position(f"R{'.' * (reach - 1)}E", red=model)) == [f"{reach},0"]
    too_far = Position(f"R{'.' * reach}E", red=model)
    assert too_far.refused(f"shoot {reach + 1},0 {gun}") == "skirmish.sight.range"


@rule("skirmish.sight.range", "skirmish.board.squares")
def test_range_is_the_larger_of_columns_and_rows():
    plan = "\n".join(["R" + "." * 12, *["." * 13] * 11, "." * 12 + "E"])
    assert targets(Position(plan, red="scout")) == ["12,12"]


@rule("skirmish.sight.range", "skirmish.blip.reveal")
def test_a_blip_is_not_seen_beyond_24_squares():
    position = Position(f".R{'.' * 24}b", blips=[0]).play("move 0,0", "move 1,0")
    assert position.piece("blip-1") is not None
    assert position.play("move 2,0").piece("blip-1") is None


@rule("skirmish.sight.cover")
@pytest.mark.parametrize("flip_x", [1, -1])
@pytest.mark.parametrize("flip_y", [1, -1])
@pytest.mark.parametrize(
    ("rows", "covered"),
    [
        (["...R", ".#..", ".E..", "...."], True),
        (["...R", "....", ".E#.", "...."], True),
        (["...R", ".+..", ".E..", "...."], True),
        (["...R", "....", ".E=.", "...."], True),
        (["...R", "./..", ".E..", "...."], False),
        (["...R", "....", "#E..", ".#.."], False),
        (["....", ".#..", ".E.R", ".#.."], False),
        ([".R..", "....", "#E#.", "...."], False),
    ],
)
def test_cover_is_a_solid_square_on_the_shooters_side(rows, covered, flip_x, flip_y):
    position = Position("\n".join(row[::flip_x] for row in rows[::flip_y]), enemies="ork-boy")
    square = position.piece("ork-boy-1")["square"]
    position.play(f"shoot {square} bolter", dice=[6, 6, *[4] * covered])
    assert position.wounds("ork-boy-1") == covered


@rule("skirmish.sight.cover", "skirmish.dice.save")
@pytest.mark.parametrize(
    ("gun", "save", "need"), [("bolter", "armour", 3), ("meltagun", "cover", 4)]
)
def test_cover_ignores_pierce_and_yields_to_better_armour(gun, save, need):
    position = Position("R..\n...\n.#E", red="marine" + " [meltagun]" * (gun == "meltagun"))
    position.play(f"shoot 2,2 {gun}", dice=[6, 6, need - 1])
    assert (position.told("save", "save"), position.told("save", "need")) == ([save], [need])
    assert position.piece("chaos-marine-1") is None
