"""Setting and losing overwatch, and jams. How it fires is each edition's own."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from voidwreck.engine.dice import chance_of
from voidwreck.engine.events import Notice, Pool
from voidwreck.engine.luck import Trial
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.action_rule import ActionRule, Menu, Option, option
from voidwreck.rules.hulk.actions import ClearJam, Overwatch
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.shooting import weapon_of, why_not_loaded
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import MARINES, Unit

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

SET = "classic.overwatch.set"
TRIGGER = "classic.overwatch.trigger"
JAM = "classic.overwatch.jam"
CLEAR_JAM = "classic.overwatch.clear-jam"


def covered_by(state: State, marine: Piece) -> int:
    """The squares that his overwatch would fire at now."""
    if not (marine.overwatch and marine.can_fire):
        return 0
    return vision.in_fire_arc(state, marine, weapon_of(marine).overwatch)


def watching(state: State, alien: Piece) -> list[Piece]:
    """The Marines whose overwatch covers a figure, in roster order."""
    bit = 0 if alien.unit.is_blip else state.board.bit.get(alien.square, 0)
    marines = map(state.pieces.__getitem__, state.marines)
    return [marine for marine in marines if marine.overwatch and bit & covered_by(state, marine)]


def lose(table: "Hulk", marine: Piece, cause: str) -> Piece:
    if not marine.overwatch:
        return marine
    rule = "classic.overwatch.lost"
    table.tell("unmarked", rule, piece=marine.id, marker="overwatch", cause=cause)
    return table.state.change(marine, overwatch=False)


def _is_double(pool: Pool) -> bool:
    return len(set(pool)) <= 1


def _luck(pool: Pool) -> Iterator[Trial]:
    chance = chance_of(lambda dice: _is_double(dice.roll(len(pool))))
    yield Trial.of(MARINES, "jam", chance, _is_double(pool))


def jam_on_double(table: "Hulk", marine: Piece, pool: Pool) -> bool:
    """After a shot on overwatch."""
    if "storm-bolter" not in weapon_of(marine).traits:
        return False
    table.dice.weigh(_luck, pool)
    if not _is_double(pool):
        return False
    table.state.change(marine, jammed=True)
    table.tell("marked", JAM, piece=marine.id, marker="jammed")
    return True


class SettingOverwatch(ActionRule[State]):
    action = Overwatch
    cost = 2

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.weapon is not None and unit.weapon.overwatch is not None

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        return _SET if piece.can_fire and not piece.overwatch else ()

    def resolve(self, table: "Hulk", piece: Piece, action: Overwatch) -> None:
        table.state.change(piece, overwatch=True)
        table.tell("marked", SET, piece=piece.id, marker="overwatch")

    def why_none(self, state: State, piece: Piece) -> Notice:
        return why_not_loaded(piece) or Notice("refuse-on-overwatch", {"piece": piece.id}, SET)


_SET = Menu([option(Overwatch, SettingOverwatch.cost)])


class ClearingJam(ActionRule[State]):
    action = ClearJam

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.weapon is not None and "storm-bolter" in unit.weapon.traits

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        return (option(ClearJam, self.cost),) if piece.jammed else ()

    def resolve(self, table: "Hulk", piece: Piece, action: ClearJam) -> None:
        table.state.change(piece, jammed=False)
        table.tell("unmarked", CLEAR_JAM, piece=piece.id, marker="jammed", cause="cleared")

    def why_none(self, state: State, piece: Piece) -> Notice:
        return Notice("refuse-not-jammed", {"piece": piece.id}, CLEAR_JAM)
