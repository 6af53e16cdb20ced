"""The computer's levels, its hints, and each mission's lean."""

import re

from playwright.sync_api import expect

from tests.browser.staging import UNWORDED
from tests.server.arena import arena
from voidwreck.players import LEVELS
from voidwreck.records import new_game
from voidwreck.server.settings import Settings

ALONE = Settings({"marines": "human", "aliens": "idle"})


def hinted(player):
    with player.page.expect_response("**/hint") as response:
        player.press('[data-command="hint"]')
    expect(player.find('[data-follow][aria-disabled="false"]')).to_be_visible()
    assert not UNWORDED.search(player.find(".hint").inner_text())
    return response.value.json()


def test_the_level_chosen_plays_and_is_remembered(stage):
    player = stage.menu()
    player.press('[data-mission="classic/suicide-mission"]')
    levels = player.find("[data-levels] input")
    expect(levels).to_have_count(len(LEVELS))
    assert levels.evaluate_all("(all) => all.map((it) => it.value)") == list(LEVELS)
    player.press('[data-levels] [value="planner"]')
    player.press("[data-start]")
    player.settle()
    stored = stage.store.listing(player.find(".game").get_attribute("data-table"))
    assert stored.settings.seats == {"marines": "human", "aliens": "planner"}

    stage.menu().press('[data-mission="classic/defend"]')
    expect(player.find('[data-levels] [value="planner"]')).to_be_checked()
    player.press('[data-levels] [value="tactician"]')
    player.press('[data-mode="shared"]')
    expect(levels).to_have_count(0)


def test_a_hint_is_shown_on_the_board_with_its_reasons_and_can_be_followed(stage):
    player = stage(arena(stealer="12,1"), ALONE, french_phone=True)
    hint = hinted(player)
    expect(player.find(".hint-steps li")).to_have_count(len(hint["steps"]))
    expect(player.find(".hint-why")).not_to_be_empty()
    expect(player.find(".subject")).to_have_attribute("data-subject", hint["piece"])
    expect(player.find(".board [data-preview]")).to_have_count(1)
    assert player.decisions == []
    player.decide("[data-follow]")
    assert player.sent == [action for step in hint["steps"] for action in step["actions"]]
    expect(player.find(".hint")).to_have_count(0)


def test_a_hint_between_battles_names_its_order(stage):
    player = stage(new_game("crusade/first-game", 1, {"max_rounds": None}), ALONE)
    (step,) = hinted(player)["steps"]
    _, counter, _ = step["actions"][0].split()
    expect(player.find(".hint-steps")).to_have_text(re.compile(f"Move {counter} to: Centre"))
    player.page.keyboard.press("Escape")
    expect(player.find(".hint")).to_have_count(0)


def test_the_mission_list_shows_each_lean(stage):
    def with_leans(route):
        cards = route.fetch().json()[:3]
        for card, wins in zip(cards, (40, 39, None), strict=True):
            card["lean"] = wins and {"seat": "marines", "wins": wins, "games": 100}
        route.fulfill(json=cards)

    player = stage(arena(), ALONE)
    player.page.route("**/api/missions", with_leans, times=1)
    expect(stage.menu().find(".lean")).to_have_text(["4060Even", "3961Favours the Genestealers"])
