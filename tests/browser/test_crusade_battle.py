"""Crusade battles, played by clicking."""

from playwright.sync_api import expect

import voidwreck
from tests.browser.crusade_positions import MELEE, SHARED, at, duel, ordering
from tests.browser.player import Offer, Player
from tests.browser.staging import UNWORDED, then
from voidwreck.server.settings import Settings

ASKING = ordering(react="ask", parry="ask", fate="ask", psi="ask")
ALONE = Settings(SHARED | {"aliens": "tactician"})
MOST_DECISIONS = 60
WARRIOR = "warrior-boneswords"


def boldest(player: Player, seat: str) -> Offer | None:
    """What a plain click would do to the enemy."""
    for foe in (each for each in player.view["pieces"] if each["seat"] != seat):
        for kind in ("snap", "aim", "attack"):
            for offer in player.offers(kind):
                if offer.get("piece") == foe["id"]:
                    return offer | {"square": foe["square"]}
    return None


def fight_to_the_end(player: Player) -> None:
    """Each side's piece attacks for as long as it can."""
    for _ in range(MOST_DECISIONS):
        if player.prompt is None:
            break
        if player.prompt == "act" and (offer := boldest(player, player.status["prompt"]["seat"])):
            player.decide(player.square(offer["square"]))
            assert player.sent == offer["actions"]
        else:
            player.do_the_least()
    assert player.view["outcome"]["result"] == "win"
    expect(player.find(".ending")).to_be_visible()
    expect(player.find(".game")).not_to_contain_text(UNWORDED)


def test_one_click_brings_a_force_in_and_the_computer_answers(stage):
    player = stage(voidwreck.new_game(MELEE, 1), ALONE)
    expect(player.find(".gauge.extra")).to_be_visible()
    player.decide('[data-action="file-in"]')
    assert all(piece["square"] for piece in player.view["pieces"] if piece["seat"] == "marines")
    assert len(player.decisions) == 1
    player.command("end")
    assert any(piece["square"] for piece in player.view["pieces"] if piece["seat"] == "aliens")
    expect(player.find(".log")).to_contain_text("(modifier +4)")
    expect(player.find(".game")).not_to_contain_text(UNWORDED)


def test_a_battle_against_the_computer_is_fought_to_its_end(stage):
    player = stage(duel([("scout", 5, 5)], [(WARRIOR, 11, 5)]), ALONE)
    player.decide(player.square(at(6, 5)))
    assert player.piece("scout-1")["square"] == at(6, 5)
    fight_to_the_end(player)


def test_a_battle_on_one_screen_survives_a_reload_in_a_reaction(stage):
    step = "advance", f"move {at(9, 5)} west"
    reacts = then("react", asks="respond")
    game = duel([("scout", 6, 5)], [(WARRIOR, 10, 5)], *step, turn="aliens", fits=reacts)
    player = stage(game, ASKING, french_phone=True)
    player.decide('[data-action="react"]')
    before = player.status["prompt"]
    player.page.reload()
    player.settle()
    assert player.status["prompt"] == before
    expect(player.find(".dock-question")).to_contain_text("réagit à")
    player.decide('[data-action="turn-left"]')
    assert player.sent == ["turn north"]
    expect(player.find(".game")).not_to_contain_text(UNWORDED)


def test_a_standing_order_outlasts_a_reload_and_lets_a_battle_flow(stage):
    player = stage(duel([("scout", 6, 5)], [(WARRIOR, 10, 5)], turn="aliens"), ASKING)
    expect(player.find("[data-peek]")).to_have_text(["Hive 2"])
    player.press(".hud-tools button >> nth=-1")
    for order in player.find('dialog select[name="crusade-react"]').all():
        order.select_option("fight")
    player.page.keyboard.press("Escape")
    player.page.reload()
    player.settle()
    player.decide(player.square(at(9, 5)))
    assert player.prompt != "react"
    expect(player.find('.log [data-event="crusade-reaction"]').first).to_contain_text("Scout 1")
    fight_to_the_end(player)


def test_cover_is_taken_on_a_line_with_a_chosen_facing(stage):
    player = stage(duel([("scout", 6, 5)], [(WARRIOR, 12, 5)]), ordering(react="never"))
    offer = player.select_one_who_can("cover", lambda it: it.get("path") and it.get("facings"))
    player.press('[data-action="cover"]')
    player.decide(
        player.find(f'[data-edge="{" ".join(offer["edge"])}"]'), ".tip-buttons .button >> nth=-1"
    )
    piece = player.piece("scout-1")
    assert [piece["square"], piece["cover"]] == offer["edge"]
    assert piece["facing"] == offer["facings"][-1]["facing"]


def test_a_close_combat_shows_both_pools_the_parry_and_the_verdict(stage):
    marines, foes = [("scout-sergeant", 6, 5), ("scout", 4, 5)], [("ork", 7, 5), ("ork", 12, 5)]
    player = stage(duel(marines, foes, "advance", "attack ork-3"), ASKING)
    bout = player.view["crusade"]["bout"]
    dice = bout["attacker"]["dice"] + bout["defender"]["dice"]
    expect(player.find(".bout .fighter .die")).to_have_text([str(die) for die in dice])
    player.decide('.bout [data-command="parry"]')
    expect(player.find('.bout [data-spent="true"]')).to_have_count(1)
    expect(player.find('.bout[data-over="true"] .assault-news')).not_to_be_empty()


def test_a_slider_picks_the_psi_points(stage):
    game = duel([("librarian", 6, 5)], [("ork", 7, 5)], "advance", "attack ork-2")
    player = stage(game, ASKING)
    player.find('input[name="psi"]').fill("3")
    player.command("psi")
    assert player.sent == ["psi 3"]


def test_any_face_can_be_had_for_a_fate_point_and_each_says_what_it_would_give(stage):
    def missed(game):
        return game.asking.faces[0] < 7

    shot = "advance", "shoot bolt-pistol-veteran ork-2"
    player = stage(duel([("librarian", 6, 5)], [("ork", 9, 5)], *shot, fits=missed), ASKING)
    expect(player.find(".bout button")).to_contain_text(["needing 7: a hit", "needing 7: a miss"])
    expect(player.find('option[value="fate librarian-1 1 7"]')).to_contain_text("a hit")
    with player.deciding():
        player.find('select[name="fate"]').select_option("fate librarian-1 1 7")
    assert player.sent == ["fate librarian-1 1 7"]
