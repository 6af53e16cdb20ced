"""Heroes' two actions and their fate points."""

import pytest

from tests.support.crusade import Assault
from tests.support.fight import DOOR, SWORDS, Fight, at_the_door
from voidwreck.engine.squares import square_name

CHAPLAIN = ["chaplain"]
SHOT = "shoot bolt-pistol-veteran @2"


@pytest.mark.rule("crusade.hero.actions")
@pytest.mark.parametrize("hero", ["commander", "librarian", "chaplain", "inquisitor"])
def test_a_hero_has_two_actions_together_or_apart_and_never_an_extra_one(hero):
    p = Fight(">>#T", marines=[hero], extra=9)
    extra = p.extra
    for script in ("@1; advance; advance", "@1; advance; @2; advance; @1; advance"):
        twice = p.after(script)
        assert (twice.extra, "charge" in twice.kinds()) == (extra, False)
    alone = Fight(">#T", marines=["inquisitor"]).do("advance")
    assert (alone.extra, "charge" in alone.kinds()) == (0, True)


@pytest.mark.rule("crusade.hero.fate")
def test_the_fate_points_of_each_hero():
    p = Fight(">>>>>", marines=["commander", "librarian", "chaplain", "inquisitor", "scout"])
    assert [p.model(number).fate for number in range(1, 6)] == [3, 1, 1, 1, 0]


@pytest.mark.rule("crusade.hero.fate")
def test_a_point_sets_a_die_to_any_face_and_is_never_regained():
    p = Fight(">.T", marines=CHAPLAIN).do(f"advance; {SHOT}", 1)
    assert p.offers("fate") == {f"@1 1 {face}" for face in range(2, 13)}
    assert p.after("pass").model(1).fate == 1
    p.do("fate @1 1 12")
    assert (p.alive, p.model(1).empty) == ({1}, ())
    assert p.do("end").state.troops["chaplain-1"].fate == 0


@pytest.mark.rule("crusade.hero.fate")
def test_several_points_may_go_on_one_roll_and_on_the_enemys_dice():
    p = Fight(">T", marines=["commander"]).do("charge; attack @2", 5, 5, 12, 12)
    p.do("fate @1 3 1; fate @1 4 1; pass; pass")
    assert (p.alive, p.model(1).fate) == ({1}, 1)


@pytest.mark.rule("crusade.hero.fate")
@pytest.mark.parametrize(
    ("plan", "turn", "script", "dice"),
    [
        (">..T", "aliens", "advance; shoot bolter @1", [12]),
        (">..T", "aliens", "advance; turn north; react", [12]),
        (">..T", "marines", "advance; turn north; react", [1]),
        (">..T", "marines", "ready; throw frag-grenade 3,1; pass", [1]),
        (">..T", "aliens", "ready; throw frag-grenade 1,1; pass", [1]),
        (">.PT", "marines", f"advance; {SHOT}", [1]),
        (">T", "marines", "charge; attack @2; pass; parry 1", [1, 1, 1, 12]),
    ],
    ids=["shot-at", "his-reaction", "enemy-reaction", "throws", "thrown-at", "portal", "parry"],
)
def test_the_dice_that_concern_him(plan, turn, script, dice):
    p = Fight(plan, marines=CHAPLAIN, aliens=["chaos-marine"], turn=turn, reacting=True)
    assert p.do(script, *dice).asking == ("marines", "fate")


@pytest.mark.rule("crusade.hero.fate")
def test_other_models_dice_extra_action_rolls_and_surprise_rolls_do_not():
    p = Fight(">.T >..", marines=CHAPLAIN)
    assert p.prompt == "act"
    assert p.do("@2; advance; shoot bolt-pistol @3", 2).prompt == "act"
    p = at_the_door(SWORDS, marines=CHAPLAIN)
    assert p.do(f"advance; door {square_name(DOOR)}; pass", 1, 12).prompt == "place"


@pytest.mark.rule("crusade.hero.fate")
def test_his_trap_dice_qualify():
    p = Assault([("chaplain", "centre-recon")], perimeter={"centre": ["trap", "duct"]})
    assert p.play("end", "explore centre", dice=[8]).asking == ("marines", "fate")
