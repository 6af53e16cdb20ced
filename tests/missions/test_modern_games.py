"""What a modern file asks for is what the engine plays."""

import re
from random import Random

import pytest

from tests.missions.example import EVERY_PIECE, MANUAL, assert_worded, goal, modern, piece, table
from tests.missions.mutation import mutated, play
from voidwreck.engine.game import Game
from voidwreck.engine.squares import square_name
from voidwreck.missions import MissionError, bundled_missions, parse_mission
from voidwreck.rules import rule_set

MARINE = table("squad", marines="terminator", airlock="airlock-1")
ONE_BLIP = table("blips", mix=[1], finite=True)
WALK = ("leave", "take", "enter", "move")
SHOOT = ("shoot", "enter", "move")


def start(text):
    mission = parse_mission(text, "mine")
    return Game.start(rule_set(mission.rules, mission.scenario, {"max_rounds": 12}), "1")


def choose(decision, wanted):
    """The first kind wanted, as far east as it goes. The aliens do as little as they may."""
    for kind in (*(wanted if decision.seat == "marines" else ()), "end", "pass"):
        if actions := [action for action in decision.actions if action.kind == kind]:
            return max(actions, key=lambda action: getattr(action, "square", 0))
    return decision.actions[0]


def finish(game, wanted):
    while game.decision is not None:
        game.apply(choose(game.decision, wanted))
    return game.outcome


def retrieve(kind):
    return piece(kind, "2,0") + goal("retrieve", object=kind, exits="X")


TYPES = {
    "beachhead": ("^..........@", goal("blockade"), WALK),
    "cleanse": ("^....", piece("blip", "4,0") + ONE_BLIP + goal("cleanse"), SHOOT),
    "destroy": ("^...T", piece("control", "T") + goal("destroy", zones="T"), SHOOT),
    "rescue": ("^...X", retrieve("survivor"), WALK),
    "retrieve": ("^...X", retrieve("archive"), WALK),
    "seek-and-destroy": ("^..TT", piece("crate", "T") + goal("seek", zones="T"), SHOOT),
    "defend": ("^...T", piece("tank", "T") + goal("protect", zones="T", rounds=3), ()),
    "escape": ("^...X", goal("escape", count=1, exits="X"), WALK),
}


@pytest.mark.rule("modern.mission.objective")
@pytest.mark.parametrize("name", TYPES)
def test_each_of_the_books_eight_objectives_is_won_by_doing_it(name):
    plan, rest, wanted = TYPES[name]
    text = modern(plan, rest=MARINE + rest)
    kind = parse_mission(text, "mine").scenario.objectives[0].kind
    outcome = finish(start(text), wanted)
    assert (outcome.winner, outcome.reason.message) == ("marines", f"outcome-{kind}-met")
    neglect = SHOOT if name == "defend" else ()
    assert finish(start(text), neglect).winner != "marines"


@pytest.mark.rule("modern.mission.map")
def test_the_file_sets_where_the_marines_arrive_and_the_aliens_enter():
    rest = table("squad", marines="terminator", deploy="A") + MARINE
    rest += table("squad", marines="terminator", torpedo=2) + piece("dock", "3,2", number=1)
    rest += table("blips", start=1) + goal("hold", rounds=3)
    game = start(modern("####@\n^.A..@", rest=rest))

    def places():
        pieces = [each for each in game.view()["pieces"] if each["seat"] == "marines"]
        return [each["square"] or each["entry"] for each in sorted(pieces, key=lambda p: p["id"])]

    assert list(map(str, game.decision.actions)) == ["assign entry-1", "assign entry-2"]
    while game.view()["round"] < 1:
        game.apply(choose(game.decision, ()))
    assert places() == ["2,1", "airlock-1", None]
    finish(game, ())
    assert places() == ["2,1", "airlock-1", "3,3"]


@pytest.mark.rule("modern.mission.map")
def test_the_plan_and_the_pieces_become_the_terrain():
    scenario = parse_mission(EVERY_PIECE, "mine").scenario
    terrain = scenario.terrain

    def names(*squares):
        return " ".join(map(square_name, squares))

    assert [(entry.id, names(entry.square)) for entry in scenario.entries + scenario.airlocks] == [
        ("entry-1", "12,2"),
        ("entry-2", "1,3,1"),
        ("entry-3", "1,0,2"),
        ("airlock-1", "1,2"),
    ]
    assert [(s.kind, names(s.top, s.bottom)) for s in terrain.shafts] == [
        ("ladder", "6,3 6,3,1"),
        ("pit", "13,2 13,3,1"),
    ]
    assert names(*terrain.ducts[0].squares) == "3,2 3,1 3,0 4,0 5,0 6,0 7,0 7,1 7,2"
    assert names(*terrain.docks[0].squares) == "8,8 8,9 8,10 8,11 8,12 8,13"
    assert {names(square): kind for square, kind in terrain.scenery.items()} == {
        "8,4": "crate",
        "8,2": "tank",
        **dict.fromkeys(["11,3", "12,3", "11,4", "12,4"], "pump"),
    }
    assert names(*terrain.rubble, *terrain.stuck_doors, *terrain.breaches) == "7,3 9,3 12,4,1"
    assert [(lift.turbo, names(*(stop.gate for stop in lift.stops))) for lift in terrain.lifts] == [
        (False, "3,5 3,5,1"),
        (True, "9,4,1 4,1,2"),
    ]
    console = terrain.consoles[0]
    assert (names(console.square, *console.opens), console.seals) == ("2,1 9,3", ("entry-1",))
    assert list(scenario.zones) == ["A", "X"]


def test_a_mission_with_a_slip_is_refused_or_else_plays():
    sources = [mission.source for mission in bundled_missions() if mission.rules == "modern"]
    played = refused = 0
    for seed, source in enumerate([*sources, *[EVERY_PIECE] * 6] * 2):
        rng = Random(seed)
        try:
            mission = parse_mission(mutated(source, rng), "mine")
        except MissionError as error:
            refused += 1
            for problem in error.problems:
                assert_worded(problem)
        else:
            played += 1
            play(mission, rng, 150)
    assert min(played, refused) >= 8


def test_the_manuals_modern_example_plays():
    mission = parse_mission(re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1], "mine")
    assert (mission.rules, mission.warnings) == ("modern", ())
    assert play(mission, Random(1), 100)[0]["round"] > 1
