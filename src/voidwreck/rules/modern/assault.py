"""Declaring a close assault: straight ahead, or through a ladder, a pit or a duct."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from voidwreck.engine.dice import chance_of
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Odds, Offer
from voidwreck.engine.squares import AHEAD, Square, square_name
from voidwreck.rules.hulk import assault
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.actions import Assault
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import MARINES, Unit
from voidwreck.rules.modern import aiming, fight, fight_steps, scenery
from voidwreck.rules.modern.actions import AssaultThrough
from voidwreck.rules.modern.melee import batter
from voidwreck.rules.modern.state import Fight, Modern, ModernState

DOOR = "modern.assault.door"


@cache
def breaking_odds(attacker: Unit) -> Fraction:
    if "cuts-doors" in attacker.traits:
        return Fraction(1)
    return chance_of(lambda dice: batter(dice, attacker)[1] >= assault.BREAKS_ON)


def preview_fight(state: ModernState, planned: Fight, offer: Offer) -> None:
    melee = planned.melee
    offer.odds = fight.shown(fight.chances_of(state, planned), marines=melee.marine_attacks)
    if not (melee.marine_frontal and melee.alien_frontal):
        offer.notes.append(Notice("note-flank", {"target": planned.defender}, fight.OUTCOME))
    if melee.marine_frontal and (psi := state.pieces[planned.marine].psi):
        args = {"piece": planned.marine, "count": psi}
        offer.notes.append(Notice("note-psi", args, "modern.psi.force-axe"))


class Assaulting(ActionRule[ModernState]):
    action = Assault
    aboard_only = False

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.assault_dice > 0

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        if piece.burdened or (piece.entry and piece.unit.seat == MARINES):
            return ()
        ahead, board = piece.square + AHEAD[piece.facing], state.board
        if ahead in state.at:
            legal = assault.enemy_ahead(state, piece) is not None
        else:
            things = state.closed | state.breakable | board.cabins
            near = board.duct or things & board.bit.get(ahead, 0)
            legal = bool(near) and self._thing_ahead(state, piece) is not None
        return _ASSAULT if legal else ()

    def _thing_ahead(self, state: ModernState, piece: Piece) -> str | None:
        bit = state.board.grid.floor.get(piece.ahead, 0)
        if not bit:
            return "duct" if assault.faces_duct(state, piece) else None
        if bit & scenery.breakables(state) and piece.square in state.board.grid.floor:
            return scenery.thing_on(state, piece.ahead)
        return None

    def resolve(self, table: Modern, piece: Piece, action: Assault) -> None:
        state = table.state
        if (defender := state.piece_at(piece.ahead)) is not None:
            fight_steps.begin(table, fight.arrange(state, piece, defender))
            return
        thing = self._thing_ahead(state, piece) or ""
        if "cuts-doors" in piece.unit.traits:
            rule = "modern.assault.chainfist"
            table.tell("cut", rule, piece=piece.id, square=square_name(piece.ahead))
            scenery.destroy(table, piece, piece.ahead, rule)
            return
        pool, score = batter(table.dice, piece.unit)
        table.dice.weigh(assault.battering_luck, piece.unit, breaking_odds, score)
        if thing == "duct":
            if assault.tell_battering(table, piece, pool, score, thing, assault.DUCT):
                assault.pierce_duct(table)
        elif assault.tell_battering(table, piece, pool, score, thing, DOOR):
            scenery.destroy(table, piece, piece.ahead, DOOR)

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        return aiming.why_burdened(piece) or assault.why_nothing_ahead(state, piece)

    def preview(self, table: Modern, piece: Piece, action: Assault, offer: Offer) -> None:
        state = table.state
        if piece.ahead in state.board.grid.floor:
            offer.square = square_name(piece.ahead)
        if (defender := state.piece_at(piece.ahead)) is not None:
            preview_fight(state, fight.arrange(state, piece, defender), offer)
        else:
            offer.odds = Odds.of(destroy=breaking_odds(piece.unit))


_ASSAULT = (option(Assault, Assaulting.cost),)


class AssaultingThrough(ActionRule[ModernState]):
    action = AssaultThrough

    def suits(self, unit: Unit, board: Board) -> bool:
        reachable = board.passages if unit.enters_ducts else board.openings
        return unit.assault_dice > 0 and bool(reachable)

    def suits_square(self, square: Square, board: Board) -> bool:
        return square in board.passages

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        board, found = state.board, []
        for square in () if piece.burdened else board.passages.get(piece.square, ()):
            other = state.piece_at(square) if square in board.grid.floor else None
            if other and other.unit.seat != piece.unit.seat and not other.unit.is_blip:
                found.append(option(AssaultThrough, self.cost, square))
        return found

    def resolve(self, table: Modern, piece: Piece, action: AssaultThrough) -> None:
        fight_steps.begin(table, self._planned(table.state, piece, action))

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        nobody = Notice("refuse-nobody-through", {}, "modern.ladder.assault")
        return aiming.why_burdened(piece) or nobody

    def preview(self, table: Modern, piece: Piece, action: AssaultThrough, offer: Offer) -> None:
        preview_fight(table.state, self._planned(table.state, piece, action), offer)

    def _planned(self, state: ModernState, piece: Piece, action: AssaultThrough) -> Fight:
        return fight.arrange(state, piece, state.pieces[state.at[action.square]])
