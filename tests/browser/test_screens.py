"""Secrets on one screen, the choice of language, and authors' text."""

import re

from playwright.sync_api import expect


def test_one_screen_shows_a_secret_only_behind_the_curtain_or_while_peeking(player):
    roster, counter = player.find(".roster"), player.find(".gauge.command")
    values = roster.get_by_role("button", name=re.compile("worth"))
    player.start(mode="shared")
    expect(player.find(".curtain")).to_be_visible()
    assert "worth" not in roster.inner_html()
    player.do_the_least()
    expect(values).to_have_count(2)
    player.play_until("act")

    expect(counter).not_to_have_attribute("data-drawn", re.compile("."))
    player.find('[data-peek="marines"]').hover()
    player.page.mouse.down()
    drawn = player.status["peek"]["marines"]["command"]["drawn"]
    expect(counter).to_have_attribute("data-drawn", str(drawn))
    player.page.mouse.up()
    expect(counter).not_to_have_attribute("data-drawn", re.compile("."))

    player.command("end")
    player.play_until("act")
    expect(values).to_have_count(0)
    player.page.keyboard.down("2")
    expect(values).to_have_count(3)
    player.page.keyboard.up("2")
    expect(values).to_have_count(0)

    player.press(".rules-toggle button")
    player.press("[type=search]")
    player.page.keyboard.down("2")
    player.page.keyboard.down("2")
    expect(player.find("[type=search]")).to_have_value("22")
    expect(player.find('[data-peek="aliens"]')).to_have_attribute("aria-pressed", "false")


def test_the_language_follows_the_browser_until_another_is_chosen(visit):
    player = visit(locale="fr-FR")
    player.start(mode="solo")
    expect(player.find("html")).to_have_attribute("lang", "fr")
    player.play_until("act")
    player.select("marine-2")
    expect(player.find('[data-action="overwatch"]')).to_contain_text("État d’alerte2 PA")
    player.press(".log .rule-link >> nth=-1")
    expect(player.find(".rule[aria-current]")).to_contain_text("joueur")
    player.page.keyboard.press("Escape")
    player.page.get_by_label("Réglages").click()
    player.page.get_by_label("English").check()
    player.page.reload()
    expect(player.find(".log")).to_contain_text("Marine 2 deploys.")


def test_an_authors_text_is_never_markup(player):
    player.resume("markup")
    expect(player.find("h1")).to_have_text("<b>Cramped</b>")


def test_the_first_page_loads_under_500_kb(player):
    player.page.goto("/#/", wait_until="networkidle")
    expect(player.find("[data-mission]").first).to_be_visible()
    sizes = player.page.evaluate("performance.getEntries().map((it) => it.transferSize ?? 0)")
    assert 100_000 < sum(sizes) < 500_000
