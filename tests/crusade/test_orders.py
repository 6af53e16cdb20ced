"""Standing orders keep a battle flowing, and ask only what is worth asking."""

import pytest

from tests.crusade.test_previews import SPITTER, offers, room
from tests.support.assault import SCOUTS, WARRIOR, Campaign
from tests.support.crusade import change
from voidwreck.engine import presentation
from voidwreck.engine.squares import parse_square
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.units import BLIP
from voidwreck.server.computers import Computers
from voidwreck.server.draft import Draft
from voidwreck.server.settings import Settings


def ordered(position, **changed):
    game = position.game
    orders = {order.id: order.choice for order in game.table.rules.orders(game.decision.seat)}
    orders |= {f"crusade-{name}": choice for name, choice in changed.items()}
    return [str(action) for action in presentation.ordered(game, orders)]


def approached(*rows, step="move 4,1 west", **fields):
    return room(*rows, turn="aliens", aliens=["ork"], **fields).play("advance", step)


@pytest.mark.parametrize(
    ("choice", "answer"),
    [("fight", ["select scout-1", "react"]), ("armed", []), ("ask", []), ("never", ["pass"])],
)
def test_a_model_that_could_shoot_rolls_as_its_orders_say(choice, answer):
    assert ordered(approached(">...T"), react=choice) == answer


def test_it_then_takes_the_shot():
    assert ordered(approached(">...T").play("react", dice=[1])) == ["snap bolt-pistol"]


def test_a_model_that_is_outflanked_turns_without_asking():
    position = approached("^...T")
    assert ordered(position, react="armed") == ["select scout-1", "react"]
    assert ordered(position.play("react", dice=[1]), react="armed") == ["turn east"]


def test_a_model_with_nothing_useful_to_do_does_not_roll():
    def empty(state):
        change(state, "scout-1", empty=("bolt-pistol",))

    assert ordered(approached(">...T", prepare=empty)) == ["pass"]


def test_a_flamer_holds_fire_rather_than_burn_a_friend():
    rows, squad = (">..T", "...v"), ["terminator-heavy-flamer", "scout"]
    position = room(*rows, turn="aliens", marines=squad, aliens=["ork"])
    position.play("advance", "move 3,1 west").play("terminator-heavy-flamer-1", "react", dice=[1])
    assert "snap heavy-flamer" in position.actions()
    assert ordered(position) == ["pass"]


@pytest.mark.parametrize(("grenade", "dives"), [("frag-grenade", True), ("blind-grenade", False)])
def test_a_model_dives_clear_of_a_grenade_that_could_hurt_it(grenade, dives):
    position = room(">...T.", aliens=["ork"]).play("ready", f"throw {grenade} 4,1")
    position.play("pass", dice=[10])
    assert ordered(position) == (["select ork-2", "react"] if dives else ["pass"])
    if dives:
        assert ordered(position.play("react", dice=[1])) == ["dive 6,1"]


@pytest.mark.parametrize("facing", [1, 3])
def test_no_order_answers_for_a_blip_whichever_way_it_secretly_faces(facing):
    def watch(state):
        change(state, "blip-1", watch="set", facing=facing)

    position = room(".<..b", prepare=watch).play("advance", "move 1,1 west")
    assert position.asking == ("aliens", "react")
    assert ordered(position) == []


@pytest.mark.parametrize(("dice", "answer"), [([10, 8, 4, 11], "parry 2"), ([12, 8, 1, 2], "pass")])
def test_a_parry_is_made_only_when_it_helps(dice, answer):
    position = room(">T", marines=["scout-sergeant"], aliens=[SPITTER]).play("advance")
    assert ordered(position.play(f"attack {SPITTER}-2", dice=dice)) == [answer]


@pytest.mark.parametrize(
    ("die", "choice", "answer"),
    [(2, "matters", []), (2, "life", ["pass"]), (12, "matters", ["pass"])],
)
def test_fate_is_asked_about_a_miss_but_not_a_hit(die, choice, answer):
    position = room(">..T", marines=["librarian"], aliens=["ork"]).play("advance")
    position.play("shoot bolt-pistol-veteran ork-2", dice=[die])
    assert ordered(position, fate=choice) == answer


