"""When a tile rolls, who joins, and in what order they come."""

import pytest

from tests.classic.support import given, pieces, square, waiting
from tests.solo.support import KILL, AlienTurn, deeds, order, stops, told

# A Marine watches a long corridor; the aliens wait round its corner.
WATCHED = ">" + "." * 14
WALL = "#" * 14


def corner(marks, tiles=None, *prepares, **fields):
    """The side passage holds `marks`, from the corner outwards; `tiles` letters its sections."""
    plan = "\n".join([WATCHED, *(WALL + mark for mark in marks)])
    letters = tiles or "b" * len(marks)
    sections = "\n".join(["a" * len(WATCHED), *(WALL + letter for letter in letters)])
    return AlienTurn(plan, *prepares, sections=sections, facings=["north"] * 9, **fields)


def rolls(position):
    return told(position, "solo-mass-roll", "count", "result")


@pytest.mark.rule("solo.mass.check")
def test_a_tile_rolls_once_before_anyone_on_it_moves_and_then_obeys_the_bar():
    p = corner("..GG", dice=[1])
    messages = [event["message"] for event in p.game.log()]
    assert messages.index("solo-mass-roll") < messages.index("moved")
    assert stops(p) == {"genestealer-1": "sight", "genestealer-2": "blocked"}


@pytest.mark.rule("solo.mass.check")
@pytest.mark.parametrize(("gap", "count"), [(5, 1), (6, 0)])
def test_a_tile_rolls_only_if_the_bar_would_be_what_stops_an_alien(gap, count):
    assert len(rolls(corner("." * gap + "G", dice=[1] * count))) == count


@pytest.mark.rule("solo.mass.check")
def test_any_alien_of_the_tile_causes_the_roll_before_the_first_one_acts():
    p = AlienTurn(">.........G\n#####.#####\n#####b#####", dice=[1])
    assert told(p, "solo-mass-roll", "piece", "count") == [("blip-1", 2)]
    assert p.game.log()[1]["message"] == "solo-mass-roll"


@pytest.mark.rule("solo.mass.check")
def test_trying_the_moves_out_stops_at_a_reveal_and_rolls_no_dice():
    assert not rolls(AlienTurn(">........+.b"))
    assert not rolls(AlienTurn("<.b", dice=KILL))


@pytest.mark.rule("solo.mass.check")
def test_a_door_that_an_alien_would_open_can_bring_on_the_roll():
    plan = """
        >.......+.
        #########G
    """
    p = AlienTurn(plan, facings=["north"], dice=[1])
    assert (deeds(p, "genestealer-1"), stops(p)) == (["open 8,0"], {"genestealer-1": "sight"})


@pytest.mark.rule("solo.mass.check", "solo.term.tile")
def test_each_tile_rolls_for_itself_and_again_the_next_turn():
    plan = """
        #######G###
        >..........
        ##########G
    """
    sections = """
        #######b###
        aaaaaaaaaaa
        ##########c
    """
    p = AlienTurn(plan, sections=sections, dice=[4, 4])
    assert rolls(p.play("end", dice=[4, 4])) == [(1, "wait")] * 4


@pytest.mark.rule("solo.mass.roll")
@pytest.mark.parametrize(("count", "needed"), [(1, 5), (2, 4), (3, 3), (4, 2), (5, 1), (6, 1)])
def test_the_die_plus_the_aliens_must_make_six(count, needed):
    for die in range(1, 7):
        p = corner("G" * count, dice=[die])
        assert rolls(p) == [(count, "attack" if die >= needed else "wait")]
        assert p.events("solo-mass-roll")[0]["dice"] == [[die]]
        assert bool(deeds(p, "genestealer-1")) == (die >= needed)


@pytest.mark.rule("solo.mass.roll")
def test_a_blip_counts_one_whatever_its_value():
    assert rolls(corner("bb", blips=[3, 3], dice=[3])) == [(2, "wait")]


@pytest.mark.rule("solo.mass.roll", "solo.mass.effect")
def test_an_alien_that_has_acted_counts_but_does_not_act_again():
    p = corner("b.G", "bbc", dice=[4])
    assert rolls(p) == [(2, "attack")]
    assert deeds(p, "genestealer-1") == ["14,2"]


@pytest.mark.rule("solo.mass.roll", "solo.term.tile")
def test_an_area_counts_with_the_tile_of_its_entry_square_unless_forced_to_lurk():
    def lurking(state):
        state.lurking = frozenset(["blip-2"])

    p = corner("G.@", "bb#", waiting(1, 1), lurking, dice=[4])
    assert rolls(p) == [(2, "attack")]
    assert [blip["id"] for blip in pieces(p, "blip")] == ["blip-2"]


@pytest.mark.rule("solo.mass.effect")
def test_the_tile_goes_before_all_others_nearest_first_and_each_blip_converts_in_its_turn():
    p = corner("bGb..G", "bbbccc", blips=[1, 2], dice=[3])
    assert order(p) == "b1 G3 G1 b2 G5 G4 G2"
    assert told(p, "removed", "cause") == ["voluntary"] * 2
    assert not p.events("figures-lost")
    assert all(square(p, f"genestealer-{number}").endswith(",0") for number in (1, 3, 4, 5))


@pytest.mark.rule("solo.mass.effect")
def test_the_tile_goes_even_before_figures_just_revealed_on_another():
    plan = """
        <......b##
        ##########
        >.........
        #########b
    """
    sections = """
        aaaaaaab##
        ##########
        cccccccccc
        #########a
    """
    p = AlienTurn(plan, sections=sections, blips=[2, 1], dice=[4, *KILL])
    assert order(p) == "b1 G2 b2 G3 G1"


