"""The command phase, and who may spend command points."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import END, PASS, Action, Decision, End
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Question
from voidwreck.engine.squares import NOWHERE
from voidwreck.engine.table import Prompt, Step
from voidwreck.rules.hulk import action_phase, points
from voidwreck.rules.hulk.points import Purse
from voidwreck.rules.hulk.secrets import COMMAND_COUNTERS
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import MARINES
from voidwreck.rules.modern.actions import Redraw, UseBonus
from voidwreck.rules.modern.state import Modern, ModernState

CAPTAIN_BONUS = 2
SECONDS = 180
BONUS = "modern.duct.bonus-spend"

_AVERAGE_COUNTER = sum(COMMAND_COUNTERS) / len(COMMAND_COUNTERS)


def _with_trait(state: ModernState, trait: str) -> list[str]:
    return [name for name in state.marines if trait in state.pieces[name].unit.traits]


class CommandPhase(Step, frozen=True):
    def run(self, table: Modern) -> None:
        state = table.state
        points.draw_command(table)
        for name in _with_trait(state, "captain"):
            state.command_bonus += CAPTAIN_BONUS
            table.tell("command-added", "modern.captain.command", piece=name, count=CAPTAIN_BONUS)
        table.push(Redrawing(), StartTimer())


class Redrawing(Prompt, frozen=True):
    rule = "modern.command.redraw"
    secret = True

    def run(self, table: Modern) -> Decision | None:
        if not _with_trait(table.state, "redraw"):
            return None
        return Decision(MARINES, MARINES, "redraw", (Redraw(), PASS))

    def answer(self, table: Modern, decision: Decision, action: Action) -> None:
        if action != PASS:
            table.tell("command-redrawn", self.rule)
            points.draw_command(table)

    def question(self, table: Modern, decision: Decision) -> Question:
        notice = Notice("ask-redraw", {"value": table.state.command_drawn}, self.rule)
        return replace(super().question(table, decision), notice=notice)

    def ordered(
        self, table: Modern, decision: Decision, orders: Mapping[str, str]
    ) -> Sequence[Action]:
        order = orders.get("redraw", "ask")
        if order == "low" and table.state.command_drawn < _AVERAGE_COUNTER:
            return (Redraw(),)
        return () if order == "ask" else (PASS,)


class StartTimer(Step, frozen=True):
    def run(self, table: Modern) -> None:
        table.state.time_limit = SECONDS if table.rules.options.timer else None


def available(state: ModernState, piece: Piece) -> int:
    """The command points that this piece could be given."""
    return state.command_left if piece.unit.is_marine and piece.id not in state.fallen else 0


def why_no_points(state: ModernState, piece: Piece) -> Notice:
    if piece.id in state.fallen:
        return Notice("refuse-fallen", {"piece": piece.id}, "modern.pit.marine-falls")
    if not piece.unit.is_marine:
        return Notice("refuse-alien-command", {}, "modern.wolf.master")
    if state.command_left:
        return Notice("refuse-hemmed-in", {"piece": piece.id}, "modern.exit.controlled-area")
    return Notice("refuse-command", {}, "classic.command.overspend")


def can_act(table: Modern, piece: Piece, funds: int) -> bool:
    if piece.entry is not None:
        return points.can_afford_any(table, piece, funds)
    if piece.square == NOWHERE:
        return False
    if funds:
        return True  # it can at least turn
    for options in table.rules.free_listers[piece.unit.id][piece.square]:
        if options(table.state, piece):
            return True
    return False


def bonus_actions(state: ModernState) -> tuple[Action, ...]:
    return (UseBonus(),) if state.bonus_cp else ()


def use_bonus(table: Modern) -> None:
    table.state.bonus_cp -= 1
    table.state.command_extra += 1
    table.tell("bonus-called", BONUS, count=table.state.bonus_cp)


class MarineActions(action_phase.MarineActions, frozen=True):
    def pieces(self, table: Modern) -> list[str]:
        state, found = table.state, []
        cp, at = state.command_left, state.at
        for name, piece in state.pieces.items():
            if not piece.squad:
                break
            funds = cp if cp and piece.unit.is_marine and name not in state.fallen else 0
            if (funds and piece.square in at) or can_act(
                table, piece, funds + state.ap_left(piece)
            ):
                found.append(name)
        return found

    def purse(self, state: ModernState, piece: Piece) -> Purse:
        return Purse(state.ap_left(piece), available(state, piece))

    def others(self, table: Modern) -> tuple[Action, ...]:
        return (*bonus_actions(table.state), END)

    def is_other(self, table: Modern, action: Action) -> bool:
        return type(action) in (End, UseBonus)

    def otherwise(self, table: Modern, action: Action) -> None:
        if action != END:
            use_bonus(table)
            table.push(self)

    def unselectable(self, table: Modern, piece: str) -> Notice:
        if piece in table.state.fallen and piece in table.state.pieces:
            return why_no_points(table.state, table.state.pieces[piece])
        return super().unselectable(table, piece)
