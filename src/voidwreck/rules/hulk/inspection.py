"""Everything that one piece could do now, with previews, and why it cannot do the rest."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Inspection, Offer, Payment, Unavailable
from voidwreck.engine.squares import FACING_NAMES, Square, square_name
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.actions import Move, MoveAndFire, Turn
from voidwreck.rules.hulk.movement import why_barred
from voidwreck.rules.hulk.points import Purse
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS, MARINES
from voidwreck.rules.hulk.walks import Leg, walks, without

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

_WALKED = (Move, MoveAndFire)


def inspect(table: "Hulk", piece: Piece, purse: Purse, payment: Payment) -> Inspection:
    state = table.state
    routes = walks(state, piece, purse.ap + purse.cp)
    if reacting := piece.unit.seat != state.turn:
        routes = {square: legs for square, legs in routes.items() if len(legs) == 1}
    offers = [_walk(table, piece, legs, purse, payment) for legs in routes.values()]
    unavailable = list(_barred(state, piece, routes))
    for rule in table.rules.rules_of[piece.unit.id]:
        if rule.action in _WALKED:
            continue
        payable = [o for o in rule.options(state, piece) if o.price <= purse.ap + purse.cp]
        offers += [_offer(table, piece, rule, each, purse, payment) for each in payable]
        unavailable += _refused(table, piece, purse, rule, payable)
    if (note := _ends_activation(state, piece)) is not None:
        for offer in offers:
            if offer.ap or not offer.cp:
                offer.notes.append(note)
    moving = table.rules.rule_for[Move]
    if reacting:
        beyond = Notice("refuse-reaction-walk", {}, "classic.command.reaction-limit")
    elif moving.options(state, piece):
        beyond = Notice("refuse-too-far", {"piece": piece.id}, "classic.action.costs")
    else:
        beyond = moving.why_none(state, piece)
    payments: list[Payment] = ["ap", "cp", "split"] if purse.ap and purse.cp else []
    return Inspection(offers, unavailable, payments, beyond)


def refusal(table: "Hulk", piece: Piece, purse: Purse, action: Any) -> Notice:
    """Why an action is not among those that the purse can pay for."""
    state, rule = table.state, table.rules.rule_for[type(action)]
    if rule not in table.rules.rules_of[piece.unit.id]:
        return Notice("refuse-unit", {"piece": piece.id}, "classic.action.costs")
    unpaid = replace(action, cp=0)
    legal = next((o for o in rule.options(state, piece) if o.ways[0] == unpaid), None)
    if legal is None:
        return rule.refusal(state, piece, action)
    if action.cp and piece.unit.seat == ALIENS:
        return Notice("refuse-alien-command", {}, "classic.command.draw")
    if action.cp > legal.price:
        return Notice("refuse-overpaid", {"price": legal.price}, "classic.action.costs")
    if action.cp > purse.cp:
        return Notice("refuse-command", {}, "classic.command.overspend")
    if piece.unit.seat != state.turn and legal.price <= purse.cp:
        return Notice("refuse-reaction-ap", {}, "classic.command.reaction-limit")
    return _too_dear(piece, legal.price)


def _too_dear(piece: Piece, price: int) -> Notice:
    return Notice("refuse-points", {"piece": piece.id, "price": price}, "classic.action.points")


def _paid(options: Iterable[Option], purse: Purse, payment: Payment) -> tuple[list[Action], Purse]:
    """The actions that pay for these options in turn, and what they cost together."""
    ap, cp, actions = purse.ap, purse.cp, []
    for each in options:
        wanted = {"ap": 0, "cp": each.price, "split": each.price // 2}[payment]
        command = max(min(wanted, cp), each.price - ap)
        ap, cp = ap - (each.price - command), cp - command
        actions.append(each.ways[command])
    return actions, Purse(purse.ap - ap, purse.cp - cp)


def _offer(
    table: "Hulk", piece: Piece, rule: ActionRule, legal: Option, purse: Purse, payment: Payment
) -> Offer:
    [action], cost = _paid([legal], purse, payment)
    offer = Offer.of(action)
    offer.ap, offer.cp = cost.ap, cost.cp
    rule.preview(table, piece, action, offer)
    if isinstance(action, Turn):
        _look_ahead(table, piece, [replace(piece, facing=action.facing)], offer)
    return offer


def _walk(
    table: "Hulk", piece: Piece, legs: tuple[Leg, ...], purse: Purse, payment: Payment
) -> Offer:
    # A shot on the move is free and may be declined, so a walk always keeps the option.
    firing = table.rules.rule_for[MoveAndFire]
    fires = firing in table.rules.rules_of[piece.unit.id] and not piece.jammed
    options, path = [], []
    for leg in legs:
        moves = isinstance(leg.option.ways[0], Move)
        if moves:
            path.append(square_name(leg.piece.square))
        firing_move = option(MoveAndFire, leg.option.price, leg.piece.square)
        options.append(firing_move if moves and fires else leg.option)
    actions, cost = _paid(options, purse, payment)
    offer = Offer("walk", list(map(str, actions)), cost.ap, cost.cp, square=path[-1], path=path)
    if not piece.unit.is_blip:
        offer.facing = FACING_NAMES[legs[-1].piece.facing]
    _look_ahead(table, piece, [leg.piece for leg in legs], offer)
    return offer


def _look_ahead(table: "Hulk", piece: Piece, stages: list[Piece], offer: Offer) -> None:
    """What a Marine would see at the end, or the overwatch that an alien would draw."""
    state = without(table.state, piece)
    if piece.unit.seat == MARINES:
        offer.sees = state.board.grid.names(vision.seen_by(state, stages[-1]))
    elif shots := sum(len(table.rules.watching(state, stage)) for stage in stages):
        offer.notes.append(Notice("note-overwatch", {"count": shots}, "classic.overwatch.trigger"))


def _barred(
    state: State, piece: Piece, routes: dict[Square, tuple[Leg, ...]]
) -> Iterator[Unavailable]:
    """The squares at the edge of the piece's reach that something other than cost denies it."""
    vacated, grid = without(state, piece), state.board.grid
    stages = [legs[-1].piece for legs in routes.values()] + [piece] * piece.on_map
    done = {piece.square, *routes}
    for stage in stages:
        for link in grid.links[stage.square]:
            if link.square not in done and (reason := why_barred(vacated, stage, link.square)):
                done.add(link.square)
                yield Unavailable("walk", reason, square_name(link.square))


def _refused(
    table: "Hulk", piece: Piece, purse: Purse, rule: ActionRule, payable: list[Option]
) -> Iterator[Unavailable]:
    state, kind = table.state, rule.action.kind
    options = rule.options(state, piece)
    if not payable:
        price = min((each.price for each in options), default=0)
        yield Unavailable(kind, _too_dear(piece, price) if options else rule.why_none(state, piece))
    offered = {each.ways[0] for each in payable}
    for action in rule.tempting(state, piece):
        if action not in offered:
            reason = refusal(table, piece, purse, action)
            yield Unavailable(kind, reason, Offer.of(action).square)


def _ends_activation(state: State, piece: Piece) -> Notice | None:
    active = state.pieces.get(state.active or "")
    if active is None or active.id == piece.id or active.unit.seat != piece.unit.seat:
        return None
    args = {"other": active.id, "count": state.ap_left(active)}
    return (
        Notice("note-ends-activation", args, "classic.action.activation") if args["count"] else None
    )
