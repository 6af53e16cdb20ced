"""Fitting a mission to the forces and options that the players have chosen."""

from dataclasses import replace as changed

from msgspec.structs import replace

from voidwreck.rules.hulk.edition import Options
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.modern.units import FROM_CLASSIC


def adapt(scenario: Scenario, options: Options) -> Scenario:
    if not any(unit in FROM_CLASSIC for squad in scenario.squads for unit in squad.units):
        return scenario
    squads = [
        replace(s, units=tuple(FROM_CLASSIC[unit] for unit in s.units)) for s in scenario.squads
    ]
    return changed(scenario, squads=tuple(squads))
