"""The Tyranids' secret side of a battle: the map, and when to show, convert or summon blips."""

from collections.abc import Sequence

from voidwreck.engine.actions import END, PASS, Action
from voidwreck.engine.squares import AHEAD
from voidwreck.players.tactician.crusade.chances import blip_worth, strength
from voidwreck.players.tactician.crusade.chart import chart_of
from voidwreck.players.tactician.crusade.network import lets_them_come
from voidwreck.players.tactician.crusade.orders import exits, is_decisive
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.rules.crusade import actions as act
from voidwreck.rules.crusade import sight, teleport
from voidwreck.rules.crusade.field import HiddenMap
from voidwreck.rules.crusade.model import UNPLACED, Model
from voidwreck.rules.crusade.scenario import Placement
from voidwreck.rules.crusade.tiles import KITS, Kit
from voidwreck.rules.crusade.units import ALIENS, MARINES

SPRING = 7
"""A hidden section is shown when a Marine is this many steps from it."""
STRIKE, STALK = 12, 22
"""A blip converts this near a Marine; or this near, if it needs room and has it."""
SALLY, DAWDLING = 2, 4
"""The garrison comes out at these odds, or if the Marines take so many rounds a section."""
HOPE = 0.4
"""Blips teleport in while the defenders have this share of the Marines' strength."""


def hops_from(kit: Kit, laid: Sequence[Placement], start: int) -> dict[int, int]:
    """By tile, the tiles between it and this one."""
    ways = {each.tile: {s for side in kit.tile(each).exits for s in side} for each in laid}
    hops, queue = {start: 0}, [start]
    for tile in queue:
        for other in ways:
            if other not in hops and ways[tile] & ways[other]:
                hops[other] = hops[tile] + 1
                queue.append(other)
    return hops


def _gives_way(asked: Question) -> bool:
    return lets_them_come(asked) and not is_decisive(asked.table)


def prepare(asked: Question, forward: bool = False) -> Action:
    """A long way in, with the whole garrison at the objective and a cell on the Marines' route.

    A `forward` garrison waits next to the entry instead, to catch the Marines as they file in.
    """
    hidden, kit = asked.battle.hidden, KITS[asked.battle.ground.kit]
    assert hidden is not None
    if hidden.stage == "muster":
        return END if _gives_way(asked) else next(iter(asked.of(act.Commit)), END)
    if hidden.stage == "map":
        lays = asked.of(act.Lay)
        asked.rng.shuffle(lays)
        return max(lays, key=lambda lay: _depth(kit, hidden, lay))
    hops = hops_from(kit, hidden.laid, kit.objective)
    if hidden.stage == "entry":
        gates = asked.of(act.Gate)
        asked.rng.shuffle(gates)
        return max(gates, key=lambda gate: hops[gate.tile])
    if posts := asked.of(act.Post):
        assert hidden.gate is not None
        way_in = hops_from(kit, hidden.laid, hidden.gate.tile) if forward else hops
        return min(posts, key=lambda post: (way_in[post.tile], hops[post.tile]))
    if forward and hidden.blips:
        hops = hops_from(kit, hidden.laid, min(tile for _, tile in hidden.blips))
    cells = asked.of(act.Cell)
    return min(cells, key=lambda cell: (cell.tile in hidden.cells, hops[cell.tile]))


def _depth(kit: Kit, hidden: HiddenMap, lay: act.Lay) -> int:
    laid = (*hidden.laid, Placement(hidden.stack[0], lay.column, lay.row, lay.turns))
    has_objective = any(each.tile == kit.objective for each in laid)
    return sum(hops_from(kit, laid, kit.objective if has_objective else laid[-1].tile).values())


def _garrison(asked: Question) -> float:
    battle, lists, blips = asked.battle, asked.lists, asked.state.blips
    lurking = battle.hidden.blips if battle.hidden else ()
    hidden = sum(blip_worth(lists, blips[name]) for name, _ in lurking)
    return hidden + strength(lists, battle.side(ALIENS))


