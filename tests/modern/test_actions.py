"""What actions cost, and those that come in pairs."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    MARINES_ACT,
    ap,
    kinds,
    shots,
    square,
    squares_of,
    unopposed,
)
from tests.modern.asking import (
    aliens_turn,
    alive,
    cost,
    marines_turn,
    on_overwatch,
    terrain,
)
from tests.support.modern import ladder

ROOM = "...\n.{}.\n..."
WOLF, STEALER, BLIP = "fenrisian-wolf-1", "genestealer-1", "blip-1"


def in_a_room(piece, room=ROOM, **fields):
    """The piece faces east on 1,1, and a Marine far away sees nothing of it."""
    if piece == "terminator-1":
        return marines_turn(room.format(">"), **fields)
    if piece == WOLF:
        return marines_turn(room.format(">") + "\n###\n<##", "fenrisian-wolf", **fields)
    plan = room.format("b" if piece == BLIP else "G") + "\n###\n<##"
    return aliens_turn(plan, facings=["east"], **fields)


def check_prices(action, prices, dice=(), **fields):
    for piece, price in zip(["terminator-1", WOLF, STEALER, BLIP], prices, strict=True):
        position = in_a_room(piece, **fields)
        if price is None:
            assert action not in position.actions(piece), piece
        else:
            assert cost(position, piece, action, dice) == price, piece


@pytest.mark.rule("modern.action.costs")
def test_a_marine_has_four_points_and_all_others_six():
    every = ["terminator-1", WOLF, STEALER, BLIP]
    assert [ap(in_a_room(piece), piece) for piece in every] == [4, 6, 6, 6]


@pytest.mark.rule("modern.action.costs")
@pytest.mark.parametrize(
    ("action", "prices"),
    [
        ("move 2,1", (1, 1, 1, 1)),
        ("move 2,0", (1, 1, 1, 1)),
        ("move 0,1", (2, 2, 2, 1)),
        ("move 0,2", (2, 2, 2, 1)),
        ("move 1,0", (None, 1, 1, 1)),
        ("turn north", (1, 1, 1, None)),
        ("turn west", (None, 1, 1, None)),
        ("overwatch", (2, None, None, None)),
        ("guard", (2, None, None, None)),
    ],
)
def test_the_price_of_an_action_for_a_marine_a_wolf_an_alien_and_a_blip(action, prices):
    check_prices(action, prices)


@pytest.mark.rule("modern.action.costs")
@pytest.mark.parametrize("mark", "+/")
def test_all_but_a_wolf_work_a_door_for_one_point(mark):
    check_prices("door 2,1", (1, None, 1, 1), room="...\n.{}" + mark + "\n...")


@pytest.mark.rule("modern.action.costs")
@pytest.mark.rule("modern.ladder.climb")
@pytest.mark.parametrize("ends", [("1,1", "0,0,1"), ("0,0,1", "1,1")])
def test_the_price_of_a_ladder_either_way(ends):
    for piece, price in [("terminator-1", 2), (WOLF, None), (STEALER, 1), (BLIP, 1)]:
        mark = {STEALER: "G", BLIP: "b"}.get(piece, ">")
        build = marines_turn if mark == ">" else aliens_turn
        units = ["fenrisian-wolf"] * (piece == WOLF)
        plan = f"###\n#{mark}#\n###\n<##\n=\n."
        position = build(plan, *units, terrain=terrain(shafts=(ladder(*ends),)))
        if price is None:
            assert "move 0,0,1" not in position.actions(piece)
        else:
            assert cost(position, piece, "move 0,0,1") == price


@pytest.mark.rule("modern.action.costs")
def test_a_wolf_pays_two_points_for_a_marines_square_and_one_for_the_next():
    position = marines_turn(">>.", "fenrisian-wolf", "wolf-lord")
    assert cost(position, WOLF, "cross 2,0 east") == 3
    assert "cross" not in kinds(marines_turn(">>."), "terminator-1")


@pytest.mark.rule("modern.action.costs")
def test_a_close_assault_costs_one_point_and_a_blip_makes_none():
    assert cost(marines_turn(">G"), "terminator-1", "assault", [3, 3, 3, 3]) == 1
    assert cost(aliens_turn(">G"), STEALER, "assault", [3, 3, 3, 3]) == 1
    assert cost(marines_turn(">G#<", "fenrisian-wolf"), WOLF, "assault", [3] * 5) == 1
    assert "assault" not in kinds(aliens_turn("<#+b+"), BLIP)


@pytest.mark.rule("modern.action.costs")
def test_clearing_a_jam_costs_one_point():
    assert cost(marines_turn(">.", first={"jammed": True}), "terminator-1", "clear-jam") == 1


@pytest.mark.rule("modern.action.costs")
def test_of_the_aliens_only_a_termagant_fires():
    for unit in ["genestealer", "broodlord", "hormagaunt", "ravener"]:
        assert "shoot" not in kinds(aliens_turn(">..G", aliens=[unit]))
    position = aliens_turn(">..G", aliens=["termagant"])
    assert cost(position, "termagant-1", "shoot 0,0", [1, 2]) == 1


@pytest.mark.rule("modern.action.alien-free-turn")
@pytest.mark.parametrize("piece", [WOLF, STEALER])
def test_a_step_may_include_a_quarter_turn_but_no_more(piece):
    position = in_a_room(piece)
    assert "move-and-turn 2,1 west" not in position.actions(piece)
    assert cost(position, piece, "move-and-turn 2,1 north") == 1
    assert position.piece(piece)["facing"] == "north"


@pytest.mark.rule("modern.action.alien-free-turn")
def test_the_turn_may_come_first_and_make_a_backward_step_a_forward_one():
    assert cost(in_a_room(STEALER), STEALER, "move-and-turn 0,0 north") == 1
    assert "move-and-turn" not in kinds(in_a_room("terminator-1"))


@pytest.mark.rule("modern.action.alien-free-turn")
def test_a_step_and_its_turn_draw_one_overwatch_shot():
    position = unopposed(on_overwatch(">...G"), "move-and-turn 3,0 north")
    assert position.play("shoot 3,0", dice=[1, 2]).asking == ALIENS_ACT


@pytest.mark.rule("modern.action.move-and-fire")
@pytest.mark.parametrize(("step", "price"), [("2,0", 1), ("0,0", 2)])
def test_a_step_forward_or_back_has_a_free_shot_after_it(step, price):
    position = marines_turn(".>...G").play(f"move-and-fire {step}")
    assert square(position, "terminator-1") == step
    position.play("shoot 5,0", dice=[6, 1])
    assert (alive(position, STEALER), ap(position, "terminator-1")) == (False, 4 - price)


@pytest.mark.rule("modern.action.move-and-fire")
@pytest.mark.rule("modern.action.turn-and-fire")
@pytest.mark.parametrize(
    ("unit", "allowed"),
    [
        ("terminator-assault-cannon", True),
        ("arjac", True),
        ("terminator-flamer", False),
        ("terminator-plasma", False),
        ("terminator-claws", False),
    ],
)
def test_only_a_weapon_fired_for_one_point_has_the_free_shot(unit, allowed):
    offered = kinds(marines_turn(">...G", unit))
    assert ("move-and-fire" in offered, "turn-and-fire" in offered) == (allowed, allowed)


@pytest.mark.rule("modern.action.move-and-fire")
def test_the_free_shot_may_be_declined_and_a_jammed_bolter_has_none():
    position = marines_turn(">...G").play("move-and-fire 1,0", "pass")
    assert (position.asking, shots(position)) == (MARINES_ACT, [])
    assert "move-and-fire" not in kinds(marines_turn(">...G", first={"jammed": True}))


@pytest.mark.rule("modern.action.turn-and-fire")
def test_the_shot_with_a_turn_is_aimed_once_the_blip_it_uncovered_has_converted():
    position = marines_turn("G.^..b").play("turn-and-fire east", "face west")
    assert position.actions() == ["shoot 5,0", "pass"]
    position.play("shoot 5,0", dice=[6, 1])
    assert (squares_of(position, "genestealer"), ap(position, "terminator-1")) == ({"0,0"}, 3)
