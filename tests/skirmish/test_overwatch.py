"""Setting overwatch, firing from it and losing it."""

import pytest

from tests.support.skirmish import Position, altering, hunt, stunning, watching

rule = pytest.mark.rule
CORNER = """
    R....
    ###.#
    ###.#
    ###E#
"""


def on_watch(position, name="marine-1"):
    return "overwatch" in position.markers(name)


@rule("skirmish.overwatch.set")
def test_overwatch_takes_4_points_and_ends_the_activation():
    position = Position("R...R").play("move 1,0", "move 2,0", "move 3,0", "overwatch")
    assert on_watch(position)
    position = Position("R...R").play("overwatch")
    assert position.refused("marine-1") == "skirmish.turn.activation"


@rule("skirmish.overwatch.set")
@pytest.mark.parametrize(
    ("model", "fields"),
    [
        ("terminator [lightning-claws]", {}),
        ("marine", {"jams": (("bolter", 1),)}),
        ("marine [meltagun]", {"empty": ("meltagun",)}),
    ],
)
def test_overwatch_needs_a_ready_gun(model, fields):
    position = Position("R.", red=model, prepare=altering(f"{model.split()[0]}-1", **fields))
    assert position.refused("overwatch") == "skirmish.overwatch.set"


@rule("skirmish.overwatch.set")
def test_a_marines_overwatch_lasts_until_his_next_imperial_phase():
    position = Position(CORNER).play("overwatch").until("blue", "enemy")
    assert on_watch(position)
    assert not on_watch(position.until("red"))


@rule("skirmish.overwatch.set")
def test_an_enemys_overwatch_lasts_until_it_is_next_activated():
    position = hunt(CORNER).play("overwatch").until("blue", "enemy").until("blue", "enemy")
    assert on_watch(position, "chaos-marine-1")
    assert not on_watch(position.play("turn north"), "chaos-marine-1")


@rule("skirmish.overwatch.set", "skirmish.overwatch.fire")
def test_a_watcher_that_is_engaged_loses_overwatch_without_a_shot():
    position = hunt("R.ER", prepare=watching("marine-1"))
    position.play("disengage 1,0", "face west", dice=[1])
    assert (position.markers("marine-1"), position.events("skirmish-shot")) == (["engaged"], [])


@rule("skirmish.overwatch.fire")
def test_a_watcher_fires_once_free_and_unasked_as_soon_as_a_hostile_model_shows():
    position = hunt(CORNER, prepare=watching("marine-1")).play("move 3,2", "move 3,1")
    assert on_watch(position)
    position.play("move 3,0", dice=[1])
    assert (position.asking, on_watch(position)) == (("blue", "act"), False)
    assert position.play("move 2,0").ap("chaos-marine-1") == 3


@rule("skirmish.overwatch.fire")
def test_a_model_in_sight_draws_fire_before_its_first_action_and_only_that_model():
    position = hunt("E.R..E", prepare=watching("marine-1"))
    position.play("chaos-marine-2", "shoot 2,0 bolter", dice=[3, 4, 1])
    assert position.told("shot", "piece") == ["marine-1"]
    assert position.told("killed", "piece") == ["chaos-marine-2"]
    position = hunt("R..E", prepare=watching("marine-1")).play("move 2,0", dice=[1])
    assert (position.told("shot", "square"), position.ap("chaos-marine-1")) == (["3,0"], 6)


@rule("skirmish.overwatch.fire")
def test_a_model_that_stands_idle_or_is_just_revealed_draws_no_fire():
    position = hunt("R..E\n####\n#E.#", prepare=watching("marine-1"))
    position.play("chaos-marine-2", "move 2,2")
    assert on_watch(position)
    position = Position("RR+..b", blips=[1], faction="genestealers").play("overwatch")
    assert on_watch(position.play("door 2,0", "face west"))


@rule("skirmish.overwatch.fire")
def test_opening_a_door_draws_fire_with_the_profiles_dice():
    position = hunt("R.+E", red="terminator", prepare=watching("terminator-1"))
    assert position.play("door 2,0", dice=[1, 1]).markers("terminator-1") == ["jammed"]


