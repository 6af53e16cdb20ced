"""Dice, distance and what each player knows."""

import pytest

from tests.support.crusade import Assault, change
from tests.support.fight import HEAVY, SPITTER, SWORDS, Fight, at_the_door


@pytest.mark.rule("crusade.general.dice")
def test_the_modifier_is_added_to_each_die_and_dice_are_never_summed():
    p = Fight(">..T", marines=[HEAVY]).do("ready")
    assert p.after("shoot heavy-bolter @2", 7, 7).alive == {1, 2}
    assert p.after("shoot heavy-bolter @2", 4, 8).alive == {1}


@pytest.mark.rule("crusade.general.dice")
def test_a_roll_beyond_either_end_of_a_table_uses_the_nearest_row():
    def silence(state):
        state.objectives = (("hive-mind-synapse", "captured"),)

    assert Fight("<#T", turn="aliens", aliens=["ork"], prepare=silence).extra == 0
    assert Fight(">>>>>>#T", marines=["scout-sergeant"] * 6, extra=12).extra == 4


@pytest.mark.rule("crusade.general.distance")
@pytest.mark.parametrize(("far", "in_range"), [(8, True), (9, False)])
def test_a_diagonal_counts_as_one_square(far, in_range):
    plan = " ".join([">" + "." * far, *["." * (far + 1)] * (far - 1), "." * far + "T"])
    assert bool(Fight(plan).do("advance").offers("shoot")) == in_range


@pytest.mark.rule("crusade.general.distance")
def test_within_includes_the_last_square_and_ignores_walls():
    p = Fight(">T#....TT", reacting=True).do("advance; shoot bolt-pistol @2", 2)
    assert p.reactors == {2, 3}


def _known(p, seat):
    return p.game.view(seat), p.game.log(seat)


@pytest.mark.rule("crusade.general.information")
@pytest.mark.parametrize("seat", ["marines", None])
def test_blips_of_every_kind_and_facing_look_alike(seat):
    one = Fight("<#b", blips=[SWORDS], lurking={"blip-1": "east"}, network=[(SPITTER, "hive")])
    other = Fight("<#b", blips=[["ork"] * 5], lurking={"blip-1": "south"})
    assert _known(one, seat) == _known(other, seat)
    assert one.piece("blip-1", "aliens")["models"] == [SWORDS]
    assert one.piece("blip-1", "aliens")["facing"] == "east"


@pytest.mark.rule("crusade.general.information")
def test_only_the_tyranid_player_sees_the_hidden_map():
    one, other = at_the_door(SWORDS), at_the_door(SPITTER, SPITTER)
    assert _known(one, "marines") == _known(other, "marines")
    assert one.crusade("aliens")["hive"]["map"]["blips"] == [{"id": "A", "tile": 3}]


@pytest.mark.rule("crusade.general.information")
@pytest.mark.parametrize("seat", ["marines", "aliens"])
def test_nobody_sees_a_face_down_card_but_everybody_sees_the_size_of_its_pile(seat):
    one, other = (Assault(perimeter={"left": [card, "duct"]}) for card in ("trap", "ambush"))
    assert _known(one, seat) == _known(other, seat)
    assert one.crusade(seat)["lines"][0]["perimeter"] == 2


@pytest.mark.rule("crusade.general.information")
def test_the_marine_roster_and_the_dice_are_public():
    p = Fight(">.T", marines=["librarian"], prepare=lambda s: change(s, "librarian-1", fate=0))
    p.do("advance; shoot bolt-pistol-veteran @2", 4)
    assert p.crusade("aliens")["counters"] == p.crusade("marines")["counters"] != []
    assert p.events("crusade-shot", "aliens")[0]["dice"] == [[4]]
