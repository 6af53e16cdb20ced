"""Progress towards each kind of objective, and the end of the game."""

from typing import TYPE_CHECKING, Literal

from voidwreck.engine.events import Notice, Outcome
from voidwreck.engine.table import Step
from voidwreck.rules.hulk.scenario import Blockade, Burn, Escape, Hold, Kill, Objective, Rescue
from voidwreck.rules.hulk.state import State
from voidwreck.rules.hulk.units import ALIENS, MARINES

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk


def progress(state: State, objective: Objective) -> tuple[int, int]:
    """How much is done, and how much the Marines need."""
    match objective:
        case Burn(zones):
            return len(state.burnt.intersection(zones)), len(zones)
        case Kill(count):
            return state.kills, count
        case Blockade():
            close_to = state.board.close_to.values()
            return sum(bool(squares & state.marine_squares) for squares in close_to), len(close_to)
        case Rescue():
            return int(state.cat is not None and state.cat.rescued), 1
        case Escape(count):
            return state.escaped, count
        case Hold(rounds):
            return state.rounds_ended, rounds


def is_lost(state: State, objective: Objective) -> bool:
    match objective:
        case Burn():
            return not any([state.pieces[name].shots for name in state.marines])  # noqa: C419
        case Rescue():
            return state.cat is None or state.cat.destroyed
        case Escape(count):
            return state.escaped + len(state.marines) < count
    return False


def rule_of(objective: Objective) -> str:
    match objective:
        case Burn(zones):
            mission = "suicide" if len(zones) == 1 else "cleanse"
        case Kill() | Blockade():
            mission = "exterminate"
        case Rescue():
            mission = "rescue"
        case Escape():
            mission = "decoy"
        case Hold():
            mission = "defend"
    return f"classic.mission.{mission}.victory"


def kind_of(objective: Objective) -> str:
    return str(objective.__struct_config__.tag)


def _verdict(objective: Objective, how: Literal["met", "lost"]) -> Notice:
    return Notice(f"outcome-{kind_of(objective)}-{how}", {}, rule_of(objective))


def outcome(state: State) -> Outcome | None:
    if state.disaster is not None:
        return Outcome("win", ALIENS, state.disaster)
    objectives = state.board.scenario.objectives
    for objective in objectives:
        done, needed = progress(state, objective)
        if done < needed:
            continue
        if type(objective) is Rescue and state.cat is not None and state.cat.damage:
            return Outcome("draw", None, Notice("outcome-rescue-draw", {}, rule_of(objective)))
        return Outcome("win", MARINES, _verdict(objective, "met"))
    if not state.marines:
        return Outcome("win", ALIENS, Notice("outcome-no-marines", {}, "classic.turn.victory"))
    for objective in objectives:
        if not is_lost(state, objective):
            return None
    return Outcome("win", ALIENS, _verdict(objectives[0], "lost")) if objectives else None


class Victory(Step, frozen=True):
    def run(self, table: "Hulk") -> None:
        if (result := outcome(table.state)) is not None:
            table.finish(result)


VICTORY = Victory()
