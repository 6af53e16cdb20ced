"""What an edition must supply to the shared hulk rules, and what it gets from them."""

from abc import abstractmethod
from random import Random
from typing import Annotated, ClassVar, TypeAlias

from msgspec import Meta, Struct

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.events import Json
from voidwreck.engine.table import Prompt, Rules, Step, Table
from voidwreck.rules.hulk import position, secrets, view
from voidwreck.rules.hulk.action_rule import ActionRule
from voidwreck.rules.hulk.board import board_of
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.hulk.state import Cat, Piece, State
from voidwreck.rules.hulk.units import ALIENS, SEATS, Unit


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    solo: bool = False
    """The solo tables run the aliens."""
    timer: bool = False
    novice: bool = False
    max_rounds: Annotated[int, Meta(ge=1)] | None = 60


class Stealers:
    """How the aliens' side is run: by a player, or by the solo tables."""

    automatic: ClassVar[bool] = False

    def setup(self, *deployment: Step) -> tuple[Step, ...]:
        raise NotImplementedError

    def turn(self) -> tuple[Step, ...]:
        """The reinforcement and action phases."""
        raise NotImplementedError

    def exposed_ap(self, state: State, blip: Piece) -> int | None:
        """The points of figures from a blip that has been seen; None if they may not act."""
        raise NotImplementedError

    def decide(self, table: "Hulk", step: Prompt, decision: Decision) -> Action:
        raise NotImplementedError


class Edition(Rules[State]):
    seats = SEATS
    units: ClassVar[dict[str, Unit]]
    action_rules: ClassVar[tuple[ActionRule, ...]]
    default_blip_mix: ClassVar[tuple[int, ...]]
    figure_limit: ClassVar[int]

    def __init__(self, scenario: Scenario, options: Options, stealers: Stealers) -> None:
        self.scenario = scenario
        self.options = options
        self.stealers = stealers
        self.automatic = frozenset([ALIENS] if stealers.automatic else [])
        self.board = board_of(scenario)
        self.blip_mix = tuple(sorted(scenario.blip_mix or self.default_blip_mix))
        self.rule_for = {rule.action: rule for rule in self.action_rules}
        self.rules_of = {
            name: tuple(rule for rule in self.action_rules if rule.suits(unit, self.board))
            for name, unit in self.units.items()
        }

    @abstractmethod
    def act(self, table: "Hulk", piece: Piece, action: Action) -> None:
        """Play one legal action, and queue all that it sets off."""

    @abstractmethod
    def watching(self, state: State, alien: Piece) -> list[Piece]:
        """The Marines whose overwatch an action ending like this would trigger."""

    def new_state(self) -> State:
        board, scenario = self.board, self.scenario
        state = State(
            board=board,
            doors=board.doors,
            closed=board.grid.mask(scenario.closed_doors),
            pool=self.blip_mix,
        )
        for number, squad in enumerate(scenario.squads, start=1):
            for unit in map(self.units.__getitem__, squad.units):
                shots = unit.weapon.shots if unit.weapon else 0
                if shots and squad.shots is not None:
                    shots = squad.shots
                name = f"{unit.id}-{len(state.pieces) + 1}"
                state.add(Piece(name, unit, squad=number, shots=shots))
                state.sergeants += "sergeant" in unit.traits
            if squad.cat:
                state.cat = Cat()
        return state

    def view(self, state: State, seat: str | None) -> Json:
        return view.known_to(state, seat)

    def resample(self, state: State, seat: str | None, rng: Random) -> None:
        secrets.resample(state, seat, self.blip_mix, rng)

    def mask(self, state: State) -> None:
        secrets.mask(state)

    def to_position(self, state: State) -> Json:
        return position.write(state)

    def from_position(self, plain: Json) -> State:
        return position.read(plain, self.board, self.units)

    def decide(self, table: "Hulk", step: Prompt, decision: Decision) -> Action:
        return self.stealers.decide(table, step, decision)


Hulk: TypeAlias = Table[State, Edition]
