"""What Marines do with objects: take, pass and drop them; canisters, glands and the beacon."""

from collections.abc import Sequence
from typing import Any, ClassVar

from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import NOWHERE, offset, square_name
from voidwreck.rules.hulk import cautions, exits
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.reach import within_reach
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import MARINES, Unit
from voidwreck.rules.modern import actions, items
from voidwreck.rules.modern.objectives import wants_glands
from voidwreck.rules.modern.state import Item, Modern, ModernState

_PORTABLE = ("archive", "loot", "survivor", "beacon")


class _Handling(ActionRule[ModernState]):
    kinds: ClassVar[tuple[str, ...]] = _PORTABLE
    rule: ClassVar[str]

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.is_marine and any(c.kind in self.kinds for c in board.scenario.terrain.cargo)

    def held(self, state: ModernState, piece: Piece) -> list[Item]:
        return [
            item for item in state.items if item.carrier == piece.id and item.kind in self.kinds
        ]

    def loose(self, state: ModernState) -> list[Item]:
        return [item for item in state.items if item.kind in self.kinds and item.square != NOWHERE]

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        return Notice(f"refuse-{self.action.kind}", {"piece": piece.id}, self.rule)

    def preview(self, table: Modern, piece: Piece, action: Any, offer: Offer) -> None:
        if name := getattr(action, "item", None):
            offer.label = Notice(f"label-{action.kind}", {"other": name})


class Taking(_Handling):
    action = actions.Take
    cost, is_action, rule = 0, False, "modern.object.carry"

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        # Without the ban on taking after dropping, a turn could go on for ever.
        if state.turn != MARINES or piece.id in state.dropped:
            return ()
        return [
            option(self.action, 0, item.id)
            for item in state.items
            if item.square == piece.square and item.kind in self.kinds
        ]

    def resolve(self, table: Modern, piece: Piece, action: actions.Take) -> None:
        item = items.named(table.state, action.item)
        items.alter(table, item, "taken", self.rule, carrier=piece.id, found=True)


class Dropping(_Handling):
    action = actions.Drop
    cost, is_action, rule = 0, False, items.DROP

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        if state.turn != MARINES or not (held := self.held(state, piece)):
            return ()
        return [option(self.action, 0, item.id) for item in held]

    def resolve(self, table: Modern, piece: Piece, action: actions.Drop) -> None:
        table.state.dropped |= {piece.id}
        item = items.named(table.state, action.item)
        items.alter(table, item, "dropped", self.rule, square=piece.square)


class HandingOver(_Handling):
    action = actions.HandOver
    rule = "modern.object.pass"

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        if not (held := self.held(state, piece)):
            return ()
        return [
            option(self.action, self.cost, item.id, square)
            for item in held
            for square in within_reach(state, piece, state.marine_squares)
        ]

    def resolve(self, table: Modern, piece: Piece, action: actions.HandOver) -> None:
        item, receiver = items.named(table.state, action.item), table.state.at[action.square]
        items.alter(table, item, "taken", self.rule, carrier=receiver)


class PickingUp(_Handling):
    action = actions.PickUp
    cost, kinds, rule = 2, ("canister",), "modern.canister.handling"

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        return [
            option(self.action, self.cost, item.id)
            for item in ([] if piece.burdened else self.loose(state))
            if item.square == piece.square
            or within_reach(state, piece, state.board.bit[item.square])
        ]

    def resolve(self, table: Modern, piece: Piece, action: actions.PickUp) -> None:
        table.state.change(piece, burdened=True)
        item = items.named(table.state, action.item)
        items.alter(table, item, "taken", self.rule, carrier=piece.id, found=True)


class PuttingDown(_Handling):
    action: ClassVar[Any] = actions.PutDown
    kinds, rule = ("canister",), "modern.canister.handling"

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        return (option(self.action, self.cost),) if piece.burdened else ()

    def resolve(self, table: Modern, piece: Piece, action: Any) -> None:
        table.state.change(piece, burdened=False)
        items.alter(
            table, self.held(table.state, piece)[0], "dropped", self.rule, square=piece.square
        )


class Attaching(PuttingDown):
    action = actions.Attach
    cost, rule = 2, "modern.canister.attach"

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        scenery = state.board.scenario.terrain.scenery
        near = within_reach(state, piece, state.blocked) if piece.burdened else ()
        return super().options(state, piece) if "pump" in map(scenery.get, near) else ()

    def resolve(self, table: Modern, piece: Piece, action: Any) -> None:
        table.state.change(piece, burdened=False)
        items.alter(table, self.held(table.state, piece)[0], "attached", self.rule, fate="used")


class Harvesting(_Handling):
    action = actions.Harvest
    cost, kinds, rule = 2, ("body",), "modern.narthecium.glands"

    def suits(self, unit: Unit, board: Board) -> bool:
        return "narthecium" in unit.traits and wants_glands(board.scenario)

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        beside = [
            link.square
            for link in state.board.grid.links[piece.square]
            if offset(piece.square, piece.facing, link.square)[0] >= 0
            and not link.squeezed(state.fixed)
        ]
        bodies = (item for item in self.loose(state) if item.square in beside)
        return [option(self.action, self.cost, body.id) for body in bodies]

    def resolve(self, table: Modern, piece: Piece, action: actions.Harvest) -> None:
        items.alter(
            table, items.named(table.state, action.item), "harvested", self.rule, fate="used"
        )

    def preview(self, table: Modern, piece: Piece, action: Any, offer: Offer) -> None:
        offer.square = square_name(items.named(table.state, action.item).square)


class Teleporting(_Handling):
    action = actions.Teleport
    cost, kinds, rule = 4, ("beacon",), "modern.beacon.teleport"

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        board, zones = state.board, state.board.scenario.beacon_zones
        works = not zones or board.squares_of(zones) & board.bit[piece.square]
        return (option(self.action, self.cost),) if works and self.held(state, piece) else ()

    def _squares(self, state: ModernState, bearer: Piece) -> int:
        board = state.board
        return (board.grid.around[bearer.square] | board.bit[bearer.square]) & state.marine_squares

    def resolve(self, table: Modern, piece: Piece, action: Any) -> None:
        for marine in table.state.pieces_on(self._squares(table.state, piece)):
            exits.leave(table, marine, "teleport", self.rule)

    def preview(self, table: Modern, piece: Piece, action: Any, offer: Offer) -> None:
        squares = self._squares(table.state, piece)
        offer.area = table.state.board.grid.names(squares)
        offer.notes.append(Notice("note-teleport", {"count": squares.bit_count()}, self.rule))
        cautions.warn_of_outcome(table, lambda trial: self.resolve(trial, piece, action), offer)


HANDLING = (
    Taking(),
    Dropping(),
    HandingOver(),
    PickingUp(),
    PuttingDown(),
    Attaching(),
    Harvesting(),
    Teleporting(),
)
