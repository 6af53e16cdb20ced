"""A crusade around its battles: forces, both displays, cards, encounters and the hidden map."""

from pathlib import Path
from random import Random

from playwright.sync_api import expect

import voidwreck
from tests.browser.crusade_positions import ASSAULT, TOGETHER, campaign, on_top, ordering
from tests.browser.player import Player
from tests.browser.staging import SEEDS, UNWORDED, then
from tests.support.assault import afflicted, both, having
from voidwreck.players import PLAYERS
from voidwreck.players.player import Situation
from voidwreck.records import Game

MEET = "end", "explore centre"
TEXT = (Path(voidwreck.__file__).parent / f"missions/{ASSAULT}.toml").read_text("utf-8")


def assault(player: Player, seat: str | None = None) -> dict:
    return (player.status["peek"][seat] if seat else player.view)["crusade"]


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
        game = voidwreck.new_game(ASSAULT, seed, {"buy": True, "max_rounds": None})
        trial = game.copy()
        while trial.decision.prompt != "display":
            trial.apply(trial.decision.actions[-1])
        card = trial.table.state.lines["centre"].perimeter[0]
        if trial.table.rules.lists.cards[card].is_objective:
            return game
    raise AssertionError("No deal has an objective on top")


def test_two_people_go_from_buying_forces_to_a_battle_and_survive_a_reload(stage):
    player = stage(objective_on_top(), TOGETHER)
    find = player.find

    player.decide('[data-buy="scout-squad"]')
    player.decide('[data-buy="librarian"]')
    player.command("undo")
    find('select[name="tactical-squad"]').select_option(label="Lascannon Marine")
    player.decide('[data-buy="tactical-squad"]')
    expect(find(".purse")).to_contain_text("50 of 300 points left")
    expect(find('[data-buy="scout-squad"]')).to_have_attribute("aria-disabled", "true")
    scouts, tactical = assault(player)["counters"]
    assert (scouts["squad"], tactical["members"][-1]["unit"]) == ("scout-squad", "marine-lascannon")
    player.command("end")

    # One curtain serves for all the Tyranid player's purchases.
    expect(find('[data-page="breed"]')).to_have_count(0)
    unveil(player)
    player.decide('[data-buy="zoat"]')
    player.decide('[data-fill="genestealer 15"]')
    expect(find(".ware-pool .token")).to_have_count(16)
    player.decide('[data-buy="draw"]')
    player.decide('[data-buy="ork-squad"]')
    expect(find(".purse")).to_contain_text("90 of 200 points left")
    player.press('[data-command="end"]')
    expect(find("dialog")).to_contain_text("90 points are unspent")
    player.decide("[data-confirm]")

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
    player.decide('[data-line="centre"] [data-order="explore"]')
    card = assault(player)["lines"][1]["face_up"]
    expect(find(f'[data-line="centre"] .card[data-card="{card}"]')).to_be_visible()
    player.decide('[data-order="storm"]')

    unveil(player)
    player.decide('[data-muster="free"] [data-token="slave-A"]')
    player.command("end")
    player.press('[data-turns="2"]')
    for _ in range(3):
        player.decide("[data-lay] >> nth=0")
        assert not player.status["undo"], "the next tile has been seen"
    player.page.reload()
    player.settle()
    expect(find(".chart")).to_have_count(0)
    unveil(player)
    expect(find(".chart-tile")).to_have_count(3)
    for _ in range(3):
        player.decide("[data-lay] >> nth=0")
    laid = assault(player, "aliens")["hive"]["map"]["laid"]
    assert [each["turns"] for each in laid] == [2, 2, 2, 0, 0, 0]
    player.decide("button.chart-gate >> nth=0")
    for number in range(3):
        player.decide(f".chart-drop >> nth={number}")

    hidden = assault(player, "aliens")["hive"]["map"]
    assert (hidden["stage"], len(hidden["cells"])) == ("done", 2)
    assert [each["id"] for each in hidden["blips"] if each["tile"]] == ["slave-A"]
    player.page.reload()
    player.settle()
    expect(find(".board")).to_be_visible()
    expect(find(".chart")).to_have_count(0)
    expect(find(".hud-goals [data-stake]")).to_be_visible()
    expect(find(".hud-goals")).to_contain_text("Destroy or capture: ")
    if find(".curtain").count():
        unveil(player)
    player.page.keyboard.down("2")
    expect(find(".battle-orders .chart-tile")).to_have_count(6)
    player.page.keyboard.up("2")
    player.page.get_by_label("Display and roster").click()
    player.press('[data-tab="roster"]')
    expect(find('[data-counter="B"]')).to_contain_text("Lascannon Marine")


