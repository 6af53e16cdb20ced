"""Why a model cannot do something. These only explain what `deeds.open_to` leaves out."""

from typing import Any

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.squares import Square, span
from voidwreck.rules.skirmish import deeds, doors, melee, movement, objectives, overwatch, targets
from voidwreck.rules.skirmish.actions import (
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
)
from voidwreck.rules.skirmish.board import SIGHT_RANGE
from voidwreck.rules.skirmish.loadout import Gun
from voidwreck.rules.skirmish.state import ENEMY, Piece, State

AMPLE = 99
"""More action points than anything costs."""
_SHOTS, _BLOWS = (Shoot, RapidFire, Flame), (Assault, Split)
_ERRANDS: dict[type[Action], str] = {
    TakeRelic: "relic",
    PassRelic: "relic",
    UseConsole: "sabotage",
    Leave: "breakthrough",
}
_KINDS: tuple[type[Action], ...] = (
    *(Move, Cross, Turn, Door, Overwatch, ClearJam, Reload, Disengage),
    *_SHOTS,
    *_BLOWS,
    *_ERRANDS,
)


def refuse(cause: str, rule: str, piece: Piece, **args: Any) -> Notice:
    return Notice(f"skirmish-refuse-{cause}", {"piece": piece.id, **args}, rule)


def unselectable(state: State, name: str) -> Notice:
    piece = state.pieces.get(name)
    if piece is None:
        if any(blip.id == name for blip in state.blips.values()):
            return Notice("skirmish-refuse-blip-acts", {}, "skirmish.blip.reveal")
        return Notice("refuse-piece", {"piece": name}, "skirmish.turn.activation")
    if name in state.waiting:
        return refuse("nothing", "skirmish.ap.costs", piece)
    if (piece.seat == ENEMY) != (state.phase == "enemy"):
        return refuse("phase", "skirmish.turn.sequence", piece)
    if piece.player != state.turn:
        rule = "skirmish.control.quarry" if piece.seat == ENEMY else "skirmish.game.sides"
        return refuse("other-player", rule, piece, seat=piece.player)
    if name in state.acted:
        return refuse("acted", "skirmish.turn.activation", piece)
    return refuse("fresh", "skirmish.blip.reveal", piece)


def of_text(state: State, piece: Piece, text: str) -> Notice | None:
    action = next(filter(None, (kind.parse(text) for kind in _KINDS)), None)
    return None if action is None else of_action(state, piece, action)


def of_action(state: State, piece: Piece, action: Any) -> Notice:
    if action in deeds.open_to(state, piece, AMPLE):
        return too_dear(piece, deeds.price(state, piece, action))
    if barred := of_kind(state, piece, type(action)):
        return barred
    match action:
        case Move() | Disengage():
            return of_step(state, piece, action.square)
        case Door():
            return _door(state, piece, action.square)
        case Shoot() | RapidFire() | Flame():
            return _shot(state, piece, action)
        case Assault() | Split() if action.weapon not in piece.kit.arms:
            return refuse("weapon", "skirmish.melee.attack", piece, names=list(piece.kit.arms))
        case Assault():
            return _assault(state, piece, action.square)
    return for_want(state, piece, type(action))


def too_dear(piece: Piece, price: int) -> Notice:
    return refuse("points", "skirmish.ap.costs", piece, price=price)


def of_kind(state: State, piece: Piece, kind: type[Action]) -> Notice | None:
    """What bars every action of a kind."""
    if state.opponents(piece) and kind not in (*_BLOWS, Disengage, Door):
        rule = movement.FACING if kind is Turn else "skirmish.melee.engage"
        return refuse("engaged", "skirmish.shoot.engaged" if kind in _SHOTS else rule, piece)
    if kind is Disengage and not state.opponents(piece):
        return refuse("not-engaged", movement.DISENGAGE, piece)
    if kind in (*_SHOTS, *_BLOWS) and piece.id in state.stunned:
        return refuse("stunned", "skirmish.melee.traits", piece)
    if kind in (*_SHOTS, Overwatch) and not piece.kit.guns:
        return refuse(
            "no-gun", overwatch.SET if kind is Overwatch else "skirmish.shoot.action", piece
        )
    if kind in _ERRANDS and (piece.seat == ENEMY or _ERRANDS[kind] != state.objective):
        return refuse("errand", objectives.VICTORY, piece)
    return None


def for_want(state: State, piece: Piece, kind: type[Action]) -> Notice:
    """Why there is nothing to do this to, or with."""
    if kind in _SHOTS:
        guns = piece.ready_guns()
        if not guns:
            return _not_ready(piece, next(iter(piece.kit.guns.values())))
        return refuse("no-target", "skirmish.shoot.action", piece)
    cause, rule = _WANTS[kind]
    return refuse(cause, rule, piece)


