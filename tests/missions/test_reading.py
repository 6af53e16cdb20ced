"""A good file, however it was typed and saved."""

import re

import pytest

from tests.missions.example import EVERY_PIECE, EXAMPLE, MARINES, assert_worded, contents, edited
from voidwreck.engine.squares import SOUTH, WEST, square_at
from voidwreck.locales import render
from voidwreck.missions import bundled_missions, load_mission, mission_facts, parse_mission
from voidwreck.rules import EDITIONS, RULE_SETS, rule_set
from voidwreck.rules.hulk.objectives import Burn
from voidwreck.rules.hulk.scenario import Entry, Squad

ACCENTED = edited("La chaufferie", "L’étuve à vapeur")


def read(text):
    return parse_mission(text, "classic/mine")


def test_the_manuals_example_means_what_it_says():
    mission = read(EXAMPLE)
    scenario = mission.scenario
    assert (mission.rules, mission.seats) == ("classic", ("marines", "aliens"))
    assert mission.title == {"en": "Boiler Room", "fr": "La chaufferie"}
    assert mission.source == EXAMPLE
    assert scenario.closed_doors == (square_at(6, 3), square_at(14, 3))
    assert scenario.entries == (
        Entry("entry-1", square_at(8, 0), square_at(8, 1), SOUTH),
        Entry("entry-2", square_at(15, 6), square_at(14, 6), WEST),
    )
    assert sorted(map(len, scenario.sections)) == [1, 1, 2, 3, 4, 4, 5, 11]
    assert scenario.zones["A"].squares == tuple(square_at(x, 3) for x in range(1, 6))
    assert scenario.zones["C"].name == {"en": "Boiler room", "fr": "Chaufferie"}
    assert scenario.squads == (Squad(("sergeant", "marine", "marine", "marine", "flamer"), ("A",)),)
    assert scenario.objectives == (Burn(("C",)),)
    assert (scenario.starting_blips, scenario.blips_per_turn) == (2, 1)
    assert scenario.key_marines == ("flamer",)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \t \n", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_end_reads_like_the_clean_file(tmp_path, encoding, line_end):
    path = tmp_path / "mine.toml"
    path.write_bytes(ACCENTED.replace("\n", line_end).encode(encoding))
    assert load_mission(path).source == ACCENTED
    assert contents(load_mission(path)) == contents(read(ACCENTED))


@pytest.mark.parametrize(
    "text",
    [
        re.sub(r"#+$", "", EXAMPLE, flags=re.MULTILINE),
        EXAMPLE.replace("#", " "),
        re.sub(r"^(\[+\w+|\w+ =)", lambda key: key[0].upper(), EXAMPLE, flags=re.MULTILINE),
        edited(MARINES, MARINES.title(), '"burn"', '"BURN"', '"classic"', '"Classic"'),
        edited('["A"]', '["a"]', "AAAAA", "aaAaa", "#aaaaa", "#AAaaa", "C = {", "c = {"),
        edited('["A"]', '"A"', "[[level]]", "[level]", "[[squad]]", "[squad]"),
        edited("plan = '''", "plan = '''\n\n"),
        edited("plan = '''\n", "plan = '''"),
        edited("nested in", "nested\\n  in"),
        EXAMPLE.replace("'''", '"""').rstrip(),
        EXAMPLE.replace(" = ", "\u00a0=\u00a0"),
    ],
    ids=lambda text: "typed",
)
def test_other_ways_of_typing_it_read_like_the_clean_file(text):
    assert contents(read(text)) == contents(read(EXAMPLE))


def test_tables_keep_their_order_whatever_their_letter_case():
    more = '[[Squad]]\nmarines = "marine"\n[[squad]]\nmarines = "sergeant"\n'
    squads = read(edited('deploy = ["A"]', 'deploy = ["A", "C"]') + more).scenario.squads
    assert [squad.units for squad in squads[1:]] == [("marine",), ("sergeant",)]


def test_a_text_in_french_alone_serves_for_english():
    assert read(edited('en = "Boiler Room", ', "")).title["en"] == "La chaufferie"


def test_optional_keys_reach_the_scenario():
    text = edited("A+", "A/", "per_turn = 1", "mix = [1, 3]", 'y = ["A"]', 'y = ["A"]\nshots = 2')
    scenario = read(text + '[special]\nlurking = false\nno_flames = "A"\n').scenario
    assert scenario.open_doors == (square_at(6, 3),)
    assert (scenario.blip_mix, scenario.squads[0].shots) == ((1, 3), 2)
    assert (scenario.lurking, scenario.no_flames) == (False, ("A",))


