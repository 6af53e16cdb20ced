"""Everything that one piece could do now, whether or not it has declared its action."""

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Inspection, Offer
from voidwreck.engine.table import Table
from voidwreck.rules.crusade import activation, conduct, declaring, reactions
from voidwreck.rules.crusade.actions import Reload
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.presentation import hazards, reacting, refusals
from voidwreck.rules.crusade.presentation.deeds import Deeds
from voidwreck.rules.crusade.presentation.walks import Walker
from voidwreck.rules.crusade.prompts import PiecePrompt
from voidwreck.rules.crusade.state import Play

_BY_DEFAULT = (conduct.ADVANCE, conduct.CHARGE, conduct.READY, conduct.POUNCE)
"""An offer declares the first of these that allows it."""


def copy_of(table: Play) -> Play:
    return Table(table.rules, table.state.copy(), table.dice)


def declared(table: Play, piece: Model, action: Action) -> Walker:
    """On a copy of the table, the piece as it starts this action."""
    trial = copy_of(table)
    declaring.begin(trial, replace(piece, watch=""), action)
    battle = trial.state.field
    assert battle.doing is not None
    return Walker(trial, battle.pieces[piece.id], battle.doing)


def inspect(step: PiecePrompt, table: Play, name: str) -> Inspection:
    if isinstance(step, reactions.Reactions):
        return reacting.inspect(step, table, name)
    battle, listed = table.state.field, step.actions(table, name)
    piece, free = battle.pieces[name], type(step) is activation.FreeAction
    longest = 1 if isinstance(step, activation.Slip) else None
    declarations = [each for each in listed if isinstance(each, activation.DECLARATIONS)]
    is_under_way = len(declarations) < len(listed)
    doing = battle.doing if is_under_way else None
    offers: dict[object, Offer] = {}
    if doing is not None:
        deeds = Deeds(Walker(copy_of(table), piece, doing), longest)
        offers = {key: make() for key, make in deeds.offers()}
    for action in () if doing else (each for each in _BY_DEFAULT if each in declarations):
        for key, make in Deeds(declared(table, piece, action), longest).offers():
            if key not in offers:
                offers[key] = make()
                for each in (offers[key], *offers[key].facings):
                    each.actions.insert(0, str(action))
                    each.apart = action == conduct.CHARGE
                    hazards.of_declaring(table, piece, action, free, each)
    for bare in declarations:
        made = offers[bare] = Offer.of(bare)
        if isinstance(bare, Reload) and len(piece.empty) > 1:
            made.label = Notice("crusade-label-reload", {"weapon": bare.weapon})
        hazards.of_declaring(table, piece, bare, free, made)
    # A plain click takes the first weapon that can, and the buttons keep their order.
    guns = [each.id for each in table.rules.lists.barrels.get(piece.unit.id, ())]
    found = sorted(offers.values(), key=lambda offer: _place_among(guns, offer))
    beyond = refusals.beyond(table, piece, doing, longest is not None)
    return Inspection(found, [*refusals.unavailable(table, piece, doing, found)], beyond=beyond)


def _place_among(guns: list[str], offer: Offer) -> int:
    weapon = offer.label.args.get("weapon") if offer.label else None
    return guns.index(weapon) if weapon in guns else len(guns)
