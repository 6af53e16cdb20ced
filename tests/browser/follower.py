"""Plays to win by the page's controls: it asks the tactician, and presses the nearest offer."""

from collections import Counter
from collections.abc import Callable
from random import Random

from tests.browser.player import Offer, Player
from tests.browser.wanderer import CLOSING, Wanderer, ways_of
from voidwreck.engine.actions import Select
from voidwreck.players.player import Situation
from voidwreck.players.tactician import Tactician
from voidwreck.records import Game

BY_HAND = 8
"""How often in a game it answers each question that a default or a standing order could."""
CURIOSITY = 2
"""How often in a game it tries each kind of offer, wise or not."""
MOST_IN_A_TURN = 200
ZEAL = 200
TIRED_TURN = {"marines": 10, "aliens": 3}
"""After `ZEAL` decisions a crusade's turns are cut to so many, or an assault would take hours."""
DECLARING = ("select", "advance", "charge", "ready", "pounce")
MOVING = ("move", "creep", "turn")
RASH = (*CLOSING, *DECLARING, "concede", "withdraw", "depart", "bypass", "purge", "self-destruct")


class Follower(Wanderer):
    """`game` gives the server's game, of which the tactician sees only its seat's share."""

    def __init__(self, player: Player, seed: object, game: Callable[[], Game]) -> None:
        super().__init__(player, seed)
        self._game, self._tactician = game, Tactician(Random(str(seed)))
        self._met: Counter = Counter()
        self._usual: dict[str, dict[str, str]] = {}
        """By question, the standing orders that it has set aside."""

    def ask_everything(self) -> None:
        """Set the standing orders aside, so that the page has to put their questions."""
        orders = [it for each in self.player.status["orders"].values() for it in each]
        for order in (it for it in orders if "ask" in it["choices"] and it["choice"] != "ask"):
            self._usual.setdefault(order["prompt"], {})[order["id"]] = order["choice"]
        self._order({name: "ask" for each in self._usual.values() for name in each})

    def answer(self) -> None:
        prompt = self.player.status["prompt"]
        kind = prompt["kind"]
        self._met[kind] += 1
        enough = self._met[kind] > BY_HAND * (2 if kind == "prepare" else 1)
        if enough and kind in self._usual:
            self._order(self._usual.pop(kind))
        elif enough and prompt["chore"]:
            self.delegate()
        elif self._is_tired() and self.take(prompt["offers"][-1]):
            return
        elif self.asked[kind] > MOST_IN_A_TURN or not self._follow():
            self.missed[kind, "advice"] += 1
            super().answer()

    def _is_tired(self) -> bool:
        player, prompt = self.player, self.player.status["prompt"]
        may_end = prompt["kind"] == "act" and [it["kind"] for it in prompt["offers"][-1:]] == [
            "end"
        ]
        is_long = "crusade" in player.view and len(player.decisions) > ZEAL
        return may_end and is_long and self.asked["act"] > TIRED_TURN[prompt["seat"]]

    def _order(self, choices: dict[str, str]) -> None:
        player = self.player
        if not choices:
            return
        player.press('[data-icon="settings"]')
        for name, choice in choices.items():
            player.find(f'dialog select[name="{name}"]').select_option(choice)
            while not any(
                (it["id"], it["choice"]) == (name, choice)
                for each in player.status["orders"].values()
                for it in each
            ):
                player.page.evaluate("new Promise(requestAnimationFrame)")
        player.page.keyboard.press("Escape")
        player.settle()

    def _follow(self) -> bool:
        piece, deeds, end = self._advice()
        if piece in self.player.status["prompt"]["pieces"] and deeds[0] not in CLOSING:
            self.hands.select(piece)
        offers = self.offers()
        asked = self.player.prompt
        for offer in offers:
            is_new = self.tried[asked, offer["kind"]] < CURIOSITY
            is_safe = offer["kind"] not in RASH and not offer.get("warnings")
            if is_new and is_safe and self.take(offer):
                return True
        ways = [(_fit(way, deeds, end), it, way) for it in offers for way in ways_of(it)]
        fit, offer, way = max(ways, key=lambda it: it[0], default=(0, None, None))
        return bool(fit) and self.take(offer, None if way is offer else way)

    def _advice(self) -> tuple[str | None, list[str], dict | None]:
        """A piece, its actions up to the first that is no step, and how its steps leave it."""
        game = self._game().copy()
        asked, deeds = game.decision, []
        piece, moved = asked.piece, False
        while (now := game.decision) and (now.seat, now.prompt) == (asked.seat, asked.prompt):
            if deeds and now.piece != piece:
                break
            action = self._tactician.choose(Situation(game))
            is_step = action.kind in MOVING
            if (moved and not is_step) or (deeds and action.kind in ("select", *CLOSING)):
                break
            if isinstance(action, Select):
                piece = action.piece
            else:
                deeds.append(str(action))
            if not is_step and action.kind not in DECLARING:
                break
            game.apply(action)
            moved |= is_step
        pieces = game.view(asked.seat)["pieces"] if moved else ()
        return piece, deeds, next((it for it in pieces if it["id"] == piece), None)


def _fit(offer: Offer, deeds: list[str], end: dict | None) -> float:
    """Best if it is the advice, then if it leads to the same square, then if it makes a start."""
    own = [it for it in offer["actions"] if not Select.parse(it)]
    bare, advised = ([it for it in each if it not in DECLARING] for each in (own, deeds))
    if own == deeds:
        return 100
    if bare and bare == advised:
        return 90
    if end and offer["kind"] == "walk" and offer.get("square") == end["square"]:
        return 80 + (offer.get("facing") == end["facing"])
    if bare and bare == advised[: len(bare)]:
        return 1 + len(bare)
    return 1 if own == deeds[: len(own)] else 0
