"""Ready-made forces, bought by the rules that players buy by."""

from collections import Counter
from dataclasses import replace

from voidwreck.engine.events import Notice
from voidwreck.missions.crusade import schema
from voidwreck.missions.crusade.ids import all_known
from voidwreck.missions.problems import KeyPath, Report
from voidwreck.rules.crusade import forces
from voidwreck.rules.crusade.catalogue import BLIP_COST, Catalogue, Squad
from voidwreck.rules.crusade.scenario import Scenario
from voidwreck.rules.crusade.terms import Terms
from voidwreck.rules.crusade.units import ALIENS, MARINES


def with_first_forces(scenario: Scenario) -> Scenario:
    """The contents of the box, which the first game is played with."""
    pool = ("warrior-deathspitter",) * 8 + ("warrior-boneswords",) * 8
    return replace(scenario, squads=(("scout-squad", 1),) * 3, pool=pool, draws=5)


def with_forces(
    scenario: Scenario, terms: Terms, file: schema.MissionFile, report: Report
) -> Scenario:
    lists = scenario.catalogue
    if all(forces.squad_refusal(terms, lists, (), id) for id in lists.squads):
        report.add(("lists", "squads"), "nothing-to-buy", most=terms.budget[MARINES])
    if file.marines is None or file.tyranids is None:
        if file.marines or file.tyranids:
            report.add(("marines" if file.marines else "tyranids",), "one-force")
        return scenario
    slaves = _slaves(file.tyranids, terms, lists, report)
    spent = sum(lists.slaves[id].cost for id in slaves)
    pool = _pool(file.tyranids, terms, lists, report)
    if terms.game == "big-battle":
        spent += BLIP_COST * len(pool)
    draws = _draws(file.tyranids, terms, lists, spent, report)
    _check_total(spent + draws * BLIP_COST, terms.budget[ALIENS], ("tyranids",), report)
    if not (draws or spent or report.problems):
        report.add(("tyranids",), "empty", key="tyranids")
    squads = _squads(file.marines, terms, lists, report)
    return replace(scenario, squads=squads, pool=pool, draws=draws, slaves=slaves)


def _squads(
    table: schema.MarinesTable, terms: Terms, lists: Catalogue, report: Report
) -> tuple[tuple[str, int], ...]:
    bought: list[tuple[str, int]] = []
    for index, item in enumerate(table.squads):
        where = ("marines", "squads", index)
        purchase = schema.Purchase(item) if isinstance(item, str) else item
        if id := report.known((*where, "squad"), purchase.squad, lists.squads):
            earlier = [each for each, _ in bought]
            _tell(forces.squad_refusal(terms, lists, earlier, id), id, where, report)
            bought.append((id, _loadout(lists.squads[id], purchase.options, where, report)))
    spent = forces.spent_on(terms, lists, (id for id, _ in bought))
    _check_total(spent, terms.budget[MARINES], ("marines", "squads"), report)
    return tuple(bought)


def _loadout(squad: Squad, options: list[str], where: KeyPath, report: Report) -> int:
    swap, where = squad.swap, (*where, "options")
    most = swap.most if swap else 0
    if len(options) > most:
        report.add(where, "squad-options", word=squad.id, most=most)
    if swap is None or len(options) > most:
        return 1
    chosen = all_known(options, (swap.unit, *swap.into), where, report)
    wanted = Counter(squad.models) + Counter(chosen) - Counter({swap.unit: len(chosen)})
    return [Counter(models) for models in squad.loadouts].index(wanted) + 1


def _slaves(
    table: schema.TyranidsTable, terms: Terms, lists: Catalogue, report: Report
) -> tuple[str, ...]:
    bought: list[str] = []
    for index, word in enumerate(table.slaves):
        where = ("tyranids", "slaves", index)
        if id := report.known(where, word, lists.slaves):
            _tell(forces.slave_refusal(terms, lists, bought, 0, id), id, where, report)
            bought.append(id)
    return tuple(bought)


def _pool(
    table: schema.TyranidsTable, terms: Terms, lists: Catalogue, report: Report
) -> tuple[str, ...]:
    where, count, most = ("tyranids", "pool"), sum(table.pool.values()), len(forces.TYRANID_BLIPS)
    if terms.variants.stealers_only:
        if count:
            report.add(where, "stealers-pool")
        return ()
    if count > most or (count < most and terms.game != "big-battle"):
        report.add(where, "pool-size", count=count, most=most, game=terms.game)
    lines = ((report.known((*where, word), word, lists.blips), n) for word, n in table.pool.items())
    return tuple(line for line, n in lines if line for _ in range(n))


def _draws(
    table: schema.TyranidsTable, terms: Terms, lists: Catalogue, spent: int, report: Report
) -> int:
    """By default, as many as the points left will buy. A big battle has only hulk blips to draw."""
    where, variants = ("tyranids", "draws"), terms.variants
    most = 0 if variants.stealers_only or terms.game == "big-battle" else len(forces.TYRANID_BLIPS)
    most += len(lists.hulk_blips) if variants.hulk_blips or variants.stealers_only else 0
    if table.draws is None:
        return max(0, min(most, (terms.budget[ALIENS] - spent) // BLIP_COST))
    if table.draws > most:
        report.add(where, "draws", most=most)
    return min(table.draws, most)


def _tell(refusal: Notice | None, id: str, where: KeyPath, report: Report) -> None:
    """Prices are left to `_check_total`, which says by how much a force is too dear."""
    if refusal is not None and refusal.args["cause"] != "too-dear":
        report.add(where, "purchase", word=id, cause=refusal.args["cause"])


def _check_total(spent: int, budget: int, where: KeyPath, report: Report) -> None:
    if spent > budget:
        report.add(where, "over-budget", count=spent, most=budget)
