"""Inventing what a seat does not know, from public facts alone."""

from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from voidwreck.engine.squares import FACINGS
from voidwreck.rules.crusade import buying, deck, hidden_map, network, reactions, revealing
from voidwreck.rules.crusade.actions import Breed, Draw, Enlist
from voidwreck.rules.crusade.catalogue import BLIP_COST, REINFORCEMENTS
from voidwreck.rules.crusade.field import Battle, Group, HiddenMap
from voidwreck.rules.crusade.scenario import Placement
from voidwreck.rules.crusade.state import HIVE, IN_BATTLE, POOL, Blip, State
from voidwreck.rules.crusade.tiles import KITS
from voidwreck.rules.crusade.units import ALIENS

if TYPE_CHECKING:
    from voidwreck.rules.crusade.rules import Crusade

_DEFENDING = 0.4
"""The share of the blips in play that a sample puts on the hidden map."""


def resample(rules: "Crusade", state: State, seat: str | None, rng: Random) -> None:
    state.lines = deck.deal(rules.terms, rules.lists, state.lines.values(), rng.choice)
    if seat == ALIENS:
        if state.battle and state.battle.hidden:
            state.battle.hidden = _restacked(rules, state.battle.hidden, rng)
        return
    counts = network_counts(rules, state)
    state.blips, state.hive_spent = {}, 0
    _invent_roster(rules, state, rng)
    if battle := state.battle:
        _invent_groups(state, battle, rng)
        if battle.hidden is not None:
            _invent_map(rules, state, battle, rng)
    if state.phase != "forces":
        _invent_network(rules, state, counts, rng)


def network_counts(rules: "Crusade", state: State) -> dict[str, int] | None:
    """What the sensory cluster shows."""
    if not state.captured("sensory-cluster"):
        return None
    return {box: len(state.blips_in(box)) for box in network.layout(rules.terms)}


def _restacked(rules: "Crusade", hidden: HiddenMap, rng: Random) -> HiddenMap:
    """Of the tiles still to lay, the Tyranid player knows only the next, and their number."""
    if len(hidden.stack) < 2:
        return hidden
    plans = rules.terms.variants.floor_plans
    known = {hidden.stack[0], *(each.tile for each in hidden.laid)}
    unseen = [number for number in hidden_map.tile_set(plans) if number not in known]
    rest, goal = rng.sample(unseen, len(hidden.stack) - 1), hidden_map.kit_for(plans).objective
    if goal not in (*known, *rest):
        rest[-1] = goal
    return replace(hidden, stack=(hidden.stack[0], *rest))


def _invent_roster(rules: "Crusade", state: State, rng: Random) -> None:
    """Purchases like the mission's, or else random ones, with the reinforcements to be expected."""
    terms, lists, scenario = rules.terms, rules.lists, rules.scenario
    buying.add_hulk_blips(state, terms, lists)
    ready = [*map(Breed, scenario.pool), *[Draw()] * scenario.draws, *map(Enlist, scenario.slaves)]
    while state.phase != "forces":
        if terms.buying:
            ready = [a for a in buying.purchases(state, terms, lists) if a.kind != "end"]
            ready = [Draw()] if Draw() in ready and rng.random() < 0.8 else ready
        if not ready:
            break
        action = rng.choice(ready) if terms.buying else ready.pop(0)
        if isinstance(action, Breed):
            buying.breed(state, terms, lists, action.unit)
        elif isinstance(action, Enlist):
            buying.enlist(state, lists, action.squad, lambda sides: rng.randint(1, sides))
        else:
            state.set_blip(rng.choice(state.blips_in(POOL)).id, box=HIVE)
            state.hive_spent += BLIP_COST
    arrived = sum(rng.choice(REINFORCEMENTS[terms.column]) for _ in range(state.round - 1))
    pool, change = state.blips_in(POOL), arrived - state.blips_slain
    for blip in rng.sample(pool, min(len(pool), max(0, change))):
        state.set_blip(blip.id, box=HIVE)
    in_play = state.blips_in(HIVE)
    for blip in rng.sample(in_play, min(len(in_play), max(0, -change))):
        if blip.full:
            state.set_blip(blip.id, box=POOL)
        else:
            del state.blips[blip.id]


