"""Battle turns, the four kinds of action, and extra actions."""

import pytest

from tests.support.crusade import change
from tests.support.fight import SWORDS, UNITS, Fight
from voidwreck.engine.errors import IllegalAction

SHOT = "shoot bolt-pistol @2"
ATTACKS = {"attack", "shoot", "throw", "plant", "overwatch", "hold"}


def _dry(state):
    change(state, "scout-1", empty=("bolt-pistol",))


@pytest.mark.rule("crusade.action.turn")
def test_turns_alternate_and_each_rolls_for_its_own_extra_actions():
    p = Fight(">#T", aliens=["ork"], extra=9)
    assert (p.asking, p.extra) == (("marines", "act"), 2)
    assert (p.next_turn(5).asking, p.extra) == (("aliens", "act"), 1)
    assert (p.next_turn(1).asking, p.extra) == (("marines", "act"), 0)


@pytest.mark.rule("crusade.action.turn")
def test_each_piece_acts_once_in_any_order_and_finishes_before_the_next():
    p = Fight(">.. >.. >.. ##T")
    assert p.ready == {1, 2, 3}
    assert p.do("@3; advance; move 2,3 east; @1; advance").ready == {1, 2}
    assert p.next_turn().next_turn().ready == {1, 2, 3}


@pytest.mark.rule("crusade.action.declare")
def test_an_action_is_announced_to_the_opponent_before_any_point_is_spent():
    p = Fight(">..#T")
    assert p.kinds() == {"charge", "advance", "ready"}
    p.do("charge")
    assert p.events("crusade-declared", "aliens")[0]["args"]["action"] == "charge"
    with pytest.raises(IllegalAction):
        p.do("advance")


@pytest.mark.rule("crusade.action.declare")
def test_unused_points_are_lost():
    p = Fight(">.. >.. ##T", extra=5).do("@1; advance; move 2,1 east; @2; advance")
    assert p.kinds(1) == {"charge", "advance", "ready"}
    assert p.do("@1; ready").points == 1


@pytest.mark.rule("crusade.action.charge")
def test_a_charge_has_two_more_points_for_steps_and_blows_but_no_shot():
    p = Fight(">.T").do("charge")
    assert p.points == 7
    assert p.do("move 2,1 east").kinds() & ATTACKS == {"attack"}
    assert p.do("attack @2", 5, 5, 1, 1).points == 5
    assert p.do("attack @2", 5, 5, 1, 1).points == 4


@pytest.mark.rule("crusade.action.advance")
def test_an_advance_mixes_steps_snap_shots_and_blows_at_a_point_each():
    p = Fight(">.T").do("advance")
    assert p.points == 5
    assert p.do(f"{SHOT}; move 2,1 east", 2).kinds() & ATTACKS == {"attack", "shoot"}
    assert p.do(f"attack @2; {SHOT}", 5, 5, 1, 1, 2).points == 1
    assert p.do("move 1,1 east").kinds() == set()


@pytest.mark.rule("crusade.action.ready")
def test_a_ready_weapon_action_has_one_point_and_no_snap_shot_or_blow():
    p = Fight(">.T").do("ready")
    assert p.points == 1
    assert p.least(SHOT, 2) == 9
    p.do("move 2,1 east")
    assert p.kinds() == ATTACKS - {"attack"}
    assert p.least(SHOT, 2) == 9


@pytest.mark.rule("crusade.action.ready")
@pytest.mark.parametrize(
    ("script", "dice"),
    [
        (SHOT, [2]),
        ("overwatch", []),
        ("throw blind-grenade 3,1; pass", [10]),
        ("plant 3,1; pass", [1]),
    ],
)
def test_the_one_use_of_the_weapon_ends_it_and_the_point_cannot_be_kept(script, dice):
    p = Fight(".>T").do(f"ready; {script}", *dice)
    assert (p.points, p.kinds()) == (None, set())


@pytest.mark.rule("crusade.action.reload")
def test_only_an_empty_weapon_is_reloaded_and_then_there_is_one_point_and_no_attack():
    assert "reload" not in Fight(".>T").kinds()
    p = Fight(".>T", prepare=_dry).do("reload bolt-pistol")
    assert (p.model(1).empty, p.points) == ((), 1)
    assert not p.kinds() & ATTACKS
    assert p.do("move 1,1 east").kinds() == set()


@pytest.mark.rule("crusade.extra.roll")
def test_the_table_of_extra_actions():
    plain = [Fight(">#T", extra=die).extra for die in range(1, 13)]
    assert plain == [0] * 4 + [1] * 4 + [2] * 4
    led = [
        Fight(">>>#T", marines=["scout-sergeant"] * 3, extra=die).extra for die in (6, 7, 10, 11)
    ]
    assert led == [2, 3, 3, 4]


def _bonus(p):
    return p.events("crusade-extra")[-1]["args"]["bonus"]


@pytest.mark.rule("crusade.extra.bonus")
def test_only_friendly_models_on_the_board_give_their_bonus():
    sergeants = ["scout-sergeant"] * 2
    plan = "######## #>>#TbT# ##+#####"
    p = Fight(plan, walled=True, marines=sergeants, waiting=sergeants, aliens=[SWORDS, "ork"])
    assert _bonus(p) == 4
    assert _bonus(p.next_turn()) == UNITS[SWORDS].bonus


@pytest.mark.rule("crusade.extra.bonus")
def test_a_dead_sergeant_gives_nothing():
    p = Fight(">>T", marines=["scout", "scout-sergeant"])
    p.do("@2; charge; attack @3; pass", 1, 1, 12, 12)
    assert _bonus(p.next_turn().next_turn()) == 0


@pytest.mark.rule("crusade.extra.spend")
def test_an_extra_action_is_of_any_kind_at_once_or_later_and_never_a_third():
    p = Fight(">>>>#T", marines=["scout-sergeant"], extra=11)
    assert p.do("@1; advance").extra == 3
    assert p.do("charge").extra == 2
    assert not p.kinds() & {"charge", "advance", "ready"}
    p.do("@2; advance; @3; advance; @2; ready")
    assert (p.extra, p.ready) == (1, {2, 3, 4})
    assert p.do("@3; advance; @4; advance").ready == {4}
    assert "charge" not in p.kinds()


@pytest.mark.rule("crusade.extra.spend")
def test_unspent_extra_actions_are_lost():
    assert Fight(">#T", extra=12).next_turn().next_turn(1).extra == 0
