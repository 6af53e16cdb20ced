"""The surprise roll, and placing pieces anywhere in a section."""

from collections.abc import Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Pool
from voidwreck.engine.squares import AROUND, Square
from voidwreck.rules.crusade import blips, casualties, movement
from voidwreck.rules.crusade.actions import Place
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.model import UNPLACED, Model
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.rolls import Roll
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import ALIENS, ENEMY, MARINES

SURPRISE = "crusade.blip.surprise"
AMBUSH = "crusade.ambush.setup"


def free_squares(battle: Battle, tiles: Sequence[int]) -> list[Square]:
    ground = battle.ground
    squares = (square for tile in tiles for square in ground.plan.tiles[tile].standing_room)
    return [
        s for s in squares if s in ground.passable and s not in battle.at and s not in ground.cells
    ]


class Surprise(Roll, frozen=True):
    """The Marine player's die comes first."""

    rule = SURPRISE

    tile: int
    groups: tuple[int, ...]

    def pools(self, table: Play) -> tuple[int, ...]:
        return 1, 1

    def settle(self, table: Play, faces: Pool) -> None:
        winner = MARINES if faces[0] > faces[1] else ALIENS
        self.report(table, "crusade-surprise", faces[:1], faces[1:], seat=winner)
        pieces = table.state.field.pieces.values()
        names = tuple(piece.id for piece in pieces if piece.group in self.groups)
        table.push(Spread(winner, (self.tile,), names), Nudge(ENEMY[winner], self.tile, names))


class Spread(Choice, frozen=True):
    """A seat puts these pieces on free squares of the tiles; with none named, all that wait."""

    prompt = "place"
    rule = SURPRISE
    chore = True

    seat: str
    tiles: tuple[int, ...]
    pieces: tuple[str, ...] = ()

    def chooser(self, table: Play) -> str:
        return self.seat

    def waiting(self, battle: Battle) -> list[Model]:
        pieces = [battle.pieces[n] for n in self.pieces if n in battle.pieces]
        return [
            p for p in (pieces if self.pieces else battle.side(self.seat)) if p.square == UNPLACED
        ]

    def about(self, table: Play) -> str:
        return self.waiting(table.state.field)[0].id

    def squares(self, battle: Battle) -> list[Square]:
        return free_squares(battle, self.tiles)

    def options(self, table: Play) -> Sequence[Action]:
        battle = table.state.field
        first = self.waiting(battle)[:1]
        return [Place(piece.id, square) for piece in first for square in self.squares(battle)]

    def take(self, table: Play, action: Place) -> None:
        piece = table.state.field.pieces[action.piece]
        blips.appear(table, piece, action.square, self.rule, "placed")
        table.push(self)
        if not piece.is_blip:
            table.push(blips.Orient(piece.id, piece.seat))

    def otherwise(self, table: Play) -> None:
        for piece in self.waiting(table.state.field):
            casualties.kill(table, piece, self.rule, "no-room")


class PlaceAmbushers(Spread, frozen=True):
    rule = AMBUSH


class PlaceAmbushed(Spread, frozen=True):
    """With a square between models, and in the central chamber as far as it has room."""

    rule = AMBUSH

    def squares(self, battle: Battle) -> list[Square]:
        free = super().squares(battle)
        apart = [s for s in free if not any(s + way in battle.at for way in AROUND)]
        chamber = battle.ground.plan.tiles[self.tiles[0]].chamber
        return [square for square in apart if square in chamber] or apart or free


class Nudge(Choice, frozen=True):
    """The loser of the roll may shift each piece by one square."""

    prompt = "nudge"
    rule = SURPRISE
    optional = True
    chore = True

    seat: str
    tile: int
    pieces: tuple[str, ...]

    def chooser(self, table: Play) -> str:
        return self.seat

    def options(self, table: Play) -> Sequence[Action]:
        battle = table.state.field
        free = set(free_squares(battle, (self.tile,)))
        pieces = (battle.pieces[name] for name in self.pieces if name in battle.pieces)
        near = ((p.id, square) for p in pieces for square in battle.ground.neighbours(p.square))
        return [Place(name, square) for name, square in near if square in free]

    def take(self, table: Play, action: Place) -> None:
        piece = table.state.field.pieces[action.piece]
        movement.move(table, piece, action.square, piece.facing, SURPRISE, "nudge")
        table.push(replace(self, pieces=tuple(name for name in self.pieces if name != piece.id)))
