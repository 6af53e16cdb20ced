"""Setting up the three kinds of battle."""

from functools import partial

from msgspec.structs import replace

from voidwreck.engine.events import Pool
from voidwreck.engine.squares import EAST, FACINGS, NORTH, SOUTH, WEST, Square
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import blips, hidden_map, network, surprise
from voidwreck.rules.crusade.deck import Draw, shuffled
from voidwreck.rules.crusade.field import CELLS, Battle, HiddenMap
from voidwreck.rules.crusade.ground import Ground
from voidwreck.rules.crusade.model import UNPLACED, ZONE
from voidwreck.rules.crusade.options import FloorPlans
from voidwreck.rules.crusade.rolls import Roll
from voidwreck.rules.crusade.scenario import Gate, Placement
from voidwreck.rules.crusade.state import HIVE, Play, disclose
from voidwreck.rules.crusade.tiles import GEOMORPHS, beside
from voidwreck.rules.crusade.units import ALIENS, MARINES

BIG_BATTLE = "crusade.variant.big-battle"
_AMBUSH_SECTIONS = {SOUTH: 1, NORTH: 3, WEST: 4, EAST: 5}


def enter(table: Play, counter: str, square: Square = ZONE) -> None:
    """Bring a counter's survivors into the battle."""
    state, battle = table.state, table.state.field
    battle.counters += (counter,)
    for model in state.members(counter):
        battle.put(replace(state.troops.pop(model.id), square=square))


def _ground(table: Play) -> Ground:
    return Ground(hidden_map.kit_for(table.rules.terms.variants.floor_plans).name)


def storm(table: Play, line: str, card: str) -> None:
    state = table.state
    state.battle = Battle(
        kind="objective",
        ground=_ground(table),
        line=line,
        card=card,
        hidden=HiddenMap(),
        first=MARINES,
        cells_hidden=0 if state.silenced(network.NEXUS) else CELLS,
    )
    table.tell("crusade-storm", "crusade.battle.marine-forces", line=line, card=card)
    for counter in state.counters_in(f"{line}-recon", f"{line}-assault"):
        enter(table, counter.id)
    table.push(hidden_map.Preparation())


def ambush_map(plans: FloorPlans, draw: Draw) -> tuple[tuple[Placement, ...], Gate]:
    """The middle tile, the way out, and then the ambushers' three."""
    if plans == "none":
        centre = Placement(2, 0, 0)
        arms = (Placement(tile, *beside(centre, side)) for side, tile in _AMBUSH_SECTIONS.items())
        return (centre, *arms), Gate(1, SOUTH, MARINES)
    tiles = shuffled((n for n in hidden_map.tile_set(plans) if n != GEOMORPHS.objective), draw)
    centre, sides = Placement(tiles[0], 0, 0), shuffled(FACINGS, draw)
    pairs = zip(sides, tiles[1:], strict=False)
    arms = (draw(hidden_map.joins(GEOMORPHS, centre, [side], tile)) for side, tile in pairs)
    return (centre, *arms), Gate(tiles[1], sides[0], MARINES)


def ambush(table: Play, line: str) -> bool:
    """Whether anyone lay in wait."""
    state = table.state
    lurking, counter = state.blips_in(f"{line}-ambush"), state.recon(line)
    disclose(table, "crusade-ambush", "crusade.ambush.forces", line=line, count=len(lurking))
    if not lurking or counter is None:
        return False
    draw = partial(table.dice.draw, stream=hidden_map.STREAM)
    laid, gate = ambush_map(table.rules.terms.variants.floor_plans, draw)
    ground = replace(_ground(table), laid=laid, gates=(gate,), whole=True)
    state.battle = Battle(kind="ambush", ground=ground, line=line, first=ALIENS)
    enter(table, counter.id, UNPLACED)
    blips.bring_all(table, (blip.id for blip in lurking))
    table.push(
        surprise.PlaceAmbushed(MARINES, (laid[0].tile,)),
        blips.Conversions(),
        surprise.PlaceAmbushers(ALIENS, tuple(each.tile for each in laid[2:])),
        blips.EXPOSURE,
    )
    return True


class BigBattle(Step, frozen=True):
    def run(self, table: Play) -> None:
        state, scenario = table.state, table.rules.scenario
        ground = replace(_ground(table), laid=scenario.layout, gates=scenario.gates, whole=True)
        state.phase, state.battle = "battle", Battle(kind="big-battle", ground=ground)
        for counter in state.counters:
            enter(table, counter)
        bought = state.blips_in(HIVE)
        blips.bring_all(table, (blip.id for blip in bought), ZONE)
        disclose(table, "crusade-big-battle", BIG_BATTLE, count=len(bought))
        table.push(Initiative())


class Initiative(Roll, frozen=True):
    """The Marine player's die comes first."""

    rule = BIG_BATTLE

    def pools(self, table: Play) -> tuple[int, ...]:
        return 1, 1

    def settle(self, table: Play, faces: Pool) -> None:
        winner = "" if faces[0] == faces[1] else MARINES if faces[0] > faces[1] else ALIENS
        self.report(table, "crusade-initiative", faces[:1], faces[1:], seat=winner or "tie")
        table.state.field.first = winner
        if not winner:
            table.push(self)
