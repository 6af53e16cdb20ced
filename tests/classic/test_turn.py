"""The sequence of a round, the end of the game and the clock."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    MARINES_ACT,
    REACT,
    end_turn,
    ending,
    flames,
    markers,
    next_round,
    squares_of,
    targets,
    watched,
)
from tests.support.position import Position
from voidwreck.engine.errors import IllegalAction
from voidwreck.rules.hulk.objectives import Burn, Escape, Hold, Kill


def story(p, *messages):
    return [event["message"] for event in p.game.log() if event["message"] in messages]


@pytest.mark.rule("classic.turn.sequence")
def test_a_round_is_the_marine_turn_then_reinforcements_then_the_aliens_actions():
    p = Position("^#..@", blips_per_turn=1)

    def now():
        view = p.game.view()
        return view["round"], view["turn"], view["phase"], p.asking

    assert now() == (1, "marines", "action", MARINES_ACT)
    p.play("end")
    assert now() == (1, "aliens", "reinforcement", ("aliens", "reinforce"))
    p.play("assign entry-1")
    assert now() == (1, "aliens", "action", ALIENS_ACT)
    p.play("end")
    assert now() == (2, "marines", "action", MARINES_ACT)
    assert len(p.events("command-drawn")) == 2


@pytest.mark.rule("classic.turn.sequence")
def test_a_phase_waits_for_its_player_even_with_nothing_left_to_do():
    p = Position("^").play("turn south", "turn north", "turn east +1cp")
    assert (p.asking, p.actions()) == (MARINES_ACT, ["end"])


@pytest.mark.rule("classic.turn.end-phase")
def test_the_end_phase_clears_overwatch_then_flames_then_converts_then_shows_the_counter():
    p = Position(">.*.b", cp=3).play("overwatch", "end")
    assert (markers(p, "marine-1"), flames(p)) == (["overwatch"], {"2,0"})
    end_turn(p)
    assert (p.asking, p.game.view()["phase"]) == (("aliens", "face"), "end")
    assert (markers(p, "marine-1"), flames(p)) == ([], set())
    assert not p.events("command-shown")
    p.play("face west")
    order = ["unmarked", "flames-out", "removed", "command-shown"]
    assert story(p, *order) == order
    assert p.events("command-shown", "aliens")[0]["args"] == {"value": 3, "spent": 0}
    assert (p.asking, squares_of(p, "genestealer")) == (MARINES_ACT, {"4,0"})


@pytest.mark.rule("classic.turn.end-phase")
def test_the_cat_wanders_before_the_flames_go_out():
    p = Position("^#.*..", turn="aliens", cat="4,0").play("end", dice=[6])
    assert targets(p, "place") == {"4,0", "5,0"}


@pytest.mark.rule("classic.turn.end-phase")
def test_victory_comes_last_in_the_end_phase():
    p = next_round(Position("^", objectives=(Hold(1),)))
    assert [e["message"] for e in p.game.log()[-2:]] == ["command-shown", "outcome-hold-met"]


@pytest.mark.rule("classic.turn.after-action")
def test_conversions_come_before_overwatch_fire_and_the_reaction_after_it():
    p = watched(">..Gb\n....#").play("move 2,1")
    assert (p.asking, story(p, "shot")) == (("aliens", "face"), [])
    p.play("face west", dice=[1, 2])
    assert (p.asking, story(p, "moved", "removed", "shot")) == (REACT, ["moved", "removed", "shot"])


@pytest.mark.rule("classic.turn.after-action")
def test_a_blip_uncovered_by_overwatch_fire_converts_before_the_reaction():
    p = watched(">..Gb").play("move 2,0", dice=[6, 1])
    assert p.asking == ("aliens", "face")
    assert p.play("face west").asking == REACT


@pytest.mark.rule("classic.turn.after-action")
def test_a_blip_uncovered_by_the_reaction_converts_and_allows_no_second_one():
    p = Position(">..Gb", turn="aliens", cp=6).play("move 2,0", "shoot 2,0 +1cp", dice=[6, 1])
    assert p.asking == ("aliens", "face")
    assert p.play("face west").asking == ALIENS_ACT


@pytest.mark.rule("classic.turn.after-action", "classic.overwatch.trigger")
def test_who_fires_and_reacts_is_fixed_before_converted_figures_block_the_view():
    p = watched(">..Gb\n#....", blips=[2], facings=["south"]).play("move 4,1", "place 3,1")
    p.play("face west", "face west", dice=[1, 2])
    assert "4,1" not in p.game.view()["seen"]
    assert (p.events("shot")[0]["args"]["target"], p.asking) == ("genestealer-1", REACT)


@pytest.mark.rule("classic.turn.after-action")
def test_the_defenders_free_turn_comes_before_noting_who_saw_the_attack():
    turned, stayed = (
        Position("<G", turn="aliens").play("assault", answer, dice=[1, 1, 1, 1])
        for answer in ("face east", "pass")
    )
    assert (turned.asking, stayed.asking) == (REACT, ALIENS_ACT)


@pytest.mark.rule("classic.turn.victory")
def test_the_game_ends_as_soon_as_a_shot_wins_it():
    aimed = Position(">.G", objectives=(Kill(1),)).play("shoot 2,0", dice=[6, 1])
    automatic = watched(">..G", objectives=(Kill(1),)).play("move 2,0", dice=[6, 1])
    reaction = Position(">..G", turn="aliens", objectives=(Kill(1),))
    reaction.play("move 2,0", "shoot 2,0 +1cp", dice=[6, 1])
    for p in (aimed, automatic, reaction):
        assert (ending(p)[0], p.asking) == ("marines", None)


@pytest.mark.rule("classic.turn.victory")
def test_the_marines_win_when_one_action_meets_both_conditions():
    p = Position(">C", marines=["flamer"], objectives=(Burn(("C",)),))
    assert ending(p.play("self-destruct"))[0] == "marines"


@pytest.mark.rule("classic.turn.victory", "classic.mission.defend.no-flames")
def test_flames_in_the_no_flame_zone_lose_whatever_else_they_achieve():
    p = Position(
        ">C", sections="ab", marines=["flamer"], objectives=(Burn(("C",)),), no_flames=("C",)
    )
    assert ending(p.play("flame 1,0"))[0] == "aliens"


@pytest.mark.rule("classic.turn.victory")
def test_the_aliens_win_when_no_marine_is_left():
    p = Position(">G", turn="aliens").play("assault", dice=[6, 1, 1, 1])
    assert ending(p) == ("aliens", "classic.turn.victory")


@pytest.mark.rule("classic.turn.victory")
def test_a_board_without_aliens_is_no_win():
    p = Position(">.#.@", objectives=(Kill(30),)).play("move 1,0")
    assert ending(next_round(p)) is None


@pytest.mark.rule("classic.turn.victory")
@pytest.mark.parametrize(("loser", "winner"), [("marines", "aliens"), ("aliens", "marines")])
def test_either_player_may_resign_at_any_time(loser, winner):
    p = Position("^")
    p.game.interject(loser, "resign")
    assert (ending(p)[0], p.asking) == (winner, None)


@pytest.mark.rule("classic.turn.victory")
def test_a_game_stops_unfinished_after_its_last_round_unless_it_is_won():
    p = next_round(Position("^", options={"max_rounds": 2}))
    assert ending(p) is None
    assert ending(next_round(p))[0] == "unfinished"
    won = Position("^", options={"max_rounds": 1}, objectives=(Hold(1),))
    assert ending(next_round(won))[0] == "marines"


def timed(plan, novice=False, **fields):
    return Position(plan, options={"timer": True, "novice": novice}, **fields)


def limit(p):
    return p.game.view()["time_limit"]


def clock_runs(p):
    """It runs while the seat that is being asked can run out of time."""
    return "time-up" in map(str, p.game.inputs(p.asking[0]))


@pytest.mark.rule("classic.clock.limit")
@pytest.mark.parametrize(("sergeants", "seconds"), [(3, 180), (2, 180), (1, 150), (0, 120)])
def test_each_living_sergeant_adds_thirty_seconds(sergeants, seconds):
    assert limit(timed("^^^", marines=["sergeant"] * sergeants)) == seconds


@pytest.mark.rule("classic.clock.novice")
@pytest.mark.parametrize(("sergeants", "seconds"), [(2, 240), (1, 210), (0, 180)])
def test_a_novice_has_a_minute_more(sergeants, seconds):
    assert limit(timed("^^^", novice=True, marines=["sergeant"] * sergeants)) == seconds


@pytest.mark.rule("classic.clock.limit")
def test_a_sergeants_death_shortens_the_next_turn_only():
    p = timed(">G#^", marines=["sergeant"]).play("assault", dice=[1, 6, 6, 6])
    assert limit(p) == 150
    assert limit(next_round(p)) == 120


@pytest.mark.rule("classic.clock.limit")
def test_a_sergeant_who_has_left_still_counts():
    p = timed("^^", marines=["sergeant"], zones={"X": ["0,0"]}, objectives=(Escape(2, ("X",)),))
    assert limit(next_round(p.play("leave"))) == 150


@pytest.mark.rule("classic.clock.limit")
def test_the_stealer_turn_and_its_reactions_are_untimed():
    p = timed(">..G")
    assert clock_runs(p)
    assert "time-up" not in map(str, p.game.inputs("aliens"))
    p.play("end", "move 2,0")
    assert (p.asking, limit(p), clock_runs(p)) == (REACT, None, False)


@pytest.mark.rule("classic.clock.limit")
def test_there_is_no_clock_unless_it_is_chosen():
    p = Position("^")
    assert limit(p) is None
    with pytest.raises(IllegalAction):
        p.game.interject("marines", "time-up")


@pytest.mark.rule("classic.clock.expiry")
def test_the_marine_turn_ends_when_time_is_up_and_the_next_starts_afresh():
    p = timed(">>.").play("marine-2")
    p.game.interject("marines", "time-up")
    assert p.asking == ALIENS_ACT
    assert (end_turn(p).asking, clock_runs(p)) == (MARINES_ACT, True)


@pytest.mark.rule("classic.clock.expiry")
def test_a_declared_shot_is_still_rolled_after_time_is_up():
    p = timed(">..G").play("move-and-fire 1,0")
    p.game.interject("marines", "time-up")
    p.play("shoot 3,0", dice=[6, 1])
    assert (p.piece("genestealer-1"), p.asking) == (None, ALIENS_ACT)


@pytest.mark.rule("classic.clock.expiry")
def test_a_conversion_is_completed_after_time_is_up():
    p = timed(">+b.", blips=[2]).play("door 1,0")
    p.game.interject("marines", "time-up")
    p.play("place 3,0", "face west", "face west")
    assert (squares_of(p, "genestealer"), p.asking) == ({"2,0", "3,0"}, ALIENS_ACT)


@pytest.mark.rule("classic.clock.expiry")
def test_the_clock_pauses_while_the_stealer_player_is_asked():
    p = timed(">+b.", blips=[2]).play("door 1,0")
    assert clock_runs(p)
    assert not clock_runs(p.play("place 3,0"))
    assert not clock_runs(p.play("face west"))
    assert clock_runs(p.play("face west"))

    p = timed(">G", facings=["east"]).play("assault", dice=[1, 1, 1, 1])
    assert (p.asking, clock_runs(p)) == (("aliens", "free-turn"), False)
    assert clock_runs(p.play("pass"))