def test_a_bundled_id_in_any_case_gives_the_same_scenario():
    assert load_mission(" Classic/DECOY").scenario is load_mission("classic/decoy").scenario


def test_a_file_is_not_confused_with_the_bundled_mission_of_its_name(tmp_path):
    path = tmp_path / "decoy.toml"
    path.write_text(EXAMPLE, encoding="utf-8")
    mine, bundled = load_mission(str(path)), load_mission("classic/decoy")
    assert (mine.id, mine.path) == (bundled.id, path)
    assert parse_mission(EXAMPLE, bundled.id).title == mine.title != bundled.title
    assert load_mission("classic/decoy") is bundled


def test_a_file_is_parsed_again_only_when_it_changes(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(EXAMPLE, encoding="utf-8")
    assert load_mission(path).scenario is load_mission(path).scenario
    path.write_text(edited("start = 2", "start = 3"), encoding="utf-8")
    assert load_mission(path).scenario.starting_blips == 3


@pytest.mark.parametrize("mission", bundled_missions(), ids=lambda mission: mission.id)
def test_a_bundled_mission_is_told_in_both_languages(mission):
    assert mission.title.keys() == mission.briefing.keys() == {"en", "fr"}
    for fact in mission_facts(mission):
        assert_worded(fact)


@pytest.mark.parametrize("mission", bundled_missions("classic", "modern"), ids=lambda it: it.id)
def test_a_bundled_mission_is_whole_in_its_source_and_in_both_languages(mission):
    again = parse_mission(mission.source, mission.id)
    assert (again.id, again.path, contents(again)) == (mission.id, None, contents(mission))
    names = (
        [zone.name for zone in mission.scenario.zones.values()] if mission.rules in EDITIONS else []
    )
    assert all(name.keys() == {"en", "fr"} for name in names)


def test_facts_give_the_forces_and_the_blips():
    assert [
        render(fact) for fact in mission_facts(read(edited("per_turn = 1", "mix = [1, 3]")))
    ] == [
        "Squad 1: 5 Marines, including a sergeant and a flamer.",
        "2 blips at the start, and no reinforcements.",
        "Blip counters: 1 worth one, 0 worth two, 1 worth three.",
    ]


def test_modern_facts_name_the_units_the_arrivals_and_the_special_rules():
    text = edited('"terminator-chainfist"', '"terminator"', text=EVERY_PIECE)
    mission = read(edited("torpedo = 2", "torpedo = 1", text=text))
    assert [render(fact) for fact in mission_facts(mission)][1:] == [
        "Squad 1 starts with a toxin canister.",
        "Squad 2: 2\u00a0×\u00a0Terminator with storm bolter and power fist.",
        "Squad 2 starts off the map, in a Marine controlled area.",
        "Squad 3: Wolf Lord, Fenrisian wolf.",
        "Squad 3 arrives by boarding torpedo in round 1.",
        "One blip at the start, then 1 each turn.",
        "The stack also holds six large blips, worth 4 to 6.",
        "Already on the map: one Broodlord.",
        "The blips may hide up to 5 Termagants.",
        "The blips may hide up to one Ravener.",
        "One breach is open from the start.",
        "The aliens may open one breach anywhere.",
        "Each turn, every unblocked breach brings in one more blip.",
        "The Marines lose if they have not won by the end of round 20.",
        "A door sticks on a roll of 1 or 2 when a Marine first tries it.",
        "One door is stuck from the start.",
        "The aliens can crawl through a ventilation duct.",
        "Vacuum spreads through open doors. An alien in it rolls one die fewer in close assault.",
    ]


def test_facts_follow_the_scenario_that_is_played():
    mission = read(EXAMPLE)
    played = rule_set(mission.rules, mission.scenario, {"rules": "modern"})
    assert "3\u00a0×\u00a0Terminator with storm" in render(mission_facts(mission, played)[0])
    mission = read(EVERY_PIECE)
    played = rule_set(mission.rules, mission.scenario)
    assert mission_facts(mission, played) == mission_facts(mission)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_missions_of_a_rule_set_come_in_the_order_of_their_numbers(rules):
    listed = bundled_missions(rules)
    assert {mission.rules for mission in listed} == {rules}
    assert [mission.number for mission in listed] == list(range(1, len(listed) + 1))
