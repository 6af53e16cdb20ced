"""Games played from the first screen to their end, in every mode."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.typist import Typist
from tests.browser.wanderer import Wanderer
from voidwreck import new_game
from voidwreck.server.settings import Settings


def act_once(player: Player) -> None:
    """Attack, or else open a door or walk, with the piece that the page has selected."""
    offers = [offer for kind in ("shoot", "door", "walk") for offer in player.offers(kind)[::-1]]
    risky = {offer["square"] for offer in offers if offer.get("warnings")}
    for square in (offer["square"] for offer in offers):
        if square not in risky and player.can_reach(square):
            with player.deciding():
                player.press(player.square(square))
            return


def play(player: Player, rounds: int) -> None:
    """One action in each turn, and the least in answer to anything else."""
    acted = set()
    while player.prompt and player.view["round"] <= rounds:
        turn = player.view["round"], player.view["turn"]
        if player.prompt == "act" and turn not in acted:
            acted.add(turn)
            act_once(player)
            player.assert_board_is_the_view()
        else:
            player.do_the_least()


@pytest.mark.parametrize("mode", ["solo", "marines", "aliens"])
def test_a_game_against_the_machine_ends(player, mode):
    player.start(mode=mode)
    play(player, rounds=2)
    player.play_until(None)
    player.assert_board_is_the_view()
    # A lone id in place of words means that a message is missing.
    assert [line for line in player.find(".log p").all_inner_texts() if " " not in line] == []
    seat = "aliens" if mode == "aliens" else "marines"
    won = player.view["outcome"]["winner"] == seat
    expect(player.find("#ending")).to_have_text("Victory" if won else "Defeat")


def test_a_game_on_one_screen_ends(player):
    player.start(mode="shared")
    play(player, rounds=2)
    player.play_until("act")
    player.select("flamer-5")
    player.press('[data-action="self-destruct"]')
    expect(player.find("dialog")).to_contain_text("This loses the mission.")
    with player.deciding():
        player.press("[data-confirm]")
    expect(player.find("#ending")).to_have_text("The Genestealers win")
    player.page.get_by_label("Look over the board").click()
    expect(player.find(".ending")).to_have_count(0)


def test_two_clicks_start_a_game_with_a_piece_ready_to_act(player):
    player.start()
    player.command("auto")
    assert player.prompt == "act"
    assert player.offers("walk") + player.offers("door")
    expect(player.find(".board [data-selected]")).to_have_count(1)


def test_a_new_game_shows_nothing_of_the_previous_one(player):
    player.start(mode="solo")
    player.play_until("act")
    player.page.get_by_label("Settings").click()
    with player.deciding():
        player.press("[data-resign]")
        player.press("[data-confirm]")
    player.page.get_by_role("link", name="Play again").click()
    player.press("[data-start]")
    player.settle()
    assert player.prompt == "deploy"
    player.assert_board_is_the_view()
    expect(player.find(".ending")).to_have_count(0)
    expect(player.find(".log")).not_to_contain_text("deploys")


@pytest.mark.parametrize("hands", [{"kind": Typist}, {"phone": True}], ids=["keyboard", "touch"])
def test_a_whole_game_needs_no_mouse(visit, theatre, hands):
    player, game = visit(theatre, **hands), new_game("classic/suicide-mission", seed=1)
    seats = {"marines": "human", "aliens": "tactician"}
    player.resume(theatre.store.create(uuid4().hex, game, Settings(seats)).id)
    wanderer = Wanderer(player, seed=1)
    assert wanderer.play(most=500)
    assert {("deploy", "place"), ("act", "end")} <= wanderer.taken.keys()
    expect(player.find(".ending")).to_be_visible()
