"""Small ASCII positions under the modern rules. The drawing is that of `position.py`.

An arrow is a Marine or a wolf, and G is any alien model:

    ModernPosition(
        ">>..G.G",
        marines=["wolf-lord", "fenrisian-wolf"],  # wolf-lord-1, fenrisian-wolf-2
        aliens=["broodlord"],  # broodlord-1, genestealer-2
        terrain=Terrain(rubble=squares("3,0")),
        swarm=Swarm(broodlords=1),
    )

A plain Marine is terminator-1. Squads that start in an airlock or a torpedo are not drawn.
"""

from tests.support.position import Position
from voidwreck.engine.squares import parse_square
from voidwreck.rules import rule_set
from voidwreck.rules.hulk.terrain import Shaft


class ModernPosition(Position):
    edition = "modern"
    trooper = "terminator"
    blip_mix = None


class NewModernGame(ModernPosition):
    """A scenario from its very first decision."""

    def __init__(self, scenario, dice=(), **options):
        rules = rule_set(self.edition, scenario, options)
        self.start(rules, rules.new_state(), dice)


def squares(*names):
    return tuple(map(parse_square, names))


def ladder(top, bottom):
    return Shaft("ladder", *squares(top, bottom))


def pit(top, bottom=None):
    return Shaft("pit", parse_square(top), bottom and parse_square(bottom))
