"""The storm bolter: aimed shots, sustained fire and firing on the move."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from voidwreck.engine.actions import PASS, Action, Decision
from voidwreck.engine.dice import Dice, exact_odds
from voidwreck.engine.events import Event, Notice, Pool
from voidwreck.engine.offers import Odds, Offer
from voidwreck.engine.squares import Square, in_wedge, span, square_name
from voidwreck.engine.table import Prompt
from voidwreck.rules.hulk import doors, vision
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.actions import Move, MoveAndFire, Shoot
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.movement import Moving, open_strides
from voidwreck.rules.hulk.state import Piece, Run, State
from voidwreck.rules.hulk.units import Unit, Weapon

SHOT = "classic.bolter.shot"
ON_THE_MOVE = "classic.bolter.move-and-fire"


def has_bolter(unit: Unit) -> bool:
    return unit.weapon is not None and unit.weapon.fire == "bolts"


def weapon_of(marine: Piece) -> Weapon:
    assert marine.unit.weapon is not None
    return marine.unit.weapon


def needed(weapon: Weapon, misses: int) -> int:
    return weapon.kills_on[min(misses, len(weapon.kills_on) - 1)]


def roll_to_hit(dice: Dice, weapon: Weapon, misses: int = 0) -> tuple[Pool, bool]:
    pool = dice.roll(weapon.dice)
    return pool, max(pool) >= needed(weapon, misses)


@cache
def chance_to_hit(weapon: Weapon, misses: int = 0) -> Fraction:
    return exact_odds(lambda dice: roll_to_hit(dice, weapon, misses)[1])[True]


def targets(state: State, marine: Piece) -> list[Square]:
    """The Genestealers and closed doors that he sees in his fire arc."""
    enemies = state.occupied & ~state.marine_squares & ~state.blip_squares
    found = (enemies | state.closed) & vision.in_fire_arc(state, marine)
    return state.board.grid.unpack(found) if found else []


def misses_at(state: State, marine: Piece, square: Square) -> int:
    run = state.sustained.get(marine.id)
    return run.misses if run and run.target == _target_on(state, square) else 0


def _target_on(state: State, square: Square) -> str:
    return state.at.get(square) or square_name(square)


def fire(table: Hulk, marine: Piece, square: Square, misses: int, cause: str, rule: str) -> Event:
    """Roll one shot and tell of it, leaving its target to the caller."""
    weapon, target = weapon_of(marine), table.state.at.get(square)
    pool, hit = roll_to_hit(table.dice, weapon, misses)
    args = {
        "piece": marine.id,
        "square": square_name(square),
        "need": needed(weapon, misses),
        "result": "hit" if hit else "miss",
        "cause": cause if target else "door",
    }
    shot = Event("shot", args | {"target": target} if target else args, rule, (pool,))
    table.events.append(shot)
    return shot


def hits(shot: Event) -> bool:
    return bool(shot.args["result"] == "hit")


def _destroy(table: Hulk, marine: Piece, square: Square) -> None:
    if (target := table.state.piece_at(square)) is not None:
        kill(table, target, "bolter", SHOT)
    else:
        doors.destroy(table, marine, square, "classic.door.shoot")


def why_jammed(piece: Piece) -> Notice:
    return Notice("refuse-jammed", {"piece": piece.id}, "classic.overwatch.jam")


def why_unseen(state: State, marine: Piece, square: Square) -> Notice | None:
    """Why he cannot aim at a square."""
    if not in_wedge(marine.square, marine.facing, square):
        return Notice("refuse-arc", {"piece": marine.id}, "classic.sight.arcs")
    if not vision.seen_by(state, marine) & state.board.bit.get(square, 0):
        return Notice("refuse-unseen", {"piece": marine.id}, "classic.sight.obstacles")
    return None


class Shooting(ActionRule):
    action = Shoot

    def suits(self, unit: Unit, board: Board) -> bool:
        return has_bolter(unit)

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        if piece.jammed:
            return ()
        return [option(Shoot, self.cost, square) for square in targets(state, piece)]

    def resolve(self, table: Hulk, piece: Piece, action: Shoot) -> None:
        state, square = table.state, action.square
        misses = misses_at(state, piece, square)
        rule = "classic.bolter.sustained" if misses else SHOT
        if hits(fire(table, piece, square, misses, "aimed", rule)):
            state.sustained.pop(piece.id, None)
            _destroy(table, piece, square)
        else:
            state.sustained[piece.id] = Run(_target_on(state, square), misses + 1)

    def why_none(self, state: State, piece: Piece) -> Notice:
        return why_jammed(piece) if piece.jammed else Notice("refuse-no-target", {}, SHOT)

    def refusal(self, state: State, piece: Piece, action: Shoot) -> Notice:
        if piece.jammed:
            return why_jammed(piece)
        return why_unseen(state, piece, action.square) or Notice("refuse-not-a-target", {}, SHOT)

    def tempting(self, state: State, piece: Piece) -> Iterable[Shoot]:
        return map(Shoot, state.board.grid.unpack(state.occupied & ~state.marine_squares))

    def preview(self, table: Hulk, piece: Piece, action: Shoot, offer: Offer) -> None:
        misses = misses_at(table.state, piece, action.square)
        _show_odds(table.state, piece, action.square, misses, offer)
        if misses:
            args = {"need": needed(weapon_of(piece), misses)}
            offer.notes.append(Notice("note-sustained", args, "classic.bolter.sustained"))


def _show_odds(state: State, marine: Piece, square: Square, misses: int, offer: Offer) -> None:
    label = "kill" if square in state.at else "destroy"
    offer.odds = Odds.of(**{label: chance_to_hit(weapon_of(marine), misses)})


class MovingAndFiring(Moving):
    action = MoveAndFire

    def suits(self, unit: Unit, board: Board) -> bool:
        return has_bolter(unit)

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        if piece.jammed:
            return ()
        return [option(MoveAndFire, s.price, s.link.square) for s in open_strides(state, piece)]

    def resolve(self, table: Hulk, piece: Piece, action: Move) -> None:
        table.push(EXPOSURE, FreeShot(piece.id))
        super().resolve(table, piece, action)

    def refusal(self, state: State, piece: Piece, action: Move) -> Notice:
        return why_jammed(piece) if piece.jammed else super().refusal(state, piece, action)


class FreeShot(Prompt, frozen=True):
    """The shot that comes with a move, once the blips it uncovered have converted."""

    rule = ON_THE_MOVE

    marine: str

    def run(self, table: Hulk) -> Decision | None:
        marine = table.state.pieces[self.marine]
        squares = targets(table.state, marine)
        if not squares:
            return None
        seat = marine.unit.seat
        return Decision(seat, seat, "free-shot", (*map(Shoot, squares), PASS), marine.id)

    def answer(self, table: Hulk, decision: Decision, action: Action) -> None:
        marine = table.state.pieces[self.marine]
        if isinstance(action, Shoot):
            square = action.square
            if hits(fire(table, marine, square, 0, "moving", ON_THE_MOVE)):
                _destroy(table, marine, square)

    def refusal(self, table: Hulk, decision: Decision, text: str) -> Notice:
        shot = Shoot.parse(text)
        if shot is None or replace(shot, cp=0) in decision.actions:
            return super().refusal(table, decision, text)
        return Shooting().refusal(table.state, table.state.pieces[self.marine], shot)

    def offer(self, table: Hulk, action: Action) -> Offer:
        offer = Offer.of(action)
        if isinstance(action, Shoot):
            _show_odds(table.state, table.state.pieces[self.marine], action.square, 0, offer)
        return offer

    def ordered(
        self, table: Hulk, decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        state, order = table.state, orders.get("free-shot")
        marine = state.pieces[self.marine]
        enemies = [square for square in targets(state, marine) if square in state.at]
        if order == "pass" or (order in ("enemies", "fire") and not enemies):
            return (PASS,)
        if order == "fire":
            return (Shoot(min(enemies, key=lambda square: span(marine.square, square))),)
        return ()
