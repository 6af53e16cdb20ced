"""A crusade's terms, forces and variants, a line each, for its briefing."""

from collections.abc import Iterator

from msgspec.structs import asdict

from voidwreck.engine.events import Notice
from voidwreck.rules.crusade.catalogue import BOOK
from voidwreck.rules.crusade.scenario import Scenario
from voidwreck.rules.crusade.terms import Terms
from voidwreck.rules.crusade.units import ALIENS, MARINES

_VARIANT_RULES = {
    "hulk_blips": "hulk-blips",
    "hybrid_blips": "hybrid-blips",
    "purestrain_blips": "purestrain-blips",
    "floor_plans": "floor-plans",
    "stealers_only": "hulk-assault",
    "chaos": "chaos-assault",
    "heroes": "big-battle",
}


def facts_of(scenario: Scenario, terms: Terms) -> list[Notice]:
    return [_goal(terms), *_forces(scenario, terms), *_variants(scenario, terms)]


def _goal(terms: Terms) -> Notice:
    if terms.game == "first-game":
        return Notice("fact-first-game", {}, "crusade.first-game.victory")
    if terms.game == "big-battle":
        return Notice("fact-big-battle", {}, "crusade.variant.big-battle")
    if terms.vp_to_win is None:
        return Notice("fact-air-vents", {}, "crusade.variant.hulk-assault")
    return Notice("fact-vp", {}, "crusade.victory.objectives")


def _forces(scenario: Scenario, terms: Terms) -> Iterator[Notice]:
    """The Tyranids' roster is their secret."""
    if terms.buying:
        points = {"marines": terms.budget[MARINES], "tyranids": terms.budget[ALIENS]}
        yield Notice("fact-buying", {**points}, "crusade.force.size")
    else:
        squads = {"points": terms.budget[MARINES], "squads": [id for id, _ in scenario.squads]}
        yield Notice("fact-attackers", squads, "crusade.force.marines")
        yield Notice("fact-hive", {"points": terms.budget[ALIENS]}, "crusade.force.buy-blips")
    if terms.game != "big-battle":
        yield Notice("fact-column", {"column": terms.column}, "crusade.reinforce.roll")


def _variants(scenario: Scenario, terms: Terms) -> Iterator[Notice]:
    for name, value in asdict(terms.variants).items():
        if name in _VARIANT_RULES and value not in (False, "none"):
            variant = "wide" if value == "wide" else name.replace("_", "-")
            rule = f"crusade.variant.{_VARIANT_RULES[name]}"
            yield Notice("fact-variant", {"variant": variant}, rule)
    lists = scenario.catalogue
    troops = ("units", "weapons", "squads", "slaves", "blips", "hulk_blips")
    for kind, names in (("forces", troops), ("cards", ("cards", "tables"))):
        if any(getattr(lists, name) != getattr(BOOK, name) for name in names):
            yield Notice("fact-variant", {"variant": kind}, f"crusade.variant.custom-{kind}")
