"""Saved games under the modern rules, each waiting at a chosen moment."""

from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from random import Random

from msgspec.structs import replace

import voidwreck
from tests.browser.positions import Test, asks
from voidwreck.engine import presentation
from voidwreck.engine.offers import Offer
from voidwreck.records import Game
from voidwreck.records.store import Store
from voidwreck.server.settings import Settings, TimeLeft, turn_of

WARREN = Path(__file__).with_name("warren.toml")
FIGHT = ("instinct", "parry", "guard", "psi", "narthecium")
PROMPTS = ("redraw", "species", "overwatch", "intercept", "lightning", "breach", "torpedo", "dock")
MODES = {
    "solo": {"marines": "human", "aliens": "solo"},
    "aliens": {"marines": "random", "aliens": "human"},
    "shared": {"marines": "human", "aliens": "human"},
}
SEEDS = 2000
WEIGHTS = {"assault": 20, "guard": 3, "overwatch": 2, "move": 3, "shoot": 0.2, "storm": 0.2}
"""Of kinds of action, the others being 1. They bring on the rare questions of a fight."""

_ALWAYS_ASK = dict.fromkeys((*FIGHT, *PROMPTS, "react", "free-shot", "free-turn"), "ask")
_SHARED = Settings(MODES["shared"], orders=dict.fromkeys(MODES["shared"], _ALWAYS_ASK))


def _selected_can(seat: str, kind: str, fits: Callable[[Offer], object] = bool) -> Test:
    """The selected piece has such an offer, in its own action phase."""

    def test(game: Game) -> bool:
        decision = game.decision
        if (decision.seat, decision.prompt) != (seat, "act"):
            return False
        if kind != "walk" and all(action.kind != kind for action in decision.actions):
            return False
        offers = presentation.inspect(game, decision.piece).offers if decision.piece else ()
        return any(offer.kind == kind and fits(offer) for offer in offers)

    return test


def _moments() -> Iterator[Game]:
    for seed in range(SEEDS):
        game, chance = voidwreck.new_game(WARREN, seed=seed), Random(seed)
        while decision := game.decision:
            if not getattr(game.asking, "committed", False):
                yield game
            kinds = sorted({action.kind for action in decision.actions})
            [kind] = chance.choices(kinds, [WEIGHTS.get(each, 1) for each in kinds])
            game.apply(chance.choice([each for each in decision.actions if each.kind == kind]))


def prepare_modern(folder: Path) -> None:
    """Games named modern-PROMPT, modern-ACTION and modern-MODE. Each suits one test."""
    wanted = {prompt: asks(prompt) for prompt in FIGHT + PROMPTS} | {
        "orders": asks("parry"),
        "barrier": _selected_can("marines", "barrier"),
        "frag": _selected_can("marines", "frag"),
        "drop": _selected_can("marines", "drop"),
        "use-bonus": asks("act"),
        "ladder": _selected_can("marines", "walk", lambda it: it.square == "0,2,1" and not it.cp),
        "fall": _selected_can("marines", "walk", lambda it: it.square == "0,4" and not it.cp),
        "facings": _selected_can("aliens", "walk", lambda it: it.facings and len(it.path) == 1),
        "duct": _selected_can("aliens", "walk", lambda it: it.path == ["5,1"]),
    }
    with closing(Store(folder, Settings)) as store:
        for mode, seats in MODES.items():
            options = {"solo": mode == "solo", "max_rounds": None}
            game = voidwreck.new_game(WARREN, seed=1, options=options)
            store.create(f"modern-{mode}", game, Settings(seats))
        store.create("modern-skip", _at_the_first_action(solo=True), Settings(MODES["solo"]))
        late = _at_the_first_action(timer=True)
        store.create(
            "modern-late", late, replace(_SHARED, time_left=TimeLeft(turn_of(late), 0.001))
        )
        for game in _moments():
            for name in [name for name, fits in wanted.items() if fits(game)]:
                store.create(f"modern-{name}", game, _SHARED)
                del wanted[name]
            if not wanted:
                return
    raise AssertionError(f"No game reached {list(wanted)}")


def _at_the_first_action(**options: bool) -> Game:
    game = voidwreck.new_game(WARREN, seed=1, options=options)
    while game.decision.prompt != "act":
        game.apply(game.decision.actions[0])
    return game
