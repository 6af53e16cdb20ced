"""The heavy flamer: its shots, and its self-destruction."""

from collections.abc import Iterable, Sequence

from voidwreck.engine.events import Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Odds, Offer
from voidwreck.engine.squares import span
from voidwreck.rules.hulk import doors, flames, vision
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.actions import Flame, SelfDestruct
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.cautions import warn_of_fire
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.shooting import weapon_of, why_not_loaded
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import Unit

TARGET = "classic.flamer.target"
SELF_DESTRUCT = "classic.flamer.self-destruct"


class _Flaming(ActionRule[State]):
    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.has_flamer

    def why_none(self, state: State, piece: Piece) -> Notice:
        return why_not_loaded(piece) or Notice("refuse-no-flame-target", {}, TARGET)


class Flaming(_Flaming):
    action = Flame
    cost = 2

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        if not piece.shots:
            return ()
        squares = vision.in_fire_arc(state, piece, weapon_of(piece).reach)
        squares &= ~state.closed & ~state.board.section[piece.square]
        return [option(Flame, self.cost, square) for square in state.board.grid.unpack(squares)]

    def resolve(self, table: Hulk, piece: Piece, action: Flame) -> None:
        squares = flames.area(table.state, action.square)
        flames.discharge(table, piece, squares, "shot", "classic.flamer.area")
        flames.scorch(table, squares)

    def refusal(self, state: State, piece: Piece, action: Flame) -> Notice:
        square, reach = action.square, weapon_of(piece).reach
        if not piece.shots:
            return self.why_none(state, piece)
        if reason := vision.why_unseen(state, piece, square):
            return reason
        if reach is not None and span(piece.square, square) > reach:
            return Notice("refuse-range", {"range": reach}, TARGET)
        if state.closed & state.board.bit[square]:
            return Notice("refuse-flame-door", {}, TARGET)
        return Notice("refuse-own-section", {}, TARGET)

    def tempting(self, state: State, piece: Piece) -> Iterable[Flame]:
        enemies = state.occupied & ~state.marine_squares
        return map(Flame, state.board.grid.unpack(enemies | vision.seen_by(state, piece)))

    def preview(self, table: Hulk, piece: Piece, action: Flame, offer: Offer) -> None:
        squares = flames.area(table.state, action.square)

        def certain(trial: Hulk) -> None:
            flames.discharge(trial, piece, squares, "shot", TARGET)

        warn_of_fire(table, squares, certain, offer)
        if squares & table.state.occupied:
            offer.odds = Odds.of(each=flames.chance_to_burn())


class SelfDestructing(_Flaming):
    action = SelfDestruct

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        return (option(SelfDestruct, self.cost),) if piece.shots else ()

    def resolve(self, table: Hulk, piece: Piece, action: SelfDestruct) -> None:
        self._blow_up(table, piece, table.state.occupied)

    def _blow_up(self, table: Hulk, piece: Piece, victims: Mask) -> None:
        """A preview names only the Marines as victims, since a blip's value may be scored."""
        state = table.state
        section = state.board.section[piece.square]
        flames.discharge(table, piece, section, "blast", SELF_DESTRUCT)
        for door in state.board.grid.unpack(section & state.doors):
            doors.destroy(table, piece, door, SELF_DESTRUCT)
        for caught in state.pieces_on(section & victims):
            kill(table, caught, "blast", SELF_DESTRUCT)

    def preview(self, table: Hulk, piece: Piece, action: SelfDestruct, offer: Offer) -> None:
        section = table.state.board.section[piece.square]
        marines = table.state.marine_squares
        warn_of_fire(table, section, lambda trial: self._blow_up(trial, piece, marines), offer)
