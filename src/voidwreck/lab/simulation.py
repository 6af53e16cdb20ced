"""Batches of games between computer players. A seed gives the same games however they are run."""

import signal
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import sqrt
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import Any

from voidwreck.engine.actions import Select
from voidwreck.engine.errors import VoidwreckError
from voidwreck.engine.events import Outcome
from voidwreck.missions import load_mission
from voidwreck.players import PLAYERS, can_play
from voidwreck.players.player import Situation
from voidwreck.players.seats import job_of, jobs_in, seated
from voidwreck.records.game import new_game
from voidwreck.rules import choose, rule_set

SOLO = "solo"
DEFAULT_PLAYER = "tactician"


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    decisions: int
    """Selections are not counted."""
    winner: str | None
    """The seat for which the winning player was named, even if bidding gave it the other."""


@dataclass(frozen=True)
class Match:
    """A mission, and who plays each seat and role. Make one with `arrange`."""

    mission: str
    players: dict[str, str]
    options: dict[str, Any]
    seed: str
    save_to: Path | None = None

    @property
    def seats(self) -> list[str]:
        return [job for job in self.players if "/" not in job]

    def play(self, number: int) -> Result:
        seed = f"{self.seed}/{number}"
        game = new_game(self.mission, seed=seed, options=self.options)
        players = {
            job: PLAYERS[name](Random(f"{seed}/{job}"))
            for job, name in seated(self.players, game).items()
            if name != SOLO
        }
        named = seated({seat: seat for seat in game.seats}, game)
        decisions = 0
        while game.decision is not None:
            action = players[job_of(players, game.decision)].choose(Situation(game))
            decisions += type(action) is not Select
            game.apply(action)
        if self.save_to is not None:
            game.save(self.save_to / f"game-{number:04}.json")
        assert game.outcome is not None
        return Result(game.outcome, decisions, named.get(game.outcome.winner or ""))

    def results(self, games: int, jobs: int = 1) -> Iterator[Result]:
        """In the order of the games' numbers, counted from 1."""
        numbers, jobs = range(1, games + 1), min(jobs, games)
        if jobs <= 1:
            yield from map(self.play, numbers)
            return
        # Ctrl-C is for the parent alone, which stops the workers as it leaves the block.
        with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from pool.imap(self.play, numbers, chunksize=max(1, min(8, games // jobs // 8)))


def arrange(
    mission: str,
    players: Mapping[str, str],
    seed: str,
    options: Mapping[str, Any] | None = None,
    save_to: Path | None = None,
) -> Match:
    """Check a match before any game is played. A seat left out goes to the default player."""
    loaded, options = load_mission(mission), dict(options or {})
    if SOLO in players.values():
        if "solo" not in choose(loaded.rules, options)[0].options_type.__struct_fields__:
            raise VoidwreckError(f"The {loaded.rules} rules have no solo tables.")
        options.setdefault("solo", True)
    rules = rule_set(loaded.rules, loaded.scenario, options)
    seats, automatic = jobs_in(rules), rules.automatic
    for seat, name in players.items():
        if seat not in seats:
            raise VoidwreckError(f"There is no seat {seat!r}; the seats are {', '.join(seats)}.")
        if name not in PLAYERS and name != SOLO:
            names = ", ".join([*PLAYERS, SOLO])
            raise VoidwreckError(f"There is no player {name!r}; the players are {names}.")
        if not can_play(name, rules.name):
            raise VoidwreckError(f"The {name} player does not know the {rules.name} rules.")
    if options.get("max_rounds", 1) is None:
        raise VoidwreckError("Games between computers need max_rounds, or they might never end.")
    named = {seat: SOLO if seat in automatic else DEFAULT_PLAYER for seat in rules.seats}
    named |= players
    for seat, name in named.items():
        if name == SOLO and seat not in automatic:
            raise VoidwreckError(f"The solo tables cannot play the {seat} with these options.")
        if name != SOLO and seat in automatic:
            raise VoidwreckError(f"The solo tables play the {seat}, so {name} cannot.")
    return Match(mission, named, options, seed, save_to)


@dataclass
class Tally:
    games: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    draws: int = 0
    unfinished: int = 0
    decisions: int = 0

    def add(self, result: Result) -> None:
        self.games += 1
        self.decisions += result.decisions
        self.draws += result.outcome.result == "draw"
        self.unfinished += result.outcome.result == "unfinished"
        if result.winner is not None:
            self.wins[result.winner] += 1


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a rate."""
    z = 1.96
    centre = successes + z * z / 2
    spread = z * sqrt(successes * (trials - successes) / trials + z * z / 4)
    return max(0.0, (centre - spread) / (trials + z * z)), min(
        1.0, (centre + spread) / (trials + z * z)
    )
