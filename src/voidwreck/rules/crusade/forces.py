"""What each side may still buy, and at what price."""

from collections.abc import Iterable, Sequence

from voidwreck.engine.events import Notice
from voidwreck.rules.crusade.catalogue import BIG_BATTLE_HERO_COST, BLIP_COST, Catalogue, Squad
from voidwreck.rules.crusade.terms import Terms
from voidwreck.rules.crusade.units import ALIENS, MARINES

COUNTERS = "ABCDEFGHIJKLMNOPQRSTUVWX"
TYRANID_BLIPS = COUNTERS[:16]
SLAVE_BLIPS = 8


def price(terms: Terms, squad: Squad) -> int:
    return BIG_BATTLE_HERO_COST if squad.hero and terms.game == "big-battle" else squad.cost


def spent_on(terms: Terms, lists: Catalogue, squads: Iterable[str]) -> int:
    return sum(price(terms, lists.squads[each]) for each in squads)


def squad_refusal(
    terms: Terms, lists: Catalogue, bought: Sequence[str], wanted: str
) -> Notice | None:
    """Why the Marine player cannot add this squad to those bought."""
    squad = lists.squads[wanted]
    if squad.chaos and not terms.variants.chaos:
        return _cannot("chaos-only", "crusade.variant.chaos-assault")
    if squad.hero and terms.game == "big-battle" and not terms.variants.heroes:
        return _cannot("no-heroes", "crusade.variant.big-battle")
    if squad.hero and wanted in bought:
        return _cannot("one-hero", "crusade.data.marine-squads")
    if len(bought) >= len(COUNTERS):
        return _cannot("no-counter", "crusade.force.marines")
    if spent_on(terms, lists, (*bought, wanted)) > terms.budget[MARINES]:
        return _cannot("too-dear", "crusade.force.marines")
    return None


def slave_refusal(
    terms: Terms, lists: Catalogue, bought: Sequence[str], spent: int, wanted: str
) -> Notice | None:
    """Why the Tyranid player, who has spent this much in all, cannot add it to those bought."""
    squad, variants = lists.slaves[wanted], terms.variants
    allowed = {
        "slave": not variants.stealers_only,
        "hybrid": variants.hybrid_blips or variants.stealers_only,
        "purestrain": variants.purestrain_blips or variants.stealers_only,
    }
    if not allowed[squad.kind]:
        rule = "hulk-assault" if squad.kind == "slave" else f"{squad.kind}-blips"
        return _cannot("variant", f"crusade.variant.{rule}")
    alike = sum(lists.slaves[each].kind == squad.kind for each in bought)
    letters = SLAVE_BLIPS if squad.kind == "slave" else len(COUNTERS)
    if bought.count(wanted) >= squad.most or alike >= letters:
        return _cannot("no-blip", "crusade.force.buy-slaves")
    if spent + squad.cost > terms.budget[ALIENS]:
        return _cannot("too-dear", "crusade.force.buy-slaves")
    return None


def blip_refusal(terms: Terms, spent: int, left: int) -> Notice | None:
    """Why one of the blips left cannot be bought."""
    if not left:
        return _cannot("no-blip", "crusade.force.buy-blips")
    if spent + BLIP_COST > terms.budget[ALIENS]:
        return _cannot("too-dear", "crusade.force.buy-blips")
    return None


def _cannot(cause: str, rule: str) -> Notice:
    return Notice("crusade-refuse-purchase", {"cause": cause}, rule)
