"""The steps of a round that every edition has."""

from typing import TYPE_CHECKING

from voidwreck.engine.table import Step
from voidwreck.rules.hulk import entries, flames, overwatch, points

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk


class MarineTurnEnd(Step, frozen=True):
    def run(self, table: "Hulk") -> None:
        points.end_action_phase(table.state)
        table.state.time_limit, table.state.time_up = None, False


class Upkeep(Step, frozen=True):
    """The end phase begins."""

    def run(self, table: "Hulk") -> None:
        table.state.phase = "end"
        points.end_action_phase(table.state)
        entries.clear_areas(table)


class Clearing(Step, frozen=True):
    def run(self, table: "Hulk") -> None:
        for name in table.state.marines:
            overwatch.lose(table, table.state.pieces[name], "end")
        flames.go_out(table)


class ShowCommand(Step, frozen=True):
    """With the counter shown, the round counts as played."""

    def run(self, table: "Hulk") -> None:
        points.show_command(table)
        table.state.rounds_ended = table.state.round


class RoundLimit(Step, frozen=True):
    def run(self, table: "Hulk") -> None:
        table.stops_at_limit(table.state.round)
