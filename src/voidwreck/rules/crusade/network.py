"""The secret hive network: deploying blips on it, and reinforcements."""

from collections.abc import Sequence
from functools import cache, lru_cache

from voidwreck.engine.actions import END, Action
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import boxes
from voidwreck.rules.crusade.actions import Shift
from voidwreck.rules.crusade.catalogue import REINFORCEMENTS, Catalogue
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.state import HIVE, POOL, Blip, Play, State, confide
from voidwreck.rules.crusade.terms import Terms
from voidwreck.rules.crusade.units import ALIENS, D12

NEXUS, SYNAPSE = "teleporter-nexus", "hive-mind-synapse"
STREAM = "hive"
_RANKS = ("second", "first", "ambush")


def layout(terms: Terms) -> dict[str, tuple[str, ...]]:
    return boxes.adjacent(HIVE, _RANKS, terms.lines)


def teleport_boxes(terms: Terms) -> list[str]:
    return [box for box in layout(terms) if not box.endswith("ambush")]


def has_room(state: State, box: str) -> bool:
    return len(state.blips_in(box)) < boxes.limit(box)


def can_teleport(lists: Catalogue, blip: Blip) -> bool:
    return _all_teleport(lists, blip.models)


@lru_cache(maxsize=256)
def _all_teleport(lists: Catalogue, units: tuple[str, ...]) -> bool:
    return bool(units) and all("teleports" in lists.unit(key).traits for key in units)


@cache
def _reach(lines: tuple[str, ...], box: str, mode: str) -> tuple[str, ...]:
    links = boxes.adjacent(HIVE, _RANKS, lines)
    jumps = mode == "teleport" and not box.endswith("ambush")
    return tuple(
        other
        for other in links
        if other != box
        if mode == "anywhere" or other in links[box] or (jumps and not other.endswith("ambush"))
    )


class Deployment(Choice, frozen=True):
    """At set-up a blip may go to any box."""

    prompt = "network"
    asks = ALIENS
    rule = "crusade.network.move"
    secret = True
    chore = True

    def reach(self, table: Play, blips: list[Blip]) -> dict[str, tuple[str, ...]]:
        """The boxes open to each."""
        state, lists, lines = table.state, table.rules.lists, table.rules.terms.lines
        if not state.round:
            return {blip.id: _reach(lines, blip.box, "anywhere") for blip in blips}
        fastest = "walk" if state.silenced(NEXUS) else "teleport"
        return {
            blip.id: _reach(lines, blip.box, fastest if can_teleport(lists, blip) else "walk")
            for blip in blips
        }

    def options(self, table: Play) -> Sequence[Action]:
        links = layout(table.rules.terms)
        blips = [blip for blip in table.state.blips.values() if blip.box in links]
        reach = self.reach(table, [blip for blip in blips if not blip.moved])
        actions, settled = boxes.shifts({blip.id: blip.box for blip in blips}, reach)
        return [*actions, END] if settled else actions

    def take(self, table: Play, action: Action) -> None:
        state = table.state
        if isinstance(action, Shift):
            state.set_blip(action.token, box=action.box, moved=True)
            table.push(self)
            return
        for blip in list(state.blips.values()):
            if blip.moved or blip.returning:
                state.set_blip(blip.id, moved=False, returning=False)


class Regrouping(Deployment, frozen=True):
    """The survivors of a primary objective's battle each go to either wave."""

    rule = "crusade.end.blips-return"

    line: str

    def reach(self, table: Play, blips: list[Blip]) -> dict[str, tuple[str, ...]]:
        waves = f"{self.line}-first", f"{self.line}-second"
        return {
            blip.id: tuple(box for box in waves if blip.returning and box != blip.box)
            for blip in blips
        }


def draw_blip(table: Play) -> Blip:
    """From the pool to the hive."""
    blip = table.dice.draw(table.state.blips_in(POOL), STREAM)
    table.state.set_blip(blip.id, box=HIVE)
    return blip


class Reinforcements(Step, frozen=True):
    def run(self, table: Play) -> None:
        state = table.state
        (face,) = table.dice.roll(1, D12, STREAM)
        total = max(1, face - 2 * state.silenced(SYNAPSE))
        due = REINFORCEMENTS[table.rules.terms.column][total - 1]
        drawn = [draw_blip(table) for _ in range(min(due, len(state.blips_in(POOL))))]
        roster = [unit for blip in drawn for unit in blip.models]
        rule = "crusade.reinforce.roll"
        confide(table, "crusade-reinforced", rule, roll=total, count=len(drawn), roster=roster)
