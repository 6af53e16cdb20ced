"""Shots at a single target, sustained fire, and the assault cannon's ammunition."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from voidwreck.engine.events import Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Odds, Offer
from voidwreck.engine.squares import FACINGS, Square, in_wedge, level_of, span
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.action_rule import ActionRule, Menu, Option, option
from voidwreck.rules.hulk.actions import Shoot, Turn
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.shooting import (
    Firing,
    FreeShot,
    misses_at,
    target_on,
    tell_shot,
    weapon_of,
    why_not_loaded,
)
from voidwreck.rules.hulk.state import Piece, Run, State
from voidwreck.rules.hulk.turning import Turning
from voidwreck.rules.hulk.units import ALIENS, Unit, Weapon
from voidwreck.rules.modern import aiming, blasts, hits, luck, scenery
from voidwreck.rules.modern.actions import Krak, Reload, TurnAndFire
from voidwreck.rules.modern.hits import Shot, Volley
from voidwreck.rules.modern.state import Modern, ModernState
from voidwreck.rules.modern.units import WEAPONS

TABLE = "modern.shooting.table"
SUSTAINED = "modern.sustained.bonus"
RELOAD = "modern.cannon.reload"
SAFE_SHOTS = 10
"""How many an assault cannon fires before it can burst."""

_RULES = {
    "cyclone-krak": "modern.cyclone.krak",
    "foehammer": "modern.foehammer.throw",
    "fleshborer": "modern.termagant.fleshborer",
    "instinct": "modern.grey-knight.instinctive-shot",
}


def targets(state: ModernState, shooter: Piece, weapon: Weapon) -> Mask:
    if shooter.unit.seat == ALIENS:
        marks = state.marine_squares | state.wolf_squares
    else:
        ahead = state.board.cone(shooter.square, shooter.facing).wedge & state.in_view
        marks = state.figure_squares & ahead | scenery.breakables(state, ahead)
        if marks and state.wolves:
            marks &= ~aiming.at_bay(state)
    return marks and marks & aiming.in_range(state, shooter, weapon)


def sustains(state: ModernState, shooter: Piece, square: Square) -> bool:
    """Whether this shot would have the bonus."""
    if not misses_at(state, shooter, square):
        return False
    denied = not state.board.scenario.sustained_fire or state.leaping == target_on(state, square)
    return not denied or "laser-sight" in shooter.unit.traits


def shot_at(state: ModernState, shooter: Piece, weapon: Weapon, square: Square) -> Shot:
    target = state.piece_at(square)
    shot = hits.aim(weapon, target.unit if target else None, sustains(state, shooter, square))
    rubble = scenery.rubble_between(state, shooter.square, square)
    shield = target is not None and _is_shielded(target, shooter.square)
    return replace(shot, shield=shield, rubble=rubble) if shield or rubble else shot


def _is_shielded(target: Piece, origin: Square) -> bool:
    if "block" not in target.unit.traits or target.burdened:
        return False
    same_level = level_of(origin) == level_of(target.square)
    return same_level and in_wedge(target.square, target.facing, origin)


def roll(table: Modern, shooter: Piece, weapon: Weapon, square: Square, cause: str) -> Volley:
    """Spend a shot, roll it and tell of it, leaving its target and its firer to the caller."""
    state = table.state
    shot = shot_at(state, shooter, weapon, square)
    volley = hits.resolve(table.dice, shot)
    if volley.pool:
        table.dice.weigh(luck.volley, "shot", state.piece_at(square), shot, volley.kills)
    improved = len(weapon.kills_on) > 1 and sustains(state, shooter, square)
    rule = _RULES.get(weapon.id, SUSTAINED if improved else TABLE)
    thing = "" if square in state.at else scenery.thing_on(state, square)
    hit = shot.is_met_by(volley.pool)
    tell_shot(table, shooter, square, volley.pool, shot.needs, hit, cause, rule, thing)
    if volley.rerolled:
        result = "hit" if volley.kills or volley.deflection else "miss"
        args = {"target": state.at[square], "result": result}
        table.show("shielded", "modern.termagant.shield", volley.rerolled, **args)
    if volley.deflection:
        result = "hit" if volley.kills else "miss"
        table.show("deflected", "modern.rubble.deflect", volley.deflection, result=result)
    if weapon.shots:
        state.change(shooter, shots=shooter.shots - 1)
    if volley.kills or len(weapon.kills_on) == 1:
        state.sustained.pop(shooter.id, None)
    else:
        misses = misses_at(state, shooter, square) + 1
        state.sustained[shooter.id] = Run(target_on(state, square), misses)
    return volley


def destroy(table: Modern, shooter: Piece, square: Square) -> None:
    if (target := table.state.piece_at(square)) is not None:
        kill(table, target, "bolter", TABLE)
    else:
        scenery.destroy(table, shooter, square, TABLE)


def can_burst(shooter: Piece, weapon: Weapon) -> bool:
    """Whether a triple on this shot would blow the weapon up."""
    worn = shooter.reloaded or weapon.shots - shooter.shots >= SAFE_SHOTS
    return worn and "bursts" in weapon.traits


def burst_on_triple(table: Modern, shooter: Piece, weapon: Weapon, volley: Volley) -> None:
    """`shooter` is as he was before the shot."""
    if can_burst(shooter, weapon) and len(set(volley.pool)) == 1:
        blasts.explode(table, shooter.id, "modern.cannon.malfunction")


def preview(
    state: ModernState, shooter: Piece, weapon: Weapon, square: Square, offer: Offer
) -> None:
    shot = shot_at(state, shooter, weapon, square)
    offer.odds = Odds.of(**{"kill" if square in state.at else "destroy": hits.chance(shot)})
    if len(weapon.kills_on) > 1 and sustains(state, shooter, square):
        offer.notes.append(Notice("note-sustained", {"need": shot.needs[-1]}, SUSTAINED))
    if shot.rubble:
        offer.notes.append(Notice("note-rubble", {"count": shot.rubble}, "modern.rubble.deflect"))
    if can_burst(shooter, weapon):
        offer.notes.append(Notice("note-may-burst", {}, "modern.cannon.malfunction"))


class Shooting(Firing[ModernState]):
    action: ClassVar[Any] = Shoot

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.has_gun

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        weapon = self.weapon(piece.unit)
        found = aiming.is_loaded(piece, weapon) and targets(state, piece, weapon)
        if not found:
            return ()
        return [option(self.action, self.cost, square) for square in state.board.grid.unpack(found)]

    def fire(self, table: Modern, piece: Piece, square: Square, moving: bool) -> None:
        weapon = self.weapon(piece.unit)
        cause = "moving" if moving else "thrown" if "thrown" in weapon.traits else "aimed"
        volley = roll(table, piece, weapon, square, cause)
        if volley.kills:
            destroy(table, piece, square)
        burst_on_triple(table, piece, weapon, volley)

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        reason = aiming.why_not_loaded(piece, self.weapon(piece.unit))
        return reason or Notice("refuse-no-mark", {}, TABLE)

    def refusal(self, state: ModernState, piece: Piece, action: Shoot) -> Notice:
        reason = aiming.why_not(state, piece, self.weapon(piece.unit), action.square)
        if not reason and aiming.at_bay(state) & state.board.bit[action.square]:
            return aiming.HOLD_FIRE
        return reason or Notice("refuse-not-a-mark", {}, TABLE)

    def tempting(self, state: ModernState, piece: Piece) -> Iterable[Shoot]:
        enemies = state.marine_squares if piece.unit.seat == ALIENS else state.figure_squares
        return map(self.action, state.board.grid.unpack(enemies))

    def preview(self, table: Modern, piece: Piece, action: Shoot, offer: Offer) -> None:
        preview(table.state, piece, self.weapon(piece.unit), action.square, offer)


class FiringKrak(Shooting):
    action = Krak

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.launcher == self.weapon(unit)

    def weapon(self, unit: Unit) -> Weapon:
        return WEAPONS["cyclone-krak"]


_FIRING_TURNS = [
    Menu(option(TurnAndFire, 1, (now + side) % 4) for side in (-1, 1)) for now in FACINGS
]


class TurningAndFiring(Turning):
    action = TurnAndFire
    improves = Turn

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.fires_on_the_move

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        return _FIRING_TURNS[piece.facing] if piece.has_free_shot else ()

    def resolve(self, table: Hulk, piece: Piece, action: Turn) -> None:
        table.push(EXPOSURE, FreeShot(piece.id))
        super().resolve(table, piece, action)

    def refusal(self, state: State, piece: Piece, action: Turn) -> Notice:
        if not piece.has_free_shot and (reason := why_not_loaded(piece)):
            return reason
        return super().refusal(state, piece, action)


class Reloading(ActionRule[ModernState]):
    action = Reload
    cost = 4
    aided_cost = 2

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.weapon is not None and "reloads" in unit.weapon.traits

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        if piece.shots or piece.reloaded or piece.burdened:
            return ()
        return (option(Reload, self.price(state, piece, None)),)

    def price(self, state: ModernState, piece: Piece, action: Reload | None) -> int:
        for other in vision.witnesses(state, piece.square):
            beside = state.board.grid.around[other.square] & state.board.bit[piece.square]
            if beside and "reload-aid" in other.unit.traits:
                return self.aided_cost
        return self.cost

    def resolve(self, table: Modern, piece: Piece, action: Reload) -> None:
        table.state.change(piece, shots=weapon_of(piece).shots, reloaded=True)
        table.tell("reloaded", RELOAD, piece=piece.id)

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        message = "refuse-reloaded" if piece.reloaded else "refuse-not-empty"
        return aiming.why_burdened(piece) or Notice(message, {"piece": piece.id}, RELOAD)


def drop_lost_runs(state: ModernState) -> None:
    """Sustained fire ends when its target leaves the firer's sight, or his overwatch range."""
    for name, run in list(state.sustained.items()):
        shooter, target = state.pieces[name], state.pieces.get(run.target)
        if target is None:
            continue
        reach = weapon_of(shooter).overwatch if shooter.overwatch else None
        seen = vision.seen_by(state, shooter) & state.board.bit.get(target.square, 0)
        if not seen or (reach is not None and span(shooter.square, target.square) > reach):
            del state.sustained[name]
