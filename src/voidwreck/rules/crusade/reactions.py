"""Who may react to what the enemy has just done, and the roll to do so."""

from collections.abc import Iterable
from typing import TypeAlias

from voidwreck.engine.actions import PASS, Action
from voidwreck.engine.events import Pool
from voidwreck.engine.rays import RAYS
from voidwreck.engine.squares import NOWHERE, Square
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import blips, responses, sight
from voidwreck.rules.crusade.actions import React
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.prompts import PiecePrompt
from voidwreck.rules.crusade.rolls import BAD, GOOD, ReactionRoll, reaction_value
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import BLIP, ENEMY

Witnesses: TypeAlias = tuple[tuple[str, int], ...]
"""Pieces, each with a bit for every facing with which it would be triggered.

A blip's facing is secret, so it is listed if any facing would do.
"""

ALL_ROUND = 4
"""The facing of an overwatching blip on a board that must betray nothing."""
_ANY_FACING = 0b11111
FRIEND_RANGE = 6
REACT = React()
_REACT: list[Action] = [REACT]


def is_alert(battle: Battle, piece: Model) -> bool:
    if piece.square < 0 or piece.prone or piece.id in battle.waiting:
        return False
    if piece.unit is BLIP:
        return bool(piece.watch)
    numb = piece.marks and not {"stunned", "reeling"}.isdisjoint(piece.marks)
    return not numb and "blinded" not in piece.unit.conditions


def witnesses(battle: Battle, seat: str, squares: tuple[Square, ...]) -> dict[str, int]:
    """The pieces of a side that could react and that see any of the squares."""
    found: dict[str, int] = {}
    for piece in battle.pieces.values() if squares else ():
        if piece.seat != seat or piece.square < 0 or piece.prone:
            continue
        if piece.unit is not BLIP:
            for square in squares:
                if sight.sees(battle, piece, square):
                    if is_alert(battle, piece):
                        found[piece.id] = _ANY_FACING
                    break
            continue
        for square in squares if piece.watch and is_alert(battle, piece) else ():
            ray = RAYS[square - piece.square]
            if sight.is_clear(battle, piece, piece.square, square, ray):
                found[piece.id] = found.get(piece.id, 0) | ray.wide | 1 << ALL_ROUND
    return found


def provoking(battle: Battle, piece: Model, entering: bool = False, door: Square = NOWHERE) -> Step:
    """To be made before an event, and run after it."""
    battle.attacked = ()
    seen = witnesses(battle, ENEMY[piece.seat], piece.squares)
    return Provoke(piece.id, piece.seat, piece.square, (*seen.items(),), entering, door)


class Provoke(Step, frozen=True):
    enemy: str
    seat: str
    """The enemy's."""
    square: Square
    before: Witnesses
    entering: bool
    door: Square

    def run(self, table: Play) -> None:
        battle, seat = table.state.field, ENEMY[self.seat]
        enemy = battle.pieces.get(self.enemy)
        if enemy is None and self.enemy.startswith(BLIP.id):
            enemy = next((e for e in battle.occupants(self.square) if e.seat == self.seat), None)
        if enemy is not None and enemy.seat != self.seat:
            return
        squares = enemy.squares if enemy else ()
        found = witnesses(battle, seat, squares if self.door == NOWHERE else (*squares, self.door))
        for name, facings in self.before:
            found[name] = found.get(name, 0) | facings
        victims: tuple[Square, ...] = ()
        for each in battle.attacked:
            if each.seat == seat:
                victims += each.squares
        entering = self.entering or (enemy is not None and enemy.square != self.square)
        if victims or entering:
            near = sum(map(sight.block, squares), ()) if entering else ()
            for piece in battle.on_board(seat):
                beside = piece.square in near or (piece.cover >= 0 and piece.cover in near)
                if beside or (victims and sight.within(piece, victims, FRIEND_RANGE)):
                    found[piece.id] = _ANY_FACING
        if found:
            table.push(Reactions(seat, enemy.id if enemy else self.enemy, (*found.items(),)))


def before_the_shot(battle: Battle, warrior: Model) -> Step:
    """The reactions to a deathspitter that is about to snap-fire."""
    seat = ENEMY[warrior.seat]
    beside = (p for p in battle.on_board(seat) if sight.within(p, warrior.squares, 1))
    found = witnesses(battle, seat, warrior.squares) | {p.id: _ANY_FACING for p in beside}
    return Reactions(seat, warrior.id, (*found.items(),))


class Reactions(PiecePrompt, frozen=True):
    """The reacting player takes the eligible pieces one at a time."""

    prompt = "react"
    rule = "crusade.reaction.timing"

    seat: str
    enemy: str
    waiting: Witnesses
    grenade: Square = NOWHERE
    """Where one lies, if they are reacting to that."""

    def chooser(self) -> str:
        return self.seat

    def eligible(self, battle: Battle) -> list[tuple[Model, int]]:
        pieces = ((battle.pieces.get(name), facings) for name, facings in self.waiting)
        return [
            (piece, facings)
            for piece, facings in pieces
            if piece is not None and piece.seat == self.seat and is_alert(battle, piece)
            if not piece.quarry or (piece.quarry == self.enemy and self.grenade == NOWHERE)
            if self.grenade == NOWHERE or piece.is_blip or piece.unit.can_go_prone
        ]

    def pieces(self, table: Play) -> list[str]:
        eligible = self.eligible(table.state.field)
        return [piece.id for piece, facings in eligible if facings >> piece.facing & 1]

    def others(self, table: Play) -> tuple[Action, ...]:
        return (PASS,) if self.eligible(table.state.field) else ()

    def actions(self, table: Play, piece: str) -> list[Action]:
        return _REACT

    def perform(self, table: Play, piece: str, action: Action) -> None:
        waiting = tuple(each for each in self.waiting if each[0] != piece)
        model = table.state.field.pieces[piece]
        if not model.is_blip:
            rest = Reactions(self.seat, self.enemy, waiting, self.grenade)
            table.push(Attempt(piece, self.enemy, self.grenade), rest)
            return
        below = len(table.stack)
        first, *others = blips.convert(table, model, self.seat, "crusade.overwatch.blip")
        waiting = (*((name, _ANY_FACING) for name in others), *waiting)
        rest = Reactions(self.seat, self.enemy, waiting, self.grenade)
        table.stack[below:below] = [rest, Attempt(first, self.enemy, self.grenade), blips.EXPOSURE]


def is_automatic(battle: Battle, piece: Model, enemy: str) -> bool:
    target = battle.pieces.get(enemy)
    return bool(piece.watch) and target is not None and sight.covers(piece, target.squares)


class Attempt(ReactionRoll, frozen=True):
    rule = "crusade.reaction.roll"

    enemy: str
    grenade: Square

    def pools(self, table: Play) -> tuple[int, ...]:
        battle = table.state.field
        piece = battle.pieces.get(self.piece)
        return () if piece is None or is_automatic(battle, piece, self.enemy) else (1,)

    def skipped(self, table: Play) -> None:
        if piece := table.state.field.pieces.get(self.piece):
            table.tell("crusade-alert", "crusade.overwatch.automatic", piece=piece.id)
            self.passed(table, piece)

    def concerns(self, table: Play) -> Iterable[str]:
        return self.piece, self.enemy

    def stakes(self, table: Play, faces: Pool, hero: Model) -> int:
        model = self.model(table)
        return GOOD if (faces[0] <= reaction_value(model)) == (model.seat == hero.seat) else BAD

    def passed(self, table: Play, model: Model) -> None:
        table.push(responses.Respond(model.id, self.enemy, self.grenade))
