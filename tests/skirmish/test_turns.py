"""The sequence of play, action points, and who runs which enemy."""

import pytest

from tests.support.skirmish import Position, hunt, watching

rule = pytest.mark.rule


@rule("skirmish.turn.sequence", "skirmish.control.enemies")
@pytest.mark.parametrize(("first", "second"), [("red", "blue"), ("blue", "red")])
def test_each_player_leads_his_team_and_then_the_enemies_that_hunt_the_other(first, second):
    position, met = Position("R.E....E.B", turn=first), []
    hunter_of = {"red": "chaos-marine-1", "blue": "chaos-marine-2"}
    leader = {"red": "marine-1", "blue": "marine-2"}
    for _ in range(5):
        view, decision = position.game.view(), position.game.decision
        assert position.listed("select") == []
        met.append((view["round"], decision.seat, view["phase"], decision.piece))
        position.play("end")
    assert met == [
        (1, first, "imperial", leader[first]),
        (1, first, "enemy", hunter_of[second]),
        (1, second, "imperial", leader[second]),
        (1, second, "enemy", hunter_of[first]),
        (2, first, "imperial", leader[first]),
    ]


@rule("skirmish.turn.activation")
def test_models_act_in_any_order_and_each_is_done_once_the_next_starts():
    position = Position("R.R.R.").play("marine-3", "move 5,0", "marine-1", "move 1,0")
    assert position.refused("marine-3") == "skirmish.turn.activation"
    assert position.listed("select") == ["marine-2"]


@rule("skirmish.turn.activation")
def test_points_are_not_kept_for_the_next_round():
    position = Position("R.R.").play("move 1,0").until("red")
    position.play("move 0,0", "marine-2", "move 3,0")
    assert position.ap("marine-2") == 6
    assert position.until("red").play("move 1,0").ap("marine-1") == 6


@rule("skirmish.turn.activation", "skirmish.control.quarry")
def test_an_enemy_that_changes_its_quarry_does_not_act_twice_in_a_round():
    position = Position("R....E...B").until("red", "enemy")
    position.play("move 4,0", "move 3,0", "end", "end")
    assert position.piece("chaos-marine-1")["quarry"] == "red"
    assert (position.game.view()["round"], position.asking) == (2, ("red", "act"))
    assert position.until("blue", "enemy").game.decision.piece == "chaos-marine-1"


@rule("skirmish.ap.allowance")
@pytest.mark.parametrize(
    ("model", "ap"),
    [
        ("captain [artificer-armour]", 6),
        ("captain [terminator-armour]", 6),
        ("lieutenant [iron-halo]", 7),
        ("heavy-marine [lascannon]", 6),
        ("scout [sniper-rifle]", 7),
        ("terminator [cyclone]", 5),
        ("terminator [assault-cannon]", 5),
        ("terminator [heavy-flamer]", 6),
        ("daemon", 9),
        ("wych", 10),
        ("archon [shadow-field]", 9),
        ("nob [eavy-armour, big-shoota]", 8),
        ("nob [cybork-body]", 10),
    ],
)
def test_a_model_has_4_points_plus_its_save_less_1_for_a_heavy_weapon(model, ap):
    position = Position("R.", red=model)
    name = position.game.decision.piece
    assert position.play("move 1,0").ap(name) == ap - 1


@rule("skirmish.ap.costs")
def test_actions_come_in_any_order_while_they_can_be_paid_in_full():
    position = Position("R....E", red="scout")
    position.play("shoot 5,0 bolt-pistol", "shoot 5,0 bolt-pistol", dice=[1, 1])
    assert position.refused("move 1,0") == "skirmish.ap.costs"
    position.until("red").play("move 1,0", "shoot 5,0 bolt-pistol", dice=[1])
    assert position.refused("shoot 5,0 bolt-pistol") == "skirmish.ap.costs"
    assert position.refused("overwatch") == "skirmish.ap.costs"
    assert position.play("move 2,0").ap("scout-1") == 2


@rule("skirmish.game.sides")
def test_rivals_neither_engage_nor_attack_nor_command_each_other():
    position = Position("RB.")
    assert position.markers("marine-1") == position.markers("marine-2") == []
    for action in ("shoot 1,0 bolter", "assault 1,0 unarmed", "marine-2"):
        assert position.refused(action) == "skirmish.game.sides"


@rule("skirmish.control.quarry", "skirmish.board.squares")
@pytest.mark.parametrize("revealer", ["red", "blue"])
@pytest.mark.parametrize(
    ("plan", "quarry"),
    [
        ("R.E..B", "red"),
        ("R..E.B", "blue"),
        ("R.E.B", None),
        ("R#E##B", None),
        ("R+E..B", "red"),
        ("R=E..B", "blue"),
        ("R.+E...B", "red"),
        ("R#E..B\n...###", "blue"),
        ("R..###\n...###\n..E..B", "red"),
    ],
)
def test_an_enemy_hunts_the_team_nearer_on_foot_or_else_its_revealer(plan, quarry, revealer):
    position = Position(plan, hunting=[revealer])
    assert position.piece("chaos-marine-1")["quarry"] == revealer
    assert position.play("end").piece("chaos-marine-1")["quarry"] == (quarry or revealer)


@rule("skirmish.control.quarry")
def test_on_a_tie_an_enemy_goes_back_to_its_revealer():
    position = Position("R...E..B.", hunting=["red"]).until("blue")
    assert position.piece("chaos-marine-1")["quarry"] == "blue"
    position.play("move 8,0", "end")
    assert position.piece("chaos-marine-1")["quarry"] == "red"


@rule("skirmish.control.quarry", "skirmish.control.enemies")
def test_an_enemy_keeps_its_quarry_all_through_the_phase_and_aims_at_no_other_team():
    position = hunt("R.E...B+").play("move 3,0", "move 4,0")
    assert position.listed("shoot") == ["0,0 bolter"]
    assert position.refused("shoot 6,0 bolter") == "skirmish.control.enemies"
    position.play("move 5,0", "face east")
    assert position.refused("assault 6,0 unarmed") == "skirmish.control.enemies"


@rule("skirmish.control.enemies", "skirmish.melee.parry")
def test_an_enemy_parries_and_ripostes_against_either_team_for_the_other_player():
    position = Position("REB", enemies="chaos-sorcerer [sword, power-fist]", hunting=["blue"])
    position.play("assault 1,0 unarmed", dice=[6])
    assert (position.asking, position.game.decision.role) == (("blue", "parry"), "enemies")
    position.play("parry 1", dice=[1])
    assert position.asking == ("blue", "riposte")
    position.play("strike chaos-sorcerer-1 power-fist", dice=[4, 1, 1, 2])
    assert position.piece("marine-1") is None


@rule("skirmish.control.enemies")
def test_the_parting_attack_and_the_re_rolls_of_an_enemy_are_the_other_players_too():
    enemy = "chaos-sorcerer [sword, power-fist, spiky-bits]"
    position = Position(".REB", enemies=enemy, hunting=["blue"]).play("disengage 0,0")
    assert position.asking == ("blue", "riposte")
    position.play("strike chaos-sorcerer-1 sword", dice=[1, 1, 1])
    assert position.asking == ("blue", "reroll")


@rule("skirmish.control.enemies", "skirmish.overwatch.fire")
def test_the_other_player_picks_the_gun_of_an_enemy_on_overwatch():
    enemy = "chaos-sorcerer [bolter, bolt-pistol]"
    position = Position("R...E", enemies=enemy, prepare=watching("chaos-sorcerer-1"))
    assert position.play("move 1,0").asking == ("blue", "overwatch")
