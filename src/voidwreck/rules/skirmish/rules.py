"""The skirmish rules, bound to a map and the players' terms."""

from fractions import Fraction
from random import Random
from typing import Any

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Json
from voidwreck.engine.offers import Order
from voidwreck.engine.table import Rules
from voidwreck.rules.skirmish import builder, duel, position, saved, setup, turn, unit_cards, view
from voidwreck.rules.skirmish.asking import ORDERS
from voidwreck.rules.skirmish.board import board_of
from voidwreck.rules.skirmish.options import Options
from voidwreck.rules.skirmish.scenario import Scenario
from voidwreck.rules.skirmish.state import ENEMIES, Play, State
from voidwreck.rules.skirmish.terms import SEATS, agree


class Skirmish(Rules[State]):
    name = "skirmish"
    options_type = Options
    seats = SEATS
    roles = (ENEMIES,)
    resignation = "skirmish.end.victory"

    def __init__(self, scenario: Scenario, options: Options) -> None:
        self.scenario = scenario
        self.options: Options = options
        self.terms = agree(scenario, options)
        if self.terms.problems:
            raise Refusal(self.terms.problems[0])
        self.board = board_of(scenario)

    def new_state(self) -> State:
        return setup.new_state(self.board, self.terms)

    def begin_turn(self, table: Play) -> None:
        (setup if table.state.first is None else turn).begin(table)

    def view(self, state: State, seat: str | None) -> Json:
        return view.known_to(state, self.terms, seat)

    def resample(self, state: State, seat: str | None, rng: Random) -> None:
        """Nothing to replace: a blip's value is drawn as it is revealed, by the fresh dice."""

    def to_position(self, state: State) -> Json:
        return position.to_position(state)

    def from_position(self, plain: Json) -> State:
        return position.from_position(self.board, self.terms, plain)

    @staticmethod
    def assault_odds(attacker: str, defender: str) -> tuple[Fraction, ...]:
        return duel.assault_odds(attacker, defender)

    @staticmethod
    def shot_odds(
        shooter: str, target: str, weapon: str | None, shot: int, aimed: bool
    ) -> Fraction:
        """There is no sustained fire, so every shot of a run is alike."""
        return duel.shot_odds(shooter, target, weapon, aimed)

    unit_cards = staticmethod(unit_cards.unit_cards)

    @classmethod
    def review(cls, scenario: Scenario, options: Options) -> Json:
        return builder.review(scenario, options)

    @classmethod
    def may_keep(cls, kind: str, payload: Any) -> bool:
        return saved.may_keep(kind, payload)

    def catalogue(self) -> Json:
        return builder.catalogue(self.terms)

    def brings(self, seat: str) -> tuple[str, None]:
        return seat, None

    def orders(self, seat: str) -> tuple[Order, ...]:
        return ORDERS
