"""A crusade around its battles: forces, both displays, cards, encounters and the hidden map."""

from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

import voidwreck
from tests.browser.player import Player
from tests.browser.server import Server
from tests.browser.test_screens import AXE, violations
from tests.support import brawler
from voidwreck.records import Game
from voidwreck.records.store import Store
from voidwreck.server.settings import Settings

MISSION = "crusade/first-blood"
SEEDS = 300


def moment(fits: Callable[[Game], object], length: int = 80) -> Game:
    """The first position of some quick games that fits."""
    for seed in range(SEEDS):
        game, rng = voidwreck.new_game(MISSION, seed, {"max_rounds": None}), Random(seed)
        for _ in range(length):
            if game.decision is None:
                break
            if not getattr(game.asking, "committed", False) and fits(game):
                return game
            game.apply(brawler.choose(game, rng))
    raise AssertionError("No game reached that moment")


def assault(player: Player, seat: str | None = None) -> dict:
    return (player.status["peek"][seat] if seat else player.view)["crusade"]


def answer(player: Player, selector: str) -> None:
    with player.deciding():
        player.press(selector)


def shift(player: Player, token: str, box: str) -> None:
    player.press(f'.box [data-token="{token}"]')
    with player.deciding():
        player.find(f'[data-box="{box}"] [data-drop]').click(position={"x": 12, "y": 12})


def unveil(player: Player) -> None:
    player.press("[data-unveil]")
    player.find(".curtain").wait_for(state="detached")
    player.settle()


def objective_on_top() -> Game:
    """A game still to be bought, whose centre line's first card is an objective."""
    for seed in range(SEEDS):
        game = voidwreck.new_game(MISSION, seed, {"buy": True, "max_rounds": None})
        trial = game.copy()
        while trial.decision.prompt != "display":
            trial.apply(trial.decision.actions[-1])
        card = trial.table.state.lines["centre"].perimeter[0]
        if trial.table.rules.lists.cards[card].is_objective:
            return game
    raise AssertionError("No deal has an objective on top")


def ends_with_losses(game: Game) -> bool:
    battle = game.table.state.battle
    if not (battle and battle.casualties) or "end" not in map(str, game.decision.actions):
        return False
    later = game.copy()
    later.apply("end")
    return later.decision is not None and later.table.state.battle is None


def ready_to_explore() -> Game:
    """Squad A has just moved up to a recon box, and the deployment is not over."""
    game = voidwreck.new_game(MISSION, 1, {"max_rounds": None})
    for action in ("shift A left-assault", "end", "end", "shift A left-recon"):
        game.apply(action)
    return game


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    folder = tmp_path_factory.mktemp("crusades")
    muster = moment(lambda game: game.decision.prompt == "prepare")
    games = {
        "assault": objective_on_top(),
        "artefact": moment(lambda game: game.decision.prompt == "bearer"),
        "aftermath": moment(ends_with_losses, length=1500),
        "default": ready_to_explore(),
        "desktop": muster,
        "phone": muster,
    }
    with closing(Store(folder, Settings)) as store:
        for name, game in games.items():
            store.create(name, game, Settings({"marines": "human", "aliens": "human"}))
    with Server(folder) as running:
        yield running


def test_two_people_go_from_buying_forces_to_a_battle_and_survive_a_reload(player):
    player.resume("assault")
    find = player.find

    answer(player, '[data-buy="scout-squad"]')
    answer(player, '[data-buy="librarian"]')
    player.command("undo")
    find('select[name="tactical-squad"]').select_option(label="Lascannon Marine")
    answer(player, '[data-buy="tactical-squad"]')
    expect(find(".purse")).to_contain_text("50 of 300 points left")
    expect(find('[data-buy="scout-squad"]')).to_have_attribute("aria-disabled", "true")
    scouts, tactical = assault(player)["counters"]
    assert (scouts["squad"], tactical["members"][-1]["unit"]) == ("scout-squad", "marine-lascannon")
    player.command("end")

    # One curtain serves for all the Tyranid player's purchases.
    expect(find('[data-page="breed"]')).to_have_count(0)
    unveil(player)
    answer(player, '[data-buy="zoat"]')
    answer(player, '[data-fill="genestealer 15"]')
    expect(find(".ware-pool .token")).to_have_count(16)
    answer(player, '[data-buy="draw"]')
    answer(player, '[data-buy="ork-squad"]')
    expect(find(".purse")).to_contain_text("90 of 200 points left")
    player.command("end")

    expect(find('[data-tab="network"]')).to_have_count(0)
    shift(player, "A", "centre-recon")
    with player.deciding():
        find('.box [data-token="B"]').drag_to(find('[data-box="centre-assault"]'))
    assert [each["box"] for each in assault(player)["counters"]] == [
        "centre-recon",
        "centre-assault",
    ]
    player.command("end")
    unveil(player)
    shift(player, "slave-A", "centre-first")
    player.command("end")

    orks = find('[data-box="centre-first"] [data-token="slave-A"]')
    expect(orks).to_have_count(0)
    player.page.keyboard.down("2")
    expect(orks).to_be_visible()
    player.page.keyboard.up("2")
    expect(orks).to_have_count(0)

    player.command("end")
    answer(player, '[data-line="centre"] [data-order="explore"]')
    card = assault(player)["lines"][1]["face_up"]
    expect(find(f'[data-line="centre"] .card[data-card="{card}"]')).to_be_visible()
    answer(player, '[data-order="storm"]')

    unveil(player)
    answer(player, '[data-muster="free"] [data-token="slave-A"]')
    player.command("end")
    player.press('[data-turns="2"]')
    for _ in range(3):
        answer(player, "[data-lay] >> nth=0")
    player.page.reload()
    player.settle()
    expect(find(".chart")).to_have_count(0)
    unveil(player)
    expect(find(".chart-tile")).to_have_count(3)
    for _ in range(3):
        answer(player, "[data-lay] >> nth=0")
    laid = assault(player, "aliens")["hive"]["map"]["laid"]
    assert [each["turns"] for each in laid] == [2, 2, 2, 0, 0, 0]
    answer(player, "button.chart-gate >> nth=0")
    for number in range(3):
        answer(player, f".chart-drop >> nth={number}")

    hidden = assault(player, "aliens")["hive"]["map"]
    assert (hidden["stage"], len(hidden["cells"])) == ("done", 2)
    assert [each["id"] for each in hidden["blips"] if each["tile"]] == ["slave-A"]
    player.page.reload()
    player.settle()
    expect(find(".board")).to_be_visible()
    expect(find(".chart")).to_have_count(0)
    if find(".curtain").count():
        unveil(player)
    player.page.keyboard.down("2")
    expect(find(".battle-orders .chart-tile")).to_have_count(6)
    player.page.keyboard.up("2")
    player.page.get_by_label("Display and roster").click()
    player.press('[data-tab="roster"]')
    expect(find('[data-counter="B"]')).to_contain_text("Lascannon Marine")


