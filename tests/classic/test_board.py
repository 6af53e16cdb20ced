"""The board, the forces, set-up and what each player may know."""

import pytest

from tests.classic.support import (
    MARINES_ACT,
    NewGame,
    door,
    end_turn,
    flames,
    kinds,
    markers,
    next_round,
    pieces,
    refusal,
    shots,
    square,
    targets,
)
from tests.support.position import Position, scenario_of
from voidwreck.missions import bundled_missions
from voidwreck.rules.hulk.scenario import Squad


@pytest.mark.rule("classic.board.squares")
def test_a_square_holds_one_piece_and_only_figures_have_a_facing():
    p = Position(">>G#b", facings=["south"])
    assert refusal(p, "move 1,0") == "classic.move.blocked"
    assert [piece["facing"] for piece in p.game.view()["pieces"]] == ["east", "east", "south", None]


@pytest.mark.rule("classic.board.squares")
def test_whatever_is_not_floor_is_wall():
    p = Position("..>")
    assert refusal(p, "move 3,0") == refusal(p, "move 3,1") == "classic.move.blocked"


@pytest.mark.rule("classic.board.squares")
def test_a_section_is_what_a_flamer_burns():
    p = Position(">......", sections="aabbbcc", marines=["flamer"]).play("flame 3,0")
    assert flames(p) == {"2,0", "3,0", "4,0"}


@pytest.mark.rule("classic.board.adjacent")
@pytest.mark.parametrize("plan", ["..\n^.", "#.\n^.", "..\n^#"])
def test_diagonal_squares_are_adjacent(plan):
    assert square(Position(plan).play("move 1,0"), "marine-1") == "1,0"


@pytest.mark.rule("classic.board.adjacent")
def test_squares_that_touch_between_two_walls_are_not_adjacent():
    assert refusal(Position("#.\n^#"), "move 1,0") == "classic.board.adjacent"
    assert refusal(Position("#+\n^#"), "door 1,0") == "classic.door.operate"
    assert "2,0" not in targets(Position(">.."), "move")


@pytest.mark.rule("classic.board.adjacent", "classic.blip.no-adjacent")
def test_a_blip_may_stand_across_a_solid_corner_from_a_marine():
    assert targets(Position("#.b\nv##", turn="aliens"), "move") == {"1,0"}


@pytest.mark.rule("classic.board.range")
def test_range_counts_the_target_and_a_diagonal_as_one_square():
    hall = "\n".join([">" + "." * 14, *["." * 15] * 14])
    sections = "\n".join(["a" + "b" * 14, *["b" * 15] * 14])
    reached = targets(Position(hall, sections=sections, marines=["flamer"]), "flame")
    assert {"12,0", "12,7", "12,12"} <= reached
    assert not {"13,0", "13,13"} & reached


def must_lurk(plan):
    p = Position(plan, turn="aliens", blips_per_turn=1).play("assign entry-1")
    return markers(p, pieces(p, "blip")[-1]["id"]) == ["lurking"]


@pytest.mark.rule("classic.board.path-distance")
def test_path_distance_ignores_doors_flames_pieces_and_facing():
    assert must_lurk("@.+*G..>")
    assert not must_lurk("@.+*G...>")


@pytest.mark.rule("classic.board.path-distance")
def test_path_distance_goes_round_walls_and_takes_diagonals():
    assert must_lurk("@....\n####.\n#<...")
    assert not must_lurk("@.....\n#####.\n#<....")


@pytest.mark.rule("classic.forces.squad")
@pytest.mark.parametrize(
    "mission",
    [each for each in bundled_missions() if each.rules == "classic"],
    ids=lambda mission: mission.id,
)
def test_every_squad_is_a_sergeant_three_marines_and_a_flamer(mission):
    for squad in mission.scenario.squads:
        assert sorted(squad.units) == ["flamer", "marine", "marine", "marine", "sergeant"]


@pytest.mark.rule("classic.forces.squad")
@pytest.mark.parametrize(
    ("unit", "weapon"), [("sergeant", "shoot"), ("marine", "shoot"), ("flamer", "flame")]
)
def test_each_marine_has_one_weapon(unit, weapon):
    p = Position(">.G", sections="abb", marines=[unit])
    assert kinds(p) & {"shoot", "flame"} == {weapon}


