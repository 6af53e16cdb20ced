"""A classic or modern mission, in the book's order: objective, forces, map, aliens."""

from collections.abc import Sequence
from functools import partial
from math import log2
from random import Random

from voidwreck.missions.generator import plots, pressure, words
from voidwreck.missions.generator.architect import draw_deck
from voidwreck.missions.generator.deck import ROOM, Needs
from voidwreck.missions.generator.generated import Scale
from voidwreck.missions.generator.plots import Plot
from voidwreck.missions.generator.squads import CLASSIC_SQUAD, Squads, muster
from voidwreck.missions.generator.stage import Stage
from voidwreck.rules.classic import units as classic_units
from voidwreck.rules.modern import units as modern_units
from voidwreck.rules.modern.forces.answer import row_for

_USUAL_POINTS = 17, 55
_CLASSIC_SQUAD_POINTS = 17
MIDDLING_POINTS = 34
_DEADLINE = 30
_FRONTS = 3
_TELEPORT_SHARE = 0.3


def classic(rng: Random, objective: str, points: int | None) -> Scale:
    plot = rng.choice(plots.CLASSIC[objective])
    count = 2 if plot.exit == "relief" or plot.siege else rng.randint(1, 2)
    stage = _stage(rng, plot, [list(CLASSIC_SQUAD) for _ in range(count)], teleports=False)
    points = count * _CLASSIC_SQUAD_POINTS
    return _scale("classic", stage, plot, points, classic_units.BLIP_MIX, "marine")


def modern(rng: Random, objective: str, points: int | None) -> Scale:
    usual, teleports = rng.randint(*_USUAL_POINTS), rng.random() < _TELEPORT_SHARE
    points, choices = points or usual, plots.MODERN[objective]
    squads = muster(rng, points, inside=teleports or choices[0].siege)
    has_flamer = any("terminator-flamer" in squad for squad in squads)
    plot = rng.choice([plot for plot in choices if has_flamer or not plot.flamer])
    stage = _stage(rng, plot, squads, teleports and len(squads) == 1 and not plot.returns)
    stage.litter()
    if not plot.siege:
        stage.special["deadline"] = _DEADLINE
    _add_species(stage, points)
    return _scale("modern", stage, plot, points, modern_units.BLIP_MIX, "terminator")


def _stage(rng: Random, plot: Plot, squads: Squads, teleports: bool) -> Stage:
    # A square to spare, for the Marine whom balancing may add.
    starts = [ROOM if teleports else len(squad) + 1 for squad in squads]
    starts[0] += plot.returns
    needs = Needs(
        size=0.15 if len(squads) == 1 else 0.6,
        starts=() if plot.siege else tuple(starts),
        rooms=rng.choice(plot.rooms[: len(squads)]),
        exit=plot.exit,
        fronts=_FRONTS + len(squads) - 1 if plot.blockade else None,
    )
    stage = Stage(rng, draw_deck(rng, needs), squads)
    plot.dress(stage)
    return stage


def _add_species(stage: Stage, points: int) -> None:
    """The monsters are those of `modern.mission.alien-force`."""
    if not stage.aliens and (row := row_for(points)).broodlords:
        stage.aliens["broodlords"] = row.broodlords
        if row.may_be_raveners:
            stage.aliens |= {"raveners": row.broodlords, "monsters": row.broodlords}
    if species := stage.rng.choice(("", "", "termagants", "hormagaunts")):
        stage.aliens[species] = True


def _scale(
    rules: str, stage: Stage, plot: Plot, points: int, box: Sequence[int], trooper: str
) -> Scale:
    warnings = [species for species in stage.aliens if plot.id != "slay" or species != "broodlords"]
    told = words.heading(stage.rng, plot.id, stage.blanks, warnings)
    document = {"rules": rules, **told, **stage.document()}
    level = round(plot.level + plot.growth * log2(points / MIDDLING_POINTS))
    return Scale(
        partial(pressure.pressed, document, box=box, trooper=trooper),
        pressure.levels(document),
        min(max(level, 0), pressure.HARDEST),  # the force is left as it was asked for
        plot.id,
    )
