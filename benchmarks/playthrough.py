"""Plays each bundled mission to its end in Chromium, in each seat, by the page's own controls.

It fails on an error in the console or the server, on an id shown in place of words, on a decision
that the page gives no way to answer, and on a game that does not end. It also lists each kind of
offer that was never taken as meant.
"""

import argparse
import json
import logging
import re
import sys
import tempfile
import time
from collections import Counter
from logging.handlers import BufferingHandler
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser.conftest import QUIET, chromium
from tests.browser.follower import Follower
from tests.browser.player import Player
from tests.browser.server import in_a_thread
from tests.browser.typist import Typist
from tests.browser.wanderer import Wanderer
from voidwreck.missions import bundled_missions
from voidwreck.players import LEVELS

MOST_DECISIONS = 6000
# Without a graphics card, filling in the pixels is half the work. All is still laid out and hit.
PAINT = "(shown) => (document.documentElement.style.opacity = shown)"


class Latest:
    """The game as last stored, which spares replaying it at each decision."""

    def __init__(self, store):
        self.game = None
        for name in ("create", "append"):
            setattr(store, name, self._noting(getattr(store, name)))

    def _noting(self, write):
        def noted(id, game, *more):
            self.game = game
            return write(id, game, *more)

        return noted


def play(wanderer, mission, seat, level):
    """What went wrong."""
    player = wanderer.player
    player.page.goto("/")
    player.page.evaluate("(it) => (localStorage['voidwreck.level'] = it)", json.dumps(level))
    player.page.goto(f"/#/mission/{mission.id}")
    player.page.evaluate(PAINT, 0)
    player.find(f'[data-mode="{seat}"]').click()
    player.press("[data-start]")
    try:
        player.settle()
        if isinstance(wanderer, Follower):
            wanderer.ask_everything()
        assert wanderer.play(MOST_DECISIONS), "The game does not end"
        while player.find("[data-continue]").count():
            player.do_the_least()
        player.find(".ending").wait_for()
        faults = []
    except (AssertionError, Error) as error:
        faults = [f"stuck at {player.prompt}: {str(error).splitlines()[0]}"]
    return faults + player.errors + sorted(wanderer.unworded)


def battles_of(game):
    """Those in which both sides had a turn: an undefended objective is none."""
    turns = [it["args"] for it in game.log(None) if it["message"] == "crusade-battle-turn"]
    firsts = [it["seat"] if it["round"] == 1 else "" for it in turns]
    return len(re.findall("aliens marines|marines aliens", " ".join(firsts)))


def result_of(wanderer, game, faults, seconds):
    reason = (wanderer.player.view["outcome"] or {}).get("reason", {})
    return {
        "decisions": len(wanderer.player.decisions),
        "seconds": round(seconds),
        "battles": battles_of(game),
        "ending": " ".join(map(str, (reason.get("message"), *reason.get("args", {}).values()))),
        "taken": {" ".join(key): count for key, count in wanderer.taken.items()},
        "missed": {" ".join(key): count for key, count in wanderer.missed.items()},
        "faults": faults,
    }


def describe(name, result):
    defaults = sum(count for key, count in result["taken"].items() if key.endswith(" auto"))
    facts = [
        f"{result['decisions']} decisions ({defaults} by default) of {len(result['taken'])} kinds",
        *[f"{result['battles']} battles"] * bool(result["battles"]),
        f"{result['seconds']} s",
        result["ending"],
    ]
    print(f"{name}: {', '.join(facts)}", *result["faults"], sep="\n  ", flush=True)


def sum_up(results):
    taken, missed = (
        sum((Counter(it[key]) for it in results), Counter()) for key in ("taken", "missed")
    )
    failed = sum(bool(it["faults"]) for it in results)
    print(f"{len(taken)} kinds of answer given, {taken.total()} times; {failed} games failed")
    for key, count in sorted(missed.items()):
        if not taken[key]:
            print(f"never taken: {key} ({count} tries)")
    return failed


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="the start of a mission's id")
    parser.add_argument("--seat", help="only this one")
    parser.add_argument("--level", choices=LEVELS, default="tactician", help="the opponent")
    parser.add_argument("--follow", action="store_true", help="play to win, as crusades always do")
    parser.add_argument("--phone", action="store_true", help="by touch, in French")
    parser.add_argument("--keys", action="store_true", help="by keyboard alone")
    parser.add_argument(
        "--keep",
        type=Path,
        help="a folder for games, results and pictures of faults; it skips games that passed",
    )
    return parser.parse_args()


def run(args, folder, browser):
    missions = [it for it in bundled_missions() if it.id.startswith(tuple(args.only) or "")]
    games = [(it, seat) for it in missions for seat in it.seats if args.seat in (None, seat)]
    options = {"phone": True, "locale": "fr-FR"} if args.phone else {}
    hands = ["keys"] * args.keys + ["phone"] * args.phone
    complaints, tried = BufferingHandler(10_000), Counter()
    complaints.setLevel(logging.ERROR)
    for logger in ("voidwreck", "uvicorn.error"):
        logging.getLogger(logger).addHandler(complaints)
    with in_a_thread(folder) as (address, store):
        latest = Latest(store)
        for mission, seat in games:
            name = " ".join((mission.id, seat, *hands))
            kept = folder / f"{name.replace('/', '-').replace(' ', '-')}.json"
            result = json.loads(kept.read_text()) if kept.exists() else None
            if result is None or result["faults"]:
                player = (Typist if args.keys else Player)(browser, address, **options)
                # The hive would wait for ever for Marines who only wander.
                if args.follow or mission.id.startswith("crusade/"):
                    wanderer = Follower(player, name, lambda: latest.game)
                else:
                    wanderer = Wanderer(player, name, tried)
                began = time.monotonic()
                faults = play(wanderer, mission, seat, args.level)
                faults += map(complaints.format, complaints.buffer)
                complaints.flush()
                result = result_of(wanderer, latest.game, faults, time.monotonic() - began)
                kept.write_text(json.dumps(result, indent=1))
                if faults:
                    player.page.evaluate(PAINT, 1)
                    player.page.screenshot(path=kept.with_suffix(".png"))
                player.page.context.close()
            describe(name, result)
            yield result


def main():
    args = arguments()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = args.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        browser = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
        failed = sum_up(list(run(args, folder, browser)))
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
