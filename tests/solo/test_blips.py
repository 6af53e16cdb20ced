"""The order of the aliens' turn, and how blips turn into figures."""

from random import Random

import pytest

from tests.classic.support import given, pieces, square, waiting
from tests.solo.support import SOLO, AlienTurn, deeds, order, told
from tests.support.position import Position

FAR = "<" + "." * 20


def facings(position):
    turns = told(position, "turned", "facing", "cause")
    return [facing for facing, cause in turns if cause == "face"]


def placed(position):
    appearances = told(position, "appeared", "square", "cause")
    return [square for square, cause in appearances if cause == "convert"]


@pytest.mark.rule("solo.turn.order")
def test_figures_then_blips_then_areas_each_nearest_first_and_with_no_dice():
    plan = f"""
        {FAR}b.G.b.G.@
        #############.###############
        #############@###############
    """
    p = AlienTurn(plan, waiting(1, "G", 1), blips_per_turn=1, dice=[2])
    assert order(p) == "G1 G2 b1 b2 b5 G3 b3 b4"


@pytest.mark.rule("solo.turn.order")
def test_new_blips_are_placed_before_anyone_acts():
    p = AlienTurn(FAR + "G.@", blips_per_turn=1, dice=[2])
    messages = [event["message"] for event in p.game.log()]
    assert messages.index("appeared") < messages.index("moved")


@pytest.mark.rule("solo.turn.order")
def test_nearness_is_measured_again_after_each_activation():
    p = AlienTurn("G<.G#<.......G", spare=True, dice=[6, 6, 6, 1])
    assert order(p) == "G1 G3 G2"


@pytest.mark.rule("solo.term.distance")
def test_nearness_goes_round_walls_counts_diagonals_and_ignores_doors_and_flames():
    plan = """
        G#<++++*...G#
        .#.##########
        .#.##########
        .#.##########
        .#.##########
        .#.##########
        ...##########
    """
    assert order(AlienTurn(plan, spare=True)).startswith("G2")
    plan = """
        <........G
        .........#
        ........G#
        #########G
    """
    assert order(AlienTurn(plan, spare=True)) == "G2 G1 G3"


@pytest.mark.rule("solo.turn.order", "solo.blip.exposed")
def test_figures_uncovered_by_another_alien_go_as_soon_as_it_ends_with_all_their_points():
    plan = """
        >.........Gb
        #.##########
        #.##########
        #.##########
        #.##########
        #.##########
        #..........G
    """
    p = AlienTurn(plan, given("marine-1", overwatch=True), dice=[6, 5], spare=True)
    assert order(p) == "G1 G3 G2"
    assert deeds(p, "genestealer-3")[0] == "10,0"


@pytest.mark.rule("solo.blip.reveal")
def test_a_revealed_blips_figures_all_act_before_the_next_blip_nearest_first_with_full_points():
    p = AlienTurn("<......b..b", blips=[2, 1], spare=True)
    p.play("pass")
    assert order(p) == "b1 G2 G1 b2"
    assert deeds(p, "genestealer-2") == ["5,0", "4,0", "3,0", "2,0", "1,0", "marine-1"]


@pytest.mark.rule("solo.blip.reveal")
def test_revealed_figures_choose_their_own_targets():
    p = AlienTurn("<.....b.....>", blips=[3], dice=[6, 6, 6, 1] * 2)
    assert told(p, "solo-target", "piece", "target")[0] == ("genestealer-2", "marine-1")
    assert deeds(p, "genestealer-3")[-1] == "marine-2"


@pytest.mark.rule("solo.blip.reveal")
def test_a_blip_waits_while_figures_fill_its_area():
    p = AlienTurn("@<.", waiting("G", 3), spare=True)
    assert [blip["entry"] for blip in pieces(p, "blip")] == ["entry-1"]
    assert not p.events("figures-lost")


