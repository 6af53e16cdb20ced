"""Secrets on one screen, French, and what axe-core finds."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

ROOT = Path(__file__).parents[2]
AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run()).violations.flatMap(
    ({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))"""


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


def test_every_message_that_the_page_names_exists():
    known = set(
        re.findall(
            r"^ui-[\w-]+", (ROOT / "src/voidwreck/locales/en/page.ftl").read_text("utf-8"), re.M
        )
    )
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "web/src").rglob("*.ts*"))
    assert set(re.findall(r'"(ui-[\w-]+)"', sources)) <= known


def violations(player: Player) -> list[str]:
    return player.page.evaluate(VIOLATIONS)


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_axe_finds_nothing(visit, phone):
    player = visit(phone=phone)
    player.page.goto("/")
    player.page.evaluate(AXE.read_text("utf-8"))
    expect(player.find("[data-mission]").first).to_be_visible()
    assert violations(player) == []
    player.press("[data-mission] >> nth=0")
    player.press('[data-mode="shared"]')
    player.press('[name="timer"]')
    assert violations(player) == []
    player.press("[data-start]")
    player.settle()
    assert violations(player) == []
    player.page.evaluate("location.hash = '#/game/axe'")
    expect(player.find(".game")).to_have_attribute("data-prompt", "act")
    player.settle()
    assert violations(player) == []
    player.page.get_by_label("Settings").click()
    assert violations(player) == []
