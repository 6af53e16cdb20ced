"""Getting a battle off to a good start."""

from voidwreck.engine.actions import PASS, Action
from voidwreck.players.planner.crusade.lanes import lanes_of
from voidwreck.players.tactician.crusade import hive, placing
from voidwreck.players.tactician.crusade.orders import is_decisive
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.rules.crusade.actions import Place, Unveil
from voidwreck.rules.crusade.surprise import PlaceAmbushed

NEAR_DOOR, LONG_SHOT, RUSH = 14, 24, 10
"""An ambusher comes by a door this near, with a gun of this range, and so many steps at most."""
FADING = 0.7
"""What is left of his threat for each step that he must take to have a line."""


def prepare(asked: Question) -> Action:
    return hive.prepare(asked, forward=is_decisive(asked.table))


def unveil(asked: Question) -> Action:
    """The garrison comes out as soon as it can, while a lost surprise roll does little harm."""
    action, hidden = hive.unveil(asked), asked.battle.hidden
    if action != PASS or hidden is None:
        return action
    manned = {tile for _, tile in hidden.blips}
    return next((each for each in asked.of(Unveil) if each.tile in manned), PASS)


def place(asked: Question) -> Action:
    """Ambushed Marines stand out of line with the doors, since the enemy shoots first."""
    if not isinstance(asked.step, PlaceAmbushed):
        return placing.place(asked)
    ground, places = asked.battle.ground, asked.of(Place)
    lanes = lanes_of(ground)
    near = lanes.chart.distances((places[0].square,), NEAR_DOOR)
    ways = [
        lanes.approach(door, LONG_SHOT, False, RUSH)
        for door in sorted(ground.plan.doors)
        if door in near
    ]
    return min(places, key=lambda at: sum(FADING ** min(RUSH, way[at.square]) for way in ways))
