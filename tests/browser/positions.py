"""Saved games that wait at a chosen moment, so that no test depends on the dice."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from random import Random

import voidwreck
from voidwreck.engine import presentation
from voidwreck.engine.offers import Offer
from voidwreck.players import PLAYERS
from voidwreck.players.player import Situation
from voidwreck.records import Game
from voidwreck.records.database import FILE_NAME
from voidwreck.records.store import Store
from voidwreck.server.settings import Settings

PROMPTS = (
    *("deploy", "face", "carrier", "reinforce", "act", "react", "expose", "place"),
    *("free-shot", "free-turn", "cat", "entry"),
)
CRAMPED = Path(__file__).with_name("cramped.toml")
SEEDS = 200
ROUNDS = 12

Test = Callable[[Game], bool]

_ALWAYS_ASK = {"react": "ask", "free-shot": "ask", "free-turn": "ask"}


def offers(game: Game, kind: str) -> Iterator[tuple[str, Offer]]:
    """Each piece's offers of a kind, in the Marines' action phase."""
    question = presentation.question(game)
    if question and (question.seat, question.kind) == ("marines", "act"):
        for piece in question.pieces:
            found = presentation.inspect(game, piece).offers
            yield from ((piece, offer) for offer in found if offer.kind == kind)


def asks(prompt: str) -> Test:
    return lambda game: game.decision is not None and game.decision.prompt == prompt


def _can(kind: str, fits: Callable[[Offer], object]) -> Test:
    return lambda game: any(fits(offer) for _, offer in offers(game, kind))


def _before_an_unbroken_alien_turn(game: Game) -> bool:
    if not asks("act")(game):
        return False
    later = game.copy()
    later.apply("end")
    return asks("act")(later)


def _moments(mission: str | Path, solo: bool) -> Iterator[Game]:
    for seed in range(SEEDS):
        game = voidwreck.new_game(mission, seed=seed, options={"solo": solo, "max_rounds": None})
        players = {
            seat: PLAYERS["tactician" if solo else "random"](Random(seed)) for seat in game.seats
        }
        while game.decision is not None and game.view()["round"] <= ROUNDS:
            yield game
            game.apply(players[game.decision.seat].choose(Situation(game)))


def _save(
    store: Store[Settings], mission: str | Path, aliens: str, wanted: dict[str, Test]
) -> None:
    settings = Settings(
        {"marines": "human", "aliens": aliens},
        orders={"marines": _ALWAYS_ASK, "aliens": _ALWAYS_ASK},
    )
    for game in _moments(mission, solo=aliens == "solo"):
        # Just after a selection the game is in a state that the server never stores.
        if getattr(game.asking, "committed", False):
            continue
        for name in [name for name, fits in wanted.items() if fits(game)]:
            store.create(name, game, settings)
            del wanted[name]
        if not wanted:
            return
    raise AssertionError(f"No game reached {list(wanted)}")


def prepare(folder: Path) -> None:
    """A game for each kind of question, named after it, and a few more. Each suits one test."""
    with closing(Store(folder, Settings)) as store:
        shared = {prompt: asks(prompt) for prompt in PROMPTS if prompt != "entry"}
        _save(store, CRAMPED, "human", shared | {"orders": asks("react"), "markup": bool})
        solo = {
            "entry": asks("entry"),
            **dict.fromkeys(("touch", "axe", "damaged"), asks("act")),
            **dict.fromkeys(("skip-click", "skip-key"), _before_an_unbroken_alien_turn),
            "shoot": _can("shoot", lambda offer: offer.odds[0].label == "kill"),
            "flame": _can("flame", lambda offer: offer.warnings),
        }
        _save(store, "classic/suicide-mission", "solo", solo)
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute("UPDATE moments SET entry = '{}' WHERE game = 'damaged'")
