"""What a model may do once it reacts, and doing it."""

from collections.abc import Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import FACINGS, NOWHERE, Square, opposite
from voidwreck.rules.crusade import (
    activation,
    blips,
    close_combat,
    cover,
    deathspitter,
    firing,
    grenades,
    movement,
    shooting,
    sight,
    teleport,
)
from voidwreck.rules.crusade.actions import Aim, Attack, Dive, Duck, Leap, Snap, Throw, Turn
from voidwreck.rules.crusade.catalogue import LAUNCHER
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.prompts import ModelChoice
from voidwreck.rules.crusade.state import Play


def attacks_on(table: Play, piece: Model, enemy: Model) -> list[Action]:
    """The reactions that could harm the enemy."""
    battle, lists, actions = table.state.field, table.rules.lists, list[Action]()
    if enemy.seat == piece.seat or not enemy.is_target:
        return actions
    holds = piece.watch in lists.weapons
    may_aim = piece.watch and not piece.has("rooted")
    kinds = (Snap, Aim) if may_aim else (Snap,)
    for kind in () if holds else kinds:
        weapons = shooting.loaded(lists, piece, kind is Aim)
        for weapon in weapons:
            reach = shooting.reach_of(weapon, kind is Aim)
            if shooting.suits(weapon, enemy) and shooting.can_hit(battle, piece, enemy, reach):
                actions.append(kind(weapon.id))
                if weapons[-1].id == LAUNCHER != weapon.id:
                    actions.append(kind(weapon.id + shooting.BOTH))
    if holds and piece.watch in piece.unit.grenades:
        reach = shooting.reach_of(lists.weapons[piece.watch], aimed=True)
        squares = (s for s in sorted(enemy.squares) if shooting.origins(battle, piece, s, reach))
        actions += (Throw(piece.watch, square) for square in squares)
    if (blow := Attack(enemy.id)) in close_combat.attack_options(battle, piece):
        actions.append(blow)
    return actions


def open_to(table: Play, piece: Model, enemy: str, to_grenade: bool = False) -> list[Action]:
    battle = table.state.field
    dives = [] if piece.has("rooted") else cover.dive_options(battle, piece)
    if to_grenade:
        return dives
    target = battle.pieces.get(enemy)
    actions = attacks_on(table, piece, target) if target else []
    actions += map(Leap, movement.empty_steps(battle, piece, sight.FRONT[piece.facing]))
    if piece.quarry:
        return actions
    barred = (piece.facing, opposite(piece.facing) if piece.unit.unmanoeuvrable else None)
    actions += (Turn(facing) for facing in FACINGS if facing not in barred)
    if piece.cover >= 0 and not piece.has("rooted"):
        actions += (Duck(own) for own in sorted(piece.squares) if not battle.company(piece, own))
    return actions + dives


class Respond(ModelChoice, frozen=True):
    prompt = "respond"
    rule = "crusade.reaction.roll"
    optional = True

    enemy: str
    grenade: Square

    def options(self, table: Play) -> Sequence[Action]:
        piece = self.model(table)
        return open_to(table, piece, self.enemy, self.grenade != NOWHERE)

    def take(self, table: Play, action: Action) -> None:
        was = self.model(table)
        piece = _after_watch(table, was, isinstance(action, Snap))
        table.push(teleport.Swallow(piece.id), blips.EXPOSURE)
        match action:
            case Snap() | Aim():
                self._shoot(table, piece, action, delayed=was.watch != "set")
            case Throw():
                grenade = table.rules.lists.weapons[action.weapon]
                grenades.throw(table, piece, grenade, action.square, may_dive=False)
            case Attack():
                close_combat.attack(table, piece, action)
            case Turn():
                movement.turn(table, piece, action.facing, "crusade.reaction.turn")
            case Dive():
                cover.drop(table, piece, action.square, piece.facing, "crusade.reaction.dive")
            case Leap() | Duck():
                rule = f"crusade.reaction.{action.kind}"
                movement.move(table, piece, action.square, piece.facing, rule, action.kind)

    def _shoot(self, table: Play, piece: Model, action: Snap | Aim, delayed: bool) -> None:
        battle, aimed = table.state.field, isinstance(action, Aim)
        enemy = battle.pieces[self.enemy]
        weapon = shooting.main_weapon(table.rules.lists, action.weapon)
        if aimed or not delayed or "slow" not in weapon.traits:
            table.push(*firing.shots(table, piece, action.weapon, aimed, enemy.square, enemy.id))
            return
        battle.waiting += (piece.id,)
        rule = "crusade.weapon.deathspitter-reaction"
        table.tell("crusade-spitting", rule, piece=piece.id)
        shot = deathspitter.DelayedShot(piece.id, piece.seat, action.weapon, enemy.square, enemy.id)
        table.push(activation.Slip(enemy.id, enemy.seat), shot)


def _after_watch(table: Play, piece: Model, snap: bool) -> Model:
    if not piece.watch:
        return piece
    if piece.watch in table.rules.lists.weapons:
        piece = piece.marked("held")
    piece = replace(piece, watch="fired" if snap else "")
    table.state.field.put(piece)
    if not snap:
        table.tell("crusade-unmarked", "crusade.overwatch.lose", piece=piece.id, marker="overwatch")
    return piece
