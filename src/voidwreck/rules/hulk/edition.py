"""What an edition must supply to the shared hulk rules, and what it gets from them."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random
from typing import Any, ClassVar, TypeAlias, TypeVar

from msgspec.structs import asdict

from voidwreck.engine.actions import Action, Decision, TimeUp
from voidwreck.engine.events import Json, Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.memo import Memo
from voidwreck.engine.squares import Square
from voidwreck.engine.table import Prompt, Rules, Step, Table
from voidwreck.rules.hulk import flames, overwatch, points, position, secrets, view
from voidwreck.rules.hulk.action_rule import ActionRule, Option
from voidwreck.rules.hulk.actions import DropOverwatch
from voidwreck.rules.hulk.board import board_of
from voidwreck.rules.hulk.builder import Builder
from voidwreck.rules.hulk.cat import ChooseCarrier
from voidwreck.rules.hulk.deployment import Deployment
from voidwreck.rules.hulk.options import MOST_UNITS, Options
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.hulk.state import Cat, Piece, State
from voidwreck.rules.hulk.units import ALIENS, MARINES, SEATS, Unit

S = TypeVar("S", bound=State)

SEQUENCE = "classic.turn.sequence"


class Stealers:
    """How the aliens' side is run: by a player, or by the solo tables."""

    automatic: ClassVar[bool] = False

    def setup(self, *deployment: Step) -> tuple[Step, ...]:
        raise NotImplementedError

    def turn(self, *opening: Step) -> tuple[Step, ...]:
        """The reinforcement phase, which starts with these steps, and the action phase."""
        raise NotImplementedError

    def exposed_ap(self, state: State, blip: Piece) -> int | None:
        """The points of figures from a blip that has been seen; None if they may not act."""
        raise NotImplementedError

    def decide(self, table: "Hulk", step: Prompt, decision: Decision) -> Action:
        raise NotImplementedError


