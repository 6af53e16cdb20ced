"""Shots, jams, and the classes of gun that have no template."""

from dataclasses import replace

import pytest

from tests.support.skirmish import Position, altering, stunning
from voidwreck.rules.skirmish.loadout import kit_of
from voidwreck.rules.skirmish.options import Model

rule = pytest.mark.rule


@rule("skirmish.shoot.action", "skirmish.ap.costs")
@pytest.mark.parametrize(
    ("model", "gun", "cost", "dice"),
    [
        ("scout [shotgun]", "shotgun", 3, [1, 2]),
        ("terminator", "storm-bolter", 4, [1, 2]),
        ("heavy-marine [lascannon]", "lascannon", 4, [1]),
        ("dark-eldar-warrior", "splinter-rifle", 3, [1]),
        ("dark-eldar-gunner [splinter-cannon]", "splinter-cannon", 4, [1, 1, 2, 2]),
    ],
)
def test_a_shot_costs_its_strength_up_to_4_even_after_a_move(model, gun, cost, dice):
    position = Position("R...E", red=model).play("move 1,0")
    name = position.game.decision.piece
    before = position.ap(name)
    assert before - position.play(f"shoot 4,0 {gun}", dice=dice).ap(name) == cost


@rule("skirmish.shoot.action", "skirmish.ap.costs")
def test_the_last_3_points_buy_a_shot_of_strength_3():
    position = Position("R.......E", red="scout [shotgun]")
    position.play(*(f"move {x},0" for x in range(1, 6)), "shoot 8,0 shotgun", dice=[1, 2])
    assert position.ap("scout-1") == 0


@rule("skirmish.shoot.action")
def test_the_player_picks_any_gun_and_any_target_and_never_runs_out():
    position = Position("+.R.E\n##.##\n##=##", red="captain [bolter, bolt-pistol]")
    squares, guns = ("0,0", "4,0", "2,2"), ("bolter", "bolt-pistol")
    assert position.listed("shoot") == [f"{square} {gun}" for gun in guns for square in squares]
    for _ in range(12):
        position.play("shoot 4,0 bolter", dice=[1]).until("red")


@rule("skirmish.shoot.engaged")
@pytest.mark.parametrize("plan", ["R..ER", "R..EB", "R.RE."])
def test_an_engaged_model_is_no_target(plan):
    assert Position(plan).refused("shoot 3,0 bolter") == "skirmish.shoot.engaged"


@rule("skirmish.shoot.engaged")
def test_an_engaged_model_fires_not_even_a_pistol_until_its_opponent_falls():
    position = Position("E.RE", red="scout")
    assert position.refused("shoot 0,0 bolt-pistol") == "skirmish.shoot.engaged"
    position.play("assault 3,0 close-combat-weapon", dice=[6, 1, 6, 1])
    assert position.listed("shoot") == ["0,0 bolt-pistol"]


@rule("skirmish.shoot.jam")
@pytest.mark.parametrize(
    ("dice", "jammed"),
    [([1, 1, 3, 1], True), ([6, 2, 6, 1, 1], True), ([2, 2, 2], True), ([1, 2, 3, 1], False)],
)
def test_any_two_equal_dice_jam_the_gun(dice, jammed):
    position = Position("R..E", red="scout [heavy-bolter]")
    position.play("shoot 3,0 heavy-bolter", dice=dice).until("red")
    assert position.markers("scout-1") == ["jammed"] * jammed
    assert position.listed("shoot") == ["3,0 heavy-bolter"] * (not jammed)


@rule("skirmish.shoot.jam")
def test_a_shot_that_jams_resolves_in_full_and_equal_wounds_jam_nothing():
    position = Position("R..E", red="terminator", enemies="nob")
    position.play("shoot 3,0 storm-bolter", dice=[5, 5, 4, 6])
    assert (position.piece("nob-1"), position.markers("terminator-1")) == (None, ["jammed"])
    position = Position("R..E", red="terminator", enemies="nob")
    assert position.play("shoot 3,0 storm-bolter", dice=[5, 6, 4, 4]).markers("terminator-1") == []


@rule("skirmish.shoot.jam", "skirmish.gear.rerolls")
@pytest.mark.parametrize(("dice", "jammed"), [([1, 1, 2], False), ([1, 2, 2], True)])
def test_a_double_is_read_after_re_rolls(dice, jammed):
    position = Position("R..E", red="lieutenant [storm-bolter, signum]")
    position.play("shoot 3,0 storm-bolter", "reroll signum 1", dice=dice)
    assert position.markers("lieutenant-1") == ["jammed"] * jammed


