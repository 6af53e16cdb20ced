"""What a browser has kept: as each release wrote it, damaged, or not at all."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

FROZEN = Path(__file__).parents[1] / "records/frozen"


def having_kept(player, kept, route):
    texts = {name: json.dumps(value) for name, value in kept.items()}
    player.page.add_init_script(f"Object.assign(localStorage, {json.dumps(texts)})")
    player.page.goto(route)


@pytest.mark.parametrize("file", sorted(FROZEN.glob("browser-*.json")), ids=lambda it: it.stem)
def test_the_settings_lessons_and_drafts_of_each_release_open(player, file):
    kept = json.loads(file.read_text("utf-8"))
    having_kept(player, kept, "/#/")
    expect(player.find("html")).to_have_attribute("lang", kept["voidwreck.settings"]["language"])
    expect(player.find('[data-finished="true"]')).to_have_count(len(kept["voidwreck.lessons"]))
    drafts = {name.split(".")[2]: it for name, it in kept.items() if ".draft." in name}
    player.page.goto("/#/editor")
    expect(player.find('[data-list="drafts"] li')).to_have_count(len(drafts))
    for key, draft in drafts.items():
        player.page.goto(f"/#/editor/{key}")
        expect(player.find("h1")).to_have_text(draft["document"]["title"]["fr"])
        expect(player.find("[data-problems]")).to_have_attribute("data-problems", "0")


def test_a_damaged_draft_says_so_and_is_in_nobodys_way(player):
    damaged = {"document": {"rules": "classic", "level": 3}, "unsaved": True}
    kept = {"voidwreck.draft.a": damaged, "voidwreck.draft.b": {"document": 7, "unsaved": True}}
    having_kept(player, kept | {"voidwreck.keys": [None, "é\n"]}, "/#/editor/a")
    expect(player.page.get_by_role("alert")).to_contain_text("damaged")
    player.press(".editor-refused a")
    expect(player.find('[data-list="drafts"] li')).to_have_count(1)
    assert player.page.evaluate("JSON.parse(localStorage['voidwreck.draft.a'])") == damaged


def test_a_draft_that_cannot_be_kept_is_not_left_without_a_warning(player):
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); }")
    player.page.goto("/#/editor/new/classic")
    player.press('[data-path="title"] input')
    player.page.keyboard.type("Mine")
    expect(player.find('[data-status="fleeting"]')).to_be_visible()
    leave = "dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert not player.page.evaluate(leave)
    player.press(".editor-bar a")
    expect(player.find('[data-list="drafts"] li')).to_have_count(1)
    assert not player.page.evaluate(leave)
