"""Command points, in the Marines' own turn and as reactions."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    REACT,
    ap,
    ending,
    markers,
    next_round,
    pieces,
    refusal,
    shots,
    spent,
    square,
    squares_of,
    targets,
    watched,
)
from tests.support.position import Position


def counter(p):
    return p.game.view("marines")["command"]["drawn"]


@pytest.mark.rule("classic.command.draw")
def test_the_counters_are_one_to_six_and_each_goes_back():
    p = Position("^", cp=6)
    assert [counter(next_round(p, face)) for face in (6, 6, 5, 4, 3, 2, 1)] == [6, 6, 5, 4, 3, 2, 1]
    drawn = [counter(p.play("end", "end")) for _ in range(50)]
    assert set(drawn) == {1, 2, 3, 4, 5, 6}


@pytest.mark.rule("classic.command.draw")
def test_the_counter_serves_the_whole_force_for_the_whole_round():
    p = Position(">...G\n#####\n>....", cp=3).play("move 1,0 +1cp", "marine-2", "move 1,2 +1cp")
    p.play("end", "move 3,0")
    assert refusal(p, "overwatch +2cp") == "classic.command.overspend"
    assert spent(p.play("turn north +1cp")) == 3


@pytest.mark.rule("classic.command.draw")
def test_leftover_points_are_lost_and_spent_ones_forgotten():
    p = next_round(Position("^", cp=6).play("turn east +1cp"), cp=1)
    assert refusal(p, "turn west +2cp") == "classic.command.overspend"
    assert spent(p.play("turn north +1cp")) == 1


@pytest.mark.rule("classic.command.draw")
def test_the_stealer_player_has_no_command_points():
    assert refusal(Position("^#.G", turn="aliens", cp=6), "move 2,0 +1cp") == "classic.command.draw"


@pytest.mark.rule("classic.command.own-turn")
def test_command_points_serve_any_marine_and_leave_activations_alone():
    p = Position(">...\n>...\n>...", cp=4).play("move 1,0", "marine-2", "move 1,1")
    p.play("marine-1", "move 2,0 +1cp", "marine-3", "overwatch +2cp", "marine-2", "move 2,1 +1cp")
    states = [(marine["activation"], marine["ap"]) for marine in pieces(p, "marine")]
    assert states == [("done", 0), ("active", 3), ("ready", 4)]
    assert spent(p) == 4


@pytest.mark.rule("classic.command.combine")
@pytest.mark.parametrize(("paying", "left", "cp"), [("", 2, 0), (" +1cp", 3, 1), (" +2cp", 4, 2)])
def test_the_player_chooses_how_to_split_a_price(paying, left, cp):
    p = Position("^", cp=6).play(f"overwatch{paying}")
    assert (ap(p, "marine-1"), spent(p), markers(p, "marine-1")) == (left, cp, ["overwatch"])


@pytest.mark.rule("classic.command.combine")
def test_only_the_active_marine_can_split_a_price():
    p = Position("^^", cp=6).play("turn east", "marine-2", "overwatch +1cp")
    assert p.piece("marine-2")["activation"] == "active"
    assert refusal(p, "overwatch +1cp", "marine-1") == "classic.action.points"
    assert refusal(p, "turn east +2cp") == "classic.action.costs"


@pytest.mark.rule("classic.command.overspend")
def test_overspending_is_refused_and_so_never_loses():
    p = Position("^", cp=2).play("turn east +1cp")
    assert refusal(p, "turn west +2cp") == "classic.command.overspend"
    p.play("turn north +1cp")
    assert refusal(p, "turn east +1cp") == "classic.command.overspend"
    assert ending(next_round(p)) is None


@pytest.mark.rule("classic.command.reaction")
def test_only_a_marine_who_sees_the_actor_may_react():
    p = Position("<>..G", turn="aliens", cp=6)
    assert p.asking == ALIENS_ACT
    p.play("move 3,0")
    assert (p.asking, p.game.decision.piece) == (REACT, "marine-2")
    assert refusal(p, "select marine-1") == "classic.command.reaction"


@pytest.mark.rule("classic.command.reaction")
def test_fire_arc_and_range_do_not_limit_a_reaction():
    assert Position("^" + "." * 20 + "G", turn="aliens").play("move 20,0").asking == REACT


@pytest.mark.rule("classic.command.reaction")
def test_a_reaction_may_aim_elsewhere_even_after_overwatch_killed_the_actor():
    p = watched(">..GG").play("move 2,0", dice=[6, 1]).play("shoot 4,0 +1cp", dice=[6, 1])
    assert not pieces(p, "genestealer")


@pytest.mark.rule("classic.command.reaction")
def test_an_attacker_killed_in_its_own_assault_was_seen():
    p = Position(">G", turn="aliens").play("assault", dice=[1, 1, 1, 6])
    assert (p.piece("genestealer-1"), p.asking) == (None, REACT)


@pytest.mark.rule("classic.command.reaction")
def test_a_blip_that_opens_a_door_on_itself_allows_a_reaction():
    p = Position(">.+b", turn="aliens").play("door 2,0", "face west")
    assert (p.asking, targets(p, "shoot")) == (REACT, {"3,0"})


@pytest.mark.rule("classic.command.reaction")
def test_a_conversion_alone_allows_no_reaction():
    assert Position(">.Gb", turn="aliens").play("blip-1", "convert", "face west").asking == (
        ALIENS_ACT
    )
    p = Position(">.Gb\n##.#\n##.#", turn="aliens", facings=["south"]).play("move 2,1", "face west")
    assert (squares_of(p, "blip"), p.asking) == (set(), ALIENS_ACT)


@pytest.mark.rule("classic.command.reaction-limit")
@pytest.mark.parametrize("action", ["turn north +1cp", "turn west +2cp", "overwatch +2cp"])
def test_one_action_by_one_marine_ends_the_reaction(action):
    p = Position(">...G\n>....", turn="aliens", cp=6).play("move 3,0", "marine-2", action)
    assert p.asking == ALIENS_ACT


@pytest.mark.rule("classic.command.reaction-limit")
def test_a_reaction_cannot_use_action_points():
    p = Position(">..G", cp=6).play("end", "move 2,0")
    assert refusal(p, "shoot 2,0") == "classic.command.reaction-limit"
    assert refusal(p, "overwatch +1cp") == "classic.command.reaction-limit"


@pytest.mark.rule("classic.command.reaction-prompt")
def test_play_waits_even_when_no_command_point_is_left():
    p = Position("^..G", cp=5).play("turn south +2cp", "turn north +2cp", "turn east +1cp")
    p.play("end", "move 2,0")
    assert (p.asking, p.actions()) == (REACT, ["pass"])


@pytest.mark.rule("classic.command.reaction-prompt")
def test_play_does_not_wait_once_six_are_spent():
    p = Position("<..G", cp=6).play("turn east +2cp", "turn west +2cp", "turn east +2cp")
    assert p.play("end", "move 2,0").asking == ALIENS_ACT


@pytest.mark.rule("classic.command.example.flamer")
def test_the_example_of_the_comrade_who_steps_aside():
    plan = """
        ########
        #GG....#
        #####^##
        #####^##
        """
    sections = """
        ########
        #aaabbb#
        #####c##
        #####c##
        """
    p = Position(plan, sections=sections, marines=["marine", "flamer"], cp=2)
    p.play("move 6,1 +1cp", "flamer-2", "move 5,2", "move 5,1", "turn west")
    p.play("flame 2,1 +1cp", dice=[4, 2])
    assert (pieces(p, "genestealer"), spent(p), ap(p, "flamer-2")) == ([], 2, 0)
    assert (square(p, "marine-1"), ap(p, "marine-1")) == ("6,1", 4)
    p.play("marine-1", "turn south", "turn north")


@pytest.mark.rule("classic.command.example.reaction")
def test_the_example_of_three_reactions():
    p = Position("######\n#^..G#\n######", turn="aliens", cp=3).play("move 3,1")
    assert not targets(p, "shoot")
    assert p.play("turn east +1cp").asking == ALIENS_ACT
    p.play("move 2,1", "shoot 2,1 +1cp", dice=[2, 4])
    p.play("assault", dice=[3, 2, 1, 3]).play("shoot 2,1 +1cp", dice=[5, 5])
    assert (shots(p), spent(p), square(p, "genestealer-1")) == ([6, 6], 3, "2,1")


@pytest.mark.rule("classic.command.example.out-of-sight")
def test_the_example_of_the_step_out_of_sight():
    p = Position("######\n#>..G#\n####.#", turn="aliens", cp=6).play("move 4,2")
    assert (ap(p, "genestealer-1"), p.asking) == (4, ALIENS_ACT)
