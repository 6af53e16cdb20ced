"""Turning cards, and the routes among them: passages, blocked passages and ducts."""

from collections.abc import Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import END, Action
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import deck
from voidwreck.rules.crusade.actions import Bypass, Duct, Explore
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.state import Line, Play, disclose
from voidwreck.rules.crusade.units import MARINES

BLOCKED = "blocked-passage"
DRAW, DUCT = "crusade.explore.draw", "crusade.explore.duct"


def kind_of(table: Play, card: str) -> str:
    return deck.kind_of(table.rules.terms, table.rules.lists, card)


def pile_of(line: Line) -> tuple[str, ...]:
    return line.core if line.in_core else line.perimeter


def take_duct(table: Play, line: str, rule: str) -> None:
    table.state.set_line(line, in_core=True, duct=False, perimeter=())
    table.tell("crusade-duct", rule, line=line)


class Exploration(Choice, frozen=True):
    prompt = "explore"
    asks = MARINES
    rule = DRAW
    chore = True
    apart = True

    done: tuple[str, ...] = ()
    scouting: tuple[str, ...] = ()
    """The lines that may turn a second card."""

    def options(self, table: Play) -> Sequence[Action]:
        state, actions = table.state, list[Action]()
        for line in state.lines.values():
            is_second = line.id in self.scouting
            if (line.id in self.done and not is_second) or not state.recon(line.id):
                continue
            if kind_of(table, line.face_up) == "blocked" or (not line.face_up and pile_of(line)):
                actions.append(Explore(line.id))
            if line.duct and not line.face_up and not is_second:
                actions.append(Duct(line.id))
        return [*actions, END] if actions else ()

    def take(self, table: Play, action: Action) -> None:
        if not isinstance(action, Explore | Duct):
            return
        state, line = table.state, table.state.lines[action.line]
        scouting = tuple(name for name in self.scouting if name != line.id)
        rest = Exploration((*self.done, line.id), scouting)
        if isinstance(action, Duct):
            table.push(rest)
            take_duct(table, line.id, "crusade.explore.duct-later")
        elif line.face_up:
            table.push(rest)
            state.set_line(line.id, face_up="")
            table.tell("crusade-unblocked", "crusade.explore.blocked", line=line.id)
        else:
            is_passage = kind_of(table, pile_of(line)[0]) == "passage"
            again = is_passage and line.id not in self.done and _scouts_lead(table, line.id)
            table.push(replace(rest, scouting=(*scouting, line.id)) if again else rest)
            _turn_card(table, line)


def _scouts_lead(table: Play, line: str) -> bool:
    counter = table.state.recon(line)
    if counter is None or not table.rules.lists.squads[counter.squad].scouts:
        return False
    own = {unit for _, unit in counter.starting}
    members = table.state.members(counter.id)
    return any(model.stranger is None and model.unit.id in own for model in members)


def _turn_card(table: Play, line: Line) -> None:
    state, (card, *rest) = table.state, pile_of(line)
    kind = kind_of(table, card)
    state.set_line(
        line.id,
        **{"core" if line.in_core else "perimeter": tuple(rest)},
        turned=(*line.turned, card),
        face_up="" if kind in ("passage", "duct") else card,
        today="found",
    )
    rules = {
        "passage": "crusade.explore.passage",
        "blocked": "crusade.explore.blocked",
        "duct": DUCT,
    }
    disclose(table, "crusade-card", rules.get(kind, DRAW), line=line.id, card=card, kind=kind)
    if kind == "duct":
        table.push(FindDuct(line.id))
    elif kind == "ambush" and state.captured("sensory-cluster"):
        table.push(Avoidance(line.id))


class FindDuct(Step, frozen=True):
    line: str

    def run(self, table: Play) -> None:
        if not table.state.lines[self.line].in_core:
            table.state.set_line(self.line, duct=True)
            table.push(DuctChoice(self.line))


class LineChoice(Choice, frozen=True):
    asks = MARINES
    optional = True
    chore = True
    apart = True

    line: str


class DuctChoice(LineChoice, frozen=True):
    prompt = "duct"
    rule = DUCT

    def options(self, table: Play) -> Sequence[Action]:
        return (Duct(self.line),)

    def take(self, table: Play, action: Action) -> None:
        take_duct(table, self.line, DUCT)


class Avoidance(LineChoice, frozen=True):
    prompt = "avoid"
    rule = "crusade.objective.sensory-cluster"

    def options(self, table: Play) -> Sequence[Action]:
        return (Bypass(self.line),)

    def take(self, table: Play, action: Action) -> None:
        card = table.state.lines[self.line].face_up
        table.state.set_line(self.line, face_up="")
        table.tell("crusade-bypassed", self.rule, line=self.line, card=card)
