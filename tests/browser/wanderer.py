"""Plays any game by the page's controls alone, trying every kind of offer that it is sent."""

from collections import Counter
from random import Random

from tests.browser.hands import Hands
from tests.browser.player import Offer, Player
from tests.browser.staging import UNWORDED

CLOSING = ("end", "pass")
ACTIONS_A_TURN = 4
TRIES_OF_A_CHORE = 3
WAITING = """() => !!document.querySelector("[data-continue], .curtain")"""


class Wanderer:
    """It favours whichever kind it has tried least, and soon ends its turn."""

    def __init__(self, player: Player, seed: object, tried: Counter | None = None) -> None:
        self.player, self.hands, self.rng = player, Hands(player), Random(str(seed))
        self.tried = Counter() if tried is None else tried
        self.taken: Counter = Counter()
        """By question and kind, the answers that the page sent."""
        self.missed: Counter = Counter()
        """Likewise, the offers for which it sent nothing, or an answer of another kind."""
        self.unworded: set[str] = set()
        self._turn, self.asked = None, Counter()
        """How often each question has come in this turn."""

    def play(self, most: int) -> bool:
        """Whether the game ended within this many decisions."""
        player = self.player
        while not player.view["outcome"]:
            if player.page.evaluate(WAITING):
                self._read()
                player.do_the_least()
            elif player.prompt is None:
                player.settle()
            elif len(player.decisions) < most:
                self._count()
                self.answer()
            else:
                break
        self._read()
        return bool(player.view["outcome"])

    def answer(self) -> None:
        prompt = self.player.status["prompt"]
        self.tried[prompt["kind"], "auto"] += 1
        if prompt["chore"] and self.tried[prompt["kind"], "auto"] > TRIES_OF_A_CHORE:
            self.delegate()
            return
        spent = self.asked[prompt["kind"]] > ACTIONS_A_TURN
        if prompt["pieces"] and not spent and self.rng.random() < 0.6:
            self.hands.select(self.rng.choice(prompt["pieces"]))
        offers = self.offers()
        self.rng.shuffle(offers)
        offers.sort(key=lambda it: self._reluctance(it, spent))
        if not any(map(self.take, offers[:3])) and not self.hands.fumble():
            raise AssertionError(f"The page offers no answer to {prompt['kind']}")

    def offers(self) -> list[Offer]:
        player = self.player
        current = player.inspection.get("number") == player.status["number"]
        return player.status["prompt"]["offers"] + (player.inspection["offers"] if current else [])

    def delegate(self) -> None:
        self.taken[self.player.prompt, "auto"] += 1
        assert self.hands.command("auto"), "The default does nothing"

    def take(self, offer: Offer, ending: Offer | None = None) -> bool:
        asked, offers, kind = self.player.prompt, self.offers(), None
        self.tried[asked, offer["kind"]] += 1
        if answered := self.hands.take(offer, ending):
            sent = self.player.decisions[-1].get("actions")
            meant = (it for it in offers for way in ways_of(it) if way["actions"] == sent)
            kind = next(meant, {"kind": "other"})["kind"]
            self.taken[asked, kind] += 1
        if kind != offer["kind"]:
            self.missed[asked, offer["kind"]] += 1
        return answered

    def _count(self) -> None:
        view = self.player.view
        if (turn := (view["round"], view["turn"], view["phase"])) != self._turn:
            self._turn, self.asked = turn, Counter()
        self.asked[self.player.prompt] += 1
        if self.asked[self.player.prompt] == 1:
            self._read()

    def _reluctance(self, offer: Offer, spent: bool) -> tuple[int, int]:
        closing = offer["kind"] in CLOSING
        tried = self.tried[self.player.prompt, offer["kind"]]
        if self.player.prompt == "act" or spent:
            return closing != spent, tried + 50 * bool(offer.get("warnings"))
        return 0, tried

    def _read(self) -> None:
        text = self.player.page.evaluate("document.body.innerText")
        self.unworded |= {line for line in text.splitlines() if UNWORDED.search(line)}


def ways_of(offer: Offer) -> list[Offer]:
    """Itself, and the same walk with each other facing."""
    return [offer, *offer.get("facings", ())]
