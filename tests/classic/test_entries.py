"""Entry areas: reinforcements, lurking and attacks from off the map."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    NewGame,
    ap,
    arrived,
    flames,
    given,
    kinds,
    markers,
    pieces,
    refusal,
    shots,
    square,
    targets,
    unopposed,
    waiting,
)
from tests.support.position import Position, scenario_of
from voidwreck.rules.hulk.scenario import Squad

FAR = "^#...@"


def new_turn(p):
    """From the aliens' action phase to their next turn."""
    return p.play("end", "end")


@pytest.mark.rule("classic.entry.reinforce")
def test_the_stealer_player_sees_all_the_new_blips_and_assigns_each():
    p = Position("^#@..@", turn="aliens", blips_per_turn=2, streams={"blips": [1, 31]})
    assert [blip["value"] for blip in pieces(p, "blip", "aliens")] == [1, 3]
    assert refusal(p, "end") == "classic.entry.reinforce"
    p.play("blip-2", "assign entry-1", "assign entry-2")
    assert [blip["entry"] for blip in pieces(p, "blip")] == ["entry-2", "entry-1"]
    assert p.asking == ALIENS_ACT


@pytest.mark.rule("classic.entry.reinforce")
def test_an_area_holds_three_blips_whatever_figures_wait_there():
    p = Position("^#@..@", turn="aliens", blips_per_turn=2, prepare=waiting(1, 1, "G", "G"))
    p.play("assign entry-1")
    assert p.actions() == ["assign entry-2"]
    assert refusal(p, "assign entry-1") == "classic.entry.reinforce"


@pytest.mark.rule("classic.entry.reinforce")
def test_a_blip_with_no_room_goes_back_to_the_pool():
    p = Position(FAR, turn="aliens", blips_per_turn=4, blip_mix=(1,) * 4)
    p.play(*["assign entry-1"] * 3)
    assert (len(pieces(p, "blip")), p.asking) == (3, ALIENS_ACT)
    assert len(pieces(new_turn(p.play("move 4,0")), "blip")) == 4


@pytest.mark.rule("classic.entry.enter")
@pytest.mark.parametrize(("piece", "name"), [(1, "blip-1"), ("G", "genestealer-1")])
def test_entering_costs_one_point_and_there_is_no_way_back(piece, name):
    p = Position("^#@...@", turn="aliens", prepare=waiting(piece))
    assert targets(p, "move") == {"3,0"}
    assert refusal(p, "move 5,0") == "classic.entry.enter"
    p.play("move 3,0")
    assert (square(p, name), p.piece(name)["entry"], ap(p, name)) == ("3,0", None, 5)
    assert targets(p, "move") == {"4,0"}


@pytest.mark.rule("classic.entry.enter")
def test_a_piece_may_wait_as_long_as_it_likes():
    p = Position(FAR, turn="aliens", prepare=waiting(1))
    for _ in range(5):
        new_turn(p)
    assert square(p.play("move 4,0"), "blip-1") == "4,0"


@pytest.mark.rule("classic.entry.enter")
@pytest.mark.parametrize(
    ("plan", "rule"),
    [
        ("@G#^", "classic.move.blocked"),
        ("@*#^", "classic.flamer.barrier"),
        ("@..<", "classic.blip.no-sight"),
        ("@.>", "classic.blip.no-adjacent"),
    ],
)
def test_entering_obeys_the_usual_limits(plan, rule):
    assert refusal(Position(plan, turn="aliens", prepare=waiting(1)), "move 1,0", "blip-1") == rule


@pytest.mark.rule("classic.entry.enter")
@pytest.mark.parametrize(
    ("plan", "entry", "facing"), [("^#@.", "3,0", "east"), ("^#.\n##@", "2,0", "north")]
)
def test_a_genestealer_faces_the_map_and_enters_that_way(plan, entry, facing):
    p = arrived(plan).play("convert")
    assert kinds(p) == {"move", "end"}
    assert p.play(f"move {entry}").piece("genestealer-1")["facing"] == facing


@pytest.mark.rule("classic.entry.enter", "classic.overwatch.trigger")
def test_entering_in_view_draws_overwatch():
    p = Position("@..<", prepare=waiting("G")).play("overwatch", "end", "move 1,0", dice=[6, 1])
    assert not pieces(p, "genestealer")


@pytest.mark.rule("classic.entry.safe")
def test_nothing_in_an_area_is_seen_shot_or_attacked():
    p = Position("@<", prepare=waiting(1, "G")).play("turn north", "turn west")
    assert p.piece("blip-1")["entry"] == "entry-1"
    assert not kinds(p) & {"shoot", "assault"}


@pytest.mark.rule("classic.entry.safe")
def test_the_entry_square_burns_and_the_area_does_not():
    p = Position("@..<", sections="#aab", marines=["flamer"], prepare=waiting(1, "G"))
    assert targets(p, "flame") == {"1,0", "2,0"}
    assert (flames(p.play("flame 1,0")), len(p.game.view()["pieces"])) == ({"1,0", "2,0"}, 3)


