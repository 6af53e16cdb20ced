"""The weapons, other than the deathspitter."""

import pytest

from tests.support.crusade import change
from tests.support.fight import HEAVY, SPITTER, STAYS, SWORDS, UNITS, WEAPONS, Fight
from voidwreck.rules.crusade.catalogue import OBJECT_ARMOUR

PLAIN = ("bolt", "storm-bolter", "heavy-bolter", "las", "auto", "assault", "blunder", "flesh")
GUNNERS = {gun: unit.id for unit in UNITS.values() for gun in unit.guns if gun.startswith(PLAIN)}
HAMMER, LAUNCHER = "terminator-thunder-hammer", "marine-missile-launcher"
PLASMA, BOLT = ["marine-heavy-plasma"], "ready; fire heavy-plasma-gun"
BEAMER = {"turn": "aliens", "aliens": ["hybrid-beamer"]}


def _struck(p):
    return [event["args"]["square"] for event in p.events("crusade-struck")]


def _no_fate(state):
    change(state, "librarian-1", fate=0)


@pytest.mark.rule("crusade.weapon.plain")
@pytest.mark.parametrize("gun", GUNNERS)
def test_a_plain_gun_is_its_row_and_no_more(gun):
    def no_fate(state):
        change(state, f"{GUNNERS[gun]}-1", fate=0)

    for kind, volley in (("advance", WEAPONS[gun].snap), ("ready", WEAPONS[gun].aimed)):
        p = Fight(">.TT", marines=[GUNNERS[gun]], prepare=no_fate).do(kind)
        shot = f"shoot {gun} @2"
        need = p.least(shot, 2, dice=volley.dice) if shot[6:] in p.offers("shoot") else None
        assert need == (volley and 11 - volley.bonus)


@pytest.mark.rule("crusade.weapon.plain")
@pytest.mark.parametrize(
    "unit", ["scout", "assault-marine", "terminator", "terminator-lightning-claws", "ogryn"]
)
def test_a_plain_blade_adds_nothing_to_the_listed_dice_and_parry(unit):
    row = UNITS[unit]
    p = Fight(">T", marines=[unit]).do("charge; attack @2", *[7] * row.dice, 1, 1)
    assert p.events("crusade-blows")[0]["args"]["score"] == 7 + row.modifier
    assert (p.prompt == "parry") == row.parry


@pytest.mark.rule("crusade.weapon.hellfire")
def test_only_a_scouts_heavy_bolter_fires_hellfire_and_only_when_aimed():
    assert Fight(">.T", marines=[HEAVY]).do("advance").offers("fire") == set()
    assert Fight(">.T", marines=["marine-heavy-bolter"]).do("ready").offers("fire") == set()


@pytest.mark.rule("crusade.weapon.hellfire")
@pytest.mark.parametrize(("unit", "need"), [(SPITTER, 11 - 6), ("chaos-marine", 9)])
def test_hellfire_adds_six_except_against_sealed_armour(unit, need):
    p = Fight(">..T", marines=[HEAVY], aliens=[unit]).do("ready")
    assert p.least("fire hellfire 3,1", 2) == need
    assert Fight(">..+", marines=[HEAVY]).do("ready").least("fire hellfire 3,1", "4,1") == 14 - 6


@pytest.mark.rule("crusade.weapon.hellfire-ammo")
def test_hellfire_and_shells_are_emptied_and_reloaded_separately():
    p = Fight(">..T", marines=[HEAVY], extra=5).do("ready; fire hellfire 3,1", 4)
    assert p.model(1).empty == ("hellfire",)
    assert p.do("ready").offers("fire") == set()
    p.do("shoot heavy-bolter @2", 1, 1).next_turn().next_turn()
    assert p.offers("reload") == {"heavy-bolter", "hellfire"}
    assert p.do("reload hellfire").model(1).empty == ("heavy-bolter",)