def _take(state: State, rng: Random, box: str, shown: tuple[str, ...] = ()) -> str:
    """Move a blip from the hive, or else the pool, to a box. It is made up if none fits."""
    kinds = set(shown)
    for source in (HIVE, POOL):
        fitting = [b for b in state.blips_in(source) if kinds.issubset(b.models) and not b.moved]
        if fitting:
            name = rng.choice(fitting).id
            state.set_blip(name, box=box, moved=True)
            return name
    name = f"stray-{len(state.blips)}"
    state.blips[name] = Blip(name, "turned", shown or ("genestealer",), box, moved=True)
    return name


def _invent_groups(state: State, battle: Battle, rng: Random) -> None:
    pieces = battle.side(ALIENS)
    present = {piece.group for piece in pieces} | {battle.retiring}
    groups = []
    for number, group in enumerate(battle.groups, 1):
        name = _take(state, rng, IN_BATTLE, group.shown) if number in present else ""
        if name and group.shown:
            state.set_blip(name, models=group.left)
        groups.append(Group(name, group.shown, group.left))
    battle.groups = tuple(groups)
    for piece in pieces:
        if piece.is_blip:
            battle.put(replace(piece, facing=rng.choice(FACINGS) if piece.watch else 0))


def _invent_map(rules: "Crusade", state: State, battle: Battle, rng: Random) -> None:
    ground = battle.ground
    if not ground.laid:
        battle.hidden = HiddenMap()
        return
    laid = _extended(rules, battle, rng) if revealing.may_hide_more(battle) else ground.laid
    unseen = [each.tile for each in laid[len(ground.laid) :]]
    lairs = [*unseen, *battle.unsprung]
    count = max(1, round(len(state.blips_in(HIVE)) * _DEFENDING)) if lairs else 0
    lurking = tuple((_take(state, rng, IN_BATTLE), rng.choice(lairs)) for _ in range(count))
    cells = tuple(rng.choice(unseen) for _ in range(battle.cells_hidden if unseen else 0))
    battle.hidden = HiddenMap("done", laid, gate=ground.gates[0], blips=lurking, cells=cells)


def _extended(rules: "Crusade", battle: Battle, rng: Random) -> tuple[Placement, ...]:
    """The revealed tiles, and the rest of a map that fits the entry zone and the dead ends."""
    ground, kit = battle.ground, KITS[battle.ground.kit]
    if ground.whole:
        return ground.laid
    plans = rules.terms.variants.floor_plans
    tiles = [n for n in hidden_map.drawn_tiles(plans, rng.choice) if n not in ground.plan.tiles]
    if not kit.has_doors:
        wanted = max(1, len(tiles) - len(ground.laid) // 2)
        tiles = sorted(tiles, key=lambda number: number != kit.objective)[:wanted]
    barred = {*ground.dead_ends, *(s for each in ground.plan.landings.values() for s in each.exits)}
    laid = list(ground.laid)
    for tile in tiles:
        ways = [
            placement
            for anchor in laid
            for side in hidden_map.free_sides(laid, anchor)
            for placement in hidden_map.joins(kit, anchor, [side], tile)
            if max(abs(placement.column), abs(placement.row)) <= kit.origin
            if not any(barred.intersection(exits) for exits in kit.tile(placement).exits)
        ]
        if ways:
            laid.append(rng.choice(ways))
    return tuple(laid)


def _invent_network(
    rules: "Crusade", state: State, counts: dict[str, int] | None, rng: Random
) -> None:
    if counts is None:
        boxes = list(network.layout(rules.terms))
        for blip in state.blips_in(HIVE) if state.round else ():
            box = rng.choice(boxes)
            state.set_blip(blip.id, box=box if network.has_room(state, box) else HIVE)
    else:
        for box, count in counts.items():
            for _ in range(count):
                _take(state, rng, box)
        for blip in state.blips_in(HIVE):
            if not blip.moved and blip.full:
                state.set_blip(blip.id, box=POOL)
            elif not blip.moved:
                del state.blips[blip.id]
    state.blips = {name: replace(blip, moved=False) for name, blip in state.blips.items()}


def mask(state: State) -> None:
    """Every blip on the table can teleport, and watches all round."""
    battle = state.battle
    for piece in battle.side(ALIENS) if battle else ():
        if battle and piece.is_blip:
            state.set_blip(battle.groups[piece.group - 1].blip, models=("genestealer",))
            battle.put(replace(piece, facing=reactions.ALL_ROUND if piece.watch else 0))
