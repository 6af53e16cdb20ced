"""The three objectives, and every way for a game to end."""

import pytest

from tests.support.skirmish import Position, altering, hunt
from voidwreck.rules.skirmish.scenario import Scenario

rule = pytest.mark.rule


def progress(position):
    return [score["progress"] for score in position.shown["scores"].values()]


def carrying(*names):
    return altering(*names, relic=True)


@rule("skirmish.objective.relic")
def test_a_relic_is_taken_for_2_from_beside_it_or_from_its_square_and_one_is_the_limit():
    position = Position("R.**")
    assert (position.shown["objective"], position.listed("take-relic")) == ("relic", [])
    assert position.play("move 1,0").listed("take-relic") == ["2,0"]
    assert position.play("move 2,0").listed("take-relic") == ["2,0", "3,0"]
    position.play("take-relic 2,0")
    assert (position.shown["relics"], position.ap("marine-1")) == (["3,0"], 3)
    assert position.refused("take-relic 3,0") == "skirmish.objective.relic"
    assert progress(position) == [1, 0]
    assert Position("R#\n.*").listed("take-relic") == []


@rule("skirmish.objective.relic")
def test_a_relic_passes_for_2_to_an_adjacent_unengaged_team_mate_with_none():
    plan = """
        RB#.
        RRRE
        .R#.
        .R#.
    """
    position = Position(plan, prepare=carrying("marine-2", "marine-3"))
    assert position.listed("pass-relic", "marine-3") == ["0,0", "1,2"]
    position.play("marine-3", "pass-relic 1,2")
    assert [position.piece(f"marine-{number}")["relic"] for number in (3, 5)] == [False, True]
    assert position.ap("marine-3") == 5


@rule("skirmish.objective.relic")
def test_a_slain_carrier_drops_the_relic_for_either_team():
    position = hunt("R#BR..E", prepare=carrying("marine-2")).play(
        "shoot 3,0 bolter", dice=[6, 6, 1]
    )
    assert (position.shown["relics"], progress(position)) == (["3,0"], [0, 0])
    assert progress(position.until("blue").play("take-relic 3,0")) == [0, 1]


@rule("skirmish.objective.relic", "skirmish.end.victory")
def test_a_relic_scores_in_its_carriers_own_zone_and_the_second_wins():
    position = Position("2R1#R1", prepare=carrying("marine-1", "marine-2"))
    assert progress(position.play("move 0,0")) == [2, 0]
    position.play("move 1,0", "move 2,0")
    assert (progress(position), position.piece("marine-1")["relic"]) == ([3, 0], False)
    assert (position.result, position.shown["relics"]) == (None, [])
    assert position.play("marine-2", "move 5,0").result == ("win", "red")


@rule("skirmish.objective.relic")
@pytest.mark.parametrize("action", ["take-relic 2,0", "pass-relic 1,0"])
def test_a_relic_scores_when_a_model_in_the_zone_takes_it_or_is_handed_it(action):
    passing = action.startswith("pass")
    position = Position("RR*", zones={"red": ["1,0"]}, prepare=carrying(*["marine-1"] * passing))
    assert progress(position.play("marine-1" if passing else "marine-2", action)) == [2, 0]


@rule("skirmish.objective.sabotage")
def test_each_team_works_each_console_once_for_4_from_on_it_or_beside_it():
    position = Position("R.*B", objective="sabotage")
    assert position.listed("use-console") == position.shown["relics"] == []
    position.play("move 1,0", "move 2,0", "use-console 2,0")
    assert (position.ap("marine-1"), progress(position)) == (1, [1, 0])
    assert progress(position.until("blue").play("use-console 2,0")) == [1, 1]
    assert position.until("red").refused("use-console 2,0") == "skirmish.objective.sabotage"


@rule("skirmish.objective.sabotage", "skirmish.end.victory")
def test_the_third_console_wins():
    position = Position("B*B*B*", objective="sabotage", turn="blue").play("use-console 1,0")
    assert position.refused("use-console 3,0") == "skirmish.objective.sabotage"
    assert position.play("marine-3", "use-console 3,0").result is None
    assert position.play("marine-4", "use-console 5,0").result == ("win", "blue")


