"""Setting up an objective battle or an ambush, and revealing the hidden map."""

from itertools import combinations, product

import pytest

from tests.support.assault import WARRIOR, Campaign, Fight, lone
from voidwreck.engine.squares import parse_square, position
from voidwreck.rules.crusade.revealing import marker_places
from voidwreck.rules.crusade.scenario import Placement
from voidwreck.rules.crusade.tiles import SECTIONS

rule = pytest.mark.rule
SYNAPSE, CLUSTER = "hive-mind-synapse", "sensory-cluster"
DEFENDER = WARRIOR, "centre-first"
TERMINATORS = "terminator-squad", "reserve"
NORTH_DOOR, WEST_DOORS = "100,60", ["96,65"]


def found(*counters, card=SYNAPSE, network=(DEFENDER,), rolls=(), **keywords):
    counters = counters or [lone("scout", "scout")]
    return Campaign(*counters, cards=[card], network=network, **keywords).explore(*rolls)


def at_the_door(posts=None, cells=(6, 6), **keywords):
    """A scout, advancing, faces the door to section 2."""
    game = found(**keywords).storm(posts or {"A": 6}, cells)
    return game.put("scout-1", "100,61").do("advance")


def squares_of(game, tile):
    return set(game.game.view()["board"]["sections"][game.tiles.index(tile)])


def places(game):
    return {text.split()[1] for text in game.offered("place")}


@rule("crusade.battle.marine-forces", "crusade.board.entry-zone")
def test_the_line_s_counters_start_in_the_entry_zone_where_any_may_stay():
    boxes = ("centre-recon", "centre-assault", "left-assault", "reserve")
    game = found(*(lone("scout-sergeant", "scout", box=box) for box in boxes)).storm({"A": 6})
    pieces = game.game.view()["pieces"]
    assert [(p["squad"], p["entry"]) for p in pieces] == [(n, "landing-1") for n in (1, 1, 2, 2)]
    assert game.told("crusade-extra", "bonus") == [0]
    game.do("advance", "door 100,70", "move 100,70 north").next_round()
    assert game.told("crusade-extra", "bonus")[-1] == 2
    assert game.piece("scout-2")["entry"] == "landing-1"


@rule("crusade.battle.tyranid-forces")
@pytest.mark.parametrize(("card", "eligible"), [(SYNAPSE, ["A"]), (CLUSTER, ["A", "B"])])
def test_the_defenders_come_from_the_first_wave_or_for_a_primary_from_both(card, eligible):
    boxes = ("centre-first", "centre-second", "centre-ambush", "left-first", "hive")
    game = found(card=card, network=[(WARRIOR, box) for box in boxes]).do("storm centre")
    assert game.actions() == [*(f"commit {blip}" for blip in eligible), "end"]


@rule("crusade.battle.undefended")
def test_an_undefended_battle_is_played_and_may_be_conceded():
    game = found().storm().put("scout-1", "100,69")
    assert game.boxes == {"A": "centre-first"}
    game.play("end", "concede")
    assert (game.result, game.vp) == ("cleared", 10)


@rule("crusade.battle.undefended")
def test_it_must_be_conceded_if_nothing_could_teleport_in():
    stuck = [(["ork"], "hive"), (WARRIOR, "left-ambush"), (WARRIOR, "pool")]
    assert found(network=stuck).storm(dice=()).result == "cleared"


@rule("crusade.battle.undefended")
def test_a_battle_with_a_hidden_defender_cannot_be_conceded():
    game = found().storm({"A": 6}).put("scout-1", "100,69").play("end")
    assert game.actions() == ["unveil 2", "pass"]


@rule("crusade.map.build", "crusade.board.join")
def test_each_section_joins_a_free_side_of_one_picked_at_random_either_way_up():
    game = found(streams={"map": [4, 1, 4, 1, 1, 2, 1]}).do("storm centre", "end")
    assert (game.hive["map"]["next"], game.offered("lay")) == (4, ["0 0 0", "0 0 2"])
    game.do("lay 0 0 2")
    around = ["0 -1", "1 0", "0 1", "-1 0"]
    assert game.offered("lay") == [f"{cell} {turns}" for cell in around for turns in (0, 2)]
    game.do("lay 1 0 0")
    assert (game.hive["map"]["next"], game.hive["map"]["anchor"]) == (6, 1)
    assert set(game.offered("lay")[::2]) == {"1 -1 0", "2 0 0", "1 1 0"}
    assert game.do("lay 1 1 0").hive["map"]["anchor"] == 4


