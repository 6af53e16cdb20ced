"""The menu's two rule sets, and the force builder."""

from playwright.sync_api import expect

from tests.browser.accessibility import violations

FIRST = '[data-mission="classic/suicide-mission"]'


def open_builder(player):
    player.page.goto("/")
    player.press(FIRST)
    player.press('.variant [value="modern"]')
    player.press("[data-build]")
    expect(player.find("[data-points]")).to_have_attribute("data-points", "17")


def marines(player):
    return [piece["unit"] for piece in player.view["pieces"] if piece["seat"] == "marines"]


def test_a_force_is_built_saved_loaded_and_played_with_a_duct(player):
    page, problems = player.page, player.find('[data-verdict="problem"]')
    open_builder(player)
    player.press("[data-clear]")
    expect(problems).to_have_count(2)
    for unit in ("librarian", "librarian", "techmarine"):
        player.find(f'[data-recruit="{unit}"]').press("Enter")
    expect(player.find("[data-points]")).to_have_text("41 points")
    expect(player.find(".answer")).to_contain_text("One Broodlord")

    name = "<b>Wardens</b>"
    player.press('.builder [value="saved"]')
    expect(player.page.get_by_text("No saved forces yet")).to_have_css("position", "static")
    player.find('[name="force-name"]').fill(name)
    page.keyboard.press("Enter")
    expect(player.find("[data-force] strong")).to_have_text(name)
    player.press("[data-reset]")
    expect(player.find("[data-points]")).to_have_text("17 points")
    page.get_by_label(f"Load {name}").click()
    page.get_by_label(f"Delete {name}").click()
    player.press("[data-confirm]")
    expect(player.find("[data-force]")).to_have_count(0)

    player.press('.builder [value="ducts"]')
    line = player.find('[data-duct="18,16 24,16"]').bounding_box()
    page.mouse.click(line["x"] + line["width"] / 2, line["y"] + line["height"] / 2)
    expect(player.find(".duct-bonus")).to_contain_text("5 of 12 tiles: 4 bonus command points")
    page.keyboard.press("Escape")
    player.press('[data-mode="solo"]')
    player.press("[data-start]")
    player.settle()
    assert marines(player) == ["librarian", "librarian", "techmarine"]
    assert player.view["command"]["reserve"] == 4
    page.goto("/")
    expect(player.find(".saved > li").first).to_contain_text("Modern rules")


def test_on_a_phone_an_illegal_force_says_why_and_grey_knights_take_one_tap(visit):
    player = visit(phone=True, locale="fr-FR")
    open_builder(player)
    player.press('[data-member="terminator-flamer"] button')
    expect(player.find(".verdict")).to_contain_text("Il faut un lance-flammes lourd")
    assert violations(player) == []
    player.press("[data-done]")
    expect(player.find("[data-start]")).to_have_attribute("aria-disabled", "true")
    player.press("[data-build]")
    player.press('[name="grey-knights"]')
    expect(player.find(".answer")).to_contain_text("Blips de 4 à 6")
    player.press('.builder [value="roster"]')
    expect(player.find('[data-recruit="grey-knight-sword"]')).to_have_attribute("data-count", "1")
    player.press('.builder [value="ducts"]')
    player.find(".duct-list select").select_option("18,16 24,16")
    player.press("[data-add-duct]")
    expect(player.find(".duct-bonus")).to_contain_text("4 points de commandement bonus")
    assert player.find(".builder").evaluate("it => it.scrollWidth <= it.clientWidth")
    player.press("[data-done]")
    player.press("[data-start]")
    player.settle()
    assert [unit.startswith("grey-knight") for unit in marines(player)] == [True] * 3


def test_the_missions_are_grouped_by_rule_set_and_two_clicks_start_a_modern_one(player):
    player.page.goto("/")
    expect(player.find('[aria-labelledby="missions-classic"] [data-mission]')).to_have_count(6)
    expect(player.find('[aria-labelledby="missions-modern"] [data-mission]')).to_have_count(12)
    player.press('[data-mission^="modern/"] >> nth=0')
    player.press("[data-start]")
    player.settle()
    assert "species" in player.view
