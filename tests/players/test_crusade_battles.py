"""The tactician in a crusade battle, on small positions."""

import pytest

from tests.players.support import answer, moves, play_phase, unscripted
from tests.support.crusade import Position, change
from voidwreck.rules.crusade.catalogue import SIZES


def kinds(done):
    return [each.split()[0] for each in done]


def play(position, rounds, **players):
    """Every action up to the end of the battle, which must come within so many rounds."""
    done = []
    for decision, action in moves(unscripted(position), **players):
        if position.state.battle is None:
            break
        assert position.state.battle.round <= rounds
        done.append((decision.seat, str(action)))
    return done


def test_marine_shoots_a_warrior_rather_than_fight_it():
    position = Position(
        """
        ############
        #>......T..#
        ############
        """
    )
    done = kinds(play_phase(position))
    assert {"shoot", "throw"} & set(done)
    assert "attack" not in done


def test_marine_waits_on_overwatch_down_the_lane_that_a_blip_must_take():
    position = Position(
        """
        ##########
        #^.......#
        ########.#
        ########.#
        ########b#
        ##########
        """,
        marines=["scout-heavy-bolter"],
        prepare=lambda state: change(state, "scout-heavy-bolter-1", "stripped"),
    )
    assert play_phase(position) == ["ready", "turn east", "overwatch"]


def test_grenade_is_bounced_round_a_corner():
    position = Position(
        """
        #########
        #>......#
        ######T.#
        ######TT#
        #########
        """,
        aliens=["ork"] * 3,
        facings=["south"] * 3,
    )
    done = play_phase(position)
    assert done[0] == "ready"
    assert kinds(done)[-2:] == ["throw", "point"]
    assert done[-1] in ("point 6,2", "point 7,2")


@pytest.mark.parametrize(("beside", "fires"), [(".", True), (">", False)])
def test_hellfire_is_not_fired_among_comrades(beside, fires):
    comrades = ["scout"] * (beside == ">")

    def prepare(state):
        for model in state.field.side("marines"):
            change(state, model.id, acted=2 * (model.unit.id == "scout"))

    position = Position(
        f"""
        ##############
        ###########{beside}##
        #>.........TT#
        ###########{beside}##
        ##############
        """,
        marines=[*comrades, "scout-heavy-bolter", *comrades],
        aliens=["zoat"] * 2,
        prepare=prepare,
    )
    assert ("fire hellfire 11,2" in play_phase(position)) == fires


def test_empty_gun_is_reloaded():
    position = Position(
        """
        ####################
        #>................T#
        ####################
        """,
        prepare=lambda state: change(state, "scout-1", empty=("bolt-pistol",)),
    )
    assert answer(position.game) == "reload bolt-pistol"


def test_marine_leans_round_a_corner_to_shoot_from_cover():
    position = Position(
        """
        ##########
        #.......T#
        #^########
        ##########
        """,
        aliens=["guardsman"],
        prepare=lambda state: change(state, "scout-1", "stripped"),
    )
    assert play_phase(position)[:3] == [
        "advance",
        "cover 1,1 east",
        "shoot bolt-pistol guardsman-2",
    ]


def test_marines_destroy_the_marker_and_the_cell():
    position = Position(
        """
        ################
        #>>..+.....#...#
        #>>..#..XX.+...#
        #....#..XX.#..c#
        ################
        """,
        size=SIZES[1],
        network=[("genestealer", "hive")],
    )
    play(position, rounds=10, aliens="idle")
    assert position.state.objectives == (("sensory-cluster", "destroyed"),)
    assert len(position.state.troops) == 4


def test_air_vent_is_spared():
    position = Position(
        """
        ##########
        #>..X...c#
        #>.......#
        ##########
        """,
        card="air-vent",
        network=[("genestealer", "hive")],
    )
    play(position, rounds=10, aliens="idle")
    assert position.state.objectives == (("air-vent", "captured"),)


def test_marines_withdraw_when_that_wins():
    position = Position(
        """
        ###################
        #.>X..#...........#
        #.....+..........T#
        ##+################
        """,
        marines=["terminator"],
    )
    done = play(position, rounds=8, aliens="idle")
    assert ("marines", "withdraw") in done
    assert position.game.outcome.winner == "marines"


def test_heavy_models_file_through_a_door_without_jamming_it():
    position = Position(
        """
        ################
        #....#.........#
        #....+........T#
        #....#.........#
        ##+#############
        """,
        waiting=["terminator"] * 4,
        aliens=["gretchin"],
    )
    play(position, rounds=5, aliens="idle")
    assert position.state.objectives == (("sensory-cluster", "captured"),)


def test_genestealer_goes_round_to_strike_from_behind():
    position = Position(
        """
        #######
        #.....#
        #.###.#
        #.>..T#
        #######
        """,
        turn="aliens",
        marines=["terminator"],
        aliens=["genestealer"],
        facings=["north"],
        prepare=lambda state: change(state, "genestealer-2", square="5,2"),
    )
    done = play_phase(position)
    assert done[done.index("attack terminator-1") - 1].split()[1].startswith("1,")


def test_grabber_slasher_leaps():
    position = Position(
        """
        ########
        #<....T#
        ########
        """,
        turn="aliens",
        aliens=["grabber-slasher"],
    )
    done = play_phase(position)
    assert done[0] == "pounce"
    assert "attack scout-1" in done


def test_blip_converts_only_once_it_is_near():
    def opening(length):
        wall = "#" * (length + 4)
        position = Position(f"{wall} #<{'.' * length}b# {wall}", turn="aliens", opening=True)
        return answer(position.game)

    assert opening(5) == "convert blip-1"
    assert opening(25) == "pass"


def charged(marine, **more):
    position = Position(
        """
        #######
        #>.T..#
        #######
        """,
        turn="aliens",
        marines=[marine],
        **more,
    )
    position.game.apply("charge")
    position.game.apply("move 2,1 west")
    return position


def test_scout_reacts_with_a_shot_not_a_blow():
    position = charged("scout")
    assert answer(position.game) == "react"
    position.dice.add([1])
    position.game.apply("react")
    assert answer(position.game) == "snap bolt-pistol"


def attacked(marine, dice=()):
    position = charged(marine)
    position.game.apply("pass")
    position.dice.add(dice)
    position.game.apply(f"attack {marine}-1")
    return position.game


@pytest.mark.parametrize(
    ("dice", "parry"), [([2, 9, 3, 8, 1], "parry 2"), ([1, 2, 1, 12, 12], "pass")]
)
def test_parry_only_when_it_helps(dice, parry):
    assert answer(attacked("scout-sergeant", dice)) == parry


def test_fate_is_kept_for_saving_the_hero():
    assert answer(attacked("commander", [1, 2, 1, 12, 12])) == "pass"
    assert answer(attacked("commander", [1, 9, 1, 2, 2])).startswith("fate commander-1")


def test_librarian_spends_psi_against_a_warrior():
    kind, points = answer(attacked("librarian")).split()
    assert kind == "psi"
    assert int(points) >= 3


def test_warrior_bursts_through_a_door_and_strikes_in_one_action():
    position = Position(
        """
        #########
        #<..+.T.#
        #########
        """,
        turn="aliens",
    )
    done = kinds(play_phase(position))
    assert done[:4] == ["charge", "move", "door", "move"]
    assert "attack" in done
