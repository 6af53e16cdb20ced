"""Our exact tests for the book's types of objective."""

import pytest

from tests.classic.support import (
    end_turn,
    ending,
    next_round,
)
from tests.modern.asking import (
    marines_turn,
    terrain,
)
from voidwreck.engine.squares import WEST, parse_square
from voidwreck.rules.hulk.scenario import Swarm
from voidwreck.rules.hulk.terrain import Cargo, Console
from voidwreck.rules.modern.objectives import (
    Cleanse,
    Destroy,
    Glands,
    Operate,
    Protect,
    Retrieve,
    Seek,
    Slay,
)

HIT = [6, 1]


def two_tanks(objective, **fields):
    ground = terrain(tank=["2,0", "2,1"])
    return marines_turn(">.X\n..X", terrain=ground, objectives=(objective,), **fields)


def with_survivor(plan, **fields):
    return marines_turn(
        plan,
        terrain=terrain(cargo=(Cargo("survivor", parse_square("1,0")),)),
        zones={"X": ["0,0"]},
        objectives=(Retrieve("survivor", 1, ("X",)),),
        **fields,
    )


@pytest.mark.rule("modern.objective.cleanse")
@pytest.mark.parametrize(
    ("mix", "ended"), [((1,), ("marines", "modern.objective.cleanse")), ((1, 1), None)]
)
def test_cleansing_needs_an_empty_stack_and_no_enemy_left(mix, ended):
    position = marines_turn(
        ">.Gb", "librarian", blip_mix=mix, swarm=Swarm(finite=True), objectives=(Cleanse(),)
    )
    assert ending(position.play("storm 3,0", dice=[6])) is None
    assert ending(position.play("shoot 2,0", dice=HIT)) == ended


@pytest.mark.rule("modern.objective.destroy")
def test_everything_in_the_zone_must_be_destroyed():
    position = two_tanks(Destroy(("X",))).play("shoot 2,0", dice=HIT)
    assert ending(position) is None
    assert ending(position.play("shoot 2,1", dice=HIT)) == ("marines", "modern.objective.destroy")


@pytest.mark.rule("modern.objective.destroy")
def test_a_mission_may_ask_for_consoles_to_be_used():
    ground = terrain(consoles=(Console(parse_square("1,0"), WEST),))
    position = marines_turn(">", terrain=ground, objectives=(Operate(1),)).play("use-console 1,0")
    assert ending(position) == ("marines", "modern.objective.destroy")


@pytest.mark.rule("modern.objective.rescue")
def test_a_survivor_is_carried_off_the_map():
    position = with_survivor(".<").play("take survivor-1", "move 0,0", "leave")
    assert ending(position) == ("marines", "modern.objective.rescue")


@pytest.mark.rule("modern.objective.rescue")
@pytest.mark.parametrize(
    ("found", "ended"), [(False, None), (True, ("aliens", "modern.objective.rescue"))]
)
def test_an_alien_kills_a_survivor_only_once_he_has_been_found_and_left(found, ended):
    position = with_survivor(".<G").play(
        *["take survivor-1", "drop survivor-1"] * found, "move 0,0"
    )
    assert ending(end_turn(position).play("move 1,0")) == ended


@pytest.mark.rule("modern.objective.retrieve")
def test_the_mission_is_lost_with_its_object():
    ground = terrain(cargo=(Cargo("archive", parse_square("1,0"), fragile=True),))
    position = marines_turn(
        ">.", "terminator-flamer", sections="ab", terrain=ground, objectives=(Retrieve("archive"),)
    )
    assert ending(position.play("flame 1,0")) == ("aliens", "modern.objective.retrieve")


@pytest.mark.rule("modern.objective.retrieve")
def test_glands_cannot_be_recovered_once_the_apothecary_is_dead():
    position = marines_turn(">G#<", "apothecary", objectives=(Glands(1),))
    assert ending(position.play("assault", dice=[1, 6, 6, 6])) == (
        "aliens",
        "modern.objective.retrieve",
    )


@pytest.mark.rule("modern.objective.seek-and-destroy")
def test_the_quarry_is_found_on_a_one_or_in_the_last_place_left():
    found = ("marines", "modern.objective.seek-and-destroy")
    assert ending(two_tanks(Seek(("X",))).play("shoot 2,0", dice=[*HIT, 1])) == found
    position = two_tanks(Seek(("X",))).play("shoot 2,0", dice=[*HIT, 2])
    assert ending(position) is None
    assert ending(position.play("shoot 2,1", dice=HIT)) == found


@pytest.mark.rule("modern.objective.seek-and-destroy")
def test_a_mission_may_ask_for_the_death_of_one_species():
    position = marines_turn(
        ">GG", aliens=["genestealer", "broodlord"], objectives=(Slay("broodlord"),)
    )
    assert ending(position.play("shoot 1,0", dice=[6, 6])) is None
    assert ending(position.play("shoot 2,0", dice=[6, 6]))[0] == "marines"


@pytest.mark.rule("modern.objective.defend")
def test_one_thing_must_stand_until_the_stated_round_ends():
    position = next_round(two_tanks(Protect(("X",), 2)).play("shoot 2,0", dice=HIT))
    assert ending(position) is None
    assert ending(next_round(position)) == ("marines", "modern.objective.defend")
    position = two_tanks(Protect(("X",), 2)).play("shoot 2,0", "shoot 2,1", dice=HIT * 2)
    assert ending(position) == ("aliens", "modern.objective.defend")