def test_the_fate_that_is_suggested_saves_the_hero():
    position = room(">..T", marines=["librarian"], aliens=["ork"], turn="aliens").play("advance")
    shot = next(each for each in position.actions() if each.startswith("shoot"))
    position.play(shot, dice=[12])
    assert ordered(position, fate="life") == []
    [wisest] = (each for each in presentation.question(position.game).offers if each.apart)
    position.play(*wisest.actions)
    position.play(*["pass"] * (position.asking[1] == "fate"))
    assert position.piece("librarian-1")


@pytest.mark.parametrize(("foe", "spends"), [("gretchin", False), ("warrior-boneswords", True)])
def test_psi_is_spent_only_against_a_real_risk(foe, spends):
    position = room(
        ">T", marines=["librarian"], aliens=[foe], facings=["east" if not spends else "west"]
    )
    [answer] = ordered(position.play("advance", f"attack {foe}-2"))
    assert answer.startswith("psi") == spends


@pytest.mark.parametrize(
    ("action", "choice", "answer"),
    [("advance", "points", []), ("ready", "points", ["pass"]), ("advance", "never", ["pass"])],
)
def test_a_model_is_asked_to_slip_from_a_deathspitter_if_it_has_points_left(action, choice, answer):
    position = room(">....T", aliens=[SPITTER], extra=12).play(action, "move 2,1 east")
    position.play("react", dice=[1]).play("snap deathspitter")
    assert position.asking == ("marines", "slip")
    assert ordered(position, slip=choice) == answer


@pytest.mark.parametrize(
    ("second_row", "answer"), [("...", ["pass"]), (".T.", []), (".T^", ["pass"])]
)
def test_a_hammer_is_asked_about_among_several_enemies_and_no_friend(second_row, answer):
    position = room(">T.", second_row, marines=["terminator-thunder-hammer"], aliens=["ork"] * 2)
    position.play("advance")
    position.play(next(each for each in position.actions() if each.startswith("attack")))
    assert position.asking == ("marines", "detonate")
    assert ordered(position) == answer


def test_sections_are_asked_about_only_while_the_tyranids_have_no_piece_out():
    position = Campaign(cards=["dermal-sphincter"], network=[(WARRIOR, "centre-first")])
    position.explore().storm({"A": 2}).do("ready", "door 100,70")
    position.do("scout-2", "advance", "move 100,70 north")
    position.do("end", asks=["unveil"])
    assert position.asking == ("aliens", "unveil")
    assert (ordered(position), ordered(position, unveil="never")) == ([], ["pass"])
    position.state.field.put(Model("blip-9", BLIP, "aliens", parse_square("100,61"), group=1))
    assert ordered(position) == ["pass"]


def test_terminators_are_asked_for_unless_they_are_kept_back():
    counters, hive = (SCOUTS, ("terminator-squad", "reserve")), [(WARRIOR, "hive")]
    position = Campaign(*counters, cards=["dermal-sphincter"], network=hive)
    position.explore().storm(dice=())
    assert position.asking == ("marines", "relieve")
    assert (ordered(position), ordered(position, relieve="never")) == ([], ["pass"])


def test_a_blip_far_from_any_marine_is_not_asked_about():
    far, near = ("<" + "." * gap + "b" for gap in (12, 5))
    for row, answer in ((far, ["pass"]), (near, [])):
        position = room(row, turn="aliens", opening=True)
        assert position.asking == ("aliens", "convert")
        assert ordered(position) == answer


@pytest.mark.parametrize(("dice", "end"), [([12, 12, 12], "4,1"), ([12, 1, 2], "3,1")])
def test_a_walk_goes_on_past_a_failed_reaction_and_stops_at_a_shot(dice, end):
    position = room(">....T", aliens=["ork"])
    [walk] = offers(position, "scout-1", "walk", square="4,1")
    position.dice.add(dice)
    settings = Settings({"marines": "human", "aliens": "human"})
    draft = Draft(position.game, settings, Computers())
    draft.act(draft.game.decision, walk.actions)
    draft.settle()
    assert draft.game.view()["pieces"][0]["square"] == end
    assert draft.news
