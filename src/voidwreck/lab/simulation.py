"""Batches of games between computer players. A seed gives the same games however they are run."""

import traceback
from collections import Counter
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from math import sqrt
from pathlib import Path
from random import Random
from typing import Any

from voidwreck.engine.actions import Action, Select
from voidwreck.engine.errors import VoidwreckError
from voidwreck.engine.events import Outcome
from voidwreck.lab import workers
from voidwreck.missions import Mission, load_mission, parse_mission
from voidwreck.players import PLAYERS, built_in, can_play
from voidwreck.players.custom import is_custom, load_player
from voidwreck.players.player import Situation
from voidwreck.players.seats import job_of, jobs_in, seated
from voidwreck.records import files
from voidwreck.records.errors import naming
from voidwreck.records.game import Game, record_of, start
from voidwreck.records.record import Record
from voidwreck.rules import choose, rule_set

SOLO = "solo"
DEFAULT_PLAYER = "tactician"


class PlayerError(VoidwreckError):
    """A programmer's own player broke down, or chose what was not on offer."""


@dataclass(frozen=True)
class Result:
    number: int
    outcome: Outcome
    decisions: int
    """Selections are not counted."""
    winner: str | None
    """The seat for which the winning player was named, even if bidding gave it the other."""
    record: Record | None = None


@dataclass(frozen=True)
class Match:
    """A mission, and who plays each seat and role. Make one with `arrange`."""

    mission: str
    source: str = field(repr=False)
    """The mission's text, since a worker on another machine does not have its file."""
    players: dict[str, str]
    options: dict[str, Any]
    seed: str
    save_to: Path | None = None

    @property
    def seats(self) -> list[str]:
        return [job for job in self.players if "/" not in job]

    def start(self, number: int) -> Game:
        return start(
            parse_mission(self.source, self.mission), f"{self.seed}/{number}", self.options
        )

    def moves(self, game: Game, number: int) -> Iterator[Action | str]:
        """Play a game from its start, yielding each action once it is applied."""
        names = {job: name for job, name in seated(self.players, game).items() if name != SOLO}
        job, players = "", {}
        try:
            for job, name in names.items():
                kind = built_in(name) or load_player(name)
                players[job] = kind(Random(f"{self.seed}/{number}/{job}"))
            while game.decision is not None:
                job = job_of(players, game.decision)
                action = players[job].choose(Situation(game))
                game.apply(action)
                yield action
        except Exception as error:
            if built_in(names[job]):
                raise
            raise PlayerError(f"{names[job]} failed in game {number}: {_blame(error)}") from None

    def play(self, number: int) -> Result:
        game = self.start(number)
        decisions = sum(type(action) is not Select for action in self.moves(game, number))
        return self.result(game, number, decisions)

    def result(self, game: Game, number: int, decisions: int) -> Result:
        assert game.outcome is not None
        named = seated({seat: seat for seat in game.seats}, game)
        record = record_of(game) if self.save_to else None
        return Result(number, game.outcome, decisions, named.get(game.outcome.winner or ""), record)

    def results(
        self, games: int, jobs: int = 1, cluster: str | None = None
    ) -> Generator[Result, None, None]:
        """Of the games numbered from 1, in the order in which they finish."""
        with closing(workers.run(self.play, games, jobs, cluster)) as results:
            for result in results:
                if self.save_to is not None and result.record is not None:
                    with naming(path := self.save_to / f"game-{result.number:04}.json"):
                        files.write(path, result.record)
                yield result


def _blame(error: Exception) -> str:
    """The error, and the last line outside this package that it passed through."""
    if isinstance(error, VoidwreckError):
        return str(error)
    ours = str(Path(__file__).parents[1])
    frames = [
        f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(ours)
    ]
    place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"


def arrange(
    mission: str | Mission,
    players: Mapping[str, str],
    seed: str,
    options: Mapping[str, Any] | None = None,
    save_to: Path | None = None,
) -> Match:
    """Check a match before any game is played. A seat left out goes to the default player."""
    loaded = load_mission(mission) if isinstance(mission, str) else mission
    options = dict(options or {})
    if SOLO in players.values():
        if "solo" not in choose(loaded.rules, options)[0].options_type.__struct_fields__:
            raise VoidwreckError(f"The {loaded.rules} rules have no solo tables.")
        options.setdefault("solo", True)
    rules = rule_set(loaded.rules, loaded.scenario, options)
    seats, automatic = jobs_in(rules), rules.automatic
    for seat, name in players.items():
        if seat not in seats:
            raise VoidwreckError(f"There is no seat {seat!r}; the seats are {', '.join(seats)}.")
        if name != SOLO and not built_in(name):
            if not is_custom(name):
                names = ", ".join([*PLAYERS, "planner:N", SOLO, "or your own MODULE:CLASS"])
                raise VoidwreckError(f"There is no player {name!r}; the players are {names}.")
            load_player(name)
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
    return Match(loaded.id, loaded.source, named, options, seed, save_to)


def evenly(mission: str, player: str, options: Mapping[str, Any]) -> dict[str, str]:
    """The same player in every seat that the rules do not play themselves."""
    loaded = load_mission(mission)
    rules = rule_set(loaded.rules, loaded.scenario, options)
    return {seat: player for seat in rules.seats if seat not in rules.automatic}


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
