"""The questions and actions of the later editions, by clicking."""

import re
from collections.abc import Iterator

import pytest
from playwright.sync_api import expect

from tests.browser.modern_positions import FIGHT, MODES, PROMPTS, prepare_modern
from tests.browser.player import Player
from tests.browser.server import Server
from tests.browser.test_whole_games import play

UNWORDED = re.compile(r"[{}]|\b(ui|action|ask|label|name|marker|order|odds|goal|melee)-[a-z]")


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    folder = tmp_path_factory.mktemp("modern-games")
    prepare_modern(folder)
    with Server(folder) as running:
        yield running


def sent(player: Player) -> list[str]:
    return player.decisions[-1]["actions"]


def assert_all_is_worded(player: Player) -> None:
    """A missing message shows as its id, and a missing argument in braces."""
    expect(player.find(".game")).not_to_contain_text(UNWORDED)


def answer_on_the_page(player: Player) -> None:
    """Say yes to the question, with the board if that is where its answers are."""
    if player.prompt in FIGHT:
        player.press(".assault-choice >> nth=0")
    elif player.prompt in ("breach", "intercept"):
        offers = player.offers("place") + player.offers("walk")
        square = next(it["square"] for it in offers if player.can_reach(it["square"]))
        player.press(player.square(square))
        if player.phone:
            player.press(".tip .primary")
    else:
        player.press(".actions .action >> nth=0")
        if player.phone and player.prompt in ("overwatch", "lightning", "dock"):
            player.press(".tip .primary")


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone-french"])
def test_each_question_can_be_accepted(visit, phone):
    player = visit(phone=phone, locale="fr-FR" if phone else "en-GB")
    for prompt in (FIGHT + PROMPTS)[phone::2]:
        player.resume(f"modern-{prompt}")
        assert player.prompt == prompt
        if player.status["prompt"]["secret"]:
            player.do_the_least()
        assert_all_is_worded(player)
        with player.deciding():
            answer_on_the_page(player)
        assert player.decisions[-1]["type"] == "act"
        assert sent(player) != ["pass"]
        player.assert_board_is_the_view()
        assert_all_is_worded(player)


def test_a_parry_shows_its_die_and_its_odds_and_can_be_left_to_an_order(player):
    player.resume("modern-orders")
    assault = player.view["assault"]
    scores = [str(assault[side]["score"]) for side in ("marine", "alien")]
    expect(player.find(".fighter-score")).to_have_text(scores)
    best = str(max(assault["alien"]["dice"]))
    expect(player.find('[data-parried="true"] .die').first).to_have_attribute("data-value", best)
    expect(player.find(".assault-choice:has(.odds)")).to_have_count(2)
    with player.deciding():
        player.find('.assault [name="parry"]').select_option("helps")
    assert player.prompt != "parry"


def test_powers_and_blasts_mark_the_board_only_once_they_are_aimed(player):
    for kind, marks in (("barrier", "place"), ("frag", "target")):
        player.resume(f"modern-{kind}")
        player.select_one_who_can(kind)
        aimed = player.find(f'.board [data-square] [data-mark="{marks}"]')
        offers = [it for it in player.offers(kind) if player.can_reach(it["square"])]
        if kind == "barrier":
            expect(aimed).to_have_count(0)
            player.press('[data-action="powers"]')
        player.press(f'[data-action="{kind}"]')
        expect(player.find('.board [data-mark="move"]')).to_have_count(0)
        expect(aimed).not_to_have_count(0)
        with player.deciding():
            player.press(player.square(offers[0]["square"]))
            if offers[0].get("warnings"):
                player.press("[data-confirm]")
        assert sent(player) == offers[0]["actions"]


def test_an_object_is_named_on_its_button_and_a_bonus_point_joins_the_counter(player):
    player.resume("modern-drop")
    player.select_one_who_can("drop")
    with player.deciding():
        player.page.get_by_role("button", name="Drop Archive").click()
    assert player.view["objects"][0]["carrier"] is None
    player.resume("modern-use-bonus")
    expect(player.find(".reserve")).to_have_text("2")
    player.command("use-bonus")
    expect(player.find(".reserve")).to_have_text("1")


def test_a_walk_ends_facing_the_arrow_that_was_clicked(player):
    player.resume("modern-facings")
    walk = player.select_one_who_can("walk", lambda it: it.get("facings") and len(it["path"]) == 1)
    ending = walk["facings"][0]
    player.square(walk["square"]).hover(force=True)
    knob = f'[data-turn-at="{walk["square"]}"][data-turn="{ending["facing"]}"] .knob'
    with player.deciding():
        player.press(player.find(knob))
    assert sent(player) == ending["actions"]


def test_one_click_takes_a_ladder_or_a_duct_and_a_fall_warns_first(player):
    for game, square in (("ladder", "0,2,1"), ("duct", "5,1"), ("fall", "0,4")):
        player.resume(f"modern-{game}")
        walk = player.select_one_who_can("walk", lambda it, to=square: it["square"] == to)
        player.page.get_by_label("Show the whole map").click()
        with player.deciding():
            player.press(player.square(square))
            if game == "fall":
                expect(player.find("dialog")).to_contain_text("would fall")
                player.press("[data-confirm]")
        assert sent(player) == walk["actions"]
        player.assert_board_is_the_view()


def test_the_board_is_the_view_after_a_skip(visit):
    player = visit(speed="normal")
    player.resume("modern-skip")
    with player.deciding():
        before = player.find(".game").get_attribute("data-number")
        player.press('[data-command="end"]')
        player.press("[data-confirm]")
        expect(player.find(".game")).not_to_have_attribute("data-number", before)
        player.page.keyboard.press("Shift")
    player.assert_board_is_the_view()


def test_the_turn_ends_when_the_sand_runs_out(player):
    player.resume("modern-late")
    assert player.view["turn"] == "marines"
    with player.deciding():
        player.page.get_by_label("Start the timer").click()
    assert player.view["turn"] == "aliens"


@pytest.mark.parametrize("mode", MODES)
def test_a_game_on_two_levels_ends(player, mode):
    player.resume(f"modern-{mode}")
    play(player, rounds=1)
    player.play_until(None)
    player.assert_board_is_the_view()
    assert_all_is_worded(player)
    expect(player.find("#ending")).to_be_visible()
