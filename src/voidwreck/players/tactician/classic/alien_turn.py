"""The aliens' action phase: when to convert, when to wait and when to rush."""

from collections.abc import Container, Sequence
from random import Random

from voidwreck.players.tactician.classic.hunt import DUCT, Hunt, hunt_of
from voidwreck.players.tactician.classic.orders import key_orders
from voidwreck.players.tactician.classic.prowl import LIFE, LIFE_IN_A_RUSH, Prowl
from voidwreck.players.tactician.hulk.script import Deed
from voidwreck.players.tactician.hulk.turn import ActionTurn
from voidwreck.rules.hulk import conversion
from voidwreck.rules.hulk.actions import Convert
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.entries import why_held
from voidwreck.rules.hulk.objectives import Hold
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS

GATHERED = 9
"""How many steps from breaking cover an alien may be and still count towards a rush."""
PER_SHOT = 0.5
"""How many more aliens a rush needs for each step under a gun."""
LONGEST_LANE = 7
OUT_OF_REACH = 2
"""How many more it needs if it cannot strike in the turn that it starts."""
PATIENCE = 7
"""The rounds after which those who wait go in, however few."""
LAST_ROUNDS = 3
LAST_POINTS = 7
"""The Marines may win next turn when one of them is this near his goal."""
WARY_AFTER = 5
"""The kills, if they count, after which no alien breaks cover unless it can strike at once."""
CONVERT_WITHIN = 13
"""Steps from a victim. Any nearer, a blip may be seen, or too hemmed in to convert."""


class AlienTurn(ActionTurn):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._hunt: Hunt | None = None
        self._hunted: object = None
        self._rushed: set[str] = set()
        """The victims on whom a rush has been called this turn."""
        self._waiting_since: dict[str, int] = {}
        self._desperate = False

    def begin(self, table: Hulk) -> None:
        state = table.state
        self._waiting_since = {
            victim: since
            for victim, since in self._waiting_since.items()
            if victim not in self._rushed and since <= state.round
        }
        self._hunted, self._rushed = None, set()
        self._desperate = _is_last_chance(state)

    def next_piece(self, table: Hulk) -> Piece | None:
        """The nearest to a victim goes first, which clears the way for those behind."""
        state = table.state
        trail = self._current_hunt(state).trail
        waiting = _able(state, self.done)
        return min(
            waiting,
            key=lambda piece: (piece.id != state.active, trail(piece.square).cost, piece.value),
            default=None,
        )

    def plan(self, table: Hulk, piece: Piece) -> Sequence[Deed]:
        state = table.state
        hunt = self._current_hunt(state)
        trail = hunt.trail(piece.square)
        rushing = self.temper.rush
        if rushing is None:
            rushing = self._desperate or trail.victim in self._rushed
        convert = [Deed(Convert, (), 0, piece.square, piece.facing)]
        may_convert = piece.unit.is_blip and state.active != piece.id
        room = _room_to_convert(table, piece) if may_convert else 0
        # A single figure gains nothing by showing itself until it is about to break cover.
        due = trail.steps <= CONVERT_WITHIN if piece.value > 1 else trail.cover <= piece.unit.ap
        if room and (due or trail.cover <= piece.unit.ap):
            needed_now = trail.steps <= piece.unit.ap and rushing
            if room >= piece.value - needed_now:
                return convert
        life = LIFE_IN_A_RUSH if rushing else LIFE
        if trail.steps >= piece.unit.ap:
            feeds_the_tally = state.board.counts_kills and state.kills >= WARY_AFTER
            life = max(life, LIFE if feeds_the_tally else self.temper.stealth)
        deeds = Prowl(state, piece, hunt, life).best()
        blocks_the_rush = rushing and not deeds and trail.then not in state.at
        # With no figures to spare it is lost, but that lets those behind it through.
        in_the_way = may_convert and (room or piece.on_map)
        return convert if in_the_way and blocks_the_rush and not state.flames else deeds

    def _current_hunt(self, state: State) -> Hunt:
        facts = state.cones, state.cat, [state.pieces[name].jammed for name in state.marines]
        if self._hunt is None or facts != self._hunted:
            self._hunt, self._hunted = hunt_of(state, self.temper.victim), facts
            self._call_rushes(state, self._hunt)
        return self._hunt

    def _call_rushes(self, state: State, hunt: Hunt) -> None:
        """On each victim whom enough aliens are placed to attack, from whatever sides."""
        gathered: dict[str, float] = {}
        for piece in _able(state):
            trail = hunt.trail(piece.square)
            if trail.cover <= GATHERED:
                needed = 1 + PER_SHOT * min(trail.lane, LONGEST_LANE)
                needed += OUT_OF_REACH * (trail.steps - trail.cover >= piece.unit.ap)
                needed += OUT_OF_REACH * (trail.steps >= piece.unit.ap)
                gathered[trail.victim] = gathered.get(trail.victim, 0) + (piece.value or 1) / needed
        for victim, readiness in gathered.items():
            waited = state.round - self._waiting_since.setdefault(victim, state.round)
            if victim == DUCT or readiness >= 1 - waited / PATIENCE:
                self._rushed.add(victim)


def _able(state: State, done: Container[str] = ()) -> list[Piece]:
    return [
        piece
        for name, piece in state.pieces.items()
        if name not in done
        and piece.unit.seat == ALIENS
        and state.ap_left(piece)
        and not (piece.entry and why_held(state, piece))
    ]


def _room_to_convert(table: Hulk, blip: Piece) -> int:
    if blip.entry is not None:
        room = conversion.room_in_area(table, blip)
    else:
        room = 1 + len(conversion.free_squares(table.state, blip, voluntary=True))
    return min(room, conversion.figures_spare(table))


def _is_last_chance(state: State) -> bool:
    for objective in state.board.scenario.objectives:
        if isinstance(objective, Hold):
            return objective.rounds - state.round < LAST_ROUNDS
    costs = [
        order.chart.cost(state.pieces[name].square, state.pieces[name].facing, state.closed)
        for name, order in key_orders(state).items()
    ]
    return bool(costs) and max(costs) <= LAST_POINTS
