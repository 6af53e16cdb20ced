"""A real server and the system's Chromium. The page must be built: `npx vite build` in web/."""

import os
import shutil
from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.player import PATIENCE_MS, Player
from tests.browser.positions import prepare
from tests.browser.seeding import ONE_SEED
from tests.browser.server import Server, in_a_thread
from tests.browser.staging import Stage
from voidwreck.engine import dice

# Without these, Chromium calls home as it starts.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def chromium() -> str:
    return os.environ.get("VOIDWRECK_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), "")


@pytest.fixture(scope="session")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    folder = tmp_path_factory.mktemp("games")
    prepare(folder)
    with Server(folder, seeded=True) as running:
        yield running


# Playwright keeps an event loop running, which would get in the way of other folders' tests.
@pytest.fixture(scope="package")
def launch() -> Iterator[Callable[[], Browser]]:
    if not (path := chromium()):
        pytest.fail("Install Chromium, or set VOIDWRECK_CHROMIUM to its path.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield lambda: playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="package")
def browser(launch: Callable[[], Browser]) -> Browser:
    return launch()


@pytest.fixture
def visit(browser: Browser, server: Server) -> Iterator[Callable[..., Player]]:
    """Opens a blank page in a fresh profile. Any error in the console fails the test."""
    players: list[Player] = []

    def open_page(at: Server = server, kind: type[Player] = Player, **options: object) -> Player:
        players.append(kind(browser, at.address, **options))
        return players[-1]

    yield open_page
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture(scope="package")
def theatre(browser: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Stage]:
    with in_a_thread(tmp_path_factory.mktemp("staged")) as (address, store):
        yield Stage(browser, address, store)


@pytest.fixture
def stage(theatre: Stage, monkeypatch: pytest.MonkeyPatch) -> Iterator[Stage]:
    """Any error in the console fails the test."""
    monkeypatch.setattr(dice, "secrets", ONE_SEED)
    yield theatre
    errors = theatre.take_errors()
    theatre.clear()
    assert errors == []


@pytest.fixture
def player(visit: Callable[..., Player]) -> Player:
    return visit()
