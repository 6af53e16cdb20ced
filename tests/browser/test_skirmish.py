"""Skirmishes, from the builders to the last die, by clicking."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.skirmish_positions import SHARED, asking, encounter
from tests.browser.skirmisher import answer, begin, take
from tests.browser.staging import UNWORDED, then
from tests.support.skirmish import altering
from voidwreck.missions import skirmish
from voidwreck.server.settings import Settings

MARINE = "marine", "17,6"


def test_a_team_is_built_saved_and_fielded(stage):
    player = stage.menu()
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


def test_on_one_screen_a_team_stays_hidden_once_it_is_built(stage):
    player = stage.menu()
    player.press('[data-mission="skirmish/the-warren"]')
    player.press('[data-mode="shared"]')
    player.press('[data-build="red"]')
    player.press(".muster li .icon-button >> nth=-1")
    player.press("[data-done]")
    expect(player.find('[data-build="red"]')).to_contain_text("Built in private")
    expect(player.find('[data-build="red"] .portrait')).to_have_count(0)
    player.press('[data-build="red"]')
    expect(player.find("dialog").last).to_contain_text("Only Red may see")
    player.press("[data-confirm]")
    expect(player.find(".builder .member").first).to_be_visible()


def test_a_roster_must_cover_every_value_and_is_saved_with_its_faction(stage):
    player = stage.menu()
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


def test_a_short_game_against_the_computer_is_played_to_its_end(stage, tmp_path):
    player = stage.menu()
    text = Path(skirmish.__file__).with_name("cold-furnace.toml").read_text("utf-8")
    short = tmp_path / "short.toml"
    short.write_text(text.replace("budget = 500", "budget = 400\nround_limit = 1"), "utf-8")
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
    expect(player.find(".ending")).to_contain_text("Round 1 was the last")
    expect(player.find(".game")).not_to_contain_text(UNWORDED)

    player.press("[data-again]")
    expect(player.find('select[name="faction"]')).to_have_value("random")
    expect(player.find('[name="delegate"]')).to_be_checked()
    expect(player.find('[data-mode="blue"] input')).to_be_checked()


def test_the_enemies_are_run_by_a_player_unless_they_were_handed_over(stage):
    game = encounter(MARINE, ("chaos-marine", "29,8"), hunting="blue")
    player = stage(game, asking())
    player.command("end")
    expect(player.find(".skirmish-turn")).to_contain_text("Red runs the enemies hunting Blue")
    assert player.piece(player.status["prompt"]["piece"])["quarry"] == "blue"

    stage(game, asking(SHARED | {"red/enemies": "tactician"}))
    player.command("end")
    expect(player.find('.log [data-event="skirmish-hunt"]').last).to_contain_text("the blue team")
    assert player.view["decision"]["seat"] == "blue"


def test_overwatch_runs_out_with_no_line_in_the_log(stage):
    player = stage(encounter(MARINE, ("", ""), "overwatch"), asking())
    assert player.piece("marine-1")["markers"] == ["overwatch"]
    player.command("end")
    assert player.piece("marine-1")["markers"] == []
    expect(player.find(".log")).to_contain_text("goes on overwatch")
    expect(player.find(".log")).not_to_contain_text("stands down")


def test_the_last_console_beats_the_computer(stage):
    def one_to_go(state):
        *done, last = state.board.scenario.objectives
        state.score("red", consoles=state.board.grid.mask(done))
        state.change(state.pieces["marine-1"], square=last)

    game = encounter(MARINE, prepare=one_to_go, objective="sabotage")
    player = stage(game, Settings({"red": "human", "blue": "tactician"}))
    take(player, player.offers("use-console")[0])
    expect(player.find(".ending h2")).to_have_text("Victory")
    expect(player.find('.race [data-seat="red"] [data-state="done"]')).to_have_count(3)


def test_rapid_fire_is_chosen_by_its_button(stage):
    game = encounter(("marine", "13,6"), ("dark-eldar-warrior; wych; incubus", "16,6 17,6 18,6"))
    player = stage(game, Settings(SHARED))
    player.decide('[data-action^="rapid-fire"]', player.square("16,6"))
    assert player.sent[-1].startswith("rapid-fire ")
    expect(player.find('.exchange [data-roll="shot"] .die')).to_have_count(2)


def test_a_relic_is_passed_to_the_team_mate_clicked(stage):
    game = encounter(("3 marine", "14,6 13,6 15,6"), prepare=altering("marine-1", relic=True))
    player = stage(game, Settings(SHARED))
    player.decide('[data-action="pass-relic"]', player.square("15,6"))
    assert [it["id"] for it in player.view["pieces"] if it["relic"]] == ["marine-3"]


def test_a_click_on_a_partition_breaks_it(stage):
    breaks = then("assault 20,6 unarmed", fits=lambda game: "20,6" not in partitions(game.view()))
    player = stage(encounter(("marine", "19,6"), fits=breaks), Settings(SHARED))
    player.decide(player.square("20,6"))
    assert "20,6" not in partitions(player.view)
    player.decide(player.square("21,6"))
    assert player.piece("marine-1")["square"] == "21,6"


def partitions(view):
    return view["skirmish"]["partitions"]


def test_on_one_screen_a_combat_survives_a_reload(stage):
    sword = "captain [power-sword]", "17,6"
    blows = "end", "end", "assault 17,6 unarmed"
    game = encounter(sword, ("chaos-marine", "18,6"), *blows, fits=then(asks="parry"))
    player = stage(game, asking(), french_phone=True)
    rolled = player.find('.exchange [data-roll="assault"] .die')
    faces = rolled.evaluate_all("dice => dice.map(die => die.dataset.value)")
    player.page.reload()
    player.settle()
    assert faces
    assert rolled.evaluate_all("dice => dice.map(die => die.dataset.value)") == faces
    expect(player.find(".skirmish-turn")).to_contain_text("rouge", ignore_case=True)
    expect(player.find(".curtain, .peek")).to_have_count(0)

    answer(player)
    assert player.sent[0].startswith("parry ")
    expect(player.find('.log [data-event="skirmish-parry"] .die').last).to_be_attached()
    expect(player.find(".game")).not_to_contain_text(UNWORDED)
