"""Starting, saving and loading games."""

import json
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import voidwreck
from tests.records.saved import MISSION, everything
from tests.support.games import play_on, positions
from voidwreck.engine.history import Played, moments
from voidwreck.missions import bundled_mission
from voidwreck.records import verify


def test_importing_the_package_loads_neither_the_server_nor_the_command_line():
    code = "import sys, voidwreck; print({'fastapi', 'typer', 'sqlite3'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("seed", [0, -3, 2**200, "", "épave"])
def test_a_seed_gives_one_game_and_survives_saving(seed, tmp_path):
    voidwreck.new_game(MISSION, seed).save(tmp_path / "game.json")
    games = [voidwreck.load(tmp_path / "game.json"), voidwreck.new_game(MISSION, seed)]
    first, second = (everything(play_on(game, 1, 60)) for game in games)
    assert first == second


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ((MISSION, 1.5), "seed is a whole number or a string, not float"),
        ((MISSION, True), "not bool"),
        ((MISSION, "\ud800"), "not valid text"),
        ((MISSION, 1, ["solo"]), "Options are a dictionary"),
        ((None,), "A mission is an id"),
    ],
)
def test_arguments_of_the_wrong_type_are_explained(call, cause):
    with pytest.raises(voidwreck.VoidwreckError, match=cause):
        voidwreck.new_game(*call)


@pytest.mark.parametrize("options", [{}, {"solo": True, "timer": True}], ids=["two seats", "solo"])
def test_a_twin_reloaded_at_every_decision_stays_identical(options, tmp_path):
    path, again = tmp_path / "game.json", tmp_path / "again.json"
    twin = voidwreck.new_game(MISSION, 3, options | {"max_rounds": 2})
    for game in positions(MISSION, options, 3, recklessness=0.2, rounds=2):
        if action := last_action(game):
            twin.apply(action)
        twin.save(path)
        twin = voidwreck.load(path)
        assert (everything(twin), twin.notices) == (everything(game), ())
        game.save(again)
        assert again.read_bytes() == path.read_bytes()
    assert twin.outcome is not None
    assert (verify(path).outcome, verify(path).notices) == (game.outcome, [])


def last_action(game):
    played = [moment for moment in moments(game.history) if isinstance(moment, Played)]
    return played and played[-1].action


def test_inputs_are_saved(tmp_path):
    game = voidwreck.new_game(MISSION, 1, {"timer": True})
    while game.decision.prompt != "act":
        game.apply(game.decision.actions[0])
    game.apply("overwatch")
    piece = game.decision.piece
    for seat, text in [
        ("marines", f"drop-overwatch {piece}"),
        ("marines", "time-up"),
        ("aliens", "resign"),
    ]:
        game.interject(seat, text)
        game.save(tmp_path / "game.json")
        assert everything(voidwreck.load(tmp_path / "game.json")) == everything(game)
        assert verify(tmp_path / "game.json").notices == []


def test_a_record_outlives_its_mission_file(tmp_path):
    mission = tmp_path / "mine.toml"
    mission.write_text(bundled_mission(MISSION).source, "utf-8")
    game = play_on(voidwreck.new_game(mission, 1), 1, 30)
    game.save(tmp_path / "game.json")
    mission.unlink()
    loaded = voidwreck.load(tmp_path / "game.json")
    assert (loaded.mission.id, everything(loaded)) == ("classic/mine", everything(game))


def test_a_sampled_game_can_be_saved_once_a_turn_has_started(game, tmp_path):
    sample, path = game.sample("marines", Random(1)), tmp_path / "sample.json"
    with pytest.raises(voidwreck.RecordError, match="no past"):
        sample.save(path)
    assert not path.exists()
    while sample.view()["turn"] == game.view()["turn"]:
        sample.apply(sample.decision.actions[-1])
    sample.save(path)
    assert everything(voidwreck.load(path)) == everything(sample)
    assert verify(path).notices == []


def test_checking_counts_actions_without_selections(game, path):
    actions = [e["action"] for e in json.loads(path.read_bytes())["history"] if "action" in e]
    checked = verify(path)
    assert checked.actions == sum(not a.startswith("select") for a in actions) < len(actions)
    assert [event.told_to(None) for event in checked.events] == game.log()


def test_a_failed_save_leaves_the_earlier_file_and_nothing_else(game, path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    before = path.read_bytes()
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(voidwreck.RecordError, match="No space left"):
        play_on(game.copy(), 1, 5).save(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_saving_through_a_link_keeps_the_link_and_the_permissions(game, path):
    path.chmod(0o600)
    link = path.with_name("link.json")
    link.symlink_to(path)
    game.save(link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o600)


@pytest.mark.parametrize("target", [".", "nowhere/game.json", "a\0b", None, 3])
def test_a_bad_place_to_save_is_explained(game, target, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(voidwreck.RecordError) as caught:
        game.save(target)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    assert list(Path().iterdir()) == []
