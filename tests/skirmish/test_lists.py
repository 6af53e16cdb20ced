"""Which teams and rosters may be played."""

import pytest

from voidwreck.engine.errors import Refusal
from voidwreck.rules.skirmish.options import Group, Model, Options
from voidwreck.rules.skirmish.ready import read_models, ready_roster
from voidwreck.rules.skirmish.rules import Skirmish
from voidwreck.rules.skirmish.scenario import Scenario

NO_MAP = Scenario(floor=())


def broken(**options):
    """The rules that these terms break. A game is refused if there are any."""
    problems = Skirmish.review(NO_MAP, Options(**options))["problems"]
    if problems:
        with pytest.raises(Refusal):
            Skirmish(NO_MAP, Options(**options))
    else:
        Skirmish(NO_MAP, Options(**options))
    return {problem["rule"].removeprefix("skirmish.") for problem in problems}


def case(rule, legal, *values):
    """Legal, or else breaking this rule alone."""
    expected = set() if legal else {rule}
    return pytest.param(*values, expected, marks=pytest.mark.rule(f"skirmish.{rule}"))


def team(rule, legal, illegal):
    return [case(rule, each in legal, each) for each in (*legal, *illegal)]


def troops(*models):
    return [f"{model}; 4 marine" for model in models]


def led(*models):
    return [f"captain; {model}; 3 marine" for model in models]


@pytest.mark.rule("skirmish.team.budget")
def test_the_budget_runs_from_400_to_600_and_is_500_unless_agreed():
    assert [broken(budget=n) for n in (400, 600)] == [set(), set()]
    assert all("team.budget" in broken(budget=n) for n in (399, 601))
    assert Skirmish.review(NO_MAP, Options())["budget"] == 500


@pytest.mark.rule("skirmish.team.budget")
@pytest.mark.parametrize("seat", ["red", "blue"])
def test_a_team_may_cost_less_than_the_budget_but_not_more(seat):
    teams = {seat: read_models("captain; 4 terminator; 5 marine")}
    assert [broken(budget=n, **teams) for n in (414, 415, 600)] == [{"team.budget"}, set(), set()]


@pytest.mark.rule(
    "skirmish.team.size",
    "skirmish.team.hq",
    "skirmish.team.sub-hq",
    "skirmish.team.troops",
    "skirmish.team.elites",
    "skirmish.team.armoury",
)
@pytest.mark.parametrize(
    ("models", "expected"),
    [
        *team(
            "team.size",
            ["captain; 4 marine", "captain; 4 scout; 5 marine"],
            ["captain; 3 marine", "captain; 10 marine"],
        ),
        *team(
            "team.hq",
            troops(
                *("librarian", "chaplain", "techmarine", "apothecary", "standard-bearer"),
                "captain [force-weapon, chainfist, servo-arm]",
            ),
            troops(
                "lieutenant",
                "captain; chaplain",
                "captain [force-weapon, bolt-pistol, servo-arm, signum, master-crafted]",
            ),
        ),
        *team(
            "team.sub-hq",
            led("2 lieutenant", "lieutenant [extra-wound, power-fist, iron-halo, narthecium]"),
            [
                *led(
                    "3 lieutenant",
                    "lieutenant [power-fist, iron-halo, narthecium, bolt-pistol]",
                    "lieutenant [extra-wound, extra-wound]",
                    "marine [extra-wound]",
                ),
                *troops("captain [extra-wound]"),
            ],
        ),
        *team(
            "team.troops",
            ["captain; 3 terminator; scout", "captain; 4 terminator; scout [heavy-bolter]"],
            ["captain; 3 terminator; heavy-marine [lascannon]"],
        ),
        *team(
            "team.elites",
            led("2 terminator; 2 heavy-marine [lascannon]"),
            led("3 terminator; 2 heavy-marine [lascannon]", "heavy-marine"),
        ),
        *team(
            "team.armoury",
            troops(
                "captain [bolter, power-fist, bionics, iron-halo]",
                "captain [bolt-pistol, bolt-pistol]",
                "captain [lightning-claws]",
                "librarian [terminator-armour, narthecium, servo-arm]",
            ),
            troops(
                "captain; marine [iron-halo]",
                "captain; terminator [bionics]",
                "captain [sword, bolt-pistol, storm-shield]",
                "captain [bolter, storm-bolter]",
                "captain [lightning-claws, bolt-pistol]",
                "captain [bionics, bionics]",
                "captain [artificer-armour, terminator-armour]",
                "captain [spiky-bits]",
                "captain [lascannon]",
            ),
        ),
        *team(
            "data.options",
            led("terminator [power-sword, assault-cannon]", "terminator [cyclone, power-sword]"),
            led(
                "marine [flamer, meltagun]",
                "marine [lascannon]",
                "terminator [cyclone, heavy-flamer]",
                "terminator [lightning-claws, power-sword]",
                "terminator [power-sword, hammer-and-shield]",
            ),
        ),
        *team(
            "gear.rerolls",
            troops("captain [master-crafted, bolter]"),
            troops("captain [master-crafted]", "captain [master-crafted, storm-shield]"),
        ),
        *team("game.sides", [], led("chaos-marine")),
    ],
)
def test_a_team(models, expected):
    assert broken(red=read_models(models)) == expected