@pytest.mark.rule("classic.entry.forced-lurk")
def test_a_blip_placed_within_six_squares_of_a_marine_waits_one_turn():
    assert targets(arrived("@.......>"), "move") == {"1,0"}
    p = arrived("@......>")
    assert refusal(p, "move 1,0") == "classic.entry.forced-lurk"
    new_turn(p).play("assign entry-1")
    assert (targets(p, "move", "blip-1"), targets(p, "move", "blip-2")) == ({"1,0"}, set())


@pytest.mark.rule("classic.entry.forced-lurk")
def test_its_figures_must_lurk_too():
    p = arrived("@...>", value=2).play("convert")
    assert p.actions() == ["end"]
    assert refusal(p, "select genestealer-2") == "classic.entry.forced-lurk"
    assert targets(new_turn(p).play("assign entry-1"), "move", "genestealer-2") == {"1,0"}


@pytest.mark.rule("classic.entry.forced-lurk")
def test_the_test_is_made_only_on_placement():
    p = arrived("@.......>").play("end", "move 7,0", "end", "assign entry-1")
    assert (targets(p, "move", "blip-1"), markers(p, "blip-2")) == ({"1,0"}, ["lurking"])
    p = arrived("@......>G#^").play("genestealer-1", "assault", dice=[6, 1, 1, 1])
    assert refusal(p, "move 1,0", "blip-1") == "classic.entry.forced-lurk"


@pytest.mark.rule("classic.entry.forced-lurk")
def test_starting_blips_are_exempt():
    p = NewGame(scenario_of("@..A", squads=(Squad(("marine",), ("A",)),), starting_blips=1))
    p.play("assign entry-1", "place 3,0", "face east", "end")
    assert targets(p, "move") == {"1,0"}


@pytest.mark.rule("classic.entry.convert")
def test_an_area_holds_three_figures_besides_its_blips_and_loses_the_rest():
    p = Position(FAR, turn="aliens", prepare=waiting(2, 3, 1)).play("convert")
    assert [figure["entry"] for figure in pieces(p, "genestealer")] == ["entry-1"] * 2
    p.play("blip-2", "convert")
    assert [figure["entry"] for figure in pieces(p, "genestealer")] == ["entry-1"] * 3
    assert (p.events("figures-lost")[0]["args"]["count"], len(pieces(p, "blip"))) == (2, 1)


@pytest.mark.rule("classic.entry.convert")
def test_a_blip_on_the_map_places_no_figure_in_an_area():
    p = Position("^#b@", turn="aliens", blips=[3]).play("convert", "face west")
    assert [figure["square"] for figure in pieces(p, "genestealer")] == ["2,0"]


@pytest.mark.rule("classic.entry.assault")
def test_an_attack_from_an_area_draws_no_overwatch_and_no_reaction():
    def prepare(state):
        waiting("G")(state)
        given("marine-1", "marine-2", overwatch=True)(state)

    p = Position("@<.<", turn="aliens", prepare=prepare).play("assault", dice=[2, 2, 2, 2])
    assert (ap(p, "genestealer-1"), shots(p), p.asking) == (5, [], ALIENS_ACT)
    p.play("assault", dice=[6, 1, 1, 1])
    assert (p.piece("marine-1"), shots(p), p.asking) == (None, [], ALIENS_ACT)


@pytest.mark.rule("classic.entry.assault")
def test_only_a_marine_who_faces_the_area_can_kill_the_attacker():
    p = Position("@>", turn="aliens", prepare=waiting("G"))
    assert p.play("assault", "face west", dice=[1, 1, 1, 6]).piece("genestealer-1")
    assert p.play("assault", dice=[1, 1, 1, 6]).piece("genestealer-1") is None


@pytest.mark.rule("classic.entry.assault")
def test_a_figure_forced_to_lurk_cannot_attack():
    assert arrived("@<").play("convert").actions() == ["end"]


@pytest.mark.rule("classic.entry.example.assault")
def test_the_example_of_the_stormed_entry_square():
    plan = """
        ########
        @<.....#
        #......#
        ########
        #^######
        """
    p = Position(plan, turn="aliens", prepare=waiting(3)).play("convert")
    assert p.play("assault", dice=[4, 2, 1, 5]).piece("genestealer-1") is None
    p.play("genestealer-2", "assault", "assault", dice=[4, 3, 1, 4, 6, 2, 2, 3])
    assert p.piece("marine-1") is None
    unopposed(p, "move 1,1", "move 2,1", "move 3,1", "move 4,1")
    assert (square(p, "genestealer-2"), ap(p, "genestealer-2")) == ("4,1", 0)
    p.play("genestealer-3", "move 1,1", *(f"move {x},2" for x in range(2, 7)))
    assert (square(p, "genestealer-3"), ap(p, "genestealer-3")) == ("6,2", 0)
