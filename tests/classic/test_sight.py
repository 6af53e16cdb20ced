"""Line of sight: the reference's diagrams, and random maps against exact geometry."""

from fractions import Fraction
from random import Random
from textwrap import dedent

import pytest

from tests.classic.support import refusal, seen, targets
from tests.support.position import ARROWS, Position
from voidwreck.engine.squares import parse_square
from voidwreck.rules.hulk import vision


def sight_of(p, name="marine-1"):
    """The squares that one Marine sees, and those of them in his fire arc."""
    state, names = p.state, p.state.board.grid.names
    marine = state.pieces[name]
    return set(names(vision.seen_by(state, marine))), set(names(vision.in_fire_arc(state, marine)))


def turned(rows):
    """A quarter turn clockwise."""
    rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    return [row.translate(str.maketrans("^>v<", ">v<^")) for row in rows]


def marked(rows, marks):
    return {f"{x},{y}" for y, row in enumerate(rows) for x, c in enumerate(row) if c in marks}


def check(diagram):
    """A position beside its answer (F fire arc, s seen only), in all four orientations."""
    plan, answer = zip(*(line.split() for line in dedent(diagram).strip().split("\n")), strict=True)
    for _ in range(4):
        p = Position("\n".join(plan))
        assert seen(p) == marked(answer, "Fs")
        assert sight_of(p)[1] == marked(answer, "F")
        plan, answer = turned(plan), turned(answer)


@pytest.mark.rule("classic.sight.arcs")
def test_he_sees_half_the_compass_and_fires_in_a_quarter():
    check("""
        .......    FFFFFFF
        .......    sFFFFFs
        .......    ssFFFss
        ...^...    sss^sss
        .......    -------
        """)


@pytest.mark.rule("classic.sight.arcs")
def test_he_cannot_shoot_what_he_sees_to_his_side():
    p = Position("G.G..\nG....\n..^.G\n..G..")
    assert targets(p, "shoot") == {"0,0", "2,0"}
    assert {"0,1", "4,2"} <= seen(p)
    for square in ("0,1", "4,2", "2,3"):
        assert refusal(p, f"shoot {square}") == "classic.sight.arcs"


@pytest.mark.rule("classic.sight.obstacles")
def test_an_obstacle_is_seen_and_hides_what_is_behind_it():
    check("""
        ########    ########
        #>..G..#    #>FFF--#
        ########    ########
        """)


@pytest.mark.rule("classic.sight.obstacles")
@pytest.mark.parametrize("obstacle", "#G^+*")
def test_every_kind_of_obstacle_stops_a_shot(obstacle):
    assert refusal(Position(f">.{obstacle}.G"), "shoot 4,0") == "classic.sight.obstacles"


@pytest.mark.rule("classic.sight.obstacles")
def test_a_blip_hides_the_blip_behind_it():
    p = Position(">+bb", blips=[2, 1]).play("door 1,0")
    assert [event["args"]["piece"] for event in p.events("removed")] == ["blip-1"]


@pytest.mark.rule("classic.sight.obstacles")
def test_his_own_square_does_not_block_even_when_it_burns():
    def burn(state):
        state.flames = state.board.bit[parse_square("0,0")]

    assert seen(Position(">..", prepare=burn)) == {"1,0", "2,0"}


@pytest.mark.rule("classic.sight.line")
def test_an_obstacle_fills_its_square():
    check("""
        .......    F-----F
        .......    sF---Fs
        ...G...    ssFFFss
        ...^...    sss^sss
        """)


@pytest.mark.rule("classic.sight.corner")
def test_a_corner_blocks_only_between_two_obstacles():
    check("""
        .....    ----F
        .#G..    -#FFs
        .#^..    -#^ss
        """)


@pytest.mark.rule("classic.sight.corner")
@pytest.mark.parametrize("first", "#G+*")
@pytest.mark.parametrize("second", "#G+*./")
def test_the_two_obstacles_may_be_of_any_kinds(first, second):
    assert ("1,0" in seen(Position(f"{first}.\n^{second}"))) == (second in "./")


