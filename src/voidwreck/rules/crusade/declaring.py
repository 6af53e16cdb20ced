"""Beginning an action, which the energy cortex may prevent, and finishing it."""

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import NOWHERE
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import (
    blips,
    casualties,
    conduct,
    movement,
    operating,
    reactions,
    sight,
    teleport,
)
from voidwreck.rules.crusade.actions import Depart, Reload
from voidwreck.rules.crusade.field import Battle, Doing
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.rolls import BAD, DEADLY, NEUTRAL, RollFor
from voidwreck.rules.crusade.state import Play

CORTEX = "crusade.objective.energy-cortex"
CORTEX_RANGE = 6
DEEDS = (Reload, Depart)
"""Declaring one of these does it at once, so the enemy may react."""
_RULES = {"pounce": "crusade.tyranid.grabber-slasher", "depart": "crusade.cell.leave"}


class Declare(Step, frozen=True):
    piece: str
    seat: str
    action: Action
    free: bool

    def run(self, table: Play) -> None:
        battle, kind = table.state.field, self.action.kind
        piece = battle.pieces.get(self.piece)
        # Finishing the last action may have killed it, or changed what it can do.
        if (
            piece is None
            or piece.seat != self.seat
            or self.action not in conduct.kinds(table, piece)
        ):
            return
        extra = conduct.needs_extra(piece) and not self.free
        battle.extra -= extra
        battle.consulted = False
        rule = _RULES.get(kind, f"crusade.action.{kind}")
        cause = "extra" if extra else "normal"
        table.tell("crusade-declared", rule, piece=piece.id, action=kind, cause=cause)
        if piece.watch:
            table.tell(
                "crusade-unmarked", "crusade.overwatch.set", piece=piece.id, marker="overwatch"
            )
        piece = replace(piece, acted=piece.acted + 1, watch="")
        battle.put(piece)
        if near_cortex(battle, piece):
            table.push(Faint(piece.id, self.action))
        else:
            begin(table, piece.unmarked("faint"), self.action)


def begin(table: Play, piece: Model, action: Action) -> None:
    battle = table.state.field
    if isinstance(action, DEEDS):
        table.push(reactions.provoking(battle, piece))
    if isinstance(action, Depart):
        teleport.depart(table, piece)
        return
    compelled = conduct.compulsion(table, piece) is not None
    if isinstance(action, Reload):
        piece = replace(piece, empty=tuple(each for each in piece.empty if each != action.weapon))
        table.tell(
            "crusade-reloaded", "crusade.action.reload", piece=piece.id, weapon=action.weapon
        )
        compelled = False
    battle.put(piece)
    battle.doing = Doing(
        piece.id,
        action.kind,
        conduct.allowance(piece, action.kind),
        phased="phased" in piece.marks,
        compelled=compelled,
        quarry=piece.quarry,
    )


def near_cortex(battle: Battle, piece: Model) -> bool:
    marker = battle.ground.marker
    if marker is None or marker.card != "energy-cortex" or marker.wrecked or piece.is_blip:
        return False
    return "immune" not in piece.unit.traits and sight.within(piece, marker.squares, CORTEX_RANGE)


class Faint(RollFor, frozen=True):
    rule = CORTEX

    action: Action

    def worth(self, table: Play, model: Model, face: int) -> int:
        return NEUTRAL if face > 3 else DEADLY if "faint" in model.marks else BAD

    def apply(self, table: Play, model: Model, face: int) -> None:
        battle = table.state.field
        result = "pass" if face > 3 else "fail"
        self.report(table, "crusade-cortex", (face,), piece=model.id, result=result)
        if face > 3:
            begin(table, model.unmarked("faint"), self.action)
            return
        table.push(teleport.Swallow(model.id), blips.EXPOSURE)
        if "faint" in model.marks:
            casualties.kill(table, model, CORTEX, "cortex")
            return
        alone = [own for own in model.squares if not battle.company(model, own)]
        fallen = replace(model, square=alone[0], cover=NOWHERE) if alone else model
        marks = ("faint",) if model.unit.can_go_prone else ("faint", "fainted")
        battle.put(replace(fallen, prone=True).marked(*marks))
        table.tell("crusade-marked", CORTEX, piece=model.id, marker="prone")


class Finish(Step, frozen=True):
    def run(self, table: Play) -> None:
        battle = table.state.field
        doing, battle.doing = battle.doing, None
        piece = battle.pieces.get(doing.piece) if doing else None
        if doing is None or piece is None:
            return
        settled = movement.settle(table, piece, doing)
        if settled is not piece:
            table.push(blips.EXPOSURE)
        if "dying" in piece.marks:
            table.push(blips.EXPOSURE)
            casualties.kill(table, settled, casualties.ZOAT)
            return
        if settled.square in battle.ground.cells:
            table.push(teleport.Swallow(piece.id))
        if doing.phased:
            table.push(operating.PhaseRoll(piece.id), blips.EXPOSURE)


FINISH = Finish()
