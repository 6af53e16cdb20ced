"""Forces of the players' own, the aliens' answer, Grey Knights and added ducts."""

import json
import random
from dataclasses import replace as changed

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

import voidwreck
from tests.modern.asking import terrain
from tests.support.modern import pit
from tests.support.position import scenario_of
from voidwreck.cli import app
from voidwreck.engine.errors import Refusal
from voidwreck.engine.squares import parse_square
from voidwreck.locales import LANGUAGES, render
from voidwreck.missions import bundled_mission, bundled_missions
from voidwreck.rules import choose, rule_set
from voidwreck.rules.hulk.builder import IllegalForce
from voidwreck.rules.hulk.scenario import Scenario, Squad, Swarm, Zone
from voidwreck.rules.hulk.terrain import Cargo, Terrain
from voidwreck.rules.modern import species
from voidwreck.rules.modern.edition import Modern
from voidwreck.rules.modern.forces.opposition import route
from voidwreck.rules.modern.objectives import Destroy, Glands, Slay

SUICIDE, DECOY, HUNT = "classic/suicide-mission", "classic/decoy", "classic/exterminate"
FLAMER, WOLF = "terminator-flamer", "fenrisian-wolf"
DUCT = ["18,16", "24,16"]


def start(mission=SUICIDE, **options):
    return voidwreck.new_game(mission, seed=1, options={"rules": "modern", **options})


def review(scenario=SUICIDE, **options):
    scenario = bundled_mission(scenario).scenario if isinstance(scenario, str) else scenario
    found = Modern.builder.review(scenario, choose("modern", options)[1])
    for notice in (*found.problems, *found.warnings, *found.answer, found.bonus):
        for language in LANGUAGES:
            assert "{" not in (text := render(notice, language)) and text != notice.message
    return found


def messages(notices):
    return [notice.message for notice in notices]


def marines(game):
    return [piece["unit"] for piece in game.view()["pieces"] if piece["seat"] == "marines"]


def play(game, until, seed=0):
    rng = random.Random(seed)
    while game.decision and not until(game):
        game.apply(rng.choice(game.decision.actions))
    return game


def hall(*squads, **fields):
    """The map of the first mission, with these squads deployed anywhere."""
    squads = tuple(each if isinstance(each, Squad) else Squad(each) for each in squads)
    return changed(bundled_mission(SUICIDE).scenario, squads=squads, **fields)


