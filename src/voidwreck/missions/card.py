"""A mission as it is shown before play."""

from typing import Any

from voidwreck.engine.events import Json, Notice
from voidwreck.engine.table import Rules
from voidwreck.missions.mission import Mission
from voidwreck.missions.reader import READERS
from voidwreck.rules import playable_under, rule_set


def mission_facts(mission: Mission, rules: Rules[Any] | None = None) -> list[Notice]:
    """Its forces and special rules, a line each, under these rules or else its own."""
    rules = rules or rule_set(mission.rules, mission.scenario)
    return READERS[mission.rules].facts(mission, rules)


def mission_card(mission: Mission, rules: Rules[Any] | None = None) -> Json:
    """The mission as these rules play it, with whatever their options have changed."""
    rules = rules or rule_set(mission.rules, mission.scenario)
    opening = rules.view(rules.new_state(), None)
    return {
        "id": mission.id,
        "rules": rules.name,
        "playable": playable_under(mission.rules),
        "builder": False,
        "editable": READERS[mission.rules].design is not None,
        "seats": mission.seats,
        "roles": rules.roles,
        "options": rules.options_type.__struct_fields__,
        "title": mission.title,
        "briefing": mission.briefing,
        "lean": _lean(mission) if rules.name == mission.rules else None,
        "board": opening["board"],
        "goals": opening["goals"],
        "needs_all": False,
        "facts": mission_facts(mission, rules),
    } | READERS[mission.rules].card(rules, opening["goals"])


def _lean(mission: Mission) -> Json | None:
    if (lean := mission.lean) is None:
        return None
    return {"seat": mission.seats[0], "wins": lean.wins, "games": lean.games}
