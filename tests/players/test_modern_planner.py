"""The planner under the later editions: its courses, its judgement, and every mission."""

from random import Random

import pytest

from tests.players.support import moves, unscripted
from tests.players.test_modern_missions import MODERN
from tests.support.modern import ModernPosition
from voidwreck.engine.squares import parse_square
from voidwreck.lab.simulation import arrange
from voidwreck.players.planner.modern.doctrine import ModernDoctrine
from voidwreck.rules.hulk.objectives import Blockade, Escape
from voidwreck.rules.hulk.terrain import Cargo, Terrain
from voidwreck.rules.modern.objectives import Retrieve

DOCTRINE = ModernDoctrine()
OUT = (Escape(1, ("X",)),)


def courses(game, script=None):
    rng = Random(0)
    return DOCTRINE.courses(script or DOCTRINE.script(rng), game, rng)


def chance(plan, **fields):
    return DOCTRINE.prospects(ModernPosition(plan, **fields).game, "marines")


def test_each_entry_is_a_course_and_the_script_s_own_comes_first():
    plan = "@........>" + "." * 25 + "@"
    game = ModernPosition(plan, turn="aliens", blips_per_turn=1, objectives=(Blockade(),)).game
    answers = [str(course.choose(game, game.decision)) for course in courses(game)]
    assert answers == ["assign entry-1", "assign entry-2"]


def test_once_the_temper_is_settled_a_piece_s_other_plans_are_tried():
    game = unscripted(ModernPosition(">" + "." * 10 + "G" + "." * 12 + "X", objectives=OUT))
    settled = DOCTRINE.script(Random(0))
    assert settled.turn(game.table.state, "marines").reconsiders(game.table)

    def activation(course):
        played, done = game.copy(), []
        while played.decision.prompt == "act" and played.decision.seat == "marines":
            played.apply(action := course.choose(played, played.decision))
            done.append(str(action))
        return tuple(done)

    tried = list(map(activation, courses(game, settled)))
    assert tried[0] == activation(settled.fork(Random(0)))
    assert len(set(tried)) > 1


def test_the_marines_stand_better_near_the_goal_in_numbers_and_far_from_aliens():
    def bereaved(state):
        state.remove(state.pieces["terminator-1"])

    plain = chance(">>......G..X", objectives=OUT)
    assert chance("..>>......GX", objectives=OUT) > plain
    assert chance(">>......G..X", objectives=OUT, prepare=bereaved) < plain
    assert chance(">>..G......X", objectives=OUT) < plain


def test_taking_up_the_prize_is_no_setback():
    terrain = Terrain(cargo=(Cargo("archive", parse_square("12,0")),))
    position = ModernPosition(
        "X..........>.", terrain=terrain, objectives=(Retrieve("archive", 1, ("X",)),)
    )
    before = DOCTRINE.prospects(position.game, "marines")
    for _ in moves(unscripted(position), aliens="idle"):
        if position.state.items[0].carrier:
            break
    assert DOCTRINE.prospects(position.game, "marines") >= before


@pytest.mark.parametrize(
    ("mission", "options"),
    [
        *((mission, {}) for mission in MODERN),
        ("modern/the-last-entry", {"solo": True}),
        ("classic/rescue", {"rules": "modern"}),
        ("classic/defend", {"rules": "modern", "solo": True}),
    ],
    ids=str,
)
def test_it_plays_every_mission(mission, options):
    seats = ["marines"] if "solo" in options else ["marines", "aliens"]
    match = arrange(mission, dict.fromkeys(seats, "planner:2"), "1", {**options, "max_rounds": 1})
    result = match.play(1)
    assert result.outcome.result == "unfinished"
    assert result.decisions > 10