@pytest.mark.rule("skirmish.gear.rerolls")
def test_only_a_weapon_carried_can_be_master_crafted():
    captain = Model("captain", ("master-crafted", "bolter"), crafted="sword")
    assert broken(red=(captain, *read_models("4 marine"))) == {"gear.rerolls"}


@pytest.mark.rule("skirmish.blip.price")
@pytest.mark.parametrize(("budget", "point"), [(400, 20), (419, 20), (420, 21), (600, 30)])
def test_a_blip_point_is_a_fortieth_of_both_budgets_rounded_down_whatever_is_spent(budget, point):
    cheap = read_models("captain; 4 marine")
    review = Skirmish.review(NO_MAP, Options(budget=budget, red=cheap, blue=cheap))
    assert review["blip_point"] == point
    allowances = {group["value"]: group["allowance"] for group in review["roster"]}
    assert allowances == {value: value * point for value in range(1, 7)}


@pytest.mark.rule("skirmish.blip.roster", "skirmish.blip.contents", "skirmish.enemy.faction")
@pytest.mark.parametrize(
    ("faction", "value", "models", "expected"),
    [
        case("blip.roster", True, "chaos", 1, "chaos-marine"),
        case("blip.roster", True, "chaos", 3, "5 chaos-marine"),
        case("blip.roster", False, "chaos", 3, "4 daemon; chaos-marine [flamer]"),
        case("blip.roster", False, "chaos", 6, "chaos-champion [chainfist, power-fist]"),
        case("blip.contents", True, "orks", 3, "6 ork-boy"),
        case("blip.contents", False, "orks", 3, "7 ork-boy"),
        case("blip.contents", False, "dark-eldar", 3, "incubus"),
        case("blip.contents", True, "chaos", 4, "4 chaos-heavy-marine [heavy-bolter]"),
        case("blip.contents", False, "orks", 4, "5 ork-gunner [big-shoota]"),
        case("blip.contents", False, "orks", 4, "ork-boy"),
        case("blip.contents", False, "orks", 5, "2 nob"),
        case("blip.contents", False, "orks", 5, "warboss"),
        case("blip.contents", False, "orks", 6, "nob"),
        case(
            "blip.contents",
            True,
            *("chaos", 5, "chaos-sorcerer [extra-wound, chainfist, power-fist, chaos-armour]"),
        ),
        case(
            "blip.contents",
            False,
            *("chaos", 5, "chaos-sorcerer [chainfist, power-fist, chaos-armour, spiky-bits]"),
        ),
        case("enemy.faction", False, "chaos", 2, "chaos-marine; ork-boy"),
        case("enemy.faction", False, "chaos", 1, "marine"),
        case("data.options", False, "orks", 4, "ork-gunner"),
        case("data.options", True, "chaos", 4, "chaos-terminator [autocannon, power-sword]"),
        case("data.options", False, "chaos", 4, "chaos-terminator [lightning-claw, power-sword]"),
        case("team.armoury", False, "orks", 5, "nob [power-sword]"),
        case("blip.set", False, "orks", 7, "ork-boy"),
    ],
)
def test_a_group_added_to_a_roster(faction, value, models, expected):
    roster = (*ready_roster(faction, 500), Group(value, read_models(models)))
    assert broken(faction=faction, roster=roster) == expected


@pytest.mark.rule("skirmish.blip.roster")
@pytest.mark.parametrize("value", range(1, 7))
def test_a_roster_needs_a_group_of_some_models_for_every_value(value):
    others = tuple(group for group in ready_roster("chaos", 500) if group.value != value)
    assert broken(roster=others) == {"blip.roster"}
    assert broken(roster=(*others, Group(value, ()))) == {"blip.contents"}


@pytest.mark.rule("skirmish.blip.contents")
@pytest.mark.parametrize(("count", "expected"), [(6, set()), (7, {"blip.contents"})])
def test_a_blip_of_2_stops_at_six_troops_even_if_it_could_pay_for_more(count, expected):
    group = Group(2, read_models(f"{count} dark-eldar-warrior"))
    roster = (*ready_roster("dark-eldar", 600), group)
    assert broken(budget=600, faction="dark-eldar", roster=roster) == expected
