"""The end screen, the replay viewer, branching, and files that leave and come back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.staging import UNWORDED
from tests.records.saved import finished, forge, under_way, watched
from voidwreck.engine.dice import seed_hash
from voidwreck.records import codec, verify
from voidwreck.records.debrief import debrief
from voidwreck.records.film import EVERYTHING, Film
from voidwreck.records.replay import Replay
from voidwreck.records.transcript import transcript_of
from voidwreck.server.settings import Settings

ALONE = Settings({"marines": "human", "aliens": "tactician"})
SHARED = Settings({"marines": "human", "aliens": "human"})


def film_of(game, eyes=EVERYTHING):
    return Film(Replay.of(game), eyes)


def views_of(game):
    """By position, where the server sends one."""
    film = film_of(game)
    frames = watched(map(film.chapter, range(len(film))))
    return {position: view for position, (_, view) in enumerate(frames, 1) if view}


def watch(stage, game, french_phone=False):
    automatic = game.table.rules.automatic
    seats = {seat: "solo" if seat in automatic else "human" for seat in game.seats}
    player = stage(game, Settings(seats), french_phone)
    player.press(".ending [data-replay]")
    at(player, 0)
    return player


def at(player, position):
    player.find(f'.game[data-number="{position}"][data-playing="false"] .transport').wait_for()


def scrub(player, position):
    player.find(".timeline input").fill(str(position))
    at(player, position)


def assert_shows(player, view):
    player.status = {"view": {"flames": [], **view}}
    player.assert_board_is_the_view()


def exported(player, *presses):
    with player.page.expect_download() as download:
        for target in presses:
            player.press(target)
    return download.value.path()


def imported(stage, file):
    player = stage.menu()
    player.find('input[accept=".json"]').set_input_files(file)
    return player


@pytest.mark.parametrize("mode", ["modern", "crusade", "skirmish"])
def test_the_board_is_the_stored_game_after_a_scrub_and_a_step(stage, mode):
    game = finished(mode)
    player = watch(stage, game, french_phone=True)
    views = {n: view for n, view in views_of(game).items() if view["pieces"] and view["round"]}
    steps = [n for n in views if views.get(n + 1, views[n])["pieces"] != views[n]["pieces"]]
    position = steps[len(steps) // 3]
    scrub(player, position)
    assert_shows(player, views[position])
    player.press('[data-control="step-on"] button')
    at(player, position + 1)
    assert_shows(player, views[position + 1])
    assert not re.search(f"{UNWORDED.pattern}|replay-", player.find(".game").inner_text())


def test_a_replay_jumps_by_turn_plays_to_its_end_and_keeps_its_place_on_a_reload(stage):
    game = finished("classic")
    player, length = watch(stage, game), len(film_of(game).cuts)
    first, second, *_ = (heading.length for heading in film_of(game).headings())
    player.find('[name="turn"]').select_option(index=1)
    at(player, first + 1)
    for control, position in (("turn-on", first + second + 1), ("turn-back", first + 1)):
        player.press(f'[data-control="{control}"] button')
        at(player, position)
    player.page.keyboard.press("End")
    expect(player.find(".ending")).to_be_visible()
    for _ in range(3):
        player.page.keyboard.press("ArrowLeft")
    expect(player.find(".ending")).to_be_hidden()
    player.find('[name="eyes"]').select_option("aliens")
    player.page.wait_for_url(f"**/{length - 3}/aliens")
    player.page.reload()
    at(player, length - 3)
    expect(player.find('[name="eyes"]')).to_have_value("aliens")
    player.page.keyboard.press(" ")
    at(player, length)
    expect(player.find(".transport")).to_have_attribute("data-running", "false")


def test_each_pair_of_eyes_sees_its_own_secrets(stage):
    game = finished("classic")
    player = watch(stage, game)
    position, view = next(
        (n, view)
        for n, view in views_of(game).items()
        if view["command"]["drawn"] and any(it["value"] and it["square"] for it in view["pieces"])
    )
    scrub(player, position)
    counter, value = player.find(".gauge.command[data-drawn]"), player.find(".board .contact-value")
    values = sum(bool(it["value"] and (it["square"] or it["entry"])) for it in view["pieces"])
    for eyes, shown in {
        "marines": (1, 0),
        "aliens": (0, values),
        "public": (0, 0),
        "all": (1, values),
    }.items():
        player.find('[name="eyes"]').select_option(eyes)
        expect(counter).to_have_count(shown[0])
        expect(value).to_have_count(shown[1])


def test_the_end_screen_sums_up_and_exports_a_file_that_checks_and_comes_back(stage):
    game = finished("classic")
    player = stage(game, ALONE)
    expect(player.find(".ending [data-luck]")).to_have_count(2)
    player.press(".ending [data-summary]")
    marines = debrief(film_of(game)).sides[0].combat
    expect(player.find('.account[data-seat="marines"] small')).to_have_text(
        re.compile(f"{marines.actual} success.* promised {marines.expected:.1f}")
    )
    expect(player.find("[data-hash]")).to_have_text(seed_hash(game.table.dice.seed))
    assert violations(player) == []
    file = exported(player, ".dialog [data-export]")
    assert verify(file).outcome == game.outcome

    at(imported(stage, file), 0)
    expect(player.find(".timeline input")).to_have_attribute("max", str(len(film_of(game).cuts)))


def test_a_branch_goes_on_from_the_moment_shown_and_the_old_game_is_kept(stage):
    game = finished("classic")
    player, views = watch(stage, game), views_of(game)
    original = player.find(".game").get_attribute("data-table")
    position = [n for n, view in views.items() if view["round"]][5]
    scrub(player, position)
    player.press("[data-branch]")
    player.press("[data-start]")
    player.find(".dock").wait_for()
    player.settle()
    branch = stage.store.load(player.find(".game").get_attribute("data-table")).game
    assert branch.table.dice.seed != game.table.dice.seed
    assert_shows(player, views[position])
    assert stage.store.load(original).game.log() == game.log()


def test_a_game_under_way_is_watched_as_one_seat_exported_and_resumed(stage):
    game = under_way("classic")
    seats = {seat: "human" if seat == game.decision.seat else "tactician" for seat in game.seats}
    player = stage(game, Settings(seats))
    player.page.get_by_label("Settings").click()
    player.press("[data-replay]")
    at(player, 0)
    expect(player.find('[name="eyes"] option')).to_have_count(1)
    expect(player.find("[data-branch], [data-summary]")).to_have_count(0)
    file = exported(
        player, "[data-export]", '.dialog:has([data-export-kind="spoiling"]) [data-save]'
    )

    imported(stage, file)
    for seat, controller in seats.items():
        player.find(f'.dialog [name="{seat}"]').select_option(controller)
    player.press("[data-start]")
    player.settle()
    assert player.view["pieces"] == game.view(game.decision.seat)["pieces"]


def test_the_history_of_a_game_between_people_can_only_be_watched(stage):
    game = under_way("classic")
    player = stage(game, SHARED)
    player.page.evaluate("document.querySelector('[data-unveil]')?.click()")
    player.page.get_by_label("Settings").click()
    file = exported(
        player, "[data-export]", '.dialog:has([data-export-kind="partial"]) [data-save]'
    )
    assert verify(file).seeds is None
    games = len(stage.store.listings())
    at(imported(stage, file), 0)
    scrub(player, len(film_of(game, None).cuts))
    assert_shows(player, game.view())
    expect(player.find(".transport-tools")).to_have_count(0)
    assert len(stage.store.listings()) == games


def test_a_bad_file_names_its_cause_and_a_nonsensical_history_says_so(stage, tmp_path):
    file, games = tmp_path / "<b>game.json", len(stage.store.listings())
    finished("classic").save(file)
    file.write_bytes(file.read_bytes()[:-200])
    player = imported(stage, file)
    expect(player.find('.dialog [data-notice="record-truncated"]')).to_be_visible()
    expect(player.find(".file-name")).to_have_text("<b>game.json")
    assert len(stage.store.listings()) == games
    assert ["400" in error for error in stage.take_errors()] == [True]

    file.write_bytes(codec.encode(transcript_of(under_way("classic"), "marines")))
    forge(file, lambda document: document["history"][0]["view"].update(pieces=[None]))
    player.find('input[accept=".json"]').set_input_files(file)
    expect(player.find(".vacant")).to_contain_text("damaged")
