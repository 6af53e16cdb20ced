"""Entry areas: their room, reinforcements and lurking."""

from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Decision, Place, Select
from voidwreck.engine.events import Event, Notice, Secret
from voidwreck.engine.offers import Offer
from voidwreck.engine.selection import PiecePrompt
from voidwreck.engine.squares import NOWHERE
from voidwreck.engine.table import Step
from voidwreck.rules.hulk import blips
from voidwreck.rules.hulk.actions import Assign
from voidwreck.rules.hulk.scenario import Entry
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

BLIPS_PER_AREA = 3

_assign = lru_cache(1 << 10)(Assign)


def marine_is_close(state: State, entry: Entry) -> bool:
    return bool(state.board.close_to[entry.id] & state.marine_squares)


def is_shut(state: State, entry: Entry) -> bool:
    """It is sealed; or nothing may lurk, and a Marine is close by."""
    if entry.id in state.sealed:
        return True
    return (
        entry.id in state.board.entries
        and not state.board.scenario.lurking
        and marine_is_close(state, entry)
    )


def why_shut(state: State, entry: Entry) -> Notice:
    if entry.id in state.sealed:
        return Notice("refuse-entry-sealed", {}, "classic.entry.reinforce")
    return Notice("refuse-entry-shut", {}, "classic.mission.exterminate.entry")


def with_room(state: State) -> list[Entry]:
    """The areas that could take another blip, in the mission's order."""
    held = [piece.entry.id for piece in state.pieces.values() if piece.entry and piece.value]
    scenario = state.board.scenario
    roomy = [entry for entry in scenario.entries if held.count(entry.id) < BLIPS_PER_AREA]
    if scenario.lurking and not state.sealed:
        return roomy
    return [entry for entry in roomy if not is_shut(state, entry)]


def why_held(state: State, piece: Piece) -> Notice | None:
    """Why a piece can neither leave its entry area nor attack from it."""
    if piece.id in state.lurking:
        return Notice("refuse-lurking", {"piece": piece.id}, "classic.entry.forced-lurk")
    if piece.entry is not None and is_shut(state, piece.entry):
        return why_shut(state, piece.entry)
    return None


def must_lurk(state: State, entry: Entry) -> bool:
    """Whether a blip placed there now is held for the turn. Starting blips never are."""
    return state.round > 0 and marine_is_close(state, entry)


def assign(table: "Hulk", blip: Piece, entry: Entry) -> None:
    state = table.state
    state.add(replace(blip, square=entry.area, entry=entry))
    args = {"piece": blip.id, "entry": entry.id, "cause": "reinforce"}
    secret = Secret(ALIENS, {"value": blip.value})
    table.events.append(Event("appeared", args, "classic.entry.reinforce", secret=secret))
    if must_lurk(state, entry):
        state.lurking |= {blip.id}
        table.tell("marked", "classic.entry.forced-lurk", piece=blip.id, marker="lurking")


def admit(table: "Hulk", blip: Piece, inlet: Assign | Place) -> None:
    """Put a reinforcement in an entry area, or on a square that the edition allows."""
    if isinstance(inlet, Place):
        table.rules.let_in(table, blip, inlet.square)
    else:
        assign(table, blip, table.state.board.entries[inlet.entry])


def clear_areas(table: "Hulk") -> None:
    """At the end of the aliens' turn."""
    state = table.state
    state.lurking = frozenset()
    if state.board.scenario.lurking:
        return
    for piece in [
        piece for piece in state.pieces.values() if piece.entry and piece.unit.seat == ALIENS
    ]:
        blips.discard(table, piece, "lurk", "classic.mission.exterminate.entry")


class Reinforcement(Step, frozen=True):
    """Draw the mission's blips, for the Stealer player to look at and then assign."""

    def run(self, table: "Hulk") -> None:
        for _ in range(blips.due(table.state)):
            blips.draw(table)
        table.push(Assignment())


class Assignment(PiecePrompt, frozen=True):
    prompt = "reinforce"
    rule = "classic.entry.reinforce"
    chore = True
    secret = True

    def chooser(self) -> str:
        return ALIENS

    def run(self, table: "Hulk") -> Decision | None:
        decision = super().run(table)
        if decision is None or (decision.actions and type(decision.actions[0]) is not Select):
            return decision
        for name in self.pieces(table):
            blips.discard(table, table.state.pieces[name], "no-room", self.rule)
        return None

    def pieces(self, table: "Hulk") -> list[str]:
        pieces = table.state.pieces.values()
        return [piece.id for piece in pieces if piece.square == NOWHERE and piece.unit.is_blip]

    def actions(self, table: "Hulk", piece: str) -> list[Action]:
        areas = [_assign(entry.id) for entry in with_room(table.state)]
        return [*areas, *map(Place, table.rules.inlets(table.state))]

    def perform(self, table: "Hulk", piece: str, action: Assign | Place) -> None:
        table.stack.append(Assignment())
        admit(table, table.state.pieces[piece], action)

    def piece_refusal(self, table: "Hulk", piece: str, text: str) -> Notice | None:
        action = Assign.parse(text)
        entry = action and table.state.board.entries.get(action.entry)
        if not entry:
            return None
        if is_shut(table.state, entry):
            return why_shut(table.state, entry)
        return Notice("refuse-entry-full", {"entry": entry.id}, self.rule)

    def offer(self, table: "Hulk", action: Assign | Place) -> Offer:
        offer = Offer.of(action)
        entry = table.state.board.entries.get(offer.entry or "")
        if entry and must_lurk(table.state, entry):
            offer.notes.append(Notice("note-must-lurk", {}, "classic.entry.forced-lurk"))
        return offer
