"""The missions' special rules and victory conditions, on small maps."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    ap,
    arrived,
    end_turn,
    ending,
    flames,
    given,
    kinds,
    next_round,
    pieces,
    refusal,
    spent,
    targets,
    waiting,
)
from tests.support.position import Position
from voidwreck.rules.hulk.objectives import Blockade, Burn, Escape, Hold, Kill

SUICIDE = "classic.mission.suicide.victory"
CLEANSE = "classic.mission.cleanse.victory"
NO_FLAMES = "classic.mission.defend.no-flames"
SHUT = "classic.mission.exterminate.entry"


def suicide(plan, sections, shots=6, **fields):
    prepare, objectives = given("flamer-1", shots=shots), (Burn(("C",)),)
    return Position(
        plan,
        sections=sections,
        marines=["flamer"],
        prepare=prepare,
        objectives=objectives,
        **fields,
    )


@pytest.mark.rule("classic.mission.suicide.victory")
@pytest.mark.parametrize("shots", [6, 1])
def test_burning_the_control_room_wins_even_with_the_last_shot(shots):
    assert ending(suicide(">.C", "abb", shots).play("flame 1,0")) == ("marines", SUICIDE)


@pytest.mark.rule("classic.mission.suicide.victory")
def test_flames_stopped_at_its_door_do_not_count_until_it_opens():
    p = suicide(">.+C<", "abbbc").play("flame 1,0")
    assert ending(p) is None
    assert ending(p.play("marine-2", "shoot 2,0", dice=[6, 1])) == ("marines", SUICIDE)


@pytest.mark.rule("classic.mission.suicide.victory", "classic.flamer.self-destruct")
@pytest.mark.parametrize(("sections", "winner"), [("aa#c", "marines"), ("ab#c", "aliens")])
def test_self_destruction_wins_inside_the_room_and_loses_outside(sections, winner):
    assert ending(suicide(">C#^", sections).play("self-destruct")) == (winner, SUICIDE)


@pytest.mark.rule("classic.mission.suicide.victory")
def test_the_flamers_death_or_last_wasted_shot_loses_at_once():
    assert ending(suicide(">.C#^", "abc#d", shots=1).play("flame 1,0")) == ("aliens", SUICIDE)
    p = suicide(">GC#^", "abc#d", turn="aliens").play("assault", dice=[6, 1, 1, 1])
    assert ending(p) == ("aliens", SUICIDE)


def cleanse(shots):
    return Position(
        ">C.\n###\n>DG",
        sections="abc\n###\ndef",
        marines=["flamer", "flamer"],
        objectives=(Burn(("C", "D")),),
        prepare=given("flamer-1", "flamer-2", shots=shots),
    )


@pytest.mark.rule("classic.mission.cleanse.victory")
def test_a_gene_bank_stays_cleansed_and_both_are_needed():
    p = next_round(cleanse(6).play("flame 1,0", "flame 1,0"))
    assert (ending(p), flames(p), p.game.view()["burnt"]) == (None, set(), ["C"])
    assert ending(p.play("flamer-2", "flame 1,2")) == ("marines", CLEANSE)


@pytest.mark.rule("classic.mission.cleanse.victory")
@pytest.mark.parametrize(
    ("last", "dice"), [(["flame 2,2"], [1]), (["move 1,2", "assault"], [1, 6, 6, 6])]
)
def test_the_marines_lose_once_no_living_flamer_has_a_shot(last, dice):
    p = cleanse(1).play("flame 1,0")
    assert ending(p) is None
    assert ending(p.play("flamer-2", *last, dice=dice)) == ("aliens", CLEANSE)


@pytest.mark.rule("classic.mission.exterminate.entry")
def test_an_area_within_six_squares_of_a_marine_takes_no_blip():
    p = Position("@......^.......@", turn="aliens", lurking=False, blips_per_turn=1)
    assert (p.actions(), refusal(p, "assign entry-1")) == (["assign entry-2"], SHUT)


@pytest.mark.rule("classic.mission.exterminate.entry")
def test_a_marine_who_comes_close_after_placement_shuts_the_area():
    p = arrived("@.......>G", lurking=False, cp=2)
    assert targets(p, "move", "blip-1") == {"1,0"}
    p.play("genestealer-1", "turn north", "move 7,0 +2cp")
    assert refusal(p, "move 1,0", "blip-1") == SHUT
    p = Position("@<", turn="aliens", lurking=False, prepare=waiting("G"))
    assert p.actions() == ["end"]


def kills(p):
    return p.game.view("marines")["goals"][0]["done"]


@pytest.mark.rule("classic.mission.exterminate.entry", "classic.mission.exterminate.kills")
def test_whatever_stays_in_an_area_is_removed_and_scores_nothing():
    p = arrived("^#..@", value=2, count=3, lurking=False, objectives=(Kill(30),))
    end_turn(p.play("move 3,0", "blip-2", "convert"))
    assert ([piece["id"] for piece in p.game.view()["pieces"]], kills(p)) == (
        ["marine-1", "blip-1"],
        0,
    )


@pytest.mark.rule("classic.mission.exterminate.kills")
def test_each_genestealer_scores_one_and_dead_marines_nothing():
    p = Position(">GG#>G", objectives=(Kill(30),))
    p.play("assault", "shoot 2,0", "marine-2", "assault", dice=[6, 1, 1, 1, 6, 1, 1, 6, 6, 6])
    assert kills(p) == 2


@pytest.mark.rule("classic.mission.exterminate.kills")
@pytest.mark.parametrize(
    ("sections", "action", "dice"), [("abb#c", "flame 1,0", [2, 2]), ("aaa#c", "self-destruct", [])]
)
def test_a_burnt_blip_scores_its_value_in_public(sections, action, dice):
    p = Position(">Gb#^", sections=sections, marines=["flamer"], blips=[3], objectives=(Kill(30),))
    assert kills(p.play(action, dice=dice)) == 4
    assert p.events("blip-scored", "marines")[0]["args"]["value"] == 3


@pytest.mark.rule("classic.mission.exterminate.kills")
@pytest.mark.parametrize("others", [0, 20])
def test_figures_lost_in_a_conversion_score_nothing(others):
    p = Position(">+b#" + "G" * others, blips=[3], objectives=(Kill(30),)).play("door 1,0")
    assert p.events("figures-lost")
    assert kills(p) == 0


@pytest.mark.rule("classic.mission.exterminate.victory")
def test_blocking_every_area_wins_at_once():
    p = Position("@......^.>.......@", objectives=(Kill(30), Blockade()))
    assert ending(p.play("turn east")) is None
    assert ending(p.play("marine-2", "move 10,0")) == (
        "marines",
        "classic.mission.exterminate.victory",
    )


def decoy(plan, count=2, **fields):
    return Position(plan, zones={"X": ["0,0"]}, objectives=(Escape(count, ("X",)),), **fields)


@pytest.mark.rule("classic.mission.decoy.exit")
@pytest.mark.parametrize("arrow", "^>v<")
def test_a_marine_on_the_exit_leaves_for_one_point_facing_any_way(arrow):
    p = decoy(f"{arrow}<", cp=6)
    assert [action for action in p.actions() if "leave" in action] == ["leave", "leave +1cp"]
    assert refusal(p, "leave", "marine-2") == "classic.mission.decoy.exit"
    next_round(p.play("leave +1cp"))
    assert (p.piece("marine-1"), kills(p), ending(p)) == (None, 1, None)


@pytest.mark.rule("classic.mission.decoy.exit")
def test_a_marine_may_leave_as_a_reaction_and_an_alien_never():
    p = decoy(">..G#^", turn="aliens").play("move 2,0", "leave +1cp", "move 1,0", "move 0,0")
    assert (kills(p), spent(p), p.asking) == (1, 1, ALIENS_ACT)
    assert "leave" not in kinds(p)


def defend(plan, sections=None, **fields):
    return Position(plan, sections=sections, objectives=(Hold(16, "C"),), **fields)


@pytest.mark.rule("classic.mission.defend.no-flames")
@pytest.mark.parametrize(
    ("plan", "sections", "action", "loses"),
    [
        (">.C#^", "abb#c", "flame 1,0", True),
        ("C>.#^", "aab#c", "flame 2,0", True),
        ("C>.#^", "aab#c", "self-destruct", True),
        (">C.#^", "abc#d", "flame 2,0", False),
        (">C.#^", "abc#d", "self-destruct", False),
    ],
    ids=["into", "from", "blast inside", "across", "blast outside"],
)
def test_flames_into_or_from_the_zone_are_legal_and_lose(plan, sections, action, loses):
    p = defend(plan, sections, marines=["flamer"], no_flames=("C",)).play(action)
    assert ending(p) == (("aliens", NO_FLAMES) if loses else None)


def control_room(plan, **fields):
    return defend(plan, zones={"C": ["0,0", "1,0", "0,1", "1,1"]}, **fields)


@pytest.mark.rule("classic.mission.defend.duct")
@pytest.mark.parametrize("plan", ["G.#^\n..##", ".G#^\n..##"])
def test_a_six_against_the_north_wall_pierces_the_duct(plan):
    p = control_room(plan, turn="aliens", facings=["north"]).play("assault", dice=[5, 5, 5])
    assert (ending(p), ap(p, "genestealer-1")) == (None, 5)
    assert ending(p.play("assault", dice=[1, 6, 1])) == ("aliens", "classic.mission.defend.duct")


@pytest.mark.rule("classic.mission.defend.duct")
@pytest.mark.parametrize(
    ("plan", "facing"), [("G.#^\n..##", "west"), ("..#^\nG.##", "north"), ("..G#^\n..###", "north")]
)
def test_only_from_the_rooms_north_row_and_facing_north(plan, facing):
    p = control_room(plan, turn="aliens", facings=[facing])
    assert refusal(p, "assault") == "classic.assault.declare"


@pytest.mark.rule("classic.mission.defend.duct")
def test_the_wall_of_an_alcove_further_south_carries_no_duct():
    p = defend(".##^\n.G##", turn="aliens", facings=["north"], zones={"C": ["0,0", "0,1", "1,1"]})
    assert refusal(p, "assault") == "classic.assault.declare"


@pytest.mark.rule("classic.mission.defend.duct")
def test_marines_cannot_attack_the_duct():
    assert refusal(control_room("^.\n.."), "assault") == "classic.assault.declare"


@pytest.mark.rule("classic.mission.defend.victory")
def test_the_last_round_must_be_played_out():
    p = Position("^#G", objectives=(Hold(1),)).play("turn south", "end", "turn north")
    assert ending(p) is None
    assert ending(p.play("end"))[0] == "marines"


@pytest.mark.rule("classic.mission.defend.victory")
def test_an_intact_duct_is_no_use_to_dead_marines():
    p = control_room(">G\n..", turn="aliens").play("assault", dice=[6, 1, 1, 1])
    assert (ending(p)[0], pieces(p, "marine")) == ("aliens", [])
