"""The aliens' action phase: when to convert, to burrow, to wait and to rush."""

from random import Random
from typing import Any, cast

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import AHEAD, Square
from voidwreck.players.tactician.hulk.gait import deed_of
from voidwreck.players.tactician.hulk.script import Deed
from voidwreck.players.tactician.hulk.terrain import FAR
from voidwreck.players.tactician.modern import errands
from voidwreck.players.tactician.modern.hunt import Hunt, Trail
from voidwreck.players.tactician.modern.phase import Phase
from voidwreck.players.tactician.modern.prowl import Prowl
from voidwreck.rules.hulk import conversion
from voidwreck.rules.hulk.actions import Convert
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.entries import why_held
from voidwreck.rules.hulk.objectives import Hold
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import ALIENS
from voidwreck.rules.modern import species
from voidwreck.rules.modern.actions import Burrow
from voidwreck.rules.modern.objectives import Protect
from voidwreck.rules.modern.state import Modern, ModernState

GATHERED = 10
"""How many steps from a victim an alien may be and still count towards a rush."""
PER_SHOT = 0.6
"""How many more aliens a rush needs for each step under overwatch."""
PATIENCE = 2
"""The rounds after which those who wait go in, however few."""
STEALTH = 0.3
"""What an alien's life is worth in a rush, in Marines, if it cannot strike this turn."""
LAST_ROUNDS = 7
LAST_POINTS = 10
"""Nobody waits once the Marines could finish their errands with so many action points."""
CONVERT_WITHIN = 10
IN_FRONT = 3.0
"""The steps by which a monster, which shrugs off most shots, takes precedence."""


class AlienTurn(Phase):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.reinforcement: Action | None = None
        """Where the next blip goes, whatever the script thinks best."""
        self._hunt: Hunt | None = None
        self._hunted: object = None
        self._holding: frozenset[str] = frozenset()
        """Those who wait out of sight this turn, being too few for the fire in their way."""
        self._waiting_since: dict[Square, int] = {}
        """By where their victim stands."""

    def open(self, table: Modern) -> None:
        state, self._hunted = table.state, None
        hunt, packs = self._current_hunt(state), dict[Square, list[tuple[Trail, Piece]]]()
        for piece in () if _time_runs_out(table) else _able(state):
            trail = hunt.trail(piece.square)
            packs.setdefault(trail.goal, []).append((trail, piece))
        since = {goal: self._waiting_since.get(goal, state.round) for goal in packs}
        self._waiting_since = {
            goal: since[goal]
            for goal, pack in packs.items()
            if _too_few(pack) and 0 <= state.round - since[goal] < PATIENCE
        }
        self._holding = frozenset(p.id for goal in self._waiting_since for _, p in packs[goal])

    def pick(self, table: Modern) -> Piece | None:
        """The nearest to a victim goes first, which clears the way for those behind."""
        state = table.state
        trail = self._current_hunt(state).trail

        def precedence(piece: Piece) -> tuple[bool, float]:
            ahead = IN_FRONT * ("hard-to-kill" in piece.unit.traits)
            return piece.id != state.active, trail(piece.square).cost - ahead

        return min((p for p in _able(state) if p.id not in self.done), key=precedence, default=None)

    def script(self, table: Modern, piece: Piece) -> list[Deed]:
        state, hunt = table.state, self._current_hunt(table.state)
        if not state.ap_left(piece):
            return []
        fresh = piece.value and state.active != piece.id
        if fresh and (burrowing := _burrow(table, piece, hunt)):
            return [burrowing]
        convert = [Deed(Convert, (), 0, piece.square, piece.facing)]
        room, steps = _room(table, piece) if fresh else 0, hunt.trail(piece.square).steps
        burrows = "ravener" in species.forms(state, piece) and steps >= species.BURROWS_WITHIN
        if room and room >= piece.value and steps <= CONVERT_WITHIN and not burrows:
            return convert
        blip = dict(state.revealed).get(piece.id, piece.id)
        bold = blip not in self._holding if self.temper.rush is None else self.temper.rush
        rushing = bold or "hard-to-kill" in piece.unit.traits
        stealth = STEALTH if self.temper.rush is None else self.temper.stealth
        deeds = self.best(piece, Prowl(state, piece, hunt, rushing, stealth).plans)
        stalled = not deeds and steps < FAR and (piece.on_map or steps <= 1)
        return convert if room and stalled and (bold or room >= piece.value) else deeds

    def _current_hunt(self, state: ModernState) -> Hunt:
        facts = (
            state.marine_squares,
            state.wolf_squares,
            state.blocked,
            state.breakable,
            state.stuck,
            self.temper.victim,
        )
        if self._hunt is None or facts != self._hunted:
            self._hunt, self._hunted = Hunt(state, self.temper.victim), facts
        return self._hunt


def _too_few(pack: list[tuple[Trail, Piece]]) -> bool:
    near = [(trail.lane, piece.value or 1) for trail, piece in pack if trail.steps <= GATHERED]
    return sum(size for _, size in near) < 1 + PER_SHOT * min((n for n, _ in near), default=0)


def _able(state: ModernState) -> list[Piece]:
    return [
        piece
        for piece in state.pieces.values()
        if piece.unit.seat == ALIENS and state.ap_left(piece) and not why_held(state, piece)
    ]


def _room(table: Modern, blip: Piece) -> int:
    hulk = cast(Hulk, table)
    if not table.rules.rule_for[Convert].options(table.state, blip):
        return 0
    if blip.entry is not None:
        room = conversion.room_in_area(hulk, blip)
    else:
        room = 1 + len(conversion.free_squares(table.state, blip, voluntary=True))
    if "broodlord" in species.forms(table.state, blip):
        return max(room, blip.value)
    return min(room, conversion.figures_spare(hulk))


def _burrow(table: Modern, blip: Piece, hunt: Hunt) -> Deed | None:
    """To surface beside a Marine, with a point left to strike if it can."""
    state, rule = table.state, table.rules.rule_for[Burrow]
    if rule not in table.rules.open_to(blip):
        return None
    beside = {state.pieces[name].square + step for name in state.marines for step in AHEAD}
    ways: list[tuple[bool, float, int, Any]] = []
    for option in rule.options(state, blip):
        action: Any = option.ways[0]
        if action.square in beside:
            spent = option.price >= state.ap_left(blip)
            ways.append((spent, hunt.trail(action.square).cost, option.price, action))
    best = min(ways, key=lambda way: way[:3], default=None)
    return best and deed_of(best[3], best[2], blip)


def _time_runs_out(table: Modern) -> bool:
    state = table.state
    jobs = errands.assign(table, errands.force(state))
    ways = [job.cost(state, state.pieces[name]) for name, job in jobs.items() if job.is_key]
    if ways and max(ways) <= LAST_POINTS:
        return True
    vigils = [each for each in errands.pending(state) if isinstance(each, Hold | Protect)]
    return any(vigil.rounds - state.round < LAST_ROUNDS for vigil in vigils)
