"""The Tyranid player's secret preparation of an objective battle."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from voidwreck.engine.actions import END, Action
from voidwreck.engine.squares import FACINGS, NORTH, SOUTH, Facing, opposite
from voidwreck.rules.crusade import actions, endings, revealing
from voidwreck.rules.crusade.actions import Cell, Commit, Lay, Post
from voidwreck.rules.crusade.deck import Draw, shuffled
from voidwreck.rules.crusade.field import HiddenMap
from voidwreck.rules.crusade.options import FloorPlans
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.scenario import Gate, Placement
from voidwreck.rules.crusade.state import IN_BATTLE, Play
from voidwreck.rules.crusade.tiles import (
    GEOMORPHS,
    KITS,
    NARROW_GEOMORPHS,
    SECTIONS,
    Kit,
    beside,
    cell_of,
)
from voidwreck.rules.crusade.units import ALIENS, MARINES

STREAM = "map"


def kit_for(plans: FloorPlans) -> Kit:
    return SECTIONS if plans == "none" else GEOMORPHS


def tile_set(plans: FloorPlans) -> list[int]:
    numbers = sorted(kit_for(plans).drawings)
    return numbers[:NARROW_GEOMORPHS] if plans == "narrow" else numbers


def drawn_tiles(plans: FloorPlans, draw: Draw) -> list[int]:
    tiles = shuffled(tile_set(plans), draw)
    if plans == "none":
        return tiles
    tiles = tiles[: draw(range(1, 7)) + draw(range(1, 7))]
    return tiles if GEOMORPHS.objective in tiles else [*tiles, GEOMORPHS.objective]


def free_sides(laid: Sequence[Placement], placement: Placement) -> list[Facing]:
    taken = set(map(cell_of, laid))
    return [side for side in FACINGS if beside(placement, side) not in taken]


def joins(kit: Kit, anchor: Placement, sides: Sequence[Facing], tile: int) -> list[Placement]:
    """The ways to lay a tile on these sides of another: wide to wide where that can be done."""
    base, found, wide = kit.tile(anchor), [], []
    for side in sides:
        for turns in kit.turns:
            placement = Placement(tile, *beside(anchor, side), turns)
            new = kit.tile(placement)
            if set(base.exits[side]).intersection(new.exits[opposite(side)]):
                found.append(placement)
            if base.wide_exits(side) & new.wide_exits(opposite(side)):
                wide.append(placement)
    return wide or found


def next_joins(kit: Kit, hidden: HiddenMap) -> list[Placement]:
    if not hidden.laid:
        return [Placement(hidden.stack[0], 0, 0, turns) for turns in kit.turns]
    anchor = next(each for each in hidden.laid if each.tile == hidden.anchor)
    return joins(kit, anchor, free_sides(hidden.laid, anchor), hidden.stack[0])


def with_tile(hidden: HiddenMap, placement: Placement, draw: Draw) -> HiddenMap:
    laid, stack = (*hidden.laid, placement), hidden.stack[1:]
    if not stack:
        return replace(hidden, stage="entry", laid=laid, stack=(), anchor=0)
    anchor = draw([each.tile for each in laid if free_sides(laid, each)])
    return replace(hidden, laid=laid, stack=stack, anchor=anchor)


def gates(kit: Kit, laid: Sequence[Placement]) -> list[Gate]:
    """A free long side; on floor plans any free edge, with two corridors if one has them."""
    found = [
        (Gate(each.tile, side, MARINES), kit.tile(each))
        for each in laid
        for side in free_sides(laid, each)
        if side in (NORTH, SOUTH) or not kit.has_doors
    ]
    double = [g for g, t in found if len(t.exits[g.side]) - len(t.wide_exits(g.side)) // 2 > 1]
    return double or [gate for gate, _ in found]


def with_gate(hidden: HiddenMap, gate: Gate) -> HiddenMap:
    """The entry's tile becomes cell 0,0, so that no square's name betrays the map's extent."""
    column, row = next(cell_of(each) for each in hidden.laid if each.tile == gate.tile)
    laid = tuple(replace(p, column=p.column - column, row=p.row - row) for p in hidden.laid)
    return replace(hidden, stage="defend", laid=laid, gate=gate)


class Preparation(Choice, frozen=True):
    """One kind of question for all its stages, so that the Marine player learns nothing."""

    prompt = "prepare"
    asks = ALIENS
    rule = "crusade.map.build"
    secret = True
    chore = True

    def options(self, table: Play) -> Sequence[Action]:
        state, battle = table.state, table.state.field
        hidden, kit = battle.hidden, KITS[battle.ground.kit]
        assert hidden is not None
        if hidden.stage == "muster":
            is_primary = table.rules.lists.cards[battle.card].kind == "primary"
            waves = ("first", "second") if is_primary else ("first",)
            eligible = state.blips_in(*(f"{battle.line}-{wave}" for wave in waves))
            return [*(Commit(blip.id) for blip in eligible), END]
        if hidden.stage == "map":
            return [Lay(each.column, each.row, each.turns) for each in next_joins(kit, hidden)]
        if hidden.stage == "entry":
            return [actions.Gate(gate.tile, gate.side) for gate in gates(kit, hidden.laid)]
        tiles = sorted(each.tile for each in hidden.laid if cell_of(each) != (0, 0))
        posts = [Post(blip, tile) for blip, posted in hidden.blips if not posted for tile in tiles]
        return [*posts, *(map(Cell, tiles) if len(hidden.cells) < battle.cells_hidden else ())]

    def take(self, table: Play, action: Action) -> None:
        battle, draw = table.state.field, partial(table.dice.draw, stream=STREAM)
        hidden = battle.hidden
        assert hidden is not None
        match action:
            case Commit():
                table.state.set_blip(action.blip, box=IN_BATTLE)
                hidden = replace(hidden, blips=(*hidden.blips, (action.blip, 0)))
            case Lay():
                if not hidden.laid:
                    # The lone anchor needs no die, but a roll bars an undo: the next tile shows.
                    table.dice.roll(1, 1, "anchor")
                placement = Placement(hidden.stack[0], action.column, action.row, action.turns)
                hidden = with_tile(hidden, placement, draw)
            case actions.Gate():
                hidden = with_gate(hidden, Gate(action.tile, action.facing, MARINES))
            case Post():
                posted = dict(hidden.blips) | {action.blip: action.tile}
                hidden = replace(hidden, blips=(*posted.items(),))
            case Cell():
                hidden = replace(hidden, cells=(*hidden.cells, action.tile))
            case _:
                plans = table.rules.terms.variants.floor_plans
                hidden = replace(hidden, stage="map", stack=(*drawn_tiles(plans, draw),))
        battle.hidden = hidden
        table.push(self)

    def otherwise(self, table: Play) -> None:
        battle = table.state.field
        hidden = battle.hidden
        assert hidden is not None and hidden.gate is not None
        battle.hidden = replace(hidden, stage="done")
        battle.ground = replace(battle.ground, gates=(hidden.gate,))
        table.push(endings.Undefended())
        entry = next(each for each in hidden.laid if each.tile == hidden.gate.tile)
        revealing.reveal(table, entry, "crusade.battle.start", with_blips=False)
