"""The third and fourth editions, put together."""

from collections.abc import Sequence
from dataclasses import replace as changed
from sys import maxsize

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Json, Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Order
from voidwreck.engine.squares import Square
from voidwreck.engine.table import Step
from voidwreck.rules.hulk import cat, conversion, movement, points, shooting, turning
from voidwreck.rules.hulk.actions import (
    ClearJam,
    Convert,
    Door,
    Move,
    MoveAndTurn,
    Overwatch,
    Shoot,
    Turn,
)
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.doors import WorkingDoors
from voidwreck.rules.hulk.edition import Edition, Stealers
from voidwreck.rules.hulk.options import Options
from voidwreck.rules.hulk.overwatch import ClearingJam, SettingOverwatch, lose
from voidwreck.rules.hulk.reaction import ORDERS
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.turn import Clearing, MarineTurnEnd, RoundLimit, ShowCommand, Upkeep
from voidwreck.rules.hulk.units import ALIENS, MARINES
from voidwreck.rules.hulk.victory import VICTORY
from voidwreck.rules.modern import (
    assault,
    blasts,
    breaches,
    command,
    consoles,
    doors,
    exits,
    forces,
    guns,
    handling,
    hazards,
    items,
    lifts,
    odds,
    overwatch,
    position,
    psychic,
    section_weapons,
    species,
    stun,
    torpedoes,
    turn,
    view,
    wolves,
)
from voidwreck.rules.modern.actions import Burrow, Guard, Leap, Pounce
from voidwreck.rules.modern.citations import REPLACES
from voidwreck.rules.modern.reaction import Aftermath, Converted
from voidwreck.rules.modern.state import Modern as ModernTable
from voidwreck.rules.modern.state import ModernState
from voidwreck.rules.modern.units import BLIP_MIX, FIGURE_LIMIT, LARGE_BLIPS, UNITS, WEAPONS

_SQUARES_MOVED: dict[type[Action], int] = {Move: 1, MoveAndTurn: 1, Burrow: 1, Pounce: 1, Leap: 2}
_UNEVENTFUL = frozenset((Turn, Guard, Overwatch))
"""A Marine's actions that cannot decide a game."""
_MARINE_TURN = (
    torpedoes.Arrivals(),
    command.CommandPhase(),
    command.MarineActions(),
    lifts.LiftDoorsClose(),
    MarineTurnEnd(),
)
_BEFORE_ALIENS = (stun.SitOut(), breaches.NewBreach(), breaches.BreachBlips())
_AFTER_ALIENS = (
    Upkeep(),
    blasts.Overheating(),
    lifts.LiftDoorsClose(),
    cat.Wandering(),
    ShowCommand(),
    VICTORY,
    Clearing(),
    turn.Recovery(),
    EXPOSURE,
    RoundLimit(),
)
_ORDERS = (
    Order("overwatch", "overwatch", ("fire", "bolters", "ask"), "fire"),
    Order("redraw", "redraw", ("ask", "low", "pass"), "ask", telling=("low",)),
    Order("instinct", "instinct", ("helps", "ask"), "helps"),
    Order("parry", "parry", ("ask", "helps"), "ask"),
    Order("guard", "guard", ("ask", "helps"), "ask"),
    Order("psi", "psi", ("ask", "helps", "survive", "pass"), "ask"),
    Order("narthecium", "narthecium", ("helps", "ask"), "helps"),
    Order("intercept", "intercept", ("ask", "least", "full"), "ask"),
)


