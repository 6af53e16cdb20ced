"""The rules reference and the units' cards."""

from playwright.sync_api import expect


def test_a_search_leads_to_a_rule_and_back_to_its_other_results(visit):
    player = visit(locale="fr-FR")
    player.page.goto("/#/")
    player.page.get_by_role("button", name="Règles", exact=True).click()
    expect(player.find("article.rules")).to_have_attribute("lang", "fr")
    player.find("[type=search]").fill("enrayement")
    player.press('.rules-found [data-rule="classic.overwatch.jam"]')
    expect(player.find(".rule[aria-current]")).to_have_id("classic.overwatch.jam")
    expect(player.find(".rules-note")).to_have_count(0)

    player.press("[type=search]")
    expect(player.find(".rules-found mark").first).to_contain_text("nrayement")
    player.press('.rules-books [value="modern"]')
    expect(player.find("article.rules")).to_have_attribute("lang", "en")
    expect(player.find(".rules-note")).to_contain_text("anglais")


def test_the_selected_piece_opens_its_card_with_the_odds(player):
    player.start()
    player.play_until("act")
    player.select("sergeant-1")
    player.press("[data-subject]")
    expect(player.find('[data-attacker="sergeant"] tr').first).to_contain_text("11/3631%")
    player.press("[data-back]")
    player.press('.rules-books [value="modern"]')
    player.press('[data-unit="terminator-flamer"]')
    burns = player.find('[data-attacker="terminator-flamer"] .unit-chance').first
    expect(burns).to_have_text("83%")
    player.find(".unit-duel select").select_option("broodlord")
    expect(burns).to_have_text("0%")
