"""The offers of shots, grenades and blows: their odds, their areas and whom they endanger."""

from fractions import Fraction

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Odds, Offer
from voidwreck.engine.squares import Square, square_name
from voidwreck.rules.crusade import blasts, bouts, close_combat, odds, shooting
from voidwreck.rules.crusade.actions import Aim, Attack, Fire, Plant, Shoot, Smash, Snap, Throw
from voidwreck.rules.crusade.catalogue import LAUNCHER
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.presentation import forecast
from voidwreck.rules.crusade.presentation.forecast import Forecast
from voidwreck.rules.crusade.state import Bout, Play
from voidwreck.rules.crusade.units import D12, SINGLE_SHOT

ATTACKS = (Shoot, Fire, Snap, Aim, Throw, Plant, Attack, Smash)


def percent(chance: Fraction) -> int:
    """Only a certainty is 0 or 100."""
    return int(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100)))


def offer(table: Play, piece: Model, action: Action, mode: str, enemy: str = "") -> Offer:
    """`mode` is the kind of action under way, and `enemy` the one that a reaction answers."""
    made, pieces = Offer.of(action), table.state.field.pieces
    match action:
        case Attack() | Smash():
            _blow(table, piece, action, mode == "pounce", made)
        case Plant():
            describe(forecast.of_bomb(table, piece, action.square), made)
        case Throw():
            grenade = table.rules.lists.weapons[action.weapon]
            made.label = Notice("crusade-label-throw", {"weapon": grenade.id})
            made.quiet = not enemy
            describe(forecast.of_shot(table, piece, grenade, True, action.square, None), made)
            made.notes.append(Notice("crusade-note-scatter", {}, "crusade.grenade.scatter"))
        case Fire():
            _shot(table, piece, action.weapon, mode == "ready", action.square, None, made)
        case Shoot() | Snap() | Aim():
            target = pieces[action.piece if isinstance(action, Shoot) else enemy]
            aimed = mode == "ready" or isinstance(action, Aim)
            _shot(table, piece, action.weapon, aimed, target.square, target, made)
    return made


def _shot(
    table: Play,
    piece: Model,
    name: str,
    aimed: bool,
    square: Square,
    target: Model | None,
    made: Offer,
) -> None:
    battle, lists = table.state.field, table.rules.lists
    weapon = shooting.main_weapon(lists, name)
    made.kind = "aim" if aimed else "snap"
    if len(shooting.loaded(lists, piece, aimed)) > 1:
        mode = "both" if name != weapon.id else made.kind
        args = {"weapon": weapon.id, "mode": mode}
        made.label = Notice("crusade-label-shot", args)
    if target is not None:
        made.piece = target.id
    else:
        is_foe = any(each.seat != piece.seat for each in battle.occupants(square))
        is_prize = battle.ground.objects.get(square) in ("cell", "marker")
        made.quiet = weapon.target == "smoke" or not (is_foe or is_prize)
    if LAUNCHER in name.split("+"):
        made.notes.append(Notice("crusade-note-launcher", {}, "crusade.artefact.multi-weapon"))
    if weapon.id == LAUNCHER:
        return
    found = forecast.of_shot(table, piece, weapon, aimed, square, target)
    describe(found, made)
    if weapon.ammo == SINGLE_SHOT:
        made.notes.append(Notice("crusade-note-single-shot", {}, "crusade.ammo.types"))
    elif found and weapon.ammo:
        made.odds += Odds.of(empty=1 - Fraction(D12 - weapon.ammo, D12) ** found.blow.dice)
    if "slow" in weapon.traits and not aimed:
        made.notes.append(Notice("crusade-note-slow", {}, "crusade.weapon.deathspitter-snap"))


def describe(found: Forecast | None, made: Offer) -> None:
    if found is None:
        return
    battle, seat = found.battle, found.piece.seat
    models = [(battle.pieces[name], chance) for name, chance in found.kills.items() if chance]
    foes = [each for each in battle.occupants(found.square) if each.seat != seat and each.is_target]
    aimed_at = made.piece or (foes[0].id if foes else "")
    smokes = found.blow.weapon.target == "smoke"
    if aimed_at and not smokes:
        made.odds += Odds.of(kill=found.kills[aimed_at])
    elif found.square in battle.ground.objects and not smokes:
        made.odds += Odds.of(destroy=found.destroys)
    if found.area:
        made.area = [*map(square_name, found.area)]
        made.emblem = "smoke" if smokes else "frag"
    for model, chance in models:
        args = {"target": model.id, "chance": percent(chance)}
        if model.seat == seat:
            made.warnings.append(Notice("crusade-warn-friend", args, "crusade.area.burst"))
        elif model.id != aimed_at:
            made.notes.append(Notice("crusade-note-caught", args, "crusade.area.burst"))
    for blip in () if smokes else blasts.models_on(battle, found.area):
        if blip.is_blip:
            told = made.warnings if blip.seat == seat else made.notes
            told.append(Notice("crusade-note-flushed", {"target": blip.id}, blasts.AREA_BLIPS))
    if found.portals:
        args = {"count": found.portals}
        made.notes.append(Notice("crusade-note-portals", args, "crusade.portal.test"))
    if found.sheltered and not found.area:
        made.notes.append(Notice("crusade-note-cover", {}, "crusade.cover.armour"))


def bout_of(table: Play, piece: Model, action: Attack | Smash, pounce: bool = False) -> Bout:
    battle = table.state.field
    if isinstance(action, Smash):
        return close_combat.bout_against(battle, piece, action.square)
    target = battle.pieces[action.piece]
    side = close_combat.flank(piece, target, pounce)
    return close_combat.bout_between(piece, target, side, pounce)


def fighting_odds(chances: odds.Chances, side: int, against_object: bool) -> list[Odds]:
    """For one of the two fighters."""
    if against_object:
        return Odds.of(destroy=chances.wins)
    kill, tie, die = chances if side == bouts.ATTACKER else chances[::-1]
    return Odds.of(kill=kill, tie=tie, die=die)


def _blow(table: Play, piece: Model, action: Attack | Smash, pounce: bool, made: Offer) -> None:
    bout, is_object = bout_of(table, piece, action, pounce), isinstance(action, Smash)
    made.kind = "attack"
    made.odds += fighting_odds(odds.bout_odds(bout), bouts.ATTACKER, is_object)
    if isinstance(action, Smash):
        made.quiet = table.state.field.ground.objects[action.square] == "door"
    elif bout.rule in ("crusade.close.side", "crusade.close.rear", "crusade.close.prone"):
        side = bout.rule.rpartition(".")[2]
        made.notes.append(Notice("crusade-note-flank", {"side": side}, bout.rule))