class Modern(Edition[ModernState]):
    name = "modern"
    builder = forces.PointsTable()
    state_type = ModernState
    units = UNITS
    figure_limit = FIGURE_LIMIT
    figures_per_area = maxsize
    wide_sight = False
    sets_blips_aside = True
    replaces = REPLACES
    action_rules = (
        movement.Moving(),
        movement.MovingAndTurning(),
        shooting.MovingAndFiring(),
        turning.Turning(),
        guns.TurningAndFiring(),
        wolves.Crossing(),
        species.Leaping(),
        WorkingDoors(),
        guns.Shooting(),
        guns.FiringKrak(),
        section_weapons.FiringFrag(),
        section_weapons.Flaming(),
        section_weapons.Incinerating(),
        section_weapons.FiringPlasma(),
        section_weapons.FiringGrenade(),
        SettingOverwatch(),
        overwatch.Guarding(),
        ClearingJam(),
        guns.Reloading(),
        assault.Assaulting(),
        assault.AssaultingThrough(),
        species.Pouncing(),
        wolves.JoiningPack(),
        wolves.PackAssaulting(),
        *psychic.POWERS,
        conversion.Converting(),
        species.Burrowing(),
        *handling.HANDLING,
        consoles.UsingConsole(),
        lifts.RidingLift(),
        lifts.RunningTurboLift(),
        cat.TakingCat(),
        cat.PassingCat(),
        exits.SteppingOff(),
    )
    assault_odds = staticmethod(odds.of_assault)
    shot_odds = staticmethod(odds.of_shot)
    unit_cards = staticmethod(odds.unit_cards)

    def __init__(self, scenario: Scenario, options: Options, stealers: Stealers) -> None:
        scenario = forces.adapt(scenario, options)
        self.default_blip_mix = BLIP_MIX
        if scenario.swarm.large_blips:
            scenario = changed(scenario, blip_mix=(scenario.blip_mix or BLIP_MIX) + LARGE_BLIPS)
        if scenario.grenades:
            launcher = WEAPONS["grenade-launcher"]
            captains = (unit for unit in UNITS.values() if "captain" in unit.traits)
            self.units = UNITS | {unit.id: replace(unit, launcher=launcher) for unit in captains}
        super().__init__(scenario, options, stealers)

    def new_state(self) -> ModernState:
        state = super().new_state()
        turn.lay_out(state)
        return state

    def setup(self) -> Sequence[Step]:
        return turn.Lairs(), *super().setup(), EXPOSURE

    def marine_turn(self) -> Sequence[Step]:
        return _MARINE_TURN

    def alien_turn(self) -> Sequence[Step]:
        return self.stealers.turn(*_BEFORE_ALIENS) + _AFTER_ALIENS

    def act(self, table: ModernTable, piece: Piece, action: Action) -> None:
        state, kind = table.state, type(action)
        rule = self.rule_for[kind]
        if not rule.is_action:
            table.push(EXPOSURE, VICTORY)
            rule.resolve(table, piece, action)
            return
        if state.sustained:
            self._end_runs(state, piece, kind)
        points.pay(table, piece, action)
        if not state.pack:
            state.pack_points = 0
        if piece.unit.seat == MARINES:
            table.stack += (EXPOSURE,) if kind in _UNEVENTFUL else (VICTORY, EXPOSURE)
            if piece.guard:
                piece = overwatch.end_guard(table, piece, "acted")
            if piece.overwatch and kind is not ClearJam:
                piece = lose(table, piece, "acted")
        elif kind is Convert:
            table.push(EXPOSURE, VICTORY)
        else:
            state.leaping = None
            door = None
            if type(action) is Door and not state.closed & state.board.bit[action.square]:
                door = action.square
            table.stack.append(Aftermath(piece.square, _SQUARES_MOVED.get(kind, 0), door))
        rule.resolve(table, piece, action)

    def _end_runs(self, state: ModernState, piece: Piece, kind: type[Action]) -> None:
        """Sustained fire ends with any other action, or once another piece takes its turn."""
        # A reaction may have hidden a target since the last action was answered.
        guns.drop_lost_runs(state)
        if piece.unit.seat == MARINES == state.turn:
            state.sustained = {
                name: run for name, run in state.sustained.items() if name == piece.id
            }
        elif piece.unit.seat == ALIENS and state.active != piece.id:
            state.sustained = {
                n: run for n, run in state.sustained.items() if run.target == piece.id
            }
        if kind is not Shoot:
            state.sustained.pop(piece.id, None)

    def orders(self, seat: str) -> tuple[Order, ...]:
        return ORDERS[seat] + (_ORDERS if seat == MARINES else ())

    def view(self, state: ModernState, seat: str | None) -> Json:
        return view.extend(super().view(state, seat), state)

    def to_position(self, state: ModernState) -> Json:
        return super().to_position(state) | {"modern": position.write(state)}

    def from_position(self, plain: Json) -> ModernState:
        return position.read_into(super().from_position(plain), plain.get("modern"))

    def arrived(self, table: ModernTable, piece: Piece) -> None:
        if table.state.items:
            items.met_by(table, piece)
        if table.state.flames or self.board.pits:
            hazards.arrive(table, piece)

    def hazards(self, state: ModernState, stages: list[Piece]) -> list[Notice]:
        return hazards.warnings(state, stages)

    def departed(self, table: ModernTable, piece: Piece, killed: bool) -> None:
        if piece.unit.seat == MARINES:
            items.left_by(table, piece, killed)
            wolves.dismiss(table, piece)
        elif not piece.unit.is_blip and piece.unit.id != conversion.GENESTEALER:
            table.state.slain += (piece.unit.id,)

    def sticks(self, table: ModernTable, piece: Piece, door: Square) -> bool:
        return doors.sticks(table, piece, door)

    def shut(self, table: ModernTable, door: Square) -> None:
        items.push_from(table, door)

    def scorch(self, table: ModernTable, squares: Mask) -> None:
        blasts.strike(table, None, WEAPONS["heavy-flamer"], squares, "classic.flamer.door-spread")

    def forms(self, state: ModernState, blip: Piece) -> dict[str, int]:
        return species.forms(state, blip)

    def hatched(self, state: ModernState, blip: Piece, figure: Piece) -> None:
        if figure.unit.id != conversion.GENESTEALER:
            state.species += (figure.unit.id,)
        if blip.id in state.stunned:
            state.stunned |= {figure.id}

    def after_conversion(self, state: ModernState, figures: tuple[str, ...]) -> Sequence[Step]:
        return (Converted(figures),) if state.turn == ALIENS and state.phase != "end" else ()

    def inlets(self, state: ModernState) -> list[Square]:
        return (
            breaches.usable(state) if state.round and not self.scenario.swarm.breach_blips else []
        )

    def let_in(self, table: ModernTable, blip: Piece, square: Square) -> None:
        breaches.let_in(table, blip, square)
