"""Why a piece cannot be selected, or cannot do something."""

from collections.abc import Iterator
from contextlib import suppress

from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer, Unavailable
from voidwreck.engine.squares import Square, parse_square, span, square_name
from voidwreck.rules.crusade import (
    activation,
    close_combat,
    conduct,
    grenades,
    movement,
    reactions,
    shooting,
    sight,
)
from voidwreck.rules.crusade.field import Battle, Doing
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.prompts import PiecePrompt
from voidwreck.rules.crusade.state import Play

_DECLARED = ("advance", "charge", "ready", "reload")
_MOVES = ("walk", "dive", "cover", "withdraw")
_NEEDS = {"snap": ("advance",), "attack": ("advance", "charge", "pounce")}
_NEEDS |= dict.fromkeys(("aim", "overwatch", "throw", "plant", "activate"), ("ready",))
"""The kinds of action within which each can be done."""
_OFFERED_AS = {
    "move": "walk",
    "creep": "walk",
    "leave-cover": "walk",
    "smash": "attack",
    "hold": "overwatch",
}
_KINDS = {*_DECLARED, *_MOVES, *_NEEDS, "turn", "door"}


def _why(cause: str, rule: str, piece: Model, **args: object) -> Notice:
    return Notice(f"crusade-why-{cause}", {"piece": piece.id, **args}, f"crusade.{rule}")


def unselectable(step: PiecePrompt, table: Play, name: str) -> Notice | None:
    battle = table.state.field
    piece = battle.pieces.get(name)
    if piece is None or piece.seat != step.chooser():
        return None
    if isinstance(step, reactions.Reactions):
        if piece.prone:
            return _why("prone", "prone.effects", piece)
        return _why("untriggered", "reaction.seen", piece)
    return _why_idle(battle, piece) if isinstance(step, activation.ActionPhase) else None


def _why_idle(battle: Battle, piece: Model) -> Notice:
    """Why it can declare no action."""
    if battle.doing and activation.is_bound(battle):
        return _why_bound(battle, battle.pieces[battle.doing.piece])
    if "stunned" in piece.marks:
        return _why("stunned", "artefact.warp-tunnel", piece)
    if conduct.may_act(battle, piece):
        return _why("nature", "stranger.shock", piece)
    if piece.acted > 1:
        return _why("twice", "extra.spend", piece)
    if not conduct.may_repeat(piece):
        return _why("once", "extra.spend", piece)
    if battle.extra and "tethered" in piece.unit.traits:
        return _why("tethered", "tyranid.hunter-slayer", piece)
    return _why("no-extra", "extra.spend", piece)


def _why_bound(battle: Battle, piece: Model) -> Notice:
    if movement.is_passing(battle, piece):
        return _why("passing", "move.through-models", piece)
    return _why("nature", "stranger.rage", piece)


def _why_undeclared(battle: Battle, piece: Model, kind: str) -> Notice:
    if not conduct.may_act(battle, piece) or activation.is_bound(battle):
        return _why_idle(battle, piece)
    if kind == "reload" and not piece.empty:
        return _why("loaded", "action.reload", piece)
    if kind == "reload" and piece.prone:
        return _why("prone", "prone.effects", piece)
    if kind == "reload" and piece.has("starved"):
        return _why("nature", "trap.macrobes", piece)
    return _why("nature", "trap.foot-spiker" if piece.has("spiked") else "stranger.rage", piece)


def _why_unable(battle: Battle, piece: Model, doing: Doing | None, kind: str) -> Notice | None:
    """What stops it, wherever it might aim."""
    if piece.is_blip and kind not in ("walk", "door", "overwatch", "withdraw"):
        return _why("blip", "blip.move", piece)
    if piece.prone and kind != "walk":
        return _why("prone", "prone.effects", piece)
    if not piece.on_board and kind not in ("walk", "door", "dive"):
        return _why("outside", "move.entry-zone", piece)
    if doing is None:
        return None
    if kind not in _MOVES and movement.is_passing(battle, piece):
        return _why_bound(battle, piece)
    if doing.kind not in _NEEDS.get(kind, (doing.kind,)):
        return _why("action", f"action.{_NEEDS[kind][0]}", piece, action=_NEEDS[kind][0])
    if doing.halted and kind in (*_MOVES, "turn"):
        return _why("halted", "cover.enter", piece)
    if not doing.points and _NEEDS.get(kind) != ("ready",):
        return _why("points", "action.declare", piece)
    return _why_bound(battle, piece) if doing.compelled else None


def _why_not_walk(battle: Battle, piece: Model, square: Square | None) -> Notice:
    ground = battle.ground
    if not movement.can_move(piece):
        return _why(
            "nature", "stranger.shock" if piece.has("rooted") else "trap.blinding-light", piece
        )
    if square is not None:
        if square not in ground.passable:
            thing = "door" if square in ground.closed else "solid"
            return _why("impassable", "move.impassable", piece, thing=thing)
        if company := battle.company(piece, square):
            return _why("occupied", "move.through-models", piece, other=company[0].id)
        if not movement.allowed(battle, piece, [square]):
            return _why("keep-away", "blip.keep-away", piece)
    return _why("far", "move.step", piece)


def _why_not_fire(table: Play, piece: Model, kind: str, square: Square | None) -> Notice:
    battle, lists, aimed = table.state.field, table.rules.lists, kind != "snap"
    if kind == "throw":
        weapons = grenades.thrown(lists, piece)
    else:
        weapons = shooting.loaded(lists, piece, aimed)
    if not weapons:
        if kind != "throw" and piece.empty:
            return _why("empty", "ammo.empty", piece)
        return _why("unarmed", "shoot.modes", piece, kind=kind)
    if square is None:
        return _why("no-target", "shoot.target", piece)
    reach = max(shooting.reach_of(weapon, aimed) for weapon in weapons)
    if not sight.within(piece, (square,), reach):
        return _why("range", "shoot.target", piece, range=reach)
    if not sight.covers(piece, (square,)):
        return _why("arc", "shoot.arc", piece)
    if not shooting.origins(battle, piece, square, reach):
        return _why("unseen", "sight.line", piece)
    return _why("target", "shoot.target", piece)