def _has_hope(asked: Question) -> bool:
    """Whether more blips could change anything, rather than be fed in one by one."""
    battle, lists = asked.battle, asked.lists
    waiting = sorted((blip_worth(lists, b) for b in teleport.reserves(asked.table)), reverse=True)
    if not waiting or not teleport.is_working(battle) or _gives_way(asked):
        return False
    enough = _garrison(asked) + sum(waiting[:2]) >= HOPE * strength(lists, battle.side(MARINES))
    return enough or is_decisive(asked.table)


def unveil(asked: Question) -> Action:
    """The garrison springs out as the Marines come up, or sallies if they are few or slow."""
    battle, hidden = asked.battle, asked.battle.hidden
    if act.Concede() in asked.actions and not _has_hope(asked):
        return act.Concede()
    if hidden is None or not hidden.blips:
        return PASS
    kit, manned = KITS[battle.ground.kit], {tile for _, tile in hidden.blips}
    marines = battle.on_board(MARINES)
    steps = chart_of(battle.ground).distances(each.square for each in marines)
    tiles = {each.tile: kit.tile(each) for each in hidden.laid}
    options = asked.of(act.Unveil)
    for action in options:
        ways = (square for side in tiles[action.tile].exits for square in side)
        near = min(steps[way + step] for way in ways for step in AHEAD) <= SPRING
        if action.tile in manned and (near or battle.on_board(ALIENS)):
            return action
    slow = battle.round > DAWDLING * (len(battle.ground.laid) + 1)
    few = _garrison(asked) >= SALLY * strength(asked.lists, battle.side(MARINES))
    few = few and len(marines) == len(battle.side(MARINES))  # let them all in first
    hops = hops_from(kit, hidden.laid, min(manned))
    return min(options, key=lambda action: hops[action.tile]) if options and (slow or few) else PASS


def _best_arrival(asked: Question, options: Sequence[Action]) -> Action:
    battle, blips = asked.battle, asked.state.blips
    steps = chart_of(battle.ground).distances(each.square for each in battle.on_board(MARINES))
    lookouts = sight.lookouts(battle, MARINES)
    manned = {tile for _, tile in battle.hidden.blips} if battle.hidden else set()

    def value(action: act.Summon | act.Send) -> float:
        if isinstance(action, act.Send):
            place = 0.0 if action.tile in manned else -8
        else:
            guns = sum(sight.sees(battle, each, action.square) for each in lookouts)
            place = 5 - 4 * guns - min(steps[action.square], 40) / 4
        return blip_worth(asked.lists, blips[action.blip]) / 10 + place

    arrivals = [each for each in options if isinstance(each, act.Summon | act.Send)]
    return max(arrivals, key=value) if arrivals and _has_hope(asked) else PASS


def wants_help(asked: Question) -> bool:
    return _best_arrival(asked, teleport.Summoning().options(asked.table)) != PASS


def summon(asked: Question) -> Action:
    return _best_arrival(asked, asked.actions)


def convert(asked: Question) -> Action:
    pieces = asked.battle.pieces
    return next((a for a in asked.of(act.Convert) if _should_convert(asked, pieces[a.piece])), PASS)


def _should_convert(asked: Question, blip: Model) -> bool:
    battle = asked.battle
    others = len(asked.orders.hidden_in(blip)) - 1
    if not blip.on_board:
        # Models that are placed one by one need no room round a blip.
        return others > 2 or (blip.square == UNPLACED and others > 1)
    chart, lookouts = chart_of(battle.ground), sight.lookouts(battle, MARINES)
    prey = [each.square for each in battle.on_board(MARINES)] or [*exits(battle, MARINES)]
    distances = chart.distances(prey)
    steps, route = distances[blip.square], chart.route(blip.square, distances, 4)
    barred = any(sight.is_seen(battle, lookouts, square, blip.id) for square in route)
    room = sum(each not in battle.at for each in battle.ground.neighbours(blip.square))
    if room >= others:
        return barred or steps <= (STALK if others > 1 else STRIKE)
    return steps <= STRIKE / 2 or (barred and room + 1 >= others)
