"""Steps, facings, passing through models, the entry zone, and unmanoeuvrable models."""

import pytest

from tests.support.fight import HEAVY, Fight

OPEN = "... .>. ..."
AROUND = {f"{x},{y}" for x in (1, 2, 3) for y in (1, 2, 3)} - {"2,2"}
FACINGS = {"north", "east", "south", "west"}
GATES = "####### #.....# #....T# ##+#+##"


def _facings(p, square):
    return p.offers(f"move {square}")


@pytest.mark.rule("crusade.move.step")
def test_a_step_to_any_of_the_eight_squares_costs_a_point():
    p = Fight(OPEN).do("advance")
    assert p.squares() == AROUND
    assert {p.after(f"move {square} east").points for square in AROUND} == {4}


@pytest.mark.rule("crusade.move.step")
@pytest.mark.parametrize(
    ("plan", "passes"),
    [("># ..", True), (">. #.", True), ("># #.", False), (">X #.", False), (">T T.", True)],
)
def test_a_diagonal_is_barred_only_between_two_impassable_squares(plan, passes):
    assert ("2,2" in Fight(plan).do("advance").squares()) == passes


@pytest.mark.rule("crusade.move.facing")
@pytest.mark.parametrize(
    ("arrow", "front"), [("^", "234"), (">", "469"), ("v", "789"), ("<", "257")]
)
def test_the_front_is_the_three_squares_ahead(arrow, front):
    p = Fight(f"TTT T{arrow}T TTT").do("charge")
    assert p.offers("attack") == {f"@{number}" for number in front}


@pytest.mark.rule("crusade.move.facing")
@pytest.mark.parametrize(
    ("plan", "facing", "dice"),
    [
        (">. .T", "west", 3),
        (">. .T", "north", 3),
        (">T ..", "north", 2),
        (">T ..", "south", 2),
        (">. .T", "east", 1),
        (">. .T", "south", 1),
        (">T ..", "east", 1),
    ],
)
def test_diagonals_are_front_or_rear_and_only_two_squares_are_sides(plan, facing, dice):
    p = Fight(plan, aliens=["genestealer"], facings=[facing])
    p.do("charge; attack @2", 12, 12, *[1] * dice)
    assert len(p.events("crusade-blows")[0]["dice"][1]) == dice


@pytest.mark.rule("crusade.move.turn")
def test_turning_is_free_with_a_step_and_a_point_without():
    p = Fight(OPEN).do("advance")
    assert _facings(p, "1,1") == FACINGS
    assert p.offers("turn") == FACINGS - {"east"}
    assert (p.do("move 3,2 west").at(1), p.points) == ("3,2 west", 4)
    assert (p.do("turn east").at(1), p.points) == ("3,2 east", 3)


@pytest.mark.rule("crusade.move.impassable")
def test_walls_closed_doors_and_markers_bar_the_way_but_portals_open_doors_and_cells_do_not():
    p = Fight(".X. P>+ c/#").do("advance")
    assert p.squares() == {"1,1", "1,2", "1,3", "2,3"}


@pytest.mark.rule("crusade.move.impassable")
def test_a_destroyed_marker_still_bars_the_way():
    p = Fight(">X").do("advance; fire bolt-pistol 2,1", 11)
    assert (p.objects, p.squares()) == (set(), set())


@pytest.mark.rule("crusade.move.through-models")
@pytest.mark.parametrize("plan", [">>.T", ">T.T"])
def test_a_model_passes_through_friend_or_foe_and_may_only_step_on(plan):
    p = Fight(plan, aliens=["ork"]).do("@1; advance; move 2,1 east")
    assert {text.split()[0] for text in p.actions()} == {"move", "dive"}
    assert "shoot" in p.do("move 3,1 east").kinds()


@pytest.mark.rule("crusade.move.through-models")
def test_a_model_does_not_pass_through_an_enemy_blip():
    assert Fight(".b>.").do("advance").squares() == {"4,1"}


@pytest.mark.rule("crusade.move.through-models")
def test_a_model_cannot_spend_its_last_point_on_an_occupied_square():
    assert Fight(".>>.").do("@1; ready").squares() == {"1,1"}


