"""Plays a skirmish by clicking: it fights what it meets, and makes for the objective."""

from pathlib import Path
from typing import Any

from tests.browser.player import Offer, Player

ERRANDS = ("take-relic", "use-console", "leave")
ATTACKS = ("assault", "shoot", "flame")
UPKEEP = ("reload", "clear-jam")


def begin(player: Player, mission: str | Path, mode: str, *checks: str, **terms: str) -> None:
    player.open_menu()
    if isinstance(mission, Path):
        player.find('input[accept=".toml"]').set_input_files(mission)
    else:
        player.press(f'[data-mission="skirmish/{mission}"]')
    for name, value in terms.items():
        player.find(f'select[name="{name}"]').select_option(value)
    for name in checks:
        player.press(f'[name="{name}"]')
    player.press(f'[data-mode="{mode}"]')
    player.press("[data-start]")
    player.settle()


def take(player: Player, offer: Offer) -> None:
    """By its square if a plain click there does it, and otherwise by its button first."""
    label = offer.get("label", {"args": {}})
    tool = " ".join(map(str, (offer["kind"], *label["args"].values())))
    aimed = offer["kind"] != "walk"
    alike = [it for it in player.offers(offer["kind"]) if it.get("label") == offer.get("label")]
    with player.deciding():
        if aimed:
            player.press(f'.actions > [data-action="{tool}"]')
        if "square" in offer and (not aimed or len(alike) > 1 or offer["kind"] == "flame"):
            if not player.can_reach(offer["square"]):
                player.press(".board-zoom button >> nth=-1")
            player.press(player.square(offer["square"]))
        if player.phone and "square" in offer:
            player.press(".tip .primary")
        if offer.get("warnings"):
            player.press("[data-confirm]")


def answer(player: Player) -> None:
    """Take the pending decision."""
    if player.prompt == "act":
        _act(player)
    elif player.find('.exchange[data-asking="true"]').count():
        with player.deciding():
            player.press(".exchange .assault-choice >> nth=0")
    else:
        player.do_the_least()


def _act(player: Player) -> None:
    able = [name for name in player.status["prompt"]["pieces"] if player.piece(name)["ap"]]
    for name in sorted(able, key=lambda name: player.piece(name)["activation"] != "active"):
        if player.find(".subject").get_attribute("data-subject") != name:
            player.select(name)
        if offer := _best(player, player.piece(name)):
            take(player, offer)
            return
    player.command("end")


def _best(player: Player, piece: dict[str, Any]) -> Offer | None:
    for kind in (*ERRANDS, *ATTACKS, *UPKEEP):
        for offer in player.offers(kind):
            if kind not in ATTACKS or offer["odds"][0]["label"] != "destroy":
                return offer
    steps = _steps_to(player, _goals(player, piece))
    doors = [it for it in player.offers("door") if player.view["doors"][it["square"]] == "closed"]
    here = steps.get(piece["square"], 0)
    nearer = [it for it in player.offers("walk") + doors if steps.get(it["square"], here) < here]
    return min(nearer, key=lambda offer: steps[offer["square"]], default=None)


def _goals(player: Player, piece: dict[str, Any]) -> list[str]:
    view, seat = player.view, piece["seat"]
    now = view["skirmish"]
    if piece["quarry"]:
        return [it["square"] for it in view["pieces"] if it["seat"] == piece["quarry"]]
    if piece["relic"] or now["objective"] == "breakthrough":
        zones = player.mission["board"]["zones"]
        return next(
            z["squares"] for z in zones if (z["id"] == now["zones"][seat]) == piece["relic"]
        )
    return now["relics"] + [it for it, teams in now["consoles"].items() if seat not in teams]


def _steps_to(player: Player, goals: list[str]) -> dict[str, int]:
    board = player.mission["board"]
    floor = {*sum(board["sections"], board["doors"])} - {*player.view["skirmish"]["partitions"]}
    steps, queue = dict.fromkeys(goals, 0), list(goals)
    for square in queue:
        x, y = map(int, square.split(","))
        for near in (f"{x + 1},{y}", f"{x - 1},{y}", f"{x},{y + 1}", f"{x},{y - 1}"):
            if near in floor and near not in steps:
                steps[near] = steps[square] + 1
                queue.append(near)
    return steps
