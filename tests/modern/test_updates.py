"""The fourth edition's corrections to sight and overwatch."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    door,
    given,
    kinds,
    seen,
    shots,
    targets,
    unopposed,
)
from tests.modern.asking import (
    OVERWATCH,
    aliens_turn,
    marines_turn,
    on_overwatch,
    terrain,
)
from tests.support.modern import squares

MISS = [1, 2]


def two_on_overwatch():
    both = given("terminator-1", "terminator-assault-cannon-2", overwatch=True)
    position = aliens_turn(
        ">....G\n>.....", "terminator", "terminator-assault-cannon", prepare=both
    )
    return unopposed(position, "move 4,0")


@pytest.mark.rule("modern.update.trace")
@pytest.mark.parametrize(
    ("mark", "blocks"), [(".", False), ("/", False), *((mark, True) for mark in "*<G+#")]
)
def test_what_blocks_a_line_of_sight(mark, blocks):
    assert ("4,0" not in seen(marines_turn(f">.{mark}.."))) == blocks


@pytest.mark.rule("modern.update.trace")
def test_a_power_field_and_a_blip_block_it_too():
    assert "4,0" not in seen(marines_turn(">....", terrain=terrain(field=["2,0"])))
    assert "shoot" in kinds(aliens_turn("<...G", aliens=["termagant"]))
    assert "shoot" not in kinds(aliens_turn("<.b.G", aliens=["termagant"]), "termagant-1")


@pytest.mark.rule("modern.update.trace")
def test_the_line_runs_from_centre_to_centre():
    assert "5,1" not in seen(marines_turn(">.G...\n......"))
    assert "5,1" in seen(marines_turn(">...G.\n.G...."))


@pytest.mark.rule("modern.update.own-square")
def test_flames_on_the_viewers_or_the_targets_square_hide_nothing():
    def burn(*names):
        def prepare(state):
            state.flames = state.board.grid.mask(squares(*names))

        return targets(marines_turn(">..G", prepare=prepare), "shoot")

    assert burn("0,0", "3,0") == {"3,0"}
    assert burn("2,0", "3,0") == set()


@pytest.mark.rule("modern.update.diagonal")
@pytest.mark.parametrize(
    ("one", "other", "visible"),
    [
        ("G", ".", True),
        (".", "#", True),
        ("*", ".", True),
        ("G", "G", False),
        ("G", "#", False),
        ("#", "#", False),
        ("+", "*", False),
    ],
)
def test_a_line_between_two_corners_is_blocked_only_by_both(one, other, visible):
    assert ("2,2" in seen(marines_turn(f">..\n..{one}\n.{other}."))) == visible


@pytest.mark.rule("modern.update.overwatch-optional")
def test_the_only_target_is_the_alien_that_acted():
    position = unopposed(on_overwatch(">....G\n...G.."), "genestealer-1", "move 4,0")
    assert position.actions() == ["shoot 4,0", "pass"]


@pytest.mark.rule("modern.update.overwatch-optional")
def test_declining_keeps_overwatch_and_ends_sustained_fire():
    position = unopposed(on_overwatch(">.....G"), "move 5,0").play("shoot 5,0", dice=MISS)
    unopposed(position, "move 4,0", "pass", "move 3,0").play("shoot 3,0", dice=MISS)
    assert shots(position) == [6, 6]


@pytest.mark.rule("modern.update.overwatch-door")
def test_a_door_just_closed_by_an_alien_may_be_shot():
    position = unopposed(on_overwatch(">../G"), "door 3,0")
    assert position.actions() == ["shoot 3,0", "pass"]
    assert door(position.play("shoot 3,0", dice=[6, 1]), "3,0") == "destroyed"


@pytest.mark.rule("modern.update.overwatch-door")
@pytest.mark.parametrize(("x", "asked"), [(12, OVERWATCH), (13, ALIENS_ACT)])
def test_so_may_one_closed_by_a_blip_within_twelve_squares(x, asked):
    position = on_overwatch(">" + "." * (x - 1) + "/.\n" + "#" * (x + 1) + "b")
    assert position.play(f"door {x},0").asking == asked


@pytest.mark.rule("modern.update.overwatch-door")
def test_a_door_that_opens_is_no_target():
    assert unopposed(on_overwatch(">..+G"), "door 3,0").actions() == ["shoot 4,0", "pass"]


@pytest.mark.rule("modern.update.overwatch-overlap")
def test_all_declare_before_any_roll_and_all_fire_even_if_the_first_kills():
    position = two_on_overwatch().play("shoot 4,0")
    assert (position.asking, shots(position)) == (OVERWATCH, [])
    position.play("shoot 4,0", dice=[6, 1, 5, 1, 1])
    assert (
        len(position.events("killed")),
        position.piece("terminator-assault-cannon-2")["shots"],
    ) == (1, 9)


@pytest.mark.rule("modern.update.overwatch-overlap")
def test_a_marine_who_held_his_fire_cannot_make_up_for_a_miss():
    position = two_on_overwatch().play("pass", "shoot 4,0", dice=[1, 1, 2])
    assert (shots(position), position.asking) == ([5], ALIENS_ACT)
