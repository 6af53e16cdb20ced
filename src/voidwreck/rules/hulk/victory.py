"""The end of the game."""

from typing import TYPE_CHECKING

from voidwreck.engine.events import Notice, Outcome
from voidwreck.engine.table import Step
from voidwreck.rules.hulk.objectives import Objective
from voidwreck.rules.hulk.state import State
from voidwreck.rules.hulk.units import ALIENS, MARINES

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk


def _verdict(objective: Objective, how: str) -> Notice:
    return Notice(f"outcome-{objective.kind}-{how}", {}, objective.rule)


def outcome(state: State) -> Outcome | None:
    if state.disaster is not None:
        return Outcome("win", ALIENS, state.disaster)
    scenario, met, lost = state.board.scenario, [], []
    for objective in scenario.objectives:
        done, needed = objective.progress(state)
        if done >= needed:
            met.append(objective)
        elif objective.is_lost(state):
            lost.append(objective)
    count = len(scenario.objectives)
    if met and (len(met) == count or not scenario.needs_all):
        if not scenario.needs_all:
            met = [min(met, key=lambda objective: objective.is_flawed(state))]
        return _success(state, met)
    if not state.marines and not state.living_marines():
        return Outcome("win", ALIENS, Notice("outcome-no-marines", {}, "classic.turn.victory"))
    if lost and (len(lost) == count or scenario.needs_all):
        return Outcome("win", ALIENS, _verdict(lost[0], "lost"))
    if scenario.deadline is not None and state.rounds_ended >= scenario.deadline:
        return Outcome("win", ALIENS, Notice("outcome-deadline", {}, "classic.turn.victory"))
    return None


def _success(state: State, met: list[Objective]) -> Outcome:
    for objective in met:
        if objective.is_flawed(state):
            return Outcome("draw", None, _verdict(objective, "draw"))
    if len(met) > 1:
        return Outcome("win", MARINES, Notice("outcome-all-met", {}, "classic.turn.victory"))
    return Outcome("win", MARINES, _verdict(met[0], "met"))


class Victory(Step, frozen=True):
    def run(self, table: "Hulk") -> None:
        if (result := outcome(table.state)) is not None:
            table.finish(result)


VICTORY = Victory()
