"""Revealing blips and placing their models."""

import pytest

from tests.support.skirmish import Position, hunt

rule = pytest.mark.rule
STEALERS = {"faction": "genestealers"}


def fielded(position):
    """Answer with the first action until the play resumes, and give the enemies' squares."""
    while position.game.decision.prompt != "act":
        position.play(position.actions()[0])
    return [each["square"] for each in position.game.view()["pieces"] if each["quarry"]]


@rule("skirmish.blip.reveal")
def test_a_blip_is_revealed_to_both_as_it_is_seen_and_the_activation_resumes():
    position = Position("R...\n###.\n###.\n###b", blips=[1], **STEALERS)
    assert position.play("move 1,0", "move 2,0").piece("blip-1")["value"] is None
    position.play("move 3,0", "face north")
    assert position.game.log("red") == position.game.log("blue")
    assert (position.told("revealed", "value"), position.piece("blip-1")) == ([1], None)
    assert (position.game.decision.piece, position.ap("marine-1")) == ("marine-1", 4)


@rule("skirmish.blip.reveal")
@pytest.mark.parametrize(
    ("plan", "action", "dice"),
    [
        ("R.+.b", "shoot 2,0 bolter", [6, 6]),
        ("R=.b", "assault 1,0 unarmed", [6]),
        ("R.E.b", "shoot 2,0 bolter", [6, 6, 1]),
        ("RE.b", "assault 1,0 unarmed", [6, 6, 1]),
    ],
)
def test_whatever_clears_the_line_reveals_a_blip(plan, action, dice):
    assert Position(plan, blips=[0]).play(action, dice=dice).piece("blip-1") is None


@rule("skirmish.blip.reveal", "skirmish.sight.models")
def test_an_enemy_hides_a_blip_until_it_steps_aside():
    position = hunt("R..E.b\n###.##", blips=[0]).play("move 2,0", "move 3,0")
    assert position.piece("blip-1") is not None
    assert position.play("move 3,1").piece("blip-1") is None


@rule("skirmish.blip.reveal")
def test_a_blip_never_acts_and_is_neither_harmed_nor_engaged():
    position = hunt("R#Eb+")
    assert position.refused("select blip-1") == "skirmish.blip.reveal"
    position = Position("R.+b", red="scout [missile-launcher]")
    position.play("shoot 2,0 missile-launcher/frag", dice=[6, 1]).until("red")
    assert position.piece("blip-1")["square"] == "3,0"


@rule("skirmish.blip.reveal", "skirmish.control.quarry")
@pytest.mark.parametrize(("turn", "other"), [("red", "blue"), ("blue", "red")])
def test_the_active_team_is_the_revealer_if_both_see_the_blip(turn, other):
    position = Position("RB+..b" if turn == "blue" else "BR+..b", turn=turn, blips=[1], **STEALERS)
    assert position.play("door 2,0").asking == (other, "face")
    assert position.piece("genestealer-1")["quarry"] == turn


@rule("skirmish.blip.reveal")
def test_the_rival_is_the_revealer_if_he_alone_sees_the_blip():
    position = Position("B.+..b\n#R####", blips=[1], **STEALERS).play("door 2,0")
    assert (position.asking, position.piece("genestealer-1")["quarry"]) == (("red", "face"), "blue")


@rule("skirmish.blip.reveal")
def test_in_an_enemy_phase_the_hunted_team_is_the_revealer_and_the_newcomers_wait():
    position = hunt("BR..+.b\n####E##", blips=[1], **STEALERS).play("door 4,0", "face west")
    assert position.piece("genestealer-2")["quarry"] == "red"
    assert position.refused("genestealer-2") == "skirmish.blip.reveal"
    assert position.until("blue", "enemy").listed("select") == ["genestealer-2"]


@rule("skirmish.blip.zero")
def test_a_ghost_is_simply_removed():
    position = Position("R+.b", blips=[0]).play("door 1,0")
    assert (fielded(position), position.piece("blip-1")) == ([], None)


@rule("skirmish.blip.zero")
@pytest.mark.parametrize(
    ("joker", "unit"), [(4, "armoured-genestealer"), (5, "brood-leader"), (6, "patriarch")]
)
def test_a_joker_is_the_agreed_value(joker, unit):
    position = Position("R+.b", blips=[0], joker=joker, **STEALERS).play("door 1,0")
    assert position.piece(f"{unit}-1")["square"] == "3,0"
    assert position.shown["unrevealed"] == [1, 6, 5, 6, 2, 2, 1]


@rule("skirmish.blip.set")
def test_revealing_every_blip_turns_up_the_whole_set():
    position = Position("b" * 12 + ".R." + "b" * 12).play("move 12,0")
    values = position.told("revealed", "value")
    assert [values.count(value) for value in range(7)] == [2, 6, 5, 6, 2, 2, 1]
    assert position.shown["unrevealed"] == [0] * 7


@rule("skirmish.blip.placement", "skirmish.blip.roster")
def test_the_other_player_picks_the_order_the_groups_and_the_facings():
    position = Position("R+.b.b", blips=[1, 1]).play("door 1,0")
    assert (position.asking, position.listed("choose")) == (
        ("blue", "expose"),
        ["blip-1", "blip-2"],
    )
    position.play("choose blip-2")
    assert (position.asking, position.listed("field")) == (("blue", "group"), ["1", "2", "3"])
    position.play("field 3", "face north", "field 3", "face south")
    daemons = [position.piece(f"daemon-{number}") for number in (1, 2)]
    assert [(each["square"], each["facing"]) for each in daemons] == [
        ("5,0", "north"),
        ("3,0", "south"),
    ]


@rule("skirmish.blip.placement")
def test_any_model_of_the_group_may_take_the_blips_square():
    position = Position("R+.b.", blips=[1], faction="orks").play("door 1,0", "field 2")
    position.play("ork-boy-2", "place 3,0", "face west")
    assert position.piece("ork-boy-2")["weapons"] == ["burna"]
    assert (position.asking, position.listed("place")) == (("blue", "place"), ["2,0", "4,0"])


@rule("skirmish.blip.placement")
def test_the_rest_go_as_near_as_can_be_on_foot_and_never_beyond_a_closed_door():
    plan = """
        R+...b+.
        ####.###
        ####..##
    """
    position = Position(plan, blips=[3], **STEALERS).play("door 1,0")
    position.play("face west", "face west")
    assert position.listed("place") == ["3,0", "4,1"]
    assert fielded(position) == ["5,0", "4,0", "3,0", "4,1"]


@rule("skirmish.blip.placement")
def test_models_are_placed_past_those_in_the_way_and_lost_only_for_want_of_room():
    position = Position(".R+b+.", blips=[3], **STEALERS).play("door 2,0")
    assert fielded(position) == ["3,0", "2,0", "0,0"]
    assert position.told("removed", "cause") == ["field", "lost"]


@rule("skirmish.blip.door-contact")
def test_a_model_revealed_in_contact_engages_the_one_that_opened_the_door():
    position = Position("R+b.", blips=[2], **STEALERS).play("door 1,0")
    assert sorted(fielded(position)) == ["1,0", "2,0", "3,0"]
    assert (position.markers("marine-1"), position.ap("marine-1")) == (["engaged"], 6)
    assert position.listed("assault") == ["1,0 unarmed"]


@rule("skirmish.blip.door-contact", "skirmish.overwatch.set")
def test_any_other_reveal_engages_too():
    position = Position("R..R+b", blips=[2], **STEALERS).play("marine-2", "overwatch")
    fielded(position.play("shoot 4,0 bolter", dice=[6, 6]))
    assert position.markers("marine-2") == ["engaged"]