@pytest.mark.rule("solo.mass.check")
def test_a_tile_in_a_mass_attack_does_not_roll_again():
    watching = given("marine-1", overwatch=True)
    p = corner("G@", "b#", waiting("G", 1), watching, dice=[3, *[6, 5] * 3], spare=True)
    assert rolls(p) == [(3, "attack")]


@pytest.mark.rule("solo.mass.effect")
def test_membership_passes_to_the_figures_of_a_blip_that_is_seen_before_its_turn():
    plan = """
        >.........Gb
        #####.#####.
        #####G#####.
    """
    p = AlienTurn(plan, given("marine-1", overwatch=True), blips=[2], dice=[3, 6, 5, 6, 5])
    p.play("place 11,1", dice=[6, 5, 6, 5])
    assert told(p, "removed", "cause") == ["involuntary"]
    assert deeds(p, "genestealer-4") == ["10,0"]


@pytest.mark.rule("solo.mass.effect")
def test_membership_lasts_one_turn():
    p = corner("G......G", None, given("marine-1", overwatch=True), dice=[4, 1, 2, 6, 5])
    assert (p.piece("genestealer-1"), square(p, "genestealer-2")) == (None, "14,2")
    p.play("end", dice=[1])
    assert stops(p) == {"genestealer-2": "sight"}


@pytest.mark.rule("solo.mass.spread")
def test_one_adjacent_alien_brings_in_its_whole_tile_and_this_chains():
    p = corner("Gb.bb.b", "bcccdde", dice=[5])
    assert told(p, "solo-mass-spread", "piece", "other", "count") == [
        ("blip-1", "genestealer-1", 2),
        ("blip-3", "blip-2", 1),
    ]
    assert told(p, "solo-reveal-mass", "piece") == ["blip-1", "blip-2", "blip-3"]
    assert rolls(p) == [(1, "attack")]


@pytest.mark.rule("solo.mass.spread")
def test_a_tile_that_failed_joins_and_the_rolling_tile_goes_first():
    plan = """
        >............
        #########G#G#
        #########bb.#
    """
    sections = """
        aaaaaaaaaaaaa
        #########b#c#
        #########bcc#
    """
    p = AlienTurn(plan, sections=sections, facings=["north"] * 2, dice=[1, 4])
    assert rolls(p) == [(2, "wait"), (2, "attack")]
    assert order(p) == "G1 b2 G3 G2 b1 G4"


@pytest.mark.rule("solo.mass.spread")
def test_joined_tiles_go_in_order_of_their_nearest_alien():
    plan = """
        ###########b#
        ##########bG#
        >............
    """
    sections = """
        ###########d#
        ##########cb#
        aaaaaaaaaaaaa
    """
    p = AlienTurn(plan, sections=sections, dice=[5])
    assert order(p) == "G1 b2 G2 b1 G3"


@pytest.mark.rule("solo.mass.entry")
def test_blips_in_an_area_follow_the_tile_convert_there_and_pay_to_enter():
    p = corner("b.@", "bb#", waiting(2), dice=[4])
    assert order(p) == "b1 G1 b2 G2 G3"
    assert told(p, "appeared", "entry")[1:] == ["entry-1"] * 2
    assert deeds(p, "genestealer-2")[:2] == ["14,2", "14,1"]
    assert square(p, "genestealer-2") == "10,0"


@pytest.mark.rule("solo.mass.entry")
def test_a_blip_stays_a_blip_while_figures_are_left_in_its_area():
    plan = """
        >.......*.@
        #####G#####
    """
    p = AlienTurn(plan, waiting(3, 3), dice=[3], spare=True)
    assert told(p, "removed", "piece") == ["blip-1"]
    assert p.piece("blip-2")["entry"] == "entry-1"
    assert not p.events("figures-lost")


@pytest.mark.rule("solo.mass.entry", "solo.mass.spread", "solo.move.sight-bar")
def test_a_blip_left_a_blip_keeps_to_the_bar_and_its_tile_does_not_roll_after_joining():
    def spent(state):
        state.ap["genestealer-3"] = 0

    plan = """
        >...........@
        #########GG##
    """
    sections = """
        aaaaaaaaaacc#
        #########bc##
    """
    watching = given("marine-1", overwatch=True)
    p = AlienTurn(plan, waiting("G", 1), spent, watching, sections=sections, dice=[5, 6, 5, 6, 5])
    assert (rolls(p), stops(p)) == ([(1, "attack")], {"blip-1": "sight"})


ROOM = """
    #########
    #####G.b#
    #>../...#
    #####b..#
    #########
"""
ROOM_SECTIONS = """
    #########
    #####bbb#
    #aaaabbb#
    #####bbb#
    #########
"""


@pytest.mark.rule("solo.mass.example.room")
def test_the_books_example():
    p = AlienTurn(ROOM, sections=ROOM_SECTIONS, dice=[3], spare=True)
    assert told(p, "solo-mass-roll", "die", "count", "total", "result") == [(3, 3, 6, "attack")]
    assert order(p) == "G1 b2 G2 b1 G3"


@pytest.mark.rule("solo.mass.example.room")
@pytest.mark.parametrize("die", [1, 2])
def test_on_a_one_or_a_two_all_three_stay_out_of_sight(die):
    p = AlienTurn(ROOM, sections=ROOM_SECTIONS, dice=[die])
    aliens = {piece["square"] for piece in p.game.view()["pieces"] if piece["seat"] == "aliens"}
    assert len(aliens) == 3
    assert not aliens & set(p.game.view()["seen"])