@pytest.mark.rule("crusade.weapon.force-sword")
def test_psi_points_are_announced_before_the_roll_and_last_the_whole_assault():
    p = Fight(">T", marines=["librarian"], prepare=_no_fate).do("charge; attack @2")
    assert p.offers("psi") == set(map(str, range(1, 21)))
    p.do("psi 13; pass; attack @2", 1, 12, 12)
    assert (p.alive, p.offers("psi")) == ({1, 2}, set(map(str, range(1, 8))))
    p.do("psi 2; pass; end", 2, 1, 1)
    assert p.state.troops["librarian-1"].psi == 5


@pytest.mark.rule("crusade.weapon.force-sword")
def test_psi_points_work_in_defence_and_survive_a_parry_but_not_against_a_flank():
    fields = {"marines": ["librarian"], "aliens": [SWORDS], "turn": "aliens", "prepare": _no_fate}
    p = Fight(">T", **fields).do("charge; attack @1; psi 10; pass; parry 1", 8, 8, 8, 12, 1)
    assert p.alive == {1}
    assert Fight("^T", **fields).do("charge; attack @1", 1, 1, 1, 1).prompt == "parry"


@pytest.mark.rule("crusade.weapon.force-sword")
def test_psi_points_work_against_objects():
    p = Fight(">+", marines=["librarian"], prepare=_no_fate).do("charge")
    assert p.least("smash 2,1; psi 5", "2,1") == 14 - 4 - 5


@pytest.mark.rule("crusade.weapon.flamers")
@pytest.mark.parametrize("fields", [{"prone": [2]}, {"cover": {2: "3,2"}}])
@pytest.mark.parametrize(
    ("unit", "shot"),
    [
        ("assault-hand-flamer", "shoot hand-flamer @2"),
        ("terminator-heavy-flamer", "fire heavy-flamer 3,1"),
    ],
)
def test_flamers_always_attack_exposed_armour(unit, shot, fields):
    p = Fight(">.T ##.", marines=[unit], aliens=["squat"], **fields).do("ready")
    assert p.least(shot, 2) == 8 - WEAPONS[shot.split()[1]].aimed.bonus


@pytest.mark.rule("crusade.weapon.plasma")
def test_a_bolt_rolls_for_each_model_and_object_in_a_strip_of_eight():
    p = Fight(">T>c...TTT .T........", marines=PLASMA).do(f"@1; {BOLT} 2,1", 1, 1, 12, 12, 12)
    assert _struck(p) == ["2,1", "3,1", "4,1", "8,1", "9,1"]


@pytest.mark.rule("crusade.weapon.plasma")
@pytest.mark.parametrize("mark", "+X")
def test_a_wall_stops_it_and_so_does_a_door_or_marker_that_survives(mark):
    assert Fight(">.#T", marines=PLASMA).do(f"{BOLT} 2,1").alive == {1, 2}
    assert _struck(Fight(f">.{mark}T", marines=PLASMA).do(f"{BOLT} 4,1", 1)) == ["3,1"]


@pytest.mark.rule("crusade.weapon.plasma")
@pytest.mark.parametrize("mark", "+X")
def test_it_goes_on_through_a_door_or_marker_that_it_destroys(mark):
    assert Fight(f">.{mark}T", marines=PLASMA).do(f"{BOLT} 4,1", 12, 12).alive == {1}


@pytest.mark.rule("crusade.weapon.plasma")
def test_a_marker_is_rolled_for_once_and_one_already_wrecked_ends_the_strip():
    p = Fight(">.XXT", marines=PLASMA, extra=5)
    assert p.after(f"{BOLT} 5,1", 12, 12).alive == {1}
    assert p.after(f"{BOLT} 5,1", 1).alive == {1, 2}
    p = Fight(">... .XX. .XX. ...T", marines=PLASMA)
    assert p.do(f"{BOLT} 4,4", 12, 12).alive == {1}
    p = Fight(">XT", marines=PLASMA, extra=5).do("charge; smash 2,1", 12)
    assert p.do(f"{BOLT} 3,1").alive == {1, 2}


