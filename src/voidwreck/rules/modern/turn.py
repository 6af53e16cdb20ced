"""Setting the map up, and the markers that the end phase removes."""

from msgspec.structs import replace

from voidwreck.engine.table import Step
from voidwreck.rules.hulk import blips, conversion
from voidwreck.rules.hulk.facing import ChooseFacing
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import ALIENS
from voidwreck.rules.modern import items, objectives, wolves
from voidwreck.rules.modern.overwatch import end_guard
from voidwreck.rules.modern.state import Modern, ModernState

END_PHASE = "modern.turn.end-phase"


def lay_out(state: ModernState) -> None:
    """All of the set-up that takes no dice and no choice."""
    board, scenario = state.board, state.board.scenario
    terrain, mask = scenario.terrain, board.grid.mask
    away = [stop.cabin for lift in terrain.lifts for stop in lift.stops[1:]]
    for squares in away + [dock.squares for dock in terrain.docks]:
        state.absent |= mask(squares)
    state.blocked = state.absent | mask(terrain.scenery)
    state.breakable = board.breakable
    state.rubble, state.breaches = mask(terrain.rubble), mask(terrain.breaches)
    state.stuck = mask(terrain.stuck_doors)
    state.lift_stops = (0,) * len(terrain.lifts)
    state.bonus_cp = scenario.bonus_cp
    airlocks = {airlock.id: airlock for airlock in scenario.airlocks}
    for piece in list(state.pieces.values()):
        if airlock := airlocks.get(scenario.squads[piece.squad - 1].airlock or ""):
            state.add(replace(piece, square=airlock.area, facing=airlock.facing, entry=airlock))
    wolves.assign_masters(state)
    items.lay_out(state)


class Lairs(Step, frozen=True):
    """The aliens that a mission starts on the map."""

    def run(self, table: Modern) -> None:
        state, rule = table.state, "modern.mission.map"
        for name, square in table.rules.scenario.swarm.placed:
            unit = table.rules.units[name]
            if not unit.is_blip:
                brood = conversion.Brood(Piece("", unit, square), True, unit.ap, name)
                table.push(ChooseFacing(ALIENS, conversion.place(table, brood, square), rule))
            elif (blip := blips.draw(table)) is not None:
                state.add(replace(blip, square=square))
                table.tell(
                    "appeared", rule, piece=blip.id, cause="lair", **state.pieces[blip.id].place
                )


class Recovery(Step, frozen=True):
    """Jams, guard, force barriers and stuns all end with the round."""

    def run(self, table: Modern) -> None:
        state = table.state
        for marine in map(state.pieces.__getitem__, state.marines):
            end_guard(table, marine, "end")
            if marine.jammed:
                table.tell("unmarked", END_PHASE, piece=marine.id, marker="jammed", cause="cleared")
            if marine.jammed or marine.trudged:
                state.change(marine, jammed=False, trudged=0)
        if state.barriers:
            state.blocked &= ~state.barriers
            table.tell("barriers-down", END_PHASE)
        state.barriers = 0
        state.stunned = state.fallen = state.powers_used = state.dropped = frozenset()
        state.plasma_shots, state.hammered, state.lifts_run = (), frozenset(), ()
        state.bonus_cp, state.command_extra = state.bonus_cp + state.command_extra, 0
        state.leaping, state.pack_points = None, 0
        state.protected = objectives.has_protected(state)
