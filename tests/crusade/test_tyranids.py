"""The bio-constructs, hybrids and mind slaves."""

import pytest

from tests.support.crusade import Assault, change
from tests.support.fight import SPITTER, SWORDS, UNITS, Fight
from voidwreck.rules.crusade.catalogue import BOOK

GRABBER, SLAYER = "grabber-slasher", "hunter-slayer"
CONSTRUCTS = [SPITTER, SWORDS, "genestealer", SLAYER, GRABBER, "zoat"]
LEAP = [1] * UNITS[GRABBER].dice
"""The grabber-slasher's dice at their worst, for a score of 5."""


def hive(plan, *aliens, **fields):
    return Fight(plan, turn="aliens", aliens=aliens, **fields)


def _blip_after_its_death(unit):
    p = Fight(">T", marines=["marine-lascannon"], aliens=[unit])
    return p.do("ready; shoot lascannon @2; end", 12).state.blips.get("A")


def _teleports(unit):
    """Whether it may jump across the network, arrive by a cell, and leave by one."""
    assault = Assault(network=[([unit], "hive")]).play("end", "end")
    arriving = hive("<#c.T", extra=12, network=[([unit], "hive")]).do("call")
    leaving = hive("<#cT", unit, extra=5, prepare=lambda s: change(s, f"{unit}-2", square="3,1"))
    return [
        "shift A left-first" in assault.actions(),
        "summon" in arriving.kinds(),
        "depart" in leaving.kinds(),
    ]


@pytest.mark.rule("crusade.tyranid.constructs")
@pytest.mark.parametrize("unit", CONSTRUCTS)
def test_a_construct_teleports_and_its_blip_returns_whole_to_the_pool(unit):
    assert _teleports(unit) == [True] * 3
    blip = _blip_after_its_death(unit)
    assert (blip.box, blip.models) == ("pool", (unit,) * BOOK.blips[unit])


@pytest.mark.rule("crusade.tyranid.hybrids")
@pytest.mark.parametrize("unit", [name for name in UNITS if name.startswith("hybrid")])
def test_a_hybrid_teleports_but_never_comes_as_a_reinforcement(unit):
    assert _teleports(unit) == [True] * 3
    assert unit not in BOOK.blips
    assert _blip_after_its_death(unit) is None


def _struck_down(action="charge"):
    p = hive("......#T .>...T#. ......#.", SPITTER, "zoat", watching=[1], reacting=True)
    return p.do(f"@3; {action}; move 5,2 west; react; snap bolt-pistol", 12)


@pytest.mark.rule("crusade.tyranid.zoat")
def test_a_zoat_killed_in_its_charge_goes_on_forwards_and_dies_when_that_ends():
    p = _struck_down()
    assert (p.kinds(), p.offers("move")) == ({"move"}, {f"4,{y} west" for y in (1, 2, 3)})
    assert p.after("@2; advance").alive == {1, 2}
    p.do("move 4,2 west; react; snap bolt-pistol; move 3,2 west; pass", 12)
    p.do("attack @1", *[12] * UNITS["zoat"].dice, 1, 1)
    assert p.alive == {2, 3}
    assert p.do("@2; advance").alive == {2}


@pytest.mark.rule("crusade.tyranid.zoat")
def test_losing_a_close_combat_in_its_charge_counts_too():
    p = hive(">T#T", "zoat").do("@2; charge; attack @1", *[1] * UNITS["zoat"].dice, 12, 12)
    assert (p.alive, p.offers("attack"), p.offers("turn")) == ({1, 2, 3}, {"@1"}, set())
    assert p.next_turn().alive == {1, 3}


@pytest.mark.rule("crusade.tyranid.zoat")
def test_killed_at_any_other_time_it_dies_at_once():
    assert _struck_down("advance").alive == {1, 2}
    p = hive(">.T#T", "zoat").do("@2; charge").next_turn()
    assert p.do("advance; shoot bolt-pistol @2", 12).alive == {1, 3}


@pytest.mark.rule("crusade.tyranid.zoat")
def test_an_enemys_charge_is_not_its_own():
    p = Fight(">T", aliens=["zoat"]).do("charge; attack @2", 12, 12, *[1] * UNITS["zoat"].dice)
    assert p.alive == {1}


@pytest.mark.rule("crusade.tyranid.hunter-slayer")
def test_a_hunter_slayer_never_goes_prone():
    assert "dive" not in hive("<#T.", SLAYER).do("advance").kinds()
    p = Fight(">..T", aliens=[SLAYER], reacting=True).do("advance; turn north; react", 1)
    assert p.kinds() == {"snap", "leap", "turn"}


@pytest.mark.rule("crusade.tyranid.hunter-slayer")
@pytest.mark.parametrize(
    ("plan", "leader", "allowed"),
    [
        ("<#T#....T", SWORDS, True),
        ("<#T#....T", SPITTER, True),
        ("<#T#.....T", SWORDS, False),
        ("<#T#....T", "zoat", False),
        ("<#T#....b", SWORDS, False),
    ],
)
def test_its_extra_action_must_start_within_six_squares_of_a_warrior(plan, leader, allowed):
    p = hive(plan, SLAYER, leader, extra=5).do("@2; advance")
    assert ("charge" in p.kinds()) == allowed


