"""Plays each bundled mission to its end in Chromium, in each seat, against the tactician.

It fails on an error in the console, on an id shown in place of words, and on a decision that the
page gives no way to answer. It also lists each kind of offer that was never taken as meant.
"""

import argparse
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser.conftest import QUIET, chromium
from tests.browser.player import Player
from tests.browser.server import Server
from tests.browser.typist import Typist
from tests.browser.wanderer import Wanderer
from voidwreck.missions import bundled_missions


def play(wanderer, mission, seat, most):
    """What went wrong."""
    player = wanderer.player
    player.page.goto(f"/#/mission/{mission.id}")
    player.find(f'[data-mode="{seat}"]').click()
    player.press("[data-start]")
    try:
        player.settle()
        if not wanderer.play(most):
            player.decide('[data-icon="settings"]', "[data-resign]", "[data-confirm]")
        while player.find("[data-continue]").count():
            player.do_the_least()
        player.find(".ending").wait_for()
        faults = []
    except (AssertionError, Error) as error:
        faults = [f"stuck at {player.prompt}: {str(error).splitlines()[0]}"]
    return faults + player.errors + sorted(wanderer.unworded)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="the start of a mission's id")
    parser.add_argument("--most", type=int, default=400, help="decisions, after which it resigns")
    parser.add_argument("--phone", action="store_true", help="by touch, in French")
    parser.add_argument("--keys", action="store_true", help="by keyboard alone")
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each fault")
    args = parser.parse_args()
    missions = [it for it in bundled_missions() if it.id.startswith(tuple(args.only) or "")]
    options = {"phone": True, "locale": "fr-FR"} if args.phone else {}
    kind = Typist if args.keys else Player
    tried, taken, missed, failed = Counter(), Counter(), Counter(), 0
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as at, sync_playwright() as pw:
        browser = pw.chromium.launch(executable_path=chromium(), args=QUIET)
        for mission, seat in ((it, seat) for it in missions for seat in it.seats):
            player, began = kind(browser, at.address, **options), time.monotonic()
            wanderer = Wanderer(player, (mission.id, seat), tried)
            faults = play(wanderer, mission, seat, args.most)
            count, seconds = len(player.decisions), time.monotonic() - began
            end = (player.view.get("outcome") or {}).get("reason", {}).get("message")
            print(
                f"{mission.id} {seat}: {count} decisions, {seconds:.0f} s, {end}",
                *faults,
                flush=True,
            )
            if faults and args.pictures:
                name = f"{mission.id}-{seat}.png".replace("/", "-")
                player.page.screenshot(path=args.pictures / name)
            player.page.context.close()
            taken, missed, failed = (
                taken + wanderer.taken,
                missed + wanderer.missed,
                failed + bool(faults),
            )
    print(f"{len(taken)} kinds of answer given, {taken.total()} times; {failed} games failed")
    for (prompt, kind), count in sorted(missed.items()):
        if not taken[prompt, kind]:
            print(f"never taken: {kind} in answer to {prompt} ({count} tries)")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
