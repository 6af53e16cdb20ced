"""Sight, fire arcs, hits, ammunition and portals."""

import pytest

from tests.support.crusade import change
from tests.support.fight import HEAVY, STAYS, UNITS, Fight

SHOT = "shoot bolt-pistol @2"
HEAVY_SHOT = "shoot heavy-bolter @2"
FLAMER = "terminator-heavy-flamer"
LAUNCHER = "marine-missile-launcher"


def _grid(wanted):
    return {f"{x},{y}" for x in range(1, 6) for y in range(1, 6) if wanted(x - 3, y - 3)} - {"3,3"}


def _middle(arrow):
    return f"..... ..... ..{arrow}.. ..... ....."


@pytest.mark.rule("crusade.sight.arc")
@pytest.mark.parametrize(
    ("arrow", "ahead"), [("^", (0, -1)), (">", (1, 0)), ("v", (0, 1)), ("<", (-1, 0))]
)
def test_a_model_sees_all_that_is_ahead_and_the_row_through_its_sides(arrow, ahead):
    p = Fight(_middle(arrow))
    seen = {square for square in _grid(lambda x, y: True) if p.sees(1, square)}
    assert seen == set(p.game.view("marines")["seen"]) - {"3,3"}
    assert seen == _grid(lambda x, y: x * ahead[0] + y * ahead[1] >= 0)


@pytest.mark.rule("crusade.sight.arc")
def test_sight_has_no_range():
    assert Fight(">" + "." * 70).sees(1, "71,1")


@pytest.mark.rule("crusade.sight.line")
@pytest.mark.parametrize("mark", "#+X>TPc/.")
def test_what_blocks_a_line_of_sight(mark):
    assert Fight(f">{mark}.").sees(1, "3,1") == (mark in "Pc/.")


@pytest.mark.rule("crusade.sight.line")
def test_a_blip_blocks_sight():
    assert not Fight("<.b.T").sees(2, "2,1")


@pytest.mark.rule("crusade.sight.line")
@pytest.mark.parametrize(
    ("plan", "square", "seen"),
    [
        (">#. ... ...", "3,3", True),
        (">#. #.. ...", "3,3", False),
        (">T. #.. ...", "3,3", False),
        (">#. ... .#.", "3,3", True),
        (">#. ...", "3,2", False),
        (">.. .#.", "3,2", False),
        (">.# #..", "3,2", True),
    ],
)
def test_a_line_runs_between_centres_and_a_corner_blocks_only_from_both_sides(plan, square, seen):
    assert Fight(plan).sees(1, square) == seen


@pytest.mark.rule("crusade.shoot.arc")
@pytest.mark.parametrize(
    ("arrow", "ahead"), [("^", (0, -1)), (">", (1, 0)), ("v", (0, 1)), ("<", (-1, 0))]
)
def test_the_fire_arc_is_a_quarter_with_its_diagonals(arrow, ahead):
    dx, dy = ahead
    p = Fight(_middle(arrow), marines=[HEAVY]).do("ready")
    assert p.offers("fire hellfire") == _grid(lambda x, y: x * dx + y * dy >= abs(x * dy + y * dx))


@pytest.mark.rule("crusade.shoot.target")
def test_a_single_target_is_an_enemy_or_an_object_in_sight_and_arc_even_adjacent():
    p = Fight(".+. >TT T>.").do("@1; advance")
    assert p.offers("shoot") == {"bolt-pistol @3"}
    assert p.offers("fire") == {"bolt-pistol 2,1"}


@pytest.mark.rule("crusade.shoot.target")
def test_an_area_weapon_aims_at_any_square_in_sight_that_is_not_wall():
    p = Fight(".#. >.+ .>#", marines=[HEAVY]).do("@1; ready")
    assert p.offers("fire hellfire") == {"2,2", "3,2", "2,3"}


@pytest.mark.rule("crusade.shoot.modes")
@pytest.mark.parametrize(
    ("kind", "far", "need"),
    [("advance", 8, 10), ("advance", 9, None), ("ready", 16, 9), ("ready", 17, None)],
)
def test_each_mode_has_its_own_range_and_dice(kind, far, need):
    p = Fight(">" + "." * (far - 1) + "T").do(kind)
    assert (p.least(SHOT, 2) if p.offers("shoot") else None) == need


