"""Someone at the page. It presses what a person would, and overhears the socket to check."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, ConsoleMessage, Locator, WebSocket

from tests.support.restorer import Restorer

Offer = dict[str, Any]

PATIENCE_MS = 40_000
DESKTOP = {"viewport": {"width": 1100, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

SETTLED = """(before) => {
    const game = document.querySelector(".game");
    if (!game || game.dataset.number === before || game.dataset.playing === "true") return false;
    const waits = game.querySelector(".curtain, .ending, [data-continue]");
    return game.dataset.ready === "true" || !!waits;
}"""
BARE_MENU = """() => document.querySelector(".menu")
    && !document.querySelector(".menu dialog[open]")"""
ON_TOP = """(square) => {
    const { x, y, width, height } = square.getBoundingClientRect();
    return !!document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".board-surface");
}"""
DRAWN = """() => {
    const all = (name) => [...document.querySelectorAll(`.board [data-${name}]`)]
        .map(({ dataset }) => dataset);
    return {
        pieces: Object.fromEntries(
            all("piece").map((it) => [it.piece, [it.at, it.facing ?? null, it.markers]])),
        doors: Object.fromEntries(all("door").map((it) => [it.door, it.state])),
        flames: all("flame").map((it) => it.flame).sort(),
    };
}"""


class Player:
    def __init__(
        self,
        browser: Browser,
        address: str,
        *,
        phone: bool = False,
        locale: str = "en-GB",
        speed: str = "off",
    ) -> None:
        context = browser.new_context(
            base_url=address,
            locale=locale,
            # The proxy's certificate is one that its test has made.
            ignore_https_errors=address.startswith("https"),
            # The board's idle animations are dear without a graphics card.
            reduced_motion="reduce",
            storage_state={"origins": [_remembered(address, speed)]},
            **(PHONE if phone else DESKTOP),
        )
        context.set_default_timeout(PATIENCE_MS)
        self.phone = phone
        self.errors: list[str] = []
        self.decisions: list[dict[str, Any]] = []
        """The requests sent, other than inspections and pings."""
        self.status: dict[str, Any] = {}
        self.mission: dict[str, Any] = {}
        self.inspection: dict[str, Any] = {}
        self.page = context.new_page()
        self.page.on("console", self._on_console)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self._on_request(address, request.url))
        self.page.on("websocket", self._overhear)

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.errors.append(message.text)

    def _on_request(self, address: str, url: str) -> None:
        if not url.startswith(address):
            self.errors.append(f"Loaded from another host: {url}")

    def _overhear(self, socket: WebSocket) -> None:
        restore = Restorer()

        def sent(text: str | bytes) -> None:
            if (request := json.loads(text))["type"] not in ("inspect", "ping"):
                self.decisions.append(request)

        def received(text: str | bytes) -> None:
            reply = restore(text)
            self.inspection = {} if reply["type"] == "snapshot" else self.inspection
            self.status = reply.get("status", self.status)
            self.mission = reply.get("mission", self.mission)
            if reply["type"] == "inspection":
                self.inspection = reply

        socket.on("framesent", sent)
        socket.on("framereceived", received)

    @property
    def view(self) -> dict[str, Any]:
        return self.status["view"]

    @property
    def prompt(self) -> str | None:
        return self.status["prompt"] and self.status["prompt"]["kind"]

    def piece(self, name: str) -> dict[str, Any]:
        return next(piece for piece in self.view["pieces"] if piece["id"] == name)

    def offers(self, kind: str) -> list[Offer]:
        current = self.inspection.get("number") == self.status["number"]
        offers = self.status["prompt"]["offers"] + (self.inspection["offers"] if current else [])
        return [offer for offer in offers if offer["kind"] == kind]

    def find(self, selector: str) -> Locator:
        return self.page.locator(selector)

    def square(self, name: str) -> Locator:
        return self.find(f'[data-square="{name}"] > .hit')

    def can_reach(self, square: str | Locator) -> bool:
        """Whether the square is on screen, and clear of the buttons that float over the board."""
        return (self.square(square) if isinstance(square, str) else square).evaluate(ON_TOP)

    def press(self, target: str | Locator, **options: Any) -> None:
        found = self.find(target) if isinstance(target, str) else target
        # Forced, since a mark or a figure may lie on a square and take the click for it.
        options.setdefault("force", not isinstance(target, str))
        (found.tap if self.phone else found.click)(**options)

    def settle(self, before: str | None = None) -> None:
        """Wait until the page has caught up and a person has something to do."""
        self.page.wait_for_function(SETTLED, arg=before)

    @contextmanager
    def deciding(self) -> Iterator[None]:
        before = self.find(".game").get_attribute("data-number")
        yield
        self.settle(before)

    def decide(self, *targets: str | Locator) -> None:
        """Press these in turn, the last of which answers the question."""
        with self.deciding():
            for target in targets:
                self.press(target)

    @property
    def sent(self) -> list[str]:
        """The actions of the latest request."""
        return self.decisions[-1]["actions"]

    def open_menu(self) -> None:
        """With no dialog: the page would skip an address that is left at once, and keep them."""
        self.page.goto("/#/")
        self.page.wait_for_function(BARE_MENU)

    def start(self, mission: str = "suicide-mission", mode: str = "", timer: bool = False) -> None:
        self.open_menu()
        self.press(f'[data-mission="classic/{mission}"]')
        if mode:
            self.press(f'[data-mode="{mode}"]')
        if timer:
            self.press('[name="timer"]')
        self.press("[data-start]")
        self.settle()

    def resume(self, game: str) -> None:
        self.page.goto(f"/#/game/{game}")
        self.find(f'.game[data-table="{game}"]').wait_for()
        self.settle()

    def select(self, piece: str) -> None:
        self.press(f'[data-tile="{piece}"]')
        self.settle()

    def select_one_who_can(self, kind: str, fits: Callable[[Offer], object] = bool) -> Offer:
        for piece in self.status["prompt"]["pieces"]:
            self.select(piece)
            if found := next(filter(fits, self.offers(kind)), None):
                return found
        raise AssertionError(f"Nobody can {kind}")

    def command(self, name: str) -> None:
        warned = any(offer.get("warnings") for offer in self.offers(name))
        with self.deciding():
            self.press(f'[data-command="{name}"]')
            if warned:
                self.press("[data-confirm]")

    def do_the_least(self) -> None:
        """Answer the pending question, whatever it is, with the fewest presses."""
        prompt = self.status["prompt"]
        if self.find("[data-continue]").count():
            self.press("[data-continue]")
            self.settle()
        elif self.find(".curtain").count():
            self.press("[data-unveil]")
            self.find(".curtain").wait_for(state="detached")
            self.settle()
        elif prompt["chore"]:
            self.command("auto")
        elif prompt["kind"] == "react":
            self.command("pass-turn")
        elif self.offers("end"):
            self.command("end")
        elif self.find('[data-command="pass"]').count():
            self.command("pass")
        else:
            with self.deciding():
                self.press(".actions .action >> nth=0")

    def play_until(self, prompt: str | None) -> None:
        """Up to a kind of question, or with None to the end of the game."""
        while self.prompt not in (prompt, None):
            self.do_the_least()

    def assert_board_is_the_view(self) -> None:
        drawn, view = self.page.evaluate(DRAWN), self.view
        assert drawn == {
            "pieces": {
                piece["id"]: [where, piece["facing"], " ".join(piece["markers"])]
                for piece in view["pieces"]
                if (where := piece["square"] or piece["entry"])
            },
            "doors": view["doors"],
            "flames": sorted(view["flames"]),
        }


def _remembered(address: str, speed: str) -> dict[str, Any]:
    setting = {"name": "voidwreck.settings", "value": json.dumps({"speed": speed})}
    # An open speaker costs processor time even in silence.
    muted = {"name": "voidwreck.muted", "value": "true"}
    return {"origin": address, "localStorage": [setting, muted]}
