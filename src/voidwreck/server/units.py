"""The units' cards, which are public: a guest or a spectator may read them too."""

from functools import cache

from fastapi import APIRouter, Response
from starlette.exceptions import HTTPException

from voidwreck.engine.cards import UnitCard
from voidwreck.rules import RULE_SETS
from voidwreck.server.bodies import as_json

router = APIRouter(prefix="/api/units")


@cache
def _cards() -> dict[str, dict[str, UnitCard]]:
    return {name: {it.unit: it for it in kind.unit_cards()} for name, kind in RULE_SETS.items()}


@router.get("")
def list_units() -> Response:
    return as_json({rules: list(cards.values()) for rules, cards in _cards().items()})


@router.get("/{rules}/{unit}/{foe}")
def match_units(rules: str, unit: str, foe: str) -> Response:
    cards = _cards().get(rules, {})
    if unit not in cards or foe not in cards[unit].foes:
        raise HTTPException(404)
    return as_json([_odds(rules, unit, foe), _odds(rules, foe, unit)])


@cache
def _odds(rules: str, attacker: str, defender: str) -> dict[str, list[str]]:
    """Each shot's chance is in the order of the attacker's card."""
    kind, shots = RULE_SETS[rules], _cards()[rules][attacker].shots
    kills = (kind.shot_odds(attacker, defender, it.weapon, it.number, it.aimed) for it in shots)
    return {
        "assault": [str(chance) for chance in kind.assault_odds(attacker, defender)],
        "shots": [str(chance) for chance in kills],
    }
