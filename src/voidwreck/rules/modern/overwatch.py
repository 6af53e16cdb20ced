"""Overwatch fire, which is optional and keeps its bonus; and guard."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import PASS, Action, Decision
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer, Question
from voidwreck.engine.squares import Square
from voidwreck.engine.table import Prompt
from voidwreck.rules.hulk import overwatch
from voidwreck.rules.hulk.action_rule import ActionRule, Menu, Option, option
from voidwreck.rules.hulk.actions import Shoot
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.shooting import target_on, weapon_of
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import MARINES, Unit
from voidwreck.rules.hulk.victory import VICTORY
from voidwreck.rules.modern import aiming, guns, hits
from voidwreck.rules.modern.actions import Guard
from voidwreck.rules.modern.state import Modern, ModernState

GUARD = "modern.guard.set"


class OverwatchFire(Prompt, frozen=True):
    """Each Marine who could fire says whether he will, and then all who will roll together."""

    rule = "modern.update.overwatch-optional"

    aliens: tuple[str, ...]
    """The one that acted, or those just converted."""
    door: Square | None
    """One that it has just closed."""
    marines: tuple[str, ...]
    """Those yet to say."""
    declared: tuple[tuple[str, Square], ...] = ()

    def run(self, table: Modern) -> Decision | None:
        state = table.state
        for name in self.marines:
            marine = state.pieces.get(name)
            if (
                marine
                and (marine.overwatch or marine.guard)
                and (marks := self._marks(state, marine))
            ):
                return Decision(MARINES, MARINES, "overwatch", (*map(Shoot, marks), PASS), name)
        if self.declared:
            table.push(EXPOSURE, VICTORY)
            self._fire(table)
        return None

    def answer(self, table: Modern, decision: Decision, action: Action) -> None:
        name, declared = decision.piece or "", self.declared
        if isinstance(action, Shoot):
            declared += ((name, action.square),)
        else:
            table.state.sustained.pop(name, None)
        rest = self.marines[self.marines.index(name) + 1 :]
        table.push(replace(self, marines=rest, declared=declared))

    def _marks(self, state: ModernState, marine: Piece) -> list[Square]:
        weapon, bit = marine.unit.weapon, state.board.bit
        aliens = [state.pieces[name] for name in self.aliens if name in state.pieces]
        squares = 0
        if marine.overwatch:
            covered = overwatch.covered_by(state, marine)
            squares = state.closed & bit[self.door] if self.door is not None else 0
        elif weapon is not None and "thrown" in weapon.traits:
            covered = aiming.in_range(state, marine, weapon)
            aliens = [alien for alien in aliens if (marine.id, alien.id) not in state.hammered]
        else:
            return []
        for alien in aliens:
            squares |= bit.get(alien.square, 0) & state.figure_squares
        return state.board.grid.unpack(squares & covered & ~aiming.at_bay(state))

    def _fire(self, table: Modern) -> None:
        state, volleys = table.state, []
        for name, square in self.declared:
            marine = state.pieces[name]
            if marine.guard:
                state.hammered |= {(name, state.at[square])}
            cause = "thrown" if marine.guard else "overwatch"
            volley = guns.roll(table, marine, weapon_of(marine), square, cause)
            overwatch.jam_on_double(table, marine, volley.pool)
            volleys.append((marine, square, target_on(state, square), volley))
        destroyed = set()
        for marine, square, target, volley in volleys:
            if volley.kills and target not in destroyed and target == target_on(state, square):
                destroyed.add(target)
                guns.destroy(table, marine, square)
        for marine, _, _, volley in volleys:
            guns.burst_on_triple(table, marine, weapon_of(marine), volley)

    def question(self, table: Modern, decision: Decision) -> Question:
        question = super().question(table, decision)
        marine = table.state.pieces[decision.piece or ""]
        for offer, action in zip(question.offers, decision.actions, strict=True):
            self._preview(table.state, marine, action, offer)
        threat = next((name for name in self.aliens if name in table.state.pieces), None)
        return replace(question, threat=threat)

    def _preview(self, state: ModernState, marine: Piece, action: Action, offer: Offer) -> None:
        if isinstance(action, Shoot):
            guns.preview(state, marine, weapon_of(marine), action.square, offer)

    def ordered(
        self, table: Modern, decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        state, order = table.state, orders.get("overwatch", "ask")
        marine = state.pieces[decision.piece or ""]
        weapon = weapon_of(marine)
        if order == "ask" or (order == "bolters" and weapon.shots):
            return ()
        shots = [a for a in decision.actions if isinstance(a, Shoot) and a.square in state.at]
        odds = {s: hits.chance(guns.shot_at(state, marine, weapon, s.square)) for s in shots}
        return (max(odds, key=odds.__getitem__),) if any(odds.values()) else (PASS,)


def end_guard(table: Modern, marine: Piece, cause: str) -> Piece:
    if not marine.guard:
        return marine
    table.tell("unmarked", GUARD, piece=marine.id, marker="guard", cause=cause)
    return table.state.change(marine, guard=False)


class Guarding(ActionRule[ModernState]):
    action = Guard
    cost = 2

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.is_marine

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        return () if piece.guard or piece.burdened else _GUARD

    def resolve(self, table: Modern, piece: Piece, action: Guard) -> None:
        table.state.change(piece, guard=True)
        table.tell("marked", GUARD, piece=piece.id, marker="guard")

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        return aiming.why_burdened(piece) or Notice("refuse-on-guard", {"piece": piece.id}, GUARD)


_GUARD = Menu([option(Guard, Guarding.cost)])
