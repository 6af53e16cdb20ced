"""Reloads, second tabs, lost connections and the list of saved games."""

from playwright.sync_api import expect

from tests.browser.positions import PROMPTS
from tests.browser.server import Server


def test_a_reload_at_each_kind_of_question_asks_it_again_and_it_can_be_answered(player):
    for prompt in PROMPTS:
        player.page.goto(f"/#/game/{prompt}")
        player.page.reload()
        player.settle()
        assert player.prompt == prompt
        if player.status["prompt"]["secret"]:
            player.do_the_least()
        player.assert_board_is_the_view()
        expect(player.find(".game")).to_have_attribute("data-prompt", prompt)
        player.do_the_least()
        player.assert_board_is_the_view()


def test_two_tabs_stay_in_step(visit):
    first, second = visit(), visit()
    first.start(mode="solo")
    second.page.goto(first.page.url)
    second.settle()
    for acting, watching in ((first, second), (second, first)):
        with watching.deciding():
            acting.do_the_least()
        assert watching.status == acting.status
        watching.assert_board_is_the_view()


def test_a_lost_server_is_announced_and_found_again(visit, tmp_path):
    with Server(tmp_path) as server:
        player = visit(server)
        player.start(mode="solo", timer=True)
        player.play_until("act")
        expect(player.find(".clock")).to_have_attribute("data-running", "true")
        server.stop()
        expect(player.find('[data-link="lost"]')).to_be_visible()
        server.start()
        player.settle()
        expect(player.find('[data-link="lost"]')).to_have_count(0)
        player.errors[:] = [error for error in player.errors if "WebSocket" not in error]

        # The timer waits after a load.
        player.page.get_by_label("Start the timer").click()
        expect(player.find(".clock")).to_have_attribute("data-running", "true")
        player.page.get_by_label("Pause the timer").click()
        expect(player.find(".clock")).to_have_attribute("data-running", "false")
        player.page.goto("about:blank")


def test_a_damaged_game_says_why_it_cannot_open(player):
    player.page.goto("/#/game/damaged")
    expect(player.find("h1")).to_have_text("This game cannot be opened.")
    expect(player.page.get_by_role("alert")).to_contain_text("damaged")


def test_a_saved_game_is_one_click_away_until_it_is_deleted(player):
    player.start("decoy")
    address = player.page.url
    saved = f'[data-game="{address.rpartition("/")[2]}"]'
    player.page.get_by_role("link", name="Missions").click()
    player.press(f"{saved} a")
    player.settle()
    assert player.page.url == address
    player.page.go_back()
    player.press(f'{saved} button[title^="Delete"]')
    player.press("[data-confirm]")
    expect(player.find(saved)).to_have_count(0)
    player.page.goto(address)
    expect(player.find("h1")).to_have_text("This game no longer exists.")
