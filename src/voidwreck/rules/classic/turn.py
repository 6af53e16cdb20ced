"""The sequence of a round, and the clock that limits the Marines' half of it."""

from voidwreck.engine.events import Notice, Outcome
from voidwreck.engine.table import Step
from voidwreck.rules.classic import overwatch
from voidwreck.rules.hulk import entries, flames, points
from voidwreck.rules.hulk.action_phase import MarineActions
from voidwreck.rules.hulk.cat import ChooseCarrier, Wandering
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.deployment import Deployment
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.units import ALIENS, MARINES
from voidwreck.rules.hulk.victory import VICTORY

SEQUENCE = "classic.turn.sequence"
BASE_SECONDS = 120
SECONDS_PER_SERGEANT = 30
SERGEANTS_COUNTED = 2


def begin(table: Hulk) -> None:
    state, stealers = table.state, table.rules.stealers
    if state.turn is None and not state.marines:
        table.push(*stealers.setup(Deployment(), ChooseCarrier()))
    elif state.turn == MARINES:
        state.turn, state.phase = ALIENS, "reinforcement"
        table.tell("turn-start", SEQUENCE, seat=ALIENS, round=state.round)
        table.push(*stealers.turn(), Upkeep(), Wandering(), Clearing(), EXPOSURE, RoundEnd())
    else:
        state.round += 1
        state.turn, state.phase = MARINES, "action"
        table.tell("turn-start", SEQUENCE, seat=MARINES, round=state.round)
        state.time_limit = time_limit(table)
        points.draw_command(table)
        table.push(MarineActions(), MarineTurnEnd())


def time_limit(table: Hulk) -> int | None:
    options = table.rules.options
    if not options.timer:
        return None
    seconds = BASE_SECONDS + SECONDS_PER_SERGEANT * min(table.state.sergeants, SERGEANTS_COUNTED)
    return seconds + table.rules.scenario.novice_seconds * options.novice


class MarineTurnEnd(Step, frozen=True):
    def run(self, table: Hulk) -> None:
        points.end_action_phase(table.state)
        table.state.time_limit, table.state.time_up = None, False


class Upkeep(Step, frozen=True):
    def run(self, table: Hulk) -> None:
        table.state.phase = "end"
        points.end_action_phase(table.state)
        entries.clear_areas(table)


class Clearing(Step, frozen=True):
    def run(self, table: Hulk) -> None:
        for name in table.state.marines:
            overwatch.lose(table, table.state.pieces[name], "end")
        flames.go_out(table)


class RoundEnd(Step, frozen=True):
    def run(self, table: Hulk) -> None:
        state, limit = table.state, table.rules.options.max_rounds
        points.show_command(table)
        state.rounds_ended = state.round
        VICTORY.run(table)
        if table.outcome is None and limit is not None and state.round >= limit:
            table.finish(
                Outcome("unfinished", None, Notice("outcome-unfinished", {"round": limit}))
            )