@pytest.mark.rule("classic.forces.squad")
def test_a_bolter_never_runs_out():
    p = Position(">.G")
    for _ in range(10):
        next_round(p.play(*["shoot 2,0"] * 4, dice=[1, 2] * 4))
    assert len(shots(p)) == 40


def two_marines():
    squad = Squad(("sergeant", "marine"), zones=("A",))
    return NewGame(scenario_of("AAA+.@", squads=(squad,), starting_blips=1))


@pytest.mark.rule("classic.setup.order")
def test_blips_are_placed_then_marines_deploy_then_the_marines_begin():
    p = two_marines()
    assert p.asking == ("aliens", "reinforce")
    assert p.play("assign entry-1").asking == ("marines", "deploy")
    assert p.play("marine-2", "place 0,0").asking == ("marines", "face")
    assert targets(p, "face") == {"north", "east", "south", "west"}
    p.play("face south", "place 2,0", "face west")
    assert (p.asking, p.game.view()["round"], door(p, "3,0")) == (MARINES_ACT, 1, "closed")
    assert [(m["square"], m["facing"]) for m in p.game.view()["pieces"][:2]] == [
        ("2,0", "west"),
        ("0,0", "south"),
    ]


@pytest.mark.rule("classic.setup.order")
def test_a_marine_deploys_on_a_free_square_of_his_zone():
    p = two_marines().play("assign entry-1", "place 1,0", "face east")
    assert targets(p, "place") == {"0,0", "2,0"}
    assert refusal(p, "place 1,0") == refusal(p, "place 4,0") == "classic.setup.order"


def known(p, seat):
    return p.game.view(seat), p.game.log(seat)


@pytest.mark.rule("classic.info.hidden")
def test_only_the_stealer_player_knows_a_blip():
    one, three = (
        Position("^#..@", turn="aliens", blips_per_turn=1, streams={"blips": [index]})
        for index in (1, 32)
    )
    for p in (one, three):
        p.play("assign entry-1", "move 3,0")
    assert [p.piece("blip-1", "aliens")["value"] for p in (one, three)] == [1, 3]
    assert known(one, "marines") == known(three, "marines")
    assert known(one, None) == known(three, None)


@pytest.mark.rule("classic.info.hidden")
def test_only_the_marine_player_knows_the_counter_until_the_end_phase():
    low, high = (Position(">..", cp=cp).play("move 1,0 +1cp", "end") for cp in (1, 6))
    assert high.game.view("marines")["command"] == {"spent": 1, "drawn": 6}
    assert high.game.view("aliens")["command"] == {"spent": 1, "drawn": None}
    assert known(low, "aliens") == known(high, "aliens")
    assert known(low, None) == known(high, None)
    assert end_turn(high).events("command-shown", "aliens")[0]["args"]["value"] == 6


@pytest.mark.rule("classic.info.hidden")
def test_a_blip_destroyed_by_fire_stays_secret():
    one, three = (
        Position(">.Gb", sections="abbb", marines=["flamer"], blips=[value]) for value in (1, 3)
    )
    for p in (one, three):
        assert p.play("flame 1,0", dice=[1, 2]).piece("blip-1") is None
    assert known(one, "marines") == known(three, "marines")


@pytest.mark.rule("classic.info.hidden")
def test_everything_but_the_two_secrets_is_public():
    p = Position(">>.G", marines=["flamer"], cp=4, options={"timer": True})
    p.play("marine-2", "shoot 3,0 +1cp", "overwatch", dice=[1, 2])
    view = p.game.view("aliens")
    assert view["pieces"] == p.game.view("marines")["pieces"]
    assert (view["pieces"][0]["shots"], view["pieces"][1]["ap"]) == (6, 2)
    assert (view["pieces"][1]["markers"], view["time_limit"]) == (["overwatch"], 120)
    assert p.events("shot", "aliens")[0]["dice"] == [[1, 2]]
    assert "pool" not in view
