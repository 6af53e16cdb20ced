"""The storm bolter: aimed shots and sustained fire."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache

from voidwreck.engine.dice import Dice, chance_of
from voidwreck.engine.events import Notice, Pool
from voidwreck.engine.luck import Trial
from voidwreck.engine.offers import Odds, Offer
from voidwreck.engine.squares import Square
from voidwreck.rules.hulk import doors, vision
from voidwreck.rules.hulk.action_rule import Option, option
from voidwreck.rules.hulk.actions import Shoot
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.shooting import (
    ON_THE_MOVE,
    Firing,
    misses_at,
    target_on,
    tell_shot,
    weapon_of,
    why_not_loaded,
)
from voidwreck.rules.hulk.state import Piece, Run, State
from voidwreck.rules.hulk.units import MARINES, Unit, Weapon

SHOT = "classic.bolter.shot"
SUSTAINED = "classic.bolter.sustained"


def roll_to_hit(dice: Dice, weapon: Weapon, misses: int = 0) -> tuple[Pool, bool]:
    pool = dice.roll(weapon.dice)
    return pool, max(pool) >= weapon.needs(misses)


@cache
def chance_to_hit(weapon: Weapon, misses: int = 0) -> Fraction:
    return chance_of(lambda dice: roll_to_hit(dice, weapon, misses)[1])


def targets(state: State, marine: Piece) -> list[Square]:
    """The Genestealers and closed doors that he sees in his fire arc."""
    found = (state.figure_squares | state.closed) & vision.in_fire_arc(state, marine)
    return state.board.grid.unpack(found) if found else []


def fire(
    table: Hulk, marine: Piece, square: Square, misses: int, cause: str, rule: str
) -> tuple[Pool, bool]:
    """Roll one shot and tell of it, leaving its target to the caller."""
    weapon = weapon_of(marine)
    pool, hit = roll_to_hit(table.dice, weapon, misses)
    table.dice.weigh(_luck, weapon, misses, square in table.state.at, hit)
    tell_shot(table, marine, square, pool, (weapon.needs(misses),), hit, cause, rule)
    return pool, hit


def _luck(weapon: Weapon, misses: int, at_piece: bool, hit: bool) -> Iterator[Trial]:
    yield Trial.of(MARINES, "shot" if at_piece else "door", chance_to_hit(weapon, misses), hit)


class Shooting(Firing[State]):
    action = Shoot

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.has_gun

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        if piece.jammed:
            return ()
        return [option(Shoot, self.cost, square) for square in targets(state, piece)]

    def fire(self, table: Hulk, piece: Piece, square: Square, moving: bool) -> None:
        state = table.state
        misses = misses_at(state, piece, square)
        rule = ON_THE_MOVE if moving else SUSTAINED if misses else SHOT
        if not fire(table, piece, square, misses, "moving" if moving else "aimed", rule)[1]:
            if not moving:
                state.sustained[piece.id] = Run(target_on(state, square), misses + 1)
            return
        state.sustained.pop(piece.id, None)
        if (target := state.piece_at(square)) is not None:
            kill(table, target, "bolter", SHOT)
        else:
            doors.destroy(table, piece, square, "classic.door.shoot")

    def why_none(self, state: State, piece: Piece) -> Notice:
        return why_not_loaded(piece) or Notice("refuse-no-target", {}, SHOT)

    def refusal(self, state: State, piece: Piece, action: Shoot) -> Notice:
        reason = why_not_loaded(piece) or vision.why_unseen(state, piece, action.square)
        return reason or Notice("refuse-not-a-target", {}, SHOT)

    def tempting(self, state: State, piece: Piece) -> Iterable[Shoot]:
        return map(Shoot, state.board.grid.unpack(state.occupied & ~state.marine_squares))

    def preview(self, table: Hulk, piece: Piece, action: Shoot, offer: Offer) -> None:
        weapon, misses = weapon_of(piece), misses_at(table.state, piece, action.square)
        label = "kill" if action.square in table.state.at else "destroy"
        offer.odds = Odds.of(**{label: chance_to_hit(weapon, misses)})
        if misses:
            offer.notes.append(Notice("note-sustained", {"need": weapon.needs(misses)}, SUSTAINED))
