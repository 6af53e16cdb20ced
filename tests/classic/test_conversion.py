"""Turning blips into Genestealers."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    MARINES_ACT,
    REACT,
    ap,
    end_turn,
    pieces,
    refusal,
    shots,
    square,
    squares_of,
    targets,
    unopposed,
    waiting,
    watched,
)
from tests.support.position import Position


def lost(p):
    return sum(event["args"]["count"] for event in p.events("figures-lost"))


@pytest.mark.rule("classic.convert.voluntary")
def test_the_stealer_player_places_the_figures_and_each_has_six_points():
    p = Position("^#.b.\n##...", turn="aliens", blips=[3]).play("convert")
    assert p.asking == ("aliens", "place")
    p.play("place 2,0", "place 4,1", "face west", "face north", "face east")
    figures = [(f["square"], f["facing"], f["ap"]) for f in pieces(p, "genestealer")]
    assert figures == [("3,0", "west", 6), ("2,0", "north", 6), ("4,1", "east", 6)]
    assert ap(p.play("genestealer-3", "move 3,1"), "genestealer-3") == 4


@pytest.mark.rule("classic.convert.voluntary")
def test_no_figure_is_placed_in_sight_even_if_it_is_then_lost():
    p = Position(">...\n###b\n###.", turn="aliens", blips=[3]).play("convert")
    assert (squares_of(p, "genestealer"), lost(p)) == ({"3,1", "3,2"}, 1)


@pytest.mark.rule("classic.convert.voluntary")
def test_a_blip_that_has_acted_cannot_convert():
    p = Position("^#b..b", turn="aliens").play("move 3,0")
    assert refusal(p, "convert") == "classic.convert.voluntary"
    assert refusal(p.play("blip-2", "move 4,0"), "select blip-1") == "classic.action.activation"


@pytest.mark.rule("classic.convert.voluntary")
def test_converting_ends_the_current_activation():
    p = Position("^#.Gb", turn="aliens").play("move 2,0", "blip-1", "convert", "face west")
    assert refusal(p, "select genestealer-1") == "classic.action.activation"


@pytest.mark.rule("classic.convert.involuntary")
@pytest.mark.parametrize(
    ("plan", "actions", "dice"),
    [
        ("#...b\n>.###", ["move 1,0"], []),
        ("<..b", ["turn north"], []),
        (">+b", ["door 1,0"], []),
        (">+b", ["shoot 1,0"], [6, 1]),
        (">+b", ["assault"], [6]),
        (">Gb", ["shoot 1,0"], [6, 1]),
        (">Gb", ["assault"], [6, 1, 1, 1]),
        (">Gb", ["end", "assault"], [1, 1, 1, 6]),
        (">.Gb\n##.#", ["end", "move 2,1"], []),
    ],
)
def test_a_blip_converts_whatever_uncovers_it(plan, actions, dice):
    p = Position(plan)
    assert pieces(p, "blip")
    assert (pieces(p.play(*actions, dice=dice), "blip"), p.asking) == ([], ("aliens", "face"))


@pytest.mark.rule("classic.convert.involuntary")
def test_a_defenders_free_turn_or_death_uncovers_a_blip():
    p = Position("G>\nb.", turn="aliens", facings=["east"])
    p.play("genestealer-1", "assault", dice=[1, 1, 1, 1])
    assert not pieces(p.play("face west"), "blip")
    p = Position("><b\n#G#", turn="aliens", facings=["north"])
    assert not pieces(p.play("genestealer-1", "assault", dice=[6, 1, 1, 1]), "blip")


@pytest.mark.rule("classic.convert.involuntary")
def test_the_marine_player_places_the_figures_in_or_out_of_sight():
    p = Position(">+.b.", blips=[2]).play("door 1,0")
    assert (p.asking, targets(p, "place")) == (("marines", "place"), {"2,0", "4,0"})


@pytest.mark.rule("classic.convert.involuntary")
def test_the_marine_player_picks_among_seen_blips_and_sight_is_checked_again():
    def turned_round():
        return Position("<..b\n..b.\n....", blips=[1, 2]).play("turn east")

    p = turned_round()
    assert (p.asking, targets(p, "choose")) == (("marines", "expose"), {"blip-1", "blip-2"})
    p.play("choose blip-2", "place 2,0", "face west", "face west")
    assert (squares_of(p, "blip"), p.asking) == ({"3,0"}, MARINES_ACT)
    p = turned_round().play("choose blip-2", "place 2,2", "face west", "face west", "face west")
    assert (squares_of(p, "blip"), p.asking) == (set(), MARINES_ACT)


@pytest.mark.rule("classic.convert.activation")
def test_figures_from_a_blip_that_has_not_acted_may_act():
    p = Position(">.Gb\n##.#", turn="aliens").play("move 2,1", "face west")
    assert ap(p.play("genestealer-2", "move 2,0"), "genestealer-2") == 5


@pytest.mark.rule("classic.convert.activation")
def test_figures_from_a_blip_that_has_acted_may_not():
    p = Position(">.G.b\n##.##", turn="aliens").play("blip-1", "move 3,0")
    p.play("genestealer-1", "move 2,1", "face west")
    assert refusal(p, "select genestealer-2") == "classic.action.activation"


@pytest.mark.rule("classic.convert.activation")
def test_nor_may_those_of_the_active_blip_until_the_next_turn():
    p = unopposed(Position(">.+b", turn="aliens"), "door 2,0", "face west")
    assert (p.asking, p.actions()) == (ALIENS_ACT, ["end"])
    assert ap(end_turn(end_turn(p)), "genestealer-1") == 6


@pytest.mark.rule("classic.convert.activation")
def test_figures_converted_in_the_marine_turn_act_in_the_next_stealer_turn():
    p = Position(">+.b.", turn="aliens").play("move 4,0", "end", "door 1,0", "face west", "end")
    assert ap(p.play("move 3,0"), "genestealer-1") == 5


@pytest.mark.rule("classic.convert.placement")
def test_the_value_is_shown_and_every_figure_that_fits_must_be_placed():
    p = Position(">+b.\n##..", blips=[3]).play("door 1,0")
    assert p.events("removed", "marines")[0]["args"]["value"] == 3
    assert p.actions() == ["place 1,0", "place 3,0", "place 2,1", "place 3,1"]
    assert refusal(p, "pass") == refusal(p, "place 0,0") == "classic.convert.placement"
    assert targets(p.play("place 3,0"), "place") == {"1,0", "2,1", "3,1"}
    assert p.play("place 2,1").asking == ("aliens", "face")
    assert squares_of(p, "genestealer") == {"2,0", "3,0", "2,1"}


@pytest.mark.rule("classic.convert.placement")
def test_a_free_square_has_no_piece_closed_door_or_flames_and_flanking_pieces_do_not_matter():
    p = Position(".G*#v\nGb/##\n+.###", turn="aliens", blips=[2]).play("blip-1", "convert")
    assert targets(p, "place") == {"0,0", "2,1", "1,2"}


@pytest.mark.rule("classic.convert.placement")
def test_a_blip_in_a_fire_may_fill_that_fire_but_no_other():
    def burn(state):
        state.flames |= state.blip_squares

    p = Position("*b*#^\n#.###", sections="aab#c\n#d###", turn="aliens", blips=[2], prepare=burn)
    assert targets(p.play("convert"), "place") == {"0,0", "1,1"}


@pytest.mark.rule("classic.convert.placement", "classic.board.adjacent")
def test_no_figure_lands_across_a_corner_that_a_closed_door_seals():
    p = Position("b+#^\n#.##", turn="aliens", blips=[2]).play("convert")
    assert (squares_of(p, "genestealer"), lost(p)) == ({"0,0"}, 1)


@pytest.mark.rule("classic.convert.figure-limit")
@pytest.mark.parametrize(("in_play", "placed"), [(17, 3), (18, 2), (20, 0)])
def test_figures_beyond_twenty_are_lost(in_play, placed):
    p = Position("^#.b.#" + "G" * in_play, turn="aliens", blips=[3]).play("blip-1", "convert")
    if p.asking == ("aliens", "place"):
        p.play("place 2,0")
    assert (len(pieces(p, "genestealer")), lost(p)) == (in_play + placed, 3 - placed)
    assert not pieces(p, "blip")


@pytest.mark.rule("classic.convert.figure-limit")
def test_a_dead_figure_is_reused_at_once():
    p = Position(">Gb#" + "G" * 19, blips=[2]).play("shoot 1,0", dice=[6, 1])
    assert (len(pieces(p, "genestealer")), lost(p)) == (20, 1)


@pytest.mark.rule("classic.convert.figure-limit")
def test_figures_in_entry_areas_count():
    p = Position("^#b#" + "G" * 19 + ".@", turn="aliens", prepare=waiting("G"))
    assert lost(p.play("blip-1", "convert")) == 1


@pytest.mark.rule("classic.convert.example.door")
def test_the_example_of_the_blip_behind_the_door():
    p = Position("#######\n#>+bb.#\n#######", blips=[3, 1]).play("door 2,1")
    p.play("face west", "face west")
    assert (squares_of(p, "genestealer"), lost(p)) == ({"3,1", "2,1"}, 1)
    assert {figure["facing"] for figure in pieces(p, "genestealer")} == {"west"}
    assert (square(p, "blip-2"), p.asking) == ("4,1", MARINES_ACT)


@pytest.mark.rule("classic.convert.example.overwatch")
def test_the_example_of_the_screen_that_dies():
    p = watched("#########\n#>...Gb.#\n#########", blips=[2]).play("move 4,1", dice=[2, 6])
    assert (p.asking, targets(p, "place")) == (("marines", "place"), {"5,1", "7,1"})
    p.play("place 5,1", "face west", "face west")
    assert (squares_of(p, "genestealer"), len(shots(p)), p.asking) == ({"5,1", "6,1"}, 1, REACT)
    assert len(shots(p.play("pass", "genestealer-3", "move 4,1", dice=[1, 2]))) == 2
