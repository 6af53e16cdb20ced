"""Blips, entry areas, exits and Marine controlled areas."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    MARINES_ACT,
    REACT,
    end_turn,
    ending,
    kinds,
    pieces,
    refusal,
    seen,
    square,
    squares_of,
    targets,
    waiting,
)
from tests.modern.asking import (
    aliens_turn,
    alive,
    cost,
    marines_turn,
    on_overwatch,
    terrain,
)
from tests.support.modern import ModernPosition, squares
from voidwreck.engine.squares import EAST
from voidwreck.rules.hulk.objectives import Escape, Kill
from voidwreck.rules.hulk.scenario import Entry, Squad, Swarm
from voidwreck.rules.hulk.terrain import Cargo
from voidwreck.rules.modern.objectives import Retrieve


def values(position):
    return sorted(blip["value"] for blip in pieces(position, "blip", "aliens"))


@pytest.mark.rule("modern.blip.stack")
def test_the_stack_is_nine_ones_four_twos_and_nine_threes():
    position = aliens_turn("<........@", blips_per_turn=23)
    assert values(position) == [1] * 9 + [2] * 4 + [3] * 9


@pytest.mark.rule("modern.blip.stack")
def test_a_mission_may_change_the_stack():
    assert values(aliens_turn("<........@", blips_per_turn=3, blip_mix=(2, 3))) == [2, 3]


@pytest.mark.rule("modern.blip.reshuffle")
@pytest.mark.parametrize(("finite", "third"), [(False, [1]), (True, [])])
@pytest.mark.parametrize("fate", ["converted", "destroyed"])
def test_a_used_blip_comes_back_only_when_the_stack_has_run_out(fate, finite, third):
    position = marines_turn(
        "<..b.....@",
        "librarian",
        blip_mix=(1, 2),
        blips_per_turn=1,
        swarm=Swarm(finite=finite),
        streams={"blips": [1]},
    )
    if fate == "destroyed":
        position.play("storm 3,0", dice=[6])
    end_turn(position).play("assign entry-1")
    if fate == "converted":
        position.play("blip-1", "convert", "face west")
    assert values(position) == [2]
    assert values(end_turn(end_turn(position))) == [*third, 2]


@pytest.mark.rule("modern.blip.model-limit")
@pytest.mark.parametrize(("killed", "added"), [(False, 1), (True, 2)])
def test_there_are_twenty_two_genestealers_and_the_dead_are_used_again(killed, added):
    position = marines_turn(">" + "G" * 21 + "#.b.", blips=[3])
    position.play("shoot 1,0", dice=[6 if killed else 1, 2])
    end_turn(position).play("blip-1", "convert")
    if position.asking == ("aliens", "place"):
        position.play("place 23,0")
    assert len(pieces(position, "genestealer")) == 22
    assert position.events("figures-lost")[0]["args"]["count"] == 3 - added


@pytest.mark.rule("modern.blip.conversion")
def test_a_blip_moves_neither_into_sight_nor_next_to_a_marine():
    assert targets(aliens_turn("<.b."), "move") == {"3,0"}
    assert targets(aliens_turn(">...\n###.\n###b\n###.").play("move 3,1"), "move") == {"3,2"}


@pytest.mark.rule("modern.blip.conversion")
def test_the_marine_player_places_a_seen_blips_models_and_the_alien_player_faces_them():
    position = marines_turn("^..b.", blips=[2]).play("turn east")
    assert (position.asking, targets(position, "place")) == (("marines", "place"), {"2,0", "4,0"})
    assert position.play("place 4,0").asking[0] == "aliens"
    assert position.play("face west", "face north").asking == MARINES_ACT


@pytest.mark.rule("modern.blip.conversion")
def test_the_alien_player_places_the_models_of_a_blip_that_he_converts():
    assert aliens_turn("<..b.", blips=[2]).play("convert").asking == ("aliens", "place")


@pytest.mark.rule("modern.blip.conversion")
def test_a_conversion_in_the_alien_turn_draws_a_reaction_and_one_shot_at_a_model_of_his_choice():
    position = on_overwatch("####.#\n>..Gb#\n##..##", blips=[2], facings=["south"])
    position.play("genestealer-1", "move 2,2", "place 3,1", "face west", "face west")
    assert position.asking == REACT
    assert position.play("pass").actions() == ["shoot 3,1", "pass"]


@pytest.mark.rule("modern.blip.conversion")
def test_he_chooses_among_the_converted_models_that_he_sees_and_fires_once():
    position = on_overwatch("......\n>...Gb\n......", blips=[2], facings=["north"])
    position.play("genestealer-1", "move 3,0", "place 5,2", "face west", "face west", "pass")
    assert position.actions() == ["shoot 5,1", "shoot 5,2", "pass"]
    position.play("shoot 5,2", dice=[6, 1])
    assert (squares_of(position, "genestealer"), position.asking) == ({"3,0", "5,1"}, REACT)


@pytest.mark.rule("modern.blip.section-hit")
@pytest.mark.parametrize(
    ("unit", "kind", "pool"),
    [
        ("terminator-flamer", "flame", [2]),
        ("terminator-plasma", "plasma", [2]),
        ("captain", "grenade", [6]),
        ("terminator-cyclone", "frag", [5, 1]),
        ("librarian", "storm-section", [4]),
    ],
)
def test_one_roll_removes_a_blip_whatever_it_is_and_its_value_stays_secret(unit, kind, pool):
    logs = []
    for value in (1, 3):
        position = marines_turn(
            ">...\n###.\n###b",
            unit,
            sections="aabb\n###b\n###b",
            blips=[value],
            grenades=True,
            swarm=Swarm(broodlords=1, raveners=1),
        ).play(f"{kind} 2,0", dice=pool)
        assert (list(position.state.pieces), position.asking) == ([f"{unit}-1"], MARINES_ACT)
        logs.append(position.game.log("marines"))
    assert logs[0] == logs[1]


@pytest.mark.rule("modern.blip.section-hit")
def test_a_mission_that_counts_kills_scores_the_blips_value():
    position = marines_turn("<..b", "librarian", blips=[3], objectives=(Kill(9),))
    assert position.play("storm 3,0", dice=[2]).game.view("marines")["goals"][0]["done"] == 3


@pytest.mark.rule("modern.entry.lurking")
def test_an_area_holds_three_blips_which_may_stay_there():
    position = aliens_turn("<........@", blips_per_turn=4).play(*["assign entry-1"] * 3)
    assert position.asking == ALIENS_ACT
    assert [blip["entry"] for blip in pieces(end_turn(position), "blip")] == ["entry-1"] * 3


@pytest.mark.rule("modern.entry.lurking")
def test_any_number_of_models_may_lurk():
    position = aliens_turn("<........@", prepare=waiting(3, 3, 3))
    position.play("blip-1", "convert", "blip-2", "convert", "blip-3", "convert")
    assert [each["entry"] for each in pieces(end_turn(position), "genestealer")] == ["entry-1"] * 9


def at_the_exit(plan, *marines, **fields):
    return marines_turn(
        plan, *marines, zones={"X": ["2,0"]}, objectives=(Escape(2, ("X",)),), **fields
    )


@pytest.mark.rule("modern.exit.leave")
@pytest.mark.parametrize(("arrow", "price"), [(">", 1), ("<", 2)])
def test_leaving_is_a_step_beyond_the_exit(arrow, price):
    position = at_the_exit(f">.{arrow}", cp=6).play("terminator-2", f"leave +{price}cp")
    assert (alive(position, "terminator-2"), position.events("killed")) == (False, [])
    assert position.game.view()["goals"][0]["done"] == 1
    assert f"leave +{price + 1}cp" not in at_the_exit(f">.{arrow}", cp=6).actions("terminator-2")


@pytest.mark.rule("modern.exit.leave")
def test_nobody_leaves_sideways_or_from_elsewhere_and_aliens_never():
    assert refusal(at_the_exit(">.^"), "leave", "terminator-2") == "modern.exit.leave"
    assert refusal(at_the_exit("<.^"), "leave", "terminator-1") == "modern.exit.leave"
    assert "leave" not in kinds(at_the_exit("<<G", turn="aliens", facings=["east"]))
    assert "leave" not in kinds(at_the_exit("<#b#>", turn="aliens"))


@pytest.mark.rule("modern.exit.leave")
def test_a_marine_takes_what_he_carries():
    position = marines_turn(
        ".>",
        zones={"X": ["1,0"]},
        objectives=(Retrieve("archive", 1, ("X",)),),
        terrain=terrain(cargo=(Cargo("archive", squad=1),)),
    )
    assert ending(position.play("leave")) == ("marines", "modern.objective.retrieve")


def in_an_airlock(plan, **fields):
    airlock = Entry("airlock-1", *squares("0,0", "1,0"), EAST)
    squad = Squad(("sergeant-sword", "terminator"), airlock="airlock-1")
    return ModernPosition(plan, airlocks=(airlock,), squads=(squad,), **fields)


@pytest.mark.rule("modern.exit.controlled-area")
@pytest.mark.rule("modern.command.redraw")
def test_marines_in_a_controlled_area_see_nothing_and_step_on_in_any_order():
    position = in_an_airlock("#...b")
    assert (position.asking, seen(position), alive(position, "blip-1")) == (
        MARINES_ACT,
        set(),
        True,
    )
    assert cost(position, "terminator-2", "move 1,0") == 1
    assert (square(position, "terminator-2"), alive(position, "blip-1")) == ("1,0", False)


@pytest.mark.rule("modern.exit.controlled-area")
def test_aliens_neither_enter_nor_attack_nor_arrive_from_a_controlled_area():
    position = in_an_airlock("#G........@", turn="aliens", aliens=["termagant"], blips_per_turn=1)
    assert position.actions() == ["assign entry-1"]
    position.play("assign entry-1")
    assert targets(position, "move", "termagant-1") == {"2,0"}
    assert not {"assault", "shoot"} & kinds(position, "termagant-1")
