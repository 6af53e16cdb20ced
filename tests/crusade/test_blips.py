"""Blips: surprise, moving unseen, and becoming models."""

import pytest

from tests.support.fight import BEYOND, DOOR, SPITTER, SWORDS, Fight, at_the_door
from voidwreck.engine.squares import parse_square, span, square_name

OPEN = f"advance; door {square_name(DOOR)}"
INSIDE = square_name(DOOR + 1)
ORKS = ["ork"] * 3


def _places(p):
    return {parse_square(rest.split()[1]) for rest in p.offers("place")}


@pytest.mark.rule("crusade.blip.surprise")
@pytest.mark.parametrize(
    ("dice", "winner", "loser"),
    [((7, 6), "marines", "aliens"), ((6, 6), "aliens", "marines"), ((1, 12), "aliens", "marines")],
)
def test_the_winner_of_surprise_places_every_blip_and_the_loser_shifts_them(dice, winner, loser):
    p = at_the_door(SWORDS, SPITTER).do(f"{OPEN}; pass", *dice)
    for _ in range(2):
        assert p.asking == (winner, "place")
        p.do(p.actions()[0])
    assert p.asking == (loser, "nudge")
    assert p.blips == {"blip-1", "blip-2"}


@pytest.mark.rule("crusade.blip.surprise")
def test_blips_go_one_to_a_free_square_of_the_section_and_never_on_a_cell_or_door():
    p = at_the_door(SWORDS, SWORDS, cells=1).do(OPEN)
    cell = p.actions()[0].split()[1]
    p.do(f"point {cell}; pass", 7, 6)
    free = set(BEYOND.marks) - p.state.field.ground.doors - {parse_square(cell)}
    assert _places(p) == free
    assert _places(p.do(f"place blip-1 {INSIDE}")) == free - {DOOR + 1}


@pytest.mark.rule("crusade.blip.surprise")
def test_a_blip_is_shifted_once_by_one_square_in_its_section_before_sight_is_checked():
    p = at_the_door(SWORDS).do(f"{OPEN}; pass; place blip-1 {INSIDE}", 7, 6)
    assert p.blips == {"blip-1"}
    assert _places(p) == {s for s in BEYOND.marks if span(DOOR + 1, s) == 1} - {DOOR}
    assert p.after(p.actions()[0]).prompt != "nudge"
    assert p.do("pass").blips == set()


@pytest.mark.rule("crusade.blip.surprise")
def test_no_surprise_is_rolled_for_a_section_without_blips():
    p = at_the_door().do(OPEN)
    assert len(p.state.field.ground.laid) == 2
    assert p.asking == ("marines", "act")


@pytest.mark.rule("crusade.blip.place-as-models")
def test_a_blip_revealed_before_the_roll_is_placed_as_models_that_the_tyranid_player_faces():
    p = at_the_door(SWORDS).do(OPEN)
    assert p.asking == ("aliens", "convert")
    p.do("convert blip-1", 7, 6)
    assert p.asking == ("marines", "place")
    assert p.do(f"place @2 {INSIDE}").asking == ("aliens", "face")
    assert p.do("face south").asking == ("aliens", "nudge")
    assert p.at(2) == f"{INSIDE} south"


@pytest.mark.rule("crusade.blip.move")
@pytest.mark.parametrize("hidden", [SWORDS, "genestealer", ["gretchin"] * 8])
def test_a_blip_acts_alike_whatever_it_hides(hidden):
    p = Fight("<#... ##.b. ##+..", turn="aliens", blips=[hidden], extra=5)
    assert p.kinds() == {"charge", "advance", "ready"}
    assert [p.after(kind).points for kind in ("charge", "advance", "ready")] == [8, 6, 1]
    assert p.after("ready").kinds() - p.kinds() == {"creep", "door", "overwatch"}
    p.do("advance")
    assert p.kinds() == {"creep", "door", "charge", "advance", "ready"}
    assert len(p.offers("creep")) == 7
    assert {p.after(f"creep {square}").points for square in p.offers("creep")} == {5}
    assert p.do("door 3,3").objects == set()
    assert p.do("charge").extra == 0


@pytest.mark.rule("crusade.blip.move")
def test_a_blip_passes_through_others_and_is_passed_through():
    p = Fight("<#bb.", turn="aliens").do("blip-1; advance; creep 4,1; creep 5,1")
    assert p.points == 4


@pytest.mark.rule("crusade.blip.keep-away")
def test_a_blip_stays_out_of_sight():
    p = Fight(">.... ###.# ###b.", turn="aliens").do("advance; creep 4,2")
    assert p.offers("creep") == {"4,3", "5,3"}


@pytest.mark.rule("crusade.blip.keep-away")
def test_a_blip_does_not_creep_up_behind_a_model():
    p = Fight("<..b", turn="aliens").do("advance; creep 3,1")
    assert p.offers("creep") == {"4,1"}


