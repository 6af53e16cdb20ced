"""A game: it runs pending steps until a seat must choose, and records what happens."""

from random import Random
from typing import Any, Self

from voidwreck.engine.actions import Action, Decision, Resign
from voidwreck.engine.dice import SeededDice
from voidwreck.engine.errors import IllegalAction, Refusal
from voidwreck.engine.events import Json, Notice, Outcome
from voidwreck.engine.history import History, Played, TurnStart, moments
from voidwreck.engine.table import Prompt, Rules, Table

RESIGN = Resign()


class Game:
    __slots__ = ("asking", "decision", "history", "table")

    decision: Decision | None
    """Who must choose, and among what; None once the game is over."""
    asking: Prompt
    """The step that made the decision. It is off the stack."""

    def __init__(self, table: Table[Any, Any], history: History = None) -> None:
        self.table = table
        self.history = history
        self._run()
        self._begin_turns()

    @classmethod
    def start(cls, rules: Rules[Any], seed: str | None = None) -> Self:
        return cls(Table(rules, rules.first_state.copy(), SeededDice(seed)))

    @property
    def seats(self) -> tuple[str, ...]:
        seats: tuple[str, ...] = self.table.rules.seats
        return seats

    @property
    def outcome(self) -> Outcome | None:
        return self.table.outcome

    def apply(self, action: Action | str) -> None:
        """Take one of the decision's actions, given as itself or as its text."""
        decision = self.decision
        if decision is None or action not in decision.actions:
            decision, action = self._listed(action)
        table = self.table
        table.events, table.dice.rolled = [], []
        self.asking.answer(table, decision, action)
        self._run()
        played = Played(decision.seat, action, tuple(table.dice.rolled), tuple(table.events))
        self.history = played, self.history
        if self.decision is None:
            self._begin_turns()

    def inputs(self, seat: str) -> list[Action]:
        """What a seat may do now without waiting for a decision."""
        self._check_seat(seat)
        if self.decision is None or seat in self.table.rules.automatic:
            return []
        return [*self.table.rules.inputs(self.table, seat), RESIGN]

    def interject(self, seat: str, action: Action | str) -> None:
        """Take one of a seat's inputs, given as itself or as its text."""
        text = str(action)
        chosen = next((each for each in self.inputs(seat) if str(each) == text), None)
        if chosen is None:
            raise IllegalAction(Notice("refuse-input" if self.decision else "refuse-over"), text)
        self.table.events, self.table.dice.rolled = [], []
        if chosen == RESIGN:
            winner = next(other for other in self.seats if other != seat)
            reason = Notice("outcome-resigned", {"seat": seat}, self.table.rules.resignation)
            self.table.finish(Outcome("win", winner, reason))
        else:
            self.table.stack.append(self.asking)
            self.table.rules.interject(self.table, chosen)
        self._run()
        rolled, events = tuple(self.table.dice.rolled), tuple(self.table.events)
        self.history = Played(seat, chosen, rolled, events, is_input=True), self.history
        self._begin_turns()

    def view(self, seat: str | None = None) -> Json:
        """What a seat knows now, as plain JSON data; None for a spectator."""
        if seat is not None:
            self._check_seat(seat)
        decision, outcome = self.decision, self.outcome
        view: Json = self.table.rules.view(self.table.state, seat)
        view["seat"] = seat
        view["decision"] = decision and {
            "seat": decision.seat,
            "role": decision.role,
            "prompt": decision.prompt,
        }
        view["outcome"] = outcome and outcome.plain()
        return view

    def log(self, seat: str | None = None) -> list[Json]:
        """Every event so far as a seat knows it, as plain JSON data."""
        if seat is not None:
            self._check_seat(seat)
        return [event.told_to(seat) for moment in moments(self.history) for event in moment.events]

    def copy(self) -> Self:
        """An independent game, with the same dice to come."""
        table = self.table
        twin = object.__new__(type(self))
        twin.table = Table(table.rules, table.state.copy(), table.dice.copy())
        twin.table.stack = table.stack.copy()
        twin.table.outcome = table.outcome
        twin.history = self.history
        twin.decision = self.decision
        if self.decision is not None:
            twin.asking = self.asking
        return twin

    def sample(self, seat: str | None, rng: Random) -> Self:
        """A game that looks the same to this seat, with other secrets, fresh dice and no past."""
        if seat is not None:
            self._check_seat(seat)
        twin = self.copy()
        table = twin.table
        twin.history = None
        table.dice = SeededDice(f"{rng.getrandbits(128):032x}")
        table.rules.resample(table.state, seat, rng)
        if self.decision is not None and self.decision.seat != seat:
            twin._ask_again(self.asking.concealed())
        return twin

    def masked(self) -> Self:
        """A copy whose choices betray no secret, for two people at one screen to look at."""
        twin = self.copy()
        twin.table.rules.mask(twin.table.state)
        if self.decision is not None:
            twin._ask_again(self.asking)
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def _run(self) -> None:
        """Until a seat must choose, or the turn or the game is over."""
        table = self.table
        stack, rules = table.stack, table.rules
        while stack and table.outcome is None:
            step: Any = stack.pop()
            decision = step.run(table)
            if decision is None:
                continue
            if decision.seat in rules.automatic:
                step.answer(table, decision, rules.decide(table, step, decision))
                continue
            self.asking, self.decision = step, decision
            return
        self.decision = None

    def _begin_turns(self) -> None:
        table = self.table
        while self.decision is None and table.outcome is None:
            position, counters = table.state.copy(), table.dice.counters.copy()
            table.events, table.dice.rolled = [], []
            table.rules.begin_turn(table)
            self._run()
            start = TurnStart(position, counters, tuple(table.dice.rolled), tuple(table.events))
            self.history = start, self.history

    def _ask_again(self, step: Prompt) -> None:
        self.table.stack.append(step)
        self._run()
        self._begin_turns()

    def _listed(self, action: object) -> tuple[Decision, Action]:
        text, decision = str(action), self.decision
        if decision is None:
            raise IllegalAction(Notice("refuse-over"), text)
        for listed in decision.actions:
            if str(listed) == text:
                return decision, listed
        reason = self.asking.refusal(self.table, decision, text)
        raise IllegalAction(self.table.rules.citing(reason), text)

    def _check_seat(self, seat: str) -> None:
        if seat not in self.seats:
            args = {"seat": str(seat)[:80], "seats": list(self.seats)}
            raise Refusal(Notice("refuse-seat", args))
