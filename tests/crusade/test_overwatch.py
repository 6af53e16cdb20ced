"""Overwatch, by models and by blips, and with a grenade in hand."""

import pytest

from tests.support.fight import SPITTER, STAYS, SWORDS, Fight

STEP = "advance; move 4,1 west"
HOLD = "ready; hold frag-grenade"


def on_watch(plan=">...T", script="ready; overwatch", **fields):
    return Fight(plan, reacting=True, **fields).do(script).do("pass").next_turn()


def watches(p, who=1):
    return "overwatch" in p.piece(p.model(who).id)["markers"]


@pytest.mark.rule("crusade.overwatch.set")
@pytest.mark.parametrize("unit", ["scout", "ogryn"])
def test_overwatch_needs_no_gun_and_lasts_until_its_sides_next_turn(unit):
    p = Fight(">#T", marines=[unit])
    assert "overwatch" not in p.after("advance").kinds()
    assert watches(p.do("ready; overwatch").next_turn())
    assert not watches(p.next_turn())


@pytest.mark.rule("crusade.overwatch.set")
def test_another_action_cancels_overwatch():
    assert not watches(Fight(">#T", extra=5).do("ready; overwatch; advance"))


@pytest.mark.rule("crusade.overwatch.automatic")
def test_no_roll_is_needed_for_an_enemy_in_the_fire_arc_and_one_is_otherwise():
    assert on_watch().do(f"{STEP}; react").asking == ("marines", "respond")
    assert on_watch("^...T").do(f"{STEP}; react", 9).asking == ("aliens", "act")


@pytest.mark.rule("crusade.overwatch.automatic")
def test_two_watchers_kill_one_target_once():
    p = Fight(">...T >.... ####T", turn="aliens", watching=[1, 2], reacting=True)
    p.do(f"@3; {STEP}; @1; react; snap bolt-pistol; react", 12, 1)
    assert "snap" not in p.kinds()
    assert len(p.events("crusade-killed")) == 1


@pytest.mark.rule("crusade.overwatch.aimed")
def test_only_a_model_on_overwatch_reacts_with_an_aimed_shot():
    plan, script = ">...........T#T", "@2; advance; turn north; react"
    p = Fight(plan, turn="aliens", watching=[1], reacting=True).do(script)
    assert p.kinds() & {"aim", "snap"} == {"aim"}
    assert p.least("aim bolt-pistol", 2) == 9
    assert "aim" not in Fight(plan, turn="aliens", reacting=True).do(script, 1).kinds()


@pytest.mark.rule("crusade.overwatch.lose")
@pytest.mark.parametrize(
    ("reaction", "dice"),
    [("aim bolt-pistol", [2]), ("turn north", []), ("leap 2,1", []), ("dive 1,1", [])],
)
def test_any_reaction_but_a_snap_shot_ends_overwatch(reaction, dice):
    assert not watches(on_watch().do(f"{STEP}; react; {reaction}", *dice))


@pytest.mark.rule("crusade.overwatch.lose")
def test_later_reactions_then_need_rolls():
    p = on_watch().do(f"{STEP}; react; aim bolt-pistol; turn north; react", 2, 9)
    assert p.asking == ("aliens", "act")


@pytest.mark.rule("crusade.overwatch.lose")
def test_snap_shots_declining_failing_and_an_empty_gun_all_keep_it():
    p = on_watch().do(f"{STEP}; pass; turn north; react; pass")
    p.do("turn west; react; snap bolt-pistol; turn north; react; snap bolt-pistol", 2, 1)
    assert (watches(p), p.model(1).empty) == (True, ("bolt-pistol",))
    assert watches(on_watch("^...T").do(f"{STEP}; react", 9))


@pytest.mark.rule("crusade.overwatch.blip")
def test_a_blip_on_overwatch_gets_a_facing_that_the_marines_do_not_learn():
    p = Fight("<..b", turn="aliens").do("ready; overwatch")
    assert p.asking == ("aliens", "watch")
    one, other = p.after("face west"), p.after("face north")
    assert one.game.view("marines") == other.game.view("marines")
    assert one.game.log("marines") == other.game.log("marines")
    assert one.piece("blip-1", "aliens")["facing"] == "west"


@pytest.mark.rule("crusade.overwatch.blip")
def test_a_blip_that_reacts_converts_and_all_its_models_watch_the_same_way():
    p = Fight("<...b ####.", blips=[["guardsman"] * 2], lurking={"blip-1": "west"}, reacting=True)
    p.do("advance; move 2,1 west; react; place @3 4,1")
    assert (p.at(2), p.at(3), watches(p, 2), watches(p, 3)) == ("5,1 west", "4,1 west", True, True)
    assert p.do("pass").reactors == {3}


@pytest.mark.rule("crusade.overwatch.blip")
def test_the_same_holds_if_it_is_seen_first():
    p = Fight("<...b", lurking={"blip-1": "south"}).do("advance; turn east")
    assert (p.at(2), watches(p, 2), p.prompt) == ("5,1 south", True, "act")


@pytest.mark.rule("crusade.overwatch.blip")
def test_a_blip_that_must_roll_is_converted_first_and_one_facing_away_has_no_trigger():
    p = Fight("<...b", blips=[SPITTER], lurking={"blip-1": "north"}, reacting=True)
    p.do("advance; move 2,1 west; react", 8)
    assert (p.blips, p.asking) == (set(), ("marines", "act"))
    p = Fight("<...b", blips=[SWORDS], lurking={"blip-1": "east"}, reacting=True)
    assert "react" not in p.do("advance; move 2,1 west").kinds()


@pytest.mark.rule("crusade.overwatch.grenade")
def test_a_grenade_held_openly_is_thrown_at_the_triggering_enemy_who_cannot_dive():
    p = on_watch(">...T#T", HOLD, aliens=["squat"])
    assert p.piece("scout-1", "aliens")["grenade"] == "frag-grenade"
    p.do(f"@2; {STEP}; react")
    assert (p.offers("throw"), p.kinds() & {"snap", "aim"}) == ({"frag-grenade 4,1"}, set())
    assert p.least("throw frag-grenade 4,1; pass", 2, before=[STAYS]) == 8 - 3


@pytest.mark.rule("crusade.overwatch.grenade")
@pytest.mark.parametrize(
    ("reaction", "dice"), [("throw frag-grenade 4,1; pass", [STAYS, 1]), ("leap 2,1", [])]
)
def test_any_reaction_ends_the_watch_and_the_model_cannot_shoot_that_turn(reaction, dice):
    p = on_watch(script=HOLD).do(f"{STEP}; react; {reaction}", *dice)
    assert not watches(p)
    assert not p.do("turn north; react", 1).kinds() & {"snap", "aim", "throw"}
    assert "shoot" in p.do("pass").next_turn().do("advance").kinds()


@pytest.mark.rule("crusade.overwatch.grenade")
def test_neither_a_melta_bomb_is_held_nor_anything_by_a_blip():
    assert Fight(">#T").do("ready").offers("hold") == {"frag-grenade", "blind-grenade"}
    assert "hold" not in Fight("<#b", turn="aliens", blips=[["ork"]]).do("ready").kinds()