@pytest.mark.rule("crusade.blip.convert-choice")
def test_a_blip_converted_by_choice_is_placed_by_its_owner_gives_its_bonus_and_acts():
    p = Fight("<#b.", turn="aliens", blips=[[SWORDS, SWORDS]], opening=True, extra=3)
    assert p.asking == ("aliens", "convert")
    for action in ("convert blip-1", "face east", "face west"):
        assert p.asking[0] == "aliens"
        p.game.apply(action)
    assert (p.at(2), p.at(3)) == ("3,1 east", "4,1 west")
    assert p.events("crusade-extra")[0]["args"]["bonus"] == 2 * p.model(2).unit.bonus
    assert p.ready == {2, 3}


@pytest.mark.rule("crusade.blip.convert-choice")
def test_conversion_by_choice_follows_voluntary_reveals_and_is_not_offered_later():
    p = Fight("<#b", turn="aliens")
    assert "convert" not in p.kinds()
    p = at_the_door(SWORDS).do("end")
    assert p.asking == ("aliens", "unveil")
    p.do("unveil 3; pass", 1, 12)
    p.do(f"{p.actions()[0]}; pass; pass")
    assert p.asking == ("aliens", "convert")


@pytest.mark.rule("crusade.blip.convert-seen")
@pytest.mark.parametrize(
    ("plan", "script", "dice"),
    [
        ("<..b.", "advance; turn east", ()),
        (">+.b.", "advance; door 2,1", ()),
        (">T.b.", "advance; shoot bolt-pistol @2", (12,)),
        (">#b.. .....", "advance; move 2,2 east", ()),
    ],
)
def test_a_blip_converts_the_moment_that_it_is_seen(plan, script, dice):
    p = Fight(plan, blips=[ORKS[:2]]).do(script, *dice)
    assert (p.blips, p.asking) == (set(), ("aliens", "face"))
    assert p.do("face west").asking == ("marines", "place")
    assert p.do(p.actions()[0]).asking == ("aliens", "face")
    assert p.do("face west").points == 4


@pytest.mark.rule("crusade.blip.convert-seen")
def test_a_blip_converts_in_its_own_turn_when_its_screen_walks_off():
    p = Fight(">.Tb ##.#", turn="aliens", aliens=["ork"]).do("@2; advance; move 3,2 south")
    assert p.blips == set()


@pytest.mark.rule("crusade.blip.convert-seen")
def test_a_blip_converts_when_a_reaction_brings_it_into_sight():
    p = Fight("b.>.T", turn="aliens", reacting=True).do("@2; advance; turn north; react", 1)
    assert p.do("turn west").blips == set()


@pytest.mark.rule("crusade.blip.convert-acting")
def test_a_model_converted_in_the_marine_turn_reacts_at_once():
    p = Fight("<..b", reacting=True).do("advance; turn east; face west")
    assert p.reactors == {2}


@pytest.mark.rule("crusade.blip.convert-acting")
def test_a_model_may_act_if_its_blip_had_not():
    p = Fight(">.Tb ##.#", turn="aliens", aliens=["ork"])
    assert p.do("@2; advance; move 3,2 south; face west").ready == {2, 3}


@pytest.mark.rule("crusade.blip.convert-acting")
@pytest.mark.parametrize(
    ("extra", "script", "ready"),
    [(1, "advance", set()), (5, "advance", {2}), (12, "advance; advance", set())],
)
def test_conversion_ends_the_action_and_the_models_inherit_its_count(extra, script, ready):
    p = Fight(">.+b", turn="aliens", extra=extra).do(f"{script}; door 3,1; face west")
    assert (p.points, p.ready) == (None, ready)


@pytest.mark.rule("crusade.blip.convert-group")
def test_one_model_takes_the_square_and_the_others_empty_ones_next_to_it():
    p = Fight("##... <..bT ###+.", blips=[ORKS]).do("advance; turn east; face north")
    assert p.at(3) == "4,2 north"
    assert p.offers("place") == {f"@4 {s}" for s in ("3,1", "4,1", "5,1", "3,2", "5,3")}
    assert "pass" not in p.actions()
    assert p.do("place @4 5,1; face south").at(4) == "5,1 south"


@pytest.mark.rule("crusade.blip.convert-group")
@pytest.mark.parametrize(("unit", "placed"), [("ork", 2), ("genestealer", 3)])
def test_models_with_no_room_are_killed_and_only_natives_go_on_a_cell(unit, placed):
    p = Fight("<..bc", blips=[[unit] * 4]).do("advance; turn east")
    while p.prompt != "act":
        p.do(p.actions()[0])
    assert len(p.alive) == 1 + placed
    assert len(p.events("crusade-killed")) == 4 - placed


@pytest.mark.rule("crusade.blip.no-model")
def test_the_supply_of_models_never_runs_out():
    p = Fight("<." + "b" * 16, turn="aliens", opening=True)
    for number in range(1, 17):
        p.game.apply(f"convert blip-{number}")
        p.game.apply("face west")
    assert len(p.alive) == 17
