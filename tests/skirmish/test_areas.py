"""Flames and blasts."""

import pytest

from tests.support.skirmish import Position, hunt

rule = pytest.mark.rule
FLAMER, LAUNCHER = "marine [flamer]", "scout [missile-launcher]"
FRAG = "missile-launcher/frag"


def covered(position):
    return position.told("blasted", "squares")[-1]


@rule("skirmish.weapon.flame")
def test_a_flame_reaches_six_squares_from_the_muzzle_and_hits_without_a_roll():
    position = Position("R.....E", red=FLAMER).play("flame 6,0 flamer", dice=[4, 2])
    assert covered(position) == [f"{x},0" for x in range(1, 7)]
    assert (position.piece("chaos-marine-1"), position.ap("marine-1")) == (None, 3)
    assert Position("R......E", red=FLAMER).refused("flame 7,0 flamer") == "skirmish.weapon.flame"


@rule("skirmish.weapon.flame")
def test_nothing_stays_alight():
    position = Position("R..E", red=FLAMER).play("flame 3,0 flamer", "move 1,0", dice=[1])
    assert position.until("blue", "enemy").listed("shoot") == ["1,0 bolter"]


@rule("skirmish.weapon.flame", "skirmish.sight.cover")
def test_a_flame_ignores_cover():
    position = Position("R..\n...\n.#E", red=FLAMER, enemies="ork-boy")
    assert position.play("flame 2,2 flamer", dice=[4]).piece("ork-boy-1") is None


@rule("skirmish.weapon.flame")
def test_a_flame_covers_no_square_that_its_first_victim_hides():
    position = Position("R.EE", red=FLAMER, enemies="2 ork-boy")
    position.play("flame 2,0 flamer", dice=[4])
    assert (position.asking, position.wounds("ork-boy-2")) == (("red", "act"), 1)


@rule("skirmish.weapon.flame")
def test_the_player_adds_victims_while_six_joined_squares_can_hold_them():
    plan = """
        R..E
        ....
        ....
        E...
        ....
        ..E.
    """
    position = Position(plan, red=FLAMER, enemies="3 ork-boy").play("flame 3,0 flamer")
    assert (position.asking, position.listed("cover")) == (("red", "area"), ["0,3"])
    position.play("cover 0,3", dice=[3, 4])
    assert position.told("killed", "square") == ["0,3"]
    assert {"3,0", "0,3"} < set(covered(position))
    assert len(covered(position)) == 5


@rule("skirmish.weapon.flame")
def test_a_flame_is_one_group_so_it_cannot_leave_by_both_sides_of_its_bearer():
    position = Position("E.R.E", red=FLAMER).play("flame 4,0 flamer", dice=[1])
    assert covered(position) == ["3,0", "4,0"]


@rule("skirmish.weapon.flame")
def test_a_team_mate_in_the_way_is_hit_and_one_that_can_be_avoided_is_not():
    position = Position("RR.E", red=FLAMER).play("flame 3,0 flamer", dice=[4, 1, 1])
    assert position.piece("marine-2") is None
    position = Position("RR.E\n....", red=FLAMER).play("flame 3,0 flamer", "pass", dice=[1])
    assert "1,0" not in covered(position)


@rule("skirmish.weapon.flame")
@pytest.mark.parametrize("plan", ["RB.E", "RR.E\n#E##", "RR.."])
def test_a_flame_needs_a_target_and_crosses_no_rival_and_no_engaged_model(plan):
    assert Position(plan, red=FLAMER).listed("flame") == []


@rule("skirmish.weapon.flame", "skirmish.control.enemies")
def test_an_enemys_flame_spares_the_team_that_it_does_not_hunt():
    position = hunt("R.E...\n####.#\n####B#", enemies="ork-boy [burna]")
    position.play("move 3,0", "move 4,0", "flame 0,0 burna", dice=[1])
    assert covered(position) == ["0,0", "1,0", "2,0", "3,0"]
    position = hunt("....B\nR.E..\n.....", enemies="ork-boy [burna]")
    assert position.play("flame 0,1 burna", dice=[1]).asking == ("blue", "act")


@rule("skirmish.weapon.flame", "skirmish.door.destroy")
def test_a_flame_may_burn_a_door_down():
    position = Position("R.+", red=FLAMER).play("flame 2,0 flamer", dice=[6])
    assert position.game.view()["doors"] == {"2,0": "destroyed"}


