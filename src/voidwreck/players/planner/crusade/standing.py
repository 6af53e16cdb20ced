"""How an assault stands. No measure jumps as a battle is won, or the planner would put that off."""

from math import log

from voidwreck.players.tactician.crusade.chances import blip_worth, strength
from voidwreck.players.tactician.crusade.chart import chart_of
from voidwreck.players.tactician.crusade.orders import CONTACT
from voidwreck.rules.crusade import sight, teleport, victory
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.state import IN_BATTLE, POOL, Play
from voidwreck.rules.crusade.units import ALIENS, MARINES

REMNANT = 30
"""Points added to a force before its logarithm is taken, so that the last model is not all."""
SNATCH = 0.7
CHARGE = 6
"""An enemy is no nearer for being within this many steps."""


def standing(table: Play) -> dict[str, float]:
    """For the Marines."""
    state, lists, budget = table.state, table.rules.lists, table.rules.terms.budget[MARINES]
    battle = state.battle
    marines = strength(lists, (*state.troops.values(), *(battle.side(MARINES) if battle else ())))
    shown = strength(lists, (e for e in battle.side(ALIENS) if not e.is_blip)) if battle else 0
    hive = shown + sum(blip_worth(lists, e) for e in state.blips.values() if e.box != POOL)
    found = {
        "start": 1.0,
        "losses": log((REMNANT + marines) / budget),
        "kills": log((REMNANT + hive) / budget),
        "objective": _expected_progress(table, _upper_hand(marines, hive), shown),
    }
    return found | _posture(battle, (REMNANT + marines) / 100) if battle else found


def _upper_hand(ours: float, theirs: float) -> float:
    """Lanchester's square law, as a chance."""
    return ours**2 / (ours**2 + theirs**2) if ours else 0.0


def _expected_progress(table: Play, at_large: float, shown: float) -> float:
    """The share of the points needed that are won, or likely to be: in this battle and later."""
    state, lists, target = table.state, table.rules.lists, table.rules.terms.vp_to_win
    won, battle = state.vp / target if target else 0, state.battle
    if battle is None or battle.kind == "ambush":
        return won + (1 - won) * at_large
    kind = lists.cards[battle.card].kind if battle.card else "primary"
    stake = min(1 - won, victory.POINTS[kind] / target) if target else float(kind == "primary")
    at_hand = state.blips_in(IN_BATTLE)
    at_hand += teleport.reserves(table) if teleport.is_working(battle) else ()
    defenders = shown + sum(blip_worth(lists, each) for each in at_hand)
    here = _upper_hand(strength(lists, battle.side(MARINES)), defenders)
    here += (1 - here) * _snatch(battle)
    return won + stake * here + (1 - won - stake) * at_large


def _snatch(battle: Battle) -> float:
    """That the marker is wrecked, whoever wins the fight."""
    marker = battle.ground.marker
    if marker is None or marker.wrecked:
        return float(marker is not None)
    steps = chart_of(battle.ground).distances(marker.squares)
    gap = min((steps[each.square] for each in battle.on_board(MARINES)), default=CONTACT)
    return SNATCH * max(0, 1 - gap / CONTACT)


def _posture(battle: Battle, force: float) -> dict[str, float]:
    """What the side that is about to act can get at, against the size of the Marines' force."""
    marines, aliens = battle.on_board(MARINES), battle.on_board(ALIENS)
    chart, mover = chart_of(battle.ground), battle.turn
    steps = chart.distances(each.square for each in marines)
    near = [each for each in aliens if steps[each.square] <= CONTACT]
    if not near:
        return {}
    lookouts = sight.lookouts(battle, MARINES)
    closeness = (min(1, (CONTACT - steps[each.square]) / (CONTACT - CHARGE)) for each in near)
    seen = (sight.is_seen(battle, lookouts, each.square, each.id) for each in near)
    watchers = marines if mover == ALIENS else near
    return {
        f"danger.close.{mover}": sum(closeness) / force,
        f"threat.seen.{mover}": sum(seen) / force,
        f"supplies.watch.{mover}": sum(bool(each.watch) for each in watchers) / force,
        "supplies.unready": sum(each.prone or bool(each.empty) for each in marines) / force,
    }
