"""Pieces and objectives that no bundled mission brings together."""

import pytest

from tests.classic.support import ending, next_round
from tests.modern.asking import alive, item, marines_turn, terrain
from tests.support.modern import pit, squares
from voidwreck.engine import presentation
from voidwreck.engine.squares import parse_square
from voidwreck.rules.hulk.objectives import Escape, Hold, Rescue
from voidwreck.rules.hulk.state import Cat
from voidwreck.rules.hulk.terrain import Cargo, Lift, Stop
from voidwreck.rules.modern.objectives import Protect, Retrieve
from voidwreck.rules.solo import targets

MARINE, HIT = "terminator-1", [6, 1]
RESCUE, RESCUED = Rescue(("X",)), "classic.mission.rescue.victory"
EXIT = {"X": ["0,0"]}


def damage(state):
    state.cat = Cat(carrier=MARINE, damage=1)


def said_of_leaving(position, marine):
    (offer,) = (o for o in presentation.inspect(position.game, marine).offers if o.kind == "leave")
    return [notice.message for notice in offer.notes + offer.warnings]


@pytest.mark.rule("modern.object.drop")
def test_a_cat_carried_down_a_bottomless_pit_is_lost():
    ground = terrain(shafts=(pit("2,0"),))
    position = marines_turn("X>.<", terrain=ground, objectives=(RESCUE,), cat=MARINE)
    assert ending(position.play("move 2,0")) == ("aliens", RESCUED)


@pytest.mark.rule("modern.object.drop")
def test_what_a_marine_who_burns_over_a_pit_carried_falls_to_the_bottom():
    ground = terrain(shafts=(pit("1,0", "1,0,1"),), cargo=(Cargo("archive", squad=1),))

    def burn(state):
        state.flames = state.board.grid.mask(squares("0,0", "1,0"))

    position = marines_turn(">.<\n=\n...", terrain=ground, prepare=burn).play("move 1,0", dice=[6])
    assert (alive(position, MARINE), item(position, "archive-1")["square"]) == (False, "1,0,1")


@pytest.mark.rule("modern.lift.travel")
def test_a_lift_takes_a_loose_cat_off_the_map():
    ground = terrain(lifts=(Lift((Stop(squares("2,0", "3,0"), parse_square("1,0")),)),))
    position = marines_turn(
        "X+>.", sections="aabb", terrain=ground, objectives=(RESCUE,), cat="3,0"
    )
    assert ending(position.play("ride-lift")) == ("marines", RESCUED)


@pytest.mark.parametrize("order", [1, -1])
def test_a_damaged_cat_does_not_spoil_another_objective_met_by_the_same_step(order):
    objectives = (RESCUE, Escape(1, ("X",)))[::order]
    position = marines_turn("<.", zones=EXIT, objectives=objectives, cat=MARINE, prepare=damage)
    assert ending(position.play("leave")) == ("marines", "classic.mission.decoy.victory")


def test_leaving_with_a_damaged_cat_is_not_promised_as_a_win():
    position = marines_turn("<.", zones=EXIT, objectives=(RESCUE,), cat=MARINE, prepare=damage)
    assert said_of_leaving(position, MARINE) == ["warn-draws"]


def test_nobody_is_warned_of_leaving_without_a_cat_that_is_already_out():
    objectives = RESCUE, Hold(3)
    position = marines_turn("<<<", zones=EXIT, objectives=objectives, needs_all=True, cat=MARINE)
    position.play("leave", "terminator-2", "move 0,0")
    assert said_of_leaving(position, "terminator-2") == []


def protecting_for(rounds):
    objectives = Protect(("A",), rounds), Hold(2)
    ground = terrain(tank=["2,0"])
    return next_round(marines_turn(">.A", terrain=ground, objectives=objectives, needs_all=True))


@pytest.mark.rule("modern.objective.defend")
@pytest.mark.parametrize(("rounds", "winner"), [(1, "marines"), (2, "aliens")])
def test_what_has_stood_for_its_rounds_may_fall_while_the_mission_goes_on(rounds, winner):
    position = protecting_for(rounds).play("shoot 2,0", dice=HIT)
    rules = position.game.table.rules
    stored = rules.from_position(rules.to_position(position.state))
    assert rules.view(stored, None)["goals"] == position.game.view()["goals"]
    assert (ending(position) or ending(next_round(position)))[0] == winner


def test_the_solo_tables_leave_alone_what_has_stood_for_its_rounds():
    assert [len(list(targets._objectives(protecting_for(n).state))) for n in (1, 2)] == [0, 1]


@pytest.mark.rule("modern.objective.retrieve")
def test_a_canister_fixed_to_the_pump_can_no_longer_be_retrieved():
    ground = terrain(pump=["2,0"], cargo=(Cargo("canister", squad=1),))
    position = marines_turn("X>.", terrain=ground, objectives=(Retrieve("canister", 1, ("X",)),))
    assert ending(position.play("attach")) == ("aliens", "modern.objective.retrieve")
