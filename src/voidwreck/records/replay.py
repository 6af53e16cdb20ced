"""Playing stored moments again, to rebuild a game or to see whether today's rules agree."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

from msgspec import Struct

from voidwreck.engine.errors import VoidwreckError
from voidwreck.engine.events import Event, Json, Notice, Outcome
from voidwreck.engine.game import Game
from voidwreck.engine.history import History, Moment, TurnStart, moments
from voidwreck.engine.table import Rules, Table
from voidwreck.missions import Mission, parse_mission
from voidwreck.missions.problems import quote
from voidwreck.records.errors import RecordError
from voidwreck.records.record import (
    Record,
    Rewind,
    StoredMission,
    is_selection,
    plain_position,
    to_moment,
)
from voidwreck.records.retracing import Misfit, play_again, tells_alike, trusting_nothing
from voidwreck.records.seeds import Seeds
from voidwreck.rules import rule_set


class Disagreement(Struct, frozen=True):
    """The first moment of a line that today's rules would not produce."""

    index: int
    cause: str
    """One of "illegal", "dice" and "result"."""


class Stretch(Struct, frozen=True):
    """Part of a history, from the start of a turn or a rewind up to the next of either."""

    start: int
    stop: int
    lead: Sequence[Moment]
    """After a rewind, what still stands of the turn."""


class Replay:
    """A history bound to today's rules."""

    def __init__(
        self, rules: Rules[Any], seeds: Seeds, history: list[Moment], outcome: Outcome | None
    ) -> None:
        self.rules, self.seeds, self.moments, self.outcome = rules, seeds, history, outcome
        self.line = standing(self.moments)
        """The moments that lead to the present: all of them, unless play was once rewound."""
        self.turns = [i for i, moment in enumerate(self.line) if isinstance(moment, TurnStart)]
        if not self.turns:
            raise RecordError.of("no-position")

    @classmethod
    def of(cls, game: Game) -> Self:
        table = game.table
        return cls(table.rules, Seeds.of(table.dice), moments(game.history), game.outcome)

    def stretches(self) -> Iterator[Stretch]:
        history = self.moments
        starts = [i for i, moment in enumerate(history) if isinstance(moment, TurnStart | Rewind)]
        for start, stop in zip(starts, [*starts[1:], len(history)], strict=True):
            if isinstance(history[start], TurnStart):
                yield Stretch(start, stop, ())
            # With the whole line gone, the turn that was given up is shown in its place.
            elif (
                lead := _last_turn(standing(history[: start + 1]))
                or _last_turn(history[:start])[:1]
            ):
                yield Stretch(start, stop, lead)

    def table_at(self, turn: TurnStart) -> Table[Any, Any]:
        with self.fitting(turn):
            state = self.rules.from_position(plain_position(turn, self.rules))
        return Table(self.rules, state, self.seeds.dice(turn.counters))

    @contextmanager
    def fitting(self, turn: TurnStart) -> Iterator[None]:
        """Blames this position for whatever goes wrong inside."""
        try:
            with trusting_nothing():
                yield
        except Misfit as error:
            turns = [moment for moment in self.moments if isinstance(moment, TurnStart)]
            number = next((n for n, each in enumerate(turns, 1) if each is turn), 1)
            raise RecordError.of("position", number=number, detail=str(error)) from None

    def resume(self) -> tuple[Game, list[Notice]]:
        """The game as it was left, or just before the first action that no longer stands."""
        first = self.turns[-1]
        game, disagreement = self.run(first, len(self.line))
        if disagreement is None:
            game.history = chain(self.moments)
            game.table.outcome = self.outcome
            return game, []
        stop = disagreement.index
        stop -= is_selection(self.line[stop - 1]) and stop > first
        game, _ = self.run(first, stop)
        # If the turn itself now starts otherwise, it starts afresh.
        fresh = moments(game.history) if stop == first else []
        notice = self.notice("record-resumed", disagreement)
        rewind = Rewind(
            "", "", (), (Event(notice.message, notice.args),), count=len(self.line) - stop
        )
        game.history = chain([*self.moments, rewind, *fresh])
        return game, [notice]

    def run(
        self, first: int, stop: int, strictly: bool = False
    ) -> tuple[Game, Disagreement | None]:
        """From the position at one index of the line, play the moments before another.

        `strictly` compares the events too.
        """
        turn = self.line[first]
        assert isinstance(turn, TurnStart)
        table = self.table_at(turn)
        with self.fitting(turn):
            game, disagreement = self._play(Game(table), first, stop, strictly)
            for seat in game.seats:
                game.view(seat)
        return game, disagreement

    def _play(
        self, game: Game, first: int, stop: int, strictly: bool
    ) -> tuple[Game, Disagreement | None]:
        since: History = None
        index = first
        while True:
            for played in moments(game.history, since):
                if cause := self._difference(played, index, first):
                    return game, Disagreement(min(index, len(self.line) - 1), cause)
                if strictly and not tells_alike(played, self.line[index]):
                    return game, Disagreement(index, "result")
                index += 1
            if not self._ends_alike(game, index):
                return game, Disagreement(index - 1, "result")
            if index >= stop:
                return game, None
            stored, since = self.line[index], game.history
            if isinstance(stored, TurnStart):
                return game, Disagreement(index - 1, "result")
            if not play_again(game, stored):
                return game, Disagreement(index, "illegal")

    def notice(self, message: str, disagreement: Disagreement) -> Notice:
        moment = self.line[disagreement.index]
        number = count_actions(self.line[: disagreement.index + 1])
        if isinstance(moment, TurnStart):
            return Notice(message, {"cause": "turn", "action": "", "number": number})
        action = quote(str(moment.action))
        number += is_selection(moment)
        return Notice(message, {"cause": disagreement.cause, "action": action, "number": number})

    def _difference(self, played: Moment, index: int, first: int) -> str | None:
        stored = self.line[index] if index < len(self.line) else None
        if stored is None or type(stored) is not type(played):
            return "result"
        if played.rolled != stored.rolled:
            return "dice"
        if index > first and isinstance(played, TurnStart) and isinstance(stored, TurnStart):
            now, then = plain_position(played, self.rules), plain_position(stored, self.rules)
            if now != then or played.counters != stored.counters:
                return "result"
        return None

    def _ends_alike(self, game: Game, index: int) -> bool:
        now, then = game.outcome, self.outcome if index == len(self.line) else None
        return (now and (now.result, now.winner)) == (then and (then.result, then.winner))


