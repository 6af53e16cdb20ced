"""Each lesson, followed to its end by pressing what the coach rings."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.pupil import Pupil
from tests.browser.staging import UNWORDED
from voidwreck.records.game import start
from voidwreck.server import starting

# The dice are real, and can beat a pupil who does as he is told.
ATTEMPTS = 6
BASICS = {
    "moving": {"arrive", "face", "walk", "turn", "first-end", "leave"},
    "doors": {"deploy", "open", "shoot-door", "leave"},
    "blips": {"blip", "wait", "converted", "first-shot"},
    "overwatch": {"overwatch", "next", "clear-view", "command", "top-up"},
    "flamer": {"flamer", "lure", "burn", "burn-nest"},
    "aliens": {"brood", "send", "creep", "convert", "rush", "claws"},
}
FIRST_GAMES = {
    "modern": {"redraw", "veterans", "cannon", "guard", "storm"},
    "exploring": {"ship", "points", "recon", "recon-too", "explore"},
    "battle": {"file-in", "extra"},
    "skirmish": {"race", "set-up", "to-relic", "your-orks"},
}


@pytest.fixture(autouse=True)
def _the_same_dice_every_time(monkeypatch):
    """The stage's server runs in this process. Each new attempt at a lesson has the next seed."""
    attempts = Counter()

    def seeded(mission, _, options):
        attempts[mission.id] += 1
        return start(mission, str(attempts[mission.id]), options)

    monkeypatch.setattr(starting, "start", seeded)


def enrol(player, lesson):
    player.press(".invitation summary")
    player.press(f'.invitation ol [data-lesson="{lesson}"]')
    return Pupil(player)


def leave_verdict(player, button):
    table = player.find(".game").get_attribute("data-table")
    player.press(f".coach-ways {button}")
    player.find(f'.game:not([data-table="{table}"])').wait_for()


def assert_worded(pupil):
    assert [it for it in pupil.heard.values() if "coach-" in it or UNWORDED.search(it)] == []


def test_one_click_leads_through_the_six_lessons_to_a_real_mission(visit, theatre):
    player = visit(theatre)
    player.page.goto("/")
    player.press(".invitation-next [data-lesson]")
    for lesson, steps in BASICS.items():
        pupil = Pupil(player)
        for _ in range(ATTEMPTS):
            pupil.follow()
            if pupil.won and steps <= pupil.heard.keys():
                break
            leave_verdict(player, f'[data-lesson="{lesson}"]')
        assert player.mission["id"] == f"classic/lesson-{lesson}"
        assert pupil.won
        assert steps <= pupil.heard.keys()
        assert_worded(pupil)
        if lesson != "aliens":
            leave_verdict(player, ".primary")
    player.press(".coach-ways .primary")
    expect(player.find("dialog[open]")).to_contain_text("Suicide Mission")
    player.page.reload()
    expect(player.find('.invitation [data-finished="true"]')).to_have_count(len(BASICS))
    expect(player.find(".invitation-next")).to_have_count(0)
    expect(player.find('[data-mission*="lesson"]')).to_have_count(0)
    expect(player.find("main")).not_to_contain_text("First Steps")


@pytest.mark.parametrize("lesson", FIRST_GAMES)
def test_a_first_game_is_guided_to_its_end(stage, lesson):
    french_phone = lesson in ("modern", "exploring")
    pupil = enrol(stage.menu(french_phone), lesson)
    pupil.follow()
    assert pupil.player.view["outcome"]
    assert FIRST_GAMES[lesson] <= pupil.heard.keys()
    assert_worded(pupil)
    assert lesson in pupil.page.evaluate("localStorage['voidwreck.lessons']")


def test_the_coach_follows_a_reload_a_detour_an_undo_and_a_loss(stage):
    player = stage.menu()
    pupil = enrol(player, "flamer")
    pupil.follow(until="lure")
    player.page.reload()
    assert pupil.listen()["step"] == "lure"
    expect(player.find('.coach [aria-live="polite"]')).to_contain_text("Press “End turn”.")
    assert violations(player) == []
    player.press(".coach [data-rule]")
    expect(player.find('dialog[open] [id="classic.blip.no-sight"]')).to_be_in_viewport()
    player.page.keyboard.press("Escape")
    player.decide(player.square("2,4"))
    assert pupil.listen()["step"] == "lure"
    player.command("undo")
    assert (pupil.listen()["step"], player.piece("flamer-1")["square"]) == ("lure", "0,4")

    player.press('[data-action="self-destruct"]')
    player.press("[data-confirm]")
    expect(player.find('.coach [data-won="false"]')).to_contain_text("Not this time")
    assert "flamer" not in str(player.page.evaluate("localStorage['voidwreck.lessons']"))
    lost = player.find(".game").get_attribute("data-table")
    with player.page.expect_response(lambda response: response.request.method == "DELETE"):
        leave_verdict(player, ".primary")
    pupil.follow(until="flamer")
    assert stage.store.listing(lost) is None


def test_the_keyboard_is_led_through_a_lesson_by_its_words_alone(stage):
    player = stage.menu()
    player.find(".invitation summary").press("Enter")
    player.find('.invitation ol [data-lesson="moving"]').press("Enter")
    pupil, keys = Pupil(player), player.page.keyboard
    for _ in BASICS["moving"] | {"to-exit", "verdict"}:
        if (cue := pupil.listen())["step"] == "verdict":
            break
        for count, way in re.findall(r"(\d) (left|right|up|down)", cue["words"]):
            for _ in range(int(count)):
                keys.press(f"Arrow{way.title()}")
        before = player.find(".game").get_attribute("data-number")
        keys.press("Enter")
        player.find(f'.game:not([data-number="{before}"])').wait_for()
    assert pupil.won
    expect(player.find('.coach-ways [data-lesson="doors"]')).to_be_focused()
