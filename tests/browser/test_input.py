"""Mouse, keyboard and touch, and the presses that must do nothing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

ARROWS = {"north": "ArrowUp", "east": "ArrowRight", "south": "ArrowDown", "west": "ArrowLeft"}


def at_the_first_door(player: Player, mode: str = "shared") -> str:
    """Starts the first mission, and gives the door in front of the leading Marine."""
    player.start(mode=mode)
    player.play_until("act")
    return player.select_one_who_can("door")["square"]


def test_a_square_previews_the_walk_that_a_click_makes_and_undo_takes_back(player):
    door = at_the_first_door(player)
    with player.deciding():
        player.press(player.square(door))
    walk = max(player.offers("walk"), key=lambda offer: (not offer["cp"], offer["ap"]))
    marine = player.inspection["piece"]
    start = player.piece(marine)["square"]
    player.square(walk["square"]).hover(force=True)
    expect(player.find(".tip")).to_contain_text(f"{walk['ap']} AP")
    with player.deciding():
        player.press(player.square(walk["square"]))
    assert player.piece(marine)["square"] == walk["square"]
    player.command("undo")
    assert player.piece(marine)["square"] == start
    player.assert_board_is_the_view()


def test_a_target_shows_its_odds_and_the_log_its_dice(player):
    player.resume("shoot")
    shot = player.select_one_who_can("shoot", lambda offer: offer["odds"][0]["label"] == "kill")
    player.square(shot["square"]).hover(force=True)
    expect(player.find(".tip .odds")).to_contain_text(shot["odds"][0]["chance"])
    with player.deciding():
        player.press(player.square(shot["square"]))
    expect(player.find('.log [data-event="shot"]').last.locator(".die")).to_have_count(2)


def test_the_flamer_is_aimed_and_warns_of_friends(player):
    player.resume("flame")
    flame = player.select_one_who_can("flame", lambda offer: offer.get("warnings"))
    player.press('[data-action="flame"]')
    player.press(player.square(flame["square"]))
    expect(player.find("dialog .warning").first).to_be_visible()
    assert player.decisions == []
    with player.deciding():
        player.press("[data-confirm]")
    assert set(flame["area"]) <= set(player.view["flames"])


def test_what_is_unavailable_says_why_and_links_to_its_rule(player):
    at_the_first_door(player)
    player.find('[data-action="clear-jam"], [data-action="flame"]').click(force=True)
    link = player.find(".notice .rule-link")
    rule = link.get_attribute("data-rule")
    link.click()
    expect(player.find(f'.rule[id="{rule}"][aria-current]')).to_be_in_viewport()
    player.page.keyboard.press("Escape")
    player.press(player.square(max(player.view["doors"], key=lambda at: int(at.split(",")[0]))))
    expect(player.find(".notice")).to_contain_text("door")
    assert player.decisions[-1]["type"] == "auto"


def test_a_double_click_answers_one_question(player):
    at_the_first_door(player)
    before = len(player.decisions)
    with player.deciding():
        player.press('[data-action="turn-left"]')
    # The server has answered between the two clicks, so the second would be a legal action.
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    player.settle()
    assert len(player.decisions) == before + 1


def test_a_held_key_answers_one_question(player):
    at_the_first_door(player)
    before = len(player.decisions)
    with player.deciding():
        player.page.keyboard.down("q")
    for _ in range(3):
        player.page.keyboard.down("q")
    player.page.keyboard.up("q")
    player.settle()
    assert len(player.decisions) == before + 1


def test_the_keyboard_alone_plays(player):
    keys = player.page.keyboard
    player.page.goto("/")
    player.find("[data-mission]").first.focus()
    keys.press("Enter")
    expect(player.find("[data-start]")).to_be_focused()
    keys.press("Enter")
    player.settle()
    with player.deciding():
        keys.press("m")
    door = player.offers("door")[0]["square"]
    player.find(".board-surface").focus()
    expect(player.find("[data-cursor]")).to_have_count(1)
    keys.press(ARROWS[player.piece(player.inspection["piece"])["facing"]])
    with player.deciding():
        keys.press("Enter")
    assert player.view["doors"][door] == "open"
    with player.deciding():
        keys.press("x")
        expect(player.find("[data-confirm]")).to_be_focused()
        keys.press("Enter")
    assert (player.view["round"], player.view["turn"]) != (1, "marines")


def test_a_first_tap_previews_and_a_second_acts(visit):
    player = visit(phone=True)
    player.resume("touch")
    door = player.select_one_who_can("door")["square"]
    player.press(player.square(door))
    expect(player.find(".tip .button.primary")).to_have_text(re.compile("Open door"))
    assert player.decisions == []
    with player.deciding():
        player.press(player.square(door))
    assert player.view["doors"][door] == "open"
    assert player.page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize("press", ["click", "key"])
def test_a_press_skips_the_other_sides_turn_and_does_nothing_else(visit, press):
    player = visit(speed="normal")
    player.page.clock.install()
    player.resume(f"skip-{press}")
    end = player.find('[data-command="end"]')
    box = end.bounding_box()
    # With the page's timers stopped, the animation waits for the press however slow the machine.
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 60"))
    end.click()
    player.press("[data-confirm]")
    expect(player.find(".game")).to_have_attribute("data-playing", "true")
    if press == "click":
        player.page.mouse.click(box["x"] + 10, box["y"] + 10)
    else:
        player.page.keyboard.press("x")
    expect(player.find(".game")).to_have_attribute("data-playing", "false")
    player.assert_board_is_the_view()
    assert len(player.decisions) == 1


def test_a_standing_order_is_given_beside_the_question(player):
    player.resume("orders")
    with player.deciding():
        player.find('.dock select[name="react"]').select_option("pass")
    assert player.prompt != "react"
    player.page.get_by_label("Settings").click()
    expect(player.find('dialog select[name="react"]')).to_have_value("pass")
