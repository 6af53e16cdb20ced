"""The C.A.T. of the Rescue mission."""

import pytest
from msgspec.structs import replace

from tests.classic.support import (
    MARINES_ACT,
    ap,
    door,
    ending,
    kinds,
    next_round,
    refusal,
    seen,
    square,
    targets,
)
from tests.support.position import Position
from voidwreck.rules.hulk.objectives import Hold, Rescue

HANDLING = "classic.mission.rescue.cat-handling"
TIE = [3, 3, 3, 3]


def cat(p):
    """Its carrier, or else its square, and its condition."""
    [found] = p.game.view()["objects"]
    return found["carrier"] or found["square"], found["state"]


def damaged(state):
    state.cat = replace(state.cat, damage=1)


@pytest.mark.rule("classic.mission.rescue.cat")
def test_a_loose_cat_blocks_nothing_and_is_not_picked_up_by_walking_over_it():
    p = Position(">..", cat="1,0")
    assert seen(p) == {"1,0", "2,0"}
    assert cat(p.play("move 1,0", "move 2,0")) == ("1,0", "intact")


@pytest.mark.rule("classic.mission.rescue.cat")
def test_it_travels_with_its_carrier_and_does_not_hinder_him():
    p = Position(">..G", cat="marine-1").play("move 1,0", "shoot 3,0", "overwatch", dice=[1, 2])
    assert (p.game.view()["objects"][0]["square"], ap(p, "marine-1")) == ("1,0", 0)


@pytest.mark.rule("classic.mission.rescue.cat")
def test_a_genestealer_can_only_walk_over_it():
    p = Position("^#.G", turn="aliens", cat="2,0")
    assert kinds(p) == {"move", "turn", "end"}
    assert cat(p.play("move 2,0", "move 3,0")) == ("2,0", "intact")


@pytest.mark.rule("classic.mission.rescue.cat-handling")
@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize(
    ("start", "action", "receiver"),
    [
        ("1,1", "take-cat", "marine-1"),
        ("marine-2", "take-cat", "marine-1"),
        ("marine-1", "pass-cat 1,0", "marine-2"),
    ],
)
def test_handling_it_costs_a_point_and_a_die(start, action, receiver, die):
    p = Position(">>\n..", cat=start).play(action, dice=[die])
    lying = {"marine-1": "0,0", "marine-2": "1,0"}.get(start, start)
    assert cat(p) == {1: (start, "damaged"), 2: (lying, "intact")}.get(die, (receiver, "intact"))
    assert (ap(p, "marine-1"), ap(p, "marine-2")) == (3, 4)


@pytest.mark.rule("classic.mission.rescue.cat-handling")
def test_he_reaches_his_own_square_and_the_three_ahead():
    everywhere = [f"{x},{y}" for x in range(3) for y in range(4)]
    plan = "...\n...\n.^.\n..."
    reached = {at for at in everywhere if "take-cat" in kinds(Position(plan, cat=at))}
    assert reached == {"0,1", "1,1", "2,1", "1,2"}
    p = Position("^G^\n^^^\n^^^", cat="marine-4")
    assert targets(p, "pass-cat", "marine-4") == {"0,0", "2,0"}
    assert refusal(p, "pass-cat 1,1", "marine-7") == refusal(p, "take-cat", "marine-4") == HANDLING


@pytest.mark.rule("classic.mission.rescue.cat-handling", "classic.board.adjacent")
def test_he_cannot_reach_it_across_a_corner_that_a_closed_door_seals():
    assert refusal(Position("+.\n^#", cat="1,0"), "take-cat") == HANDLING
    assert refusal(Position("+^\n^#", cat="marine-2"), "pass-cat 1,0", "marine-2") == HANDLING


@pytest.mark.rule("classic.mission.rescue.cat-assault")
@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize(
    ("turn", "facing", "fight"),
    [
        ("marines", "west", [6, 1, 1, 1]),
        ("marines", "west", TIE),
        ("marines", "east", [1, 6, 6, 6]),
        ("aliens", "west", [1, 1, 1, 6]),
        ("aliens", "west", TIE),
    ],
)
def test_a_carrier_who_survives_an_assault_rolls_for_it(turn, facing, fight, die):
    p = Position(">G", turn=turn, facings=[facing], cat="marine-1")
    expected = {1: ("marine-1", "damaged"), 2: ("0,0", "intact")}.get(die, ("marine-1", "intact"))
    assert cat(p.play("assault", dice=[*fight, die])) == expected


