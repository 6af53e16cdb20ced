"""Photographs every screen: on a desktop in English, and on a phone in French."""

import argparse
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser.conftest import QUIET, chromium
from tests.browser.server import in_a_thread
from tests.browser.staging import Stage
from tests.browser.tour import LEGS

SIZES = "desktop", "phone"
SETTLING_MS = 500


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("legs", nargs="*", help=", ".join(leg.__name__ for leg in LEGS))
    parser.add_argument("--only", choices=SIZES)
    args = parser.parse_args()
    legs = [leg for leg in LEGS if leg.__name__ in args.legs or not args.legs]
    with (
        tempfile.TemporaryDirectory() as data,
        in_a_thread(Path(data)) as (address, store),
        sync_playwright() as playwright,
    ):
        stage = Stage(
            playwright.chromium.launch(executable_path=chromium(), args=QUIET), address, store
        )
        stage.player(False).page.set_viewport_size({"width": 1366, "height": 800})
        for size, leg in (
            (size, leg) for size in SIZES if args.only in (None, size) for leg in legs
        ):
            page = stage.player(size == "phone").page
            for screen in leg(stage, size == "phone"):
                page.wait_for_timeout(SETTLING_MS)
                page.screenshot(path=args.folder / f"{size}-{screen}.png")


if __name__ == "__main__":
    main()
