"""Overwatch, and the jams that come with it."""

from collections.abc import Sequence

from voidwreck.engine.events import Notice
from voidwreck.engine.table import Step
from voidwreck.rules.classic import bolter
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.actions import ClearJam, Overwatch
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import Unit

SET = "classic.overwatch.set"
JAM = "classic.overwatch.jam"
CLEAR_JAM = "classic.overwatch.clear-jam"


def watching(state: State, alien: Piece) -> list[Piece]:
    bit = 0 if alien.unit.is_blip else state.board.bit.get(alien.square, 0)
    marines = map(state.pieces.__getitem__, state.marines)
    return [
        marine
        for marine in marines
        if marine.overwatch
        and bit & vision.in_fire_arc(state, marine, bolter.weapon_of(marine).reach)
    ]


def lose(table: Hulk, marine: Piece, cause: str) -> Piece:
    if not marine.overwatch:
        return marine
    rule = "classic.overwatch.lost"
    table.tell("unmarked", rule, piece=marine.id, marker="overwatch", cause=cause)
    return table.state.change(marine, overwatch=False)


class OverwatchFire(Step, frozen=True):
    """Everyone triggered by one action fires at once, so all roll before the target falls."""

    target: str
    marines: tuple[str, ...]

    def run(self, table: Hulk) -> None:
        state, killed = table.state, False
        target = state.pieces[self.target]
        for marine in map(state.pieces.__getitem__, self.marines):
            rule = "classic.overwatch.trigger"
            shot = bolter.fire(table, marine, target.square, 0, "overwatch", rule)
            killed |= bolter.hits(shot)
            if len(set(shot.dice[0])) == 1:
                state.change(marine, jammed=True)
                table.tell("marked", JAM, piece=marine.id, marker="jammed")
                lose(table, marine, "jam")
        if killed:
            kill(table, target, "bolter", "classic.overwatch.shot")


class SettingOverwatch(ActionRule):
    action = Overwatch
    cost = 2

    def suits(self, unit: Unit, board: Board) -> bool:
        return bolter.has_bolter(unit)

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        return () if piece.jammed or piece.overwatch else (option(Overwatch, self.cost),)

    def resolve(self, table: Hulk, piece: Piece, action: Overwatch) -> None:
        table.state.change(piece, overwatch=True)
        table.tell("marked", SET, piece=piece.id, marker="overwatch")

    def why_none(self, state: State, piece: Piece) -> Notice:
        if piece.jammed:
            return bolter.why_jammed(piece)
        return Notice("refuse-on-overwatch", {"piece": piece.id}, SET)


class ClearingJam(ActionRule):
    action = ClearJam

    def suits(self, unit: Unit, board: Board) -> bool:
        return bolter.has_bolter(unit)

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        return (option(ClearJam, self.cost),) if piece.jammed else ()

    def resolve(self, table: Hulk, piece: Piece, action: ClearJam) -> None:
        table.state.change(piece, jammed=False)
        table.tell("unmarked", CLEAR_JAM, piece=piece.id, marker="jammed", cause="cleared")

    def why_none(self, state: State, piece: Piece) -> Notice:
        return Notice("refuse-not-jammed", {"piece": piece.id}, CLEAR_JAM)
