"""Opening, closing, shooting and breaking down doors."""

from itertools import product

import pytest

from tests.classic.support import ap, door, next_round, refusal, seen, shots, square, targets
from tests.support.position import Position

FRONT = {"0,0", "1,0", "2,0"}


def among_doors(mark, **fields):
    return Position(f"///#v\n/{mark}/##\n///##", facings=["north"], **fields)


@pytest.mark.rule("classic.door.operate")
def test_a_figure_works_the_three_squares_ahead_and_a_blip_all_eight():
    assert targets(among_doors("^"), "door", "marine-2") == FRONT
    assert targets(among_doors("G", turn="aliens"), "door") == FRONT
    assert len(targets(among_doors("b", turn="aliens"), "door")) == 8
    assert refusal(among_doors("^"), "door 0,1", "marine-2") == "classic.door.operate"
    assert refusal(Position(">.+"), "door 2,0") == "classic.door.operate"


@pytest.mark.rule("classic.door.operate")
@pytest.mark.parametrize("plan", [">+.", ".+<"])
def test_a_door_opens_and_closes_from_either_side(plan):
    p = Position(plan)
    assert door(p.play("door 1,0"), "1,0") == "open"
    assert (door(p.play("door 1,0"), "1,0"), ap(p, "marine-1")) == ("closed", 2)


@pytest.mark.rule("classic.door.operate")
def test_a_door_cannot_close_on_a_piece():
    p = Position(">/<").play("marine-2", "move 1,0")
    assert refusal(p, "door 1,0", "marine-1") == "classic.door.operate"
    for plan in ("G/G#^", "G/b#^"):
        p = Position(plan, turn="aliens", facings=["east"])
        p.play(p.game.view()["pieces"][-1]["id"], "move 1,0")
        assert refusal(p, "door 1,0", "genestealer-1") == "classic.door.operate"


@pytest.mark.rule("classic.door.operate")
@pytest.mark.parametrize("plan", ["G+\n^G", "#+\n^G"])
def test_pieces_on_the_flanks_are_not_in_the_way(plan):
    assert door(Position(plan).play("door 1,0"), "1,0") == "open"


@pytest.mark.rule("classic.door.operate", "classic.board.adjacent")
def test_no_door_is_worked_across_a_corner_that_a_closed_door_seals():
    p = Position("++\n^#")
    assert targets(p, "door") == {"0,0"}
    assert targets(p.play("door 0,0"), "door") == {"0,0", "1,0"}


@pytest.mark.rule("classic.door.shoot")
@pytest.mark.parametrize("plan", [">.+..", ".>+..", "..+<.", "..+.<"])
def test_a_six_destroys_a_closed_door_from_either_side_at_any_range(plan):
    assert door(Position(plan).play("shoot 2,0", dice=[5, 5]), "2,0") == "closed"
    assert door(Position(plan).play("shoot 2,0", dice=[1, 6]), "2,0") == "destroyed"


@pytest.mark.rule("classic.door.shoot")
def test_sustained_and_moving_fire_work_on_doors():
    p = Position(">+.+").play("shoot 1,0", "shoot 1,0", dice=[1, 2, 5, 1])
    p.play("move-and-fire 1,0", "shoot 3,0", dice=[6, 1])
    assert (shots(p), door(p, "1,0"), door(p, "3,0")) == ([6, 5, 6], "destroyed", "destroyed")


@pytest.mark.rule("classic.door.shoot")
def test_an_open_door_is_no_target():
    assert refusal(Position(">./"), "shoot 2,0") == "classic.bolter.shot"


@pytest.mark.rule("classic.door.shoot")
def test_a_destroyed_door_is_floor_for_good():
    p = next_round(Position(">+.").play("shoot 1,0", dice=[6, 1]))
    assert (refusal(p, "door 1,0"), seen(p)) == ("classic.door.operate", {"1,0", "2,0"})
    assert square(p.play("move 1,0"), "marine-1") == "1,0"


@pytest.mark.rule("classic.door.assault")
@pytest.mark.parametrize(("unit", "breaking"), [("marine", [6]), ("sergeant", [5, 6])])
def test_a_score_of_six_or_more_breaks_a_door(unit, breaking):
    for die in range(1, 7):
        p = Position(">+", marines=[unit]).play("assault", dice=[die])
        assert door(p, "1,0") == ("destroyed" if die in breaking else "closed")
        assert (square(p, f"{unit}-1"), ap(p, f"{unit}-1")) == ("0,0", 3)


@pytest.mark.rule("classic.door.assault")
def test_a_genestealer_breaks_it_with_any_of_three_dice():
    def breaks(roll):
        p = Position("+G#^", turn="aliens").play("assault", dice=roll)
        return door(p, "0,0") == "destroyed"

    assert sum(map(breaks, product(range(1, 7), repeat=3))) == 91


@pytest.mark.rule("classic.door.assault")
@pytest.mark.parametrize("plan", [">/", ">.\n.+", ">.+"], ids=["open", "diagonal", "far"])
def test_only_a_closed_door_directly_ahead_can_be_attacked(plan):
    assert refusal(Position(plan), "assault") == "classic.assault.declare"
