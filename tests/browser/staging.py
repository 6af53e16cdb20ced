"""Games that begin at a made-up moment, which spares a test the long way there."""

import re
from collections.abc import Callable, Sequence
from typing import Any
from uuid import uuid4

from playwright.sync_api import Browser

from tests.browser.player import Player
from voidwreck.engine import presentation
from voidwreck.engine.dice import SeededDice
from voidwreck.engine.errors import IllegalAction
from voidwreck.engine.table import Table
from voidwreck.records import Game
from voidwreck.records.store import Store
from voidwreck.server.settings import Settings

SEEDS = 1000
UNWORDED = re.compile(
    r"[{}]|\b(ui|action|campaign|crusade|skirmish|card|goal|hint|marker|order|odds|weapon|unit)-[a-z]"
)

# A game's screen is made afresh for each game. A menu, a dialog or what is stored would stay.
UNMARKED = """() => !!document.querySelector(".game") && !document.querySelector("dialog[open]")
    && Object.keys(localStorage).every((it) => /^voidwreck.(settings|muted|keys)$/.test(it))
    && localStorage["voidwreck.settings"] === '{"speed": "off"}'
    && localStorage["voidwreck.muted"] === "true"
"""

Fits = Callable[[Game], object]


class Stage:
    """Loading the page is the dearest part of a short test, so its players keep theirs open."""

    def __init__(self, browser: Browser, address: str, store: Store[Settings]) -> None:
        self._browser, self.address, self.store = browser, address, store
        self._players: dict[bool, Player] = {}

    def __call__(self, game: Game, settings: Settings, french_phone: bool = False) -> Player:
        """Store a game, and open it."""
        player = self.player(french_phone)
        player.resume(self.store.create(uuid4().hex, game, settings).id)
        return player

    def menu(self, french_phone: bool = False) -> Player:
        player = self.player(french_phone)
        player.open_menu()
        return player

    def player(self, french_phone: bool) -> Player:
        if french_phone not in self._players:
            options = {"phone": True, "locale": "fr-FR"} if french_phone else {}
            self._players[french_phone] = Player(self._browser, self.address, **options)
        return self._players[french_phone]

    def take_errors(self) -> list[str]:
        """Those that the pages have met since this was last asked."""
        errors = [error for player in self._players.values() for error in player.errors]
        for player in self._players.values():
            player.errors = []
        return errors

    def clear(self) -> None:
        """Forget a test, and any page that it has marked."""
        for phone, player in list(self._players.items()):
            player.decisions = []
            if not player.page.evaluate(UNMARKED):
                self._players.pop(phone).page.context.close()


def restaged(game: Game, state: Any, actions: Sequence[str] = (), fits: Fits = bool) -> Game:
    """From a state between turns and after these actions, with the first dice that fit."""
    for seed in range(SEEDS):
        staged = Game(Table(game.table.rules, state.copy(), SeededDice(str(seed))))
        staged.mission, staged.notices = game.mission, ()
        if _allows(staged, actions) and fits(staged.copy()):
            return staged
    raise AssertionError("No dice lead there")


def then(*actions: str, asks: str = "", fits: Fits = bool) -> Fits:
    """These actions would be legal, and lead to this question."""

    def leads_there(game: Game) -> object:
        if not _allows(game, actions):
            return False
        return (not asks or (game.decision and game.decision.prompt == asks)) and fits(game)

    return leads_there


def _allows(game: Game, actions: Sequence[str]) -> bool:
    try:
        for action in actions:
            presentation.play(game, action)
    except IllegalAction:
        return False
    return True
