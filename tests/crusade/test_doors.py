"""Working doors, and destroying objects."""

import pytest

from tests.support.fight import SPITTER, STAYS, WEAPONS, Fight
from voidwreck.engine.errors import IllegalAction
from voidwreck.rules.crusade.catalogue import OBJECT_ARMOUR

LASCANNON = WEAPONS["lascannon"].aimed.bonus


@pytest.mark.rule("crusade.door.operate")
def test_only_a_door_in_a_front_square_is_worked():
    assert Fight("+++ +>+ +++").do("advance").offers("door") == {"3,1", "3,2", "3,3"}


@pytest.mark.rule("crusade.door.operate")
@pytest.mark.parametrize(("plan", "beyond"), [(">+.", "3,1"), (".+<", "1,1")])
def test_a_door_opens_and_closes_for_a_point_from_either_side(plan, beyond):
    p = Fight(plan).do("advance")
    assert (p.squares(), p.sees(1, beyond)) == (set(), False)
    p.do("door 2,1")
    assert (p.points, p.squares(), p.sees(1, beyond), p.objects) == (4, {"2,1"}, True, set())
    p.do("door 2,1")
    assert (p.points, p.squares(), p.sees(1, beyond)) == (3, set(), False)


@pytest.mark.rule("crusade.door.operate")
def test_a_shut_door_seals_its_passage_for_every_pair_of_squares():
    p = Fight(">#. >+. >#.")
    assert not any(p.sees(who, f"3,{row}") for who in (1, 2, 3) for row in (1, 2, 3))


@pytest.mark.rule("crusade.door.blocked")
@pytest.mark.parametrize("script", ["move 2,1 west", "cover 2,1 west"])
def test_a_door_does_not_close_on_a_model_or_half_of_one(script):
    p = Fight(">/<").do(f"@2; advance; {script}; @1; advance")
    with pytest.raises(IllegalAction):
        p.do("door 2,1")
    assert p.points == 5


@pytest.mark.rule("crusade.door.blocked")
def test_a_door_does_not_close_on_a_blip():
    p = Fight("<#b/T", turn="aliens")
    assert p.after("@2; advance").offers("door") == {"4,1"}
    assert p.do("blip-1; advance; creep 4,1; @2; advance").offers("door") == set()


@pytest.mark.rule("crusade.object.armour")
@pytest.mark.parametrize(
    ("mark", "card", "armour"),
    [
        ("+", "sensory-cluster", 14),
        ("c", "sensory-cluster", OBJECT_ARMOUR["cell"]),
        ("X", "energy-cortex", 14),
        ("X", "sensory-cluster", 12),
        ("X", "teleporter-nexus", 13),
        ("X", "dermal-sphincter", 16),
        ("X", "hive-mind-synapse", 14),
    ],
)
def test_the_armour_of_each_object(mark, card, armour):
    p = Fight(f">.......{mark}", marines=["marine-lascannon"], card=card).do("ready")
    assert p.least("fire lascannon 9,1", "9,1") == armour - LASCANNON


@pytest.mark.rule("crusade.object.armour")
def test_the_armour_of_the_respiratory_vent():
    p = Fight(">X", marines=["marine-lascannon"], card="respiratory-vent").do("ready")
    assert p.least("fire lascannon 2,1", "2,1") == 14 - LASCANNON


@pytest.mark.rule("crusade.object.destroyed")
@pytest.mark.parametrize("mark", "+c")
def test_a_destroyed_door_or_cell_is_plain_floor_for_good(mark):
    p = Fight(f">{mark}.#T").do("charge; smash 2,1", 1, 12)
    assert (p.objects, p.offers("door"), p.sees(1, "3,1")) == (set(), set(), True)
    assert p.do("move 2,1 east").next_turn().alive == {1, 2}


@pytest.mark.rule("crusade.object.destroyed")
def test_a_destroyed_marker_stays_and_blocks_movement_and_sight():
    p = Fight(">X.").do("charge; smash 2,1", 1, 10)
    assert p.crusade()["battle"]["marker"]["wrecked"]
    assert (p.squares(), p.sees(1, "3,1"), p.offers("smash")) == (set(), False, set())


@pytest.mark.rule("crusade.object.destroyed")
@pytest.mark.parametrize("unit", ["guardsman", SPITTER, "chaos-marine"])
@pytest.mark.parametrize("kind", ["advance", "ready"])
def test_the_tyranid_player_targets_doors_but_no_cell_or_marker(unit, kind):
    p = Fight("##X. <#+T ##c.", turn="aliens", aliens=[unit]).do(kind)
    attacks = ("fire", "smash", "plant", "throw")
    assert {text.split()[-1] for text in p.actions() if text.startswith(attacks)} == {"3,2"}


@pytest.mark.rule("crusade.object.destroyed")
def test_stray_tyranid_damage_counts():
    p = Fight("<#X..T", turn="aliens", aliens=["ork"])
    assert p.do("ready; throw frag-grenade 4,1; pass", STAYS, 11).objects == set()
