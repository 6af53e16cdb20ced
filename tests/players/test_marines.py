"""The tactician's Marines, in their own turn and in the aliens'."""

import pytest

from tests.players.support import answer, play_phase, pose
from tests.support.position import Position
from voidwreck.engine.squares import parse_square
from voidwreck.engine.squares import position as position_of
from voidwreck.rules.hulk.objectives import Burn, Escape, Hold

ESCAPE = (Escape(1, ("X",)),)
SEEDS = range(4)


def kinds(actions):
    return [action.split()[0] for action in actions]


def changing(name, **fields):
    return lambda state: state.change(state.pieces[name], **fields)


def test_he_walks_with_every_point_when_nothing_threatens():
    position = Position("#>...........X#", cp=3, objectives=ESCAPE)
    play_phase(position)
    assert pose(position.state, "marine-1") == ("8,0", "east")


def test_he_fires_on_the_move_at_a_distant_alien():
    position = Position("#>...X............G#", objectives=(Escape(2, ("X",)), *ESCAPE))
    assert kinds(play_phase(position))[:2] == ["move-and-fire", "shoot"]


def test_he_keeps_firing_at_an_alien_that_is_upon_him():
    position = Position("#>G...X#", objectives=ESCAPE)
    for _ in range(3):
        assert answer(position.game) == "shoot 2,0"
        position.play("shoot 2,0", dice=[1, 2])


def test_he_sets_overwatch_facing_the_corner_that_aliens_will_come_round():
    position = Position(
        """
        #^...#
        ####.#
        ####G#
        ####G#
        """,
        facings=["north"] * 2,
    )
    play_phase(position)
    assert pose(position.state, "marine-1") == ("1,0", "east")
    assert position.state.pieces["marine-1"].overwatch


def test_the_flamer_walks_between_guns_that_cover_front_and_rear():
    position = Position(
        """
        #....>>>......X#
        #.########.#####
        #G########G#####
        #G########G#####
        """,
        marines=["marine", "flamer", "marine"],
        facings=["north"] * 4,
        objectives=(Burn(("X",)),),
    )
    play_phase(position)
    rear, flamer, point = (position.state.pieces[n] for n in ("marine-1", "flamer-2", "marine-3"))
    assert rear.square < flamer.square < point.square
    assert (rear.overwatch, point.overwatch) == (True, True)
    assert pose(position.state, "marine-1")[1] == "west"


def test_command_points_pay_for_the_shot_that_wins():
    position = Position(
        "#>.....+XX#",
        sections="#aaaaaabbb#",
        marines=["flamer"],
        cp=4,
        objectives=(Burn(("X",)),),
    )
    play_phase(position)
    assert position.game.outcome.winner == "marines"


def crowd(shots):
    return Position(
        "#>..GGG.....+X#",
        sections="#aaabbbcccccdd#",
        marines=["flamer"],
        objectives=(Burn(("X",)),),
        prepare=changing("flamer-1", shots=shots),
    )


def test_a_spare_shot_goes_on_a_crowd():
    assert "flame" in kinds(play_phase(crowd(shots=2)))


def test_the_shot_that_the_objective_needs_is_kept():
    assert not {"flame", "self-destruct"} & set(kinds(play_phase(crowd(shots=1))))


def test_fire_bars_the_way_of_aliens_out_of_sight():
    position = Position(
        """
        #>..#
        ###.#
        ###G#
        ###G#
        ###G#
        """,
        sections="""
        #abb#
        ###b#
        ###c#
        ###c#
        ###c#
        """,
        marines=["flamer"],
        facings=["north"] * 3,
    )
    play_phase(position)
    assert position.state.flames


@pytest.mark.parametrize("seed", SEEDS)
def test_he_never_burns_a_comrade(seed):
    position = Position(
        """
        ###.GG#
        #>..GG#
        ###>GG#
        """,
        sections="""
        ###bbb#
        #aabbb#
        ###bbb#
        """,
        marines=["flamer", "marine"],
        prepare=lambda state: state.ap.update({"marine-2": 0}),
    )
    play_phase(position, seed)
    assert not position.state.flames & position.state.marine_squares
    assert len(position.state.marines) == 2


@pytest.mark.parametrize("plan", ["#>..AGG#", "#A>.GGG#"])
def test_he_never_fires_into_or_from_a_no_flames_zone(plan):
    position = Position(
        plan, sections="#aaabbb#", marines=["flamer"], no_flames=("A",), objectives=(Hold(9),)
    )
    assert "flame" not in kinds(play_phase(position))


def charged(plan, cp, *steps, dice=(), **fields):
    position = Position(plan, turn="aliens", cp=cp, **fields)
    return position.play("genestealer-1", *steps, dice=dice)


def test_a_reaction_shoots_an_alien_about_to_strike():
    assert answer(charged("#>.G#", 1, "move 2,0").game) == "shoot 2,0 +1cp"


def test_a_reaction_clears_a_jam():
    watching = changing("marine-1", overwatch=True)
    position = charged("#>....G#", 3, "move 5,0", dice=[2, 2], prepare=watching)
    assert answer(position.game) == "clear-jam +1cp"


def test_a_reaction_turns_him_to_an_alien_on_his_flank():
    assert answer(charged("#^..G#", 2, "move 3,0").game) == "turn east +1cp"


def test_a_reaction_burns_a_charge():
    position = charged("#>...GG#", 2, "move 4,0", sections="#aabbbb#", marines=["flamer"])
    assert answer(position.game).startswith("flame")


def test_overwatch_is_not_thrown_away_on_a_distant_alien():
    watching = changing("marine-1", overwatch=True)
    position = charged("#>....GG#", 1, "move 5,0", dice=[1, 2], prepare=watching)
    assert answer(position.game) == "pass"


def test_he_keeps_command_points_when_he_expects_a_charge():
    position = Position(
        """
        #>....#
        #####.#
        #GGGG.#
        """,
        cp=3,
        facings=["east"] * 4,
    )
    play_phase(position)
    assert position.state.command_left >= 2


def test_exposed_figures_are_put_far_from_him():
    position = Position("#>+.b..#", blips=[2]).play("door 2,0")
    assert position.asking == ("marines", "place")
    assert answer(position.game) == "place 5,0"


def test_a_loose_cat_is_moved_towards_the_marines():
    position = Position("#>.......X#", turn="aliens", cat="6,0")
    position.play("end", dice=[6])
    assert position.asking == ("marines", "cat")
    assert parse_square(answer(position.game).split()[1]) == parse_square("3,0")


def test_the_flamer_does_not_pass_his_point_man_in_a_room():
    position = Position(
        """
        ####...#################
        #>>+..................X#
        ####...#################
        """,
        marines=["flamer", "marine"],
        cp=1,
        objectives=(Burn(("X",)),),
    )
    play_phase(position)
    flamer, point = (position.state.pieces[name].square for name in ("flamer-1", "marine-2"))
    assert position_of(flamer)[0] < position_of(point)[0]
    assert position_of(point)[1] == 1, "the middle of the room has the field of fire"
