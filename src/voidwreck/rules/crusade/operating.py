"""An artefact in battle: activating it, switching it off, and its failing or going."""

from voidwreck.engine.actions import Action
from voidwreck.rules.crusade import artefacts, blasts, devices
from voidwreck.rules.crusade.actions import Activate, SwitchOff
from voidwreck.rules.crusade.blow import explosion
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.rolls import BAD, DEADLY, NEUTRAL, ReactionRoll, RollFor
from voidwreck.rules.crusade.state import Play

ASSASSINATOR = "crusade.artefact.assassinator"
SWITCHED = {"phase-shifter": "phased", "reflector-field": "field"}
"""The mark that each gives while it is on."""


def activations(battle: Battle, piece: Model) -> list[Action]:
    return [
        Activate(number)
        for number, artefact in enumerate(piece.artefacts, 1)
        if not artefact.nature or _can_use(battle, piece, artefact.nature)
    ]


def _can_use(battle: Battle, piece: Model, nature: str) -> bool:
    if nature == "assassinator":
        return not any(each.master == piece.id for each in battle.pieces.values())
    return nature != "multi-weapon" and SWITCHED.get(nature) not in piece.marks


def activate(table: Play, piece: Model, index: int) -> None:
    if nature := piece.artefacts[index].nature:
        devices.use(table, piece, nature)
    else:
        table.push(Fumbling(piece.id, index))


def switches(battle: Battle, piece: Model) -> list[Action]:
    alone = all(s in battle.ground.passable and len(battle.at[s]) == 1 for s in piece.squares)
    on = (nature for nature, mark in SWITCHED.items() if mark in piece.marks)
    return [SwitchOff(nature) for nature in on if alone or nature != "phase-shifter"]


def switch_off(table: Play, piece: Model, nature: str) -> None:
    table.state.update(piece.unmarked(SWITCHED[nature]))
    rule = f"crusade.artefact.{nature}"
    table.tell("crusade-unmarked", rule, piece=piece.id, marker=SWITCHED[nature])


class Fumbling(ReactionRoll, frozen=True):
    rule = "crusade.artefact.activate"

    index: int

    def passed(self, table: Play, model: Model) -> None:
        table.push(artefacts.Nature(model.id, self.index))


class PhaseRoll(RollFor, frozen=True):
    rule = "crusade.artefact.phase-shifter"

    def victims(self, table: Play, model: Model) -> list[Model]:
        battle = table.state.field
        if "phased" not in model.marks or not model.on_board:
            return []
        if model.cover < 0 and len(battle.at[model.square]) > 1:
            return battle.occupants(model.square)
        return [] if model.square in battle.ground.passable else [model]

    def worth(self, table: Play, model: Model, face: int) -> int:
        return NEUTRAL if face > 3 else DEADLY if self.victims(table, model) else BAD

    def apply(self, table: Play, model: Model, face: int) -> None:
        args = {"artefact": "phase-shifter", "result": "pass" if face > 3 else "fail"}
        self.report(table, "crusade-device", (face,), piece=model.id, **args)
        if face <= 3:
            names = [victim.id for victim in self.victims(table, model)]
            table.state.update(model.without("phase-shifter").unmarked("phased"))
            devices.slay(table, names, self.rule)


def departed(table: Play, model: Model, died: bool) -> None:
    """A model has died, changed sides or teleported away, which may matter to an assassinator."""
    battle = table.state.battle
    if battle is None:
        return
    if died and model.master and (bearer := battle.pieces.get(model.master)):
        battle.put(bearer.without("assassinator"))
    machines = [each for each in battle.pieces.values() if model.id in (each.master, each.quarry)]
    for machine in machines:
        battle.remove(machine.id)
        blows_up = died and machine.master == model.id
        cause = "exploded" if blows_up else "recalled"
        table.tell("crusade-removed", ASSASSINATOR, piece=machine.id, cause=cause, roster=[])
        if blows_up and machine.on_board:
            area = blasts.burst_area(battle.ground, machine.square)
            blasts.explode(table, explosion(machine.id, "assassinator", 2), area, ASSASSINATOR)