@rule("crusade.map.build")
def test_a_section_with_no_free_side_is_not_picked():
    game = found(streams={"map": [1] * 9}).do("storm centre", "end", "lay 0 0 0")
    game.do("lay 0 -1 0", "lay 1 0 0", "lay 0 1 0", "lay -1 0 0")
    assert game.hive["map"]["anchor"] == 2


@rule("crusade.board.join")
def test_sections_that_end_up_side_by_side_are_connected():
    game = found(streams={"map": [1] * 5 + [2, 3, 3, 3]}).do("storm centre", "commit A", "end")
    game.do("lay 0 0 0", "lay 0 -1 0", "lay 1 -1 0", "lay 1 0 2", "lay 1 -2 0", "lay 2 -1 0")
    game.do("gate 1 south", "post A 6", "cell 6", "cell 6", dice=[1])
    game.put("scout-1", "111,65", "east").do("advance", "door 112,65")
    assert game.tiles == [1, 4]
    turned = {
        f"{112 + 16 - x},{60 + 10 - y}"
        for y, row in enumerate(SECTIONS.drawings[4])
        for x, mark in enumerate(row)
        if mark != "#"
    }
    assert squares_of(game, 4) | {"112,65"} == turned


@rule("crusade.map.entry")
def test_the_entry_is_any_free_long_side():
    assert found().do("storm centre").lay_out().offered("gate") == ["1 south", "6 north"]


@rule("crusade.map.entry", "crusade.battle.start", "crusade.objective.capture")
def test_the_entry_may_be_at_the_objective_s_own_section():
    game = found(streams={"map": [1] * 5 + [1, 3, 4, 5]}).do("storm centre", "end")
    game.do("lay 0 0 0", "lay -1 0 0", *(f"lay {column} 0 0" for column in range(1, 5)))
    assert game.do("gate 2 north", "cell 1", "cell 1").asking == ("aliens", "marker")
    assert (game.settle(1).tiles, game.battle["marker"]["card"]) == ([2], SYNAPSE)


@rule("crusade.map.defenders", "crusade.objective.capture")
def test_blips_and_two_cells_go_to_any_sections_but_the_entry_s():
    game = found(network=[DEFENDER] * 2).do("storm centre").lay_out("AB").do("gate 1 south")
    assert game.offered("post") == [f"{blip} {n}" for blip, n in product("AB", range(2, 7))]
    assert game.offered("cell") == list("23456")
    assert not game.do("cell 3", "cell 3", "post A 3").offered("cell")
    game.do("post B 3", dice=[1]).put("scout-1", "100,69").next_round()
    assert game.hive["map"]["blips"] == [{"id": "A", "tile": 3}, {"id": "B", "tile": 3}]


@rule("crusade.battle.start", "crusade.board.entry-zone")
def test_only_the_entry_s_section_is_on_the_table_and_the_marines_go_first():
    game = found().storm({"A": 2})
    view = game.game.view("marines")
    assert (game.tiles, game.asking) == ([1], ("marines", "act"))
    assert list(view["doors"].values()) == ["closed"] * 6
    assert view["board"]["hive"]["landings"][0]["exits"] == ["100,70", "108,70"]


DOORSTEP = """
    #######
    #.T.#^#
    ##/####
"""


@rule("crusade.board.entry-zone")
def test_a_tyranid_can_neither_enter_the_zone_nor_attack_or_provoke_those_in_it():
    game = Fight(DOORSTEP, turn="aliens", facings=["south"], waiting=["scout"])
    game.play("advance", "move 2,2 south")
    assert game.asking == ("aliens", "act")
    assert "withdraw" not in game.actions()
    assert not game.offered("attack")


@rule("crusade.board.entry-zone")
def test_the_zone_sees_nothing_and_no_blast_reaches_it():
    game = Fight("#####\n#v#T#\n#/###", waiting=["scout"])
    game.do("ready", "throw frag-grenade 1,2", asks=["bounce"])
    game.do("pass", dice=[10, 1])
    assert game.told("crusade-struck", "target") == ["scout-1"]
    assert Fight("#####\n#b#^#\n#/###", waiting=["scout"]).piece("blip-1")


