"""The odds between two units with their starting weapons, face to face in the open."""

from fractions import Fraction

from msgspec.structs import replace

from voidwreck.engine.dice import NO_CHANCE
from voidwreck.engine.errors import VoidwreckError, check_name
from voidwreck.engine.squares import square_at
from voidwreck.locales import render
from voidwreck.rules.skirmish import lists, odds
from voidwreck.rules.skirmish.board import Board
from voidwreck.rules.skirmish.loadout import guns_of, kit_of
from voidwreck.rules.skirmish.options import Model
from voidwreck.rules.skirmish.profiles import ITEMS, UNITS
from voidwreck.rules.skirmish.scenario import Scenario
from voidwreck.rules.skirmish.state import ENEMY, Piece, State
from voidwreck.rules.skirmish.terms import BLUE, RED

_THINGS = ("door", "partition")
_HERE, _THERE = square_at(1, 1), square_at(2, 1)


def assault_odds(attacker: str, defender: str) -> tuple[Fraction, ...]:
    """One attack and its riposte, each with the best weapon. If both die it is a tie."""
    state, piece = _facing(attacker, defender)
    arm, other = odds.best_arm(state, piece, _THERE), state.model_at(_THERE)
    if other is None:
        wins, loses = odds.kill(odds.after_blows(state, piece, arm, _THERE)), NO_CHANCE
    else:
        kills, answer = odds.exchange(state, piece, arm, other)
        wins, loses = kills * (1 - answer) if piece.kit.slow else kills, answer * (1 - kills)
    return wins, 1 - wins - loses, loses


def shot_odds(shooter: str, target: str, weapon: str | None, aimed: bool) -> Fraction:
    if aimed:
        raise VoidwreckError("The skirmish rules have no aimed shot.")
    state, piece = _facing(shooter, target)
    if not piece.kit.profile.bs or not (weapon or piece.kit.guns):
        raise VoidwreckError(f"{shooter!r} has no gun.")
    guns = {gun.id: gun for name in ITEMS for gun in guns_of(name)}
    name = weapon or next(iter(piece.kit.guns))
    check_name("weapon", name, guns)
    gun = guns[name]
    if gun.sniper and target in _THINGS:
        return NO_CHANCE
    return odds.kill(odds.after_shot(state, piece, gun, _THERE, gun.fire.dice))


def _facing(attacker: str, defender: str) -> tuple[State, Piece]:
    there = {"door": (), "partition": (), defender: (_THERE,)}
    board = Board(
        Scenario(floor=(_HERE, _THERE), doors=there["door"], partitions=there["partition"])
    )
    state = State(
        board=board,
        faction=None,
        objective=None,
        held=dict.fromkeys((RED, BLUE, ENEMY), 0),
        unrevealed=(),
        unplaced=0,
        doors=board.doors,
        solid=board.doors | board.partitions,
        scores={},
    )
    piece = state.put(replace(_model("attacker", attacker, RED), square=_HERE))
    if defender not in _THINGS:
        state.put(replace(_model("defender", defender, ENEMY), square=_THERE))
    return state, piece


def _model(job: str, text: str, seat: str) -> Piece:
    """Purchases follow the unit: "captain+power-sword+iron-halo"."""
    unit, *items = text.split("+")
    check_name(job, unit, [*UNITS, *_THINGS] if seat == ENEMY and not items else UNITS)
    model = Model(unit, tuple(items))
    if items and (problems := lists.model_problems(model)):
        raise VoidwreckError(render(problems[0]))
    return Piece(job, kit_of(model), seat, kit_of(model).profile.w)
