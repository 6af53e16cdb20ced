"""Blips on the table: bringing one on, and converting it by choice or when it is seen."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from voidwreck.engine.actions import FACES, Action, Face
from voidwreck.engine.squares import FACING_NAMES, FACINGS, Square, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import casualties, movement, revealing, sight
from voidwreck.rules.crusade.actions import Convert, Place
from voidwreck.rules.crusade.deck import shuffled
from voidwreck.rules.crusade.field import Group
from voidwreck.rules.crusade.model import UNPLACED, Model
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.state import IN_BATTLE, Play, disclose
from voidwreck.rules.crusade.units import ALIENS, BLIP, MARINES

GROUP = "crusade.blip.convert-group"


def bring(table: Play, blip: str, square: Square = UNPLACED) -> Model:
    """Make a face-down piece for a blip of the roster."""
    battle = table.state.field
    battle.groups += (Group(blip),)
    number = len(battle.groups)
    piece = Model(f"{BLIP.id}-{number}", BLIP, ALIENS, square, group=number)
    battle.put(piece)
    table.state.set_blip(blip, box=IN_BATTLE)
    return piece


def bring_all(table: Play, names: Iterable[str], square: Square = UNPLACED) -> tuple[str, ...]:
    """In a random order, since the roster's would let a piece's number betray what it hides."""
    mixed = shuffled(names, partial(table.dice.draw, stream="blips"))
    return tuple(bring(table, name, square).id for name in mixed)


def appear(table: Play, piece: Model, square: Square, rule: str, cause: str) -> None:
    battle = table.state.field
    battle.put(replace(piece, square=square))
    if piece.counter and piece.id not in battle.entered:
        battle.entered += (piece.id,)
    facing = {} if piece.is_blip else {"facing": FACING_NAMES[piece.facing]}
    args = {"piece": piece.id, "square": square_name(square), "cause": cause}
    table.tell("crusade-appeared", rule, **args, **facing)


def convert(table: Play, blip: Model, placer: str, rule: str) -> list[str]:
    """Replace a blip by its models, and queue their placing if it was on the board."""
    state, battle = table.state, table.state.field
    if battle.doing and battle.doing.piece == blip.id:
        blip, battle.doing = movement.settle(table, blip, battle.doing), None
    group = battle.groups[blip.group - 1]
    units = state.blips[group.blip].models
    state.set_blip(group.blip, models=())
    battle.regroup(blip.group, replace(group, shown=units))
    battle.remove(blip.id)
    names, facing = [], blip.facing % len(FACINGS) if blip.watch else 0
    for unit in map(table.rules.lists.unit, units):
        model = state.new_model(unit, ALIENS, facing=facing, watch=blip.watch, group=blip.group)
        square = UNPLACED if blip.on_board else blip.square
        battle.put(replace(model, square=square, acted=blip.acted, marks=blip.marks))
        names.append(model.id)
    roster = [battle.pieces[name].unit.id for name in names]
    disclose(table, "crusade-removed", rule, piece=blip.id, cause="converted", roster=roster)
    if blip.on_board:
        table.push(PlaceGroup(tuple(names), blip.square, placer))
    return names


class PlaceGroup(Choice, frozen=True):
    """The first model takes the blip's square, and the others those next to it."""

    prompt = "place"
    rule = GROUP
    chore = True

    waiting: tuple[str, ...]
    centre: Square
    placer: str
    first: bool = True

    def chooser(self, table: Play) -> str:
        return self.placer

    def about(self, table: Play) -> str:
        return self.waiting[0]

    def options(self, table: Play) -> Sequence[Action]:
        battle, actions = table.state.field, list[Action]()
        ground = battle.ground
        around = [square for square in ground.neighbours(self.centre) if square not in battle.at]
        models = map(battle.pieces.__getitem__, self.waiting[::-1])
        for model in [*{model.unit: model for model in models}.values()][::-1]:
            barred = () if "teleports" in model.unit.traits else ground.cells
            squares = [self.centre] if self.first and self.centre not in barred else around
            actions += (Place(model.id, square) for square in squares if square not in barred)
        return actions

    def take(self, table: Play, action: Place) -> None:
        model = table.state.field.pieces[action.piece]
        appear(table, model, action.square, GROUP, "convert")
        if rest := tuple(name for name in self.waiting if name != model.id):
            table.push(replace(self, waiting=rest, first=False))
        if not model.watch:
            table.push(Orient(model.id, ALIENS))

    def otherwise(self, table: Play) -> None:
        for name in self.waiting:
            casualties.kill(table, table.state.field.pieces[name], GROUP, "no-room")


class Orient(Choice, frozen=True):
    prompt = "face"
    rule = "crusade.move.facing"
    chore = True

    piece: str
    seat: str

    def chooser(self, table: Play) -> str:
        return self.seat

    def about(self, table: Play) -> str:
        return self.piece

    def options(self, table: Play) -> Sequence[Action]:
        return FACES

    def take(self, table: Play, action: Face) -> None:
        movement.turn(table, table.state.field.pieces[self.piece], action.facing, self.rule, "face")


class Exposure(Step, frozen=True):
    """Reveal whatever the Marine models can now see."""

    def run(self, table: Play) -> None:
        battle = table.state.field
        blips = battle.blips()
        if not (blips or battle.ground.mouths or battle.unsprung):
            return
        viewers = sight.lookouts(battle, MARINES)
        for mouth in battle.ground.mouths:
            if sight.is_seen(battle, viewers, mouth):
                table.push(self)
                revealing.look_beyond(table, mouth)
                return
        for number in battle.unsprung:
            squares = battle.ground.plan.tiles[number].marks
            if any(sight.is_seen(battle, viewers, square) for square in squares):
                table.push(self)
                revealing.spring(table, number)
                return
        for blip in blips:
            if sight.is_seen(battle, viewers, blip.square):
                table.push(self)
                convert(table, blip, MARINES, "crusade.blip.convert-seen")
                return


EXPOSURE = Exposure()


class Conversions(Choice, frozen=True):
    """The Tyranid player may convert any of these blips; with none named, any in the battle."""

    prompt = "convert"
    asks = ALIENS
    rule = "crusade.blip.convert-choice"
    optional = True
    chore = True

    among: tuple[str, ...] = ()

    def options(self, table: Play) -> Sequence[Action]:
        pieces = table.state.field.pieces
        names = self.among or pieces
        return [Convert(name) for name in names if name in pieces and pieces[name].is_blip]

    def take(self, table: Play, action: Convert) -> None:
        blip = table.state.field.pieces[action.piece]
        table.push(self)
        rule = "crusade.blip.place-as-models" if blip.square == UNPLACED else self.rule
        convert(table, blip, ALIENS, rule)
