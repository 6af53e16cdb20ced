"""Drawing a mission's map with a mouse, the keyboard and fingers."""

import tomllib
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.drafter import Drafter, marks, sections
from voidwreck import missions

SUICIDE_MISSION = next(Path(missions.__file__).parent.rglob("suicide-mission.toml"))


def test_a_classic_map_is_entered_from_a_blank_draft(player):
    [level] = tomllib.loads(SUICIDE_MISSION.read_text("utf-8"))["level"]
    player.page.set_viewport_size({"width": 1440, "height": 900})
    drafter, by = Drafter(player.page, "new/classic"), (-17, -12)
    drafter.press("-")
    drafter.enter(level, by)
    drafter.press("a")
    drafter.click((-13, 2))
    drafter.press("g")
    drafter.click((14, 5))

    assert drafter.drawn() == marks(level["plan"], by)
    assert sections(drafter.drawn("sections")) == sections(marks(level["sections"], by))
    assert drafter.document["squad"][0]["deploy"] == ["A"]
    assert drafter.document["objective"] == [{"kind": "burn", "zones": ["C"]}]
    expect(drafter.tool("tee")).to_have_accessible_name("T-junction · 3 left in the box")
    assert drafter.presses.total() <= 70


def test_a_selection_is_moved_turned_pasted_and_undone_and_problems_follow(player):
    page = player.page
    drafter = Drafter(page, "new/skirmish")
    drafter.drag((0, 0), (2, 1))
    drafter.press("d")
    drafter.click((3, 0))
    drafter.press("v")
    drafter.drag((-1, -1), (4, 2))
    drafter.drag((1, 1), (-3, -2))
    moved = marks("ooo+\nooo", (-4, -3))
    assert drafter.drawn() == moved

    drafter.press("Control+c", "Control+v", "r")
    drafter.click((3, 2))
    assert drafter.drawn() == moved | marks("oo\noo\noo\n#+", (2, 1))
    drafter.press("Delete")
    assert drafter.drawn() == moved
    drafter.press("Control+z", "Control+z", "Control+z")
    assert drafter.drawn() == marks("ooo+\nooo")
    drafter.press("Control+y")
    assert drafter.drawn() == moved

    drafter.reviewed()
    drafter.hover((-1, -3))
    expect(page.locator(".map-strip [data-tone=problem]")).to_contain_text("door")
    before = drafter.place((0, 0))
    drafter.drag((0, 0), (3, 0), button="right")
    assert drafter.place((0, 0))[0] > before[0] + 50
    assert drafter.drawn() == moved


def test_the_keyboard_alone_draws_two_levels_and_a_problem_leads_to_its_level(player):
    page = player.page
    drafter = Drafter(page, "new/modern")
    drafter.press("c", "ArrowUp", *["Shift+ArrowRight"] * 3, "Enter")
    assert list(drafter.drawn().values()) == ["."] * 4
    drafter.tool("add-level").press("Enter")
    drafter.press("ArrowLeft", "Enter", "ArrowDown", "d", "Enter", "PageUp")
    assert list(drafter.drawn(level=1).values()) == [".", "+"]

    page.locator(".findings li button", has_text="A door").click()
    expect(page.locator('[data-level="1"]')).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".map-sought")).to_have_count(1)

    page.locator("[data-tab=story]").click()
    page.get_by_label("Title").press_sequentially("Ex")
    expect(drafter.tool("door")).to_have_attribute("aria-pressed", "true")


def test_fingers_try_a_tile_before_laying_it_and_two_of_them_draw_nothing(visit):
    page = visit(phone=True).page
    drafter = Drafter(page, "new/classic")
    drafter.tap((0, 0))
    drafter.tool("turn").tap()
    assert drafter.drawn() == {}
    drafter.tap((0, 1))
    column = {(0, y): "." for y in range(-2, 3)}
    assert drafter.drawn() == column

    page.locator("[data-shelf=floor]").tap()
    drafter.tool("corridor").tap()
    drafter.swipe(((1, 0), (4, 0)))
    drawn = column | {(x, 0): "." for x in range(1, 5)}
    assert drafter.drawn() == drawn

    side = drafter.place((1, 0))[0] - drafter.place((0, 0))[0]
    drafter.swipe(((-2, 4), (-4, 4)), ((2, 4), (4, 4)))
    assert drafter.place((1, 0))[0] - drafter.place((0, 0))[0] > 1.5 * side
    assert drafter.drawn() == drawn
    assert page.evaluate("document.documentElement.scrollWidth") == 390
