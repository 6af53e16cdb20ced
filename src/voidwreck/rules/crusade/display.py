"""Marine deployment on the strategic display, with rest, prison and replacements."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import END, Action
from voidwreck.engine.events import Pool
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import artefacts, boxes, casualties, traps, victory
from voidwreck.rules.crusade.actions import Assist, Free, Identify, Purge, Restore, Shift
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.rolls import GOOD, NEUTRAL, Roll
from voidwreck.rules.crusade.state import RESERVE, Counter, Play, State
from voidwreck.rules.crusade.terms import Terms
from voidwreck.rules.crusade.units import CURED_BY_REST, MARINES

MOVE, PRISON = "crusade.display.move", "crusade.trap.prison"
SPHINCTER = "crusade.objective.dermal-sphincter"
ESCAPE = 12


def layout(terms: Terms) -> dict[str, tuple[str, ...]]:
    return boxes.adjacent(RESERVE, ("assault", "recon"), terms.lines)


def missing(state: State, counter: Counter) -> list[int]:
    """The places in a squad's starting list whose models it has lost."""
    present = {model.id for model in state.members(counter.id)}
    return [place for place, (name, _) in enumerate(counter.starting) if name not in present]


def helpers(state: State) -> list[Counter]:
    """Those that could still stay in the reserve to help a prisoner."""
    return [each for each in state.counters_in(RESERVE) if not each.restless and not each.assisting]


class Deployment(Choice, frozen=True):
    """At set-up a counter may go to any box."""

    prompt = "display"
    asks = MARINES
    rule = MOVE
    insistent = True
    chore = True
    apart = True

    tried: tuple[str, ...] = ()
    """The prisoners that have had their roll."""

    def prisoners(self, state: State) -> list[str]:
        return [c.id for c in state.counters.values() if c.imprisoned and c.id not in self.tried]

    def options(self, table: Play) -> Sequence[Action]:
        state, links = table.state, layout(table.rules.terms)
        counters = [counter for counter in state.counters.values() if counter.box]
        reach = {
            each.id: links[each.box] if state.round else [box for box in links if box != each.box]
            for each in counters
            if not (each.moved or each.imprisoned or each.assisting)
        }
        actions, settled = boxes.shifts({each.id: each.box for each in counters}, reach)
        if not settled:
            return actions
        if prisoners := self.prisoners(state):
            actions += (*(Assist(each.id) for each in helpers(state)), *map(Free, prisoners))
        for counter in state.counters.values() if state.restorations else ():
            if not table.rules.lists.squads[counter.squad].hero and missing(state, counter):
                actions.append(Restore(counter.id))
        for model in state.troops.values():
            if model.artefacts:
                actions += artefacts.identifications(model)
            if model.has("infected") and state.counters[model.counter].box == RESERVE:
                actions.append(Purge(model.id))
        return [*actions, END]

    def take(self, table: Play, action: Action) -> None:
        state = table.state
        if action == END:
            self._end(table)
            return
        tried = (*self.tried, action.counter) if isinstance(action, Free) else self.tried
        table.push(replace(self, tried=tried))
        match action:
            case Shift():
                state.set_counter(action.token, box=action.box, moved=True, restless=True)
                rule = MOVE if state.round else "crusade.display.boxes"
                table.tell("crusade-shifted", rule, counter=action.token, box=action.box)
            case Assist():
                state.set_counter(action.counter, assisting=True)
                table.tell("crusade-assists", PRISON, counter=action.counter)
            case Free():
                table.push(Escape(action.counter))
            case Restore():
                _restore(table, state.counters[action.counter])
            case Identify():
                table.push(artefacts.Nature(action.piece, action.artefact - 1), victory.JUDGE)
            case Purge():
                table.push(victory.JUDGE)
                casualties.kill(
                    table, state.troops[action.piece], "crusade.trap.mind-slaver", "purged"
                )

    def _end(self, table: Play) -> None:
        """Prisoners not yet rolled for have the help of all who stayed."""
        state = table.state
        prisoners = self.prisoners(state)
        for counter in helpers(state) if prisoners else ():
            state.set_counter(counter.id, assisting=True)
        table.push(*map(Escape, prisoners), Rest((*self.tried, *prisoners), tuple(prisoners)))


def _restore(table: Play, counter: Counter) -> None:
    state, starting = table.state, list(counter.starting)
    for place in (lost := missing(state, counter)):
        unit = table.rules.lists.units[starting[place][1]]
        model = state.new_model(unit, MARINES, counter=counter.id)
        state.troops[model.id], starting[place] = model, (model.id, unit.id)
    state.set_counter(counter.id, starting=tuple(starting), box=counter.box or RESERVE)
    state.restorations -= 1
    table.tell("crusade-restored", SPHINCTER, counter=counter.id, count=len(lost))


class Escape(Roll, frozen=True):
    rule = PRISON

    counter: str

    def need(self, table: Play) -> int:
        return ESCAPE - sum(each.assisting for each in table.state.counters_in(RESERVE))

    def concerns(self, table: Play) -> Iterable[str]:
        return traps.sole_member(table, self.counter)

    def stakes(self, table: Play, faces: Pool, hero: Model) -> int:
        return GOOD if faces[0] >= self.need(table) else NEUTRAL

    def settle(self, table: Play, faces: Pool) -> None:
        need = self.need(table)
        result = "pass" if faces[0] >= need else "fail"
        self.report(table, "crusade-escape", faces, counter=self.counter, need=need, result=result)
        table.state.set_counter(self.counter, imprisoned=faces[0] < need)


class Rest(Step, frozen=True):
    """The end of the phase, unless a prisoner has just been freed and may still deploy."""

    tried: tuple[str, ...]
    just_rolled: tuple[str, ...]

    def run(self, table: Play) -> None:
        state = table.state
        if any(not state.counters[name].imprisoned for name in self.just_rolled):
            table.push(Deployment(self.tried))
            return
        rested = {each.id for each in state.counters_in(RESERVE) if not each.restless}
        for model in list(state.troops.values()):
            if model.counter in rested and any(map(model.has, CURED_BY_REST)):
                state.update(model.cured(*CURED_BY_REST).at_ease())
                table.tell("crusade-rested", "crusade.encounter.rest", piece=model.id)
        for counter in list(state.counters.values()):
            if counter.moved or counter.assisting or counter.restless:
                state.set_counter(counter.id, moved=False, assisting=False, restless=False)
        state.restorations = 0
