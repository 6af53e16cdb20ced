"""Things that weapons can break: doors, crates, tanks, the damping control and lifts."""

from voidwreck.engine.events import Pool
from voidwreck.engine.grid import Mask
from voidwreck.engine.sight import trace
from voidwreck.engine.squares import Square, level_of, square_name
from voidwreck.rules.hulk import doors
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.modern import lifts
from voidwreck.rules.modern.objectives import Seek
from voidwreck.rules.modern.state import Modern, ModernState

_RULES = {
    "crate": "modern.crate.obstacle",
    "tank": "modern.cryo-tank.obstacle",
    "control": "modern.damping-control.destroy",
}


def breakables(state: ModernState, among: Mask = -1) -> Mask:
    things = state.closed | state.breakable
    return among & (things | lifts.exposed(state) if among & state.board.cabins else things)


def thing_on(state: ModernState, square: Square) -> str:
    """What stands on one of the breakable squares."""
    bit = state.board.bit[square]
    if bit & state.breakable:
        return state.board.scenario.terrain.scenery[square]
    return "door" if bit & state.closed else "lift"


def destroy(table: Modern, piece: Piece | None, square: Square, rule: str) -> None:
    state, thing = table.state, thing_on(table.state, square)
    if thing == "door":
        doors.destroy(table, piece, square, rule)
    elif thing == "lift":
        lifts.wreck(table, square)
    else:
        bit = state.board.bit[square]
        state.breakable &= ~bit
        if thing == "crate":
            state.blocked &= ~bit
            state.rubble |= bit
        table.tell("wrecked", _RULES[thing], square=square_name(square), thing=thing)
        _search(table, bit)


def _search(table: Modern, wrecked: Mask) -> None:
    """Any hiding place left is as likely as this one, so nobody need know the answer before."""
    state = table.state
    for objective in state.board.scenario.objectives:
        places = state.board.squares_of(objective.zones) if isinstance(objective, Seek) else 0
        if places & wrecked and not state.quarry_found:
            count = (places & state.breakable).bit_count() + 1
            dice: tuple[Pool, ...] = (table.dice.roll(1, count),) if count > 1 else ()
            state.quarry_found = not dice or dice[0] == (1,)
            result = "hit" if state.quarry_found else "miss"
            table.show("searched", objective.rule, *dice, count=count, result=result)


def rubble_between(state: ModernState, origin: Square, target: Square) -> int:
    """How many dice the rubble on a line of fire gives its target."""
    if not state.rubble:
        return 0
    crossed = state.board.bit[target]
    line = level_of(origin) == level_of(target) and trace(state.board.grid, origin, target)
    _, between, corners = line or (0, 0, ())
    hindering = state.rubble | state.obstacles
    grazed = sum(bool(pair & state.rubble) and pair & hindering == pair for pair in corners)
    return ((crossed | between) & state.rubble).bit_count() + grazed
