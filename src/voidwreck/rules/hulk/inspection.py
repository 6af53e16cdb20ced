"""Everything that one piece could do now, with previews, and why it cannot do the rest."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from msgspec.structs import astuple, replace

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Inspection, Offer, Payment, Unavailable
from voidwreck.engine.squares import FACING_NAMES, Square, square_name
from voidwreck.rules.hulk import overwatch, vision
from voidwreck.rules.hulk.action_rule import ActionRule, Option
from voidwreck.rules.hulk.actions import Move, Turn
from voidwreck.rules.hulk.movement import why_barred
from voidwreck.rules.hulk.points import Purse
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import MARINES
from voidwreck.rules.hulk.walks import Leg, Walk, walks, without

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk


def inspect(table: "Hulk", piece: Piece, purse: Purse, payment: Payment) -> Inspection:
    state, shown = table.state, _Preview(table, piece, purse, payment)
    routes = walks(table, piece, purse.ap + purse.cp)
    if reacting := piece.unit.seat != state.turn:
        routes = {square: found for square, found in routes.items() if len(found[0]) == 1}
    offers = [shown.walk(*found) for found in routes.values()]
    unavailable = list(_barred(state, piece, routes))
    for rule in table.rules.open_to(piece):
        if rule.walks and rule.action is not Turn:
            continue
        payable = [o for o in rule.options(state, piece) if o.price <= purse.ap + purse.cp]
        offers += [shown.single(rule, each) for each in payable]
        unavailable += _refused(table, piece, purse, rule, payable)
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
    if rule not in table.rules.open_to(piece):
        return Notice("refuse-off-map", {"piece": piece.id}, "classic.entry.enter")
    unpaid = replace(action, cp=0)
    legal = next((o for o in rule.options(state, piece) if o.ways[0] == unpaid), None)
    if legal is None:
        return rule.refusal(state, piece, action)
    if action.cp and not piece.unit.is_marine:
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


class _Preview:
    """Makes the offers of one piece."""

    def __init__(self, table: "Hulk", piece: Piece, purse: Purse, payment: Payment) -> None:
        self.table, self.piece, self.purse, self.payment = table, piece, purse, payment
        self.vacated = without(table.state, piece)

    def single(self, rule: ActionRule[Any], legal: Option) -> Offer:
        action = legal.ways[0]
        offer = Offer.of(action)
        if isinstance(action, Turn):
            legs = (Leg(legal, self.piece, replace(self.piece, facing=action.facing)),)
            legal = self._improved(legs[0])
            self._look_ahead(legs, offer)
        self._pay([legal], offer, activates=rule.is_action)
        rule.preview(self.table, self.piece, action, offer)
        return offer

    def walk(self, legs: Walk, *other_facings: Walk) -> Offer:
        path = [square_name(g.piece.square) for g in legs if g.piece.square != g.start.square]
        offer = Offer("walk", [], 0, 0, square=path[-1], path=path)
        self._pay(map(self._improved, legs), offer, activates=True)
        if not self.piece.unit.is_blip:
            offer.facing = FACING_NAMES[legs[-1].piece.facing]
            # In the 1989 game these are a rare accident of the route, not a choice worth a dial.
            if self.piece.unit.turns_with_step or self.piece.unit.ladder:
                offer.facings = list(map(self.walk, other_facings))
        self._look_ahead(legs, offer)
        stages = [leg.piece for leg in legs if leg.piece.square != leg.start.square]
        offer.warnings += self.table.rules.hazards(self.table.state, stages)
        return offer

    def _improved(self, leg: Leg) -> Option:
        """A shot on the move is free and may be declined, so an offer always keeps the option."""
        plain = leg.option.ways[0]
        for rule in self.table.rules.open_to(leg.start):
            for each in (
                rule.options(self.vacated, leg.start) if rule.improves is type(plain) else ()
            ):
                if astuple(each.ways[0]) == astuple(plain):
                    return each
        return leg.option

    def _pay(self, options: Iterable[Option], offer: Offer, activates: bool) -> None:
        """Fill in the actions that pay for these options in turn, and what they cost together."""
        ap, cp, actions = self.purse.ap, self.purse.cp, list[Action]()
        for each in options:
            wanted = {"ap": 0, "cp": each.price, "split": each.price // 2}[self.payment]
            command = max(min(wanted, cp), each.price - ap)
            ap, cp = ap - (each.price - command), cp - command
            actions.append(each.ways[command])
        offer.actions = list(map(str, actions))
        offer.ap, offer.cp = self.purse.ap - ap, self.purse.cp - cp
        if activates and (offer.ap or not offer.cp):
            offer.notes += _ends_activation(self.table.state, self.piece)

    def _look_ahead(self, legs: Walk, offer: Offer) -> None:
        """What a Marine would see at the end, or the overwatch that an alien would draw."""
        state = self.vacated
        if self.piece.unit.seat == MARINES:
            offer.sees = state.board.grid.names(vision.seen_by(state, legs[-1].piece))
        elif shots := sum(len(overwatch.watching(state, leg.piece)) for leg in legs):
            offer.notes.append(Notice("note-overwatch", {"count": shots}, overwatch.TRIGGER))


def _barred(state: State, piece: Piece, routes: dict[Square, list[Walk]]) -> Iterator[Unavailable]:
    """The squares at the edge of the piece's reach that something other than cost denies it."""
    vacated, grid = without(state, piece), state.board.grid
    stages = [found[0][-1].piece for found in routes.values()] + [piece] * piece.on_map
    done = {piece.square, *routes}
    for stage in stages:
        for link in grid.links[stage.square]:
            if link.square not in done and (reason := why_barred(vacated, stage, link.square)):
                done.add(link.square)
                yield Unavailable("walk", reason, square_name(link.square))


def _refused(
    table: "Hulk", piece: Piece, purse: Purse, rule: ActionRule[Any], payable: list[Option]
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


def _ends_activation(state: State, piece: Piece) -> list[Notice]:
    active = state.pieces.get(state.active or "")
    if (
        active is None
        or active.unit.seat != piece.unit.seat
        or piece.id in (active.id, *state.pack)
    ):
        return []
    args = {"other": active.id, "count": state.ap_left(active)}
    return [Notice("note-ends-activation", args, "classic.action.activation")] * bool(args["count"])
