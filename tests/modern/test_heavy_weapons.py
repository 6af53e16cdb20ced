"""The heavy flamer and the assault cannon."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    door,
    end_turn,
    flames,
    given,
    kinds,
    next_round,
    refusal,
    seen,
    square,
    targets,
    unopposed,
)
from tests.modern.asking import (
    alive,
    cost,
    marines_turn,
    on_overwatch,
)

FLAMER, CANNON = "terminator-flamer", "terminator-assault-cannon"
GUNNER = f"{CANNON}-1"


@pytest.mark.rule("modern.flamer.target")
def test_the_flamer_aims_at_an_empty_square_or_an_alien_and_never_at_itself():
    position = marines_turn("#.>\n>.G\n#.+", FLAMER, FLAMER)
    assert targets(position, "flame", f"{FLAMER}-2") == {"1,0", "1,1", "1,2", "2,1"}
    assert "self-destruct" not in kinds(position, f"{FLAMER}-2")


@pytest.mark.rule("modern.flamer.target")
def test_marines_in_the_section_are_rolled_for_the_firer_included():
    position = marines_turn(">.<G", FLAMER).play("flame 1,0", dice=[1, 2, 2])
    assert list(position.state.pieces) == [f"{FLAMER}-1"]
    assert flames(position) == {"0,0", "1,0", "2,0", "3,0"}


@pytest.mark.rule("modern.flamer.target")
def test_a_closed_door_stops_the_fire_unharmed_until_it_is_opened():
    position = marines_turn(">.+.G", FLAMER, sections="abbbb").play("flame 1,0")
    assert (flames(position), door(position, "2,0")) == ({"1,0"}, "closed")
    end_turn(position).play("move 3,0").play("door 2,0", dice=[2])
    assert (flames(position), alive(position, "genestealer-1")) == (
        {"1,0", "2,0", "3,0", "4,0"},
        False,
    )


@pytest.mark.rule("modern.flamer.target")
def test_an_empty_flamer_neither_fires_nor_reloads():
    position = marines_turn(">..", FLAMER, sections="aab", first={"shots": 1}, cp=6)
    assert not {"flame", "reload"} & kinds(position.play("flame 2,0"))


@pytest.mark.rule("modern.flamer.persistent")
def test_flames_block_sight_and_entry_until_the_end_phase():
    position = marines_turn(">..G", FLAMER, sections="abbc").play("flame 1,0")
    assert "3,0" not in seen(position)
    assert refusal(position, "move 1,0") == "modern.flamer.persistent"
    assert refusal(end_turn(position), "move 2,0") == "modern.flamer.persistent"
    assert "move 1,0" in end_turn(position).actions()


@pytest.mark.rule("modern.flamer.persistent")
@pytest.mark.parametrize(("die", "survives"), [(1, True), (2, False)])
def test_a_survivor_rolls_for_each_burning_square_that_it_steps_into(die, survives):
    position = marines_turn(">....G", FLAMER, sections="aabbbb").play("flame 2,0", dice=[1])
    end_turn(position).play("turn north", "turn west").play("move 4,0", dice=[1])
    assert alive(position.play("move 3,0", dice=[die]), "genestealer-1") == survives


@pytest.mark.rule("modern.flamer.persistent")
def test_a_survivor_steps_out_of_the_flames_without_a_roll():
    position = marines_turn(">..G", FLAMER, sections="aaab").play("flame 3,0", dice=[1])
    assert square(end_turn(position).play("move 2,0"), "genestealer-1") == "2,0"


@pytest.mark.rule("modern.cannon.ammunition")
def test_every_shot_spends_one_of_ten():
    position = marines_turn(">....G", CANNON).play("shoot 5,0", dice=[1, 1, 2])
    position.play("move-and-fire 1,0", "shoot 5,0", "overwatch", dice=[1, 1, 2])
    unopposed(end_turn(position), "move 4,0").play("shoot 4,0", dice=[1, 1, 2])
    assert position.piece(GUNNER)["shots"] == 7


@pytest.mark.rule("modern.cannon.ammunition")
def test_an_empty_cannon_neither_fires_nor_sets_overwatch():
    position = marines_turn(">..G", CANNON, first={"shots": 0})
    assert not {"shoot", "overwatch", "move-and-fire", "turn-and-fire"} & kinds(position)
    assert refusal(position, "overwatch") == "modern.cannon.ammunition"
    position = unopposed(on_overwatch(">...G", CANNON, first={"shots": 1}), "move 3,0")
    assert unopposed(position.play("shoot 3,0", dice=[1, 1, 2]), "move 2,0").asking == ALIENS_ACT


@pytest.mark.rule("modern.cannon.reload")
@pytest.mark.rule("modern.action.costs")
def test_an_empty_cannon_gets_ten_shots_for_four_points():
    position = marines_turn(">.", CANNON, first={"shots": 0})
    assert (cost(position, GUNNER, "reload"), position.piece(GUNNER)["shots"]) == (4, 10)


@pytest.mark.rule("modern.cannon.reload")
def test_a_cannon_with_a_shot_left_cannot_be_reloaded():
    assert (
        refusal(marines_turn(">.", CANNON, first={"shots": 1}), "reload") == "modern.cannon.reload"
    )


@pytest.mark.rule("modern.cannon.reload")
def test_there_is_one_reload_in_a_mission():
    position = marines_turn(">..G", CANNON, first={"shots": 0}).play("reload")
    next_round(position, cp=6).play(
        *["shoot 3,0"] * 4, *["shoot 3,0 +1cp"] * 6, dice=[1, 1, 2] * 10
    )
    assert next_round(position).piece(GUNNER)["shots"] == 0
    assert refusal(position, "reload") == "modern.cannon.reload"


@pytest.mark.rule("modern.cannon.malfunction")
@pytest.mark.parametrize(
    ("first", "pool"), [({"shots": 1}, [3, 3, 3]), ({"reloaded": True}, [3, 3, 2])]
)
def test_only_a_triple_after_the_reload_bursts_the_cannon(first, pool):
    assert alive(marines_turn(">..G", CANNON, first=first).play("shoot 3,0", dice=pool), GUNNER)


@pytest.mark.rule("modern.cannon.malfunction")
@pytest.mark.rule("modern.plasma.explosion")
def test_the_shot_counts_and_then_the_burst_kills_the_firer_and_his_section_on_four():
    position = marines_turn(
        "G+<<G>.G",
        "terminator",
        "terminator",
        CANNON,
        sections="aaaaaaab",
        prepare=given(f"{CANNON}-3", reloaded=True),
    )
    position.play(f"{CANNON}-3", "shoot 7,0", dice=[5, 5, 5, 4, 3, 4, 4])
    assert list(position.state.pieces) == ["terminator-1", "genestealer-1"]
    assert door(position, "1,0") == "destroyed"


@pytest.mark.rule("modern.cannon.malfunction")
def test_a_cannon_bursts_on_overwatch_too():
    position = on_overwatch(">..G", CANNON, sections="abbb", first={"reloaded": True})
    unopposed(position, "move 2,0").play("shoot 2,0", dice=[1, 1, 1])
    assert list(position.state.pieces) == ["genestealer-1"]


@pytest.mark.rule("modern.flamer.target")
def test_the_flamer_is_not_aimed_at_a_wolf():
    assert targets(marines_turn(">>.", FLAMER, "fenrisian-wolf"), "flame") == {"2,0"}
