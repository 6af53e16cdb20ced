"""Ladders, and objects that are carried."""

import pytest
from msgspec.structs import replace

from tests.classic.support import (
    ALIENS_ACT,
    MARINES_ACT,
    door,
    given,
    kinds,
    markers,
    next_round,
    refusal,
    square,
    targets,
    unopposed,
)
from tests.modern.asking import (
    OVERWATCH,
    alive,
    carried,
    cost,
    item,
    marines_turn,
    outcome,
    scores,
    terrain,
)
from tests.support.modern import ladder, pit
from voidwreck.engine.squares import parse_square
from voidwreck.rules.hulk.terrain import Cargo

MARINE = "terminator-1"


def laddered(plan, *marines, **fields):
    return marines_turn(plan, *marines, terrain=terrain(shafts=(ladder("1,0", "1,0,1"),)), **fields)


def with_archive(plan, *marines, at=None, fragile=False, **fields):
    cargo = Cargo("archive", at and parse_square(at), None if at else 1, fragile)
    return marines_turn(plan, *marines, terrain=terrain(cargo=(cargo,)), **fields)


@pytest.mark.rule("modern.ladder.climb")
def test_a_marine_stands_on_a_ladder_without_falling_and_keeps_his_facing_as_he_climbs():
    position = laddered(">..\n=\n...").play("move 1,0")
    assert square(position, MARINE) == "1,0"
    assert "1,0,1" not in targets(position, "move-and-turn") | targets(position, "move-and-fire")
    position.play("move 1,0,1")
    assert (square(position, MARINE), position.piece(MARINE)["facing"]) == ("1,0,1", "east")


@pytest.mark.rule("modern.ladder.climb")
@pytest.mark.parametrize("mark", ">G")
def test_the_far_end_must_be_free(mark):
    assert "move 1,0,1" not in laddered(f".>.\n=\n.{mark}.").actions(MARINE)


@pytest.mark.rule("modern.ladder.climb")
@pytest.mark.parametrize("facing", ["north", "east", "south"])
def test_an_alien_arrives_with_any_facing(facing):
    position = laddered("<G.\n=\n...", turn="aliens")
    assert cost(position, "genestealer-1", f"move-and-turn 1,0,1 {facing}") == 1
    assert position.piece("genestealer-1")["facing"] == facing


@pytest.mark.rule("modern.ladder.sight")
@pytest.mark.parametrize("arrow", "^>v<")
def test_a_marine_on_a_ladder_sees_its_other_end_and_no_more_of_that_level(arrow):
    assert targets(laddered(f"#{arrow}\n=\nGGG"), "shoot") == {"1,0,1"}
    assert targets(laddered(f"#G\n=\n#{arrow}"), "shoot") == {"1,0"}
    assert targets(laddered(">..\n=\n.G."), "shoot") == set()


@pytest.mark.rule("modern.ladder.sight")
def test_the_other_end_is_at_range_one():
    assert "shoot" not in kinds(laddered("#>\n=\n#G", "arjac"))
    position = laddered("#>\n=\n#.G", turn="aliens", first={"overwatch": True})
    assert unopposed(position, "move 1,0,1").asking == OVERWATCH


@pytest.mark.rule("modern.ladder.sight")
@pytest.mark.parametrize(
    ("unit", "kind"), [("terminator-flamer", "flame"), ("terminator-plasma", "plasma")]
)
def test_a_section_weapon_never_changes_level(unit, kind):
    position = laddered("#>.\n=\n#G", unit, sections="#aa\n=\n#b")
    assert targets(position, kind) == {"2,0"}
    assert alive(position.play(f"{kind} 2,0", dice=[1]), "genestealer-1")


@pytest.mark.rule("modern.ladder.assault")
@pytest.mark.parametrize("arrow", "^>v<")
def test_a_marine_attacked_by_a_ladder_is_never_frontal_and_gets_no_turn(arrow):
    position = laddered(f"#{arrow}\n=\n#G", "sergeant-hammer", turn="aliens")
    assert cost(position, "genestealer-1", "assault-through 1,0", [1, 2, 3, 6]) == 1
    assert (scores(position), outcome(position), position.asking) == (
        (3, 6),
        "repelled",
        ALIENS_ACT,
    )


@pytest.mark.rule("modern.ladder.assault")
@pytest.mark.parametrize(("die", "result"), [(1, "repelled"), (4, "won")])
def test_a_marine_attacks_by_a_ladder_with_his_bonuses_and_at_no_risk(die, result):
    position = laddered("#>\n=\n#G", "sergeant-hammer")
    assert cost(position, "sergeant-hammer-1", "assault-through 1,0,1", [die, 5, 1]) == 1
    assert (scores(position), outcome(position), position.asking) == (
        (die + 2, 5),
        result,
        MARINES_ACT,
    )


