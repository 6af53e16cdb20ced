"""The jobs that a worker process is given. Each brings the present turn of its game."""

from functools import lru_cache
from random import Random
from typing import Any, Self

import msgspec
from msgspec import Struct

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Json
from voidwreck.engine.game import Game
from voidwreck.engine.table import Rules
from voidwreck.players import PLAYERS
from voidwreck.players.player import Player, Situation
from voidwreck.records import game as records
from voidwreck.records.record import Entry, StoredMission, to_entry, to_moment
from voidwreck.records.replay import Replay, open_setup
from voidwreck.records.seeds import Seeds
from voidwreck.server.advice import advise

GAMES_KEPT = 16


class Bench:
    """The computer players of one game. They are kept, since they plan several actions ahead."""

    def __init__(self) -> None:
        self._rngs: dict[str, Random] = {}
        self._players: dict[tuple[str, str, str], Player] = {}

    def reseed(self, game: Game, seed: str) -> None:
        for seat in game.seats:
            self._rngs.setdefault(seat, Random()).seed(f"{seed}:{seat}")

    def choose(self, name: str, game: Game) -> Action:
        situation = Situation(game)
        decision = situation.decision
        key = name, decision.seat, decision.role
        if key not in self._players:
            self._players[key] = PLAYERS[name](self._rngs[decision.seat])
        action = self._players[key].choose(situation)
        if action not in decision.actions:
            raise ValueError(f"{action} is not on offer")
        return action


class Excerpt(Struct, frozen=True):
    """Enough of a game to rebuild its pending decision."""

    mission: StoredMission
    options: bytes
    seeds: Seeds
    turn: bytes

    @classmethod
    def of(cls, game: records.Game) -> Self:
        setup, replay = records.setup_of(game), Replay.of(game)
        turn = [to_entry(moment, replay.rules) for moment in replay.line[replay.turns[-1] :]]
        encode = msgspec.json.encode
        return cls(setup.mission, encode(setup.options), replay.seeds, encode(turn))

    def game(self) -> Game:
        turn = list(map(to_moment, msgspec.json.decode(self.turn, type=list[Entry])))
        game, notices = Replay(_rules(self.mission, self.options), self.seeds, turn, None).resume()
        if notices:
            raise ValueError(f"The turn does not play again as it did: {notices[0].args}")
        return game


@lru_cache(GAMES_KEPT)
def _rules(mission: StoredMission, options: bytes) -> Rules[Any]:
    return open_setup(mission, msgspec.json.decode(options))[1]


_benches: dict[str, Bench] = {}


def choice(excerpt: Excerpt, name: str, seed: str, last: str, this: str) -> str:
    """A player's action, as text.

    Its plans are kept under a name for this thought. A worker that did not have the last thought
    starts afresh, since any plans that it has are out of date.
    """
    bench = _benches[this] = _benches.pop(last) if last in _benches else Bench()
    if len(_benches) > GAMES_KEPT:
        del _benches[next(iter(_benches))]
    bench.reseed(game := excerpt.game(), seed)
    return str(bench.choose(name, game))


def hint(excerpt: Excerpt, seed: str) -> Json:
    return advise(Situation(excerpt.game()), Random(seed))
