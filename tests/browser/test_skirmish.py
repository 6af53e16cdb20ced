"""Skirmishes, from the builders to the last die, by clicking."""

import re
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.positions import asks
from tests.browser.server import Server
from tests.browser.skirmish_positions import SHARED, save
from tests.browser.skirmisher import answer, begin, take
from voidwreck.missions import skirmish
from voidwreck.records import Game

UNWORDED = re.compile(r"[{}]|\b(ui|action|skirmish|weapon|marker|order|odds|goal)-[a-z]")


def red_may_win(game: Game) -> bool:
    """Red has worked two consoles, and a model of his can work the third."""
    decision = game.decision
    assert decision is not None
    at_hand = decision.seat == "red" and any(it.kind == "use-console" for it in decision.actions)
    return at_hand and game.view()["skirmish"]["scores"]["red"]["done"] == 2


def blue_is_about_to_be_hunted(game: Game) -> bool:
    if game.decision is None or (game.decision.role, game.decision.prompt) != ("red", "act"):
        return False
    later = game.copy()
    later.apply("end")
    return asks("act")(later) and later.view()["decision"]["role"] == "enemies"


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    folder = tmp_path_factory.mktemp("skirmishes")
    save(folder, "reliquary", {"parry": asks("parry"), "kept": blue_is_about_to_be_hunted})
    handed = SHARED | {"red/enemies": "tactician"}
    save(folder, "reliquary", {"handed": blue_is_about_to_be_hunted}, handed)
    alone = {"red": "human", "blue": "tactician"}
    save(folder, "cold-furnace", {"last-console": red_may_win}, alone)
    with Server(folder) as running:
        yield running


def test_a_team_is_built_saved_and_fielded(player: Player) -> None:
    player.page.goto("/#/mission/skirmish/reliquary")
    player.press('[data-build="red"]')
    player.press("[data-clear]")
    expect(player.find(".verdict")).to_contain_text("needs an HQ")
    player.press('[data-recruit="librarian"]')
    player.press('[data-recruit="force-weapon"]')
    player.press('[data-recruit="storm-bolter"]')
    expect(player.find('[data-recruit="bolter"]')).to_contain_text("two weapons at most")
    player.press('label:has([value="recruit"])')
    expect(player.find('[data-recruit="captain"]')).to_contain_text("at most one HQ")
    player.find('[data-recruit="marine"]').click(click_count=4)
    expect(player.find(".builder-total")).to_have_text("205 of 500 pts")
    player.press('label:has([value="saved"])')
    player.find('[name="force-name"]').fill("<b>Seers</b>")
    player.press('[type="submit"]')
    expect(player.find("[data-force] strong")).to_have_text("<b>Seers</b>")

    player.page.reload()
    player.press('[data-build="blue"]')
    player.press('label:has([value="saved"])')
    player.press("[data-force] .button")
    player.press("[data-done]")
    player.press("[data-start]")
    player.settle()
    blue = [piece for piece in player.view["pieces"] if piece["seat"] == "blue"]
    assert [piece["unit"] for piece in blue] == ["librarian"] + ["marine"] * 4
    assert blue[0]["weapons"] == ["force-weapon", "storm-bolter"]


def test_a_roster_must_cover_every_value_and_is_saved_with_its_faction(player: Player) -> None:
    player.page.goto("/#/mission/skirmish/the-warren")
    player.press('[data-build="enemy"]')
    player.press("[data-drop]")
    expect(player.find(".verdict")).to_contain_text("needs a group for blips worth 1")
    player.press('[data-add-group="1"]')
    player.press('[data-recruit="genestealer"]')
    expect(player.find('[data-recruit="genestealer"]')).to_contain_text("allows 25 points, not 32")
    player.press('label:has([value="saved"])')
    player.find('[name="force-name"]').fill("Brood")
    player.press('[type="submit"]')
    player.find("[data-force]").wait_for()

    player.page.goto("/#/mission/skirmish/reliquary")
    player.press('[data-build="enemy"]')
    player.press('label:has([value="saved"])')
    player.press("[data-force] .button")
    expect(player.find('select[name="faction"]')).to_have_value("genestealers")


def test_a_short_game_against_the_computer_is_played_to_its_end(
    player: Player, tmp_path: Path
) -> None:
    text = Path(skirmish.__file__).with_name("cold-furnace.toml").read_text("utf-8")
    short = tmp_path / "short.toml"
    short.write_text(text.replace("budget = 500", "budget = 400\nround_limit = 2"), "utf-8")
    begin(player, short, "blue", "delegate", faction="random")
    seats = player.page.request.get("/api/games").json()[0]["seats"]
    assert seats == {"red": "tactician", "blue": "human", "blue/enemies": "tactician"}
    player.play_until("act")
    assert len(player.decisions) <= 3, "zone, deployment and blips take a click each at most"
    for _ in range(3):
        answer(player)
    done = [action.split()[0] for it in player.decisions for action in it.get("actions", [])]
    assert {"move", "door"} & set(done)
    player.play_until(None)
    expect(player.find(".ending")).to_contain_text("Round 2 was the last")
    expect(player.find(".game")).not_to_contain_text(UNWORDED)


def test_the_enemies_are_run_by_a_player_unless_they_were_handed_over(player: Player) -> None:
    player.resume("kept")
    player.command("end")
    expect(player.find(".skirmish-turn")).to_contain_text("Red runs the enemies hunting Blue")
    assert player.piece(player.status["prompt"]["piece"])["quarry"] == "blue"

    player.resume("handed")
    player.command("end")
    expect(player.find('.log [data-event="skirmish-hunt"]').last).to_contain_text("the blue team")
    assert player.view["decision"]["seat"] == "blue"


def test_the_last_console_beats_the_computer(player: Player) -> None:
    player.resume("last-console")
    take(player, player.offers("use-console")[0])
    expect(player.find(".ending h2")).to_have_text("Victory")
    expect(player.find('.race [data-seat="red"] [data-state="done"]')).to_have_count(3)


def test_on_one_screen_a_combat_survives_a_reload(visit) -> None:
    player = visit(phone=True, locale="fr-FR")
    player.resume("parry")
    rolled = player.find('.exchange [data-roll="assault"] .die')
    faces = rolled.evaluate_all("dice => dice.map(die => die.dataset.value)")
    player.page.reload()
    player.settle()
    assert faces
    assert rolled.evaluate_all("dice => dice.map(die => die.dataset.value)") == faces
    seat = player.view["decision"]["seat"]
    expect(player.find(".skirmish-turn")).to_contain_text(
        re.compile({"red": "rouge", "blue": "bleu"}[seat], re.IGNORECASE)
    )
    expect(player.find(".curtain, .peek")).to_have_count(0)

    answer(player)
    assert player.decisions[-1]["actions"][0].startswith("parry ")
    expect(player.find('.log [data-event="skirmish-parry"] .die').last).to_be_attached()
    expect(player.find(".game")).not_to_contain_text(UNWORDED)