@pytest.mark.rule("solo.blip.reveal")
def test_a_blip_that_has_moved_is_not_revealed():
    def finished(state):
        state.finished = frozenset(["genestealer-1"])

    p = AlienTurn("<...@", waiting("G", 1), finished, dice=[1])
    assert square(p, "blip-1") == "2,0"


@pytest.mark.rule("solo.blip.exposed", "solo.player.choices")
def test_a_blip_seen_as_it_moves_leaves_its_figures_the_points_it_had():
    p = AlienTurn(">.......+..b.b", blips=[2, 1])
    assert (p.asking, told(p, "removed", "cause")) == (("marines", "place"), ["involuntary"])
    p.play("place 8,0")
    assert order(p) == "b1 G2 G1 b2"
    assert deeds(p, "genestealer-2") == ["7,0", "6,0", "5,0"]
    assert deeds(p, "genestealer-1") == ["8,0", "7,0", "6,0"]


@pytest.mark.rule("solo.blip.exposed")
def test_figures_from_a_blip_that_has_finished_do_not_act():
    def finished(state):
        state.finished = frozenset(["blip-1"])

    p = AlienTurn(">.........Gb", given("marine-1", overwatch=True), finished, dice=[6, 5])
    assert (square(p, "genestealer-2"), order(p)) == ("11,0", "G1")


@pytest.mark.rule("solo.blip.exposed")
def test_figures_seen_in_the_marines_turn_act_in_full():
    p = Position("<.........b", options=SOLO).play("turn east", "end")
    while p.asking == ("marines", "react"):
        p.play("pass")
    assert square(p, "genestealer-1") == "4,0"


@pytest.mark.rule("solo.blip.placement")
def test_extra_figures_take_the_squares_nearest_a_marine_in_reading_order():
    plan = """
        ####...
        ####.b.
        <......
    """
    assert placed(AlienTurn(plan, blips=[3], spare=True)) == ["5,1", "4,1", "4,2"]


@pytest.mark.rule("solo.blip.placement")
@pytest.mark.parametrize(
    ("plan", "turn", "facing"),
    [
        ("<...b", "east", "west"),
        ("b...>", "west", "east"),
        ("b\n.\n.\nv", "north", "south"),
        ("^\n.\n.\nb", "south", "north"),
    ],
)
def test_a_new_figure_faces_its_way_to_a_marine(plan, turn, facing):
    assert facings(Position(plan, options=SOLO).play(f"turn {turn}")) == [facing]


@pytest.mark.rule("solo.blip.placement")
def test_facings_as_good_as_each_other_go_north_east_south_west():
    assert facings(Position("<..b..>", options=SOLO).play("turn east")) == ["east"]


@pytest.mark.rule("solo.blip.placement")
def test_a_defender_always_turns_to_its_attacker():
    p = Position(">G", facings=["north"], options=SOLO).play("assault", dice=[1, 2, 2, 2])
    assert (p.piece("genestealer-1")["facing"], p.asking) == ("west", ("marines", "act"))


@pytest.mark.rule("solo.player.hidden")
def test_the_tables_read_neither_the_blips_values_nor_the_counter():
    def played(values, counter):
        def drawn(state):
            state.command_drawn = counter

        plan = FAR + "b.b.G.@"
        p = AlienTurn(plan, drawn, blips=values, blips_per_turn=1, dice=[4], reactions=True)
        assert [blip["value"] for blip in pieces(p, "blip", "marines")] == [None] * 3
        return [e for e in p.game.log("marines") if not e["message"].startswith("command")]

    assert played([1, 1], 1) == played([3, 2], 6)


@pytest.mark.rule("solo.player.hidden")
def test_a_game_copied_or_sampled_in_the_middle_of_an_activation_goes_on_alike():
    p = AlienTurn(">........G.G", reactions=True)
    twins = [p.game.copy(), p.game.sample("marines", Random(1)), p.game]
    for game in twins:
        while game.decision.prompt == "react":
            game.apply("pass")
    assert [game.view()["pieces"] for game in twins] == [p.game.view()["pieces"]] * 3
    assert square(p, "genestealer-2") == "5,0"