def test_an_artefact_is_found_and_tried_in_a_scene_that_the_curtain_waits_for(stage):
    player = stage(campaign(*MEET, prepare=on_top("artefact")), TOGETHER)
    scene = player.find(".tale")
    bearer = player.offers("choose")[1]["actions"][0]
    player.decide(f'.tale [data-offer="{bearer}"]')
    player.press(f'.tale [data-offer="identify {bearer.split()[1]} 1"]')
    expect(scene.locator('[data-event="crusade-identified"] .die')).to_be_visible()
    expect(scene.locator("h2")).not_to_have_text("Artefact")
    expect(player.find(".curtain")).to_have_count(0)
    player.press("[data-continue]")
    expect(scene).to_have_count(0)


def test_an_ambush_names_its_goal_and_its_end_is_summed_up(stage):
    def lone_scout_and_a_warrior(state):
        state.troops = {n: m for n, m in state.troops.items() if m.counter != "A" or n == "scout-2"}
        state.set_blip("A", box="centre-ambush", models=("warrior-boneswords",))

    game = campaign(*MEET, prepare=both(on_top("ambush"), lone_scout_and_a_warrior))
    tactician = PLAYERS["tactician"](Random(0))
    while game.table.state.battle:
        before, decision = game.copy(), game.decision
        is_hunted = decision.seat == "marines"
        game.apply(decision.actions[-1] if is_hunted else tactician.choose(Situation(game)))
    player = stage(before, ordering(react="never"))
    expect(player.find(".hud-goals")).to_contain_text("Kill every ambusher")
    player.command("end")
    toll = player.find('.tale .toll [data-seat="marines"] h3')
    expect(toll).to_have_text("Marine dead: 1")


def test_a_prisoner_is_helped_and_freed(stage):
    def imprisoned(state):
        state.set_counter("A", box="reserve", imprisoned=True)

    freed = then(
        "assist B", "free A", fits=lambda game: not game.table.state.counters["A"].imprisoned
    )
    player = stage(campaign(prepare=imprisoned, fits=freed), TOGETHER)
    player.decide('[data-offer="assist B"]')
    expect(player.find('[data-offer="free A"]')).to_contain_text("17%")
    player.decide('[data-offer="free A"]')
    expect(player.find(".dice-tray")).to_contain_text("breaks out of its prison, needing 11")
    shift(player, "A", "left-assault")


def test_a_squad_is_restored_and_an_infected_scout_purged(stage):
    def mauled(state):
        state.remove("scout-2")

    prepare = both(mauled, having(restorations=2), afflicted("scout-7", "infected"))
    player = stage(campaign(prepare=prepare), TOGETHER)
    player.decide('[data-offer="restore A"]')
    player.press('[data-tab="roster"]')
    player.decide('.company [data-offer="purge scout-7"]', "[data-confirm]")
    assert [len(each["members"]) for each in assault(player)["counters"]] == [5, 4, 1]


