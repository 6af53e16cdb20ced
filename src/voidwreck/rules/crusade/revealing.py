"""Hidden sections coming onto the table, with their marker, cells and blips, and dead ends."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.patches import patches
from voidwreck.engine.squares import FACINGS, ROW, Square, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import blips, endings, surprise
from voidwreck.rules.crusade.actions import Concede, Point, Unveil
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.ground import Marker
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.scenario import Placement
from voidwreck.rules.crusade.state import Play, disclose
from voidwreck.rules.crusade.tiles import KITS, Tile, beside, cell_of
from voidwreck.rules.crusade.units import ALIENS, MARINES

REVEAL, DEAD_END = "crusade.reveal.door", "crusade.reveal.dead-end"
FLOOR_REVEAL = "crusade.variant.floor-reveal"
VOLUNTARY = "crusade.reveal.voluntary"


def hidden_tiles(battle: Battle) -> list[Placement]:
    laid = battle.hidden.laid if battle.hidden else ()
    return [each for each in laid if each.tile not in battle.ground.plan.tiles]


def look_beyond(table: Play, way: Square, by: str = "") -> None:
    """A door has been opened or destroyed, or a geomorph's mouth seen."""
    battle = table.state.field
    ground, kit = battle.ground, KITS[battle.ground.kit]
    cell = ground.plan.frontier.get(way)
    if cell is None:
        return
    for placement in hidden_tiles(battle):
        if cell_of(placement) == cell and any(way in side for side in kit.tile(placement).exits):
            reveal(table, placement, REVEAL if kit.has_doors else FLOOR_REVEAL)
            return
    sides = (side for tile in ground.plan.tiles.values() for side in tile.exits if way in side)
    walled = next(sides) if kit.has_doors else (way,)
    battle.ground = replace(ground, dead_ends=(*ground.dead_ends, *walled))
    disclose(table, "crusade-dead-end", DEAD_END, squares=[*map(square_name, walled)])
    doing = battle.doing
    if doing and doing.piece == by and battle.turn == MARINES:
        battle.doing = replace(doing, over=True)


def reveal(table: Play, placement: Placement, rule: str, with_blips: bool = True) -> None:
    battle, number = table.state.field, placement.tile
    battle.ground = replace(battle.ground, laid=(*battle.ground.laid, placement))
    assert battle.hidden is not None
    cells = battle.hidden.cells.count(number)
    battle.hidden = replace(
        battle.hidden, cells=tuple(n for n in battle.hidden.cells if n != number)
    )
    battle.cells_hidden -= cells
    disclose(table, "crusade-revealed", rule, tile=number, kit=battle.ground.kit, cells=cells)
    if with_blips:
        table.push(Spring(number, take_blips(table, number)))
    table.push(*[PlaceCell(number)] * cells)
    if number == KITS[battle.ground.kit].objective:
        table.push(PlaceMarker())


def take_blips(table: Play, number: int) -> tuple[str, ...]:
    """Make pieces of a tile's hidden blips."""
    battle = table.state.field
    assert battle.hidden is not None
    here = [name for name, tile in battle.hidden.blips if tile == number]
    others = tuple(each for each in battle.hidden.blips if each[1] != number)
    battle.hidden = replace(battle.hidden, blips=others)
    battle.unsprung = tuple(tile for tile in battle.unsprung if tile != number)
    disclose(table, "crusade-lurking", "crusade.blip.surprise", tile=number, count=len(here))
    return blips.bring_all(table, here)


def spring(table: Play, number: int) -> None:
    table.push(Spring(number, take_blips(table, number)))


def show_all(table: Play, rule: str) -> None:
    """Every tile with its cells and marker, but not its blips."""
    battle = table.state.field
    if battle.hidden is None:
        return
    for placement in hidden_tiles(battle):
        battle.unsprung += (placement.tile,)
        reveal(table, placement, rule, with_blips=False)
    battle.ground = replace(battle.ground, whole=True)


class Spring(Step, frozen=True):
    tile: int
    pieces: tuple[str, ...]

    def run(self, table: Play) -> None:
        if self.pieces:
            groups = tuple(table.state.field.pieces[name].group for name in self.pieces)
            table.push(blips.Conversions(self.pieces), surprise.Surprise(self.tile, groups))