@pytest.mark.rule("classic.mission.rescue.cat-assault")
@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize(("turn", "fight"), [("marines", [1, 6, 6, 6]), ("aliens", [6, 6, 6, 1])])
def test_a_carrier_who_dies_drops_it_and_may_break_it(turn, fight, die):
    p = Position(">G#^", turn=turn, cat="marine-1").play("assault", dice=[*fight, die])
    expected = [(None, "destroyed"), *[("0,0", "damaged")] * 2, *[("0,0", "intact")] * 3]
    assert cat(p) == expected[die - 1]


@pytest.mark.rule("classic.mission.rescue.cat-assault")
def test_no_roll_is_made_for_a_door_a_comrades_fight_or_a_cat_underfoot():
    Position(">+", cat="marine-1").play("assault", dice=[1])
    Position(">G#^", cat="marine-2").play("assault", dice=TIE)
    Position(">G", cat="0,0").play("assault", dice=TIE)


@pytest.mark.rule("classic.mission.rescue.cat-damage")
def test_a_damaged_cat_does_not_wander():
    assert cat(next_round(Position("^..", cat="2,0", prepare=damaged))) == ("2,0", "damaged")


@pytest.mark.rule("classic.mission.rescue.cat-damage")
@pytest.mark.parametrize(
    ("start", "action", "dice", "expected"),
    [
        ("0,0", "take-cat", [1], (None, "destroyed")),
        ("0,0", "take-cat", [3], ("marine-1", "damaged")),
        ("marine-1", "assault", [*TIE, 1], (None, "destroyed")),
        ("marine-1", "assault", [*TIE, 2], ("0,0", "damaged")),
        ("marine-1", "assault", [1, 6, 6, 6, 3], (None, "destroyed")),
        ("marine-1", "assault", [1, 6, 6, 6, 4], ("0,0", "damaged")),
    ],
)
def test_a_damaged_cat_needs_every_roll_and_breaks_the_second_time(start, action, dice, expected):
    assert cat(Position(">G#^", cat=start, prepare=damaged).play(action, dice=dice)) == expected


@pytest.mark.rule("classic.mission.rescue.cat-damage")
@pytest.mark.parametrize(
    ("start", "state"), [("1,0", "destroyed"), ("marine-2", "destroyed"), ("4,0", "intact")]
)
def test_fire_on_its_square_destroys_it_without_a_roll(start, state):
    p = Position(">.>+.", sections="abbbb", marines=["flamer"], cat=start)
    assert cat(p.play("flame 1,0", dice=[1]))[1] == state
    assert cat(p.play("marine-2", "door 3,0"))[1] == "destroyed"


@pytest.mark.rule("classic.mission.rescue.cat-damage", "classic.flamer.self-destruct")
def test_self_destruction_destroys_it():
    p = Position(">.#^", sections="aa#b", marines=["flamer"], cat="flamer-1")
    assert cat(p.play("self-destruct")) == (None, "destroyed")


@pytest.mark.rule("classic.mission.rescue.cat-wander")
@pytest.mark.parametrize("die", range(1, 7))
def test_a_die_says_who_moves_a_loose_cat_up_to_three_squares(die):
    p = Position("..^.G....", turn="aliens", cat="3,0").play("end", dice=[die])
    assert p.asking == ("aliens" if die <= 3 else "marines", "cat")
    assert targets(p, "place") == {f"{x},0" for x in range(7)}
    assert refusal(p, "place 7,0") == "classic.mission.rescue.cat-wander"
    assert (cat(p.play("place 2,0")), p.asking) == (("2,0", "intact"), MARINES_ACT)


