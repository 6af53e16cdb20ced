"""What close assault has in common in every edition: doors, the duct, and the free turn."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from voidwreck.engine.actions import Action, Decision, Face
from voidwreck.engine.choice import Choice
from voidwreck.engine.dice import Dice, chance_of
from voidwreck.engine.events import Notice, Pool
from voidwreck.engine.luck import Trial
from voidwreck.engine.squares import NORTH, Facing, square_name
from voidwreck.rules.hulk.entries import why_held
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.turning import face
from voidwreck.rules.hulk.units import ALIENS, Unit

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

BREAKS_ON = 6
FLANK = "classic.assault.flank"
DUCT = "classic.mission.defend.duct"


def batter(dice: Dice, attacker: Unit) -> tuple[Pool, int]:
    """The roll against something that does not fight back, and its score."""
    pool = dice.roll(attacker.assault_dice)
    return pool, max(pool) + attacker.assault_bonus


@cache
def batter_odds(attacker: Unit) -> Fraction:
    return chance_of(lambda dice: batter(dice, attacker)[1] >= BREAKS_ON)


def battering_luck(attacker: Unit, odds: Callable[[Unit], Fraction], score: int) -> Iterator[Trial]:
    yield Trial.of(attacker.seat, "door", odds(attacker), score >= BREAKS_ON)


def tell_battering(
    table: "Hulk", attacker: Piece, pool: Pool, score: int, thing: str, rule: str
) -> bool:
    """Tell of an attack on what lies ahead, and say whether it breaks."""
    args = {"piece": attacker.id, "square": square_name(attacker.ahead), "attack": score}
    result = "won" if score >= BREAKS_ON else "tie"
    table.show("assault", rule, pool, result=result, cause=thing, **args)
    return score >= BREAKS_ON


def faces_duct(state: State, piece: Piece) -> bool:
    duct = state.board.duct and state.board.duct & state.board.bit.get(piece.square, 0)
    return bool(duct) and piece.facing == NORTH and piece.unit.seat == ALIENS


def pierce_duct(table: "Hulk") -> None:
    table.state.disaster = Notice("outcome-duct", {}, DUCT)


def enemy_ahead(state: State, piece: Piece) -> Piece | None:
    """The figure that a piece could attack straight ahead."""
    ahead, floor = piece.ahead, state.board.grid.floor
    if ahead not in state.at or ahead not in floor or piece.square in state.board.duct_tiles:
        return None
    other = state.pieces[state.at[ahead]]
    if other.unit.seat == piece.unit.seat or other.unit.is_blip:
        return None
    return None if piece.entry and why_held(state, piece) else other


def why_nothing_ahead(state: State, piece: Piece) -> Notice:
    held = piece.ahead in state.at and why_held(state, piece)
    return held or Notice("refuse-nothing-ahead", {}, "classic.assault.declare")


class FreeTurn(Choice, frozen=True):
    """A defender who survives an attack from the side or rear may turn to face it."""

    prompt = "free-turn"
    rule = FLANK
    optional = True

    defender: str
    facing: Facing

    def chooser(self, table: "Hulk") -> str:
        return table.state.pieces[self.defender].unit.seat

    def about(self, table: "Hulk") -> str:
        return self.defender

    def options(self, table: "Hulk") -> Sequence[Action]:
        return (Face(self.facing),)

    def take(self, table: "Hulk", action: Face) -> None:
        face(table, table.state.pieces[self.defender], action.facing, "defend", FLANK)

    def ordered(
        self, table: "Hulk", decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        return (Face(self.facing),) if orders.get("free-turn") == "turn" else ()
