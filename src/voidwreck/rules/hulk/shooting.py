"""What every edition's guns have in common, the free shot that comes with a move above all."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from voidwreck.engine.actions import PASS, Action, Decision
from voidwreck.engine.choice import Choice
from voidwreck.engine.events import Notice, Pool
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import Square, span, square_name
from voidwreck.engine.table import Table
from voidwreck.rules.hulk.action_rule import ActionRule, Option, S
from voidwreck.rules.hulk.actions import Move, MoveAndFire, Shoot
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.movement import Moving, open_strides
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import Unit, Weapon

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Edition, Hulk

ON_THE_MOVE = "classic.bolter.move-and-fire"


def weapon_of(piece: Piece) -> Weapon:
    assert piece.unit.weapon is not None
    return piece.unit.weapon


def why_not_loaded(piece: Piece) -> Notice | None:
    """Why its main weapon cannot fire at anything."""
    if piece.burdened:
        return Notice("refuse-burden", {"piece": piece.id}, "modern.canister.burden")
    if piece.jammed:
        return Notice("refuse-jammed", {"piece": piece.id}, "classic.overwatch.jam")
    if piece.can_fire:
        return None
    rule = "classic.flamer.ammo" if piece.unit.has_flamer else "modern.cannon.ammunition"
    return Notice("refuse-empty", {"piece": piece.id}, rule)


def target_on(state: State, square: Square) -> str:
    """What a run of sustained fire is aimed at: a piece, or else the square."""
    return state.at.get(square) or square_name(square)


def misses_at(state: State, shooter: Piece, square: Square) -> int:
    run = state.sustained.get(shooter.id)
    return run.misses if run and run.target == target_on(state, square) else 0


def tell_shot(
    table: "Hulk",
    shooter: Piece,
    square: Square,
    pool: Pool,
    needs: tuple[int, ...],
    hit: bool,
    cause: str,
    rule: str,
    thing: str = "door",
) -> None:
    """`needs` is what the best die must show, then the next. `thing` names a target not a piece."""
    target = table.state.at.get(square)
    args = {
        "piece": shooter.id,
        "square": square_name(square),
        "need": needs[-1],
        "best": needs[0],
        "hits": len(needs) if len(set(needs)) == 1 else "pair",
        "result": "hit" if hit else "miss",
        "cause": cause if target else thing,
    }
    table.show("shot", rule, pool, **(args | {"target": target} if target else args))


class Firing(ActionRule[S]):
    """A way to fire that may be free as part of a move, if its weapon allows."""

    def weapon(self, unit: Unit) -> Weapon:
        assert unit.weapon is not None
        return unit.weapon

    def resolve(self, table: "Table[S, Edition[Any]]", piece: Piece, action: Any) -> None:
        self.fire(table, piece, action.square, moving=False)

    def fire(
        self, table: "Table[S, Edition[Any]]", piece: Piece, square: Square, moving: bool
    ) -> None:
        raise NotImplementedError


class MovingAndFiring(Moving):
    action = MoveAndFire
    improves = Move

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.fires_on_the_move

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        strides = open_strides(state, piece) if piece.has_free_shot else ()
        return [stride.firing for stride in strides if stride.firing]

    def resolve(self, table: "Hulk", piece: Piece, action: Move) -> None:
        table.push(EXPOSURE, FreeShot(piece.id))
        super().resolve(table, piece, action)

    def refusal(self, state: State, piece: Piece, action: Move) -> Notice:
        if not piece.has_free_shot and (reason := why_not_loaded(piece)):
            return reason
        return super().refusal(state, piece, action)


class FreeShot(Choice, frozen=True):
    """The shot that comes with a move, once the blips it uncovered have converted."""

    prompt = "free-shot"
    rule = ON_THE_MOVE
    optional = True

    marine: str

    def chooser(self, table: "Hulk") -> str:
        return table.state.pieces[self.marine].unit.seat

    def about(self, table: "Hulk") -> str:
        return self.marine

    def options(self, table: "Hulk") -> Sequence[Action]:
        marine = table.state.pieces.get(self.marine)
        if marine is None:
            return ()
        rules = self._rules(table, marine).values()
        return [each.ways[0] for rule in rules for each in rule.options(table.state, marine)]

    def take(self, table: "Hulk", action: Any) -> None:
        marine = table.state.pieces[self.marine]
        self._rules(table, marine)[type(action)].fire(table, marine, action.square, moving=True)

    def refusal(self, table: "Hulk", decision: Decision, text: str) -> Notice:
        marine = table.state.pieces[self.marine]
        for kind, rule in self._rules(table, marine).items():
            if (shot := kind.parse(text)) is not None and not text.endswith("cp"):
                return rule.refusal(table.state, marine, shot)
        return super().refusal(table, decision, text)

    def offer(self, table: "Hulk", action: Action) -> Offer:
        offer, marine = Offer.of(action), table.state.pieces[self.marine]
        if action != PASS:
            self._rules(table, marine)[type(action)].preview(table, marine, action, offer)
        return offer

    def ordered(
        self, table: "Hulk", decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        state, order = table.state, orders.get("free-shot")
        origin = state.pieces[self.marine].square
        shots = (action for action in decision.actions if isinstance(action, Shoot))
        enemies = [shot for shot in shots if shot.square in state.at]
        if order == "pass" or (order in ("enemies", "fire") and not enemies):
            return (PASS,)
        if order == "fire":
            return (min(enemies, key=lambda shot: span(origin, shot.square)),)
        return ()

    def _rules(self, table: "Hulk", marine: Piece) -> dict[type[Action], Firing[Any]]:
        return _on_the_move(table.rules.rules_of[marine.unit.id], marine.unit)


@lru_cache(maxsize=256)
def _on_the_move(rules: tuple[ActionRule[Any], ...], unit: Unit) -> dict[type[Action], Firing[Any]]:
    firing = (rule for rule in rules if isinstance(rule, Firing))
    return {rule.action: rule for rule in firing if rule.weapon(unit).on_the_move}
