"""Spending the points on a force."""

from collections import Counter

from voidwreck.engine.actions import END, Action
from voidwreck.players.tactician.crusade.chances import price
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.rules.crusade.actions import Breed, Buy, Draw, Enlist
from voidwreck.rules.crusade.catalogue import Squad
from voidwreck.rules.crusade.units import ALIENS

MARINE_MIX = {"scouts": 0.2, "line": 0.3, "terminators": 0.35, "heroes": 0.15}
"""The share of the points that each kind of squad should have."""
SLAVES = 0.25
"""The share of the Tyranid points that goes on squads, which cannot teleport or come back."""


def _kind(squad: Squad) -> str:
    if squad.scouts or squad.hero:
        return "scouts" if squad.scouts else "heroes"
    return "terminators" if squad.teleports else "line"


def buy(asked: Question) -> Action:
    lists = asked.lists
    bought = [lists.squads[each.squad] for each in asked.state.counters.values()]
    explores = bool(asked.table.rules.terms.lines)

    def value(action: Buy) -> tuple[bool, float, int, float, float]:
        squad = lists.squads[action.squad]
        spent = sum(each.cost for each in bought if _kind(each) == _kind(squad))
        fullness = (spent + squad.cost / 2) / MARINE_MIX[_kind(squad)]
        loadout = squad.loadouts[action.loadout - 1]
        arms = sum(price(lists, unit) * bool(lists.units[unit].guns) for unit in loadout)
        leads = squad.scouts and explores and not bought
        fate = max(lists.units[unit].fate for unit in loadout)
        return leads, -fullness, fate - bought.count(squad), round(arms), asked.rng.random()

    return max(asked.of(Buy), key=value, default=END)


def breed(asked: Question) -> Action:
    """A mixed brood, in which those with guns count double."""
    state, lists = asked.state, asked.lists
    sources = Counter(blip.source for blip in state.blips.values())

    def plenty(action: Breed) -> float:
        unit = lists.units[action.unit]
        weight = 2 if unit.guns else 1
        return (sources[action.unit] + asked.rng.random()) / weight

    budget, squads = asked.table.rules.terms.budget[ALIENS], asked.of(Enlist)
    spent = sum(lists.slaves[name].cost * n for name, n in sources.items() if name in lists.slaves)
    fitting = [each for each in squads if spent + lists.slaves[each.squad].cost <= SLAVES * budget]
    if not fitting and (lines := asked.of(Breed)):
        return min(lines, key=plenty)
    if not fitting and Draw() in asked.actions:
        return Draw()
    return min(fitting or squads, key=lambda a: sources[a.squad] + asked.rng.random(), default=END)
