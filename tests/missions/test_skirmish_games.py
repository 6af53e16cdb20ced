"""The rules play whatever the reader accepts."""

import random

import pytest

from tests.missions.example import assert_worded
from tests.missions.skirmish_example import EXAMPLE, EXTRAS
from voidwreck.engine.game import Game
from voidwreck.missions import bundled_missions, mission_card, parse_mission
from voidwreck.rules import rule_set
from voidwreck.rules.skirmish.options import OBJECTIVES

MISSIONS = [*bundled_missions("skirmish"), parse_mission(EXAMPLE + EXTRAS[0], "skirmish/manual")]


@pytest.mark.rule("skirmish.board.map")
@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize("mission", MISSIONS, ids=lambda mission: mission.id)
def test_every_map_holds_both_teams_and_all_the_blips_for_every_objective(mission, objective):
    rules = rule_set(mission.rules, mission.scenario, {"objective": objective})
    card = mission_card(mission, rules)
    assert [goal["kind"] for goal in card["goals"]] == [f"skirmish-{objective}"]
    for fact in card["facts"]:
        assert_worded(fact)
    game, rng = Game.start(rules, objective), random.Random(1)
    while game.decision.prompt != "act":
        game.apply(rng.choice(game.decision.actions))
    pieces = game.view("red")["pieces"]
    assert sum(piece["unit"] == "blip" for piece in pieces) == 24
    assert len({piece["square"] for piece in pieces} - {None}) == len(pieces)
