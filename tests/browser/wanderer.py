"""Plays any game by the page's controls alone, trying every kind of offer that it is sent."""

from collections import Counter
from math import dist
from random import Random

from playwright.sync_api import Error, Locator

from tests.browser.player import Offer, Player
from tests.browser.staging import UNWORDED

CLOSING = ("end", "pass")
ACTIONS_A_TURN = 4
TRIES_OF_A_CHORE = 3
BOLDNESS = 0.7
PATIENCE_MS = 3000
ENABLED = ':not([aria-disabled="true"], :disabled)'
PANELS = ".assault-choice, .dock .action, .dock .commands .primary, [data-order], [data-lay]"
DRAWN = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


class Wanderer:
    """It favours whichever kind it has tried least, and soon ends its turn."""

    def __init__(self, player: Player, seed: object, tried: Counter | None = None) -> None:
        self.player, self.rng = player, Random(str(seed))
        self.tried = Counter() if tried is None else tried
        self.taken: Counter = Counter()
        """By question and kind, the offers that the page sent just as they were meant."""
        self.missed: Counter = Counter()
        self.unworded: set[str] = set()
        self._turn, self._asked = None, Counter()

    def play(self, most: int) -> bool:
        """Whether the game ended within this many decisions."""
        player = self.player
        while not player.view["outcome"]:
            if player.find("[data-continue], .curtain").count():
                player.do_the_least()
            elif player.prompt is None:
                player.settle()
            elif len(player.decisions) < most:
                self.answer()
            else:
                break
        self._read()
        return bool(player.view["outcome"])

    def answer(self) -> None:
        player = self.player
        prompt, view = player.status["prompt"], player.view
        if (turn := (view["round"], view["turn"], view["phase"])) != self._turn:
            self._turn, self._asked = turn, Counter()
            self._read()
        self._asked[prompt["kind"]] += 1
        chore = prompt["kind"], "auto"
        self.tried[chore] += 1
        if prompt["chore"] and (self.tried[chore] > TRIES_OF_A_CHORE or view.get("crusade")):
            player.command("auto")
            self.taken[chore] += 1
            return
        spent = self._asked[prompt["kind"]] > ACTIONS_A_TURN
        if prompt["pieces"] and not spent and self.rng.random() < 0.6:
            self._select(self.rng.choice(prompt["pieces"]))
        current = player.inspection.get("number") == player.status["number"]
        offers = prompt["offers"] + (player.inspection["offers"] if current else [])
        self.rng.shuffle(offers)
        offers.sort(key=lambda it: self._reluctance(it, spent))
        if "crusade" in view and not spent and self.rng.random() < BOLDNESS:
            offers = self._inwards(offers) + offers
        if not any(map(self._take, offers[:3])) and not self._fumble():
            raise AssertionError(f"The page offers no answer to {prompt['kind']}")

    def _reluctance(self, offer: Offer, spent: bool) -> tuple[int, int]:
        closing = offer["kind"] in CLOSING
        tried = self.tried[self.player.prompt, offer["kind"]]
        if self.player.prompt == "act" or spent:
            return closing != spent, tried + 50 * bool(offer.get("warnings"))
        return 0, tried

    def _inwards(self, offers: list[Offer]) -> list[Offer]:
        """The hive waits for ever for Marines who stay by their way in."""
        landings = self.player.view["board"].get("hive", {}).get("landings", ())
        ways_in = [at for it in landings if it["seat"] == "marines" for at in it["exits"]]
        moves = [it for it in offers if it["kind"] in ("walk", "door") and "square" in it]

        def depth(offer: Offer) -> float:
            points = (tuple(map(int, at.split(","))) for at in (offer["square"], ways_in[0]))
            return dist(*points) + 2 * (offer["kind"] == "door")

        return [max(moves, key=depth)] if moves and ways_in else []

    def _read(self) -> None:
        text = self.player.find("body").inner_text()
        self.unworded |= {line for line in text.splitlines() if UNWORDED.search(line)}

    def _select(self, piece: str) -> None:
        tile = self.player.find(f'[data-tile="{piece}"][aria-pressed="false"]')
        if self._press(tile):
            self.player.settle()

    def _take(self, offer: Offer) -> bool:
        player = self.player
        key = player.prompt, offer["kind"]
        before, sent = str(player.status["number"]), len(player.decisions)
        self.tried[key] += 1
        for press in self._presses(offer):
            if press() and self._confirmed(sent):
                break
        if len(player.decisions) == sent:
            player.page.keyboard.press("Escape")
            self.missed[key] += 1
            return False
        meant = [it["actions"] for it in (offer, *offer.get("facings", ()))]
        (self.taken if player.decisions[-1].get("actions") in meant else self.missed)[key] += 1
        player.settle(before)
        return True

    def _presses(self, offer: Offer):
        """Its button if it has one, then its place on the board."""
        find, kind = self.player.find, offer["kind"]
        tool = " ".join(map(str, (kind, *offer.get("label", {"args": {}})["args"].values())))
        placed = any(key in offer for key in ("square", "entry", "piece", "edge"))
        names = [tool, offer.get("entry"), offer.get("piece")]
        if "facing" in offer and not placed:
            names = [offer["facing"], self._turn_to(offer["facing"])]
        either = ", ".join(f'[data-action="{name}"]' for name in names if name)
        button = find(f':is({either}, [data-command="{kind}"], [data-order="{kind}"]){ENABLED}')
        if button.count() and not button.first.is_visible():
            yield lambda: self._press(find('[data-action="powers"]'))
        yield lambda: self._press(button)
        if "facing" in offer and not placed:
            yield lambda: self._press(find(f'.board [data-turn="{offer["facing"]}"]'), force=True)
        if placed:
            place = self._place_of(offer)
            yield lambda: self._press_on_board(place)
            yield lambda: self._press(find(".tip .button.primary"))

    def _turn_to(self, facing: str) -> str | None:
        order = ["north", "east", "south", "west"]
        piece = self.player.inspection.get("piece") or self.player.status["prompt"]["piece"]
        pieces = (it["facing"] for it in self.player.view["pieces"] if it["id"] == piece)
        if (now := next(pieces, None)) is None:
            return None
        quarters = order.index(facing) - order.index(now)
        return (None, "turn-right", "turn-about", "turn-left")[quarters]

    def _place_of(self, offer: Offer) -> Locator:
        if "edge" in offer:
            return self.player.find(f'.board [data-edge*="{offer["edge"][0]}"]')
        if "square" in offer:
            return self.player.square(offer["square"])
        key = "entry" if "entry" in offer else "piece"
        return self.player.find(f'.board [data-{key}="{offer[key]}"]')

    def _press_on_board(self, place: Locator) -> bool:
        if not place.count():
            return False
        if not self.player.can_reach(place.first):
            self._press(self.player.find(".board-zoom button").last)
        return self.player.can_reach(place.first) and self._press(place, force=True)

    def _press(self, found: Locator, force: bool = False) -> bool:
        shown = found.filter(visible=True)
        if not shown.count():
            return False
        try:
            self.player.press(shown.first, force=force, timeout=PATIENCE_MS)
        except Error:
            return False
        self.player.page.evaluate(DRAWN)
        return True

    def _confirmed(self, sent: int) -> bool:
        if len(self.player.decisions) == sent:
            self._press(self.player.find("[data-confirm]"))
        return len(self.player.decisions) > sent

    def _fumble(self) -> bool:
        """Press whatever looks like an answer."""
        before, sent = str(self.player.status["number"]), len(self.player.decisions)
        for control in self.player.find(f":is({PANELS}, [data-command=end]){ENABLED}").all():
            if self._press(control) and self._confirmed(sent):
                self.player.settle(before)
                return True
        return False