@pytest.mark.rule("classic.sight.doorway")
def test_the_end_of_a_corridor_shows_most_of_the_room():
    check("""
        #.....#    #FFFFF#
        #.....#    #FFFFF#
        #.....#    #-FFF-#
        ###^###    ###^###
        """)


@pytest.mark.rule("classic.sight.doorway")
def test_one_square_further_back_shows_much_less():
    check("""
        #.....#    #-FFF-#
        #.....#    #-FFF-#
        #.....#    #--F--#
        ###.###    ###F###
        ###^###    ###^###
        """)


@pytest.mark.rule("classic.sight.doors")
def test_a_closed_door_is_seen_but_not_seen_through():
    check("""
        #########    #########
        #>./.+..#    #>FFFF--#
        #########    #########
        """)


@pytest.mark.rule("classic.sight.flames")
def test_the_near_edge_of_a_fire_is_seen():
    check("""
        ...***    sFFF--
        >..***    >FFF--
        ...***    sFFF--
        """)


@pytest.mark.rule("classic.sight.flames")
def test_only_the_survivor_at_the_edge_of_a_fire_can_be_shot():
    plan, sections = ">.G.\n>..G", "aabb\naabb"
    p = Position(plan, sections=sections, marines=["flamer"]).play("flame 2,0", dice=[1, 1])
    assert targets(p, "shoot", "marine-2") == {"2,0"}


@pytest.mark.rule("classic.sight.example.diagonals")
def test_the_example_of_diagonal_lines():
    plan = """
        .D....E
        .....GB
        .C^..A.
        .#...#.
        ...^...
        """
    squares = sight_of(Position(plan), "marine-2")[0]
    assert {"5,2", "6,1"} <= squares
    assert not {"1,2", "1,0", "6,0"} & squares


def is_clear(start, end, is_obstacle):
    """Clip the segment to each square with fractions, instead of walking along it."""
    (x, y), (to_x, to_y) = start, end
    half, grazed = Fraction(1, 2), []
    for column in range(min(x, to_x), max(x, to_x) + 1):
        for row in range(min(y, to_y), max(y, to_y) + 1):
            if (column, row) in (start, end) or not is_obstacle(column, row):
                continue
            enters, leaves = Fraction(0), Fraction(1)
            for distance, length in (column - x, to_x - x), (row - y, to_y - y):
                if length:
                    near, far = sorted([(distance - half) / length, (distance + half) / length])
                    enters, leaves = max(enters, near), min(leaves, far)
            if enters < leaves:
                return False
            if enters == leaves:
                grazed.append(enters)
    # Two obstacles that touch the line at the same point stand on both flanks of one corner.
    return len(grazed) == len(set(grazed))


@pytest.mark.rule("classic.sight.line", "classic.sight.corner", "classic.sight.arcs")
@pytest.mark.parametrize("seed", range(60))
def test_sight_on_a_random_map_agrees_with_exact_geometry(seed):
    rng, size = Random(seed), 11
    marks = "." * rng.choice([8, 20, 50]) + "##G+*/"
    rows = [rng.choices(marks, k=size) for _ in range(size)]
    x, y, facing = rng.randrange(size), rng.randrange(size), seed % 4
    rows[y][x] = ARROWS[facing]
    fx, fy = [(0, -1), (1, 0), (0, 1), (-1, 0)][facing]

    visible, in_arc = set(), set()
    for to_y, row in enumerate(rows):
        for to_x, mark in enumerate(row):
            dx, dy = to_x - x, to_y - y
            ahead, side = dx * fx + dy * fy, abs(dx * fy - dy * fx)
            if mark in "#" + ARROWS or ahead < 0:
                continue
            if is_clear((x, y), (to_x, to_y), lambda i, j: rows[j][i] in "#G+*"):
                visible.add(f"{to_x},{to_y}")
                if side <= ahead:
                    in_arc.add(f"{to_x},{to_y}")

    p = Position("\n".join(map("".join, rows)))
    assert (seen(p), sight_of(p)[1]) == (visible, in_arc)
    assert targets(p, "shoot") == in_arc & marked(rows, "G+")