@rule("crusade.reveal.door")
def test_opening_a_door_brings_marker_cells_and_blips_and_the_action_goes_on():
    game = at_the_door({"A": 2}, cells=(2, 3)).do(f"door {NORTH_DOOR}")
    doors = game.game.view("marines")["doors"]
    assert (game.tiles, len(doors)) == ([1, 2], 10)
    assert [door for door, state in doors.items() if state != "closed"] == [NORTH_DOOR]
    assert game.do("point 103,54").asking == ("aliens", "cell")
    assert not {"103,54", "104,55", "99,55", NORTH_DOOR} & set(game.offered("point"))
    game.do("point 106,55", dice=[1, 12])
    assert not {"103,54", "106,55"} & places(game)
    game.do("place blip-1 100,51")
    assert game.battle["cells"] == ["106,55"]
    assert (game.asking, game.piece("scout-1")["ap"]) == (("marines", "act"), 4)


@rule("crusade.reveal.door")
def test_two_cells_never_share_a_square():
    game = at_the_door(cells=(2, 2)).do(f"door {NORTH_DOOR}", "point 103,54", "point 106,55")
    assert game.asking == ("aliens", "cell")
    assert "106,55" not in game.offered("point")


@rule("crusade.reveal.door")
def test_destroying_a_door_reveals_too():
    game = found().storm({"A": 6}).put("scout-1", "100,61")
    assert game.do("ready", f"fire bolt-pistol {NORTH_DOOR}", dice=[12]).tiles == [1, 2]


@rule("crusade.board.marker")
def test_a_marker_fills_2_by_2_squares_of_floor():
    game = at_the_door().do(f"door {NORTH_DOOR}")
    rows, corners = SECTIONS.drawings[2], set(game.offered("point"))
    fitting = {
        f"{96 + x},{50 + y}"
        for x, y in product(range(16), range(10))
        if set(rows[y][x : x + 2] + rows[y + 1][x : x + 2]) <= set(".o")
    }
    assert corners == fitting
    game.do("point 103,54")
    assert game.battle["marker"]["squares"] == ["103,54", "104,54", "103,55", "104,55"]
    assert "103,54 east" not in game.put("scout-1", "102,54").offered("move")


@rule("crusade.board.marker")
def test_a_marker_keeps_clear_of_models():
    game = at_the_door().do(f"door {NORTH_DOOR}").put("scout-2", "104,55")
    assert "103,54" not in game.offered("point")
    assert "102,54" in game.offered("point")


@rule("crusade.board.marker")
def test_a_marker_may_not_cut_anything_off():
    """Section 2 as drawn has no such place, but section 3 has one inside a door."""
    corners = marker_places(SECTIONS.tile(Placement(3, 0, 0)), 2)
    assert parse_square("101,61") in corners
    assert parse_square("100,61") not in corners


@rule("crusade.reveal.dead-end")
@pytest.mark.parametrize("how", ["door", "smash"])
def test_a_dead_end_becomes_wall_and_ends_the_action(how):
    game = found(lone("marine")).storm({"A": 6}).put("marine-1", "97,65", "west")
    game.do("advance", f"{how} 96,65", dice=[12] * (how != "door"))
    assert game.told("crusade-dead-end", "squares", "marines") == [WEST_DOORS]
    assert "96,65" not in squares_of(game, 1)
    assert not game.offered("move")


@rule("crusade.reveal.dead-end", "crusade.map.entry")
def test_both_doors_of_a_long_side_go_together():
    game = found(streams={"map": [1] * 5 + [2, 3, 4, 5]}).do("storm centre", "commit A", "end")
    game.do(*(f"lay {column} 0 0" for column in range(6)), "gate 1 south")
    game.do("post A 6", "cell 6", "cell 6", dice=[1]).put("scout-1", "100,61")
    doors = game.do("advance", f"door {NORTH_DOOR}").game.view()["doors"]
    assert set(doors) == {"96,65", "112,65", "100,70", "108,70"}


