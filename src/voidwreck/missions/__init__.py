"""The mission file, its checks and the bundled missions."""

from voidwreck.missions.card import mission_card, mission_facts
from voidwreck.missions.library import (
    bundled_mission,
    bundled_missions,
    lessons,
    load_mission,
    named_mission,
    parse_mission,
    received_mission,
)
from voidwreck.missions.mission import Mission
from voidwreck.missions.problems import MissionError, Problem

__all__ = [
    "Mission",
    "MissionError",
    "Problem",
    "bundled_mission",
    "bundled_missions",
    "lessons",
    "load_mission",
    "mission_card",
    "mission_facts",
    "named_mission",
    "parse_mission",
    "received_mission",
]
