"""Doors that stick, in missions where the Marines are many and the aliens few."""

from voidwreck.engine.squares import Square, square_name
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.modern.state import Modern

STICKS_UP_TO = 2
ONE_SQUAD = 5


def can_stick(scenario: Scenario) -> bool:
    # A squad whose torpedo comes in a later round does not start the game.
    models = sum(len(squad.units) for squad in scenario.squads if squad.torpedo <= 1)
    return scenario.blips_per_turn == 1 and models > ONE_SQUAD


def sticks(table: Modern, piece: Piece, door: Square) -> bool:
    state, bit = table.state, table.state.board.bit[door]
    if not piece.unit.is_marine or bit & state.tested_doors or not can_stick(table.rules.scenario):
        return False
    state.tested_doors |= bit
    pool = table.dice.roll(1)
    stuck = pool[0] <= STICKS_UP_TO
    state.stuck |= bit * stuck
    args = {"piece": piece.id, "square": square_name(door), "result": "stuck" if stuck else "free"}
    table.show("door-tested", "modern.mission.stuck-doors-roll", pool, **args)
    return stuck
