"""The data files hold what the reference's tables print."""

import re
from pathlib import Path

import pytest

from tests.support.skirmish import Position, hunt
from voidwreck.rules.skirmish import charts, lists
from voidwreck.rules.skirmish.loadout import Blow, guns_of, kit_of
from voidwreck.rules.skirmish.options import FACTIONS, Model, Options
from voidwreck.rules.skirmish.profiles import ITEMS, NEVER, UNITS
from voidwreck.rules.skirmish.ready import ROSTERS, TEAMS, read_models
from voidwreck.rules.skirmish.rules import Skirmish
from voidwreck.rules.skirmish.scenario import Scenario

rule = pytest.mark.rule
REFERENCE = (Path(__file__).parents[2] / "docs/rules/skirmish.md").read_text(encoding="utf-8")


def table(name):
    """The rows of a rule's table, without its heading or its asterisks."""
    text = REFERENCE.split(f"\n`skirmish.{name}`\n")[1].split("\n### ")[0].replace("*", "")
    rows = [line[2:-2].split(" | ") for line in text.splitlines() if line.startswith("|")]
    assert rows[2:]
    return rows[2:]


def roll(need):
    return "-" if need == NEVER else f"{need}+"


def figure(value):
    return "-" if value in (None, NEVER) else str(value)


def listed(names):
    return ", ".join(names) or "-"


@rule("skirmish.data.units", "skirmish.ap.allowance")
def test_units():
    def row(name, unit):
        profile = unit.profile
        dodge = profile.dodge != NEVER and f"{roll(profile.dodge)} in close combat"
        return [
            *(name, unit.faction, unit.role),
            *map(str, (profile.ws, profile.bs, profile.s, profile.t, profile.w, profile.a)),
            *(roll(profile.armour), dodge or roll(profile.invulnerable)),
            *(str(kit_of(Model(name)).ap), str(unit.cost), listed(unit.weapons)),
        ]

    assert [row(*each) for each in UNITS.items()] == table("data.units")


@rule("skirmish.data.options")
def test_options_cost_give_and_replace_what_is_printed():
    bundles = {
        "pistol-and-blade": ["bolt-pistol", "close-combat-weapon"],
        "pistol-and-sword": ["bolt-pistol", "sword"],
        "hammer-and-shield": ["thunder-hammer", "storm-shield"],
    }
    printed = set()
    for name, options, replaces in table("data.options"):
        unit = UNITS[name]
        kept = [] if replaces == "all weapons" else [w for w in unit.weapons if w != replaces]
        for option, cost in map(str.split, options.split(", ")):
            kit = kit_of(Model(name, (option,)))
            assert kit.points == unit.cost + int(cost), (name, option)
            assert list(kit.weapons) == kept + bundles.get(option, [option]), (name, option)
            printed.add((name, option))
    assert printed == {(name, option) for name, unit in UNITS.items() for option in unit.options}


@rule("skirmish.data.armoury")
def test_the_armoury():
    def effect(name, item):
        if item.rule:
            return f"see `{item.rule}`"
        if item.barrels:
            return "{} with one {} shot".format(*item.barrels)
        parts = {
            f"armour {item.armour}+": item.armour != NEVER,
            f"invulnerable {item.invulnerable}+": item.invulnerable != NEVER,
            f"invulnerable {item.dodge}+ in close combat; never strikes": item.dodge != NEVER,
            f"+{item.attacks} A": item.attacks,
            "none": name == "sorcerers-scroll",
            "invulnerable 2+, lost for good when first failed": name == "shadow-field",
        }
        return listed([text for text, holds in parts.items() if holds])

    rows = [
        [
            *(name, listed(item.factions), item.kind.replace("pair", "both weapon slots")),
            *(str(item.cost), effect(name, item)),
        ]
        for name, item in ITEMS.items()
        if item.factions
    ]
    assert rows == table("data.armoury")


@rule("skirmish.data.ranged")
def test_guns():
    def row(gun):
        fire = gun.fire
        return [
            f"{gun.weapon} ({fire.mode})" if fire.mode else gun.weapon,
            *(figure(fire.range), str(gun.blow.s or "-"), figure(gun.blow.pierce), fire.kind),
            *("-" if gun.flame else str(fire.dice), str(gun.cost), str(gun.rapid or "-")),
            listed([*fire.traits, *["reload"] * gun.reloads]),
        ]

    guns = [gun for name, item in ITEMS.items() if item.fire for gun in guns_of(name)]
    assert sorted(map(row, guns)) == sorted(table("data.ranged"))


@rule("skirmish.data.melee")
def test_close_combat_weapons():
    def row(name, melee):
        strength = "user" + f" x{melee.times}" * (melee.times > 1)
        wounds = [f"wounds on {melee.wounds_on}+"] * bool(melee.wounds_on)
        strength += f" +{melee.plus}" * bool(melee.plus)
        return [name, strength, listed([*melee.traits, *wounds])]

    rows = [row(name, item.melee) for name, item in ITEMS.items() if item.melee]
    assert sorted(rows) == sorted(table("data.melee"))


