"""Buying forces, or taking those that the mission has ready."""

from collections.abc import Callable, Sequence

from voidwreck.engine.actions import END, Action
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import forces, network
from voidwreck.rules.crusade.actions import Breed, Buy, Draw, Enlist
from voidwreck.rules.crusade.catalogue import BLIP_COST, HYBRID, Catalogue
from voidwreck.rules.crusade.forces import COUNTERS, TYRANID_BLIPS
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.state import HIVE, POOL, Blip, Counter, Play, State
from voidwreck.rules.crusade.terms import Terms
from voidwreck.rules.crusade.units import ALIENS, MARINES


def buy_squad(table: Play, squad: str, loadout: int) -> None:
    state, lists = table.state, table.rules.lists
    letter, units = COUNTERS[len(state.counters)], lists.squads[squad].loadouts[loadout - 1]
    models = [state.new_model(lists.units[unit], MARINES, counter=letter) for unit in units]
    state.troops |= {model.id: model for model in models}
    state.counters[letter] = Counter(letter, squad, tuple((m.id, m.unit.id) for m in models))
    table.tell("crusade-bought", "crusade.force.marines", counter=letter, squad=squad)


def lines_given(state: State) -> int:
    return sum(name in state.blips for name in TYRANID_BLIPS)


def breed(state: State, terms: Terms, lists: Catalogue, unit: str) -> None:
    """Give the next blip its line. In a big battle that buys it."""
    letter, models = TYRANID_BLIPS[lines_given(state)], (unit,) * lists.blips[unit]
    is_bought = terms.game == "big-battle"
    state.blips[letter] = Blip(letter, unit, models, HIVE if is_bought else POOL, models)
    state.hive_spent += BLIP_COST * is_bought


def add_hulk_blips(state: State, terms: Terms, lists: Catalogue) -> None:
    wanted = terms.variants.hulk_blips or terms.variants.stealers_only
    for letter, size in zip(COUNTERS, lists.hulk_blips if wanted else (), strict=False):
        models = ("genestealer",) * size
        state.blips[f"hulk-{letter}"] = Blip(f"hulk-{letter}", "hulk", models, POOL, models)


def enlist(state: State, lists: Catalogue, name: str, roll: Callable[[int], int]) -> None:
    squad, hybrids = lists.slaves[name], lists.tables["hybrids"]
    models = tuple(
        hybrids.read(roll(hybrids.sides)).result if unit == HYBRID else unit
        for unit in squad.models
    )
    letter = COUNTERS[sum(each.startswith(f"{squad.kind}-") for each in state.blips)]
    state.blips[f"{squad.kind}-{letter}"] = Blip(f"{squad.kind}-{letter}", name, models, HIVE)
    state.hive_spent += squad.cost


def _purchase(table: Play, action: Action) -> None:
    state, rules = table.state, table.rules
    if isinstance(action, Breed):
        breed(state, rules.terms, rules.lists, action.unit)
    elif isinstance(action, Enlist):
        enlist(state, rules.lists, action.squad, lambda n: table.dice.roll(1, n, network.STREAM)[0])
    else:
        network.draw_blip(table)
        state.hive_spent += BLIP_COST


def purchases(state: State, terms: Terms, lists: Catalogue) -> list[Action]:
    """What the Tyranid player could do next."""
    lines = [] if terms.variants.stealers_only else [*map(Breed, lists.blips)]
    unnamed, spent = len(TYRANID_BLIPS) - lines_given(state), state.hive_spent
    if lines and unnamed and terms.game != "big-battle":
        return [*lines]
    actions: list[Action] = []
    if not forces.blip_refusal(terms, spent, unnamed):
        actions += lines
    if not forces.blip_refusal(terms, spent, len(state.blips_in(POOL))):
        actions.append(Draw())
    bought = [blip.source for blip in state.blips.values() if not blip.full]
    allowed = (s for s in lists.slaves if not forces.slave_refusal(terms, lists, bought, spent, s))
    actions += map(Enlist, allowed)
    return [*actions, END] if spent or not actions else actions


class ReadyMade(Step, frozen=True):
    def run(self, table: Play) -> None:
        scenario = table.rules.scenario
        for squad, loadout in scenario.squads:
            buy_squad(table, squad, loadout)
        for action in (*map(Breed, scenario.pool), *[Draw()] * scenario.draws):
            _purchase(table, action)
        for squad in scenario.slaves:
            _purchase(table, Enlist(squad))


class MarinePurchases(Choice, frozen=True):
    prompt = "buy"
    asks = MARINES
    rule = "crusade.force.marines"
    insistent = True
    chore = True

    def options(self, table: Play) -> Sequence[Action]:
        terms, lists = table.rules.terms, table.rules.lists
        bought = [counter.squad for counter in table.state.counters.values()]
        actions: list[Action] = [
            Buy(squad.id, number)
            for squad in lists.squads.values()
            if not forces.squad_refusal(terms, lists, bought, squad.id)
            for number in range(1, len(squad.loadouts) + 1)
        ]
        return [*actions, END] if bought else actions

    def take(self, table: Play, action: Action) -> None:
        if isinstance(action, Buy):
            buy_squad(table, action.squad, action.loadout)
            table.push(self)


class TyranidPurchases(Choice, frozen=True):
    prompt = "breed"
    asks = ALIENS
    rule = "crusade.force.blip-pool"
    secret = True
    chore = True

    def options(self, table: Play) -> Sequence[Action]:
        return purchases(table.state, table.rules.terms, table.rules.lists)

    def take(self, table: Play, action: Action) -> None:
        if action != END:
            _purchase(table, action)
            table.push(self)
