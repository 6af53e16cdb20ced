"""Finds the page's controls for any offer, and presses them."""

from collections.abc import Iterator

from tests.browser.player import Offer, Player
from tests.browser.typist import Typist

FACINGS = ["north", "east", "south", "west"]
ENABLED = ':not([aria-disabled="true"], :disabled)'
PANELS = (".assault-choice", ".dock .action", ".commands .primary", "[data-order]", "[data-lay]")

# One round trip, where a locator's click takes a dozen and waits for two frames.
AIM = """async (selector) => {
    await new Promise((done) => setTimeout(done));
    const whose = "[data-turn], [data-edge], [data-piece], [data-entry], [data-square]";
    const reaches = (top, target) => {
        if (!top || !(target instanceof SVGElement)) return target.contains(top);
        const [hit, meant] = [top.closest(whose), target.closest(whose)];
        return hit === meant || (hit?.dataset.at ?? 0) === meant.dataset.square;
    };
    const spot = (target) => {
        const { x, y, width, height } = target.getBoundingClientRect();
        const shares = [0.5, 0.15, 0.85];
        return shares
            .flatMap((down) => shares.map((across) => [x + across * width, y + down * height]))
            .find((point) => reaches(document.elementFromPoint(...point), target));
    };
    const shown = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
    for (const target of shown) {
        if (!spot(target) && target instanceof HTMLElement) {
            target.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
        }
        if (spot(target)) return { point: spot(target) };
    }
    const box = shown[0]?.getBoundingClientRect();
    return box && { hidden: [box.x + box.width / 2, box.y + box.height / 2] };
}"""
OPEN_DECK = """() => {
    const board = document.querySelector(".board-surface");
    const { x, y, width, height } = board.getBoundingClientRect();
    return [0.5, 0.3, 0.7, 0.1, 0.9]
        .flatMap((down, _, all) => all.map((across) => [x + across * width, y + down * height]))
        .find((point) => board.contains(document.elementFromPoint(...point)));
}"""
# The page takes a second tap on the same spot, so soon after a decision, for a slip of the finger.
NO_DOUBLE_TAP = """(point) => {
    const [last, now] = [window.lastTap, performance.now()];
    const near = last && Math.hypot(...point.map((it, axis) => it - last.point[axis])) < 32;
    return !(near && now - last.now < 700) && (window.lastTap = { point, now });
}"""


