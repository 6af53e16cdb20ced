"""Close assault, against a figure, a door or the duct."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Literal, TypeAlias

from voidwreck.engine.dice import Dice, exact_odds
from voidwreck.engine.events import Event, Notice, Pool
from voidwreck.engine.luck import Trial
from voidwreck.engine.offers import Odds, Offer
from voidwreck.engine.squares import opposite, square_name
from voidwreck.rules.hulk import cat, doors, overwatch
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.actions import Assault
from voidwreck.rules.hulk.assault import (
    DUCT,
    FLANK,
    FreeTurn,
    batter,
    batter_odds,
    battering_luck,
    enemy_ahead,
    faces_duct,
    pierce_duct,
    tell_battering,
    why_nothing_ahead,
)
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import Unit

Result: TypeAlias = Literal["won", "tie", "lost", "repelled"]
"""For the attacker. "repelled" is a lower score against a defender who cannot strike back."""

RESULT = "classic.assault.result"
DOOR = "classic.door.assault"


def score(unit: Unit, pool: Pool) -> int:
    return max(pool) + unit.assault_bonus


def fight(dice: Dice, attacker: Unit, defender: Unit, frontal: bool) -> tuple[Pool, Pool, Result]:
    attack, defence = dice.roll(attacker.assault_dice), dice.roll(defender.assault_dice)
    margin = score(attacker, attack) - score(defender, defence)
    if margin < 0:
        return attack, defence, "lost" if frontal else "repelled"
    return attack, defence, "won" if margin else "tie"


@cache
def fight_odds(attacker: Unit, defender: Unit, frontal: bool) -> tuple[Fraction, ...]:
    """The chances that the defender dies, that nobody does, and that the attacker does."""
    odds = exact_odds(lambda dice: fight(dice, attacker, defender, frontal)[2])
    won, lost = odds.get("won", Fraction(0)), odds.get("lost", Fraction(0))
    return won, 1 - won - lost, lost


def _luck(attacker: Unit, defender: Unit, frontal: bool, result: Result) -> Iterator[Trial]:
    won, _, lost = fight_odds(attacker, defender, frontal)
    yield Trial.of(attacker.seat, "assault", won, result == "won")
    yield Trial.of(defender.seat, "assault", lost, result == "lost")


class Assaulting(ActionRule[State]):
    action = Assault
    aboard_only = False

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.assault_dice > 0

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        ahead = piece.ahead
        if ahead in state.at:
            legal = enemy_ahead(state, piece) is not None
        else:
            bit = state.board.bit.get(ahead)
            legal = bit & state.closed != 0 if bit else faces_duct(state, piece)
        return (option(Assault, self.cost),) if legal else ()

    def resolve(self, table: Hulk, piece: Piece, action: Assault) -> None:
        defender = table.state.piece_at(piece.ahead)
        if defender is not None:
            _attack_figure(table, piece, defender)
        else:
            _attack_wall(table, piece)

    def why_none(self, state: State, piece: Piece) -> Notice:
        return why_nothing_ahead(state, piece)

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
    table.dice.weigh(_luck, attacker.unit, defender.unit, frontal, result)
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
        table.push(FreeTurn(defender.id, opposite(attacker.facing)))
    if has_cat:
        cat.after_assault(table)


def _attack_wall(table: Hulk, attacker: Piece) -> None:
    pool, total = batter(table.dice, attacker.unit)
    table.dice.weigh(battering_luck, attacker.unit, batter_odds, total)
    if faces_duct(table.state, attacker):
        if tell_battering(table, attacker, pool, total, "duct", DUCT):
            pierce_duct(table)
    elif tell_battering(table, attacker, pool, total, "door", DOOR):
        doors.destroy(table, attacker, attacker.ahead, DOOR)