@rule("skirmish.weapon.blast")
def test_a_blast_that_hits_takes_up_to_three_adjacent_squares_seen_or_not():
    plan = """
        ###EEE
        R..EEE
        ###EEE
    """
    position = Position(plan, red=LAUNCHER, enemies="9 ork-boy").play(f"shoot 3,1 {FRAG}", dice=[3])
    assert position.listed("cover") == ["3,0", "4,0", "4,1", "3,2", "4,2"]
    fewer = position.game.copy()
    fewer.table.dice.add([1])
    fewer.apply("pass")
    assert fewer.decision.prompt == "act"
    position.play("cover 4,0", "cover 4,1", "cover 4,2", dice=[4, 4, 3, 4])
    assert position.told("killed", "square") == ["4,0", "3,1", "4,2"]


@rule("skirmish.weapon.blast", "skirmish.sight.cover")
def test_each_model_under_a_blast_has_its_own_cover_from_the_shooter():
    position = Position("R..E\n###E", red=LAUNCHER, enemies="2 ork-boy")
    position.play(f"shoot 3,0 {FRAG}", "cover 3,1", dice=[3, 4, 4, 4])
    assert position.told("save", "save") == ["none", "cover"]


@rule("skirmish.weapon.blast")
@pytest.mark.parametrize(
    ("plan", "allowed"),
    [
        ("R.+R", ["3,0"]),
        ("R.+E", ["3,0"]),
        ("R.+=", ["3,0"]),
        ("R.+B", []),
        ("R.+RE", []),
        ("R.+EB", []),
        (".R+.", []),
        ("R.+.\n###E", []),
    ],
)
def test_a_blast_may_take_friends_but_no_rival_no_engaged_model_and_not_the_bearer(plan, allowed):
    position = Position(plan, red=LAUNCHER)
    position.play(f"shoot 2,0 {FRAG}", dice=[3] if allowed else [3, 1])
    assert position.listed("cover") == allowed


@rule("skirmish.weapon.blast", "skirmish.door.destroy")
def test_a_door_and_a_partition_under_a_blast_take_a_hit_each():
    position = Position("R.E+\n##=#", red="heavy-marine [plasma-cannon]")
    position.play("shoot 2,0 plasma-cannon", "cover 3,0", "cover 2,1", dice=[3, 1, 3, 4])
    assert (position.game.view()["doors"], position.shown["partitions"]) == (
        {"3,0": "destroyed"},
        [],
    )


@rule("skirmish.weapon.blast-miss")
@pytest.mark.parametrize(
    ("lot", "square"), [*enumerate(["0,0", "1,0", "2,0", "4,0", "0,2", "0,3"])]
)
def test_a_miss_strikes_one_model_drawn_among_the_shooter_and_all_that_he_sees(lot, square):
    plan = """
        RRB.EE
        .#####
        R#E###
        E#####
    """
    position = Position(plan, red=LAUNCHER, streams={"lots": [lot + 1]})
    position.play(f"shoot 4,0 {FRAG}", dice=[2, 4, 1])
    assert (position.told("stray", "count"), position.told("killed", "square")) == ([6], [square])


@rule("skirmish.weapon.blast-miss", "skirmish.weapon.overheat")
def test_a_plasma_cannon_that_rolls_1_strays_and_then_overheats():
    position = Position("R..E", red="heavy-marine [plasma-cannon]", streams={"lots": [2]})
    position.play("shoot 3,0 plasma-cannon", dice=[1, 2, 2])
    assert position.told("killed", "piece") == ["chaos-marine-1", "heavy-marine-1"]


@rule("skirmish.weapon.blast-miss", "skirmish.sight.cover")
def test_the_victim_of_a_miss_has_his_cover():
    position = Position("R..\n...\n.#E", red=LAUNCHER, enemies="ork-boy", streams={"lots": [2]})
    assert position.play(f"shoot 2,2 {FRAG}", dice=[1, 4, 4]).wounds("ork-boy-1") == 1


@rule("skirmish.end.round-limit")
def test_a_flame_scores_the_enemies_that_it_slays_and_not_the_friends():
    position = Position("RR.E", red=FLAMER, enemies="ork-boy")
    position.play("flame 3,0 flamer", dice=[4, 1, 4])
    assert len(position.told("killed", "piece")) == 2
    assert position.shown["scores"]["red"]["slain"] == 9
