"""The lists in force in a game, as the page is sent them."""

from msgspec.structs import asdict

from voidwreck.engine.events import Json, Notice
from voidwreck.rules.crusade import boxes, deck, forces
from voidwreck.rules.crusade.catalogue import BLIP_COST, Catalogue
from voidwreck.rules.crusade.terms import Terms
from voidwreck.rules.crusade.tiles import KITS
from voidwreck.rules.crusade.units import SINGLE_SHOT, Unit, Weapon

_AMMO = {0: "unlimited", SINGLE_SHOT: "single"}
_RANKS = ("recon", "assault", "ambush", "first", "second")
_ALWAYS = ("buy", "handicap", "hybrid_blips", "purestrain_blips", "chaos")
_OPTIONS = {
    "first-game": (),
    "assault": (*_ALWAYS, "hulk_blips", "floor_plans", "stealers_only", "air_vents", "bids"),
    "big-battle": (*_ALWAYS, "hulk_blips", "heroes"),
}
"""Those that mean something in each kind of game."""


def plain(terms: Terms, lists: Catalogue) -> Json:
    def is_listed(refusal: Notice | None) -> bool:
        return refusal is None or refusal.args["cause"] == "too-dear"

    squads = (
        s for s in lists.squads.values() if is_listed(forces.squad_refusal(terms, lists, (), s.id))
    )
    slaves = (
        s
        for s in lists.slaves.values()
        if is_listed(forces.slave_refusal(terms, lists, (), 0, s.id))
    )
    cards = [*deck.primaries(terms, lists), *[deck.DUCT] * len(terms.lines), *deck.ordinary(lists)]
    lines = {} if terms.variants.stealers_only else lists.blips
    return {
        "units": {name: plain_unit(unit) for name, unit in lists.units.items()},
        "weapons": {name: plain_weapon(weapon) for name, weapon in lists.fired.items()},
        "squads": [
            {"id": s.id, "cost": forces.price(terms, s), "hero": s.hero, "loadouts": s.loadouts}
            for s in squads
        ],
        "blips": [{"id": unit, "models": [unit] * count} for unit, count in lines.items()],
        "blip_cost": BLIP_COST,
        "pool": len(forces.TYRANID_BLIPS),
        "room": {rank: boxes.limit(rank) for rank in _RANKS},
        "terms": _terms(terms),
        "slaves": [{"id": s.id, "cost": s.cost, "models": s.models} for s in slaves],
        "cards": [
            {"id": card, "kind": deck.kind_of(terms, lists, card), "count": cards.count(card)}
            for card in dict.fromkeys(cards)
        ],
        "tiles": {
            name: {str(n): rows for n, rows in kit.drawings.items()} for name, kit in KITS.items()
        },
    }


def _terms(terms: Terms) -> Json:
    return {
        "options": list(_OPTIONS[terms.game]),
        "variants": asdict(terms.variants),
        "budget": dict(terms.budget),
        "column": terms.column,
        "buying": terms.buying,
    }


def plain_unit(unit: Unit) -> Json:
    return {key: value for key, value in asdict(unit).items() if key not in ("conditions", "base")}


def plain_weapon(weapon: Weapon) -> Json:
    return {
        "ammo": _AMMO.get(weapon.ammo, weapon.ammo),
        "target": weapon.target,
        "snap": weapon.snap and asdict(weapon.snap),
        "aimed": weapon.aimed and asdict(weapon.aimed),
    }