@rule("skirmish.shoot.jam", "skirmish.melee.second-weapon")
def test_a_jammed_pistol_still_adds_its_die_in_close_combat():
    position = Position("RE", red="scout", prepare=altering("scout-1", jams=(("bolt-pistol", 4),)))
    position.play("assault 1,0 close-combat-weapon", dice=[1, 1, 1])
    assert position.events("skirmish-assault")[0]["dice"] == [[1, 1]]


@rule("skirmish.shoot.unjam")
def test_unjamming_costs_the_full_strength_and_may_be_paid_in_parts():
    position = Position("R..E", red="marine [plasma-gun]")
    position.play("rapid-fire 3,0 plasma-gun", dice=[2, 2])
    assert position.listed("clear-jam") == []
    position.until("red").play("move 1,0")
    assert position.refused("clear-jam plasma-gun 7") == "skirmish.ap.costs"
    position.play("clear-jam plasma-gun 6").until("red")
    assert position.refused("shoot 3,0 plasma-gun") == "skirmish.shoot.jam"
    assert position.listed("clear-jam") == ["plasma-gun 1"]
    position.play("clear-jam plasma-gun 1", "shoot 3,0 plasma-gun", dice=[2])
    assert position.ap("marine-1") == 2


@rule("skirmish.weapon.rapid-fire", "skirmish.weapon.pistol")
@pytest.mark.parametrize(
    ("model", "gun", "cost", "reach"),
    [
        ("marine", "bolter", 6, 24),
        ("scout", "bolt-pistol", 6, 12),
        ("lieutenant [plasma-pistol]", "plasma-pistol", 7, 12),
        ("dark-eldar-warrior", "splinter-rifle", 4, 24),
    ],
)
def test_rapid_fire_rolls_two_dice_together_at_full_range(model, gun, cost, reach):
    position = Position(f"R{'.' * (reach - 1)}E", red=model)
    name = position.game.decision.piece
    before = position.ap(name)
    position.play(f"rapid-fire {reach},0 {gun}", dice=[2, 2])
    assert position.events("skirmish-shot")[0]["dice"] == [[2, 2]]
    assert (before - position.ap(name), position.markers(name)) == (cost, ["jammed"])


@rule("skirmish.weapon.rapid-fire")
def test_rapid_fire_is_paid_beforehand_and_only_by_its_class():
    position = Position("R....E").play("move 1,0")
    assert position.listed("rapid-fire") == ["5,0 bolter"]
    assert position.play("move 2,0").refused("rapid-fire 5,0 bolter") == "skirmish.ap.costs"
    for model in ("terminator", "marine [meltagun]", "scout [heavy-bolter]"):
        assert Position("R..E", red=model).listed("rapid-fire") == []


@rule("skirmish.weapon.pistol")
def test_a_pistol_lends_neither_strength_nor_pierce_nor_heat_to_a_blow():
    position = Position("RE", red="lieutenant [plasma-pistol]", prepare=stunning("chaos-marine-1"))
    position.play("assault 1,0 plasma-pistol", dice=[1, 6, 4, 3])
    assert (position.told("wound", "need"), position.told("save", "need")) == ([4], [3])


@rule("skirmish.weapon.pistol", "skirmish.shoot.jam")
def test_two_like_pistols_jam_one_at_a_time():
    position = Position("R..E", red="lieutenant [bolt-pistol, bolt-pistol]")
    position.play("rapid-fire 3,0 bolt-pistol", dice=[1, 1]).until("red")
    assert position.listed("shoot") == ["3,0 bolt-pistol/second"]


@rule("skirmish.weapon.overheat")
@pytest.mark.parametrize(
    ("dice", "wounds"),
    [([1, 2, 1, 3], 6), ([1, 2, 1, 2], 5), ([1, 1, 2, 2], 4), ([2, 3, 1, 1], 6)],
)
def test_each_1_to_hit_with_plasma_costs_an_armour_save(dice, wounds):
    position = Position("R..E", red="captain [plasma-pistol]")
    assert position.play("rapid-fire 3,0 plasma-pistol", dice=dice).wounds("captain-1") == wounds


@rule("skirmish.weapon.overheat")
def test_the_shot_is_resolved_before_the_heat_kills():
    position = Position("RR..E", red="marine; marine [plasma-gun]")
    position.play("marine-2", "rapid-fire 4,0 plasma-gun", dice=[1, 6, 6, 1])
    assert position.told("killed", "piece") == ["chaos-marine-1", "marine-2"]


@rule("skirmish.weapon.overheat")
def test_no_other_save_helps_against_the_heat():
    position = Position("R..E", red="daemon", prepare=_with_plasma)
    position.play("shoot 3,0 plasma-gun", dice=[1])
    assert position.told("save", "save") == ["none"]


