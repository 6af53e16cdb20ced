"""What the planner tries in a classic game: whole phases, in several tempers."""

from collections.abc import Iterable
from random import Random
from typing import ClassVar

from voidwreck.engine.game import Game
from voidwreck.players.planner.classic.standing import standing
from voidwreck.players.planner.doctrine import Features
from voidwreck.players.planner.hulk import HulkDoctrine
from voidwreck.players.tactician.editions import HulkScript
from voidwreck.players.tactician.hulk.temper import Temper
from voidwreck.rules.hulk.units import MARINES

MARINE_TEMPERS = (
    Temper(haste=0.3, dash=6),
    Temper(haste=0.3, dash=0.4, fuel=0.15),
    Temper(haste=2.5, dash=1.5),
    Temper(haste=0.3, dash=1.5, fuel=0.15),
    Temper(zeal=3),
    Temper(haste=0.3),
    Temper(dash=3, fuel=4),
    Temper(thrift=3),
    Temper(dash=1.5),
    Temper(thrift=0),
    Temper(haste=0.1, thrift=3),
    Temper(dash=2, fuel=-1),
)
ALIEN_TEMPERS = (Temper(rush=False), Temper(rush=True, stealth=0.33), Temper(rush=True))
AMBUSH = 1.5
"""Blips near the Marines' goal pay off beyond a simulation's horizon, so it is told as much."""


class ClassicDoctrine(HulkDoctrine):
    effort = 96
    doubt = 0.2
    weights: ClassVar[Features] = {
        "contact.exposed": 0.11,
        "contact.exposed.siege": -0.175,
        "danger.facing": -0.363,
        "contact.hidden": 0.282,
        "contact.hidden.siege": -0.385,
        "danger.key": -0.128,
        "footing.burn": 1.62,
        "footing.escape": 2.78,
        "footing.hold.siege": 0.447,
        "footing.kill.siege": 0.627,
        "footing.rescue": 0.8,
        "footing.siege": 0.582,
        "ground": -0.316,
        "ground.escorted": -0.19,
        "ground.open": -0.173,
        "hindrance.astride": -0.287,
        "hindrance.flanking": -0.195,
        "hindrance.sections": -0.759,
        "kills": -0.642,
        "kills.siege": 0.054,
        "losses": 0.191,
        "losses.ahead": 0.172,
        "losses.at-hand": 0.526,
        "losses.keys": 4.42,
        "losses.siege": 1.69,
        "objective.hold.siege": -1.54,
        "objective.in-reach": 1.7,
        "objective.in-reach-clear": 1.58,
        "objective.in-two": 0.731,
        "objective.kill.siege": -0.569,
        "objective.left": -1.67,
        "objective.mishaps": -7.11,
        "supplies.fuel": 0.885,
        # Set by hand, since too few games turn on them for a fit.
        "danger.duct.siege": -0.3,
        "losses.spare": 1.0,
        "supplies.fuel.siege": 0.2,
    }

    def script(self, rng: Random) -> HulkScript:
        return HulkScript(rng, AMBUSH)

    def tempers(self, game: Game, seat: str, rng: Random) -> Iterable[Temper]:
        return MARINE_TEMPERS if seat == MARINES else ALIEN_TEMPERS

    def standing(self, game: Game) -> Features:
        return standing(game.table)