@lru_cache(maxsize=256)
def marker_places(tile: Tile, size: int) -> dict[Square, tuple[Square, ...]]:
    """By top left square, the places where a marker lies on floor and cuts nothing off."""
    floor = set(tile.plain_floor if size > 1 else tile.chamber)
    everything = {*tile.marks, *(square for side in tile.exits for square in side)}
    shape = [row * ROW + column for row in range(size) for column in range(size)]
    places = {corner: tuple(corner + way for way in shape) for corner in sorted(floor)}
    return {
        corner: squares
        for corner, squares in places.items()
        if floor.issuperset(squares) and len([*patches(everything.difference(squares))]) == 1
    }


class PlaceMarker(Choice, frozen=True):
    prompt = "marker"
    asks = ALIENS
    rule = "crusade.board.marker"
    chore = True

    def places(self, battle: Battle) -> dict[Square, tuple[Square, ...]]:
        kit = KITS[battle.ground.kit]
        return marker_places(battle.ground.plan.tiles[kit.objective], 2 if kit.has_doors else 1)

    def options(self, table: Play) -> Sequence[Action]:
        battle = table.state.field
        places = self.places(battle).items()
        return [Point(corner) for corner, squares in places if all(map(battle.is_empty, squares))]

    def take(self, table: Play, action: Point) -> None:
        battle = table.state.field
        squares = self.places(battle)[action.square]
        armour = table.rules.lists.cards[battle.card].armour
        battle.ground = replace(battle.ground, marker=Marker(battle.card, squares, armour))
        table.tell(
            "crusade-marker", self.rule, card=battle.card, squares=[*map(square_name, squares)]
        )


class PlaceCell(Choice, frozen=True):
    prompt = "cell"
    asks = ALIENS
    rule = REVEAL
    chore = True

    tile: int

    def options(self, table: Play) -> Sequence[Action]:
        battle = table.state.field
        floor = filter(battle.is_empty, battle.ground.plan.tiles[self.tile].plain_floor)
        return [Point(square) for square in floor if square not in battle.ground.cells]

    def take(self, table: Play, action: Point) -> None:
        battle = table.state.field
        battle.ground = replace(battle.ground, cells=(*battle.ground.cells, action.square))
        table.tell("crusade-cell", REVEAL, square=square_name(action.square))


def may_hide_more(battle: Battle) -> bool:
    """As far as the Marine player can tell."""
    ground, kit = battle.ground, KITS[battle.ground.kit]
    if battle.hidden is None or ground.whole:
        return bool(battle.unsprung)
    return len(ground.laid) < len(kit.drawings) if kit.has_doors else bool(ground.mouths)


class Unveiling(Choice, frozen=True):
    """At the start of a Tyranid turn. Whether it is asked depends on nothing secret."""

    prompt = "unveil"
    asks = ALIENS
    rule = VOLUNTARY
    optional = True
    secret = True
    chore = True

    def run(self, table: Play) -> Decision | None:
        battle = table.state.field
        deserted = battle.kind == "objective" and not battle.side(ALIENS)
        return super().run(table) if deserted or may_hide_more(battle) else None

    def options(self, table: Play) -> Sequence[Action]:
        battle = table.state.field
        next_to = {beside(each, side) for each in battle.ground.laid for side in FACINGS}
        near = [each.tile for each in hidden_tiles(battle) if cell_of(each) in next_to]
        actions: list[Action] = [*map(Unveil, sorted((*near, *battle.unsprung)))]
        return [*actions, Concede()] if endings.is_deserted(battle) else actions

    def take(self, table: Play, action: Unveil | Concede) -> None:
        battle = table.state.field
        if isinstance(action, Concede):
            endings.concede(table)
            return
        table.push(blips.EXPOSURE, self)
        if action.tile in battle.unsprung:
            spring(table, action.tile)
        else:
            reveal(table, next(p for p in hidden_tiles(battle) if p.tile == action.tile), VOLUNTARY)