@rule("skirmish.ap.costs")
@pytest.mark.parametrize(
    ("objective", "verb", "cost"), [("relic", "take-relic", 2), ("sabotage", "use-console", 4)]
)
@pytest.mark.parametrize("short", [0, 1])
def test_an_errand_must_be_paid_in_full(objective, verb, cost, short):
    steps = 7 - cost + short
    position = Position(f"R{'.' * steps}*", objective=objective)
    position.play(*(f"move {x + 1},0" for x in range(steps)))
    assert len(position.listed(verb)) == 1 - short


@rule("skirmish.objective.breakthrough")
def test_a_model_leaves_only_from_the_rivals_zone_and_objective_squares_are_nothing():
    position = Position("1R*2#R", objective="breakthrough")
    assert position.refused("take-relic 2,0") == position.refused("use-console 2,0")
    assert position.play("move 0,0").refused("leave") == "skirmish.objective.breakthrough"
    position.play("move 1,0", "move 2,0", "move 3,0", "leave").until("red")
    assert (position.piece("marine-1"), progress(position)) == (None, [1, 0])


@rule("skirmish.objective.breakthrough", "skirmish.end.victory")
@pytest.mark.parametrize(("models", "winner"), [(2, "blue"), (3, "red")])
def test_three_models_off_win_and_a_team_that_leaves_with_fewer_loses(models, winner):
    zones = {"blue": [f"{x},0" for x in range(models)]}
    position = Position("R" * models, objective="breakthrough", zones=zones)
    assert position.play(*["leave"] * (models - 1)).result is None
    assert position.play("leave").result == ("win", winner)


@rule("skirmish.end.victory")
@pytest.mark.parametrize("objective", ["relic", "sabotage", "breakthrough"])
def test_enemies_never_use_objectives(objective):
    position = hunt("R#E*", objective=objective, zones={"red": ["2,0"], "blue": ["2,0"]})
    assert {each.split()[0] for each in position.actions()} == {"move", "turn", "overwatch", "end"}


@rule("skirmish.end.victory")
@pytest.mark.parametrize(("seat", "winner"), [("red", "blue"), ("blue", "red")])
def test_either_player_may_concede_at_any_time(seat, winner):
    position = Position("R.E").play("move 1,0")
    position.game.interject(seat, "resign")
    assert position.result == ("win", winner)


@rule("skirmish.end.victory")
def test_a_team_with_no_model_left_loses_at_once_whatever_its_progress():
    position = hunt("R..E", prepare=lambda state: state.score("red", done=1))
    assert position.play("shoot 0,0 bolter", dice=[6, 6, 1]).result == ("win", "blue")


@rule("skirmish.end.victory")
def test_one_action_that_ends_both_teams_is_a_draw():
    position = Position("RB.E", red="heavy-marine [plasma-cannon]", streams={"lots": [2]})
    assert position.play("shoot 3,0 plasma-cannon", dice=[1, 6, 1]).result == ("draw", None)


@rule("skirmish.end.round-limit")
def test_play_stops_when_both_have_had_their_30th_turn():
    position = Position("R.", round_limit=Scenario(floor=()).round_limit).play(*["end"] * 59)
    assert (position.result, position.game.view()["round"]) == (None, 30)
    assert position.play("end").result == ("draw", None)


@rule("skirmish.end.round-limit")
@pytest.mark.parametrize(
    ("carriers", "blue_prey", "result"),
    [
        ((), "chaos-marine", ("draw", None)),
        ((), "chaos-marine [flamer]", ("win", "blue")),
        (("marine-1",), "chaos-marine [flamer]", ("win", "red")),
    ],
)
def test_progress_decides_and_then_the_cost_of_the_enemies_slain(carriers, blue_prey, result):
    position = Position(
        "R.E#B.E", enemies=f"chaos-marine; {blue_prey}", round_limit=1, prepare=carrying(*carriers)
    )
    position.play("shoot 2,0 bolter", dice=[6, 6, 1]).until("blue")
    assert position.play("shoot 6,0 bolter", "end", dice=[6, 6, 1]).result == result


@rule("skirmish.end.round-limit")
def test_a_riposte_counts_as_slaying_and_an_enemys_own_goal_does_not():
    position = hunt("RE#E.R", enemies="chaos-marine; chaos-marine [plasma-gun]")
    position.play("assault 0,0 unarmed", dice=[1, 4, 4, 1])
    position.play("shoot 5,0 plasma-gun", dice=[1, 1])
    assert len(position.told("killed", "piece")) == 2
    assert [score["slain"] for score in position.shown["scores"].values()] == [15, 0]
