"""Crusade battles, played by clicking."""

import re
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

import voidwreck
from tests.browser.player import Offer, Player
from tests.browser.server import Server
from tests.support import brawler
from voidwreck.records import Game
from voidwreck.records.store import Store
from voidwreck.server.settings import Settings

MELEE = Path(__file__).with_name("melee.toml")
UNWORDED = re.compile(r"[{}]|\b(ui|action|crusade|marker|order|odds|weapon|unit)-[a-z]")
SHARED = {"marines": "human", "aliens": "human"}
ASKING = {f"crusade-{name}": "ask" for name in ("react", "parry", "fate", "psi")}
MOST_DECISIONS = 400


def _moment(fits: Callable[[Game], bool]) -> Game:
    for seed in range(200):
        game, chance = voidwreck.new_game(MELEE, seed), Random(seed)
        while game.decision and game.table.state.field.round < 8:
            if not getattr(game.asking, "committed", False) and fits(game):
                return game
            game.apply(brawler.choose(game, chance))
    raise AssertionError("No game came to that")


def _may(kind: str, prompt: str) -> Callable[[Game], bool]:
    return lambda game: (
        game.decision.prompt == prompt
        and any(action.kind == kind for action in game.decision.actions)
    )


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    folder = tmp_path_factory.mktemp("crusade-battles")
    asked = Settings(SHARED, orders=dict.fromkeys(SHARED, ASKING))
    with closing(Store(folder, Settings)) as store:
        start = voidwreck.new_game(MELEE, 1)
        store.create("computer", start, Settings(SHARED | {"aliens": "tactician"}))
        store.create(
            "shared", start, Settings(SHARED, orders={"marines": {"crusade-react": "ask"}})
        )
        store.create("cover", _moment(_may("cover", "act")), asked)
        store.create("parry", _moment(_may("parry", "parry")), asked)
        store.create("psi", _moment(_may("psi", "psi")), asked)
        store.create("fate", _moment(_may("fate", "fate")), asked)
    with Server(folder) as running:
        yield running


def sent(player: Player) -> list[str]:
    return player.decisions[-1]["actions"]


def steps_to(player: Player, squares: list[str]) -> dict[str, int]:
    floor = {square for section in player.view["board"]["sections"] for square in section}
    steps = dict.fromkeys(squares, 0)
    for square in (queue := list(squares)):
        x, y = map(int, square.split(","))
        for near in (f"{x + 1},{y}", f"{x - 1},{y}", f"{x},{y + 1}", f"{x},{y - 1}"):
            if near in floor and near not in steps:
                steps[near] = steps[square] + 1
                queue.append(near)
    return steps


def boldest(player: Player, seat: str) -> Offer | None:
    """What a plain click would do to the enemy, or else the walk that ends nearest to it."""
    foes = [p for p in player.view["pieces"] if p["seat"] != seat and p["square"]]
    for foe in foes:
        for kind in ("snap", "aim", "attack"):
            for offer in player.offers(kind):
                if offer.get("piece") == foe["id"] or offer.get("square") == foe["square"]:
                    return None if offer.get("warnings") else offer | {"square": foe["square"]}
    steps = steps_to(player, [foe["square"] for foe in foes] or list(player.view["doors"])[:1])
    walks = [it for it in player.offers("walk") if not it.get("warnings")]
    return min(walks, key=lambda it: (steps.get(it["square"], 99), -it["ap"]), default=None)


def fight(player: Player) -> None:
    """One decision. Every piece closes in and attacks, and takes no extra action."""
    prompt = player.status["prompt"]
    if player.find(".curtain, [data-continue]").count():
        player.do_the_least()
    elif player.offers("file-in"):
        with player.deciding():
            player.press('[data-action="file-in"]')
    elif prompt["kind"] == "act":
        for name in (name for name in prompt["pieces"] if player.piece(name)["ap"]):
            player.select(name)
            if offer := boldest(player, prompt["seat"]):
                with player.deciding():
                    player.press(player.square(offer["square"]))
                assert sent(player) == offer["actions"]
                return
            if player.piece(name)["activation"] == "ready" and player.offers("overwatch"):
                with player.deciding():
                    player.press('[data-action="overwatch"]')
                return
        player.command("end")
    elif prompt["kind"] == "convert" and player.view["round"] > 1:
        with player.deciding():
            player.press(".actions .action >> nth=0")
    elif player.offers("pass"):
        player.command("pass")
    else:
        player.do_the_least()