@pytest.mark.rule("crusade.shoot.modes")
def test_an_advance_has_a_snap_shot_for_each_point_and_a_ready_weapon_one_aimed_shot():
    p = Fight(">.T ..T")
    assert p.after(f"ready; {SHOT}", 2).kinds() == set()
    other = "shoot bolt-pistol @3"
    p.do(f"advance; {SHOT}; {other}; {SHOT}; {other}", 2, 2, 2, 2)
    assert p.do(SHOT, 2).kinds() == set()


@pytest.mark.rule("crusade.shoot.hit")
@pytest.mark.parametrize(
    ("dice", "alive"),
    [((8, 8), {1, 2, 3}), ((9, 4), {1, 3}), ((4, 9), {1, 3}), ((12, 12), {1, 3})],
)
def test_any_die_that_reaches_the_armour_kills_and_surplus_hits_are_wasted(dice, alive):
    assert Fight(">.TT", marines=[HEAVY]).do(f"advance; {HEAVY_SHOT}", *dice).alive == alive


@pytest.mark.rule("crusade.shoot.armour")
@pytest.mark.parametrize(
    ("fields", "armour"), [({}, 8), ({"prone": [2]}, 9), ({"cover": {2: "3,2"}}, 9)]
)
def test_in_cover_armour_is_for_the_prone_and_the_sheltered(fields, armour):
    p = Fight(">.T ##.", aliens=["squat"], **fields).do("advance")
    assert p.least(SHOT, 2) == armour - 1


@pytest.mark.rule("crusade.ammo.types")
@pytest.mark.parametrize(("dice", "empty"), [((4, 4), ()), ((12, 3), ("heavy-bolter",))])
def test_an_unmodified_die_at_or_below_the_number_empties_the_gun_but_the_shot_counts(dice, empty):
    p = Fight(">.T", marines=[HEAVY]).do(f"advance; {HEAVY_SHOT}", *dice)
    assert (p.model(1).empty, 2 in p.alive) == (empty, not empty)


@pytest.mark.rule("crusade.ammo.types")
def test_a_single_shot_weapon_is_always_emptied_and_an_unlimited_one_never():
    p = Fight(">.T", marines=["marine-heavy-plasma"]).do("ready; fire heavy-plasma-gun 3,1", 12)
    assert p.model(1).empty == ("heavy-plasma-gun",)
    assert Fight(">.T", marines=["squat"]).do("advance; shoot lasgun @2", 1).model(1).empty == ()


@pytest.mark.rule("crusade.ammo.types")
@pytest.mark.parametrize(
    ("plan", "unit", "shot", "before"),
    [
        (">.P.T", "scout", SHOT, [4]),
        (">....", FLAMER, "fire heavy-flamer 5,1", []),
        (">....", LAUNCHER, "fire blind-missile 5,1", []),
        (">....", "assault-plasma-pistol", "fire plasma-pistol 5,1", []),
    ],
)
def test_a_shot_with_no_to_hit_die_still_rolls_for_ammunition(plan, unit, shot, before):
    p = Fight(plan, marines=[unit]).do("ready")
    assert p.after(shot, *before, 1).model(1).empty
    spared = p.after(shot, *before, 12)
    assert (spared.model(1).empty, spared.alive) == ((), p.alive)


@pytest.mark.rule("crusade.ammo.empty")
def test_an_empty_gun_is_silent_until_reloaded_however_often():
    p = Fight(">T", extra=5)
    for _ in range(3):
        p.do(f"advance; {SHOT}", 1)
        assert p.kinds() & {"shoot", "attack"} == {"attack"}
        assert p.after("ready").kinds() & {"shoot", "throw", "plant"} == {"throw", "plant"}
        p.do("reload bolt-pistol").next_turn().next_turn(5)


@pytest.mark.rule("crusade.ammo.empty")
@pytest.mark.parametrize(("conditions", "empty"), [((), ()), (("starved",), ("bolt-pistol",))])
def test_a_model_that_can_reload_is_loaded_again_after_the_battle(conditions, empty):
    p = Fight(">T", prepare=lambda s: change(s, "scout-1", *conditions, empty=("bolt-pistol",)))
    p.do("charge; attack @2; end", 12, 12, 1, 1)
    assert (p.state.battle, p.state.troops["scout-1"].empty) == (None, empty)


