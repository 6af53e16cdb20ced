"""The offers of reactions, and which one a model would be wisest to take."""

from fractions import Fraction

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Inspection, Odds, Offer
from voidwreck.engine.squares import NOWHERE, Square, square_name
from voidwreck.rules.crusade import blasts, reactions, responses, sight
from voidwreck.rules.crusade.actions import Dive, Duck, Leap, Snap, Turn
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.presentation import attacks, hazards
from voidwreck.rules.crusade.presentation.walks import nearest_threat, towards
from voidwreck.rules.crusade.rolls import reaction_value
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import D12

_KEEPS_WATCH = 2
"""How much more a snap shot on overwatch is worth, since others may follow it."""


def inspect(step: reactions.Reactions, table: Play, name: str) -> Inspection:
    battle, made = table.state.field, Offer.of(reactions.REACT)
    piece = battle.pieces[name]
    if piece.is_blip:
        made.notes.append(Notice("crusade-note-blip-reacts", {}, "crusade.overwatch.blip"))
        return Inspection([made])
    need = D12 if reactions.is_automatic(battle, piece, step.enemy) else reaction_value(piece)
    made.odds += Odds.of(react=Fraction(min(D12, max(0, need)), D12))
    wisest = best(table, piece, step.enemy, step.grenade)
    then = offer(table, piece, wisest, step.enemy).kind if wisest else "other"
    made.notes.append(Notice("crusade-note-then", {"kind": then}, "crusade.reaction.roll"))
    return Inspection([made])


def offer(table: Play, piece: Model, action: Action, enemy: str) -> Offer:
    battle = table.state.field
    if isinstance(action, attacks.ATTACKS):
        made = attacks.offer(table, piece, action, "", enemy)
    else:
        made = Offer.of(action)
    if isinstance(action, Turn):
        made.sees = [
            *map(square_name, sight.seen_by(battle, [replace(piece, facing=action.facing)]))
        ]
    elif isinstance(action, Leap | Duck | Dive):
        hazards.of_stopping(table, replace(piece, square=action.square), made)
    if piece.watch and not isinstance(action, Snap):
        made.notes.append(Notice("crusade-note-ends-watch", {}, "crusade.overwatch.lose"))
    return made


def blast_area(table: Play, grenade: Square) -> tuple[Square, ...]:
    """Of the grenade that is being reacted to; nothing if it only makes smoke."""
    bursts = (step for step in reversed(table.stack) if isinstance(step, blasts.Burst))
    if next(bursts).blow.weapon.target == "smoke":
        return ()
    return blasts.burst_area(table.state.field.ground, grenade)


def is_armed(table: Play, piece: Model, enemy: str, grenade: Square) -> bool:
    """Whether it could harm the enemy, or must think of a grenade."""
    if grenade != NOWHERE:
        return not set(piece.squares).isdisjoint(blast_area(table, grenade))
    target = table.state.field.pieces.get(enemy)
    return target is not None and bool(responses.attacks_on(table, piece, target))


def best(table: Play, piece: Model, enemy: str, grenade: Square) -> Action | None:
    """None if no reaction is better than staying as it is."""
    actions = responses.open_to(table, piece, enemy, grenade != NOWHERE)
    if grenade != NOWHERE:
        return _dive(table, piece, actions, blast_area(table, grenade))
    worths = {
        each: _worth(table, piece, each, enemy)
        for each in actions
        if isinstance(each, attacks.ATTACKS)
    }
    if worths and max(worths.values()) > 0:
        return max(worths, key=worths.__getitem__)
    return _turn(table, piece, actions, enemy)


def _worth(table: Play, piece: Model, action: Action, enemy: str) -> Fraction:
    made = attacks.offer(table, piece, action, "", enemy)
    chances = {each.label: Fraction(each.chance) for each in made.odds}
    if made.warnings:
        return Fraction(0)
    worth = chances.get("kill", Fraction(0)) - chances.get("die", 0)
    return worth * (_KEEPS_WATCH if piece.watch and isinstance(action, Snap) else 1)


def _turn(table: Play, piece: Model, actions: list[Action], enemy: str) -> Action | None:
    """To face the nearest enemy in sight. Only one at arm's length is worth leaving overwatch."""
    battle = table.state.field
    threat = nearest_threat(battle, piece, piece.square)
    if enemy not in battle.pieces or threat is None or sight.covers(piece, (threat,)):
        return None
    if piece.watch and not sight.within(piece, (threat,), 1):
        return None
    facings = [piece.facing, *(each.facing for each in actions if isinstance(each, Turn))]
    facing = towards(piece.square, threat, facings, -1)
    # An unmanoeuvrable model with its back to the enemy starts with a quarter turn.
    return None if facing == piece.facing else Turn(facing)


def _dive(
    table: Play, piece: Model, actions: list[Action], area: tuple[Square, ...]
) -> Action | None:
    if set(piece.squares).isdisjoint(area):
        return None
    cells = table.state.field.ground.cells
    dives = [each for each in actions if isinstance(each, Dive) and each.square not in cells]
    dive = min(dives, key=lambda it: (it.square in area, it.square == area[0]), default=None)
    helps = dive and (dive.square not in area or piece.unit.covered > piece.unit.exposed)
    return dive if helps else None