@pytest.mark.rule("crusade.move.through-models")
def test_a_model_that_cannot_leave_returns_to_the_last_empty_square_of_its_path():
    p = Fight(">..T #T##", aliens=["ork", "zoat"], facings=["west", "east"], reacting=True)
    p.do("advance; move 2,1 east; pass; move 3,1 east; pass; move 4,1 east")
    p.do("@3; react; leap 3,1; pass", 1)
    assert (p.at(1), p.points) == ("2,1 east", None)


@pytest.mark.rule("crusade.move.entry-zone")
def test_a_model_in_the_zone_works_either_door_and_steps_onto_it():
    p = Fight(GATES, walled=True, waiting=["scout"]).do("advance")
    assert (p.offers("door"), p.squares()) == ({"2,3", "4,3"}, set())
    assert (p.do("door 2,3").points, p.squares()) == (4, {"2,3"})
    assert p.after("door 2,3").squares() == set()
    assert p.do("door 4,3").squares() == {"2,3", "4,3"}
    assert _facings(p, "4,3") == FACINGS
    assert (p.do("move 4,3 west").at(1), p.points) == ("4,3 west", 2)


@pytest.mark.rule("crusade.move.entry-zone")
def test_an_unmanoeuvrable_model_enters_facing_inward():
    p = Fight(GATES, walled=True, waiting=[HEAVY]).do("advance; door 2,3")
    assert p.offers("move") == {"2,3 north"}


@pytest.mark.rule("crusade.move.entry-zone")
def test_stepping_into_the_zone_ends_the_action_and_another_brings_the_model_back():
    p = Fight("##### #.v.# ##/##", walled=True, extra=5).do("advance")
    assert "withdraw" not in p.kinds()
    p.do("move 2,2 south; withdraw")
    assert (p.piece("scout-1")["square"], p.points) == (None, None)
    assert p.do("advance; move 2,2 north").at(1) == "2,2 north"


@pytest.mark.rule("crusade.unmanoeuvrable.forward")
@pytest.mark.parametrize("square", ["3,1", "3,2", "3,3"])
def test_a_step_forward_costs_a_point_and_allows_a_quarter_turn_after_it(square):
    p = Fight(OPEN, marines=[HEAVY]).do("advance")
    assert _facings(p, square) == FACINGS - {"west"}
    assert (p.do(f"move {square} north").at(1), p.points) == (f"{square} north", 3)


@pytest.mark.rule("crusade.unmanoeuvrable.turn")
@pytest.mark.parametrize("facing", ["north", "south", "west"])
def test_a_half_or_quarter_turn_on_the_spot_costs_a_point(facing):
    p = Fight(OPEN, marines=[HEAVY]).do(f"advance; turn {facing}")
    assert (p.at(1), p.points) == (f"2,2 {facing}", 3)


@pytest.mark.rule("crusade.unmanoeuvrable.back")
@pytest.mark.parametrize("square", ["1,1", "1,2", "1,3", "2,1", "2,3"])
def test_a_step_aside_or_back_costs_two_points_and_keeps_the_facing(square):
    p = Fight(OPEN, marines=[HEAVY])
    assert square not in p.after("ready").squares()
    assert _facings(p.do("advance"), square) == {"east"}
    assert p.do(f"move {square} east").points == 2


@pytest.mark.rule("crusade.unmanoeuvrable.back")
@pytest.mark.parametrize(("facing", "may"), [("south", True), ("east", False)])
def test_backing_into_the_entry_zone_costs_two_points_too(facing, may):
    p = Fight("### #v# #/#", walled=True, marines=[HEAVY], extra=5)
    assert ("withdraw" in p.do(f"advance; move 1,2 {facing}; ready").kinds()) == may


@pytest.mark.rule("crusade.unmanoeuvrable.limits")
def test_an_unmanoeuvrable_model_neither_dives_nor_passes_nor_is_passed():
    p = Fight(".>>.", marines=[HEAVY, "scout"])
    assert p.after("@1; advance").squares() == {"1,1"}
    assert "dive" not in p.after("@1; advance").kinds()
    assert p.after("@2; advance").squares() == {"4,1"}
