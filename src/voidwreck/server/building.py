"""The force builder's requests: a mission as a draft would make it, and the saved forces."""

import unicodedata

from msgspec.structs import asdict

from voidwreck.engine.events import Json
from voidwreck.missions import bundled_mission
from voidwreck.records.store import SavedForce, Store
from voidwreck.rules import RULE_SETS, edition_for, rule_set
from voidwreck.server import screen
from voidwreck.server.protocol import LONGEST_NAME, NewForce, Preview, refusal
from voidwreck.server.settings import Settings


def preview(wanted: Preview) -> Json:
    """An illegal draft is reviewed too, and shown on the card of the mission as it stands."""
    mission, draft = bundled_mission(wanted.mission), wanted.options
    builder = edition_for(mission.rules, draft).builder
    review = builder.review(mission.scenario, draft) if builder else None
    options = {"rules": draft.rules} if review and review.problems else asdict(draft)
    rules = rule_set(mission.rules, mission.scenario, options)
    return {
        "mission": screen.mission_card(mission, rules),
        "review": review,
        "roster": builder.roster() if builder else [],
    }


def save(store: Store[Settings], wanted: NewForce) -> SavedForce:
    """Any list of known units is kept: whether it is legal depends on the mission."""
    name = unicodedata.normalize("NFC", wanted.name).strip()
    if not 0 < len(name) <= LONGEST_NAME or "Cc" in map(unicodedata.category, name):
        raise refusal("force-name", most=LONGEST_NAME)
    builder = RULE_SETS[wanted.rules].builder if wanted.rules in RULE_SETS else None
    known = {profile.unit for profile in builder.roster()} if builder else set()
    if not wanted.units or not known.issuperset(wanted.units):
        raise refusal("force-units")
    return store.save_force(name, wanted.rules, wanted.units)
