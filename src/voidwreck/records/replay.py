"""Playing stored moments again, to rebuild a game or to see whether today's rules agree."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from voidwreck.engine.dice import SeededDice
from voidwreck.engine.errors import Refusal, VoidwreckError
from voidwreck.engine.events import Event, Notice, Outcome
from voidwreck.engine.game import Game
from voidwreck.engine.history import History, Moment, TurnStart, moments
from voidwreck.engine.table import Rules, Table
from voidwreck.missions import Mission, parse_mission
from voidwreck.missions.problems import quote
from voidwreck.records.errors import RecordError
from voidwreck.records.record import Record, Rewind, is_selection, plain_position, to_moment
from voidwreck.rules import rule_set


class Disagreement(Struct, frozen=True):
    """The first moment of a line that today's rules would not produce."""

    index: int
    cause: str
    """One of "illegal", "dice" and "result"."""


class Replay:
    """A history bound to today's rules."""

    def __init__(
        self, rules: Rules[Any], seed: str, history: list[Moment], outcome: Outcome | None
    ) -> None:
        self.rules, self.seed, self.moments, self.outcome = rules, seed, history, outcome
        self.line = _standing(self.moments)
        """The moments that lead to the present: all of them, unless play was once rewound."""
        self.turns = [i for i, moment in enumerate(self.line) if isinstance(moment, TurnStart)]
        if not self.turns:
            raise RecordError.of("no-position")

    def resume(self) -> tuple[Game, list[Notice]]:
        """The game as it was left, or just before the first action that no longer stands."""
        first = self.turns[-1]
        game, disagreement = self.run(first, len(self.line))
        if disagreement is None:
            game.history = _chain(self.moments)
            game.table.outcome = self.outcome
            return game, []
        stop = disagreement.index
        stop -= is_selection(self.line[stop - 1]) and stop > first
        game, _ = self.run(first, stop)
        # If the turn itself now starts otherwise, it starts afresh.
        fresh = moments(game.history) if stop == first else []
        notice = self.notice("record-resumed", disagreement)
        rewind = Rewind(
            "", "", [], [Event(notice.message, notice.args)], count=len(self.line) - stop
        )
        game.history = _chain([*self.moments, rewind, *fresh])
        return game, [notice]

    def run(self, first: int, stop: int) -> tuple[Game, Disagreement | None]:
        """From the position at one index of the line, play the moments before another."""
        game = self._game_at(first)
        since: History = None
        index = first
        while True:
            for played in moments(game.history, since):
                if cause := self._difference(played, index, first):
                    return game, Disagreement(min(index, len(self.line) - 1), cause)
                index += 1
            if not self._ends_alike(game, index):
                return game, Disagreement(index - 1, "result")
            if index >= stop:
                return game, None
            stored, since = self.line[index], game.history
            if isinstance(stored, TurnStart):
                return game, Disagreement(index - 1, "result")
            try:
                if stored.is_input:
                    game.interject(stored.seat, stored.action)
                elif game.decision and game.decision.seat == stored.seat:
                    game.apply(stored.action)
                else:
                    return game, Disagreement(index, "illegal")
            except Refusal:
                return game, Disagreement(index, "illegal")

    def notice(self, message: str, disagreement: Disagreement) -> Notice:
        moment = self.line[disagreement.index]
        number = count_actions(self.line[: disagreement.index + 1])
        if isinstance(moment, TurnStart):
            return Notice(message, {"cause": "turn", "action": "", "number": number})
        action = quote(str(moment.action))
        number += is_selection(moment)
        return Notice(message, {"cause": disagreement.cause, "action": action, "number": number})

    def _game_at(self, index: int) -> Game:
        turn = self.line[index]
        assert isinstance(turn, TurnStart)
        try:
            state = self.rules.from_position(plain_position(turn, self.rules))
            return Game(Table(self.rules, state, SeededDice(self.seed, turn.counters)))
        except (ValueError, LookupError) as error:
            number = self.turns.index(index) + 1
            raise RecordError.of("position", number=number, detail=str(error)) from None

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


def open_record(record: Record) -> tuple[Mission, Replay]:
    try:
        mission = parse_mission(record.mission.source, record.mission.id)
        rules = rule_set(mission.rules, mission.scenario, record.options)
    except VoidwreckError as error:
        raise RecordError.of("setup", detail=str(error).partition("\n")[0]) from None
    outcome = record.outcome.restored() if record.outcome else None
    return mission, Replay(rules, record.seed, list(map(to_moment, record.history)), outcome)


def count_actions(line: Sequence[Moment]) -> int:
    """Actions and inputs, without selections."""
    return sum(not isinstance(moment, TurnStart) and not is_selection(moment) for moment in line)


def _standing(history: Sequence[Moment]) -> list[Moment]:
    line: list[Moment] = []
    for moment in history:
        if isinstance(moment, Rewind):
            del line[-moment.count :]
        else:
            line.append(moment)
    return line


def _chain(history: Sequence[Moment]) -> History:
    chain: History = None
    for moment in history:
        chain = (moment, chain)
    return chain
