"""What a model may do in its activation, at what price, and the doing of it."""

from typing import Any

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import square_name
from voidwreck.rules.skirmish import doors, melee, movement, objectives, overwatch, shooting
from voidwreck.rules.skirmish.actions import (
    OVERWATCH,
    TURNS,
    Assault,
    ClearJam,
    Cross,
    Disengage,
    Door,
    Flame,
    Leave,
    Move,
    Overwatch,
    PassRelic,
    RapidFire,
    Reload,
    Shoot,
    Split,
    TakeRelic,
    Turn,
    UseConsole,
    on_each,
)
from voidwreck.rules.skirmish.aftermath import Aftermath
from voidwreck.rules.skirmish.loadout import guns_of
from voidwreck.rules.skirmish.profiles import ITEMS
from voidwreck.rules.skirmish.state import ENEMY, RIVAL, Piece, Play, State

_PRICES: dict[type[Action], int] = {
    Move: 1,
    Turn: 0,
    Disengage: 1,
    Door: doors.COST,
    Overwatch: overwatch.COST,
    Reload: shooting.RELOAD_COST,
    TakeRelic: objectives.RELIC_COST,
    PassRelic: objectives.RELIC_COST,
    UseConsole: objectives.CONSOLE_COST,
    Leave: objectives.LEAVE_COST,
}
_LEAST_SHOT = min(gun.cost for name in ITEMS for gun in guns_of(name))
_QUIET = frozenset((Turn, Overwatch, ClearJam, Reload, TakeRelic, PassRelic, UseConsole))
"""These change nothing that anyone sees."""


def purse(state: State, piece: Piece) -> int:
    return (state.ap if piece.id == state.active else piece.kit.ap) + state.extra_ap


def open_to(state: State, piece: Piece, ap: int) -> list[Action]:
    """This alone says what is legal; the refusals only explain it."""
    board, square, solid = state.board, piece.square, state.solid
    grid, near = board.grid, board.adjacent(square, solid)
    within_reach = board.ring[square] & state.doors
    armed = piece.id not in state.stunned
    found: list[Action] = []
    if opponents := near & state.foes(piece):
        if ap:
            if armed and (prey := opponents & state.held[piece.quarry]):
                found += melee.attacks(state, piece, prey, ap, engaged=True)
            found += on_each(grid, movement.ways_out(state, piece, opponents), Disengage)
            found += on_each(grid, within_reach & solid, Door)
        return found
    if ap:
        found += on_each(grid, near & ~(solid | state.occupied), Move)
        if within_reach:
            found += on_each(grid, doors.workable(state, within_reach), Door)
        if piece.seat != ENEMY:
            if ap > 1 and near & state.held[RIVAL[piece.seat]]:
                paths = movement.crossings(state, piece)
                found += [Cross(end) for end, path in paths.items() if len(path) <= ap]
            found += objectives.errands(state, piece, ap)
        if ap >= _LEAST_SHOT and (guns := piece.ready_guns()):
            if armed:
                found += shooting.shots(state, piece, guns, ap)
            if ap >= overwatch.COST:
                found.append(OVERWATCH)
        if armed and near & solid:
            found += melee.attacks(state, piece, near & solid, ap, engaged=False)
        if piece.jams or piece.empty:
            found += shooting.upkeep(piece, ap)
    # Two turns in a row are worth one, and could go on for ever.
    if not (state.just_turned and piece.id == state.active):
        found += TURNS[piece.facing]
    return found


def price(state: State, piece: Piece, action: Any) -> int:
    kind = type(action)
    if kind in _PRICES:
        return _PRICES[kind]
    match action:
        case Cross():
            return len(movement.crossings(state, piece)[action.square])
        case ClearJam():
            return action.points
        case Assault() | Split():
            return piece.kit.arms[action.weapon].cost
        case RapidFire():
            return piece.kit.guns[action.weapon].rapid or 0
    return piece.kit.guns[action.weapon].cost


def perform(table: Play, piece: Piece, action: Action) -> None:
    """Pay for an action of the active model, its own points first, and carry it out."""
    state = table.state
    state.ap -= price(state, piece, action)
    if state.ap < 0:
        state.ap, state.extra_ap = 0, state.extra_ap + state.ap
    state.just_turned = type(action) is Turn
    table.stack.append(Aftermath(piece.id, type(action) not in _QUIET))
    match action:
        case Move():
            movement.walk(table, piece, (action.square,), movement.STEP)
        case Turn():
            movement.turn(table, piece, action.facing)
        case Door():
            doors.operate(table, piece.id, action.square)
        case Shoot() | RapidFire() | Flame():
            cause = "rapid" if type(action) is RapidFire else "aimed"
            shooting.fire(table, piece, piece.kit.guns[action.weapon], action.square, cause)
        case Overwatch():
            overwatch.begin(table, piece)
        case Assault():
            melee.attack(
                table, piece, piece.kit.arms[action.weapon], (action.square,) * piece.kit.dice
            )
        case Split():
            table.push(melee.Splitting(piece.id, action.weapon))
        case Disengage():
            table.tell(
                "skirmish-disengages",
                movement.DISENGAGE,
                piece=piece.id,
                square=square_name(action.square),
            )
            table.push(melee.parting(state, piece), movement.Breakaway(piece.id, action.square))
        case Cross():
            movement.walk(
                table, piece, movement.crossings(state, piece)[action.square], movement.PAST_RIVAL
            )
        case ClearJam():
            shooting.clear_jam(table, piece, action)
        case Reload():
            shooting.reload(table, piece, action)
        case TakeRelic():
            objectives.take_relic(table, piece, action.square)
        case PassRelic():
            objectives.pass_relic(table, piece, action.square)
        case UseConsole():
            objectives.work_console(table, piece, action.square)
        case Leave():
            objectives.leave(table, piece)
