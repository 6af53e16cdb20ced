"""The terms of a game: the players' options, with the mission's defaults filled in."""

from dataclasses import dataclass

from voidwreck.engine.events import Notice
from voidwreck.rules.skirmish import lists
from voidwreck.rules.skirmish.options import FACTIONS, RANDOM, Models, Options, Roster, Team
from voidwreck.rules.skirmish.ready import TEAMS, ready_roster, ready_team
from voidwreck.rules.skirmish.scenario import Scenario

RED, BLUE = SEATS = ("red", "blue")
_USUAL_TEAMS = {RED: "spearhead", BLUE: "pathfinders"}


@dataclass(frozen=True, kw_only=True)
class Terms:
    budget: int
    faction: str
    objective: str
    events: bool
    joker: int
    teams: dict[str, Models]
    ready_teams: dict[str, str | None]
    rosters: dict[str, Roster]
    """For each faction that the game may bring."""
    problems: list[Notice]


def agree(scenario: Scenario, options: Options) -> Terms:
    budget = scenario.budget if options.budget is None else options.budget
    faction = options.faction or scenario.faction
    problems = lists.budget_problems(budget)
    teams, ready = {}, {}
    for seat, chosen, usual in (
        (RED, options.red, scenario.red),
        (BLUE, options.blue, scenario.blue),
    ):
        if chosen is None and not (budget != scenario.budget and _unfit(usual, budget, seat)):
            chosen = usual
        if isinstance(chosen, str) and chosen not in TEAMS:
            args = {"name": chosen, "names": list(TEAMS)}
            problems.append(Notice("skirmish-list-unknown-team", args, "skirmish.team.ready-made"))
            chosen = None
        team = _USUAL_TEAMS[seat] if chosen is None else chosen
        ready[seat] = team if isinstance(team, str) else None
        teams[seat] = ready_team(team, budget) if isinstance(team, str) else team
        problems += lists.all_team_problems(teams[seat], budget, seat)

    roster = options.roster
    if roster is None and scenario.roster is not None and faction == scenario.faction:
        unfit = lists.all_roster_problems(scenario.roster, faction, budget)
        roster = None if unfit and budget != scenario.budget else scenario.roster
    if faction == RANDOM:
        rosters = {each: ready_roster(each, budget) for each in FACTIONS}
        if roster is not None:
            problems.append(Notice("skirmish-list-random-roster", {}, "skirmish.enemy.faction"))
    else:
        rosters = {faction: ready_roster(faction, budget) if roster is None else roster}
        problems += lists.all_roster_problems(rosters[faction], faction, budget)
    return Terms(
        budget=budget,
        faction=faction,
        objective=options.objective or scenario.objective,
        events=scenario.events if options.events is None else options.events,
        joker=scenario.joker if options.joker is None else options.joker,
        teams=teams,
        ready_teams=ready,
        rosters=rosters,
        problems=[each for at, each in enumerate(problems) if each not in problems[:at]],
    )


def _unfit(team: Team | None, budget: int, seat: str) -> bool:
    return isinstance(team, tuple) and bool(lists.all_team_problems(team, budget, seat))
