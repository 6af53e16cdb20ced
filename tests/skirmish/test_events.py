"""The optional event phase."""

import pytest

from tests.support.skirmish import Position, altering

rule = pytest.mark.rule
QUIET = [2]
DOOR, SWAP, TWO_POINTS = [1, 4, 4], [1, 5, 5], [1, 3, 3]


def event(plan, dice, **keywords):
    return Position(plan, events=True, dice=dice, **keywords)


@rule("skirmish.event.roll", "skirmish.turn.sequence")
@pytest.mark.parametrize("face", range(2, 7))
def test_each_turn_starts_with_one_die_if_events_were_agreed(face):
    assert Position("R.").events("skirmish-event-roll") == []
    position = event("R.", [face]).until("blue", dice=[face])
    assert (len(position.events("skirmish-event-roll")), position.told("event", "result")) == (
        2,
        [],
    )


@rule("skirmish.event.roll")
@pytest.mark.parametrize("total", range(2, 13))
def test_on_a_1_two_dice_give_the_event(total):
    position = event("R+", [1, total // 2, total - total // 2, *[5] * (total <= 4)])
    points = 5 if total <= 4 else 2 if total <= 7 else 6 if total == 12 else 0
    prompt = "door" if total in (8, 9) else "swap" if total in (10, 11) else "act"
    assert (position.shown["extra_ap"], position.asking) == (points, ("red", prompt))


@rule("skirmish.event.roll")
@pytest.mark.parametrize("dice", [DOOR, SWAP])
def test_the_effect_may_be_declined(dice):
    position = event("R+B", dice)
    before = position.game.view()
    after = position.play("pass").game.view()
    assert (after["doors"], position.asking) == (before["doors"], ("red", "act"))
    assert position.piece("marine-1")["square"] == "0,0"


@rule("skirmish.event.roll", "skirmish.blip.reveal")
def test_any_door_that_nothing_is_in_may_be_worked_free_and_may_reveal_a_blip():
    position = event("R..+.b#/#/#=", DOOR, objectives=["9,0"], blips=[0])
    assert position.listed("door") == ["3,0", "7,0"]
    position.play("door 3,0")
    assert (position.told("revealed", "seat"), position.ap("marine-1")) == (["red"], 7)


@rule("skirmish.event.extra-ap")
def test_the_teams_models_share_the_extra_points_after_their_own():
    position = event("R........#R.........", TWO_POINTS)
    position.play(*(f"move {x},0" for x in range(1, 9)))
    assert position.shown["extra_ap"] == 1
    position.play("marine-2", *(f"move {x},0" for x in range(11, 19)))
    assert position.refused("move 19,0") == "skirmish.ap.costs"


@rule("skirmish.event.extra-ap")
def test_one_action_may_be_paid_from_both():
    position = event("R..E", TWO_POINTS).play("shoot 3,0 bolter", "shoot 3,0 bolter", dice=[1, 1])
    assert (position.ap("marine-1"), position.shown["extra_ap"]) == (0, 1)


@rule("skirmish.event.extra-ap")
def test_the_rest_is_lost_and_the_enemies_get_none():
    position = event("R#B..E", TWO_POINTS).until("red", "enemy")
    position.play("shoot 2,0 bolter", dice=[1])
    assert position.refused("shoot 2,0 bolter") == "skirmish.ap.costs"
    assert position.until("red", dice=QUIET * 2).shown["extra_ap"] == 0


@rule("skirmish.event.swap")
def test_two_models_of_any_sides_change_places_and_keep_their_facing_and_state():
    position = event("R#E", SWAP, prepare=altering("marine-1", jams=(("bolter", 2),)))
    position.play("choose marine-1", "choose chaos-marine-1")
    marine, enemy = position.piece("marine-1"), position.piece("chaos-marine-1")
    assert (marine["square"], marine["facing"], marine["jams"]) == ("2,0", "east", {"bolter": 2})
    assert (enemy["square"], enemy["facing"]) == ("0,0", "west")


@rule("skirmish.event.swap")
def test_only_models_that_no_hostile_one_sees_and_that_carry_no_relic_are_swapped():
    position = event("R.EE#R.B#R#B.E", SWAP, prepare=altering("marine-3", relic=True))
    assert position.listed("choose") == ["marine-2", "marine-4", "chaos-marine-2"]


@rule("skirmish.event.swap")
def test_without_two_such_models_the_two_dice_alone_are_rolled_again():
    position = event("R.E", [*SWAP, 6, 5, 6, 6])
    assert position.told("event", "result") == ["swap", "swap", "much-ap"]


@rule("skirmish.event.swap", "skirmish.blip.reveal")
def test_a_swap_may_reveal_a_blip():
    position = event("R#E.b", SWAP, blips=[0]).play("choose marine-1", "choose chaos-marine-1")
    assert position.piece("blip-1") is None
