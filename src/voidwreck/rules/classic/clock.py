"""The Marine turn starts with the clock, and then the command counter."""

from voidwreck.engine.table import Step
from voidwreck.rules.hulk import points
from voidwreck.rules.hulk.edition import Hulk

BASE_SECONDS = 120
SECONDS_PER_SERGEANT = 30
SERGEANTS_COUNTED = 2


def time_limit(table: Hulk) -> int | None:
    options = table.rules.options
    if not options.timer:
        return None
    seconds = BASE_SECONDS + SECONDS_PER_SERGEANT * min(table.state.sergeants, SERGEANTS_COUNTED)
    return seconds + table.rules.scenario.novice_seconds * options.novice


class CommandPhase(Step, frozen=True):
    def run(self, table: Hulk) -> None:
        table.state.time_limit = time_limit(table)
        points.draw_command(table)