def open_setup(stored: StoredMission, options: Json) -> tuple[Mission, Rules[Any]]:
    try:
        mission = parse_mission(stored.source, stored.id)
        return mission, rule_set(mission.rules, mission.scenario, options)
    except VoidwreckError as error:
        raise RecordError.of("setup", detail=str(error).partition("\n")[0]) from None


def open_record(record: Record) -> tuple[Mission, Replay]:
    mission, rules = open_setup(record.mission, record.options)
    outcome = record.outcome.restored() if record.outcome else None
    seeds = Seeds(record.seed, record.origins)
    return mission, Replay(rules, seeds, list(map(to_moment, record.history)), outcome)


def count_actions(line: Sequence[Moment]) -> int:
    """Actions and inputs, without selections."""
    return sum(not isinstance(moment, TurnStart) and not is_selection(moment) for moment in line)


def standing(history: Sequence[Moment]) -> list[Moment]:
    line: list[Moment] = []
    for moment in history:
        if isinstance(moment, Rewind):
            del line[-moment.count :]
        else:
            line.append(moment)
    return line


def _last_turn(line: Sequence[Moment]) -> Sequence[Moment]:
    starts = (i for i in reversed(range(len(line))) if isinstance(line[i], TurnStart))
    return line[next(starts, len(line)) :]


def chain(history: Sequence[Moment]) -> History:
    linked: History = None
    for moment in history:
        linked = (moment, linked)
    return linked
