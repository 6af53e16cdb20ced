"""Wolves going to meet an enemy that moves near their master."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import PASS, Action, Decision, select
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Inspection, Offer, Payment, Question
from voidwreck.engine.selection import PiecePrompt
from voidwreck.engine.squares import FACING_NAMES, Square, facing_towards
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.movement import LEASH, open_strides, step_to
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.stride import Stride
from voidwreck.rules.hulk.units import MARINES
from voidwreck.rules.hulk.victory import VICTORY
from voidwreck.rules.modern.state import Modern, ModernState

POINTS_PER_SQUARE = 2


class Interception(PiecePrompt, frozen=True):
    prompt = "intercept"
    rule = "modern.wolf.intercept"
    chore = True

    square: Square
    """Where the enemy's move ended."""
    moved: int
    spent: tuple[tuple[str, int], ...] = ()
    """Each step taken in answer to this move: the wolf, and its price."""

    def chooser(self) -> str:
        return MARINES

    def run(self, table: Modern) -> Decision | None:
        return super().run(table) if self.pieces(table) else None

    def others(self, table: Modern) -> tuple[Action, ...]:
        return (PASS,) if self.spent else ()

    def pieces(self, table: Modern) -> list[str]:
        state = table.state
        return [name for name in state.wolves if self._strides(state, state.pieces[name])]

    def actions(self, table: Modern, piece: str) -> list[Action]:
        return [s.move.ways[0] for s in self._strides(table.state, table.state.pieces[piece])]

    def perform(self, table: Modern, piece: str, action: Action) -> None:
        state, wolf = table.state, table.state.pieces[piece]
        stride = next(s for s in self._strides(state, wolf) if s.move.ways[0] == action)
        state.ap[piece] = state.ap_left(wolf) - stride.price
        spent = (*self.spent, (piece, stride.price))
        table.push(EXPOSURE, VICTORY, replace(self, spent=spent, selected=piece, committed=False))
        step_to(table, wolf, stride.link.square, stride.facing, "intercept", self.rule)

    def _strides(self, state: ModernState, wolf: Piece) -> list[Stride]:
        """The steps that it can afford and that bring it nearer."""
        board, master = state.board, state.pieces.get(wolf.master or "")
        if master is None or not master.on_map or self.square not in state.at:
            return []
        if not board.walking.within(master.square, LEASH) & board.bit[self.square]:
            return []
        used = sum(price for name, price in self.spent if name == wolf.id)
        funds = min(state.ap_left(wolf), POINTS_PER_SQUARE * self.moved - used)
        steps = board.walking.steps(self.square)
        distance = steps.get(wolf.square, 0)
        return [
            stride
            for stride in open_strides(state, wolf)
            if stride.price <= funds and steps.get(stride.link.square, distance) < distance
        ]

    def piece_refusal(self, table: Modern, piece: str, text: str) -> Notice:
        if text == str(PASS):
            return Notice("refuse-must-intercept", {}, self.rule)
        return self.beyond(table, piece)

    def beyond(self, table: Modern, piece: str) -> Notice:
        return Notice("refuse-intercept", {}, "modern.wolf.intercept-limits")

    def question(self, table: Modern, decision: Decision) -> Question:
        return replace(super().question(table, decision), threat=table.state.at[self.square])

    def inspect(self, table: Modern, piece: str, payment: Payment) -> Inspection:
        walks: dict[Square, list[Offer]] = {}
        for stride in self._best_first(table.state, table.state.pieces[piece]):
            offer = Offer.of(stride.move.ways[0])
            offer.kind, offer.ap, offer.facing = "walk", stride.price, FACING_NAMES[stride.facing]
            offer.path = [offer.square or ""]
            walks.setdefault(stride.link.square, []).append(offer)
        offers = [replace(first, facings=rest) for first, *rest in walks.values()]
        return Inspection(offers, beyond=self.beyond(table, piece))

    def _best_first(self, state: ModernState, wolf: Piece) -> list[Stride]:
        def rank(stride: Stride) -> tuple[bool, bool, int]:
            square = stride.link.square
            away = stride.facing != facing_towards(square, self.square)
            return square in state.board.pits, away, stride.price

        return sorted(self._strides(state, wolf), key=rank)

    def ordered(
        self, table: Modern, decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        state, order = table.state, orders.get("intercept", "ask")
        if order == "ask":
            return ()
        if order == "least" and self.spent:
            return (PASS,)
        steps = state.board.walking.steps(self.square)
        wolves = map(state.pieces.__getitem__, self.pieces(table))
        wolf = min(wolves, key=lambda wolf: steps[wolf.square])
        return select(wolf.id), self._best_first(state, wolf)[0].move.ways[0]
