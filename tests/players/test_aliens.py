"""The tactician's aliens."""

import pytest

from tests.players.support import aliens, answer, moves, play_out, play_phase, unscripted
from tests.support.position import Position
from voidwreck.engine.squares import position as position_of
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.objectives import Burn, Hold, Kill


def on_overwatch(state):
    for name in state.marines:
        state.change(state.pieces[name], overwatch=state.pieces[name].unit.id != "flamer")


def ambush(count):
    """So many Genestealers round the corner from a watched corridor."""
    plan = "\n".join(["#>.....#", "######.#", *["######G#"] * count])
    return Position(plan, turn="aliens", facings=["north"] * count, prepare=on_overwatch)


def first_assault(position):
    for decision, action in moves(unscripted(position), marines="idle"):
        if action.kind == "assault":
            return position.state.pieces[decision.piece]
    return None


def test_one_alien_stays_out_of_sight_of_overwatch():
    position = ambush(1)
    play_phase(position)
    assert not position.events("shot")
    assert not vision.seen(position.state) & position.state.occupied


def shot_at(position, seed):
    play_phase(position, seed)
    return [shot["args"] for shot in position.events("shot")]


def test_a_brood_rushes_together():
    rushes = [{shot["target"] for shot in shot_at(ambush(12), seed)} for seed in range(4)]
    assert all(rushes)
    assert max(map(len, rushes)) >= 2


def test_one_alien_does_not_wait_for_ever():
    position = Position("#>..........#\n###########.#\n###########G#", turn="aliens")
    assert first_assault(position) is not None
    assert position.state.round <= 10


def test_a_crowd_divides_to_come_from_both_sides():
    position = Position(
        """
        #......^......#
        #.###########.#
        #G###########.#
        #G###########.#
        #G###########.#
        #G###########.#
        #GGGGGG.......#
        """,
        turn="aliens",
        facings=["north"] * 5,
    )
    play_phase(position)
    columns = [position_of(alien.square)[0] for alien in aliens(position.state)]
    assert min(columns) < 7 < max(columns)


def test_the_rear_is_preferred_to_the_front():
    position = Position(
        """
        #G..#
        #.>.#
        #...#
        """,
        turn="aliens",
        facings=["east"],
    )
    attacker = first_assault(position)
    assert attacker.square != position.state.pieces["marine-1"].ahead


def test_the_key_marine_is_preferred():
    position = Position(
        "#<..G..>X#",
        turn="aliens",
        marines=["marine", "flamer"],
        objectives=(Burn(("X",)),),
    )
    assert first_assault(position).ahead == position.state.pieces["flamer-2"].square


def test_a_blip_converts_in_time_to_strike():
    position = Position("#<...b..#", turn="aliens", blips=[3])
    done = play_phase(position)
    assert done[0] == "convert"
    assert "assault" in done


def test_a_distant_blip_stays_a_blip():
    position = Position("#<" + "." * 25 + "b.#", turn="aliens", blips=[3])
    assert [action.split()[0] for action in play_phase(position)] == ["move"] * 6


def test_a_queue_behind_doors_gets_through():
    position = Position("#<..+..+GbGb#", turn="aliens")
    assert play_out(position, rounds=3, marines="idle") == "aliens"


def test_an_alien_finds_its_way_out_of_a_pocket():
    position = Position(
        """
        #<.......#
        ########.#
        #G.......#
        """,
        turn="aliens",
    )
    assert play_out(position, rounds=5, marines="idle") == "aliens"


def test_the_duct_comes_before_a_marine():
    position = Position(
        """
        #AAA####
        #...G.>#
        """,
        turn="aliens",
        objectives=(Hold(9, "A"),),
    )
    assert first_assault(position).square in position.state.board.scenario.zones["A"].squares


def test_blips_arrive_by_the_nearer_entry():
    position = Position("@" + "." * 25 + ">........@", blips_per_turn=1).play("end")
    assert answer(position.game) == "assign entry-2"


def test_a_blip_that_has_no_figures_left_gives_way_to_those_behind_it():
    position = Position("#^+b" + "G" * 20 + "#", turn="aliens")
    assert play_out(position, rounds=10, marines="idle") == "aliens"


@pytest.mark.parametrize(("objective", "shows_itself"), [(Hold(30), True), (Kill(30), False)])
def test_a_brood_does_not_feed_a_tally_of_kills_down_a_long_lane(objective, shows_itself):
    plan = "\n".join(["#>..........#", "###########.#", *["###########G#"] * 12])
    position = Position(plan, turn="aliens", facings=["north"] * 12, objectives=(objective,))
    state = position.state
    state.kills = 10
    play_phase(position)
    assert bool(vision.seen(state) & state.figure_squares) == shows_itself
