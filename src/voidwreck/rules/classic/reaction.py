"""What an alien's action sets off: conversions, overwatch, then one command point reaction."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import PASS, Action, Decision, select
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Question
from voidwreck.engine.squares import Square, span
from voidwreck.engine.table import Step
from voidwreck.rules.classic import bolter, overwatch
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.action_phase import Spending
from voidwreck.rules.hulk.actions import ClearJam, Shoot
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.points import Purse
from voidwreck.rules.hulk.secrets import MOST_COMMAND
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import MARINES
from voidwreck.rules.hulk.victory import VICTORY

_ASK_WITHIN = {"near": 3, "adjacent": 1}


class Aftermath(Step, frozen=True):
    """Notes who saw the action as it ended, before any conversion changes the view."""

    actor: str
    square: Square
    """Where it began, which is also where it ended if it did not survive."""

    def run(self, table: Hulk) -> None:
        state = table.state
        actor = state.pieces.get(self.actor)
        square = actor.square if actor else self.square
        if witnesses := vision.witnesses(state, square):
            names = tuple(marine.id for marine in witnesses)
            table.push(Reaction(self.actor, square, names))
            if actor and (watchers := overwatch.watching(state, actor)):
                fire = overwatch.OverwatchFire(actor.id, tuple(marine.id for marine in watchers))
                table.push(fire, EXPOSURE, VICTORY)
        table.push(EXPOSURE, VICTORY)


class Reaction(Spending, frozen=True):
    """Asked even with no command points left, since silence would betray the counter."""

    prompt = "react"
    rule = "classic.command.reaction"
    others = (PASS,)

    actor: str
    square: Square
    witnesses: tuple[str, ...]

    def chooser(self) -> str:
        return MARINES

    def run(self, table: Hulk) -> Decision | None:
        return super().run(table) if table.state.command_spent < MOST_COMMAND else None

    def pieces(self, table: Hulk) -> list[str]:
        return list(self.witnesses) if table.state.command_left else []

    def purse(self, state: State, piece: Piece) -> Purse:
        return Purse(0, state.command_left)

    def unselectable(self, table: Hulk, piece: str) -> Notice:
        if piece in self.witnesses:
            return Notice("refuse-command", {}, "classic.command.overspend")
        if piece in table.state.marines:
            return Notice("refuse-not-witness", {"piece": piece}, self.rule)
        return super().unselectable(table, piece)

    def question(self, table: Hulk, decision: Decision) -> Question:
        notice = Notice("ask-react", {"other": self.actor}, self.rule)
        threat = self.actor if self.actor in table.state.pieces else None
        question = replace(super().question(table, decision), notice=notice, threat=threat)
        likeliest = self._jammed(table.state) or self._able_to_fire(table.state)
        return (
            replace(question, piece=likeliest[0].id) if likeliest and question.piece else question
        )

    def ordered(
        self, table: Hulk, decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        state, order = table.state, orders.get("react", "ask")
        jammed = self._jammed(state)
        if order == "fire" and state.command_left:
            for marine in self._able_to_fire(state):
                if not marine.overwatch:
                    return select(marine.id), Shoot(self.square, cp=1)
            if jammed:
                return select(jammed[0].id), ClearJam(cp=1)
        if order in _ASK_WITHIN:
            nearest = min(span(state.pieces[name].square, self.square) for name in self.witnesses)
            if jammed or (self.square in state.at and nearest <= _ASK_WITHIN[order]):
                return ()
        return () if order == "ask" else (PASS,)

    def _jammed(self, state: State) -> list[Piece]:
        return [state.pieces[name] for name in self.witnesses if state.pieces[name].jammed]

    def _able_to_fire(self, state: State) -> list[Piece]:
        return [
            marine
            for marine in map(state.pieces.__getitem__, self.witnesses)
            if bolter.has_bolter(marine.unit)
            and not marine.jammed
            and self.square in bolter.targets(state, marine)
        ]
