"""Firing the flamer, the incinerator, frag missiles, plasma and grenades."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from voidwreck.engine.events import Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Odds, Offer
from voidwreck.engine.squares import Square
from voidwreck.rules.hulk import cautions, flames, vision
from voidwreck.rules.hulk.action_rule import Option, option
from voidwreck.rules.hulk.actions import Flame
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.shooting import Firing
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import Unit, Weapon
from voidwreck.rules.modern import aiming, blasts, hits, items, lifts, stun
from voidwreck.rules.modern.actions import Frag, Grenade, Incinerate, Plasma
from voidwreck.rules.modern.state import Modern, ModernState
from voidwreck.rules.modern.units import WEAPONS


class _SectionFire(Firing[ModernState]):
    rule: ClassVar[str]

    def aimable(self, state: ModernState) -> Mask:
        return ~state.blocked | state.breakable

    def area(self, state: ModernState, piece: Piece, square: Square) -> Mask:
        return blasts.area(state, piece.square, square)

    def discharge(self, table: Modern, piece: Piece, squares: Mask) -> None:
        """The part of the shot that takes no dice."""
        weapon = self.weapon(piece.unit)
        if weapon.shots:
            table.state.change(piece, shots=piece.shots - 1)
        names = table.state.board.grid.names(squares)
        table.tell("blasted", self.rule, piece=piece.id, squares=names, cause=weapon.id)

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        weapon, board = self.weapon(piece.unit), state.board
        if not aiming.is_loaded(piece, weapon):
            return ()
        squares = aiming.in_range(state, piece, weapon) & self.aimable(state)
        for far_end in board.openings.get(piece.square, ()):
            squares &= ~board.bit[far_end]
        for enemy in board.grid.unpack(aiming.at_bay(state)):
            squares &= ~board.section[enemy]
        return [option(self.action, self.cost, square) for square in board.grid.unpack(squares)]

    def fire(self, table: Modern, piece: Piece, square: Square, moving: bool) -> None:
        state = table.state
        squares = self.area(state, piece, square)
        state.sustained.pop(piece.id, None)
        self.discharge(table, piece, squares)
        blasts.strike(table, piece, self.weapon(piece.unit), squares, self.rule)
        rule = "modern.lift.destroy"
        if lifts.working_around(state, square) is not None:  # noqa: SIM102
            if blasts.roll_for(table, square, blasts.STURDY, "blast", rule, thing="lift"):
                lifts.wreck(table, square)

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        reason = aiming.why_not_loaded(piece, self.weapon(piece.unit))
        return reason or Notice("refuse-no-square", {}, self.rule)

    def refusal(self, state: ModernState, piece: Piece, action: Any) -> Notice:
        square, board = action.square, state.board
        if reason := aiming.why_not(state, piece, self.weapon(piece.unit), square):
            return reason
        if square in board.openings.get(piece.square, ()):
            return Notice("refuse-other-level", {}, "modern.ladder.sight")
        if aiming.at_bay(state) & board.section[square]:
            return aiming.HOLD_FIRE
        return Notice("refuse-aim-there", {}, self.rule)

    def tempting(self, state: ModernState, piece: Piece) -> Iterable[Any]:
        squares = state.figure_squares | vision.seen_by(state, piece)
        kind: Any = self.action
        return map(kind, state.board.grid.unpack(squares))

    def preview(self, table: Modern, piece: Piece, action: Any, offer: Offer) -> None:
        state, weapon = table.state, self.weapon(piece.unit)
        squares = self.area(state, piece, action.square)

        def certain(trial: Modern) -> None:
            self.discharge(trial, piece, squares)
            items.smash(trial, squares)

        offer.area = state.board.grid.names(squares)
        armoured = state.marine_squares if "spares-armour" in weapon.traits else 0
        cautions.warn_of_friends(state, squares & ~armoured, offer)
        cautions.warn_of_outcome(table, certain, offer)
        if squares & state.occupied:
            offer.odds = Odds.of(each=hits.chance(hits.aim(weapon, None)))
        for caught in state.pieces_on(squares & state.figure_squares):
            if (shot := hits.aim(weapon, caught.unit)) != hits.aim(weapon, None):
                args = {"target": caught.id, "chance": str(hits.chance(shot))}
                offer.notes.append(Notice("note-own-odds", args, self.rule))


class Flaming(_SectionFire):
    action: ClassVar[Any] = Flame
    cost = 2
    rule = "modern.flamer.target"

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.has_flamer

    def aimable(self, state: ModernState) -> Mask:
        return ~(state.fixed | state.marine_squares | state.wolf_squares)

    def area(self, state: ModernState, piece: Piece, square: Square) -> Mask:
        return flames.area(state, square)

    def discharge(self, table: Modern, piece: Piece, squares: Mask) -> None:
        flames.discharge(table, piece, squares, "shot", self.rule)

    def preview(self, table: Modern, piece: Piece, action: Any, offer: Offer) -> None:
        super().preview(table, piece, action, offer)
        cautions.warn_of_cat(table.state, self.area(table.state, piece, action.square), offer)


class Incinerating(Flaming):
    action = Incinerate
    rule = "modern.incinerator.psi"

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.weapon is not None and "incinerates" in unit.weapon.traits

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        return super().options(state, piece) if piece.psi else ()

    def fire(self, table: Modern, piece: Piece, square: Square, moving: bool) -> None:
        state = table.state
        squares = self.area(state, piece, square)
        state.charged |= squares
        table.tell("psi-spent", self.rule, piece=piece.id, count=1)
        super().fire(table, state.change(piece, psi=piece.psi - 1), square, moving)
        for alien in state.pieces_on(squares & state.alien_squares):
            stun.stun(table, alien)

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        return super().why_none(state, piece) if piece.psi else self._drained(piece)

    def refusal(self, state: ModernState, piece: Piece, action: Any) -> Notice:
        return super().refusal(state, piece, action) if piece.psi else self._drained(piece)

    def _drained(self, piece: Piece) -> Notice:
        return Notice("refuse-psi", {"piece": piece.id, "price": 1}, "modern.psi.pool")


class FiringPlasma(_SectionFire):
    action = Plasma
    cost = 2
    rule = "modern.plasma.fire"

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.weapon is not None and "overheats" in unit.weapon.traits

    def discharge(self, table: Modern, piece: Piece, squares: Mask) -> None:
        table.state.plasma_shots += (piece.id,)
        super().discharge(table, piece, squares)

    def preview(self, table: Modern, piece: Piece, action: Any, offer: Offer) -> None:
        super().preview(table, piece, action, offer)
        if before := table.state.plasma_shots.count(piece.id):
            args = {"count": before + 1, "faces": min(before, 6)}
            offer.notes.append(Notice("note-overheat", args, "modern.plasma.overheat"))


class FiringFrag(_SectionFire):
    action = Frag
    rule = "modern.cyclone.frag"

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.launcher == WEAPONS["cyclone-krak"]

    def weapon(self, unit: Unit) -> Weapon:
        return WEAPONS["cyclone-frag"]


class FiringGrenade(_SectionFire):
    action = Grenade
    rule = "modern.grenade.effect"

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.launcher == self.weapon(unit)

    def weapon(self, unit: Unit) -> Weapon:
        return WEAPONS["grenade-launcher"]
