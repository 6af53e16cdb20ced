"""The priority table, and the lots that settle its ties."""

from collections import Counter

import pytest

from tests.classic.support import given, waiting
from tests.solo.support import SOLO, AlienTurn, first_target, order, told
from tests.support.position import Position
from voidwreck.engine.dice import SeededDice
from voidwreck.engine.table import Table
from voidwreck.missions import load_mission
from voidwreck.rules.solo.priority import draw_lots

FACE_TO_FACE = ">..G..<"


def chosen(plan, *prepares, **fields):
    marine, _, why = first_target(AlienTurn(plan, *prepares, spare=True, **fields))
    return marine, why


@pytest.mark.rule("solo.priority.table")
def test_each_row_outranks_the_next():
    jammed = given("marine-2", jammed=True)
    key = {"marines": ["flamer", "marine"], "key_marines": ("flamer",), "lots": [2]}
    assert chosen(">..G..>", jammed, **key) == ("flamer-1", "key")
    assert chosen("<..G..<", jammed) == ("marine-2", "unarmed")
    assert chosen(">..G..>", marines=["marine", "flamer"]) == ("flamer-2", "not-facing")
    assert chosen(FACE_TO_FACE, marines=["flamer", "sergeant"]) == ("sergeant-2", "bolter")
    assert chosen(FACE_TO_FACE) == ("marine-1", "lot")


@pytest.mark.rule("solo.priority.table")
def test_later_rows_break_the_ties_of_earlier_ones():
    jammed = given("marine-1", "marine-2", jammed=True)
    assert chosen(">..G..>", jammed) == ("marine-2", "not-facing")


@pytest.mark.rule("solo.priority.table")
def test_an_empty_flamer_is_without_firepower():
    empty = given("flamer-2", shots=0)
    assert chosen(FACE_TO_FACE, empty, marines=["marine", "flamer"]) == ("flamer-2", "unarmed")


@pytest.mark.rule("solo.priority.table")
def test_facing_means_the_fire_arc_whatever_the_walls():
    assert chosen(">..G..^") == ("marine-2", "not-facing")
    behind_a_wall = """
        v#.....
        ...G..<
    """
    assert chosen(behind_a_wall, lots=[2]) == ("marine-1", "not-facing")
    assert chosen(behind_a_wall.replace("v", ">"), lots=[2]) == ("marine-2", "lot")


@pytest.mark.rule("solo.priority.table")
def test_an_alien_in_an_area_is_faced_if_its_entry_square_is():
    plan = """
        ..v
        >..
        ...
        ...
        ##@
    """
    p = AlienTurn(plan, waiting("G"), dice=[6], spare=True)
    assert first_target(p) == ("marine-1", "reach", "lot")


@pytest.mark.rule("solo.priority.table")
def test_placing_a_blip_skips_the_facing_row():
    p = AlienTurn("@.........<.>", blips_per_turn=1, dice=[2], spare=True)
    assert told(p, "solo-spawn-priority", "target", "why") == [("marine-1", "lot")]


@pytest.mark.rule("solo.priority.key-marine")
def test_a_flamer_is_a_key_marine_only_where_the_mission_says_and_while_he_has_shots():
    flamers = {"marines": ["flamer", "flamer"], "key_marines": ("flamer",)}
    assert chosen(FACE_TO_FACE, given("flamer-1", shots=0), **flamers) == ("flamer-2", "key")
    assert chosen(FACE_TO_FACE, marines=["flamer", "marine"]) == ("marine-2", "bolter")


@pytest.mark.rule("solo.priority.key-marine")
def test_the_carrier_is_a_key_marine_only_where_the_mission_says():
    assert chosen(FACE_TO_FACE, cat="marine-2", key_marines=("carrier",)) == ("marine-2", "key")
    assert chosen(FACE_TO_FACE, cat="marine-2") == ("marine-1", "lot")


@pytest.mark.rule("solo.priority.key-marine")
@pytest.mark.parametrize(
    ("mission", "key"),
    [
        ("suicide-mission", ("flamer",)),
        ("exterminate", ()),
        ("rescue", ("carrier",)),
        ("cleanse-and-burn", ("flamer",)),
        ("decoy", ()),
        ("defend", ()),
    ],
)
def test_the_key_marines_of_the_classic_missions(mission, key):
    assert load_mission(f"classic/{mission}").scenario.key_marines == key


@pytest.mark.rule("solo.term.ties")
def test_one_lot_order_settles_every_tie_of_a_turn_and_the_next_turn_draws_again():
    plan = """
        <........G.........>
        #########G##########
    """
    p = AlienTurn(plan, lots=[2, 1], spare=True)
    assert told(p, "solo-lots", "order") == [["2", "1"]]
    assert told(p, "solo-target", "target", "why") == [("marine-2", "lot")] * 2
    assert told(p.play("end"), "solo-lots", "order") == [["2", "1"], ["1", "2"]]


@pytest.mark.rule("solo.term.ties")
def test_the_lot_order_is_a_uniform_shuffle():
    table = Position("^^^", options=SOLO).game.table
    table = Table(table.rules, table.state, SeededDice("lots"))
    counts = Counter(draw_lots(table) for _ in range(1200))
    assert len(counts) == 6
    assert all(160 < count < 240 for count in counts.values())


@pytest.mark.rule("solo.term.ties")
def test_a_lone_marine_takes_no_draw():
    p = AlienTurn("<.........G")
    assert "lots" not in p.dice.counters
    assert len(p.dice.script["lots"]) == 60
    assert not p.events("solo-lots")


@pytest.mark.rule("solo.term.ties")
def test_aliens_as_near_as_each_other_go_in_reading_order():
    plan = """
        ##########G
        <..........G
        #########.G
    """

    def renumbered(state):
        for name in ("genestealer-1", "genestealer-2"):
            piece = state.pieces[name]
            state.remove(piece)
            state.add(piece)

    assert order(AlienTurn(plan, renumbered)) == "G1 G3 G2"
