"""The editor around its map: forms, drafts, files, trials, the sheet and random missions."""

import re
import tomllib
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import Player

MARKUP = '<img src=x onerror="alert(1)"> & "quoted"'


def edit(player: Player, mission: str) -> None:
    player.page.goto(f"/#/editor/from/{mission}")
    player.find('.desk[data-current="true"]').wait_for()


def exported(player: Player) -> Path:
    with player.page.expect_download() as download:
        player.press('[data-act="export"]')
    return download.value.path()


def test_the_forms_keep_the_books_figures_and_the_problems_up_to_date(player):
    edit(player, "modern/cold-storage")
    expect(player.find('[data-figure="points"]')).to_contain_text("18 points")
    player.press('[data-tab="marines"]')
    player.press('[data-member="terminator-flamer"] button')
    expect(player.find('[data-figure="points"]')).to_contain_text("12 points")
    player.press('[data-tab="aliens"]')
    player.find('[name="blips.per_turn"]').fill("3")
    expect(player.find('[data-figure="walk"]')).to_contain_text("5 turns × 3 = 15 blips")

    player.press('[data-tab="goals"]')
    player.find('[name="objective.0.kind"]').select_option("burn")
    expect(player.find('[data-finding][data-mild="false"]')).to_contain_text("flame")
    player.press('[data-act="play"]')
    expect(player.find(".editor-news")).to_contain_text("First mend")
    player.page.keyboard.press("Control+z")
    expect(player.find("[data-problems]")).to_have_text("Ready to play")
    document = tomllib.loads(exported(player).read_text("utf-8"))
    assert (document["blips"]["per_turn"], document["objective"][0]["kind"]) == (3, "seek")


def test_a_draft_survives_a_reload_is_saved_played_and_printed_as_text(player):
    edit(player, "classic/suicide-mission")
    player.find('[data-path="title"] input').fill(MARKUP)
    player.find('[data-path="briefing"] textarea').fill(MARKUP)
    player.page.reload()
    expect(player.find("h1")).to_have_text(MARKUP)
    player.press('[data-act="print"]')
    expect(player.find(".sheet h1")).to_have_text(MARKUP)
    expect(player.find(".sheet .plan").first).to_be_visible()
    expect(player.find(".sheet-needs")).to_contain_text(re.compile(r"Crossroads\d"))
    expect(player.find('.sheet [data-part="forces"]')).to_contain_text("Squad 1 deploys in")
    expect(player.find("img")).to_have_count(0)
    player.press('[data-act="back"]')
    player.press('[data-act="save"]')
    expect(player.find('[data-status="saved"]')).to_be_visible()
    draft = player.page.url
    player.press('[data-act="play"]')
    player.settle()
    game = player.page.url

    player.page.goto(draft)
    player.find('[data-path="title"] input').fill("Second thoughts")
    player.press('[data-act="save"]')
    expect(player.find('[data-status="saved"]')).to_be_visible()
    player.page.goto(game)
    expect(player.find("h1")).to_have_text(MARKUP)
    player.page.goto("/#/")
    player.press('[data-mission]:has-text("Second thoughts")')
    player.press("[data-edit]")
    expect(player.find('[data-status="saved"]')).to_be_visible()
    player.page.goto("/#/editor")
    player.page.get_by_label("Delete Second thoughts").click()
    player.press("[data-confirm]")
    expect(player.page.get_by_text("Second thoughts")).to_have_count(0)


def test_a_file_is_imported_or_refused_with_its_line(player, tmp_path):
    edit(player, "skirmish/reliquary")
    text, file = exported(player).read_text("utf-8"), tmp_path / "mine.toml"
    player.page.goto("/#/editor")
    file.write_text(text.replace("\nplan =", "\npaln ="), "utf-8")
    player.find('input[type="file"]').set_input_files(file)
    line = text[: text.index("\nplan =")].count("\n") + 2
    expect(player.find("dialog")).to_contain_text(re.compile(rf"{line}.*paln.*plan"))
    player.page.keyboard.press("Escape")
    file.write_text(text, "utf-16", newline="\r\n")
    player.find('input[type="file"]').set_input_files(file)
    expect(player.find("[data-problems]")).to_have_text("Ready to play")
    assert exported(player).read_text("utf-8") == text


def test_an_unfinished_file_opens_and_says_what_it_lacks(player, tmp_path):
    (file := tmp_path / "begun.toml").write_text('rules = "modern"\n[[squad]]\n', "utf-8")
    player.page.goto("/#/editor")
    player.find('input[type="file"]').set_input_files(file)
    expect(player.find("h1")).to_have_text("Untitled mission")
    expect(player.find('[data-tab="marines"]')).to_have_attribute("data-troubled", "true")
    for page in ("marines", "aliens", "goals", "special"):
        player.press(f'[data-tab="{page}"]')
        expect(player.find(".desk")).to_have_attribute("data-page", page)


def test_passing_through_a_field_changes_nothing(player, tmp_path):
    file = tmp_path / "zero.toml"
    file.write_text('rules = "classic"\ntitle = "Zero"\n[blips]\nstart = 0\n', "utf-8")
    player.page.goto("/#/editor")
    player.find('input[type="file"]').set_input_files(file)
    player.press('[data-tab="aliens"]')
    player.press('[name="blips.start"]')
    player.press('[data-tab="goals"]')
    expect(player.find(".desk")).to_have_attribute("data-page", "goals")
    expect(player.find('[data-act="undo"]')).to_have_attribute("aria-disabled", "true")


def test_a_mission_that_opens_slowly_does_not_call_back_whoever_has_left(player):
    held = []
    player.page.route("**/api/editor/copy?*", lambda route: held.append(route))
    with player.page.expect_request("**/api/editor/copy?*"):
        player.page.goto("/#/editor/from/classic/rescue")
    player.page.goto("/#/editor")
    player.find("[data-original]").first.wait_for()
    with player.page.expect_request_finished(lambda request: "copy" in request.url):
        held[0].continue_()
    player.page.evaluate("fetch('/api/visitor').then((it) => it.text())")
    assert player.page.evaluate("location.hash") == "#/editor"


def test_a_simulation_shows_its_results_as_they_come_and_can_be_stopped(player):
    edit(player, "classic/suicide-mission")
    player.press('[data-tab="trial"]')
    player.find('[name="trial.count"]').select_option(index=2)
    player.press('[data-act="simulate"]')
    expect(player.find('.trial-rate[data-seat="aliens"]:not([data-wins="0"])')).to_be_visible()
    player.press("[data-stop]")
    results = player.find('[data-running="false"]')
    wins = (rate.get_attribute("data-wins") for rate in results.locator(".trial-rate").all())
    assert sum(map(int, wins)) == int(results.get_attribute("data-games")) < 100
    expect(player.find(".map-heat path").first).to_be_visible()


def test_a_random_mission_is_made_to_order_and_played(player):
    player.page.goto("/#/")
    player.press("[data-random]")
    player.press('.random-order [value="classic"]')
    player.find('[name="objective"]').select_option("escape")
    player.find('[name="seed"]').fill("7")
    expect(player.find('[data-made*="escape-7"] .briefing-goal')).to_contain_text("Marines out")
    player.press("[data-choose]")
    player.press("[data-start]")
    player.settle()
    assert player.mission["id"].startswith("classic/escape-7")
