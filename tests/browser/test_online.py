"""Two people at their own browsers."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from tests.browser.accessibility import violations
from tests.browser.player import Player
from tests.browser.server import Server, spare_port
from tests.support.nginx import proxy
from voidwreck.cli import app
from voidwreck.server.access import owner_key

GAUNTLET = Path(__file__).with_name("gauntlet.toml")
MARKUP = "<b>Hi</b> xo"
"""Its letters are shortcuts too."""


@pytest.fixture
def friends(browser, launch, tmp_path):
    """A host, and a guest in a second Chromium, who reach a server through nginx."""
    port, second = spare_port(), launch()
    url = f"https://127.0.0.1:{port}"
    with Server(tmp_path, "--url", url, seeded=True) as server, proxy(tmp_path, port, server.port):
        host, guest = Player(browser, url), Player(second, url, locale="fr-FR")
        yield host, guest, server
        host.page.context.close()
        second.close()
    errors = host.errors + guest.errors
    assert [error for error in errors if not re.search("WebSocket|Bad Gateway", error)] == []


def invite(host, guest):
    """From a mission's briefing to the guest's lobby."""
    host.press("[data-start]")
    guest.page.goto(host.find('[data-link-kind="invitation"] input').input_value())


def next_to_decide(*players):
    """None once the game is over."""
    while True:
        for player in players:
            if player.find('.game[data-ready="true"]').count():
                player.settle()
                return player
        if all(player.find(".ending").count() for player in players):
            return None
        players[0].page.wait_for_timeout(20)


def send(player, *requests):
    """Press these, and wait only until the server has answered."""
    number = player.status["number"]
    for request in requests:
        player.press(request)
    expect(player.find(".game")).not_to_have_attribute("data-number", str(number))


def take(player, offer, target):
    send(player, target, *(["[data-confirm]"] if offer.get("warnings") else []))


def hunt(player):
    """Strike, or else get closer, with whichever piece the page has selected."""
    for kind in ("assault", "convert"):
        for offer in player.offers(kind):
            return take(player, offer, f'[data-action="{kind}"]')
    walk = min(player.offers("walk"), key=lambda offer: offer["square"], default=None)
    if walk and walk["square"] < (player.piece(player.inspection["piece"])["square"] or "9"):
        return take(player, walk, player.square(walk["square"]))
    return end_turn(player)


def end_turn(player):
    take(player, player.offers("end")[0], '[data-command="end"]')


def test_two_browsers_play_a_whole_game_with_interrupts_through_nginx(friends, tmp_path):
    host, guest, server = friends
    host.page.goto(f"/#/key/{owner_key(tmp_path)}")
    host.find('input[accept=".toml"]').set_input_files(GAUNTLET)
    host.press('[data-mode="online"]')
    host.press('[name="timer"]')
    invite(host, guest)
    sealed = guest.find("[data-hash]").text_content()
    guest.find('[name="nickname"]').fill(MARKUP)
    guest.press("[data-sit]")
    expect(guest.page).to_have_title(re.compile("À vous de jouer"))
    expect(host.find("[data-waiting-for]")).to_have_text(f"{MARKUP} is deciding…")
    expect(host.page).to_have_title("Gauntlet · Voidwreck")

    reactions = 0
    while player := next_to_decide(host, guest):
        player.assert_board_is_the_view()
        if player.prompt == "react" and not reactions:
            reactions += 1
            chat(host, guest)
            restart(server, host, guest)
            send(host, '[data-action="shoot"]')
        elif player.prompt == "react":
            send(host, '[data-command="pass"]')
        elif player.prompt == "act":
            hunt(guest) if player is guest else end_turn(host)
        elif player.status["prompt"]["chore"]:
            send(player, '[data-command="auto"]')
        else:
            send(player, ".actions .action >> nth=0")
    assert reactions
    won = host.view["outcome"]["winner"] == "marines"
    expect(host.find("#ending")).to_have_text("Victory" if won else "Defeat")
    expect(guest.find("#ending")).to_have_text("Défaite" if won else "Victoire")
    check_dice(guest, sealed, tmp_path / "game.json")

    guest.press("[data-rematch]")
    host.press('[data-rematch="accept"]')
    expect(host.find('.parlour [data-player="host"]')).to_have_attribute("data-seat", "aliens")
    host.settle()
    assert host.view["seat"] == "aliens"


def chat(host, guest):
    sent = len(host.decisions)
    host.find('[name="chat"]').press_sequentially(f"{MARKUP}\n")
    expect(guest.find(".chat p")).to_have_text(f"Hôte {MARKUP}")
    assert [request["type"] for request in host.decisions[sent:]] == ["say"]


def restart(server, host, guest):
    """In the middle of an interrupt."""
    before = host.status, guest.status
    server.stop()
    expect(guest.find('[data-link="lost"]')).to_be_visible()
    server.start()
    host.page.reload()
    host.settle()
    expect(guest.find('[data-waiting-for="deciding"]')).to_be_visible()
    expect(guest.find('[data-link="lost"]')).to_have_count(0)
    assert (host.status, guest.status) == before


def check_dice(player, sealed, path):
    key = json.loads(player.page.evaluate("localStorage['voidwreck.keys']"))[0]
    game = player.find(".game").get_attribute("data-table")
    record = player.page.request.get(f"/api/games/{game}/record", headers={"Voidwreck-Keys": key})
    path.write_bytes(record.body())
    printed = CliRunner().invoke(app, ["replay", str(path)]).output
    assert all(each in printed for each in (sealed, player.status["dice"]["seed"], "All match"))


def test_a_guest_on_a_phone_brings_a_team_and_is_told_of_a_message(stage):
    host, guest = stage.menu(), stage.menu(french_phone=True)
    host.press('[data-mission="skirmish/reliquary"]')
    host.press('[data-mode="online"]')
    invite(host, guest)
    guest.find('[data-build="blue"]').wait_for()
    assert violations(guest) == []
    guest.press("[data-sit]")
    expect(guest.find('.parlour [data-player="guest"]')).to_have_attribute("data-seat", "blue")
    host.find('[name="chat"]').press_sequentially("Hi\n")
    guest.press('.log-toggle[data-unread="1"] button')
    expect(guest.find(".chat p")).to_be_in_viewport()
    assert violations(guest) == []