class Hands:
    def __init__(self, player: Player) -> None:
        self.player, self.page = player, player.page

    def press(self, selector: str) -> bool:
        """Whether there was such a control within reach."""
        if not (found := self.page.evaluate(AIM, selector)):
            return False
        if isinstance(self.player, Typist):
            self.player.press(self.player.find(selector).filter(visible=True))
            return True
        if "hidden" in found and selector.startswith(".board "):
            self._pan_from(*found["hidden"])
            found = self.page.evaluate(AIM, selector)
        if not (point := found and found.get("point")):
            return False
        if self.player.phone:
            self.page.wait_for_function(NO_DOUBLE_TAP, arg=point)
        (self.page.touchscreen.tap if self.player.phone else self.page.mouse.click)(*point)
        return True

    def select(self, piece: str) -> None:
        player = self.player
        if self._has_selected(piece):
            return
        if self.press(f'[data-tile="{piece}"]') or self.press(f'.board [data-piece="{piece}"]'):
            player.settle()

    def take(self, offer: Offer, ending: Offer | None = None) -> bool:
        """Whether a decision was sent. `ending` is one of the offer's other facings."""
        if offer["kind"] == "fate" and self._pick_from_list(offer):
            return True
        return self._decide(self._presses(offer, ending))

    def fumble(self) -> bool:
        """Press whatever looks like an answer."""
        return self._decide(iter([it + ENABLED for it in (*PANELS, "[data-command=end]")]))

    def command(self, name: str) -> bool:
        return self._decide(iter([f'[data-command="{name}"]']))

    def _decide(self, selectors: Iterator[str]) -> bool:
        player = self.player
        before, sent = str(player.status["number"]), len(player.decisions)
        for selector in selectors:
            if not self.press(selector):
                continue
            if len(player.decisions) == sent and self.press("[data-confirm]"):
                # What the socket has sent is overheard before the page's next reply.
                self.page.evaluate("0")
            if len(player.decisions) > sent:
                player.settle(before)
                return True
        self.page.keyboard.press("Escape")
        return False

    def _pick_from_list(self, offer: Offer) -> bool:
        value = ",".join(offer["actions"])
        listed = self.player.find(f'select:has([value="{value}"])')
        if not listed.count():
            return False
        with self.player.deciding():
            listed.select_option(value)
        return True

    def _has_selected(self, piece: str) -> bool:
        known = self.player.inspection
        return (known.get("number"), known.get("piece")) == (self.player.status["number"], piece)

    def _pan_from(self, x: float, y: float) -> None:
        """Drag the board until this point is in the open."""
        mouse, screen = self.page.mouse, self.page.viewport_size
        while grip := self.page.evaluate(OPEN_DECK):
            dx = min(screen["width"] - 1, max(0, 2 * grip[0] - x)) - grip[0]
            dy = min(screen["height"] - 1, max(0, 2 * grip[1] - y)) - grip[1]
            if max(abs(dx), abs(dy)) < 10:
                return
            mouse.move(*grip)
            mouse.down()
            mouse.move(grip[0] + dx, grip[1] + dy)
            mouse.up()
            x, y = x + dx, y + dy

    def _presses(self, offer: Offer, ending: Offer | None) -> Iterator[str]:
        """Its button if it has one, then its place on the board."""
        kind, place = offer["kind"], _place_of(offer)
        if kind != "walk":
            yield from _between_battles(offer)
            tool = " ".join(map(str, (kind, *offer.get("label", {"args": {}})["args"].values())))
            names = [tool, offer.get("entry"), offer.get("piece")]
            if "facing" in offer and not place:
                names = [offer["facing"], self._turn_to(offer["facing"]), tool]
            either = ", ".join(f'[data-action="{name}"]' for name in names if name)
            button = f':is({either}, [data-command="{kind}"]){ENABLED}'
            yield f'[data-action="powers"]:has(+ :not(:popover-open) {button})'
            yield button
        if "facing" in offer and not place:
            yield f'.board [data-turn="{offer["facing"]}"] > .knob'
        if ending and "square" in offer and self._point_at(place):
            yield f'.board [data-turn-at="{offer["square"]}"][data-turn="{ending["facing"]}"] .knob'
        if place:
            yield place
        if place or "facing" in offer:
            yield ".tip .button.primary"

    def _point_at(self, place: str) -> bool:
        """Only a mouse brings up the dial of a walk's facings without a press."""
        if self.player.phone or isinstance(self.player, Typist):
            return False
        point = (self.page.evaluate(AIM, place) or {}).get("point")
        if point:
            self.page.mouse.move(*point)
        return bool(point)

    def _turn_to(self, facing: str) -> str | None:
        piece = self.player.inspection.get("piece") or self.player.status["prompt"]["piece"]
        pieces = (it["facing"] for it in self.player.view["pieces"] if it["id"] == piece)
        if (now := next(pieces, None)) is None:
            return None
        quarters = FACINGS.index(facing) - FACINGS.index(now)
        return (None, "turn-right", "turn-about", "turn-left")[quarters]


def _place_of(offer: Offer) -> str | None:
    if "edge" in offer:
        return f'.board [data-edge*="{offer["edge"][0]}"]'
    if "square" in offer:
        return f'.board [data-square="{offer["square"]}"] > .hit'
    key = next((it for it in ("entry", "piece") if it in offer), None)
    return key and f'.board [data-{key}="{offer[key]}"]'


def _between_battles(offer: Offer) -> list[str]:
    """The controls of a crusade's displays, scenes and hidden map."""
    match offer["actions"][0].split():
        case ["shift", token, box]:
            presses = [f'.box [data-token="{token}"]', f'[data-box="{box}"] [data-drop]']
        case ["explore" | "duct" | "meet" | "storm" | "bypass" as order, line]:
            presses = [f'[data-line="{line}"] [data-order="{order}"]']
        case ["commit" | "join", token]:
            presses = [f':is([data-muster="free"], .battle-choices) [data-token="{token}"]']
        case ["lay", *_]:
            presses = ["[data-lay]"]
        case ["gate", *_]:
            presses = ["button.chart-gate"]
        case ["post" | "send" | "cell" | "unveil", *_, tile]:
            presses = [f'.chart-tile[data-tile="{tile}"] [data-drop]']
        case ["summon", blip, _]:
            presses = [f'.battle-orders [data-token="{blip}"]']
        case ["select", *_]:
            return []
        case _:
            presses = []
    return [f'[data-offer="{",".join(offer["actions"])}"]', *presses]