@pytest.mark.rule("crusade.ammo.area")
def test_only_the_dice_against_the_model_in_the_target_square_empty_an_area_weapon():
    p = Fight(">..T. ...TT", marines=[FLAMER]).do("ready")
    spared = p.after("fire heavy-flamer 4,1", 12, 1, 1)
    assert (spared.model(1).empty, spared.alive) == ((), {1, 3, 4})
    dry = p.after("fire heavy-flamer 4,1", 1, 12, 12)
    assert (dry.model(1).empty, dry.alive) == (("heavy-flamer",), {1, 2})


@pytest.mark.rule("crusade.ammo.area")
def test_otherwise_the_nearest_target_comes_first_and_the_shooter_breaks_ties():
    p = Fight("....T >.... ..T..", marines=[FLAMER]).do("ready; fire heavy-flamer 4,2", 12, 1)
    assert (p.alive, p.model(1).empty) == ({1, 2}, ())
    p = Fight("..T.T >.... ..T..", marines=[FLAMER]).do("ready; fire heavy-flamer 4,2")
    assert (p.asking, p.offers("point")) == (("marines", "first-target"), {"3,1", "3,3"})
    p.do("point 3,3", 12, 1, 1)
    assert (p.alive, p.model(1).empty) == ({1, 2, 3}, ())


@pytest.mark.rule("crusade.ammo.area")
def test_the_target_square_comes_first_for_plasma_too():
    p = Fight(">TT.", marines=["assault-plasma-pistol"]).do("ready")
    assert p.after("fire plasma-pistol 3,1", 1, 12).model(1).empty == ()
    assert p.after("fire plasma-pistol 3,1", 12, 1).model(1).empty == ("plasma-pistol",)
    assert p.after("fire plasma-pistol 4,1", 12, 1).model(1).empty == ()


@pytest.mark.rule("crusade.portal.test")
def test_a_shot_passes_a_portal_on_five_or_more():
    p = Fight(">.P.T").do("advance")
    assert p.after(SHOT, 4, 12).alive == {1, 2}
    assert p.after(SHOT, 5, 12).alive == {1}


@pytest.mark.rule("crusade.portal.test")
def test_each_portal_is_tested_nearest_first_until_one_stops_the_shot():
    p = Fight("T.P.P.<", facings=["east"]).do("advance")

    def tested(*dice):
        return [e["args"]["square"] for e in p.after(SHOT, *dice).events("crusade-portal")]

    assert tested(5, 4, 12) == ["5,1", "3,1"]
    assert tested(4, 12) == ["5,1"]


@pytest.mark.rule("crusade.portal.exempt")
def test_no_test_is_made_for_a_portal_under_or_beside_the_shooter_or_under_the_target():
    assert Fight(">P..T").do(f"advance; {SHOT}", 10).alive == {1}
    assert Fight(">P..T").do(f"advance; move 2,1 east; {SHOT}", 10).alive == {1}
    p = Fight(">..PT", prepare=lambda s: change(s, "warrior-deathspitter-2", square="4,1"))
    assert p.do(f"advance; {SHOT}", 10).alive == {1}
    assert Fight(">..PT").do(f"advance; {SHOT}", 4, 10).alive == {1, 2}


@pytest.mark.rule("crusade.portal.area")
def test_an_area_shot_that_fails_bursts_on_the_portal():
    p = Fight(">..P..T ....T..", marines=[HEAVY]).do("ready")
    assert p.after("fire hellfire 7,1", 4, 12).alive == {1, 2}
    assert p.after("fire hellfire 7,1", 5, 12).alive == {1, 3}


@pytest.mark.rule("crusade.portal.area")
def test_a_grenade_that_fails_lands_on_the_portal_and_scatters_without_a_bounce():
    p = Fight(">..P..T ....T..", aliens=["ork", "ork"]).do("ready")
    assert p.after("throw frag-grenade 7,1", 5).prompt == "bounce"
    assert p.after("throw frag-grenade 7,1", 4, 8).alive == {1, 2, 3}
    assert p.least("throw frag-grenade 7,1", 3, before=(4, STAYS)) == UNITS["ork"].exposed - 1
