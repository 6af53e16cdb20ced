"""Artefacts: finding one, and learning what it is."""

from collections.abc import Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Choose
from voidwreck.rules.crusade import casualties, devices, hits
from voidwreck.rules.crusade.actions import Identify
from voidwreck.rules.crusade.blow import explosion
from voidwreck.rules.crusade.model import Artefact, Model
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.rolls import DEADLY, GOOD, RollFor
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import MARINES

FIND = "crusade.artefact.find"
_FATAL = ("infernal-machine", "warp-tunnel", "daemon-gate")


class Bearer(Choice, frozen=True):
    prompt = "bearer"
    asks = MARINES
    rule = FIND
    chore = True
    apart = True

    counter: str
    table: str

    def options(self, table: Play) -> Sequence[Action]:
        return [Choose(model.id) for model in table.state.members(self.counter)]

    def take(self, table: Play, action: Choose) -> None:
        model = table.state.troops[action.piece]
        table.state.update(replace(model, artefacts=(*model.artefacts, Artefact(self.table))))
        table.tell("crusade-artefact", FIND, piece=model.id)
        table.push(Curiosity(model.id))


class Curiosity(Choice, frozen=True):
    prompt = "identify"
    asks = MARINES
    rule = FIND
    optional = True

    piece: str

    def about(self, table: Play) -> str:
        return self.piece

    def options(self, table: Play) -> Sequence[Action]:
        return identifications(table.state.troops[self.piece])[-1:]

    def take(self, table: Play, action: Identify) -> None:
        table.push(Nature(action.piece, action.artefact - 1))


def identifications(model: Model) -> list[Action]:
    return [Identify(model.id, n) for n, each in enumerate(model.artefacts, 1) if not each.nature]


class Nature(RollFor, frozen=True):
    rule = FIND

    index: int

    def sides(self, table: Play) -> int:
        return table.rules.lists.tables[self.model(table).artefacts[self.index].table].sides

    def read(self, table: Play, model: Model, face: int) -> str:
        return table.rules.lists.tables[model.artefacts[self.index].table].read(face).result

    def worth(self, table: Play, model: Model, face: int) -> int:
        return DEADLY if self.read(table, model, face) in _FATAL else GOOD

    def apply(self, table: Play, model: Model, face: int) -> None:
        nature, carried = self.read(table, model, face), list(model.artefacts)
        rule = f"crusade.artefact.{nature}"
        self.report(
            table, "crusade-identified", (face,), rule=rule, piece=model.id, artefact=nature
        )
        carried[self.index] = replace(carried[self.index], nature=nature)
        table.state.update(model := replace(model, artefacts=tuple(carried)))
        if table.state.battle is not None:
            devices.use(table, model, nature, first=True)
        elif nature in _FATAL:
            _misfire(table, model, nature)


def _misfire(table: Play, bearer: Model, nature: str) -> None:
    """Outside battle."""
    state, rule = table.state, f"crusade.artefact.{nature}"
    box = state.counters[bearer.counter].box
    for model in [bearer] if nature == "daemon-gate" else state.members(bearer.counter):
        casualties.kill(table, model, rule, "artefact")
    if nature == "infernal-machine":
        blow = explosion(bearer.id, nature, 2)
        others = (
            model for counter in state.counters_in(box) for model in state.members(counter.id)
        )
        table.push(*(step for model in others for step in hits.strike(table, blow, model)))
