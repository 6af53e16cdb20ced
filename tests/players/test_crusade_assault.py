"""The tactician's strategy in a crusade, and whole games."""

from random import Random

import pytest

from tests.players.support import answer, moves, start, unscripted
from tests.support.crusade import Assault, change
from voidwreck.players.player import Situation
from voidwreck.players.tactician import Tactician

SCOUTS, TACTICAL = "scout-squad", "tactical-squad"
SUPPORTED = [(SCOUTS, "centre-recon"), (SCOUTS, "centre-assault")]


def until(position, prompt):
    """Both tacticians play up to the next question of this kind."""
    for decision, _ in moves(unscripted(position)):
        if decision.prompt == prompt:
            return
    raise AssertionError(f"no {prompt}")


def boxes(tokens):
    return [each.box for each in tokens.values()]


def test_scouts_lead_and_the_rest_close_up():
    position = Assault(
        [(TACTICAL, "centre-recon"), (SCOUTS, "centre-assault"), (TACTICAL, "reserve")]
    )
    until(position, "explore")
    assert boxes(position.state.counters) == ["centre-assault", "centre-recon", "centre-assault"]


def test_full_assault_box_makes_way_for_the_scouts():
    position = Assault([(SCOUTS, "reserve"), *[(TACTICAL, "centre-assault")] * 6])
    until(position, "explore")
    assert position.state.counters["A"].box == "centre-recon"


def test_objective_is_stormed_only_once_the_force_has_gathered():
    position = Assault(
        [(SCOUTS, "centre-recon"), (TACTICAL, "left-assault")],
        prepare=lambda state: state.set_line("centre", face_up="energy-cortex"),
    )
    until(position, "prepare")
    assert position.state.round == 2
    assert position.state.field.counters == ("A", "B")


@pytest.mark.parametrize(("vp", "choice"), [(0, "bypass centre"), (20, "storm centre")])
def test_secondary_objective_is_stormed_only_if_its_points_count(vp, choice):
    def prepare(state):
        state.vp = vp
        state.set_line("centre", face_up="dermal-sphincter")

    position = Assault(prepare=prepare)
    until(position, "encounter")
    assert answer(position.game) == choice


def test_blinded_squad_goes_back_to_rest():
    def blind(state):
        for name in list(state.troops)[:3]:
            change(state, name, "blinded")

    position = Assault(
        [(SCOUTS, "centre-assault"), (SCOUTS, "centre-recon")], prepare=blind, dice=[1] * 3
    )
    until(position, "explore")
    assert position.state.counters["A"].box == "reserve"


def test_tyranids_mass_where_the_marines_have_found_an_objective():
    position = Assault(
        [(SCOUTS, "right-recon"), (TACTICAL, "right-assault")],
        network=[("genestealer", "left-first")] * 4,
        prepare=lambda state: state.set_line("right", face_up="energy-cortex"),
    )
    position.game.apply("end")
    position.game.apply("end")
    until(position, "display")
    assert boxes(position.state.blips) == ["right-first"] * 4


@pytest.mark.parametrize(("shooters", "ambush"), [(2, []), (3, ["hunter-slayer"] * 3)])
def test_tyranids_lay_an_ambush_only_with_enough_guns(shooters, ambush):
    units = ["genestealer"] * 2 + ["hunter-slayer"] * shooters
    position = Assault(SUPPORTED, network=[(unit, "centre-first") for unit in units])
    until(position, "network")
    until(position, "display")
    assert [blip.models[0] for blip in position.state.blips_in("centre-ambush")] == ambush


@pytest.mark.parametrize(("blips", "lurking"), [(5, 3), (10, 0)])
def test_hive_that_is_sure_of_the_cortex_lets_the_marines_come(blips, lurking):
    position = Assault(
        SUPPORTED,
        network=[("warrior-deathspitter", "centre-first")] * blips,
        game="first-game",
    )
    until(position, "network")
    until(position, "display")
    assert len(position.state.blips_in("centre-ambush")) == lurking


def test_garrison_waits_at_an_objective_far_from_the_entry():
    position = Assault(
        network=[("genestealer", "centre-first")] * 3,
        prepare=lambda state: state.set_line("centre", face_up="energy-cortex"),
    )
    until(position, "act")
    hidden = position.state.field.hidden
    objective = next(each for each in hidden.laid if each.tile == 2)
    assert [tile for _, tile in hidden.blips] == [2] * 3
    assert abs(objective.column) + abs(objective.row) >= 2


@pytest.mark.parametrize(
    "mission", ["first-blood", "the-old-mother", "last-breath", "the-red-hour"]
)
def test_both_sides_spend_their_points(mission):
    game = start(f"crusade/{mission}", buy=True)
    for decision, _ in moves(game):
        if decision.prompt not in ("buy", "breed"):
            break
    state, rules = game.table.state, game.table.rules
    squads = [rules.lists.squads[each.squad] for each in state.counters.values()]
    assert rules.terms.budget["marines"] - sum(each.cost for each in squads) < 100
    assert rules.terms.budget["aliens"] - state.hive_spent < 40
    assert squads[0].scouts or mission == "the-red-hour"


@pytest.mark.parametrize(("seat", "other"), [("marines", "aliens"), ("aliens", "marines")])
def test_it_wins_an_even_battle_against_random(seat, other):
    position = Assault(
        network=[("warrior-deathspitter", "centre-first"), ("genestealer", "centre-first")],
        prepare=lambda state: state.set_line("centre", face_up="energy-cortex"),
        game="first-game",
    )
    until(position, "act")
    for _ in moves(position.game, **{other: "random"}):
        pass
    assert position.game.outcome.winner == seat


def test_secrets_change_no_choice_and_a_new_player_can_take_over_anywhere():
    game, rng, prompts = start("crusade/first-blood"), Random(0), set()
    for number, (decision, _) in enumerate(moves(game)):
        if number % 12 and decision.prompt in prompts:
            continue
        if number > 700:
            break
        prompts.add(decision.prompt)
        twin = game.sample(decision.seat, rng)
        real, other = (Tactician(Random(number)).choose(Situation(g)) for g in (game, twin))
        assert real == other
        assert real in decision.actions
    assert {"display", "network", "prepare", "unveil", "act", "react", "place"} <= prompts
