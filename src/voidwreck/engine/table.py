"""What a rule set is made of: steps that work on a table, and the rules that lay it out."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from msgspec import Struct

from voidwreck.engine.actions import Action, Decision, tag_of
from voidwreck.engine.cards import UnitCard
from voidwreck.engine.dice import SeededDice
from voidwreck.engine.events import Event, Json, Notice, Outcome, Pool
from voidwreck.engine.offers import Offer, Order, Question


class Copyable(Protocol):
    def copy(self) -> Self: ...


S = TypeVar("S", bound=Copyable)
S_co = TypeVar("S_co", bound=Copyable, covariant=True)
R_co = TypeVar("R_co", bound="Rules[Any]", covariant=True)


class Table(Generic[S_co, R_co]):
    """All that the rules may touch."""

    __slots__ = ("dice", "events", "outcome", "rules", "stack", "state")

    def __init__(self, rules: R_co, state: S_co, dice: SeededDice) -> None:
        self.rules = rules
        self.state = state
        self.dice = dice
        self.stack: list[Step] = []
        """Pending work; the last step runs first."""
        self.events: list[Event] = []
        self.outcome: Outcome | None = None

    def push(self, *steps: "Step") -> None:
        """Run these next, in the order given."""
        self.stack += steps[::-1]

    def tell(self, message: str, rule: str | None, /, **args: Any) -> None:
        """Emit a public event with no dice."""
        self.events.append(Event(message, args, self.rules.replaces.get(rule, rule)))

    def show(self, message: str, rule: str | None, /, *dice: Pool, **args: Any) -> None:
        """Emit a public event with the dice behind it."""
        self.events.append(Event(message, args, self.rules.replaces.get(rule, rule), dice))

    def finish(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.stack.clear()
        reason = outcome.reason
        self.events.append(Event(reason.message, reason.args, reason.rule))

    def stops_at_limit(self, rounds: int) -> bool:
        """End the game unfinished if the `max_rounds` option allows no more than these."""
        limit = self.rules.options.max_rounds
        if limit is not None and rounds >= limit:
            self.finish(Outcome("unfinished", None, Notice("outcome-unfinished", {"round": limit})))
        return self.outcome is not None


class Step(Struct, frozen=True, gc=False, tag=tag_of):
    """A piece of pending work, as plain data, so that a game can be copied mid-interrupt."""

    def run(self, table: Any) -> Decision | None:
        """Do the work. Only a `Prompt` returns a decision."""
        raise NotImplementedError


class Prompt(Step, frozen=True):
    """A step that may ask a seat to choose.

    When `run` returns a decision it must have changed nothing, for it is run again after an
    input and in every sampled game.
    """

    rule: ClassVar[str | None] = None
    chore: ClassVar[bool] = False
    apart: ClassVar[bool] = False
    """A chore that is not done along with another kind that comes just before it."""
    secret: ClassVar[bool] = False

    def answer(self, table: Any, decision: Decision, action: Any) -> None:
        raise NotImplementedError

    def concealed(self) -> Self:
        """This step without whatever only the choosing seat knows."""
        return self

    def refusal(self, table: Any, decision: Decision, text: str) -> Notice:
        """Why the action with this text is not listed."""
        listed = [str(action) for action in decision.actions[:8]]
        choices = "; ".join(listed + ["…"] * (len(decision.actions) > len(listed)))
        return Notice("refuse-unlisted", {"choices": choices}, self.rule)

    def question(self, table: Any, decision: Decision) -> Question:
        """The decision as it is put to a person."""
        args = {"piece": decision.piece} if decision.piece else {}
        return Question(
            decision.seat,
            decision.prompt,
            Notice(f"ask-{decision.prompt}", args, self.rule),
            pieces=[],
            piece=decision.piece,
            offers=[self.offer(table, action) for action in decision.actions],
            chore=self.chore,
            secret=self.secret,
        )

    def offer(self, table: Any, action: Any) -> Offer:
        return Offer.of(action)

    def ordered(
        self, table: Any, decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        """What standing orders answer: nothing, an action, or a selection and its action."""
        return ()


class Rules(ABC, Generic[S]):
    """A rule set bound to one mission and its options. Games share it, so it never changes."""

    name: ClassVar[str]
    options_type: ClassVar[type[Struct]]
    options: Any
    """An `options_type`, complete with its defaults. Every kind has `max_rounds`."""
    fixed_board: ClassVar[bool] = True
    """The view's `board` never changes, so a page needs it only once."""
    seats: tuple[str, ...]
    roles: ClassVar[tuple[str, ...]] = ()
    """A seat's jobs, besides its own, that may be handed to another player."""
    resignation: ClassVar[str | None] = None
    """The id of the rule that lets a seat resign, if the book has one."""
    automatic: frozenset[str] = frozenset()
    """The seats whose decisions the rules themselves take, through `decide`."""
    replaces: Mapping[str | None, str] = {}
    """The ids of its own rules, by the id of the shared rule that each one alters."""

    def citing(self, notice: Notice) -> Notice:
        rule = self.replaces.get(notice.rule)
        return notice if rule is None else Notice(notice.message, notice.args, rule)

    @abstractmethod
    def new_state(self) -> S: ...

    @cached_property
    def first_state(self) -> S:
        """To be copied, never changed."""
        return self.new_state()

    @abstractmethod
    def begin_turn(self, table: Table[S, Any]) -> None:
        """Push the next turn's steps. Called whenever the stack is empty."""

    @abstractmethod
    def view(self, state: S, seat: str | None) -> Json:
        """What a seat knows, built up from that alone. None is a spectator."""

    @abstractmethod
    def resample(self, state: S, seat: str | None, rng: Random) -> None:
        """Replace every secret that the seat lacks, without reading any."""

    @abstractmethod
    def to_position(self, state: S) -> Json:
        """A state between turns, as plain data for records."""

    @abstractmethod
    def from_position(self, plain: Json) -> S:
        """Raises ValueError if the position does not fit the mission."""

    @staticmethod
    @abstractmethod
    def assault_odds(attacker: str, defender: str) -> tuple[Fraction, ...]:
        """Face to face, by unit id: that the attacker wins, of a tie, that the defender wins."""

    @staticmethod
    @abstractmethod
    def shot_odds(
        shooter: str, target: str, weapon: str | None, shot: int, aimed: bool
    ) -> Fraction:
        """That the given shot of a run, counted from 1, kills."""

    @staticmethod
    @abstractmethod
    def unit_cards() -> list[UnitCard]: ...

    @classmethod
    def review(cls, scenario: Any, options: Any) -> Json | None:
        """For a force builder: at least the `problems` of a draft, which may well be illegal."""
        return None

    @classmethod
    def may_keep(cls, kind: str, payload: Any) -> bool:
        """Whether this JSON is a force that a builder could load. It need not be legal."""
        return False

    def catalogue(self) -> Json:
        """The lists and profiles in force."""
        return {}

    def length(self, state: S) -> int:
        """The rounds that the game has lasted."""
        rounds: int = self.view(state, None)["round"]
        return rounds

    def atlas(self) -> Json:
        """One `board` on which to map where things happen, over many games."""
        board: Json = self.view(self.first_state, None)["board"]
        return board

    def on_atlas(self, state: S, square: str) -> str | None:
        """Where a square of the present board lies on the atlas."""
        return square

    def seating(self, state: S) -> Mapping[str, str]:
        """The seat that each named seat's player takes. It is settled by the first decision."""
        return {seat: seat for seat in self.seats}

    def brings(self, seat: str) -> tuple[str, int | None] | None:
        """The option, and the place in it if it is a list, that a seat's player chooses alone.

        It may be None, which leaves the choice to the rules.
        """
        return None

    def mask(self, state: S) -> None:
        """Give each secret that limits a seat's choices its most generous value."""

    def decide(self, table: Table[S, Any], step: Prompt, decision: Decision) -> Action:
        raise NotImplementedError

    def inputs(self, table: Table[S, Any], seat: str) -> list[Action]:
        """What the seat may do now without waiting for a decision, besides resigning."""
        return []

    def interject(self, table: Table[S, Any], action: Action) -> None:
        raise NotImplementedError

    def is_uneventful(self, event: Event) -> bool:
        """Whether a person's walk goes on after this event, though dice were rolled for it."""
        return False

    def orders(self, seat: str) -> tuple[Order, ...]:
        """The standing orders that a person may give, set to their defaults."""
        return ()
