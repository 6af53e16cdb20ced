"""Steps, rivals, facing, zones of control and doors."""

import pytest

from tests.support.skirmish import Position, hunt

rule = pytest.mark.rule


@rule("skirmish.move.step")
def test_a_step_in_any_of_eight_directions_costs_1():
    plan = "....\n.R..\n...."
    squares = Position(plan).listed("move")
    assert squares == ["0,0", "1,0", "2,0", "0,1", "2,1", "0,2", "1,2", "2,2"]
    for square in squares:
        piece = Position(plan).play(f"move {square}").piece("marine-1")
        assert (piece["square"], piece["ap"]) == (square, 6)


@rule("skirmish.move.step", "skirmish.board.squares")
@pytest.mark.parametrize("thing", "#+=RB/*.")
def test_a_step_needs_an_open_and_empty_square(thing):
    assert Position(f"R{thing}.").listed("move") == ["1,0"] * (thing in "/*.")


@rule("skirmish.move.step", "skirmish.blip.reveal")
def test_an_enemy_cannot_step_onto_a_blip_or_another_enemy():
    assert hunt("R#bEE.").listed("move") == []


@rule("skirmish.board.squares")
@pytest.mark.parametrize("plan", ["R{}\n.{}", "R.\n{}{}"])
@pytest.mark.parametrize("flank", "#+=/B.")
def test_a_corner_joins_two_squares_only_if_both_flanks_are_open(plan, flank):
    joined = flank in "/B."
    assert ("1,1" in Position(plan.format(flank, ".")).listed("move")) == joined
    assert Position(plan.format(flank, "E")).markers("marine-1") == ["engaged"] * joined


@rule("skirmish.move.past-rival")
def test_a_model_passes_a_chain_of_rivals_for_1_a_square():
    position = Position("RBB..")
    assert position.listed("cross") == ["3,0"]
    piece = position.play("cross 3,0").piece("marine-1")
    assert (piece["square"], piece["ap"]) == ("3,0", 4)
    assert Position(f"R{'B' * 6}.").listed("cross") == ["7,0"]
    assert Position(f"R{'B' * 7}.").refused("cross 8,0") == "skirmish.ap.costs"


@rule("skirmish.move.past-rival")
@pytest.mark.parametrize("plan", ["RR.", "RBR.", "RB+", "RB.\n#E#", "RBB.\n##E#", "R.B."])
def test_only_unengaged_rivals_are_passed_and_only_to_an_empty_square(plan):
    assert Position(plan).listed("cross") == []


@rule("skirmish.move.past-rival")
def test_passing_a_rival_may_end_in_contact_and_enemies_pass_nobody():
    assert Position("RB.E").play("cross 2,0", "face east").markers("marine-1") == ["engaged"]
    assert hunt("R..EE.").listed("cross", "chaos-marine-2") == []
    assert hunt("R.E..B.").play("move 3,0", "move 4,0", "face east").listed("cross") == []


@rule("skirmish.move.facing")
def test_turning_is_free_even_with_no_points_left_but_starts_the_activation():
    position = Position("R.......R")
    assert position.listed("turn") == ["north", "south", "west"]
    piece = position.play("turn north").piece("marine-1")
    assert (piece["facing"], piece["ap"], piece["activation"]) == ("north", 7, "active")
    assert position.refused("turn west") == "skirmish.move.facing"
    position.play(*(f"move {x},0" for x in range(1, 8)))
    assert position.piece("marine-1")["facing"] == "east"
    assert position.play("turn south").piece("marine-1")["facing"] == "south"


@rule("skirmish.move.facing")
def test_a_model_picks_its_facing_as_it_engages_and_then_cannot_turn():
    position = Position("R.E").play("move 1,0")
    assert (position.asking, len(position.listed("face"))) == (("red", "face"), 4)
    assert position.play("face north").piece("marine-1")["facing"] == "north"
    assert position.refused("turn east") == "skirmish.move.facing"


@rule("skirmish.move.facing", "skirmish.sight.line", "skirmish.door.operate")
@pytest.mark.parametrize("facing", ["north", "east", "south", "west"])
def test_facing_does_not_matter_to_a_shot_a_door_or_a_lone_opponent(facing):
    facings = {"marine-1": facing}
    assert {"door 0,0", "shoot 3,0 bolter"} <= set(Position("+R.E", facings=facings).actions())
    assert Position("RE", facings=facings).listed("assault") == ["1,0 unarmed"]


