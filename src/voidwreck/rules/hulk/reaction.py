"""Spending command points in answer to an alien's action."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from voidwreck.engine.actions import PASS, Action, Decision, select
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Order, Question
from voidwreck.engine.squares import Square, span
from voidwreck.rules.hulk.action_phase import Spending
from voidwreck.rules.hulk.actions import ClearJam, Shoot
from voidwreck.rules.hulk.points import Purse
from voidwreck.rules.hulk.secrets import MOST_COMMAND
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS, MARINES

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import AnyHulk, Hulk

_FREE_TURN = Order("free-turn", "free-turn", ("turn", "ask"), "turn")
ORDERS = {
    MARINES: (
        Order("react", "react", ("ask", "near", "adjacent", "fire", "pass"), "near"),
        Order("free-shot", "free-shot", ("ask", "enemies", "fire", "pass"), "enemies"),
        _FREE_TURN,
    ),
    ALIENS: (_FREE_TURN,),
}
"""The standing orders that every edition has."""

_ASK_WITHIN = {"near": 3, "adjacent": 1}
_PASS = (PASS,)


def might_have_points(state: State) -> bool:
    """As far as the aliens can tell."""
    return state.command_spent < MOST_COMMAND + state.command_bonus + state.command_extra


class Reaction(Spending, frozen=True):
    """Asked even with no command points left, since silence would betray the counter."""

    prompt = "react"
    rule = "classic.command.reaction"

    actor: str
    square: Square
    witnesses: tuple[str, ...]

    def chooser(self) -> str:
        return MARINES

    def others(self, table: "AnyHulk") -> tuple[Action, ...]:
        return _PASS

    def run(self, table: "Hulk") -> Decision | None:
        return super().run(table) if self.is_due(table) else None

    def is_due(self, table: "AnyHulk") -> bool:
        return might_have_points(table.state)

    def pieces(self, table: "AnyHulk") -> list[str]:
        return list(self.witnesses) if table.state.command_left else []

    def purse(self, state: Any, piece: Piece) -> Purse:
        return Purse(0, state.command_left)

    def unselectable(self, table: "AnyHulk", piece: str) -> Notice:
        if piece not in table.state.marines:
            return super().unselectable(table, piece)
        if piece in self.witnesses or not table.state.command_left:
            return Notice("refuse-command", {}, "classic.command.overspend")
        return Notice("refuse-not-witness", {"piece": piece}, self.rule)

    def question(self, table: "Hulk", decision: Decision) -> Question:
        notice = Notice("ask-react", {"other": self.actor}, self.rule)
        threat = self.actor if self.actor in table.state.pieces else None
        question = replace(super().question(table, decision), notice=notice, threat=threat)
        likeliest = (
            self._jammed(table.state) + self._able_to_fire(table) + self._seeing(table.state)
        )
        first = next((m.id for m in likeliest if m.id in question.pieces), question.piece)
        return replace(question, piece=first)

    def ordered(
        self, table: "Hulk", decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        state, order = table.state, orders.get("react", "ask")
        jammed = self._jammed(state)
        if order == "fire":
            wanted: list[tuple[Piece, Action]] = [(marine, ClearJam(cp=1)) for marine in jammed]
            shooters = [marine for marine in self._able_to_fire(table) if not marine.overwatch]
            for marine, action in [(m, Shoot(self.square, cp=1)) for m in shooters] + wanted:
                if action in self.actions(table, marine.id):
                    return select(marine.id), action
        if order in _ASK_WITHIN:
            ranges = (span(marine.square, self.square) for marine in self._seeing(state))
            if jammed or (self.square in state.at and min(ranges, default=0) <= _ASK_WITHIN[order]):
                return ()
        return () if order == "ask" else _PASS

    def _seeing(self, state: State) -> list[Piece]:
        return [state.pieces[name] for name in self.witnesses if name in state.pieces]

    def _jammed(self, state: State) -> list[Piece]:
        return [marine for marine in self._seeing(state) if marine.jammed]

    def _able_to_fire(self, table: "Hulk") -> list[Piece]:
        state, rule, shot = table.state, table.rules.rule_for[Shoot], Shoot(self.square)
        return [
            marine
            for marine in self._seeing(state)
            if marine.unit.has_gun and any(o.ways[0] == shot for o in rule.options(state, marine))
        ]
