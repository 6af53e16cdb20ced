"""The book's worked examples."""

import pytest

from tests.support.skirmish import Position
from voidwreck.engine.errors import IllegalAction
from voidwreck.rules.skirmish.options import Group, Options
from voidwreck.rules.skirmish.ready import read_models
from voidwreck.rules.skirmish.rules import Skirmish
from voidwreck.rules.skirmish.scenario import Scenario

NO_MAP = Scenario(floor=())


def reviewed(value, models):
    draft = Options(roster=(Group(value, read_models(models)),))
    return Skirmish.review(NO_MAP, draft)["roster"][0]


@pytest.mark.rule("skirmish.example.blip-price")
def test_a_blip_of_3_has_75_points_between_teams_of_500():
    assert Skirmish.review(NO_MAP, Options(budget=500))["blip_point"] == 25
    assert reviewed(3, "daemon")["allowance"] == 75


@pytest.mark.rule("skirmish.example.blip-contents")
@pytest.mark.parametrize(
    ("value", "models", "points"),
    [
        (1, "chaos-marine [pistol-and-sword]", 25),
        (1, "chaos-marine [heavy-bolter]", 25),
        (1, "daemon [sword]", 25),
        (2, "3 chaos-marine", 45),
        (2, "2 chaos-marine [pistol-and-sword]", 50),
    ],
)
def test_the_books_blips_are_legal_and_have_no_room_for_another_model(value, models, points):
    group = reviewed(value, models)
    assert (group["points"], group["problems"]) == (points, [])
    assert not any(model["problems"] for model in group["models"])
    (problem,) = reviewed(value, f"{models}; daemon")["problems"]
    assert problem["message"] == "skirmish-list-allowance"


@pytest.mark.rule("skirmish.example.enemy-total")
def test_the_blips_are_worth_1160_points_between_teams_of_400():
    blips = Position("R.", budget=400).game.view()["skirmish"]["unrevealed"]
    assert sum(value * count for value, count in enumerate(blips)) == 58
    assert Skirmish.review(NO_MAP, Options(budget=400))["blip_point"] * 58 == 1160


@pytest.mark.rule("skirmish.example.action-points")
@pytest.mark.parametrize(
    ("unit", "ap"), [("marine", 7), ("scout", 8), ("terminator", 6), ("genestealer", 10)]
)
def test_a_model_takes_as_many_steps_as_the_book_gives_it_points(unit, ap):
    if unit == "genestealer":
        position = Position("E" + "." * 12, enemies=unit, turn="blue", phase="enemy")
    else:
        position = Position("R" + "." * 12, red=unit)
    position.play(*(f"move {x},0" for x in range(1, ap + 1)))
    with pytest.raises(IllegalAction) as refusal:
        position.play(f"move {ap + 1},0")
    assert refusal.value.rule == "skirmish.ap.costs"


@pytest.mark.rule("skirmish.example.shot-cost")
@pytest.mark.parametrize(
    ("model", "gun", "dice"),
    [("marine", "bolter", [1]), ("scout [heavy-bolter]", "heavy-bolter", [1, 2, 2])],
)
def test_a_bolter_and_a_heavy_bolter_both_cost_4(model, gun, dice):
    position = Position("R...E", red=model)
    name = position.game.decision.piece
    before = position.piece(name)["ap"]
    position.play(f"shoot 4,0 {gun}", dice=dice)
    assert before - position.piece(name)["ap"] == 4


@pytest.mark.rule("skirmish.example.autocannon")
def test_an_autocannon_rolls_two_dice_for_4():
    position = Position(
        "R...E", enemies="chaos-terminator [autocannon]", turn="blue", phase="enemy"
    )
    assert position.piece("chaos-terminator-1")["ap"] == 5
    position.play("shoot 0,0 autocannon", dice=[1, 2])
    assert position.events("skirmish-shot")[0]["dice"] == [[1, 2]]
    assert position.piece("chaos-terminator-1")["ap"] == 1


@pytest.mark.rule("skirmish.example.unjam")
def test_an_assault_cannon_takes_6_to_unjam():
    position = Position("R...E", red="terminator [assault-cannon]")
    position.play("shoot 4,0 assault-cannon", dice=[1, 1, 2])
    assert position.piece("terminator-1")["jams"] == {"assault-cannon": 6}
    position.play("clear-jam assault-cannon 1", "end", "end", "end")
    position.play("clear-jam assault-cannon 4")
    assert position.piece("terminator-1")["markers"] == ["jammed"]
    position.play("clear-jam assault-cannon 1")
    assert position.piece("terminator-1")["markers"] == []


@pytest.mark.rule("skirmish.example.plasma-rapid-fire")
def test_rapid_fire_with_a_plasma_gun_takes_all_7():
    position = Position("R...E", red="marine [plasma-gun]")
    assert position.offer("marine-1", "shoot 4,0 plasma-gun").ap == 4
    position.play("rapid-fire 4,0 plasma-gun", dice=[2, 3, 1])
    assert position.events("skirmish-shot")[0]["dice"] == [[2, 3]]
    assert position.piece("marine-1")["ap"] == 0


@pytest.mark.rule("skirmish.example.cover")
def test_the_picture_of_sight_and_cover():
    plan = """
        ##E..
        ##E..
        .R.EE
        ##...
        ##..E
    """
    in_cover = {"2,1": True, "3,2": False, "4,4": False}
    shots = [action for action in Position(plan).actions() if action.startswith("shoot")]
    assert shots == [f"shoot {square} bolter" for square in in_cover]
    for square, covered in in_cover.items():
        position = Position(plan, enemies="5 ork-boy")
        position.play(f"shoot {square} bolter", dice=[6, 6, 4] if covered else [6, 6])
        assert bool(position.events("skirmish-killed")) != covered
