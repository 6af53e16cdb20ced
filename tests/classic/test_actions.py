"""Activation, action points and the table of costs."""

import pytest

from tests.classic.support import (
    ap,
    given,
    next_round,
    refusal,
    targets,
    unopposed,
)
from tests.support.position import Position


@pytest.mark.rule("classic.action.activation")
def test_marines_activate_in_any_order_and_once_each():
    p = Position(">...\n>...").play("marine-2", "move 1,1", "marine-1", "move 1,0")
    assert [p.piece(f"marine-{n}")["activation"] for n in (1, 2)] == ["active", "done"]
    assert refusal(p, "move 2,1", "marine-2") == "classic.action.points"
    p.play("move 2,0 +1cp")
    assert refusal(p, "select marine-2") == "classic.action.activation"


@pytest.mark.rule("classic.action.activation")
@pytest.mark.parametrize("action", ["move 2,1", "turn north"])
def test_a_paid_or_a_free_action_ends_the_previous_activation(action):
    p = Position("^#.G\n##.G", turn="aliens").play("move 2,0", "genestealer-2", action)
    assert refusal(p, "select genestealer-1") == "classic.action.activation"


@pytest.mark.rule("classic.action.activation")
def test_selecting_a_piece_does_not_activate_it():
    p = Position(">...\n>...").play("move 1,0", "marine-2")
    assert (p.piece("marine-1")["activation"], ap(p, "marine-1")) == ("active", 3)
    assert (p.piece("marine-2")["activation"], ap(p, "marine-2")) == ("ready", 4)


@pytest.mark.rule("classic.action.activation")
def test_a_player_activates_only_their_own_pieces():
    p = Position("^#G")
    assert refusal(p, "select genestealer-1") == "classic.action.activation"
    assert refusal(p.play("end"), "select marine-1") == "classic.action.activation"


@pytest.mark.rule("classic.action.points")
@pytest.mark.parametrize("unit", ["marine", "sergeant", "flamer"])
def test_a_marine_has_four_points(unit):
    p = Position(">......", marines=[unit]).play(*(f"move {x},0" for x in range(1, 5)))
    assert refusal(p, "move 5,0") == "classic.action.points"


@pytest.mark.rule("classic.action.points")
@pytest.mark.parametrize("alien", "Gb")
def test_an_alien_has_six_points(alien):
    p = Position(f".......{alien}#^", turn="aliens")
    p.play(*(f"move {x},0" for x in range(6, 0, -1)))
    assert not targets(p, "move")


@pytest.mark.rule("classic.action.points")
def test_actions_mix_and_unspent_points_are_lost():
    p = Position(">...G").play("shoot 4,0", "move 1,0", "shoot 4,0", dice=[1, 2, 1, 2])
    assert refusal(p, "overwatch") == "classic.action.points"
    assert ap(next_round(p), "marine-1") == 4


ROOM = """
    ....+
    ...{}.
    .....
    """
MARINE_COSTS = [
    ("move 3,0", 1),
    ("move 3,2", 2),
    ("turn east", 1),
    ("turn west", 1),
    ("turn south", 2),
    ("door 4,0", 1),
]


@pytest.mark.rule("classic.action.costs")
@pytest.mark.parametrize("unit", ["marine", "sergeant", "flamer"])
@pytest.mark.parametrize(("action", "cost"), MARINE_COSTS)
def test_what_moving_turning_and_doors_cost_a_marine(unit, action, cost):
    assert ap(Position(ROOM.format("^"), marines=[unit]).play(action), f"{unit}-1") == 4 - cost


@pytest.mark.rule("classic.action.costs")
@pytest.mark.parametrize(
    ("unit", "actions", "dice", "cost"),
    [
        ("marine", ["shoot 3,0"], [1, 2], 1),
        ("marine", ["move-and-fire 2,0", "shoot 3,0"], [1, 2], 1),
        ("marine", ["move-and-fire 0,0", "shoot 3,0"], [1, 2], 2),
        ("marine", ["overwatch"], [], 2),
        ("flamer", ["flame 3,0"], [1], 2),
        ("marine", ["move 2,0", "assault"], [1, 1, 1, 1], 1 + 1),
    ],
)
def test_what_fighting_costs_a_marine(unit, actions, dice, cost):
    p = Position(".>.G", sections="aaab", marines=[unit]).play(*actions, dice=dice)
    assert ap(p, f"{unit}-1") == 4 - cost


@pytest.mark.rule("classic.action.costs")
def test_clearing_a_jam_and_self_destruction_cost_one_point():
    p = Position("^", prepare=given("marine-1", jammed=True))
    assert ap(p.play("clear-jam"), "marine-1") == 3
    ways = {a for a in Position("^", marines=["flamer"], cp=6).actions() if "destruct" in a}
    assert ways == {"self-destruct", "self-destruct +1cp"}


def alien_in_room(mark):
    return Position(ROOM.format(mark) + "#####\n    ####v", turn="aliens", facings=["north"])


@pytest.mark.rule("classic.action.costs")
@pytest.mark.parametrize(
    ("action", "cost"),
    [
        ("move 3,0", 1),
        ("move 3,2", 2),
        ("move 2,1", 2),
        ("turn east", 0),
        ("turn south", 1),
        ("door 4,0", 1),
    ],
)
def test_what_actions_cost_a_genestealer(action, cost):
    assert ap(alien_in_room("G").play(action), "genestealer-1") == 6 - cost


@pytest.mark.rule("classic.action.costs")
def test_an_assault_costs_a_genestealer_one_point():
    p = unopposed(Position(">G", turn="aliens"), "assault", dice=[1, 1, 1, 1])
    assert ap(p, "genestealer-1") == 5


@pytest.mark.rule("classic.action.costs")
@pytest.mark.parametrize("action", ["move 3,0", "move 3,2", "move 2,1", "door 4,0"])
def test_everything_costs_a_blip_one_point(action):
    assert ap(alien_in_room("b").play(action), "blip-1") == 5


@pytest.mark.rule("classic.action.costs")
def test_a_dash_in_the_table_means_not_allowed():
    weapons = ["shoot 4,0", "move-and-fire 3,0", "overwatch", "clear-jam", "flame 3,0"]
    weapons.append("self-destruct")
    for mark, actions in ("G", weapons), ("b", [*weapons, "turn east", "turn south", "assault"]):
        p = alien_in_room(mark)
        assert {refusal(p, action) for action in actions} == {"classic.action.costs"}
    assert "2,1" not in targets(Position(ROOM.format("^")), "move")
