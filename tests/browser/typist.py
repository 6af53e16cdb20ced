"""Someone at the page who has only a keyboard."""

from collections import Counter

from playwright.sync_api import Locator

from tests.browser.player import Player

MOST_KEYS = 400
TAB_TOWARDS = """(target) => {
    const now = document.activeElement;
    if (now === target) return null;
    const after = now.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    return after ? "Tab" : "Shift+Tab";
}"""
ARROWS = {"north": "ArrowUp", "east": "ArrowRight", "south": "ArrowDown", "west": "ArrowLeft"}
HANDLE = """(target) => ({ ...target.closest("[data-turn]")?.dataset })"""
ARROWS_TOWARDS = """(target) => {
    const [from, to] = [document.querySelector("[data-cursor]"), target]
        .map((it) => it?.getBoundingClientRect());
    if (!from) return { at: "", keys: ["ArrowUp"] };
    const [x, y] = [["x", "width"], ["y", "height"]]
        .map(([at, size]) => to[at] + to[size] / 2 - from[at] - from[size] / 2);
    if (Math.max(Math.abs(x), Math.abs(y)) < Math.min(to.width, to.height) / 2) return null;
    const keys = [x > 0 ? "ArrowRight" : "ArrowLeft", y > 0 ? "ArrowDown" : "ArrowUp"];
    const at = [x, y].map((it) => Math.round((4 * it) / from.width)).join();
    return { at, keys: Math.abs(x) > Math.abs(y) ? keys : keys.reverse() };
}"""


class Typist(Player):
    """It tabs to a control and presses Enter, and steers the board's cursor with the arrows."""

    def press(self, target: str | Locator, **_: object) -> None:
        found = (self.find(target) if isinstance(target, str) else target).first
        found.wait_for()
        if found.evaluate("(it) => it instanceof SVGElement"):
            self._tab_to(self.find(".board-surface"))
            if handle := found.evaluate(HANDLE):
                self._steer_to(self.square(handle["turnAt"]))
                self.page.keyboard.press(f"Shift+{ARROWS[handle['turn']]}")
                return
            self._steer_to(found)
        else:
            self._tab_to(found)
        self.page.keyboard.press("Enter")

    def can_reach(self, square: str | Locator) -> bool:
        """The view follows the cursor."""
        return True

    def _tab_to(self, target: Locator) -> None:
        for _ in range(MOST_KEYS):
            if (key := target.evaluate(TAB_TOWARDS)) is None:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab never reaches {target}")

    def _steer_to(self, target: Locator) -> None:
        visits: Counter = Counter()
        for _ in range(MOST_KEYS):
            if not (way := target.evaluate(ARROWS_TOWARDS)):
                return
            # Another way at each return to a square, which gets round any corner.
            keys = list(dict.fromkeys((*way["keys"], *ARROWS.values())))
            self.page.keyboard.press(keys[visits[way["at"]] % len(keys)])
            visits[way["at"]] += 1
            self.page.evaluate("() => new Promise(requestAnimationFrame)")
        raise AssertionError(f"The cursor never reaches {target}")
