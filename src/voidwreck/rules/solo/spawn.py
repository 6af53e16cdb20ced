"""Where new blips appear: at an entry, or in ambush."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Place
from voidwreck.engine.choice import Choice
from voidwreck.engine.events import Args, Event
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import square_name
from voidwreck.engine.table import Step
from voidwreck.rules.hulk import blips, entries, vision
from voidwreck.rules.hulk.actions import Assign
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import MARINES
from voidwreck.rules.solo import priority
from voidwreck.rules.solo.distance import NO_PATH, isolation
from voidwreck.rules.solo.priority import LOTS, Lots

TABLE = "solo.spawn.table"
AMBUSH = "solo.spawn.ambush"
AMBUSH_DISTANCE = 6

_RESULTS = ("ambush", "priority", "priority", "priority", "isolated", "choice")


Inlet: TypeAlias = Assign | Place
"""An entry area, or a breach."""


class DrawBlips(Step, frozen=True):
    """All are drawn before any is placed, so that a lost one is not drawn again."""

    lots: Lots

    def run(self, table: Hulk) -> None:
        drawn = [blips.draw(table) for _ in range(blips.due(table.state))]
        table.push(*(Spawn(blip.id, self.lots) for blip in drawn if blip is not None))


def open_entries(table: Hulk) -> list[Inlet]:
    """Blips stack only when every allowed area already holds an alien."""
    state, allowed = table.state, entries.with_room(table.state)
    empty: list[Inlet] = [Assign(entry.id) for entry in allowed if not state.waiting_in(entry)]
    empty += map(Place, table.rules.inlets(state))
    return empty or [Assign(entry.id) for entry in allowed]


def hideouts(state: State, marine: Piece) -> Mask:
    """Where a blip could lie in ambush for him."""
    board, within = state.board, state.board.crawling.within
    ring = within(marine.square, AMBUSH_DISTANCE) & ~within(marine.square, AMBUSH_DISTANCE - 1)
    barred = state.solid | state.flames | vision.seen(state)
    for name in state.marines:
        barred |= board.grid.around[state.pieces[name].square]
    return ring & board.floor & ~barred


class StartingBlips(Step, frozen=True):
    def run(self, table: Hulk) -> None:
        if blips.due(table.state):
            table.push(DrawBlips(priority.draw_lots(table)))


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
        elif not open_entries(table):
            self._tell(table, die, "no-entry", "solo.spawn.occupied")
            _lose(table, blip)
        elif result == "choice":
            self._tell(table, die, result, TABLE)
            table.push(ChooseEntry(blip.id))
        elif not state.marines:
            self._tell(table, die, "anywhere", TABLE)
            entries.admit(table, blip, table.dice.draw(open_entries(table), LOTS))
        elif result == "isolated":
            marines = priority.in_lot_order(state, self.lots)
            marine = max(marines, key=lambda marine: isolation(state, marine))
            self._tell(table, die, result, TABLE, target=marine.id)
            entries.admit(table, blip, _nearest_entry(table, marine))
        else:
            chosen = priority.first_of(state, priority.by_priority(state, self.lots))
            assert chosen is not None
            marine, why = chosen
            self._tell(table, die, result, TABLE, target=marine.id, why=why)
            entries.admit(table, blip, _nearest_entry(table, marine))

    def _ambush(self, table: Hulk, blip: Piece, die: int) -> None:
        state, board = table.state, table.state.board
        ranked = priority.by_priority(state, self.lots)
        chosen = priority.first_of(state, (marine for marine in ranked if hideouts(state, marine)))
        if chosen is None:
            self._tell(table, die, "no-ambush", AMBUSH)
            _lose(table, blip)
            return
        marine, why = chosen
        self._tell(table, die, "ambush", AMBUSH, target=marine.id, why=why)
        square = table.dice.draw(board.grid.unpack(hideouts(state, marine)), LOTS)
        state.add(replace(blip, square=square))
        table.tell("appeared", AMBUSH, piece=blip.id, cause="ambush", square=square_name(square))

    def _tell(self, table: Hulk, die: int, result: str, rule: str, **more: str) -> None:
        args: Args = {"piece": self.blip, "die": die, **more}
        table.events.append(Event(f"solo-spawn-{result}", args, rule, ((die,),)))


class ChooseEntry(Choice, frozen=True):
    """On a 6 the player picks the area."""

    prompt = "entry"
    asks = MARINES
    rule = TABLE
    chore = True

    blip: str

    def about(self, table: Hulk) -> str:
        return self.blip

    def options(self, table: Hulk) -> Sequence[Action]:
        return open_entries(table)

    def take(self, table: Hulk, action: Inlet) -> None:
        entries.admit(table, table.state.pieces[self.blip], action)

    def offer(self, table: Hulk, action: Inlet) -> Offer:
        return entries.Assignment().offer(table, action)


def _nearest_entry(table: Hulk, marine: Piece) -> Inlet:
    board = table.state.board
    steps = board.crawling.steps(marine.square)

    def distance(inlet: Inlet) -> int:
        if isinstance(inlet, Place):
            return steps.get(inlet.square, NO_PATH)
        return steps.get(board.entries[inlet.entry].square, NO_PATH) + 1

    return min(open_entries(table), key=distance)


def _lose(table: Hulk, blip: Piece) -> None:
    blips.discard(table, blip, "lost", "solo.spawn.lost")
