"""Each kind of objective, from deployment to victory."""

import pytest

from tests.players.support import MISSIONS, moves, play_out, start, start_scenario
from tests.support.position import Position, scenario_of
from voidwreck.engine.squares import EAST, WEST
from voidwreck.rules.hulk.objectives import Blockade, Burn, Escape, Hold, Kill, Rescue
from voidwreck.rules.hulk.scenario import Squad

SQUAD = ("flamer", "marine", "marine", "sergeant", "marine")


def deployed(plan, **fields):
    game = start_scenario(scenario_of(plan, **fields))
    for decision, _ in moves(game):
        if decision.prompt == "act":
            return game.table.state
    raise AssertionError("the game never began")


@pytest.mark.parametrize(("plan", "forward"), [("#AAAAA...X#", EAST), ("#X...AAAAA#", WEST)])
def test_the_sergeant_leads_and_guns_walk_on_both_sides_of_the_flamer(plan, forward):
    sections, squads = plan.replace("A", "."), (Squad(SQUAD, ("A",)),)
    state = deployed(plan, sections=sections, squads=squads, objectives=(Burn(("X",)),))
    file = sorted(state.pieces.values(), key=lambda marine: marine.square, reverse=forward == EAST)
    assert file[0].unit.id == "sergeant"
    assert file[-1].unit.id == "marine"
    assert {marine.facing for marine in file} == {forward}


def test_the_carrier_is_in_the_middle_of_the_file():
    squads = (Squad(SQUAD, ("A",), cat=True),)
    state = deployed("#AAAAA...X#", squads=squads, objectives=(Rescue(("X",)),))
    squares = sorted(marine.square for marine in state.pieces.values())
    assert state.pieces[state.cat.carrier].square in squares[1:-1]


def test_a_defender_stands_between_the_duct_and_the_entry_and_faces_it():
    plan = "#AAA#########\n#...........@"
    state = deployed(plan, squads=(Squad(("marine",)),), objectives=(Hold(5, "A"),))
    assert state.pieces["marine-1"].facing == EAST


def test_the_escort_stands_aside_for_the_flamer():
    position = Position(
        """
        #>>>.......+XX#
        #######.#######
        #######.#######
        """,
        sections="""
        #aaaaaaaaaabbb#
        #######a#######
        #######a#######
        """,
        marines=["flamer", "marine", "marine"],
        objectives=(Burn(("X",)),),
    )
    assert play_out(position, aliens="idle") == "marines"
    assert len(position.state.marines) == 3


def test_one_flamer_turns_back_through_his_escort_for_a_second_target():
    position = Position(
        """
        #AA+.....>>>.....+BB#
        ######.#######.######
        ######.#######.######
        """,
        sections="""
        #aaabbbbbbbbbbbbbccc#
        ######b#######b######
        ######b#######b######
        """,
        marines=["marine", "flamer", "marine"],
        objectives=(Burn(("A", "B")),),
    )
    assert play_out(position, rounds=20, aliens="idle") == "marines"
    assert len(position.state.marines) == 3


def test_a_comrade_in_a_blind_corridor_leaves_ahead_of_the_carrier():
    position = Position("#>>.....X#", cat="marine-1", objectives=(Rescue(("X",)),))
    assert play_out(position, aliens="idle") == "marines"


def test_a_loose_cat_is_fetched():
    position = Position("#X..>......#", cat="9,0", objectives=(Rescue(("X",)),))
    play_out(position, rounds=20, aliens="idle")
    assert position.state.cat.rescued


def test_a_file_escapes_without_jamming():
    position = Position("#>>>>.+..X#", objectives=(Escape(4, ("X",)),))
    assert play_out(position, rounds=5, aliens="idle") == "marines"


def test_the_squad_splits_to_shut_two_entries():
    position = Position("@" + "." * 14 + ">>" + "." * 14 + "@", objectives=(Blockade(),))
    assert play_out(position, rounds=4, aliens="idle") == "marines"


def test_aliens_that_do_not_come_are_hunted_for_the_kills():
    position = Position("#>........#\n#########.#\n#G........#", objectives=(Kill(1),))
    assert play_out(position, rounds=25, aliens="idle") == "marines"


@pytest.mark.parametrize("seat", ["marines", "aliens"])
@pytest.mark.parametrize("mission", MISSIONS)
def test_it_wins_every_mission_against_idle(mission, seat):
    game = start(mission)
    other = "aliens" if seat == "marines" else "marines"
    for _ in moves(game, **{other: "idle"}):
        pass
    assert game.outcome.winner == seat


def test_the_relief_squad_sets_out_towards_the_carrier():
    squads = (Squad(("marine",), ("A",), cat=True), Squad(("sergeant",), ("B",)))
    state = deployed("#A.........B.X#", squads=squads, objectives=(Rescue(("X",)),))
    assert [marine.facing for marine in state.pieces.values()] == [EAST, WEST]


def test_comrades_coming_the_other_way_do_not_jam_the_carrier():
    position = Position(
        """
        #>>>.............<<<X#
        ############.#########
        """,
        cat="marine-2",
        objectives=(Rescue(("X",)),),
    )
    assert play_out(position, rounds=15, aliens="idle") == "marines"


def test_a_marine_takes_the_last_step_of_a_blockade_whatever_lurks_beyond_it():
    plan = "##########@##\n##########.##\n#>..........@\n##########.##\n##########@##"
    mix = (3,) * 12
    game = start_scenario(
        scenario_of(
            plan.replace(">", "A"),
            squads=(Squad(("marine",), ("A",)),),
            objectives=(Blockade(),),
            starting_blips=9,
            blip_mix=mix,
        )
    )
    for _ in moves(game, aliens="idle"):
        pass
    assert game.outcome.winner == "marines"
