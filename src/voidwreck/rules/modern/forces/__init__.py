"""Fitting a mission to the forces and options that the players have chosen."""

from dataclasses import replace as changed

from voidwreck.engine.events import Notice
from voidwreck.rules.hulk.builder import Builder, IllegalForce, Profile, Review, SquadReview
from voidwreck.rules.hulk.options import Variant
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.modern.forces import answer, ducts, limits, opposition, roster, squads


def adapt(scenario: Scenario, options: Variant) -> Scenario:
    """The scenario that is played, or else an IllegalForce."""
    if not options.customised:
        return squads.translated(scenario)
    played, problems = _draft(scenario, options)
    if problems:
        raise IllegalForce(*problems)
    return played


def _draft(mission: Scenario, options: Variant) -> tuple[Scenario, list[Notice]]:
    """As much of the players' choices as makes sense, and all that is wrong with them."""
    played, problems = squads.chosen(squads.translated(mission), options)
    if swapped := _swapped(mission, played):
        problems += limits.problems(mission, played, swapped)
    played = answer.given(played, _aliens(options, bool(swapped)))
    played, refused = ducts.added(played, options.ducts)
    return changed(played, grenades=played.grenades or options.grenades), problems + refused


def _swapped(mission: Scenario, played: Scenario) -> list[int]:
    """A squad that is only put in another order is still the mission's."""
    pairs = enumerate(zip(squads.translated(mission).squads, played.squads, strict=True))
    return [index for index, (own, new) in pairs if sorted(own.units) != sorted(new.units)]


def _aliens(options: Variant, swapped: bool) -> str:
    if options.aliens:
        return options.aliens
    return "grey-knights" if options.grey_knights else "table" if swapped else "mission"


class PointsTable(Builder):
    def roster(self) -> list[Profile]:
        return roster.profiles()

    def review(self, scenario: Scenario, draft: Variant) -> Review:
        played, problems = _draft(scenario, draft)
        swapped = _swapped(scenario, played)
        tiles = ducts.tiles_added(scenario, played)
        return Review(
            squads=[
                SquadReview(s.units, roster.points(s), limits.most(played, i), i in swapped)
                for i, s in enumerate(played.squads)
            ],
            points=roster.points(*played.squads),
            problems=problems,
            warnings=limits.warnings(scenario, played, draft.grenades, swapped),
            aliens=_aliens(draft, bool(swapped)),
            answer=[*answer.told(played), *opposition.told(scenario, played.blips_per_turn)],
            ducts=ducts.offers(played, tiles),
            bonus=ducts.told(tiles),
        )