class Edition(Rules[S]):
    """The hooks at the end do what the 1989 rules do, unless an edition says otherwise."""

    seats = SEATS
    options_type = Options
    options: Options
    builder: ClassVar[Builder | None] = None
    state_type: type[S]
    units: dict[str, Unit]
    action_rules: ClassVar[tuple[ActionRule[Any], ...]]
    default_blip_mix: tuple[int, ...]
    figure_limit: ClassVar[int]
    figures_per_area: ClassVar[int]
    wide_sight: ClassVar[bool]
    sets_blips_aside: ClassVar[bool]

    def __init__(self, scenario: Scenario, options: Options, stealers: Stealers) -> None:
        self.scenario = scenario
        self.options = options
        self.stealers = stealers
        self.automatic = frozenset([ALIENS] if stealers.automatic else [])
        self.board = board_of(scenario, self.wide_sight)
        self.blip_mix = tuple(sorted(scenario.blip_mix or self.default_blip_mix))
        self.rule_for = {rule.action: rule for rule in self.action_rules}
        self.rules_of = {
            name: tuple(rule for rule in self.action_rules if rule.suits(unit, self.board))
            for name, unit in self.units.items()
        }
        self._rules_off_map = {
            name: tuple(rule for rule in rules if not rule.aboard_only)
            for name, rules in self.rules_of.items()
        }
        self.listers = {name: Memo(partial(self._listers, name)) for name in self.units}
        """By unit and then by square or entry area, what lists its options."""
        self.free_listers = {
            name: Memo(partial(self._listers, name, free=True)) for name in self.units
        }
        """Likewise, for the rules that cost no points."""

    @classmethod
    def review(cls, scenario: Scenario, options: Options) -> Json | None:
        if cls.builder is None:
            return None
        return asdict(cls.builder.review(scenario, options)) | {"roster": cls.builder.roster()}

    @classmethod
    def may_keep(cls, kind: str, payload: Any) -> bool:
        known = [profile.unit for profile in cls.builder.roster()] if cls.builder else []
        is_squad = kind == "squad" and isinstance(payload, list) and 0 < len(payload) <= MOST_UNITS
        return is_squad and all(unit in known for unit in payload)

    def catalogue(self) -> Json:
        """The units that list their arms."""
        return {unit.id: view.profile(unit) for unit in self.units.values() if unit.arms}

    def open_to(self, piece: Piece) -> tuple[ActionRule[Any], ...]:
        return (self._rules_off_map if piece.entry else self.rules_of)[piece.unit.id]

    def _listers(
        self, unit: str, square: Square, free: bool = False
    ) -> list[Callable[[S, Piece], Sequence[Option]]]:
        rules: Iterable[ActionRule[Any]] = self._rules_off_map[unit]
        if square in self.board.bit:
            rules = (rule for rule in self.rules_of[unit] if rule.suits_square(square, self.board))
        return [lister for rule in rules if not (free and rule.cost) and (lister := rule.lister())]

    affordable = staticmethod(points.affordable)
    """The actions that a decision lists for a piece. Do not change them."""

    @abstractmethod
    def act(self, table: Table[S, Any], piece: Piece, action: Action) -> None:
        """Play one legal action, and queue all that it sets off."""

    @abstractmethod
    def marine_turn(self) -> Sequence[Step]: ...

    @abstractmethod
    def alien_turn(self) -> Sequence[Step]:
        """With the end phase."""

    def setup(self) -> Sequence[Step]:
        return self.stealers.setup(Deployment(), ChooseCarrier())

    def begin_turn(self, table: Table[S, Any]) -> None:
        state = table.state
        if not state.set_up:
            state.set_up = True
            table.push(*self.setup())
            return
        if state.turn == MARINES:
            state.turn, state.phase = ALIENS, "reinforcement"
        else:
            state.turn, state.phase, state.round = MARINES, "action", state.round + 1
        table.tell("turn-start", SEQUENCE, seat=state.turn, round=state.round)
        table.push(*(self.marine_turn() if state.turn == MARINES else self.alien_turn()))

    def new_state(self) -> S:
        board, scenario = self.board, self.scenario
        state = self.state_type(
            board=board,
            doors=board.doors,
            closed=board.grid.mask(scenario.closed_doors),
            pool=self.blip_mix,
        )
        for number, squad in enumerate(scenario.squads, start=1):
            for unit in map(self.units.__getitem__, squad.units):
                shots = squad.shots if unit.has_flamer and squad.shots is not None else unit.load
                name = f"{unit.id}-{len(state.pieces) + 1}"
                state.add(Piece(name, unit, squad=number, shots=shots, psi=unit.psi))
                state.sergeants += "sergeant" in unit.traits
            if squad.cat:
                state.cat = Cat()
        return state

    def view(self, state: S, seat: str | None) -> Json:
        return view.known_to(state, seat)

    def resample(self, state: S, seat: str | None, rng: Random) -> None:
        secrets.resample(state, seat, self.blip_mix, rng)

    def mask(self, state: S) -> None:
        secrets.mask(state)

    def to_position(self, state: S) -> Json:
        return position.write(state)

    def from_position(self, plain: Json) -> S:
        return position.read(plain, self.state_type, self.board, self.units)

    def decide(self, table: Table[S, Any], step: Prompt, decision: Decision) -> Action:
        return self.stealers.decide(table, step, decision)

    def inputs(self, table: Table[S, Any], seat: str) -> list[Action]:
        state, inputs = table.state, list[Action]()
        if seat != MARINES:
            return inputs
        if self.may_drop_overwatch(table):
            watchers = (name for name in state.marines if state.pieces[name].overwatch)
            inputs += map(DropOverwatch, watchers)
        if state.time_limit is not None and not state.time_up:
            inputs.append(TimeUp())
        return inputs

    def interject(self, table: Table[S, Any], action: Action) -> None:
        if isinstance(action, DropOverwatch):
            overwatch.lose(table, table.state.pieces[action.piece], "dropped")
        else:
            table.state.time_up = True
            table.tell("time-up", "classic.clock.expiry")

    def may_drop_overwatch(self, table: Table[S, Any]) -> bool:
        return True

    def arrived(self, table: Table[S, Any], piece: Piece) -> None:
        """A piece has just moved onto its square."""

    def hazards(self, state: S, stages: list[Piece]) -> list[Notice]:
        """What a player should know before walking a piece through these stages."""
        return []

    def departed(self, table: Table[S, Any], piece: Piece, killed: bool) -> None:
        """A piece has just died, or left by an exit."""

    def sticks(self, table: Table[S, Any], piece: Piece, door: Square) -> bool:
        """Whether the door that a piece is opening stays shut."""
        return False

    def shut(self, table: Table[S, Any], door: Square) -> None:
        """A door has just closed."""

    def scorch(self, table: Table[S, Any], squares: Mask) -> None:
        """Roll for what stands on the squares that a fire has spread to."""
        flames.scorch(table, squares)

    def forms(self, state: S, blip: Piece) -> dict[str, int]:
        """The units that a blip may become, with the number of figures of each."""
        return {"genestealer": blip.value}

    def hatched(self, state: S, blip: Piece, figure: Piece) -> None:
        """A figure has just been placed for a blip."""

    def after_conversion(self, state: S, figures: tuple[str, ...]) -> Sequence[Step]:
        """What follows once a blip's figures are on the map and have their facings."""
        return ()

    def inlets(self, state: S) -> list[Square]:
        """The squares on the map that a reinforcement may go to, instead of an entry area."""
        return []

    def let_in(self, table: Table[S, Any], blip: Piece, square: Square) -> None:
        raise NotImplementedError


Hulk: TypeAlias = Table[State, Edition[Any]]
AnyHulk: TypeAlias = Table[Any, Edition[Any]]
"""For a method that an edition may override to work on its own kind of state."""