def fight_until(player: Player, prompt: str | None) -> None:
    for _ in range(MOST_DECISIONS):
        if player.prompt in (prompt, None):
            break
        fight(player)
    assert player.prompt == prompt
    expect(player.find(".game")).not_to_contain_text(UNWORDED)


def test_a_battle_is_played_against_the_computer(player: Player) -> None:
    player.resume("computer")
    expect(player.find(".gauge.extra")).to_be_visible()
    fight(player)
    assert all(piece["square"] for piece in player.view["pieces"] if piece["seat"] == "marines")
    assert len(player.decisions) == 1
    fight_until(player, None)
    assert player.view["outcome"]["result"] == "win"


def test_a_battle_on_one_screen_survives_a_reload_in_a_reaction(
    visit: Callable[..., Player],
) -> None:
    player = visit(locale="fr-FR")
    player.resume("shared")
    while player.prompt != "respond":
        fight_until(player, "react")
        with player.deciding():
            player.press('[data-action="react"]')
    before = player.status["prompt"]
    player.page.reload()
    player.settle()
    assert player.status["prompt"] == before
    expect(player.find(".dock-question")).to_contain_text("réagit à")
    with player.deciding():
        player.press('[data-action="turn-left"]')
    assert sent(player)[0].startswith("turn ")
    player.press(".hud-tools button >> nth=-1")
    player.find('dialog select[name="crusade-react"] >> nth=0').select_option("fight")
    player.page.keyboard.press("Escape")
    player.page.reload()
    player.settle()
    fight_until(player, None)
    assert player.view["outcome"]["result"] == "win"


def test_cover_is_taken_on_a_line_with_a_chosen_facing(player: Player) -> None:
    player.resume("cover")
    offer = player.select_one_who_can("cover", lambda it: it.get("path") and it.get("facings"))
    player.press('[data-action="cover"]')
    player.press(player.find(f'[data-edge="{" ".join(offer["edge"])}"]'))
    with player.deciding():
        player.press(".tip-buttons .button >> nth=-1")
    piece = player.piece(offer["actions"][0].removeprefix("select "))
    assert [piece["square"], piece["cover"]] == offer["edge"]
    assert piece["facing"] == offer["facings"][-1]["facing"]


def test_a_close_combat_shows_both_pools_the_parry_and_the_verdict(player: Player) -> None:
    player.resume("parry")
    bout = player.view["crusade"]["bout"]
    dice = bout["attacker"]["dice"] + bout["defender"]["dice"]
    expect(player.find(".bout .fighter .die")).to_have_text([str(die) for die in dice])
    with player.deciding():
        player.press('.bout [data-command="parry"]')
    while player.view["crusade"]["bout"]:
        player.command("pass")
    expect(player.find('.bout [data-spent="true"]')).to_have_count(1)
    expect(player.find('.bout[data-over="true"] .assault-news')).not_to_be_empty()


def test_a_slider_picks_the_psi_points(player: Player) -> None:
    player.resume("psi")
    player.find('input[name="psi"]').fill("3")
    player.command("psi")
    assert sent(player) == ["psi 3"]


def test_any_face_can_be_had_for_a_fate_point_without_a_button_each(player: Player) -> None:
    player.resume("fate")
    assert player.find(".bout button").count() <= 2
    offer = next(it for it in player.offers("fate") if not it.get("apart"))
    with player.deciding():
        player.find('select[name="fate"]').select_option(offer["actions"][0])
    assert sent(player) == offer["actions"]
