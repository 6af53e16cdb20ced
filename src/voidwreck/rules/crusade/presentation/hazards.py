"""What a person should know before an action, a stop, or the end of a turn or of buying."""

from fractions import Fraction

from voidwreck.engine.actions import Action
from voidwreck.engine.dice import SURE
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Odds, Offer
from voidwreck.rules.crusade import (
    activation,
    conduct,
    declaring,
    display,
    endings,
    forces,
    reactions,
    teleport,
)
from voidwreck.rules.crusade.actions import Assist, Free, Identify, Purge
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import D12, ENEMY, MARINES

SWALLOW = "crusade.cell.swallow"


def of_stopping(table: Play, piece: Model, made: Offer) -> None:
    if piece.square not in table.state.field.ground.cells:
        return
    if not teleport.is_native(table, piece):
        made.warnings.append(Notice("crusade-warn-cell", {"piece": piece.id}, SWALLOW))
    elif piece.is_blip:
        # On one screen every blip seems able to teleport.
        made.notes.append(Notice("crusade-note-cell", {}, SWALLOW))


def of_finishing(table: Play, made: Offer) -> None:
    """The action under way would be over."""
    battle = table.state.field
    if battle.doing and (piece := battle.pieces.get(battle.doing.piece)):
        of_stopping(table, piece, made)
        if battle.doing.points and not battle.doing.over:
            args = {"other": piece.id, "count": battle.doing.points}
            made.notes.append(Notice("crusade-note-finishes", args, "crusade.action.declare"))


def of_declaring(table: Play, piece: Model, action: Action, free: bool, made: Offer) -> None:
    battle, kind = table.state.field, action.kind
    args = {"action": kind, "count": conduct.allowance(piece, kind)}
    # That a walk is an advance goes without saying, and its tip must not hide the board.
    if action != conduct.ADVANCE or made.kind != "walk":
        made.notes.append(Notice("crusade-note-declares", args, "crusade.action.declare"))
    if isinstance(action, declaring.DEEDS):
        seeing = reactions.witnesses(battle, ENEMY[piece.seat], piece.squares)
        # Counting the blips would betray their facings.
        if count := sum(not battle.pieces[name].is_blip for name in seeing):
            rule = "crusade.reaction.seen"
            made.notes.append(Notice("crusade-note-provokes", {"count": count}, rule))
    if conduct.needs_extra(piece) and not free:
        made.apart = True
        made.notes.append(
            Notice("crusade-note-extra", {"count": battle.extra}, "crusade.extra.spend")
        )
    if piece.watch:
        made.warnings.append(
            Notice("crusade-warn-watch", {"piece": piece.id}, "crusade.overwatch.set")
        )
    if declaring.near_cortex(battle, piece):
        if "faint" in piece.marks:
            args = {"piece": piece.id}
            made.warnings.append(Notice("crusade-warn-cortex", args, declaring.CORTEX))
        else:
            made.notes.append(Notice("crusade-note-cortex", {}, declaring.CORTEX))
    of_finishing(table, made)


def of_arriving(table: Play, before: Model, piece: Model, made: Offer) -> None:
    battle = table.state.field
    of_stopping(table, piece, made)
    if declaring.near_cortex(battle, piece) and not declaring.near_cortex(battle, before):
        made.notes.append(Notice("crusade-note-cortex-near", {}, declaring.CORTEX))


def of_ending(table: Play, seat: str, made: Offer) -> None:
    battle = table.state.field
    of_finishing(table, made)
    if not endings.holds_ground(battle, seat):
        if battle.kind == "big-battle":
            made.warnings.append(Notice("crusade-warn-field", {}, "crusade.variant.big-battle"))
        elif seat == MARINES:
            made.warnings.append(Notice("crusade-warn-withdrawal", {}, endings.GONE))
    fresh = [p for p in battle.side(seat) if not p.acted and activation.declarations(table, p)]
    if fresh:
        args = {"count": len(fresh), "piece": fresh[0].id}
        made.warnings.append(Notice("crusade-warn-idle", args, "crusade.action.turn"))


def of_last_purchase(table: Play, seat: str, rule: str, made: Offer) -> None:
    """Something more could still be bought."""
    state, terms, lists = table.state, table.rules.terms, table.rules.lists
    squads = (each.squad for each in state.counters.values())
    spent = forces.spent_on(terms, lists, squads) if seat == MARINES else state.hive_spent
    left = terms.budget[seat] - spent
    made.warnings.append(Notice("crusade-warn-unspent", {"count": left}, rule))


def of_care(table: Play, action: Action, made: Offer) -> None:
    """What is done for a counter or to one of its members, between battles."""
    match action:
        case Free():
            need = display.Escape(action.counter).need(table)
            made.odds += Odds.of(escape=min(SURE, Fraction(D12 + 1 - need, D12)))
        case Assist():
            made.notes.append(Notice("crusade-note-assist", {}, display.PRISON))
        case Purge():
            args = {"piece": action.piece}
            made.warnings.append(Notice("crusade-warn-purge", args, "crusade.trap.mind-slaver"))
        case Identify():
            made.warnings.append(Notice("crusade-warn-identify", {}, "crusade.artefact.find"))
