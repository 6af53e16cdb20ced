"""Times the page's frames on the largest maps: at rest, panning, and during the other side's turn.

Chromium draws without a graphics card here, which is the worst case.
"""

import statistics
import sys
import tempfile
from pathlib import Path
from uuid import uuid4

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser.conftest import QUIET, chromium
from tests.browser.player import Player
from tests.browser.server import in_a_thread
from tests.browser.tour import in_the_thick
from voidwreck.server.settings import Settings

MISSIONS = ("modern/heart-of-the-wreck", 3), ("skirmish/the-warren", 3), ("crusade/first-game", 0)
FRAMES = """async ([ms, pan]) => {
    const surface = document.querySelector(".board-surface");
    const fire = (target, type, x, y) => target.dispatchEvent(new MouseEvent(type,
        { clientX: 500 + x, clientY: 350 + y, bubbles: true, buttons: 1, view: window }));
    const where = () => document.querySelector("[data-square]").getBoundingClientRect().y;
    const before = where();
    const times = [await new Promise(requestAnimationFrame)];
    if (pan) fire(surface, "mousedown", 0, 0);
    while (times.at(-1) - times[0] < ms) {
        const angle = (times.at(-1) - times[0]) / 300;
        if (pan) fire(window, "mousemove", 150 * Math.sin(angle), 100 * (1 - Math.cos(angle)));
        times.push(await new Promise(requestAnimationFrame));
    }
    if (pan) fire(window, "mouseup", 0, 0);
    if (pan && where() === before) throw new Error("The board did not move");
    return times.slice(1).map((time, index) => time - times[index]);
}"""


def summed(player, pan=False):
    frames = player.page.evaluate(FRAMES, [3000, pan])
    slow = statistics.quantiles(frames, n=20)[-1]
    return f"{1000 / statistics.mean(frames):.0f} a second, 95% within {slow:.0f} ms"


def main():
    with (
        tempfile.TemporaryDirectory() as data,
        in_a_thread(Path(data)) as (address, store),
        sync_playwright() as pw,
    ):
        player = Player(
            pw.chromium.launch(executable_path=chromium(), args=QUIET), address, speed="normal"
        )
        player.page.emulate_media(reduced_motion="no-preference")
        player.page.set_viewport_size({"width": 1366, "height": 800})
        print("| Mission | At rest | Panning | The other side's turn |\n|---|---|---|---|")
        for mission, round in MISSIONS:
            game = in_the_thick(mission, round)
            seats = dict(zip(game.seats, ("human", "tactician"), strict=True))
            seats |= {f"{game.seats[0]}/{role}": "tactician" for role in game.table.rules.roles}
            player.resume(store.create(uuid4().hex, game, Settings(seats)).id)
            player.press(".board-zoom button >> nth=0")
            player.page.wait_for_timeout(1500)
            cells = [summed(player), summed(player, pan=True)]
            player.page.wait_for_timeout(600)
            player.press('[data-command="end"]')
            player.press("[data-confirm]")
            player.find('.game[data-playing="true"]').wait_for()
            print("", f"`{mission}`", *cells, summed(player), "", sep=" | ")


if __name__ == "__main__":
    main()
