"""Where one Marine can get to, found a little at a time, since the nearest usually do."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, Facing, Square
from voidwreck.players.tactician.classic.duel import hit_chance
from voidwreck.players.tactician.classic.threats import Losses, Threats
from voidwreck.players.tactician.hulk.gait import Move, gait_of
from voidwreck.players.tactician.hulk.script import Deed
from voidwreck.players.tactician.hulk.terrain import Chart, terrain_of
from voidwreck.rules.hulk import actions, cat
from voidwreck.rules.hulk.movement import barring_flames
from voidwreck.rules.hulk.state import Piece, State


class Spot(Struct, frozen=True, gc=False):
    """Somewhere that he can get to."""

    square: Square
    facing: Facing
    closed: Mask
    spent: int
    losses: Losses
    deeds: tuple[Deed, ...]
    wary: bool = False
    """His last deed is for safety's sake, not for progress."""


Place: TypeAlias = tuple[Square, Facing, Mask]


class Spots:
    def __init__(
        self, state: State, marine: Piece, chart: Chart, threats: Threats, start: Spot, budget: int
    ) -> None:
        self._state, self._marine, self._chart, self._threats = state, marine, chart, threats
        self._board, self._terrain = state.board, terrain_of(state.board)
        self._others = state.occupied & ~state.board.bit[marine.square]
        self._aliens = state.occupied & ~state.marine_squares
        self._gun = marine.unit.weapon if marine.unit.has_gun else None
        self._gait = gait_of(state.board, marine.unit)
        self._by_cost: list[list[Spot]] = [[] for _ in range(budget + 1)]
        self._by_cost[start.spent].append(start)
        self._seen: set[Place] = set()

    def explore(self, points: int, longest: int) -> list[Spot]:
        """New spots within so many points, by which his whole journey is no longer than this.

        Wherever he gets to, he may also turn to a way in or shut a door.
        """
        found, cost, by_cost, seen = [], self._chart.cost, self._by_cost, self._seen
        for spent, spots in enumerate(by_cost[: points + 1]):
            if self._gun and self._threats.near and len(spots) > 1:
                spots.sort(key=lambda spot: -spot.losses[1])
            for spot in spots:
                if (place := (spot.square, spot.facing, spot.closed)) in seen:
                    continue
                left = cost(*place)
                if left + spent <= longest or not spot.deeds or spot.wary:
                    seen.add(place)
                    found.append(spot)
                    if spent < len(by_cost) - 1:
                        self._step_from(spot, left, by_cost)
        return found

    def _step_from(self, spot: Spot, to_go: int, by_cost: list[list[Spot]]) -> None:
        here, facing, closed, spent, losses, deeds, strayed = astuple(spot)
        state, points = self._state, len(by_cost) - 1 - spent
        solid = self._others | closed
        barred = solid | barring_flames(state, here) if state.flames else solid
        steps, turns = self._gait[here, facing]
        seen, hemmed_in = self._seen, True
        for step in steps:
            price, square, bit, flanks = step.price, step.square, step.bit, step.flanks
            if price <= points and not bit & barred and not (flanks and flanks & solid == flanks):
                if square == here + AHEAD[facing]:
                    hemmed_in = False
                if (square, facing, closed) not in seen:
                    deed, after = step.deed, losses
                    if self._gun:
                        deed, after = self._with_a_shot(step, closed, losses)
                    by_cost[spent + price].append(
                        Spot(square, facing, closed, spent + price, after, (*deeds, deed))
                    )
            door = step.door
            if door and bit & state.doors & ~self._others and self._may_work(spot, square, flanks):
                by_cost[spent + 1].append(
                    Spot(here, facing, closed ^ bit, spent + 1, losses, (*deeds, door), not strayed)
                )
        if deeds and deeds[-1].kind is actions.Turn:
            return
        for turn in turns:
            price, to = turn.price, turn.facing
            if price > points or (here, to, closed) in seen:
                continue
            wary = turn.bit != 0 and self._threats.come_from(here, to)
            if (
                wary
                or (turn.bit and (hemmed_in or not deeds))
                or self._chart.cost(here, to, closed) < to_go
            ):
                by_cost[spent + price].append(
                    Spot(here, to, closed, spent + price, losses, (*deeds, turn.deed), wary)
                )

    def _with_a_shot(self, step: Move, closed: Mask, losses: Losses) -> tuple[Deed, Losses]:
        """The step, firing if there is anything to fire at, and the aliens' losses after it."""
        cone, marks = self._board.cone(step.square, step.facing), self._aliens | closed
        if marks := marks & cone.wedge:
            marks &= cone.seen(self._others | closed | self._state.flames)
        if not marks:
            return step.deed, losses
        if marks & self._aliens and (pack := self._threats.pack_on(marks & self._aliens)):
            assert self._gun is not None
            hurt = losses[1] if pack is losses[0] else 0.0
            left = max(0.0, min(1.0, self.in_line(step.square, step.facing, closed) - hurt))
            losses = pack, hurt + left * hit_chance(self._gun)
        return step.firing, losses

    def _may_work(self, spot: Spot, door: Square, flanks: Mask) -> bool:
        state, bit = self._state, self._board.bit[door]
        if bit & (spot.closed ^ state.closed) or (flanks and flanks & spot.closed == flanks):
            return False
        if state.flames & self._board.section[door] or cat.is_on(state, bit):
            return False
        return bool(bit & spot.closed) or self._threats.come_from(spot.square, spot.facing)

    def in_line(self, square: Square, facing: Facing, closed: Mask) -> int:
        """How many aliens he could shoot from here, one after another."""
        state = self._state
        comrades = self._others & state.marine_squares
        arc = self._terrain.arc(square, facing, comrades | closed | state.flames)
        return (arc & self._aliens).bit_count() + (arc & state.blip_squares).bit_count()