@rule("skirmish.overwatch.fire")
def test_overwatch_is_kept_while_no_ready_gun_reaches():
    position = hunt(f"R{'.' * 12}E", red="scout", prepare=watching("scout-1")).play("turn east")
    assert on_watch(position, "scout-1")
    assert not on_watch(position.play("move 12,0", dice=[1]), "scout-1")


@rule("skirmish.overwatch.fire")
def test_the_watchers_player_picks_the_gun_and_may_not_hold_fire():
    position = hunt("R..E", red="captain [combi-flamer]", prepare=watching("captain-1"))
    assert position.play("turn east").asking == ("red", "overwatch")
    assert position.actions() == [f"fire captain-1 combi-flamer/{b}" for b in ("bolter", "flamer")]
    position.play("fire captain-1 combi-flamer/flamer", dice=[4, 1])
    assert position.piece("chaos-marine-1") is None


@rule("skirmish.overwatch.fire")
@pytest.mark.parametrize(("dice", "kept"), [([3, 4, 1], True), ([1, 1], False)])
def test_the_player_orders_the_shots_and_a_watcher_with_no_target_left_keeps_his(dice, kept):
    position = hunt("RR..E#E", prepare=watching("marine-1", "marine-2")).play("turn east")
    position.play("fire marine-2 bolter", dice=dice)
    assert (on_watch(position), on_watch(position, "marine-2")) == (kept, False)


@rule("skirmish.overwatch.fire")
@pytest.mark.parametrize(("plan", "hunted"), [("R.E...B", "marine-1"), ("R...E.B", "marine-2")])
def test_both_teams_watch_both_enemy_phases_and_the_hunted_one_fires_first(plan, hunted):
    position = Position(plan, prepare=watching("marine-2")).play("overwatch")
    if hunted == "marine-1":
        position.play("overwatch")
    position.play("turn north", dice=[1, 1])
    first, second = position.told("shot", "piece")
    assert first == hunted != second


@rule("skirmish.overwatch.fire")
def test_an_enemy_watches_only_its_quarry_and_a_marine_no_rival():
    position = Position("B..E..R.", hunting=["blue"], prepare=watching("chaos-marine-1"))
    position.play("move 7,0").until("blue")
    assert on_watch(position, "chaos-marine-1")
    assert position.play("move 1,0", dice=[1]).told("shot", "target") == ["marine-2"]
    assert on_watch(Position("R..B").play("overwatch", "move 2,0"))


@rule("skirmish.overwatch.fire", "skirmish.shoot.engaged")
def test_a_model_that_steps_from_hiding_into_contact_is_not_shot_at():
    position = hunt("R...R\n###.#\n###E#", prepare=watching("marine-1"))
    position.play("move 3,1", "move 3,0", "face east")
    assert on_watch(position)


@rule("skirmish.overwatch.fire", "skirmish.blip.reveal")
def test_a_model_just_revealed_may_hide_the_one_that_acted():
    position = hunt("R.b+E", blips=[1], faction="genestealers", prepare=watching("marine-1"))
    assert on_watch(position.play("door 3,0", "face west"))


@rule("skirmish.overwatch.fire", "skirmish.shoot.jam")
def test_a_jammed_gun_is_no_choice():
    position = Position("R..E", red="lieutenant [bolter, bolt-pistol]")
    position.play("rapid-fire 3,0 bolter", dice=[1, 1]).until("red").play("overwatch", "end")
    assert position.play("turn east", dice=[1]).told("shot", "weapon") == ["bolter", "bolt-pistol"]


@rule("skirmish.overwatch.fire", "skirmish.melee.traits")
def test_a_stunned_watcher_holds_its_fire():
    position = Position("R..E", prepare=watching("chaos-marine-1"))
    stunning("chaos-marine-1")(position.state)
    assert on_watch(position.play("move 1,0"), "chaos-marine-1")


@rule("skirmish.overwatch.fire")
def test_a_first_action_that_the_fire_makes_illegal_is_dropped_unpaid():
    position = hunt("R..E#R", red="marine [plasma-gun]", prepare=watching("marine-1"))
    position.play("shoot 0,0 bolter", dice=[1, 1])
    assert (position.piece("marine-1"), position.ap("chaos-marine-1")) == (None, 7)
