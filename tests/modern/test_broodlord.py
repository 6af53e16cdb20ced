"""The Broodlord."""

import pytest

from tests.classic.support import (
    ap,
    end_turn,
    pieces,
    refusal,
    squares_of,
    targets,
)
from tests.modern.asking import (
    aliens_turn,
    alive,
    cost,
    marines_turn,
    scores,
    terrain,
)
from voidwreck.rules.hulk.scenario import Swarm

LORD = "broodlord-1"


def against(plan, *marines, **fields):
    return marines_turn(plan, *marines, aliens=["broodlord"], **fields)


@pytest.mark.rule("modern.broodlord.reveal")
def test_a_blip_of_three_may_become_one_broodlord_which_acts_as_a_genestealer():
    position = aliens_turn("<..b.", blips=[3], swarm=Swarm(broodlords=1)).play("convert")
    assert position.actions() == ["species genestealer", "species broodlord"]
    position.play("species broodlord", "face west")
    assert (list(position.state.pieces), ap(position, LORD)) == (["terminator-1", LORD], 6)
    assert cost(position, LORD, "move-and-turn 2,0 north") == 1


@pytest.mark.rule("modern.broodlord.reveal")
@pytest.mark.parametrize(("value", "allowed"), [(1, 1), (2, 1), (3, 0)])
def test_no_other_blip_and_no_other_mission_gives_one(value, allowed):
    position = aliens_turn("<..b.", blips=[value], swarm=Swarm(broodlords=allowed))
    assert pieces(position.play("convert"), "genestealer")


@pytest.mark.rule("modern.broodlord.reveal")
def test_a_dead_broodlord_does_not_come_back():
    position = against(">.G#b", blips=[3], swarm=Swarm(broodlords=1)).play("shoot 2,0", dice=[6, 6])
    assert squares_of(end_turn(position).play("convert"), "genestealer") == {"4,0"}


@pytest.mark.rule("modern.broodlord.hard-to-kill")
@pytest.mark.parametrize(
    ("unit", "pool", "survives"),
    [
        ("terminator", [6, 5], True),
        ("terminator", [6, 6], False),
        ("terminator-assault-cannon", [6, 4, 4], True),
        ("terminator-assault-cannon", [5, 1, 5], False),
    ],
)
def test_a_shot_needs_two_dice_at_its_number(unit, pool, survives):
    assert alive(against(">.G", unit).play("shoot 2,0", dice=pool), LORD) == survives


@pytest.mark.rule("modern.broodlord.hard-to-kill")
def test_hits_of_separate_shots_do_not_add_up_but_sustained_fire_helps():
    position = against(">.G").play("shoot 2,0", "shoot 2,0", dice=[6, 1, 6, 1])
    assert alive(position, LORD)
    assert not alive(position.play("shoot 2,0", dice=[5, 5]), LORD)


@pytest.mark.rule("modern.broodlord.hard-to-kill")
@pytest.mark.rule("modern.plasma.fire")
@pytest.mark.rule("modern.grenade.effect")
@pytest.mark.rule("modern.incinerator.fire")
@pytest.mark.parametrize("alien", ["broodlord", "ravener"])
@pytest.mark.parametrize(
    ("unit", "kind"),
    [
        ("terminator-flamer", "flame"),
        ("grey-knight-incinerator", "flame"),
        ("terminator-plasma", "plasma"),
        ("captain", "grenade"),
    ],
)
def test_a_weapon_with_one_die_never_kills_a_monster(alien, unit, kind):
    position = marines_turn(">.G", unit, aliens=[alien], sections="abb", grenades=True)
    assert alive(position.play(f"{kind} 2,0"), f"{alien}-1")


@pytest.mark.rule("modern.broodlord.hard-to-kill")
def test_a_bursting_cannon_does_not_harm_it():
    position = against(">.G", "terminator-assault-cannon", first={"reloaded": True})
    assert list(position.play("shoot 2,0", dice=[1, 1, 1]).state.pieces) == [LORD]


@pytest.mark.rule("modern.broodlord.hard-to-kill")
def test_flames_still_bar_its_way():
    assert refusal(against("<*G", turn="aliens"), "move 1,0") == "modern.flamer.persistent"


@pytest.mark.rule("modern.broodlord.mighty-blow")
def test_it_adds_its_highest_die_to_its_lowest_when_it_is_frontal():
    assert scores(against(">G", turn="aliens").play("assault", dice=[3, 5, 2, 6])) == (7, 6)
    assert scores(against(">G").play("assault", dice=[6, 3, 5, 2])) == (6, 7)
    assert scores(against(">G", facings=["east"]).play("assault", dice=[6, 3, 5, 2])) == (6, 5)


@pytest.mark.rule("modern.broodlord.mighty-blow")
def test_cut_to_two_dice_it_adds_both_and_cut_to_one_it_counts_it_once():
    assert scores(against(">G", "terminator-hammer").play("assault", dice=[6, 2, 3])) == (7, 5)
    position = against(">G", "terminator-hammer", terrain=terrain(vacuum=["1,0"]))
    assert scores(position.play("assault", dice=[6, 4])) == (7, 4)


@pytest.mark.rule("modern.broodlord.storm-immune")
def test_psychic_storm_cannot_harm_it():
    position = against(">.GG", "librarian")
    assert targets(position, "storm") == {"3,0"}
    assert list(position.play("storm-section 2,0", dice=[6]).state.pieces) == ["librarian-1", LORD]
