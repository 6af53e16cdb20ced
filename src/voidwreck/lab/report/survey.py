"""Playing games while noting where pieces walk and die, and summing them up."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TypeAlias

from voidwreck.engine.actions import Select
from voidwreck.engine.events import Event, Notice
from voidwreck.engine.history import moments
from voidwreck.lab.simulation import Match, Result, Tally
from voidwreck.records import Game

Heat: TypeAlias = Counter[tuple[str, str]]
"""By side and square."""


@dataclass(frozen=True)
class Trace:
    result: Result
    rounds: int
    deaths: Heat
    traffic: Heat


def kind_of(event: Event, game: Game) -> str:
    return event.message.removeprefix(f"{game.table.rules.name}-")


def trace(match: Match, number: int) -> Trace:
    game = match.start(number)
    rules, since, decisions = game.table.rules, game.history, 0
    heat = {"killed": Heat(), "moved": Heat()}
    sides = {piece["id"]: piece["seat"] for piece in game.view()["pieces"]}
    for action in match.moves(game, number):
        decisions += type(action) is not Select
        events = [event for moment in moments(game.history, since) for event in moment.events]
        since = game.history
        if any(e.args["piece"] not in sides for e in events if "piece" in e.args):
            sides |= {piece["id"]: piece["seat"] for piece in game.view()["pieces"]}
        for event in events:
            counted, side = heat.get(kind_of(event, game)), sides.get(event.args.get("piece"))
            if counted is None or side is None or not event.args.get("square"):
                continue
            if square := rules.on_atlas(game.table.state, event.args["square"]):
                counted[side, square] += 1
    result = match.result(game, number, decisions)
    return Trace(result, rules.length(game.table.state), heat["killed"], heat["moved"])


@dataclass
class Ending:
    winner: str | None
    reason: Notice
    games: list[tuple[int, int]] = field(default_factory=list)
    """The rounds and the number of each game that ended so."""

    @property
    def typical(self) -> int:
        """The number of its game of median length."""
        return sorted(self.games)[len(self.games) // 2][1]


@dataclass
class Survey:
    """The games of one match, in whatever order they come."""

    match: Match
    tally: Tally = field(default_factory=Tally)
    lengths: Counter[tuple[int, str | None]] = field(default_factory=Counter)
    """By rounds and winner."""
    deaths: Heat = field(default_factory=Counter)
    traffic: Heat = field(default_factory=Counter)
    _endings: dict[str, Ending] = field(default_factory=dict)

    def add(self, game: Trace) -> None:
        result, reason = game.result, game.result.outcome.reason
        self.tally.add(result)
        self.lengths[game.rounds, result.winner] += 1
        self.deaths += game.deaths
        self.traffic += game.traffic
        key = repr((result.winner, reason.message, sorted(reason.args.items())))
        ending = self._endings.setdefault(key, Ending(result.winner, reason))
        ending.games.append((game.rounds, result.number))

    @property
    def endings(self) -> list[Ending]:
        """The commonest first."""
        by_key = sorted(self._endings.items(), key=lambda each: (-len(each[1].games), each[0]))
        return [ending for _, ending in by_key]
