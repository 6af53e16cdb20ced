"""The force builder's requests: a mission as a draft would make it, and the saved forces."""

from voidwreck.engine.events import Json
from voidwreck.missions import Mission, mission_card
from voidwreck.records.forces import SavedForce, SavedForces
from voidwreck.rules import RULE_SETS, choose, rule_set
from voidwreck.server.protocol import LONGEST_NAME, NewForce, one_line, refusal


def preview(mission: Mission, options: Json) -> Json:
    """An illegal draft is reviewed too, and shown on the card of the mission as it stands."""
    kind, draft = choose(mission.rules, options)
    review = kind.review(mission.scenario, draft)
    played = {"rules": kind.name} if review and review["problems"] else options
    rules = rule_set(mission.rules, mission.scenario, played)
    card = mission_card(mission, rules)
    return {"mission": card, "review": review, "catalogue": rules.catalogue()}


def save(forces: SavedForces, wanted: NewForce) -> SavedForce:
    """Any force that its rule set can read is kept: whether it is legal depends on the mission."""
    if not (name := one_line(wanted.name, LONGEST_NAME, "force-name")):
        raise refusal("force-name", most=LONGEST_NAME)
    rules = RULE_SETS.get(wanted.rules)
    if rules is None or not rules.may_keep(wanted.kind, wanted.payload):
        raise refusal("force-units")
    return forces.save(name, wanted.rules, wanted.kind, wanted.payload)
