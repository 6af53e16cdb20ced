"""Putting the Marines on the map, one at a time."""

from functools import cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Place
from voidwreck.engine.events import Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.selection import PiecePrompt
from voidwreck.engine.squares import FACING_NAMES, NOWHERE
from voidwreck.rules.hulk.facing import ChooseFacing
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS, MARINES

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

SCATTERED = "classic.mission.exterminate.setup"

_place = cache(Place)


def open_zones(state: State, marine: Piece) -> list[Mask]:
    """The free squares of each zone that he may deploy in, in the mission's order."""
    board, scenario = state.board, state.board.scenario
    zones = [board.zones[zone] for zone in scenario.squads[marine.squad - 1].zones]
    zones = zones or [board.floor & ~board.grid.mask(board.pits)]
    if scenario.scattered:
        zones = [zone for zone in zones if not zone & (state.marine_squares | state.wolf_squares)]
    return [zone & ~state.solid for zone in zones]


class Deployment(PiecePrompt, frozen=True):
    prompt = "deploy"
    rule = "classic.setup.order"
    chore = True

    seat: str = MARINES

    def chooser(self) -> str:
        return self.seat

    def pieces(self, table: "Hulk") -> list[str]:
        squads = table.rules.scenario.squads
        return [
            piece.id
            for piece in table.state.pieces.values()
            if piece.square == NOWHERE and piece.squad and not squads[piece.squad - 1].torpedo
        ]

    def actions(self, table: "Hulk", piece: str) -> list[Action]:
        state, squares = table.state, 0
        for zone in open_zones(state, state.pieces[piece]):
            squares |= zone
        return list(map(_place, state.board.grid.unpack(squares)))

    def perform(self, table: "Hulk", piece: str, action: Place) -> None:
        scattered = table.rules.scenario.scattered
        rule = SCATTERED if scattered else "classic.setup.order"
        marine = replace(table.state.pieces[piece], square=action.square)
        table.state.add(marine)
        facing = FACING_NAMES[marine.facing]
        table.tell("appeared", rule, piece=piece, cause="deploy", facing=facing, **marine.place)
        following = ALIENS if scattered and self.seat == MARINES else MARINES
        table.push(ChooseFacing(self.seat, piece, rule), Deployment(following))

    def piece_refusal(self, table: "Hulk", piece: str, text: str) -> Notice | None:
        return self.beyond(table, piece) if Place.parse(text) else None

    def beyond(self, table: "Hulk", piece: str) -> Notice:
        if table.rules.scenario.scattered:
            return Notice("refuse-deploy-scattered", {}, SCATTERED)
        return Notice("refuse-deploy", {"piece": piece}, self.rule)