def worth(points):
    """A squad of exactly this many points."""
    odd = ["apothecary"] * (points % 2)
    captains, rest = divmod(points - 3 * len(odd), 10)
    return odd + ["captain"] * captains + ["terminator"] * (rest // 2)


def test_a_swapped_squad_is_played_and_survives_saving(tmp_path):
    force = ["lone-wolf", WOLF, "Librarian", FLAMER]
    game = play(start(forces=[force]), lambda game: game.view()["round"] == 2)
    game.save(tmp_path / "game.json")
    assert voidwreck.load(tmp_path / "game.json").view("marines") == game.view("marines")
    assert marines(start(forces=[force])) == ["lone-wolf", WOLF, "librarian", FLAMER]


def test_a_squad_given_as_none_stays_the_missions():
    own = marines(start(DECOY))
    assert marines(start(DECOY, forces=[None, ["captain"]])) == [*own[:5], "captain"]


@pytest.mark.rule("modern.mission.alien-force")
@pytest.mark.parametrize(
    ("lowest", "highest", "row"),
    [
        (3, 20, (0, 1, 0)),
        (21, 30, (1, 1, 0)),
        (31, 35, (1, 2, 0)),
        (36, 40, (2, 2, 0)),
        (41, 45, (2, 2, 1)),
        (46, 50, (2, 3, 1)),
        (51, 55, (3, 3, 2)),
        (56, 60, (4, 3, 2)),
        (61, 90, (4, 3, 3)),
    ],
)
def test_the_table_answers_the_points(lowest, highest, row):
    mission = hall(("terminator",), objectives=bundled_mission(HUNT).scenario.objectives[:1])
    for points in (lowest, highest):
        assert review(mission, forces=[worth(points)]).points == points
        played = rule_set("modern", mission, {"forces": [worth(points)]}).scenario
        assert (played.starting_blips, played.blips_per_turn, played.swarm.broodlords) == row


@pytest.mark.rule("modern.mission.alien-force")
@pytest.mark.parametrize(("aliens", "blips"), [(None, 4), ("table", 4), ("mission", 2)])
def test_the_answer_is_on_the_board_unless_the_missions_own_is_kept(aliens, blips):
    game = start(forces=[["librarian"] * 4 + [FLAMER]], aliens=aliens)
    play(game, lambda game: game.view()["round"] == 1)
    assert sum(piece["unit"] == "blip" for piece in game.view()["pieces"]) == blips


def test_the_missions_own_squad_in_another_order_is_no_swap():
    found = review(forces=[marines(start())[::-1]])
    assert (found.aliens, found.squads[0].swapped) == ("mission", False)


def test_the_table_leaves_a_mission_its_quarry():
    mission = hall(("captain",), objectives=(Slay("ravener"),), swarm=Swarm(raveners=1))
    assert rule_set("modern", mission, {"aliens": "table"}).scenario.swarm.raveners == 1


@pytest.mark.rule("modern.mission.ravener-swap")
def test_from_46_points_raveners_share_the_broodlords_allowance():
    def allowed(*force):
        return {s["unit"]: s["left"] for s in start(forces=[[FLAMER, *force]]).view()["species"]}

    assert allowed("librarian", "arjac", "captain") == {"broodlord": 1}
    assert allowed("librarian", "arjac", "captain-karlaen") == {"broodlord": 1, "ravener": 1}
    game = start(forces=[[FLAMER, "librarian", "arjac", "captain-karlaen"]])
    state = play(game, lambda game: game.view()["round"] == 1).table.state
    blip = replace(next(p for p in state.pieces.values() if p.unit.is_blip), value=3)
    assert set(species.forms(state, blip)) == {"genestealer", "broodlord", "ravener"}
    game.table.rules.hatched(state, blip, replace(blip, unit=Modern.units["ravener"]))
    assert set(species.forms(state, blip)) == {"genestealer"}


@pytest.mark.rule("modern.mission.distance")
@pytest.mark.parametrize(("squares", "per_turn", "blips"), [(20, 2, 14), (21, 2, 14), (22, 1, 8)])
def test_the_opposition_is_a_third_of_the_walk_times_the_reinforcements(squares, per_turn, blips):
    corridor = tuple(parse_square(f"{x},1") for x in range(squares + 3))
    mission = Scenario(
        sections=(corridor,),
        zones={"A": Zone(corridor[:2]), "B": Zone(corridor[-2:])},
        squads=(Squad(("terminator",), ("A",)),),
        objectives=(Destroy(("B",)),),
        blips_per_turn=per_turn,
    )
    assert review(mission).answer[-1].args == {"squares": squares, "count": blips}


@pytest.mark.rule("modern.mission.distance")
@pytest.mark.parametrize(
    ("plan", "laid", "squares"),
    [
        ("A.B\n#.#", {"pump": ["1,0"]}, None),
        ("A...B\n.###.\n.....", {"pump": ["2,0"]}, 6),
        ("A...B\n.###.\n.....", {"crate": ["2,0"]}, 4),
        ("A...B", {"tank": ["4,0"]}, 4),
        ("A..\n=\nB..", {"shafts": (pit("1,0", "1,0,1"),)}, 3),
        ("B..\n=\nA..", {"shafts": (pit("1,0", "1,0,1"),)}, None),
        ("A.B", {"shafts": (pit("1,0"),)}, None),
    ],
)
def test_the_walk_goes_round_solid_scenery_and_only_down_a_pit(plan, laid, squares):
    squads, goals = (Squad(("terminator",), ("A",)),), (Destroy(("B",)),)
    walk = route(scenario_of(plan, squads=squads, objectives=goals, terrain=terrain(**laid)))
    assert (len(walk) - 1 if walk else None) == squares


@pytest.mark.rule("modern.mission.distance")
def test_the_walk_is_to_the_furthest_place_that_an_objective_needs():
    squads, goals = (Squad(("terminator",), ("A",)),), (Destroy(("B", "C")),)
    assert len(route(scenario_of("BA..CC", squads=squads, objectives=goals))) - 1 == 3


def test_a_mission_with_nowhere_to_go_has_no_estimate():
    assert "answer-opposition" not in messages(review("classic/defend").answer)


@pytest.mark.rule("modern.grey-knight.substitution")
def test_every_two_marines_become_a_grey_knight_who_meets_every_species():
    game = start(grey_knights=True)
    assert marines(game) == ["grey-knight-sword", "grey-knight-halberd", "grey-knight-incinerator"]
    allowed = {each["unit"] for each in game.view()["species"]}
    assert allowed == {"termagant", "hormagaunt", "broodlord", "ravener"}
    assert (game.table.rules.scenario.blips_per_turn, max(game.table.rules.blip_mix)) == (2, 6)
    assert start(grey_knights=True, aliens="mission").view()["species"] == []


@pytest.mark.rule("modern.grey-knight.substitution")
def test_a_librarian_becomes_the_justicar_and_the_player_picks_the_knights():
    mission = hall(("librarian", "lone-wolf", WOLF, FLAMER))
    assert review(mission, grey_knights=True).squads[0].units == (
        "justicar",
        "grey-knight-incinerator",
    )
    picked = ["grey-knight-incinerator"] * 3
    assert marines(start(grey_knights=True, forces=[picked])) == picked
    assert messages(review(grey_knights=True, forces=[picked[:2]]).problems) == [
        "force-substitution"
    ]


def test_captains_have_grenades_only_when_asked():
    def shots(**options):
        return start(forces=[["captain", FLAMER]], **options).view()["pieces"][0]["shots"]

    assert (shots(), shots(grenades=True)) == (None, 6)
    assert messages(review(grenades=True).warnings) == ["force-no-captain"]


@pytest.mark.parametrize(
    ("mission", "forces", "expected"),
    [
        (SUICIDE, [[FLAMER] * 6], ["force-room"]),
        (HUNT, [["terminator"] * 7], ["force-room"]),
        (SUICIDE, [[]], ["force-empty", "force-needs-flamer"]),
        (SUICIDE, [None, [FLAMER]], ["force-squads"]),
        (SUICIDE, [[FLAMER, "genestealer", "marine"]], ["force-unknown"] * 2),
        (SUICIDE, [[FLAMER, "wolf-lord-axe"]], ["force-unpriced"]),
        (SUICIDE, [[FLAMER, "lone-wolf", WOLF, WOLF, WOLF]], ["force-wolves"]),
        (DECOY, [["wolf-lord"] * 5, [WOLF]], ["force-wolves"]),
        (DECOY, [["arjac", *[FLAMER] * 4], ["arjac"]], ["force-named"]),
        (DECOY, [["wolf-lord", *[WOLF] * 4], ["captain"]], ["force-needs-marines"]),
        (hall((FLAMER,)), [[FLAMER] * 11], ["force-size"]),
        (hall(Squad((FLAMER,), torpedo=1)), [[FLAMER] * 6], ["force-torpedo"]),
        (
            hall((FLAMER,) * 2, terrain=Terrain(cargo=(Cargo("canister", squad=1),) * 2)),
            [[FLAMER]],
            ["force-carriers"],
        ),
        (
            hall(("apothecary",) * 3, objectives=(Glands(2),)),
            [["captain"] * 2],
            ["force-needs-apothecary", "force-needs-marines"],
        ),
    ],
)
def test_an_illegal_force_says_why(mission, forces, expected):
    assert messages(review(mission, forces=forces).problems) == expected


def test_new_game_gives_every_reason_at_once():
    with pytest.raises(IllegalForce) as refused:
        start(forces=[["arjac", "arjac", WOLF]], ducts=[["2,14", "9,2"]])
    for reason in ("no master", "only one Arjac", "heavy flamer", "straight"):
        assert reason in str(refused.value)


def test_what_is_only_unwise_is_a_warning():
    found = review(HUNT, forces=[["arjac", "deathwing-champion"]])
    assert found.problems == []
    assert messages(found.warnings)[-2:] == ["force-wolves-teleport", "force-wolves-rivals"]
    assert messages(review(HUNT, forces=[["captain"]]).warnings) == ["force-needs-marines"]


@pytest.mark.parametrize(
    "option",
    [{"forces": [["captain"]]}, {"grey_knights": True}, {"aliens": "table"}, {"ducts": [DUCT]}],
)
def test_the_classic_rules_refuse_the_builders_options(option):
    with pytest.raises(Refusal, match=f"no option {next(iter(option))}.*rules=modern"):
        voidwreck.new_game(SUICIDE, options=option)


@pytest.mark.rule("modern.duct.add-to-mission")
def test_an_added_duct_has_a_tile_for_each_square_of_the_gap():
    game = start(ducts=[DUCT[::-1]])
    assert game.view()["board"]["terrain"]["ducts"] == [[f"{x},16" for x in range(18, 25)]]
    assert game.table.rules.board.passages[parse_square("18,16")] == {
        parse_square("19,16"): "into-duct"
    }


@pytest.mark.rule("modern.duct.add-to-mission")
@pytest.mark.parametrize(
    ("ducts", "cause"),
    [
        ([["18,16", "24,17"]], "bent"),
        ([["10,13", "13,13"]], "short"),
        ([["18,16", "18,16"]], "short"),
        ([["18,18", "24,18"]], "access"),
        ([["0,0", "0,5"]], "access"),
        ([["here", "there"]], "access"),
        ([["18,16", "30,16"]], "blocked"),
        ([DUCT, DUCT], "blocked"),
        ([DUCT, ["8,2", "8,13"]], None),
    ],
)
def test_a_duct_is_straight_spans_the_void_and_keeps_within_twelve_tiles(ducts, cause):
    (problem,) = review(ducts=ducts).problems
    assert (problem.message, problem.args.get("cause")) == (
        "force-duct" if cause else "force-duct-tiles",
        cause,
    )


@pytest.mark.rule("modern.duct.bonus")
@pytest.mark.parametrize(
    ("gaps", "bonus"),
    [((3,), 2), ((4,), 4), ((3, 3), 4), ((7,), 6), ((4, 5), 6), ((10,), 8), ((3, 4, 5), 8)],
)
def test_added_tiles_earn_bonus_command_points(gaps, bonus):
    ends = [[f"1,{row}", f"{gap + 2},{row}"] for row, gap in enumerate(gaps, 1)]
    mission = Scenario(
        sections=tuple((parse_square(name),) for pair in ends for name in pair),
        squads=(Squad(("terminator",)),),
    )
    rules = rule_set("modern", mission, {"ducts": ends})
    assert rules.view(rules.new_state(), "aliens")["command"]["reserve"] == bonus


@pytest.mark.rule("modern.duct.bonus")
def test_the_bonus_is_there_to_be_spent():
    game = play(start(ducts=[DUCT]), lambda game: game.decision.prompt == "act")
    game.apply("use-bonus")
    command = game.view("aliens")["command"]
    assert (command["reserve"], command["extra"]) == (3, 1)


@pytest.mark.parametrize(
    "mission", bundled_missions("classic", "modern"), ids=lambda mission: mission.id
)
def test_every_mission_plays_with_another_force_and_an_offered_duct(mission):
    own = review(mission.id)
    assert own.problems == []
    forces = [
        [{"sergeant-sword": "captain"}.get(unit, unit) for unit in squad.units]
        for squad in own.squads
    ]
    game = start(mission.id, forces=forces, aliens="grey-knights", ducts=[own.ducts[0].ends])
    assert marines(game) == [unit for force in forces for unit in force]
    play(game, lambda game: game.view()["round"] == 2)
    assert game.outcome or game.view()["round"] == 2


def test_simulate_takes_forces_as_json():
    def run(forces):
        seats = ["--seat", "marines=random", "--seat", "aliens=random", "--games", "1", "--json"]
        options = ["--option", "rules=Modern", "--option", "max_rounds=2", "--option", forces]
        return CliRunner().invoke(app, ["simulate", SUICIDE, *seats, *options])

    assert json.loads(run(f'forces=[["captain", "{FLAMER}"]]').stdout)["games"] == 1
    for forces, reason in ('forces=[["captain"]]', "heavy flamer"), ("forces=[captain]", "JSON"):
        result = run(forces)
        assert (result.exit_code, reason in result.stderr) == (2, True)