def _with_plasma(state):
    """No list gives plasma to a model whose invulnerable save is its best."""
    daemon, marine = state.pieces["daemon-1"], kit_of(Model("marine", ("plasma-gun",)))
    state.change(daemon, kit=replace(daemon.kit, guns=marine.guns))


@rule("skirmish.weapon.overheat", "skirmish.gear.rerolls")
@pytest.mark.parametrize(("dice", "alive"), [([1, 2], 1), ([2, 1, 1], 0)])
def test_only_a_1_left_after_re_rolls_overheats(dice, alive):
    position = Position("RR..E", red="marine [plasma-gun]; lieutenant [signum]")
    position.play("shoot 4,0 plasma-gun", "reroll signum 1", dice=dice)
    assert position.wounds("marine-1") == alive


@rule("skirmish.weapon.reload")
def test_a_gun_of_strength_8_stays_empty_until_reloaded_for_1():
    position = Position("R..E", red="marine [meltagun]")
    assert position.listed("reload") == []
    position.play("shoot 3,0 meltagun", dice=[1]).until("red")
    assert position.refused("shoot 3,0 meltagun") == "skirmish.weapon.reload"
    position.play("reload meltagun", "shoot 3,0 meltagun", dice=[1])
    assert (position.ap("marine-1"), position.markers("marine-1")) == (2, ["empty"])


@rule("skirmish.weapon.reload", "skirmish.weapon.modes")
def test_only_krak_empties_a_launcher_which_then_fires_neither_kind():
    position = Position("R..E", red="terminator [cyclone]")
    position.play("shoot 3,0 cyclone/frag", dice=[6, 1]).until("red")
    position.play("shoot 3,0 cyclone/krak", dice=[1]).until("red")
    assert position.events("skirmish-stray") == []
    assert position.listed("shoot") == ["3,0 storm-bolter"]
    assert len(position.play("reload cyclone").listed("shoot")) == 3


@rule("skirmish.weapon.modes")
def test_krak_has_no_blast():
    position = Position("R..EE", red="scout [missile-launcher]")
    position.play("shoot 3,0 missile-launcher/krak", dice=[6, 2])
    assert (position.asking, position.told("killed", "piece")) == (
        ("red", "act"),
        ["chaos-marine-1"],
    )


@rule("skirmish.weapon.modes")
@pytest.mark.parametrize(
    ("weapon", "action", "dice"),
    [
        ("combi-flamer", "flame 3,0 combi-flamer/flamer", [1]),
        ("combi-melta", "shoot 3,0 combi-melta/meltagun", [1]),
        ("combi-plasma", "rapid-fire 3,0 combi-plasma/plasma-gun", [2, 2]),
        ("combi-grenade", "shoot 3,0 combi-grenade/frag", [6, 1]),
        ("combi-grenade", "shoot 3,0 combi-grenade/krak", [1]),
    ],
)
def test_a_combi_weapons_second_barrel_fires_once_in_a_game(weapon, action, dice):
    position = Position("R..E", red=f"lieutenant [{weapon}]").play(action, dice=dice).until("red")
    assert position.listed("shoot") + position.listed("flame") == [f"3,0 {weapon}/bolter"]
    assert position.listed("reload") == position.listed("clear-jam") == []


@rule("skirmish.weapon.modes")
def test_a_combi_weapons_barrels_jam_separately():
    position = Position("R..E", red="lieutenant [combi-melta]")
    position.play("rapid-fire 3,0 combi-melta/bolter", dice=[1, 1]).until("red")
    assert position.listed("shoot") == ["3,0 combi-melta/meltagun"]


@rule("skirmish.weapon.sniper")
@pytest.mark.parametrize("enemy", ["dracon", "patriarch"])
@pytest.mark.parametrize(("dice", "lost"), [([1], 0), ([2, 3], 0), ([2, 4, 4], 1)])
def test_a_sniper_rifle_costs_4_hits_on_2_and_wounds_on_4(enemy, dice, lost):
    position = Position("R..E", red="scout [sniper-rifle]", enemies=enemy)
    before = position.wounds(f"{enemy}-1")
    position.play("shoot 3,0 sniper-rifle", dice=dice)
    assert (before - position.wounds(f"{enemy}-1"), position.ap("scout-1")) == (lost, 3)


@rule("skirmish.weapon.sniper")
@pytest.mark.parametrize("thing", "+=")
def test_a_sniper_rifle_cannot_harm_a_door_or_partition(thing):
    position = Position(f"R.{thing}", red="scout [sniper-rifle]")
    assert position.refused("shoot 2,0 sniper-rifle") == "skirmish.weapon.sniper"