def why_not(
    table: Play, piece: Model, doing: Doing | None, kind: str, square: Square | None = None
) -> Notice:
    """`kind` is an offer's, and `doing` the piece's own action if it has begun one."""
    battle = table.state.field
    if kind in _DECLARED:
        return _why_undeclared(battle, piece, kind)
    if reason := _why_unable(battle, piece, doing, kind):
        return reason
    match kind:
        case "snap" | "aim" | "throw":
            return _why_not_fire(table, piece, kind, square)
        case "dive" if not piece.unit.can_go_prone:
            return _why("upright", "unmanoeuvrable.limits", piece)
        case "walk" | "dive":
            return _why_not_walk(battle, piece, square)
        case "attack" if close_combat.can_fight(piece):
            return _why("no-foe", "close.attack", piece)
        case "door":
            return _why("no-door", "door.operate", piece)
        case "cover":
            return _why("no-line", "cover.enter", piece)
        case "plant":
            return _why("no-mine", "grenade.melta", piece)
        case "withdraw":
            return _why("no-exit", "move.entry-zone", piece)
    return _why("cannot", "action.declare", piece)


def unavailable(
    table: Play, piece: Model, doing: Doing | None, offers: list[Offer]
) -> Iterator[Unavailable]:
    battle, lists, unit = table.state.field, table.rules.lists, piece.unit
    volleys = lists.barrels.get(unit.id, ())
    melta = ["melta" in lists.weapons[name].traits for name in unit.grenades]
    knows = dict.fromkeys((*_DECLARED, "door", "overwatch"), True) | {
        "reload": any(each.ammo for each in volleys),
        "turn": not piece.is_blip and not piece.prone,
        "attack": not piece.is_blip,
        "cover": not piece.is_blip and piece.cover < 0,
        "dive": unit.can_go_prone,
        "snap": any(each.snap for each in volleys),
        "aim": any(each.aimed for each in volleys),
        "throw": not all(melta),
        "plant": any(melta),
    }
    offered = {offer.kind for offer in offers}
    for kind in (kind for kind, known in knows.items() if known and kind not in offered):
        yield Unavailable(kind, why_not(table, piece, doing, kind))

    reached = {offer.square for offer in offers if offer.kind == "walk"}
    reached |= set(map(square_name, piece.squares))
    guns = [kind for kind in ("snap", "aim") if knows[kind]] or ["attack"]
    for other in battle.pieces.values():
        for square in other.squares if other.seat != piece.seat else ():
            for kind in guns:
                reason = why_not(table, piece, doing, kind, square)
                yield Unavailable(kind, reason, square_name(square))
    # Other squares are merely too far, which `beyond` says.
    hemmed = (s for name in reached if name for s in battle.ground.neighbours(parse_square(name)))
    for square in sorted({*hemmed, *battle.ground.closed}) if piece.is_blip or doing else ():
        if square_name(square) not in reached:
            reason = why_not(table, piece, doing, "walk", square)
            if reason.rule != "crusade.move.step":
                yield Unavailable("walk", reason, square_name(square))


def beyond(table: Play, piece: Model, doing: Doing | None, is_slip: bool) -> Notice:
    if is_slip:
        return _why("slip", "weapon.deathspitter-reaction", piece)
    battle = table.state.field
    if not piece.on_board:
        exits = battle.ground.plan.landings[piece.seat].exits
        if battle.ground.closed.issuperset(exits):
            return _why("shut-out", "move.entry-zone", piece)
    return why_not(table, piece, doing, "walk")


def of_text(step: PiecePrompt, table: Play, name: str, text: str) -> Notice | None:
    """Why the selected piece cannot take the action with this text, if it is one that exists."""
    if isinstance(step, reactions.Reactions):
        return None
    battle, (word, *terms) = table.state.field, text.split(" ")
    piece = battle.pieces[name]
    doing = battle.doing if battle.doing and battle.doing.piece == name else None
    if word == "end" and isinstance(step, activation.ActionPhase):
        owing = (p for p in battle.side(piece.seat) if conduct.owes_action(table, p))
        if not activation.is_bound(battle) and (debtor := next(owing, None)):
            return _why("owed", "stranger.rage", debtor)
        return _why_idle(battle, piece)
    shot = "aim" if doing and doing.kind == "ready" else "snap"
    kind = shot if word in ("shoot", "fire") else _OFFERED_AS.get(word, word)
    if kind not in _KINDS:
        return None
    if doing is None and kind not in _DECLARED:
        return _why("undeclared", "action.declare", piece)
    square = None
    for term in terms:
        with suppress(ValueError):
            square = battle.pieces[term].square if term in battle.pieces else parse_square(term)
    if square is not None and square not in battle.ground.floor:
        return _why("impassable", "move.impassable", piece, thing="solid")
    if kind == "walk" and doing and (piece.prone or piece.cover >= 0) and not doing.halted:
        return (
            _why("prone", "prone.effects", piece)
            if piece.prone
            else _why("in-cover", "cover.leave", piece)
        )
    if kind == "walk" and square is not None and piece.on_board:
        if span(piece.square, square) != 1:
            return _why("step", "move.step", piece)
        if square in battle.ground.passable and battle.ground.squeezed(
            piece.square, square - piece.square
        ):
            return _why("squeezed", "move.step", piece)
    return why_not(table, piece, doing, kind, square)
