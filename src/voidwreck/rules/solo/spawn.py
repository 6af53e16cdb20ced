"""Where new blips appear: at an entry, or in ambush."""

from msgspec.structs import replace

from voidwreck.engine.actions import Decision
from voidwreck.engine.events import Args, Event
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import square_name
from voidwreck.engine.table import Prompt, Step
from voidwreck.rules.hulk import blips, entries
from voidwreck.rules.hulk.actions import Assign
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.movement import shunned_by_blip
from voidwreck.rules.hulk.scenario import Entry
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import MARINES
from voidwreck.rules.solo import priority
from voidwreck.rules.solo.distance import NO_PATH, isolation, within
from voidwreck.rules.solo.priority import LOTS, Lots

TABLE = "solo.spawn.table"
AMBUSH = "solo.spawn.ambush"
AMBUSH_DISTANCE = 6

_RESULTS = ("ambush", "priority", "priority", "priority", "isolated", "choice")


def draw_blips(table: Hulk, lots: Lots) -> list[Step]:
    """All are drawn before any is placed, so that a lost one is not drawn again."""
    drawn = [blips.draw(table) for _ in range(blips.due(table.state))]
    return [Spawn(blip.id, lots) for blip in drawn if blip is not None]


def open_entries(state: State) -> list[Entry]:
    """Blips stack only when every allowed area already holds an alien."""
    allowed = entries.with_room(state)
    return [entry for entry in allowed if not state.waiting_in(entry)] or allowed


class StartingBlips(Step, frozen=True):
    def run(self, table: Hulk) -> None:
        if blips.due(table.state):
            table.push(*draw_blips(table, priority.draw_lots(table)))


class Spawn(Step, frozen=True):
    """Roll for one blip."""

    blip: str
    lots: Lots

    def run(self, table: Hulk) -> None:
        state, die = table.state, table.dice.die()
        blip, result = state.pieces[self.blip], _RESULTS[die - 1]
        if result == "ambush" and not state.round:
            result = "priority"
        if result == "ambush":
            self._ambush(table, blip, die)
        elif not open_entries(state):
            self._tell(table, die, "no-entry", "solo.spawn.occupied")
            _lose(table, blip)
        elif result == "choice":
            self._tell(table, die, result, TABLE)
            table.push(ChooseEntry(blip.id))
        elif result == "isolated":
            marines = priority.in_lot_order(state, self.lots)
            marine = max(marines, key=lambda marine: isolation(state, marine))
            self._tell(table, die, result, TABLE, target=marine.id)
            entries.assign(table, blip, _nearest_entry(state, marine))
        else:
            chosen = priority.first_of(state, priority.by_priority(state, self.lots))
            assert chosen is not None
            marine, why = chosen
            self._tell(table, die, result, TABLE, target=marine.id, why=why)
            entries.assign(table, blip, _nearest_entry(state, marine))

    def _ambush(self, table: Hulk, blip: Piece, die: int) -> None:
        state, board = table.state, table.state.board
        barred = state.obstacles | shunned_by_blip(state, blip)

        def hideouts(marine: Piece) -> int:
            closer = within(board, marine.square, AMBUSH_DISTANCE - 1)
            return within(board, marine.square, AMBUSH_DISTANCE) & ~closer & ~barred

        chosen = priority.first_of(state, filter(hideouts, priority.by_priority(state, self.lots)))
        if chosen is None:
            self._tell(table, die, "no-ambush", AMBUSH)
            _lose(table, blip)
            return
        marine, why = chosen
        self._tell(table, die, "ambush", AMBUSH, target=marine.id, why=why)
        square = table.dice.draw(board.grid.unpack(hideouts(marine)), LOTS)
        state.add(replace(blip, square=square))
        table.tell("appeared", AMBUSH, piece=blip.id, cause="ambush", square=square_name(square))

    def _tell(self, table: Hulk, die: int, result: str, rule: str, **more: str) -> None:
        args: Args = {"piece": self.blip, "die": die, **more}
        table.events.append(Event(f"solo-spawn-{result}", args, rule, ((die,),)))


class ChooseEntry(Prompt, frozen=True):
    """On a 6 the player picks the area."""

    rule = TABLE
    chore = True

    blip: str

    def run(self, table: Hulk) -> Decision | None:
        areas = open_entries(table.state)
        if len(areas) > 1:
            actions = tuple(Assign(entry.id) for entry in areas)
            return Decision(MARINES, MARINES, "entry", actions, self.blip)
        entries.assign(table, table.state.pieces[self.blip], areas[0])
        return None

    def answer(self, table: Hulk, decision: Decision, action: Assign) -> None:
        state = table.state
        entries.assign(table, state.pieces[self.blip], state.board.entries[action.entry])

    def offer(self, table: Hulk, action: Assign) -> Offer:
        return entries.Assignment().offer(table, action)


def _nearest_entry(state: State, marine: Piece) -> Entry:
    steps = state.board.grid.distances(marine.square)
    return min(open_entries(state), key=lambda entry: steps.get(entry.square, NO_PATH))


def _lose(table: Hulk, blip: Piece) -> None:
    blips.discard(table, blip, "lost", "solo.spawn.lost")