def test_an_artefact_is_found_and_tried_in_a_scene_that_the_curtain_waits_for(player):
    player.resume("artefact")
    scene = player.find(".tale")
    bearer = player.offers("choose")[1]["actions"][0]
    answer(player, f'.tale [data-offer="{bearer}"]')
    player.press(f'.tale [data-offer="identify {bearer.split()[1]} 1"]')
    expect(scene.locator('[data-event="crusade-identified"] .die')).to_be_visible()
    expect(scene.locator("h2")).not_to_have_text("Artefact")
    expect(player.find(".curtain")).to_have_count(0)
    player.press("[data-continue]")
    expect(scene).to_have_count(0)


def test_the_end_of_a_battle_is_summed_up(player):
    player.resume("aftermath")
    casualties = assault(player)["battle"]["casualties"]
    player.press('[data-command="end"]')
    if any(offer.get("warnings") for offer in player.offers("end")):
        player.press("[data-confirm]")
    toll = player.find('.tale .toll [data-seat="marines"] h3')
    expect(toll).to_have_text(f"Marine dead: {casualties}")


def test_the_default_deploys_and_leaves_the_exploring_to_the_player(player):
    player.resume("default")
    player.command("auto")
    assert player.prompt == "explore"
    assert [line["turned"] for line in assault(player)["lines"]] == [[], [], []]


def test_sealed_bids_stay_out_of_sight_and_set_the_marines_points(player):
    player.page.goto("/#/")
    player.press(f'[data-mission="{MISSION}"]')
    player.press('[data-mode="shared"]')
    player.press("[data-variants]")
    player.press('[name="chaos"]')
    player.press('[name="bids"]')
    for number, bid in enumerate(("270", "230")):
        form = player.find(".bid").nth(number)
        form.get_by_role("spinbutton").fill(bid)
        form.get_by_role("button").click()
        expect(form).to_contain_text("Sealed")
    player.press("[data-agree]")
    player.page.wait_for_load_state("networkidle")
    expect(player.find("dialog")).not_to_contain_text("230")
    player.press("[data-start]")
    player.settle()
    expect(player.find(".purse")).to_contain_text("230 of 230 points left")
    expect(player.find('[data-buy="cultist-squad"]')).to_be_visible()


def test_a_mission_file_is_refused_by_line_and_opens_once_mended(player):
    text = (Path(voidwreck.__file__).parent / f"missions/{MISSION}.toml").read_text("utf-8")

    def pick(text: str) -> None:
        file = {"name": "Été.toml", "mimeType": "text/plain", "buffer": text.encode()}
        player.find('input[type="file"]').set_input_files(file)

    player.page.goto("/#/")
    pick(f"\n\n<b>colour = 3\n{text}")
    expect(player.find(".file-problems li")).to_contain_text(["Line 3"])
    pick(text)
    player.press('[data-mode="aliens"]')
    player.press("[data-start]")
    player.settle()
    expect(player.find('[data-page="network"]')).to_be_visible()


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_axe_finds_nothing_between_battles(visit, phone):
    player = visit(phone=phone)
    player.resume("phone" if phone else "desktop")
    player.page.evaluate(AXE.read_text("utf-8"))
    unveil(player)
    player.command("end")
    for page in ("map", "network", "display", "roster"):
        player.press(f'[data-tab="{page}"]')
        assert violations(player) == []
