"""Everything that one model could do now, with previews, and why it cannot do the rest."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.dice import NO_CHANCE
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Inspection, Odds, Offer, Unavailable
from voidwreck.engine.squares import Square, square_name
from voidwreck.rules.skirmish import (
    blips,
    charts,
    damage,
    deeds,
    doors,
    forecast,
    melee,
    movement,
    objectives,
    odds,
    overwatch,
    refusals,
    shooting,
    walks,
)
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
from voidwreck.rules.skirmish.loadout import Arm, Kit
from voidwreck.rules.skirmish.state import ENEMY, Piece, State
from voidwreck.rules.skirmish.terms import SEATS


def inspect(state: State, piece: Piece) -> Inspection:
    ap = deeds.purse(state, piece)
    actions, routes = deeds.open_to(state, piece, ap), walks.walks(state, piece, ap)
    offers = [walks.offer_of(state, walk) for walk in routes.values()]
    offers += _best_first(
        piece,
        {each: _offer(state, piece, each) for each in actions if _shown(piece, each, actions)},
    )
    for offer in offers:
        offer.notes += _costs(state, piece, offer)
    unavailable = [*_barred(state, piece, routes), *_missing(state, piece, actions)]
    beyond = refusals.of_kind(state, piece, Move) or refusals.refuse(
        "too-far", movement.STEP, piece
    )
    return Inspection(offers, unavailable, beyond=beyond)


def _best_first(piece: Piece, offers: dict[Action, Offer]) -> list[Offer]:
    """A plain click takes the first weapon: the deadliest that is neither scarce nor reckless."""
    merits: dict[tuple[str, str], tuple[bool, Fraction]] = {}
    for action, offer in offers.items():
        if isinstance(action, Shoot | RapidFire | Assault):
            gun = None if isinstance(action, Assault) else piece.kit.guns[action.weapon]
            harm = sum(Fraction(o.chance) for o in offer.odds if o.label in ("kill", "hurt"))
            merit = not (gun and (gun.once or gun.blast)), Fraction(harm)
            key = action.kind, action.weapon
            merits[key] = max(merit, merits.get(key, merit))

    def merit_of(action: Action) -> tuple[bool, Fraction]:
        return merits.get((action.kind, getattr(action, "weapon", "")), (True, Fraction(0)))

    return [offers[action] for action in sorted(offers, key=merit_of, reverse=True)]


def _shown(piece: Piece, action: Action, actions: list[Action]) -> bool:
    """Steps are shown as walks, and a jam is worked at for all that is left or for one point."""
    if isinstance(action, Assault | Split):
        return not _outclassed(piece.kit, piece.kit.arms[action.weapon])
    if isinstance(action, ClearJam):
        return action.points == 1 or replace(action, points=action.points + 1) not in actions
    return not isinstance(action, Move | Cross)


def _outclassed(kit: Kit, arm: Arm) -> bool:
    """A plain blow, such as a pistol's, is no use beside a power weapon of the same strength."""
    better = replace(arm.blow, power=True)
    keener = any(each.blow == better != arm.blow for each in kit.arms.values())
    return keener and not arm.rending and arm.id != kit.crafted


def _costs(state: State, piece: Piece, offer: Offer) -> Iterator[Notice]:
    if (extra := offer.ap - state.ap_left(piece)) > 0:
        yield Notice("skirmish-note-extra-ap", {"count": extra}, "skirmish.event.extra-ap")
    if piece.id == state.active:
        return
    if state.active and state.ap:
        args = {"other": state.active, "count": state.ap}
        yield Notice("note-ends-activation", args, "skirmish.turn.activation")
    if offer.kind != "walk" and (shots := overwatch.shots_at(state, piece)):
        yield Notice("note-overwatch", {"count": len({s.piece for s in shots})}, overwatch.FIRE)


def _offer(state: State, piece: Piece, action: Action) -> Offer:
    offer = Offer.of(action)
    offer.ap = deeds.price(state, piece, action)
    match action:
        case Shoot() | RapidFire() | Flame():
            gun, rapid = piece.kit.guns[action.weapon], type(action) is RapidFire
            offer.label = Notice(
                "skirmish-label-rapid" if rapid else "skirmish-label-gun", gun.named
            )
            count = shooting.RAPID_DICE if rapid else gun.fire.dice
            shooting.preview(state, piece, gun, action.square, count, offer)
        case Assault():
            offer.label = Notice("skirmish-label-assault", {"weapon": action.weapon})
            _assault(state, piece, action, offer)
        case Split():
            offer.label = Notice("skirmish-label-split", {"weapon": action.weapon})
            offer.notes.append(
                Notice("skirmish-note-split", {"count": piece.kit.dice}, melee.SEVERAL)
            )
        case Disengage():
            offer.odds = Odds.of(die=odds.parting(state, piece))
            count = len(melee.parting(state, piece).strikers)
            offer.notes.append(
                Notice("skirmish-note-parting", {"count": count}, movement.DISENGAGE)
            )
            walks.look_from(state, replace(piece, square=action.square), offer)
        case Door():
            _door(state, piece, action.square, offer)
        case ClearJam():
            left = dict(piece.jams)[action.weapon] - action.points
            args = shooting.barrel_named(piece, action.weapon) | {
                "count": action.points,
                "left": left,
            }
            offer.label = Notice("skirmish-label-unjam", args, "skirmish.shoot.unjam")
        case Reload():
            offer.label = Notice(
                "skirmish-label-reload", shooting.barrel_named(piece, action.weapon)
            )
        case Overwatch():
            offer.sees = state.board.grid.names(state.seen_by(piece))
            offer.notes.append(Notice("skirmish-note-overwatch", {}, overwatch.SET))
            if all(gun.flame or gun.blast for gun in piece.ready_guns()):
                offer.notes.append(Notice("skirmish-note-reckless", {}, overwatch.FIRE))
        case TakeRelic() | PassRelic():
            carrier = action.square if type(action) is PassRelic else piece.square
            if state.board.bit[carrier] & state.zone(piece.seat):
                offer.notes.append(walks.scoring(state, piece.seat))
        case UseConsole() | Leave():
            offer.notes.append(walks.scoring(state, piece.seat))
            last = type(action) is Leave and state.held[piece.seat].bit_count() == 1
            if last and not objectives.one_short(state, piece.seat):
                offer.warnings.append(Notice("warn-loses", {}, objectives.VICTORY))
    return offer


