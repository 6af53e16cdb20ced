"""Which actions a piece may take, and those that its nature compels."""

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.rules.crusade import pursuit, shooting, sight, teleport
from voidwreck.rules.crusade.actions import (
    Advance,
    Charge,
    Depart,
    Fire,
    Move,
    Overwatch,
    Pounce,
    Ready,
    Reload,
    Shoot,
    Turn,
)
from voidwreck.rules.crusade.field import Battle, Doing
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.sight import FRONT
from voidwreck.rules.crusade.state import Play

CHARGE, ADVANCE, READY, POUNCE, DEPART = Charge(), Advance(), Ready(), Pounce(), Depart()
TETHER = 6


def allowance(piece: Model, kind: str) -> int:
    speed = piece.unit.speed
    return speed + 2 if kind == "charge" else speed if kind == "advance" else 1


def needs_extra(piece: Model) -> bool:
    """Whether its next action would cost one of the side's extra actions."""
    return piece.acted == 1 and "hero" not in piece.unit.traits


def may_repeat(piece: Model) -> bool:
    return "no-extra" not in piece.unit.traits and "arrived" not in piece.marks


def may_act(battle: Battle, piece: Model) -> bool:
    if piece.acted > 1 or "stunned" in piece.marks or "dying" in piece.marks:
        return False
    if not piece.acted:
        return True
    if not may_repeat(piece):
        return False
    if not needs_extra(piece):
        return True
    if battle.extra < 1 or (battle.extra <= _promised(battle) and not piece.has("hasty")):
        return False
    if "tethered" not in piece.unit.traits:
        return True
    warriors = (each for each in battle.on_board(piece.seat) if "warrior" in each.unit.traits)
    return any(sight.within(piece, each.squares, TETHER) for each in warriors)


def _promised(battle: Battle) -> int:
    """The extra actions that raging strangers must be given."""
    count = 0
    for piece in battle.pieces.values():
        if piece.unit.conditions:
            count += piece.seat == battle.turn and piece.acted < 2 and _is_owed(piece)
    return count


def _is_owed(piece: Model) -> bool:
    able = may_repeat(piece) and "hero" not in piece.unit.traits and "stunned" not in piece.marks
    return able and piece.has("hasty")


def kinds(table: Play, piece: Model) -> list[Action]:
    """The actions that it could declare, if it has one to take."""
    if (compelled := compulsion(table, piece)) is not None:
        return compelled
    actions: list[Action] = [CHARGE, ADVANCE, READY]
    if "spiked" in piece.unit.conditions:
        actions.remove(CHARGE)
    if "hasty" in piece.unit.conditions:
        actions.remove(READY)
    if piece.empty:
        actions += _reloads(piece)
    if "pounces" in piece.unit.traits and piece.on_board:
        actions.append(POUNCE)
    if piece.square in table.state.field.ground.cells and teleport.may_depart(table, piece):
        actions.append(DEPART)
    return actions


def _reloads(piece: Model) -> list[Action]:
    return [] if piece.prone or piece.has("starved") else [*map(Reload, piece.empty)]


def compulsion(table: Play, piece: Model) -> list[Action] | None:
    """The only actions open to it; None if it is free to choose."""
    if not piece.quarry and not piece.unit.conditions:
        return None
    battle = table.state.field
    if piece.quarry:
        return [CHARGE]
    if piece.has("rooted"):
        if not piece.on_board or not piece.unit.guns:
            return []
        if piece.empty:
            return _reloads(piece)
        return [ADVANCE if piece.prone or _nearest_in_sight(table, piece) else READY]
    if piece.has("fierce") and not piece.has("spiked") and piece.on_board:
        points = allowance(piece, "charge")
        if (
            pursuit.points_to_strike(battle, piece, pursuit.prey_of(battle, piece, ""), points)
            < points
        ):
            return [CHARGE]
    return None


def owes_action(table: Play, piece: Model) -> bool:
    """Whether the turn cannot end until it has acted."""
    battle = table.state.field
    if not may_act(battle, piece):
        return False
    if _is_owed(piece) and battle.extra:
        return True
    is_due = not needs_extra(piece) and not (piece.acted and piece.has("rooted"))
    return is_due and bool(compulsion(table, piece))


def _nearest_in_sight(table: Play, piece: Model) -> list[Model]:
    """The enemies that a rooted stranger must shoot at: the nearest that it sees, if in range."""
    battle, weapons = table.state.field, shooting.loaded(table.rules.lists, piece, aimed=False)
    reach = max((shooting.reach_of(weapon, aimed=False) for weapon in weapons), default=0)
    seen = [
        e for e in pursuit.prey_of(battle, piece, "") if sight.sees_any(battle, piece, e.squares)
    ]
    ranges = [sight.nearest(piece.squares, each.squares) for each in seen]
    return [e for e, far in zip(seen, ranges, strict=True) if 0 < far == min(ranges) <= reach]


def narrowed(table: Play, piece: Model, doing: Doing, actions: list[Action]) -> list[Action]:
    """What is left of a piece's options in an action that is not its own choice."""
    battle = table.state.field
    if "dying" in piece.marks:
        ahead = {Move(piece.square + way, piece.facing) for way in FRONT[piece.facing]}
        return [each for each in actions if each in ahead or each.kind in ("attack", "smash")]
    if doing.kind == "charge":
        return pursuit.closing_in(battle, piece, doing, actions)
    if piece.prone:
        return actions
    if doing.kind != "advance":
        return [each for each in actions if isinstance(each, Turn | Overwatch)]
    targets = _nearest_in_sight(table, piece)
    names, squares = [e.id for e in targets], tuple(s for e in targets for s in e.squares)
    shots: list[Action] = [
        each for each in actions if isinstance(each, Shoot) and each.piece in names
    ]
    shots += (each for each in actions if isinstance(each, Fire) and each.square in squares)
    turns = (each for each in actions if isinstance(each, Turn))
    return shots or [t for t in turns if sight.covers(replace(piece, facing=t.facing), squares)]
