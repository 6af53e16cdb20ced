"""Close assault, against a figure, a door or the duct."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Literal, TypeAlias

from voidwreck.engine.actions import PASS, Action, Decision
from voidwreck.engine.dice import Dice, exact_odds
from voidwreck.engine.events import Event, Notice, Pool
from voidwreck.engine.offers import Odds, Offer
from voidwreck.engine.squares import NORTH, Facing, square_name
from voidwreck.engine.table import Prompt
from voidwreck.rules.classic import overwatch
from voidwreck.rules.hulk import cat, doors
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.actions import Assault, Face
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.entries import why_held
from voidwreck.rules.hulk.movement import face
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS, Unit

Result: TypeAlias = Literal["won", "tie", "lost", "repelled"]
"""For the attacker. "repelled" is a lower score against a defender who cannot strike back."""

BREAKS_ON = 6
RESULT = "classic.assault.result"
FLANK = "classic.assault.flank"
DUCT = "classic.mission.defend.duct"


def score(unit: Unit, pool: Pool) -> int:
    return max(pool) + unit.assault_bonus


def fight(dice: Dice, attacker: Unit, defender: Unit, frontal: bool) -> tuple[Pool, Pool, Result]:
    attack, defence = dice.roll(attacker.assault_dice), dice.roll(defender.assault_dice)
    margin = score(attacker, attack) - score(defender, defence)
    if margin < 0:
        return attack, defence, "lost" if frontal else "repelled"
    return attack, defence, "won" if margin else "tie"


def batter(dice: Dice, attacker: Unit) -> tuple[Pool, bool]:
    pool = dice.roll(attacker.assault_dice)
    return pool, score(attacker, pool) >= BREAKS_ON


@cache
def fight_odds(attacker: Unit, defender: Unit, frontal: bool) -> tuple[Fraction, ...]:
    """The chances that the defender dies, that nobody does, and that the attacker does."""
    odds = exact_odds(lambda dice: fight(dice, attacker, defender, frontal)[2])
    won, lost = odds.get("won", Fraction(0)), odds.get("lost", Fraction(0))
    return won, 1 - won - lost, lost


@cache
def batter_odds(attacker: Unit) -> Fraction:
    return exact_odds(lambda dice: batter(dice, attacker)[1])[True]


def faces_duct(state: State, piece: Piece) -> bool:
    duct = state.board.duct & state.board.bit.get(piece.square, 0)
    return bool(duct) and piece.facing == NORTH and piece.unit.seat == ALIENS


class Assaulting(ActionRule):
    action = Assault

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.assault_dice > 0

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        ahead = piece.ahead
        if ahead in state.at:
            other = state.pieces[state.at[ahead]].unit
            legal = other.seat != piece.unit.seat and not other.is_blip
            legal = legal and not (piece.entry and why_held(state, piece))
        else:
            legal = bool(state.closed & state.board.bit.get(ahead, 0)) or faces_duct(state, piece)
        return (option(Assault, self.cost),) if legal else ()

    def resolve(self, table: Hulk, piece: Piece, action: Assault) -> None:
        defender = table.state.piece_at(piece.ahead)
        if defender is not None:
            _attack_figure(table, piece, defender)
        else:
            _attack_wall(table, piece)

    def why_none(self, state: State, piece: Piece) -> Notice:
        held = piece.ahead in state.at and why_held(state, piece)
        return held or Notice("refuse-nothing-ahead", {}, "classic.assault.declare")

    def preview(self, table: Hulk, piece: Piece, action: Assault, offer: Offer) -> None:
        state = table.state
        if piece.ahead in state.board.bit:
            offer.square = square_name(piece.ahead)
        defender = state.piece_at(piece.ahead)
        if defender is None:
            offer.odds = Odds.of(destroy=batter_odds(piece.unit))
            return
        frontal = defender.ahead == piece.square
        won, tie, lost = fight_odds(piece.unit, defender.unit, frontal)
        offer.odds = Odds.of(kill=won, tie=tie, die=lost)
        if not frontal:
            offer.notes.append(Notice("note-flank", {"target": defender.id}, FLANK))


def _attack_figure(table: Hulk, attacker: Piece, defender: Piece) -> None:
    state = table.state
    defender = overwatch.lose(table, defender, "attacked")
    state.sustained.pop(defender.id, None)
    has_cat = cat.carries(state, attacker) or cat.carries(state, defender)
    frontal = defender.ahead == attacker.square
    attack, defence, result = fight(table.dice, attacker.unit, defender.unit, frontal)
    args = {
        "piece": attacker.id,
        "target": defender.id,
        "square": square_name(defender.square),
        "attack": score(attacker.unit, attack),
        "defence": score(defender.unit, defence),
        "result": result,
        "cause": "figure",
    }
    rule = RESULT if frontal else FLANK
    table.events.append(Event("assault", args, rule, (attack, defence)))
    if result == "won":
        kill(table, defender, "assault", rule)
    elif result == "lost":
        kill(table, attacker, "assault", rule)
    elif not frontal:
        table.push(FreeTurn(defender.id, (attacker.facing + 2) % 4))
    if has_cat:
        cat.after_assault(table)


def _attack_wall(table: Hulk, attacker: Piece) -> None:
    cause, rule = "door", "classic.door.assault"
    if faces_duct(table.state, attacker):
        cause, rule = "duct", DUCT
    pool, broken = batter(table.dice, attacker.unit)
    args = {
        "piece": attacker.id,
        "square": square_name(attacker.ahead),
        "attack": score(attacker.unit, pool),
        "result": "won" if broken else "tie",
        "cause": cause,
    }
    table.events.append(Event("assault", args, rule, (pool,)))
    if broken and cause == "duct":
        table.state.disaster = Notice("outcome-duct", {}, DUCT)
    elif broken:
        doors.destroy(table, attacker, attacker.ahead, rule)


class FreeTurn(Prompt, frozen=True):
    """A defender who survives an attack from the side or rear may turn to face it."""

    rule = FLANK

    defender: str
    facing: Facing

    def run(self, table: Hulk) -> Decision:
        seat = table.state.pieces[self.defender].unit.seat
        return Decision(seat, seat, "free-turn", (Face(self.facing), PASS), self.defender)

    def answer(self, table: Hulk, decision: Decision, action: Action) -> None:
        if action != PASS:
            face(table, table.state.pieces[self.defender], self.facing, "defend", FLANK)

    def ordered(
        self, table: Hulk, decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        return (Face(self.facing),) if orders.get("free-turn") == "turn" else ()
