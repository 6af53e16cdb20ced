"""The balance report, opened as a file."""

from playwright.sync_api import expect

from tests.lab.support import run
from voidwreck.missions import load_mission

TITLE = "</title></script><img src=x onerror=alert(1)> {{ 7 * 7 }}"


def test_the_report_keeps_a_title_as_text_loads_nothing_and_replays_a_game(browser, tmp_path):
    mission = load_mission("classic/suicide-mission")
    (tmp_path / "mine.toml").write_text(mission.source.replace(mission.title["fr"], TITLE), "utf-8")
    flags = ("--games", 3, "--seed", 1, "--player", "random", "--player", "tactician")
    done = run("report", "mine.toml", *flags, "--language", "fr", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    page, requests, errors = browser.new_page(viewport={"width": 390, "height": 844}), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: errors.append(message.text))
    page.on("pageerror", errors.append)
    page.goto((tmp_path / "mine-report.html").as_uri())

    expect(page.locator("h1")).to_have_text(TITLE)
    expect(page.locator("#rates table")).to_have_count(2)
    assert page.locator("#traffic rect").count() > 20
    assert "report-" not in page.locator("main").inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("button", name="Lecture").click()
    expect(page.locator('.pieces [data-side="marines"]')).to_have_count(5)
    page.get_by_role("slider").press("End")
    ending = page.locator(".log li").last.inner_text()
    assert page.locator("option").first.inner_text().endswith(ending)
    expect(page.get_by_role("button", name="Lecture")).to_be_visible()
    assert (len(requests), errors) == (1, [])
    page.close()