@pytest.mark.rule("crusade.weapon.plasma")
def test_a_failed_portal_test_ends_the_strip():
    p = Fight(">.PT", marines=PLASMA)
    assert p.after(f"{BOLT} 4,1", 4).alive == {1, 2}
    assert p.after(f"{BOLT} 4,1", 5, 12).alive == {1}
    assert Fight(">P.T", marines=PLASMA).do(f"{BOLT} 4,1", 12).alive == {1}


@pytest.mark.rule("crusade.weapon.plasma")
@pytest.mark.parametrize(
    ("square", "rows"),
    [("3,6", "56677889"), ("3,4", "54433221"), ("9,6", "55556666"), ("2,6", "6789")],
)
def test_the_strip_follows_the_ray_with_ties_towards_straight_ahead(square, rows):
    plan = " ".join(["." * 10] * 4 + [">" + "." * 9] + ["." * 10] * 4)
    p = Fight(plan, marines=PLASMA).do(f"{BOLT} {square}")
    strip = [f"{x},{y}" for x, y in enumerate(rows, 2)]
    assert p.events("crusade-blasted")[0]["args"]["squares"] == strip


@pytest.mark.rule("crusade.weapon.plasma")
def test_a_bolt_is_an_area_attack_for_cover_and_blips():
    p = Fight(">.T ##.", marines=PLASMA, aliens=["squat"], cover={2: "3,2"})
    assert p.least(f"{BOLT} 3,1", 2) == 8 - WEAPONS["heavy-plasma-gun"].aimed.bonus
    assert Fight(">Tb", marines=PLASMA).do(f"{BOLT} 2,1; face north", 1, 12).alive == {1, 2}


@pytest.mark.rule("crusade.weapon.plasma")
def test_a_model_in_cover_along_the_strip_is_attacked_once():
    assert _struck(Fight(">.T.", marines=PLASMA, cover={2: "4,1"}).do(f"{BOLT} 3,1", 1)) == ["3,1"]


@pytest.mark.rule("crusade.weapon.beamer")
@pytest.mark.parametrize(
    ("unit", "prone", "need"),
    [("scout", [], 7), ("marine", [1], 7), ("terminator", [], 5), (HEAVY, [], 5)],
)
def test_a_beamer_ignores_armour(unit, prone, need):
    p = Fight(">..T", marines=[unit], prone=prone, **BEAMER).do("ready")
    assert p.least("shoot beamer @1", 1) == need


@pytest.mark.rule("crusade.weapon.beamer")
@pytest.mark.parametrize(("mark", "need"), [("+", 4), ("c", 4), ("X", 3)])
def test_a_beamer_against_objects(mark, need):
    p = Fight(f">.{mark}", marines=["hybrid-beamer"]).do("ready")
    assert p.least("fire beamer 3,1", "3,1") == need


@pytest.mark.rule("crusade.weapon.thunder-hammer")
def test_a_hammer_kills_its_bearer_and_strikes_all_within_two_squares_that_nothing_shields():
    p = Fight(">#.... ###... T+>TTT", marines=["scout", HAMMER]).do("@2; charge; attack @4")
    p.do("detonate", 12, 5, 4)
    assert _struck(p) == ["2,3", "4,3", "5,3"]
    assert (p.alive, p.objects) == ({1, 3, 5, 6}, set())


@pytest.mark.rule("crusade.weapon.thunder-hammer")
def test_he_may_detonate_in_defence_from_any_side_or_against_an_object_or_fight_instead():
    p = Fight("<T", marines=[HAMMER], turn="aliens").do("charge; attack @1")
    assert p.after("detonate", 5).alive == set()
    assert p.after("pass", 1, 1, 12).alive == {1}
    p = Fight(">c", marines=[HAMMER], waiting=["scout"]).do("@1; charge; smash 2,1")
    assert p.least("detonate", "2,1") == OBJECT_ARMOUR["cell"] - 6