@pytest.mark.rule("modern.object.carry")
@pytest.mark.rule("modern.archive.pick-up")
@pytest.mark.parametrize("kind", ["archive", "loot"])
def test_a_loose_object_blocks_nothing_and_is_taken_for_free_on_its_square(kind):
    position = marines_turn(">...G", terrain=terrain(cargo=(Cargo(kind, parse_square("1,0")),)))
    assert "shoot 4,0" in position.actions()
    assert refusal(position, f"take {kind}-1") == "modern.object.carry"
    assert carried(position.play("move 1,0"), MARINE) == []
    assert cost(position, MARINE, f"take {kind}-1") == 0
    assert cost(position, MARINE, "move 2,0") == cost(position, MARINE, "shoot 4,0", [1, 2]) == 1
    assert (carried(position, MARINE), item(position, f"{kind}-1")["square"]) == (
        [f"{kind}-1"],
        "2,0",
    )


@pytest.mark.rule("modern.object.carry")
def test_an_alien_walks_over_an_object_and_can_do_nothing_to_it():
    position = with_archive("<..G", at="2,0", turn="aliens")
    assert "assault" not in kinds(position)
    assert "take" not in kinds(position.play("move 2,0"))
    assert item(position.play("move 1,0"), "archive-1")["square"] == "2,0"


@pytest.mark.rule("modern.object.pass")
def test_an_object_is_handed_to_a_marine_in_a_front_square():
    def holding(state):
        state.items = (replace(state.items[0], carrier="terminator-5"),)

    position = with_archive(">>>\n>>>\n>>>", prepare=holding)
    handed = {text.split()[2] for text in position.actions("terminator-5") if "hand-over" in text}
    assert handed == {"2,0", "2,1", "2,2"}


@pytest.mark.rule("modern.object.pass")
@pytest.mark.parametrize("marker", ["overwatch", "guard"])
def test_passing_costs_one_point_and_the_receiver_keeps_his_marker(marker):
    position = with_archive(">>", prepare=given("terminator-2", **{marker: True}))
    assert cost(position, MARINE, "hand-over archive-1 1,0") == 1
    assert (carried(position, "terminator-2"), markers(position, "terminator-2")) == (
        ["archive-1"],
        [marker],
    )


@pytest.mark.rule("modern.object.drop")
def test_dropping_is_free_and_he_takes_nothing_more_that_turn():
    position = with_archive(">.")
    assert cost(position, MARINE, "drop archive-1") == 0
    assert (carried(position, MARINE), item(position, "archive-1")["square"]) == ([], "0,0")
    assert "take" not in kinds(position)
    assert "take" in kinds(next_round(position))


@pytest.mark.rule("modern.object.drop")
def test_a_carrier_who_dies_drops_the_object_where_he_stood():
    position = with_archive(".>G#<").play("assault", dice=[1, 6, 6, 6])
    assert [item(position, "archive-1")[key] for key in ("square", "carrier")] == ["1,0", None]


@pytest.mark.rule("modern.object.drop")
@pytest.mark.parametrize(("fragile", "state"), [(False, "intact"), (True, "destroyed")])
@pytest.mark.parametrize(
    ("unit", "kind"), [("terminator-flamer", "flame"), ("terminator-plasma", "plasma")]
)
def test_weapons_harm_an_object_only_if_the_mission_says_so(unit, kind, fragile, state):
    position = with_archive(">..", unit, at="2,0", fragile=fragile, sections="abb")
    assert item(position.play(f"{kind} 2,0"), "archive-1")["state"] == state


@pytest.mark.rule("modern.object.drop")
@pytest.mark.parametrize(("draw", "lands"), [(1, "0,0"), (2, "2,0")])
def test_a_closing_door_pushes_an_object_to_a_random_square_beside_it(draw, lands):
    position = with_archive(">/.", at="1,0", streams={"pushes": [draw]}).play("door 1,0")
    assert (door(position, "1,0"), item(position, "archive-1")["square"]) == ("closed", lands)


@pytest.mark.rule("modern.object.carry")
@pytest.mark.rule("modern.object.drop")
@pytest.mark.parametrize("at", [None, "0,0"])
def test_nothing_is_taken_or_dropped_as_a_reaction(at):
    position = with_archive(">...G", at=at, turn="aliens").play("move 3,0")
    assert kinds(position) & {"take", "drop", "shoot"} == {"shoot"}


@pytest.mark.rule("modern.object.drop")
def test_what_he_carries_down_a_pit_with_no_level_below_is_lost():
    ground = terrain(shafts=(pit("1,0"),), cargo=(Cargo("archive", squad=1),))
    position = marines_turn(">.", terrain=ground).play("move 1,0")
    assert item(position, "archive-1")["state"] == "destroyed"