@pytest.mark.rule("classic.mission.rescue.cat-wander")
@pytest.mark.parametrize(
    ("plan", "reached"),
    [
        ("..+.#^", {"0,0", "1,0"}),
        ("..*.#^", {"0,0", "1,0"}),
        ("..@#^", {"0,0", "1,0"}),
        ("..+#^\n##.##", {"0,0", "1,0"}),
        (".G##^\nG.###\n##.##", {"0,0", "1,0", "0,1", "1,1"}),
        (".*#^\n#.##", {"0,0", "1,1"}),
    ],
)
def test_it_wanders_into_no_door_or_fire_and_across_no_sealed_corner(plan, reached):
    assert (
        targets(Position(plan, turn="aliens", cat="0,0").play("end", dice=[1]), "place") == reached
    )


@pytest.mark.rule("classic.mission.rescue.cat-wander", "classic.turn.sequence")
def test_nobody_is_asked_to_move_a_cat_that_is_carried_or_shut_in():
    assert next_round(Position("^..", cat="marine-1")).asking == MARINES_ACT
    assert Position("^+.", turn="aliens", cat="2,0").play("end", dice=[1]).asking == MARINES_ACT


@pytest.mark.rule("classic.mission.rescue.cat-door")
@pytest.mark.parametrize("prepare", [None, damaged])
def test_a_closing_door_pushes_it_to_a_random_free_neighbour(prepare):
    def pushed(die):
        p = Position("*#+\n>/.\n.#G", cat="1,1", prepare=prepare).play("door 1,1", dice=[die])
        assert (door(p, "1,1"), cat(p)[1]) == ("closed", "damaged" if prepare else "intact")
        return cat(p)[0]

    assert sorted(map(pushed, range(1, 5))) == ["0,1", "0,2", "2,1", "2,2"]


@pytest.mark.rule("classic.mission.rescue.cat-door", "classic.board.adjacent")
def test_it_is_not_pushed_across_a_sealed_corner():
    assert cat(Position(">/+\n##.", cat="1,0").play("door 1,0"))[0] == "0,0"


@pytest.mark.rule("classic.mission.rescue.cat-door")
def test_the_door_stays_open_if_the_cat_has_nowhere_to_go():
    def burn(state):
        state.flames = state.marine_squares

    p = Position(">/+", cat="1,0", prepare=burn)
    assert refusal(p, "door 1,0") == "classic.mission.rescue.cat-door"


def rescue(plan, **fields):
    return Position(plan, zones={"X": ["0,0"]}, objectives=(Rescue(("X",)),), **fields)


@pytest.mark.rule("classic.mission.rescue.victory")
@pytest.mark.parametrize(("prepare", "result"), [(None, "marines"), (damaged, "draw")])
def test_bringing_it_out_wins_or_if_it_is_damaged_draws(prepare, result):
    p = rescue("^", cat="marine-1", prepare=prepare).play("leave")
    assert ending(p) == (result, "classic.mission.rescue.victory")


@pytest.mark.rule("classic.mission.rescue.victory")
def test_marines_may_leave_without_it_and_lose_when_the_last_does():
    p = rescue("^<", cat="0,0").play("leave")
    assert (ending(p), cat(p)) == (None, ("0,0", "intact"))
    assert ending(p.play("move 0,0", "leave"))[0] == "aliens"


@pytest.mark.rule("classic.mission.rescue.victory")
def test_its_destruction_loses_at_once():
    p = rescue("^", cat="0,0").play("take-cat", dice=[1])
    assert (ending(p), square(p, "marine-1")) == (None, "0,0")
    assert ending(p.play("take-cat", dice=[1])) == ("aliens", "classic.mission.rescue.victory")


def rescued_while_holding():
    objectives = Rescue(("X",)), Hold(2)
    p = Position("^^", zones={"X": ["0,0"]}, objectives=objectives, needs_all=True, cat="marine-1")
    return p.play("leave")


@pytest.mark.rule("classic.mission.rescue.cat-wander")
def test_once_it_is_out_it_does_not_wander_though_the_mission_goes_on():
    p = next_round(rescued_while_holding())
    assert (ending(p), p.events("cat-wanders")) == (None, [])
    assert ending(next_round(p))[0] == "marines"


def test_a_stored_position_remembers_that_it_is_out():
    table = rescued_while_holding().game.table
    stored = table.rules.from_position(table.rules.to_position(table.state))
    assert table.rules.view(stored, None)["goals"][0] == {"kind": "rescue", "done": 1, "total": 1}
