"""Every screen in turn. Each leg yields a screen's name once it is showing."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random

import voidwreck
from tests.browser.crusade_positions import TOGETHER, campaign, on_top
from tests.browser.player import Player
from tests.browser.staging import Stage
from tests.records.saved import finished
from voidwreck.players import PLAYERS
from voidwreck.players.player import Situation
from voidwreck.records import Game
from voidwreck.server.settings import Settings

Leg = Callable[[Stage, bool], Iterator[str]]

BATTLES = {
    "classic": ("classic/suicide-mission", 4),
    "modern": ("modern/cold-storage", 4),
    "crusade": ("crusade/first-game", 0),
    "skirmish": ("skirmish/reliquary", 3),
}


def _shown(player: Player, selector: str, *presses: str) -> None:
    for press in presses:
        player.press(press)
    player.find(selector).first.wait_for()


def _go(player: Player, address: str, selector: str) -> None:
    player.page.goto(f"/#/{address}")
    _shown(player, selector)


def _back(player: Player) -> None:
    player.page.keyboard.press("Escape")


@cache
def in_the_thick(mission: str, round: int) -> Game:
    """Between tacticians, up to the first seat's move with an enemy on the board."""
    game = voidwreck.new_game(mission, 3, {"max_rounds": None})
    players = {seat: PLAYERS["tactician"](Random(3)) for seat in game.seats}
    first = game.seats[0]
    while True:
        decision = game.decision
        if (decision.seat, decision.prompt) == (first, "act"):
            view = game.view(first)
            seats = [it["seat"] for it in view["pieces"] if it["square"] and it["unit"] != "blip"]
            foes = [seat for seat in seats if seat in ("aliens", "enemy")]
            if view["round"] >= round and view["turn"] == first and len(foes) > 1:
                return game
        game.apply(players[decision.seat].choose(Situation(game)))


def menus(stage: Stage, phone: bool) -> Iterator[str]:
    player = stage.menu(phone)
    _shown(player, "[data-mission]")
    yield "menu"
    _shown(player, ".briefing", '[data-mission="classic/suicide-mission"]')
    yield "briefing"
    _shown(player, "[data-points]", '.variant [value="modern"]', "[data-build]")
    yield "force-builder"
    _go(player, "mission/crusade/first-blood", "[data-start]")
    yield "crusade-briefing"
    _go(player, "mission/skirmish/reliquary", '[data-build="red"]')
    yield "skirmish-briefing"
    _shown(player, ".builder .member", '[data-build="red"]')
    yield "team-builder"
    _back(player)
    _shown(player, ".builder .member", '[data-build="enemy"]')
    yield "roster-builder"
    _go(player, "mission/random", "[data-made]")
    with player.page.expect_response(lambda reply: '"seed":"7"' in (reply.request.post_data or "")):
        player.find('[name="seed"]').fill("7")
    _shown(player, '[data-made][aria-busy="false"]')
    yield "random-mission"
    _go(player, "mission/classic/rescue", '[data-mode="online"]')
    _shown(player, "[data-link-kind]", '[data-mode="online"]', "[data-start]")
    yield "lobby"
    _go(player, "", "[data-mission]")
    _shown(player, ".coach-words", ".invitation summary", '.invitation ol [data-lesson="blips"]')
    yield "lesson"
    _go(player, "", "[data-mission]")
    _shown(player, "article.rules", "[data-rules]")
    yield "rules"
    player.find("[type=search]").fill("blip")
    _shown(player, ".rules-found li")
    yield "search"
    _shown(player, ".unit-list", '[value="units"]')
    yield "units"
    _shown(player, ".unit-duel table", '[data-unit="sergeant"]')
    yield "unit-card"
    _back(player)


def battles(stage: Stage, phone: bool) -> Iterator[str]:
    for rules, (mission, round) in BATTLES.items():
        game = in_the_thick(mission, round)
        seats = dict(zip(game.seats, ("human", "tactician"), strict=True))
        player = stage(game.copy(), Settings(seats), phone)
        yield rules
    _shown(player, "dialog", '[data-icon="settings"]')
    yield "settings"
    _back(player)
    player = stage(finished("classic"), Settings({"marines": "human", "aliens": "idle"}), phone)
    _shown(player, ".ending [data-luck]")
    yield "ending"
    _shown(player, "[data-hash]", ".ending [data-summary]")
    yield "summary"
    _back(player)
    _shown(player, ".transport", ".ending [data-replay]")
    yield "replay"


def assault(stage: Stage, phone: bool) -> Iterator[str]:
    player = stage(voidwreck.new_game("crusade/first-blood", 1, {"buy": True}), TOGETHER, phone)
    yield "buying"
    game = campaign("end", "explore centre", "storm centre", prepare=on_top("dermal-sphincter"))
    player = stage(game, TOGETHER, phone)
    yield "curtain"
    player.do_the_least()
    player.command("end")
    for page in ("map", "network", "display", "roster"):
        player.press(f'[data-tab="{page}"]')
        yield f"crusade-{page}"


def editor(stage: Stage, phone: bool) -> Iterator[str]:
    player = stage.menu(phone)
    _go(player, "editor", "[data-new]")
    yield "editor-library"
    _go(player, "editor/from/modern/lockdown", '.desk[data-current="true"]')
    yield "editor"
    for page in ("marines", "aliens", "goals", "special", "trial"):
        player.press(f'[data-tab="{page}"]')
        yield f"editor-{page}"
    _shown(player, ".sheet", '[data-act="print"]')
    yield "sheet"
    _go(player, "editor/new/skirmish", '[data-tab="terms"]')
    player.press('[data-tab="terms"]')
    _shown(player, "[data-problems]")
    yield "editor-skirmish"


LEGS: tuple[Leg, ...] = (menus, battles, assault, editor)
