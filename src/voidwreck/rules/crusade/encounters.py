"""The encounter phase, and the order of a strategic turn around it."""

from collections.abc import Sequence

from voidwreck.engine.actions import END, Action
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import (
    artefacts,
    battles,
    display,
    exploration,
    network,
    strangers,
    traps,
    victory,
)
from voidwreck.rules.crusade.actions import Bypass, Meet, Storm
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.state import Line, Phase, Play
from voidwreck.rules.crusade.units import MARINES

ORDER = "crusade.turn.order"
RETRY = "crusade.encounter.retry"
_COMPULSORY = ("ambush", "trap", "stranger", "artefact")


def begin_turn(table: Play) -> None:
    state = table.state
    if table.stops_at_limit(state.round):
        return
    state.round += 1
    state.phase = "deployment"
    for line in list(state.lines.values()):
        if line.today:
            state.set_line(line.id, today="")
    for counter in list(state.counters.values()):
        if counter.imprisoned or counter.teleported:
            state.set_counter(counter.id, restless=counter.imprisoned, teleported=False)
    table.tell("crusade-strategic-turn", ORDER, round=state.round)
    table.push(
        *traps.recoveries(state.troops.values()),
        display.Deployment(),
        Begin("exploration"),
        exploration.Exploration(),
        Begin("encounters"),
        *RESUME,
    )


class Begin(Step, frozen=True):
    phase: Phase

    def run(self, table: Play) -> None:
        table.state.phase = self.phase


class Encounters(Choice, frozen=True):
    """It is the last step of its turn, since a battle needs turns of its own."""

    prompt = "encounter"
    asks = MARINES
    rule = "crusade.encounter.order"
    chore = True
    apart = True

    def options(self, table: Play) -> Sequence[Action]:
        state, actions = table.state, list[Action]()
        for line in state.lines.values():
            kind = exploration.kind_of(table, line.face_up)
            if kind in _COMPULSORY:
                actions.append(Meet(line.id))
            elif kind in ("primary", "secondary") and line.today != "tried":
                if not line.barred and state.counters_in(f"{line.id}-recon", f"{line.id}-assault"):
                    actions.append(Storm(line.id))
                if not line.today and state.recon(line.id):
                    actions.append(Bypass(line.id))
        return actions if any(isinstance(each, Meet) for each in actions) else [*actions, END]

    def take(self, table: Play, action: Action) -> None:
        state = table.state
        if not isinstance(action, Meet | Storm | Bypass):
            table.push(Begin("network"), network.Deployment(), network.Reinforcements())
            return
        line = state.lines[action.line]
        if isinstance(action, Storm):
            state.set_line(line.id, today="tried")
            battles.storm(table, line.id, line.face_up)
            return
        state.set_line(line.id, face_up="", barred=False)
        if isinstance(action, Bypass):
            state.objectives += ((line.face_up, "bypassed"),)
            table.tell("crusade-bypassed", RETRY, line=line.id, card=line.face_up)
            table.push(*RESUME)
        else:
            _meet(table, line)


def _meet(table: Play, line: Line) -> None:
    lists, counter = table.rules.lists, table.state.recon(line.id)
    assert counter is not None
    card = lists.cards[line.face_up]
    args = {"line": line.id, "card": card.id, "counter": counter.id}
    table.tell("crusade-encounter", "crusade.encounter.order", **args)
    if card.kind == "ambush" and battles.ambush(table, line.id):
        return
    table.push(*RESUME)
    if card.kind == "trap":
        table.push(traps.Trap(line.id, counter.id, lists.tables[card.table]))
    elif card.kind == "stranger":
        strangers.meet(table, counter.id, lists.tables[card.table])
    elif card.kind == "artefact":
        table.push(artefacts.Bearer(counter.id, card.table))


RESUME = victory.JUDGE, Encounters()
