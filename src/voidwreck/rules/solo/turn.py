"""The aliens' turn: new blips, then who activates when."""

from typing import Self

from msgspec.structs import replace

from voidwreck.engine.grid import Mask
from voidwreck.engine.table import Step
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.entries import why_held
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.stealer_player import BeginPhase
from voidwreck.rules.hulk.units import ALIENS
from voidwreck.rules.solo import mass_attack, priority, spawn
from voidwreck.rules.solo.activation import Activation
from voidwreck.rules.solo.distance import nearest_first, tile_of
from voidwreck.rules.solo.priority import Lots


class AlienTurn(Step, frozen=True):
    opening: tuple[Step, ...]

    def run(self, table: Hulk) -> None:
        lots = priority.draw_lots(table)
        table.push(*self.opening, spawn.DrawBlips(lots), BeginPhase("action"), NextAlien(lots))


class NextAlien(Step, frozen=True):
    """Starts one activation and comes back after it, with all that the turn must remember."""

    lots: Lots
    queue: tuple[frozenset[str], ...] = ()
    """Groups that go before everyone else: figures just revealed, tiles in a mass attack."""
    queued: int | None = None
    """How many of the state's revealed figures are accounted for; None before any activation."""
    settled: frozenset[Mask] = frozenset()
    """The tiles that have rolled for a mass attack, or joined one."""
    massed: frozenset[str] = frozenset()

    def run(self, table: Hulk) -> None:
        state = table.state
        aliens = [
            piece
            for piece in state.pieces.values()
            if piece.unit.seat == ALIENS and not (piece.entry and why_held(state, piece))
        ]
        waiting = [alien for alien in aliens if alien.id not in state.finished]
        if not waiting:
            return
        turn = self._with_revealed(state)
        alien = turn._next(state, waiting)
        if (tile := tile_of(state, alien)) not in turn.settled:
            turn = turn._check_mass_attack(table, tile, aliens)
            alien = turn._next(state, waiting)
        table.push(turn._activation(alien), turn)

    def _activation(self, alien: Piece) -> Activation:
        return Activation(alien.id, self.lots, alien.id in self.massed)

    def _with_revealed(self, state: State) -> Self:
        if self.queued is None:
            # Those revealed as the blips were placed take their turn with the other figures.
            return replace(self, queued=len(state.revealed))
        revealed = state.revealed[self.queued :]
        if not revealed:
            return self
        return replace(
            self,
            queue=(frozenset(figure for figure, _ in revealed), *self.queue),
            queued=len(state.revealed),
            massed=self.massed | {figure for figure, blip in revealed if blip in self.massed},
        )

    def _next(self, state: State, waiting: list[Piece]) -> Piece:
        for group in self.queue:
            if members := [alien for alien in waiting if alien.id in group]:
                return nearest_first(state, members)[0]
        figures = [alien for alien in waiting if alien.on_map and not alien.unit.is_blip]
        return nearest_first(state, figures or waiting)[0]

    def _check_mass_attack(self, table: Hulk, tile: Mask, aliens: list[Piece]) -> Self:
        state = table.state
        tiles: dict[Mask, list[Piece]] = {}
        for alien in aliens:
            tiles.setdefault(tile_of(state, alien), []).append(alien)
        for alien in nearest_first(state, tiles[tile]):
            waiting = alien.id not in state.finished
            if waiting and mass_attack.would_be_barred(table, self._activation(alien)):
                break
        else:
            return self
        if not mass_attack.roll(table, alien, len(tiles[tile])):
            return replace(self, settled=self.settled | {tile})
        joined = mass_attack.spread(table, tile, tiles)
        groups = [frozenset(alien.id for alien in tiles[each]) for each in joined]
        return replace(
            self,
            queue=(*groups, *self.queue),
            settled=self.settled.union(joined),
            massed=self.massed.union(*groups),
        )