def _assault(state: State, piece: Piece, action: Assault, offer: Offer) -> None:
    arm, guard = piece.kit.arms[action.weapon], damage.guard_at(state, action.square)
    after = odds.after_blows(state, piece, arm, action.square)
    need, dies = 0, NO_CHANCE
    if (defender := state.model_at(action.square)) is not None:
        need = charts.melee_need(piece.kit.profile.ws, defender.kit.profile.ws)
        kills, answer = odds.exchange(state, piece, arm, defender)
        dies = answer if piece.kit.slow else answer * (1 - kills)
    offer.odds = forecast.of_harm(guard, after, die=dies)
    offer.notes.append(forecast.needs(piece.kit.profile.a, need, arm.blow, guard))
    if defender and piece.kit.slow:
        offer.notes.append(
            Notice("skirmish-note-slow", {"target": defender.id}, "skirmish.melee.power-fist")
        )
    if defender and odds.may_parry(state, defender, piece):
        offer.notes.append(
            Notice("skirmish-note-parry", {"target": defender.id}, "skirmish.melee.parry")
        )


def _door(state: State, piece: Piece, square: Square, offer: Offer) -> None:
    trial = state.copy()
    offer.notes.append(
        Notice("note-door", {"state": doors.swing(trial, square)["state"]}, doors.OPERATE)
    )
    offer.sees = state.board.grid.names(trial.seen_by(piece))
    if count := (blips.sighted(trial, SEATS[0]) | blips.sighted(trial, SEATS[1])).bit_count():
        offer.notes.append(Notice("skirmish-note-reveals", {"count": count}, blips.REVEAL))


def _barred(state: State, piece: Piece, routes: dict[Square, walks.Walk]) -> Iterator[Unavailable]:
    """The squares at the edge of its reach that something other than cost denies it."""
    board = state.board
    reached = board.grid.mask((piece.square, *routes))
    edge = board.spread(reached, state.solid) & (state.solid | state.occupied) & ~reached
    for square in board.grid.unpack(edge & ~state.foes(piece)):
        yield Unavailable("walk", refusals.of_step(state, piece, square), square_name(square))


def _missing(state: State, piece: Piece, actions: list[Action]) -> Iterator[Unavailable]:
    offered, legal = set(map(type, actions)), deeds.open_to(state, piece, refusals.AMPLE)
    for kind in _kinds(state, piece):
        if kind in offered:
            continue
        prices = [deeds.price(state, piece, action) for action in legal if type(action) is kind]
        reason = (
            refusals.too_dear(piece, min(prices))
            if prices
            else refusals.of_kind(state, piece, kind)
        )
        yield Unavailable(kind.kind, reason or refusals.for_want(state, piece, kind))
    aimed = {getattr(action, "square", None) for action in actions}
    guns = piece.ready_guns() or list(piece.kit.guns.values())
    for foe in state.models_on(state.foes(piece)):
        if foe.square in aimed:
            continue
        tempting: Any = Assault(foe.square, next(iter(piece.kit.arms)))
        if guns and not state.board.bit[foe.square] & state.adjacent(piece.square):
            tempting = (Flame if guns[0].flame else Shoot)(foe.square, guns[0].id)
        yield Unavailable(
            tempting.kind, refusals.of_action(state, piece, tempting), square_name(foe.square)
        )


def _kinds(state: State, piece: Piece) -> list[type[Action]]:
    """What such a model might be expected to do."""
    guns = piece.kit.guns.values()
    errands = {"relic": PassRelic if piece.relic else TakeRelic, "sabotage": UseConsole}
    expected: dict[type[Action], object] = {
        Turn: True,
        Door: True,
        Shoot: any(not gun.flame for gun in guns),
        RapidFire: any(gun.rapid for gun in guns),
        Flame: any(gun.flame for gun in guns),
        Overwatch: guns,
        ClearJam: piece.jams,
        Reload: piece.empty,
        Assault: True,
        Disengage: state.opponents(piece),
        errands.get(state.objective or "", Leave): piece.seat != ENEMY,
    }
    return [kind for kind, suits in expected.items() if suits]