_WANTS: dict[type[Action], tuple[str, str]] = {
    Move: ("hemmed-in", movement.STEP),
    Cross: ("cross", movement.PAST_RIVAL),
    Turn: ("turn", movement.FACING),
    Door: ("door-reach", doors.OPERATE),
    Overwatch: ("no-gun", overwatch.SET),
    ClearJam: ("no-jam", "skirmish.shoot.unjam"),
    Reload: ("loaded", "skirmish.weapon.reload"),
    Assault: ("no-opponent", "skirmish.melee.attack"),
    Split: ("split", melee.SEVERAL),
    Disengage: ("way-out", movement.DISENGAGE),
    TakeRelic: ("take-relic", objectives.RELIC),
    PassRelic: ("pass-relic", objectives.RELIC),
    UseConsole: ("console", objectives.SABOTAGE),
    Leave: ("leave", objectives.BREAKTHROUGH),
}


def of_step(state: State, piece: Piece, square: Square) -> Notice:
    bit = state.board.bit.get(square, 0)
    if not bit or bit & state.partitions:
        return Notice("refuse-wall", {}, "skirmish.board.squares")
    if bit & state.solid:
        return Notice("refuse-closed-door", {}, doors.OPERATE)
    if bit & state.occupied:
        other = state.at.get(square) or state.blips[square].id
        return Notice("refuse-occupied", {"other": other}, movement.STEP)
    if not bit & state.board.ring[piece.square]:
        return Notice("refuse-not-adjacent", {}, movement.STEP)
    if not bit & state.adjacent(piece.square):
        return refuse("corner", "skirmish.board.squares", piece)
    return refuse("way-out", movement.DISENGAGE, piece)


def _door(state: State, piece: Piece, square: Square) -> Notice:
    bit = state.board.bit.get(square, 0) & state.doors
    if not bit:
        return Notice("refuse-no-door", {}, doors.OPERATE)
    if not doors.workable(state, bit):
        return refuse("door-blocked", doors.OPERATE, piece)
    if not bit & state.board.ring[piece.square]:
        return refuse("door-reach", doors.OPERATE, piece)
    return refuse("engaged", "skirmish.melee.engage", piece)


def _not_ready(piece: Piece, gun: Gun) -> Notice:
    if gun.barrel in piece.spent:
        return refuse("spent", "skirmish.weapon.modes", piece, **gun.named)
    if gun.barrel in piece.empty:
        return refuse("empty", "skirmish.weapon.reload", piece, **gun.named)
    return refuse("jammed", "skirmish.shoot.jam", piece, **gun.named)


def _not_prey(state: State, piece: Piece, square: Square, rule: str) -> Notice | None:
    if square in state.blips:
        return Notice("skirmish-refuse-blip-acts", {}, "skirmish.blip.reveal")
    other = state.model_at(square)
    if other is None:
        solid = state.board.bit.get(square, 0) & state.solid
        return None if solid else refuse("not-a-target", rule, piece)
    if other.seat == piece.quarry:
        return None
    if piece.seat == ENEMY:
        return refuse("not-quarry", "skirmish.control.enemies", piece, seat=piece.quarry)
    return refuse("imperial", "skirmish.game.sides", piece)


def _shot(state: State, piece: Piece, action: Shoot | RapidFire | Flame) -> Notice:
    gun, square, board = piece.kit.guns.get(action.weapon), action.square, state.board
    if gun is None:
        return refuse("weapon", "skirmish.weapon.modes", piece, names=list(piece.kit.guns))
    if gun not in piece.ready_guns():
        return _not_ready(piece, gun)
    if gun.flame != (type(action) is Flame):
        return refuse("flame", "skirmish.weapon.flame", piece)
    if type(action) is RapidFire and not gun.rapid:
        return refuse("rapid", "skirmish.weapon.rapid-fire", piece, **gun.named)
    if reason := _not_prey(state, piece, square, "skirmish.shoot.action"):
        return reason
    bit, reach = board.bit[square], min(gun.fire.range or SIGHT_RANGE, SIGHT_RANGE)
    if span(piece.square, square) > reach:
        return Notice("refuse-range", {"range": reach}, "skirmish.sight.range")
    if not bit & state.seen_by(piece):
        screened = bit & board.panorama(piece.square).seen(state.solid)
        rule = "skirmish.sight.models" if screened else "skirmish.sight.line"
        return Notice("refuse-unseen", {"piece": piece.id}, rule)
    if not bit & targets.in_sight(state, piece):
        return refuse("target-engaged", "skirmish.shoot.engaged", piece, target=state.at[square])
    if gun.sniper:
        return refuse("sniper", "skirmish.weapon.sniper", piece)
    return refuse("flame-reach", "skirmish.weapon.flame", piece)


def _assault(state: State, piece: Piece, square: Square) -> Notice:
    if reason := _not_prey(state, piece, square, "skirmish.melee.attack"):
        return reason
    if not state.board.bit[square] & state.adjacent(piece.square):
        return refuse("no-opponent", "skirmish.melee.attack", piece)
    if square not in state.at:
        return refuse("engaged", "skirmish.melee.engage", piece)
    return refuse("front", melee.SEVERAL, piece)