@pytest.mark.rule("crusade.weapon.storm-shield")
@pytest.mark.parametrize(("arrow", "shield"), [(">", 1), ("^", 0), ("<", 0)])
def test_a_storm_shield_adds_one_against_shots_from_the_fire_arc(arrow, shield):
    p = Fight(f"{arrow}..T", marines=[HAMMER], turn="aliens", aliens=["hybrid-autocannon"])
    armour, bonus = UNITS[HAMMER].exposed, WEAPONS["autocannon"].aimed.bonus
    assert p.least("ready; shoot autocannon @1", 1) == armour + shield - bonus


@pytest.mark.rule("crusade.weapon.storm-shield")
def test_it_is_no_help_against_an_area_weapon_but_it_parries():
    p = Fight(">..T", marines=[HAMMER], turn="aliens")
    assert p.least("ready; fire deathspitter 1,1", 1, then=(1, 1)) == UNITS[HAMMER].exposed - 5
    p = Fight(">T", marines=[HAMMER]).do("charge; attack @2; pass", *[1] * (UNITS[HAMMER].dice + 2))
    assert p.asking == ("marines", "parry")


@pytest.mark.rule("crusade.weapon.missile-launcher")
def test_a_missile_acts_as_its_grenade_with_no_bounce_scatter_or_dive():
    p = Fight(">...........T", marines=[LAUNCHER], aliens=["squat"], reacting=True).do("ready")
    assert p.least("fire frag-missile 13,1", 2) == 8 - 3
    assert p.least("fire frag-missile 12,1", 2) == 8 - 1
    smoke = p.do("fire blind-missile 9,1", 12).crusade()["battle"]["smoke"]
    assert smoke == ["8,1", "9,1", "10,1"]


@pytest.mark.rule("crusade.weapon.missile-launcher")
def test_a_melta_missile_is_for_objects_and_unmanoeuvrable_models():
    p = Fight("...T >..T ...+", marines=[LAUNCHER], aliens=[SPITTER, "ork"]).do("ready")
    assert (p.offers("shoot"), p.offers("fire melta-missile")) == ({"melta-missile @2"}, {"4,3"})
    assert p.least("shoot melta-missile @2", 2) == 11 - 4


@pytest.mark.rule("crusade.weapon.missile-launcher")
def test_all_missiles_share_one_ammunition_state():
    p = Fight(">..T", marines=[LAUNCHER], extra=5).do("ready; shoot melta-missile @2", 1)
    assert p.offers("reload") == {"missile-launcher"}
    assert not p.do("ready").kinds() & {"shoot", "fire"}


@pytest.mark.rule("crusade.weapon.missile-launcher")
def test_a_melta_missile_ignores_cover_as_the_bomb_does():
    unit = "hybrid-autocannon"
    p = Fight(">.T ##.", marines=[LAUNCHER], aliens=[unit], cover={2: "3,2"})
    assert p.least("ready; shoot melta-missile @2", 2) == UNITS[unit].exposed - 4


@pytest.mark.rule("crusade.weapon.boneswords")
@pytest.mark.parametrize(("facing", "armour"), [("west", 12), ("north", 11), ("east", 11)])
def test_boneswords_add_one_against_any_shot_from_the_fire_arc(facing, armour):
    p = Fight(">..T", marines=[HEAVY], aliens=[SWORDS], facings=[facing]).do("ready")
    assert p.least("shoot heavy-bolter @2", 2, dice=2) == armour - 3
    assert p.least("fire hellfire 3,1", 2) == armour - 6


@pytest.mark.rule("crusade.weapon.boneswords")
def test_they_do_not_ward_off_grenades_or_bombs():
    p = Fight(">..T", aliens=[SWORDS]).do("ready")
    assert p.least("throw frag-grenade 4,1; pass", 2, before=[STAYS]) == 11 - 3
    assert Fight(">T", aliens=[SWORDS]).least("ready; plant 2,1; pass", 2) == 11 - 4
