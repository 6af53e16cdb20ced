"""Playing the skirmish alone: the baseline script, and what any computer player owes."""

from contextlib import closing
from random import Random

import pytest

import voidwreck
from tests.players.skirmish import answers, phase
from tests.server.harness import Seat
from tests.support.skirmish import Position
from voidwreck.engine.dice import SeededDice
from voidwreck.engine.errors import Refusal, VoidwreckError
from voidwreck.lab.simulation import arrange
from voidwreck.players import PLAYERS
from voidwreck.players.player import Situation
from voidwreck.records.store import Store
from voidwreck.server.settings import Settings

baseline = pytest.mark.rule("skirmish.solo.baseline")


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path, Settings)) as store:
        yield store


def first(position):
    """What the baseline may do first, over several seeds."""
    return answers(position, "baseline")


@baseline
def test_engaged_it_attacks_the_first_opponent_by_row_and_never_runs():
    position = Position("..E\n.R.\n..E", enemies="2 genestealer", objectives=["0,1"])
    assert first(position) == {"assault 2,0 unarmed"}


@baseline
@pytest.mark.parametrize(
    ("objective", "plan", "expected"),
    [
        ("relic", "*R..E", "take-relic 0,0"),
        ("sabotage", "*R..E", "use-console 0,0"),
        ("breakthrough", ".R..E", "leave"),
    ],
)
def test_the_objective_comes_before_a_shot(objective, plan, expected):
    assert first(Position(plan, objective=objective, zones={"blue": ["1,0"]})) == {expected}


@baseline
def test_it_shoots_the_nearest_model_with_rapid_fire_if_it_can_pay():
    position = Position("E...R..E\n####+###")
    assert first(position) == {"rapid-fire 7,0 bolter"}
    assert first(position.play("move 3,0", "move 2,0")) == {"shoot 0,0 bolter"}


@baseline
def test_it_shoots_before_it_unjams_and_unjams_before_it_walks():
    def jam(state):
        state.change(state.pieces["captain-1"], jams=(("storm-bolter", 4),))

    red = "captain [storm-bolter, bolt-pistol]"
    assert first(Position("*..R..E", red=red, prepare=jam)) == {"rapid-fire 6,0 bolt-pistol"}
    assert first(Position("*..R", red=red, prepare=jam)) == {"clear-jam storm-bolter 4"}


@baseline
def test_it_reloads_before_it_walks():
    def empty(state):
        state.change(state.pieces["marine-1"], empty=("meltagun",))

    assert first(Position("*..R", red="marine [meltagun]", prepare=empty)) == {"reload meltagun"}


@baseline
def test_it_walks_through_doors_and_past_rivals_and_brings_the_relic_home():
    position = Position("1RB.+.*")
    assert phase(position, "baseline") == [
        *("cross 3,0", "door 4,0", "move 4,0", "move 5,0", "take-relic 6,0")
    ]
    position.play("end")
    assert phase(position, "baseline")[:2] == ["move 4,0", "move 3,0"]


@baseline
def test_of_equal_routes_it_takes_the_lowest_row():
    assert first(Position("....\nR..*\n....")) == {"move 1,0"}


@baseline
def test_with_its_way_blocked_it_sets_overwatch():
    position = Position("RR+.*", red="marine; terminator")
    assert phase(position, "baseline")[0] == "overwatch"


@baseline
def test_with_no_relic_loose_it_goes_for_the_nearest_enemy():
    assert first(Position("E+...R..+E")) == {"move 6,0"}


@baseline
def test_an_enemy_goes_for_its_quarry():
    position = Position("B....E..R", enemies="genestealer", turn="blue", phase="enemy")
    assert phase(position, "baseline")[:3] == ["move 6,0", "move 7,0", "assault 8,0 rending-claws"]


@baseline
def test_it_never_flames_its_own():
    assert first(Position("R..E", red="marine [flamer]")) == {"flame 3,0 flamer"}
    assert first(Position("RR.E", red="marine [flamer]")) == {"overwatch"}
    aiming = Position("R..E\n.R..\n...E", red="marine [flamer]").play("flame 3,0 flamer")
    assert "cover 1,1" in aiming.actions()
    assert first(aiming) == {"cover 3,2", "pass"}


@baseline
def test_it_is_refused_under_other_rules(store):
    with pytest.raises(VoidwreckError, match="baseline player does not know the classic rules"):
        arrange("classic/rescue", {"aliens": "baseline"}, "1")
    with pytest.raises(Refusal, match="“baseline” does not know these rules"):
        Seat.new(store, "human", "baseline")


@pytest.mark.rule("skirmish.solo.seats")
@pytest.mark.parametrize("name", ["baseline", "tactician"])
def test_one_computer_does_every_job_of_a_seat_whatever_the_dice_to_come(name):
    """A blip's value is a roll to come, too."""
    game, jobs = voidwreck.new_game("skirmish/cold-furnace", seed="1"), set()
    players = {seat: PLAYERS[name](Random(seat)) for seat in game.seats}
    for count in range(500):
        decision = game.decision
        jobs.add((decision.seat, decision.role))
        if count % 10 == 0:
            other = game.copy()
            other.table.dice = SeededDice("other")
            one, two = (PLAYERS[name](Random(0)).choose(Situation(g)) for g in (game, other))
            assert one == two
        game.apply(players[decision.seat].choose(Situation(game)))
    assert jobs >= {("blue", "blue"), ("blue", "enemies")}


@pytest.mark.rule("skirmish.solo.delegate")
@pytest.mark.parametrize("name", ["baseline", "tactician"])
def test_the_enemies_treat_both_teams_alike(name):
    def hunt(mark, quarry, turn):
        plan = f"{mark}.......\n.{mark}..#..E\n....+.E."
        team = {quarry: "captain [power-sword]; scout"}
        enemies = "daemon; chaos-marine [plasma-gun]"
        position = Position(plan, enemies=enemies, turn=turn, phase="enemy", **team)
        return phase(position, name)

    against_red = hunt("R", "red", "blue")
    assert len(against_red) > 5
    assert against_red == hunt("B", "blue", "red")


@pytest.mark.rule("skirmish.solo.delegate")
@pytest.mark.parametrize("handed", [False, True])
def test_a_person_runs_the_enemies_unless_they_are_handed_over(store, handed):
    seats = {"red": "human", "blue": "tactician"} | ({"red/enemies": "baseline"} if handed else {})
    game = voidwreck.new_game("skirmish/cold-furnace", seed="1")
    player = PLAYERS["baseline"](Random(1))
    while (game.decision.seat, game.decision.role) != ("red", "enemies"):
        game.apply(player.choose(Situation(game)))
    store.create("game", game, Settings(seats))
    assert Seat(store, "game").game.decision.role == ("red" if handed else "enemies")
