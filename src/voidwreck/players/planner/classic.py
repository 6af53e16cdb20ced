"""The planner under the classic rules."""

from collections.abc import Iterable
from random import Random
from typing import ClassVar

from voidwreck.engine.game import Game
from voidwreck.players.planner.classic_standing import standing
from voidwreck.players.planner.doctrine import Features
from voidwreck.players.planner.hulk import HulkDoctrine
from voidwreck.players.tactician.temper import Temper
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
    Temper(zeal=0.2),
    Temper(haste=2.5),
)
ALIEN_TEMPERS = (Temper(rush=False), Temper(rush=True, stealth=0.33), Temper(rush=True))


class ClassicDoctrine(HulkDoctrine):
    effort = 96
    weights: ClassVar[Features] = {
        "danger.duct.siege": 0.333,
        "danger.exposed": 0.178,
        "danger.exposed.siege": 0.368,
        "danger.hidden": -0.0768,
        "danger.hidden.siege": 0.0733,
        "danger.key": 0.0336,
        "footing.burn": 1.86,
        "footing.escape": -0.879,
        "footing.hold.siege": 2.02,
        "footing.kill.siege": -1.67,
        "footing.rescue": 2.35,
        "footing.siege": 0.143,
        "ground": -1.36,
        "ground.open": 0.199,
        "hindrance.astride": -0.162,
        "hindrance.beyond": 0.127,
        "hindrance.comrades": -0.101,
        "hindrance.flanking": -0.122,
        "kills": -0.983,
        "kills.siege": -0.186,
        "losses": 0.272,
        "losses.ahead": -0.0826,
        "losses.at-hand": 0.504,
        "losses.keys": 3.93,
        "losses.siege": 0.771,
        "losses.spare": -0.393,
        "objective.hold.siege": -0.708,
        "objective.in-reach": 2.21,
        "objective.kill.siege": -0.525,
        "objective.left": -1.01,
        "objective.mishaps": -4.06,
        "supplies.fuel": 0.851,
        "supplies.fuel.siege": 1.13,
        "supplies.jams": -0.224,
        "supplies.jams.siege": 0.21,
    }

    def tempers(self, game: Game, seat: str, rng: Random) -> Iterable[Temper]:
        return MARINE_TEMPERS if seat == MARINES else ALIEN_TEMPERS

    def standing(self, game: Game) -> Features:
        return standing(game.table)
