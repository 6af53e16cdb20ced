"""How an assault stands, in and between battles."""

from math import log

from voidwreck.players.tactician.crusade.chances import blip_worth, strength
from voidwreck.players.tactician.crusade.chart import chart_of
from voidwreck.players.tactician.crusade.orders import CONTACT
from voidwreck.rules.crusade import sight, teleport
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.state import IN_BATTLE, POOL, Play
from voidwreck.rules.crusade.units import ALIENS, MARINES

REMNANT = 30
"""Points added to each force before taking a ratio, so that the last model is not everything."""


def standing(table: Play, seat: str) -> dict[str, float]:
    """Measured for the Marines, and turned round for the Tyranids."""
    sign = 1 if seat == MARINES else -1
    return {name: sign * value for name, value in _measures(table).items()}


def _measures(table: Play) -> dict[str, float]:
    state, lists, terms = table.state, table.rules.lists, table.rules.terms
    battle = state.battle
    marines = strength(lists, (*state.troops.values(), *(battle.side(MARINES) if battle else ())))
    hive = sum(blip_worth(lists, each) for each in state.blips.values() if each.box != POOL)
    shown = [each for each in battle.side(ALIENS) if not each.is_blip] if battle else []
    hive += strength(lists, shown)
    found = {
        "start": 1.0,
        "force.marines": log((REMNANT + marines) / terms.budget[MARINES]),
        "force.hive": log((REMNANT + hive) / terms.budget[MARINES]),
        "objective.points": state.vp / terms.vp_to_win if terms.vp_to_win else 0.0,
    }
    if battle is None:
        return found
    fighting = sum(blip_worth(lists, each) for each in state.blips_in(IN_BATTLE))
    fighting += strength(lists, shown)
    if teleport.is_working(battle):
        fighting += sum(blip_worth(lists, each) for each in teleport.reserves(table))
    edge = log((REMNANT + strength(lists, battle.side(MARINES))) / (REMNANT + fighting))
    found[f"force.{'ambush' if battle.kind == 'ambush' else 'battle'}"] = edge
    return found | _posture(table, battle, (REMNANT + marines) / 100)


def _posture(table: Play, battle: Battle, force: float) -> dict[str, float]:
    """What the side that is about to act can get at, as a share of the Marines' force."""
    marines, aliens = battle.on_board(MARINES), battle.on_board(ALIENS)
    chart, marker = chart_of(battle.ground), battle.ground.marker
    steps = chart.distances(each.square for each in marines)
    mover = battle.turn
    found = {}
    if marker and marker.wrecked:
        found["objective.wrecked"] = 1.0
    elif marker and marines:
        gap = min(chart.distances(marker.squares)[each.square] for each in marines)
        found["ground.marker"] = max(0, 1 - gap / CONTACT)
    near = [each for each in aliens if steps[each.square] <= CONTACT]
    lookouts = sight.lookouts(battle, MARINES)
    found[f"danger.close.{mover}"] = sum(_closeness(steps[e.square]) for e in near) / force
    found[f"threat.seen.{mover}"] = (
        sum(sight.is_seen(battle, lookouts, each.square, each.id) for each in near) / force
    )
    watchers = marines if mover == ALIENS else near
    found[f"supplies.watch.{mover}"] = (
        sum(bool(each.watch) for each in watchers) / force * bool(near)
    )
    found["supplies.marines"] = sum(map(_is_unready, marines)) / force
    return found


def _closeness(steps: int) -> float:
    return min(1, (CONTACT - steps) / (CONTACT - 6))


def _is_unready(model: Model) -> bool:
    return model.prone or bool(model.empty)