@pytest.mark.rule("crusade.tyranid.grabber-slasher")
def test_its_only_attack_is_a_leap_of_six_squares_after_at_most_one_step():
    assert "attack" not in hive(">T", GRABBER).do("charge").kinds()
    p = hive(">......T", GRABBER).do("pounce")
    assert p.offers("attack") == set()
    assert p.do("move 7,1 west").kinds() == {"attack"}
    assert hive(">..T", GRABBER, facings=["north"]).do("pounce").offers("attack") == set()
    assert hive(">+.T", GRABBER).do("pounce").offers("attack") == set()


@pytest.mark.rule("crusade.tyranid.grabber-slasher")
def test_it_fights_to_the_death_unparried_past_any_portal_and_takes_the_square():
    p = hive(">.P.T#T", GRABBER, marines=["scout-sergeant"], waiting=["scout"]).do("@3; pounce")
    assert p.after("attack @1", *LEAP, 2, 2, *LEAP, 3, 1).alive == {1, 2, 4}
    p.do("attack @1", *LEAP, 2, 2, *LEAP, 1, 1)
    assert len(p.offers("face")) == 4
    assert (p.do("face south").at(3), p.points) == ("1,1 south", None)


@pytest.mark.rule("crusade.tyranid.grabber-slasher")
@pytest.mark.parametrize(
    ("plan", "dice", "bonus"),
    [(">... ...T", 3, 0), ("v... ...T", 2, 0), ("^..T", 2, 0), ("^... ...T", 1, 2)],
    ids=["in-the-fire-arc", "outside-it", "level", "behind"],
)
def test_where_the_leap_starts_makes_it_a_side_or_rear_attack(plan, dice, bonus):
    unit = "terminator-lightning-claws"
    p = hive(plan, GRABBER, marines=[unit])
    p.do("pounce; attack @1", *LEAP, *[12] * min(dice, UNITS[unit].dice))
    assert p.events("crusade-assault")[0]["args"]["score"] == 5 + bonus


@pytest.mark.rule("crusade.tyranid.grabber-slasher")
def test_reactions_come_after_the_step_and_after_the_fight():
    p = hive(">...T >....", GRABBER, reacting=True).do("pounce; move 4,1 west")
    assert p.reactors == {1, 2}
    assert p.do("pass; attack @1; face west", *LEAP, 1, 1).reactors == {2}


@pytest.mark.rule("crusade.tyranid.grabber-slasher")
def test_it_defends_normally_and_cannot_leap_in_reaction():
    p = Fight(">T", aliens=[GRABBER], reacting=True).do("charge; attack @2", 3, 3, *LEAP)
    assert p.alive == {1, 2}
    assert "attack" not in p.do("react", 1).kinds()


@pytest.mark.rule("crusade.slave.general")
@pytest.mark.parametrize("unit", ["ork", "gretchin", "chaos-marine", "ogryn"])
def test_a_mind_slave_neither_teleports_nor_comes_back_and_is_eaten_by_a_cell(unit):
    assert _teleports(unit) == [False] * 3
    assert _blip_after_its_death(unit) is None
    assert hive("<#cT#T", unit).do("@2; advance; move 3,1 west").next_turn().alive == {1, 3}


@pytest.mark.rule("crusade.slave.general")
def test_a_hero_who_changes_sides_keeps_his_gun_and_becomes_a_blip_of_his_own():
    def infect(state):
        change(state, "commander-1", "infected", fate=0)

    p = Fight("######## #>.v##T# ###/####", walled=True, marines=["commander"], prepare=infect)
    p.dice.add([1, 1])
    p.game.apply("end")
    while p.prompt != "act":
        p.game.apply(p.game.decision.actions[0])
    slave = p.model(1)
    assert (slave.seat, slave.unit.exposed) == ("aliens", UNITS["commander"].exposed)
    assert p.events("crusade-extra")[-1]["args"]["bonus"] == UNITS[SPITTER].bonus
    assert p.do("@1; advance").kinds() & {"fire", "charge"} == {"fire"}
    p.next_turn().do("advance; move 3,2 south; withdraw; end")
    assert [blip.models for blip in p.state.blips.values()][1:] == [(slave.unit.key,)]


@pytest.mark.rule("crusade.slave.gretchin")
@pytest.mark.parametrize(("unit", "allowed"), [("gretchin", False), ("ork", True)])
def test_gretchin_get_no_extra_action(unit, allowed):
    assert ("charge" in hive("<#T.", unit, extra=12).do("advance").kinds()) == allowed


@pytest.mark.rule("crusade.slave.chaos-commander")
def test_a_chaos_commander_has_no_bonus_second_action_or_fate():
    p = hive(">..T", "chaos-commander", extra=4)
    assert p.extra == 0
    p.do("advance; shoot bolter @1", 2)
    assert (p.asking, "charge" in p.kinds(), p.model(2).fate) == (("aliens", "act"), False, 0)
