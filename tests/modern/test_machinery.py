"""Consoles, the air pump and its canisters, and lifts."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    door,
    end_turn,
    ending,
    kinds,
    markers,
    next_round,
    pieces,
    refusal,
    square,
    targets,
)
from tests.modern.asking import (
    alive,
    cost,
    item,
    marines_turn,
    terrain,
)
from tests.support.modern import squares
from voidwreck.engine.squares import SOUTH, parse_square
from voidwreck.rules.hulk.objectives import Escape
from voidwreck.rules.hulk.terrain import Cargo, Console, Lift, Stop
from voidwreck.rules.modern.objectives import Poison

MARINE = "terminator-1"
CARRIED = Cargo("canister", squad=1)
CONSOLE = Console(parse_square("1,0"), SOUTH, opens=squares("4,1"))


def at_console(plan, **fields):
    return marines_turn(plan, terrain=terrain(consoles=(CONSOLE,)), **fields)


def burdened(plan, *marines, ground=None, **fields):
    return marines_turn(plan, *marines, terrain=terrain(cargo=(CARRIED,), **ground or {}), **fields)


def with_lift(plan, *marines, stops=2, cargo=(), **fields):
    """The door is on 1,0 and the cabin behind it, with the same again on the next level."""
    both = [Stop(squares(f"2,0{n}", f"3,0{n}"), parse_square(f"1,0{n}")) for n in ("", ",1")]
    sections = "aabb" + "\n=\nccdd" * (stops - 1)
    plan += "\n=\n.+.." * (stops - 1)
    lifts = (Lift(tuple(both[:stops])),)
    return marines_turn(
        plan, *marines, sections=sections, terrain=terrain(lifts=lifts, cargo=cargo), **fields
    )


def wrecked(position):
    return position.game.view()["terrain"]["lifts"][0]["wrecked"]


@pytest.mark.rule("modern.console.use")
@pytest.mark.parametrize(
    ("row", "allowed"),
    [
        ("^...+", True),
        (".^..+", True),
        ("..^.+", True),
        (">...+", True),
        ("...^+", False),
        (".>..+", False),
        (".v..+", False),
        ("<...+", False),
    ],
)
def test_a_console_and_its_user_must_each_be_in_front_of_the_other(row, allowed):
    assert ("use-console 1,0" in at_console(f"#####\n{row}").actions()) == allowed


@pytest.mark.rule("modern.console.use")
def test_a_console_takes_four_points_works_once_and_is_neither_entered_nor_attacked():
    position = at_console("#####\n.^..+")
    assert not {"move", "assault", "shoot"} & kinds(position)
    assert (cost(position, MARINE, "use-console 1,0"), door(position, "4,1")) == (4, "open")
    assert "use-console" not in kinds(next_round(position))


@pytest.mark.rule("modern.console.use")
def test_a_console_may_seal_an_entry_area():
    console = Console(parse_square("0,0"), SOUTH, seals=("entry-1",))
    position = marines_turn("#\n^........@", terrain=terrain(consoles=(console,)), blips_per_turn=1)
    end_turn(position.play("use-console 0,0"))
    assert (position.asking, pieces(position, "blip")) == (ALIENS_ACT, [])


@pytest.mark.rule("modern.air-pump.obstacle")
def test_the_air_pump_blocks_sight_and_movement_and_cannot_be_harmed():
    pump = terrain(pump=["1,0", "2,0", "1,1", "2,1"])
    position = marines_turn(">..G\n....", "terminator-chainfist", terrain=pump)
    assert not {"move", "shoot", "assault"} & kinds(position)
    position = marines_turn("...\n...\n>..", "terminator-plasma", terrain=pump)
    assert position.play("plasma 1,2", dice=[1]).events("wrecked") == []


@pytest.mark.rule("modern.canister.handling")
@pytest.mark.parametrize(
    ("place", "allowed"),
    [("1,1", True), ("2,0", True), ("2,1", True), ("1,0", False), ("0,1", False)],
)
def test_a_canister_is_lifted_from_his_own_square_or_a_front_one(place, allowed):
    cargo = (Cargo("canister", parse_square(place)),)
    position = marines_turn("...\n.>.", terrain=terrain(cargo=cargo))
    assert ("pick-up canister-1" in position.actions()) == allowed
    assert "take" not in kinds(position)


@pytest.mark.rule("modern.canister.handling")
def test_he_lifts_one_canister_for_two_points_cannot_pass_it_and_puts_it_down_for_one():
    cargo = (Cargo("canister", parse_square("1,0")),) * 2
    position = marines_turn(">.\n.>", terrain=terrain(cargo=cargo))
    assert cost(position, MARINE, "pick-up canister-1") == 2
    assert not {"pick-up", "hand-over", "drop"} & kinds(position)
    assert (cost(position, MARINE, "put-down"), item(position, "canister-1")["square"]) == (
        1,
        "0,0",
    )


@pytest.mark.rule("modern.canister.handling")
def test_a_canister_survives_plasma_and_aliens():
    cargo = (Cargo("canister", parse_square("2,0")),)
    position = marines_turn(
        ">..G", "terminator-plasma", sections="abbc", terrain=terrain(cargo=cargo)
    )
    end_turn(position.play("plasma 2,0"))
    assert not {"assault", "pick-up"} & kinds(position)
    assert item(position.play("move 2,0"), "canister-1")["state"] == "intact"


@pytest.mark.rule("modern.canister.burden", "modern.object.drop")
def test_a_carrier_who_outlives_a_fragile_canister_is_rid_of_its_weight():
    ground = terrain(cargo=(Cargo("canister", squad=1, fragile=True),))
    position = marines_turn(
        "<.<", "terminator", "terminator-plasma", sections="aab", terrain=ground
    )
    position.play("terminator-plasma-2", "plasma 1,0", dice=[1])
    assert (item(position, "canister-1")["state"], markers(position, MARINE)) == ("destroyed", [])
    assert "put-down" not in kinds(position, MARINE)


@pytest.mark.rule("modern.canister.burden")
def test_a_carrier_who_has_walked_his_four_squares_is_told_why_he_cannot_leave():
    position = burdened(">...X", cp=6, objectives=(Escape(1, ("X",)),))
    position.play("move 1,0", "move 2,0", "move 3,0", "move 4,0")
    assert refusal(position, "leave +1cp") == "modern.canister.burden"


@pytest.mark.rule("modern.canister.burden")
def test_a_carrier_moves_four_squares_a_turn_whatever_he_pays_with():
    position = burdened(">......G", cp=6).play("move 1,0", "move 2,0", "move 3,0", "move 4,0 +1cp")
    assert refusal(position, "move 5,0") == "modern.canister.burden"
    assert "move" not in kinds(end_turn(position).play("move 6,0"))
    assert "move 5,0" in end_turn(position.play("pass")).actions()


@pytest.mark.rule("modern.canister.burden")
@pytest.mark.parametrize(
    "unit",
    [
        "terminator-cyclone",
        "terminator-flamer",
        "terminator-plasma",
        "captain",
        "terminator-chainfist",
    ],
)
@pytest.mark.parametrize("plan", [">G", ">+", ">..G"])
def test_a_carrier_has_no_weapon_no_overwatch_and_no_guard(unit, plan):
    assert kinds(burdened(plan, unit, grenades=True)) <= {"move", "turn", "door", "put-down", "end"}


@pytest.mark.rule("modern.canister.assault")
@pytest.mark.rule("modern.canister.burden")
@pytest.mark.parametrize("unit", ["terminator", "sergeant-hammer", "justicar"])
@pytest.mark.parametrize(("pool", "survives"), [([2, 2, 2], True), ([1, 3, 1], False)])
def test_a_carrier_rolls_nothing_has_no_choice_and_dies_of_any_three(unit, pool, survives):
    position = burdened(">G", unit, turn="aliens").play("assault", dice=pool)
    assert (alive(position, f"{unit}-1"), alive(position, "genestealer-1")) == (survives, True)
    assert position.game.view()["assault"] is None


@pytest.mark.rule("modern.canister.assault")
def test_a_broodlord_does_not_add_its_dice_against_a_carrier():
    position = burdened(">G", turn="aliens", aliens=["broodlord"])
    assert alive(position.play("assault", dice=[2, 2, 2]), MARINE)


@pytest.mark.rule("modern.canister.assault")
def test_vacuum_rosarius_and_narthecium_still_help_a_carrier():
    position = burdened(">G", "chaplain", turn="aliens", ground={"vacuum": ["1,0"]})
    assert alive(position.play("assault", dice=[3, 3]), "chaplain-1")
    position = burdened(">G\n^#", "terminator", "apothecary", turn="aliens")
    assert alive(position.play("assault", "heal", dice=[6, 6, 6, 4]), MARINE)


@pytest.mark.rule("modern.canister.attach")
@pytest.mark.parametrize(
    ("arrow", "allowed"), [(">", True), ("v", True), ("^", False), ("<", False)]
)
def test_the_pump_must_be_in_his_front_squares(arrow, allowed):
    position = burdened(f"{arrow}.\n..", ground={"pump": ["1,1"]})
    assert ("attach" in position.actions()) == allowed


@pytest.mark.rule("modern.canister.attach")
def test_attaching_takes_two_points_and_counts_for_the_mission():
    assert "attach" not in kinds(burdened(">.", ground={"crate": ["1,0"]}))
    position = burdened(">.", ground={"pump": ["1,0"]}, objectives=(Poison(1),))
    assert (cost(position, MARINE, "attach"), markers(position, MARINE)) == (2, [])
    assert ending(position) == ("marines", "modern.objective.cleanse")


@pytest.mark.rule("modern.lift.door")
def test_a_lift_door_closes_at_the_end_of_the_marine_turn_and_kills_whoever_is_in_it():
    position = with_lift(">+.<").play(MARINE, "door 1,0", "move 1,0")
    assert alive(position, MARINE)
    assert (alive(end_turn(position), MARINE), door(position, "1,0")) == (False, "closed")


@pytest.mark.rule("modern.lift.door")
@pytest.mark.parametrize(("mark", "name"), [("G", "broodlord-1"), ("b", "blip-1")])
def test_it_closes_at_the_end_of_the_alien_turn_on_a_broodlord_or_a_blip(mark, name):
    position = with_lift(f"{mark}+.>", turn="aliens", aliens=["broodlord"], facings=["east"])
    assert alive(position.play("door 1,0", "move 1,0"), name)
    assert (alive(end_turn(position), name), door(position, "1,0")) == (False, "closed")


@pytest.mark.rule("modern.lift.door")
def test_it_closes_on_a_cat_that_has_nowhere_to_be_pushed():
    def burn(state):
        state.flames = state.board.grid.mask(squares("0,0", "2,0"))

    position = end_turn(with_lift("./.<", cat="1,0", prepare=burn))
    assert (door(position, "1,0"), item(position, "cat")["square"]) == ("closed", "1,0")


@pytest.mark.rule("modern.lift.destroy")
def test_a_lift_is_shot_like_a_door_once_its_own_is_open():
    position = with_lift(">+..")
    assert targets(position, "shoot") == {"1,0"}
    assert not wrecked(position.play("door 1,0").play("shoot 2,0", dice=[5, 5]))
    assert wrecked(position.play("shoot 3,0", dice=[6, 1]))


@pytest.mark.rule("modern.lift.destroy")
@pytest.mark.rule("modern.crate.obstacle")
def test_a_chainfist_wrecks_a_lift_without_a_roll():
    assert wrecked(with_lift(">/..", "terminator-chainfist").play("move 1,0", "assault"))


@pytest.mark.rule("modern.lift.destroy")
@pytest.mark.rule("modern.lift.travel")
def test_a_lift_without_its_door_still_works():
    position = with_lift(">+..").play("shoot 1,0", "move 1,0", "move 2,0", "ride-lift", dice=[6, 1])
    assert square(position, MARINE) == "2,0,1"


@pytest.mark.rule("modern.lift.destroy")
@pytest.mark.parametrize(
    ("unit", "kind"), [("terminator-flamer", "flame"), ("terminator-plasma", "plasma")]
)
@pytest.mark.parametrize("die", [5, 6])
def test_a_section_weapon_rolls_a_six_for_the_lift_whose_riders_are_unharmed_by_that(
    unit, kind, die
):
    position = with_lift(">/.>", unit).play(f"{kind} 2,0", dice=[1, die])
    assert (wrecked(position), alive(position, "terminator-2")) == (die == 6, True)
    assert ("ride-lift" in kinds(position.play("door 1,0"), "terminator-2")) == (die != 6)


@pytest.mark.rule("modern.lift.travel")
def test_a_marine_inside_sends_the_lift_for_one_point_with_everything_in_it():
    position = with_lift(".+>G")
    assert cost(position, MARINE, "ride-lift") == 1
    assert (square(position, MARINE), square(position, "genestealer-1")) == ("2,0,1", "3,0,1")
    assert square(position.play("ride-lift"), MARINE) == "2,0"


@pytest.mark.rule("modern.lift.travel")
@pytest.mark.parametrize("plan", ["./>.", ">+.."])
def test_a_lift_obeys_nobody_outside_it_and_stays_while_its_door_is_open(plan):
    assert refusal(with_lift(plan), "ride-lift") == "modern.lift.travel"


@pytest.mark.rule("modern.lift.travel")
def test_a_lift_with_one_stop_takes_its_riders_off_the_map():
    position = with_lift(".+>>", stops=1, objectives=(Escape(2),)).play("ride-lift")
    assert ending(position)[0] == "marines"


@pytest.mark.rule("modern.canister.burden")
def test_a_carrier_cannot_reload():
    assert "reload" not in kinds(burdened(">.", "terminator-assault-cannon", first={"shots": 0}))


@pytest.mark.rule("modern.canister.assault")
def test_a_carrier_who_survives_a_flank_attack_does_not_turn():
    assert burdened("^G", turn="aliens").play("assault", dice=[2, 2, 2]).asking == ALIENS_ACT


@pytest.mark.rule("modern.lift.travel")
def test_a_loose_object_rides_too():
    position = with_lift(".+>.", cargo=(Cargo("loot", parse_square("3,0")),)).play("ride-lift")
    assert item(position, "loot-1")["square"] == "3,0,1"


@pytest.mark.rule("modern.lift.travel")
def test_a_fire_in_the_cabin_travels_with_it():
    position = with_lift(".+>*").play("ride-lift")
    assert position.game.view()["flames"] == ["3,0,1"]