@rule("crusade.reveal.dead-end")
def test_a_dead_end_does_not_stop_a_tyranid():
    game = at_the_door({"A": 2}).play("end", "unveil 2", "point 103,54")
    game.do("pass", "place blip-1 97,55", dice=[1, 12, 1]).do("advance", "door 96,55")
    assert game.told("crusade-dead-end", "squares") == [["96,55"]]
    assert game.offered("creep")


@rule("crusade.reveal.voluntary")
def test_the_tyranids_may_reveal_neighbours_one_after_another_with_all_that_is_in_them():
    game = at_the_door({"A": 3}, cells=(3, 6)).play("end")
    assert game.offered("unveil") == ["2"]
    assert game.play("unveil 2", "point 103,54").offered("unveil") == ["3"]
    game.play("unveil 3", "point 100,42", "pass", dice=[7, 6])
    assert game.asking == ("marines", "place")
    game.play("place blip-1 101,43", "pass")
    assert game.actions() == ["unveil 4", "pass"]
    assert set(game.game.view()["doors"].values()) == {"closed"}


def ambushed(*counters, lurking=1, **keywords):
    network = [(WARRIOR, "centre-ambush")] * lurking + [DEFENDER, (WARRIOR, "left-ambush")]
    return found(*counters, card="ambush", network=network, **keywords)


def sprung(*counters, **keywords):
    """At the Tyranids' first action, with a scout in the chamber and a blip to the north."""
    game = ambushed(lone("scout"), *counters, **keywords)
    return game.do("place scout-1 104,65", "face north", "place blip-1 100,52", dice=[12])


@rule("crusade.ambush.forces")
def test_the_recon_counter_meets_every_blip_in_the_ambush_box_and_nothing_else():
    game = ambushed(lone("scout"), lone("marine", box="centre-assault"), lurking=3).settle(12)
    names = [piece["id"] for piece in game.game.view()["pieces"]]
    assert names == ["scout-1", "blip-1", "blip-2", "blip-3"]
    assert (game.battle["cells"], game.battle["marker"], game.battle["extra"]) == ([], None, 2)
    assert "call" not in game.actions()


@rule("crusade.ambush.forces")
def test_with_nobody_lying_in_wait_the_card_is_discarded():
    game = ambushed(lurking=0)
    assert (game.battle, game.line()["face_up"], game.asking[1]) == (None, None, "network")


@rule("crusade.ambush.setup")
def test_five_sections_make_a_cross_with_every_door_closed():
    view = ambushed().game.view()
    corners = {tile["number"]: tile["corner"] for tile in view["board"]["hive"]["tiles"]}
    assert corners == {2: "96,60", 3: "96,50", 4: "80,60", 5: "112,60", 1: "96,70"}
    assert set(view["doors"].values()) == {"closed"}


@rule("crusade.ambush.setup")
def test_the_marines_stand_apart_in_the_chamber_and_the_ambushers_go_anywhere_in_3_4_and_5():
    game = ambushed()
    chamber = places(game)
    rows = SECTIONS.drawings[2]
    assert {rows[y - 60][x - 96] for x, y in map(position, map(parse_square, chamber))} == {"o"}
    game.do("place scout-1 104,65", "face north")
    assert chamber - places(game) == {f"{x},{y}" for x in (103, 104, 105) for y in (64, 65, 66)}
    game.play("place scout-2 106,65", "face north")
    assert game.actions() == ["convert blip-1", "pass"]
    lairs = set.union(*(squares_of(game, tile) for tile in (3, 4, 5)))
    assert places(game.play("pass")) == lairs - set(game.game.view()["doors"])
    assert game.do("place blip-1 100,52", dice=[1]).asking == ("aliens", "act")


@rule("crusade.ambush.exit", "crusade.end.blips-return")
def test_the_marines_may_leave_by_the_far_edge_of_section_1_and_the_card_goes():
    game = sprung().do("end", dice=[1]).put("scout-1", "100,79", "south")
    game.do("advance", "door 100,80", "move 100,80 south", "withdraw", "end")
    assert (game.result, game.line()["face_up"]) == ("withdrawal", None)
    assert (game.boxes["A"], game.counter()["box"]) == ("centre-ambush", "centre-recon")