@rule("skirmish.move.zone-of-control")
def test_a_model_that_steps_beside_a_hostile_one_stops_and_keeps_its_points():
    position = Position("R....\n...E.").play("move 1,0")
    assert position.markers("marine-1") == []
    position.play("move 2,0", "face east")
    assert (position.markers("marine-1"), position.ap("marine-1")) == (["engaged"], 5)
    assert position.refused("move 3,0") == position.refused("move 1,0") == "skirmish.melee.engage"
    assert position.listed("assault") == ["3,1 unarmed"]


@rule("skirmish.move.zone-of-control")
def test_both_teams_stop_an_enemy():
    position = hunt("R.E..B").play("move 3,0", "move 4,0", "face east")
    assert position.listed("move") == []


@rule("skirmish.door.operate")
def test_a_door_blocks_sight_and_steps_and_opens_or_closes_for_1():
    position = Position("R+..E")
    assert (position.listed("move"), position.listed("shoot")) == ([], ["1,0 bolter"])
    position.play("door 1,0")
    assert (position.listed("move"), position.listed("shoot")) == (["1,0"], ["4,0 bolter"])
    position.play("door 1,0")
    assert (position.game.view()["doors"], position.ap("marine-1")) == ({"1,0": "closed"}, 5)


@rule("skirmish.door.operate")
@pytest.mark.parametrize("door", "+/")
def test_a_door_is_worked_from_the_squares_around_it_by_anyone(door):
    position = Position(f"R#R\nR{door}R\nR#R\nR##")
    reach = [position.listed("door", f"marine-{number}") for number in range(1, 8)]
    assert reach == [["1,1"]] * 6 + [[]]
    assert Position(f"R.{door}").refused("door 2,0") == "skirmish.door.operate"
    assert hunt(f"R#E{door}").listed("door") == ["3,0"]


@rule("skirmish.door.operate")
def test_a_door_does_not_close_on_a_model_or_a_relic():
    position = Position("R/R").play("move 1,0")
    assert position.refused("door 1,0") == "skirmish.door.operate"
    assert position.listed("door", "marine-2") == []
    position = Position("R/.", objectives=["1,0"])
    assert position.refused("door 1,0") == "skirmish.door.operate"
    assert position.play("take-relic 1,0").listed("door") == ["1,0"]


@rule("skirmish.door.destroy")
@pytest.mark.parametrize(("thing", "need"), [("+", 3), ("=", 4)])
def test_a_shot_rolls_to_hit_and_to_wound_a_door_or_partition_which_has_no_save(thing, need):
    position = Position(f"R.{thing}.", red="marine [plasma-gun]")
    position.play("shoot 2,0 plasma-gun", dice=[2]).until("red")
    position.play("shoot 2,0 plasma-gun", dice=[3, need - 1]).until("red")
    position.play("shoot 2,0 plasma-gun", dice=[3, need]).play("move 1,0")
    assert position.listed("door") == []
    assert position.play("move 2,0").piece("marine-1")["square"] == "2,0"


@rule("skirmish.door.destroy")
@pytest.mark.parametrize("plan", ["R+.", ".+R", "R=.", ".=R"])
def test_blows_hit_a_door_or_partition_without_a_roll_and_draw_no_riposte(plan):
    position = Position(plan, red="scout").play("assault 1,0 close-combat-weapon", dice=[5, 5])
    assert position.listed("move") == []
    position.play("assault 1,0 close-combat-weapon", dice=[1, 6])
    assert position.until("red").listed("move") == ["1,0"]


@rule("skirmish.door.destroy", "skirmish.melee.traits")
@pytest.mark.parametrize(
    ("enemy", "weapon"), [("genestealer", "rending-claws"), ("dracon [agoniser]", "agoniser")]
)
def test_neither_rending_nor_poison_helps_against_a_door(enemy, weapon):
    position = hunt("R#E+", enemies=enemy).play(f"assault 3,0 {weapon}", dice=[5, 5])
    assert position.game.view()["doors"] == {"3,0": "closed"}


@rule("skirmish.door.destroy", "skirmish.dice.wound")
def test_a_partition_never_opens_and_shrugs_off_strength_3():
    position = Position("R=", red="scout [shotgun]")
    assert position.listed("door") == []
    assert position.play("shoot 1,0 shotgun", dice=[5, 6]).shown["partitions"] == ["1,0"]


@rule("skirmish.door.destroy")
def test_walls_and_open_doors_are_no_targets_and_a_blow_needs_an_adjacent_door():
    assert {"shoot", "assault"}.isdisjoint(a.split()[0] for a in Position("R/#.").actions())
    assert Position("R#\n.+").listed("assault") == Position("R.+").listed("assault") == []
