"""The crusade's rarer rules of battle, each staged and then used by clicking."""

import pytest
from playwright.sync_api import expect

from tests.browser.crusade_positions import at, duel, ordering
from tests.browser.staging import UNWORDED, then
from tests.support.assault import both, carrying, stranger
from tests.support.crusade import change

QUIET = ordering(react="never", parry="helps")
SCOUT, ORK = ("scout", 6, 5), ("ork", 10, 5)


def has(name):
    return lambda game: name in game.table.state.field.pieces


def test_a_thunder_hammer_shows_whom_it_would_catch_and_is_detonated(stage):
    foes = [("ork", 8, 5), ("ork", 8, 4)]
    player = stage(duel([("terminator-thunder-hammer", 7, 5), ("scout", 4, 5)], foes), QUIET)
    player.decide(player.square(at(8, 5)))
    expect(player.find('[data-command="detonate"]')).to_contain_text("Also kills Ork 4: 92%")
    player.decide('[data-command="detonate"]', "[data-confirm]")
    expect(player.find('.log [data-event="crusade-killed"]').first).to_contain_text("detonates")


def bearing(nature, fits=bool):
    return duel([SCOUT, ("scout", 4, 5)], [ORK], prepare=carrying(nature), fits=fits)


ACTIVATE = '[data-action^="activate"]'


def test_a_teleporter_takes_its_bearer_to_the_square_clicked(stage):
    lands = then("ready", "activate 1", f"point {at(8, 2)}", fits=has("scout-1"))
    player = stage(bearing("teleporter", lands), QUIET)
    player.decide(ACTIVATE)
    player.decide(player.square(at(8, 2)))
    assert player.piece("scout-1")["square"] == at(8, 2)


def test_a_decoy_is_placed_and_draws_fire(stage):
    player = stage(bearing("holo-projector"), QUIET)
    player.decide(ACTIVATE)
    player.decide(player.square(at(8, 6)))
    expect(player.find('.log [data-event="crusade-decoy"]')).to_contain_text("fools one enemy")


def test_an_assassinator_is_launched_and_must_hunt_its_quarry(stage):
    game = duel([SCOUT], [ORK, ("ork", 10, 3)], prepare=carrying("assassinator"))
    player = stage(game, QUIET)
    player.decide(ACTIVATE)
    player.decide(player.square(at(10, 3)))
    player.decide(player.square(at(7, 5)))
    expect(player.find(".dock-question")).to_contain_text("Assassinator 4 has no choice")
    player.decide(player.square(at(10, 3)))
    assert (player.sent[0], player.sent[-1]) == ("select assassinator-4", "attack ork-3")


def test_a_phase_shifter_walks_its_bearer_through_a_wall_and_is_switched_off(stage):
    def phased(state):
        change(state, "scout-1", marks=("phased",))

    player = stage(bearing("phase-shifter"), QUIET)
    player.decide(ACTIVATE)
    assert player.piece("scout-1")["markers"] == ["phased"]
    stage(duel([("scout", 4, 4)], [ORK], prepare=both(carrying("phase-shifter"), phased)), QUIET)
    player.decide(player.square(at(2, 3)))
    assert len(player.sent) == 4, "it selects, advances and takes two steps"
    player.decide('[data-action^="switch-off"]')
    assert player.piece("scout-1")["markers"] == []


@pytest.mark.parametrize(("nature", "event"), [("nerve-toxin", "killed"), ("", "reaction")])
def test_a_grave_or_unknown_artefact_asks_before_it_is_used(stage, nature, event):
    player = stage(bearing(nature), QUIET)
    player.decide(ACTIVATE, "[data-confirm]")
    expect(player.find(f'.log [data-event="crusade-{event}"]').first).to_be_attached()
    expect(player.find(".game")).not_to_contain_text(UNWORDED)


def test_a_launcher_is_fired_with_the_gun(stage):
    player = stage(bearing("multi-weapon"), QUIET)
    player.decide('[data-action="snap bolt-pistol both"]')
    expect(player.find('.log [data-event="crusade-missile"]')).to_be_attached()


def test_a_scout_slips_from_a_deathspitter_which_picks_another_square(stage):
    seen = ("advance", f"move {at(3, 5)} east", "react", "snap deathspitter")
    game = duel([("scout", 2, 5)], [("warrior-deathspitter", 8, 5)], *seen)
    player = stage(game, QUIET)
    assert player.prompt == "slip"
    player.decide(player.square(at(2, 4)))
    assert (player.prompt, player.piece("scout-1")["square"]) == ("retarget", at(2, 4))
    player.decide(player.square(at(2, 5)))
    expect(player.find('.log [data-event="crusade-blasted"]')).to_be_attached()


def test_plasma_from_cover_leaves_from_the_square_clicked(stage):
    def covered(state):
        change(state, "commander-1", cover=at(6, 4))

    game = duel([("commander", 6, 5)], [ORK], prepare=covered)
    player = stage(game, ordering(react="never", fate="never", place="ask"))
    player.decide(player.square(at(10, 5)))
    assert player.prompt == "muzzle"
    player.decide(player.square(at(6, 4)))
    assert player.sent == [f"point {at(6, 4)}"]


def test_a_grabber_slasher_pounces_on_the_enemy_clicked(stage):
    game = duel([SCOUT, ("scout", 4, 5)], [("grabber-slasher", 11, 5)], turn="aliens")
    player = stage(game, QUIET)
    player.decide(player.square(at(6, 5)))
    assert player.sent[1:] == ["pounce", "attack scout-1"]
    expect(player.find('.bout[data-over="true"]')).to_be_visible()


def test_a_traitor_is_played_at_once_by_the_other_side(stage):
    def turned(game):
        return game.decision.seat == "aliens" and game.decision.prompt == "act"

    shot = then("advance", "shoot lasgun ork-3", fits=turned)
    game = duel([("squat", 6, 5), ("scout", 4, 5)], [ORK], prepare=stranger("squat-1"), fits=shot)
    player = stage(game, QUIET)
    player.decide(player.square(at(10, 5)))
    expect(player.find(".dock-question")).to_contain_text("has changed sides")
    player.decide(player.square(at(8, 4)))
    player.command("pass")
    traitor = player.piece("squat-1")
    assert (traitor["seat"], traitor["square"]) == ("aliens", at(8, 4))
    assert player.status["prompt"]["seat"] == "marines"


def test_a_frenzied_stranger_charges_the_nearest_model_that_is_picked(stage):
    marines, foes = [("squat", 7, 5), ("scout", 4, 5)], [("gretchin", 8, 5), ("ork", 10, 5)]
    kill = then("advance", "shoot lasgun gretchin-3", asks="prey")
    player = stage(duel(marines, foes, prepare=stranger("squat-1", "doomed"), fits=kill), QUIET)
    player.decide(player.square(at(8, 5)))
    player.decide(player.square(at(10, 5)))
    expect(player.find(".dock-question")).to_contain_text("must go on")
    player.decide(player.square(at(10, 5)))
    assert player.sent[-1] == "attack ork-4"


def test_the_turn_cannot_end_before_a_rooted_stranger_has_fired(stage):
    marines = [("scout", 4, 5), ("squat", 6, 5)]
    player = stage(duel(marines, [("zoat", 10, 5)], prepare=stranger("squat-2", "rooted")), QUIET)
    expect(player.find('[data-command="end"]')).to_have_count(0)
    expect(player.find(".dock-question")).to_contain_text("Squat 2 has no choice")
    while not player.offers("end"):
        player.decide(player.square(at(10, 5)))
    expect(player.find('.log [data-event="crusade-shot"]').first).to_contain_text("Squat 2")
