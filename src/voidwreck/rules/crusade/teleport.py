"""Teleport cells in battle: arriving by one, leaving by one, and being swallowed."""

from collections.abc import Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import AROUND, Square
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import blips, casualties, network, operating, reactions, sight
from voidwreck.rules.crusade.actions import Send, Shift, Summon
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.state import IN_BATTLE, Blip, Play, disclose
from voidwreck.rules.crusade.units import ALIENS, MARINES

ARRIVE, LEAVE = "crusade.cell.arrive", "crusade.cell.leave"
SEEN = "crusade.cell.arrive-seen"
PRICE = 2
"""In extra actions."""


def is_native(table: Play, piece: Model) -> bool:
    """Whether it has trait T, or hides models that have."""
    if not piece.is_blip:
        return "teleports" in piece.unit.traits
    name = table.state.field.groups[piece.group - 1].blip
    return network.can_teleport(table.rules.lists, table.state.blips[name])


def may_depart(table: Play, piece: Model) -> bool:
    return piece.seat == ALIENS and not piece.prone and is_native(table, piece)


def inlets(battle: Battle) -> list[Square]:
    """The revealed squares that a blip could arrive on, free or not."""
    marker, squares = battle.ground.marker, set(battle.ground.cells)
    if marker and marker.card == network.NEXUS and not marker.wrecked:
        squares.update(square + way for square in marker.squares for way in AROUND)
    return sorted(squares)


def is_working(battle: Battle) -> bool:
    """As far as the Marine player can tell."""
    return bool(battle.cells_hidden or inlets(battle))


def may_call(table: Play) -> bool:
    battle = table.state.field
    return battle.extra >= PRICE and not battle.consulted and is_working(battle)


def reserves(table: Play) -> list[Blip]:
    """The blips that could be teleported in."""
    state, battle = table.state, table.state.field
    here = {battle.groups[piece.group - 1].blip for piece in battle.side(ALIENS)}
    waiting = state.blips_in(*network.teleport_boxes(table.rules.terms))
    return [b for b in waiting if b.id not in here and network.can_teleport(table.rules.lists, b)]


class Summoning(Choice, frozen=True):
    prompt = "summon"
    asks = ALIENS
    rule = ARRIVE
    optional = True
    secret = True

    def options(self, table: Play) -> Sequence[Action]:
        battle, actions = table.state.field, list[Action]()
        squares = [*filter(battle.is_empty, inlets(battle))]
        tiles = sorted(set(battle.hidden.cells)) if battle.hidden else []
        for blip in reserves(table):
            actions += (Summon(blip.id, square) for square in squares)
            actions += (Send(blip.id, tile) for tile in tiles)
        return actions

    def offer(self, table: Play, action: Action) -> Offer:
        """A label tells apart the blips that could arrive on one square."""
        offer = Offer.of(action)
        if isinstance(action, Summon):
            offer.label = Notice("campaign-summon", {"blip": action.blip})
        return offer

    def otherwise(self, table: Play) -> None:
        table.state.field.consulted = True

    def take(self, table: Play, action: Summon | Send) -> None:
        battle = table.state.field
        battle.extra -= PRICE
        if isinstance(action, Send):
            assert battle.hidden is not None
            lurking = (*battle.hidden.blips, (action.blip, action.tile))
            battle.hidden = replace(battle.hidden, blips=lurking)
            table.state.set_blip(action.blip, box=IN_BATTLE)
            table.tell("crusade-sent", ARRIVE)
            return
        piece = blips.bring(table, action.blip).marked("arrived")
        blips.appear(table, piece, action.square, ARRIVE, "teleport")
        piece = battle.pieces[piece.id]
        table.push(reactions.provoking(battle, piece, entering=True))
        beside = any(sight.within(each, piece.squares, 1) for each in battle.on_board(MARINES))
        if beside or sight.is_seen(battle, sight.lookouts(battle, MARINES), piece.square):
            blips.convert(table, piece, MARINES, SEEN)
        else:
            table.push(blips.Conversions((piece.id,)))


def depart(table: Play, piece: Model) -> None:
    state, battle = table.state, table.state.field
    group = battle.groups[piece.group - 1]
    battle.remove(piece.id)
    disclose(table, "crusade-removed", LEAVE, piece=piece.id, cause="teleport", roster=[])
    table.push(blips.EXPOSURE)
    if not group.left:
        table.push(Retiring())
    if not piece.is_blip:
        battle.regroup(piece.group, replace(group, left=(*group.left, piece.unit.key)))
        state.set_blip(group.blip, models=(*state.blips[group.blip].models, piece.unit.key))
    battle.retiring = 0 if group.left else piece.group
    operating.departed(table, piece, died=False)


class Retiring(Choice, frozen=True):
    """The first of a blip's models to leave fixes its box."""

    prompt = "retire"
    asks = ALIENS
    rule = LEAVE
    secret = True
    chore = True

    def options(self, table: Play) -> Sequence[Action]:
        state, battle = table.state, table.state.field
        boxes = network.teleport_boxes(table.rules.terms)
        name = battle.groups[battle.retiring - 1].blip
        return [Shift(name, box) for box in boxes if network.has_room(state, box)]

    def take(self, table: Play, action: Shift) -> None:
        table.state.set_blip(action.token, box=action.box)
        table.state.field.retiring = 0


class Swallow(Step, frozen=True):
    """A piece has come to a stop, perhaps on a cell."""

    piece: str

    def run(self, table: Play) -> None:
        battle = table.state.field
        piece = battle.pieces.get(self.piece)
        if piece and piece.square in battle.ground.cells and not is_native(table, piece):
            table.push(blips.EXPOSURE)
            casualties.kill(table, piece, "crusade.cell.swallow", "swallowed")