@rule("crusade.ambush.exit", "crusade.victory.casualties")
def test_killing_every_ambusher_ends_it_and_scores_nothing():
    game = sprung().do("end", dice=[1]).put("scout-1", "102,52", "east")
    game.do("advance", "turn west", "face west")
    game.do(f"shoot bolt-pistol {WARRIOR}-2", dice=[12]).do("end")
    assert (game.result, game.vp, game.line()["face_up"]) == ("cleared", 0, None)


@rule("crusade.ambush.relief")
def test_a_12_brings_one_counter_from_the_assault_box_again_and_again():
    boxes = ("centre-assault", "centre-assault", "left-assault", "reserve")
    game = sprung(*(lone("marine", box=box) for box in boxes))
    assert game.do("end", dice=[11, 1]).asking == ("marines", "act")
    game.do("end", dice=[1]).do("end", dice=[12])
    assert game.actions() == ["join B", "join C", "pass"]
    assert game.do("join C", dice=[1]).piece("marine-3")["entry"] == "landing-1"
    assert "advance" in game.actions("marine-3")
    assert game.do("end", dice=[1]).do("end", dice=[12]).actions() == ["join B", "pass"]


def with_terminators(*others, **keywords):
    counters = lone("scout"), TERMINATORS, *others
    return found(*counters, **keywords).storm({"A": 6}, dice=())


@rule("crusade.terminator.teleport")
def test_only_free_terminators_in_the_reserve_may_teleport():
    others = [("terminator-assault-squad", box) for box in ("reserve", "left-assault", "reserve")]
    game = with_terminators(
        *others,
        ("tactical-squad", "reserve"),
        prepare=lambda state: state.set_counter("E", imprisoned=True),
        rolls=[1],
    )
    assert game.actions() == ["join B", "join C", "pass"]
    game.do("join B", "pass", dice=[2, 1])
    assert (len(game.members("B")), game.piece("terminator-3")["entry"]) == (5, "landing-1")
    game.put("scout-1", "100,69").do("end", dice=[1])
    assert game.actions() == ["join C", "pass"]


@rule("crusade.terminator.teleport", "crusade.victory.casualties")
def test_a_1_kills_a_random_member_who_is_a_casualty_of_the_battle():
    game = with_terminators(streams={"victim": [2]}).do("join B", dice=[1, 1]).do("end")
    assert "terminator-3" not in game.members("B")
    assert (len(game.members("B")), game.vp) == (4, -1)


@rule("crusade.terminator.teleport")
@pytest.mark.parametrize(("crowd", "box"), [(5, "centre-assault"), (6, "reserve")])
def test_afterwards_they_go_to_the_assault_box_if_it_has_room(crowd, box):
    game = with_terminators(*[lone("marine", box="centre-assault")] * crowd)
    assert game.do("join B", dice=[2, 1]).do("end").counter("B")["box"] == box


@rule("crusade.terminator.teleport")
def test_they_teleport_once_in_a_strategic_turn():
    crowd = [lone("marine", box="centre-assault")] * 6
    game = Campaign(
        lone("scout"),
        TERMINATORS,
        lone("scout", box="left-recon"),
        *crowd,
        perimeter={"centre": [SYNAPSE], "left": ["dermal-sphincter"]},
        network=[DEFENDER, (WARRIOR, "left-first")],
    )
    game.explore().do("explore left").storm({"A": 6}, dice=()).do("join B", dice=[2, 1]).do("end")
    assert game.storm({"B": 6}, line="left").asking == ("marines", "act")
    game.do("end").next_turn().do("end").storm({"A": 6}, dice=())
    assert game.actions() == ["join B", "pass"]


@rule("crusade.terminator.teleport")
def test_they_cannot_teleport_into_an_ambush():
    assert sprung(TERMINATORS).do("end", dice=[1]).asking == ("marines", "act")


@rule("crusade.ambush.setup")
def test_those_for_whom_the_chamber_has_no_room_still_stand_apart():
    game = ambushed(lone(*["scout"] * 16)).settle(1)
    squares = [position(parse_square(p["square"])) for p in game.game.view()["pieces"][:16]]
    assert {SECTIONS.drawings[2][y - 60][x - 96] for x, y in squares} > {"o"}
    assert all(max(abs(a - x), abs(b - y)) > 1 for (a, b), (x, y) in combinations(squares, 2))
