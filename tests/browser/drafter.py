"""Someone at the map editor, who aims at squares and counts every press."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

from playwright.sync_api import Locator, Page

from voidwreck.missions.tiles import Point, tile_of

ON_PAGE = """([x, y]) => {
    const sheet = document.querySelector(".map-canvas .board-sheet > g").getScreenCTM();
    const at = new DOMPoint(x * 100 + 50, y * 100 + 50).matrixTransform(sheet);
    return [at.x, at.y];
}"""
KEPT = """() => localStorage[
    Object.keys(localStorage).find((it) => it.endsWith(location.hash.split("/").at(-1)))]"""
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


def marks(drawing: str, by: Point = (0, 0)) -> dict[Point, str]:
    rows = enumerate(drawing.splitlines())
    return {(x + by[0], y + by[1]): m for y, row in rows for x, m in enumerate(row) if m != "#"}


def _around(squares: Iterable[Point]) -> set[Point]:
    return {(x + dx, y + dy) for x, y in squares for dx, dy in SIDES}


def sections(labels: dict[Point, str]) -> list[frozenset[Point]]:
    """Each after one that it touches."""
    found: list[frozenset[Point]] = []
    laid: set[Point] = set()
    while left := labels.keys() - laid:
        section = {start := min(left & _around(laid) or left)}
        while more := {s for s in _around(section) & left - section if labels[s] == labels[start]}:
            section |= more
        found.append(frozenset(section))
        laid |= section
    return found


class Drafter:
    """Squares are the canvas's, which are the file's until the drawing grows up or left."""

    def __init__(self, page: Page, route: str) -> None:
        self.page = page
        self.presses: Counter[str] = Counter()
        page.goto(f"/#/editor/{route}")
        self.reviewed()

    def reviewed(self) -> None:
        self.page.wait_for_selector(".desk[data-current=true]")

    @property
    def document(self) -> dict[str, Any]:
        return json.loads(self.page.evaluate(KEPT))["document"]

    def drawn(self, key: str = "plan", level: int = 0) -> dict[Point, str]:
        x, y = map(int, self.page.locator(".map-editor").get_attribute("data-origin").split(","))
        document = self.document
        return marks(document.get("level", [document])[level][key], (x, y))

    @property
    def ghost(self) -> set[Point]:
        squares = self.page.locator("[data-ghost]").get_attribute("data-ghost").split()
        return {(int(x), int(y)) for x, y, *_ in (square.split(",") for square in squares)}

    def tool(self, name: str) -> Locator:
        return self.page.locator(f'.map-editor [data-tool="{name}"]')

    def place(self, square: Point) -> list[float]:
        return self.page.evaluate(ON_PAGE, square)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.presses["keys"] += 1
            self.page.keyboard.press(key)

    def hover(self, square: Point) -> None:
        self.page.mouse.move(*self.place(square))

    def click(self, *squares: Point) -> None:
        for square in squares:
            self.presses["clicks"] += 1
            self.page.mouse.click(*self.place(square))

    def drag(self, start: Point, end: Point, button: str = "left") -> None:
        self.presses["drags"] += 1
        goal = self.place(end)
        self.hover(start)
        self.page.mouse.down(button=button)
        self.page.mouse.move(*goal, steps=2)
        self.page.mouse.up(button=button)

    def tap(self, square: Point) -> None:
        self.page.touchscreen.tap(*self.place(square))

    def swipe(self, *fingers: tuple[Point, Point]) -> None:
        """The fingers land one after another, then move together."""
        session = self.page.context.new_cdp_session(self.page)
        starts, ends = (
            [dict(zip("xy", self.place(s), strict=True), id=i) for i, s in enumerate(squares)]
            for squares in zip(*fingers, strict=True)
        )
        landings = [("touchStart", starts[: i + 1]) for i in range(len(starts))]
        for kind, points in [*landings, ("touchMove", ends), ("touchEnd", [])]:
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def lay(self, section: frozenset[Point]) -> None:
        """Takes its tile, points at its middle, and turns the ghost until it lies right."""
        button = self.tool(tile_of(section).id)
        if button.get_attribute("aria-pressed") == "false":
            self.press(button.get_attribute("aria-keyshortcuts").lower())
        x, y = (sum(axis) / len(section) for axis in zip(*section, strict=True))
        middle = min(sorted(section), key=lambda s: (s[0] - x) ** 2 + (s[1] - y) ** 2)
        self.hover(middle)
        for _ in range(8):
            if self.ghost == section:
                return self.click(middle)
            self.press("r")
        raise AssertionError(f"No turn of the tile gives {sorted(section)}.")

    def enter(self, level: dict[str, str], by: Point) -> None:
        """A map's tiles, doors and entry areas."""
        for section in sections(marks(level["sections"], by)):
            self.lay(section)
        for key, mark in ("d+", "n@"):
            self.press(key)
            self.click(*(s for s, m in marks(level["plan"], by).items() if m == mark))