def test_the_sensory_cluster_lets_the_marines_count_the_network(stage):
    def sensed(state):
        state.objectives = (("sensory-cluster", "captured"),)
        state.set_blip("A", box="left-first")

    player = stage(campaign(prepare=sensed), TOGETHER)
    player.press('[data-tab="network"]')
    expect(player.find('[data-box="left-first"] .portrait')).to_have_count(1)
    expect(player.find('[data-page="network"] .box .token')).to_have_count(0)


def test_a_missions_own_cards_are_named_and_explained(stage, tmp_path):
    own = tmp_path / "own.toml"
    cards = ("spore-field", "trap", ""), ("brood-pit", "secondary", "armour = 13")
    rows = (f'[[card]]\nid = "{name}"\nkind = "{kind}"\n{more}\n' for name, kind, more in cards)
    own.write_text("\n".join((TEXT, *rows)), "utf-8")
    player = stage(campaign("end", prepare=on_top("brood-pit"), mission=own), TOGETHER)
    player.decide('[data-order="explore"]')
    card = player.find('.card[data-card="brood-pit"]')
    expect(card).to_contain_text("Brood pit")
    expect(card).to_have_attribute("title", "Secondary objective, with no rule of its own.")
    stage(campaign("end", prepare=on_top("spore-field"), mission=own), TOGETHER)
    player.decide('[data-order="explore"]')
    expect(player.find(".tale")).to_contain_text("Spore field")
    expect(player.find(".game")).not_to_contain_text(UNWORDED)


def test_a_lone_hero_sees_what_each_face_would_make_of_a_trap(stage):
    def commander_first(state):
        state.set_counter("A", box="reserve")
        state.set_counter("C", box="centre-recon")

    game = campaign(*MEET, prepare=both(on_top("trap"), commander_first))
    player = stage(game, ordering(fate="ask"), french_phone=True)
    expect(player.find(".fates li")).to_have_count(11)
    flood = player.find(".fates li").filter(has=player.find('[data-offer$=" 1 9"]'))
    expect(flood).to_contain_text("Inondation")
    player.decide('.fates [data-offer$=" 1 9"]')
    assert player.sent == ["fate commander-11 1 9"]


def test_a_finger_drags_a_squad_to_its_box(stage):
    player = stage(campaign(), TOGETHER, french_phone=True)
    token, box = player.find('.box [data-token="B"]'), player.find('[data-box="left-assault"]')
    token.scroll_into_view_if_needed()
    start, end = (
        {"x": it["x"] + it["width"] / 2, "y": it["y"] + it["height"] / 2}
        for it in (token.bounding_box(), box.bounding_box())
    )
    touch = player.page.context.new_cdp_session(player.page)

    def finger(kind, *points):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    with player.deciding():
        finger("touchStart", start)
        finger("touchMove", end)
        box.locator("[data-drop]").wait_for()
        finger("touchEnd")
    assert player.sent == ["shift B left-assault"]
    # A tap soon after so quick a drag can be lost, so the next test must not get this page.
    player.page.goto("about:blank")


def test_the_default_deploys_and_leaves_the_exploring_to_the_player(stage):
    player = stage(campaign(), TOGETHER)
    player.command("auto")
    assert player.prompt == "explore"
    assert [line["turned"] for line in assault(player)["lines"]] == [[], [], []]


def test_sealed_bids_stay_out_of_sight_and_set_the_marines_points(stage):
    player = stage.menu()
    player.press(f'[data-mission="{ASSAULT}"]')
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


def test_a_mission_file_is_refused_by_line_and_opens_once_mended(stage):
    player = stage.menu()

    def pick(text: str) -> None:
        file = {"name": "Été.toml", "mimeType": "text/plain", "buffer": text.encode()}
        player.find('input[accept=".toml"]').set_input_files(file)

    pick(f"\n\n<b>colour = 3\n{TEXT}")
    expect(player.find(".file-problems li")).to_contain_text(["Line 3"])
    pick(TEXT)
    player.press('[data-mode="aliens"]')
    player.press("[data-start]")
    player.settle()
    expect(player.find('[data-page="network"]')).to_be_visible()
