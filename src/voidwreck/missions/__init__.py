"""The mission file, its checks and the bundled missions."""

from voidwreck.missions.facts import mission_facts
from voidwreck.missions.library import (
    bundled_mission,
    bundled_missions,
    load_mission,
    parse_mission,
)
from voidwreck.missions.problems import MissionError, Problem
from voidwreck.missions.reader import Mission

__all__ = [
    "Mission",
    "MissionError",
    "Problem",
    "bundled_mission",
    "bundled_missions",
    "load_mission",
    "mission_facts",
    "parse_mission",
]