@rule("skirmish.data.melee")
@pytest.mark.parametrize(
    ("enemy", "weapon", "dice", "need"),
    [
        ("dark-eldar-warrior", "unarmed", 1, 5),
        ("daemon", "unarmed", 2, 3),
        ("incubus", "punisher", 1, 4),
        ("nob [power-claw]", "power-claw", 3, 2),
    ],
)
def test_a_blow_has_the_bearers_strength_as_its_weapon_alters_it(enemy, weapon, dice, need):
    position = hunt("RE", enemies=enemy)
    position.play(f"assault 0,0 {weapon}", dice=[6, *[1] * (dice - 1), 1, 1])
    assert position.told("wound", "need") == [need]


@rule("skirmish.data.melee")
def test_strength_5_doubles_to_10():
    position = hunt("R#E=", enemies="warboss [power-claw]")
    assert position.play("assault 3,0 power-claw", dice=[1] * 4).told("wound", "need") == [2]


@rule("skirmish.dice.hit-shooting")
def test_the_chart_to_hit_with_a_gun():
    (bolter,), (printed,) = guns_of("bolter"), table("dice.hit-shooting")
    needs = [roll(charts.shooting_need(bs, bolter)) for bs in range(1, 7)]
    assert needs == [*printed[1:], printed[-1]]


@rule("skirmish.dice.hit-melee")
def test_the_chart_to_hit_in_close_combat():
    skills = range(1, 7)
    chart = [[str(ws), *(roll(charts.melee_need(ws, other)) for other in skills)] for ws in skills]
    assert chart == table("dice.hit-melee")


@rule("skirmish.dice.wound")
def test_the_chart_to_wound():
    (printed,) = table("dice.wound")
    needs = [roll(charts.wound_need(Blow(s), charts.Guard(7, 1))) for s in range(10, 1, -1)]
    assert needs == [printed[1], *printed[1:-1], "-", "-"]


@rule("skirmish.blip.set")
def test_the_blips():
    (printed,) = table("blip.set")
    assert Position("R.").shown["unrevealed"] == list(map(int, printed[1:]))


@rule("skirmish.team.ready-made")
def test_the_ready_made_teams():
    rows = [
        [name, model.unit, listed(model.items), str(lists.total([model]))]
        for name, teams in TEAMS.items()
        for model in teams[500]
    ]
    assert rows == [[*row[:3], row[4]] for row in table("team.ready-made")]
    assert [lists.total(teams[500]) for teams in TEAMS.values()] == [500, 500]


@rule("skirmish.enemy.ready-made", "skirmish.blip.roster")
@pytest.mark.parametrize("faction", FACTIONS)
def test_without_a_roster_of_their_own_the_players_get_the_printed_one(faction):
    printed = [row[1:] for row in table("enemy.ready-made") if row[0] == faction]
    groups = [(group.value, group.models) for group in ROSTERS[faction][500]]
    assert groups == [(int(value), read_models(models)) for value, models, *_ in printed]
    roster = Skirmish.review(Scenario(floor=()), Options(faction=faction))["roster"]
    sums = [[str(group["points"]), str(group["allowance"])] for group in roster]
    assert sums == [row[2:] for row in printed]


@rule("skirmish.team.ready-made", "skirmish.enemy.ready-made")
@pytest.mark.parametrize("faction", FACTIONS)
@pytest.mark.parametrize(("budget", "size"), [(400, 400), (499, 400), (500, 500), (600, 600)])
def test_every_budget_has_legal_ready_made_lists(faction, budget, size):
    terms = Skirmish(Scenario(floor=()), Options(faction=faction, budget=budget)).terms
    assert list(terms.teams.values()) == [teams[size] for teams in TEAMS.values()]
    assert terms.problems == []


@rule("skirmish.ap.costs")
def test_the_fixed_costs_are_those_charged():
    printed = {name: int(cost) for name, cost in table("ap.costs") if re.fullmatch(r"\d", cost)}

    def charged(plan, action, **keywords):
        position = Position(plan, red="marine [meltagun]", **keywords)
        return position.offer("marine-1", action).ap

    def empty(state):
        state.change(state.pieces["marine-1"], empty=("meltagun",))

    assert printed == {
        "Step forwards, backwards or sideways": charged("R.", "move 1,0"),
        "Turn": charged("R.", "turn west"),
        "Set overwatch": charged("R.", "overwatch"),
        "Reload": charged("R.", "reload meltagun", prepare=empty),
        "Disengage, including the step": charged(".RE", "disengage 0,0"),
        "Open or close a door": charged("R+", "door 1,0"),
        "Take or pass a relic": charged("R*", "take-relic 1,0"),
        "Work a console": charged("R*", "use-console 1,0", objective="sabotage"),
        "Leave the board": charged(
            "R.", "leave", objective="breakthrough", zones={"blue": ["0,0"]}
        ),
    }
