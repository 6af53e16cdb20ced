"""The heavy flamer: its shots, and its self-destruction."""

from collections.abc import Iterable, Sequence

from voidwreck.engine.events import Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Odds, Offer
from voidwreck.engine.squares import span
from voidwreck.rules.classic.bolter import weapon_of, why_unseen
from voidwreck.rules.hulk import cat, doors, flames, victory, vision
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.actions import Flame, SelfDestruct
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS, MARINES, Unit

TARGET = "classic.flamer.target"
SELF_DESTRUCT = "classic.flamer.self-destruct"
NO_FLAMES = "classic.mission.defend.no-flames"


class _Flaming(ActionRule):
    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.weapon is not None and unit.weapon.fire == "flames"

    def why_none(self, state: State, piece: Piece) -> Notice:
        if not piece.shots:
            return Notice("refuse-empty", {"piece": piece.id}, "classic.flamer.ammo")
        return Notice("refuse-no-flame-target", {}, TARGET)

    def discharge(self, table: Hulk, piece: Piece, squares: Mask, cause: str, rule: str) -> None:
        state = table.state
        state.change(piece, shots=piece.shots - 1)
        flames.ignite(table, squares, cause, rule, piece=piece.id, shots=piece.shots - 1)
        if (squares | state.board.bit[piece.square]) & state.board.no_flames:
            state.disaster = Notice("outcome-no-flames", {}, NO_FLAMES)

    def warn(self, table: Hulk, piece: Piece, squares: Mask, cause: str, offer: Offer) -> None:
        """Show the fire, and what it would cost the Marines."""
        state = table.state
        offer.area = state.board.grid.names(squares)
        for caught in flames.caught_in(state, squares):
            if caught.unit.seat == MARINES:
                args = {"piece": caught.id}
                offer.warnings.append(Notice("warn-friend", args, "classic.flamer.kill"))
        if cat.is_on(state, squares):
            offer.warnings.append(Notice("warn-cat", {}, "classic.mission.rescue.cat-damage"))
        trial = Hulk(table.rules, state.copy(), table.dice.copy())
        self.discharge(trial, piece, squares, cause, TARGET)
        if cause == "blast":
            for caught in flames.caught_in(trial.state, squares & state.marine_squares):
                kill(trial, caught, cause, SELF_DESTRUCT)
        if (outcome := victory.outcome(trial.state)) is not None:
            if outcome.winner == ALIENS:
                offer.warnings.append(Notice("warn-loses", {}, outcome.reason.rule))
            else:
                offer.notes.append(Notice("note-wins", {}, outcome.reason.rule))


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
        self.discharge(table, piece, squares, "shot", "classic.flamer.area")
        flames.scorch(table, squares)

    def refusal(self, state: State, piece: Piece, action: Flame) -> Notice:
        square, reach = action.square, weapon_of(piece).reach
        if not piece.shots:
            return self.why_none(state, piece)
        if reason := why_unseen(state, piece, square):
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
        self.warn(table, piece, squares, "shot", offer)
        if squares & table.state.occupied:
            offer.odds = Odds.of(each=flames.chance_to_burn())


class SelfDestructing(_Flaming):
    action = SelfDestruct

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        return (option(SelfDestruct, self.cost),) if piece.shots else ()

    def resolve(self, table: Hulk, piece: Piece, action: SelfDestruct) -> None:
        state = table.state
        section = state.board.section[piece.square]
        self.discharge(table, piece, section, "blast", SELF_DESTRUCT)
        for door in state.board.grid.unpack(section & state.doors):
            doors.destroy(table, piece, door, SELF_DESTRUCT)
        for caught in flames.caught_in(state, section):
            kill(table, caught, "blast", SELF_DESTRUCT)

    def preview(self, table: Hulk, piece: Piece, action: SelfDestruct, offer: Offer) -> None:
        self.warn(table, piece, table.state.board.section[piece.square], "blast", offer)
